/* What the page needs beside craps.h: JavaScript has no C function pointer to pass for progress. */
#include "craps.h"

#include <stddef.h>

__attribute__((import_module("page"), import_name("progress"))) void page_progress(double done);

static bool report(void *context, double done) {
    (void)context;
    page_progress(done);
    return true;
}

CRAPS_API char *bridge_ask(const char *topic, const char *const *options);
char *bridge_ask(const char *topic, const char *const *options) {
    return craps_ask(topic, options, report, NULL);
}
