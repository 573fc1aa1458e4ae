#include "exact/pace.h"

#include <math.h>

#define WORK_PER_BYTE 150.0 /* about two minutes at the usual cap */
#define WORK_PER_REPORT 1e7
enum { FIRST_GUESS = 16, FIRST_SCOUTING = 1024, LEAP_GAIN = 20 };

static double work_allowed(const Pace *pace) {
    const Solving *solving = pace->scout->solving;
    return solving->seconds > 0 ? solving->seconds * 1e9 : WORK_PER_BYTE * (double)solving->memory;
}

bool pace_report(Pace *pace) {
    const Solving *solving = pace->scout->solving;
    double work = work_done(pace->scout->work);
    if (work < pace->reported_at + WORK_PER_REPORT)
        return true;
    pace->reported_at = work;
    pace->too_long = work > work_allowed(pace);
    pace->scout->given_up =
        (solving->progress && !solving->progress(solving->context, pace->done)) ||
        !progress_goes_on(solving->on_progress, pace->done);
    return !pace_has_stopped(pace);
}

/* Once most players have left, the rest leave at a steady rate, or faster. Before that the rate
 * says nothing, but the solve must at least outlast the sample sessions. */
static int64_t guess_horizon(const Pace *pace, int64_t rolls, double playing, double rate) {
    const Terms *terms = &pace->scout->work->machine->scenario->terms;
    double bound = terms->rolls ? (double)terms->rolls : ENDLESS_ROLLS;
    double guess = (double)greater(pace->scout->longest, 4 * rolls);
    if (playing < 0.25)
        guess = rate > 0 ? (double)rolls + fmax(log(playing / RESIDUAL_LIMIT), 0) / rate : bound;
    return (int64_t)fmin(guess, bound);
}

void pace_start_again(Pace *pace, int64_t rolls) {
    pace->mark.rolls = rolls;
    pace->mark.arithmetic = pace->scout->work->arithmetic;
}

bool pace_check(Pace *pace, const Book *book, const Sheet *sheet, int64_t rolls, double playing) {
    const Work *work = pace->scout->work;
    pace->done = fmax(pace->done, (double)rolls / (double)greater(pace->horizon, rolls + 1));
    int64_t since = rolls - pace->mark.rolls;
    if (since < FIRST_GUESS || since < rolls / 8)
        return true;
    double rate = log(fmax(pace->mark.playing, playing) / playing) / (double)since;
    double per_roll = (work->arithmetic - pace->mark.arithmetic) / (double)since;
    pace->horizon = guess_horizon(pace, rolls, playing, rate);
    pace->mark.rolls = rolls;
    pace->mark.playing = playing;
    pace->mark.arithmetic = work->arithmetic;

    /* Nobody is leaving: perhaps those who remain never will. */
    if (work->machine->scenario->terms.rolls == 0 && rate * ENDLESS_ROLLS < 1 &&
        rolls >= greater(FIRST_SCOUTING, 4 * pace->scouted_at)) {
        pace->scouted_at = rolls;
        if (!scout_from_sheet(pace->scout, book, sheet, rolls))
            return false;
    }
    /* The guess is halved, to be sure. */
    double to_come = per_roll * (double)(pace->horizon - rolls) / 2;
    if (pace->may_leap)
        to_come /= LEAP_GAIN;
    pace->too_long = work_done(work) + to_come > work_allowed(pace);
    return !pace->too_long;
}
