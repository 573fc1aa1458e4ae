/* The game itself: every throw, from every state. */
#include "base/money.h"
#include "rules/line.h"
#include "support/test.h"

/* A letter for each total from 2 to 12, in the order of the Throw enum: natural, craps, point set,
 * point made, seven-out, no decision. */
static void expect_throws(int point, bool crapless, const char *letters) {
    for (int total = 2; total <= 12; total++) {
        char letter = letters[total - 2];
        Throw throw = line_throw(point, total, crapless);
        assert_int_equal("NCPMS-"[throw], letter);
        assert_int_equal(throw_wins(throw), letter == 'N' || letter == 'M');
        assert_int_equal(throw_loses(throw), letter == 'C' || letter == 'S');
        int next = letter == '-' ? point : 0;
        assert_int_equal(line_next_point(point, total, crapless), letter == 'P' ? total : next);
    }
}

TEST(every_first_throw) {
    expect_throws(0, false, "CCPPPNPPPNC");
    expect_throws(0, true, "PPPPPNPPPPP");
}

TEST(every_point_against_every_total) {
    for (int crapless = 0; crapless <= 1; crapless++) {
        expect_throws(4, crapless, "--M--S-----");
        expect_throws(5, crapless, "---M-S-----");
        expect_throws(6, crapless, "----MS-----");
        expect_throws(8, crapless, "-----SM----");
        expect_throws(9, crapless, "-----S-M---");
        expect_throws(10, crapless, "-----S--M--");
    }
    expect_throws(2, true, "M----S-----");
    expect_throws(3, true, "-M---S-----");
    expect_throws(11, true, "-----S---M-");
    expect_throws(12, true, "-----S----M");
}

TEST(nothing_outside_two_to_twelve_is_a_point) {
    static const int TOTALS[] = {-4, 0, 1, 7, 13, 44};
    for (int i = 0; i < COUNT_OF(TOTALS); i++)
        assert_false(is_point_number(TOTALS[i], true) || is_point_number(TOTALS[i], false));
}

TEST(the_shooter_wins_244_games_in_495) {
    enum { WHOLE = 990 }; /* a multiple of 9, 10 and 11, the ways to decide a point */
    int64_t wins = 0;
    for (int first = 0; first < OUTCOMES; first++) {
        int total = roll_of_outcome(first).total;
        int point = line_next_point(0, total, false);
        int winning = 0;
        int losing = 0;
        for (int outcome = 0; outcome < OUTCOMES; outcome++) {
            Throw throw = line_throw(point, point ? roll_of_outcome(outcome).total : total, false);
            winning += throw_wins(throw);
            losing += throw_loses(throw);
        }
        REQUIRE(winning + losing > 0);
        wins += WHOLE * winning / (winning + losing);
    }
    assert_int_equal(wins * 495, 244 * WHOLE * OUTCOMES);
}
