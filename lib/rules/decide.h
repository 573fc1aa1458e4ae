/* How far a bonus bet has come, and what it then pays. decide.c also holds every way in which a bet
 * is decided and paid, which the rest of the program reaches through BET_KINDS. */
#ifndef RULES_DECIDE_H
#define RULES_DECIDE_H

#include "rules/bets.h"

typedef struct {
    int done, needed;
    unsigned marked, wanted; /* a bit for each total, for a bet that collects them; else 0 */
} BonusProgress;

BonusProgress bonus_progress(Bet bet, int progress);
/* What becomes of a bonus bet that ends with so much done. */
Verdict bonus_verdict(const House *house, Bet bet, int done);
/* Whether a bet of any kind could be up with this progress. */
bool progress_could_stand(Bet bet, int progress);

#endif
