#include "report/lab/bars.h"

#include "cli/say.h"
#include "cli/terminal.h"
#include "report/lab/bins.h"
#include "report/lab/prose.h"

#include <math.h>
#include <string.h>

enum { EIGHTHS = 8, OVERHANG = 4 /* of the last label on the axis */ };

typedef struct {
    Bins bins;
    int left;    /* columns before the first bar */
    int stretch; /* columns for each bar */
    int height;  /* lines for each row */
    bool cut;    /* some bar is taller than that */
} Chart;

static const char *arrow(void) { return terminal_is_utf8() ? "▲" : "^"; }

static const char *block(int eighths) {
    static const char *const BLOCKS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const PLAIN[] = {" ", "_", ".", ".", ":", ":", ":", "#", "#"};
    return (terminal_is_utf8() ? BLOCKS : PLAIN)[greater(0, lesser(eighths, EIGHTHS))];
}

static void print_heading(const char *heading, int width) {
    put_safely(stdout, span_of(heading), false);
    printf("%*s", (int)greater(0, width - span_width(span_of(heading))), "");
}

/* The line that starts `floor` eighths up the bars. */
static void print_line(const Chart *chart, const char *heading, const int *bars, int floor) {
    int count = chart->bins.count;
    while (count > 0 && bars[count - 1] <= floor)
        count--;
    print_heading(heading, count > 0 ? chart->left : 0);
    bool top = floor == (chart->height - 1) * EIGHTHS;
    for (int column = 0; column < count * chart->stretch; column++) {
        int eighths = bars[column / chart->stretch] - floor;
        fputs(top && eighths > EIGHTHS ? arrow() : block(eighths), stdout);
    }
    putchar('\n');
}

static void print_row(Chart *chart, const Findings *findings, int row) {
    double shares[BIN_LIMIT];
    int bars[BIN_LIMIT] = {0};
    double tallest = bins_fill(&chart->bins, &findings->results[row].profit, shares);
    double scale = bins_full_scale(&chart->bins, shares, tallest);
    chart->cut |= scale < tallest;
    for (int bin = 0; bin < chart->bins.count; bin++) {
        int eighths = (int)lround(shares[bin] / scale * chart->height * EIGHTHS);
        bars[bin] = eighths == 0 && shares[bin] >= TAIL_LEFT_OUT ? 1 : eighths;
    }
    Label heading = findings->count > 1 ? row_title(findings, row) : label_of("Results");
    for (int line = chart->height - 1; line >= 0; line--)
        print_line(chart, line == 0 ? heading.text : "", bars, line * EIGHTHS);
}

/* Each label has its middle under its amount. */
static void print_axis(const Chart *chart) {
    const Bins *bins = &chart->bins;
    Cents low = bins->first * bins->width - bins->width / 2;
    Cents high = low + bins->count * bins->width - 1;
    Cents longest = round_up_to(greater(-low, high), high - low < 20 * DOLLAR ? 1 : DOLLAR);
    int room = (int)strlen(money_change(longest).text) + 1;
    Cents step = round_amount_from(bins->width * ((room - 1) / chart->stretch + 1));
    int columns = bins->count * chart->stretch;
    bool ticks[SCREEN_WIDTH] = {false};
    Prose labels = {""};
    for (Cents amount = round_up_to(low, step); amount <= high; amount += step) {
        int column = (int)((amount - low) * chart->stretch / bins->width);
        Label label = money_change(amount);
        int length = (int)strlen(label.text);
        int gap = chart->left + column - length / 2 - (int)strlen(labels.text);
        ticks[column] = gap > 0 && (int)strlen(labels.text) + gap + length <= SCREEN_WIDTH;
        if (ticks[column])
            prose_add(&labels, "%*s%s", gap, "", label.text);
    }
    bool utf8 = terminal_is_utf8();
    print_heading(chart->cut ? label_of("(%s is taller)", arrow()).text : "", chart->left);
    for (int column = 0; column < columns; column++)
        fputs(ticks[column] ? (utf8 ? "┬" : "+") : (utf8 ? "─" : "-"), stdout);
    printf("\n%s\n", labels.text);
}

void bars_print(const Findings *findings, int height) {
    Chart chart = {.left = HEADING_WIDTH, .height = height};
    for (int row = 0; row < findings->count && findings->count > 1; row++)
        chart.left =
            (int)greater(chart.left, span_width(span_of(row_title(findings, row).text)) + 2);
    int columns = (int)greater(SCREEN_WIDTH - OVERHANG - chart.left, 10);
    chart.bins = bins_for(findings, columns);
    chart.stretch = (int)lesser(columns / chart.bins.count, 4);
    for (int row = 0; row < findings->count; row++)
        print_row(&chart, findings, row);
    print_axis(&chart);
}
