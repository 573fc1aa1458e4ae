/* The ways in which a bet is decided and paid: the functions that the rows of BET_KINDS name. Each
 * assumes that the bet is up and working. */
#ifndef RULES_DECIDE_H
#define RULES_DECIDE_H

#include "rules/bets.h"

Verdict decide_line(const Question *question);
Verdict decide_number_or_seven(const Question *question);
Verdict decide_hardway(const Question *question);
Verdict decide_field(const Question *question);
Verdict decide_one_roll(const Question *question);
Verdict decide_split(const Question *question);

/* BonusProgress is a bit for each point made (fire), a bit for each total rolled (small, tall, make
 * 'em all), or a count (sharpshooter, repeater). */
Verdict decide_fire(const Question *question);
Verdict decide_sharpshooter(const Question *question);
Verdict decide_collection(const Question *question);
Verdict decide_repeater(const Question *question);

Pay pay_even(const House *house, int number);
Pay pay_true_odds(const House *house, int number);
Pay pay_laid_odds(const House *house, int number);
Pay pay_place(const House *house, int number);
Pay pay_lose(const House *house, int number);
Pay pay_hardway(const House *house, int number);
Pay pay_any7(const House *house, int number);
Pay pay_anycraps(const House *house, int number);
Pay pay_hard_hop(const House *house, int number);
Pay pay_easy_hop(const House *house, int number);
Pay pay_hop(const House *house, int number);
Pay pay_small_or_tall(const House *house, int number);
Pay pay_all(const House *house, int number);
Pay pay_repeater(const House *house, int number);

/* How far a bonus bet has come. */
typedef struct {
    int done, needed;
    unsigned marked, wanted; /* a bit for each total, for a bet that collects them; else 0 */
} BonusProgress;

BonusProgress bonus_progress(Bet bet, int progress);
/* What a fire or sharpshooter bet pays for so many points; a win of 0 if it loses. */
Pay bonus_pay(const House *house, Kind kind, int points);

#endif
