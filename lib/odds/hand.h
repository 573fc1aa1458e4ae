/* The length of a shooter's hand: the rolls from the first come-out to the seven-out, which counts.
 */
#ifndef ODDS_HAND_H
#define ODDS_HAND_H

#include "odds/chain.h"

enum { HAND_LIMIT = 100000 };

/* The base-10 logarithm of the chance that a hand lasts `rolls` or more, from 1 to HAND_LIMIT. The
 * chance itself is too small for a double beyond some 4,800 rolls. */
double hand_log_chance(const House *house, const Bias *bias, int rolls);

/* The mean length is chain->rolls. The result needs chain_free. */
bool hand_follow(const House *house, const Bias *bias, Chain *chain, Fault *fault);

#endif
