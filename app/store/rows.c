#include "store/rows.h"

#include "cli/args.h"
#include "rules/decide.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Every game has these; a key that came later has its default in a game that lacks it. */
enum { FIRST_HOUSE_KEYS = 15 };

static const char *const CALLED_NAMES[] = {
    [CALLED_AUTO] = "auto", [CALLED_ON] = "on", [CALLED_OFF] = "off"};

static void write_given_dice(Store *store, const Setup *setup) {
    char *text = calloc(setup->given_count + 1, sizeof "6-6");
    if (!text) {
        store->trouble = SQLITE_NOMEM;
        return;
    }
    char *end = text;
    for (size_t i = 0; i < setup->given_count; i++)
        end = stpcpy(stpcpy(end, roll_text(setup->given[i]).text), " ");
    database_run(store, "INSERT INTO game (bankroll, dice) VALUES (?, rtrim(?))",
                 FIELDS(NUMBER(setup->bankroll), TEXT(text)));
    free(text);
}

void rows_write_setup(Store *store, const Setup *setup) {
    Label seed = label_of("%" PRIu64, setup->seed);
    if (setup->seeded)
        database_run(store, "INSERT INTO game (bankroll, seed) VALUES (?, ?)",
                     FIELDS(NUMBER(setup->bankroll), TEXT(seed.text)));
    else
        write_given_dice(store, setup);
    for (int key = 0; key < HOUSE_KEYS; key++) {
        Label value = house_value(&setup->house, key);
        database_run(store, "INSERT INTO house VALUES (?, ?)",
                     FIELDS(TEXT(house_key_name(key)), TEXT(value.text)));
    }
}

static bool roll_read(Span word, Roll *roll) {
    uint64_t total = 0;
    if (roll_read_faces(word, roll))
        return true;
    if (word.length > 2 || !whole_read(word, &total) || !is_total((int64_t)total))
        return false;
    *roll = roll_of_total((int)total);
    return true;
}

static void read_given_dice(Store *store, Setup *setup) {
    sqlite3_stmt *row = database_query(store, "SELECT dice FROM game WHERE dice NOTNULL", NULL);
    if (!database_only_row(store, row))
        return;
    const char *text = database_text(row, 0);
    setup->given = calloc(strlen(text) / 2 + 1, sizeof *setup->given);
    if (!setup->given)
        store->trouble = SQLITE_NOMEM;
    while (setup->given && *text && !store->trouble) {
        Span word = {text, strcspn(text, " ")};
        database_expect(store, roll_read(word, &setup->given[setup->given_count++]));
        text += word.length + (text[word.length] == ' ');
    }
}

static void read_house(Store *store) {
    Fault unused;
    int keys = 0;
    store->house = house_default();
    sqlite3_stmt *row = database_query(store, "SELECT key, value FROM house", NULL);
    for (; database_next_row(store, row); keys++)
        database_expect(store, house_set(&store->house, span_of(database_text(row, 0)),
                                         span_of(database_text(row, 1)), &unused));
    database_expect(store, keys >= FIRST_HOUSE_KEYS && house_check(&store->house, &unused));
    store->bet_count = house_bets(&store->house, store->bets);
    for (int i = 0; i < store->bet_count; i++)
        store->bet_names[i] = bet_name(store->bets[i]);
}

void rows_read_setup(Store *store, Setup *setup, bool with_dice) {
    read_house(store);
    *setup = (Setup){.house = store->house};
    sqlite3_stmt *row = database_query(store, "SELECT bankroll, seed FROM game", NULL);
    if (!database_only_row(store, row))
        return;
    setup->bankroll = database_number(store, row, 0, 1, AMOUNT_LIMIT);
    setup->seeded = sqlite3_column_type(row, 1) != SQLITE_NULL;
    if (setup->seeded)
        database_expect(store, whole_read(span_of(database_text(row, 1)), &setup->seed));
    else if (with_dice)
        read_given_dice(store, setup);
}

static Bet bet_named(Store *store, const char *name) {
    int at = 0;
    while (at < store->bet_count && strcmp(store->bet_names[at].text, name) != 0)
        at++;
    return store->bets[database_expect(store, at < store->bet_count) ? at : 0];
}

static int read_point(Store *store, sqlite3_stmt *row, int column) {
    int point = (int)database_number(store, row, column, 0, 12);
    return database_expect(store, point == 0 || is_point_number(point, store->house.crapless))
               ? point
               : 0;
}

/* For the caller to free; NULL when memory runs out. */
static char *bets_text(const Table *table) {
    json_t *bets = json_array();
    bool whole = true;
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++) {
        json_t *bet =
            json_pack("[sIIis]", bet_name(wager->bet).text, (json_int_t)wager->stake,
                      (json_int_t)wager->vig, wager->progress, CALLED_NAMES[wager->called]);
        whole &= json_array_append_new(bets, bet) == 0;
    }
    char *text = whole ? json_dumps(bets, JSON_COMPACT) : NULL;
    json_decref(bets);
    return text;
}

static bool could_stand(const Table *table, const Wager *wager) {
    Bet bet = wager->bet;
    if (wager->stake <= 0 || wager->stake > AMOUNT_LIMIT || wager->vig < 0 ||
        wager->vig > AMOUNT_LIMIT || bet.kind == BET_PUT || table_wager(table, bet))
        return false;
    if (bet_is(bet, IS_BONUS)) {
        BonusProgress progress = bonus_progress(bet, wager->progress);
        return progress.done < progress.needed;
    }
    return wager->progress == 0 && (!bet_is(bet, IS_ODDS) || (bet_point(bet, table->point) != 0 &&
                                                              table_wager(table, bet_flat(bet))));
}

static void read_wager(Store *store, json_t *bet, Table *table) {
    const char *name = "";
    const char *called = "";
    json_int_t stake = 0;
    json_int_t vig = 0;
    int progress = 0;
    database_expect(store,
                    json_unpack(bet, "[sIIis!]", &name, &stake, &vig, &progress, &called) == 0);
    Wager wager = {stake, vig, bet_named(store, name), (uint16_t)progress, CALLED_AUTO};
    while (wager.called < CALLED_OFF && strcmp(called, CALLED_NAMES[wager.called]) != 0)
        wager.called++;
    if (database_expect(store, strcmp(called, CALLED_NAMES[wager.called]) == 0 &&
                                   wager.progress == progress && could_stand(table, &wager)))
        table_store(table, wager);
}

static int64_t milliseconds_now(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* For the caller to free; NULL when memory runs out. */
static char *vars_text(Vars vars) {
    json_t *words = json_array();
    bool whole = true;
    for (size_t i = 0; i < vars.count; i++)
        whole &= json_array_append_new(words, json_integer(vars.words[i])) == 0;
    char *text = whole ? json_dumps(words, JSON_COMPACT) : NULL;
    json_decref(words);
    return text;
}

void rows_write_position(Store *store, const Game *game, const char *command) {
    const Position *position = game->now;
    const Table *table = &position->table;
    char *bets = bets_text(table);
    char *vars = vars_text(game_vars(game));
    if (!bets || !vars)
        store->trouble = SQLITE_NOMEM;
    database_run(store, "INSERT INTO moves VALUES (?, ?, ?)",
                 FIELDS(NUMBER(position->moves), NUMBER(milliseconds_now()), TEXT(command)));
    database_run(store, "INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 FIELDS(NUMBER(position->moves), NUMBER(position->rolls),
                        NUMBER(position->shooters), NUMBER(position->drawn), NUMBER(table->rack),
                        NUMBER(table->point), NUMBER(table->new_shooter),
                        NUMBER(table->after_seven), TEXT(bets), NUMBER(position->strategy_has_run),
                        NUMBER(position->strategy_has_ended), TEXT(vars)));
    free(vars);
    free(bets);
}

void rows_read_position(Store *store, int64_t move, Position *position) {
    *position = (Position){.moves = move};
    sqlite3_stmt *row = database_query(store,
                                       "SELECT rolls, shooters, drawn, rack, point, new_shooter,"
                                       " after_seven, bets, strategy_has_run, strategy_has_ended"
                                       " FROM positions WHERE move = ?",
                                       FIELDS(NUMBER(move)));
    if (!database_only_row(store, row))
        return;
    Table *table = &position->table;
    position->rolls = database_number(store, row, 0, 0, move);
    position->shooters = database_number(store, row, 1, 0, position->rolls);
    position->drawn = database_number(store, row, 2, 0, position->rolls);
    table->rack = database_number(store, row, 3, 0, ROW_MONEY_LIMIT);
    table->point = read_point(store, row, 4);
    table->new_shooter = database_number(store, row, 5, 0, 1);
    table->after_seven = database_number(store, row, 6, 0, 1);
    json_t *bets = json_loads(database_text(row, 7), 0, NULL);
    database_expect(store, json_is_array(bets));
    for (size_t i = 0; i < json_array_size(bets); i++)
        read_wager(store, json_array_get(bets, i), table);
    json_decref(bets);
    position->strategy_has_run = database_number(store, row, 8, 0, 1);
    position->strategy_has_ended = database_number(store, row, 9, 0, 1);
}

int64_t *rows_read_vars(Store *store, int64_t move, size_t *count) {
    *count = 0;
    sqlite3_stmt *row =
        database_query(store, "SELECT vars FROM positions WHERE move = ?", FIELDS(NUMBER(move)));
    if (!database_only_row(store, row))
        return NULL;
    json_t *list = json_loads(database_text(row, 0), 0, NULL);
    int64_t *words = calloc(json_array_size(list) + 1, sizeof *words);
    database_expect(store, json_is_array(list));
    if (!words)
        store->trouble = SQLITE_NOMEM;
    for (; words && *count < json_array_size(list); ++*count) {
        database_expect(store, json_is_integer(json_array_get(list, *count)));
        words[*count] = json_integer_value(json_array_get(list, *count));
    }
    json_decref(list);
    return words;
}

void rows_write_roll(Store *store, const Position *before, const Position *after) {
    const Outcome *outcome = &after->last;
    database_run(store,
                 "INSERT INTO rolls VALUES (?, ?, ?, ?, nullif(?, 0), nullif(?, 0), ?, ?, ?)",
                 FIELDS(NUMBER(after->rolls), NUMBER(after->moves), NUMBER(before->shooters + 1),
                        NUMBER(outcome->point), NUMBER(outcome->roll.die1),
                        NUMBER(outcome->roll.die2), NUMBER(outcome->roll.total),
                        NUMBER(outcome->wagered), NUMBER(table_wealth(&after->table))));
    for (int i = 0; i < outcome->count; i++) {
        const Event *event = &outcome->events[i];
        Label bet = event_has_bet(event) ? bet_name(event->bet) : (Label){""};
        database_run(store,
                     "INSERT INTO events VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?)",
                     FIELDS(NUMBER(after->rolls), NUMBER(i + 1), TEXT(event_kind_name(event->kind)),
                            TEXT(bet.text), NUMBER(event->stake), NUMBER(event->change),
                            NUMBER(event->vig), NUMBER(event->rounding), NUMBER(event->pay.win),
                            NUMBER(event->pay.stake), NUMBER(event->stays)));
    }
}

static Event read_event(Store *store, sqlite3_stmt *row) {
    const Cents most_won = AMOUNT_LIMIT * MULTIPLE_LIMIT;
    const int64_t most_pay = (int64_t)MULTIPLE_LIMIT * MULTIPLE_LIMIT / 4;
    const char *kind = database_text(row, 0);
    Event event = {0};
    while (event.kind < EVENT_KINDS - 1 && strcmp(kind, event_kind_name(event.kind)) != 0)
        event.kind++;
    database_expect(store, strcmp(kind, event_kind_name(event.kind)) == 0);
    if (event_has_bet(&event))
        event.bet = bet_named(store, database_text(row, 1));
    event.stake = database_number(store, row, 2, 0, AMOUNT_LIMIT);
    event.change = database_number(store, row, 3, -2 * AMOUNT_LIMIT, most_won);
    event.vig = database_number(store, row, 4, 0, AMOUNT_LIMIT);
    event.rounding = database_number(store, row, 5, 0, AMOUNT_LIMIT);
    event.pay.win = database_number(store, row, 6, -most_pay, most_pay);
    event.pay.stake = database_number(store, row, 7, event.kind == EVENT_WON, most_pay);
    event.stays = database_number(store, row, 8, 0, 1);
    return event;
}

static void read_events(Store *store, int64_t roll, Outcome *outcome) {
    sqlite3_stmt *row =
        database_query(store,
                       "SELECT event, bet, stake, change, vig, rounding, pay_win,"
                       " pay_stake, stays FROM events WHERE roll = ? ORDER BY number",
                       FIELDS(NUMBER(roll)));
    while (database_next_row(store, row) &&
           database_expect(store, outcome->count < COUNT_OF(outcome->events))) {
        Event event = read_event(store, row);
        outcome->events[outcome->count++] = event;
        outcome->change += event.change;
        outcome->rounding += event.rounding;
    }
}

void rows_read_roll(Store *store, int64_t number, RollRecord *roll) {
    Outcome *outcome = &roll->outcome;
    memset(roll, 0, offsetof(RollRecord, outcome.events));
    sqlite3_stmt *row = database_query(store,
                                       "SELECT shooter, point, ifnull(die1, 0), ifnull(die2, 0),"
                                       " total, wagered, wealth FROM rolls WHERE roll = ?",
                                       FIELDS(NUMBER(number)));
    if (!database_only_row(store, row))
        return;
    roll->number = number;
    roll->shooter = database_number(store, row, 0, 1, number);
    outcome->point = read_point(store, row, 1);
    int die1 = (int)database_number(store, row, 2, 0, 6);
    int die2 = (int)database_number(store, row, 3, die1 > 0, die1 > 0 ? 6 : 0);
    int total = (int)database_number(store, row, 4, 2, 12);
    database_expect(store, die1 == 0 || die1 + die2 == total);
    outcome->roll = die1 > 0 ? roll_of(die1, die2) : roll_of_total(total);
    outcome->throw = line_throw(outcome->point, total, store->house.crapless);
    outcome->wagered = database_number(store, row, 5, 0, 2 * AMOUNT_LIMIT * BET_LIMIT);
    roll->wealth = database_number(store, row, 6, 0, ROW_MONEY_LIMIT);
    read_events(store, number, outcome);
}
