/* A few sample sessions, which tell the solver how to lay out its memory and how long it has to go.
 * No figure of a result comes from them. A fault that one meets is real, and is met much sooner
 * than by pushing probability for a million rolls. */
#ifndef EXACT_SAMPLE_H
#define EXACT_SAMPLE_H

#include "exact/vector.h"

/* Set `work`; the rest starts at zero. */
typedef struct {
    Work *work;
    Cents stride;    /* divides every change of wealth that was seen */
    int64_t longest; /* in rolls */
    size_t most_var_words;
    uint64_t sessions;
} Sampler;

/* Each answers false if a session fails or is given up. They use the machine's player. */
bool sample_from_start(Sampler *sampler);
/* One session, from the likeliest cell of those still playing after `rolls`. */
bool sample_from_vector(Sampler *sampler, const Space *space, const Vector *vector, int64_t rolls);
#endif
