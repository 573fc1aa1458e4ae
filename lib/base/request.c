#include "base/request.h"

#include <inttypes.h>
#include <string.h>

bool request_check(const Request *request, const char *keys, Fault *fault) {
    for (const char *const *option = request->options; *option; option++) {
        Span key = {*option, strcspn(*option, "=")};
        if (word_place(key, keys))
            continue;
        Nearest nearest = nearest_to(key);
        for (const char *at = keys; *at; at += *at == ' ') {
            Span known = {at, strcspn(at, " ")};
            nearest_offer(&nearest, known);
            at += known.length;
        }
        fault_write(fault, "there is no option '%s'", span_label(key).text);
        fault->kind = FAULT_USAGE;
        nearest_suggest(&nearest, fault);
        return false;
    }
    return true;
}

const char *request_next(const Request *request, const char *key, int *next) {
    while (request->options[*next]) {
        const char *option = request->options[(*next)++];
        size_t length = strcspn(option, "=");
        if (span_is((Span){option, length}, key))
            return option + length + (option[length] == '=');
    }
    return NULL;
}

const char *request_text(const Request *request, const char *key) {
    const char *last = NULL;
    int next = 0;
    for (const char *value; (value = request_next(request, key, &next));)
        last = value;
    return last;
}

static bool append_digit(uint64_t *number, int digit) {
    return !__builtin_mul_overflow(*number, 10, number) &&
           !__builtin_add_overflow(*number, digit, number);
}

bool whole_read(Span text, uint64_t *number) {
    text = span_trim(text);
    const char *at = text.start;
    const char *end = at + text.length;
    uint64_t value = 0;
    for (; at < end && (is_digit(*at) || is_thousands_mark(text, at)); at++)
        if (*at != ',' && !append_digit(&value, *at - '0'))
            return false;
    if (at == text.start)
        return false;
    if (end - at >= 2 && end - at <= 3 && lower_case(*at) == 'e') {
        int zeros = 0;
        for (at++; at < end && is_digit(*at); at++)
            zeros = zeros * 10 + (*at - '0');
        for (; zeros > 0; zeros--)
            if (!append_digit(&value, 0))
                return false;
    }
    *number = value;
    return at == end;
}

bool request_whole(const Request *request, const char *key, uint64_t least, uint64_t most,
                   uint64_t *number, Fault *fault) {
    const char *text = request_text(request, key);
    uint64_t value = 0;
    if (!text)
        return true;
    if (whole_read(span_of(text), &value) && value >= least && value <= most) {
        *number = value;
        return true;
    }
    Label limit = most > INT64_MAX ? label_of("%" PRIu64, most) : count_text((int64_t)most);
    return REFUSE_AS(fault, FAULT_USAGE,
                     "%s%s takes a whole number from %" PRIu64 " to %s, not '%s'",
                     key[1] ? "--" : "-", key, least, limit.text, span_label(span_of(text)).text);
}

bool request_money(const Request *request, const char *key, Cents *amount, Fault *fault) {
    const char *text = request_text(request, key);
    Fault cause;
    if (!text || (money_read(span_of(text), amount, &cause) &&
                  (*amount > 0 || REFUSE(&cause, "the amount must be above 0"))))
        return true;
    return REFUSE_AS(fault, FAULT_USAGE, "--%s: %s", key, cause.message);
}
