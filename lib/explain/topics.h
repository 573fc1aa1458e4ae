/* What `rules` is asked about: a bet, a word, a house rule or a shipped strategy. */
#ifndef EXPLAIN_TOPICS_H
#define EXPLAIN_TOPICS_H

#include "base/request.h"
#include "rules/house.h"

/* With no topic, what there is to ask about. Paragraphs are broken to fit `width`, unless that is
 * 0; a table of figures takes 71 columns. */
bool explain_topic(Text *out, const House *house, Span topic, int width, Fault *fault);

/* The same as JSON, for the key `topic`. With none: the game and the whole glossary. */
bool answer_rules(const Request *request, Text *json, Fault *fault);

#endif
