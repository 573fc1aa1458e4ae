#include "cli/args.h"
#include "commands/commands.h"

static Status run(const Args *args) {
    (void)args;
    return STATUS_BAD_USAGE;
}

const Command BEST_COMMAND = {
    .name = "best",
    .operands = "",
    .summary = "not built yet",
    .about = "Not built yet.\n",
    .examples = "craps best\n",
    .run = run,
};
