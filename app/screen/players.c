/* The strip of players at a home game: who has what, and whom the last roll pays. */
#include "screen/draw.h"

#include "screen/input.h"

enum { WIDEST_COLUMN = 24 };

static void draw_name(Canvas *canvas, const Scene *scene, int player, Rect line) {
    const Gambler *gambler = &scene->game->now->players[player];
    Colour colour = player_colour(gambler->colour);
    bool chosen = player == scene->player;
    Pen pen = chosen ? (Pen){BLACK, (uint8_t)colour, INVERSE} : (Pen){(uint8_t)colour, PANEL, BOLD};
    canvas_fill(canvas, line, pen);
    if (scene->tumble == 0 && player == snapshot_shooter(scene->game->now))
        canvas_write(canvas, &line, pen, "*");
    Label rack = money_within(gambler->table.rack, 6, false);
    int shortest = (int)lesser(text_columns(gambler->name.text), 5);
    int kept = text_columns(rack.text) + 1;
    bool has_room = scene->tumble == 0 && shortest + kept <= line.width;
    line.width -= has_room ? kept : 0;
    bool is_cut = text_columns(gambler->name.text) > line.width && line.width > 3;
    line.width -= is_cut;
    canvas_write(canvas, &line, pen, gambler->name.text);
    line.width += is_cut;
    canvas_write(canvas, &line, pen, is_cut ? "~" : "");
    line.width += kept;
    if (has_room)
        canvas_write(canvas, &line, pen, label_of(" %s", rack.text).text);
}

/* It stays until the next roll, since the host goes on to take bets while paying. */
static void draw_payout(Canvas *canvas, const Scene *scene, const Gambler *gambler, Rect line) {
    Cents change = gambler->last.change;
    Cents size = change < 0 ? -change : change;
    Label text = label_of("%s %s", change > 0 ? "pay" : "take", money_text(size).text);
    if (text_columns(text.text) > line.width)
        text = money_within(change, line.width, true);
    if (change == 0)
        text = label_of("%s", gambler->presence == GONE                       ? "left"
                              : gambler->presence == LEAVING                  ? "leaving"
                              : gambler_is_broke(gambler, scene_house(scene)) ? "broke"
                                                                              : "");
    canvas_fill(canvas, line, (Pen){WHITE, PANEL, 0});
    if (scene->tumble == 0)
        canvas_write(canvas, &line, bold_pen(gain_colour(change)), text.text);
}

/* A friend who has just left keeps a column for that move, since they have yet to be paid. */
void draw_players(Canvas *canvas, const Scene *scene, Buttons *buttons) {
    const Snapshot *now = scene->game->now;
    int first = now->players[0].presence == GONE;
    int columns = now->count - first;
    Rect area = rect_inset(scene->layout.forecast, 1);
    area.width = (int)lesser(area.width, (int64_t)columns * WIDEST_COLUMN);
    for (int player = first, place = 0; player < now->count; player++) {
        Rect column = rect_column(area, player - first, columns, 1);
        draw_name(canvas, scene, player, rect_line(column, 0));
        draw_payout(canvas, scene, &now->players[player], rect_line(column, 1));
        if (now->players[player].presence != GONE)
            add_button(buttons, column, PRESS_PLAYER + place++);
    }
}
