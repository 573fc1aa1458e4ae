/* The contracts that include/craps.h states. */
#include "support/test.h"

#include <craps.h>

static craps_error error;

static craps_table *open_table(const char *const *rules) {
    craps_table *table = craps_table_open(rules, 50000, &error);
    REQUIRE(table);
    return table;
}

static void roll(craps_table *table, int die1, int die2) {
    assert_true(craps_table_roll(table, (craps_dice){die1, die2}, &error));
}

static const craps_event *event_at(const craps_table *table, int index) {
    const craps_event *event = craps_table_event(table, index);
    REQUIRE(event);
    return event;
}

TEST(a_toss_is_a_roll_of_the_first_session) {
    Dice dice = dice_seeded(UINT64_MAX, 1, NULL);
    for (uint64_t index = 0; index < 20; index++) {
        Roll wanted;
        craps_dice tossed = craps_toss(UINT64_MAX, index);
        REQUIRE(dice_roll(&dice, index, &wanted));
        assert_int_equal(tossed.die1, wanted.die1);
        assert_int_equal(tossed.die2, wanted.die2);
    }
}

TEST(the_line_game_is_decided_a_throw_at_a_time) {
    static const struct {
        int point, total, next_point;
        craps_decision decision;
    } CASES[] = {
        {0, 7, 0, CRAPS_PASS},       {0, 11, 0, CRAPS_PASS},       {0, 12, 0, CRAPS_NO_PASS},
        {0, 9, 9, CRAPS_ROLL_AGAIN}, {9, 11, 9, CRAPS_ROLL_AGAIN}, {9, 9, 0, CRAPS_PASS},
        {9, 7, 0, CRAPS_NO_PASS},    {9, 13, 9, CRAPS_INVALID},    {0, 1, 0, CRAPS_INVALID},
        {7, 7, 7, CRAPS_INVALID},    {-4, 4, -4, CRAPS_INVALID},   {100, 4, 100, CRAPS_INVALID}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int point = CASES[i].point;
        assert_int_equal(craps_decide(&point, CASES[i].total), CASES[i].decision);
        assert_int_equal(point, CASES[i].next_point);
    }
}

TEST(a_table_does_not_open_on_bad_terms) {
    static const char *const CASES[][2] = {{"mni=10", "did you mean 'min'?"},
                                           {"min", "not a rule"},
                                           {"bar=3", "bar"},
                                           {"min=6000", "max"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(craps_table_open((const char *[]){CASES[i][0], NULL}, 50000, &error));
        assert_contains(error.message, CASES[i][1]);
    }
    assert_null(craps_table_open(NULL, 0, NULL));
    assert_null(craps_table_open(NULL, INT64_C(100000000001), NULL));
    craps_table *richest = craps_table_open(NULL, INT64_C(100000000000), NULL);
    assert_non_null(richest);
    craps_table_close(richest);
    craps_table_close(NULL);
}

TEST(bets_show_their_vig_and_whether_they_work) {
    craps_table *table = open_table((const char *[]){"buy_vig = upfront", NULL});
    assert_null(craps_table_bet(table, 0));
    assert_true(craps_table_command(table, "buy 4 40\n", &error));
    const craps_bet *bet = craps_table_bet(table, 0);
    REQUIRE(bet);
    assert_string_equal(bet->name, "buy 4");
    assert_int_equal(bet->amount, 4000);
    assert_int_equal(bet->vig, 200);
    assert_false(bet->working);
    assert_null(craps_table_bet(table, 1));
    assert_null(craps_table_bet(table, -1));
    assert_int_equal(craps_table_rack(table), 45800);
    assert_int_equal(craps_table_wealth(table), 50000);
    roll(table, 3, 3);
    assert_true(craps_table_bet(table, 0)->working);
    craps_table_close(table);
}

TEST(events_last_until_the_next_roll_or_its_undoing) {
    craps_table *table = open_table(NULL);
    assert_null(craps_table_event(table, 0));
    assert_true(craps_table_command(table, "pass 10", &error));
    roll(table, 1, 3);
    assert_true(craps_table_command(table, "odds pass max", &error));
    assert_int_equal(event_at(table, 0)->kind, CRAPS_EVENT_POINT_SET);
    assert_null(event_at(table, 0)->bet);
    roll(table, 2, 2);
    const craps_event *odds = event_at(table, 1);
    assert_int_equal(odds->kind, CRAPS_EVENT_WON);
    assert_string_equal(odds->bet, "odds pass");
    assert_int_equal(odds->amount, 3000);
    assert_int_equal(odds->change, 6000);
    assert_string_equal(odds->text, "Odds on pass win $60");
    assert_int_equal(event_at(table, 2)->kind, CRAPS_EVENT_POINT_MADE);
    assert_null(craps_table_event(table, 3));
    assert_int_equal(craps_table_wealth(table), 57000);

    assert_true(craps_table_undo(table, &error));
    assert_int_equal(craps_table_wealth(table), 50000);
    assert_int_equal(craps_table_point(table), 4);
    assert_string_equal(event_at(table, 0)->text, "The point is 4");
    craps_table_close(table);
}

TEST(a_refusal_changes_nothing) {
    static const char *const LINES[] = {"field 5; come 5", "roll", "undo", "pass 5\npass 6",
                                        "\xFF"};
    craps_table *table = open_table(NULL);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        error.message[0] = '\0';
        assert_false(craps_table_command(table, LINES[i], &error));
        assert_true(strlen(error.message) > 0);
        assert_false(craps_table_command(table, LINES[i], NULL));
    }
    assert_false(craps_table_roll(table, (craps_dice){0, 0}, NULL));
    assert_false(craps_table_roll(table, (craps_dice){257, 3}, NULL));
    assert_true(craps_table_command(table, "", NULL));
    assert_true(craps_table_command(table, "# a comment", NULL));
    assert_false(craps_table_undo(table, &error));
    assert_contains(error.message, "nothing to undo");
    assert_int_equal(craps_table_rack(table), 50000);
    craps_table_close(table);
}

TEST(the_dice_stop_before_money_can_overflow) {
    craps_table *table = craps_table_open(
        (const char *[]){"max=1000000000", "hop=10000,10000", NULL}, INT64_C(100000000000), &error);
    REQUIRE(table && craps_table_command(table, "two 1000000000", &error));
    roll(table, 1, 1);
    assert_int_equal(craps_table_wealth(table), INT64_C(100000000000) * 10001);
    assert_false(craps_table_roll(table, (craps_dice){1, 1}, &error));
    craps_table_close(table);
}
