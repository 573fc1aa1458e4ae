/* One player's game at the table: a house, dice, and the positions that the moves have led to. A
 * move is made whole, or refused with no change. Undo goes back to an earlier position, the place
 * in the dice included, so an undone roll comes up the same again. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "strategy/player.h"

enum { UNDO_LIMIT = 1000 }; /* moves */

/* For game_roll: the next of the game's own dice. */
#define NEXT_ROLL ((Roll){0, 0, 0})

typedef struct {
    Table table;
    Outcome last;            /* the last roll; a total of 0 and no events before the first */
    int64_t moves, rolls;    /* not counting those undone */
    int64_t shooters;        /* seven-outs */
    int64_t drawn;           /* rolls taken from the game's dice; real dice take none */
    bool strategy_has_run;   /* since the last roll */
    bool strategy_has_ended; /* it reached `stop`, and bets no more */
} Position;

typedef struct Step Step;

typedef struct {
    House house;
    Cents bankroll;
    Dice dice;           /* any given rolls are the caller's to keep alive */
    const Position *now; /* lasts until the next move or undo */
    Table staked;        /* after a roll, the table as the dice found it */
    Player *player;      /* NULL with no strategy; its `run` tells of the last run */

    Step *steps[UNDO_LIMIT + 2]; /* a ring, by move: the past, the present and a draft */
    int undoable;
} Game;

/* NULL when memory runs out. */
Game *game_new(const House *house, Cents bankroll, Dice dice);
void game_free(Game *game);
/* Gives the game a strategy, which must outlive it. Its vars are the restored ones, if there are
 * any; else they start at their first values. */
bool game_set_strategy(Game *game, const Strategy *strategy, Fault *fault);

/* A line of betting commands. One that leaves the table as it was is accepted and is no move. */
bool game_bet(Game *game, Span line, Fault *fault);
/* The strategy places its bets for the next roll, unless it has done so or has ended. This too is a
 * move only if the table changes. A fault has its place in the strategy's text. */
bool game_follow(Game *game, Fault *fault);
/* Rolls real dice or NEXT_ROLL. With `follow`, game_follow comes first, within the same move. */
bool game_roll(Game *game, Roll roll, bool follow, Fault *fault);

bool game_can_undo(const Game *game, Fault *fault);
/* For a game that can. */
void game_undo(Game *game);
/* The position `back` moves ago, from 0 to `undoable`. */
const Position *game_past(const Game *game, int back);

/* The strategy's vars, as player.h has them; none before it has run. */
typedef struct {
    const int64_t *words;
    size_t count;
} Vars;

Vars game_vars(const Game *game);
/* Rebuilds a saved game: give it the positions in order. Undo reaches back to the first. */
bool game_restore(Game *game, const Position *position, Vars vars, Fault *fault);
/* Drops all that an earlier strategy left in the positions. */
void game_forget_strategy(Game *game);

#endif
