#include "screen/input.h"

#include "screen/autopilot.h"
#include "screen/calls.h"
#include "screen/chips.h"
#include "screen/moves.h"
#include "screen/page.h"
#include "screen/prompt.h"

/* A line bet that gets its point takes no more chips, so the cursor steps back to its odds, and
 * comes forward again for the next come-out. */
static void follow_the_puck(Scene *scene) {
    const Table *table = scene_table(scene);
    Bet bet = scene->cursor;
    if (table->point == scene->cursor_point)
        return;
    scene->cursor_point = table->point;
    if (bet.kind > BET_ODDS_DONTPASS)
        return;
    if (bet_is(bet, IS_ODDS) && table->point == 0)
        scene->cursor = bet_flat(bet);
    else if (bet_is(bet, IS_FLAT) && table->point && full_odds(scene, table, bet_odds(bet)))
        scene->cursor = bet_odds(bet);
}

void cursor_settle(Scene *scene, int width, int height) {
    follow_the_puck(scene);
    if (group_of(scene->cursor) != GROUP_COUNT)
        scene->group = group_of(scene->cursor);
    layout_make(&scene->layout, &scene->game->house, width, height, scene->group);
    const Spot *spot = layout_find(&scene->layout, scene->cursor);
    if (!spot || !spot_is_live(spot, scene_table(scene)))
        spot = layout_find(&scene->layout, bet_of(BET_PLACE, scene->cursor.number));
    scene->cursor = spot ? spot->bet : scene->layout.spots[0].bet;
}

bool cursor_to_group(Scene *scene, Group group) {
    Bet bets[BET_LIMIT];
    int count = group_bets(&scene->game->house, group, bets);
    for (int i = 0; i < count; i++)
        if (i == 0 || bet_equal(bets[i], bet_of(BET_HARD, 6)) || bets[i].kind == BET_SMALL)
            scene->cursor = bets[i];
    return count > 0;
}

/* Tab goes through the centre's groups, and then back to the line. */
static void next_group(Scene *scene, int step) {
    int stops = GROUP_COUNT + 1;
    Group group = group_of(scene->cursor);
    do
        group = (Group)(((int)group + step + stops) % stops);
    while (!cursor_to_group(scene, group) && group != GROUP_COUNT);
    if (group == GROUP_COUNT)
        scene->group = GROUP_PROPS;
}

static bool steer(Scene *scene, int key) {
    int dx = (key == PRESS_RIGHT || key == 'l') - (key == PRESS_LEFT || key == 'h');
    int dy = (key == PRESS_DOWN || key == 'j') - (key == PRESS_UP || key == 'k');
    if (dx == 0 && dy == 0)
        return false;
    const Layout *layout = &scene->layout;
    const Spot *next =
        layout_beside(layout, scene_table(scene), layout_find(layout, scene->cursor), dx, dy);
    if (next)
        scene->cursor = next->bet;
    return true;
}

static bool bet_key(Scene *scene, int key) {
    switch (key) {
    case '\n':
    case '+':
        move_set(scene, chips_added(scene));
        return true;
    case '-':
        move_set(scene, chips_removed(scene));
        return true;
    case 'x':
    case PRESS_BACKSPACE:
    case PRESS_DELETE:
        move_set(scene, 0);
        return true;
    case 'X':
        move_bet(scene, "take all");
        return true;
    case 'o':
        move_full_odds(scene);
        return true;
    case 'a':
        move_again(scene);
        return true;
    case 'w':
        move_switch(scene);
        return true;
    case ' ':
    case 'r':
        move_roll(scene, NEXT_ROLL);
        return true;
    case 'u':
        move_undo(scene);
        return true;
    default:
        return false;
    }
}

static void announce(Scene *scene, const char *news) {
    calls_begin(&scene->calls);
    calls_add(&scene->calls, pen_of(WHITE), "%s", news);
}

static bool chip_key(Scene *scene, int key) {
    int chip = key >= PRESS_CHIP ? key - PRESS_CHIP : key - '1';
    if (key == 'c')
        chip = (scene->chip + 1) % scene->chip_count;
    if (chip < 0 || chip >= scene->chip_count)
        return false;
    scene->chip = chip;
    return true;
}

static void other_key(Scene *scene, int key) {
    switch (key) {
    case '\t':
    case PRESS_BACK_TAB:
        next_group(scene, key == '\t' ? 1 : -1);
        break;
    case 'p':
        scene->proper = !scene->proper;
        announce(scene, scene->proper ? "Chips round up to proper units" : "Chips count exactly");
        break;
    case 'd':
        scene->real_dice = !scene->real_dice;
        announce(scene, scene->real_dice ? "You roll real dice" : "The table rolls its own dice");
        break;
    case ':':
    case '/':
        prompt_open(scene, "");
        break;
    case '=':
        prompt_open(scene, label_of("%s ", cursor_bet_name(scene).text).text);
        break;
    case 's':
        autopilot_step(scene);
        break;
    case 'g':
    case 'G':
        autopilot_run(scene, key == 'g' ? PACE_STEADY : PACE_FAST);
        break;
    case 'i':
        page_open_rules(scene, span_of(bet_name(scene->cursor).text));
        break;
    case 'v':
        page_open_calls(scene);
        break;
    case '?':
        page_open_help(scene);
        break;
    case 'q':
    case CONTROL('d'):
        scene->mode = MODE_LEAVING;
        break;
    default:
        if (key > ' ' && key <= '~')
            fault_write(&scene->notice, "'%c' does nothing; ? lists the keys and : types a command",
                        key);
    }
}

/* Between the two faces only a separator may come: any other key just forgets the first. */
static bool real_dice_key(Scene *scene, int key) {
    int first = scene->first_face;
    int face = key - '0';
    if (first && (key == ' ' || key == '-' || key == ','))
        return true;
    scene->first_face = 0;
    if (face < 0 || face > 9)
        return first != 0;
    if (!is_face(face))
        fault_write(&scene->notice, "a die shows 1 to 6; type both faces, such as 3 4");
    else if (first)
        move_roll(scene, roll_of(first, face));
    else
        scene->first_face = face;
    return true;
}

void on_key(Scene *scene, int key) {
    if (scene->mode == MODE_PROMPT)
        prompt_key(scene, key);
    else if (scene->mode == MODE_PAGE)
        page_key(scene, key);
    else if (scene->real_dice && real_dice_key(scene, key))
        return;
    else if (!steer(scene, key) && !bet_key(scene, key) && !chip_key(scene, key))
        other_key(scene, key);
}
