#include "odds/hand.h"

#include "rules/line.h"

#include <math.h>

/* The spot is the point. */
static ChainStep roll_once(const void *context, Standing from, Roll roll) {
    const House *house = context;
    return (ChainStep){.ends =
                           line_throw(from.spot, roll.total, house->crapless) == THROW_SEVEN_OUT,
                       .next = {0, line_next_point(from.spot, roll.total, house->crapless)}};
}

/* `shares` says where the hands still going stand, and adds up to 1 before and after. Answers the
 * share of them that outlast the roll. */
static long double outlast_roll(const House *house, const Bias *bias,
                                long double shares[CHAIN_SPOTS]) {
    long double next[CHAIN_SPOTS] = {0};
    long double lasting = 0;
    long double all = 0;
    for (int point = 0; point < CHAIN_SPOTS; point++) {
        for (int outcome = 0; outcome < OUTCOMES && shares[point] > 0; outcome++) {
            ChainStep step = roll_once(house, (Standing){0, point}, roll_of_outcome(outcome));
            long double share = shares[point] * (long double)bias_weight(bias, outcome);
            all += share;
            if (!step.ends) {
                next[step.next.spot] += share;
                lasting += share;
            }
        }
    }
    /* No hand ends on a come-out or is sure to end on a point, so some always last. */
    for (int point = 0; point < CHAIN_SPOTS; point++)
        shares[point] = next[point] / lasting;
    return lasting / all;
}

double hand_log_chance(const House *house, const Bias *bias, int rolls) {
    long double shares[CHAIN_SPOTS] = {1};
    long double log_chance = 0;
    for (int made = 1; made < rolls; made++)
        log_chance += log10l(outlast_roll(house, bias, shares));
    return (double)log_chance;
}

bool hand_follow(const House *house, const Bias *bias, Chain *chain, Fault *fault) {
    return chain_follow(roll_once, house, 0, bias, chain) || OUT_OF_MEMORY(fault);
}
