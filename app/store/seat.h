/* A player's seat at the table: the game that the command line asks for, with its saved file if it
 * has a name. Line mode and the screen both play through it. A move that answers true has been
 * saved; one that is refused, or cannot be saved, leaves the game as it was. */
#ifndef STORE_SEAT_H
#define STORE_SEAT_H

#include "input/dice_source.h"
#include "input/source.h"
#include "play/game.h"

typedef struct {
    Game *game; /* to read: game->now, game->house; game->player if there is a strategy */
    Label name;
    bool resumed;
    DiceSource dice_source; /* its `seed`, unless it has `given` rolls */
    Source script;          /* of --strategy */
    Strategy *strategy;
    bool strategy_is_new; /* to this saved game */
} Seat;

#define STRATEGY_IS_NEW "This strategy is new to the game, and starts from its first values"

/* Starts or resumes the game of that name, or with NULL starts one that is not saved. Complains if
 * it fails, and then leaves nothing to close. */
Status seat_open(Seat *seat, const Args *args, const char *name);
void seat_close(Seat *seat);

/* As game.h has them. A strategy's fault comes with its name and line in the message. */
bool seat_bet(Seat *seat, Span line, Fault *fault);
bool seat_follow(Seat *seat, Fault *fault);
bool seat_roll(Seat *seat, Roll roll, bool follow, Fault *fault);
bool seat_undo(Seat *seat, Fault *fault);

#endif
