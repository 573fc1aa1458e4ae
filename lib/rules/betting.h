/* What a player may do between rolls. None of it changes wealth. The functions that take a Fault
 * are the table's own strict commands: each is done whole, or refused with the reason and what
 * would work. The parts that they are made of serve strategies, which are more forgiving. */
#ifndef RULES_BETTING_H
#define RULES_BETTING_H

#include "rules/table.h"

/* Sets a bet to an amount; 0 takes it down. */
bool table_set(Table *table, const House *house, Bet bet, Cents amount, Fault *fault);
/* These two pass over what they cannot change, and are refused when that leaves nothing. */
bool table_take(Table *table, const House *house, BetSet set, Fault *fault);
bool table_call(Table *table, BetSet set, Called called, Fault *fault);

/* Takes down all but line bets that have a number, their odds, and bonus bets under way. */
void table_leave(Table *table, const House *house);

/* The parts. Each takes a bet that the house offers and an amount of 0 or more. */

typedef enum {
    BAR_NONE,
    BAR_NOT_OPEN,
    BAR_NO_FLAT_BET,
    BAR_NOT_TRAVELLED, /* `come 9` names a bet and never makes one */
    BAR_CONTRACT,
    BAR_NO_RAISE,
    BAR_UNDER_WAY
} Bar;

typedef struct {
    Cents least, most;
} Limits;

/* What, if anything, keeps the bet from being set to that amount at this moment of the game. */
Bar table_bar(const Table *table, Bet bet, Cents amount);
/* For odds, `most` is 0: it depends on the flat bet, which table_limits knows. */
Limits bet_limits(const House *house, Bet bet);
Limits table_limits(const Table *table, const House *house, Bet bet);
/* Odds of so many hundredths times the flat bet (on the don't side, what wins that much), rounded
 * down to a chip. 0 with no flat bet on a number. */
Cents table_odds_amount(const Table *table, const House *house, Bet odds, int64_t multiple);
/* What setting the bet takes from the rack, with vig; below 0 when money comes back. */
Cents table_cost(const Table *table, const House *house, Bet bet, Cents amount);
/* Sets the bet with no check. Odds shrink with their flat bet. */
void table_place(Table *table, const House *house, Bet bet, Cents amount);
/* Each answers how many bets it could change. */
int table_take_down(Table *table, const House *house, BetSet set);
int table_call_out(Table *table, BetSet set, Called called);

#endif
