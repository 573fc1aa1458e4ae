/* One thread's share of a simulation: it plays batches of sessions of every scenario, and keeps its
 * own machines and tallies, so that threads share nothing while they work. */
#ifndef SIM_WORKER_H
#define SIM_WORKER_H

#include "sim/simulate.h"
#include "sim/tally.h"

enum { BATCH_LIMIT = 8192 }; /* sessions */

typedef struct Worker Worker;

/* NULL when memory runs out. */
Worker *worker_new(const Scenario *scenarios, int count, const Simulation *simulation);
void worker_free(Worker *worker);

/* Plays a batch, with `memory` bytes for all its machines. Fails on its lowest failing session. */
bool worker_play(Worker *worker, uint64_t first, int sessions, size_t memory, Failure *failure);
/* Roughly the nanoseconds that it has worked, counted from what it did and not from a clock. */
uint64_t worker_effort(const Worker *worker);
/* Moves its totals for a scenario into `tally`, and adds its marks to `marks`. */
void worker_hand_in(Worker *worker, int scenario, Tally *tally, uint8_t *marks);

#endif
