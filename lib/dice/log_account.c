/* The account of how each line, and the whole log, was read. */
#include "dice/log_reader.h"

#include "base/utf8.h"

#include <stdio.h>

static bool explains(const LogReader *log) {
    return log->options.explanation && log->line <= LOG_EXPLAINED_LINES;
}

void log_leave_out(LogReader *log, Span text, const char *why) {
    if (explains(log))
        text_add(&log->left_out, "; '%s' is %s", span_label(text).text, why);
}

typedef enum { FORM_TOTAL, FORM_FACES, FORM_DIGITS, FORM_DATE, FORM_WORDS, FORMS } Form;

void log_note_roll(LogReader *log, Roll roll, LogTokenKind kind) {
    Form form = kind == LOG_SPOKEN      ? FORM_WORDS
                : kind == LOG_DATE      ? FORM_DATE
                : !roll_has_faces(roll) ? FORM_TOTAL
                : kind == LOG_NUMBER    ? FORM_DIGITS
                                        : FORM_FACES;
    log->forms |= 1U << form;
    if (explains(log))
        text_add(&log->told, " %s", roll_text(roll).text);
}

void log_note_patterns(LogReader *log, const Phrase *phrase) {
    for (int i = 0; explains(log) && i < phrase->count; i++) {
        const LogToken *token = &phrase->token[i];
        if (token->kind == LOG_PATTERN || token->kind == LOG_COUNTER)
            log_leave_out(log, token->text,
                          token->kind == LOG_COUNTER ? "a counter" : token->pattern);
    }
}

static void explain_line(LogReader *log, Span text, const char *what) {
    enum { TEXT_WIDTH = 28 };
    Text *out = log->options.explanation;
    Label shown = span_label(text);
    int padding = TEXT_WIDTH - span_width(span_of(shown.text));
    text_add(out, "%5d  ", log->line);
    text_add_safely(out, span_of(shown.text), false);
    text_add(out, "%*s  ", padding > 0 ? padding : 0, "");
    if (log->in_line > 0)
        text_add(out, "roll%s%s", log->in_line > 1 ? "s" : "", text_chars(&log->told));
    else
        text_add(out, "%s", what ? what : "no roll");
    text_add_safely(out, text_span(&log->left_out), false);
    text_add(out, "\n");
    if (log->line == LOG_EXPLAINED_LINES)
        text_add(out, "Later lines are not shown.\n");
    text_cut(&log->told, 0);
    text_cut(&log->left_out, 0);
}

bool log_end_line(LogReader *log, Span text, const char *what) {
    if (log->face && log->numbers != NUMBERS_HALVES)
        return log_refuse_lone_face(log);
    LogReading *reading = log->reading;
    if (!log->comment_line && log->in_line == 0 && text.length > 0 && *text.start == '#')
        log->comment_line = log->line;
    what = log->face && log->face_line == log->line ? "one die" : what;
    if (log->in_line == 0 && !what && reading->passed_count++ < LOG_PASSED_KEPT)
        reading->passed[reading->passed_count - 1] =
            (PassedRow){log->line, span_label(span_trim(text))};
    if (explains(log) && span_trim(text).length > 0)
        explain_line(log, span_trim(text), what);
    log->in_line = 0;
    return true;
}

static bool describe(LogReader *log) {
    static const char *const NAMES[FORMS] = {
        "totals", "pairs of faces", "faces as two digits",
        "faces that a spreadsheet turned into dates (4-Mar is 3-4)", "players' words"};
    Text how = {0};
    for (int form = 0; form < FORMS; form++)
        if (log->forms & 1U << form)
            text_add(&how, "%s%s", how.length ? " and " : "", NAMES[form]);
    if (log->layout.count > 0)
        table_describe(&log->layout, &how);
    else if (log->census.dates > 0 && !log->dates)
        text_add(&how, ", with dates left out");
    if (log->unread.line > 0)
        text_add(&how, ", with words left out, such as '%s' on line %d", log->unread.text.text,
                 log->unread.line);
    snprintf(log->reading->how, sizeof log->reading->how, "%s", text_chars(&how));
    bool written = text_check(&how, log->fault);
    text_free(&how);
    return written;
}

bool log_end_rolls(LogReader *log) {
    if (log->face)
        return log_refuse_lone_face(log);
    for (const Rolls *held = log->held; held < log->held + LOG_COLUMN_LIMIT; held++)
        for (size_t i = 0; i < held->count; i++)
            if (!log->sink.take(log->sink.context, held->rolls[i], log->fault))
                return false;
    if (log->reading->rolls > 0)
        return describe(log);
    const PassedRow *first = log->reading->passed;
    fault_write(log->fault, "there are no rolls in this file");
    if (log->reading->passed_count > 0)
        fault_append(log->fault, " (line %d is '%s')", first->line, first->text.text);
    else if (log->comment_line > 0)
        fault_append(log->fault, ", where # opens a comment");
    log->fault->line = log->reading->passed_count ? 0 : log->comment_line;
    fault_append(log->fault, "; write totals such as 7, or faces such as 3-4");
    return false;
}

void log_tell(Text *out, const char *name, const LogReading *reading) {
    text_add_safely(out, span_of(name), false);
    text_add(out, ": %s roll%s, read as ", count_text((int64_t)reading->rolls).text,
             reading->rolls == 1 ? "" : "s");
    text_add_safely(out, span_of(reading->how), false);
    text_add(out, ".\n");
    int64_t passed = (int64_t)reading->passed_count;
    if (passed > 0)
        text_add(out, "Passed over %s row%s with no roll:\n", count_text(passed).text,
                 passed == 1 ? "" : "s");
    for (int i = 0; i < lesser(passed, LOG_PASSED_KEPT); i++) {
        text_add(out, "  line %d: ", reading->passed[i].line);
        text_add_safely(out, span_of(reading->passed[i].text.text), false);
        text_add(out, "\n");
    }
    if (passed > LOG_PASSED_KEPT)
        text_add(out, "  and %s more\n", count_text(passed - LOG_PASSED_KEPT).text);
}
