#include "commands/lab/lab.h"

#include "cli/say.h"
#include "report/lab/data.h"
#include "report/lab/plot.h"
#include "report/lab/text.h"

#include <stdlib.h>
#include <string.h>

static bool check_standard_input(const Args *args) {
    static const OptionId FILES[] = {OPT_HOUSE, OPT_BIAS, OPT_DICE_FILE};
    int readers = 0;
    for (int i = 0; i < args->operand_count; i++)
        readers += strcmp(args->operands[i], "-") == 0;
    for (int i = 0; i < COUNT_OF(FILES); i++)
        readers += args_has(args, FILES[i]) && strcmp(args_text(args, FILES[i]), "-") == 0;
    if (readers > 1)
        complain("standard input can be read only once, and '-' is given %d times", readers);
    return readers <= 1;
}

static Status read_options(const Args *args, Lab *lab) {
    uint64_t megabytes = 0;
    lab->findings.args = args;
    if (args->operand_count == 0) {
        complain("name a strategy, such as molly, or a file; 'craps strategies' lists them");
        return STATUS_BAD_USAGE;
    }
    if (!args_not_both(args, OPT_JSON, OPT_CSV) || !args_check_plot(args) ||
        !check_standard_input(args) || !args_money(args, OPT_WIN, &lab->findings.win) ||
        !args_whole(args, OPT_MEMORY, 1, MEMORY_LIMIT_MB, &megabytes))
        return STATUS_BAD_USAGE;
    lab->memory = megabytes > SIZE_MAX >> 20 ? SIZE_MAX : (size_t)megabytes << 20;
    Status status = loading_from_args(args, &lab->loading);
    if (status != STATUS_OK)
        return status;
    lab->findings.loading = lab->loading.loaded ? lab->loading.description : NULL;
    return lab_read_plans(lab);
}

Status lab_run(const Args *args, Status (*work)(Lab *lab)) {
    Lab *lab = calloc(1, sizeof *lab);
    if (!lab) {
        complain("out of memory");
        return STATUS_BAD_INPUT;
    }
    Status status = read_options(args, lab);
    if (status == STATUS_OK)
        status = work(lab);
    for (int i = 0; i < SCENARIO_LIMIT; i++) {
        result_free(&lab->findings.results[i]);
        strategy_free(lab->strategies[i]);
        source_close(&lab->sources[i]);
    }
    free(lab);
    return status;
}

Status lab_report(const Findings *findings) {
    const Args *args = findings->args;
    bool done = true;
    if (args_has(args, OPT_CSV))
        findings_print_csv(findings);
    else if (args_has(args, OPT_JSON))
        done = findings_print_json(findings);
    else if (findings->count > 0)
        done = findings_print_text(findings);
    fflush(stdout); /* so that what follows on standard error comes after it */
    if (findings->count == 0)
        complain("stopped before there was anything to report");
    else if (args_has(args, OPT_PLOT))
        done &= findings_plot(findings, args_text(args, OPT_PLOT));
    if (!done)
        return STATUS_BAD_INPUT;
    return findings->partial ? STATUS_INTERRUPTED : STATUS_OK;
}

void lab_complain(const Findings *findings, int row, const Fault *fault) {
    const Row *failed = &findings->rows[row];
    Fault told = *fault;
    if (findings->swept != OPT_END)
        fault_append(&told, " (with %s=%s)", findings->swept_name.text, failed->value.text);
    complain_at(failed->name, failed->text, &told);
}
