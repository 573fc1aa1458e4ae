/* Reading back a saved game: its commands, and its rolls as they were settled at the time. */
#ifndef STORE_RECORD_H
#define STORE_RECORD_H

#include "play/game.h"

typedef struct Store Store;

typedef struct {
    int64_t number, shooter; /* both from 1 */
    Cents wealth;            /* after the roll */
    Outcome outcome;
} RollRecord;

/* Answers whether to go on. */
typedef bool RollVisitor(void *context, const RollRecord *roll);

/* Visits the rolls in order, from number `first` (or from 1, if it is less) to the last. It takes
 * time in proportion to the rolls visited. */
bool record_walk(Store *store, int64_t first, RollVisitor *visit, void *context, Fault *fault);

typedef struct {
    int64_t number; /* from 1 */
    int64_t time;   /* milliseconds from 1970 */
    const char *command;
} MoveRecord;

typedef bool MoveVisitor(void *context, const MoveRecord *move);

bool record_walk_moves(Store *store, MoveVisitor *visit, void *context, Fault *fault);

#endif
