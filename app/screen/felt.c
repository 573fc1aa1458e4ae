#include "screen/draw.h"

#include "rules/line.h"

static void draw_numbers(Canvas *canvas, const Scene *scene) {
    for (int number = 2; number <= 12; number++) {
        Label digits = label_of("%d", number);
        const char *name = number == 6 ? "SIX" : number == 9 ? "NINE" : digits.text;
        Colour ink = number == scene_table(scene)->point ? WHITE : GOLD;
        if (is_point_number(number, scene_house(scene)->crapless))
            draw_lettering(canvas, scene->layout.numbers[number], bold_pen(ink), digits.text, name);
    }
}

static void draw_puck(Canvas *canvas, const Scene *scene) {
    int point = scene_table(scene)->point;
    Pen pen = point ? (Pen){BLACK, WHITE, INVERSE} : block_pen(WHITE, BLACK);
    draw_disc(canvas, scene->layout.pucks[point], pen, point ? "  ON  " : " OFF ");
}

/* A line's turn up the side of the table, open to the band below it. */
static void draw_arm(Canvas *canvas, Rect arm, bool chosen, const char *word) {
    Pen pen = {WHITE, chosen ? LIT_FELT : FELT, 0};
    if (arm.width == 0)
        return;
    canvas_fill(canvas, arm, pen);
    canvas_gap(canvas, rect_line(arm, arm.height), pen);
    int row = (arm.height + 1 - text_columns(word)) / 2;
    for (; *word && row >= 0; word++)
        canvas_centre(canvas, rect_line(arm, row++), pen, (char[]){*word, '\0'});
}

/* With colour, wood takes the place of the outermost line; in company it is the player's colour. */
static void draw_wood(Canvas *canvas, const Scene *scene) {
    Rect felt = scene->layout.felt;
    Colour colour = scene_has_company(scene) ? player_colour(scene_gambler(scene)->colour) : RAIL;
    Pen wood = {WHITE, (uint8_t)colour, 0};
    canvas_fill(canvas, cut_top(&felt, 1, 0), wood);
    canvas_fill(canvas, cut_left(&felt, 1, 0), wood);
    canvas_fill(canvas, cut_right(&felt, 1, 0), wood);
}

static Cents group_stake(const Table *table, Group group) {
    Cents sum = 0;
    for (int i = 0; i < table->count; i++)
        sum += group_of(table->wagers[i].bet) == group ? table->wagers[i].stake : 0;
    return sum;
}

/* A group that is out of sight has a star while it holds money. */
static void draw_tabs(Canvas *canvas, const Scene *scene) {
    static const char *const NAMES[GROUP_COUNT][2] = {{"Props", "HARDWAYS AND ONE-ROLL BETS"},
                                                      {"Hops", "HOPS AND HORN HIGH"},
                                                      {"Bonus", "BONUS BETS"},
                                                      {"Reps", "REPEATERS"},
                                                      {"More", "MORE BETS"}};
    const Layout *layout = &scene->layout;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        Rect tab = layout->tabs[group];
        const char *name = NAMES[group][layout->roomy];
        if (layout->shown[group])
            canvas_centre(canvas, tab, (Pen){GOLD, FELT, BOLD},
                          label_of(layout->roomy ? " %s " : "[%s]", name).text);
        else if (group_stake(scene_table(scene), group) > 0)
            canvas_centre(canvas, tab, bold_pen(WHITE), label_of(" %s*", name).text);
        else
            canvas_centre(canvas, tab, pen_of(STITCH), label_of(" %s ", name).text);
    }
}

/* Bonus bets that are out of sight keep their progress on the felt's edge. */
static void draw_hidden_progress(Canvas *canvas, const Scene *scene) {
    const Table *table = scene_table(scene);
    Rect edge = scene->layout.edge;
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++) {
        if (!bet_is(wager->bet, IS_BONUS) || layout_find(&scene->layout, wager->bet))
            continue;
        Label text = label_of(" %s %s ", bet_name(wager->bet).text, progress_text(wager).text);
        if (text_columns(text.text) <= edge.width)
            canvas_write(canvas, &edge, pen_of(GOLD), text.text);
    }
}

void draw_felt(Canvas *canvas, const Scene *scene) {
    const Layout *layout = &scene->layout;
    canvas_fill(canvas, layout->felt, (Pen){WHITE, FELT, 0});
    for (int i = 0; i < layout->frame_count; i++)
        canvas_frame(canvas, layout->frames[i], pen_of(STITCH));
    draw_arm(canvas, layout->pass_arm, scene->cursor.kind == BET_PASS, "PASS LINE");
    draw_arm(canvas, layout->dontpass_arm, scene->cursor.kind == BET_DONTPASS, "DON'T");
    if (canvas->colour)
        draw_wood(canvas, scene);
    draw_numbers(canvas, scene);
    draw_tabs(canvas, scene);
    draw_hidden_progress(canvas, scene);
    for (int i = 0; i < layout->spot_count; i++)
        draw_spot(canvas, scene, &layout->spots[i]);
    draw_puck(canvas, scene);
}
