#include "input/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

enum { PIECE = 16 * 1024 };

#define UTF8_MARK "\xEF\xBB\xBF"

/* `bytes` has the first `held` of them. */
static bool convert(FILE *file, char *bytes, size_t held, TextSink sink, Fault *fault) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return REFUSE(fault, "this system cannot read UTF-16; save the file as UTF-8");
    bool read = true;
    while (read && held > 0) {
        char text[2 * PIECE];
        char *in = bytes;
        char *out = text;
        size_t room = sizeof text;
        iconv(converter, &in, &held, &out, &room); /* it stops at what it cannot convert */
        read = in > bytes ? sink.take(sink.context, (Span){text, sizeof text - room})
                          : REFUSE(fault, "this UTF-16 text is damaged; save it again as UTF-8");
        memmove(bytes, in, held);
        held += fread(bytes + held, 1, PIECE - held, file);
    }
    iconv_close(converter);
    return read;
}

bool decode_file(FILE *file, TextSink sink, Fault *fault) {
    char bytes[PIECE];
    size_t held = fread(bytes, 1, sizeof bytes, file);
    bool read = true;
    if (held >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        read = convert(file, bytes, held, sink, fault);
    } else {
        size_t mark = held >= 3 && memcmp(bytes, UTF8_MARK, 3) == 0 ? 3 : 0;
        while (held > 0 && (read = sink.take(sink.context, (Span){bytes + mark, held - mark}))) {
            held = fread(bytes, 1, sizeof bytes, file);
            mark = 0;
        }
    }
    return ferror(file) ? REFUSE(fault, "%s", strerror(errno)) : read;
}
