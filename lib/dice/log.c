/* Holds what is fed until it makes whole lines, and hands them to the reader of lists or tables. */
#include "dice/log_reader.h"

#include "base/utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = LOG_SAMPLE + 8 /* for a character that is not yet whole */ };

Span take_line(Span *text) {
    const char *end = memchr(text->start, '\n', text->length);
    Span line = {text->start, end ? (size_t)(end - text->start) : text->length};
    size_t used = line.length + (end != NULL);
    *text = (Span){text->start + used, text->length - used};
    return line;
}

/* The ASCII that stands for a phone's or a word processor's character; 0 if none does. */
static char plain_form(uint32_t code) {
    if (code == 0x85 || code == 0x2028 || code == 0x2029)
        return '\n';
    if (code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x202F || code == 0x205F ||
        code == 0x2060 || code == 0x3000 || code == 0xFEFF)
        return ' ';
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        return '-';
    bool full_width = code > 0xFF00 && code < 0xFF5F;
    return (char)(full_width ? code - 0xFF00 + ' ' : code == 0x3001 ? ',' : 0);
}

/* Makes line ends, spaces and dashes plain. Until the end it holds back what may be cut short. */
static void make_plain(LogReader *log, bool last) {
    const size_t longest = 4;
    char *text = log->text;
    size_t at = log->clean;
    size_t kept = at;
    while (at < log->length) {
        if (text[at] != '\r' && !(text[at] & 0x80)) {
            text[kept++] = text[at++];
            continue;
        }
        Span rest = {text + at, log->length - at};
        if (rest.length < longest && !last)
            break;
        Character next = utf8_take(&rest);
        char plain = plain_form(next.code);
        at += next.bytes.length;
        if (next.code == '\r') {
            at += rest.length > 0 && *rest.start == '\n';
            text[kept++] = '\n';
        } else if (plain) {
            text[kept++] = plain;
        } else {
            memmove(text + kept, next.bytes.start, next.bytes.length);
            kept += next.bytes.length;
        }
    }
    memmove(text + kept, text + at, log->length - at);
    log->length -= at - kept;
    log->clean = kept;
}

/* The numbers in named fields would pass for rolls. Bare arrays are lists like any other. */
static bool has_named_fields(Span text) {
    const char *at = text.start;
    const char *end = at + text.length;
    bool in_object = false;
    for (; at < end && (is_blank(*at) || *at == '[' || *at == '{'); at++)
        in_object |= *at == '{';
    return in_object && end - at >= 2 && at[0] == '"' && !is_digit(at[1]);
}

static bool plan(LogReader *log, bool last) {
    Span sample = {log->text, log->clean < LOG_SAMPLE ? log->clean : LOG_SAMPLE};
    if (sample.length >= 4 && (memcmp(sample.start, "PK\3\4", 4) == 0 ||
                               memcmp(sample.start, "\xD0\xCF\x11\xE0", 4) == 0))
        return REFUSE(log->fault, "this is a spreadsheet's own file or an archive; save it as CSV");
    if (memchr(sample.start, '\0', sample.length) ||
        (sample.length >= 4 && memcmp(sample.start, "%PDF", 4) == 0))
        return REFUSE(log->fault,
                      "this is not a text file; save it as CSV or plain text, in UTF-8");
    if (has_named_fields(sample))
        return REFUSE(log->fault, "this is JSON with named fields; save the rolls as CSV");
    size_t whole = sample.length;
    while (!last && whole > 0 && sample.start[whole - 1] != '\n')
        whole--;
    Span rows = {sample.start, whole};
    log->planned = true;
    if (sample.length - whole <= LOG_ROW_LIMIT)
        sample = rows;
    return log_take_census(log, sample) && table_plan(log, rows) &&
           (log->layout.count > 0 || list_plan(log, sample));
}

/* Reads a line or a row from the start of `text`, which is whole if it is no longer than
 * LOG_ROW_LIMIT, and answers the bytes that it used; 0 after a fault. */
static size_t read_next(LogReader *log, Span text) {
    Span line = text;
    int lines = 1;
    if (log->layout.count > 0) {
        RowResult result = row_cut(log, text);
        if (result == ROW_OPEN)
            return LOG_REFUSE(log, OPEN_QUOTE);
        if (result == ROW_READ && log->row.text.length > LOG_ROW_LIMIT)
            return LOG_REFUSE(log, "a table's row is at most %d KB", LOG_ROW_LIMIT / 1024);
        if (result == ROW_BROKEN || !table_read_row(log))
            return 0;
        line = log->row.text;
        lines = log->row.lines;
    } else {
        line = take_line(&(Span){text.start, text.length});
        if (!list_read(log, &line, line.length <= LOG_ROW_LIMIT))
            return 0;
        if (log->mid_line)
            return line.length;
    }
    log->line += log->line < INT_MAX - LOG_ROW_LIMIT ? lines : 0;
    return line.length + (line.length < text.length);
}

static bool read_held(LogReader *log, bool last) {
    if (!log->planned && !plan(log, last))
        return false;
    size_t at = 0;
    while (log->clean - at > (last ? 0 : LOG_ROW_LIMIT)) {
        size_t left = log->clean - at;
        Span text = {log->text + at, left > LOG_ROW_LIMIT ? LOG_ROW_LIMIT + 1 : left};
        size_t used = read_next(log, text);
        if (used == 0)
            return false;
        at += used;
        if ((log->gap += used) > (size_t)LOG_GAP_MB << 20)
            return LOG_REFUSE(log, "%d MB have gone by with no roll", LOG_GAP_MB);
    }
    memmove(log->text, log->text + at, log->length - at);
    log->length -= at;
    log->clean -= at;
    return true;
}

LogReader *log_open(LogOptions options, LogSink sink, LogReading *reading, Fault *fault) {
    LogReader *log = calloc(1, sizeof *log);
    if (!log || !(log->text = malloc(ROOM))) {
        free(log);
        (void)OUT_OF_MEMORY(fault);
        return NULL;
    }
    *reading = (LogReading){0};
    log->options = options;
    log->sink = sink;
    log->reading = reading;
    log->fault = fault;
    log->line = 1;
    return log;
}

bool log_feed(LogReader *log, Span piece) {
    while (piece.length > 0) {
        size_t taken = ROOM - log->length < piece.length ? ROOM - log->length : piece.length;
        memcpy(log->text + log->length, piece.start, taken);
        log->length += taken;
        piece = (Span){piece.start + taken, piece.length - taken};
        make_plain(log, false);
        if (log->length == ROOM && !read_held(log, false))
            return false;
    }
    return true;
}

bool log_finish(LogReader *log) {
    make_plain(log, true);
    return read_held(log, true) && log_end_rolls(log) &&
           (!log->options.explanation || text_check(log->options.explanation, log->fault));
}

void log_free(LogReader *log) {
    if (!log)
        return;
    for (int i = 0; i < LOG_COLUMN_LIMIT; i++)
        rolls_free(&log->held[i]);
    text_free(&log->told);
    text_free(&log->left_out);
    free(log->tokens.token);
    free(log->cell_tokens.token);
    free(log->text);
    free(log);
}

bool log_read(Span text, LogOptions options, LogSink sink, LogReading *reading, Fault *fault) {
    LogReader *log = log_open(options, sink, reading, fault);
    bool read = log && log_feed(log, text) && log_finish(log);
    log_free(log);
    return read;
}

bool log_as_read(const char *word, LogAs *as, Fault *fault) {
    *as = word ? (LogAs)(word_place(span_of(word), "totals faces") - 1) : AS_FOUND;
    return !word || *as != AS_FOUND ||
           REFUSE_AS(fault, FAULT_USAGE, "--as takes totals or faces, not '%s'",
                     span_label(span_of(word)).text);
}

bool log_options_read(const Request *request, LogOptions *options, Fault *fault) {
    *options = (LogOptions){.column = request_text(request, "column")};
    return log_as_read(request_text(request, "as"), &options->as, fault);
}
