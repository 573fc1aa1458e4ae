/* The named patterns of a log. They explain the numbers in a line, or a cell, that are no rolls;
 * every value that is left must become a roll or an error. */
#ifndef DICE_LOG_PHRASE_H
#define DICE_LOG_PHRASE_H

#include "dice/log_tokens.h"

/* With a name, this many values are a shooter's hand, where fewer may be a remark. */
enum { FEWEST_IN_HAND = 3 };

/* Its tokens last until the LogTokens are next used. */
typedef struct {
    LogToken *token;
    int count;
    int values;
    const LogToken *first, *last; /* of the values */
    int words;                    /* that mean nothing here */
    bool named;                   /* one of them comes before any value */
    const LogToken *stray;        /* one that stands between values */
    const LogToken *trailing;     /* one that follows them all */
} Phrase;

/* Dates are values only if `dates` is set. False if memory runs out. */
bool phrase_read(LogTokens *tokens, Span text, bool dates, Phrase *phrase);

static inline bool is_two_faces(int number) {
    return number >= 11 && number <= 66 && number % 10 >= 1 && number % 10 <= 6;
}
/* In some log. */
bool may_be_roll(const LogToken *value);
static inline int value_total(const LogToken *value) {
    bool digits = value->kind == LOG_NUMBER && value->first > 12;
    return digits ? value->first / 10 + value->first % 10 : value->first + value->second;
}

#endif
