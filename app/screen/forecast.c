/* What each total would do to the bets that are up. */
#include "screen/draw.h"

#include "play/coach.h"

enum { TOTALS = 11, WIDEST_AMOUNT = 10, NARROWEST_AMOUNT = 3, WIDTH_WITH_CHANCES = 110 };

typedef struct {
    Swing swing;
    Label text;
    int width;
} Column;

static Label swing_text(Swing swing, int width) {
    if (swing.least == swing.most)
        return money_within(swing.least, width, true);
    return label_of("%s..%s", money_within(swing.least, width - 1, true).text,
                    money_within(swing.most, width - 1, true).text);
}

/* Words the columns as fully as the room allows, and answers how much is left. */
static int word_columns(Column columns[TOTALS], int room) {
    int spare = -1;
    for (int width = WIDEST_AMOUNT; width >= NARROWEST_AMOUNT && spare < 0; width--) {
        spare = room;
        for (Column *column = columns; column < columns + TOTALS; column++) {
            column->text = swing_text(column->swing, width);
            column->width = text_columns(column->text.text);
            spare -= column->width + 1;
        }
    }
    return spare;
}

/* The narrowest grow first, so that the columns keep still from roll to roll where they can. */
static void widen_columns(Column columns[TOTALS], int spare) {
    for (; spare > 0; spare--) {
        Column *narrowest = columns;
        for (Column *column = columns; column < columns + TOTALS; column++)
            if (column->width < narrowest->width)
                narrowest = column;
        narrowest->width++;
    }
}

static void draw_column(Canvas *canvas, Rect rect, int total, const Column *column) {
    Swing swing = column->swing;
    Colour ink = swing.least < 0 && swing.most > 0 ? GOLD : gain_colour(swing.least + swing.most);
    Label name = label_of("%d", total);
    Label chance = label_of(" (%.0f%%)", 100.0 * ways_to_roll(total) / OUTCOMES);
    if (canvas->width < WIDTH_WITH_CHANCES ||
        text_columns(name.text) + text_columns(chance.text) > rect.width)
        chance.text[0] = '\0';
    Rect head = rect_line(rect, 0);
    canvas_fill(canvas, rect, (Pen){WHITE, PANEL, 0});
    cut_left(&head, (rect.width - text_columns(name.text) - text_columns(chance.text)) / 2, 0);
    canvas_write(canvas, &head, bold_pen(WHITE), name.text);
    canvas_write(canvas, &head, pen_of(GREY), chance.text);
    canvas_centre(canvas, rect_line(rect, 1), pen_of(ink), column->text.text);
}

void draw_forecast(Canvas *canvas, const Scene *scene) {
    Rect area = rect_inset(scene->layout.forecast, 1);
    Rect heading = cut_left(&area, 4, 0);
    canvas_centre(canvas, rect_line(heading, 0), pen_of(GREY), "Next");
    canvas_centre(canvas, rect_line(heading, 1), pen_of(GREY), "roll");
    Column columns[TOTALS];
    for (int i = 0; i < TOTALS; i++)
        columns[i].swing = coach_on_total(scene_table(scene), scene_house(scene), i + 2);
    widen_columns(columns, word_columns(columns, area.width));
    for (int i = 0; i < TOTALS; i++) {
        cut_left(&area, 1, 0);
        draw_column(canvas, cut_left(&area, columns[i].width, 0), i + 2, &columns[i]);
    }
}
