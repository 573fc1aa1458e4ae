/* What a bet of a given amount pays, under a house's rounding and vig. */
#ifndef EXPLAIN_STAKE_H
#define EXPLAIN_STAKE_H

#include "odds/edges.h"

/* The nearest stake within the limits at which no win is rounded: the stake itself if it is one,
 * the larger of two as near, and 0 if there is none. */
Cents nearest_proper_stake(const House *house, Offer offer, Cents stake);

/* For each offer a heading, each way to win, and what to know about the amount. */
void explain_stakes(Text *out, const House *house, const Offer *offers, int count, Cents stake);

#endif
