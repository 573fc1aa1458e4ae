/* Any lines as the words of a command line, the first naming the command. Every value goes through
 * every reader of values. No command is run and no file is opened. */
#include "fuzz.h"

#include "commands/commands.h"
#include "input/dice_source.h"
#include "input/house_file.h"
#include "input/script.h"

#include <string.h>

static void read_value(const Args *args, const Given *given) {
    uint64_t number = 1;
    Cents amount = 1;
    int choice = 0;
    Span name;
    Span value;
    args_whole(args, given->id, 1, 1000000, &number);
    MUST(number >= 1 && number <= 1000000);
    MUST(!args_money(args, given->id, &amount) || (amount > 0 && amount <= AMOUNT_LIMIT));
    args_choice(args, given->id, &choice);
    if (args_pair(given->id, given->value, &name, &value))
        MUST(name.length + value.length < strlen(given->value));
}

static void read_params(const Args *args) {
    char text[] = "param unit = 10\nparam numbers = [6, 8]\nplace numbers unit\n";
    Source source = {"strategy", text, strlen(text)};
    Strategy *strategy = NULL;
    if (script_read(&source, args, &strategy) == STATUS_OK)
        script_check_params(&strategy, 1, args);
    strategy_free(strategy);
}

static void read_values(const Args *args) {
    for (int i = 0; i < args->given_count; i++)
        if (OPTIONS[args->given[i].id].value)
            read_value(args, &args->given[i]);
    read_params(args);
    House house;
    if (!args_has(args, OPT_HOUSE))
        house_from_args(args, &house);
    DiceSource dice_source;
    if (!args_has(args, OPT_DICE_FILE) && dice_source_open(args, &dice_source) == STATUS_OK)
        dice_source_close(&dice_source);
}

static const Command *command_named(const char *name) {
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(COMMANDS[i]->name, name) == 0)
            return COMMANDS[i];
    return &PLAY_COMMAND;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Each word has memory of its own, so that reading past its end is seen. */
    char *words[ARGUMENT_LIMIT + 2];
    int count = 0;
    for (Span rest = span_of_bytes(data, size); rest.length > 0 && count < COUNT_OF(words);) {
        Span line = take_line(&rest);
        words[count] = strndup(line.start, line.length);
        MUST(words[count]);
        count++;
    }
    Args args;
    Fault fault = {0};
    if (count > 0 && args_read(command_named(words[0]), count - 1, words + 1, &args, &fault))
        read_values(&args);
    else
        MUST(count == 0 || fault.message[0] != '\0');
    for (int i = 0; i < count; i++)
        free(words[i]);
    return 0;
}
