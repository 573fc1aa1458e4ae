#include "cli/command.h"

#include "base/words.h"

#include <string.h>

static void print_option(OptionId id) {
    const Option *option = &OPTIONS[id];
    if (id == OPT_MORE) {
        printf("\nMore options:\n");
        return;
    }
    Label usage = label_of("%s %s", option->name, option->value ? option->value : "");
    printf("  %-24s %s\n", usage.text, option->help);
}

void command_help(const Command *command) {
    printf("Usage: craps %s%s%s%s\n\n%s\nOptions:\n", command->name, *command->operands ? " " : "",
           command->operands, command->options[0] == OPT_END ? "" : " [OPTIONS]", command->about);
    for (const OptionId *id = command->options; *id != OPT_END; id++)
        print_option(*id);
    print_option(OPT_HELP);
    printf("\nExamples:\n");
    for (const char *line = command->examples; *line;) {
        int length = (int)strcspn(line, "\n");
        printf("  %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}
