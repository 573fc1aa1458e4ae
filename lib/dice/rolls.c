#include "dice/rolls.h"

#include "base/grow.h"

#include <stdlib.h>

static bool hold(void *context, Roll roll, Fault *fault) {
    Rolls *rolls = context;
    if (rolls->count == LOG_HELD_LIMIT)
        return REFUSE(fault, "at most %s rolls can be replayed, or read down columns",
                      count_text(LOG_HELD_LIMIT).text);
    if (!GROW(rolls->rolls, rolls->capacity, rolls->count + 1))
        return OUT_OF_MEMORY(fault);
    rolls->rolls[rolls->count++] = roll;
    return true;
}

LogSink rolls_sink(Rolls *rolls) { return (LogSink){hold, rolls}; }

static bool count(void *counts, Roll roll, Fault *fault) {
    (void)fault;
    roll_counts_add(counts, roll);
    return true;
}

LogSink roll_counts_sink(RollCounts *counts) {
    roll_counts_break(counts);
    return (LogSink){count, counts};
}

static bool parts_rolls(char c) { return is_blank(c) || c == ',' || c == ';'; }

bool rolls_from_dice(Span text, Rolls *rolls, Fault *fault) {
    for (size_t at = 0; at < text.length; at++) {
        Span word = {text.start + at, 0};
        for (; at < text.length && !parts_rolls(text.start[at]); at++)
            word.length++;
        Roll roll;
        if (word.length == 0)
            continue;
        if (!roll_read_faces(word, &roll))
            return REFUSE_AS(fault, FAULT_USAGE,
                             "--dice: '%s' is not a roll; write two faces from 1 to 6, as in 6-1",
                             span_label(word).text);
        if (!hold(rolls, roll, fault))
            return false;
    }
    return rolls->count > 0 ||
           REFUSE_AS(fault, FAULT_USAGE,
                     "--dice has no rolls; write two faces for each, as in \"6-1 3-3\"");
}

void rolls_free(Rolls *rolls) {
    free(rolls->rolls);
    *rolls = (Rolls){0};
}
