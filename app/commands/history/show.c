/* One saved game's statistics: those of `you`, and then how everyone else stands. */
#include "base/grid.h"
#include "base/json.h"
#include "commands/history/history.h"
#include "play/history.h"
#include "play/summary.h"

#include <inttypes.h>

static void add_fact(Grid *grid, const char *name, const char *value) {
    grid_cell(grid, "%s", name);
    grid_cell(grid, "%s", value);
    grid_end_row(grid);
}

static void add_house(Grid *grid, const House *house) {
    House usual = house_default();
    int differing = 0;
    for (int key = 0; key < HOUSE_KEYS; key++) {
        Setting value = house_setting(house, key);
        if (strcmp(value.text, house_setting(&usual, key).text) == 0)
            continue;
        grid_cell(grid, "%s", differing++ ? "" : "House");
        grid_cell(grid, "%s = %s", house_key_name(key), value.text);
        grid_end_row(grid);
    }
    if (differing == 0)
        add_fact(grid, "House", "the usual rules");
}

static void write_facts(Text *out, const Overview *game, const GameHistory *history) {
    const GameSetup *setup = &history->setup;
    const GameStatistics *statistics = &history->statistics;
    const PlayerTotals *you = &statistics->players[0];
    Grid grid = {0};
    add_fact(&grid, "Game", game->name.text);
    add_fact(&grid, "Started", time_here(game->started).text);
    add_fact(&grid, "Last played", time_here(game->played).text);
    add_house(&grid, &setup->house);
    add_fact(&grid, "Dice",
             setup->seeded ? label_of("seed %" PRIu64, setup->seed).text : "a given list");
    if (you->has_bet || statistics->count == 1) {
        add_fact(&grid, "Bankroll", money_text(you->bought).text);
        add_fact(&grid, "Wealth", money_text(totals_wealth(you)).text);
        add_fact(&grid, "  on the table",
                 money_text(table_at_stake(&history->now.players[0].table)).text);
        add_fact(&grid, "  highest", money_text(you->highest).text);
        add_fact(&grid, "  lowest", money_text(you->lowest).text);
        add_fact(&grid, "Result", money_change(you->all.profit).text);
    }
    add_fact(&grid, "Rolls", count_text(statistics->rolls).text);
    add_fact(&grid, "Shooters", count_text(statistics->shooters).text);
    add_fact(&grid, "Points made", count_text(statistics->points_made).text);
    add_fact(&grid, "Longest hand", count_text(statistics->longest_hand).text);
    grid_write(&grid, "l", out);
}

static void add_headings(Text *out, Grid *grid, const char *const *headings) {
    text_add(out, "\n");
    for (; *headings; headings++)
        grid_cell(grid, "%s", *headings);
    grid_end_row(grid);
}

static void add_bet(Grid *grid, const char *name, const BetTotals *bet) {
    grid_cell(grid, "%s", name);
    grid_cell(grid, "%s", count_text(bet->won).text);
    grid_cell(grid, "%s", count_text(bet->lost).text);
    grid_cell(grid, "%s", money_text(bet->wagered).text);
    grid_cell(grid, "%s", money_change(bet->profit).text);
    grid_end_row(grid);
}

static void write_bets(Text *out, const PlayerTotals *player) {
    Grid grid = {0};
    add_headings(out, &grid, (const char *[]){"Bet", "Won", "Lost", "Wagered", "Result", NULL});
    for (const BetTotals *bet = player->bets; bet < player->bets + BET_LIMIT; bet++)
        if (bet->wagered > 0)
            add_bet(&grid, bet_name(bet->bet).text, bet);
    add_bet(&grid, "all", &player->all);
    grid_write(&grid, "lr", out);
}

static void write_totals(Text *out, const GameStatistics *statistics) {
    Grid grid = {0};
    add_headings(out, &grid, (const char *[]){"Total", "Rolled", "Expected", NULL});
    for (int total = 2; total <= 12; total++) {
        grid_cell(&grid, "%d", total);
        grid_cell(&grid, "%s", count_text(statistics->totals[total]).text);
        grid_cell(&grid, "%.1f", (double)statistics->rolls * ways_to_roll(total) / OUTCOMES);
        grid_end_row(&grid);
    }
    grid_write(&grid, "r", out);
}

static void write_text(Text *out, const Overview *game, const GameHistory *history) {
    const GameStatistics *statistics = &history->statistics;
    write_facts(out, game, history);
    if (statistics->players[0].all.wagered > 0)
        write_bets(out, &statistics->players[0]);
    if (statistics->count > 1) {
        text_add(out, "\n");
        summary_write(out, statistics);
    }
    if (statistics->rolls > 0)
        write_totals(out, statistics);
}

static void put_bets(Text *out, const PlayerTotals *player) {
    json_open_array(out, "bets");
    for (const BetTotals *bet = player->bets; bet < player->bets + BET_LIMIT; bet++) {
        if (bet->wagered == 0)
            continue;
        json_open_object(out, NULL);
        json_put_string(out, "bet", bet_name(bet->bet).text);
        json_put_whole(out, "won", bet->won);
        json_put_whole(out, "lost", bet->lost);
        json_put_whole(out, "pushed", bet->pushed);
        json_put_money(out, "wagered", bet->wagered);
        json_put_money(out, "profit", bet->profit);
        json_close_object(out);
    }
    json_close_array(out);
}

static void put_setup(Text *out, const GameSetup *setup) {
    json_open_object(out, "house");
    for (int key = 0; key < HOUSE_KEYS; key++)
        json_put_string(out, house_key_name(key), house_setting(&setup->house, key).text);
    json_close_object(out);
    if (setup->seeded)
        json_put_seed(out, "seed", setup->seed);
    else
        json_put_null(out, "seed");
}

static void write_json(Text *out, const Overview *game, const GameHistory *history) {
    const GameStatistics *statistics = &history->statistics;
    const PlayerTotals *you = &statistics->players[0];
    json_open_object(out, NULL);
    json_put_string(out, "name", game->name.text);
    json_put_string(out, "started", time_in_utc(game->started).text);
    json_put_string(out, "played", time_in_utc(game->played).text);
    put_setup(out, &history->setup);
    json_put_money(out, "bankroll", you->bought);
    json_put_money(out, "rack", history->now.players[0].table.rack);
    json_put_money(out, "wealth", totals_wealth(you));
    json_put_money(out, "highest", you->highest);
    json_put_money(out, "lowest", you->lowest);
    json_put_money(out, "profit", you->all.profit);
    json_put_money(out, "wagered", you->all.wagered);
    json_put_whole(out, "rolls", statistics->rolls);
    json_put_whole(out, "shooters", statistics->shooters);
    json_put_whole(out, "points_made", statistics->points_made);
    json_put_whole(out, "longest_hand", statistics->longest_hand);
    json_open_object(out, "totals");
    for (int total = 2; total <= 12; total++)
        json_put_whole(out, label_of("%d", total).text, statistics->totals[total]);
    json_close_object(out);
    put_bets(out, you);
    Text summary = {0};
    summary_put_json(&summary, statistics);
    text_add(out, ", \"summary\": ");
    text_add_text(out, &summary);
    text_free(&summary);
    json_close_object(out);
}

bool history_show(Text *out, Store *store, const Overview *game, Form form, Fault *fault) {
    Text saved = {0};
    bool read = store_text(store, &saved, fault);
    GameHistory *history = read ? history_read(text_span(&saved), fault) : NULL;
    text_free(&saved);
    if (!history)
        return read && store_blame(store, fault);
    (form == AS_JSON ? write_json : write_text)(out, game, history);
    history_free(history);
    return true;
}
