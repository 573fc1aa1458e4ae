/* The values of --sweep NAME=VALUES, as texts. What the name stands for is the caller's business.
 *
 * VALUES is a range, "50..200:50", or a list. A list is parted by "/" if it has one, else by ",";
 * neither counts inside brackets. */
#ifndef STUDY_SWEEP_H
#define STUDY_SWEEP_H

#include "sim/simulate.h"

typedef struct {
    int count;
    Label values[SCENARIO_LIMIT];
} Sweep;

/* With `commas_inside`, a comma is part of a value and never parts two. */
bool sweep_read(Span text, bool commas_inside, Sweep *sweep, Fault *fault);

/* For amounts of money: refuses a list in which "1,500" may be one value or two. */
bool sweep_check_thousands(Span text, Fault *fault);

#endif
