/* All that the screen knows besides the game itself. Keys and clicks change it, through moves.h
 * where the game is concerned; drawing only reads it. */
#ifndef SCREEN_SCENE_H
#define SCREEN_SCENE_H

#include "play/coach.h"
#include "screen/layout.h"
#include "store/seat.h"
#include "strategy/command.h"

enum {
    CHIP_LIMIT = 6,
    CALL_LIMIT = 500,
    RECENT_LIMIT = 64,
    BUTTON_LIMIT = 32,
    TYPED_LIMIT = 32 /* lines that the command line remembers */
};

typedef struct {
    Sentence sentence;
    Pen pen;
} Call;

/* What the dealer has said. */
typedef struct {
    Call ring[CALL_LIMIT];
    int64_t count;
    int64_t latest; /* where the last move's calls start */
} Calls;

typedef struct {
    Roll roll;
    Throw throw;
    Cents wealth; /* after it */
} Recent;

typedef struct {
    char text[COMMAND_LENGTH_LIMIT + 1];
} Typed;

typedef struct {
    Typed line;
    size_t caret;
    Typed past[TYPED_LIMIT]; /* the latest first */
    int past_count, recalled;
} Prompt;

/* Text to read in place of the table. */
typedef struct {
    const char *title;
    char *text;
    int top; /* line */
} Page;

/* Words on the screen that a click turns into a key. */
typedef struct {
    Rect rect;
    int key;
} Button;

typedef struct {
    Button list[BUTTON_LIMIT];
    int count;
} Buttons;

typedef enum { MODE_FELT, MODE_PROMPT, MODE_PAGE, MODE_LEAVING } Mode;
typedef enum { PACE_PAUSED, PACE_STEADY, PACE_FAST } Pace;

typedef struct {
    Seat *seat;
    const Game *game;
    Mode mode;
    Layout layout;
    Buttons buttons;

    Bet cursor;
    int cursor_point; /* the table's, when the cursor was last settled */
    Group group;
    Cents chips[CHIP_LIMIT];
    int chip_count, chip;
    bool proper; /* chips are rounded up to proper units */

    int tumble;       /* frames until the dice land; the table shows as they found it till then */
    bool just_rolled; /* so the felt shows what each spot won and lost */
    bool real_dice;   /* digits are faces, and the game's own dice stay still */
    int first_face;   /* of real dice being typed; else 0 */
    Pace pace;
    Table again; /* the last bets that the dice rolled on */

    Calls calls;
    Recent recent[RECENT_LIMIT]; /* the oldest first */
    int recent_count;
    Fault notice; /* why the last key did nothing; empty if it worked */
    Prompt prompt;
    Page page;

    int64_t first_move;               /* the game's moves when the accounts were opened */
    Account accounts[UNDO_LIMIT + 1]; /* a ring, by roll, so that undo can go back */
} Scene;

static inline const Table *scene_table(const Scene *scene) {
    return scene->tumble > 0 ? &scene->game->staked : &scene->game->now->table;
}

static inline Account *scene_account(Scene *scene, int64_t rolls) {
    return &scene->accounts[rolls % COUNT_OF(scene->accounts)];
}

#endif
