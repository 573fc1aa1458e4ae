/* One player's table as a plain value of fixed size: the rack, the puck and the bets that are up.
 * This module only reads and stores; betting.h says what a player may change and settle.h what a
 * roll does. */
#ifndef RULES_TABLE_H
#define RULES_TABLE_H

#include "rules/bets.h"

typedef enum { CALLED_AUTO, CALLED_ON, CALLED_OFF } Called;

/* A bet that is up. */
typedef struct {
    Cents stake;
    Cents vig; /* paid up front, and standing with the bet */
    Bet bet;
    uint16_t progress; /* of a bonus bet: see BetKind */
    Called called;
} Wager;

typedef struct {
    Cents rack;
    int point;        /* 0 on the come-out */
    bool new_shooter; /* the next roll is a shooter's first */
    bool after_seven; /* the last roll was a 7, or there has been none */
    int count;
    Wager wagers[BET_LIMIT]; /* the first `count`, ordered by kind and number */
} Table;

/* Seats a player before a new shooter. */
void table_open(Table *table, Cents bankroll);
/* As assignment, but faster: only the bets that are up are copied. */
void table_copy(Table *to, const Table *from);
bool table_equal(const Table *a, const Table *b);

/* For assertions: the wagers are in order, and each has a stake and a progress that it could have.
 */
bool table_is_sound(const Table *table);

/* NULL if the bet is not up. The pointer lasts until the table next changes. */
static inline const Wager *table_wager(const Table *table, Bet bet) {
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++)
        if (bet_equal(wager->bet, bet))
            return wager;
    return NULL;
}

static inline Cents table_stake(const Table *table, Bet bet) {
    const Wager *wager = table_wager(table, bet);
    return wager ? wager->stake : 0;
}

/* Every stake, and the vig standing with it. */
Cents table_at_stake(const Table *table);
static inline Cents table_wealth(const Table *table) { return table->rack + table_at_stake(table); }

/* Whether the next roll counts for this bet. */
bool wager_is_working(const Wager *wager, const House *house, int point);

/* Puts a wager in its place, replacing what stood there; a stake of 0 removes it. No rule is
 * checked and the rack does not change. */
void table_store(Table *table, Wager wager);
/* Its parts. A bet that is not up gets an empty wager, which the caller must stake or clear. */
Wager *table_spot(Table *table, Bet bet);
void table_clear(Table *table, Wager *spot);

#endif
