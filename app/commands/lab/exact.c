/* What strategies do, by computing the chance of every result. */
#include "commands/commands.h"
#include "commands/lab/lab.h"

static Status run(const Args *args) { return lab_run(args, METHOD_EXACT); }

const Command EXACT_COMMAND = {
    .name = "exact",
    .operands = "STRATEGY...",
    .most_operands = ANY_OPERANDS,
    .summary = "what a strategy does, by computation",
    .about = "Compute the chance of every result of a strategy, with no sampling error. A\n"
             "strategy is a shipped name ('craps strategies' lists them), a file, or - for\n"
             "standard input. One with too many states is refused, and is left to 'craps sim'.\n",
    .examples = "craps exact molly --bankroll 1000 --win 3000\n"
                "craps exact pass-odds --hours 3 --risk 5%\n"
                "craps exact iron-cross --hours 3 --nights 3 --by-bet\n"
                "craps exact pass martingale --goal 100 --plot compare.svg\n",
    .options = {USUAL_LAB_OPTIONS, OPT_MORE, MORE_LAB_OPTIONS, LOG_OPTIONS, OPT_MEMORY},
    .run = run,
};
