/* The lanes' portable code, and the choice among processors. */
#include "sim/lanes.h"

void codes_set(Codes *codes, const Classes *classes) {
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        codes->of_outcome[outcome] = (uint8_t)((classes->of_outcome[outcome] + 1) * CODE_SCALE);
    for (int pair = 0; pair < PAIRS; pair++)
        codes->of_pair[pair] = (uint16_t)(codes->of_outcome[pair / OUTCOMES] |
                                          codes->of_outcome[pair % OUTCOMES] << 8);
}

static uint64_t codes_of_outcomes(const Codes *codes, uint64_t outcomes) {
    uint64_t rolls = 0;
    for (int shift = 0; shift < 64; shift += 8)
        rolls |= (uint64_t)codes->of_outcome[(uint8_t)(outcomes >> shift)] << shift;
    return rolls;
}

/* Two base-36 digits at a time. False if the generator refuses this half. */
static inline bool code_half(const Codes *codes, uint32_t half, uint64_t *rolls) {
    uint64_t first = (uint64_t)half * PAIRS;
    uint64_t second = (uint64_t)(uint32_t)first * PAIRS;
    *rolls = codes->of_pair[first >> 32] | (uint64_t)codes->of_pair[second >> 32] << 16;
    return (uint32_t)second >= DICE_LEFTOVER;
}

static inline uint64_t code_word(const Codes *codes, const Dice *dice, uint64_t word) {
    uint64_t bits = splitmix64(dice->key, word + 1);
    uint64_t low = 0;
    uint64_t high = 0;
    if (!dice->bias && code_half(codes, (uint32_t)bits, &low) &&
        code_half(codes, (uint32_t)(bits >> 32), &high))
        return low | high << 32;
    return codes_of_outcomes(codes, dice_outcomes(dice, word));
}

uint64_t codes_of_word(const Codes *codes, const Dice *dice, uint64_t word) {
    return code_word(codes, dice, word);
}

static void toss(Lanes *lanes) {
    for (int lane = 0; lane < LANES; lane++) {
        lanes->rolls[lane] = code_word(&lanes->codes, &(Dice){.key = lanes->counter[lane]}, 0);
        lanes->counter[lane] += DICE_GAMMA;
    }
}

/* `codes` holds eight of a byte each, or four of two bytes. */
static inline void advance_one(Lanes *lanes, int lane, const Transitions *transitions,
                               uint64_t codes, int bits) {
    const Transition *from = &lanes->sums[!lanes->now][lane];
    uint32_t level = from->profit;
    uint32_t counts = from->counts;
    uint32_t expected = from->expected;
    uint64_t money = from->wagered | (uint64_t)from->rounding << 32;
    uint32_t margins = 0; /* only the sign matters */
    int32_t lowest = (int32_t)from->climb;
    size_t row = lanes->rows[!lanes->now][lane];
#pragma GCC unroll 8
    for (int shift = 0; shift < 64; shift += bits) {
        size_t offset = row + (codes >> shift & ((1U << bits) - 1));
        const Transition *transition = transition_at(transitions->table, offset);
        row = row_after(transitions->next, offset);
        level += transition->profit;
        counts += transition->counts;
        expected += transition->expected;
        money += transition->wagered | (uint64_t)transition->rounding << 32;
        margins |= (level - transition->low) | (level - transition->beyond);
        int32_t trough = (int32_t)(level - transition->climb);
        lowest = trough < lowest ? trough : lowest;
    }
    lanes->rows[lanes->now][lane] = (uint32_t)row;
    lanes->sums[lanes->now][lane] =
        (Transition){level,  margins, 0, (uint32_t)lowest, (uint32_t)money, (uint32_t)(money >> 32),
                     counts, expected};
}

static LaneSet advance(Lanes *lanes, const Transitions *transitions) {
    const uint64_t low_bytes = UINT64_C(0x00FF00FF00FF00FF);
    const Transition *to = lanes->sums[lanes->now];
    uint64_t second_weight = transitions->in_pairs ? transitions->codes : 0;
    LaneSet stopped = 0;
    for (int lane = 0; lane < LANES; lane++) {
        int64_t left = lanes->rolls_left[lane];
        uint64_t rolls = lanes->rolls[lane];
        if ((uint64_t)left < ROLLS_PER_WORD)
            rolls &= ~(UINT64_MAX << 8 * left);
        uint64_t pairs = (rolls & low_bytes) + (rolls >> 8 & low_bytes) * second_weight;
        if (second_weight)
            advance_one(lanes, lane, transitions, pairs, 16);
        else
            advance_one(lanes, lane, transitions, rolls, 8);
        lanes->rolls_left[lane] = left - ROLLS_PER_WORD;
        stopped |= (LaneSet)(lane_is_stuck(&to[lane]) | (left <= ROLLS_PER_WORD)) << lane;
    }
    return stopped;
}

#if defined(__x86_64__)

bool cpu_has(Cpu cpu) {
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (cpu == CPU_AVX512)
        return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
               __builtin_cpu_supports("avx512vbmi");
    return cpu != CPU_AVX2 || avx2;
}

#else

bool cpu_has(Cpu cpu) { return cpu == CPU_BEST || cpu == CPU_PORTABLE; }

#endif

LaneCode lane_code(Cpu cpu) {
#if defined(__x86_64__)
    if (cpu == CPU_AVX512 || (cpu == CPU_BEST && cpu_has(CPU_AVX512)))
        return AVX512_LANES;
    if (cpu == CPU_AVX2 || (cpu == CPU_BEST && cpu_has(CPU_AVX2)))
        return AVX2_LANES;
#endif
    (void)cpu;
    return (LaneCode){toss, advance};
}
