/* The first lesson, at the table itself. It is not saved. */
#include "cli/say.h"
#include "commands/commands.h"
#include "commands/open_game.h"

static Status run(const Args *args) {
    OpenGame game;
    Status status = open_game(&game, args, NULL, true);
    if (status != STATUS_OK)
        return status;
    status = open_game_play(&game, args);
    if (wants_screen(args))
        remark("'craps table' starts a game that is saved, and 'craps drill' practises the pays.");
    open_game_close(&game);
    return status;
}

const Command LEARN_COMMAND = {
    .name = "learn",
    .operands = "",
    .summary = "take a first lesson at the table, in five minutes",
    .about = "Learn to play, a step at a time, on set dice: buying in, the pass line, the\n"
             "point, odds, placing the 6 and 8, and table manners. Leave at any step. With\n"
             "--plain, or from a pipe, it goes by line, and 'next' does each step.\n",
    .examples = "craps learn\n"
                "craps learn --plain --set min=15\n",
    .options = {HOUSE_OPTIONS, OPT_PLAIN, OPT_SEED},
    .run = run,
};
