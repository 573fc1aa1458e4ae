/* The topics with which a front end that cannot include C headers plays the three small games. */
#ifndef API_SMALL_GAMES_H
#define API_SMALL_GAMES_H

#include "base/request.h"
#include "base/text.h"

/* The games' prompts, and the tally for `wins` and `losses`. */
bool answer_games(const Request *request, Text *json, Fault *fault);
/* What a throw means at `point`, in each game's words. It is a `total`, or else toss number `toss`
 * of a `seed`. */
bool answer_throw(const Request *request, Text *json, Fault *fault);

#endif
