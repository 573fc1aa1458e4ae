/* Walking UTF-8 text by character: which are safe to show, how wide they are, and where a line of
 * them breaks. Any bytes may be given. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/words.h"

#include <stdint.h>

#define NOT_UTF8 UINT32_MAX

typedef struct {
    uint32_t code; /* NOT_UTF8 for a stray byte */
    Span bytes;
} Character;

/* Takes the first character off a text that is not empty. */
Character utf8_take(Span *text);
/* False for a stray byte, a control character, and those that reorder or break a line. */
bool is_printable(uint32_t code);
/* The length of the printable character at the start of a text; 0 if none is there. */
size_t printable_length(Span text);
/* The columns that one line takes, with a "?" for whatever cannot be shown. */
int span_width(Span text);
/* Takes off the words that fit in `width` columns, at least one, and the spaces after them. A line
 * end in the text ends the line too. */
Span utf8_take_line(Span *text, int width);

#endif
