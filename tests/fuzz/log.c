/* Any bytes as a roll log, read in each of the ways that --as allows. Every roll given is a real
 * one, the count is right, and a refusal has a reason. */
#include "fuzz.h"

#include "dice/roll_counts.h"
#include "input/log/log.h"

#include <string.h>

static bool count_roll(void *context, Roll roll, Fault *fault) {
    (void)fault;
    MUST(is_total(roll.total));
    MUST((roll.die1 == 0 && roll.die2 == 0) ||
         (is_face(roll.die1) && is_face(roll.die2) && roll.die1 + roll.die2 == roll.total));
    roll_counts_add(context, roll);
    return true;
}

static void read_as(char *bytes, size_t size, LogOptions options) {
    FILE *file = fmemopen(bytes, size, "r");
    MUST(file);
    RollCounts counts = {0};
    LogReading reading;
    Fault fault = {0};
    if (log_read(file, options, (LogSink){count_roll, &counts}, &reading, &fault))
        MUST(counts.rolls > 0 && reading.rolls == (uint64_t)counts.rolls && reading.how[0]);
    else
        MUST(fault.message[0] != '\0' && fault.line >= 0 && (size_t)fault.line <= size + 1);
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const COLUMNS[] = {"2", "1,2", "roll", "die 1,die 2"};
    if (size == 0)
        return 0;
    char *bytes = malloc(size); /* fmemopen wants a buffer that it could write to */
    MUST(bytes);
    memcpy(bytes, data, size);
    uint64_t seed = seed_of(span_of_bytes(data, size));
    read_as(bytes, size, (LogOptions){AS_FOUND, NULL});
    read_as(bytes, size, (LogOptions){seed % 2 ? AS_TOTALS : AS_FACES, NULL});
    read_as(bytes, size, (LogOptions){AS_FOUND, COLUMNS[seed / 2 % COUNT_OF(COLUMNS)]});
    free(bytes);
    return 0;
}
