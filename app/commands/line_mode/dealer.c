/* Line mode's answers in words. */
#include "base/grid.h"
#include "cli/say.h"
#include "commands/line_mode/answer.h"
#include "rules/calls.h"
#include "rules/decide.h"

#include <inttypes.h>

static void say_standing(const Game *game) {
    const Table *table = &game->now->table;
    Cents off = 0;
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++)
        if (!wager_is_working(wager, &game->house, table->point))
            off += wager->stake + wager->vig;
    printf("[rack %s, ", money_text(table->rack).text);
    if (table->count > 0)
        printf("bets %s", money_text(table_at_stake(table)).text);
    else
        printf("no bets");
    if (off > 0)
        printf(" with %s off", money_text(off).text);
    if (table->point)
        printf(", point %d]\n", table->point);
    else
        printf(", coming out]\n");
}

static void say_bets(const Game *game) {
    const Table *table = &game->now->table;
    Grid grid = {0};
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++) {
        grid_cell(&grid, "%s", bet_title(wager->bet).text);
        grid_cell(&grid, "%s", money_text(wager->stake).text);
        grid_cell(&grid, "%s", call_wager(&game->house, table, wager).text);
        grid_end_row(&grid);
    }
    grid_print(&grid, "lrl");
}

static void say_result(const Game *game) {
    Cents wealth = table_wealth(&game->now->table);
    Cents profit = wealth - game->bankroll;
    printf("After %s roll%s you have %s", count_text(game->now->rolls).text,
           game->now->rolls == 1 ? "" : "s", money_text(wealth).text);
    if (profit != 0)
        printf(", %s %s", profit > 0 ? "up" : "down", money_text(greater(profit, -profit)).text);
    puts(".");
}

static void say_state(const Game *game) {
    say_result(game);
    say_bets(game);
    say_standing(game);
}

/* Answers whether there were any. */
static bool say_changes(const char *lead, const Table *before, const Table *after) {
    Sentence sentence;
    int said = 0;
    for (int next = 0; call_next_change(before, after, &next, &sentence); said++)
        printf("%s%s\n", lead, sentence.text);
    return said > 0;
}

static void say_strategy(const Game *game, const Position *before) {
    const Run *run = &game->player->run;
    say_changes("Strategy: ", &before->table, &game->staked);
    if (run->capped > 0)
        printf("Strategy: the table's limit held down %d of its bets\n", run->capped);
    if (run->unaffordable > 0)
        printf("Strategy: the rack could not cover %d of its bets\n", run->unaffordable);
    if (run->stopped)
        puts("Strategy: it stops here; the betting is yours");
}

static void say_roll(const Game *game, const Position *before) {
    const Outcome *outcome = &game->now->last;
    Sentence sentence;
    if (game->player)
        say_strategy(game, before);
    puts(call_roll(outcome).text);
    for (int next = 0; call_next(&game->house, outcome, &next, &sentence);)
        puts(sentence.text);
}

void dealer_answer(const Game *game, const Answer *answer) {
    const Position *before = &answer->before;
    switch (answer->kind) {
    case COMMAND_BETS:
        if (!say_changes("", &before->table, &game->now->table))
            puts("No change");
        break;
    case COMMAND_ROLL:
        say_roll(game, before);
        break;
    case COMMAND_UNDO:
        if (before->rolls > game->now->rolls)
            printf("Undone: the roll of %s\n", roll_text(before->last.roll).text);
        else
            say_changes("Undone: ", &game->now->table, &before->table);
        break;
    case COMMAND_LOOK:
        say_state(game);
        return;
    default:
        fputs(answer->text ? answer->text : "", stdout);
        return;
    }
    say_standing(game);
}

void dealer_greet(const Seat *seat) {
    const House *house = &seat->game->house;
    if (seat->resumed) {
        fputs("Welcome back to '", stdout);
        put_safely(stdout, span_of(seat->name.text), false);
        puts("'.");
    }
    printf("A %s to %s %stable, for play money. 'help' lists the commands.\n",
           money_text(house->min).text, money_text(house->max).text,
           house->crapless ? "crapless " : "");
    if (!seat->dice_source.given)
        printf("The dice are those of --seed %" PRIu64 ".\n", seat->dice_source.seed);
    if (seat->strategy)
        puts("The strategy places its bets each time you type 'roll'.");
    if (seat->strategy_is_new && seat->game->now->rolls > 0)
        puts(STRATEGY_IS_NEW ".");
    if (seat->resumed)
        say_state(seat->game);
    else
        say_standing(seat->game);
}

void dealer_take_leave(const Game *game) {
    Cents at_stake = table_at_stake(&game->now->table);
    say_result(game);
    if (at_stake > 0)
        printf("Of that, %s is still on the table.\n", money_text(at_stake).text);
}
