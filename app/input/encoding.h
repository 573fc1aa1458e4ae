/* A file's bytes as text. A byte order mark is dropped, and if it is UTF-16's, iconv makes the rest
 * UTF-8. Anything else passes through. */
#ifndef INPUT_ENCODING_H
#define INPUT_ENCODING_H

#include "base/text.h"

#include <stdio.h>

/* Is given the text in pieces. Answering false stops the reading, which leaves the fault alone. */
typedef struct {
    bool (*take)(void *context, Span piece);
    void *context;
} TextSink;

bool decode_file(FILE *file, TextSink sink, Fault *fault);

#endif
