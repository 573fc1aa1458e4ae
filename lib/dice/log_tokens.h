/* Cuts a line of a log, or a cell, into numbers and words, and drops its comment. */
#ifndef DICE_LOG_TOKENS_H
#define DICE_LOG_TOKENS_H

#include "dice/log_words.h"

#include <stdint.h>

typedef enum {
    /* Values, each of which must become a roll or an error. */
    LOG_NUMBER, /* a total, one face, or two faces as in 34: only the whole log can say */
    LOG_FACE,   /* the picture of one die */
    LOG_PAIR,   /* 3-4 and its kin, whether or not dice can show it */
    LOG_DATE,   /* month and day, which may be what a spreadsheet made of a pair */
    LOG_SPOKEN, /* "yo" has its total first; "hard 8" has two faces */
    LOG_ODD,    /* looks like a number, and is no roll: 3.5, -2 */
    LOG_DOUBT,  /* may or may not be a roll */
    /* The rest. */
    LOG_WORD,
    LOG_COUNTER, /* numbers a line or a shooter */
    LOG_PATTERN, /* explained in another way */
    LOG_END
} LogTokenKind;

/* What stands between a token and the one before. */
typedef enum {
    GAP_SPACE = 1,
    GAP_CELL = 2,
    GAP_COLON = 4,
    GAP_DOT = 8,
    GAP_DASH = 16,
    GAP_OPEN = 32,
    GAP_CLOSE = 64,
    GAP_EQUALS = 128,
    GAP_OTHER = 256
} Gap;

typedef struct {
    LogTokenKind kind;
    int first, second;
    unsigned gap, senses;
    char joint;   /* between a pair's faces, or ' ' if spaces are too; after a number in 6-8-5 */
    bool decimal; /* 7.0 */
    bool dated;   /* it has a year */
    bool apart;   /* in brackets or after "=", as a total is beside its faces */
    Span text;
    const char *pattern; /* what explains it: "a time" */
} LogToken;

static inline bool is_value(const LogToken *token) { return token->kind <= LOG_DOUBT; }

enum { TOKENS_AHEAD = 4, WORDS_REMEMBERED = 251 };

/* Start it zeroed, use it for line after line, and free its `token`. */
typedef struct {
    LogToken *token; /* TOKENS_AHEAD ends follow the last, so that looking ahead is safe */
    int count;
    size_t capacity;
    bool commented;
    struct {
        uint64_t letters;
        Meaning meaning;
    } remembered[WORDS_REMEMBERED];
} LogTokens;

/* Whether a text opens with what a spreadsheet shows for a failed formula, such as #N/A. */
bool is_formula_error(Span text);

/* False if memory runs out. */
bool tokens_cut(LogTokens *tokens, Span text);

#endif
