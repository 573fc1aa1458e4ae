#include "sim/tally.h"

#include <math.h>

/* A session's expectation is a whole number of parts of a cent unless the dice are loaded, and is
 * then kept to this fraction of one. */
enum { UNITS_PER_PART = 256, UNITS_PER_CENT = UNITS_PER_PART * PARTS_PER_CENT };

__extension__ typedef unsigned __int128 Square;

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

static void merge_moments(Moments *into, const Moments *from) {
    into->sum += from->sum;
    into->carries +=
        from->carries + __builtin_add_overflow(into->squares, from->squares, &into->squares);
}

static void add_moments(Moments *moments, int64_t amount) {
    merge_moments(moments, &(Moments){amount, (Square)((Wide)amount * amount), 0});
}

/* The limit is several times any wealth, and leaves room to take a difference. */
static int64_t in_units(double parts) {
    const double limit = 4e18;
    double units = parts * UNITS_PER_PART;
    return (int64_t)(fabs(units) < limit ? units : copysign(limit, units));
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

Gain tally_add(Tally *tally, uint64_t number, const Session *session) {
    Cents profit = session->profit;
    Gain gain = {profit, in_units(session->expected)};
    tally->sessions++;
    tally->short_racks += session->unaffordable > 0;
    tally->ahead += profit > 0;
    tally->ended[session->ending]++;
    tally->idle_rolls += session->idle_rolls;
    tally->rolls += session->rolls;
    tally->wagered += session->wagered;
    tally->rounding += session->rounding;
    tally->capped += session->capped;
    tally->unaffordable += session->unaffordable;
    add_moments(&tally->profit, profit);
    add_moments(&tally->expected, gain.expected);
    note_extremes(tally, (Extreme){number, profit}, (Extreme){number, profit});
    Histogram *const sides[] = {&tally->wins, &tally->losses}; /* a branch would be a coin toss */
    histogram_add(sides[profit < 0], in_chips(tally, greater(profit, -profit)));
    histogram_add(&tally->dips, in_chips(tally, -session->lowest));
    histogram_add(&tally->lengths, session->rolls);
    if (session_is_broke(tally->scenario, session->ending, profit)) {
        tally->broke++;
        histogram_add(&tally->broke_lengths, session->rolls);
    }
    return gain;
}

void tally_add_kinds(Tally *tally, const BetResult *by_kind) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tally->by_kind[kind].wagered += (Wide)by_kind[kind].wagered;
        tally->by_kind[kind].profit += (Wide)by_kind[kind].mean;
        add_moments(&tally->by_kind[kind].expected, in_units(by_kind[kind].expected));
    }
}

void tally_add_difference(Tally *tally, Gain gain, Gain baseline) {
    add_moments(&tally->profit_difference, gain.profit - baseline.profit);
    add_moments(&tally->expected_difference, gain.expected - baseline.expected);
}

void tally_merge(Tally *into, Tally *from) {
    into->sessions += from->sessions;
    into->ahead += from->ahead;
    into->broke += from->broke;
    for (int ending = 0; ending < ENDINGS; ending++)
        into->ended[ending] += from->ended[ending];
    into->short_racks += from->short_racks;
    into->idle_rolls += from->idle_rolls;
    into->rolls += from->rolls;
    into->wagered += from->wagered;
    into->rounding += from->rounding;
    into->capped += from->capped;
    into->unaffordable += from->unaffordable;
    merge_moments(&into->profit, &from->profit);
    merge_moments(&into->expected, &from->expected);
    merge_moments(&into->profit_difference, &from->profit_difference);
    merge_moments(&into->expected_difference, &from->expected_difference);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        into->by_kind[kind].wagered += from->by_kind[kind].wagered;
        into->by_kind[kind].profit += from->by_kind[kind].profit;
        merge_moments(&into->by_kind[kind].expected, &from->by_kind[kind].expected);
    }
    note_extremes(into, from->best, from->worst);
    histogram_merge(&into->wins, &from->wins);
    histogram_merge(&into->losses, &from->losses);
    histogram_merge(&into->dips, &from->dips);
    histogram_merge(&into->lengths, &from->lengths);
    histogram_merge(&into->broke_lengths, &from->broke_lengths);
    tally_free(from);
    *from = tally_for(from->scenario);
}

/* The sample's, so one session has none. The squares are first taken about the nearest whole mean,
 * exactly, since a spread may be tiny beside its mean. */
static double deviation(const Moments *moments, uint64_t count) {
    if (count < 2)
        return 0;
    double n = (double)count;
    Wide mean = moments->sum / count;
    Wide rest = moments->sum % count;
    double spread = (double)(moments->squares - (Square)mean * (Square)(moments->sum + rest)) -
                    (double)rest * (double)rest / n;
    if (moments->carries > 0)
        spread = ldexp((double)moments->carries, 128) + (double)moments->squares -
                 (double)moments->sum / n * (double)moments->sum;
    return sqrt(fmax(spread, 0) / (n - 1));
}

double tally_sd(const Tally *tally) { return deviation(&tally->profit, tally->sessions); }

bool tally_result(const Tally *tally, Result *result) {
    uint64_t count = tally->sessions;
    if (count == 0)
        return true;
    double n = (double)count;
    Cents chip = tally->scenario->house.chip;
    result->sessions = count;
    result->mean = (double)tally->profit.sum / n;
    result->sd = tally_sd(tally);
    result->se = result->sd / sqrt(n);
    result->difference_se = deviation(&tally->profit_difference, count) / sqrt(n);
    result->expected = (double)tally->expected.sum / n / UNITS_PER_CENT;
    result->expected_se = deviation(&tally->expected, count) / sqrt(n) / UNITS_PER_CENT;
    result->expected_difference_se =
        deviation(&tally->expected_difference, count) / sqrt(n) / UNITS_PER_CENT;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        result->by_bet[kind] = (BetResult){
            (double)tally->by_kind[kind].wagered / n, (double)tally->by_kind[kind].profit / n,
            (double)tally->by_kind[kind].expected.sum / n / UNITS_PER_CENT,
            deviation(&tally->by_kind[kind].expected, count) / sqrt(n) / UNITS_PER_CENT};
    result->at_risk = (double)(tally->rolls - tally->idle_rolls) / fmax((double)tally->rolls, 1);
    result->p_short = (double)tally->short_racks / n;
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
