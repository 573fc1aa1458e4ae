/* What strategies do, by playing many sessions of them. */
#include "commands/commands.h"
#include "commands/lab/lab.h"

static Status run(const Args *args) { return lab_run(args, METHOD_SIM); }

const Command SIM_COMMAND = {
    .name = "sim",
    .operands = "STRATEGY...",
    .most_operands = ANY_OPERANDS,
    .summary = "what a strategy does, by simulation",
    .about = "Play many sessions of a strategy and report how they went. A strategy is a\n"
             "shipped name ('craps strategies' lists them), a file, or - for standard input.\n"
             "Several are played on the same dice and compared.\n",
    .examples = "craps sim molly --bankroll 300 --hours 3\n"
                "craps sim molly iron-cross --bankroll 1000 --plot compare.svg\n"
                "craps sim press --total 1500 --nights 3 --hours 3 --house strip\n"
                "craps sim martingale --sweep goal=50..200:50\n"
                "craps sim press --seed 7 --first 12 --trace\n",
    .options = {USUAL_LAB_OPTIONS, OPT_TRACE, OPT_MORE, MORE_LAB_OPTIONS, OPT_SESSIONS,
                OPT_PRECISION, OPT_FIRST, DICE_OPTIONS, OPT_THREADS, OPT_ENGINE, OPT_MEMORY},
    .run = run,
};
