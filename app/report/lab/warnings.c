#include "report/lab/warnings.h"

#include <math.h>

enum { LINES_SHOWN = 6 };

const char *warning_key(WarningKind kind) {
    static const char *const KEYS[WARNING_KINDS] = {"never_placed", "capped", "unaffordable",
                                                    "rounding"};
    return KEYS[kind];
}

static bool shows(uint8_t marks, WarningKind kind) {
    if (kind == WARNING_NEVER_PLACED)
        return !(marks & MARK_PLACED);
    if (kind == WARNING_CAPPED)
        return marks & MARK_CAPPED;
    return kind == WARNING_UNAFFORDABLE && (marks & MARK_UNAFFORDABLE);
}

/* The first bet, from `index` on, that shows the warning and stands below line `after`. */
static int next_bet(const Findings *findings, int row, WarningKind kind, int index, int after) {
    const Strategy *strategy = findings->scenarios[row].strategy;
    const uint8_t *marks = findings->results[row].marks;
    for (; index < strategy_bet_line_count(strategy); index++)
        if (strategy_bet_line(strategy, index) > after && shows(marks[index], kind))
            return index;
    return -1;
}

bool warning_next_line(const Findings *findings, int row, WarningKind kind, WarningLine *at) {
    int index = next_bet(findings, row, kind, at->index, at->line);
    if (index >= 0)
        *at = (WarningLine){strategy_bet_line(findings->scenarios[row].strategy, index), index};
    return index >= 0;
}

static int count_lines(const Findings *findings, int row, WarningKind kind) {
    int count = 0;
    for (WarningLine at = {0}; warning_next_line(findings, row, kind, &at);)
        count++;
    return count;
}

double warning_size(const Findings *findings, int row, WarningKind kind) {
    const Result *result = &findings->results[row];
    if (kind == WARNING_NEVER_PLACED)
        return count_lines(findings, row, kind);
    if (kind == WARNING_ROUNDING)
        return result->rounding / DOLLAR;
    return kind == WARNING_CAPPED ? result->capped : result->unaffordable;
}

/* "line 4", "lines 2, 3, 7" */
static Label lines_text(const Findings *findings, int row, WarningKind kind) {
    int count = count_lines(findings, row, kind);
    Label text = label_of("line%s", count == 1 ? "" : "s");
    WarningLine at = {0};
    for (int i = 0; i < LINES_SHOWN && warning_next_line(findings, row, kind, &at); i++)
        text = label_of("%s%s %d", text.text, i ? "," : "", at.line);
    return count > LINES_SHOWN ? label_of("%s and %d more", text.text, count - LINES_SHOWN) : text;
}

static Label how_many(double bets, bool once_only) {
    if (once_only)
        return label_of("%s bet%s", count_text(llround(bets)).text, bets == 1 ? "" : "s");
    if (bets < 1e-6)
        return label_of("under 1 bet in a million sessions");
    if (bets < 0.1)
        return label_of("1 bet in %s sessions", count_text(llround(1 / bets)).text);
    return label_of("%.*f bets a session", bets < 10, bets);
}

WarningText warning_text(const Findings *findings, int row, WarningKind kind) {
    WarningText words;
    double size = warning_size(findings, row, kind);
    bool once_only = is_one_session(findings);
    Label lines = lines_text(findings, row, kind);
    Cents lost = llround(size * DOLLAR);
    if (kind == WARNING_NEVER_PLACED)
        snprintf(words.text, sizeof words.text, "%s on %s %s never put up",
                 size > 1 ? "bets" : "a bet", lines.text, size > 1 ? "were" : "was");
    else if (kind == WARNING_ROUNDING)
        snprintf(words.text, sizeof words.text, "wins rounded down to a chip cost %s%s%s",
                 once_only ? "" : (lost ? "about " : "under "), money_text(greater(lost, 1)).text,
                 once_only ? "" : " a session");
    else
        snprintf(words.text, sizeof words.text, "%s %s (%s)",
                 kind == WARNING_CAPPED ? "the limit lowered" : "the rack could not cover",
                 how_many(size, once_only).text, lines.text);
    return words;
}
