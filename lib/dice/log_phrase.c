#include "dice/log_phrase.h"

#include "rules/dice.h"

enum { LAST_DAY = 31, FIRST_YEAR = 1900 };

bool may_be_roll(const LogToken *value) {
    if (value->kind == LOG_NUMBER)
        return value->first == 1 || is_total(value->first) || is_two_faces(value->first);
    if (value->kind == LOG_PAIR || value->kind == LOG_DATE)
        return is_face(value->first) && is_face(value->second);
    return is_value(value) && value->kind != LOG_ODD;
}

static bool has(const LogToken *token, unsigned senses) {
    return token->kind == LOG_WORD && token->senses & senses;
}
static bool is_word(const LogToken *token, const char *list) {
    return token->kind == LOG_WORD && word_place(token->text, list);
}
/* Whether nothing but these marks and spaces comes before it. */
static bool follows(const LogToken *token, unsigned gaps) {
    return token->kind != LOG_END && !(token->gap & ~(gaps | GAP_SPACE));
}
static bool is_unknown(const LogToken *token) {
    return token->kind == LOG_WORD &&
           !has(token, SENSE_CALL | SENSE_OUTCOME | SENSE_SPOKEN | SENSE_OUT);
}
static bool is_numeral(const LogToken *token) {
    return token->kind == LOG_NUMBER || (has(token, SENSE_EVERYDAY) && !has(token, SENSE_OUT));
}

/* Each match_ function looks at the tokens from `at`, with the one `before` them. If they fit, it
 * makes `at` stand for them, and answers how many they are. */

static int become(LogToken *at, LogTokenKind kind, int count) {
    at->kind = kind;
    return count;
}

static int explained(LogToken *at, const char *pattern, int count) {
    at->pattern = pattern;
    return become(at, LOG_PATTERN, count);
}

static int dated(LogToken *at, int month, int day) {
    const LogToken *year = at + 2;
    at->first = month;
    at->second = day;
    at->dated = year->kind == LOG_NUMBER && (year->first >= FIRST_YEAR || year->gap == GAP_DASH);
    return become(at, LOG_DATE, 2 + at->dated);
}

/* "Hard" and "easy" are said of the even points alone. */
static int the_way(LogToken *at, const LogToken *way, int total, int count) {
    if (total < 4 || total > 10 || total % 2)
        return 0;
    bool hard = lower_case(*way->text.start) == 'h';
    at->first = hard ? total / 2 : total;
    at->second = hard ? total / 2 : 0;
    at->senses = 0;
    return become(at, LOG_SPOKEN, count);
}

static int match_number_and_word(LogToken *at, const LogToken *before) {
    const LogToken *word = at + 1;
    if (has(word, SENSE_CLOCK) && follows(word, 0))
        return explained(at, "a time", 2);
    if (follows(word, 0) && is_word(word + 1, "m clock") && is_word(word, "a p o"))
        return explained(at, "a time", 3);
    if (has(word, SENSE_UNIT) && follows(word, GAP_DASH) && word->gap != (GAP_DASH | GAP_SPACE))
        return explained(at, "a count", 2);
    if (at->kind != LOG_NUMBER)
        return 0;
    if (has(word, SENSE_MONTH) && follows(word, GAP_DASH | GAP_DOT) && at->first <= LAST_DAY &&
        (before->kind != LOG_NUMBER || word->gap == GAP_DASH))
        return dated(at, word->first, at->first);
    if (word->gap == GAP_OPEN && is_word(word, "h e") && the_way(at, word, at->first, 2))
        return 2;
    if (word->gap || has(word, SENSE_OUT))
        return 0;
    if (is_word(word, "st nd rd th"))
        return explained(at, "a date or a place", 2);
    if (is_word(word, "h e hw hard easy") && the_way(at, word, at->first, 2))
        return 2;
    bool marks = has(word, SENSE_CALL | SENSE_OUTCOME) ||
                 is_word(word, at->first == 7 ? "o x" : "p"); /* "6P" */
    return become(at, marks ? LOG_NUMBER : LOG_ODD, 2);
}

static int match_number(LogToken *at, const LogToken *before) {
    const LogToken *next = at + 1;
    int count = next->kind == LOG_WORD ? match_number_and_word(at, before) : 0;
    if (count || at->kind != LOG_NUMBER || next->kind == LOG_END)
        return count;
    if (next->kind == LOG_PAIR &&
        (next->apart || next->gap & (GAP_OPEN | GAP_EQUALS | GAP_COLON)) &&
        value_total(next) == at->first && !(next->gap & GAP_CELL))
        return explained(at, "the total of its faces", 1);
    bool opens = before->kind == LOG_END && !(at->gap & GAP_OPEN);
    if (next->gap & GAP_COLON || (opens && next->gap & (GAP_DOT | GAP_CLOSE)))
        return become(at, is_word(before, "point pt") ? LOG_DOUBT : LOG_COUNTER, 1);

    return 0;
}

/* "Shooter 2", "Table: 5" and "Roll 12: 7", but not "Shooter: 6 8 7" or "roll 7". */
static int match_label(LogToken *at, const LogToken *before) {
    const LogToken *number = at + 1;
    bool last = !is_value(at + 2);
    if (has(at, SENSE_MEASURE | SENSE_UNIT) && is_value(number) && at[2].kind == LOG_END &&
        !has(at, SENSE_ROLL) && (before->kind == LOG_END || at->gap & GAP_CELL))
        return explained(at, "an amount", 2);
    if (!is_numeral(number) && !is_word(number, "one"))
        return 0;
    if (has(at, SENSE_UNIT) && at[2].kind == LOG_END && before->kind == LOG_END)
        return explained(at, "a count", 2);
    if (has(at, SENSE_LABEL) ? !follows(number, GAP_DOT) && !last
                             : !is_word(at, "roll throw toss") || !follows(number, 0) ||
                                   (last && !(at[2].gap & GAP_COLON)))
        return 0;
    bool runs_on = at[2].gap == GAP_SPACE || (!has(at, SENSE_LABEL) && at[2].gap & GAP_DASH);
    if (last || !runs_on || number->text.start[-1] == '#')
        return explained(at, "a heading", 2);
    at->first = number->first; /* it may be the first roll, unless it counts on */
    at->senses = SENSE_LABEL;
    return become(at, LOG_COUNTER, 2);
}

static int match_two_words(LogToken *at) {
    static const struct {
        const char *first, *second;
        int total;
    } CALLS[] = {
        {"seven sevened", "out", 7}, {"snake", "eyes", 2},       {"ace acey", "deuce deucey", 3},
        {"little", "joe", 4},        {"yo", "eleven leven", 11}, {"box", "cars", 12},
        {"big", "red", 7},           {"puppy", "paws", 10},      {"square", "pair", 8}};
    const LogToken *next = at + 1;
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        if (is_word(at, CALLS[i].first) && is_word(next, CALLS[i].second)) {
            at->first = CALLS[i].total;
            at->senses = SENSE_SPOKEN | (next->senses & SENSE_OUT);
            return become(at, LOG_SPOKEN, 2);
        }
    }
    if (is_word(at, "center") && is_word(next, "field") && at[2].kind == LOG_END) {
        at->first = 9;
        at->senses = SENSE_SPOKEN;
        return become(at, LOG_SPOKEN, 2);
    }
    bool past =
        at->text.length > 5 && span_is((Span){at->text.start + at->text.length - 2, 2}, "ed");
    if (has(next, SENSE_OUT) && (is_word(at, "come coming cash went time and was") || past))
        return 2;
    if (is_word(next, "midnight") && is_word(at, "at till until before after around past"))
        return explained(at, "a time", 2);
    return is_word(at, "no") && is_word(next, "roll dice") ? explained(at, "no roll", 2) : 0;
}

static int match_spoken(LogToken *at) {
    const LogToken *next = at + 1;
    if (at->text.length == 1 && is_word(at, "s") && is_word(next, "o") && next->gap != GAP_SPACE) {
        *at = (LogToken){LOG_SPOKEN, 7, .gap = at->gap, .senses = SENSE_OUT, .text = at->text};
        return 2; /* S/O */
    }
    bool close = follows(next, GAP_DASH);
    if (close && is_numeral(next) &&
        (is_word(at, "hard easy hardway") || (!next->gap && is_word(at, "h e hw"))) &&
        the_way(at, at, next->first, 2))
        return 2;
    int count = close && next->kind == LOG_WORD ? match_two_words(at) : 0;
    if (count || !has(at, SENSE_SPOKEN | SENSE_OUT))
        return count;
    if (is_numeral(at) && has(next, SENSE_UNIT) && close)
        return explained(at, "a count", 2);
    if (is_numeral(at) && is_word(next, "one"))
        return become(at, LOG_DOUBT, 2);
    if (at->text.start[1] == 'O') /* SO */
        at->senses &= ~(unsigned)SENSE_EVERYDAY;
    bool twice = !has(at, SENSE_EVERYDAY | SENSE_OUT) && next->kind == LOG_NUMBER && close &&
                 next->first == at->first; /* "yo 11" */
    return become(at, LOG_SPOKEN, 1 + twice);
}

static int match_word(LogToken *at, const LogToken *before) {
    const LogToken *next = at + 1;
    int count = match_spoken(at);
    if (count || (count = match_label(at, before)))
        return count;
    if (has(at, SENSE_WEEKDAY) && next->kind == LOG_PAIR &&
        (next->joint == '/' || at[2].kind == LOG_END))
        return explained(at, "a date", 2);
    if (next->kind != LOG_NUMBER)
        return 0;
    if (has(at, SENSE_MONTH) && follows(next, GAP_DASH | GAP_DOT) &&
        next->first <= LAST_DAY) /* or a name: "May 6 8 7" */
        return at[2].kind == LOG_NUMBER && at[2].gap == GAP_SPACE && at[2].first < FIRST_YEAR &&
                       is_total(next->first)
                   ? become(at, LOG_DOUBT, 2)
                   : dated(at, at->first, next->first);
    if (next->gap || has(at, SENSE_CALL | SENSE_OUTCOME))
        return 0;
    at->senses = 0; /* "Bob2" and "S2:" are names, where "x2" may be anything */
    if (at->text.length > 1 || at[2].gap & GAP_COLON)
        return become(at, LOG_WORD, 2);
    if (before->kind != LOG_END || !is_value(at + 2))
        return become(at, LOG_ODD, 2);
    at->first = next->first;
    at->senses = SENSE_LABEL;
    return become(at, LOG_COUNTER, 2);
}

static void match_patterns(LogTokens *tokens, bool dates) {
    const LogToken none = {.kind = LOG_END};
    LogToken *kept = tokens->token;
    LogToken *at = tokens->token;
    while (at->kind != LOG_END) {
        const LogToken *before = kept > tokens->token ? kept - 1 : &none;
        int count = at->kind == LOG_WORD                            ? match_word(at, before)
                    : at->kind == LOG_NUMBER || at->kind == LOG_ODD ? match_number(at, before)
                                                                    : 0;
        count += count == 0;
        const Span end = at[count - 1].text;
        at->text.length = (size_t)(end.start + end.length - at->text.start);
        at->apart |= at->gap & GAP_EQUALS || (at->gap & GAP_OPEN && at[count].gap & GAP_CLOSE);
        if (at->kind == LOG_DATE && !dates)
            explained(at, "a date", 1);
        *kept++ = *at;
        at += count;
    }
    kept->kind = LOG_END;
    tokens->count = (int)(kept - tokens->token);
}

/* Whether a word leaves the values around it in peace. */
static bool is_call(const LogToken *word, const Phrase *phrase) {
    if (has(word, SENSE_CALL))
        return true;
    if (has(word, SENSE_OUTCOME))
        return word[1].kind != LOG_NUMBER || (word[1].gap & GAP_CELL && !(word->gap & GAP_CELL));
    return phrase->last && span_is(word->text, "craps");
}

static void sum_up(Phrase *phrase) {
    for (LogToken *at = phrase->token; at->kind != LOG_END; at++) {
        if (at->kind == LOG_PATTERN && phrase->last && span_is(span_of(at->pattern), "no roll"))
            at->kind = LOG_DOUBT;
        if (at->kind == LOG_ODD && is_letter(*at->text.start) && lower_case(*at->text.start) != 'x')
            phrase->words++; /* "d1 d2" may be a title */
        if (is_value(at)) {
            phrase->first = phrase->values++ ? phrase->first : at;
            phrase->last = at;
            phrase->stray = phrase->stray ? phrase->stray : phrase->trailing;
            phrase->trailing = NULL;
        } else if (at->kind == LOG_WORD && !is_call(at, phrase)) {
            phrase->words++;
            phrase->named |= !phrase->last;
            phrase->trailing = phrase->last && !phrase->trailing ? at : phrase->trailing;
        }
    }
}

/* "Pressed the 6 and 8" speaks of bets, where "hit the 6" may be a roll. */
static bool speaks_of_bets(const Phrase *phrase) {
    const LogToken *at = phrase->first;
    bool bet = at > phrase->token && is_word(at - 1, BETTING_WORDS);
    if (!bet && (at - phrase->token < 2 || !is_word(at - 1, "the my") || !is_unknown(at - 2) ||
                 is_word(at - 2, "threw got")))
        return false;
    while (at++ < phrase->last)
        if (is_value(at) && (value_total(at) == 7 ||
                             (!bet && !(at->gap & GAP_CELL) && !is_word(at - 1, "the my and"))))
            return false;
    return true;
}

/* What explains every value in the phrase; NULL if nothing does. */
static const char *pattern_of_whole(const Phrase *phrase) {
    const LogToken *first = phrase->first;
    int possible = 0;
    for (const LogToken *at = first; at <= phrase->last; at++)
        possible += may_be_roll(at);
    if (has(phrase->token, SENSE_SUMMARY) &&
        (phrase->values < FEWEST_IN_HAND || possible < phrase->values))
        return "a summary";
    const Span last = phrase->last->text;
    if (phrase->values <= FEWEST_IN_HAND && lower_case(last.start[last.length - 1]) == 'x' &&
        is_word(phrase->last + 1, "odds"))
        return "the table's odds";
    bool prose = phrase->values == 1 && first->kind == LOG_SPOKEN &&
                 first->senses & SENSE_EVERYDAY && !(first->gap & (GAP_COLON | GAP_CELL)) &&
                 (phrase->words > 1 || (is_unknown(first + 1) && follows(first + 1, 0)));
    return prose || speaks_of_bets(phrase) ? "a remark" : NULL;
}

bool phrase_read(LogTokens *tokens, Span text, bool dates, Phrase *phrase) {
    *phrase = (Phrase){0};
    if (!tokens_cut(tokens, text))
        return false;
    match_patterns(tokens, dates);
    phrase->token = tokens->token;
    phrase->count = tokens->count;
    sum_up(phrase);
    const char *pattern = phrase->words && phrase->first ? pattern_of_whole(phrase) : NULL;
    if (pattern) {
        for (LogToken *at = phrase->token; at <= phrase->last; at++)
            if (is_value(at))
                explained(at, pattern, 1);
        *phrase = (Phrase){tokens->token, tokens->count, .words = phrase->words, .named = true};
    }
    return true;
}
