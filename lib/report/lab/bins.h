/* Results gathered into bins of one width, on a scale that all the rows share, for drawing. Bin k
 * is centred on k widths. The rarest results, up to TAIL_LEFT_OUT at each end, fall in no bin;
 * nor do the sessions that went broke, whose pile would flatten the rest. */
#ifndef REPORT_LAB_BINS_H
#define REPORT_LAB_BINS_H

#include "study/study.h"

enum { BIN_LIMIT = 100 };
#define TAIL_LEFT_OUT 0.001

typedef struct {
    Cents width;
    int64_t first; /* the k of the lowest */
    int count;
} Bins;

/* At most `most` bins (from 10 to BIN_LIMIT), with one at 0. */
Bins bins_for(const Study *study, int most);
/* Fills the share of each bin, and answers the greatest. */
double bins_fill(const Bins *bins, const Result *result, double shares[BIN_LIMIT]);
/* The share that fills a chart's height. A pile at a goal or a stop-loss would flatten a wide
 * spread beside it, and is then cut short. */
double bins_full_scale(const Bins *bins, const double *shares, double tallest);

/* The least of 1, 2, 5, 10, 20, 25, 50, 100 ... that is `amount` or more. */
Cents round_amount_from(Cents amount);

#endif
