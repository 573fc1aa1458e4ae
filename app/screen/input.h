/* What the player did, and what comes of it. */
#ifndef SCREEN_INPUT_H
#define SCREEN_INPUT_H

#include "screen/scene.h"

/* A key is a byte of text, or one of these. */
enum {
    PRESS_ESCAPE = 27,
    PRESS_UP = 256,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_OTHER,
    PRESS_CHIP,                            /* a click on the first chip; the others follow */
    PRESS_PLAYER = PRESS_CHIP + MOST_CHIPS /* F1, or a click on the first seat; likewise */
};

#define CONTROL(letter) ((letter)&0x1F)

typedef enum {
    INPUT_KEY,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL, /* its key is PRESS_UP or PRESS_DOWN */
    INPUT_TIME_UP,
    INPUT_RESIZE,
    INPUT_STOP /* a signal to end, or the terminal has gone */
} InputKind;

typedef struct {
    InputKind kind;
    int key;
    int x, y; /* on the canvas */
} Input;

void on_key(Scene *scene, int key);
void on_mouse(Scene *scene, Input input);

void prompt_open(Scene *scene, const char *start);
/* Enter closes it, also on a refusal; Up brings the line back to be mended. */
void prompt_key(Scene *scene, int key);

/* The keys and the house's rules, and then the library's help on the commands. */
void page_open_help(Scene *scene, const Text *commands);
void page_open_reply(Scene *scene, const Reply *reply);
void page_open_calls(Scene *scene);
void page_key(Scene *scene, int key);

/* Lays the table out again, and moves the cursor off a spot that is no longer there. */
void cursor_settle(Scene *scene, int width, int height);
/* False if the house offers none of it. */
bool cursor_to_group(Scene *scene, Group group);
/* Through the centre's groups, and then back to the line. */
void cursor_to_next_group(Scene *scene, int step);
/* The nearest live spot in a direction; one of `dx` and `dy` is 0. The way from one
 * number to another, or from the rest of the felt, leads to its place bet. */
const Spot *spot_beside(const Layout *layout, const Table *table, const Spot *from, int dx, int dy);
/* False for a key that is no arrow. */
bool cursor_key(Scene *scene, int key);

#endif
