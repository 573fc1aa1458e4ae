/* Follows something that the dice decide (a bet, a shooter's hand) through every way in which it
 * can go, in exact fractions. It knows no rules: the caller says what each roll does. This is the
 * only user of GMP. */
#ifndef ODDS_CHAIN_H
#define ODDS_CHAIN_H

#include "rules/bets.h"

enum {
    CHAIN_STAGES = 1 << 13, /* a bit for each total */
    CHAIN_SPOTS = 13,       /* 0, or a total */
    CHAIN_ENDINGS = 32      /* the line with odds on ten points has 21 */
};

/* No roll leads to a lower stage. Within a stage, any spot may lead to any other. */
typedef struct {
    int stage, spot;
} Standing;

typedef struct {
    Cents change, put_up;
    Pay pay; /* of a win */
    double chance;
} ChainEnding;

typedef struct {
    bool ends;
    ChainEnding ending; /* if it ends; its chance is not read */
    Standing next;      /* if not */
} ChainStep;

typedef ChainStep ChainRule(const void *context, Standing from, Roll roll);

typedef struct {
    double value;
    char *text; /* "7/495", "-1/3" or "0" */
} Fraction;

typedef struct {
    int count;
    ChainEnding endings[CHAIN_ENDINGS]; /* also those that loaded dice never reach */
    /* False if loaded dice may roll for ever. The fractions are then NaN, with no text. */
    bool ends;
    Fraction rolls; /* their mean number */
    Fraction edge;  /* the mean loss over the mean put up; 0 where nothing is put up */
} Chain;

/* Starts at stage 0. Fails only for want of memory, and then leaves nothing to free. */
bool chain_follow(ChainRule *rule, const void *context, int spot, const Bias *bias, Chain *chain);
void chain_free(Chain *chain);

#endif
