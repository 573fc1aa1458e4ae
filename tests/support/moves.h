/* Seeded moves at the table, for the tests of what must hold whatever a player does. */
#ifndef SUPPORT_MOVES_H
#define SUPPORT_MOVES_H

#include "play/game.h"
#include "support/test.h"

typedef struct {
    char text[200];
} Orders;

/* A line of one or two betting commands. The table accepts about half of them. */
Orders generate_orders(Random *random, const House *house, const Table *table);
/* Real dice, or NEXT_ROLL. */
Roll generate_roll(Random *random);

/* In all that a player or a saved game can see of them. */
void assert_same_position(const Position *a, const Position *b);

#endif
