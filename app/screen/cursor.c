/* Where the cursor stands, and how it moves. */
#include "screen/input.h"

#include <stdlib.h>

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

/* Turns a rectangle so that the direction points down. */
static Rect facing(Rect rect, int dx, int dy) {
    if (dx != 0)
        rect = (Rect){rect.y, rect.x, rect.height, rect.width};
    if (dx + dy < 0)
        rect.y = -rect_bottom(rect);
    return rect;
}

static const Spot *nearest(const Layout *layout, const Table *table, const Spot *from, int dx,
                           int dy) {
    Rect here = facing(from->rect, dx, dy);
    const Spot *best = NULL;
    int64_t least = INT64_MAX;
    for (int i = 0; i < layout->spot_count; i++) {
        Rect there = facing(layout->spots[i].rect, dx, dy);
        int ahead = there.y - rect_bottom(here);
        if (ahead < 0 || !spot_is_live(&layout->spots[i], table))
            continue;
        /* A spot straight ahead beats any that is off to one side. */
        int64_t aside =
            greater(0, greater(there.x - rect_right(here), here.x - rect_right(there)) + 1);
        int off_centre = abs(2 * there.x + there.width - 2 * here.x - here.width);
        int64_t distance = (aside * MOST_WIDTH + ahead) * 2 * MOST_WIDTH + off_centre;
        if (distance < least) {
            least = distance;
            best = &layout->spots[i];
        }
    }
    return best;
}

/* The number whose box a spot is in; else 0. */
static int box_of(const Spot *spot) {
    return spot && spot->shape == SHAPE_SLOT ? spot->bet.number : 0;
}

const Spot *spot_beside(const Layout *layout, const Table *table, const Spot *from, int dx,
                        int dy) {
    const Spot *next = nearest(layout, table, from, dx, dy);
    if (from->bet.kind == BET_PLACE && dx > 0 && box_of(next) == box_of(from)) {
        const Spot *beyond = nearest(layout, table, next, dx, dy);
        next = box_of(beyond) ? beyond : next;
    }
    bool leads_to_place = !box_of(from) || (from->bet.kind == BET_PLACE && dx != 0);
    const Spot *place = layout_find(layout, bet_of(BET_PLACE, box_of(next)));
    return place && place != from && leads_to_place ? place : next;
}

bool cursor_key(Scene *scene, int key) {
    int dx = (key == PRESS_RIGHT || key == 'l') - (key == PRESS_LEFT || key == 'h');
    int dy = (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k');
    if (dx == 0 && dy == 0)
        return false;
    const Layout *layout = &scene->layout;
    const Spot *from = layout_find(layout, scene->cursor);
    const Spot *next = from ? spot_beside(layout, scene_table(scene), from, dx, dy) : NULL;
    if (next)
        scene->cursor = next->bet;
    return true;
}
