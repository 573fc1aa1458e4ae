#include "report/plan.h"

#include "base/json.h"
#include "base/utf8.h"
#include "report/lab.h"
#include "report/lab/parts.h"
#include "strategy/card.h"

enum { CARD_WIDTH = 44, LABEL_WIDTH = 5, MOST_FIGURES = 12 };

static const char *const AIM_KEYS[AIMS] = {"cheapest", "ahead", "big_night"};
static const char *const SECTIONS[] = {"Bet", "Say"};

/* A pick's words, for either form. */
typedef struct {
    Text title, strategy, sections[COUNT_OF(SECTIONS)], method;
    Label figures[MOST_FIGURES][2];
    int figure_count;
} Card;

static void add_figure(Card *card, Label label, Label value) {
    card->figures[card->figure_count][0] = label;
    card->figures[card->figure_count++][1] = value;
}

static bool is_needless(const Row *row, Measure measure) {
    const TripTerms *trip = &row->trip_terms;
    return (measure == MEASURE_BRING && trip->total) ||
           (measure == MEASURE_EVERY_NIGHT && trip->total >= trip->nights * trip->bankroll);
}

static void add_figures(Card *card, const Row *row, bool ascii) {
    static const struct {
        Measure measure;
        const char *label;
    } LINES[] = {{MEASURE_EXPECTED_PER_HOUR, "Cost an hour"},
                 {MEASURE_EXPECTED, "Cost a night"},
                 {MEASURE_COMPS, "Comps a night, perhaps"},
                 {MEASURE_BAD, "A bad night (1 in 20)"},
                 {MEASURE_MEDIAN, "A usual night"},
                 {MEASURE_GOOD, "A good night (1 in 20)"},
                 {MEASURE_AHEAD, "Leave ahead"},
                 {MEASURE_WIN, NULL},
                 {MEASURE_BROKE, "Go broke"},
                 {MEASURE_TRIP_EXPECTED, "Cost of the trip"},
                 {MEASURE_EVERY_NIGHT, "Play every night"},
                 {MEASURE_BRING, "Bring, for every night"}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Figure figure = figure_of(row, LINES[i].measure);
        if (!figure_exists(figure) || is_needless(row, LINES[i].measure))
            continue;
        if (figure.form == FORM_AVERAGE)
            figure.value = -figure.value;
        Label value = figure.form == FORM_CHANCE && figure.exact ? figure_roughly(figure)
                                                                 : figure_text(figure, ascii);
        bool signed_cost = figure.form == FORM_AVERAGE && value.text[0] == '+';
        add_figure(card,
                   LINES[i].label ? label_of("%s", LINES[i].label)
                                  : label_of("Win %s or more", money_text(row->win).text),
                   label_of("%s", value.text + signed_cost));
    }
}

static void card_make(Card *card, const Pick *pick, bool ascii) {
    static const char *const FIRST[AIMS] = {"The cheapest time at the table",
                                            "The best chance of leaving ahead",
                                            "The best chance of a big night"};
    static const char *const LATER[AIMS] = {"", " and the best chance of leaving ahead",
                                            " and the best chance of a big night"};
    const Row *row = pick->study.answered[0];
    Fault fault;
    *card = (Card){.figure_count = 0};
    for (Aim aim = 0; aim < AIMS; aim++)
        if (pick->serves[aim])
            text_add(&card->title, "%s%s", card->title.length ? "," : "",
                     (card->title.length ? LATER : FIRST)[aim]);
    text_add(&card->strategy, "%s", row->title.text);
    if (pick->unit)
        text_add(&card->strategy, ", %s a unit", money_text(pick->unit).text);
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (!strategy_card(row->strategy, &row->scenario.house, SECTIONS[i], &card->sections[i],
                           &fault))
            card->sections[i].failed |= fault.kind == FAULT_MEMORY;
    if (card->sections[0].length == 0)
        text_add(&card->sections[0],
                 "As the file says. Its \"# Bet:\" comments would stand here.\n");
    add_figures(card, row, ascii);
    if (row->result.exact)
        text_add(&card->method, "Computed exactly.");
    else
        text_add(&card->method, "Simulated over %s nights.",
                 count_text((int64_t)row->result.sessions).text);
}

static void card_free(Card *card, Text *out) {
    Text *texts[] = {&card->title, &card->strategy, &card->sections[0], &card->sections[1],
                     &card->method};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        out->failed |= texts[i]->failed;
        text_free(texts[i]);
    }
}

static void describe_heading(const Plan *plan, Text *out) {
    describe_terms(&plan->field, out);
    text_add(out, "; broke on at most %g%% of nights", 100 * plan->risk);
}

static void describe_remedy(const Plan *plan, Text *out) {
    const Remedy *remedy = &plan->remedy;
    const TripTerms *trip = &plan->field.rows[0].trip_terms;
    const House *house = &plan->field.rows[0].scenario.house;
    if (!remedy->safest) {
        text_add(out, "Nothing fits: none of these strategies makes a bet at this table.");
        return;
    }
    text_add(out, "Nothing fits: ");
    if (trip->bankroll < house->min)
        text_add(out, "%s is less than one bet at a %s table.", money_text(trip->bankroll).text,
                 money_text(house->min).text);
    else
        text_add(out, "the safest, %s, runs short on about %.*f%% of nights.",
                 remedy->safest->short_name.text, remedy->p_short < 0.01, 100 * remedy->p_short);
    const char *joint = trip->bankroll < house->min ? " Something would fit" : " It would fit";
    if (remedy->bankroll) {
        text_add(out, "%s with %s a night", joint, money_text(remedy->bankroll).text);
        if (trip->total)
            text_add(out, " (%s in all)", money_text(remedy->bankroll * trip->nights).text);
        joint = ", or";
    }
    if (remedy->hours > 0) {
        text_add(out, "%s for %s", joint,
                 figure_roughly((Figure){.form = FORM_HOURS, .value = remedy->hours}).text);
        joint = ", or";
    }
    if (remedy->table_min) {
        text_add(out, "%s at a %s table", joint, money_text(remedy->table_min).text);
        joint = ", or";
    }
    text_add(out, "%s", *joint == ',' ? "." : " Allow more risk, or try a quieter strategy.");
}

static void describe_advice(const Plan *plan, Text *out) {
    if (plan->pick_count == 0)
        describe_remedy(plan, out);
    else
        text_add(out, "No way of betting beats the house. These differ in what the time costs, and "
                      "in how the nights are shared out "
                      "between wins and losses.");
}

static void add_card_lines(Text *out, const char *label, int indent, Span words) {
    Text safe = {0};
    text_add_safely(&safe, words, true);
    text_add(out, "%-*s", indent, label);
    text_add_wrapped(out, span_trim(text_span(&safe)), CARD_WIDTH, indent);
    out->failed |= safe.failed;
    text_free(&safe);
}

static void add_rule(Text *out, const char *piece) {
    for (int i = 0; i < CARD_WIDTH; i++)
        text_add(out, "%s", piece);
    text_add(out, "\n");
}

static void write_card(const Pick *pick, bool ascii, Text *out) {
    Card card;
    card_make(&card, pick, ascii);
    text_add(out, "\n");
    add_rule(out, ascii ? "=" : "═");
    add_card_lines(out, "", 0, text_span(&card.title));
    add_card_lines(out, "", 0, text_span(&card.strategy));
    add_rule(out, ascii ? "-" : "─");
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (card.sections[i].length > 0)
            add_card_lines(out, SECTIONS[i], LABEL_WIDTH, text_span(&card.sections[i]));
    add_rule(out, ascii ? "-" : "─");
    for (int i = 0; i < card.figure_count; i++) {
        int gap = CARD_WIDTH - span_width(span_of(card.figures[i][0].text)) -
                  span_width(span_of(card.figures[i][1].text));
        text_add(out, "%s%*s%s\n", card.figures[i][0].text, (int)greater(gap, 1), "",
                 card.figures[i][1].text);
    }
    add_card_lines(out, "", 0, text_span(&card.method));
    card_free(&card, out);
}

static void describe_opening(const Plan *plan, Text *out) {
    const Pick *pick = &plan->picks[0];
    const Row *row = pick->study.answered[0];
    text_add(out, "%s, play %s",
             pick->serves[AIM_CHEAPEST] ? "For the cheapest time" : "To stay within the risk",
             row->title.text);
    if (pick->unit)
        text_add(out, " at %s", money_text(pick->unit).text);
    text_add(out, ": it %s %s an hour on average, and goes broke on %s of nights.",
             row->result.expected > 0 ? "gains" : "costs",
             figure_roughly(figure_of(row, MEASURE_EXPECTED_PER_HOUR)).text,
             figure_roughly(figure_of(row, MEASURE_BROKE)).text);
}

void plan_text(const Plan *plan, bool ascii, Text *out) {
    Text words = {0};
    (plan->pick_count > 0 ? describe_opening : describe_advice)(plan, &words);
    paragraph(out, "", 0, &words);
    text_add(out, "\n");
    describe_heading(plan, &words);
    paragraph(out, "", 0, &words);
    if (plan->pick_count == 0)
        return;
    for (int i = 0; i < plan->pick_count; i++)
        write_card(&plan->picks[i], ascii, out);
    text_add(out, "\n");
    describe_advice(plan, &words);
    text_add(&words, " For the full report on each:");
    paragraph(out, "", 0, &words);
    for (int i = 0; i < plan->pick_count; i++)
        write_command(out, &plan->picks[i].study);
}

static void put_card(Text *out, const Pick *pick) {
    Card card;
    card_make(&card, pick, false);
    json_open_object(out, "card");
    json_put_text(out, "title", &card.title);
    json_put_text(out, "strategy", &card.strategy);
    json_open_array(out, "sections");
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (card.sections[i].length == 0)
            continue;
        json_open_object(out, NULL);
        json_put_string(out, "label", SECTIONS[i]);
        json_put_span(out, "text", span_trim(text_span(&card.sections[i])));
        json_close_object(out);
    }
    json_close_array(out);
    json_open_array(out, "figures");
    for (int i = 0; i < card.figure_count; i++) {
        json_open_array(out, NULL);
        json_put_string(out, NULL, card.figures[i][0].text);
        json_put_string(out, NULL, card.figures[i][1].text);
        json_close_array(out);
    }
    json_close_array(out);
    json_put_text(out, "method", &card.method);
    json_close_object(out);
    card_free(&card, out);
}

static void put_pick(Text *out, const Pick *pick) {
    static const Measure MEASURED[] = {MEASURE_MEAN,  MEASURE_EXPECTED, MEASURE_PER_HOUR,
                                       MEASURE_BROKE, MEASURE_AHEAD,    MEASURE_WIN};
    const Row *row = pick->study.answered[0];
    Aim first = 0;
    while (first + 1 < AIMS && !pick->serves[first])
        first++;
    json_open_object(out, NULL);
    json_put_string(out, "aim", AIM_KEYS[first]);
    json_open_array(out, "aims");
    for (Aim aim = 0; aim < AIMS; aim++)
        if (pick->serves[aim])
            json_put_string(out, NULL, AIM_KEYS[aim]);
    json_close_array(out);
    json_put_string(out, "strategy", row->entrant->name);
    json_put_number(out, "unit", pick->unit ? (double)pick->unit / DOLLAR : NAN);
    json_put_string(out, "method", row->result.exact ? "exact" : "sim");
    for (int i = 0; i < COUNT_OF(MEASURED); i++)
        json_put_number(out, measure_key(MEASURED[i]), figure_of(row, MEASURED[i]).value);
    json_put_args(out, "args", &pick->study);
    json_put_options(out, "options", &pick->study);
    put_card(out, pick);
    json_close_object(out);
}

static void put_remedy(Text *out, const Remedy *remedy) {
    json_open_object(out, "would_fit");
    json_put_number(out, "bankroll", remedy->bankroll ? (double)remedy->bankroll / DOLLAR : NAN);
    json_put_number(out, "hours", remedy->hours > 0 ? remedy->hours : NAN);
    json_put_number(out, "min", remedy->table_min ? (double)remedy->table_min / DOLLAR : NAN);
    json_close_object(out);
}

void plan_json(const Plan *plan, Text *out) {
    Text words = {0};
    json_open_object(out, NULL);
    describe_heading(plan, &words);
    json_put_words(out, "heading", &words);
    json_put_money(out, "bankroll", plan->field.rows[0].scenario.terms.bankroll);
    json_put_number(out, "risk", plan->risk);
    json_put_money(out, "win", plan->big_win);
    json_open_array(out, "picks");
    for (int i = 0; i < plan->pick_count; i++)
        put_pick(out, &plan->picks[i]);
    json_close_array(out);
    if (plan->pick_count == 0)
        put_remedy(out, &plan->remedy);
    describe_advice(plan, &words);
    json_put_words(out, "advice", &words);
    list_doubts(&plan->field, &words);
    json_put_lines(out, "remarks", &words);
    json_put_errors(out, &plan->field);
    json_close_object(out);
}

bool answer_plan(const Request *request, Text *json, Fault *fault) {
    Plan plan;
    bool found = plan_find(&plan, request, &(FrontEnd){.seed = 1}, fault);
    if (found && plan_is_futile(&plan)) {
        *fault = study_failure(&plan.field)->failure.fault;
        found = false;
    }
    if (found)
        plan_json(&plan, json);
    plan_free(&plan);
    return found;
}
