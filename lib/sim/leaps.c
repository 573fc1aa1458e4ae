#include "sim/leaps.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum {
    CACHE_LINE = 64,
    HUGE_PAGE = 2 << 20,
    VOTE_LIMIT = 100,
    WARNING_LIMIT = ((1 << COUNT_BITS) - 1) / STINT_ROLLS
};
#define WRAP (UINT32_C(1) << 31)

static size_t row_size(const Leaps *leaps) { return leaps->row_step / LEAP_SCALE; }

static Leap *leap_for(Leaps *leaps, StateId state, uint32_t code) {
    return &leaps->table[state * row_size(leaps) + code];
}

static void set_range(Leap *leap, Cents low, Cents high) {
    leap->low = level_of(greater(low, -LEAP_PROFIT_LIMIT));
    leap->beyond = level_of(lesser(high, LEAP_PROFIT_LIMIT)) + 1 + WRAP;
}

static Cents low_of(const Leap *leap) { return profit_at(leap->low); }
static Cents high_of(const Leap *leap) { return profit_at(leap->beyond - 1 - WRAP); }

size_t leaps_memory(const Leaps *leaps, size_t rows) {
    return rows * (row_size(leaps) * sizeof(Leap) + leaps->codes);
}

/* A large table is read all over, so it asks for pages that are large too. */
static Leap *new_table(size_t size) {
    size_t alignment = size >= HUGE_PAGE / 4 ? HUGE_PAGE : CACHE_LINE;
    size = (size + alignment - 1) / alignment * alignment;
    Leap *table = aligned_alloc(alignment, size);
#ifdef MADV_HUGEPAGE
    if (table && alignment == HUGE_PAGE)
        madvise(table, size, MADV_HUGEPAGE);
#endif
    return table ? memset(table, 0, size) : NULL;
}

static bool resize(Leaps *leaps, size_t rows) {
    Leap *table = rows * leaps->row_step < UINT32_MAX
                      ? new_table(rows * row_size(leaps) * sizeof(Leap))
                      : NULL;
    int8_t *votes = table ? realloc(leaps->votes, rows * leaps->codes) : NULL;
    if (!votes) {
        free(table);
        return false;
    }
    if (leaps->rows > 0)
        memcpy(table, leaps->table, leaps->rows * row_size(leaps) * sizeof(Leap));
    memset(votes + leaps->rows * leaps->codes, 0, (rows - leaps->rows) * leaps->codes);
    free(leaps->table);
    leaps->table = table;
    leaps->votes = votes;
    for (StateId state = leaps->rows > 0 ? (StateId)leaps->rows : 1; state < rows; state++) {
        Leap *stay = leap_for(leaps, state, 0);
        stay->row = row_of(leaps, state);
        set_range(stay, INT64_MIN, INT64_MAX);
    }
    leaps->rows = rows;
    return true;
}

bool leaps_open(Leaps *leaps, const Terms *terms, int classes, bool in_pairs) {
    uint32_t codes = (uint32_t)classes + 1;
    uint32_t row_step = LEAP_SCALE * codes * (in_pairs ? codes : 1);
    *leaps = (Leaps){.terms = terms,
                     .in_pairs = in_pairs,
                     .codes = codes,
                     .row_step = row_step,
                     .per_step = UINT32_MAX / row_step + 1};
    return resize(leaps, 1);
}

void leaps_close(Leaps *leaps) {
    free(leaps->table);
    free(leaps->votes);
    *leaps = (Leaps){0};
}

/* States are numbered as they are found, so those left without a row are the rare ones. */
bool leaps_add_row(Leaps *leaps, StateId state) {
    size_t rows = 2 * leaps->rows;
    while (rows <= state)
        rows *= 2;
    return leaps_memory(leaps, rows) <= leaps->memory_cap && resize(leaps, rows);
}

/* A step whose sums would not fit gets no leap. */
static void set_leap(Leaps *leaps, StateId state, uint32_t code, const Step *step,
                     const Branch *branch) {
    const Terms *terms = leaps->terms;
    Cents low = branch->low - terms->bankroll;
    Cents high = branch->high - terms->bankroll;
    if (terms->stop_loss)
        low = greater(low, 1 - terms->stop_loss);
    if (terms->goal)
        high = lesser(high, terms->goal - 1);
    Cents largest = greater(llabs(step->change), greater(step->wagered, step->rounding));
    if (largest >= LEAP_MONEY_LIMIT || low > LEAP_PROFIT_LIMIT || high < -LEAP_PROFIT_LIMIT ||
        greater(branch->capped, branch->unaffordable) > WARNING_LIMIT ||
        !leaps_have_row(leaps, branch->next))
        return;
    Leap *leap = leap_for(leaps, state, code);
    *leap = (Leap){.profit = (uint32_t)step->change,
                   .wagered = (uint32_t)step->wagered,
                   .rounding = (uint32_t)step->rounding,
                   .counts = (uint32_t)(branch->capped | branch->unaffordable << COUNT_BITS |
                                        step->seven_out << 2 * COUNT_BITS),
                   .row = row_of(leaps, branch->next)};
    set_range(leap, low, high);
}

void leaps_learn(Leaps *leaps, StateId state, uint32_t code, const Step *step, const Branch *branch,
                 bool voting) {
    if (!leaps_have_row(leaps, state))
        return;
    int8_t *votes = &leaps->votes[state * leaps->codes + code];
    if (leap_for(leaps, state, code)->row == 0 || (voting && *votes == 0))
        set_leap(leaps, state, code, step, branch);
    else if (voting)
        --*votes;
}

void leaps_confirm(Leaps *leaps, StateId state, uint32_t code) {
    int8_t *votes = &leaps->votes[state * leaps->codes + code];
    *votes = (int8_t)lesser(*votes + 1, VOTE_LIMIT);
}

void leaps_pair_up(Leaps *leaps, StateId state, uint32_t code) {
    const Leap *first = leap_for(leaps, state, code);
    for (uint32_t next_code = 1; next_code < leaps->codes; next_code++) {
        const Leap *second = leap_for(leaps, state_of(leaps, first->row), next_code);
        if (second->row == 0)
            continue;
        Cents change = (int32_t)second->profit;
        Leap *pair = leap_for(leaps, state, code + next_code * leaps->codes);
        *pair = (Leap){.profit = first->profit + second->profit,
                       .climb = (uint32_t)greater(change, 0),
                       .wagered = first->wagered + second->wagered,
                       .rounding = first->rounding + second->rounding,
                       .counts = first->counts + second->counts,
                       .row = second->row};
        set_range(pair, greater(low_of(first) + change, low_of(second)),
                  lesser(high_of(first) + change, high_of(second)));
    }
}
