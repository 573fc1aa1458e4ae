/* A row for each strategy at each value of the sweep. The value is put among the row's own options,
 * so it is read and checked as if it had been given there. */
#include "rules/house_text.h"
#include "study/study.h"
#include "study/sweep.h"
#include "study/terms.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SWEPT_KEYS TERMS_REQUEST_KEYS " house"

/* A faulty strategy gets the benefit of the doubt. */
static bool is_param(const Study *study, Span name) {
    for (int i = 0; i < study->entrant_count; i++)
        if (!study->entrants[i].strategy || strategy_has_param(study->entrants[i].strategy, name))
            return true;
    return false;
}

/* Adds the first strategy's to `list`, if that is given. */
static void offer_params(const Study *study, Nearest *nearest, Fault *list) {
    for (int s = 0; s < study->entrant_count; s++) {
        const Strategy *strategy = study->entrants[s].strategy;
        for (int i = 0; i < strategy_declaration_count(strategy); i++) {
            Declaration declared = strategy_declaration(strategy, i);
            if (declared.is_param)
                nearest_offer(nearest, declared.name);
            if (declared.is_param && s == 0 && list)
                fault_append(list, "%s %s", *list->message ? "," : "; there is",
                             span_label(declared.name).text);
        }
    }
}

static bool check_params(const Study *study, Fault *fault) {
    int next = 0;
    for (const char *setting; (setting = request_next(&study->question.request, "param", &next));) {
        if (!strchr(setting, '='))
            return MISUSE(fault, "--param takes NAME=VALUE, not '%s'",
                          span_label(span_of(setting)).text);
        if (is_param(study, option_key(setting)))
            continue;
        Nearest nearest = nearest_to(option_key(setting));
        Fault known = {0};
        offer_params(study, &nearest, &known);
        (void)MISUSE(fault, "--param: there is no param '%s'", span_label(nearest.typed).text);
        if (!nearest_suggest(&nearest, fault))
            fault_append(fault, "%s", known.message);
        return false;
    }
    return true;
}

static bool refuse_swept_name(const Study *study, Span name, Fault *fault) {
    Nearest nearest = nearest_to(name);
    offer_params(study, &nearest, NULL);
    (void)MISUSE(fault, "--sweep: '%s' is not a param, a house rule, or one of",
                 span_label(name).text);
    for (const char *rest = SWEPT_KEYS; *rest; rest += *rest == ' ') {
        Span key = {rest, strcspn(rest, " ")};
        nearest_offer(&nearest, key);
        rest += key.length;
        fault_append(fault, " %s%s", span_label(key).text, *rest ? "," : "");
    }
    for (int key = 0; key < HOUSE_KEYS; key++)
        nearest_offer(&nearest, span_of(house_key_name(key)));
    nearest_suggest(&nearest, fault);
    return false;
}

/* The key of the option that each value stands for. */
static const char *swept_key(const Study *study) {
    if (study->swept == SWEPT_PARAM || study->swept == SWEPT_RULE)
        return study->swept == SWEPT_PARAM ? "param" : "set";
    return span_is(span_of(study->swept_name.text), "stop_loss") ? "stop-loss"
                                                                 : study->swept_name.text;
}

/* A param wins over another setting of the same name. */
static Swept what_is_swept(Study *study, Span name) {
    Swept other = house_key_named(name) >= 0 ? SWEPT_RULE : SWEPT_NOTHING;
    if (word_place(name, SWEPT_KEYS " stop_loss"))
        other = span_is(name, "house") ? SWEPT_HOUSE : SWEPT_TERM;
    for (int i = 0; i < study->entrant_count && other != SWEPT_NOTHING; i++) {
        const Entrant *entrant = &study->entrants[i];
        if (!entrant->strategy || !strategy_has_param(entrant->strategy, name))
            continue;
        text_add(&study->remarks, "(the sweep changes the param '%s' of %s, and not the %s)\n",
                 span_label(name).text, entrant->short_name.text,
                 other == SWEPT_RULE ? "house rule" : "option");
        return SWEPT_PARAM;
    }
    return other == SWEPT_NOTHING && is_param(study, name) ? SWEPT_PARAM : other;
}

static bool is_also_set(const Study *study, Span name) {
    int next = 0;
    for (const char *text;
         (text = request_next(&study->question.request, swept_key(study), &next));) {
        Span set = option_key(text);
        if (study->swept == SWEPT_RULE ? house_key_named(set) == house_key_named(name)
                                       : study->swept != SWEPT_PARAM || span_equal(set, name))
            return true;
    }
    return false;
}

static bool read_sweep(Study *study, Sweep *sweep, Fault *fault) {
    const char *text = request_text(&study->question.request, "sweep");
    *sweep = (Sweep){.count = 1};
    if (!text)
        return true;
    if (!strchr(text, '='))
        return MISUSE(fault, "--sweep takes NAME=VALUES, not '%s'", span_label(span_of(text)).text);
    Span name = option_key(text);
    Span values = span_trim(span_of(option_value(text)));
    study->swept = what_is_swept(study, name);
    study->swept_name = span_label(name);
    if (study->swept == SWEPT_NOTHING)
        return refuse_swept_name(study, name, fault);
    if (is_also_set(study, name))
        return MISUSE(fault, "--sweep and --%s both set %s", swept_key(study),
                      study->swept_name.text);
    House usual = house_default();
    bool commas_inside = study->swept == SWEPT_RULE &&
                         strchr(house_setting(&usual, house_key_named(name)).text, ',') != NULL;
    bool is_money = word_place(span_of(swept_key(study)), "bankroll goal stop-loss total");
    Fault cause;
    return (sweep_read(values, commas_inside, sweep, &cause) &&
            (!is_money || sweep_check_thousands(values, &cause))) ||
           MISUSE(fault, "--sweep: %s", cause.message);
}

/* Adds the text of a house that is not shipped. */
static bool find_house(const FrontEnd *front_end, Question *question, Fault *fault) {
    const char *name = request_text(&question->request, "house");
    if (!name || request_has(&question->request, "house-text") || house_shipped(span_of(name)) ||
        !front_end->read_house)
        return true;
    Text text = {0};
    bool read = front_end->read_house(name, &text, fault) && text_check(&text, fault);
    question_add(question, "house-text=%s", text_chars(&text));
    text_free(&text);
    return read;
}

static bool gather_options(const Study *study, Row *row, Fault *fault) {
    const Request *request = &study->question.request;
    const Strategy *strategy = row->entrant->strategy;
    const char *name = study->swept_name.text;
    Question *question = &row->question;
    question_copy(question, request,
                  TERMS_REQUEST_KEYS " leave bias as column " HOUSE_REQUEST_KEYS);
    int next = 0;
    for (const char *setting; strategy && (setting = request_next(request, "param", &next));)
        if (strategy_has_param(strategy, option_key(setting)))
            question_add(question, "param=%s", setting);
    for (const char *const *own = request->options + row->entrant->params_at;
         *own && span_is(option_key(*own), "strategy-param"); own++)
        question_add(question, "param=%s", option_value(*own));
    if (study->swept == SWEPT_HOUSE)
        question_remove(question, "house-text");
    if (study->swept == SWEPT_TERM || study->swept == SWEPT_HOUSE)
        question_add(question, "%s=%s", swept_key(study), row->value.text);
    else if (study->swept == SWEPT_RULE || (study->swept == SWEPT_PARAM && strategy &&
                                            strategy_has_param(strategy, span_of(name))))
        question_add(question, "%s=%s=%s", swept_key(study), name, row->value.text);
    return find_house(&study->front_end, question, fault) && question_check(question, fault);
}

static bool read_strategy(Row *row, Fault *fault) {
    if (!row->entrant->strategy) {
        row->state = ROW_FAILED;
        row->failure.fault = row->entrant->fault;
        return true;
    }
    row->scenario.strategy = row->strategy = strategy_read(text_span(&row->entrant->text), fault);
    int next = 0;
    for (const char *setting;
         row->strategy && (setting = request_next(&row->question.request, "param", &next));) {
        Fault cause;
        if (!strategy_set_param(row->strategy, option_key(setting),
                                span_trim(span_of(option_value(setting))), &cause))
            return MISUSE(fault, "--param %s: %s", span_label(span_of(setting)).text,
                          cause.message);
    }
    return row->strategy != NULL;
}

static bool read_comps(const Request *request, double *comps, Fault *fault) {
    const char *text = request_text(request, "comps");
    *comps = NAN;
    return !text || (percent_read(span_of(text), comps) && *comps <= 1) ||
           MISUSE(fault,
                  "--comps takes a percentage with its sign, from 0%% to 100%%, such as 30%%; not "
                  "'%s'",
                  span_label(span_of(text)).text);
}

static bool read_row(Study *study, Row *row, Fault *fault) {
    const Request *own = &row->question.request;
    if (!gather_options(study, row, fault))
        return false;
    if (!house_from_request(own, &row->scenario.house, fault)) {
        if (fault->kind == FAULT_INPUT && request_has(own, "house-text")) {
            study->faulty_name = request_text(own, "house");
            study->faulty_text = span_of(request_text(own, "house-text"));
        }
        return false;
    }
    row->scenario.bias = loading_bias(&study->loading);
    return terms_from_request(own, &row->scenario.house, &row->scenario.terms, &row->trip_terms,
                              fault) &&
           read_strategy(row, fault);
}

static Label title_of(const Study *study, const Row *row) {
    if (study->swept == SWEPT_NOTHING)
        return row->entrant->short_name;
    Label setting = study->swept == SWEPT_HOUSE
                        ? row->value
                        : label_of("%s=%s", study->swept_name.text, row->value.text);
    return study->entrant_count == 1
               ? setting
               : label_of("%s, %s", row->entrant->short_name.text, setting.text);
}

bool study_read_rows(Study *study, Fault *fault) {
    const Request *request = &study->question.request;
    Sweep sweep;
    Row common = {.question = question_new(request->progress)};
    if (!request_money(request, "win", &common.win, fault) ||
        !read_comps(request, &common.comps, fault) ||
        !find_house(&study->front_end, &study->question, fault) || !check_params(study, fault) ||
        !read_sweep(study, &sweep, fault))
        return false;
    int count = sweep.count * study->entrant_count;
    if (count > SCENARIO_LIMIT)
        return MISUSE(fault, "%d strategies at %d values make %d rows, and the most is %d",
                      study->entrant_count, sweep.count, count, SCENARIO_LIMIT);
    study->rows = calloc((size_t)count, sizeof *study->rows);
    if (!study->rows)
        return OUT_OF_MEMORY(fault);
    for (int i = 0; i < count; i++) {
        Row *row = &study->rows[study->row_count++];
        *row = common;
        row->entrant = &study->entrants[i % study->entrant_count];
        row->value = sweep.values[i / study->entrant_count];
        row->title = title_of(study, row);
        if (read_row(study, row, fault))
            continue;
        if (study->swept != SWEPT_NOTHING && fault->kind == FAULT_USAGE)
            fault_append(fault, " (with %s=%s)", study->swept_name.text, row->value.text);
        return false;
    }
    return true;
}
