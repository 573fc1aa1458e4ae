#include "store/store.h"

#include "cli/say.h"
#include "play/saved.h"
#include "store/format1.h"

#include <stdlib.h>
#include <time.h>

#define TIME_LIMIT INT64_C(253402300799999) /* the end of the year 9999 */

static Store *store_new(const char *name, Fault *fault) {
    Store *store = calloc(1, sizeof *store);
    if (store ? game_file_find(name, &store->file, fault) : OUT_OF_MEMORY(fault))
        return store;
    free(store);
    return NULL;
}

void store_close(Store *store) {
    Fault fault;
    if (!store)
        return;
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

static void add_move(Store *store, int64_t move, Span command, Span record) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    database_run(store, "INSERT INTO moves VALUES (?, ?, ?, ?)",
                 FIELDS(NUMBER(move), NUMBER((int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000),
                        TEXT(command), TEXT(record)));
}

bool store_create(Store *store, Span setup, Fault *fault) {
    /* A log left by a deleted game would be taken for this one's. */
    if (!game_file_delete(&store->file, fault))
        return false;
    database_start(store);
    add_move(store, 0, span_of(""), setup);
    if (database_finish(store, fault) && database_open(store, STORE_PLAY, fault) &&
        store_resume(store, fault))
        return true;
    Fault unused;
    store_delete(store, &unused);
    return false;
}

bool store_load(Store *store, Text *saved, Fault *fault) {
    return database_open(store, STORE_PLAY, fault) && store_text(store, saved, fault);
}

bool store_resume(Store *store, Fault *fault) {
    database_trust(store);
    if (store->format == 1) {
        database_execute(store, "BEGIN IMMEDIATE");
        format1_migrate(store);
        database_execute(store, "COMMIT");
        store->format = store->trouble ? 1 : FORMAT;
    }
    return database_is_well(store, "resume", fault);
}

bool store_save(Store *store, int64_t move, Span command, const Text *record, Fault *fault) {
    if (!database_check_in_place(store, fault))
        return false;
    if (record)
        add_move(store, move, command, text_span(record));
    else
        database_run(store, "DELETE FROM moves WHERE move > ?", FIELDS(NUMBER(move)));
    return database_is_well(store, "save", fault);
}

static void walk(Store *store, int64_t first, int64_t last, StoredMoveVisitor *visit,
                 void *context) {
    sqlite3_stmt *row = store->format == 1
                            ? format1_moves(store, first, last)
                            : database_query(store,
                                             "SELECT move, time, command, record FROM moves"
                                             " WHERE move BETWEEN ? AND ? ORDER BY move",
                                             FIELDS(NUMBER(first), NUMBER(last)));
    int64_t number = first;
    while (database_next_row(store, row)) {
        StoredMove move = {database_number(store, row, 0, number, number),
                           database_number(store, row, 1, 0, TIME_LIMIT), database_text(row, 2),
                           database_text(row, 3)};
        number++;
        if (!database_expect(store, *move.record) || store->trouble || !visit(context, &move))
            break;
    }
    database_expect(store, number > first);
}

bool store_walk(Store *store, StoredMoveVisitor *visit, void *context, Fault *fault) {
    walk(store, 0, INT64_MAX, visit, context);
    return database_is_well(store, "read", fault);
}

static bool add_record(void *saved, const StoredMove *move) {
    text_add_span(saved, span_of(move->record));
    return true;
}

bool store_text(Store *store, Text *saved, Fault *fault) {
    return store_walk(store, add_record, saved, fault) && text_check(saved, fault);
}

bool store_blame(const Store *store, Fault *fault) {
    if (fault->kind == FAULT_MEMORY)
        return false;
    Fault cause = *fault;
    return REFUSE(fault, "cannot open '%s': %s; its file is left as it was: %s",
                  store->file.name.text, cause.message, store->file.real.text);
}

/* The first and the last move of a game. */
typedef struct {
    Overview *overview;
    Text setup, record;
} Ends;

static bool note_end(void *context, const StoredMove *move) {
    Ends *ends = context;
    ends->overview->played = move->time;
    if (move->number == 0)
        ends->overview->started = move->time;
    return add_record(move->number == 0 ? &ends->setup : &ends->record, move);
}

static bool sum_up(const Store *store, const Ends *ends, Fault *fault) {
    GameSetup setup = {0};
    Snapshot *now = calloc(1, sizeof *now);
    if (!now)
        return OUT_OF_MEMORY(fault);
    bool read =
        saved_read_alone(text_span(&ends->setup), text_span(&ends->record), &setup, now, fault);
    if (read) {
        Overview *overview = ends->overview;
        overview->rolls = now->rolls;
        overview->point = snapshot_point(now);
        overview->players = snapshot_seated(now);
        overview->bought = now->players[0].bought;
        overview->wealth = table_wealth(&now->players[0].table);
        for (int i = 0; i < now->count; i++)
            overview->has_money |= !gambler_is_broke(&now->players[i], &setup.house);
    }
    setup_free(&setup);
    snapshot_free(now);
    free(now);
    return read || store_blame(store, fault);
}

static bool read_overview(Store *store, Overview *overview, Fault *fault) {
    *overview = (Overview){.name = store->file.name};
    Ends ends = {.overview = overview};
    int64_t last = database_count(store, "SELECT max(move) FROM moves");
    walk(store, 0, 0, note_end, &ends);
    if (last > 0)
        walk(store, last, last, note_end, &ends);
    bool read = database_is_well(store, "read", fault) && text_check(&ends.setup, fault) &&
                text_check(&ends.record, fault) && sum_up(store, &ends, fault);
    text_free(&ends.setup);
    text_free(&ends.record);
    return read;
}

Store *store_read(const char *name, Overview *overview, Fault *fault) {
    Store *store = store_new(name, fault);
    if (store && game_file_check_exists(&store->file, fault) &&
        database_open(store, STORE_READ, fault) && read_overview(store, overview, fault))
        return store;
    store_close(store);
    return NULL;
}
