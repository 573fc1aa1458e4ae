/* What `craps odds` prints on standard output. Those that answer false have complained. */
#ifndef REPORT_ODDS_H
#define REPORT_ODDS_H

#include "odds/hand.h"
#include "report/prices.h"

/* A row for each bet, or all the figures for each where there are no more than two. */
void print_odds_text(const House *house, const Prices *prices);
/* `bias` describes loaded dice, and is NULL for fair ones. */
bool print_odds_json(const Prices *prices, const char *bias);
bool print_odds_csv(const Prices *prices, const char *bias);

typedef struct {
    int rolls;
    double log_chance;
    Fraction mean;
} HandOdds;

void print_hand_text(const HandOdds *hand);
bool print_hand_json(const HandOdds *hand, const char *bias);
bool print_hand_csv(const HandOdds *hand, const char *bias);

#endif
