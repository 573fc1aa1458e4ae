/* A game's statistics, told: what the bets cost and what was luck, and who pays whom. */
#ifndef PLAY_SUMMARY_H
#define PLAY_SUMMARY_H

#include "base/text.h"
#include "play/statistics.h"

/* The opposite of the players' results together. */
Cents summary_bank(const GameStatistics *statistics);

/* Lines of at most 80 columns; none for a player alone before the first roll. */
void summary_write(Text *out, const GameStatistics *statistics);
void summary_put_json(Text *out, const GameStatistics *statistics);
/* The members that `craps history show` shares with that. */
void summary_put_game(Text *out, const GameStatistics *statistics);
void summary_put_bets(Text *out, const PlayerTotals *player);

#endif
