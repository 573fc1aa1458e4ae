/* Several bets at once: the last ones again, full odds, and a layout kept for later. The first
 * three put up what can be made now, pass over the rest, and are refused when that leaves none. */
#ifndef PLAY_LAYOUTS_H
#define PLAY_LAYOUTS_H

#include "base/text.h"
#include "rules/settle.h"

/* Those of the `staked` bets that have gone. */
bool bet_again(Table *table, const House *house, const Table *staked, Fault *fault);
/* Behind the bets that `names` names, such as "come 9"; behind every one if it is empty. */
bool bet_full_odds(Table *table, const House *house, Span names, Fault *fault);
/* Betting commands between ";". */
bool bet_layout(Table *table, const House *house, const Outcome *last, Span commands, Fault *fault);

/* The line that puts these bets up again; nothing if none could be. */
void write_layout(Text *out, const Table *table);
/* A strategy that keeps these bets up. */
void write_layout_strategy(Text *out, const Table *table, const House *house);

#endif
