/* Turns a log's values into rolls, and keeps the account of how each line was read. */
#include "dice/log_reader.h"

#include "base/utf8.h"

#include <stdio.h>

const LogToken *hand_length_in(const Phrase *phrase) {
    if (phrase->values < FEWEST_IN_HAND)
        return NULL;
    if (phrase->last->first == phrase->values - 1 && phrase->last[-1].first == 7)
        return phrase->last;
    return phrase->first->first == phrase->values - 1 && phrase->last->first == 7 ? phrase->first
                                                                                  : NULL;
}

void census_add(Census *census, const Phrase *phrase) {
    census->lines += phrase->values > 0;
    census->named += phrase->values > 0 && phrase->named;
    census->hands += phrase->values >= FEWEST_IN_HAND;
    census->measured += hand_length_in(phrase) != NULL;
    census->tallied += phrase->values == 1 && phrase->token->kind == LOG_COUNTER &&
                       phrase->token->first == census->lines + 1;
    for (const LogToken *at = phrase->first; at && at <= phrase->last; at++) {
        census->pairs += at->kind == LOG_PAIR;
        if (at->kind == LOG_DATE) {
            int date = at->first % 100 * 100 + at->second % 100;
            census->dates++;
            census->fit_dates += may_be_roll(at);
            census->full_dates += at->dated;
            census->changes += date != census->last_date;
            census->last_date = date;
        } else if (at->kind == LOG_NUMBER && (!at->apart || at == phrase->first) &&
                   (!phrase->named || may_be_roll(at))) {
            census->numbers++;
            census->chains += at->joint != 0;
            census->sums +=
                at > phrase->first && at[-1].kind == LOG_PAIR && value_total(at - 1) == at->first;
            census->totals += is_total(at->first);
            census->digits += is_two_faces(at->first);
            census->faces += is_face(at->first);
            census->faces_in_line += is_face(at->first);
            census->in_line++;
        }
    }
}

void census_end_line(Census *census) {
    census->numbered_lines += census->in_line > 0;
    census->odd_lines += census->in_line % 2;
    census->twos += census->in_line == 2;
    census->twos_of_faces += census->in_line == 2 && census->faces_in_line == 2;
    census->in_line = census->faces_in_line = 0;
}

static const char *doubt_of_numbers(const Census *census) {
    const int too_many_to_be_low = 12; /* so many totals are all under 7 once in 36,000 logs */
    int count = census->numbers;
    if (count == 0 || census->totals < count)
        return NULL;
    if (census->digits == count)
        return "every number is 11 or 12, which may be totals or the faces 1-1 and 1-2";
    if (census->faces == count && census->twos < census->numbered_lines &&
        (census->odd_lines == 0 || (count >= too_many_to_be_low && count > census->numbered_lines)))
        return "every number is from 2 to 6, so they may be totals or faces taken two at a time";
    return NULL;
}

/* The reading that fits the most numbers, so that an error points at the slip. */
bool log_settle_numbers(LogReader *log, Heading heading) {
    const Census *census = &log->census;
    LogAs as =
        log->options.as == AS_FOUND && heading == HEADING_TOTAL ? AS_TOTALS : log->options.as;
    bool one_a_line = census->numbers == census->numbered_lines;
    if (as == AS_FOUND && doubt_of_numbers(census))
        return REFUSE(log->fault, "%s; say which with --as totals or --as faces",
                      doubt_of_numbers(census));
    if (as == AS_FOUND && census->numbers == 0)
        log->numbers = census->pairs + census->dates > 0 ? NUMBERS_NONE : NUMBERS_TOTALS;
    else if (as != AS_TOTALS && census->digits > census->faces &&
             (as == AS_FACES || census->digits > census->totals))
        log->numbers = NUMBERS_DIGITS;
    else if (as == AS_FACES)
        log->numbers = one_a_line && census->numbers > 1 ? NUMBERS_HALVES : NUMBERS_FACES;
    else if (as == AS_FOUND && ((census->twos_of_faces * 2 >= census->numbered_lines &&
                                 census->twos * 2 > census->numbered_lines) ||
                                (census->faces > census->totals && !one_a_line)))
        log->numbers = NUMBERS_FACES;
    else
        log->numbers = NUMBERS_TOTALS;
    return true;
}

bool log_phrase(LogReader *log, LogTokens *tokens, Span text, Phrase *phrase) {
    return phrase_read(tokens, text, log->dates, phrase) || OUT_OF_MEMORY(log->fault);
}

static bool explains(const LogReader *log) {
    return log->options.explanation && log->line <= LOG_EXPLAINED_LINES;
}

static void leave_out(LogReader *log, Span text, const char *why) {
    if (explains(log))
        text_add(&log->left_out, "; '%s' is %s", span_label(text).text, why);
}

typedef enum { FORM_TOTAL, FORM_FACES, FORM_DIGITS, FORM_DATE, FORM_WORDS, FORMS } Form;

bool log_give(LogReader *log, Roll roll, LogTokenKind kind) {
    LogSink sink = log->down ? rolls_sink(log->down) : log->sink;
    if (!sink.take(sink.context, roll, log->fault)) {
        log->fault->line = log->line;
        return false;
    }
    Form form = kind == LOG_SPOKEN      ? FORM_WORDS
                : kind == LOG_DATE      ? FORM_DATE
                : !roll_has_faces(roll) ? FORM_TOTAL
                : kind == LOG_NUMBER    ? FORM_DIGITS
                                        : FORM_FACES;
    log->forms |= 1U << form;
    log->reading->rolls++;
    log->in_line++;
    log->gap = 0;
    log->last = roll;
    log->last_kind = kind;
    if (explains(log))
        text_add(&log->told, " %s", roll_text(roll).text);
    return true;
}

static bool refuse_lone_face(LogReader *log) {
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
        return log->face ? refuse_lone_face(log) : log_give(log, roll_of_total(number), LOG_NUMBER);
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
        leave_out(log, pair->text, "a date");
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
        leave_out(log, number->text, "its total");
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
        return refuse_lone_face(log);
    if (value->kind != LOG_SPOKEN)
        return take_pair(log, phrase, value);
    if (repeats_last(log, value)) {
        leave_out(log, value->text, "the same roll again");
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
        bool may_end_hand = phrase->last->first != 7 && word_place(text, "x o");
        if ((unknown && (plural || may_end_hand ||
                         word_place(text, "break table total count are " BETTING_WORDS))) ||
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

void log_note_patterns(LogReader *log, const Phrase *phrase) {
    for (int i = 0; explains(log) && i < phrase->count; i++) {
        const LogToken *token = &phrase->token[i];
        if (token->kind == LOG_PATTERN || token->kind == LOG_COUNTER)
            leave_out(log, token->text, token->kind == LOG_COUNTER ? "a counter" : token->pattern);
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
        return refuse_lone_face(log);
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
        return refuse_lone_face(log);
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
