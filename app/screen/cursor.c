/* Where the cursor stands, and how it moves. */
#include "screen/input.h"

/* A line bet that gets its point takes no more chips, so the cursor steps back to its odds, and
 * comes forward again for the next come-out. */
static void follow_the_puck(Scene *scene) {
    const Table *table = scene_table(scene);
    Bet bet = scene->cursor;
    if (table->point == scene->cursor_point)
        return;
    scene->cursor_point = table->point;
    if (!bet_is_on_the_line(bet))
        return;
    if (bet_is(bet, IS_ODDS) && table->point == 0)
        scene->cursor = bet_flat(bet);
    else if (bet_is(bet, IS_FLAT) && table->point &&
             most_odds(table, scene_house(scene), bet_odds(bet)))
        scene->cursor = bet_odds(bet);
}

void cursor_settle(Scene *scene, int width, int height) {
    follow_the_puck(scene);
    if (group_of(scene->cursor) != GROUP_COUNT)
        scene->group = group_of(scene->cursor);
    layout_make(&scene->layout, scene_house(scene), width, height, scene->group);
    const Spot *spot = layout_find(&scene->layout, scene->cursor);
    if (!spot || !spot_is_live(spot, scene_table(scene)))
        spot = layout_find(&scene->layout, bet_of(BET_PLACE, scene->cursor.number));
    scene->cursor = spot ? spot->bet : scene->layout.spots[0].bet;
}

bool cursor_to_group(Scene *scene, Group group) {
    Bet bets[BET_LIMIT];
    int count = group_bets(scene_house(scene), group, bets);
    for (int i = 0; i < count; i++)
        if (i == 0 || bet_equal(bets[i], bet_of(BET_HARD, 6)) || bets[i].kind == BET_SMALL)
            scene->cursor = bets[i];
    return count > 0;
}

void cursor_to_next_group(Scene *scene, int step) {
    int stops = GROUP_COUNT + 1;
    Group group = group_of(scene->cursor);
    do
        group = (Group)(((int)group + step + stops) % stops);
    while (!cursor_to_group(scene, group) && group != GROUP_COUNT);
    if (group == GROUP_COUNT)
        scene->group = GROUP_PROPS;
}

bool cursor_key(Scene *scene, int key) {
    int dx = (key == PRESS_RIGHT || key == 'l') - (key == PRESS_LEFT || key == 'h');
    int dy = (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k');
    if (dx == 0 && dy == 0)
        return false;
    const Layout *layout = &scene->layout;
    const Spot *from = layout_find(layout, scene->cursor);
    const Spot *next = from ? layout_beside(layout, scene_table(scene), from, dx, dy) : NULL;
    if (next)
        scene->cursor = next->bet;
    return true;
}
