/* The rules of the game in plain words, for the menu game and `craps rules`. */
#ifndef EXPLAIN_GAME_H
#define EXPLAIN_GAME_H

#include "base/text.h"

void explain_game(Text *out);

#endif
