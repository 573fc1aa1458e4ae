#include "base/utf8.h"

#include <assert.h>
#include <wchar.h>

/* Answers the character's length, or 0 if none starts here. */
static size_t decode(Span text, uint32_t *code) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)text.start[0];
    size_t length = (size_t)(1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0));
    if (length > text.length || (lead & 0xC0) == 0x80 || lead > 0xF4)
        return 0;
    *code = length == 1 ? lead : lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text.start[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | ((unsigned char)text.start[i] & 0x3F);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code >= LEAST[length] && *code <= 0x10FFFF && !surrogate ? length : 0;
}

Character utf8_take(Span *text) {
    assert(text->length > 0);
    uint32_t code = 0;
    size_t length = decode(*text, &code);
    Character taken = {length ? code : NOT_UTF8, {text->start, length ? length : 1}};
    *text = (Span){text->start + taken.bytes.length, text->length - taken.bytes.length};
    return taken;
}

bool is_printable(uint32_t code) {
    bool control = code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
    bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code != NOT_UTF8 && !control && !reorders;
}

size_t printable_length(Span text) {
    if (text.length == 0)
        return 0;
    Character first = utf8_take(&text);
    return is_printable(first.code) ? first.bytes.length : 0;
}

static int width_of(uint32_t code) {
    int width = code >= 0x80 && is_printable(code) ? wcwidth((wchar_t)code) : 1;
    return width < 0 ? 1 : width;
}

int span_width(Span text) {
    int total = 0;
    while (text.length > 0)
        total += width_of(utf8_take(&text).code);
    return total;
}

Span utf8_take_line(Span *text, int width) {
    Span line = {text->start, 0};
    Span rest = *text;
    for (int used = 0; rest.length > 0 && rest.start[0] != '\n';) {
        Character next = utf8_take(&rest);
        used += width_of(next.code);
        if (used > width && line.length > 0)
            break;
        bool ends_word = rest.length == 0 || rest.start[0] == ' ' || rest.start[0] == '\n';
        if (next.code != ' ' && ends_word)
            line.length = (size_t)(rest.start - line.start);
    }
    size_t taken = line.length;
    while (taken < text->length && text->start[taken] == ' ')
        taken++;
    taken += taken < text->length && text->start[taken] == '\n';
    *text = (Span){text->start + taken, text->length - taken};
    return line;
}
