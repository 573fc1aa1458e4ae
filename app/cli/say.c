#include "cli/say.h"

#include "cli/terminal.h"

enum { SHOWN_BEFORE_CARET = 60, SHOWN_OF_LINE = 100 };

void put_safely(FILE *stream, Span text, bool lines) {
    bool utf8 = terminal_is_utf8();
    while (text.length > 0) {
        Character next = utf8_take(&text);
        bool shown = is_printable(next.code) && (utf8 || next.code < 0x80);
        if (shown || (lines && next.code == '\n'))
            fwrite(next.bytes.start, 1, next.bytes.length, stream);
        else
            fputc(next.code == '\t' ? ' ' : '?', stream);
    }
}

static bool finish(Text *text) {
    Fault fault;
    bool whole = text_check(text, &fault);
    if (!whole)
        complain("%s", fault.message);
    text_free(text);
    return whole;
}

bool print_text(Text *text) {
    if (!text->failed)
        put_safely(stdout, text_span(text), true);
    return finish(text);
}

bool print_data(Text *text) {
    if (!text->failed)
        fputs(text_chars(text), stdout);
    return finish(text);
}

static void say(const char *prefix, const char *format, va_list values) PRINTF_LIKE(2, 0);

static void say(const char *prefix, const char *format, va_list values) {
    Text message = {0};
    text_add_list(&message, format, values);
    fflush(stdout); /* so that the two streams stay in order on a shared terminal */
    fputs(prefix, stderr);
    put_safely(stderr, message.failed ? span_of("out of memory") : text_span(&message), false);
    fputc('\n', stderr);
    text_free(&message);
}

void complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say("craps: ", format, values);
    va_end(values);
}

void remark(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say("", format, values);
    va_end(values);
}

static Span take_characters(Span *text, int count) {
    Span taken = {text->start, 0};
    for (; count > 0 && text->length > 0; count--)
        utf8_take(text);
    taken.length = (size_t)(text->start - taken.start);
    return taken;
}

static void show_caret(Span line, int column) {
    int skipped = column - 1 > SHOWN_BEFORE_CARET ? column - 1 - SHOWN_BEFORE_CARET : 0;
    take_characters(&line, skipped);
    Span shown = take_characters(&line, SHOWN_OF_LINE);
    const char *lead = skipped ? "  ..." : "  ";
    remark("%s%.*s%s", lead, (int)shown.length, shown.start, line.length ? "..." : "");
    if (column > 0) {
        int indent = span_width(take_characters(&shown, column - 1 - skipped));
        remark("%*s^", span_width(span_of(lead)) + indent, "");
    }
}

void complain_at(const char *name, Span text, const Fault *fault) {
    if (fault->line == 0)
        complain("%s: %s", name, fault->message);
    else if (fault->column == 0)
        remark("%s:%d: %s", name, fault->line, fault->message);
    else
        remark("%s:%d:%d: %s", name, fault->line, fault->column, fault->message);
    Span line = span_line(text, fault->line);
    if (span_trim(line).length > 0)
        show_caret(line, fault->column);
}
