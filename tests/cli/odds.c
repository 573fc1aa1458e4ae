/* The figures of `craps odds`, through the real program. Its words are in the transcripts. */
#include "support/program.h"

static json_t *entry(const char *name) {
    json_t *bets = json_at(ran_json(), "bets");
    for (size_t i = 0; i < json_array_size(bets); i++)
        if (strcmp(json_string_value(json_at(json_array_get(bets, i), "bet")), name) == 0)
            return json_array_get(bets, i);
    fail_msg("no entry for %s", name);
    abort();
}

static const char *edge_for(const char *name) {
    return json_string_value(json_at(entry(name), "edge"));
}

TEST(json_has_every_bet_cheapest_first) {
    assert_int_equal(run("", "craps odds --json").status, 0);
    json_t *bets = json_at(ran_json(), "bets");
    /* 120 spots, less 12 that bets only travel to, with 6 points for each line odds and 2 totals */
    assert_int_equal(json_array_size(bets), 120 - 12 + 10 + 2);
    for (size_t i = 1; i < json_array_size(bets); i++)
        assert_true(number_at(json_array_get(bets, i - 1), "edge_percent") <=
                    number_at(json_array_get(bets, i), "edge_percent") + 1e-9);
    assert_string_equal(edge_for("pass with odds"), "7/1870");
    assert_string_equal(edge_for("hop 1-6"), "1/9");
    assert_near(number_at(entry("odds pass"), "point"), 4, 0);
    assert_near(number_at(entry("place 8"), "edge_percent"), 100.0 / 66, 1e-12);
}

static double exact_mean(const char *rules, int rolls) {
    assert_int_equal(run("",
                         "craps exact one.craps --json --leave now --bankroll 100000 --rolls %d %s",
                         rolls, rules)
                         .status,
                     0);
    return number_at(json_array_get(json_at(ran_json(), "results"), 0), "mean");
}

/* Both sessions begin on a come-out and end among open bets, so their difference is a steady hour.
 */
TEST(the_usual_cost_of_an_hour_agrees_with_exact) {
    static const char *const CASES[][3] = {{"place 6", "6", ""},
                                           {"pass", "5", ""},
                                           {"come", "5", ""},
                                           {"put 4", "5", ""},
                                           {"hard 8", "1", "--set hardways=off"},
                                           {"lay 4", "40", ""},
                                           {"repeater 2", "1", ""},
                                           {"place 5", "5", "--bias sevens=7"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_file("one.craps", label_of("%s %s\n", CASES[i][0], CASES[i][1]).text);
        double cost = exact_mean(CASES[i][2], 80) - exact_mean(CASES[i][2], 100);
        run("", "craps odds %s --json --set pace=20 %s", CASES[i][0], CASES[i][2]);
        assert_near(number_at(entry(CASES[i][0]), "usual_cost_per_hour"), cost, 1e-4);
    }
}

TEST(text_fits_eighty_columns_at_every_house) {
    Ran ran = run("", "for house in $(craps houses | cut -d' ' -f1); do craps odds --house $house;"
                      "craps rules all --house $house; craps odds hard --house $house; done;"
                      "craps houses; craps rules; craps odds --bias sevens=1.5");
    assert_contains(ran.out, "Crapless; bets from");
    for (const char *line = ran.out; *line; line += strcspn(line, "\n") + 1)
        assert_in_range(strcspn(line, "\n"), 0, 80);
}

TEST(loaded_dice_change_the_figures) {
    run("", "craps odds --bias sevens=7 --json");
    assert_string_equal(edge_for("any7"), "2/7");
    run("", "craps odds fire --bias sevens=1 --json");
    assert_true(json_is_null(json_at(entry("fire"), "edge_percent")));
}

TEST(a_hand_of_any_length) {
    run("", "craps odds --hand 3 --json");
    assert_near(number_at(ran_json(), "p"), 8.0 / 9, 1e-14);
    /* In the long run 0.862473752 of hands outlast each roll. */
    run("", "craps odds --hand 5000 --json");
    assert_near(number_at(ran_json(), "p"), 0, 0);
    assert_near(number_at(ran_json(), "log10_p"), log10(1.78882426e-10) + 4846 * log10(0.862473752),
                1e-5);
}
