/* A leap takes a session with no bound on rolls or shooters as a whole. Time means nothing to it,
 * so all that counts is how often each cell is visited, and one roll from those visits stands for
 * all the rolls to come. That holds for the cells whose moves are known; players who come to any
 * other stop there, to be rolled on from it. */
#ifndef EXACT_LEAP_H
#define EXACT_LEAP_H

#include "exact/moves.h"
#include "exact/pace.h"

typedef enum {
    LEAP_MADE,
    LEAP_DECLINED, /* nothing has changed, and rolling on may still do */
    LEAP_FAILED    /* the solve is over */
} Leap;

/* Once made, `after` is what has become of `table`, the moves' totals count every roll between
 * them, and `dropped` has grown by at most `tolerance`. */
Leap leap(Moves *moves, Pace *pace, const Sheet *table, Sheet *after, double tolerance,
          double *dropped);

#endif
