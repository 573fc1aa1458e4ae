#include "store/seat.h"

#include "cli/say.h"
#include "input/house_file.h"
#include "input/script.h"
#include "session/session.h"
#include "store/store.h"
#include "strategy/command.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static Status fail(const Fault *fault) {
    complain("%s", fault->message);
    return STATUS_BAD_INPUT;
}

static Status read_strategy(Seat *seat, const Args *args) {
    const char *name = args_text(args, OPT_STRATEGY);
    if (!name && args_has(args, OPT_PARAM)) {
        complain("--param needs --strategy");
        return STATUS_BAD_USAGE;
    }
    if (!name)
        return STATUS_OK;
    if (!source_open(&STRATEGY_SOURCES, name, &seat->script))
        return STATUS_BAD_INPUT;
    Status status = script_read(&seat->script, args, &seat->strategy);
    if (status == STATUS_OK && !script_check_params(&seat->strategy, 1, args))
        return STATUS_BAD_USAGE;
    return status;
}

static Status take_up_strategy(Seat *seat) {
    Fault fault;
    if (!seat->strategy || game_set_strategy(seat->game, seat->strategy, &fault))
        return STATUS_OK;
    complain_at(seat->script.name, source_span(&seat->script), &fault);
    return STATUS_BAD_INPUT;
}

/* What the command line asks for. Its given rolls belong to the seat's dice_source. */
static Status read_setup(Seat *seat, const Args *args, Setup *setup) {
    *setup = (Setup){.bankroll = USUAL_BANKROLL};
    if (!args_money(args, OPT_BANKROLL, &setup->bankroll))
        return STATUS_BAD_USAGE;
    Status status = house_from_args(args, &setup->house);
    if (status == STATUS_OK)
        status = dice_source_open(args, &seat->dice_source);
    setup->seeded = !seat->dice_source.given;
    setup->seed = seat->dice_source.seed;
    setup->given = seat->dice_source.given;
    setup->given_count = seat->dice_source.dice.given_count;
    return status;
}

static Status start(Seat *seat, const Setup *setup) {
    Fault fault;
    seat->game = game_new(&setup->house, setup->bankroll, seat->dice_source.dice);
    if (!seat->game) {
        complain("out of memory");
        return STATUS_BAD_INPUT;
    }
    Status status = take_up_strategy(seat);
    if (status == STATUS_OK && seat->store && !store_create(seat->store, setup, seat->game, &fault))
        return fail(&fault);
    return status;
}

static bool asks_for_rule(const Args *args, int key) {
    int next = 0;
    for (const char *setting; (setting = args_next(args, OPT_SET, &next));) {
        Span name;
        Span value;
        if (args_pair(OPT_SET, setting, &name, &value) && house_key_named(name) == key)
            return true;
    }
    return args_has(args, OPT_HOUSE);
}

static bool same_dice(const Setup *a, const Setup *b) {
    if (a->seeded || b->seeded)
        return a->seeded == b->seeded && a->seed == b->seed;
    return a->given_count == b->given_count &&
           memcmp(a->given, b->given, a->given_count * sizeof *a->given) == 0;
}

/* Options that repeat what the game has are welcome, so that one command line starts and resumes.
 */
static bool check_agrees(const Args *args, const Setup *asked, const Setup *saved, Fault *fault) {
    if (args_has(args, OPT_BANKROLL) && asked->bankroll != saved->bankroll)
        return REFUSE(fault, "began with %s, so --bankroll", money_text(saved->bankroll).text);
    for (int key = 0; key < HOUSE_KEYS; key++) {
        Label value = house_value(&saved->house, key);
        if (asks_for_rule(args, key) &&
            strcmp(value.text, house_value(&asked->house, key).text) != 0)
            return REFUSE(fault, "has %s = %s, so --house and --set", house_key_name(key),
                          value.text);
    }
    if ((asked->seeded && !args_has(args, OPT_SEED)) || same_dice(asked, saved))
        return true;
    if (saved->seeded)
        return REFUSE(fault, "has the dice of seed %" PRIu64 ", so other dice", saved->seed);
    return REFUSE(fault, "has its own list of rolls, so other dice");
}

static Status resume(Seat *seat, const Args *args, const Setup *asked) {
    Fault fault;
    Setup saved;
    seat->resumed = true;
    seat->game = store_resume(seat->store, &saved, &fault);
    if (!seat->game)
        return fail(&fault);
    bool agrees = check_agrees(args, asked, &saved, &fault);
    dice_source_close(&seat->dice_source);
    seat->dice_source =
        (DiceSource){.dice = seat->game->dice, .given = saved.given, .seed = saved.seed};
    if (agrees)
        return take_up_strategy(seat);
    complain("the saved game '%s' %s cannot change it; resume it with --name alone, or choose a "
             "new name",
             seat->name.text, fault.message);
    return STATUS_BAD_USAGE;
}

/* Each param's value as written, a line for each. For the caller to free. */
static char *params_text(const Strategy *strategy) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        return NULL;
    for (int i = 0; i < strategy_declaration_count(strategy); i++) {
        Declaration declared = strategy_declaration(strategy, i);
        Span value = span_trim(declared.value);
        if (declared.is_param)
            fprintf(stream, "%.*s\n", (int)value.length, value.start);
    }
    fclose(stream);
    return text;
}

static Status note_strategy(Seat *seat) {
    Fault fault;
    char *params = params_text(seat->strategy);
    bool noted = params ? store_strategy(seat->store, seat->game, seat->script.text, params,
                                         &seat->strategy_is_new, &fault)
                        : OUT_OF_MEMORY(&fault);
    free(params);
    return noted ? STATUS_OK : fail(&fault);
}

static Status sit_down(Seat *seat, const Args *args, const char *name) {
    Fault fault;
    Setup setup;
    if (name && !game_name_check(name, &fault)) {
        complain("--name: %s", fault.message);
        return STATUS_BAD_USAGE;
    }
    Status status = read_setup(seat, args, &setup);
    if (status == STATUS_OK)
        status = read_strategy(seat, args);
    if (status != STATUS_OK)
        return status;
    if (!name)
        return start(seat, &setup);
    seat->name = label_of("%s", name);
    seat->store = store_hold(name, &fault);
    if (!seat->store)
        return fail(&fault);
    status = store_is_saved(seat->store) ? resume(seat, args, &setup) : start(seat, &setup);
    return status == STATUS_OK && seat->strategy ? note_strategy(seat) : status;
}

Status seat_open(Seat *seat, const Args *args, const char *name) {
    *seat = (Seat){0};
    Status status = sit_down(seat, args, name);
    if (status != STATUS_OK)
        seat_close(seat);
    return status;
}

void seat_close(Seat *seat) {
    store_close(seat->store);
    game_free(seat->game);
    strategy_free(seat->strategy);
    source_close(&seat->script);
    dice_source_close(&seat->dice_source);
}

/* Saves the move, if one has been made since `moves`, or else takes it back. */
static bool keep(Seat *seat, int64_t moves, const char *command, Fault *fault) {
    if (!seat->store || seat->game->now->moves == moves ||
        store_move(seat->store, seat->game, command, fault))
        return true;
    game_undo(seat->game);
    return false;
}

bool seat_bet(Seat *seat, Span line, Fault *fault) {
    int64_t moves = seat->game->now->moves;
    if (!game_bet(seat->game, line, fault))
        return false;
    char command[COMMAND_LENGTH_LIMIT + 1];
    snprintf(command, sizeof command, "%.*s", (int)line.length, line.start);
    return keep(seat, moves, command, fault);
}

static bool blame_strategy(const Seat *seat, Fault *fault) {
    Fault cause = *fault;
    if (cause.line > 0)
        fault_write(fault, "%s:%d:%d: %s", span_label(span_of(seat->script.name)).text, cause.line,
                    cause.column, cause.message);
    return false;
}

bool seat_follow(Seat *seat, Fault *fault) {
    int64_t moves = seat->game->now->moves;
    if (!game_follow(seat->game, fault))
        return blame_strategy(seat, fault);
    return keep(seat, moves, "# strategy", fault);
}

bool seat_roll(Seat *seat, Roll roll, bool follow, Fault *fault) {
    int64_t moves = seat->game->now->moves;
    if (!game_roll(seat->game, roll, follow, fault))
        return blame_strategy(seat, fault);
    Label command =
        label_of("roll%s%s%s", roll.total ? " " : "", roll.total ? roll_text(roll).text : "",
                 follow && seat->strategy ? " # strategy" : "");
    return keep(seat, moves, command.text, fault);
}

bool seat_undo(Seat *seat, Fault *fault) {
    if (!game_can_undo(seat->game, fault) ||
        (seat->store && !store_undo(seat->store, seat->game, fault)))
        return false;
    game_undo(seat->game);
    return true;
}
