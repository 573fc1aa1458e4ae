/* Several rows in columns: side by side where they are few, and else a line each. */
#include "base/grid.h"
#include "report/lab/parts.h"
#include "session/trace.h"

enum { MOST_SIDE_BY_SIDE = 4, FEWEST_COLUMNS = 3 };

static double cost_of(const Row *row) {
    Figure per_hour = figure_of(row, MEASURE_EXPECTED_PER_HOUR);
    return figure_exists(per_hour) ? -per_hour.value : INFINITY;
}

static bool comes_before(const Study *study, const Row *a, const Row *b) {
    if (study->entrant_count == 1 ? study->swept != SWEPT_HOUSE
                                  : !span_is(span_of(a->value.text), b->value.text))
        return false;
    return is_one_session(study) ? a->result.mean > b->result.mean : cost_of(a) < cost_of(b);
}

Order order_of(const Study *study) {
    Order order = {{NULL}};
    for (int i = 0; i < study->answered_count; i++) {
        int at = i;
        for (; at > 0 && comes_before(study, study->answered[i], order.rows[at - 1]); at--)
            order.rows[at] = order.rows[at - 1];
        order.rows[at] = study->answered[i];
    }
    return order;
}

/* Whether a measure says anything, given what was asked. */
static bool is_wanted(const Study *study, Measure measure) {
    if (measure == MEASURE_BANKROLL)
        return study->risk > 0;
    if (measure == MEASURE_GOAL)
        return study->answered[0]->scenario.terms.goal > 0;
    for (int i = 0; i < study->answered_count; i++)
        if (figure_exists(figure_of(study->answered[i], measure)))
            return true;
    return false;
}

typedef struct {
    Measure measure;
    const char *heading; /* NULL for the amount to win */
} Entry;

static Label heading_of(const Study *study, Entry entry) {
    return entry.heading ? label_of("%s", entry.heading)
                         : label_of("Win %s+", money_text(study->answered[0]->win).text);
}

bool next_figure(const Study *study, int *next, Measure *measure, Label *heading) {
    static const Entry LINES[] = {{MEASURE_TRIP_EXPECTED, "Trip's average"},
                                  {MEASURE_TRIP_AHEAD, "Trip ends ahead"},
                                  {MEASURE_EVERY_NIGHT, "Plays every night"},
                                  {MEASURE_BRING, "Bring"},
                                  {MEASURE_BANKROLL, "Bankroll needed"},
                                  {MEASURE_EXPECTED_PER_HOUR, "Average an hour"},
                                  {MEASURE_EXPECTED, "Average session"},
                                  {MEASURE_EXPECTED_DIFFERENCE, "Difference"},
                                  {MEASURE_COMPS, "Comps"},
                                  {MEASURE_AHEAD, "Leaves ahead"},
                                  {MEASURE_BROKE, "Leaves broke"},
                                  {MEASURE_GOAL, "Reaches goal"},
                                  {MEASURE_WIN, NULL},
                                  {MEASURE_BAD, "Worst 1 in 20"},
                                  {MEASURE_MEDIAN, "Median"},
                                  {MEASURE_GOOD, "Best 1 in 20"},
                                  {MEASURE_DIP, "Typical dip"},
                                  {MEASURE_HOURS, "Hours played"},
                                  {MEASURE_WAGERED, "Total bet"},
                                  {MEASURE_EXPECTED_EDGE, "House edge"}};
    static const Entry ONE_SESSION[] = {{MEASURE_MEDIAN, "Result"},
                                        {MEASURE_DIP, "Worst dip"},
                                        {MEASURE_ROLLS, "Rolls"},
                                        {MEASURE_WAGERED, "Total bet"},
                                        {MEASURE_EXPECTED, "Those bets' average"}};
    bool once = is_one_session(study);
    while (*next < (once ? COUNT_OF(ONE_SESSION) : COUNT_OF(LINES))) {
        Entry entry = (once ? ONE_SESSION : LINES)[(*next)++];
        *measure = entry.measure;
        *heading = heading_of(study, entry);
        if (is_wanted(study, entry.measure))
            return true;
    }
    return false;
}

static bool is_noise(const Row *row) {
    Figure difference = figure_of(row, MEASURE_EXPECTED_DIFFERENCE);
    return figure_has_margin(difference) && difference.margin > 0 &&
           fabs(difference.value) <= difference.margin;
}

static Label cell_text(Report report, const Row *row, Measure measure) {
    Label text = figure_text(figure_of(row, measure), report.ascii);
    if (measure != MEASURE_EXPECTED_DIFFERENCE)
        return text;
    return label_of("%s%s", is_noise(row) ? "* " : "", row->base ? text.text : "");
}

static Grid side_by_side(Report report, const Order *order) {
    const Study *study = report.study;
    Grid grid = {0};
    Measure measure;
    Label heading;
    grid_cell(&grid, "%s", "");
    for (int i = 0; i < study->answered_count; i++)
        grid_cell(&grid, "%s", order->rows[i]->title.text);
    grid_end_row(&grid);
    for (int next = 0; next_figure(study, &next, &measure, &heading);) {
        grid_cell(&grid, "%s", heading.text);
        for (int i = 0; i < study->answered_count; i++)
            grid_cell(&grid, "%s", cell_text(report, order->rows[i], measure).text);
        grid_end_row(&grid);
    }
    return grid;
}

/* As the screen runs out, they are left off from the end. */
static const Entry COLUMNS[] = {{MEASURE_BANKROLL, "Bankroll"},
                                {MEASURE_TRIP_EXPECTED, "Trip"},
                                {MEASURE_EVERY_NIGHT, "Every night"},
                                {MEASURE_BRING, "Bring"},
                                {MEASURE_EXPECTED_PER_HOUR, "An hour"},
                                {MEASURE_BROKE, "Broke"},
                                {MEASURE_WIN, NULL},
                                {MEASURE_GOAL, "Goal"},
                                {MEASURE_AHEAD, "Ahead"},
                                {MEASURE_COMPS, "Comps"},
                                {MEASURE_EXPECTED, "Session"},
                                {MEASURE_HOURS, "Hours"},
                                {MEASURE_EXPECTED_DIFFERENCE, "Difference"},
                                {MEASURE_SD, "SD"}};

static bool has_own_margin(Measure measure) {
    return measure == MEASURE_EXPECTED_DIFFERENCE || measure == MEASURE_WIN;
}

/* The widest margin in a column, which then stands for them all. */
static Figure vaguest_of(const Study *study, Measure measure) {
    Figure vaguest = no_figure();
    for (int i = 0; i < study->answered_count; i++)
        vaguest = figure_vaguer(vaguest, figure_of(study->answered[i], measure));
    return vaguest;
}

typedef struct {
    int count;
    Entry entries[COUNT_OF(COLUMNS)];
    Figure vaguest[COUNT_OF(COLUMNS)];
} Columns;

static Grid a_line_each(Report report, const Order *order, const Columns *columns) {
    const Study *study = report.study;
    Grid grid = {0};
    grid_cell(&grid, "%s", "");
    for (int c = 0; c < columns->count; c++)
        grid_cell(&grid, "%s", heading_of(study, columns->entries[c]).text);
    grid_end_row(&grid);
    for (int i = 0; i < study->answered_count; i++) {
        grid_cell(&grid, "%s", order->rows[i]->title.text);
        for (int c = 0; c < columns->count; c++) {
            Measure measure = columns->entries[c].measure;
            Figure figure = figure_of(order->rows[i], measure);
            figure.margin = columns->vaguest[c].margin; /* so that the decimals line up */
            grid_cell(&grid, "%s",
                      (has_own_margin(measure) ? cell_text(report, order->rows[i], measure)
                                               : figure_value(figure))
                          .text);
        }
        grid_end_row(&grid);
    }
    if (study->method == METHOD_EXACT)
        return grid;
    grid_cell(&grid, "%s", "");
    for (int c = 0; c < columns->count; c++)
        grid_cell(&grid, "%s",
                  has_own_margin(columns->entries[c].measure)
                      ? ""
                      : figure_margin(columns->vaguest[c], report.ascii).text);
    grid_end_row(&grid);
    return grid;
}

static void write_key(Report report) {
    const Study *study = report.study;
    const Row *first = study->answered[0];
    bool both = study->entrant_count > 1 && study->swept != SWEPT_NOTHING;
    bool noise = false;
    Text words = {0};
    for (int i = 0; i < study->answered_count; i++)
        noise |= is_noise(study->answered[i]);
    text_add(&words, "Differences are a session, from %s",
             (both ? first->entrant->short_name : first->title).text);
    if (both)
        text_add(&words, " at the same %s", study->swept_name.text);
    text_add(&words, ".%s", noise ? " Those marked * are only noise." : "");
    paragraph(report.out, "", 0, &words);
}

static void write_a_line_each(Report report, const Order *order) {
    Columns columns = {0};
    for (int c = 0; c < COUNT_OF(COLUMNS); c++) {
        if (!is_wanted(report.study, COLUMNS[c].measure))
            continue;
        columns.entries[columns.count] = COLUMNS[c];
        columns.vaguest[columns.count++] = vaguest_of(report.study, COLUMNS[c].measure);
    }
    Grid grid = a_line_each(report, order, &columns);
    while (grid_width(&grid) > SCREEN_WIDTH && columns.count > FEWEST_COLUMNS) {
        grid_free(&grid);
        columns.count--;
        grid = a_line_each(report, order, &columns);
    }
    grid_write(&grid, "lr", report.out);
    for (int c = 0; c < columns.count; c++)
        if (columns.entries[c].measure == MEASURE_EXPECTED_DIFFERENCE)
            write_key(report);
}

void write_comparison(Report report) {
    const Study *study = report.study;
    Order order = order_of(study);
    bool scale = study->swept != SWEPT_NOTHING && study->swept != SWEPT_HOUSE;
    Grid grid = {0};
    text_add(report.out, "\n");
    if (!scale && study->answered_count <= MOST_SIDE_BY_SIDE)
        grid = side_by_side(report, &order);
    if (grid_width(&grid) <= 0 || grid_width(&grid) > SCREEN_WIDTH) {
        grid_free(&grid);
        write_a_line_each(report, &order);
        return;
    }
    grid_write(&grid, "l", report.out);
    write_bars(report, 1);
    for (int i = 0; i < study->answered_count; i++) {
        if (is_noise(study->answered[i]) || i == 2) { /* of two, the blank says which it is from */
            write_key(report);
            break;
        }
    }
}

static void add_headings(Grid *grid, const char *const *headings) {
    for (; *headings; headings++)
        grid_cell(grid, "%s", *headings);
    grid_end_row(grid);
}

void write_one_session(Report report) {
    Order order = order_of(report.study);
    Grid grid = {0};
    add_headings(
        &grid, (const char *[]){"", "Result", "Worst dip", "Rolls", "Total bet", "Ended by", NULL});
    for (int i = 0; i < report.study->answered_count; i++) {
        const Row *row = order.rows[i];
        grid_cell(&grid, "%s", row->title.text);
        grid_cell(&grid, "%s", money_change(row->result.best.profit).text);
        grid_cell(&grid, "%s", figure_value(figure_of(row, MEASURE_DIP)).text);
        grid_cell(&grid, "%s", figure_value(figure_of(row, MEASURE_ROLLS)).text);
        grid_cell(&grid, "%s", figure_value(figure_of(row, MEASURE_WAGERED)).text);
        for (Ending ending = 0; ending < ENDINGS; ending++)
            if (row->result.ended[ending] > 0)
                grid_cell(&grid, "%s", ending_words(ending));
        grid_end_row(&grid);
    }
    text_add(report.out, "\n");
    grid_write(&grid, "lrrrrl", report.out);
}

bool next_by_bet(const Row *row, int *next, Label cells[BY_BET_COLUMNS]) {
    bool once = row->result.sessions == 1;
    if (*next == 0) {
        const char *headings[] = {"By bet", "Total bet", once ? "Result" : "Average",
                                  once ? "" : "House edge"};
        for (int c = 0; c < BY_BET_COLUMNS; c++)
            cells[c] = label_of("%s", headings[c]);
        ++*next;
        return true;
    }
    while (*next <= KIND_COUNT) {
        int kind = (*next)++ - 1;
        const BetResult *bet = &row->result.by_bet[kind];
        double result = once ? bet->mean : bet->expected;
        if (bet->wagered <= 0)
            continue;
        cells[0] = label_of("%s", BET_KINDS[kind].name);
        cells[1] = figure_value((Figure){.form = FORM_ROUGH, .value = bet->wagered / DOLLAR});
        cells[2] = figure_value((Figure){.form = FORM_AVERAGE, .value = result / DOLLAR});
        cells[3] = once
                       ? (Label){""}
                       : figure_value((Figure){.form = FORM_EDGE, .value = -result / bet->wagered});
        return true;
    }
    return false;
}

void write_by_bet(Report report, const Row *row) {
    Grid grid = {0};
    Label cells[BY_BET_COLUMNS];
    for (int next = 0; next_by_bet(row, &next, cells);) {
        if (next == 1 && report.study->row_count > 1)
            cells[0] = row->title;
        for (int c = 0; c < BY_BET_COLUMNS; c++)
            grid_cell(&grid, "%s", cells[c].text);
        grid_end_row(&grid);
    }
    text_add(report.out, "\n");
    grid_write(&grid, "lr", report.out);
}
