#include "report/lab/prose.h"

#include "cli/say.h"
#include "cli/terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

static Span next_word(const char *text) {
    size_t length = strcspn(text, " ");
    if (text[length] && strncmp(text + length + 1, plus_or_minus(), strlen(plus_or_minus())) == 0)
        length += 1 + strcspn(text + length + 1, " ");
    return (Span){text, length};
}

void paragraph(const char *heading, int indent, const char *format, ...) {
    Prose prose;
    va_list values;
    va_start(values, format);
    vsnprintf(prose.text, sizeof prose.text, format, values);
    va_end(values);
    put_safely(stdout, span_of(heading), false);
    int column = span_width(span_of(heading));
    for (const char *rest = prose.text; *(rest += strspn(rest, " "));) {
        Span word = next_word(rest);
        if (column > indent && column + 1 + span_width(word) > SCREEN_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%*s", column < indent ? indent - column : column > 0, "");
        put_safely(stdout, word, false);
        column += span_width(word);
        rest += word.length;
    }
    putchar('\n');
}

const char *ending_words(Ending ending) {
    static const char *const WORDS[ENDINGS] = {
        "the goal",          "the stop-loss", "the last roll",       "the last shooter",
        "the script's stop", "want of money", "the dice running out"};
    return WORDS[ending];
}

void prose_add(Prose *prose, const char *format, ...) {
    size_t used = strlen(prose->text);
    va_list values;
    va_start(values, format);
    vsnprintf(prose->text + used, sizeof prose->text - used, format, values);
    va_end(values);
}

static void add_part(Prose *prose, const char *first, const char *second) {
    prose_add(prose, "%s%s%s", *prose->text ? ", " : "", first, second);
}

static void add_count(Prose *prose, int64_t count, const char *noun) {
    add_part(prose, count_text(count).text, label_of(" %s%s", noun, count == 1 ? "" : "s").text);
}

/* The house as its name, its minimum, and each rule that --set changed. */
static void add_house(Prose *prose, const Findings *findings) {
    const House *house = &findings->scenarios[0].house;
    const char *name = args_text(findings->args, OPT_HOUSE);
    Span swept = span_of(findings->swept == OPT_SET ? findings->swept_name.text : "");
    if (name)
        add_part(prose, "house ", span_label(span_of(name)).text);
    for (int key = 0; key < HOUSE_KEYS; key++) {
        bool is_min = key == house_key_named(span_of("min"));
        bool is_odds = key == house_key_named(span_of("odds"));
        bool set = false;
        int next = 0;
        for (const char *text; (text = args_next(findings->args, OPT_SET, &next));)
            set |= key == house_key_named((Span){text, strcspn(text, "=")});
        if (key == house_key_named(swept))
            continue;
        if (is_min)
            add_part(prose, money_text(house->min).text, " table");
        else if (is_odds)
            add_part(prose, house_value(house, key).text, "x odds");
        else if (set)
            add_part(prose, label_of("%s=", house_key_name(key)).text,
                     house_value(house, key).text);
    }
}

Prose describe_terms(const Findings *findings) {
    const Terms *terms = &findings->scenarios[0].terms;
    OptionId swept = findings->swept;
    Prose prose = {""};
    if (swept != OPT_BANKROLL && findings->risk == 0)
        add_part(&prose, money_text(terms->bankroll).text, " bankroll");
    bool rolls_unasked = findings->dice_given && !args_has(findings->args, OPT_ROLLS);
    if (swept != OPT_ROLLS && terms->rolls && !rolls_unasked)
        add_count(&prose, terms->rolls, "roll");
    if (swept != OPT_SHOOTERS && terms->shooters)
        add_count(&prose, terms->shooters, "shooter");
    if (swept != OPT_GOAL && terms->goal)
        add_part(&prose, "goal ", money_change(terms->goal).text);
    if (swept != OPT_STOP_LOSS && terms->stop_loss)
        add_part(&prose, "stop-loss ", money_text(terms->stop_loss).text);
    if (terms->leave_now)
        add_part(&prose, "last bets at face value", "");
    int next = 0;
    for (const char *text; (text = args_next(findings->args, OPT_PARAM, &next));)
        add_part(&prose, span_label(span_of(text)).text, "");
    add_house(&prose, findings);
    return prose;
}

static void add_residual(Prose *prose, const Findings *findings) {
    double residual = 0;
    for (int row = 0; row < findings->count; row++)
        residual = fmax(residual, findings->results[row].residual);
    prose_add(prose, "Computed, not sampled; the chance left unaccounted for is %.2g", residual);
}

Prose describe_method(const Findings *findings) {
    uint64_t sessions = findings->results[0].sessions;
    Prose prose = {""};
    if (findings->exact)
        add_residual(&prose, findings);
    else if (findings->dice_given)
        prose_add(&prose, "One session on the dice given");
    else if (sessions == 1)
        prose_add(&prose, "Session %" PRIu64 " of seed %" PRIu64, findings->first, findings->seed);
    else
        prose_add(&prose, "%s sessions%s, seed %" PRIu64, count_text((int64_t)sessions).text,
                  findings->count > 1 ? " on the same dice" : "", findings->seed);
    if (sessions > 1 && findings->first > 1)
        prose_add(&prose, ", from session %" PRIu64, findings->first);
    return prose;
}

Prose describe_partial(const Findings *findings) {
    Prose prose = {""};
    if (findings->exact)
        prose_add(&prose, "Partial: only %d of the %d rows were solved.", findings->count,
                  findings->asked);
    else
        prose_add(&prose, "Partial: stopped early, with the sessions that were finished.");
    return prose;
}
