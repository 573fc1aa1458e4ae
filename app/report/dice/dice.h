/* What `craps dice` found, as text, JSON and a picture. */
#ifndef REPORT_DICE_DICE_H
#define REPORT_DICE_DICE_H

#include "dice/fairness.h"
#include "input/log/log.h"

/* A rate of sevens that dice setters aim for, as a yardstick for the length of a log. */
#define SETTER_SEVENS 6.3

enum { HAND_BANDS = 6 };

typedef struct {
    int shortest, longest; /* rolls; the last band's longest is 0 */
    int64_t seen;
    double expected;
} HandBand;

typedef struct {
    const char *const *paths;
    const LogReading *readings;
    int files;
    RollCounts counts;

    /* dice_report_finish works these out. */
    Fairness fairness;
    double rolls_per_seven;
    Interval sevens, within_reach; /* in rolls per seven */
    double rolls_needed;           /* to show SETTER_SEVENS */
    double fair_pass, fair_hand;   /* the chance of a win; the mean length */
    double longest_chance;         /* that so many fair hands have one as long */
    HandBand hands[HAND_BANDS];
} DiceReport;

bool dice_report_finish(DiceReport *report, Fault *fault);

static inline double expected_count(const RollCounts *counts, int total) {
    return (double)counts->rolls * ways_to_roll(total) / OUTCOMES;
}
const char *dice_verdict(const Fairness *fairness); /* a few words */

/* These complain if they fail. */
bool print_dice_text(const DiceReport *report);
bool print_dice_json(const DiceReport *report);
bool plot_dice(const DiceReport *report, const char *path);

#endif
