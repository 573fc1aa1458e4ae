/* The kinds of question that a drill asks. Each makes one up for a house, and finds its answer by
 * running the rules. */
#ifndef DRILL_QUESTIONS_H
#define DRILL_QUESTIONS_H

#include "rules/house.h"

typedef struct {
    int kind; /* an index of DRILL_KINDS */
    Text text;
    Text working; /* whole sentences: how a dealer gets the answer */
    Cents answer; /* below 0 for a loss */
    Cents paid;   /* if above 0, the question is whether this is the answer: yes or no */
} DrillQuestion;

/* What a question is made from. The stakes give way to the house's limits. */
typedef struct {
    const House *house;
    Cents low, high;
    uint64_t key, draws;
    bool easy; /* a drill opens with one bet, at a proper stake */
} DrillSource;

/* From 0 to below `count`. */
int64_t drill_draw(DrillSource *source, int64_t count);

typedef struct {
    const char *name; /* in the memory of misses, so it never changes */
    const char *topic;
    /* False if the draws gave no question, or the house lacks the bets. */
    bool (*make)(DrillSource *source, uint64_t kinds, DrillQuestion *question);
    uint64_t kinds; /* of bet */
} DrillKind;

enum { DRILL_KIND_COUNT = 12 };
extern const DrillKind DRILL_KINDS[DRILL_KIND_COUNT];

#endif
