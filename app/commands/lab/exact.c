/* What strategies do, by computing the chance of every result. */
#include "cli/progress.h"
#include "cli/say.h"
#include "cli/terminal.h"
#include "commands/commands.h"
#include "commands/lab/lab.h"
#include "report/lab/rerun.h"

#include <stdlib.h>
#include <string.h>

/* Far enough above the residual that it cannot decide the answer. */
#define LEAST_RISK 1e-9

/* The sign is required, since "0.5" could be a half or half a percent. */
static bool read_risk(Findings *findings) {
    const char *text = args_text(findings->args, OPT_RISK);
    if (!text)
        return true;
    Span typed = span_trim(span_of(text));
    char *end = NULL;
    findings->risk = strtod(typed.start, &end) / 100;
    if (end != typed.start + strspn(typed.start, "0123456789.") ||
        !span_is(span_trim(span_of(end)), "%") || findings->risk < LEAST_RISK * (1 - 1e-9) ||
        findings->risk >= 1) {
        complain("--risk takes a percentage with its sign, such as 5%%, from %.7f%% to under "
                 "100%%; not '%s'",
                 100 * LEAST_RISK, span_label(typed).text);
        return false;
    }
    if (findings->swept == OPT_BANKROLL) {
        complain("--risk finds the bankroll, so --sweep cannot set it");
        return false;
    }
    return args_not_both(findings->args, OPT_RISK, OPT_BANKROLL);
}

typedef struct {
    ProgressBar bar;
    const Findings *findings;
} Waiting;

static bool carry_on(void *context, double done) {
    Waiting *waiting = context;
    progress_show(&waiting->bar, (waiting->findings->count + done) / waiting->findings->asked);
    return !interrupted();
}

static bool solve_row(Findings *findings, int row, const Solving *solving, Unsolved *unsolved) {
    Scenario *scenario = &findings->scenarios[row];
    Need *need = &findings->rows[row].need;
    if (findings->risk == 0)
        return exact_solve(scenario, solving, &findings->results[row], unsolved);
    if (!exact_least_bankroll(scenario, solving, findings->risk, need, &findings->results[row],
                              unsolved))
        return false;
    scenario->terms.bankroll = need->bankroll;
    return true;
}

static void explain(const Findings *findings, const Solving *solving, const Unsolved *unsolved) {
    lab_complain(findings, findings->count, &unsolved->fault);
    if (unsolved->cause == UNSOLVED_FAULT)
        return;
    const Strategy *strategy = findings->scenarios[findings->count].strategy;
    bool has_vars = false;
    for (int i = 0; i < strategy_declaration_count(strategy); i++)
        has_vars |= !strategy_declaration(strategy, i).is_param;
    if (has_vars)
        remark("If a variable counts further than matters, cap it, as in 'n = min(n + 1, 3)'.");
    remark("Nothing was estimated. Allow more than %zu MB with --memory, or simulate it%s:",
           solving->memory >> 20, findings->risk > 0 ? " at a few bankrolls" : "");
    rerun_in_simulator(stderr, findings);
}

static Status work(Lab *lab) {
    Findings *findings = &lab->findings;
    if (!read_risk(findings))
        return STATUS_BAD_USAGE;
    Waiting waiting = {progress_start(), findings};
    Solving solving = {.memory = lab->memory ? lab->memory : USUAL_EXACT_MEMORY,
                       .bands = args_has(findings->args, OPT_PLOT),
                       .progress = carry_on,
                       .context = &waiting};
    Unsolved unsolved = {0};
    findings->exact = true;
    interrupt_catch();
    while (findings->count < findings->asked &&
           solve_row(findings, findings->count, &solving, &unsolved))
        findings->count++;
    progress_end(&waiting.bar);
    findings->partial = findings->count < findings->asked;
    if (!findings->partial || unsolved.cause == UNSOLVED_GIVEN_UP)
        return lab_report(findings);
    if (findings->count > 0) /* what was solved is not thrown away */
        lab_report(findings);
    explain(findings, &solving, &unsolved);
    return STATUS_BAD_INPUT;
}

static Status run(const Args *args) { return lab_run(args, work); }

const Command EXACT_COMMAND = {
    .name = "exact",
    .operands = "STRATEGY...",
    .most_operands = ANY_OPERANDS,
    .summary = "what a strategy does, by computation",
    .about = "Compute the chance of every result of a strategy, with no sampling error. A\n"
             "strategy is a shipped name ('craps strategies' lists them), a file, or - for\n"
             "standard input. One with too many states is refused, and is left to 'craps sim'.\n",
    .examples = "craps exact molly --bankroll 1000 --win 3000\n"
                "craps exact pass-odds --shooters 10 --risk 5%\n"
                "craps exact pass martingale --goal 100 --plot compare.svg\n",
    .options = {PLAN_OPTIONS, LOG_OPTIONS, OPT_RISK, OPT_MEMORY, REPORT_OPTIONS},
    .run = run,
};
