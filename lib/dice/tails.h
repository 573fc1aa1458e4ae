/* Tail areas of the distributions that the tests of fairness use. */
#ifndef DICE_TAILS_H
#define DICE_TAILS_H

#include <stdint.h>

/* The chance of `statistic` or more, with 1 to 100 degrees of freedom. */
double chi_square_tail(double statistic, int df);

/* The z with this much of the normal curve above it. */
double normal_point(double tail);

/* Two-sided: the chance of every count that is no likelier than `hits`. */
double binomial_p(int64_t hits, int64_t trials, double chance);

typedef struct {
    double low, high;
} Interval;

/* Clopper and Pearson's 95% interval for the chance of a hit. */
Interval binomial_interval(int64_t hits, int64_t trials);

#endif
