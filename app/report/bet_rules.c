#include "report/bet_rules.h"

#include "explain/topics.h"

bool print_topic(FILE *stream, const House *house, Span topic, Fault *fault) {
    Text text = {0};
    bool known = explain_topic(&text, house, topic, 76, fault);
    fputs(text_chars(&text), stream);
    text_free(&text);
    return known;
}
