/* What a strategy does, computed and not sampled: probability is pushed through the machine, over
 * state and wealth. Whatever is dropped on the way is added up in the result's `residual`. Where
 * that cannot be done it is refused, and nothing is estimated. */
#ifndef EXACT_EXACT_H
#define EXACT_EXACT_H

#include "session/result.h"

#define RESIDUAL_LIMIT 1e-12
#define USUAL_EXACT_MEMORY ((size_t)800 << 20)

typedef struct {
    /* The cap, in bytes. The work allowed is in proportion to it, so that one setting lifts both.
     */
    size_t memory;
    bool bands;
    /* If set, called many times a second with a guess, from 0 to 1, at how much of this solve is
     * done. Answering false gives it up. */
    bool (*progress)(void *context, double done);
    void *context;
} Solving;

typedef enum {
    UNSOLVED_FAULT,  /* a session can fail, as it would in the simulator */
    UNSOLVED_MEMORY, /* the states outgrow the cap: simulate, or lift it */
    UNSOLVED_WORK,   /* they fit, but it would take too long: likewise */
    UNSOLVED_GIVEN_UP
} Cause;

/* The fault is a whole message for every cause. For MEMORY and WORK it names what multiplies the
 * states, and the caller adds what to do instead. */
typedef struct {
    Cause cause;
    Fault fault;
} Unsolved;

/* Fills the result, for the caller to free; on failure there is nothing to free. With no bound on
 * rolls, `rolls` and `broke_rolls` may be empty: very long sessions are solved as a whole, not roll
 * by roll. Likewise `bands` may have no steps. Every other figure is always there. */
bool exact_solve(const Scenario *scenario, const Solving *solving, Result *result,
                 Unsolved *unsolved);

typedef struct {
    bool found;
    Cents bankroll; /* a multiple of `step`; if none is found, the largest that was tried */
    Cents step;
    double p_broke_below; /* with one step less, if found: above the risk */
} Need;

/* Finds the bankroll at which the chance of going broke falls to `risk` (above 0, below 1) or
 * under, and fills the result for it, found or not. The scenario's own bankroll is only a first
 * guess.
 *
 * That bankroll meets the risk and one step less does not. It is the least that does, if more money
 * never adds to the risk; where it can (the extra dollars just pay for a bigger bet, or the stakes
 * follow the rack), some smaller bankroll may meet it too. */
bool exact_least_bankroll(const Scenario *scenario, const Solving *solving, double risk, Need *need,
                          Result *result, Unsolved *unsolved);

#endif
