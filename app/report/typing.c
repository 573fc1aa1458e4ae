#include "report/typing.h"

#include "cli/say.h"

#include <string.h>

enum { ROOM = 78 }; /* leaves two columns for the backslash */

static bool needs_quotes(const char *word) {
    for (const char *c = word; *c; c++)
        if (!is_letter(*c) && !is_digit(*c) && !strchr("-_./=,:%+@", *c))
            return true;
    return *word == '\0';
}

static void put_quoted(FILE *stream, const char *word) {
    fputc('\'', stream);
    while (*word) {
        size_t length = strcspn(word, "'");
        put_safely(stream, (Span){word, length}, false);
        fputs(word[length] ? "'\\''" : "", stream);
        word += length + (word[length] != '\0');
    }
    fputc('\'', stream);
}

void typing_add(Typing *typing, const char *option, const char *value) {
    bool quoted = value && needs_quotes(value);
    int width = (option ? 1 + (int)strlen(option) : 0) +
                (value ? 1 + span_width(span_of(value)) + 2 * quoted : 0);
    if (typing->column + width > ROOM)
        typing->column = fprintf(typing->stream, " \\\n   ") - 3;
    typing->column += width;
    if (option)
        fprintf(typing->stream, " %s", option);
    if (!value)
        return;
    fputc(' ', typing->stream);
    if (quoted)
        put_quoted(typing->stream, value);
    else
        fputs(value, typing->stream);
}

Typing typing_start(FILE *stream, const char *opening) {
    return (Typing){stream, fprintf(stream, "%s", opening)};
}
