/* Seeded houses, terms and strategies, for tests that check one engine against another. */
#ifndef SUPPORT_GENERATE_H
#define SUPPORT_GENERATE_H

#include "session/session.h"
#include "support/test.h"

typedef struct {
    char text[16384];
} Script;

/* Passes house_check. */
House generate_house(Random *random);

/* Always bounded by 1 to `most_rolls` rolls, and perhaps by shooters, a goal or a stop-loss too.
 * The bankroll is often so small that the rack runs short. */
Terms generate_terms(Random *random, const House *house, int most_rolls);

/* A strategy of 1 to `most_statements` statements at its top level, at most 12, with only bets that
 * the house offers. It always reads; about one in twenty fails in play. Its vars stay within a
 * few values, but for one that some strategies use to remember their best profit. */
Script generate_strategy(Random *random, const House *house, int most_statements);

#endif
