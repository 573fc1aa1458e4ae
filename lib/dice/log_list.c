/* A log in which every value is a roll. */
#include "dice/log_reader.h"

enum { TOTALS = 11, LOOK_AHEAD = 512 /* bytes; more than any pattern needs */ };

bool list_plan(LogReader *log, Span sample) {
    const Census *census = &log->census;
    bool unasked = log->options.as == AS_FOUND && !log->options.column;
    if (census->lines > TOTALS / 2 && census->lines <= TOTALS && census->tallied == census->lines &&
        unasked)
        return REFUSE(log->fault, LOOKS_LIKE_TALLY "; if it is a log, add --as totals");
    Heading heading = HEADING_UNKNOWN;
    Span title = {0};
    for (int line = 1; sample.length > 0; line++) {
        Span text = span_trim(take_line(&sample));
        Phrase phrase;
        if (!log_phrase(log, &log->tokens, text, &phrase))
            return false;
        if (phrase.values > 0)
            break;
        if (phrase.count > 0) {
            title = text;
            heading = phrase.words == phrase.count || phrase.count == 1 ? heading_of(text)
                                                                        : HEADING_UNKNOWN;
            heading = phrase.token->kind == LOG_WORD ? heading : HEADING_UNKNOWN;
            log->heading_line = heads_rolls(heading) ? line : log->heading_line;
        }
    }
    if ((heading == HEADING_MEASURE || heading == HEADING_FREQUENCY) && unasked &&
        census->lines > 0 && census->numbers == census->lines)
        return REFUSE(log->fault,
                      "a column headed '%s' does not look like rolls; if it is, add --column 1",
                      span_label(title).text);
    return log_settle_numbers(log, heading);
}

static bool fits_this_log(const LogReader *log, const LogToken *value) {
    if (value->kind != LOG_NUMBER)
        return may_be_roll(value);
    return is_total(value->first) ||
           (log->numbers == NUMBERS_DIGITS ? is_two_faces(value->first) : value->first == 1);
}

/* Whether a line that opens with words is a shooter's rolls, and not a title or a remark. */
static bool is_hand(const LogReader *log, const Phrase *phrase, bool like_the_rest) {
    bool names = log->census.named * 2 > log->census.lines;
    bool ends = value_total(phrase->last) == 7;
    if (phrase->values == 1 && phrase->first->senses & SENSE_OUT && log->last.total == 7)
        return true; /* "Ann sevened out" */
    bool labelled = phrase->first->gap & (GAP_COLON | GAP_CELL);
    for (const LogToken *word = phrase->token; word < phrase->first; word++) /* "Bets: 5 6 8" */
        labelled &=
            !(word->senses & SENSE_MEASURE) && !word_place(word->text, "hot cold note notes");
    if (phrase->values >= FEWEST_IN_HAND)
        return names || ends || phrase->stray || labelled;
    return (ends && phrase->values > 1) || (names && (like_the_rest || log->reading->rolls > 0));
}

bool list_judge(LogReader *log, Span line, const Phrase *phrase, bool *has_rolls) {
    const Census *census = &log->census;
    bool at_top = log->reading->rolls == 0;
    *has_rolls = phrase->values > 0;
    if (phrase->values == 0) /* these alone may be a roll, but which? */
        return at_top ||
               !word_place(span_trim(line),
                           log->last.total == 7 ? "craps" : "craps " HAND_END_MARKS) ||
               log_refuse_doubt(log, line);
    if (census->measured > 1 && census->measured >= census->hands && hand_length_in(phrase))
        return log_refuse_doubt(log, hand_length_in(phrase)->text);
    if (phrase->values == 3 && phrase->first->joint && phrase->last->first >= 10 &&
        census->chains == 2 && census->lines > 1)
        return log_refuse_doubt(log, line); /* the only line like 3/4/12 may be a date */
    if (phrase->words == 0 || log->mid_line)
        return true;
    int possible = 0;
    for (const LogToken *at = phrase->first; at <= phrase->last; at++)
        possible += fits_this_log(log, at);
    bool like_the_rest = (census->hands * 2 > census->lines) == (phrase->values >= FEWEST_IN_HAND);
    bool usual = like_the_rest && census->named * 2 > census->lines && !at_top;
    *has_rolls = possible > 0 || usual || (!phrase->named && phrase->words == 1);
    if (!*has_rolls ||
        (phrase->named ? is_hand(log, phrase, like_the_rest)
                       : like_the_rest || phrase->values > 1 || value_total(phrase->last) == 7))
        return true;
    return LOG_REFUSE(log,
                      "'%s' may be a roll or a remark; put # before a remark, or take the words "
                      "off a roll",
                      span_label(span_trim(line)).text);
}

/* Where to break a line that is too long to hold: between two values, and before any pattern that
 * its end may have cut. */
static size_t break_in(Span line, const Phrase *phrase) {
    const char *limit = line.start + line.length - LOOK_AHEAD;
    const char *cut = limit;
    for (const LogToken *at = phrase->token + phrase->count - 1; at >= phrase->token; at--) {
        if (at->text.start > limit || at->text.start == line.start)
            continue;
        if (at->text.start + at->text.length > limit)
            cut = at->text.start;
        if (at > phrase->token && is_value(at - 1) && at->kind <= LOG_DATE &&
            (!at->apart || at->kind == LOG_PAIR))
            return (size_t)(at->text.start - line.start);
    }
    return (size_t)(cut - line.start);
}

bool list_read(LogReader *log, Span *line, bool whole) {
    Phrase phrase = {0};
    bool has_rolls = false;
    if (!log->mid_comment && !log_phrase(log, &log->tokens, *line, &phrase))
        return false;
    log->mid_comment |= log->tokens.commented;
    if (!whole && !log->mid_comment) {
        line->length = break_in(*line, &phrase);
        if (!log_phrase(log, &log->tokens, *line, &phrase))
            return false;
    }
    if (!list_judge(log, *line, &phrase, &has_rolls) || (has_rolls && !log_take(log, &phrase)))
        return false;
    log_note_patterns(log, &phrase);
    log->mid_line = !whole;
    if (!whole)
        return true;

    const char *what = log->line == log->heading_line ? "a heading"
                       : phrase.count > 0             ? NULL
                       : log->mid_comment             ? "a comment"
                                                      : "empty";
    log->mid_comment = false;
    return log_end_line(log, *line, what);
}
