/* Rolls that a user gives, held in memory for dice_given. Start zeroed and end with rolls_free,
 * after a fault too. */
#ifndef DICE_ROLLS_H
#define DICE_ROLLS_H

#include "dice/log.h"
#include "dice/roll_counts.h"

typedef struct {
    Roll *rolls;
    size_t count, capacity;
} Rolls;

/* The value of --dice: "6-1 3-3". Its faults are FAULT_USAGE. */
bool rolls_from_dice(Span text, Rolls *rolls, Fault *fault);

/* Sinks for log_read. The first holds up to LOG_HELD_LIMIT rolls; the second only counts them, as a
 * stretch of play of their own. */
LogSink rolls_sink(Rolls *rolls);
LogSink roll_counts_sink(RollCounts *counts);

void rolls_free(Rolls *rolls);

#endif
