#include "play/coach.h"

#include "odds/edges.h"
#include "rules/betting.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void try_roll(const Table *table, const House *house, Roll roll, Outcome *outcome) {
    Table copy;
    Fault unused;
    table_copy(&copy, table);
    copy.rack = 0; /* so that no roll with faces is refused */
    table_roll(&copy, house, roll, outcome, &unused);
}

/* The mean change from a bet that is up, over the rolls that would decide it now. That is its whole
 * expectation if other rolls leave it as it was. */
static double mean_change(const Table *table, const House *house, Bet bet) {
    double sum = 0;
    int ways = 0;
    for (int i = 0; i < OUTCOMES; i++) {
        Outcome outcome;
        try_roll(table, house, roll_of_outcome(i), &outcome);
        for (const Event *event = outcome.events; event < outcome.events + outcome.count; event++) {
            if (event_decides(event) && bet_equal(event->bet, bet)) {
                sum += (double)event->change;
                ways++;
            }
        }
    }
    return ways ? sum / ways : 0;
}

static bool rides(const Table *table, Bet bet) {
    return bet_is(bet, IS_FLAT) && bet_point(bet, table->point) != 0;
}

/* The edge at this very stake, for a bet that mean_change can price. */
static double edge_at(const Table *table, const House *house, Bet bet, Cents amount) {
    Table trial;
    table_copy(&trial, table);
    table_place(&trial, house, bet, amount);
    table_call_out(&trial, set_of_bet(bet), CALLED_ON);
    const Wager *wager = table_wager(&trial, bet);
    return -mean_change(&trial, house, bet) / (double)(wager->stake + wager->vig);
}

static void advise_riding(Bet bet, int number, const Edge *edge, Sentence *advice) {
    bool dont = bet_is(bet, IS_DONT);
    int ways = ways_to_roll(number) + ways_to_roll(7);
    Label put = label_of(" More is a put bet: edge %.2f%%.", 100 * edge->chain.edge.value);
    snprintf(advice->text, sizeof advice->text, "%s pays 1:1 if %d comes before %d (%.1f%%).%s",
             bet_title(bet).text, dont ? 7 : number, dont ? number : 7,
             100.0 * ways_to_roll(dont ? 7 : number) / ways, bet.kind == BET_COME ? put.text : "");
}

static void advise_cost(Bet bet, const Edge *edge, double share, Cents amount, Cents put_up,
                        Sentence *advice) {
    Label cost =
        label_of("House edge %.2f%%: %s on %s.", 100 * share,
                 money_text(llround(share * (double)put_up)).text, money_text(amount).text);
    bool plural = bet_is(bet, IS_ODDS);
    snprintf(advice->text, sizeof advice->text, "%.30s %s %.40s%s, %s %.*f%%. %s",
             bet_title(bet).text, plural ? "pay" : "pays", edge->pays.text,
             bet_is(bet, PAYS_VIG) ? " less vig" : "", plural ? "win" : "wins",
             edge->win < 0.01 ? 2 : 1, 100 * edge->win,
             fabs(share) < 1e-12 ? "No house edge." : cost.text);
}

bool coach_on_bet(const Table *table, const House *house, Bet bet, Cents amount, Sentence *advice,
                  Fault *fault) {
    if (bet_is(bet, IS_ODDS) && table_bar(table, bet, 0) == BAR_NO_FLAT_BET) {
        snprintf(advice->text, sizeof advice->text,
                 "Odds back a %s bet that has its point, and have no house edge.",
                 bet_is(bet, IS_DONT) ? "don't" : "pass or come");
        return true;
    }
    bool only_travels = bet.kind == BET_DONTCOME && bet.number != 0;
    bool riding = only_travels || (rides(table, bet) && table_wager(table, bet));
    Bet priced = bet.kind == BET_COME && bet.number ? bet_of(BET_PUT, bet.number) : bet;
    Offer offer = {.bet = priced, .point = bet_is(bet, IS_ODDS) ? table->point : 0};
    Edge edge;
    if (!edge_of(house, offer, NULL, &edge, fault))
        return false;
    double share = edge.chain.edge.value;
    if (!bet_is(bet, IS_FLAT | IS_BONUS) && bet.kind != BET_PUT)
        share = edge_at(table, house, bet, amount);
    Cents vig = bet_vig_is_upfront(house, bet) ? bet_vig(house, bet, amount) : 0;
    if (riding)
        advise_riding(bet, bet_point(bet, table->point), &edge, advice);
    else
        advise_cost(priced, &edge, share, amount, amount + vig, advice);
    edge_free(&edge);
    return true;
}

/* What the line bets on numbers can expect from here. */
static double prospects(const Table *table, const House *house) {
    double sum = 0;
    for (int i = 0; i < table->count; i++)
        if (rides(table, table->wagers[i].bet))
            sum += mean_change(table, house, table->wagers[i].bet);
    return sum;
}

void account_open(Account *account, const Table *table, const House *house) {
    table_copy(&account->table, table);
    account->first_wealth = table_wealth(table);
    account->first_prospects = prospects(table, house);
    account->rolls = account->count = 0;
}

static void charge(Account *account, Bet bet, Cents wagered, double cost) {
    int i = 0;
    while (i < account->count && !bet_equal(account->charges[i].bet, bet))
        i++;
    if (i == account->count)
        account->charges[account->count++] = (Charge){.bet = bet};
    account->charges[i].wagered += wagered;
    account->charges[i].cost += cost;
}

static bool charge_edge(Account *account, const House *house, const Wager *wager, Fault *fault) {
    Edge edge;
    if (!edge_of(house, (Offer){.bet = wager->bet}, NULL, &edge, fault))
        return false;
    charge(account, wager->bet, wager->stake, edge.chain.edge.value * (double)wager->stake);
    edge_free(&edge);
    return true;
}

/* Charges for whatever `more` has riding beyond `less`: `sign` is -1 if it was put up, and 1 if it
 * was taken down. */
static void charge_riding(Account *account, const House *house, const Table *more,
                          const Table *less, int sign) {
    for (const Wager *wager = more->wagers; wager < more->wagers + more->count; wager++) {
        Cents extra = wager->stake - table_stake(less, wager->bet);
        if (extra <= 0 || !rides(more, wager->bet))
            continue;
        double worth = mean_change(more, house, wager->bet) * (double)extra / (double)wager->stake;
        if (sign < 0)
            charge(account, bet_of(BET_PUT, wager->bet.number), extra, -worth);
        else
            charge(account, bet_of(wager->bet.kind, 0), 0, worth);
    }
}

static void note_betting(Account *account, const House *house, const Table *table) {
    charge_riding(account, house, table, &account->table, -1);
    charge_riding(account, house, &account->table, table, 1);
    table_copy(&account->table, table);
}

bool account_roll(Account *account, const House *house, const Table *staked, Roll roll,
                  Fault *fault) {
    Outcome outcome;
    note_betting(account, house, staked);
    if (!table_roll(&account->table, house, roll, &outcome, fault))
        return false;
    account->rolls++;
    for (const Wager *wager = staked->wagers; wager < staked->wagers + staked->count; wager++)
        if (bet_is(wager->bet, IS_FLAT) && !rides(staked, wager->bet) &&
            !charge_edge(account, house, wager, fault))
            return false;
    for (const Event *event = outcome.events; event < outcome.events + outcome.count; event++) {
        if (!event_decides(event) || bet_is(event->bet, IS_FLAT))
            continue;
        const Wager *wager = table_wager(staked, event->bet);
        if (!bet_is(event->bet, IS_BONUS))
            charge(account, wager->bet, wager->stake + wager->vig,
                   -mean_change(staked, house, wager->bet));
        else if (!charge_edge(account, house, wager, fault))
            return false;
    }
    return true;
}

static int dearest_first(const void *left, const void *right) {
    const Charge *a = left;
    const Charge *b = right;
    if (a->cost != b->cost)
        return a->cost > b->cost ? -1 : 1;
    return a->bet.kind != b->bet.kind ? a->bet.kind - b->bet.kind : a->bet.number - b->bet.number;
}

Reckoning account_close(Account *account, const House *house, const Table *table) {
    note_betting(account, house, table);
    qsort(account->charges, (size_t)account->count, sizeof(Charge), dearest_first);
    Reckoning sum = {.result = table_wealth(table) - account->first_wealth,
                     .unsettled = llround(account->first_prospects - prospects(table, house))};
    double cost = 0;
    for (int i = 0; i < account->count; i++) {
        sum.wagered += account->charges[i].wagered;
        cost += account->charges[i].cost;
    }
    sum.cost = llround(cost);
    sum.luck = sum.result + sum.cost - sum.unsettled;
    return sum;
}
