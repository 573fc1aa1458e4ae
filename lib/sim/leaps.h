/* A machine's usual steps as one flat table, for the lanes. A leap is one roll, or two in a row,
 * with the branch that is taken most; it holds only for a range of profit. A leap is never wrong,
 * only missing or out of range, and then the session is walked on the machine itself. */
#ifndef SIM_LEAPS_H
#define SIM_LEAPS_H

#include "session/machine.h"

enum {
    LEAP_SCALE = 4, /* rows and codes count in quarters of a leap, which x86 addresses directly */
    STINT_ROLLS = 248, /* the most leaps' worth of rolls that can be summed in 32 bits */
    LEAP_MONEY_LIMIT = 1 << 23,
    LEAP_PROFIT_LIMIT = 1 << 29,
    COUNT_BITS = 11
};

/* Money is in cents. A profit is carried as a level, which is always below 0. Once a leap is added
 * to a level, that level less `low` and less `beyond` are both 0 or more, as signed numbers,
 * exactly when the leap holds. A leap not yet known is all zeros, so it never does. */
typedef struct {
    _Alignas(32) uint32_t profit;
    uint32_t low;
    uint32_t beyond; /* one above the highest, plus 2^31, so that passing it wraps below 0 */
    uint32_t climb;  /* from the leap's lowest point to its end */
    uint32_t wagered, rounding;
    uint32_t counts; /* capped bets, unaffordable bets and seven-outs, COUNT_BITS apart */
    uint32_t row;    /* of the next state */
} Leap;

/* A state's row has a leap for each code. A roll's code is its class plus 1, and 0 is "no roll",
 * which stays put; in pairs, the second roll's code counts `codes` times. Row 0 is all zeros. */
typedef struct {
    const Terms *terms;
    bool in_pairs;
    uint32_t codes;
    uint32_t row_step; /* from one row to the next */
    uint64_t per_step; /* 2^32 / row_step, rounded up */
    size_t rows;
    size_t memory_cap; /* bytes; the owner may move it */
    Leap *table;
    int8_t *votes; /* for each leap of one roll */
} Leaps;

/* A table with row 0 alone. False when memory runs out. */
bool leaps_open(Leaps *leaps, const Terms *terms, int classes, bool in_pairs);
void leaps_close(Leaps *leaps);
size_t leaps_memory(const Leaps *leaps, size_t rows);
/* False if the cap leaves the state without one. The table may move. */
bool leaps_add_row(Leaps *leaps, StateId state);

/* Offers the branch that a session took. The first becomes the leap; after that, it takes a fair
 * sample of play (`voting`) to put another in its place. */
void leaps_learn(Leaps *leaps, StateId state, uint32_t code, const Step *step, const Branch *branch,
                 bool voting);
/* A vote for the leap as it is. */
void leaps_confirm(Leaps *leaps, StateId state, uint32_t code);
/* Joins a known leap to each that may follow it. */
void leaps_pair_up(Leaps *leaps, StateId state, uint32_t code);

static inline bool leaps_have_row(Leaps *leaps, StateId state) {
    return state < leaps->rows || leaps_add_row(leaps, state);
}
static inline uint32_t row_of(const Leaps *leaps, StateId state) { return state * leaps->row_step; }
static inline StateId state_of(const Leaps *leaps, uint32_t row) {
    return (StateId)(row * leaps->per_step >> 32);
}
/* `offset` is a row plus a code times LEAP_SCALE. */
static inline const Leap *leap_at(const Leap *table, size_t offset) {
    return (const Leap *)(const void *)((const char *)table + offset * (sizeof(Leap) / LEAP_SCALE));
}
static inline uint32_t level_of(Cents profit) { return (uint32_t)(profit - 2 * LEAP_PROFIT_LIMIT); }
static inline Cents profit_at(uint32_t level) {
    return (Cents)(int32_t)level + 2 * LEAP_PROFIT_LIMIT;
}
/* `level` is that after the leap. */
static inline bool leap_holds(const Leap *leap, uint32_t level) {
    return (int32_t)((level - leap->low) | (level - leap->beyond)) >= 0;
}
static inline bool leap_can_carry(Cents profit) {
    return profit >= -LEAP_PROFIT_LIMIT && profit <= LEAP_PROFIT_LIMIT;
}
static inline uint32_t counts_seven_outs(uint32_t counts) { return counts >> 2 * COUNT_BITS; }

/* Adds all but the profit and the seven-outs of a leap, or a sum of leaps, to a session. */
static inline void leap_add_to(const Leap *leap, Session *session) {
    const uint32_t one_count = (1 << COUNT_BITS) - 1;
    session->wagered += leap->wagered;
    session->rounding += leap->rounding;
    session->capped += leap->counts & one_count;
    session->unaffordable += leap->counts >> COUNT_BITS & one_count;
}

#endif
