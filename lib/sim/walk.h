/* A session taken singly, a roll at a time: by a transition where one holds, else on the machine,
 * and where the machine gives out, in the interpreter. The machine and the transitions learn
 * as it goes. A session ends exactly as session_play would have it. */
#ifndef SIM_WALK_H
#define SIM_WALK_H

#include "sim/lanes.h"

/* What one scenario's sessions on one thread are walked over. */
typedef struct {
    const Scenario *scenario;
    Machine *machine;
    Transitions transitions;
    const Codes *codes;
    size_t machine_memory; /* the most that it may grow to */
    int64_t last_roll;     /* its index; that roll ends the session, or the next fails it */
    uint64_t rolls;        /* that the machine has spared the interpreter */
    Fault fault;           /* of the last session that failed */
} FastPath;

typedef struct {
    Session session;
    StateId state;
    int64_t shooters;
    uint64_t key;         /* of its dice */
    uint64_t word, rolls; /* the codes of one word of them; UINT64_MAX for none */
} Walk;

typedef enum { WALK_GOES_ON, WALK_OVER, WALK_FAILED } WalkStatus;

/* Goes on until `until` rolls, an even number, have been played, or the session is over and played
 * out. The interpreter may take it further, to the end of some later word. */
WalkStatus walk_on(FastPath *path, Walk *walk, int64_t until, bool voting);

/* The index of the first roll in the word of dice after the one that holds this roll. */
static inline int64_t next_word(int64_t index) { return (index | (ROLLS_PER_WORD - 1)) + 1; }

#endif
