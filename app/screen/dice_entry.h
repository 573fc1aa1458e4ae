/* A roll of real dice as it is typed: two faces, or a total. It counts only on Enter, so that the
 * player first sees what was understood. Start with a zeroed DiceEntry. */
#ifndef SCREEN_DICE_ENTRY_H
#define SCREEN_DICE_ENTRY_H

#include "base/fault.h"
#include "rules/dice.h"

typedef struct {
    char text[sizeof "6-6"]; /* "8", "11", "34", "1-" or "1-1" */
} DiceEntry;

/* Takes a digit, a separator or PRESS_BACKSPACE, and refuses one that leads to no roll. */
bool dice_entry_key(DiceEntry *entry, int key, Fault *fault);
/* "10", "11" and "12" are totals, and any other two digits faces. A total that only one pair of
 * faces makes comes with them. The total is 0 until there is a whole roll. */
Roll dice_entry_roll(const DiceEntry *entry);

#endif
