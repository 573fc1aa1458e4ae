#include "dice/log_tokens.h"

#include "base/grow.h"
#include "base/utf8.h"
#include "rules/dice.h"

#include <string.h>

enum { HUGE_NUMBER = 100000000, LONGEST_ASIDE = 200, FIRST_YEAR = 20 };
enum { POUND = 0xA3, EURO = 0x20AC, DIE_ONE = 0x2680 };

typedef struct {
    const char *start, *at, *end;
} Cursor;

static char peek(const Cursor *cursor, int ahead) {
    bool inside = ahead < cursor->end - cursor->at && ahead >= cursor->start - cursor->at;
    return (char)(inside ? cursor->at[ahead] : '\0');
}

static bool is_one_of(char c, const char *set) { return c && strchr(set, c); }

static Character next_character(const Cursor *cursor) {
    Span rest = {cursor->at, (size_t)(cursor->end - cursor->at)};
    return rest.length > 0 ? utf8_take(&rest) : (Character){0, rest};
}

static bool is_currency(uint32_t code) { return code == '$' || code == POUND || code == EURO; }

static bool is_foreign_digit(uint32_t code) {
    return (code >= 0x660 && code <= 0x669) || (code >= 0x2460 && code <= 0x2473);
}

/* Marks, arrows and emoji are punctuation. A stray byte is a letter of some older encoding. */
static Span take_letters(Cursor *cursor) {
    const char *start = cursor->at;
    for (;;) {
        while (is_letter(peek(cursor, 0)))
            cursor->at++;
        if (!(peek(cursor, 0) & 0x80))
            break;
        Character next = next_character(cursor);
        if (next.code < 0xC0 || next.code == 0xD7 || is_foreign_digit(next.code) ||
            (next.code >= 0x2000 && next.code < 0x3040) ||
            (next.code >= 0xE000 && next.code != NOT_UTF8))
            break;
        cursor->at += next.bytes.length;
    }
    return (Span){start, (size_t)(cursor->at - start)};
}

/* A log has few different words, and looking one up is slow. */
static Meaning remembered_meaning(LogTokens *tokens, Span word) {
    uint64_t letters = 0;
    if (word.length > sizeof letters)
        return meaning_of(word);
    memcpy(&letters, word.start, word.length);
    size_t slot = (size_t)(letters % WORDS_REMEMBERED);
    if (tokens->remembered[slot].letters != letters) {
        tokens->remembered[slot].letters = letters;
        tokens->remembered[slot].meaning = meaning_of(word);
    }
    return tokens->remembered[slot].meaning;
}

/* Answers how many digits there were. */
static int take_digits(Cursor *cursor, int *number) {
    int count = 0;
    for (*number = 0; cursor->at < cursor->end && is_digit(*cursor->at); cursor->at++, count++)
        *number = *number < HUGE_NUMBER ? *number * 10 + (*cursor->at - '0') : *number;
    return count;
}

/* Digits, and any of `joints` that stand between them. */
static void take_figure(Cursor *cursor, const char *joints) {
    while (is_digit(peek(cursor, 0)) ||
           (is_one_of(peek(cursor, 0), joints) && is_digit(peek(cursor, 1))))
        cursor->at++;
}

static void explain(LogToken *token, const char *pattern) {
    token->kind = LOG_PATTERN;
    token->pattern = pattern;
}

/* 2026-03-04, 3/4/2026 or 3.4.26, once the first number is read. */
static bool take_date(Cursor *cursor, LogToken *token, int digits) {
    Cursor after = *cursor;
    char joint = *after.at++;
    int middle = 0;
    int last = 0;
    if (!is_one_of(joint, "-/.") || take_digits(&after, &middle) > 2 || peek(&after, 0) != joint)
        return false;
    after.at++;
    int last_digits = take_digits(&after, &last);
    bool year_last = digits <= 2 && (last_digits == 4 || (last_digits == 2 && last >= FIRST_YEAR));
    if ((!year_last && (digits != 4 || last_digits == 0)) ||
        (peek(&after, 0) == joint && is_digit(peek(&after, 1))))
        return false;
    *cursor = after;
    token->kind = LOG_DATE;
    token->dated = true;
    token->first = year_last ? token->first : middle;
    token->second = year_last ? middle : last;
    if (peek(cursor, 0) == 'T' && is_digit(peek(cursor, 1))) {
        take_figure(cursor, "T:.+-");
        cursor->at += peek(cursor, 0) == 'Z';
        explain(token, "a time");
    }
    return true;
}

/* 11.0 and 1.100e+01, as programs write 11. */
static void take_decimals(Cursor *cursor, LogToken *token) {
    int tenths = 0;
    int rest = 0;
    int exponent = 0;
    if (peek(cursor, 0) == '.') {
        tenths = peek(cursor, 1) - '0';
        cursor->at += 2;
        take_digits(cursor, &rest);
    }
    if (lower_case(peek(cursor, 0)) == 'e' && peek(cursor, 1) == '+') {
        cursor->at += 2;
        take_digits(cursor, &exponent);
    }
    const char *end = cursor->at;
    take_figure(cursor, ".");
    token->decimal = true;
    if (exponent == 1 && token->first < 10 && rest == 0)
        token->first = token->first * 10 + tenths;
    else if (exponent || tenths || rest || cursor->at != end)
        token->kind = LOG_ODD;
}

/* Matches "d" to a face, " " to any spaces or none, and "-" to any of `joints`. */
static bool take_faces(Cursor *cursor, const char *shape, const char *joints, LogToken *token) {
    Cursor after = *cursor;
    int faces[2] = {0};
    for (int seen = 0; *shape; shape++) {
        char c = peek(&after, 0);
        if (*shape == ' ') {
            while (peek(&after, 0) == ' ')
                after.at++;
        } else if (*shape == 'd' ? take_digits(&after, &faces[seen]) != 1 || !is_face(faces[seen++])
                                 : !is_one_of(c, *shape == '-' ? joints : "()[]")) {
            return false;
        } else {
            after.at += *shape != 'd';
        }
    }
    *cursor = after;
    token->kind = LOG_PAIR;
    token->first = faces[0];
    token->second = faces[1];
    return true;
}

/* "3 - 4", unless it is part of "6 - 5 - 8", "3 4 - 2 2" or "Shooter 2 - 4". */
static bool take_spaced_pair(Cursor *cursor, const LogToken *before, LogToken *token) {
    Cursor after = {cursor->start, token->text.start, cursor->end};
    LogToken pair = *token;
    bool joined = before && (before->kind == LOG_NUMBER || before->senses & SENSE_LABEL ||
                             span_is(before->text, "roll"));
    if ((joined && !(token->gap & (GAP_CELL | GAP_COLON))) ||
        !take_faces(&after, "d - d", "-+/&", &pair))
        return false;
    int ahead = 0;
    while (is_one_of(peek(&after, ahead), " -+/:."))
        ahead++;
    if (is_digit(peek(&after, ahead)))
        return false;
    *cursor = after;
    *token = pair;
    token->joint = ' ';
    return true;
}

/* What follows a number's digits with no space between. */
static void take_joined(Cursor *cursor, const LogToken *before, LogToken *token, int digits) {
    char joint = peek(cursor, 0);
    bool chained = before && before->kind == LOG_NUMBER && before->joint;
    if (!chained && take_date(cursor, token, digits))
        return;
    Cursor after = {cursor->start, cursor->at + 1, cursor->end};
    int second_digits = take_digits(&after, &token->second);
    if (joint == '.') {
        take_decimals(cursor, token);
    } else if (joint == ':' && second_digits == 2) {
        take_figure(cursor, ":.");
        explain(token, "a time");
    } else {
        token->joint = joint;
        if (!chained && (peek(&after, 0) != joint || !is_digit(peek(&after, 1)))) {
            token->kind = LOG_PAIR;
            *cursor = after;
        } else if (joint == 'x') { /* 3x4x5 odds */
            take_figure(cursor, "x");
            token->kind = LOG_ODD;
        } else {
            token->second = 0;
        }
    }
}

static void take_number(Cursor *cursor, const LogToken *before, LogToken *token) {
    bool has_sign = token->gap & (GAP_DASH | GAP_OTHER) && is_one_of(peek(cursor, -1), "-+.") &&
                    (!peek(cursor, -2) || is_one_of(peek(cursor, -2), " \t,;|(\"=:"));
    int digits = take_digits(cursor, &token->first);
    char next = peek(cursor, 0);
    token->kind = LOG_NUMBER;
    if (next == ' ') {
        if (!is_digit(peek(cursor, 1)))
            take_spaced_pair(cursor, before, token);
    } else if (next && next != ',') {
        if (is_digit(peek(cursor, 1)) && is_one_of(next, "-/+&:.x"))
            take_joined(cursor, before, token, digits);
        else if (lower_case(next) == 'e' && peek(cursor, 1) == '+')
            take_decimals(cursor, token);
        Character sign = next_character(cursor);
        if (sign.code == '%' || is_currency(sign.code)) {
            cursor->at += sign.bytes.length;
            explain(token, sign.code == '%' ? "a share" : "money");
        }
    }
    if (has_sign && token->kind == LOG_NUMBER) {
        token->kind = LOG_ODD;
        token->text.start--;
    }
}

/* "[3, 4]" is a pair, and "(lost 10)" is a remark; "(yo)" and "[6, 8, 7]" are neither. */
static bool take_brackets(LogTokens *tokens, Cursor *cursor, LogToken *token) {
    if (take_faces(cursor, "( d - d )", ",;", token)) {
        token->apart = true;
        return true;
    }
    Cursor inside = *cursor;
    bool worded = false;
    while (inside.at < inside.end && inside.at - cursor->at < LONGEST_ASIDE) {
        Span word = take_letters(&inside);
        worded |= word.length > 1 && !word_place(word, "hard easy snake eyes") &&
                  !(remembered_meaning(tokens, word).senses & (SENSE_SPOKEN | SENSE_OUT));
        char c = peek(&inside, 0);
        inside.at += inside.at < inside.end;
        if ((c == '(' || c == '[') && inside.at > cursor->at + 1)
            return false;
        if (c == ')' || c == ']') {
            *cursor = worded ? inside : *cursor;
            explain(token, "a remark");
            return worded;
        }
    }
    return false;
}

bool is_formula_error(Span text) {
    size_t at = 1;
    while (at < text.length && text.start[at] >= 'A' && text.start[at] <= 'Z')
        at++;
    return at > 1 && at < text.length && *text.start == '#' && strchr("!?/", text.start[at]);
}

/* The "#" of "Shooter #2" opens no comment. */
static bool at_comment(const Cursor *cursor, const LogToken *before) {
    if (*cursor->at != '#')
        return *cursor->at == '/' && peek(cursor, 1) == '/';
    return (!before || before->kind != LOG_WORD || !is_digit(peek(cursor, 1))) &&
           !is_formula_error((Span){cursor->at, (size_t)(cursor->end - cursor->at)});
}

static unsigned gap_of(char c) {
    static const unsigned GAPS[] = {
        [' '] = GAP_SPACE, ['\t'] = GAP_CELL, [','] = GAP_CELL,   [';'] = GAP_CELL,
        ['|'] = GAP_CELL,  [':'] = GAP_COLON, ['.'] = GAP_DOT,    ['-'] = GAP_DASH,
        ['('] = GAP_OPEN,  [')'] = GAP_CLOSE, ['='] = GAP_EQUALS, ['#'] = GAP_SPACE};
    return (unsigned char)c < COUNT_OF(GAPS) && GAPS[(int)c] ? GAPS[(int)c] : GAP_OTHER;
}

/* False if there is only punctuation here. */
static bool take_other(LogTokens *tokens, Cursor *cursor, LogToken *token) {
    if (*cursor->at == '(' || *cursor->at == '[')
        return take_brackets(tokens, cursor, token);
    if (*cursor->at == '#' && !is_digit(peek(cursor, 1))) {
        while (cursor->at < cursor->end && !is_one_of(*cursor->at, " \t,;|"))
            cursor->at++;
        explain(token, "a spreadsheet's error");
        return true;
    }
    if (*cursor->at == '@' || (*cursor->at == '~' && peek(cursor, 1) == '~')) {
        cursor->at += 1 + (*cursor->at == '~'); /* "at", and the mark that strikes out */
        token->kind = LOG_WORD;
        return true;
    }
    if (!(*cursor->at & 0x80) && !is_letter(*cursor->at) && *cursor->at != '$')
        return false;
    Span word = take_letters(cursor);
    if (word.length > 0) {
        Meaning meaning = remembered_meaning(tokens, word);
        token->kind = LOG_WORD;
        token->senses = meaning.senses;
        token->first = meaning.number;
        return true;
    }
    Character sign = next_character(cursor);
    cursor->at += sign.bytes.length;
    if (is_currency(sign.code)) {
        cursor->at += peek(cursor, 0) == '-' || peek(cursor, 0) == ' ';
        take_figure(cursor, ".");
        while (peek(cursor, 0) == ',' && is_digit(peek(cursor, 1)) && is_digit(peek(cursor, 2)) &&
               is_digit(peek(cursor, 3))) {
            cursor->at++;
            take_figure(cursor, ".");
        }
        explain(token, "money");
    } else if (sign.code >= DIE_ONE && sign.code < DIE_ONE + 6) {
        token->kind = LOG_FACE;
        token->first = (int)(sign.code - DIE_ONE) + 1;
    } else if (is_foreign_digit(sign.code)) {
        token->kind = LOG_ODD;
    } else {
        cursor->at--; /* the caller passes its last byte */
        return false;
    }
    return true;
}

bool tokens_cut(LogTokens *tokens, Span text) {
    Cursor cursor = {text.start, text.start, text.start + text.length};
    if (!GROW(tokens->token, tokens->capacity, text.length + TOKENS_AHEAD))
        return false;
    LogToken *token = tokens->token;
    unsigned gap = 0;
    tokens->commented = false;
    while (cursor.at < cursor.end) {
        const LogToken *before = token > tokens->token ? token - 1 : NULL;
        if ((tokens->commented = at_comment(&cursor, before)))
            break;
        *token = (LogToken){.gap = gap, .text.start = cursor.at};
        if (is_digit(*cursor.at)) {
            take_number(&cursor, before, token);
        } else if (!take_other(tokens, &cursor, token)) {
            gap |= gap_of(*cursor.at++);
            continue;
        }
        token->text.length = (size_t)(cursor.at - token->text.start);
        token++;
        gap = 0;
    }
    tokens->count = (int)(token - tokens->token);
    for (int i = 0; i < TOKENS_AHEAD; i++) {
        token[i].kind = LOG_END;
        token[i].gap = gap;
        token[i].senses = 0;
    }
    return true;
}
