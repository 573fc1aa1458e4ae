#include "study/trip.h"

#include <math.h>
#include <stdlib.h>

#define NEGLIGIBLE 1e-17
/* What one pass over the nights may take, and hold. Past either, results go in coarser steps. */
#define MOST_PRODUCTS 5e8
#define MOST_CELLS 1e6

/* The chances of `count` amounts in a row, from `first` steps up. */
typedef struct {
    int64_t first, count;
    double *chances;
} Cells;

typedef struct {
    Cents step;
    Cells night;
    Progress progress;
    Fault *fault;
} Walk;

static bool cells_new(Cells *cells, int64_t first, int64_t last, Fault *fault) {
    *cells = (Cells){first, last - first + 1, calloc((size_t)(last - first + 1), sizeof(double))};
    return cells->chances || OUT_OF_MEMORY(fault);
}

static int64_t cells_last(const Cells *cells) { return cells->first + cells->count - 1; }

static Cents finest_step(const Distribution *profit) {
    Cents step = 0;
    for (size_t i = 0; i < profit->count; i++)
        step = common_divisor(step, llabs(profit->masses[i].value));
    return greater(step, 1);
}

static Cents affordable_step(const Result *night, int64_t count) {
    const Distribution *profit = &night->profit;
    double nights = (double)count;
    double range = (double)(profit->masses[profit->count - 1].value - profit->masses[0].value);
    double reach = fmin(nights * range, 3 * range + 18 * night->sd * sqrt(nights)) +
                   nights * fabs(night->mean);
    for (Cents step = finest_step(profit);; step *= 2) {
        double cells = reach / (double)step;
        double results = fmin(2 * (double)profit->count, range / (double)step + 2);
        if (cells <= MOST_CELLS && (nights - 1) * cells * results <= MOST_PRODUCTS)
            return step;
    }
}

/* A result between two steps is shared between them, which keeps the mean. */
static bool lay_out_night(Walk *walk, const Distribution *profit) {
    Cents step = walk->step;
    if (!cells_new(&walk->night, divide_down(profit->masses[0].value, step),
                   divide_down(profit->masses[profit->count - 1].value, step) + 1, walk->fault))
        return false;
    for (const Mass *mass = profit->masses; mass < profit->masses + profit->count; mass++) {
        int64_t cell = divide_down(mass->value, step);
        double over = (double)(mass->value - cell * step) / (double)step;
        walk->night.chances[cell - walk->night.first] += mass->share * (1 - over);
        walk->night.chances[cell - walk->night.first + 1] += mass->share * over;
    }
    return true;
}

/* Replaces `cells` with where they stand a night later. Those below `floor` sit the night out;
 * those that end above `ceiling` are held there. Adds the chance of playing to *played. */
static bool play_night(const Walk *walk, Cells *cells, int64_t floor, int64_t ceiling,
                       double *played) {
    const Cells *night = &walk->night;
    int64_t first = cells->first;
    int64_t last = cells_last(cells);
    while (first < last && cells->chances[first - cells->first] < NEGLIGIBLE)
        first++;
    while (first < last && cells->chances[last - cells->first] < NEGLIGIBLE)
        last--;
    int64_t start = lesser(greater(first, floor), last + 1);
    Cells next;
    if (!cells_new(&next, lesser(first, start + night->first), last + greater(cells_last(night), 0),
                   walk->fault))
        return false;
    for (int64_t cell = first; cell <= last; cell++) {
        double chance = cells->chances[cell - cells->first];
        *(cell < start ? &next.chances[cell - next.first] : played) += chance;
    }
    const double *from = cells->chances + (start - cells->first);
    bool going = true;
    for (int64_t i = 0; i < night->count && start <= last && going; i++) {
        double chance = night->chances[i];
        if (chance == 0)
            continue;
        double *to = next.chances + (start + night->first + i - next.first);
        for (int64_t k = 0; k <= last - start; k++)
            to[k] += chance * from[k];
        going = progress_goes_on(walk->progress, -1);
    }
    for (; cells_last(&next) > ceiling; next.count--)
        next.chances[next.count - 2] += next.chances[next.count - 1];
    free(cells->chances);
    *cells = next;
    return going || REFUSE_AS(walk->fault, FAULT_STOPPED, "stopped");
}

/* Each amount is `base` and the cell's steps, which may be negative. */
static bool gather(const Cells *cells, Cents base, Cents step, Distribution *out, Fault *fault) {
    *out = (Distribution){calloc((size_t)cells->count, sizeof(Mass)), 0};
    for (int64_t i = 0; i < cells->count && out->masses; i++) {
        int64_t at = step > 0 ? i : cells->count - 1 - i;
        if (cells->chances[at] > 0)
            out->masses[out->count++] =
                (Mass){base + (cells->first + at) * step, cells->chances[at]};
    }
    return out->masses || OUT_OF_MEMORY(fault);
}

static bool cells_at_zero(Cells *cells, Fault *fault) {
    if (!cells_new(cells, 0, 0, fault))
        return false;
    cells->chances[0] = 1;
    return true;
}

/* The lowest that the walk has been before the last night is distributed as a walk that is held at
 * 0 from above: Lindley's recursion. */
static bool find_need(const Walk *walk, TripTerms terms, Trip *trip) {
    Cells lowest;
    double played = 0;
    bool found = cells_at_zero(&lowest, walk->fault);
    for (int64_t night = 1; night < terms.nights && found; night++)
        found = play_night(walk, &lowest, INT64_MIN, 0, &played);
    found = found && gather(&lowest, terms.bankroll, -walk->step, &trip->need, walk->fault);
    free(lowest.chances);
    return found;
}

/* The number of nights that are played. */
typedef struct {
    double mean, mean_square;
} Played;

static bool find_profit(const Walk *walk, TripTerms terms, Trip *trip, Played *played) {
    int64_t floor =
        terms.total ? -divide_down(terms.total - terms.bankroll, walk->step) : INT64_MIN;
    Cells profit;
    bool found = cells_at_zero(&profit, walk->fault);
    for (int64_t night = 0; night < terms.nights && found; night++) {
        trip->p_every_night = 0;
        found = play_night(walk, &profit, floor, INT64_MAX, &trip->p_every_night);
        played->mean += trip->p_every_night;
        played->mean_square += (double)(2 * night + 1) * trip->p_every_night;
    }
    found = found && gather(&profit, 0, walk->step, &trip->whole.profit, walk->fault);
    free(profit.chances);
    return found;
}

static double deviation(const Distribution *profit, double mean) {
    double variance = 0;
    for (size_t i = 0; i < profit->count; i++)
        variance += profit->masses[i].share * pow((double)profit->masses[i].value - mean, 2);
    return sqrt(variance);
}

/* The mean is Wald's identity. A figure of N nights from n sessions varies no more than one from
 * n / N separate trips, as Hoeffding showed for U-statistics. */
static void sum_up(const Result *night, TripTerms terms, Played played, Trip *trip) {
    Result *whole = &trip->whole;
    double trips = fmax(floor((double)night->sessions / (double)terms.nights), 2);
    double nights = terms.total ? played.mean : (double)terms.nights;
    double nights_se = terms.total && !night->exact
                           ? sqrt(fmax(played.mean_square - nights * nights, 0) / trips)
                           : 0;
    whole->mean = nights * night->mean;
    whole->se = hypot(nights * night->se, nights_se * night->expected);
    whole->expected = nights * night->expected;
    whole->expected_se = hypot(nights * night->expected_se, nights_se * night->expected);
    whole->sd = terms.total ? deviation(&whole->profit, whole->mean) : sqrt(nights) * night->sd;
    whole->p_ahead = fmin(1, distribution_at_least(&whole->profit, 1));
    whole->exact = night->exact;
    whole->residual = nights * night->residual;
    whole->sessions = night->exact ? 0 : (uint64_t)trips;
    trip->p_every_night = fmin(1, trip->p_every_night);
}

bool trip_find(const Result *night, TripTerms terms, Progress progress, Trip *trip, Fault *fault) {
    Walk walk = {
        .step = affordable_step(night, terms.nights), .progress = progress, .fault = fault};
    Played played = {0};
    *trip = (Trip){.step = walk.step > finest_step(&night->profit) ? walk.step : 0};
    bool found = lay_out_night(&walk, &night->profit) && find_profit(&walk, terms, trip, &played) &&
                 find_need(&walk, terms, trip);
    free(walk.night.chances);
    if (found)
        sum_up(night, terms, played, trip);
    else
        trip_free(trip);
    return found;
}

void trip_free(Trip *trip) {
    result_free(&trip->whole);
    free(trip->need.masses);
    *trip = (Trip){0};
}
