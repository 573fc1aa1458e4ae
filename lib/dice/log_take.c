/* Turns a log's values into rolls. */
#include "dice/log_reader.h"

bool log_phrase(LogReader *log, LogTokens *tokens, Span text, Phrase *phrase) {
    return phrase_read(tokens, text, log->dates, phrase) || OUT_OF_MEMORY(log->fault);
}

bool log_give(LogReader *log, Roll roll, LogTokenKind kind) {
    LogSink sink = log->down ? rolls_sink(log->down) : log->sink;
    if (!sink.take(sink.context, roll, log->fault)) {
        log->fault->line = log->line;
        return false;
    }
    log_note_roll(log, roll, kind);
    log->reading->rolls++;
    log->in_line++;
    log->gap = 0;
    log->last = roll;
    log->last_kind = kind;
    return true;
}

bool log_refuse_lone_face(LogReader *log) {
    log->line = log->face_line;
    return LOG_REFUSE(log, "the face %d has no second die beside it", log->face);
}

bool log_refuse_doubt(LogReader *log, Span text) {
    return LOG_REFUSE(log,
                      "'%s' may or may not stand for a roll; write a roll as its total or faces, "
                      "and put # before a remark",
                      span_label(span_trim(text)).text);
}

static bool take_face(LogReader *log, int face) {
    int first = log->face;
    log->face = first ? 0 : face;
    log->face_line = log->line;
    return !first || log_give(log, roll_of(first, face), LOG_FACE);
}

static bool take_number(LogReader *log, int number, Span text) {
    static const char *const WANTED[] = {"like the rolls before it, which are pairs of faces",
                                         "a total from 2 to 12", "two faces from 1 to 6, as in 34",
                                         "a face from 1 to 6", "a face from 1 to 6"};
    if (log->numbers == NUMBERS_TOTALS && is_total(number))
        return log->face ? log_refuse_lone_face(log)
                         : log_give(log, roll_of_total(number), LOG_NUMBER);
    if (log->numbers == NUMBERS_DIGITS && is_two_faces(number))
        return log_give(log, roll_of(number / 10, number % 10), LOG_NUMBER);
    if (log->numbers >= NUMBERS_FACES && is_face(number))
        return take_face(log, number);
    (void)LOG_REFUSE(log, "'%s' is not %s", span_label(text).text, WANTED[log->numbers]);
    bool totals = log->numbers == NUMBERS_TOTALS;
    if (log->options.as == AS_FOUND && (totals ? number == 1 : is_total(number)))
        fault_append(log->fault, "; if this log has %s, add --as %s", totals ? "faces" : "totals",
                     totals ? "faces" : "totals");
    return false;
}

bool log_check_total(LogReader *log, int total) {
    return total == log->last.total ||
           LOG_REFUSE(log, "the roll %s does not agree with its total, %d",
                      roll_text(log->last).text, total);
}

bool log_check_counter(LogReader *log, const LogToken *counter, bool strict) {
    int step = counter->first - log->counter;
    bool counts_on = counter->first <= 1 || step == 1 || step == -1 ||
                     ((!strict || !is_total(counter->first)) && step >= 0) ||
                     (step == 0 && log->counter > 0);
    log->counter = counter->first;
    return counts_on || log_refuse_doubt(log, counter->text);
}

/* "7 out", "6-5 yo" and "4-4 hard 8" say one roll twice. */
static bool repeats_last(const LogReader *log, const LogToken *spoken) {
    if (log->last.total != value_total(spoken))
        return false;
    if (spoken->senses & SENSE_OUT) /* no seven-out can follow a seven */
        return log->last_kind != LOG_SPOKEN || log->in_line > 0;
    if (log->in_line == 0 || log->last_kind == LOG_SPOKEN)
        return false;
    if (spoken->apart || (roll_has_faces(log->last) && log->in_line == 1))
        return true;
    return !(spoken->gap & GAP_CELL) && spoken->senses; /* "8 hard 8" is two */
}

/* Among totals, "6-6" is two of them where hands are written as 6-8-5, and "3/4" may be a date. */
static bool take_pair(LogReader *log, const Phrase *phrase, const LogToken *pair) {
    const Census *census = &log->census;
    bool among_totals = log->numbers == NUMBERS_TOTALS && census->numbers > census->pairs;
    if (pair->kind == LOG_PAIR && pair->joint && log->numbers == NUMBERS_TOTALS && census->chains)
        return take_number(log, pair->first, pair->text) &&
               take_number(log, pair->second, pair->text);
    if (pair->joint == '/' && !may_be_roll(pair) && phrase->values == 1 && !log->layout.count &&
        (among_totals || log->reading->rolls == 0) && pair->first > 0 && pair->second > 0) {
        log_leave_out(log, pair->text, "a date");
        return true;
    }
    if (!may_be_roll(pair))
        return LOG_REFUSE(log, "'%s' is not a roll: a die's faces are 1 to 6",
                          span_label(pair->text).text);
    bool alone = phrase->values == 1 && census->hands * 2 >= census->numbered_lines;
    if (among_totals && !log->layout.header_line && pair->kind == LOG_PAIR &&
        (alone || (pair->joint == '/' && (phrase->values == 1 || pair->first != pair->second))))
        return LOG_REFUSE(log,
                          "'%s' among totals may be a date or a roll; put # before a date, or "
                          "write the roll as its total",
                          span_label(pair->text).text);
    return log_give(log, roll_of(pair->first, pair->second), pair->kind);
}

bool log_allows_decimals(LogReader *log, const LogToken *number) {
    log->decimals |= number->decimal && log->reading->rolls == (uint64_t)log->in_line;
    return !number->decimal || log->decimals;
}

static bool take_bare(LogReader *log, const Phrase *phrase, const LogToken *number) {
    bool summed = log->census.sums > 1 && log->census.sums == log->census.numbers; /* 3-4 7 2-6 8 */
    if (number != phrase->first && (summed || (number->apart && !phrase->first->apart))) {
        if (!roll_has_faces(log->last) || log->face)
            return log_refuse_doubt(log, number->text);
        log_leave_out(log, number->text, "its total");
        return log_check_total(log, number->first);
    }
    if (!log_allows_decimals(log, number))
        return log_refuse_doubt(log, number->text);
    return take_number(log, number->first, number->text);
}

static bool take_value(LogReader *log, const Phrase *phrase, const LogToken *value) {
    if (value->kind == LOG_NUMBER)
        return take_bare(log, phrase, value);
    if (value->kind == LOG_FACE)
        return take_face(log, value->first);
    if (value->kind == LOG_DOUBT)
        return log_refuse_doubt(log, value->text);
    if (value->kind == LOG_ODD)
        return LOG_REFUSE(log, "'%s' is not a roll: write a total such as 7, or faces such as 3-4",
                          span_label(value->text).text);
    if (log->face)
        return log_refuse_lone_face(log);
    if (value->kind != LOG_SPOKEN)
        return take_pair(log, phrase, value);
    if (repeats_last(log, value)) {
        log_leave_out(log, value->text, "the same roll again");
        log->last_kind = LOG_SPOKEN;
        return true;
    }
    return log_give(
        log, value->second ? roll_of(value->first, value->second) : roll_of_total(value->first),
        LOG_SPOKEN);
}

/* The word that may make the last number no roll, as in "3 beers" and "5 on the field", or that may
 * be one more, as in "9 X"; or NULL. */
static const LogToken *counted_by(const Phrase *phrase) {
    const int reach = 3;
    if (!phrase->last || phrase->last->kind != LOG_NUMBER)
        return NULL;
    for (const LogToken *word = phrase->last + 1;
         word <= phrase->last + reach && word->kind == LOG_WORD && word->gap == GAP_SPACE; word++) {
        Span text = word->text;
        bool plural = text.length > 3 && text.start[text.length - 1] == 's' && text.start[0] >= 'a';
        bool unknown = phrase->trailing && word >= phrase->trailing;
        bool may_end_hand = phrase->last->first != 7 &&
                            word_place(text, phrase->values > 1 ? HAND_END_MARKS : "x o");
        if ((unknown &&
             (plural || may_end_hand ||
              word_place(text, "break table total count are were molly " BETTING_WORDS))) ||
            (span_is(text, "on") && word[1].kind == LOG_WORD && span_is(word[1].text, "the")))
            return word;
    }
    return NULL;
}

bool log_check_words(LogReader *log, const Phrase *phrase) {
    if (phrase->stray)
        return LOG_REFUSE(log,
                          "'%s' stands between numbers, so they may not all be rolls; put # "
                          "before a remark",
                          span_label(phrase->stray->text).text);
    if (phrase->values > 1 && phrase->last->kind == LOG_ODD &&
        lower_case(*phrase->last->text.start) == 'x')
        return log_refuse_doubt(log, phrase->last->text); /* "4 x3" is no column of notes */
    const LogToken *noun = counted_by(phrase);
    if (noun) {
        const Span word = noun->text;
        const char *start = phrase->last->text.start;
        return log_refuse_doubt(log, (Span){start, (size_t)(word.start + word.length - start)});
    }
    if (phrase->trailing && log->unread.line == 0)
        log->unread = (PassedRow){log->line, span_label(phrase->trailing->text)};
    return true;
}

bool log_take(LogReader *log, const Phrase *phrase) {
    if (!log_check_words(log, phrase))
        return false;
    for (const LogToken *at = phrase->token; phrase->last && at <= phrase->last; at++) {
        if (at->kind == LOG_COUNTER && !log_check_counter(log, at, at->senses & SENSE_LABEL))
            return false;
        if (is_value(at) && !take_value(log, phrase, at))
            return false;
    }
    return true;
}
