/* The offer to resume a saved game, on a screen of its own. */
#ifndef SCREEN_OFFER_H
#define SCREEN_OFFER_H

#include "store/store.h"

typedef enum { CHOICE_RESUME, CHOICE_NEW_GAME, CHOICE_LEAVE } Choice;

/* Leaves the terminal as it was found. One that cannot show the offer cannot show the table either,
 * so it answers CHOICE_RESUME, which changes nothing, and lets screen_run say why. */
Choice screen_offer(const Overview *game);

#endif
