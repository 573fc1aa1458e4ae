/* explain_topic on a stream, until its callers have moved. */
#ifndef REPORT_BET_RULES_H
#define REPORT_BET_RULES_H

#include "rules/bets.h"

#include <stdio.h>

bool print_topic(FILE *stream, const House *house, Span topic, Fault *fault);

#endif
