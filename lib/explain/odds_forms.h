/* The answers of `craps odds`: as text of at most 80 columns, and as records in JSON or CSV. */
#ifndef EXPLAIN_ODDS_FORMS_H
#define EXPLAIN_ODDS_FORMS_H

#include "explain/odds.h"

typedef struct {
    int rolls;
    double log_chance, mean_rolls;
    Text mean_fraction;
} HandOdds;

/* A row for each bet, or all the figures for each where there are no more than two. */
void write_price_text(Text *out, const House *house, const Prices *prices);
void write_hand_text(Text *out, const HandOdds *hand);

void write_price_records(Text *out, const OddsSetup *setup, const Prices *prices);
void write_stake_records(Text *out, const OddsSetup *setup, const Offer *offers, int count,
                         Cents stake);
void write_hand_record(Text *out, const OddsSetup *setup, const HandOdds *hand);

#endif
