#include "sim/tally.h"

#include <math.h>

Tally tally_for(const Scenario *scenario) {
    return (Tally){.scenario = scenario,
                   .chips_per_cent = 1.0 / (double)scenario->house.chip,
                   .best = {UINT64_MAX, INT64_MIN},
                   .worst = {UINT64_MAX, INT64_MAX}};
}

void tally_free(Tally *tally) {
    histogram_free(&tally->wins);
    histogram_free(&tally->losses);
    histogram_free(&tally->dips);
    histogram_free(&tally->lengths);
    histogram_free(&tally->broke_lengths);
}

static void add_squares(Squares *sum, Squares more) {
    sum->high += more.high + __builtin_add_overflow(sum->low, more.low, &sum->low);
}

static Squares square(Cents amount) {
    return (Squares){.low = __extension__(unsigned __int128)((Wide)amount * amount)};
}

/* A tie goes to the earlier session, whichever was played first. */
static void note_extremes(Tally *tally, Extreme best, Extreme worst) {
    if (best.profit >= tally->best.profit &&
        (best.profit > tally->best.profit || best.session < tally->best.session))
        tally->best = best;
    if (worst.profit <= tally->worst.profit &&
        (worst.profit < tally->worst.profit || worst.session < tally->worst.session))
        tally->worst = worst;
}

/* Amounts are whole chips, so for all but huge ones a multiplication does the work of a division.
 */
static int64_t in_chips(const Tally *tally, Cents amount) {
    if (amount > WEALTH_LIMIT)
        return amount / tally->scenario->house.chip;
    return (int64_t)((double)amount * tally->chips_per_cent + 0.5); // NOLINT(*-incorrect-roundings)
}

void tally_add(Tally *tally, uint64_t number, const Session *session) {
    Cents profit = session->profit;
    tally->sessions++;
    tally->ahead += profit > 0;
    tally->ended[session->ending]++;
    tally->profit += profit;
    tally->rolls += session->rolls;
    tally->wagered += session->wagered;
    tally->rounding += session->rounding;
    tally->capped += session->capped;
    tally->unaffordable += session->unaffordable;
    add_squares(&tally->profit_squares, square(profit));
    note_extremes(tally, (Extreme){number, profit}, (Extreme){number, profit});
    Histogram *const sides[] = {&tally->wins, &tally->losses}; /* a branch would be a coin toss */
    histogram_add(sides[profit < 0], in_chips(tally, greater(profit, -profit)));
    histogram_add(&tally->dips, in_chips(tally, -session->lowest));
    histogram_add(&tally->lengths, session->rolls);
    if (session_is_broke(tally->scenario, session->ending, profit)) {
        tally->broke++;
        histogram_add(&tally->broke_lengths, session->rolls);
    }
}

void tally_add_difference(Tally *tally, Cents difference) {
    tally->difference += difference;
    add_squares(&tally->difference_squares, square(difference));
}

void tally_merge(Tally *into, Tally *from) {
    into->sessions += from->sessions;
    into->ahead += from->ahead;
    into->broke += from->broke;
    for (int ending = 0; ending < ENDINGS; ending++)
        into->ended[ending] += from->ended[ending];
    into->profit += from->profit;
    into->rolls += from->rolls;
    into->wagered += from->wagered;
    into->rounding += from->rounding;
    into->capped += from->capped;
    into->unaffordable += from->unaffordable;
    into->difference += from->difference;
    add_squares(&into->profit_squares, from->profit_squares);
    add_squares(&into->difference_squares, from->difference_squares);
    note_extremes(into, from->best, from->worst);
    histogram_merge(&into->wins, &from->wins);
    histogram_merge(&into->losses, &from->losses);
    histogram_merge(&into->dips, &from->dips);
    histogram_merge(&into->lengths, &from->lengths);
    histogram_merge(&into->broke_lengths, &from->broke_lengths);
    tally_free(from);
    *from = tally_for(from->scenario);
}

/* The sample's, so one session has none. */
static double deviation(Wide sum, Squares squares, uint64_t count) {
    if (count < 2)
        return 0;
    long double total = ldexpl((long double)squares.high, 128) + (long double)squares.low;
    long double spread = total - (long double)sum / (long double)count * (long double)sum;
    return spread > 0 ? (double)sqrtl(spread / (long double)(count - 1)) : 0;
}

double tally_sd(const Tally *tally) {
    return deviation(tally->profit, tally->profit_squares, tally->sessions);
}

bool tally_result(const Tally *tally, Result *result) {
    uint64_t count = tally->sessions;
    if (count == 0)
        return true;
    double n = (double)count;
    Cents chip = tally->scenario->house.chip;
    result->sessions = count;
    result->mean = (double)tally->profit / n;
    result->sd = tally_sd(tally);
    result->se = result->sd / sqrt(n);
    result->expected = result->mean;
    result->expected_se = result->se;
    result->expected_difference_se = result->difference_se =
        deviation(tally->difference, tally->difference_squares, count) / sqrt(n);
    result->p_ahead = (double)tally->ahead / n;
    result->p_broke = (double)tally->broke / n;
    for (int ending = 0; ending < ENDINGS; ending++)
        result->ended[ending] = (double)tally->ended[ending] / n;
    result->p_goal = result->ended[ENDED_GOAL];
    result->mean_rolls = (double)tally->rolls / n;
    result->wagered = (double)tally->wagered / n;
    result->rounding = (double)tally->rounding / n;
    result->capped = (double)tally->capped / n;
    result->unaffordable = (double)tally->unaffordable / n;
    result->best = tally->best;
    result->worst = tally->worst;
    return histogram_append(&tally->losses, -chip, count, &result->profit) &&
           histogram_append(&tally->wins, chip, count, &result->profit) &&
           histogram_append(&tally->dips, chip, count, &result->dip) &&
           histogram_append(&tally->lengths, 1, count, &result->rolls) &&
           histogram_append(&tally->broke_lengths, 1, count, &result->broke_rolls);
}
