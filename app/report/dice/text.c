#include "cli/say.h"
#include "cli/terminal.h"
#include "input/log_file.h"
#include "report/dice/dice.h"
#include "report/lab/prose.h"

#include <math.h>

enum { BAR_WIDTH = 44, INDENT = 17 };

static Label expected_text(double count) {
    return count < 1000 ? label_of("%.1f", count) : count_text(llround(count));
}

static Prose bar(double seen, double expected, double most) {
    bool utf8 = terminal_is_utf8();
    long length = seen > 0 ? greater(1, lround(seen / most * BAR_WIDTH)) : 0;
    long mark = greater(1, lround(expected / most * BAR_WIDTH));
    Prose text = {""};
    for (long at = 1; at <= greater(length, mark); at++) {
        const char *filled = utf8 ? "\xE2\x96\x88" : "#";
        prose_add(&text, "%s", at <= length ? filled : " ");
        if (at == mark)
            prose_add(&text, "|");
    }
    return text;
}

static bool print_totals(const RollCounts *counts) {
    double most = expected_count(counts, 7);
    for (int total = 2; total <= 12; total++)
        most = fmax(most, (double)counts->totals[total]);
    Grid grid = {0};
    const char *const headings[] = {"Total", "Rolled", "Expected", "(| marks what is expected)"};
    for (int i = 0; i < COUNT_OF(headings); i++)
        grid_cell(&grid, "%s", headings[i]);
    grid_end_row(&grid);
    for (int total = 2; total <= 12; total++) {
        double expected = expected_count(counts, total);
        grid_cell(&grid, "%d", total);
        grid_cell(&grid, "%s", count_text(counts->totals[total]).text);
        grid_cell(&grid, "%s", expected_text(expected).text);
        grid_cell(&grid, "%s", bar((double)counts->totals[total], expected, most).text);
        grid_end_row(&grid);
    }
    return grid_print(&grid, "rrrl");
}

/* Long logs pin a rate down to more places. */
static Label rate_text(const DiceReport *report, double rate) {
    int64_t rolls = report->counts.rolls;
    return label_of("%.*f", rolls < 1000 ? 1 : rolls < 1000000 ? 2 : 3, rate);
}

static void print_sevens(const DiceReport *report) {
    Label low = rate_text(report, report->sevens.low);
    if (report->counts.totals[7] == 0)
        paragraph("Rolls per seven", INDENT,
                  "no seven yet (95%% interval: %s or more); fair dice give 6", low.text);
    else
        paragraph("Rolls per seven", INDENT, "%s (95%% interval %s to %s); fair dice give 6",
                  rate_text(report, report->rolls_per_seven).text, low.text,
                  rate_text(report, report->sevens.high).text);
}

static void print_faces(const RollCounts *counts) {
    if (!roll_counts_have_faces(counts))
        return;
    Prose faces = {""};
    for (int face = 1; face <= 6; face++)
        prose_add(&faces, "%s%s", face > 1 ? " / " : "",
                  count_text(face_count(counts->pairs, face)).text);
    paragraph("Faces 1 to 6", INDENT, "%s; expected %s each", faces.text,
              expected_text((double)counts->rolls / 3).text);
}

static void print_pass_line(const DiceReport *report) {
    const RollCounts *counts = &report->counts;
    int64_t games = counts->pass_wins + counts->pass_losses;
    if (games == 0) {
        paragraph("Pass line", INDENT, "no game was decided");
        return;
    }
    paragraph("Pass line", INDENT, "won %s, lost %s (%.1f%% won); fair dice win %.1f%%",
              count_text(counts->pass_wins).text, count_text(counts->pass_losses).text,
              100 * (double)counts->pass_wins / (double)games, 100 * report->fair_pass);
}

static Label how_often(double chance) {
    const double rarest = 1e-9;
    if (chance >= 0.095)
        return label_of("%s%.0f%% of logs", chance > 0.99 ? "over " : "", fmin(100 * chance, 99));
    return label_of("%s1 log in %s", chance < rarest ? "under " : "",
                    count_text(llround(1 / fmax(chance, rarest))).text);
}

static bool print_hands(const DiceReport *report) {
    const RollCounts *counts = &report->counts;
    if (counts->hands == 0) {
        paragraph("Hands", INDENT, "none ended in a seven-out");
        return true;
    }
    paragraph("Hands", INDENT, "%s, averaging %.1f rolls; fair dice average %.1f",
              count_text(counts->hands).text, (double)counts->hand_rolls / (double)counts->hands,
              report->fair_hand);
    paragraph("Longest hand", INDENT, "%s rolls; fair dice match that in %s this long",
              count_text(counts->longest_hand).text, how_often(report->longest_chance).text);
    putchar('\n');
    Grid grid = {0};
    grid_cell(&grid, "Rolls in a hand");
    for (const HandBand *band = report->hands; band < report->hands + HAND_BANDS; band++)
        grid_cell(&grid, "%d%s", band->shortest,
                  band->longest ? label_of("-%d", band->longest).text : "+");
    grid_end_row(&grid);
    grid_cell(&grid, "Hands");
    for (int i = 0; i < HAND_BANDS; i++)
        grid_cell(&grid, "%s", count_text(report->hands[i].seen).text);
    grid_end_row(&grid);
    grid_cell(&grid, "Expected");
    for (int i = 0; i < HAND_BANDS; i++)
        grid_cell(&grid, "%s", expected_text(report->hands[i].expected).text);
    grid_end_row(&grid);
    return grid_print(&grid, "lr");
}

static Label p_text(double p) {
    return p < 0.0001 ? label_of("<0.0001") : label_of("%.*f", p < 0.01 ? 4 : p < 0.1 ? 3 : 2, p);
}

static const char *method_words(const DiceReport *report, TestKind kind) {
    switch (report->fairness.tests[kind].method) {
    case METHOD_SIMULATED:
        return "simulated";
    case METHOD_EXACT:
        return "exact";
    case METHOD_TOO_FEW:
        return "too few";
    case METHOD_NO_FACES:
        return report->counts.with_faces ? "some lack faces" : "no faces";
    default:
        return "";
    }
}

static bool print_tests(const DiceReport *report) {
    static const char *const QUESTIONS[TESTS] = {[TEST_TOTALS] = "each total its share?",
                                                 [TEST_SEVENS] = "1 seven in 6?",
                                                 [TEST_FACES] = "each face its share?",
                                                 [TEST_PAIRS] = "each pair its share?",
                                                 [TEST_SEQUENCE] = "free of the last roll?"};
    Grid grid = {0};
    const char *const headings[] = {"Test", "Asks", "Chi-square", "df", "p"};
    for (int i = 0; i < COUNT_OF(headings); i++)
        grid_cell(&grid, "%s", headings[i]);
    grid_end_row(&grid);
    for (TestKind kind = 0; kind < TESTS; kind++) {
        const TestResult *test = &report->fairness.tests[kind];
        bool run = test->method < METHOD_TOO_FEW;
        const char *method = method_words(report, kind);
        bool fails = test_fails(&report->fairness, kind);
        grid_cell(&grid, "%s", test_name(kind));
        grid_cell(&grid, "%s", QUESTIONS[kind]);
        grid_cell(&grid, "%s", run && test->df ? label_of("%.2f", test->statistic).text : "");
        grid_cell(&grid, "%s", run && test->df ? label_of("%d", test->df).text : "");
        grid_cell(&grid, "%s", run ? p_text(test->p).text : "-");
        if (*method || fails)
            grid_cell(&grid, "%s%s%s", fails ? "FAILS" : "", fails && *method ? ", " : "", method);
        grid_end_row(&grid);
    }
    return grid_print(&grid, "llrrrl");
}

static void add_failures(Prose *prose, const DiceReport *report) {
    const RollCounts *counts = &report->counts;
    const char *const findings[TESTS] = {[TEST_TOTALS] = "the totals are out of proportion",
                                         [TEST_SEVENS] = counts->totals[7] * 6 > counts->rolls
                                                             ? "there are too many sevens"
                                                             : "there are too few sevens",
                                         [TEST_FACES] = "some faces come up too often",
                                         [TEST_PAIRS] = "some pairs come up too often",
                                         [TEST_SEQUENCE] = "a roll depends on the one before"};
    const char *joint = ": ";
    for (TestKind kind = 0; kind < TESTS; kind++) {
        if (test_fails(&report->fairness, kind)) {
            prose_add(prose, "%s%s", joint, findings[kind]);
            joint = "; ";
        }
    }
}

static void print_verdict(const DiceReport *report) {
    const Fairness *fairness = &report->fairness;
    Prose prose = {""};
    prose_add(&prose, "%s", dice_verdict(fairness));
    if (fairness->suspicious) {
        add_failures(&prose, report);
        prose_add(&prose,
                  ". Fair dice fail in about 1 log in %.0f or fewer. Rolls left out, or a "
                  "log kept because it looked odd, can fail too.",
                  1 / FAIRNESS_LEVEL);
    } else if (fairness->tests_run) {
        prose_add(&prose, ". No p is below %.2g, which is the %.0f%% level shared among %d tests.",
                  fairness->threshold, 100 * FAIRNESS_LEVEL, fairness->tests_run);
    } else {
        prose_add(&prose, ": the tests need %d.", FEWEST_ROLLS_JUDGED);
    }
    paragraph("", 0, "%s", prose.text);
}

static void print_reach(const DiceReport *report) {
    Interval reach = report->within_reach;
    Prose prose = {""};
    if (!isnan(reach.low)) {
        prose_add(&prose,
                  "With %s rolls, the tests would catch, %.0f%% of the time, dice that "
                  "average 1 seven in %s rolls or fewer",
                  count_text(report->counts.rolls).text, 100 * FAIRNESS_POWER,
                  rate_text(report, reach.low).text);
        if (isfinite(reach.high))
            prose_add(&prose, ", or in %s or more. ", rate_text(report, reach.high).text);
        else
            prose_add(&prose, ", but might miss even dice that never roll one. ");
    }
    paragraph("", 0, "%sTo tell 1 seven in %g from 1 in 6 takes about %s rolls.", prose.text,
              SETTER_SEVENS, count_text(llround(report->rolls_needed / 100) * 100).text);
}

bool print_dice_text(const DiceReport *report) {
    for (int i = 0; i < report->files; i++)
        log_file_tell(stdout, report->paths[i], &report->readings[i]);
    if (report->files > 1)
        printf("Together: %s rolls.\n", count_text(report->counts.rolls).text);
    putchar('\n');
    if (!print_totals(&report->counts))
        return false;
    putchar('\n');
    print_sevens(report);
    print_faces(&report->counts);
    print_pass_line(report);
    if (!print_hands(report))
        return false;
    putchar('\n');
    if (!print_tests(report))
        return false;
    putchar('\n');
    print_verdict(report);
    putchar('\n');
    print_reach(report);
    return true;
}
