#include "screen/moves.h"

#include "rules/betting.h"
#include "screen/calls.h"
#include "screen/chips.h"

#include <string.h>

enum { TUMBLE_FRAMES = 6 };

static bool note_recent(void *context, const RollRecord *record) {
    Scene *scene = context;
    if (scene->recent_count == RECENT_LIMIT)
        memmove(scene->recent, scene->recent + 1, (size_t)--scene->recent_count * sizeof(Recent));
    scene->recent[scene->recent_count++] =
        (Recent){record->outcome.roll, record->outcome.throw, record->wealth};
    return true;
}

static void read_recent(Scene *scene) {
    scene->recent_count = 0;
    record_walk(scene->seat->store, scene->game->now->rolls - RECENT_LIMIT + 1, note_recent, scene,
                &scene->notice);
}

/* The last table with bets on it that the dice rolled on, as far back as undo reaches. */
static void find_again(Scene *scene) {
    const Game *game = scene->game;
    scene->again.count = 0;
    for (int back = 1; back <= game->undoable && scene->again.count == 0; back++)
        if (game_past(game, back)->rolls < game_past(game, back - 1)->rolls)
            table_copy(&scene->again, &game_past(game, back)->table);
}

static bool last_roll_was_real(const Game *game) {
    for (int back = 1; back <= game->undoable; back++)
        if (game_past(game, back)->rolls < game->now->rolls)
            return game_past(game, back)->drawn == game->now->drawn;
    return false;
}

static void open_account(Scene *scene) {
    const Position *now = scene->game->now;
    scene->first_move = now->moves;
    account_open(scene_account(scene, now->rolls), &now->table, &scene->game->house);
}

void moves_begin(Scene *scene) {
    const Game *game = scene->game;
    open_account(scene);
    read_recent(scene);
    find_again(scene);
    scene->real_dice = last_roll_was_real(game);
    calls_add(&scene->calls, bold_pen(WHITE), "%s",
              scene->seat->resumed ? "Welcome back"
                                   : "Welcome to the table. The money is not real");
    if (scene->seat->strategy_is_new && game->now->rolls > 0)
        calls_add(&scene->calls, pen_of(WHITE), STRATEGY_IS_NEW);
    if (game->now->rolls > 0)
        calls_add_roll(&scene->calls, &game->house, &game->now->last);
    else if (!scene->seat->dice_source.given)
        calls_add(&scene->calls, pen_of(GREY), "The dice have seed %llu",
                  (unsigned long long)scene->seat->dice_source.seed);
}

bool move_bet(Scene *scene, const char *line) {
    const Game *game = scene->game;
    int64_t moves = game->now->moves;
    if (!seat_bet(scene->seat, span_of(line), &scene->notice))
        return false;
    scene->just_rolled = false;
    calls_begin(&scene->calls);
    if (game->now->moves == moves)
        calls_add(&scene->calls, pen_of(WHITE), "No change");
    else
        calls_add_changes(&scene->calls, &game_past(game, 1)->table, &game->now->table);
    return true;
}

bool move_roll(Scene *scene, Roll roll) {
    const Game *game = scene->game;
    if (scene->real_dice && roll.total == 0)
        return REFUSE(&scene->notice,
                      "type the faces of your dice, or press d for the table's own");
    if (!seat_roll(scene->seat, roll, false, &scene->notice))
        return false;
    const Position *now = game->now;
    scene->just_rolled = true;
    scene->tumble = roll.total == 0 && scene->pace != PACE_FAST ? TUMBLE_FRAMES : 0;
    calls_begin(&scene->calls);
    calls_add_roll(&scene->calls, &game->house, &now->last);
    note_recent(scene, &(RollRecord){.wealth = table_wealth(&now->table), .outcome = now->last});
    find_again(scene);
    Account *account = scene_account(scene, now->rolls);
    *account = *scene_account(scene, now->rolls - 1);
    account_roll(account, &game->house, &game->staked, now->last.roll, &scene->notice);
    return true;
}

bool move_undo(Scene *scene) {
    const Game *game = scene->game;
    Position undone = *game->now;
    if (!seat_undo(scene->seat, &scene->notice))
        return false;
    scene->just_rolled = false;
    calls_begin(&scene->calls);
    if (game->now->rolls < undone.rolls) {
        calls_add(&scene->calls, bold_pen(WHITE), "Undone: the roll of %s%s",
                  roll_text(undone.last.roll).text,
                  game->now->drawn < undone.drawn ? ", which will come up again" : "");
        read_recent(scene);
        find_again(scene);
    } else {
        calls_add(&scene->calls, bold_pen(WHITE), "Undone");
        calls_add_changes(&scene->calls, &undone.table, &game->now->table);
    }
    if (game->now->moves < scene->first_move)
        open_account(scene);
    return true;
}

Label cursor_bet_name(const Scene *scene) {
    Bet bet = scene->cursor;
    return bet_name(bet.kind == BET_COME && bet.number ? bet_of(BET_PUT, bet.number) : bet);
}

void move_set(Scene *scene, Cents amount) {
    Label name = amount > 0 ? cursor_bet_name(scene) : bet_name(scene->cursor);
    if (amount > 0 || table_wager(scene_table(scene), scene->cursor))
        move_bet(scene, label_of("%s %s", name.text, decimal_text(amount).text).text);
    else
        fault_write(&scene->notice, "no %s bet is up", name.text);
}

/* It goes back to the usual rule where that has the same effect. */
void move_switch(Scene *scene) {
    const Table *table = scene_table(scene);
    const House *house = &scene->game->house;
    const Wager *wager = table_wager(table, scene->cursor);
    bool working = wager && wager_is_working(wager, house, table->point);
    bool usually = wager_is_working(&(Wager){.bet = scene->cursor}, house, table->point);
    const char *call = working != usually ? "auto" : working ? "off" : "on";
    move_bet(scene, label_of("%s %s", call, bet_name(scene->cursor).text).text);
}

/* Several bets as one move, tried on a copy of the table as they are added. */
typedef struct {
    Table table;
    char line[COMMAND_LENGTH_LIMIT + 1];
} Order;

static bool order_add(Order *order, const House *house, Bet bet, Cents amount, Fault *fault) {
    size_t used = strlen(order->line);
    Label part =
        label_of("%s%s %s", used ? "; " : "", bet_name(bet).text, decimal_text(amount).text);
    if (used + strlen(part.text) >= sizeof order->line)
        return REFUSE(fault,
                      "that is too many bets for one move; press the key again for the rest");
    if (!table_set(&order->table, house, bet, amount, fault))
        return false;
    memcpy(order->line + used, part.text, strlen(part.text) + 1);
    return true;
}

Cents full_odds(const Scene *scene, const Table *table, Bet odds) {
    Cents stake = table_stake(table, odds);
    Cents most = table_limits(table, &scene->game->house, odds).most;
    if (most > stake + table->rack)
        most = round_down_to(stake + table->rack, chips_unit(scene, odds));
    return most > stake ? most : 0;
}

void move_full_odds(Scene *scene) {
    const Table *table = scene_table(scene);
    Bet aim = bet_is(scene->cursor, IS_ODDS) ? bet_flat(scene->cursor) : scene->cursor;
    bool aimed = bet_is(aim, IS_FLAT) && aim.number != 0 && table_wager(table, aim);
    Order order = {.table = *table};
    const char *why_not = "odds go behind a pass, come or don't bet once it has a point";
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++) {
        Bet flat = wager->bet;
        if (!bet_is(flat, IS_FLAT) || !bet_point(flat, table->point) ||
            (aimed && !bet_equal(flat, aim)))
            continue;
        Cents amount = full_odds(scene, &order.table, bet_odds(flat));
        why_not = "the house's limit or the rack allows no more odds";
        if (amount > 0)
            order_add(&order, &scene->game->house, bet_odds(flat), amount, &scene->notice);
    }
    if (order.line[0])
        move_bet(scene, order.line);
    else
        fault_write(&scene->notice, "%s", why_not);
}

void move_again(Scene *scene) {
    const Table *again = &scene->again;
    Order order = {.table = *scene_table(scene)};
    for (const Wager *wager = again->wagers; wager < again->wagers + again->count; wager++)
        if (!table_wager(&order.table, wager->bet) &&
            table_bar(&order.table, wager->bet, wager->stake) == BAR_NONE)
            order_add(&order, &scene->game->house, wager->bet, wager->stake, &scene->notice);
    if (order.line[0])
        move_bet(scene, order.line);
    else if (!scene->notice.message[0])
        fault_write(&scene->notice, again->count ? "the last bets are still up, or not open now"
                                                 : "there are no bets to repeat yet");
}
