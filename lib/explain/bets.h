/* Bets in plain words, with one house's pays, limits and edges. */
#ifndef EXPLAIN_BETS_H
#define EXPLAIN_BETS_H

#include "rules/bets.h"

/* The BET of `craps odds` and `craps rules`. */
typedef struct {
    int count;
    Bet bets[BET_LIMIT];
    bool with_odds; /* the name was "pass with odds" or "dontpass + odds" */
} NamedBets;

/* Takes the table's names. With no name, every bet that the house offers. */
bool named_bets_read(Span name, const House *house, NamedBets *named, Fault *fault);

/* A heading in the margin, and a paragraph beside it that fits `width`, unless that is 0. */
void explain_beside(Text *out, const char *heading, Span paragraph, int width);

/* Each kind among the bets, in ASCII. These two fail only for want of memory. */
bool explain_bets(Text *out, const House *house, const NamedBets *named, int width, Fault *fault);
/* The same as members of a JSON array. */
bool put_explained_bets(Text *json, const House *house, const NamedBets *named, Fault *fault);

#endif
