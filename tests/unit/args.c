/* Sorting a command line, and reading the values of its options. */
#include "cli/args.h"

#include "support/capture.h"

#include <stdio.h>

static const Command COMMAND = {
    .name = "try",
    .most_operands = 2,
    .options = {OPT_SEED, OPT_COUNT, OPT_JSON, OPT_CSV, OPT_HOUSE, OPT_SET, OPT_BANKROLL, OPT_AS}};

static Args args;
static Fault fault;

/* The words are parted by single spaces. */
static bool read_line(const char *line) {
    static char text[200];
    char *words[20];
    int count = 0;
    snprintf(text, sizeof text, "%s", line);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    return args_read(&COMMAND, count, words, &args, &fault);
}

TEST(a_value_follows_its_option_or_is_attached) {
    static const char *const LINES[] = {"--seed 7 -n 5", "--seed=7 -n5", "--SEED 7 -n=5",
                                        "-n 5 --seed 7 --seed=7"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        assert_true(read_line(LINES[i]));
        assert_string_equal(args_text(&args, OPT_SEED), "7");
        assert_string_equal(args_text(&args, OPT_COUNT), "5");
        assert_false(args_has(&args, OPT_JSON));
        assert_int_equal(args.operand_count, 0);
    }
}

TEST(operands_may_stand_anywhere) {
    assert_true(read_line("- --json --house - -- --csv"));
    assert_int_equal(args.operand_count, 2);
    assert_string_equal(args.operands[0], "-");
    assert_string_equal(args.operands[1], "--csv");
    assert_string_equal(args_text(&args, OPT_HOUSE), "-");
    assert_true(args_has(&args, OPT_JSON) && !args_has(&args, OPT_CSV));
    assert_true(read_line("far too many -h") && args_has(&args, OPT_HELP));
}

TEST(an_option_that_repeats_keeps_its_order) {
    assert_true(read_line("--set a=1 --json --set=b=2"));
    int next = 0;
    assert_string_equal(args_next(&args, OPT_SET, &next), "a=1");
    assert_string_equal(args_next(&args, OPT_SET, &next), "b=2");
    assert_null(args_next(&args, OPT_SET, &next));
}

TEST(the_command_is_found_behind_options_and_their_values) {
    char text[][10] = {"--seed=7", "-n5", "--json", "--house", "strip", "odds"};
    char *words[] = {text[0], text[1], text[2], text[3], text[4], text[5]};
    assert_int_equal(args_command_place(6, words), 5);
    assert_int_equal(args_command_place(5, words), -1);
}

TEST(a_bad_line_names_its_cause) {
    static const char *const CASES[][2] = {
        {"--sede 7", "try has no option '--sede'; did you mean '--seed'?"},
        {"\u2014seed 7", "did you mean '--seed'?"},
        {"\u2013n 7", "did you mean '-n'?"},
        {"--bank 7", "did you mean '--bankroll'?"},
        {"-seed 7", "no option '-seed'; did you mean '--seed'?"},
        {"-house=reno", "no option '-house'; did you mean '--house'?"},
        {"-help", "did you mean '--help'?"},
        {"--threads 2", "no option '--threads'; see 'craps try --help'"},
        {"--seed", "--seed needs a value"},
        {"--seed --json", "--seed needs a value"},
        {"--json=yes", "--json takes no value"},
        {"--seed 1 --seed 2", "--seed is given twice"},
        {"one two three", "try does not take 'three'"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(read_line(CASES[i][0]));
        assert_contains(fault.message, CASES[i][1]);
    }
}

TEST(a_line_has_a_most_words) {
    static char json[] = "--json";
    static char *words[ARGUMENT_LIMIT + 1];
    for (int i = 0; i < COUNT_OF(words); i++)
        words[i] = json;
    assert_true(args_read(&COMMAND, ARGUMENT_LIMIT, words, &args, &fault));
    assert_false(args_read(&COMMAND, ARGUMENT_LIMIT + 1, words, &args, &fault));
    assert_contains(fault.message, "at most 1,000 words");
}

TEST(whole_numbers_have_three_spellings_and_never_wrap) {
    static const char *const MILLIONS[] = {"5000000", " 5,000,000 ", "5e6", "50E05", "5,000e3"};
    static const char *const OTHERS[] = {"",     "-1",   "1.0",      "5e",
                                         "e6",   "5e-1", "5ex",      "5,0",
                                         "0x10", "2e19", "5000,000", "18446744073709551616"};
    uint64_t number = 0;
    for (int i = 0; i < COUNT_OF(MILLIONS); i++) {
        number = 0;
        assert_true(whole_read(span_of(MILLIONS[i]), &number));
        assert_int_equal(number, 5000000);
    }
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        assert_false(whole_read(span_of(OTHERS[i]), &number));
    assert_true(whole_read(span_of("18446744073709551615"), &number) && number == UINT64_MAX);
}

TEST(a_whole_number_keeps_to_its_range) {
    uint64_t number = 3;
    assert_true(read_line("-n 1000"));
    assert_true(args_whole(&args, OPT_SEED, 5, 9, &number) && number == 3);
    assert_string_equal(SAID_BY(args_whole(&args, OPT_COUNT, 1, 999, &number)),
                        "craps: -n takes a whole number from 1 to 999, not '1000'\n");
    assert_contains(SAID_BY(args_whole(&args, OPT_COUNT, 1001, 2000, &number)), "to 2,000");
    assert_int_equal(number, 3);
    assert_true(args_whole(&args, OPT_COUNT, 1000, 1000, &number) && number == 1000);
}

TEST(an_amount_is_above_zero) {
    Cents amount = 1;
    assert_true(read_line("") && args_money(&args, OPT_BANKROLL, &amount) && amount == 1);
    assert_true(read_line("--bankroll $1,000.50") && args_money(&args, OPT_BANKROLL, &amount));
    assert_int_equal(amount, 100050);
    assert_true(read_line("--bankroll 0"));
    assert_contains(SAID_BY(args_money(&args, OPT_BANKROLL, &amount)), "must be above 0");
    assert_true(read_line("--bankroll -5"));
    assert_contains(SAID_BY(args_money(&args, OPT_BANKROLL, &amount)), "--bankroll: '-5' is not");
}

TEST(two_options_may_exclude_each_other) {
    assert_true(read_line("--json") && args_not_both(&args, OPT_JSON, OPT_CSV));
    assert_true(read_line("--csv --json"));
    assert_contains(SAID_BY(args_not_both(&args, OPT_JSON, OPT_CSV)), "do not go together");
}
