#include "cli/args.h"
#include "commands/commands.h"

static Status run(const Args *args) {
    (void)args;
    return STATUS_BAD_USAGE;
}

const Command DRILL_COMMAND = {
    .name = "drill",
    .operands = "",
    .summary = "not built yet",
    .about = "Not built yet.\n",
    .examples = "craps drill\n",
    .run = run,
};
