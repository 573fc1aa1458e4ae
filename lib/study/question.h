/* A Request that is put together piece by piece and owns its options, and the readers of the kinds
 * of value that only the lab has. Start with question_new. Adding never fails on the spot:
 * question_check says whether memory ran out. The readers behave as those of base/request.h do. */
#ifndef STUDY_QUESTION_H
#define STUDY_QUESTION_H

#include "base/request.h"
#include "base/text.h"

typedef struct {
    Request request;
    char **options;
    size_t count, capacity;
    bool failed;
} Question;

Question question_new(Progress progress);
/* Adds a whole option, as in "rolls=%d". */
void question_add(Question *question, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds those of a request's options whose keys are in a list such as "house set". */
void question_copy(Question *question, const Request *from, const char *keys);
void question_remove(Question *question, const char *key);
bool question_check(const Question *question, Fault *fault);
void question_free(Question *question);

/* What stands before the first "=", and after it. */
Span option_key(const char *option);
const char *option_value(const char *option);

static inline bool request_has(const Request *request, const char *key) {
    return request_text(request, key) != NULL;
}
bool request_not_both(const Request *request, const char *a, const char *b, Fault *fault);
/* The place, from 0, of the value among words such as "fast|reference". */
bool request_choice(const Request *request, const char *key, const char *words, int *choice,
                    Fault *fault);
/* "5%" as 0.05. The sign is required, since "0.5" could be a half or half a percent. */
bool percent_read(Span text, double *share);
/* "1.5" or "15e-1", in every locale; never negative. */
bool decimal_read(Span text, double *number);

#define MISUSE(fault, ...) REFUSE_AS(fault, FAULT_USAGE, __VA_ARGS__)

#endif
