/* The coach: what a bet pays and costs, what the layout costs, and what the next roll would do.
 * Every figure is for fair dice and comes from settling copies of the table. */
#ifndef PLAY_COACH_H
#define PLAY_COACH_H

#include "play/costs.h"
#include "rules/calls.h"

/* What a bet of `amount` (above 0) pays and costs at this moment, its rounding and vig included.
 * Fails only for want of memory. */
bool coach_describe_bet(Text *out, const Table *table, const House *house, Bet bet, Cents amount,
                        Fault *fault);

/* The cents that the bets cost on each roll, as long as they are kept up and working. Bets that
 * were called off count for nothing. Fails only for want of memory. */
bool coach_on_layout(EdgeCache *edges, const GameSetup *setup, const Table *table, double *cost,
                     Fault *fault);
void coach_describe_layout(Text *out, const Table *table, const House *house, double cost);

/* A change in wealth. The two differ where the faces matter. */
typedef struct {
    Cents least, most;
} Swing;

Swing coach_on_total(const Table *table, const House *house, int total);

/* The rest is for play/game.h. */

/* What a bet of `amount` (above 0) pays and costs at this moment, its rounding and vig included.
 * Fails only for want of memory. */
bool coach_on_bet(const Table *table, const House *house, Bet bet, Cents amount, Sentence *advice,
                  Fault *fault);

/* What one bet was expected to cost, in cents. Come bets that travelled are under `come`. */
typedef struct {
    Bet bet;
    Cents wagered;
    double cost;
} Charge;

/* A stretch of play, as a plain value: to undo a roll, go back to a copy.
 *
 * A line bet is charged its edge at its first roll (again after a push), and a put bet when it is
 * made. Taking down a don't bet that has a number is charged the advantage given up. Any other bet
 * is charged each time it wins, loses or pushes. */
typedef struct {
    Table table; /* as last seen */
    Cents first_wealth;
    double first_prospects;
    int64_t rolls;
    int count;
    Charge charges[BET_LIMIT];
} Account;

void account_open(Account *account, const Table *table, const House *house);
/* `staked` is the table as the dice found it. Fails only for want of memory. */
bool account_roll(Account *account, const House *house, const Table *staked, Roll roll,
                  Fault *fault);

/* result = luck + unsettled - cost, and luck averages 0 whatever the way of betting, once no bonus
 * bet is under way: such a bet counts at its stake until it is decided. */
typedef struct {
    Cents result, wagered, cost, luck;
    /* Wealth counts a line bet on a number at its stake, though it is no longer worth that: this is
     * by how much that flatters the result. */
    Cents unsettled;
} Reckoning;

/* Also sorts the charges, dearest first. */
Reckoning account_close(Account *account, const House *house, const Table *table);

#endif
