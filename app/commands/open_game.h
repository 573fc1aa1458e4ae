/* The game that a command line asks for, with its saved file if it has a name. */
#ifndef COMMANDS_OPEN_GAME_H
#define COMMANDS_OPEN_GAME_H

#include "cli/args.h"
#include "play/play.h"
#include "store/store.h"

/* It must stay where it is. */
typedef struct {
    Play *play;
    Store *store;     /* NULL for a game with no name, which is not saved */
    const char *name; /* "" for none */
    bool seed_is_new; /* the system chose it */
} OpenGame;

/* Starts or resumes the game of that name, or with NULL starts one that is not saved. Complains if
 * it fails, and then leaves nothing to close. */
Status open_game(OpenGame *game, const Args *args, const char *name, bool lesson);
/* On the screen, or else by line. */
Status open_game_play(const OpenGame *game, const Args *args);
void open_game_close(OpenGame *game);

bool wants_screen(const Args *args);

#endif
