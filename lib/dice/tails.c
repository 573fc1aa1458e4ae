#include "dice/tails.h"

#include <math.h>

enum { HALVINGS = 60 };

/* lgamma would write a global. */
static long double log_gamma(long double x) {
    int sign = 0;
    return lgammal_r(x, &sign);
}

/* Each two degrees of freedom add one term to the tail. */
double chi_square_tail(double statistic, int df) {
    if (statistic <= 0)
        return 1;
    double half = statistic / 2;
    double tail = df % 2 ? erfc(sqrt(half)) : 0;
    for (int below = df % 2; below < df; below += 2)
        tail += exp(below / 2.0 * log(half) - half - (double)log_gamma(below / 2.0L + 1));
    return fmin(tail, 1);
}

double normal_point(double tail) {
    Interval z = {-40, 40};
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (z.low + z.high) / 2;
        *(erfc(middle / sqrt(2)) / 2 > tail ? &z.low : &z.high) = middle;
    }
    return z.low;
}

typedef struct {
    int64_t trials;
    double chance; /* above 0 and below 1 */
} Binomial;

static double log_mass(Binomial binomial, int64_t count) {
    long double hits = (long double)count;
    long double misses = (long double)(binomial.trials - count);
    return (double)(log_gamma(hits + misses + 1) - log_gamma(hits + 1) - log_gamma(misses + 1) +
                    hits * logl(binomial.chance) + misses * log1pl(-binomial.chance));
}

/* The chance of `count` and all beyond it, where a `step` of 1 or -1 leads away from the mean. */
static double outward_tail(Binomial binomial, int64_t count, int step) {
    if (count < 0 || count > binomial.trials)
        return 0;
    double odds = binomial.chance / (1 - binomial.chance);
    double sum = 0;
    double term = 1;
    for (int64_t at = count; sum + term > sum; at += step) {
        sum += term;
        term *= step > 0 ? odds * (double)(binomial.trials - at) / (double)(at + 1)
                         : (double)at / (odds * (double)(binomial.trials - at + 1));
    }
    return sum * exp(log_mass(binomial, count));
}

double binomial_p(int64_t hits, int64_t trials, double chance) {
    const double tie = 1e-7;
    Binomial binomial = {trials, chance};
    int64_t mode = (int64_t)((double)(trials + 1) * chance);
    double limit = log_mass(binomial, hits) + tie;
    if (log_mass(binomial, mode) <= limit)
        return 1;
    int step = hits > mode ? 1 : -1;
    /* Close in on where the other side becomes as unlikely. */
    int64_t likelier = mode;
    int64_t other = step > 0 ? -1 : trials + 1;
    while (likelier - other != step) {
        int64_t middle = (likelier + other) / 2;
        *(log_mass(binomial, middle) > limit ? &likelier : &other) = middle;
    }
    return fmin(outward_tail(binomial, hits, step) + outward_tail(binomial, other, -step), 1);
}

/* The chance, between the share seen and `far`, at which the count seen is in a tail of 2.5%. */
static double binomial_bound(int64_t hits, int64_t trials, double far) {
    double near = (double)hits / (double)trials;
    int step = far < near ? 1 : -1;
    for (int i = 0; i < HALVINGS && fabs(far - near) > 1e-15; i++) {
        double middle = (near + far) / 2;
        *(outward_tail((Binomial){trials, middle}, hits, step) > 0.025 ? &near : &far) = middle;
    }
    return far;
}

Interval binomial_interval(int64_t hits, int64_t trials) {
    return (Interval){binomial_bound(hits, trials, 0), binomial_bound(hits, trials, 1)};
}
