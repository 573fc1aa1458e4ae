/* What `sim` or `exact` was asked and what it found: the one value that the text, the JSON, the CSV
 * and the plot are all made from. A row is one strategy at one value of the sweep. Rows run value
 * by value, and within a value in the order in which the strategies were named. */
#ifndef REPORT_LAB_FINDINGS_H
#define REPORT_LAB_FINDINGS_H

#include "cli/args.h"
#include "exact/exact.h"
#include "sim/simulate.h"

typedef struct {
    const char *operand; /* as typed */
    const char *name;    /* for messages and data */
    Span text;           /* of the strategy */
    Label short_name;    /* for tables and legends */
    Label value;         /* of the sweep; empty with none */
    Need need;           /* with --risk */
} Row;

typedef struct {
    const Args *args;
    /* The option that each value of the sweep stands for, or OPT_END; and the name that was swept.
     */
    OptionId swept;
    Label swept_name;
    const char *loading; /* describes biased dice; NULL for fair ones */
    Cents win;           /* 0 unless asked for, like the next two */
    Cents precision;
    double risk;

    bool exact, partial;
    size_t dice_given; /* how many rolls; 0 for seeded dice */
    uint64_t seed, first;

    int strategies;
    int asked; /* rows */
    int count; /* those with a result: all, unless the findings are partial */
    Row rows[SCENARIO_LIMIT];
    Scenario scenarios[SCENARIO_LIMIT];
    Result results[SCENARIO_LIMIT];
    int compared_with[SCENARIO_LIMIT]; /* itself, for a row that others are measured against */
} Findings;

/* "molly", "unit=5" or "molly, unit=5": as much as tells a row from the others. */
Label row_title(const Findings *findings, int row);

/* Whether there is one session to tell of, and so nothing to estimate. */
static inline bool is_one_session(const Findings *findings) {
    return findings->results[0].sessions == 1;
}

static inline bool is_compared(const Findings *findings, int row) {
    return findings->compared_with[row] != row;
}

#endif
