#include "study/sweep.h"

#include <string.h>

#define USE_SLASHES "; part values that hold commas with '/', as in 1,000/2,500"

static bool add_value(Sweep *sweep, Span value, Fault *fault) {
    value = span_trim(value);
    if (value.length == 0)
        return REFUSE(fault, "a value is missing");
    if (value.length >= sizeof(Label))
        return REFUSE(fault, "a value is at most %zu characters", sizeof(Label) - 1);
    if (sweep->count == SCENARIO_LIMIT)
        return REFUSE(fault, "a sweep has at most %d values", SCENARIO_LIMIT);
    /* These two are what a thousands mark looks like once it has been taken for a parting. */
    if (value.length > 1 && value.start[0] == '0' && is_digit(value.start[1]))
        return REFUSE(fault, "'%s' starts with a 0" USE_SLASHES, span_label(value).text);
    for (int i = 0; i < sweep->count; i++)
        if (span_is(value, sweep->values[i].text))
            return REFUSE(fault, "'%s' is there twice" USE_SLASHES, span_label(value).text);
    sweep->values[sweep->count++] = label_of("%.*s", (int)value.length, value.start);
    return true;
}

/* How much comes before the first `mark` that is outside brackets: all of it, if there is none. */
static size_t length_before(Span text, const char *mark) {
    size_t length = strlen(mark);
    int depth = 0;
    for (size_t at = 0; at + length <= text.length; at++) {
        char c = text.start[at];
        depth += (c == '[' || c == '(') - (c == ']' || c == ')');
        if (depth <= 0 && memcmp(text.start + at, mark, length) == 0)
            return at;
    }
    return text.length;
}

static bool has_mark(Span text, const char *mark) {
    return length_before(text, mark) < text.length;
}

/* Takes what comes before the mark, and the mark, off the text. */
static Span take_until(Span *text, const char *mark) {
    Span taken = {text->start, length_before(*text, mark)};
    size_t passed = taken.length + (taken.length < text->length ? strlen(mark) : 0);
    *text = (Span){text->start + passed, text->length - passed};
    return taken;
}

static bool read_range(Span text, Sweep *sweep, Fault *fault) {
    Cents from = 0;
    Cents to = 0;
    Cents step = DOLLAR;
    bool has_step = has_mark(text, ":");
    if (!money_read(take_until(&text, ".."), &from, fault) ||
        !money_read(take_until(&text, ":"), &to, fault) ||
        (has_step && !money_read(text, &step, fault))) {
        fault_append(fault, "; a range is FROM..TO:STEP, as in 50..200:50");
        return false;
    }
    if (step == 0 || to < from)
        return REFUSE(fault, "a range goes upward, by a step above 0, as in 50..200:50");
    if ((to - from) / step >= SCENARIO_LIMIT)
        return REFUSE(fault, "that is %s values, and the most is %d; take a larger ':STEP'",
                      count_text((to - from) / step + 1).text, SCENARIO_LIMIT);
    for (Cents value = from; value <= to; value += step)
        sweep->values[sweep->count++] = decimal_text(value);
    return true;
}

bool sweep_read(Span text, bool commas_inside, Sweep *sweep, Fault *fault) {
    sweep->count = 0;
    if (has_mark(text, ".."))
        return read_range(text, sweep, fault);
    const char *mark = commas_inside || has_mark(text, "/") ? "/" : ",";
    for (bool more = true; more;) {
        more = has_mark(text, mark);
        if (!add_value(sweep, take_until(&text, mark), fault))
            return false;
    }
    return true;
}

bool sweep_check_thousands(Span text, Fault *fault) {
    if (has_mark(text, "/") || has_mark(text, ".."))
        return true;
    for (Span before = {0}; text.length > 0;) {
        Span value = take_until(&text, ",");
        if (before.length == 1 && value.length == 3 && is_digit(value.start[0]))
            return REFUSE(fault, "'%.5s' may be one amount or two" USE_SLASHES, before.start);
        before = value;
    }
    return true;
}
