/* One saved game's statistics. */
#include "base/grid.h"
#include "cli/say.h"
#include "commands/history/history.h"
#include "report/json.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    int64_t won, lost, pushed;
    Cents wagered, profit;
} BetTally;

typedef struct {
    const House *house;
    Cents highest, lowest;
    int64_t shooters, points_made, hand, longest_hand;
    int64_t totals[13];
    BetTally all;
    Bet bets[BET_LIMIT];
    BetTally tallies[BET_LIMIT];
    int bet_count;
    bool too_large;
} Statistics;

static void count_event(Statistics *statistics, BetTally *tally, const Event *event) {
    Cents put_up = event->stake + bet_upfront_vig(statistics->house, event->bet, event->stake);
    tally->won += event->kind == EVENT_WON;
    tally->lost += event->kind == EVENT_LOST;
    tally->pushed += event->kind == EVENT_PUSHED;
    statistics->too_large |= __builtin_add_overflow(tally->wagered, put_up, &tally->wagered) ||
                             __builtin_add_overflow(tally->profit, event->change, &tally->profit);
}

static bool count_roll(void *context, const RollRecord *roll) {
    Statistics *statistics = context;
    const Outcome *outcome = &roll->outcome;
    statistics->highest = greater(statistics->highest, roll->wealth);
    statistics->lowest = lesser(statistics->lowest, roll->wealth);
    statistics->hand = roll->shooter == statistics->shooters ? statistics->hand + 1 : 1;
    statistics->longest_hand = greater(statistics->longest_hand, statistics->hand);
    statistics->shooters = roll->shooter;
    statistics->points_made += outcome->throw == THROW_POINT_MADE;
    statistics->totals[outcome->roll.total]++;
    for (const Event *event = outcome->events; event < outcome->events + outcome->count; event++) {
        if (!event_decides(event))
            continue;
        int at = 0;
        while (at < statistics->bet_count - 1 && !bet_equal(statistics->bets[at], event->bet))
            at++;
        count_event(statistics, &statistics->tallies[at], event);
        count_event(statistics, &statistics->all, event);
    }
    return !statistics->too_large;
}

static bool was_decided(const BetTally *tally) { return tally->wagered > 0; }

static double expected_rolls(const Overview *game, int total) {
    return (double)game->now.rolls * ways_to_roll(total) / OUTCOMES;
}

static void add_fact(Grid *grid, const char *name, const char *value) {
    grid_cell(grid, "%s", name);
    grid_cell(grid, "%s", value);
    grid_end_row(grid);
}

static void add_house(Grid *grid, const House *house) {
    House usual = house_default();
    int differing = 0;
    for (int key = 0; key < HOUSE_KEYS; key++) {
        Label value = house_value(house, key);
        if (strcmp(value.text, house_value(&usual, key).text) != 0)
            add_fact(grid, differing++ ? "" : "House",
                     label_of("%s = %s", house_key_name(key), value.text).text);
    }
    if (differing == 0)
        add_fact(grid, "House", "the usual rules");
}

static bool print_facts(const Overview *game, const Statistics *statistics) {
    const Setup *setup = &game->setup;
    Cents wealth = table_wealth(&game->now.table);
    Grid grid = {0};
    add_fact(&grid, "Game", game->name.text);
    add_fact(&grid, "Started", time_here(game->started).text);
    add_fact(&grid, "Last played", time_here(game->played).text);
    add_house(&grid, &setup->house);
    add_fact(&grid, "Dice",
             setup->seeded ? label_of("seed %" PRIu64, setup->seed).text : "a given list");
    add_fact(&grid, "Bankroll", money_text(setup->bankroll).text);
    add_fact(&grid, "Wealth", money_text(wealth).text);
    add_fact(&grid, "  on the table", money_text(table_at_stake(&game->now.table)).text);
    add_fact(&grid, "  highest", money_text(statistics->highest).text);
    add_fact(&grid, "  lowest", money_text(statistics->lowest).text);
    add_fact(&grid, "Result", money_change(wealth - setup->bankroll).text);
    add_fact(&grid, "Rolls", count_text(game->now.rolls).text);
    add_fact(&grid, "Shooters", count_text(statistics->shooters).text);
    add_fact(&grid, "Points made", count_text(statistics->points_made).text);
    add_fact(&grid, "Longest hand", count_text(statistics->longest_hand).text);
    return grid_print(&grid, "l");
}

static void add_tally(Grid *grid, const char *name, const BetTally *tally) {
    grid_cell(grid, "%s", name);
    grid_cell(grid, "%s", count_text(tally->won).text);
    grid_cell(grid, "%s", count_text(tally->lost).text);
    grid_cell(grid, "%s", money_text(tally->wagered).text);
    grid_cell(grid, "%s", money_change(tally->profit).text);
    grid_end_row(grid);
}

static void add_headings(Grid *grid, const char *const *headings) {
    putchar('\n');
    for (; *headings; headings++)
        grid_cell(grid, "%s", *headings);
    grid_end_row(grid);
}

static bool print_bets(const Statistics *statistics) {
    Grid grid = {0};
    add_headings(&grid, (const char *[]){"Bet", "Won", "Lost", "Wagered", "Result", NULL});
    for (int i = 0; i < statistics->bet_count; i++)
        if (was_decided(&statistics->tallies[i]))
            add_tally(&grid, bet_name(statistics->bets[i]).text, &statistics->tallies[i]);
    add_tally(&grid, "all", &statistics->all);
    return grid_print(&grid, "lr");
}

static bool print_totals(const Overview *game, const Statistics *statistics) {
    Grid grid = {0};
    add_headings(&grid, (const char *[]){"Total", "Rolled", "Expected", NULL});
    for (int total = 2; total <= 12; total++) {
        grid_cell(&grid, "%d", total);
        grid_cell(&grid, "%s", count_text(statistics->totals[total]).text);
        grid_cell(&grid, "%.1f", expected_rolls(game, total));
        grid_end_row(&grid);
    }
    return grid_print(&grid, "r");
}

static json_t *json_tallies(const Statistics *statistics) {
    json_t *bets = json_array();
    for (int i = 0; i < statistics->bet_count; i++) {
        const BetTally *tally = &statistics->tallies[i];
        if (was_decided(tally))
            json_array_append_new(
                bets, json_pack("{sssIsIsIsoso}", "bet", bet_name(statistics->bets[i]).text, "won",
                                (json_int_t)tally->won, "lost", (json_int_t)tally->lost, "pushed",
                                (json_int_t)tally->pushed, "wagered", json_money(tally->wagered),
                                "profit", json_money(tally->profit)));
    }
    return bets;
}

static bool print_json(const Overview *game, const Statistics *statistics) {
    const Setup *setup = &game->setup;
    Cents wealth = table_wealth(&game->now.table);
    json_t *house = json_object();
    for (int key = 0; key < HOUSE_KEYS; key++)
        json_object_set_new(house, house_key_name(key),
                            json_string(house_value(&setup->house, key).text));
    json_t *totals = json_object();
    for (int total = 2; total <= 12; total++)
        json_object_set_new(totals, label_of("%d", total).text,
                            json_integer(statistics->totals[total]));

    json_t *all = json_object();
    json_object_set_new(all, "name", json_string(game->name.text));
    json_object_set_new(all, "started", json_string(time_in_utc(game->started).text));
    json_object_set_new(all, "played", json_string(time_in_utc(game->played).text));
    json_object_set_new(all, "house", house);
    json_object_set_new(all, "seed", setup->seeded ? json_seed(setup->seed) : json_null());
    json_object_set_new(all, "bankroll", json_money(setup->bankroll));
    json_object_set_new(all, "rack", json_money(game->now.table.rack));
    json_object_set_new(all, "wealth", json_money(wealth));
    json_object_set_new(all, "highest", json_money(statistics->highest));
    json_object_set_new(all, "lowest", json_money(statistics->lowest));
    json_object_set_new(all, "profit", json_money(wealth - setup->bankroll));
    json_object_set_new(all, "wagered", json_money(statistics->all.wagered));
    json_object_set_new(all, "rolls", json_integer(game->now.rolls));
    json_object_set_new(all, "shooters", json_integer(statistics->shooters));
    json_object_set_new(all, "points_made", json_integer(statistics->points_made));
    json_object_set_new(all, "longest_hand", json_integer(statistics->longest_hand));
    json_object_set_new(all, "totals", totals);
    json_object_set_new(all, "bets", json_tallies(statistics));
    return json_print(all);
}

bool history_show(Store *store, const Overview *game, Form form) {
    Fault fault;
    Statistics statistics = {.house = &game->setup.house,
                             .highest = game->setup.bankroll,
                             .lowest = game->setup.bankroll};
    statistics.bet_count = house_bets(&game->setup.house, statistics.bets);
    if (!record_walk(store, 1, count_roll, &statistics, &fault) || statistics.too_large) {
        complain("%s", statistics.too_large ? "the sums bet are too large to add" : fault.message);
        return false;
    }
    if (form == AS_JSON)
        return print_json(game, &statistics);
    return print_facts(game, &statistics) &&
           (!was_decided(&statistics.all) || print_bets(&statistics)) &&
           (game->now.rolls == 0 || print_totals(game, &statistics));
}
