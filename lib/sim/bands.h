/* Percentile bands of profit over time, from a simulation's first sessions played again by the
 * interpreter. They are for a picture, which a few thousand sessions draw well enough. */
#ifndef SIM_BANDS_H
#define SIM_BANDS_H

#include "sim/simulate.h"

/* For a result that is otherwise complete, one of `plan_count` that share the time. */
bool bands_sample(const Scenario *scenario, const Simulation *simulation, int plan_count,
                  Result *result, Fault *fault);

#endif
