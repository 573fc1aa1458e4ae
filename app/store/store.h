/* A saved game: what it began with, every move, and the positions that undo can reach. Loading
 * settles no roll again, so a game does not depend on the release that saved it. Each change is one
 * transaction: when a function answers false, the saved game is as it was. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/game_file.h"
#include "store/record.h"

typedef enum { STORE_READ, STORE_PLAY } StoreUse;

typedef struct {
    House house;
    Cents bankroll;
    bool seeded;
    uint64_t seed;
    Roll *given; /* in place of a seed */
    size_t given_count;
} Setup;

/* A game at a overview. */
typedef struct {
    Label name;
    Setup setup; /* with no given rolls */
    Position now;
    int64_t started, played; /* milliseconds from 1970 */
} Overview;

/* Holds the game against other players until store_close. It need not be saved yet. */
Store *store_hold(const char *name, Fault *fault);
bool store_is_saved(const Store *store);
/* One of these three follows. store_resume gives the caller a game and `setup->given` to free. */
bool store_create(Store *store, const Setup *setup, const Game *game, Fault *fault);
Game *store_resume(Store *store, Setup *setup, Fault *fault);
bool store_delete(Store *store, Fault *fault);
/* Refused while the game is in play. A damaged one can be deleted too. */
bool store_delete_named(const char *name, Fault *fault);

/* Notes the strategy in play. If it is not the last one, it is new, and the file and the game
 * forget where that one had got to. */
bool store_strategy(Store *store, Game *game, const char *text, const char *params, bool *is_new,
                    Fault *fault);
/* Saves the move that the game has just made. */
bool store_move(Store *store, const Game *game, const char *command, Fault *fault);
/* Forgets the move that the game is about to undo. */
bool store_undo(Store *store, const Game *game, Fault *fault);

/* Opens a game for record.h, even while another process plays it. */
Store *store_read(const char *name, Overview *overview, Fault *fault);

void store_close(Store *store);

#endif
