/* Rehearsal, for lib/play alone: you bet by hand, and before each roll your bets are held against
 * those that the strategy would have made on the table as the last roll left it. */
#ifndef PLAY_REHEARSAL_H
#define PLAY_REHEARSAL_H

#include "play/moves.h"

/* For a draft that is about to roll. Where the bets differ, and have not just been said to, the
 * reply becomes REPLY_HELD and says how. A roll that is held counts as one slip. */
bool rehearsal_check(Play *play, Fault *fault);
/* Makes your bets the strategy's. */
bool line_fix(const TableLine *line, Fault *fault);

#endif
