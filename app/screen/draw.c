#include "screen/draw.h"

#include "screen/input.h"

static void draw_too_small(Canvas *canvas) {
    Rect all = {0, canvas->height > 6 ? canvas->height / 3 : 0, canvas->width, canvas->height};
    Label size = label_of("Too small: the table needs %dx%d and this terminal is %dx%d.",
                          LEAST_WIDTH, LEAST_HEIGHT, canvas->width, canvas->height);
    cut_top(&all, canvas_paragraph(canvas, all, bold_pen(GOLD), size.text), 0);
    canvas_paragraph(canvas, all, pen_of(WHITE),
                     "Enlarge it, or press q and play by line with --plain.");
}

bool draw_backdrop(Canvas *canvas, Buttons *buttons) {
    buttons->count = 0;
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, (Pen){WHITE, NIGHT, 0});
    if (!canvas_is_large_enough(canvas))
        draw_too_small(canvas);
    return canvas_is_large_enough(canvas);
}

int button_at(const Buttons *buttons, int x, int y) {
    for (int i = 0; i < buttons->count; i++)
        if (rect_holds(buttons->list[i].rect, x, y))
            return buttons->list[i].key;
    return PRESS_OTHER;
}

void draw_scene(Canvas *canvas, const Scene *scene, Buttons *buttons) {
    if (!draw_backdrop(canvas, buttons))
        return;
    if (scene->mode == MODE_PAGE) {
        draw_page(canvas, &scene->page);
        return;
    }
    draw_header(canvas, scene);
    draw_felt(canvas, scene);
    draw_rail(canvas, scene, buttons);
    draw_dice(canvas, scene);
    add_button(buttons, scene->layout.dice, ' ');
    draw_graph(canvas, scene);
    if (scene_has_company(scene))
        draw_players(canvas, scene, buttons);
    else
        draw_forecast(canvas, scene);
    draw_footer(canvas, scene, buttons);
}
