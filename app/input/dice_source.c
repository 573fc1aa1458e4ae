#include "input/dice_source.h"

#include "base/grow.h"
#include "cli/say.h"
#include "input/log_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#define BETWEEN_ROLLS " ,;\t\r\n"

static Status read_given(const char *text, DiceSource *dice_source) {
    if (!text[strspn(text, BETWEEN_ROLLS)]) {
        complain("--dice has no rolls; write two faces for each, as in \"6-1 3-3\"");
        return STATUS_BAD_USAGE;
    }
    dice_source->given = calloc(strlen(text) / 3 + 1, sizeof *dice_source->given);
    if (!dice_source->given) {
        complain("out of memory");
        return STATUS_BAD_INPUT;
    }
    size_t count = 0;
    while (*(text += strspn(text, BETWEEN_ROLLS))) {
        Span word = {text, strcspn(text, BETWEEN_ROLLS)};
        if (!roll_read_faces(word, &dice_source->given[count++])) {
            complain("--dice: '%s' is not a roll; write two faces from 1 to 6, as in 6-1",
                     span_label(word).text);
            dice_source_close(dice_source);
            return STATUS_BAD_USAGE;
        }
        text += word.length;
    }
    dice_source->dice = dice_given(dice_source->given, count);
    return STATUS_OK;
}

typedef struct {
    Roll *rolls;
    size_t count, capacity;
} Gathered;

static bool gather(void *context, Roll roll, Fault *fault) {
    Gathered *gathered = context;
    if (gathered->count == DICE_FILE_LIMIT)
        return REFUSE(fault, "--dice-file takes at most %s rolls",
                      count_text(DICE_FILE_LIMIT).text);
    if (!GROW(gathered->rolls, gathered->capacity, gathered->count + 1))
        return OUT_OF_MEMORY(fault);
    gathered->rolls[gathered->count++] = roll;
    return true;
}

static Status read_log(const Args *args, const char *path, DiceSource *dice_source) {
    Gathered gathered = {0};
    LogReading reading;
    Status status = log_file_read(args, path, (LogSink){gather, &gathered}, &reading);
    if (status != STATUS_OK) {
        free(gathered.rolls);
        return status;
    }
    log_file_tell(stderr, path, &reading);
    dice_source->given = gathered.rolls;
    dice_source->dice = dice_given(gathered.rolls, gathered.count);
    return STATUS_OK;
}

static Status choose_seed(const Args *args, DiceSource *dice_source) {
    const unsigned bits_dropped = 24; /* leaves a seed short enough to type again */
    dice_source->seed_is_new = !args_has(args, OPT_SEED);
    if (dice_source->seed_is_new && getentropy(&dice_source->seed, sizeof dice_source->seed) != 0) {
        complain("the system gave no seed (%s); give one with --seed", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    dice_source->seed >>= bits_dropped;
    if (!args_whole(args, OPT_SEED, 0, UINT64_MAX, &dice_source->seed))
        return STATUS_BAD_USAGE;
    dice_source->dice = dice_seeded(dice_source->seed, 1, NULL);
    return STATUS_OK;
}

Status dice_source_open(const Args *args, DiceSource *dice_source) {
    *dice_source = (DiceSource){0};
    if (!args_not_both(args, OPT_SEED, OPT_DICE) || !args_not_both(args, OPT_SEED, OPT_DICE_FILE) ||
        !args_not_both(args, OPT_DICE, OPT_DICE_FILE))
        return STATUS_BAD_USAGE;
    if (args_has(args, OPT_DICE_FILE))
        return read_log(args, args_text(args, OPT_DICE_FILE), dice_source);
    if (!args_has(args, OPT_BIAS) && !log_options_absent(args))
        return STATUS_BAD_USAGE;
    const char *given = args_text(args, OPT_DICE);
    return given ? read_given(given, dice_source) : choose_seed(args, dice_source);
}

void dice_source_close(DiceSource *dice_source) {
    free(dice_source->given);
    dice_source->given = NULL;
}

bool dice_source_toss(DiceSource *dice_source, Roll *roll) {
    if (!dice_roll(&dice_source->dice, dice_source->tossed, roll)) {
        complain("the dice ran out after %" PRIu64 " roll%s", dice_source->tossed,
                 dice_source->tossed == 1 ? "" : "s");
        return false;
    }
    dice_source->tossed++;
    return true;
}

void dice_source_show_seed(const DiceSource *dice_source) {
    if (dice_source->seed_is_new)
        remark("(--seed %" PRIu64 " rolls the same dice again)", dice_source->seed);
}
