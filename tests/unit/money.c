/* Amounts: their rounding, and their text in both directions. */
#include "base/money.h"

#include "support/test.h"

TEST(rounding_goes_the_same_way_on_both_sides_of_zero) {
    /* An amount, a step, and the multiples below and above. */
    static const Cents CASES[][4] = {
        {1166, 100, 1100, 1200}, {1200, 100, 1200, 1200}, {0, 25, 0, 0},           {1, 25, 0, 25},
        {-1, 25, -25, 0},        {-250, 100, -300, -200}, {-300, 100, -300, -300}, {7, 1, 7, 7}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(round_down_to(CASES[i][0], CASES[i][1]), CASES[i][2]);
        assert_int_equal(round_up_to(CASES[i][0], CASES[i][1]), CASES[i][3]);
    }
}

TEST(division_rounds_toward_minus_infinity) {
    static const int64_t CASES[][3] = {{7, 2, 3},   {-7, 2, -4}, {7, -2, -4},
                                       {-7, -2, 3}, {-8, 2, -4}, {0, -5, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(divide_down(CASES[i][0], CASES[i][1]), CASES[i][2]);
        assert_true(wide_divide_down((Wide)CASES[i][0] * INT64_MAX,
                                     (Wide)CASES[i][1] * INT64_MAX) == CASES[i][2]);
    }
}

TEST(a_common_divisor_is_never_negative) {
    assert_int_equal(common_divisor(36, 24), 12);
    assert_int_equal(common_divisor(-200, 400), 200);
    assert_int_equal(common_divisor(7, -6), 1);
    assert_int_equal(common_divisor(0, 5), 5);
}

TEST(amounts_are_read_as_people_write_them) {
    static const struct {
        const char *text;
        Cents amount;
    } CASES[] = {{"0", 0},          {"12", 1200},          {"$12.50", 1250},
                 {" $ 5\r", 500},   {"2.5", 250},          {".25", 25},
                 {"5.", 500},       {"0.01", 1},           {"007", 700},
                 {"5,000", 500000}, {"$1,234.56", 123456}, {"1,000,000,000", AMOUNT_LIMIT}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Cents amount = -1;
        Fault fault;
        assert_true(money_read(span_of(CASES[i].text), &amount, &fault));
        assert_int_equal(amount, CASES[i].amount);
    }
}

static void expect_refusal(const char *text, const char *cause) {
    Cents amount = 77;
    Fault fault;
    assert_false(money_read(span_of(text), &amount, &fault));
    assert_contains(fault.message, cause);
    assert_int_equal(amount, 77);
}

TEST(a_doubtful_amount_is_refused_and_changes_nothing) {
    static const char *const NOT_AMOUNTS[] = {
        "",      "$",    ".",     "-5",    "+5",     "5$",       "$$5",  "1e3",   "ten",
        "1 000", "2,50", "1.2.3", "0,250", "1,000,", "1234,567", ",500", "1,0000"};
    for (int i = 0; i < COUNT_OF(NOT_AMOUNTS); i++)
        expect_refusal(NOT_AMOUNTS[i], "is not an amount");
    expect_refusal("1.000", "more than two decimal places");
    expect_refusal("1000000000.01", "over the limit of 1,000,000,000");
    expect_refusal("18446744073709551621", "over the limit");
}

TEST(reading_stops_at_the_end_of_the_span) {
    Cents amount = 0;
    Fault fault;
    assert_true(money_read((Span){"1,0005", 5}, &amount, &fault));
    assert_int_equal(amount, 1000 * DOLLAR);
    assert_false(money_read((Span){"1,000", 4}, &amount, &fault));
}

TEST(amounts_are_written_for_people_and_for_files) {
    static const struct {
        Cents amount;
        const char *money, *change, *decimal;
    } CASES[] = {{0, "$0", "$0", "0"},
                 {5, "$0.05", "+$0.05", "0.05"},
                 {-50, "-$0.50", "-$0.50", "-0.5"},
                 {99900, "$999", "+$999", "999"},
                 {125010, "$1,250.10", "+$1,250.10", "1250.1"},
                 {INT64_MIN, "-$92,233,720,368,547,758.08", "-$92,233,720,368,547,758.08",
                  "-92233720368547758.08"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(money_text(CASES[i].amount).text, CASES[i].money);
        assert_string_equal(money_change(CASES[i].amount).text, CASES[i].change);
        assert_string_equal(decimal_text(CASES[i].amount).text, CASES[i].decimal);
    }
    assert_string_equal(count_text(-100000).text, "-100,000");
    assert_string_equal(count_text(INT64_MAX).text, "9,223,372,036,854,775,807");
}

TEST(what_is_written_reads_back) {
    Random random = {1, 0};
    for (int i = 0; i < 2000; i++) {
        Cents amount = (Cents)random_below(&random, 1 << (i % 30)) * (1 + i % 150);
        const Label TEXTS[] = {money_text(amount), decimal_text(amount)};
        for (int form = 0; form < COUNT_OF(TEXTS); form++) {
            Cents read = -1;
            Fault fault;
            assert_true(money_read(span_of(TEXTS[form].text), &read, &fault));
            assert_int_equal(read, amount);
        }
    }
}
