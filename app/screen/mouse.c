#include "screen/input.h"

#include "screen/draw.h"

static void click_beside_felt(Scene *scene, Input click) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (rect_holds(scene->layout.tabs[group], click.x, click.y))
            cursor_to_group(scene, group);
    on_key(scene, button_at(&scene->buttons, click.x, click.y));
}

void on_mouse(Scene *scene, Input input) {
    if (scene->mode == MODE_PAGE) {
        on_key(scene, input.kind == INPUT_WHEEL ? input.key : PRESS_ESCAPE);
        return;
    }
    if (input.kind == INPUT_WHEEL) {
        int chip = scene->chip + (input.key == PRESS_UP ? 1 : -1);
        scene->chip = (int)greater(0, lesser(chip, scene->chips.count - 1));
        return;
    }
    if (scene->entry.text[0]) {
        on_key(scene, PRESS_OTHER);
        return;
    }
    scene->mode = MODE_FELT;
    const Spot *spot = layout_at(&scene->layout, scene_table(scene), input.x, input.y);
    if (spot) {
        scene->cursor = spot->bet;
        if (input.kind == INPUT_CLICK || table_wager(scene_table(scene), spot->bet))
            on_key(scene, input.kind == INPUT_CLICK ? '+' : 'x');
    } else if (input.kind == INPUT_CLICK) {
        click_beside_felt(scene, input);
    }
}
