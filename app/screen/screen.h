/* The full-screen table. */
#ifndef SCREEN_SCREEN_H
#define SCREEN_SCREEN_H

#include "cli/command.h"
#include "play/play.h"

/* Whether standard input and output are a terminal that might show it. */
bool screen_is_possible(void);
/* Plays there until the player leaves or a signal says to. Then it restores the terminal and prints
 * the summary. `name` is that of the saved game, or "". */
Status screen_run(Play *game, const char *name);

#endif
