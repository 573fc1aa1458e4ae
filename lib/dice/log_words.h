/* What words mean in a roll log, and in the headings of its columns. */
#ifndef DICE_LOG_WORDS_H
#define DICE_LOG_WORDS_H

#include "base/words.h"

#define SUMMARY_WORDS                                                                              \
    "total totals subtotal grand sum summary average avg mean median count counts sevens srr "     \
    "longest shortest maximum minimum"

#define BETTING_WORDS "bet place placed press pressed buy bought lay laid"

/* A word may have several senses, or none. */
typedef enum {
    SENSE_SPOKEN = 1 << 0,   /* a roll: "yo" */
    SENSE_EVERYDAY = 1 << 1, /* and a common word too: "so", "two" */
    SENSE_OUT = 1 << 2,      /* a seven-out */
    SENSE_CALL = 1 << 3,     /* remarks on a roll: "winner" */
    SENSE_OUTCOME = 1 << 4,  /* so does this, but the number after it may be no roll: "won" */
    SENSE_LABEL = 1 << 5,    /* takes a number of its own: "Shooter 2" */
    SENSE_MEASURE = 1 << 6,  /* so does this, and its numbers are never rolls: "Bankroll" */
    SENSE_UNIT = 1 << 7,     /* makes the number before it a count: "12 rolls" */
    SENSE_SUMMARY = 1 << 8,  /* opens a line at the foot: "Average" */
    SENSE_CLOCK = 1 << 9,
    SENSE_WEEKDAY = 1 << 10,
    SENSE_MONTH = 1 << 11,
    /* The rest are for headings. */
    SENSE_NOTES = 1 << 12,
    SENSE_FREQUENCY = 1 << 13,
    SENSE_DIE = 1 << 14,
    SENSE_DICE = 1 << 15,
    SENSE_WHICH = 1 << 16, /* of the two dice */
    SENSE_TOTAL = 1 << 17,
    SENSE_ROLL = 1 << 18,
    SENSE_FILLER = 1 << 19
} Sense;

typedef struct {
    unsigned senses;
    int number; /* a spoken total, or a month */
} Meaning;

Meaning meaning_of(Span word);

typedef enum {
    HEADING_UNKNOWN,
    HEADING_OTHER,
    HEADING_MEASURE,
    HEADING_FREQUENCY,
    /* These head rolls. */
    HEADING_ROLL, /* or the rolls' numbers */
    HEADING_NTH_ROLL,
    HEADING_DIE,
    HEADING_TOTAL
} Heading;

Heading heading_of(Span text);
static inline bool heads_rolls(Heading heading) { return heading >= HEADING_ROLL; }

#endif
