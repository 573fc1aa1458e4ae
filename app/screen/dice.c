#include "screen/draw.h"

enum { DIE_ROWS = 3 };

void draw_die(Canvas *canvas, Rect die, int face) {
    static const char *const PIPS[][DIE_ROWS] = {
        {"   ", "   ", "   "}, {"   ", " o ", "   "}, {"o  ", "   ", "  o"}, {"o  ", " o ", "  o"},
        {"o o", "   ", "o o"}, {"o o", " o ", "o o"}, {"o o", "o o", "o o"}};
    Pen pen = block_pen(WHITE, RED);
    canvas_fill(canvas, die, pen);
    for (int row = 0; row < DIE_ROWS; row++)
        for (int i = 0; i < 3; i++)
            if (PIPS[face][row][i] == 'o')
                canvas_centre(canvas,
                              (Rect){die.x + die.width / 2 + 2 * (i - 1), die.y + row, 1, 1}, pen,
                              canvas->utf8 ? "●" : "O");
    if (face == 0)
        canvas_centre(canvas, rect_middle(die), pen, "?");
    if (die.width < 9 || !canvas_has_blocks(canvas))
        return;
    canvas_centre(canvas, rect_line(die, -1), pen_of(RED), "▄▄▄▄▄▄▄▄▄");
    canvas_centre(canvas, rect_line(die, DIE_ROWS), pen_of(RED), "▀▀▀▀▀▀▀▀▀");
}

/* The faces before the first roll and on the way are for show, and have nothing to do with the
 * game's dice. */
static Roll shown_roll(const Scene *scene) {
    const Snapshot *now = scene->game->now;
    if (scene->entry.text[0] || (scene->real_dice && now->rolls == 0))
        return dice_entry_roll(&scene->entry);
    if (now->rolls == 0)
        return roll_of(5, 2);
    if (scene->tumble == 0)
        return now->players[0].last.roll;
    return roll_of_outcome(
        (int)(splitmix64((uint64_t)now->rolls, (uint64_t)scene->tumble) % OUTCOMES));
}

void draw_dice(Canvas *canvas, const Scene *scene) {
    Rect area = scene->layout.dice;
    Roll roll = shown_roll(scene);
    int width = area.width >= 20 ? 9 : 7;
    cut_top(&area, (area.height - DIE_ROWS) / 2, 0);
    area.height = DIE_ROWS;
    if (roll.total != 0 && !roll_has_faces(roll)) {
        canvas_fill(canvas, area, block_pen(WHITE, RED));
        canvas_centre(canvas, rect_middle(area), block_pen(WHITE, RED),
                      label_of("%d", roll.total).text);
        return;
    }
    draw_die(canvas, cut_left(&area, width, 0), roll.die1);
    draw_die(canvas, cut_right(&area, width, 0), roll.die2);
}
