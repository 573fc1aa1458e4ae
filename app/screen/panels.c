#include "screen/draw.h"

#include "screen/input.h"

enum { SPARK_WIDTH = 12, THICKEST_BAR = 3, EIGHTHS = 8 };

/* The rolls that have landed. */
static int recent_count(const Scene *scene) {
    return scene->recent_count - (scene->tumble > 0 && scene->recent_count > 0);
}

/* Wealth after each of the latest rolls, and before the first if that is among them. */
typedef struct {
    Cents points[MOST_RECENT];
    int count;
    Cents low, high;
} Curve;

static void curve_add(Curve *curve, Cents wealth) {
    curve->points[curve->count++] = wealth;
    curve->low = lesser(curve->low, wealth);
    curve->high = greater(curve->high, wealth);
}

static Curve curve_of(const Scene *scene, int width) {
    int landed = recent_count(scene);
    int room = (int)lesser(width, MOST_RECENT - 1);
    Curve curve = {.low = INT64_MAX, .high = INT64_MIN};
    if (landed < room)
        curve_add(&curve, scene_gambler(scene)->bought);
    for (int i = (int)greater(0, landed - room); i < landed; i++)
        curve_add(&curve, scene->recent[i].wealth);
    return curve;
}

/* A bar for each roll: green above the starting bankroll and red below it. */
static void draw_bars(Canvas *canvas, Rect rect, const Curve *curve, Cents start) {
    static const char *const BARS[][EIGHTHS + 1] = {{" ", "_", "_", ".", ".", ":", ":", "|", "|"},
                                                    {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}};
    int steps = rect.height * EIGHTHS - 1;
    int thickness =
        (int)lesser(rect.width / greater(curve->count, 1), rect.height > 1 ? THICKEST_BAR : 1);
    for (int i = 0; i < curve->count * thickness; i++) {
        Cents wealth = curve->points[i / thickness];
        Cents range = curve->high - curve->low;
        int level = 1 + (range ? (int)((Wide)(wealth - curve->low) * steps / range) : steps / 2);
        for (int row = 0; row < rect.height; row++, level -= EIGHTHS)
            canvas_centre(canvas, (Rect){rect.x + i, rect_bottom(rect) - 1 - row, 1, 1},
                          pen_of(gain_colour(wealth - start)),
                          BARS[canvas->utf8][greater(0, lesser(level, EIGHTHS))]);
    }
}

void draw_graph(Canvas *canvas, const Scene *scene) {
    Rect rect = scene->layout.graph;
    if (rect.width == 0)
        return;
    Rect scale = cut_left(&rect, 8, 1);
    Curve curve = curve_of(scene, rect.width);
    Rect top = rect_line(scale, 0);
    Rect middle = rect_middle(scale);
    Rect bottom = rect_line(scale, rect.height - 1);
    canvas_write_right(canvas, &middle, pen_of(GREY), "Bankroll");
    if (curve.high > curve.low) {
        canvas_write_right(canvas, &top, pen_of(WHITE),
                           money_within(curve.high, scale.width, false).text);
        canvas_write_right(canvas, &bottom, pen_of(WHITE),
                           money_within(curve.low, scale.width, false).text);
    }
    canvas_fill(canvas, rect, (Pen){WHITE, PANEL, 0});
    draw_bars(canvas, rect, &curve, scene_gambler(scene)->bought);
}

static void draw_figure(Canvas *canvas, Rect *line, const char *name, Colour ink,
                        const char *figure) {
    canvas_write(canvas, line, pen_of(GREY), name);
    canvas_write(canvas, line, bold_pen(ink), figure);
    cut_left(line, 3, 0);
}

void draw_header(Canvas *canvas, const Scene *scene) {
    const Table *table = scene_table(scene);
    const Gambler *gambler = scene_gambler(scene);
    const House *house = scene_house(scene);
    Rect line = rect_inset(scene->layout.header, 1);
    Cents net = table_wealth(table) - gambler->bought;
    if (scene_has_company(scene))
        draw_figure(canvas, &line, "", player_colour(gambler->colour), gambler->name.text);
    draw_figure(canvas, &line, "Rack ", GOLD, money_text(table->rack).text);
    draw_figure(canvas, &line, "On the table ", WHITE, money_text(table_at_stake(table)).text);
    draw_figure(canvas, &line, "Net ", gain_colour(net), money_change(net).text);
    if (scene->layout.graph.width == 0 && line.width >= SPARK_WIDTH && recent_count(scene) > 0) {
        Curve curve = curve_of(scene, SPARK_WIDTH);
        cut_left(&line, -2, 0);
        draw_bars(canvas, cut_left(&line, SPARK_WIDTH, 1), &curve, gambler->bought);
    }
    Label parts[] = {label_of("  Roll %s", count_text(scene->game->now->rolls).text),
                     label_of("  %s-%s", money_text(house->min).text, money_text(house->max).text),
                     label_of("  %s", scene->name)};
    for (int i = 0; i < COUNT_OF(parts) && text_columns(parts[i].text) <= line.width; i++)
        canvas_write_right(canvas, &line, pen_of(GREY), parts[i].text);
}

static void draw_recent(Canvas *canvas, const Scene *scene, Rect line) {
    canvas_write(canvas, &line, pen_of(WHITE), recent_count(scene) ? "Last:" : "");
    for (int i = recent_count(scene) - 1; i >= 0 && line.width >= 5; i--) {
        const RecentRoll *recent = &scene->recent[i];
        Roll roll = recent->roll;
        bool hard = roll_has_faces(roll) && roll.die1 == roll.die2 && ways_to_roll(roll.total) > 1;
        Pen pen = pen_of(WHITE);
        if (recent->throw == THROW_SEVEN_OUT)
            pen = block_pen(WHITE, RED);
        else if (recent->throw == THROW_POINT_MADE)
            pen = (Pen){BLACK, GREEN, INVERSE};
        else if (recent->throw == THROW_POINT_SET)
            pen = bold_pen(GOLD);
        cut_left(&line, 1, 0);
        canvas_write(canvas, &line, pen, label_of("%d%s", roll.total, hard ? "h" : "").text);
    }
}

void draw_rail(Canvas *canvas, const Scene *scene, Buttons *buttons) {
    Rect line = rect_inset(scene->layout.rail, 1);
    canvas_fill(canvas, scene->layout.rail, (Pen){WHITE, RAIL, 0});
    canvas_write(canvas, &line, pen_of(WHITE), "Chip");
    for (int i = 0; i < scene->chips.count; i++) {
        bool chosen = i == scene->chip;
        int from = line.x;
        canvas_write(canvas, &line, bold_pen(GOLD), chosen ? " >" : " ");
        canvas_write(canvas, &line, chip_pen(scene->chips.values[i]),
                     money_within(scene->chips.values[i], 5, false).text);
        canvas_write(canvas, &line, bold_pen(GOLD), chosen ? "<" : "");
        add_button(buttons, (Rect){from, line.y, line.x - from, 1}, PRESS_CHIP + i);
    }
    canvas_write(canvas, &line, pen_of(WHITE), scene->exact ? " exact   " : "    ");
    canvas_write(canvas, &line, bold_pen(GOLD), scene->real_dice ? "Real dice  " : "");
    draw_recent(canvas, scene, line);
}
