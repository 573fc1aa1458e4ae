#include "report/svg.h"

#include "base/money.h"
#include "cli/say.h"
#include "report/replace.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* In pixels. */
enum { WIDTH = 900, MARGIN = 24, LEFT = 104, RIGHT = WIDTH - 44, FRAME_HEIGHT = 280, ROW = 20 };
enum { LETTER = 8, SWATCH = 28 };
enum { TITLE_LETTERS = 75, LINE_LETTERS = 120, LEGEND_LETTERS = 60, MOST_TICKS = 40 };

#define INK "#222222"

static void put(Svg *svg, const char *format, ...) PRINTF_LIKE(2, 3);

static void put(Svg *svg, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (svg->body)
        vfprintf(svg->body, format, values);
    va_end(values);
}

static void put_escaped(Svg *svg, Span text, int most_letters) {
    for (int letters = 0; text.length > 0 && letters < most_letters; letters++) {
        size_t length = printable_length(text);
        if (length == 0)
            put(svg, "?");
        else if (strchr("<>&\"'", text.start[0]))
            put(svg, "&#%d;", text.start[0]);
        else
            put(svg, "%.*s", (int)length, text.start);
        length += length == 0;
        text = (Span){text.start + length, text.length - length};
    }
    put(svg, "%s", text.length > 0 ? "..." : "");
}

static void put_text(Svg *svg, Point at, const char *style, Span text, int most_letters) {
    put(svg, "<text x='%.1f' y='%.1f' %s>", at.x, at.y, style);
    put_escaped(svg, text, most_letters);
    put(svg, "</text>\n");
}

/* Okabe and Ito's palette, with grey for its black. */
static const char *const COLOURS[] = {"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                      "#E69F00", "#56B4E9", "#777777", "#F0E442"};

static const char *colour(int series) {
    return series == SERIES_INK ? INK : COLOURS[series % COUNT_OF(COLOURS)];
}

static void end_stroke(Svg *svg, int series, double width) {
    static const char *const DASHES[] = {"none", "8 4", "2 3", "8 3 2 3"};
    put(svg, "' fill='none' stroke='%s' stroke-width='%.1f' stroke-dasharray='%s'/>\n",
        colour(series), width, DASHES[series / COUNT_OF(COLOURS) % COUNT_OF(DASHES)]);
}

/* One row of a subtitle: up to a line end, or to the last space that fits. */
static Span take_row(const char **text) {
    Span row = {*text, strcspn(*text, "\n")};
    const char *space = row.length > LINE_LETTERS ? memrchr(row.start, ' ', LINE_LETTERS) : NULL;
    if (space)
        row.length = (size_t)(space - row.start);
    *text += row.length + (row.start[row.length] != '\0');
    return row;
}

void svg_open(Svg *svg, const char *title, const char *subtitle) {
    *svg = (Svg){.height = 2 * ROW};
    svg->body = open_memstream(&svg->text, &svg->length);
    put(svg, "<title>");
    put_escaped(svg, span_of(title), LINE_LETTERS);
    put(svg, "</title>\n<rect width='100%%' height='100%%' fill='white'/>\n");
    put_text(svg, (Point){MARGIN, svg->height}, "font-size='19' font-weight='bold'", span_of(title),
             TITLE_LETTERS);
    while (subtitle && *subtitle) {
        svg->height += ROW;
        put_text(svg, (Point){MARGIN, svg->height}, "fill='#555555'", take_row(&subtitle),
                 LINE_LETTERS);
    }
}

bool svg_close(Svg *svg, const char *path) {
    put(svg, "%s</svg>\n", svg->panels > 0 ? "</g>\n" : "");
    bool drawn = svg->body && !ferror(svg->body);
    if (svg->body && fclose(svg->body) != 0)
        drawn = false;
    char head[400];
    snprintf(head, sizeof head,
             "<?xml version='1.0' encoding='UTF-8'?>\n"
             "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%.0f' "
             "viewBox='0 0 %d %.0f' font-family='Helvetica, Arial, sans-serif' font-size='13' "
             "fill='" INK "' stroke-linejoin='round'>\n",
             WIDTH, svg->height + ROW, WIDTH, svg->height + ROW);
    if (!drawn)
        complain("out of memory");
    Span parts[] = {span_of(head), {svg->text, svg->length}};
    bool written = drawn && replace_file(path, parts, COUNT_OF(parts));
    free(svg->text);
    return written;
}

/* 1, 2 or 5 times a power of ten. */
static double round_step(double least) {
    double power = pow(10, floor(log10(least)));
    double times = least / power;
    return power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

static Axis settled(Axis axis, int steps) {
    static const double FINEST[] = {[UNIT_COUNT] = 1, [UNIT_DOLLARS] = 0.01, [UNIT_PERCENT] = 1e-9};
    if (!isfinite(axis.low) || !isfinite(axis.high))
        axis.low = axis.high = 0;
    if (axis.high <= axis.low)
        axis.high = axis.low + fmax(1, fabs(axis.low) / 100);
    double length = axis.high - axis.low;
    if (axis.step < length / MOST_TICKS)
        axis.step = fmax(round_step(length / steps), FINEST[axis.unit]);
    return axis;
}

static Label tick_text(const Axis *axis, double value) {
    const double million = 1e6;
    if (axis->unit == UNIT_PERCENT)
        return label_of("%g%%", value * 100 + 0.0); /* adding 0 turns -0 into 0 */
    if (axis->step >= million / 10 && fabs(value) >= million) {
        bool billions = axis->step >= 100 * million;
        return label_of("%s%s%g%s", value < 0 ? "-" : "", axis->unit == UNIT_DOLLARS ? "$" : "",
                        fabs(value) / million / (billions ? 1000 : 1), billions ? "B" : "M");
    }
    return axis->unit == UNIT_DOLLARS ? money_text(llround(value * DOLLAR))
                                      : count_text(llround(value));
}

/* Kept near the frame, since viewers mishandle huge coordinates. */
static double share(const Axis *axis, double value) {
    return fmin(fmax((value - axis->low) / (axis->high - axis->low), -20), 20);
}

static Point pixel(const Svg *svg, Point point) {
    return (Point){LEFT + share(&svg->x, point.x) * (RIGHT - LEFT),
                   svg->top + (1 - share(&svg->y, point.y)) * FRAME_HEIGHT};
}

static void put_ticks(Svg *svg, const Axis *axis) {
    const double slack = 1e-6;
    double first = ceil(axis->low / axis->step - slack);
    for (int i = 0; i <= MOST_TICKS && first + i <= axis->high / axis->step + slack; i++) {
        double value = (first + i) * axis->step;
        Point at = pixel(svg, (Point){value, value});
        Label text = tick_text(axis, value);
        const char *stroke = value == 0 ? "#888888" : "#E6E6E6";
        if (axis == &svg->x) {
            put(svg, "<path d='M%.1f %.1fv%d' stroke='%s'/>\n", at.x, svg->top, FRAME_HEIGHT + 4,
                stroke);
            put_text(svg, (Point){at.x, svg->top + FRAME_HEIGHT + ROW}, "text-anchor='middle'",
                     span_of(text.text), LINE_LETTERS);
        } else {
            put(svg, "<path d='M%d %.1fH%d' stroke='%s'/>\n", LEFT - 4, at.y, RIGHT, stroke);
            put_text(svg, (Point){LEFT - 8, at.y + 4}, "text-anchor='end'", span_of(text.text),
                     LINE_LETTERS);
        }
    }
}

static void put_legend(Svg *svg, const Panel *panel) {
    double left = WIDTH;
    for (int series = 0; series < panel->legend_count; series++) {
        Span name = span_of(panel->legend[series]);
        double width = SWATCH + LETTER * (double)lesser(span_width(name), LEGEND_LETTERS + 3);
        if (left + width > RIGHT) {
            left = LEFT;
            svg->height += ROW;
        }
        put(svg, "<path d='M%.1f %.1fh%d", left, svg->height - 4, SWATCH - 6);
        end_stroke(svg, series, 5);
        put_text(svg, (Point){left + SWATCH, svg->height}, "", name, LEGEND_LETTERS);
        left += width + ROW;
    }
}

static void put_axis_titles(Svg *svg) {
    put_text(svg, (Point){(LEFT + RIGHT) / 2.0, svg->height}, "text-anchor='middle'",
             span_of(svg->x.title), LINE_LETTERS);
    put_text(svg, (Point){-(svg->top + FRAME_HEIGHT / 2.0), MARGIN + 4},
             "text-anchor='middle' transform='rotate(-90)'", span_of(svg->y.title), LEGEND_LETTERS);
}

void svg_panel(Svg *svg, const Panel *panel) {
    put(svg, "%s", svg->panels++ > 0 ? "</g>\n" : "");
    svg->height += 2 * ROW;
    put_text(svg, (Point){LEFT, svg->height}, "font-size='15' font-weight='bold'",
             span_of(panel->title), LINE_LETTERS);
    put_legend(svg, panel);
    svg->top = svg->height + ROW - 4;
    svg->height = svg->top + FRAME_HEIGHT + 2 * ROW + 2;
    svg->x = settled(panel->x, 10);
    svg->y = settled(panel->y, 7);
    svg->y.low = floor(svg->y.low / svg->y.step) * svg->y.step;
    svg->y.high = ceil(svg->y.high / svg->y.step) * svg->y.step;
    put_ticks(svg, &svg->x);
    put_ticks(svg, &svg->y);
    put_axis_titles(svg);
    put(svg,
        "<clipPath id='panel%d'><rect x='%d' y='%.1f' width='%d' height='%d'/></clipPath>\n"
        "<g clip-path='url(#panel%d)'>\n",
        svg->panels, LEFT - 1, svg->top - 1, RIGHT - LEFT + 2, FRAME_HEIGHT + 2, svg->panels);
}

static void put_point(Svg *svg, Point point) {
    Point at = pixel(svg, point);
    put(svg, "%.1f,%.1f ", at.x, at.y);
}

static void put_line(Svg *svg, int series, double width, const Point *points, size_t count) {
    put(svg, "<polyline points='");
    for (size_t i = 0; i < count; i++)
        put_point(svg, points[i]);
    end_stroke(svg, series, width);
}

void svg_line(Svg *svg, int series, const Point *points, size_t count) {
    put_line(svg, series, 2, points, count);
}

void svg_thin_line(Svg *svg, int series, const Point *points, size_t count) {
    put_line(svg, series, 0.6, points, count);
}

void svg_area(Svg *svg, int series, double opacity, const Point *upper, const Point *lower,
              size_t count) {
    put(svg, "<polygon points='");
    for (size_t i = 0; i < count; i++)
        put_point(svg, upper[i]);
    for (size_t i = count; i-- > 0;)
        if (lower || i == 0 || i == count - 1)
            put_point(svg, lower ? lower[i] : (Point){upper[i].x, 0});
    put(svg, "' fill='%s' fill-opacity='%.2f'/>\n", colour(series), opacity);
}

void svg_bar(Svg *svg, int series, double opacity, double left, double right, double height) {
    Point top[] = {{left, height}, {right, height}};
    svg_area(svg, series, opacity, top, NULL, COUNT_OF(top));
}

void svg_note(Svg *svg, Point at, const char *text) {
    at = pixel(svg, at);
    put_text(svg, (Point){at.x, at.y - 5}, "text-anchor='middle' font-size='11'", span_of(text),
             LEGEND_LETTERS);
}
