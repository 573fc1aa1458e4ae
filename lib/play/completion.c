/* Completing a word of a command, for any front end that has a Tab key. */
#include "play/moves.h"

#include <string.h>

static size_t shared_length(const char *a, const char *b, size_t most) {
    size_t length = 0;
    while (length < most && b[length] && lower_case(a[length]) == lower_case(b[length]))
        length++;
    return length;
}

void play_complete(const Play *play, Span typed, Text *more, Text *matches) {
    Span before = typed;
    while (before.length > 0 && !strchr(" \t;:", before.start[before.length - 1]))
        before.length--;
    Span part = {typed.start + before.length, typed.length - before.length};
    before = span_trim(before);
    bool starts_command = before.length == 0 || strchr(";:", before.start[before.length - 1]);
    Span shared = {NULL, 0};
    size_t longest = 0;
    const char *words[MOST_WORDS];
    list_words(play, starts_command, words);
    for (int i = 0; words[i]; i++) {
        const char *word = words[i];
        if (shared_length(part.start, word, part.length) < part.length)
            continue;
        text_add(matches, "%s%s", shared.start ? ", " : "", word);
        shared = shared.start ? shared : span_of(word);
        shared.length = shared_length(shared.start, word, shared.length);
        longest = strlen(word) > longest ? strlen(word) : longest;
    }
    if (!shared.start)
        return;
    while (shared.length > part.length && (shared.start[shared.length] & 0xC0) == 0x80)
        shared.length--; /* names may part within a character */
    text_add_span(more, (Span){shared.start + part.length, shared.length - part.length});
    if (shared.length == longest)
        text_add(more, before.length == 0 && snapshot_find(play->now, shared) > 0 ? ": " : " ");
}
