/* A session taken by hand, a roll at a time: by a leap where one holds, else on the machine, and
 * from where the machine gives out, in the interpreter. The machine and the leaps learn as it goes.
 * A session ends exactly as session_play would have it. */
#ifndef SIM_WALK_H
#define SIM_WALK_H

#include "sim/lanes.h"

/* What one scenario's sessions on one thread are walked over. */
typedef struct {
    const Scenario *scenario;
    Machine *machine;
    Leaps leaps;
    const Codes *codes;
    size_t machine_memory; /* the most that it may grow to */
    int64_t last_roll;     /* its index; that roll ends the session, or the next fails it */
    uint64_t rolls_leapt, rolls_stepped, rolls_interpreted;
    Fault fault; /* of the last session that failed */
} Ground;

typedef struct {
    Session session;
    StateId state;
    int64_t shooters;
    uint64_t key;         /* of its dice */
    uint64_t word, rolls; /* the codes of one word of them; UINT64_MAX for none */
} Walk;

typedef enum { WALK_GOES_ON, WALK_OVER, WALK_FAILED } Headway;

/* Goes on until `until` rolls, an even number, have been played, or the session is over and played
 * out. */
Headway walk_on(Ground *ground, Walk *walk, int64_t until, bool voting);

#endif
