/* The three small games, through the real program. */
#include "support/program.h"

#define MENU                                                                                       \
    "\nPlease make a choice of the following\nP------Play craps\nR-----See rules\n"                \
    "Q-----Quit game\n\nchoice>"
#define ASK "\nIf you would like to roll now please input y\n"

TEST(the_menu_game_says_exactly_this) {
    Ran ran = run("p\ny\ny\nq\n", "craps --dice '4-5 6-3'");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.out, "Welcome to craps!\n" MENU ASK
                                 "\nyou rolled a 4 and a 5 = 9\nyour point to roll is 9\n" ASK
                                 "\nyou rolled a 6 and a 3 = 9\nHurray you won\n" MENU
                                 "\nHurray you won 1 game and lost 0.\n");
}

TEST(the_tally_gets_its_plurals_right) {
    static const char *const CASES[][2] = {
        {"3-4 5-6 1-1", "Hurray you won 2 games and lost 1."},
        {"3-4 1-2 6-6", "Too bad you only won 1 game and lost 2."},
        {"1-1", "Too bad you only won 0 games and lost 1."},
        {"3-4 1-1", "Wow, you just broke even with 1 win and 1 loss."},
        {"3-4 1-1 3-4 1-1", "Wow, you just broke even with 2 wins and 2 losses."}};
    const char *four_games = "p\ny\np\ny\np\ny\np\ny\n";
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        size_t games = (strlen(CASES[i][0]) + 1) / 4;
        Ran ran = run(four_games + 4 * (4 - games), "craps play --dice '%s'", CASES[i][0]);
        assert_int_equal(ran.status, 0);
        assert_contains(ran.out, CASES[i][1]);
    }
}

TEST(an_unfinished_game_does_not_count) {
    Ran ran = run("P\nY\nQ\n", "craps --dice '2-2'");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "0 wins and 0 losses.");
    ran = run("p\ny\ny\n", "craps --dice '2-2'");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "the dice ran out after 1 roll");
    assert_contains(ran.out, "0 wins and 0 losses.");
}

TEST(untidy_answers_are_understood_or_asked_again) {
    Ran ran = run("", "{ printf '\\xef\\xbb\\xbfr\\r\\n\\npp\\n%%100000s\\t\\r\\n' p; "
                      "head -c 100000 /dev/zero | tr '\\0' y; printf '\\ny%%5000s\\nq' ''; } |"
                      "craps --dice 5-6");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "becomes your point");
    assert_contains(ran.out, "Please type one letter: P, R or Q.\n\nchoice>");
    assert_contains(ran.out, "Please type y to roll, or q to quit.\n" ASK "\nyou rolled a 5 and");
    assert_contains(ran.out, "Hurray you won 1 game and lost 0.");
}

TEST(one_game_prints_two_lines) {
    assert_string_equal(run("", "craps once --dice '4-5 2-3 4-4 5-5 1-2 6-1'").out,
                        "9 5 8 10 3 7\nNo Pass\n");
    assert_string_equal(run("", "craps once --dice 5-6").out, "11\nPass\n");
    assert_string_equal(run("", "craps once --point 8 --dice '6-6 2-6'").out, "12 8\nPass\n");
    assert_int_equal(run("", "craps once --point 11").status, 2);
    assert_int_equal(run("", "craps once --dice 0-1").status, 2);
    assert_int_equal(run("", "craps once --dice 2-2").status, 1);
}

TEST(tosses_follow_the_seed) {
    assert_string_equal(run("", "craps roll -n 2 --dice '3-4 6-6'").out, "7\n12\n");
    assert_string_equal(run("", "craps roll --faces --dice 3-4").out, "3-4\n");
    assert_int_equal(run("", "cmp <(craps roll -n 99 --seed 5) <(craps roll -n99 --seed=5)").status,
                     0);
    assert_int_equal(run("", "cmp <(craps roll -n 99) <(craps roll -n 99)").status, 1);
    Ran ran = run("", "craps roll -n 50 >first 2>seed;"
                      "craps roll -n 50 $(grep -o -- '--seed [0-9]*' seed) | cmp - first");
    assert_int_equal(ran.status, 0);
}

TEST(the_scorekeeper_has_a_message_for_each_end) {
    static const char *const CASES[][2] = {{"7", ": You win!!!\n"},
                                           {"11", ": A natural! You win!!!\n"},
                                           {"3", ": Craps, you lose\n"},
                                           {"12", ": Craps, you lose\n"},
                                           {"2", ": Oh well, you lose\n"},
                                           {"4\n2\n11\n4", ": You made your point! You win!!!\n"},
                                           {" 10 \r\n\r\n7\r\n", ": You crapped out, you lose\n"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Ran ran = run(CASES[i][0], "craps score");
        assert_int_equal(ran.status, 0);
        assert_contains(ran.out, "Ready for a game of craps.\nEnter the first throw: ");
        assert_contains(ran.out, CASES[i][1]);
    }
}

TEST(a_bad_throw_changes_nothing) {
    Ran ran = run("6\n13\n7x\n18446744073709551623\n-7\n7.0\n7 7\n6\n", "craps score");
    assert_contains(ran.out, "You made your point!");
    ran = run("", "printf '%%020d\\n%%01024dx\\n011\\n' 7 7 | craps score");
    assert_contains(ran.out, "A natural!");
    ran = run("6\n", "craps score");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "ended before the game was decided");
}

TEST(a_prompt_reaches_a_pipe_before_the_wait) {
    Ran ran = run("", "coproc craps score; exec 5<&${COPROC[0]};"
                      "read -r -t 60 -u 5 -d : asked && echo \"$asked\" && echo 7 >&${COPROC[1]};"
                      "cat <&5");
    assert_string_equal(ran.out,
                        "Ready for a game of craps.\nEnter the first throw\n You win!!!\n");
}
