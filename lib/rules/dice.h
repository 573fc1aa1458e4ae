/* Two dice, and where their rolls come from. The rules never draw a random number: roll r of
 * session s is a pure function of (seed, s, r). That function is a promise to users and never
 * changes; docs/seeded-dice.md states it with test vectors. */
#ifndef RULES_DICE_H
#define RULES_DICE_H

#include "base/words.h"

#include <stdint.h>

enum { OUTCOMES = 36 };

typedef struct {
    uint8_t total;
    uint8_t die1, die2; /* both 0 when only the total was recorded */
} Roll;

static inline Roll roll_of(int die1, int die2) {
    return (Roll){(uint8_t)(die1 + die2), (uint8_t)die1, (uint8_t)die2};
}
static inline Roll roll_of_total(int total) { return (Roll){(uint8_t)total, 0, 0}; }
/* Outcomes run from 0 (1-1), 1 (1-2) ... to 35 (6-6). */
static inline Roll roll_of_outcome(int outcome) {
    return roll_of(outcome / 6 + 1, outcome % 6 + 1);
}
static inline bool roll_has_faces(Roll roll) { return roll.die1 != 0; }
static inline int roll_low(Roll roll) { return roll.die1 < roll.die2 ? roll.die1 : roll.die2; }
static inline int roll_high(Roll roll) { return roll.die1 < roll.die2 ? roll.die2 : roll.die1; }
static inline bool is_face(int64_t face) { return face >= 1 && face <= 6; }
static inline bool is_total(int64_t total) { return total >= 2 && total <= 12; }
/* How many of the 36 outcomes make a total. */
static inline int ways_to_roll(int total) { return total < 7 ? total - 1 : 13 - total; }

Label roll_text(Roll roll);                  /* "3-4", or "7" with no faces */
bool roll_read_faces(Span text, Roll *roll); /* just "3-4" */

/* Dice that are not fair: each outcome comes up in proportion to its weight. The weights add up to
 * more than 0 and less than 2^53. Wherever a Bias is passed, NULL means fair dice. */
typedef struct {
    uint64_t weight[OUTCOMES];
} Bias;

static inline uint64_t bias_weight(const Bias *bias, int outcome) {
    return bias ? bias->weight[outcome] : 1;
}
uint64_t bias_total(const Bias *bias);

/* The rolls of one session: from a seed, or from a list that the caller keeps alive. */
typedef struct {
    uint64_t key;
    const Bias *bias;
    const Roll *given; /* NULL for seeded dice */
    size_t given_count;
} Dice;

/* Sessions count from 1. The games and the table roll session 1. */
Dice dice_seeded(uint64_t seed, uint64_t session, const Bias *bias);
Dice dice_given(const Roll *rolls, size_t count);
/* The roll at `index`, from 0. False when given dice have run out. */
bool dice_roll(const Dice *dice, uint64_t index, Roll *roll);

/* The generator's parts, for the simulator, which draws eight rolls at a time. */

enum { ROLLS_PER_WORD = 8 };
#define DICE_GAMMA UINT64_C(0x9E3779B97F4A7C15)
#define DICE_MIX_1 UINT64_C(0xBF58476D1CE4E5B9)
#define DICE_MIX_2 UINT64_C(0x94D049BB133111EB)
#define DICE_FOUR_ROLLS UINT32_C(1679616) /* 36^4 */
#define DICE_LEFTOVER UINT32_C(189184)    /* 2^32 mod 36^4 */

/* Output n, from 1, of SplitMix64 started at `state`. */
static inline uint64_t splitmix64(uint64_t state, uint64_t n) {
    uint64_t z = state + n * DICE_GAMMA;
    z = (z ^ (z >> 30)) * DICE_MIX_1;
    z = (z ^ (z >> 27)) * DICE_MIX_2;
    return z ^ (z >> 31);
}

/* A session's key is that output of the generator started here. */
static inline uint64_t dice_seed_key(uint64_t seed) { return splitmix64(seed, 1); }

/* The outcomes of rolls 8 * word to 8 * word + 7 of seeded dice, one a byte, the first lowest. */
uint64_t dice_outcomes(const Dice *dice, uint64_t word);

#endif
