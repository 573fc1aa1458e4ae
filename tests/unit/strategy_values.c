/* Expressions, statements and facts. */
#include "support/trial.h"

#define IS(expression, value)                                                                      \
    { "var v = " expression, NULL, NULL, "v=" value }
/* A fact, as it is after some bets and some dice. */
#define FACT(bets, dice, fact, value)                                                              \
    { "var v = 0\nv = " fact "\nif rolls == 0 { " bets " }", dice, NULL, value }

TEST(arithmetic_is_exact_and_rounds_down) {
    static const Example EXAMPLES[] = {IS("0.1 + 0.2", "0.3"),
                                       IS("$12.50 - .5", "12"),
                                       IS("1 - 2 - 3", "-4"),
                                       IS("2 + 3 * 4", "14"),
                                       IS("(2 + 3) * 4", "20"),
                                       IS("24 / 4 / 2", "3"),
                                       IS("10 / 3", "3.33"),
                                       IS("-10 / 3", "-3.34"),
                                       IS("10 / -3", "-3.34"),
                                       IS("-(10 / 3)", "-3.33"),
                                       IS("0.15 * 0.15", "0.02"),
                                       IS("-0.15 * 0.15", "-0.03"),
                                       IS("2000.5 * 2000", "4001000"),
                                       IS("7 % 3", "1"),
                                       IS("-7 % 3", "2"),
                                       IS("7 % -3", "-2"),
                                       IS("5.75 % 0.5", "0.25"),
                                       IS("2 * 7 % 4", "2"),
                                       IS("- -3", "3"),
                                       IS("2 - -3", "5")};
    assert_examples(EXAMPLES);
}

TEST(comparisons_and_logic_give_one_or_zero) {
    static const Example EXAMPLES[] = {
        IS("[1 == 1, 1 == 2, 1 != 1, 1 != 2]", "[1 0 0 1]"),
        IS("[1 < 2, 2 < 2, 3 < 2, 1 <= 2, 2 <= 2, 3 <= 2]", "[1 0 0 1 1 0]"),
        IS("[1 > 2, 2 > 2, 3 > 2, 1 >= 2, 2 >= 2, 3 >= 2]", "[0 0 1 0 1 1]"),
        IS("[5 and -2, 5 and 0, 0 or 0.01, 0 or 0, not 5, not 0]", "[1 0 1 0 0 1]"),
        IS("1 or 0 and 0", "1"),
        IS("not 0 and 0", "0"),
        IS("not 1 == 2", "1"),
        IS("1 + 1 == 2", "1"),
        IS("(1 < 2) == 1", "1"),
        IS("0 and 1 / 0", "0"),
        IS("1 or 1 / 0", "1"),
        IS("[6 in [6, 8], 7 in [6, 8], 7 not in [6, 8], 1 in []]", "[1 0 1 0]"),
        IS("not 3 + 3 in [5] + [6]", "0")};
    assert_examples(EXAMPLES);
}

TEST(lists_are_indexed_sliced_joined_and_subtracted) {
    static const Example EXAMPLES[] = {
        IS("[]", "[]"),
        IS("[1,\n  2, # two\n]", "[1 2]"),
        IS("[5, 6, 7][0]", "5"),
        IS("[5, 6, 7][2]", "7"),
        IS("[5, 6, 7][-1]", "7"),
        IS("[5, 6, 7][-3]", "5"),
        IS("-[5, 6][1]", "-6"),
        IS("[5, 6, 7][1:]", "[6 7]"),
        IS("[5, 6, 7][:2]", "[5 6]"),
        IS("[5, 6, 7][:]", "[5 6 7]"),
        IS("[5, 6, 7][1:-1]", "[6]"),
        IS("[5][1:-1]", "[]"),
        IS("[5, 6][-9:9]", "[5 6]"),
        IS("[5, 6][9:]", "[]"),
        IS("[5, 6][:-9]", "[]"),
        IS("[5, 6, 7][1:][0]", "6"),
        IS("[1] + [] + [1, 2]", "[1 1 2]"),
        IS("[6, 8, 6, 9] - [6, 4]", "[8 9]"),
        IS("[[1, 2] == [1, 2], [1, 2] == [2, 1], [1] != [1, 1], [] == []]", "[1 0 1 1]"),
        IS("points", "[4 5 6 8 9 10]"),
        IS("across", "[4 5 6 8 9 10]"),
        IS("inside", "[5 6 8 9]"),
        IS("outside", "[4 5 9 10]"),
        {"var v = points", NULL, "crapless=yes", "v=[2 3 4 5 6 8 9 10 11 12]"}};
    assert_examples(EXAMPLES);
}

TEST(functions) {
    static const Example EXAMPLES[] = {
        IS("[min(2, 3), min(3, -2), max(2, 3), max(3, -2)]", "[2 -2 3 3]"),
        IS("[min(3, 2, 1), max(1, 4, 2, 3)]", "[1 4]"),
        IS("[floor(2.99), floor(-2.01), floor(2)]", "[2 -3 2]"),
        IS("[ceil(2.01), ceil(-2.99), ceil(2)]", "[3 -2 2]"),
        IS("[len([]), len(points), sum([]), sum([1.5, -4])]", "[0 6 0 -2.5]"),
        /* The pays are 9:5, 7:5 and 7:6, and at crapless craps 11:2 and 11:4. */
        IS("[proper(4, 11), proper(9, 10), proper(6, 10), proper(8, 12.01)]", "[15 10 12 18]"),
        IS("[proper(2, 5), proper(11, 5), proper(6, 0)]", "[6 8 0]")};
    assert_examples(EXAMPLES);
}

TEST(statements) {
    static const Example EXAMPLES[] = {
        {"", "3-4", NULL, ""},
        {"var v = 1; v += 4; v -= 2; v *= 2.5", NULL, NULL, "v=7.5"},
        {"var v = 0\nv += 1", "3-4 3-4", NULL, "v=3"},
        {"v += unit\nparam unit = 2\nvar v = unit", NULL, NULL, "v=4"},
        {"var v = [1, 2]; v[0] = 5; v[-1] += 1; v += [4]; v -= [5]", NULL, NULL, "v=[3 4]"},
        {"var a = [1]; var b = a; b[0] = 2; let c = a; c[0] = 3", NULL, NULL, "a=[1], b=[2]"},
        {"var v = [1, 2, 3]; v = v[1:]; v = v + v", NULL, NULL, "v=[2 3 2 3]"},
        {"var v = 1; v = [v]", NULL, NULL, "v=[1]"},
        {"var v = [1, 2]; for n in v { v += [n]; v[1] = 9 }", NULL, NULL, "v=[1 9 1 2]"},
        {"var v = []; for a in [1, 2] { for b in [3, 4] { v += [a * b] } }", NULL, NULL,
         "v=[3 4 6 8]"},
        {"var v = 1; if 1 { let v = v + 1; v += 1 }", NULL, NULL, "v=1"},
        {"var v = 0; if 1 { let a = 1 }; if 1 { let a = 2; v = a }", NULL, NULL, "v=2"},
        {"var v = []; for n in [1, 2, 3] {\nif n == 1 { v += [7] } # one\n\nelse if n == 2 { v += "
         "[8] }\n"
         "else\n{ v += [9] } }",
         NULL, NULL, "v=[7 8 9]"},
        {"var v = 0; if 0 { v = 1 } else { if 0 { v = 2 }; v += 3 }", NULL, NULL, "v=3"},
        {"field 5; for n in [6, 8] { place n 6; stop }; pass 5", NULL, NULL,
         "place 6 6, field 5, stopped"},
        {"\xEF\xBB\xBF# note\r\nVAR Unit = $10\r\n\tPass\xC2\xA0UNIT;;\r", NULL, NULL,
         "pass 10, Unit=10"}};
    assert_examples(EXAMPLES);
}

TEST(names_of_bets_and_functions_are_free_for_variables) {
    static const Example EXAMPLES[] = {
        {"param line = 10; pass line", NULL, NULL, "pass 10"},
        {"param field = 10; field field", NULL, NULL, "field 10"},
        {"param bet = 10; pass bet; field bet(pass) + bet", NULL, NULL, "pass 10, field 20"},
        {"param max = 20; pass max; odds pass max", "2-2", NULL, "pass 20, odds pass 60"},
        {"param total = 12; place 6 total; place 8 total * 2", NULL, NULL,
         "place 6 12, place 8 24"},
        {"param odds = 2; pass 5; odds pass odds x", "2-2", NULL, "pass 5, odds pass 10"},
        {"param x = 2; pass 5; odds pass x x", "2-2", NULL, "pass 5, odds pass 10"},
        {"param six = 8; place six 6", NULL, NULL, "place 8 6"}};
    assert_examples(EXAMPLES);
}

TEST(params_can_be_replaced) {
    static const Example EXAMPLES[] = {
        {"param a = 5; param b = 2 * a; pass b", NULL, "@A=$10", "pass 20"},
        {"param a = [6]; place a 6", NULL, "@a=[6,8]", "place 6 6, place 8 6"},
        {"param a = 5; pass a", NULL, "@a=2*table_min min=15", "pass 30"},
        {"\nparam a = 5", NULL, "@a=1/0", "2:11: division by 0"},
        {"param a = 5", NULL, "@a=6,8", "1:2: a list goes in brackets"},
        {"param unit = 5", NULL, "@unti=1", "0:0: there is no param 'unti'; did you mean 'unit'?"},
        {"var a = 5", NULL, "@a=1", "0:0: there is no param 'a'"}};
    assert_examples(EXAMPLES);
}

#define GAME "[point, comeout, last_point, point_made, new_shooter, rolls, shooters]"

TEST(facts_about_the_game) {
    static const Example EXAMPLES[] = {
        FACT("", "", GAME, "v=[0 1 0 0 1 0 0]"),
        FACT("", "3-4", GAME, "v=[0 1 0 0 0 1 0]"),
        FACT("", "4-5", GAME, "v=[9 0 0 0 0 1 0]"),
        FACT("", "4-5 1-1", GAME, "v=[9 0 9 0 0 2 0]"),
        FACT("", "4-5 6-3", GAME, "v=[0 1 9 1 0 2 0]"),
        FACT("", "4-5 6-1", GAME, "v=[0 1 9 0 1 2 1]"),
        FACT("", "", "[roll, die1, die2]", "v=[0 0 0]"),
        FACT("", "6-2", "[roll, die1, die2]", "v=[8 2 6]"),
        FACT("field 10; place 6 12", "1-1", "[rack, wealth, profit]", "place 6 12, v=[508 520 20]"),
        {"var v = [table_min, table_max]", NULL, "min=15 max=300", "v=[15 300]"}};
    assert_examples(EXAMPLES);
}

#define COMES "var v = 0; if rolls < 3 { come 10 }; odds come points 5; v = "
#define COME_BETS "come 10, come 9 10, odds come 9 5, "

TEST(facts_about_bets) {
    static const Example EXAMPLES[] = {
        {COMES "[bet(come), bet(come 9), bet(come 5), bet(odds), bet(odds come), bet(all)]",
         "2-2 4-5", NULL, COME_BETS "v=[20 10 0 5 5 25]"},
        {COMES "[count(come), count(come 9), count(odds pass), count(all), count(come inside)]",
         "2-2 4-5", NULL, COME_BETS "v=[2 1 0 3 1]"},
        /* The 9 wins where it stood, with odds at 3:2, and the box moves there. */
        {COMES "[won(come), won(come 9), won(odds), won(all), lost(all)]", "2-2 4-5 4-5", NULL,
         "come 9 10, odds come 9 5, v=[10 10 7 17 0]"},
        /* A 7 wins the box and loses the 9: the two are summed apart. */
        {COMES "[won(come), lost(come), lost(come 9), lost(odds come 9), lost(all)]", "2-2 4-5 3-4",
         NULL, "v=[10 10 10 5 15]"},
        /* Buy 4 for 20 wins 40, less a vig of 1. */
        FACT("buy 4 20; on buy", "2-2", "won(buy 4)", "buy 4 20 on, v=39"),
        {"var v = 0; v = [lost(buy), bet(buy)]; if rolls == 0 { buy 4 20 }", "3-3 3-4",
         "buy_vig=upfront", "v=[21 0]"},
        FACT("dontpass 10", "6-6", "[won(all), lost(all)]", "dontpass 10, v=[0 0]"),
        FACT("hop 3-2 1", "2-3", "won(hop 2-3)", "v=15"),
        FACT("place 6 6", "3-4", "[won(place roll), bet(place point)]", "place 6 6, v=[0 0]"),
        {"var v = count(dontpass)", NULL, "crapless=yes", "v=0"}};
    assert_examples(EXAMPLES);
}

TEST(facts_are_live_within_a_run) {
    static const Example EXAMPLES[] = {
        {"var v = []; v += [rack]; pass 10; v += [rack, wealth, bet(pass)]", NULL, NULL,
         "pass 10, v=[500 490 500 10]"},
        {"var v = 0; place 6,8 6; come 5; v = [placed(place), placed(place 6), placed(come)]", NULL,
         NULL, "place 6 6, place 8 6, v=[2 1 0]"},
        {"var v = 0; place 6 6 * (rolls + 1); v = placed(all)", "1-1", NULL, "place 6 12, v=0"},
        {"var v = 0; field 5; take field; field 5; v = placed(field)", NULL, NULL, "field 5, v=2"},
        {"var v = 0; put 6 5; v = [placed(come 6), bet(put)]", "2-2", NULL, "come 6 5, v=[1 5]"}};
    assert_examples(EXAMPLES);
}
