#include "report/lab/measures.h"

const MeasureNames MEASURE_NAMES[MEASURES] = {
    [MEASURE_BANKROLL] = {"bankroll", "Bankroll needed", "Bankroll"},
    [MEASURE_MEAN] = {"mean", "Result", "Result"},
    [MEASURE_DIFFERENCE] = {"difference", NULL, NULL},
    [MEASURE_SD] = {"sd", "SD", "SD"},
    [MEASURE_AHEAD] = {"p_ahead", "Leaves ahead", "Ahead"},
    [MEASURE_BROKE] = {"p_broke", "Leaves broke", "Broke"},
    [MEASURE_GOAL] = {"p_goal", "Reaches goal", "Goal"},
    [MEASURE_WIN] = {"p_win", NULL, NULL},
    [MEASURE_ROLLS] = {"mean_rolls", "Rolls", "Rolls"},
    [MEASURE_BROKE_AFTER] = {"broke_after", NULL, NULL},
    [MEASURE_WAGERED] = {"wagered", "Total bet", "Total bet"},
    [MEASURE_EDGE] = {"edge", NULL, NULL},
    [MEASURE_DIP] = {"median_dip", "Typical dip", "Worst dip"},
    [MEASURE_EXPECTED] = {"expected", "Average session", "Session"},
    [MEASURE_EXPECTED_DIFFERENCE] = {"expected_difference", "Difference", "Difference"},
    [MEASURE_EXPECTED_EDGE] = {"expected_edge", "House edge", NULL},
    [MEASURE_HOURS] = {"hours", "Hours played", "Hours"},
    [MEASURE_PER_HOUR] = {"per_hour", NULL, NULL},
    [MEASURE_EXPECTED_PER_HOUR] = {"expected_per_hour", "Average an hour", "An hour"},
    [MEASURE_COMPS] = {"comps", "Comps", "Comps"},
    [MEASURE_AT_RISK] = {"at_risk", NULL, NULL},
    [MEASURE_TRIP_MEAN] = {"mean", NULL, NULL},
    [MEASURE_TRIP_EXPECTED] = {"expected", "Trip's average", "Trip"},
    [MEASURE_TRIP_SD] = {"sd", NULL, NULL},
    [MEASURE_TRIP_AHEAD] = {"p_ahead", "Trip ends ahead", NULL},
    [MEASURE_EVERY_NIGHT] = {"p_every_night", "Plays every night", "Every night"},
    [MEASURE_BRING] = {"bring", "Bring", "Bring"},
    [MEASURE_BAD] = {NULL, "Worst 1 in 20", NULL},
    [MEASURE_MEDIAN] = {NULL, "Median", NULL},
    [MEASURE_GOOD] = {NULL, "Best 1 in 20", NULL},
    [MEASURE_ENDING] = {NULL, "Ended by", "Ended by"},
};

static Figure figure(const Result *result, FigureForm form, double value, double error) {
    return (Figure){form, value, result->sessions > 1 ? Z_95 * error : NAN, result->exact,
                    result->residual};
}

/* The longer side of Wilson's interval, which stays honest at a share of 0 or 1. */
Figure figure_of_chance(const Result *result, double share) {
    double n = (double)result->sessions;
    double reach =
        Z_95 * fabs(0.5 - share) + sqrt(n * fmax(0, share * (1 - share)) + Z_95 * Z_95 / 4);
    return figure(result, FORM_CHANCE, share, reach / (n + Z_95 * Z_95));
}

/* The margin is from the ranks between which the true percentile lies 95 times in 100. */
Figure figure_of_percentile(const Result *result, const Distribution *distribution, FigureForm form,
                            double share) {
    double scale = form == FORM_ROLLS ? 1 : DOLLAR;
    if (distribution->count == 0)
        return figure(result, form, NAN, NAN);
    int64_t value = distribution_percentile(distribution, share);
    Figure made = figure(result, form, (double)value / scale, 0);
    if (figure_has_margin(made)) {
        double n = (double)result->sessions * distribution_at_least(distribution, INT64_MIN);
        double reach = Z_95 * sqrt(share * (1 - share) / n);
        int64_t below = value - distribution_percentile(distribution, share - reach);
        int64_t above = distribution_percentile(distribution, share + reach) - value;
        made.margin = (double)greater(below, above) / scale;
    }
    return made;
}

/* The standard error of the mean of each value's distance from `mean`, to a power of 1 or 2. */
static double error_of_power(const Result *result, const Distribution *distribution, double mean,
                             int power) {
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < distribution->count && result->sessions > 1; i++) {
        double distance = (double)distribution->masses[i].value - mean;
        double term = power == 2 ? distance * distance : distance;
        sum += distribution->masses[i].share * term;
        squares += distribution->masses[i].share * term * term;
    }
    return sqrt(fmax(0, squares - sum * sum) / fmax((double)result->sessions - 1, 1));
}

static Figure sd_of(const Result *result) {
    double error = result->sd > 0
                       ? error_of_power(result, &result->profit, result->mean, 2) / (2 * result->sd)
                       : 0;
    return figure(result, FORM_ROUGH, result->sd / DOLLAR, error / DOLLAR);
}

Figure figure_of_average(const Result *result, double cents, double error) {
    return figure(result, FORM_AVERAGE, cents / DOLLAR, error / DOLLAR);
}

static Figure scaled(Figure figure, FigureForm form, double factor) {
    figure.form = form;
    figure.value = isfinite(factor) ? figure.value * factor + 0.0 : NAN; /* with no -0 */
    figure.margin *= fabs(factor);
    return figure;
}

static Figure bankroll_of(const Row *row) {
    Figure bankroll =
        figure(&row->result, FORM_AMOUNT, (double)row->scenario.terms.bankroll / DOLLAR, NAN);
    if (row->need.found && !row->result.exact)
        bankroll.margin = (double)row->need.margin / DOLLAR;
    return bankroll;
}

static Figure trip_figure(const Row *row, Measure measure) {
    const Result *whole = &row->trip.whole;
    if (row->trip_terms.nights == 0)
        return no_figure();
    switch (measure) {
    case MEASURE_TRIP_MEAN:
        return figure_of_average(whole, whole->mean, whole->se);
    case MEASURE_TRIP_EXPECTED:
        return figure_of_average(whole, whole->expected, whole->expected_se);
    case MEASURE_TRIP_SD:
        return sd_of(whole);
    case MEASURE_TRIP_AHEAD:
        return figure_of_chance(whole, whole->p_ahead);
    case MEASURE_EVERY_NIGHT:
        return figure_of_chance(whole, row->trip_terms.total ? row->trip.p_every_night : NAN);
    case MEASURE_TRIP_BAD:
        return figure_of_percentile(whole, &whole->profit, FORM_PROFIT, 0.05);
    case MEASURE_BRING:
        return figure_of_percentile(whole, &row->trip.need, FORM_AMOUNT, BRING_SHARE);
    default:
        return no_figure();
    }
}

static Figure money_figure(const Row *row, Measure measure) {
    const Result *result = &row->result;
    Figure mean = figure_of_average(result, result->mean, result->se);
    Figure expected = figure_of_average(result, result->expected, result->expected_se);
    double per_hour = row->scenario.house.pace / result->mean_rolls;
    switch (measure) {
    case MEASURE_MEAN:
        return mean;
    case MEASURE_EXPECTED:
        return expected;
    case MEASURE_DIFFERENCE:
        return figure_of_average(result, row->base ? result->mean - row->base->result.mean : NAN,
                                 result->difference_se);
    case MEASURE_EXPECTED_DIFFERENCE:
        return figure_of_average(result,
                                 row->base ? result->expected - row->base->result.expected : NAN,
                                 result->expected_difference_se);
    case MEASURE_EDGE:
        return scaled(mean, FORM_EDGE, -DOLLAR / result->wagered);
    case MEASURE_EXPECTED_EDGE:
        return scaled(expected, FORM_EDGE, -DOLLAR / result->wagered);
    case MEASURE_PER_HOUR:
        return scaled(mean, FORM_AVERAGE, per_hour);
    case MEASURE_EXPECTED_PER_HOUR:
        return scaled(expected, FORM_AVERAGE, per_hour);
    case MEASURE_COMPS:
        expected.value = fmin(expected.value, 0);
        return scaled(expected, FORM_ROUGH, -row->comps);
    default:
        return trip_figure(row, measure);
    }
}

Figure figure_of(const Row *row, Measure measure) {
    const Result *result = &row->result;
    switch (measure) {
    case MEASURE_BANKROLL:
        return bankroll_of(row);
    case MEASURE_SD:
        return sd_of(result);
    case MEASURE_AHEAD:
        return figure_of_chance(result, result->p_ahead);
    case MEASURE_BROKE:
        return figure_of_chance(result, result->p_broke);
    case MEASURE_GOAL:
        return figure_of_chance(result, result->p_goal);
    case MEASURE_WIN:
        return figure_of_chance(result,
                                row->win ? distribution_at_least(&result->profit, row->win) : NAN);
    case MEASURE_AT_RISK:
        return figure(result, FORM_CHANCE, result->at_risk, NAN);
    case MEASURE_ROLLS:
    case MEASURE_HOURS: {
        Figure rolls = figure(result, FORM_ROLLS, result->mean_rolls,
                              error_of_power(result, &result->rolls, result->mean_rolls, 1));
        return measure == MEASURE_ROLLS ? rolls
                                        : scaled(rolls, FORM_HOURS, 1.0 / row->scenario.house.pace);
    }
    case MEASURE_BROKE_AFTER:
        return figure_of_percentile(result, &result->broke_rolls, FORM_ROLLS, 0.5);
    case MEASURE_WAGERED:
        return figure(result, FORM_ROUGH, result->wagered / DOLLAR, NAN);
    case MEASURE_DIP:
        return figure_of_percentile(result, &result->dip, FORM_AMOUNT, 0.5);
    case MEASURE_BAD:
        return figure_of_percentile(result, &result->profit, FORM_PROFIT, 0.05);
    case MEASURE_MEDIAN:
        return figure_of_percentile(result, &result->profit, FORM_PROFIT, 0.5);
    case MEASURE_GOOD:
        return figure_of_percentile(result, &result->profit, FORM_PROFIT, 0.95);
    default:
        return money_figure(row, measure);
    }
}
