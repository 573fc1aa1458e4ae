/* The tests of fairness: their p-values, how often they accuse fair dice, and what they catch. */
#include "dice/fairness.h"

#include "support/test.h"

/* Critical values as every table of the chi-square distribution prints them. */
TEST(chi_square_agrees_with_the_tables) {
    static const double TAILS[] = {0.95, 0.05, 0.01, 0.001};
    static const struct {
        int df;
        double points[4];
    } TABLE[] = {{1, {0.00393, 3.841, 6.635, 10.828}},      {2, {0.1026, 5.991, 9.210, 13.816}},
                 {5, {1.145, 11.070, 15.086, 20.515}},      {10, {3.940, 18.307, 23.209, 29.588}},
                 {16, {7.962, 26.296, 32.000, 39.252}},     {20, {10.851, 31.410, 37.566, 45.315}},
                 {100, {77.929, 124.342, 135.807, 149.449}}};
    for (int row = 0; row < COUNT_OF(TABLE); row++)
        for (int i = 0; i < COUNT_OF(TAILS); i++)
            assert_near(chi_square_tail(TABLE[row].points[i], TABLE[row].df), TAILS[i],
                        TAILS[i] / 2000);
    assert_near(chi_square_tail(0, 10), 1, 0);
    assert_near(chi_square_tail(1e9, 5), 0, 0);
}

TEST(the_normal_curve_agrees_with_the_tables) {
    assert_near(normal_point(0.2), 0.8416, 5e-5);
    assert_near(normal_point(0.025), 1.9600, 5e-5);
    assert_near(normal_point(0.001), 3.0902, 5e-5);
}

TEST(the_binomial_test_agrees_with_its_definition) {
    assert_near(binomial_p(9, 10, 0.5), 22.0 / 1024, 1e-12);
    assert_near(binomial_p(10, 10, 1.0 / 6) * pow(6, 10), 1, 1e-9);
    for (int trials = 1; trials <= 80; trials++) {
        double mass[81] = {pow(5.0 / 6, trials)};
        for (int k = 1; k <= trials; k++)
            mass[k] = mass[k - 1] * (trials - k + 1) / (5.0 * k);
        for (int hits = 0; hits <= trials; hits++) {
            double p = 0;
            for (int k = 0; k <= trials; k++)
                p += mass[k] <= mass[hits] * (1 + 1e-9) ? mass[k] : 0;
            assert_near(binomial_p(hits, trials, 1.0 / 6) / p, 1, 1e-9);
        }
    }
    /* 36 million rolls have a deviation of 2,236.07, and 1.96 of those leave 5%. */
    assert_near(binomial_p(6000000 + 4383, 36000000, 1.0 / 6), 0.05, 1e-4);
}

TEST(the_interval_agrees_with_the_tables) {
    Interval two_of_ten = binomial_interval(2, 10);
    assert_near(two_of_ten.low, 0.0252, 5e-5);
    assert_near(two_of_ten.high, 0.5561, 5e-5);
    assert_near(binomial_interval(50, 100).low, 0.3983, 5e-5);
    assert_near(binomial_interval(0, 20).low, 0, 0);
    assert_near(binomial_interval(0, 20).high, 1 - pow(0.025, 1.0 / 20), 1e-9);
    assert_near(binomial_interval(20, 20).low, pow(0.025, 1.0 / 20), 1e-9);
}

typedef enum { AS_ROLLED, LOW_FIRST, TOTALS_ONLY, HARD_WAYS_NOTED, STICKY } Habit;

static RollCounts log_of(uint64_t session, int rolls, const Bias *bias, Habit habit) {
    Dice dice = dice_seeded(2026, session, bias);
    Random random = {session, 0};
    RollCounts counts = {0};
    Roll roll = roll_of(1, 2);
    for (int i = 0; i < rolls; i++) {
        if (habit != STICKY || random_below(&random, 5) > 0)
            REQUIRE(dice_roll(&dice, (uint64_t)i, &roll));
        if (habit == LOW_FIRST)
            roll = roll_of(roll_low(roll), roll_high(roll));
        if (habit == TOTALS_ONLY || (habit == HARD_WAYS_NOTED && roll.die1 != roll.die2))
            roll = roll_of_total(roll.total);
        roll_counts_add(&counts, roll);
    }
    return counts;
}

typedef struct {
    int suspicious, failed[TESTS];
} Verdicts;

static Verdicts judge_many(int logs, int rolls, const Bias *bias, Habit habit) {
    Verdicts verdicts = {0};
    for (int log = 1; log <= logs; log++) {
        RollCounts counts = log_of((uint64_t)rolls << 20 | (uint64_t)log, rolls, bias, habit);
        Fairness fairness = fairness_of(&counts);
        verdicts.suspicious += fairness.suspicious;
        for (TestKind kind = 0; kind < TESTS; kind++)
            verdicts.failed[kind] += test_fails(&fairness, kind);
    }
    return verdicts;
}

/* At a true 1%, the count is within three deviations of its mean. */
static void expect_one_percent(int logs, int rolls, Habit habit) {
    int suspicious = judge_many(logs, rolls, NULL, habit).suspicious;
    print_message("%d of %d fair logs of %d rolls\n", suspicious, logs, rolls);
    assert_true(suspicious <= logs * 0.01 + 3 * sqrt(logs * 0.01));
    assert_true(suspicious >= logs / 500);
}

TEST(fair_logs_are_suspicious_one_time_in_a_hundred_or_less) {
    expect_one_percent(400, 36, AS_ROLLED);
    expect_one_percent(10000, 400, AS_ROLLED);
    expect_one_percent(10000, 401, LOW_FIRST);
    expect_one_percent(10000, 402, TOTALS_ONLY);
    expect_one_percent(2000, 403, HARD_WAYS_NOTED);
    expect_one_percent(2000, 5000, AS_ROLLED);
}

static Bias weighted(int (*weight)(Roll)) {
    Bias bias;
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        bias.weight[outcome] = (uint64_t)weight(roll_of_outcome(outcome));
    return bias;
}

static int heavy_six(Roll roll) { return roll.die1 == 6 ? 2 : 1; }
static int seven_in_eight(Roll roll) { return roll.total == 7 ? 5 : 7; }
/* Each total keeps its share, but 3-3 and 4-4 come twice as often as they should. */
static int hard_ways(Roll roll) {
    return roll.total != 6 && roll.total != 8 ? 4 : roll.die1 == roll.die2 ? 8 : 3;
}

TEST(loaded_dice_are_caught_by_the_test_that_should) {
    Bias bias = weighted(heavy_six);
    assert_true(judge_many(100, 1000, &bias, AS_ROLLED).failed[TEST_FACES] >= 98);
    assert_true(judge_many(100, 1000, &bias, LOW_FIRST).failed[TEST_FACES] >= 98);
    Verdicts by_totals = judge_many(100, 3000, &bias, TOTALS_ONLY);
    assert_true(by_totals.failed[TEST_TOTALS] >= 98);
    assert_true(by_totals.failed[TEST_SEQUENCE] <= 3);
    bias = weighted(hard_ways);
    Verdicts by_pairs = judge_many(100, 2000, &bias, LOW_FIRST);
    assert_true(by_pairs.failed[TEST_PAIRS] >= 98);
    assert_true(by_pairs.failed[TEST_TOTALS] <= 3);
    assert_true(judge_many(100, 1000, NULL, STICKY).failed[TEST_SEQUENCE] >= 98);
}

TEST(the_promised_power_is_delivered) {
    /* (3.0902 * 0.372678 + 0.8416 * 0.365425)^2 / (1/6 - 1/6.3)^2 */
    assert_near(rolls_to_show(6.3, 0.002), 33804, 5);
    int rolls = (int)rolls_to_show(8, 0.002);
    assert_near(sevens_within_reach(rolls, 0.002).high, 8, 0.01);
    Bias bias = weighted(seven_in_eight);
    assert_near(judge_many(1000, rolls, &bias, AS_ROLLED).failed[TEST_SEVENS], 800, 40);
    assert_true(isnan(sevens_within_reach(20, 0.002).high));
}

static RollCounts counts_of(const char *totals) {
    RollCounts counts = {0};
    for (char *rest = NULL; *totals; totals = rest)
        roll_counts_add(&counts, roll_of_total((int)strtol(totals, &rest, 10)));
    return counts;
}

/* The chance that `left` more rolls, on totals from `total` up, bring chi-square to `need`. */
static double exact_tail(int total, int left, int rolls, double need) {
    if (total > 12)
        return left == 0 && need <= 1e-9;
    double chance = ways_to_roll(total) / 36.0;
    double sum = 0;
    double weight = 1;
    for (int count = 0; count <= left; count++) {
        double misfit = pow(count - rolls * chance, 2) / (rolls * chance);
        sum += weight * exact_tail(total + 1, left - count, rolls, need - misfit);
        weight *= chance * (left - count) / (count + 1);
    }
    return sum;
}

TEST(a_simulated_p_is_near_the_exact_one) {
    static const char *const LOGS[] = {"7 7 6 8 5 9 4 2 6 11", "2 2 3 7 7 8 8 8 8 12",
                                       "12 12 12 11 11 7 6 5 8 9"};
    for (int i = 0; i < COUNT_OF(LOGS); i++) {
        RollCounts counts = counts_of(LOGS[i]);
        TestResult test = fairness_of(&counts).tests[TEST_TOTALS];
        assert_int_equal(test.method, TESTED_SIMULATED);
        assert_near(test.p / exact_tail(2, 10, 10, test.statistic), 1, 0.2);
    }
}

TEST(short_logs_get_what_tests_they_can) {
    RollCounts counts = counts_of("12 12 12 12 12 12 12 12 12");
    assert_int_equal(fairness_of(&counts).tests_run, 0);
    assert_false(fairness_of(&counts).suspicious);
    roll_counts_add(&counts, roll_of_total(12));
    assert_int_equal(fairness_of(&counts).tests_run, 2);
    assert_true(fairness_of(&counts).suspicious);
    counts = counts_of("6 8 6 8 6 8 6 8 6 8 6 8 6 8 6 8 7 7 7 7 7 7 7 4 4 4 4 10 10");
    assert_int_equal(fairness_of(&counts).tests[TEST_SEQUENCE].method, TESTED_TOO_FEW);
    roll_counts_add(&counts, roll_of_total(10));
    Fairness fairness = fairness_of(&counts);
    assert_int_equal(fairness.tests[TEST_SEQUENCE].method, TESTED_SIMULATED);
    assert_true(test_fails(&fairness, TEST_SEQUENCE));
}

TEST(games_and_hands_are_counted) {
    RollCounts counts = counts_of("7 2 6 8 6 4 7  5 7  9 11");
    assert_int_equal(counts.pass_wins, 2);
    assert_int_equal(counts.pass_losses, 3);
    assert_int_equal(counts.hands, 2);
    assert_int_equal(counts.longest_hand, 7);
    assert_int_equal(counts.hands_of_length[2], 1);
    roll_counts_break(&counts);
    roll_counts_add(&counts, roll_of_total(7));
    assert_int_equal(counts.pass_wins, 3);
    assert_int_equal(counts.follows[11][7], 0);
}
