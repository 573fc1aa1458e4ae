/* Turns what the terminal sends into keys and clicks. For display.c alone. */
#ifndef SCREEN_KEYBOARD_H
#define SCREEN_KEYBOARD_H

#include "screen/input.h"

/* For a terminal that ncurses has opened. */
void keyboard_open(void);
/* Answers false if nothing is waiting. A click has its place on the terminal. */
bool keyboard_read(Input *input);

#endif
