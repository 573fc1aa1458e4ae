#include "exact/forecast.h"

#include <math.h>

#define FINISHING 1.25      /* times the work of the rolls: for playing out, and for short racks */
#define MOST_HAVE_LEFT 0.25 /* of the players are still playing */
enum { FIRST_GUESS = 16, FIRST_SAMPLING = 1024, ABSORB_GAIN = 20, LATE_ROLL = 20 };

/* Once most players have left, the rest leave at a steady rate, or faster. Before that the rate
 * says nothing, but the solve must at least outlast the sample sessions. */
static int64_t guess_horizon(const Forecast *forecast, int64_t rolls, double playing, double rate) {
    const Terms *terms = &forecast->sampler->work->machine->scenario->terms;
    double bound = terms->rolls ? (double)terms->rolls : ENDLESS_ROLLS;
    double guess = (double)greater(forecast->sampler->longest, 4 * rolls);
    if (playing < MOST_HAVE_LEFT)
        guess = rate > 0 ? (double)rolls + fmax(log(playing / RESIDUAL_LIMIT), 0) / rate : bound;
    return (int64_t)fmin(guess, bound);
}

void forecast_start_again(Forecast *forecast, int64_t rolls) {
    forecast->mark.rolls = rolls;
    forecast->mark.arithmetic = forecast->sampler->work->arithmetic;
}

/* States that still double every few rolls, this late and with as long to go, are not about to
 * stop if a list has outgrown all that the sample sessions saw. (A number, or a list that is cut to
 * a length, may run out of values at any roll.) Once such states have had a fifth of the memory or
 * the work, the rest would soon follow. */
static bool states_may_fit(Forecast *forecast, int64_t rolls) {
    const double share = 0.2;
    Work *work = forecast->sampler->work;
    uint32_t *earlier = &forecast->states[rolls % DOUBLING_ROLLS];
    bool doubled = *earlier > 0 && work->machine->state_count / 2 >= *earlier;
    *earlier = work->machine->state_count;
    if (!doubled || rolls < LATE_ROLL || forecast->sampler->longest < 2 * rolls ||
        work->machine->most_var_words <= forecast->sampler->most_var_words)
        return true;
    if ((double)work_memory_used(work) > share * (double)work->memory)
        return work_full(work);
    return work_done(work) < share * work->allowed || work_too_slow(work);
}

bool forecast_check(Forecast *forecast, const Space *space, const Vector *vector, int64_t rolls,
                    double playing) {
    Work *work = forecast->sampler->work;
    int64_t bound = work->machine->scenario->terms.rolls;
    int64_t since = rolls - forecast->mark.rolls;
    if (!states_may_fit(forecast, rolls))
        return false;
    if (since < FIRST_GUESS || since < rolls / 8)
        return true;
    double rate = log(fmax(forecast->mark.playing, playing) / playing) / (double)since;
    double per_roll = (work->arithmetic - forecast->mark.arithmetic) / (double)since;
    forecast->horizon = guess_horizon(forecast, rolls, playing, rate);
    forecast->mark.playing = playing;
    forecast_start_again(forecast, rolls);

    /* Nobody is leaving: perhaps those who remain never will. */
    if (bound == 0 && rate * ENDLESS_ROLLS < 1 &&
        rolls >= greater(FIRST_SAMPLING, 4 * forecast->sampled_at)) {
        forecast->sampled_at = rolls;
        if (!sample_from_vector(forecast->sampler, space, vector, rolls))
            return false;
    }
    double to_come = per_roll * (double)(forecast->horizon - rolls);
    bool is_known =
        !forecast->may_absorb && (playing < MOST_HAVE_LEFT || forecast->horizon == bound);
    work->expected = is_known ? FINISHING * (work_done(work) + to_come) : 0;
    /* The guess is halved, to be sure. */
    to_come /= forecast->may_absorb ? 2 * ABSORB_GAIN : 2;
    return work_done(work) + to_come <= work->allowed || work_too_slow(work);
}
