/* What a player might do next. A hint names a command and no key, so each front end adds its own
 * way of giving it. */
#ifndef PLAY_HINT_H
#define PLAY_HINT_H

#include "play/play.h"

typedef enum {
    HINT_NONE,
    HINT_BET,
    HINT_ROLL,
    HINT_ODDS,
    HINT_AGAIN,
    HINT_REBUY,
    HINT_STEP,
    HINT_FIX,
    HINT_NEXT
} HintAction;

typedef struct {
    HintAction action;
    Label command; /* less the player's name; empty for HINT_NONE */
    Bet bet;       /* for HINT_BET and HINT_ODDS */
} Hint;

/* Its words, at most 64 characters at usual stakes, are added to `out`. */
Hint play_hint(const Play *play, int player, Text *out);

/* Whether the command is the player's own, and so follows "NAME: ". */
static inline bool hint_is_personal(Hint hint) {
    return hint.action == HINT_BET || hint.action == HINT_ODDS || hint.action == HINT_AGAIN ||
           hint.action == HINT_REBUY;
}

#endif
