#include "report/lab/rerun.h"

#include "input/script.h"
#include "report/typing.h"

#include <inttypes.h>
#include <string.h>

static bool shapes_the_plan(OptionId id) {
    static const OptionId IDS[] = {OPT_HOUSE,    OPT_SET,  OPT_BANKROLL,  OPT_PARAM,
                                   OPT_ROLLS,    OPT_GOAL, OPT_STOP_LOSS, OPT_LEAVE,
                                   OPT_SHOOTERS, OPT_BIAS, LOG_OPTIONS};
    for (int i = 0; i < COUNT_OF(IDS); i++)
        if (IDS[i] == id)
            return true;
    return false;
}

/* `setting` is NAME=VALUE. */
static bool sets_a_param_of(const Strategy *strategy, const char *setting) {
    return script_has_param(strategy, span_trim((Span){setting, strcspn(setting, "=")}));
}

static void type_for(Typing *typing, const Strategy *strategy, OptionId id, const char *value) {
    if (shapes_the_plan(id) && (id != OPT_PARAM || sets_a_param_of(strategy, value)))
        typing_add(typing, OPTIONS[id].name, value);
}

void rerun_session(FILE *stream, const Findings *findings, int row, uint64_t session) {
    const Args *args = findings->args;
    const Strategy *strategy = findings->scenarios[row].strategy;
    const char *value = findings->rows[row].value.text;
    char setting[2 * sizeof(Label)];
    Typing typing = typing_start(stream, "  craps sim");
    typing_add(&typing, NULL, findings->rows[row].operand);
    for (int i = 0; i < args->given_count; i++)
        type_for(&typing, strategy, args->given[i].id, args->given[i].value);
    snprintf(setting, sizeof setting, "%s=%s", findings->swept_name.text, value);
    type_for(&typing, strategy, findings->swept,
             findings->swept == OPT_PARAM || findings->swept == OPT_SET ? setting : value);
    typing_add(&typing, OPTIONS[OPT_SEED].name, label_of("%" PRIu64, findings->seed).text);
    typing_add(&typing, OPTIONS[OPT_FIRST].name, label_of("%" PRIu64, session).text);
    typing_add(&typing, OPTIONS[OPT_TRACE].name, NULL);
    fputc('\n', stream);
}

void rerun_in_simulator(FILE *stream, const Findings *findings) {
    const Args *args = findings->args;
    Typing typing = typing_start(stream, "  craps sim");
    for (int i = 0; i < args->operand_count; i++)
        typing_add(&typing, NULL, args->operands[i]);
    for (int i = 0; i < args->given_count; i++) {
        Given given = args->given[i];
        if (given.id != OPT_RISK && given.id != OPT_MEMORY)
            typing_add(&typing, OPTIONS[given.id].name,
                       OPTIONS[given.id].value ? given.value : NULL);
    }
    if (args_has(args, OPT_RISK) && !args_has(args, OPT_SWEEP))
        typing_add(&typing, OPTIONS[OPT_SWEEP].name, "bankroll=500/1000/2000/4000/8000");
    fputc('\n', stream);
}
