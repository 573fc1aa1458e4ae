/* What `craps odds` says of bets and of hands, in lines of at most 80 columns. */
#ifndef EXPLAIN_ODDS_TEXT_H
#define EXPLAIN_ODDS_TEXT_H

#include "explain/prices.h"

/* A row for each bet, or all the figures for each where there are no more than two. */
void write_odds_text(Text *out, const House *house, const Prices *prices);

typedef struct {
    int rolls;
    double log_chance, mean_rolls;
    Text mean_fraction;
} HandOdds;

void write_hand_text(Text *out, const HandOdds *hand);

#endif
