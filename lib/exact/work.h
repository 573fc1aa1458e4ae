/* What the parts of one solve share: the machine, and the account of memory and work. The solver's
 * own memory comes off the machine's cap, and its failures are left in the machine's `trouble` and
 * `fault`, so a function here that answers false has always said why there. */
#ifndef EXACT_WORK_H
#define EXACT_WORK_H

#include "base/grow.h"
#include "session/machine.h"

typedef struct {
    Machine *machine;
    double chances[CLASS_LIMIT]; /* for each face class; they add up to exactly 1 */
    /* Roughly nanoseconds, but counted and not timed, so that no answer depends on the clock. */
    double arithmetic;
} Work;

/* False when memory runs out. */
bool work_open(Work *work, const Scenario *scenario, size_t memory);
/* The arithmetic and the machine's runs of the interpreter. */
double work_done(const Work *work);

bool work_can_spare(const Work *work, size_t bytes);
bool work_reserve(Work *work, size_t bytes);
/* Each answers false: for want of memory; for the fault that is in machine->fault. */
bool work_full(Work *work);
bool work_failed(Work *work);

/* As GROW, within the cap. */
#define ROOM(work, items, capacity, needed)                                                        \
    ((size_t)(needed) <= (capacity) ||                                                             \
     ((items) = work_grow(work, items, &(capacity), (size_t)(needed), sizeof *(items)),            \
      (items) != NULL && (size_t)(needed) <= (capacity)))

void *work_grow(Work *work, void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
