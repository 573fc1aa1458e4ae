/* How far a solve has to go: the progress to report, and whether it plainly cannot finish. */
#ifndef EXACT_FORECAST_H
#define EXACT_FORECAST_H

#include "exact/sample.h"

enum { DOUBLING_ROLLS = 3 };

/* Set the first three fields; the rest starts at zero. */
typedef struct {
    Sampler *sampler;
    int64_t horizon;                 /* a guess at the rolls that the whole solve needs */
    bool may_absorb;                 /* so most of those rolls may be spared */
    uint32_t states[DOUBLING_ROLLS]; /* how many there were after each of the last rolls */
    int64_t sampled_at;
    struct {
        int64_t rolls;
        double playing, arithmetic;
    } mark; /* when the horizon was last guessed */
} Forecast;

/* Between rolls. Answers false to end the solve. */
bool forecast_check(Forecast *forecast, const Space *space, const Vector *vector, int64_t rolls,
                    double playing);
/* After an absorption, whose work says nothing of what a roll costs. */
void forecast_start_again(Forecast *forecast, int64_t rolls);

#endif
