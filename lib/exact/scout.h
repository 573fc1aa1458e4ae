/* A few sample sessions, which tell the solver how to lay out its memory and how long it has to go.
 * No figure of a result comes from them. A fault that one meets is real, and is met much sooner
 * than by pushing probability for a million rolls. */
#ifndef EXACT_SCOUT_H
#define EXACT_SCOUT_H

#include "exact/exact.h"
#include "exact/sheet.h"

/* Set the first two fields; the rest starts at zero. */
typedef struct {
    Work *work;
    const Solving *solving;
    Cents stride;    /* divides every change of wealth that was seen */
    int64_t longest; /* in rolls */
    uint64_t sessions;
    bool given_up; /* by the caller's `progress` */
} Scout;

/* Each answers false if a session fails or is given up. They use the machine's player. */
bool scout_from_start(Scout *scout);
/* One session, from the likeliest cell of those still playing after `rolls`. */
bool scout_from_sheet(Scout *scout, const Book *book, const Sheet *sheet, int64_t rolls);

#endif
