/* `craps plan`, checked against the commands that it points to. */
#include "base/text.h"
#include "support/program.h"

static double got(const char *path) { return number_at(json_at(ran_json(), "results"), path); }

TEST(each_pick_meets_the_risk_and_its_args_give_its_figures) {
    static const char *const KEYS[] = {"mean", "p_broke", "p_ahead", "p_win"};
    run("",
        "craps plan pass molly labouchere --total 3000 --nights 3 --hours 1 --risk 15%% --json");
    json_t *picks = json_incref(json_at(ran_json(), "picks"));
    assert_in_range(json_array_size(picks), 2, 3);
    for (size_t i = 0; i < json_array_size(picks); i++) {
        json_t *pick = json_array_get(picks, i);
        json_t *args = json_at(pick, "args");
        Text line = {0};
        for (size_t k = 0; k < json_array_size(args); k++)
            text_add(&line, " '%s'", json_string_value(json_array_get(args, k)));
        run("", "craps%s --json", text_chars(&line));
        text_free(&line);
        for (int k = 0; k < COUNT_OF(KEYS); k++)
            assert_near(got(label_of("0/%s", KEYS[k]).text), number_at(pick, KEYS[k]), 1e-12);
        assert_true(number_at(pick, "p_broke") <= 0.15);
    }
    json_decref(picks);
}

TEST(no_unit_of_any_strategy_does_clearly_better_than_the_picks) {
    const char *question = "pass place-68 dontpass-odds martingale --bankroll 300 --hours 0.5";
    static const char *const KEYS[] = {"per_hour", "p_ahead", "p_win"};
    double best[COUNT_OF(KEYS)] = {-INFINITY};
    run("", "craps plan %s --json", question);
    for (size_t i = 0; i < json_array_size(json_at(ran_json(), "picks")); i++)
        for (int k = 0; k < COUNT_OF(KEYS); k++)
            best[k] =
                fmax(best[k], number_at(json_array_get(json_at(ran_json(), "picks"), i), KEYS[k]));
    run("", "craps exact %s --sweep unit=5,10,15,20,25,30,40,50,60 --win 150 --json", question);
    int fitting = 0;
    for (int row = 0; row < 4 * 9; row++) {
        if (got(label_of("%d/p_broke", row).text) > 0.09)
            continue;
        fitting++;
        for (int k = 0; k < COUNT_OF(KEYS); k++)
            assert_true(got(label_of("%d/%s", row, KEYS[k]).text) <= best[k] + 0.02);
    }
    assert_true(fitting > 4);
}

TEST(what_is_said_to_fit_does) {
    const char *plan = "craps plan pass place-68 --json";
    run("", "%s --bankroll 100 --hours 3 --set min=15", plan);
    assert_int_equal(json_array_size(json_at(ran_json(), "picks")), 0);
    Label changes[] = {
        label_of("--bankroll %g --hours 3 --set min=15",
                 number_at(ran_json(), "would_fit/bankroll")),
        label_of("--bankroll 100 --hours %g --set min=15",
                 number_at(ran_json(), "would_fit/hours")),
        label_of("--bankroll 100 --hours 3 --set min=%g", number_at(ran_json(), "would_fit/min"))};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        run("", "%s %s", plan, changes[i].text);
        assert_true(json_array_size(json_at(ran_json(), "picks")) > 0);
    }
}

TEST(a_play_that_only_just_meets_the_risk_is_offered) {
    run("", "craps exact pass --hours 1 --risk 10%% --json");
    double least = got("0/bankroll");
    double risk = 100 * got("0/p_broke") + 0.01;
    for (int seed = 1; seed <= 8; seed++) {
        run("", "craps plan pass --hours 1 --risk %.4f%% --bankroll %g --seed %d --json", risk,
            least, seed);
        assert_int_equal(json_array_size(json_at(ran_json(), "picks")), 1);
    }
}

TEST(no_unit_is_more_than_the_bankroll) {
    run("", "craps plan dalembert --bankroll 20 --hours 0.01 --risk 99%% --json");
    json_t *picks = json_at(ran_json(), "picks");
    assert_in_range(number_at(json_array_get(picks, json_array_size(picks) - 1), "unit"), 10, 20);
}

TEST(shipped_strategies_that_a_house_cannot_play_are_passed_over) {
    Ran ran = run("", "craps plan --house crapless --hours 0.2 --json");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.err, "");
    assert_true(json_array_size(json_at(ran_json(), "picks")) > 0);
    ran = run("", "craps plan dolly --house crapless");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "dolly:");
}
