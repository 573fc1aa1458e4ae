/* What `sim` and `exact` share: the options that become scenarios, and the ways of reporting on
 * them.
 */
#ifndef COMMANDS_LAB_LAB_H
#define COMMANDS_LAB_LAB_H

#include "input/bias.h"
#include "input/source.h"
#include "report/lab/findings.h"

#define PLAN_OPTIONS                                                                               \
    OPT_BANKROLL, OPT_ROLLS, OPT_SHOOTERS, OPT_GOAL, OPT_STOP_LOSS, OPT_LEAVE, OPT_PARAM,          \
        HOUSE_OPTIONS, OPT_SWEEP, OPT_WIN, OPT_BIAS
#define REPORT_OPTIONS OPT_JSON, OPT_CSV, OPT_PLOT

enum { MEMORY_LIMIT_MB = 1000000 };

typedef struct {
    Findings findings; /* its rows and scenarios are filled; the command adds the results */
    size_t memory;     /* in bytes; 0 without --memory */
    Loading loading;
    Source sources[SCENARIO_LIMIT];       /* one for each strategy named */
    Strategy *strategies[SCENARIO_LIMIT]; /* one for each row */
} Lab;

/* Reads PLAN_OPTIONS, REPORT_OPTIONS, --memory and the strategies, then hands over to `work`, which
 * complains of its own failures. */
Status lab_run(const Args *args, Status (*work)(Lab *lab));

/* Prints the findings as the options ask, and draws the plot. */
Status lab_report(const Findings *findings);
/* Complains of a fault that a row met in play. */
void lab_complain(const Findings *findings, int row, const Fault *fault);

/* For lab_run: fills the rows and scenarios. Complains if it fails. */
Status lab_read_plans(Lab *lab);

#endif
