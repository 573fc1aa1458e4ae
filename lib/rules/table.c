#include "rules/table.h"

#include "rules/decide.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

void table_open(Table *table, Cents bankroll) {
    table->rack = bankroll;
    table->point = 0;
    table->new_shooter = table->after_seven = true;
    table->count = 0;
}

void table_copy(Table *to, const Table *from) {
    memcpy(to, from, offsetof(Table, wagers) + (size_t)from->count * sizeof(Wager));
}

static bool wager_equal(const Wager *a, const Wager *b) {
    return bet_equal(a->bet, b->bet) && a->stake == b->stake && a->vig == b->vig &&
           a->progress == b->progress && a->called == b->called;
}

bool table_equal(const Table *a, const Table *b) {
    if (a->rack != b->rack || a->point != b->point || a->new_shooter != b->new_shooter ||
        a->after_seven != b->after_seven || a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++)
        if (!wager_equal(&a->wagers[i], &b->wagers[i]))
            return false;
    return true;
}

static int rank(Bet bet) { return bet.kind << 8 | bet.number; }

bool table_is_sound(const Table *table) {
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++)
        if (wager->stake <= 0 || !progress_could_stand(wager->bet, wager->progress) ||
            (wager > table->wagers && rank(wager[-1].bet) >= rank(wager->bet)))
            return false;
    return true;
}

Cents table_at_stake(const Table *table) {
    Cents total = 0;
    for (int i = 0; i < table->count; i++)
        total += table->wagers[i].stake + table->wagers[i].vig;
    return total;
}

bool wager_is_working(const Wager *wager, const House *house, int point) {
    if (wager->called != CALLED_AUTO)
        return wager->called == CALLED_ON;
    if (point != 0)
        return true;
    return wager->bet.kind == BET_HARD ? house->hardways_work : !bet_is(wager->bet, RESTS);
}

Wager *table_spot(Table *table, Bet bet) {
    const Wager *standing = table_wager(table, bet);
    if (standing)
        return &table->wagers[standing - table->wagers];
    assert(table->count < BET_LIMIT);
    Wager *spot = &table->wagers[table->count++];
    for (; spot > table->wagers && rank(spot[-1].bet) > rank(bet); spot--)
        spot[0] = spot[-1];
    *spot = (Wager){.bet = bet};
    return spot;
}

void table_clear(Table *table, Wager *spot) {
    const Wager *last = &table->wagers[--table->count];
    memmove(spot, spot + 1, (size_t)(last - spot) * sizeof *spot);
}

void table_store(Table *table, Wager wager) {
    Wager *spot = table_spot(table, wager.bet);
    *spot = wager;
    if (wager.stake == 0)
        table_clear(table, spot);
}
