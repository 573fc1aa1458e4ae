/* The running totals of many sessions of one scenario. Every sum is a whole number, so the totals
 * are the same in whatever order sessions are added and tallies merged. */
#ifndef SIM_TALLY_H
#define SIM_TALLY_H

#include "sim/histogram.h"

/* A sum of squares of amounts, which can pass 128 bits. */
typedef struct {
    __extension__ unsigned __int128 low;
    uint64_t high;
} Squares;

typedef struct {
    const Scenario *scenario;
    double chips_per_cent;
    uint64_t sessions, ahead, broke, ended[ENDINGS];
    Wide profit, rolls, wagered, rounding, capped, unaffordable;
    Squares profit_squares;
    Wide difference; /* from the scenario that this one is compared with */
    Squares difference_squares;
    Extreme best, worst;
    Histogram wins, losses, dips; /* in chips */
    Histogram lengths, broke_lengths;
} Tally;

Tally tally_for(const Scenario *scenario);
void tally_free(Tally *tally);

void tally_add(Tally *tally, uint64_t number, const Session *session);
void tally_add_difference(Tally *tally, Cents difference);
/* Moves all of `from` into `into`, and leaves it empty. */
void tally_merge(Tally *into, Tally *from);

double tally_sd(const Tally *tally);
/* Fills all of a zeroed result but its marks and bands. False when memory runs out. */
bool tally_result(const Tally *tally, Result *result);

#endif
