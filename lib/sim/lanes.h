/* The fast path's inner loop: many sessions side by side in SIMD lanes, eight rolls at a time, with
 * a table look-up for each roll or pair of rolls and no branch. A lane that meets anything unusual
 * is stuck, and its eight rolls are taken again singly, from where it was before them. */
#ifndef SIM_LANES_H
#define SIM_LANES_H

#include "sim/simulate.h"
#include "sim/transitions.h"

enum { LANES = 32, PAIRS = OUTCOMES * OUTCOMES };

/* A roll's code here is already times CODE_SCALE. */
typedef struct {
    _Alignas(64) uint8_t of_outcome[64];
    uint16_t of_pair[PAIRS]; /* the first roll's in the low byte */
} Codes;

/* A lane's transitions so far are summed in a Transition, whose `profit` is then a level. But
 * `low`, `beyond` and `climb` hold the least that the level less that field has been. */
typedef struct {
    _Alignas(64) Transition sums[2][LANES]; /* now, and before the last eight rolls */
    uint32_t rows[2][LANES];                /* likewise */
    uint64_t counter[LANES];                /* SplitMix64's state before the lane's next word */
    uint64_t rolls[LANES];                  /* the codes of the eight being played */
    int64_t rolls_left[LANES];              /* less eight each time, even to below 0 */
    Codes codes;
    int now; /* which of the sums */
} Lanes;

/* Its seven-outs start so that the session's last one carries into the sign. */
static inline bool lane_is_stuck(const Transition *sums) {
    return (int32_t)(sums->low | sums->beyond | sums->counts) < 0;
}

typedef uint32_t LaneSet; /* a bit for each */

typedef struct {
    /* Draws each lane's next eight fair rolls. */
    void (*toss)(Lanes *lanes);
    /* Plays them, or as many as are left, from the other sums into those of `now`. Answers the
     * lanes that are stuck or have none left. */
    LaneSet (*advance)(Lanes *lanes, const Transitions *transitions);
} LaneCode;

/* For a processor that cpu_has. */
LaneCode lane_code(Cpu cpu);
extern const LaneCode AVX2_LANES, AVX512_LANES; /* on x86-64 only */

void codes_set(Codes *codes, const Classes *classes);
/* The codes of a word of seeded dice: see dice_outcomes. */
uint64_t codes_of_word(const Codes *codes, const Dice *dice, uint64_t word);

#endif
