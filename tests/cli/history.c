/* `craps history`, through the real program. */
#include "support/program.h"

/* Pass wins $10 on the 7. On the 4, place 6 wins $14; then the seven-out takes $10 and $12. The
 * next shooter's 12 has no bet on it, and the 11 is undone. */
static int play_friday(void **state) {
    (void)state;
    return run("pass 10\nroll 3 4\npass 10\nroll 2 2\nplace 6 12 # \"six\"\nroll 1 5\nroll 6 1\n"
               "roll 6 6\nroll 5 6\nundo\n",
               "rm -rf .local && craps table --name friday --bankroll 200 --seed 9 --set min=10")
        .status;
}

TEST(show_gives_a_games_statistics) {
    static const struct {
        const char *path;
        double value;
    } FIGURES[] = {{"bankroll", 200},   {"wealth", 202},      {"profit", 2},
                   {"highest", 224},    {"lowest", 200},      {"wagered", 44},
                   {"rolls", 5},        {"shooters", 2},      {"points_made", 0},
                   {"longest_hand", 4}, {"totals/7", 2},      {"totals/11", 0},
                   {"bets/0/won", 1},   {"bets/0/profit", 0}, {"bets/1/wagered", 24}};
    assert_int_equal(run("", "craps history show friday --json").status, 0);
    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        assert_near(number_at(ran_json(), FIGURES[i].path), FIGURES[i].value, 0);
    assert_string_equal(json_string_value(json_at(ran_json(), "seed")), "9");
}

TEST(export_writes_rolls_the_ledger_and_commands) {
    assert_string_equal(run("", "craps history export friday rolls").out,
                        "roll,shooter,die1,die2,total\n"
                        "1,1,3,4,7\n2,1,2,2,4\n3,1,1,5,6\n4,1,6,1,7\n5,2,6,6,12\n");
    assert_string_equal(run("", "craps history export friday ledger --csv").out,
                        "roll,shooter,total,bet,event,amount,vig,change,wealth,player\n"
                        "1,1,7,pass,won,10,0,10,210,you\n3,1,6,place 6,won,12,0,14,224,you\n"
                        "4,1,7,pass,lost,10,0,-10,214,you\n4,1,7,place 6,lost,12,0,-12,202,you\n");
    assert_contains(run("", "craps history export friday commands").out,
                    "Z,\"place 6 12 # \"\"six\"\"\"\n");
    run("", "craps history export friday ledger --json");
    assert_int_equal(json_array_size(json_at(ran_json(), "ledger")), 4);
    assert_near(number_at(ran_json(), "ledger/3/change"), -12, 0);
    run("", "craps table --name empty >/dev/null && craps history export empty rolls --json");
    assert_int_equal(json_array_size(json_at(ran_json(), "rolls")), 0);
}

TEST(vig_paid_up_front_counts_as_wagered) {
    run("pass 5\nroll 3 3\nbuy 4 20\nroll 3 4\n", "craps table --name vig --set buy_vig=upfront");
    run("", "craps history show vig --json && craps history delete vig >&2");
    assert_near(number_at(ran_json(), "wagered"), 5 + 20 + 1, 0);
}

TEST(exported_rolls_are_a_log) {
    run("", "craps history export friday rolls | craps dice - --json");
    assert_near(number_at(ran_json(), "rolls"), 5, 0);
    assert_near(number_at(ran_json(), "totals/7"), 2, 0);
    Ran ran = run("roll\nroll\n", "craps table --dice-file <(craps history export friday rolls)");
    assert_contains(ran.out, "2-2: four the hard way");

    run("", "craps dice friday --json");
    assert_near(number_at(ran_json(), "rolls"), 5, 0);

    write_file("totals.txt", "5\n7\n");
    run("roll\nroll 1 1\nroll\n", "craps table --name mixed --dice-file totals.txt");
    assert_contains(run("", "craps history export mixed rolls").out, "1,1,,,5\n2,1,1,1,2\n");
    run("", "craps history export mixed rolls | craps dice - --json");
    assert_near(number_at(ran_json(), "rolls"), 3, 0);
}

TEST(the_list_has_the_last_played_first) {
    run("field 5\n", "sleep 0.01; craps table --name '=z, \"x\"'");
    Ran ran = run("", "craps history --csv | sed 's/,20[^,]*Z,/,TIME,/'");
    assert_string_equal(ran.out,
                        "name,played,rolls,bankroll,wealth,profit,players\n"
                        "\"'=z, \"\"x\"\"\",TIME,0,500,500,0,1\nfriday,TIME,5,200,202,2,1\n");
    run("", "craps history list --json");
    assert_string_equal(json_string_value(json_at(ran_json(), "games/0/name")), "=z, \"x\"");
    assert_contains(run("", "craps history | tr -s ' '").out, " 5 $202 +$2 1\n");
}

TEST(a_players_name_stays_text_in_the_ledger) {
    run("join =1+1\"x 50\n=1+1\"x: field 5\nroll 2 2\n", "craps table --name home");
    assert_contains(run("", "craps history export home ledger").out, ",55,\"'=1+1\"\"x\"\n");
}

TEST(a_damaged_game_hides_no_other_and_can_be_deleted) {
    Ran ran = run("", "echo rubbish >.local/share/craps/bad.sqlite; craps history");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "friday");
    assert_contains(ran.err, "'bad' is damaged");
    ran = run("", "craps history delete bad && craps history delete friday && craps history && "
                  "ls -A .local/share/craps");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.out, "");
    assert_contains(ran.err, "No games are saved");
}

TEST(a_slip_is_named) {
    static const struct {
        const char *words, *message;
        int status;
    } CASES[] = {{"show fridy", "did you mean 'friday'?", 1},
                 {"delete monday", "no saved game 'monday'", 1},
                 {"delete ../craps/friday", "no '/'", 1},
                 {"shwo friday", "did you mean 'show'?", 2},
                 {"export friday", "rolls|ledger|commands", 2},
                 {"export friday leger", "did you mean 'ledger'?", 2},
                 {"show friday --csv", "show NAME [--json]", 2},
                 {"--json --csv", "--csv", 2},
                 {"export friday rolls >/dev/full", "cannot write", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Ran ran = run("", "craps history %s", CASES[i].words);
        assert_int_equal(ran.status, CASES[i].status);
        assert_contains(ran.err, CASES[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(show_gives_a_games_statistics, play_friday),
        cmocka_unit_test_setup(export_writes_rolls_the_ledger_and_commands, play_friday),
        cmocka_unit_test_setup(vig_paid_up_front_counts_as_wagered, play_friday),
        cmocka_unit_test_setup(exported_rolls_are_a_log, play_friday),
        cmocka_unit_test_setup(the_list_has_the_last_played_first, play_friday),
        cmocka_unit_test_setup(a_players_name_stays_text_in_the_ledger, play_friday),
        cmocka_unit_test_setup(a_damaged_game_hides_no_other_and_can_be_deleted, play_friday),
        cmocka_unit_test_setup(a_slip_is_named, play_friday),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
