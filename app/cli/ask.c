#include "cli/ask.h"

#include "base/grow.h"
#include "cli/say.h"
#include "cli/terminal.h"

#include <stdlib.h>
#include <string.h>

/* Ctrl-C is caught only once work has begun, so that it still ends a wait for input. */
static bool show_progress(void *context, double done) {
    Asking *asking = context;
    if (!asking->catching)
        interrupt_catch();
    asking->catching = true;
    progress_show(&asking->bar, done);
    return !interrupted() && !asking->failed;
}

void asking_add(Asking *asking, const char *key, Span value) {
    Text option = {0};
    text_add(&option, "%s=", key);
    text_add_span(&option, value);
    if (option.failed || !GROW(asking->options, asking->capacity, asking->count + 2)) {
        text_free(&option);
        asking->failed = true;
        return;
    }
    asking->options[asking->count++] = option.chars;
    asking->options[asking->count] = NULL;
    asking->request.options = (const char *const *)asking->options;
}

void asking_remove(Asking *asking, const char *key) {
    size_t kept = 0;
    for (size_t i = 0; i < asking->count; i++) {
        char *option = asking->options[i];
        asking->options[i] = NULL;
        if (span_is((Span){option, strcspn(option, "=")}, key))
            free(option);
        else
            asking->options[kept++] = option;
    }
    asking->count = kept;
}

void asking_start(Asking *asking, const Args *args, const char *operand_key) {
    static const char *const NONE[] = {NULL};
    *asking = (Asking){.request = {NONE, {show_progress, asking}}, .bar = progress_start()};
    for (int i = 0; i < args->operand_count && operand_key; i++)
        asking_add(asking, operand_key, span_of(args->operands[i]));
    for (const Given *given = args->given; given < args->given + args->given_count; given++) {
        const char *name = OPTIONS[given->id].name;
        if (!word_place(span_of(name), "--json --csv --plot --write"))
            asking_add(asking, name + strspn(name, "-"), span_of(given->value));
    }
}

bool asking_end(Asking *asking) {
    progress_end(&asking->bar);
    for (size_t i = 0; i < asking->count; i++)
        free(asking->options[i]);
    free((void *)asking->options);
    if (asking->failed)
        complain("out of memory");
    return !asking->failed;
}

Status complain_of(const Fault *fault) {
    complain("%s", fault->message);
    if (fault->kind == FAULT_STOPPED)
        return STATUS_INTERRUPTED;
    return fault->kind == FAULT_USAGE ? STATUS_BAD_USAGE : STATUS_BAD_INPUT;
}
