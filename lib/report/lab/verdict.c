/* What a study comes to, in words. No row is ever called better: each is said to lead on cost an
 * hour, on going broke or on leaving ahead, and those within noise of it are said to be level. */
#include "report/lab/parts.h"

#include <assert.h>

static Label roughly(const Row *row, Measure measure) {
    return figure_roughly(figure_of(row, measure));
}

static bool gains(const Row *row) { return row->result.expected >= 0.5; }
static const char *costs(const Row *row) { return gains(row) ? "gains" : "costs"; }
static const char *about(const Row *row) { return row->result.exact ? "" : "about "; }

static const char *name_of(const Study *study, const Row *row) {
    return study->entrant_count > 1 ? row->entrant->short_name.text : row->title.text;
}

static void describe_session(const Study *study, const Row *row, Text *out) {
    Cents profit = row->result.best.profit;
    int64_t rolls = llround(row->result.mean_rolls);
    text_add(out, "%s ", name_of(study, row));
    if (profit == 0)
        text_add(out, "broke even");
    else
        text_add(out, "%s %s", profit > 0 ? "won" : "lost",
                 money_text(greater(profit, -profit)).text);
    text_add(out, " in %s roll%s", count_text(rolls).text, rolls == 1 ? "" : "s");
}

static void describe_trip(const Row *row, Text *out) {
    int64_t nights = row->trip_terms.nights;
    text_add(out, "Over %s night%s, %s %s %s%s on average, and you go home ahead %s of the time. ",
             count_text(nights).text, nights == 1 ? "" : "s", row->entrant->short_name.text,
             costs(row), about(row), roughly(row, MEASURE_TRIP_EXPECTED).text,
             roughly(row, MEASURE_TRIP_AHEAD).text);
    if (row->trip_terms.total >= nights * row->trip_terms.bankroll)
        text_add(out, "A night ends broke %s of the time.", roughly(row, MEASURE_BROKE).text);
    else if (row->trip_terms.total)
        text_add(out, "With %s you sit down on every night %s of the time.",
                 money_text(row->trip_terms.total).text, roughly(row, MEASURE_EVERY_NIGHT).text);
    else
        text_add(out, "Bring %s to sit down on every night 95 times in 100.",
                 roughly(row, MEASURE_BRING).text);
}

static void describe_row(const Study *study, const Row *row, Text *out) {
    if (row->need.found)
        text_add(out, "Sit down with %s%s for a %g%% risk of going broke. ", about(row),
                 money_text(row->need.bankroll).text, 100 * study->risk);
    if (row->trip_terms.nights) {
        describe_trip(row, out);
        return;
    }
    bool goal = row->scenario.terms.goal > 0;
    text_add(out, "On average %s %s %s%s in %s. You %s %s of the time, and go broke %s.",
             name_of(study, row), costs(row), about(row), roughly(row, MEASURE_EXPECTED).text,
             roughly(row, MEASURE_HOURS).text, goal ? "reach the goal" : "leave ahead",
             roughly(row, goal ? MEASURE_GOAL : MEASURE_AHEAD).text,
             roughly(row, MEASURE_BROKE).text);
}

static void describe_change(const Study *study, const char *what, Measure measure, Text *out) {
    Figure from = figure_of(study->answered[0], measure);
    Figure to = figure_of(study->answered[study->answered_count - 1], measure);
    Label (*text)(Figure) = from.form == FORM_AVERAGE ? figure_value : figure_roughly;
    if (span_is(span_of(text(from).text), text(to).text))
        text_add(out, "%s stays at %s", what, text(from).text);
    else
        text_add(out, "%s goes from %s to %s", what, text(from).text, text(to).text);
}

static void describe_scale(const Study *study, Text *out) {
    const Row *first = study->answered[0];
    text_add(out, "From %s to %s, ", first->title.text,
             study->answered[study->answered_count - 1]->title.text);
    describe_change(study, first->trip_terms.nights ? "the trip's average" : "the average result",
                    first->trip_terms.nights ? MEASURE_TRIP_EXPECTED : MEASURE_EXPECTED, out);
    if (study->risk > 0)
        describe_change(study, ", and the bankroll needed", MEASURE_BANKROLL, out);
    else if (first->trip_terms.total)
        describe_change(study, ", and the chance of playing every night", MEASURE_EVERY_NIGHT, out);
    else if (first->trip_terms.nights)
        describe_change(study, ", and what to bring", MEASURE_BRING, out);
    else
        describe_change(study, ", and the chance of going broke", MEASURE_BROKE, out);
    text_add(out, ".");
}

/* The row with most of a measure, or with `sign` -1 the least, passing over one row. */
static const Row *leader(const Study *study, Measure measure, int sign, const Row *but) {
    assert(study->answered[0]);
    const Row *best = study->answered[study->answered[0] == but];
    double most = -INFINITY;
    for (int i = 0; i < study->answered_count; i++) {
        double value = sign * figure_of(study->answered[i], measure).value;
        if (study->answered[i] != but && value > most) {
            best = study->answered[i];
            most = value;
        }
    }
    return best;
}

typedef struct {
    Measure measure;
    int sign;
    double least_gap;
    const char *of_two, *of_many, *noun;
} Merit;

enum { MERITS = 3 };

static Merit merit_at(const Study *study, int index) {
    static const Merit ALL[] = {
        {MEASURE_EXPECTED_PER_HOUR, 1, 0.005, "costs less", "costs least", "cost"},
        {MEASURE_BROKE, -1, 0.001, "goes broke less often", "goes broke least often",
         "going broke"},
        {MEASURE_AHEAD, 1, 0.005, "leaves ahead more often", "leaves ahead most often",
         "leaving ahead"},
        {MEASURE_BANKROLL, -1, 0.005, "needs less money", "needs least money", "the money needed"}};
    return ALL[index == 1 && study->risk > 0 ? MERITS : index];
}

static bool is_level(Merit merit, const Row *first, const Row *row) {
    Figure a = figure_of(first, merit.measure);
    Figure b = figure_of(row, merit.measure);
    double noise = figure_has_margin(a) && figure_has_margin(b) ? hypot(a.margin, b.margin) : 0;
    return !(fabs(a.value - b.value) > fmax(noise, merit.least_gap));
}

/* How many other rows are level with the leader. */
static int count_level(const Study *study, Merit merit, const Row *first) {
    int level = -1;
    for (int i = 0; i < study->answered_count; i++)
        level += is_level(merit, first, study->answered[i]);
    return level;
}

static void describe_merit(const Study *study, Merit merit, const Row *row, Text *out) {
    const Row *second = leader(study, merit.measure, merit.sign, row);
    bool two = study->answered_count == 2;
    bool quoted = merit.measure != MEASURE_EXPECTED_PER_HOUR; /* which the answer has given */
    int level = count_level(study, merit, row);
    text_add(out, "%s", two ? merit.of_two : merit.of_many);
    if (quoted)
        text_add(out, " (%s", roughly(row, merit.measure).text);
    if (quoted && two)
        text_add(out, " against %s", roughly(second, merit.measure).text);
    if (level > 0)
        text_add(out, "%slevel with %s", quoted ? ", " : " (",
                 level == 1 ? name_of(study, second) : label_of("%d others", level).text);
    text_add(out, "%s", quoted || level > 0 ? ")" : "");
}

/* Each leader once, with all that it leads on. */
static void describe_leaders(const Study *study, const Row **leaders, Text *out) {
    const char *joint = "";
    for (int i = 0; i < MERITS; i++) {
        const Row *row = leaders[i];
        int left = 0;
        for (int k = i; k < MERITS && row; k++)
            left += leaders[k] == row;
        if (row)
            text_add(out, "%s%s ", joint, name_of(study, row));
        for (int k = i; left > 0; k++) {
            if (leaders[k] != row)
                continue;
            static const char *const AFTER[MERITS] = {"", " and ", ", "};
            describe_merit(study, merit_at(study, k), row, out);
            text_add(out, "%s", AFTER[--left]);
            leaders[k] = NULL;
            joint = "; ";
        }
    }
    text_add(out, "%s", *joint ? ". " : "");
}

static void describe_early_leaver(const Study *study, Text *out) {
    const Row *cheapest = leader(study, MEASURE_EXPECTED_PER_HOUR, 1, NULL);
    const Row *least = leader(study, MEASURE_EXPECTED, 1, NULL);
    if (is_level(merit_at(study, 0), cheapest, least) || gains(least))
        return;
    bool broke = least->result.p_broke > cheapest->result.p_broke;
    text_add(out, "%s loses less a session only because it %s sooner: after %s, against %s. ",
             name_of(study, least), broke ? "goes broke" : "leaves",
             roughly(least, MEASURE_HOURS).text, roughly(cheapest, MEASURE_HOURS).text);
}

static void describe_verdict(const Study *study, Text *out) {
    const Row *leaders[MERITS];
    const char *ties[MERITS];
    int tied = 0;
    for (int i = 0; i < MERITS; i++) {
        Merit merit = merit_at(study, i);
        leaders[i] = leader(study, merit.measure, merit.sign, NULL);
        if (count_level(study, merit, leaders[i]) == study->answered_count - 1) {
            leaders[i] = NULL;
            ties[tied++] = merit.noun;
        }
    }
    describe_leaders(study, leaders, out);
    for (int i = 0; i < tied; i++)
        text_add(out, "%s%s", i == 0 ? "On " : (i + 1 < tied ? ", " : " and "), ties[i]);
    if (tied > 0)
        text_add(out, " it is too close to call. ");
    describe_early_leaver(study, out);
    text_cut(out, out->length - (out->length > 0));
}

/* The cheapest, the dearest and, if it is neither, the one that was named first. */
static void describe_rivals(const Study *study, Text *out) {
    const Measure cost = MEASURE_EXPECTED_PER_HOUR;
    const Row *first = study->answered[0];
    const Row *cheapest = leader(study, cost, 1, NULL);
    const Row *dearest = leader(study, cost, -1, cheapest);
    text_add(out, "%s %s %s%s an hour on average, ", name_of(study, cheapest), costs(cheapest),
             about(cheapest), roughly(cheapest, cost).text);
    if (first != cheapest && first != dearest)
        text_add(out, "%s %s %s, ", name_of(study, first), costs(first), roughly(first, cost).text);
    text_add(out, "and %s %s %s. ", name_of(study, dearest), costs(dearest),
             roughly(dearest, cost).text);
    describe_verdict(study, out);
}

void describe_answer(const Study *study, Text *out) {
    /* Strategies are rivals only at the same value of a sweep, so the first value speaks. */
    Study first = *study;
    if (study->entrant_count > 1 && study_has_sweep(study)) {
        const char *value = study->answered[0]->value.text;
        while (!span_is(span_of(first.answered[first.answered_count - 1]->value.text), value))
            first.answered_count--;
        text_add(out, "At %s=%s: ", study->swept_name.text, value);
    }
    if (is_one_session(study)) {
        describe_session(study, leader(&first, MEASURE_MEAN, 1, NULL), out);
        text_add(out, "%s.", first.answered_count > 1 ? ", and none did better on these dice" : "");
    } else if (first.answered_count == 1) {
        describe_row(study, study->answered[0], out);
    } else {
        bool rivals = study->entrant_count > 1 || study_sweeps(study, "house");
        (rivals ? describe_rivals : describe_scale)(&first, out);
    }
}
