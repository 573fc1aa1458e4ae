/* `craps exact`, through the real program. What it shares with `craps sim` is tested there. */
#include "base/words.h"
#include "support/program.h"

static double got(const char *path) { return number_at(json_at(ran_json(), "results"), path); }

/* Gambler's ruin on the pass line, which wins 244 times in 495. Both amounts are in bets. */
static double ruin(int bankroll, int goal) {
    double ratio = 251.0 / 244;
    return 1 - (1 - pow(ratio, bankroll)) / (1 - pow(ratio, bankroll + goal));
}

TEST(json_has_the_whole_distribution_and_the_residual) {
    run("pass 10", "craps exact - --bankroll 100 --goal 100 --json");
    assert_near(got("0/p_broke"), ruin(10, 10), 1e-11);
    assert_near(got("0/distribution/1/0"), 100, 0);
    assert_near(got("0/distribution/1/1"), 1 - ruin(10, 10), 1e-11);
    assert_near(got("0/residual"), 0, 1e-12);
    assert_null(json_object_get(json_at(ran_json(), "results/0"), "se"));
}

TEST(risk_finds_the_least_bankroll) {
    int bets = 1;
    while (ruin(bets, 5) > 0.25)
        bets++;
    run("", "craps exact pass --goal 25 --risk 25%% --json");
    assert_near(got("0/bankroll"), 5 * bets, 0);
    assert_near(got("0/p_broke"), ruin(bets, 5), 1e-11);
    assert_true(json_is_true(json_at(ran_json(), "results/0/risk_met")));
    Ran ran = run("", "craps exact pass --goal 25 --risk 25%%");
    assert_contains(ran.out, label_of("Bankroll needed  $%d keeps", 5 * bets).text);
}

TEST(a_risk_that_no_bankroll_meets_is_told) {
    const char *all_in = "field min(rack, table_max)";
    Ran ran = run(all_in, "craps exact - --rolls 1 --set max=1000000000 --risk 5%%");
    assert_contains(ran.out, "no bankroll that was tried");
    assert_lacks(ran.out, "Bankroll needed");
}

TEST(risk_is_a_percentage) {
    static const char *const BAD[] = {"5", "0.05", "0%", "100%", "-5%", "nan%", "%", "9e-8%"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Ran ran = run("", "craps exact pass --rolls 2 --risk %s", BAD[i]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.err, "--risk");
    }
    assert_int_equal(run("", "craps exact pass --rolls 2 --risk 0.0000001%%").status, 0);
}

#define HOARDER "var seen = []\nseen = seen + [roll]\npass 5 + seen[len(seen) - 1]\n"

TEST(too_many_states_name_their_cause_and_a_command_that_works) {
    write_file("hoard.craps", HOARDER);
    Ran ran = run("", "craps exact hoard.craps --rolls 30 --memory 8 --json");
    assert_int_equal(ran.status, 1);
    assert_string_equal(ran.out, "");
    assert_contains(ran.err, "'seen'");
    assert_contains(ran.err, "--memory");
    const char *command = strstr(ran.err, "\n  craps sim ");
    REQUIRE(command);
    assert_string_equal(command, "\n  craps sim hoard.craps --rolls 30\n");
}
