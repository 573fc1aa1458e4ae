/* Carries out a betting command: strictly at the table, forgivingly in a strategy. */
#include "rules/betting.h"
#include "rules/calls.h"
#include "strategy/interpreter.h"

static void mark(Player *player, const Statement *order, Mark what) {
    if (order->bet_line >= 0)
        player->marks[order->bet_line] |= (uint8_t)what;
}

static void mark_number(Player *player, const Statement *order, Bet bet, Mark what) {
    if (order->bet_line >= 0 && bet.number < MARKED_NUMBERS)
        player->marks[number_mark_at(player->strategy, order->bet_line, bet.number)] |=
            (uint8_t)what;
}

static void mark_placed(Player *player, const Statement *order, Bet bet) {
    mark(player, order, MARK_PLACED);
    mark_number(player, order, bet, MARK_PLACED);
}

SELDOM static void note_short(Player *player, const Statement *order, Bet bet, Cents amount) {
    player->run.unaffordable++;
    mark(player, order, MARK_UNAFFORDABLE);
    if (player->tell) {
        text_add(&player->workspace->sentence, "%s %s is not made: the rack has %s",
                 bet_title(bet).text, money_text(amount).text, money_text(player->table.rack).text);
        tell_sentence(player, order->place.line);
    }
}

SELDOM static void note_capped(Player *player, const Statement *order, Bet bet, Cents amount,
                               Cents most) {
    player->run.capped++;
    mark(player, order, MARK_CAPPED);
    if (player->tell) {
        text_add(&player->workspace->sentence, "%s %s is lowered to the limit of %s",
                 bet_title(bet).text, money_text(amount).text, money_text(most).text);
        tell_sentence(player, order->place.line);
    }
}

static void note_placed(Workspace *workspace, Bet bet) {
    int i = 0;
    while (i < workspace->placed_count && !bet_equal(workspace->placed[i], bet))
        i++;
    if (i == workspace->placed_count) {
        workspace->placed[workspace->placed_count++] = bet;
        workspace->placed_times[i] = 0;
    }
    workspace->placed_times[i]++;
}

static bool rack_covers(Player *player, Cents cost) {
    return at_least_zero(player, player->table.rack - cost, cost > 0);
}

SELDOM static void refuse_small(Player *player, Place place, Bet bet, Cents amount, Cents least) {
    run_fail(player, place, "%s is below the minimum for %s, which is %s", money_text(amount).text,
             bet_name(bet).text, money_text(least).text);
}

/* `place` is that of the amount. */
static void change_stake(Player *player, const Statement *order, Place place, Bet bet, Cents stake,
                         Cents amount) {
    Table *table = &player->table;
    const House *house = &player->house;
    if (table_bar(table, bet, amount) != BAR_NONE)
        return;
    if (amount > 0)
        mark_number(player, order, bet, MARK_ASKED);
    Limits limits = table_limits(table, house, bet);
    if (amount > 0 && amount < limits.least) {
        if (rack_covers(player, limits.least - stake))
            refuse_small(player, place, bet, amount, limits.least);
        else
            note_short(player, order, bet, amount);
        return;
    }
    if (amount > limits.most) {
        note_capped(player, order, bet, amount, limits.most);
        amount = limits.most;
    }
    if (!rack_covers(player, table_cost(table, house, bet, amount))) {
        note_short(player, order, bet, amount);
        return;
    }
    table_place(table, house, bet, amount);
    player->workspace->unsteady = true;
    if (amount > 0)
        mark_placed(player, order, bet);
    if (amount > 0 && stake == 0)
        note_placed(player->workspace, bet_spot(bet));
}

SELDOM static void stake_strictly(Player *player, const Statement *order, Bet bet, Cents amount) {
    Fault why;
    /* "max" of no odds at all deserves the reason, where a plain 0 would be accepted. */
    if (amount == 0 &&
        (order->amount.form == AMOUNT_MAX ||
         (order->amount.form == AMOUNT_TO_WIN && bet_point(bet, player->table.point) == 0)))
        amount = player->house.chip;
    if (!table_set(&player->table, &player->house, bet, amount, &why))
        pass_on(player, order->bets.place, &why);
}

static void stake(Player *player, const Statement *order, const Amount *step, Bet bet,
                  int64_t value) {
    bool at_table = player->workspace->at_table;
    Cents amount = amount_on(player, order, step->form, bet, value);
    Cents standing = table_stake(&player->table, bet_spot(bet));
    if (standing > 0 && !at_table &&
        (order->verb == DO_KEEP || (order->verb == DO_SET && amount == standing)))
        mark_placed(player, order, bet); /* the bet is as this line wants it */
    if (order->verb != DO_SET) {
        if (order->verb == DO_PRESS && standing == 0 && at_table)
            run_fail(player, order->bets.place, "no %s bet is up to press", bet_name(bet).text);
        if (player->workspace->failed || (standing > 0) == (order->verb == DO_KEEP))
            return;
        if (step->form != AMOUNT_MAX)
            amount += standing;
    }
    if (at_table)
        stake_strictly(player, order, bet, amount);
    else if (amount != standing)
        change_stake(player, order, step->place, bet, standing, amount);
}

/* Fails on a kind that the house lacks. */
static BetGroup group_of_order(Player *player, const Statement *order) {
    Kind kind = first_kind(&order->bets);
    Fault why;
    if (order->bets.kinds == kind_bit(kind) && !house_offers_kind(&player->house, kind) &&
        !bet_check(&player->house, bet_of(kind, 0), &why))
        pass_on(player, order->bets.place, &why);
    return group_of_bets(player, &order->bets);
}

static bool list_bets_up(Player *player, const Statement *order, BetList *list) {
    BetGroup group = group_of_order(player, order);
    list->count = 0;
    for (int i = 0; i < player->table.count; i++)
        if (group_has(group, player->table.wagers[i].bet))
            list->bets[list->count++] = player->table.wagers[i].bet;
    if (list->count == 0 && player->workspace->at_table)
        run_fail(player, order->bets.place, "no such bet is up");
    return !player->workspace->failed;
}

/* "press place" is for those that are up, and "press come 5" for the box. */
static bool presses_kinds(const Statement *order) {
    Kind kind = first_kind(&order->bets);
    return order->verb == DO_PRESS && !order->bets.numbers &&
           (order->bets.kinds != kind_bit(kind) || !(BET_KINDS[kind].numbers & 1));
}

/* A line with constant numbers names the same bets on every run, so they are listed once. */
static const BetList *bets_of_line(Player *player, const Statement *order, BetList *spare) {
    if (presses_kinds(order))
        return list_bets_up(player, order, spare) ? spare : NULL;
    bool is_kept = order->bets.constant && order->bet_line >= 0;
    BetList *list = is_kept ? &player->workspace->constant_bets[order->bet_line] : spare;
    if ((is_kept && list->count > 0) || list_bets(player, &order->bets, list))
        return list;
    list->count = 0;
    return NULL;
}

/* A bit for each number that has the flat bet of these odds. */
static unsigned numbers_with_flat(const Table *table, Bet odds) {
    unsigned numbers = 0;
    for (int i = 0; i < table->count; i++)
        if (table->wagers[i].bet.kind == bet_flat(odds).kind)
            numbers |= 1U << table->wagers[i].bet.number;
    return numbers;
}

static void take_down(Player *player, BetSet set) {
    if (table_take_down(&player->table, &player->house, set) > 0)
        player->workspace->unsteady = true;
}

static void take_excepted(Player *player, const Statement *order) {
    BetList excepted;
    if (list_excepted(player, &order->bets, &excepted))
        for (int i = 0; i < excepted.count; i++)
            take_down(player, set_of_bet(bet_spot(excepted.bets[i])));
}

static bool is_win_among(Player *player, const Event *event, BetGroup group) {
    bool is_win = event->kind == EVENT_WON && group_has(group, event->bet);
    player->workspace->unsteady |= is_win;
    return is_win;
}

/* For "every 2 hits". */
static bool press_is_due(Player *player, const Statement *order, Bet bet) {
    int64_t every = pinned(player, evaluate_number(player, order->every));
    if (every < DOLLAR || every % DOLLAR != 0) {
        run_fail(player, order->every->place, "'every' takes a whole number of hits from 1, not %s",
                 decimal_text(every).text);
        return false;
    }
    BetGroup group = streak_group(bet);
    for (int i = 0; i < player->last.count; i++)
        if (is_win_among(player, &player->last.events[i], group))
            return read_counter(player, order->place, COUNT_STREAK, group) % (every / DOLLAR) == 0;
    return false;
}

static void run_stakes(Player *player, const Statement *order) {
    BetList spare;
    const BetList *list = bets_of_line(player, order, &spare);
    if (!list)
        return;
    if (order->bets.except && order_sets(order))
        take_excepted(player, order);
    const Amount *step = &order->amount;
    int64_t value = step->then ? 0 : amount_value(player, order, step, list);
    /* Most odds that a strategy names have no flat bet, and their amounts are slow to work out. */
    Bet first = bet_of(first_kind(&order->bets), 0);
    bool sifts = order->bets.numbers && bet_is(first, IS_ODDS) && !player->workspace->at_table;
    unsigned backed = sifts ? numbers_with_flat(&player->table, first) : 0;
    for (const Bet *bet = list->bets; bet < list->bets + list->count; bet++) {
        if ((sifts && !(backed >> bet->number & 1)) || !spend(player, order->place, 1) ||
            (order->every && !press_is_due(player, order, *bet)))
            continue;
        if (order->amount.then) {
            step = ladder_step(player, order, *bet);
            value = amount_value(player, order, step, list);
        }
        if (!player->workspace->failed)
            stake(player, order, step, *bet, value);
    }
}

static Cents parlayed(const Player *player, const Event *win) {
    Cents amount = win->stake + win->change;
    if (win->bet.kind != BET_PLACE)
        return amount;
    return greater(round_down_to(amount, bet_proper_unit(&player->house, win->bet, 0)), win->stake);
}

static void run_parlay(Player *player, const Statement *order) {
    Workspace *workspace = player->workspace;
    BetGroup group = group_of_order(player, order);
    const Event *barred = NULL;
    bool any = false;
    for (int i = 0; i < player->last.count && !workspace->failed; i++) {
        const Event *win = &player->last.events[i];
        if (!is_win_among(player, win, group))
            continue;
        Cents amount = parlayed(player, win);
        Cents standing = table_stake(&player->table, win->bet);
        if (table_bar(&player->table, win->bet, amount) != BAR_NONE) {
            barred = win;
            continue;
        }
        any = true;
        if (workspace->at_table)
            stake_strictly(player, order, win->bet, amount);
        else
            change_stake(player, order, order->place, win->bet, standing, amount);
    }
    if (any || !workspace->at_table)
        return;
    if (barred)
        stake_strictly(player, order, barred->bet, parlayed(player, barred)); /* for the reason */
    run_fail(player, order->bets.place,
             "no such bet won on the last roll, so there is nothing to parlay");
}

static void run_on_set(Player *player, const Statement *order, BetSet set) {
    Table *table = &player->table;
    bool is_take = order->verb == DO_TAKE;
    Fault why;
    if (player->workspace->at_table) {
        if (!(is_take ? table_take(table, &player->house, set, &why)
                      : table_call(table, set, order->called, &why)))
            pass_on(player, order->bets.place, &why);
    } else if (is_take) {
        take_down(player, set);
    } else {
        table_call_out(table, set, order->called); /* the same calls again would change nothing */
    }
}

/* "take place except 6", which at the table too passes over what it cannot change. */
static void run_on_rest(Player *player, const Statement *order) {
    BetList list;
    if (!list_bets_up(player, order, &list))
        return;
    int changed = 0;
    for (int i = 0; i < list.count; i++) {
        BetSet set = set_of_bet(list.bets[i]);
        changed += order->verb == DO_TAKE ? table_take_down(&player->table, &player->house, set)
                                          : table_call_out(&player->table, set, order->called);
    }
    player->workspace->unsteady = true;
    if (changed == 0 && list.count > 0)
        run_on_set(player, order, set_of_bet(list.bets[0])); /* for the reason */
}

static void run_take_or_call(Player *player, const Statement *order) {
    BetList list;
    if (order->bets.numbers) {
        if (list_bets(player, &order->bets, &list))
            for (int i = 0; i < list.count; i++)
                run_on_set(player, order, set_of_bet(bet_spot(list.bets[i])));
    } else if (order->bets.except) {
        run_on_rest(player, order);
    } else {
        BetSet set = {group_of_order(player, order).kinds, ANY_NUMBER};
        if (!player->workspace->failed)
            run_on_set(player, order, set);
    }
}

static void carry_out(Player *player, const Statement *order) {
    if (order->verb <= DO_PRESS)
        run_stakes(player, order);
    else if (order->verb == DO_PARLAY)
        run_parlay(player, order);
    else
        run_take_or_call(player, order);
}

_Static_assert((int)ORDER_SET == DO_SET && (int)ORDER_CALL == DO_CALL,
               "the verbs are in one order");

SELDOM static void carry_out_aloud(Player *player, const Statement *order) {
    Table before;
    table_copy(&before, &player->table);
    carry_out(player, order);
    if (player->watch)
        player->watch(player->listener, (OrderDone){(OrderVerb)order->verb, order->place.line,
                                                    order->place.column, &before});
    Text *sentence = &player->workspace->sentence;
    for (int next = 0;
         player->tell && describe_next_change(sentence, &before, &player->table, &next);)
        tell_sentence(player, order->place.line);
}

void run_order(Player *player, const Statement *order) {
    if (player->tell || player->watch)
        carry_out_aloud(player, order);
    else
        carry_out(player, order);
}
