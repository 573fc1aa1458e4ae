/* The scorekeeper, for real dice. */
#include "cli/say.h"
#include "commands/commands.h"
#include "explain/small_games.h"
#include "input/line.h"

/* The total that a line holds, or 0. */
static int total_in(const Line *line) {
    const size_t most_digits = 9; /* more might not fit in an int */
    int total = 0;
    for (size_t i = 0; i < line->length; i++) {
        if (!is_digit(line->text[i]) || i == most_digits)
            return 0;
        total = total * 10 + (line->text[i] - '0');
    }
    return is_total(total) ? total : 0;
}

/* Asks until it is given a total. Gives 0 if the input ends first. */
static int ask_for_throw(const char *prompt) {
    for (;;) {
        Line line;
        printf("%s", prompt);
        if (!line_read(&line))
            return 0;
        int total = total_in(&line);
        if (total != 0)
            return total;
        printf("A throw is a whole number from 2 to 12.\n");
    }
}

static Status run(const Args *args) {
    (void)args;
    printf(SCORE_READY "\n");
    int point = 0;
    for (;;) {
        int total = ask_for_throw(point == 0 ? SCORE_FIRST_THROW : SCORE_NEXT_THROW);
        if (total == 0)
            break;

        Throw throw = line_throw(point, total, STANDARD_CRAPS);
        if (throw_wins(throw) || throw_loses(throw)) {
            printf("%s\n", score_verdict(throw, total));
            return STATUS_OK;
        }
        if (throw == THROW_POINT_SET)
            point = total;
    }
    printf("\n");
    if (!ferror(stdout))
        complain("the input ended before the game was decided");
    return STATUS_BAD_INPUT;
}

const Command SCORE_COMMAND = {
    .name = "score",
    .operands = "",
    .summary = "keep score for one game with real dice",
    .about = "Type the total of each throw of your own dice, and learn when the game is won\n"
             "or lost.\n",
    .examples = "craps score\n",
    .run = run,
};
