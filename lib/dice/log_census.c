/* Counts what the values in the sample are like, and settles from that what a bare number is. */
#include "dice/log_reader.h"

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

bool dates_are_rolls(const Census *census) {
    int others = census->numbers + census->pairs;
    if (census->fit_dates * 2 <= census->dates || census->changes * 2 <= census->dates)
        return false;
    return census->dates > others ||
           (census->full_dates == 0 && census->dates > 1 && census->dates >= census->numbers &&
            census->dates * 4 > others);
}

static bool count_lines(LogReader *log, Span sample) {
    log->census = (Census){0};
    while (sample.length > 0) {
        Phrase phrase;
        if (!log_phrase(log, &log->tokens, take_line(&sample), &phrase))
            return false;
        census_add(&log->census, &phrase);
        census_end_line(&log->census);
    }
    return true;
}

bool log_take_census(LogReader *log, Span sample) {
    log->dates = true;
    if (!count_lines(log, sample))
        return false;
    int dates = log->census.dates;
    log->dates = dates_are_rolls(&log->census);
    if (dates > 0 && !log->dates && !count_lines(log, sample))
        return false;
    log->census.dates = dates;
    return true;
}
