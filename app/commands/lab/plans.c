/* From the command line to a scenario for each strategy at each value of the sweep. */
#include "cli/say.h"
#include "commands/lab/lab.h"
#include "input/house_file.h"
#include "input/script.h"
#include "input/sweep.h"

#include <string.h>

enum { SHORT_NAME_LIMIT = 24 };

static const OptionId TERMS[] = {OPT_BANKROLL, OPT_GOAL, OPT_STOP_LOSS, OPT_ROLLS, OPT_SHOOTERS};

static bool read_count(Span text, int64_t *count, Fault *fault) {
    uint64_t number = 0;
    if (!whole_read(text, &number) || number < 1 || number > ROLLS_LIMIT)
        return REFUSE(fault, "'%s' is not a whole number from 1 to %s", span_label(text).text,
                      count_text(ROLLS_LIMIT).text);
    *count = (int64_t)number;
    return true;
}

/* `id` is one of TERMS. */
static bool set_term(Terms *terms, OptionId id, Span text, Fault *fault) {
    if (id == OPT_ROLLS || id == OPT_SHOOTERS)
        return read_count(text, id == OPT_ROLLS ? &terms->rolls : &terms->shooters, fault);
    Cents *bound = id == OPT_GOAL ? &terms->goal : &terms->stop_loss;
    Cents *amount = id == OPT_BANKROLL ? &terms->bankroll : bound;
    return money_read(text, amount, fault) &&
           (*amount > 0 || REFUSE(fault, "the amount must be above 0"));
}

static bool read_terms(const Args *args, Terms *terms) {
    int leave = 0;
    *terms = (Terms){.bankroll = USUAL_BANKROLL};
    for (int i = 0; i < COUNT_OF(TERMS); i++) {
        const char *text = args_text(args, TERMS[i]);
        Fault fault;
        if (text && !set_term(terms, TERMS[i], span_of(text), &fault)) {
            complain("%s: %s", OPTIONS[TERMS[i]].name, fault.message);
            return false;
        }
    }
    if (!args_choice(args, OPT_LEAVE, &leave))
        return false;
    terms->leave_now = leave == 1;
    return true;
}

static Span term_name(OptionId id) { return span_of(OPTIONS[id].name + strlen("--")); }

/* The option that a swept name stands for, if no strategy has a param of that name. */
static OptionId setting_named(Span name) {
    for (int i = 0; i < COUNT_OF(TERMS); i++)
        if (span_equal(name, term_name(TERMS[i])))
            return TERMS[i];
    if (span_is(name, "stop_loss"))
        return OPT_STOP_LOSS;
    return house_key_named(name) >= 0 ? OPT_SET : OPT_END;
}

static void refuse_swept_name(const Lab *lab, Span name) {
    Nearest nearest = nearest_to(name);
    for (int s = 0; s < lab->findings.strategies; s++) {
        for (int i = 0; i < strategy_declaration_count(lab->strategies[s]); i++) {
            Declaration declared = strategy_declaration(lab->strategies[s], i);
            if (declared.is_param)
                nearest_offer(&nearest, declared.name);
        }
    }
    for (int i = 0; i < COUNT_OF(TERMS); i++)
        nearest_offer(&nearest, term_name(TERMS[i]));
    for (int key = 0; key < HOUSE_KEYS; key++)
        nearest_offer(&nearest, span_of(house_key_name(key)));
    Fault fault;
    fault_write(&fault, "'%s' is not a param, a house rule, or one of", span_label(name).text);
    for (int i = 0; i < COUNT_OF(TERMS); i++)
        fault_append(&fault, "%s %s", i ? "," : "", term_name(TERMS[i]).start);
    nearest_suggest(&nearest, &fault);
    complain("--sweep: %s", fault.message);
}

/* Whether the option that the sweep stands in for was given as well. */
static bool is_also_set(const Args *args, OptionId id, Span name) {
    int next = 0;
    for (const char *text; (text = args_next(args, id, &next));) {
        Span set = span_trim((Span){text, strcspn(text, "=")});
        bool same = id == OPT_SET ? house_key_named(set) == house_key_named(name)
                                  : id != OPT_PARAM || span_equal(set, name);
        if (same)
            return true;
    }
    return false;
}

static OptionId what_is_swept(const Lab *lab, Span name) {
    OptionId id = setting_named(name);
    for (int s = 0; s < lab->findings.strategies; s++) {
        if (!script_has_param(lab->strategies[s], name))
            continue;
        if (id != OPT_END)
            remark("(the sweep changes the param '%s' of %s, and not %s)", span_label(name).text,
                   lab->sources[s].name, id == OPT_SET ? "the house rule" : OPTIONS[id].name);
        return OPT_PARAM;
    }
    return id;
}

static bool read_sweep(Lab *lab, Sweep *sweep) {
    Findings *findings = &lab->findings;
    const char *text = args_text(findings->args, OPT_SWEEP);
    Span name;
    Span values;
    Fault fault;
    *sweep = (Sweep){.count = 1};
    if (!text)
        return true;
    if (!args_pair(OPT_SWEEP, text, &name, &values))
        return false;
    findings->swept = what_is_swept(lab, name);
    findings->swept_name = span_label(name);
    if (findings->swept == OPT_END) {
        refuse_swept_name(lab, name);
        return false;
    }
    if (is_also_set(findings->args, findings->swept, name)) {
        complain("--sweep and %s both set %s", OPTIONS[findings->swept].name,
                 findings->swept_name.text);
        return false;
    }
    House usual = house_default();
    bool commas_inside = findings->swept == OPT_SET &&
                         strchr(house_value(&usual, house_key_named(name)).text, ',') != NULL;
    bool is_money = findings->swept == OPT_BANKROLL || findings->swept == OPT_GOAL ||
                    findings->swept == OPT_STOP_LOSS;
    if (sweep_read(values, commas_inside, sweep, &fault) &&
        (!is_money || sweep_check_thousands(values, &fault)))
        return true;
    complain("--sweep: %s", fault.message);
    return false;
}

static bool set_swept(const Findings *findings, Span name, Span value, Strategy *strategy,
                      Scenario *scenario, Fault *fault) {
    switch (findings->swept) {
    case OPT_END:
        return true;
    case OPT_PARAM:
        return !script_has_param(strategy, name) ||
               strategy_set_param(strategy, name, value, fault);
    case OPT_SET:
        return house_set(&scenario->house, name, value, fault) &&
               house_check(&scenario->house, fault);
    default:
        return set_term(&scenario->terms, findings->swept, value, fault);
    }
}

/* A file's name with no folder or ending, unless that would be mistaken for another strategy's. */
static Label short_name(const Lab *lab, int strategy) {
    const char *name = lab->sources[strategy].name;
    const char *slash = strrchr(name, '/');
    for (int s = 0; s < lab->findings.strategies && slash; s++) {
        const char *other = lab->sources[s].name;
        const char *other_slash = strrchr(other, '/');
        if (s != strategy && strcmp(other_slash ? other_slash + 1 : other, slash + 1) == 0)
            slash = NULL;
    }
    name = slash ? slash + 1 : name;
    if (strlen(name) <= SHORT_NAME_LIMIT)
        return label_of("%s", name);
    name += strlen(name) - (SHORT_NAME_LIMIT - strlen("..."));
    while ((*name & 0xC0) == 0x80) /* the middle of a UTF-8 character */
        name++;
    return label_of("...%s", name);
}

static Status add_row(Lab *lab, const Scenario *common, const Sweep *sweep, int row) {
    Findings *findings = &lab->findings;
    int strategy = row % findings->strategies;
    const Source *source = &lab->sources[strategy];
    const Label *value = &sweep->values[row / findings->strategies];
    Scenario *scenario = &findings->scenarios[row];
    Status status = lab->strategies[row]
                        ? STATUS_OK
                        : script_read(source, findings->args, &lab->strategies[row]);
    if (status != STATUS_OK)
        return status;
    *scenario = *common;
    scenario->strategy = lab->strategies[row];
    const char *swept = args_text(findings->args, OPT_SWEEP);
    Span name = swept ? span_trim((Span){swept, strcspn(swept, "=")}) : span_of("");
    Fault fault;
    if (!set_swept(findings, name, span_of(value->text), lab->strategies[row], scenario, &fault)) {
        complain("--sweep %s=%s: %s", findings->swept_name.text, value->text, fault.message);
        return STATUS_BAD_USAGE;
    }
    if (!scenario->terms.rolls && !scenario->terms.shooters && !scenario->terms.goal)
        scenario->terms.rolls = USUAL_ROLLS;
    findings->rows[row] = (Row){.operand = findings->args->operands[strategy],
                                .name = source->name,
                                .text = source_span(source),
                                .short_name = short_name(lab, strategy),
                                .value = *value};
    findings->compared_with[row] = findings->strategies > 1 ? row - strategy : 0;
    return STATUS_OK;
}

static Status read_strategies(Lab *lab) {
    const Args *args = lab->findings.args;
    if (args->operand_count > SCENARIO_LIMIT) {
        complain("at most %d strategies are played at once", SCENARIO_LIMIT);
        return STATUS_BAD_USAGE;
    }
    lab->findings.strategies = args->operand_count;
    for (int s = 0; s < args->operand_count; s++) {
        if (!source_open(&STRATEGY_SOURCES, args->operands[s], &lab->sources[s]))
            return STATUS_BAD_INPUT;
        Status status = script_read(&lab->sources[s], args, &lab->strategies[s]);
        if (status != STATUS_OK)
            return status;
    }
    return script_check_params(lab->strategies, args->operand_count, args) ? STATUS_OK
                                                                           : STATUS_BAD_USAGE;
}

Status lab_read_plans(Lab *lab) {
    Findings *findings = &lab->findings;
    Scenario common = {.bias = loading_bias(&lab->loading)};
    Sweep sweep;
    Status status = read_terms(findings->args, &common.terms)
                        ? house_from_args(findings->args, &common.house)
                        : STATUS_BAD_USAGE;
    if (status == STATUS_OK)
        status = read_strategies(lab);
    if (status != STATUS_OK)
        return status;
    if (!read_sweep(lab, &sweep))
        return STATUS_BAD_USAGE;
    findings->asked = sweep.count * findings->strategies;
    if (findings->asked > SCENARIO_LIMIT) {
        complain("%d strategies at %d values make %d rows, and the most is %d",
                 findings->strategies, sweep.count, findings->asked, SCENARIO_LIMIT);
        return STATUS_BAD_USAGE;
    }
    for (int row = 0; row < findings->asked && status == STATUS_OK; row++)
        status = add_row(lab, &common, &sweep, row);
    return status;
}
