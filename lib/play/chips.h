/* The player's chips: which there are, and what one more or one fewer makes of a bet. */
#ifndef PLAY_CHIPS_H
#define PLAY_CHIPS_H

#include "rules/table.h"

enum { MOST_CHIPS = 6 };

typedef struct {
    int count;
    int usual; /* the one for a minimum bet */
    Cents values[MOST_CHIPS];
} Chips;

/* Those that suit the house's limits, from the smallest. */
Chips chips_for(const House *house);

typedef struct {
    Cents chip;
    bool exact; /* else a bet is rounded to a proper amount */
} ChipChoice;

/* What the bet becomes: raised to the minimum and held to the maximum; 0 below the minimum. */
Cents chip_added(const Table *table, const House *house, Bet bet, ChipChoice choice);
Cents chip_removed(const Table *table, const House *house, Bet bet, ChipChoice choice);
/* What is up, or else what a chip would make. */
static inline Cents chip_stake(const Table *table, const House *house, Bet bet, ChipChoice choice) {
    return table_wager(table, bet) ? table_stake(table, bet)
                                   : chip_added(table, house, bet, choice);
}

/* The most odds that the limit and the rack allow; 0 if that is no more than is up. */
Cents most_odds(const Table *table, const House *house, Bet odds);

#endif
