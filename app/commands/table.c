/* The casino table: chooses the game, and whether it is played on the screen or by line. */
#include "cli/say.h"
#include "commands/commands.h"
#include "commands/line_mode/line_mode.h"
#include "report/typing.h"
#include "screen/offer.h"
#include "screen/screen.h"
#include "store/store.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_screen(const Args *args) {
    const char *term = getenv("TERM");
    return !args_has(args, OPT_PLAIN) && !args_has(args, OPT_JSON) && isatty(STDIN_FILENO) &&
           isatty(STDOUT_FILENO) && term && *term && strcmp(term, "dumb") != 0;
}

static bool asks_for_new_game(const Args *args) {
    static const OptionId SETTINGS[] = {HOUSE_OPTIONS, OPT_BANKROLL, DICE_OPTIONS};
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        if (args_has(args, SETTINGS[i]))
            return true;
    return false;
}

static bool can_go_on(const Overview *game) {
    const Table *table = &game->now.table;
    Fault unused;
    Store *held = store_hold(game->name.text, &unused);
    store_close(held);
    return held && (table->count > 0 || table->rack >= game->setup.house.min);
}

/* The game last played, if it is free and there is money left in it. */
static bool find_latest(Overview *latest) {
    Label *names = NULL;
    size_t count = 0;
    Fault unused; /* `craps history` tells of the games that cannot be read */
    latest->played = -1;
    if (!saved_game_names(&names, &count, &unused))
        return false;
    for (size_t i = 0; i < count; i++) {
        Overview game;
        Store *store = store_read(names[i].text, &game, &unused);
        if (store && game.played > latest->played)
            *latest = game;
        store_close(store);
    }
    free(names);
    return latest->played >= 0 && can_go_on(latest);
}

/* False if the user gives no answer. */
static bool choose_game(const Args *args, Label *name) {
    Overview latest;
    *name = saved_game_new_name(NULL);
    if (asks_for_new_game(args) || !find_latest(&latest))
        return true;
    Choice choice = screen_offer(&latest);
    if (choice == CHOICE_RESUME)
        *name = latest.name;
    return choice != CHOICE_LEAVE;
}

static void say_how_to_resume(const Args *args, const char *name) {
    fflush(stdout);
    Typing typing = typing_start(stderr, "Saved. To go on: craps table");
    typing_add(&typing, OPTIONS[OPT_NAME].name, name);
    for (const Given *given = args->given; given < args->given + args->given_count; given++)
        if (given->id == OPT_STRATEGY || given->id == OPT_PARAM)
            typing_add(&typing, OPTIONS[given->id].name, given->value);
    fputc('\n', stderr);
}

static bool leaves_input_free(const Args *args) {
    static const OptionId FILES[] = {OPT_HOUSE, OPT_STRATEGY, OPT_DICE_FILE};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        if (args_has(args, FILES[i]) && strcmp(args_text(args, FILES[i]), "-") == 0) {
            complain("%s cannot be '-' here, since the table reads its commands from there",
                     OPTIONS[FILES[i]].name);
            return false;
        }
    }
    return true;
}

static Status run(const Args *args) {
    if (!leaves_input_free(args))
        return STATUS_BAD_USAGE;
    bool on_screen = has_screen(args);
    const char *name = args_text(args, OPT_NAME);
    Label chosen;
    if (on_screen && !name) {
        if (!choose_game(args, &chosen))
            return STATUS_OK;
        name = chosen.text;
    }
    Seat seat;
    Status status = seat_open(&seat, args, name);
    if (status != STATUS_OK)
        return status;
    status = on_screen ? screen_run(&seat) : line_mode_run(&seat, args_has(args, OPT_JSON));
    Fault unused;
    if (name == chosen.text && !seat.resumed && seat.game->now->moves == 0)
        store_delete(seat.store, &unused); /* a look at the table leaves nothing behind */
    else if (name && isatty(STDIN_FILENO) && store_is_saved(seat.store))
        say_how_to_resume(args, name);
    seat_close(&seat);
    return status;
}

const Command TABLE_COMMAND = {
    .name = "table",
    .operands = "",
    .summary = "play at a casino table, with every bet",
    .about = "Play at a casino table. On a terminal it fills the screen and saves by itself.\n"
             "With --plain or --json, or from a pipe, it reads a command to a line ('help'\n"
             "lists them), saves only with --name, and ends with status 1 if one was refused.\n",
    .examples = "craps table\n"
                "craps table --name friday --bankroll 300 --set min=10\n"
                "printf 'pass 10\\nroll\\n' | craps table --json --seed 7\n",
    .options = {HOUSE_OPTIONS, OPT_BANKROLL, OPT_NAME, OPT_STRATEGY, OPT_PARAM, OPT_PLAIN, OPT_JSON,
                DICE_OPTIONS},
    .run = run,
};
