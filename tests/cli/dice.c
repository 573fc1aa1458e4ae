/* `craps dice`, and logs as dice and as a bias, through the real program. The shapes that a log may
 * take, and the statistics, have unit tests. */
#include "base/words.h"
#include "support/program.h"

static double got(const char *path) { return number_at(ran_json(), path); }

/* Each of the 36 ways `times` over, shuffled, with `moved` sixes and as many eights made sevens. */
static void write_log(const char *name, int times, int moved) {
    enum { MOST = 3600 };
    static int totals[MOST];
    static char text[3 * MOST + 1];
    int count = 36 * times;
    REQUIRE(count <= MOST);
    int left[13] = {[6] = moved, [8] = moved};
    Random random = {1, 0};
    for (int i = 0; i < count; i++) {
        int total = 2 + i % 6 + i / 6 % 6;
        int other = random_below(&random, i + 1);
        totals[i] = totals[other];
        totals[other] = left[total]-- > 0 ? 7 : total;
    }
    size_t used = 0;
    for (int i = 0; i < count; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%d\n", totals[i]);
    write_file(name, text);
}

TEST(chi_square_is_that_worked_by_hand) {
    write_log("log.txt", 10, 10);
    run("", "craps dice log.txt --json");
    assert_near(got("rolls"), 360, 0);
    assert_near(got("totals/7"), 80, 0);
    assert_string_equal(json_string_value(json_at(ran_json(), "tests/0/name")), "totals");
    assert_near(got("tests/0/statistic"), 20.0 * 20 / 60 + 2 * 10.0 * 10 / 50, 1e-9);
    assert_int_equal(json_integer_value(json_at(ran_json(), "tests/0/df")), 10);
    assert_int_equal(json_integer_value(json_at(ran_json(), "hands/lengths/0/to")), 4);
    assert_near(got("rolls_per_seven/estimate"), 4.5, 1e-9);
}

TEST(the_verdict_is_in_plain_words_and_is_no_error) {
    write_log("fair.txt", 100, 0);
    write_log("loaded.txt", 100, 100);
    assert_contains(run("", "craps dice fair.txt").out, "No sign of unfair dice");
    write_log("short.txt", 1, 0);
    assert_contains(run("", "craps dice short.txt | head -3").out, "Too few rolls to judge");
    Ran ran = run("", "craps dice loaded.txt");
    assert_int_equal(ran.status, 0);
    assert_lacks(ran.out, "No sign of unfair dice");
    run("", "craps dice loaded.txt --json");
    assert_true(json_is_true(json_at(ran_json(), "suspicious")));
}

/* A natural, craps, a point made, and a seven-out on the seventh roll; then a point left open. */
TEST(games_and_hands_do_not_run_from_one_file_into_the_next) {
    write_file("a.txt", "7 2 4 5 4 6 7 8\n");
    write_file("b.txt", "7 9 7\n");
    run("", "craps dice a.txt b.txt --json");
    assert_near(got("files/1/rolls"), 3, 0);
    assert_near(got("pass_line/wins"), 3, 0);
    assert_near(got("pass_line/losses"), 3, 0);
    assert_near(got("hands/count"), 2, 0);
    assert_near(got("hands/longest"), 7, 0);
    assert_near(got("hands/mean"), 5, 0);
}

TEST(one_bad_log_among_several_leaves_no_report) {
    write_file("good.txt", "7 8 9\n");
    Ran ran = run("7\n8\n13\n", "craps dice good.txt -");
    assert_int_equal(ran.status, 1);
    assert_string_equal(ran.out, "");
    assert_int_equal(run("", "craps dice good.txt ./good.txt").status, 2);
}

TEST(a_picture_is_drawn_beside_the_report) {
    write_log("log.txt", 10, 0);
    assert_contains(run("", "craps dice log.txt --plot log.svg").out, "360 rolls");
    assert_contains(run("", "cat log.svg").out, "</svg>");
    assert_int_equal(run("7 8 9", "craps dice --plot log.txt -").status, 2);
    assert_contains(run("", "craps dice log.txt").out, "360 rolls");
}

/* Any seven pays 4 to 1, and 80 of the log's 360 rolls are sevens. */
TEST(a_logs_frequencies_can_load_the_dice) {
    write_log("log.txt", 10, 10);
    run("anyseven 9", "craps exact - --rolls 1 --bias log.txt --json");
    assert_near(got("results/0/mean"), 36 * 80.0 / 360 - 9 * 280.0 / 360, 1e-6);
    write_file("none.txt", "4 5 8 9\n");
    assert_contains(run("", "craps odds --bias none.txt").err, "seven");
}
