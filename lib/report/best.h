/* What `craps best` found, as text and JSON. */
#ifndef REPORT_BEST_H
#define REPORT_BEST_H

#include "best/best.h"

typedef struct {
    BestTask task;
    BestPlay play;
    Text strategy;
    double
        chance; /* the play's; or the simple rule's, like the strategy, if coarse steps did worse */
    Rivals rivals;
} BestReport;

/* See task_from_request. Free the report whatever the answer. */
bool best_report_make(const Request *request, const House *house, BestReport *report, Fault *fault);
void best_report_free(BestReport *report);

void best_write_text(const BestReport *report, Text *out);
/* With `shown`, the text's sentences and tables too. */
void best_write_json(const BestReport *report, bool shown, Text *json);

/* The topic "best". Keys: those of the task and the house, and shown. */
bool answer_best(const Request *request, Text *json, Fault *fault);

#endif
