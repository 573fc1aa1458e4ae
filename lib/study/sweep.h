/* --sweep NAME=VALUES: which option the name stands for, and its values as texts.
 *
 * VALUES is a range, "50..200:50", or a list. A list is parted by "/" if it has one, else by ",";
 * neither counts inside brackets. */
#ifndef STUDY_SWEEP_H
#define STUDY_SWEEP_H

#include "study/study.h"

typedef struct {
    int count;
    Label values[SCENARIO_LIMIT];
} Sweep;

/* Sets the study's swept name and key. With no sweep there is one value, which is empty. */
bool sweep_read(Study *study, Sweep *sweep, Fault *fault);

#endif
