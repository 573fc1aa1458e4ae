/* How money is shown: in a chip's colours, and where room is short. */
#ifndef SCREEN_AMOUNTS_H
#define SCREEN_AMOUNTS_H

#include "base/money.h"
#include "screen/canvas.h"

/* The colour of the largest chip in an amount. */
Pen chip_pen(Cents amount);
/* The fullest form that fits: "$1,250", "$1250", "1250", "1.2k", "1k". It is cut, never rounded
 * up. With `sign`, a gain has a "+". */
Label money_within(Cents amount, int width, bool sign);
static inline Colour gain_colour(Cents change) {
    return change > 0 ? MINT : change < 0 ? ROSE : GREY;
}

#endif
