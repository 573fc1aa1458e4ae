#include "report/lab/tables.h"

#include "cli/say.h"
#include "report/lab/bars.h"
#include "report/lab/figures.h"
#include "report/lab/prose.h"

enum { MOST_SIDE_BY_SIDE = 4 };

/* Whether a measure says anything, given what was asked. */
static bool is_wanted(const Findings *findings, Measure measure) {
    if (measure == MEASURE_BANKROLL)
        return findings->risk > 0;
    if (measure == MEASURE_GOAL)
        return findings->scenarios[0].terms.goal > 0;
    for (int row = 0; row < findings->count; row++)
        if (figure_exists(figure_of(findings, row, measure)))
            return true;
    return false;
}

static bool is_noise(Figure difference) {
    return figure_has_margin(difference) && difference.margin > 0 &&
           fabs(difference.value) <= difference.margin;
}

static Label win_heading(const Findings *findings) {
    return label_of("Win %s+", money_text(findings->win).text);
}

/* Side by side */

typedef struct {
    Measure measure;
    const char *heading; /* NULL for win_heading */
} Entry;

static void add_line(Grid *grid, const Findings *findings, Entry entry) {
    if (!is_wanted(findings, entry.measure))
        return;
    grid_cell(grid, "%s", entry.heading ? entry.heading : win_heading(findings).text);
    for (int row = 0; row < findings->count; row++)
        grid_cell(grid, "%s", figure_text(figure_of(findings, row, entry.measure)).text);
    grid_end_row(grid);
}

static void add_percentile(Grid *grid, const Findings *findings, const char *heading,
                           double share) {
    grid_cell(grid, "%s", heading);
    for (int row = 0; row < findings->count; row++) {
        const Result *result = &findings->results[row];
        grid_cell(
            grid, "%s",
            figure_text(figure_of_percentile(result, &result->profit, FORM_PROFIT, share)).text);
    }
    grid_end_row(grid);
}

static Grid side_by_side(const Findings *findings) {
    static const Entry RESULTS[] = {
        {MEASURE_BANKROLL, "Bankroll needed"}, {MEASURE_MEAN, "Average result"},
        {MEASURE_AHEAD, "Leaves ahead"},       {MEASURE_BROKE, "Leaves broke"},
        {MEASURE_GOAL, "Reaches goal"},        {MEASURE_WIN, NULL}};
    static const Entry PLAY[] = {{MEASURE_DIP, "Typical dip"},
                                 {MEASURE_ROLLS, "Rolls played"},
                                 {MEASURE_WAGERED, "Total bet"},
                                 {MEASURE_EDGE, "House edge"}};
    Grid grid = {0};
    grid_cell(&grid, "%s", "");
    for (int row = 0; row < findings->count; row++)
        grid_cell(&grid, "%s", row_title(findings, row).text);
    grid_end_row(&grid);
    for (int i = 0; i < COUNT_OF(RESULTS); i++)
        add_line(&grid, findings, RESULTS[i]);
    add_percentile(&grid, findings, "Worst 1 in 20", 0.05);
    add_percentile(&grid, findings, "Median", 0.5);
    add_percentile(&grid, findings, "Best 1 in 20", 0.95);
    for (int i = 0; i < COUNT_OF(PLAY); i++)
        add_line(&grid, findings, PLAY[i]);
    return grid;
}

static void print_verdict(const Findings *findings, int row) {
    Figure difference = figure_of(findings, row, MEASURE_DIFFERENCE);
    Label name = row_title(findings, row);
    Label other = row_title(findings, findings->compared_with[row]);
    if (fabs(difference.value) < 0.5 / DOLLAR && !is_noise(difference)) {
        paragraph("", 0, "%s and %s have the same average, to the cent.", name.text, other.text);
        return;
    }
    const char *way = difference.value < 0 ? "worse" : "better";
    difference.value = fabs(difference.value);
    /* The size is told without its "+". */
    paragraph("", 0, "%s does %s a session %s than %s%s.", name.text,
              figure_text(difference).text + (difference.value >= 0.5 / DOLLAR), way, other.text,
              is_noise(difference) ? ", which is only noise" : "");
}

/* A line each */

/* As the screen runs out, they are left off from the end. */
static const Entry COLUMNS[] = {{MEASURE_BANKROLL, "Bankroll"},
                                {MEASURE_MEAN, "Average"},
                                {MEASURE_DIFFERENCE, "Difference"},
                                {MEASURE_WIN, NULL},
                                {MEASURE_BROKE, "Broke"},
                                {MEASURE_GOAL, "Goal"},
                                {MEASURE_AHEAD, "Ahead"},
                                {MEASURE_SD, "SD"},
                                {MEASURE_ROLLS, "Rolls"}};
enum { FEWEST_COLUMNS = 5 };

static bool has_own_margin(Measure measure) {
    return measure == MEASURE_MEAN || measure == MEASURE_DIFFERENCE || measure == MEASURE_WIN;
}

static Label column_heading(const Findings *findings, int column) {
    return COLUMNS[column].heading ? label_of("%s", COLUMNS[column].heading)
                                   : win_heading(findings);
}

/* The widest margin in a column, which then stands for them all. */
static Figure vaguest_of(const Findings *findings, Measure measure) {
    Figure vaguest = no_figure();
    for (int row = 0; row < findings->count; row++)
        vaguest = figure_vaguer(vaguest, figure_of(findings, row, measure));
    return vaguest;
}

static Label cell_text(const Findings *findings, int row, Measure measure) {
    Figure figure = figure_of(findings, row, measure);
    if (measure == MEASURE_DIFFERENCE && !figure_exists(figure))
        return (Label){""};
    if (measure == MEASURE_DIFFERENCE && is_noise(figure))
        return label_of("* %s", figure_text(figure).text);
    if (has_own_margin(measure))
        return figure_text(figure);
    figure.margin = vaguest_of(findings, measure).margin; /* so that the decimals line up */
    return figure_value(figure);
}

static void add_margins(Grid *grid, const Findings *findings, int columns) {
    grid_cell(grid, "%s", "");
    for (int column = 0; column < columns; column++) {
        Measure measure = COLUMNS[column].measure;
        if (is_wanted(findings, measure))
            grid_cell(grid, "%s",
                      has_own_margin(measure) ? ""
                                              : figure_margin(vaguest_of(findings, measure)).text);
    }
    grid_end_row(grid);
}

static Grid a_line_each(const Findings *findings, int columns) {
    Grid grid = {0};
    for (int row = -1; row < findings->count; row++) {
        grid_cell(&grid, "%s", row < 0 ? "" : row_title(findings, row).text);
        for (int column = 0; column < columns; column++)
            if (is_wanted(findings, COLUMNS[column].measure))
                grid_cell(&grid, "%s",
                          row < 0 ? column_heading(findings, column).text
                                  : cell_text(findings, row, COLUMNS[column].measure).text);
        grid_end_row(&grid);
    }
    if (!findings->exact)
        add_margins(&grid, findings, columns);
    return grid;
}

static void print_key(const Findings *findings) {
    bool noise = false;
    for (int row = 0; row < findings->count; row++)
        noise |= is_noise(figure_of(findings, row, MEASURE_DIFFERENCE));
    if (!is_wanted(findings, MEASURE_DIFFERENCE))
        return;
    bool both = findings->strategies > 1 && findings->swept != OPT_END;
    paragraph("", 0, "Differences are from %s%s%s.%s",
              both ? findings->rows[0].short_name.text : row_title(findings, 0).text,
              both ? " at the same " : "", both ? findings->swept_name.text : "",
              noise ? " Those marked * are only noise." : "");
}

static bool print_a_line_each(const Findings *findings) {
    int columns = COUNT_OF(COLUMNS);
    Grid grid = a_line_each(findings, columns);
    while (grid_width(&grid) > SCREEN_WIDTH && columns > FEWEST_COLUMNS) {
        grid_free(&grid);
        grid = a_line_each(findings, --columns);
    }
    if (!grid_print(&grid, "lr"))
        return false;
    putchar('\n');
    print_key(findings);
    return true;
}

bool table_of_comparison(const Findings *findings) {
    if (findings->swept != OPT_END || findings->count > MOST_SIDE_BY_SIDE || findings->count == 1)
        return print_a_line_each(findings);
    Grid grid = side_by_side(findings);
    if (grid_width(&grid) > SCREEN_WIDTH) {
        grid_free(&grid);
        return print_a_line_each(findings);
    }
    if (!grid_print(&grid, "l"))
        return false;
    putchar('\n');
    bars_print(findings, 1);
    for (int row = 1; row < findings->count; row++)
        print_verdict(findings, row);
    return true;
}

bool table_of_one_session(const Findings *findings) {
    static const char *const HEADINGS[] = {"",      "Result",    "Worst dip",
                                           "Rolls", "Total bet", "Ended by"};
    Grid grid = {0};
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        grid_cell(&grid, "%s", HEADINGS[i]);
    grid_end_row(&grid);
    for (int row = 0; row < findings->count; row++) {
        const Result *result = &findings->results[row];
        grid_cell(&grid, "%s", row_title(findings, row).text);
        grid_cell(&grid, "%s", money_change(result->best.profit).text);
        grid_cell(&grid, "%s", figure_value(figure_of(findings, row, MEASURE_DIP)).text);
        grid_cell(&grid, "%s", figure_value(figure_of(findings, row, MEASURE_ROLLS)).text);
        grid_cell(&grid, "%s", figure_value(figure_of(findings, row, MEASURE_WAGERED)).text);
        for (Ending ending = 0; ending < ENDINGS; ending++)
            if (result->ended[ending] > 0)
                grid_cell(&grid, "%s", ending_words(ending));
        grid_end_row(&grid);
    }
    return grid_print(&grid, "lrrrrl");
}
