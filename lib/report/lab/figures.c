#include "report/lab/figures.h"

const char *measure_key(Measure measure) {
    static const char *const KEYS[MEASURE_BAD] = {"bankroll",
                                                  "mean",
                                                  "difference",
                                                  "sd",
                                                  "p_ahead",
                                                  "p_broke",
                                                  "p_goal",
                                                  "p_win",
                                                  "mean_rolls",
                                                  "broke_after",
                                                  "wagered",
                                                  "edge",
                                                  "median_dip",
                                                  "expected",
                                                  "expected_difference",
                                                  "expected_edge",
                                                  "hours",
                                                  "per_hour",
                                                  "expected_per_hour",
                                                  "comps",
                                                  "at_risk",
                                                  "mean",
                                                  "expected",
                                                  "sd",
                                                  "p_ahead",
                                                  "p_every_night",
                                                  "bring"};
    return KEYS[measure];
}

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

/* The variance of what `power` makes of each value's distance from the mean: 1 for the values
 * themselves, 2 for their squares. */
static double variance_of_power(const Distribution *distribution, double mean, int power) {
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < distribution->count; i++) {
        double distance = (double)distribution->masses[i].value - mean;
        double term = power == 2 ? distance * distance : distance;
        sum += distribution->masses[i].share * term;
        squares += distribution->masses[i].share * term * term;
    }
    return fmax(0, squares - sum * sum);
}

static double error_of_power(const Result *result, const Distribution *distribution, double mean,
                             int power) {
    return result->sessions < 2 ? 0
                                : sqrt(variance_of_power(distribution, mean, power) /
                                       (double)(result->sessions - 1));
}

static Figure sd_of(const Result *result) {
    double error = result->sd > 0
                       ? error_of_power(result, &result->profit, result->mean, 2) / (2 * result->sd)
                       : 0;
    return figure(result, FORM_ROUGH, result->sd / DOLLAR, error / DOLLAR);
}

static Figure average(const Result *result, double cents, double error) {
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
        return average(whole, whole->mean, whole->se);
    case MEASURE_TRIP_EXPECTED:
        return average(whole, whole->expected, whole->expected_se);
    case MEASURE_TRIP_SD:
        return sd_of(whole);
    case MEASURE_TRIP_AHEAD:
        return figure_of_chance(whole, whole->p_ahead);
    case MEASURE_EVERY_NIGHT:
        return figure_of_chance(whole, row->trip_terms.total ? row->trip.p_every_night : NAN);
    default:
        return figure_of_percentile(whole, &row->trip.need, FORM_AMOUNT, BRING_SHARE);
    }
}

static Figure money_figure(const Row *row, Measure measure) {
    const Result *result = &row->result;
    Figure mean = average(result, result->mean, result->se);
    Figure expected = average(result, result->expected, result->expected_se);
    double per_hour = row->scenario.house.pace / result->mean_rolls;
    switch (measure) {
    case MEASURE_MEAN:
        return mean;
    case MEASURE_EXPECTED:
        return expected;
    case MEASURE_DIFFERENCE:
        return average(result, row->base ? result->mean - row->base->result.mean : NAN,
                       result->difference_se);
    case MEASURE_EXPECTED_DIFFERENCE:
        return average(result, row->base ? result->expected - row->base->result.expected : NAN,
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

static Label to_the_cent(Cents amount, bool with_sign) {
    Label text = with_sign ? money_change(amount) : money_text(amount);
    return amount % DOLLAR ? text : label_of("%s.00", text.text);
}

static Cents in_cents(double dollars) { return llround(fmax(-9e16, fmin(9e16, dollars)) * DOLLAR); }

/* `odds` is 1 or more. */
static Label one_in(double odds, int digits) {
    static const char *const NAMES[] = {"million", "billion", "trillion"};
    double unit = pow(10, floor(log10(odds)) + 1 - digits);
    odds = digits > 1 ? round(odds / unit) * unit : floor(odds / unit) * unit;
    if (odds < 1e6)
        return label_of("1 in %s", count_text(llround(odds)).text);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (odds < pow(1000, i + 3))
            return label_of("1 in %.3g %s", odds / pow(1000, i + 2), NAMES[i]);
    return label_of("1 in %.3g", odds);
}

static Label exact_chance(Figure chance) {
    const double smallest_percent = 1e-3;
    const double three_digits = 1e3; /* times the residual */
    double most = chance.value + chance.residual;
    if (chance.value >= smallest_percent) {
        int decimals = chance.value < 0.01 ? 3 : 2;
        bool nearly_all = chance.value >= 0.99995 && most < 1 - RESIDUAL_LIMIT;
        return nearly_all ? label_of("over 99.99%%")
                          : label_of("%.*f%%", decimals, 100 * chance.value);
    }
    bool known = chance.value >= three_digits * chance.residual;
    if (most < (known ? 1e-300 : 1e-15))
        return label_of("0%%");
    return known ? one_in(1 / chance.value, 3) : label_of("under %s", one_in(1 / most, 1).text);
}

/* Enough to show the first digit of the margin. */
static int decimals_for(double margin, int least, int most) {
    int decimals = least;
    while (decimals < most && margin > 0 && margin * pow(10, decimals) < 0.95)
        decimals++;
    return decimals;
}

static Label percent_text(Figure figure, double share) {
    int least = figure.form == FORM_EDGE ? 2 : 1;
    int decimals = figure.exact ? 3 : decimals_for(100 * figure.margin, least, 8);
    if (share == 0 || share == 1)
        decimals = 0;
    double shown = fabs(100 * share) < 0.5 * pow(10, -decimals) ? 0 : 100 * share; /* no "-0.00" */
    return label_of("%.*f%%", decimals, shown);
}

static Label rolls_text(double rolls) {
    int64_t tenths = llround(rolls * 10);
    Label whole = count_text(tenths / 10);
    return rolls == floor(rolls) ? whole : label_of("%s.%d", whole.text, (int)(tenths % 10));
}

Label figure_value(Figure figure) {
    if (!figure_exists(figure))
        return label_of("-");
    switch (figure.form) {
    case FORM_AVERAGE:
        return to_the_cent(in_cents(figure.value), true);
    case FORM_PROFIT:
        return money_change(in_cents(figure.value));
    case FORM_AMOUNT:
        return money_text(in_cents(figure.value));
    case FORM_ROUGH:
        return money_text(in_cents(figure.value < 100 ? figure.value : round(figure.value)));
    case FORM_ROLLS:
        return rolls_text(figure.value);
    case FORM_HOURS:
        return label_of("%.2f", figure.value);
    default:
        return figure.form == FORM_CHANCE && figure.exact ? exact_chance(figure)
                                                          : percent_text(figure, figure.value);
    }
}

/* A margin above 0 is never shown as 0. */
static Label margin_size(Figure figure) {
    Cents cents = figure.margin > 0 ? greater(1, in_cents(figure.margin)) : 0;
    switch (figure.form) {
    case FORM_AVERAGE:
        return to_the_cent(cents, false);
    case FORM_PROFIT:
    case FORM_AMOUNT:
    case FORM_ROUGH:
        return money_text(fabs(figure.value) < 100 ? cents : round_up_to(cents, DOLLAR));
    case FORM_ROLLS:
        return rolls_text(ceil(figure.margin * 10) / 10);
    case FORM_HOURS:
        return label_of("%.2f", ceil(figure.margin * 100) / 100);
    default:
        return percent_text(figure, figure.margin);
    }
}

/* A percentile's whole interval is often one value, and then there is no margin to show. */
static bool is_uncertain(Figure figure) {
    return figure_has_margin(figure) && figure.margin > 1e-12;
}

Label figure_margin(Figure figure, bool ascii) {
    return is_uncertain(figure) ? label_of("%s%s", margin_sign(ascii), margin_size(figure).text)
                                : (Label){""};
}

Label figure_text(Figure figure, bool ascii) {
    Label value = figure_value(figure);
    return is_uncertain(figure) ? label_of("%s %s", value.text, figure_margin(figure, ascii).text)
                                : value;
}

Label figure_shared_margin(Figure figure, bool ascii) {
    return is_uncertain(figure) ? label_of(" (%s)", figure_margin(figure, ascii).text)
                                : (Label){""};
}

static Label rough_chance(double chance) {
    if (chance < 1e-9 || chance > 1 - 1e-9)
        return label_of("%.0f%%", 100 * chance);
    if (chance < 0.001 || chance > 0.995)
        return label_of("%s", chance < 0.5 ? "under 0.1%" : "over 99%");
    return label_of("%.*f%%", chance < 0.0995, 100 * chance);
}

Label figure_roughly(Figure figure) {
    if (!figure_exists(figure))
        return label_of("nothing");
    if (figure.form == FORM_CHANCE)
        return rough_chance(figure.value);
    if (figure.form == FORM_HOURS && figure.value < 0.95) {
        double minutes = round(figure.value * 60);
        return label_of("%.0f minute%s", minutes, minutes == 1 ? "" : "s");
    }
    if (figure.form == FORM_HOURS) {
        Label hours = rolls_text(round(figure.value * 10) / 10);
        return label_of("%s hour%s", hours.text, figure.value < 1.05 ? "" : "s");
    }
    if (figure.form != FORM_AVERAGE)
        return figure_value(figure);
    double size = fabs(figure.value);
    return size < 99.995 ? to_the_cent(in_cents(size), false) : money_text(in_cents(round(size)));
}
