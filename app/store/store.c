#include "store/rows.h"

#include "cli/say.h"

#include <stdlib.h>

static Store *store_new(const char *name, Fault *fault) {
    Store *store = calloc(1, sizeof *store);
    if (!store)
        fault_write(fault, "out of memory");
    else if (game_file_find(name, &store->file, fault))
        return store;
    free(store);
    return NULL;
}

void store_close(Store *store) {
    if (!store)
        return;
    Fault fault;
    if (store->in_play && !database_check_in_place(store, &fault))
        complain("%s", fault.message);
    database_close(store);
    game_file_unlock(&store->file);
    free(store);
}

Store *store_hold(const char *name, Fault *fault) {
    Store *store = store_new(name, fault);
    if (store && game_file_lock(&store->file, fault))
        return store;
    store_close(store);
    return NULL;
}

bool store_is_saved(const Store *store) { return game_file_exists(&store->file); }

bool store_delete(Store *store, Fault *fault) {
    database_close(store);
    return game_file_delete(&store->file, fault);
}

bool store_delete_named(const char *name, Fault *fault) {
    GameFile file;
    bool deleted = game_file_find(name, &file, fault) && game_file_check_exists(&file, fault) &&
                   game_file_lock(&file, fault) && game_file_delete(&file, fault);
    game_file_unlock(&file);
    return deleted;
}

bool store_create(Store *store, const Setup *setup, const Game *game, Fault *fault) {
    /* A log left by a deleted game would be taken for this one's. */
    if (!game_file_delete(&store->file, fault))
        return false;
    database_start(store);
    rows_write_setup(store, setup);
    rows_write_position(store, game, "");
    Setup saved;
    if (database_finish(store, fault) && database_open(store, STORE_PLAY, fault)) {
        rows_read_setup(store, &saved, false);
        database_trust(store);
        if (database_is_well(store, "save", fault))
            return true;
    }
    Fault unused;
    store_delete(store, &unused);
    return false;
}

static int64_t one_count(Store *store, const char *sql) {
    sqlite3_stmt *row = database_query(store, sql, NULL);
    return database_only_row(store, row) ? database_number(store, row, 0, 0, ROW_COUNT_LIMIT) : 0;
}

static int64_t last_move(Store *store) { return one_count(store, "SELECT max(move) FROM moves"); }
static int64_t last_roll(Store *store) {
    return one_count(store, "SELECT ifnull(max(roll), 0) FROM rolls");
}

/* Only a roll changes wealth, so a position has to agree with its last roll. */
static void load_position(Store *store, Cents bankroll, int64_t move, Position *position) {
    RollRecord last = {.wealth = bankroll};
    rows_read_position(store, move, position);
    if (position->rolls > 0)
        rows_read_roll(store, position->rolls, &last);
    position->last = last.outcome;
    database_expect(store, table_wealth(&position->table) == last.wealth);
}

static void load_positions(Store *store, Game *game) {
    Position position;
    Fault unused;
    int64_t last = last_move(store);
    int64_t first = greater(one_count(store, "SELECT min(move) FROM positions"), last - UNDO_LIMIT);
    for (int64_t move = first; move <= last && !store->trouble; move++) {
        load_position(store, game->bankroll, move, &position);
        size_t count = 0;
        int64_t *words = rows_read_vars(store, move, &count);
        if (!game_restore(game, &position, (Vars){words, count}, &unused))
            store->trouble = SQLITE_NOMEM;
        free(words);
    }
    database_expect(store, first <= last && game->now->rolls == last_roll(store));
}

Game *store_resume(Store *store, Setup *setup, Fault *fault) {
    if (!database_open(store, STORE_PLAY, fault))
        return NULL;
    rows_read_setup(store, setup, true);
    Game *game = game_new(&setup->house, setup->bankroll,
                          setup->seeded ? dice_seeded(setup->seed, 1, NULL)
                                        : dice_given(setup->given, setup->given_count));
    if (game)
        load_positions(store, game);
    else
        store->trouble = SQLITE_NOMEM;
    database_trust(store);
    if (database_is_well(store, "resume", fault))
        return game;
    game_free(game);
    free(setup->given);
    setup->given = NULL;
    return NULL;
}

static bool begin_change(Store *store, Fault *fault) {
    if (!database_check_in_place(store, fault))
        return false;
    database_run(store, "BEGIN IMMEDIATE", NULL);
    return true;
}

static bool end_change(Store *store, Fault *fault) {
    database_run(store, "COMMIT", NULL);
    return database_is_well(store, "save", fault);
}

bool store_move(Store *store, const Game *game, const char *command, Fault *fault) {
    const Position *before = game_past(game, 1);
    if (!begin_change(store, fault))
        return false;
    rows_write_position(store, game, command);
    if (game->now->rolls > before->rolls)
        rows_write_roll(store, before, game->now);
    database_run(store, "DELETE FROM positions WHERE move < ?",
                 FIELDS(NUMBER(game->now->moves - UNDO_LIMIT)));
    return end_change(store, fault);
}

bool store_strategy(Store *store, Game *game, const char *text, const char *params, bool *is_new,
                    Fault *fault) {
    if (!begin_change(store, fault))
        return false;
    const Field fields[] = {TEXT(text), TEXT(params)};
    sqlite3_stmt *same =
        database_query(store, "SELECT 1 FROM strategy WHERE text = ? AND params = ?", fields);
    *is_new = !database_next_row(store, same);
    if (*is_new) {
        database_run(store, "DELETE FROM strategy", NULL);
        database_run(store, "INSERT INTO strategy VALUES (?, ?)", fields);
        database_run(
            store, "UPDATE positions SET strategy_has_run = 0, strategy_has_ended = 0, vars = '[]'",
            NULL);
        game_forget_strategy(game);
    }
    return end_change(store, fault);
}

bool store_undo(Store *store, const Game *game, Fault *fault) {
    const Position *kept = game_past(game, 1);
    if (!begin_change(store, fault))
        return false;
    database_run(store, "DELETE FROM moves WHERE move > ?", FIELDS(NUMBER(kept->moves)));
    database_run(store, "DELETE FROM positions WHERE move > ?", FIELDS(NUMBER(kept->moves)));
    database_run(store, "DELETE FROM rolls WHERE roll > ?", FIELDS(NUMBER(kept->rolls)));
    database_run(store, "DELETE FROM events WHERE roll > ?", FIELDS(NUMBER(kept->rolls)));
    return end_change(store, fault);
}

static int64_t time_of_move(Store *store, int64_t move) {
    sqlite3_stmt *row =
        database_query(store, "SELECT time FROM moves WHERE move = ?", FIELDS(NUMBER(move)));
    return database_only_row(store, row) ? database_number(store, row, 0, 0, ROW_TIME_LIMIT) : 0;
}

Store *store_read(const char *name, Overview *overview, Fault *fault) {
    Store *store = store_new(name, fault);
    if (store && game_file_check_exists(&store->file, fault) &&
        database_open(store, STORE_READ, fault)) {
        overview->name = store->file.name;
        rows_read_setup(store, &overview->setup, false);
        load_position(store, overview->setup.bankroll, last_move(store), &overview->now);
        overview->started = time_of_move(store, 0);
        overview->played = time_of_move(store, overview->now.moves);
        database_expect(store, overview->now.rolls == last_roll(store));
        if (database_is_well(store, "read", fault))
            return store;
    }
    store_close(store);
    return NULL;
}

bool record_walk(Store *store, int64_t first, RollVisitor *visit, void *context, Fault *fault) {
    RollRecord roll = {0};
    int64_t last = last_roll(store);
    first = greater(first, 1);
    for (int64_t number = first; number <= last; number++) {
        Cents wealth = roll.wealth;
        rows_read_roll(store, number, &roll);
        database_expect(store, number == first || wealth + roll.outcome.change == roll.wealth);
        if (store->trouble || !visit(context, &roll))
            break;
    }
    return database_is_well(store, "read", fault);
}

bool record_walk_moves(Store *store, MoveVisitor *visit, void *context, Fault *fault) {
    sqlite3_stmt *row =
        database_query(store, "SELECT move, time, command FROM moves WHERE move > 0", NULL);
    for (int64_t number = 1; database_next_row(store, row); number++) {
        MoveRecord move = {database_number(store, row, 0, number, number),
                           database_number(store, row, 1, 0, ROW_TIME_LIMIT),
                           database_text(row, 2)};
        if (store->trouble || !visit(context, &move))
            break;
    }
    return database_is_well(store, "read", fault);
}
