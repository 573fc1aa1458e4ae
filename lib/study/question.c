#include "study/question.h"

#include "base/grow.h"

#include <stdlib.h>
#include <string.h>

Question question_new(Progress progress) {
    static const char *const NONE[] = {NULL};
    return (Question){.request = {NONE, progress}};
}

void question_add(Question *question, const char *format, ...) {
    Text option = {0};
    va_list values;
    va_start(values, format);
    text_add_list(&option, format, values);
    va_end(values);
    if (option.failed || !GROW(question->options, question->capacity, question->count + 2)) {
        text_free(&option);
        question->failed = true;
        return;
    }
    question->options[question->count++] = option.chars;
    question->request.options = (const char *const *)question->options;
}

Span option_key(const char *option) { return span_trim((Span){option, strcspn(option, "=")}); }

const char *option_value(const char *option) {
    const char *equals = strchr(option, '=');
    return equals ? equals + 1 : "";
}

void question_copy(Question *question, const Request *from, const char *keys) {
    for (const char *const *option = from->options; *option; option++)
        if (word_place(option_key(*option), keys))
            question_add(question, "%s", *option);
}

void question_remove(Question *question, const char *key) {
    size_t kept = 0;
    for (size_t i = 0; i < question->count; i++) {
        char *option = question->options[i];
        question->options[i] = NULL;
        if (span_is(option_key(option), key))
            free(option);
        else
            question->options[kept++] = option;
    }
    question->count = kept;
}

bool question_check(const Question *question, Fault *fault) {
    return !question->failed || OUT_OF_MEMORY(fault);
}

void question_free(Question *question) {
    for (size_t i = 0; i < question->count; i++)
        free(question->options[i]);
    free((void *)question->options);
    *question = question_new(question->request.progress);
}

bool request_not_both(const Request *request, const char *a, const char *b, Fault *fault) {
    return !request_has(request, a) || !request_has(request, b) ||
           MISUSE(fault, "--%s and --%s do not go together; leave one out", a, b);
}

bool request_choice(const Request *request, const char *key, const char *words, int *choice,
                    Fault *fault) {
    const char *text = request_text(request, key);
    if (!text)
        return true;
    Nearest nearest = nearest_to(span_of(text));
    const char *rest = words;
    for (int place = 0; *rest; place++) {
        Span word = {rest, strcspn(rest, "|")};
        if (span_is(word, text)) {
            *choice = place;
            return true;
        }
        nearest_offer(&nearest, word);
        rest += word.length + (rest[word.length] == '|');
    }
    (void)MISUSE(fault, "--%s takes %s, not '%s'", key, words, span_label(span_of(text)).text);
    nearest_suggest(&nearest, fault);
    return false;
}

/* strtod is given no decimal point, which is what differs between locales. */
bool decimal_read(Span text, double *number) {
    const char *digits = "0123456789";
    const long most_exponent = 99;
    Label typed = span_label(span_trim(text));
    int whole = (int)strspn(typed.text, digits);
    char *fraction = typed.text + whole + (typed.text[whole] == '.');
    int decimals = (int)strspn(fraction, digits);
    char *end = fraction + decimals;
    long exponent = lower_case(*end) == 'e' && end[1] ? strtol(end + 1, &end, 10) : 0;
    if (*end || whole + decimals == 0 || exponent > most_exponent || exponent < -most_exponent)
        return false;
    *number = strtod(
        label_of("%.*s%.*se%ld", whole, typed.text, decimals, fraction, exponent - decimals).text,
        NULL);
    return true;
}

bool percent_read(Span text, double *share) {
    text = span_trim(text);
    if (text.length == 0 || text.start[--text.length] != '%' || !decimal_read(text, share))
        return false;
    *share /= 100;
    return true;
}
