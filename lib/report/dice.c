#include "report/dice.h"

#include "odds/hand.h"

#include <math.h>

static double chance_to_last(const House *house, int64_t rolls) {
    return pow(10, hand_log_chance(house, NULL, (int)lesser(rolls, HAND_LIMIT)));
}

static void compare_hands(DiceReport *report, const House *house) {
    static const int SHORTEST[HAND_BANDS + 1] = {2, 5, 10, 20, 30, LONG_HAND, 1};
    const RollCounts *counts = &report->counts;
    for (int i = 0; i < HAND_BANDS; i++) {
        HandBand band = {.shortest = SHORTEST[i], .longest = SHORTEST[i + 1] - 1};
        for (int rolls = band.shortest; rolls <= greater(band.shortest, band.longest); rolls++)
            band.seen += counts->hands_of_length[rolls];
        double longer = band.longest ? chance_to_last(house, band.longest + 1) : 0;
        band.expected = (double)counts->hands * (chance_to_last(house, band.shortest) - longer);
        report->hands[i] = band;
    }
    report->longest_chance =
        counts->hands ? -expm1((double)counts->hands *
                               log1p(-fmin(chance_to_last(house, counts->longest_hand), 1)))
                      : NAN;
}

void dice_report_finish(DiceReport *report) {
    const RollCounts *counts = &report->counts;
    Fairness *fairness = &report->fairness;
    *fairness = fairness_of(counts);
    report->rolls_per_seven =
        counts->totals[7] ? (double)counts->rolls / (double)counts->totals[7] : INFINITY;
    report->sevens = sevens_interval(counts);
    report->within_reach = fairness->tests_run
                               ? sevens_within_reach(counts->rolls, fairness->threshold)
                               : (Interval){NAN, NAN};
    /* A log that long would get every test that its form allows. */
    int tests = TESTS;
    for (int kind = 0; kind < TESTS; kind++)
        tests -= fairness->tests[kind].method == TESTED_NO_FACES;
    report->rolls_needed = rolls_to_show(SETTER_SEVENS, FAIRNESS_LEVEL / tests);
    House house = house_default();
    compare_hands(report, &house);
    report->fair_pass = pass_win_chance(&house, NULL);
    report->fair_hand = hand_mean_rolls(&house, NULL);
}

const char *dice_verdict(const Fairness *fairness) {
    return fairness->suspicious  ? "These rolls look suspicious"
           : fairness->tests_run ? "No sign of unfair dice"
                                 : "Too few rolls to judge";
}

const char *dice_headline(const DiceReport *report) {
    return dice_verdict(report->fairness.suspicious || !is_short(report) ? &report->fairness
                                                                         : &(Fairness){0});
}
