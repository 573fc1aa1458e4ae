#include "report/lab/plot.h"

#include "cli/say.h"
#include "report/lab/bins.h"
#include "report/lab/figures.h"
#include "report/lab/prose.h"
#include "report/svg.h"

enum { MOST_IN_TITLE = 3 };
/* Fills on top of each other soon turn to mud, so more rows get fewer of them. */
enum { MOST_WITH_BOTH_BANDS = 2, MOST_WITH_FILLS = 6 };
enum { MEDIAN = BAND_LEVELS / 2 };

typedef struct {
    char texts[SCENARIO_LIMIT][3 * sizeof(Label)];
    const char *names[SCENARIO_LIMIT];
} Legend;

/* The picture is the same in every locale, so it does not take its sign from the terminal. */
static void describe_row(const Findings *findings, int row, char *text, size_t size) {
    Figure mean = figure_of(findings, row, MEASURE_MEAN);
    Prose prose = {""};
    prose_add(&prose, "%s: %s", row_title(findings, row).text, figure_value(mean).text);
    if (figure_has_margin(mean))
        prose_add(&prose, " ±%s", figure_margin_size(mean).text);
    if (findings->risk > 0)
        prose_add(&prose, " from %s", money_text(findings->scenarios[row].terms.bankroll).text);
    snprintf(text, size, "%.*s", (int)size - 1, prose.text);
}

static void draw_steps(Svg *svg, const Findings *findings, const Bins *bins, int row) {
    double shares[BIN_LIMIT];
    Point points[2 * BIN_LIMIT + 2];
    size_t count = 0;
    int first = 0;
    int end = bins->count;
    bins_fill(bins, &findings->results[row].profit, shares);
    while (first < end && shares[first] <= 0)
        first++;
    while (first < end && shares[end - 1] <= 0)
        end--;
    for (int bin = first; bin <= end; bin++) {
        double edge = ((double)(bins->first + bin) - 0.5) * (double)bins->width / DOLLAR;
        points[count++] = (Point){edge, bin > first ? shares[bin - 1] : 0};
        points[count++] = (Point){edge, bin < end ? shares[bin] : 0};
    }
    if (findings->count <= MOST_WITH_FILLS)
        svg_area(svg, row, 0.1 + 0.2 / findings->count, points, NULL, count);
    svg_line(svg, row, points, count);
}

static void draw_results(Svg *svg, const Findings *findings) {
    Bins bins = bins_for(findings, BIN_LIMIT);
    Legend legend;
    double tallest = 0;
    double scale = 0;
    for (int row = 0; row < findings->count; row++) {
        double shares[BIN_LIMIT];
        double most = bins_fill(&bins, &findings->results[row].profit, shares);
        tallest = fmax(tallest, most);
        scale = fmax(scale, bins_full_scale(&bins, shares, most));
        describe_row(findings, row, legend.texts[row], sizeof legend.texts[row]);
        legend.names[row] = legend.texts[row];
    }
    double width = (double)bins.width / DOLLAR;
    Label across = label_of("Result of a session, in steps of %s", money_text(bins.width).text);
    bool cut = tallest > 2 * scale;
    Prose title = {"How sessions end, and the average result"};
    if (cut)
        prose_add(&title, " (bars that are cut off reach up to %.0f%%)", 100 * tallest);
    svg_panel(svg,
              &(Panel){.title = title.text,
                       .x = {across.text, UNIT_DOLLARS, (double)(bins.first - 1) * width,
                             (double)(bins.first + bins.count) * width, 0},
                       .y = {"Share of sessions", UNIT_PERCENT, 0, cut ? 1.2 * scale : tallest, 0},
                       .legend = legend.names,
                       .legend_count = findings->count});
    for (int row = 0; row < findings->count; row++)
        draw_steps(svg, findings, &bins, row);
}

/* A row's bankroll over time, at one of BAND_SHARES. */
typedef struct {
    Point points[BAND_STEPS + 3];
    size_t count;
} Course;

static void course_add(Course *course, int64_t rolls, Cents wealth) {
    course->points[course->count++] = (Point){(double)rolls, (double)wealth / DOLLAR};
}

/* The last roll that any row's bands reach. */
static int64_t horizon_of(const Findings *findings) {
    int64_t horizon = 0;
    for (const Result *result = findings->results; result < findings->results + findings->count;
         result++)
        horizon = greater(horizon, result->bands.rolls[result->bands.steps]);
    return horizon;
}

/* A row whose sessions are over sooner than the others' goes on at its final results. */
static Course course_of(const Findings *findings, int row, int level) {
    const Result *result = &findings->results[row];
    const Bands *bands = &result->bands;
    Cents bankroll = findings->scenarios[row].terms.bankroll;
    Course course = {.count = 0};
    if (bands->steps == 0)
        return course;
    for (int step = 0; step <= bands->steps; step++)
        course_add(&course, bands->rolls[step], bankroll + bands->profit[step][level]);
    int64_t horizon = horizon_of(findings);
    int64_t last = bands->rolls[bands->steps];
    if (last < horizon) {
        Cents final = bankroll + distribution_percentile(&result->profit, BAND_SHARES[level]);
        course_add(&course, lesser(last + bands->rolls[1], horizon), final);
        course_add(&course, horizon, final);
    }
    return course;
}

/* `reach` is how many levels the band takes in on each side of the median. */
static void draw_band(Svg *svg, const Findings *findings, int row, int reach) {
    Course upper = course_of(findings, row, MEDIAN + reach);
    Course lower = course_of(findings, row, MEDIAN - reach);
    if (upper.count == 0)
        return;
    if (reach == 0) {
        svg_line(svg, row, upper.points, upper.count);
        return;
    }
    svg_area(svg, row, reach == 1 ? 0.18 : 0.07, upper.points, lower.points, upper.count);
    svg_thin_line(svg, row, upper.points, upper.count);
    svg_thin_line(svg, row, lower.points, lower.count);
}

static Axis wealth_axis(const Findings *findings, int reach) {
    Axis axis = {"Rack and bets", UNIT_DOLLARS, INFINITY, 0, 0};
    for (int row = 0; row < findings->count; row++) {
        for (int level = MEDIAN - reach; level <= MEDIAN + reach; level++) {
            Course course = course_of(findings, row, level);
            for (size_t i = 0; i < course.count; i++) {
                axis.low = fmin(axis.low, course.points[i].y);
                axis.high = fmax(axis.high, course.points[i].y);
            }
        }
    }
    return axis;
}

static void draw_bankrolls(Svg *svg, const Findings *findings) {
    static const char *const TITLES[] = {
        "The bankroll over time: the median",
        "The bankroll over time: the median, and the middle half of sessions",
        "The bankroll over time: the median, the middle half (dark) and the middle 90% (light)"};
    int reach = (findings->count <= MOST_WITH_FILLS) + (findings->count <= MOST_WITH_BOTH_BANDS);
    reach = is_one_session(findings) ? 0 : reach;
    Panel panel = {.title = is_one_session(findings) ? "The bankroll over time" : TITLES[reach],
                   .x = {"Rolls (a player who has left stays at the final result)", UNIT_COUNT, 0,
                         (double)horizon_of(findings), 0},
                   .y = wealth_axis(findings, reach)};
    if (panel.x.high <= 0)
        return;
    svg_panel(svg, &panel);
    for (; reach >= 0; reach--)
        for (int row = 0; row < findings->count; row++)
            draw_band(svg, findings, row, reach);
}

static Prose title_of(const Findings *findings) {
    Prose title = {""};
    if (findings->strategies > MOST_IN_TITLE)
        prose_add(&title, "%d strategies", findings->strategies);
    else
        for (int i = 0; i < findings->strategies; i++)
            prose_add(&title, "%s%s", i ? " vs " : "", findings->rows[i].short_name.text);
    if (findings->swept != OPT_END)
        prose_add(&title, ", by %s", findings->swept_name.text);
    return title;
}

bool findings_plot(const Findings *findings, const char *path) {
    Prose subtitle = {""};
    if (findings->loading)
        prose_add(&subtitle, "%s\n", findings->loading);
    if (findings->partial)
        prose_add(&subtitle, "%s\n", describe_partial(findings).text);
    prose_add(&subtitle, "Craps: %s\n%s%s", describe_terms(findings).text,
              describe_method(findings).text,
              findings->results[0].sessions > 1 ? "; ± is a 95% interval" : "");
    for (int row = 0; row < findings->count; row++)
        if (findings->results[row].bands.steps == 0)
            remark("(the plot has no bands for %s, whose sessions were not followed roll by roll; "
                   "--rolls gives them)",
                   row_title(findings, row).text);
    Svg svg;
    svg_open(&svg, title_of(findings).text, subtitle.text);
    draw_results(&svg, findings);
    draw_bankrolls(&svg, findings);
    return svg_close(&svg, path);
}
