#include "cli/args.h"

#include "cli/say.h"
#include "rules/house.h"

#include <string.h>

static OptionId option_named(const Command *command, Span name, Fault *fault) {
    Nearest nearest = nearest_to(name);
    if (span_is(name, "--help") || span_is(name, "-h"))
        return OPT_HELP;
    for (const OptionId *id = command->options; *id != OPT_END; id++) {
        if (*id == OPT_MORE)
            continue;
        if (span_is(name, OPTIONS[*id].name))
            return *id;
        nearest_offer(&nearest, span_of(OPTIONS[*id].name));
    }
    nearest_offer(&nearest, span_of("--help"));
    fault_write(fault, "%s has no option '%s'", command->name, span_label(name).text);
    Span word = {name.start + 2, name.length > 2 ? name.length - 2 : 0};
    if (house_key_named(word) >= 0)
        fault_append(fault, "; a house rule is set as in --set %s=VALUE", span_label(word).text);
    else if (!nearest_suggest(&nearest, fault))
        fault_append(fault, "; see 'craps %s --help'", command->name);
    return OPT_END;
}

/* Reads the option at words[*at], and moves past it and its value. */
static bool read_option(const Command *command, int count, char *const *words, int *at, Args *args,
                        Fault *fault) {
    const char *word = words[(*at)++];
    /* "-n5" has its value attached, but "-house" is a long option short of a dash. */
    Span name = {word, word[1] == '-' || is_letter(word[2]) ? strcspn(word, "=") : 2};
    const char *attached = word[name.length] ? word + name.length : NULL;
    if (attached && *attached == '=')
        attached++;
    OptionId id = option_named(command, name, fault);
    if (id == OPT_END)
        return false;
    const Option *option = &OPTIONS[id];
    const char *value = attached;
    if (!option->value && attached)
        return REFUSE(fault, "%s takes no value", option->name);
    if (option->value && !attached) {
        if (*at == count || strncmp(words[*at], "--", 2) == 0)
            return REFUSE(fault, "%s needs a value: %s %s", option->name, option->name,
                          option->value);
        value = words[(*at)++];
    }
    const char *earlier = args_text(args, id);
    if (earlier && value && !option->repeats && strcmp(earlier, value) != 0)
        return REFUSE(fault, "%s is given twice, with different values", option->name);
    args->given[args->given_count++] = (Given){id, value ? value : ""};
    return true;
}

/* A phone or a word processor turns "--" into a long dash. Answers what follows one, or NULL. */
static const char *after_long_dash(const char *word) {
    Span rest = span_of(word);
    uint32_t first = rest.length > 0 ? utf8_take(&rest).code : 0;
    bool dash = (first >= 0x2010 && first <= 0x2015) || first == 0x2212;
    return dash ? rest.start + strspn(rest.start, "-") : NULL;
}

static bool refuse_long_dash(const Command *command, const char *rest, Fault *fault) {
    Label name = label_of("%s%.*s", strlen(rest) > 1 ? "--" : "-", (int)strcspn(rest, "="), rest);
    return option_named(command, span_of(name.text), fault) != OPT_END &&
           REFUSE(fault, "an option starts with plain hyphens, not a long dash; did you mean '%s'?",
                  name.text);
}

int args_command_place(int count, char *const *words) {
    for (int at = 0; at < count; at++) {
        const char *dashless = after_long_dash(words[at]);
        if (words[at][0] != '-' && !dashless)
            return at;
        Label name = dashless ? label_of("--%s", dashless) : label_of("%s", words[at]);
        for (int id = OPT_HELP; id < OPTION_COUNT; id++)
            at += OPTIONS[id].value && span_is(span_of(name.text), OPTIONS[id].name);
    }
    return -1;
}

bool args_read(const Command *command, int count, char *const *words, Args *args, Fault *fault) {
    args->given_count = args->operand_count = 0;
    if (count > ARGUMENT_LIMIT)
        return REFUSE(fault, "a command line has at most %s words",
                      count_text(ARGUMENT_LIMIT).text);
    bool options_end = false;
    for (int at = 0; at < count;) {
        const char *word = words[at];
        if (!options_end && strcmp(word, "--") == 0) {
            options_end = true;
            at++;
        } else if (!options_end && after_long_dash(word)) {
            return refuse_long_dash(command, after_long_dash(word), fault);
        } else if (options_end || word[0] != '-' || word[1] == '\0') {
            args->operands[args->operand_count++] = words[at++];
        } else if (!read_option(command, count, words, &at, args, fault)) {
            return false;
        }
    }
    if (command->most_operands != ANY_OPERANDS && args->operand_count > command->most_operands &&
        !args_has(args, OPT_HELP))
        return REFUSE(fault, "%s does not take '%s'; see 'craps %s --help'", command->name,
                      span_label(span_of(args->operands[command->most_operands])).text,
                      command->name);
    return true;
}

const char *args_next(const Args *args, OptionId id, int *next) {
    while (*next < args->given_count) {
        const Given *given = &args->given[(*next)++];
        if (given->id == id)
            return given->value;
    }
    return NULL;
}

const char *args_text(const Args *args, OptionId id) {
    int next = 0;
    return args_next(args, id, &next);
}

/* So that the library's readers check it. One too long for a Label is no number. */
static Label as_option(const Args *args, OptionId id) {
    return args_has(args, id) ? label_of("%s=%s", option_id_key(id), args_text(args, id))
                              : (Label){""};
}

static bool refuse(const Fault *fault) {
    complain("%s", fault->message);
    return false;
}

bool args_whole(const Args *args, OptionId id, uint64_t least, uint64_t most, uint64_t *number) {
    Label option = as_option(args, id);
    Request request = {.options = (const char *[]){option.text, NULL}};
    Fault fault;
    return request_whole(&request, option_id_key(id), least, most, number, &fault) ||
           refuse(&fault);
}

bool args_money(const Args *args, OptionId id, Cents *amount) {
    Label option = as_option(args, id);
    Request request = {.options = (const char *[]){option.text, NULL}};
    Fault fault;
    return request_money(&request, option_id_key(id), amount, &fault) || refuse(&fault);
}

bool args_not_both(const Args *args, OptionId a, OptionId b) {
    if (!args_has(args, a) || !args_has(args, b))
        return true;
    complain("%s and %s do not go together", OPTIONS[a].name, OPTIONS[b].name);
    return false;
}

bool args_check_plot(const Args *args) {
    const char *path = args_text(args, OPT_PLOT);
    const char *ending = path ? strrchr(path, '.') : NULL;
    if (!path || (ending && span_is(span_of(ending), ".svg")))
        return true;
    complain("--plot draws an SVG picture, so its file name ends in .svg, unlike '%s'",
             span_label(span_of(path)).text);
    return false;
}
