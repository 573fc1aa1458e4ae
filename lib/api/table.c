/* The public interface to the table: a game, and its bets and events in the header's own types. */
#include "craps.h"
#include "play/game.h"
#include "rules/calls.h"
#include "strategy/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct craps_table {
    Game *game;
    struct {
        craps_bet shown;
        Label name;
    } bets[BET_LIMIT];
    struct {
        craps_event shown;
        Label bet;
        Sentence text;
    } events[BET_LIMIT + 1];
};

static const craps_event_kind PUBLIC_KINDS[EVENT_KINDS] = {
    [EVENT_WON] = CRAPS_EVENT_WON,
    [EVENT_LOST] = CRAPS_EVENT_LOST,
    [EVENT_PUSHED] = CRAPS_EVENT_PUSHED,
    [EVENT_MOVED] = CRAPS_EVENT_MOVED,
    [EVENT_RETURNED] = CRAPS_EVENT_RETURNED,
    [EVENT_OFF] = CRAPS_EVENT_OFF,
    [EVENT_POINT_SET] = CRAPS_EVENT_POINT_SET,
    [EVENT_POINT_MADE] = CRAPS_EVENT_POINT_MADE,
    [EVENT_SEVEN_OUT] = CRAPS_EVENT_SEVEN_OUT};

static bool refuse(const Fault *fault, craps_error *error) {
    if (error)
        snprintf(error->message, sizeof error->message, "%s", fault->message);
    return false;
}

static void show_bets(craps_table *table) {
    const Table *layout = &table->game->now->table;
    for (int i = 0; i < layout->count; i++) {
        const Wager *wager = &layout->wagers[i];
        table->bets[i].name = bet_name(wager->bet);
        table->bets[i].shown =
            (craps_bet){table->bets[i].name.text, wager->stake, wager->vig,
                        wager_is_working(wager, &table->game->house, layout->point)};
    }
}

static void show_events(craps_table *table) {
    const Outcome *outcome = &table->game->now->last;
    for (int i = 0; i < outcome->count; i++) {
        const Event *event = &outcome->events[i];
        table->events[i].bet = bet_name(event->bet);
        table->events[i].text = call_event(&table->game->house, outcome, i);
        table->events[i].shown = (craps_event){
            PUBLIC_KINDS[event->kind], event_has_bet(event) ? table->events[i].bet.text : NULL,
            event->stake, event->change, table->events[i].text.text};
    }
}

static bool finish(craps_table *table, bool done, const Fault *fault, craps_error *error) {
    if (!done)
        return refuse(fault, error);
    show_bets(table);
    show_events(table);
    return true;
}

static bool read_house(const char *const *rules, House *house, Fault *fault) {
    *house = house_default();
    for (; rules && *rules; rules++) {
        const char *equals = strchr(*rules, '=');
        if (!equals)
            return REFUSE(fault, "'%s' is not a rule such as 'min=10'",
                          span_label(span_of(*rules)).text);
        Span key = {*rules, (size_t)(equals - *rules)};
        if (!house_set(house, span_trim(key), span_trim(span_of(equals + 1)), fault))
            return false;
    }
    return house_check(house, fault);
}

static bool seat_player(craps_table *table, const char *const *rules, Cents bankroll,
                        Fault *fault) {
    House house;
    if (bankroll <= 0 || bankroll > AMOUNT_LIMIT)
        return REFUSE(fault, "a bankroll is from $0.01 to %s", money_text(AMOUNT_LIMIT).text);
    if (!read_house(rules, &house, fault))
        return false;
    table->game = game_new(&house, bankroll, (Dice){0}); /* the caller brings the dice */
    return table->game || OUT_OF_MEMORY(fault);
}

craps_table *craps_table_open(const char *const *rules, int64_t bankroll, craps_error *error) {
    Fault fault;
    craps_table *table = calloc(1, sizeof *table);
    if (table ? seat_player(table, rules, bankroll, &fault) : OUT_OF_MEMORY(&fault))
        return table;
    free(table);
    refuse(&fault, error);
    return NULL;
}

void craps_table_close(craps_table *table) {
    if (table)
        game_free(table->game);
    free(table);
}

static bool carry_out(Game *game, Span line, Fault *fault) {
    TableCommand command;
    if (!command_read(line, &command, fault))
        return false;
    if (command.kind == COMMAND_BETS)
        return game_bet(game, line, fault);
    return command.kind == COMMAND_NONE ||
           REFUSE(fault, "'%s' is not a betting command", span_label(span_trim(line)).text);
}

bool craps_table_command(craps_table *table, const char *line, craps_error *error) {
    Fault fault;
    return finish(table, carry_out(table->game, span_of(line), &fault), &fault, error);
}

bool craps_table_roll(craps_table *table, craps_dice dice, craps_error *error) {
    Fault fault;
    bool done = is_face(dice.die1) && is_face(dice.die2)
                    ? game_roll(table->game, roll_of(dice.die1, dice.die2), false, &fault)
                    : REFUSE(&fault, "a die has faces from 1 to 6");
    return finish(table, done, &fault, error);
}

bool craps_table_undo(craps_table *table, craps_error *error) {
    Fault fault;
    bool can = game_can_undo(table->game, &fault);
    if (can)
        game_undo(table->game);
    return finish(table, can, &fault, error);
}

int64_t craps_table_rack(const craps_table *table) { return table->game->now->table.rack; }

int64_t craps_table_wealth(const craps_table *table) {
    return table_wealth(&table->game->now->table);
}

int craps_table_point(const craps_table *table) { return table->game->now->table.point; }

const craps_bet *craps_table_bet(const craps_table *table, int index) {
    return index >= 0 && index < table->game->now->table.count ? &table->bets[index].shown : NULL;
}

const craps_event *craps_table_event(const craps_table *table, int index) {
    return index >= 0 && index < table->game->now->last.count ? &table->events[index].shown : NULL;
}
