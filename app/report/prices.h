/* The edges of some bets, cheapest first, and the rows in which text shows them: bets of one kind
 * that differ only in their number share a row. */
#ifndef REPORT_PRICES_H
#define REPORT_PRICES_H

#include "odds/edges.h"

typedef struct {
    Label name; /* "place 6,8", "laid odds 4,10", "pass + odds", "hop 1-2 etc." */
    const Edge *edge;
} PriceRow;

typedef struct {
    int count, row_count;
    Edge edges[OFFER_LIMIT];
    PriceRow rows[OFFER_LIMIT];
} Prices;

/* NULL for want of memory. */
Prices *prices_new(const House *house, const Offer *offers, int count, const Bias *bias,
                   Fault *fault);
void prices_free(Prices *prices);

/* A share as a number of per cent, with no sign after it; "-" for NaN. */
Label percent_text(double share, int decimals);
/* "45.45%", or "0.0162%" where two decimals would hide it. */
Label chance_text(double chance);

#endif
