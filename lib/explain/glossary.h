/* The words of the game and of its dealers. */
#ifndef EXPLAIN_GLOSSARY_H
#define EXPLAIN_GLOSSARY_H

#include "base/words.h"

typedef struct {
    const char *word;
    const char *others;  /* more names for it, parted by spaces */
    const char *meaning; /* one paragraph, not yet broken into lines */
} GlossaryEntry;

extern const GlossaryEntry GLOSSARY[];
extern const int GLOSSARY_COUNT;

/* NULL if there is none. Letter case is free, and a space may stand for "-". */
const GlossaryEntry *glossary_find(Span word);

#endif
