/* How far a solve has to go: it reports progress, and calls off work that plainly cannot finish. */
#ifndef EXACT_PACE_H
#define EXACT_PACE_H

#include "exact/scout.h"

/* Set `scout`; the rest starts at zero. */
typedef struct {
    Scout *scout;
    int64_t horizon; /* a guess at the rolls that the whole solve needs */
    bool may_leap;   /* so most of those rolls may be spared */
    bool too_long;
    double done, reported_at;
    int64_t scouted_at;
    struct {
        int64_t rolls;
        double playing, arithmetic;
    } mark; /* when the horizon was last guessed */
} Pace;

static inline bool pace_has_stopped(const Pace *pace) {
    return pace->too_long || pace->scout->given_up;
}

/* Each answers false to end the solve. The first is cheap, for use within a roll. */
bool pace_report(Pace *pace);
bool pace_check(Pace *pace, const Book *book, const Sheet *sheet, int64_t rolls, double playing);
/* After a leap, whose work says nothing of what a roll costs. */
void pace_start_again(Pace *pace, int64_t rolls);

#endif
