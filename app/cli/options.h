/* Every option of every command, once. An option means the same wherever it is taken, and --help is
 * written from these rows. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <string.h>

typedef enum {
    OPT_END,  /* ends a command's list */
    OPT_MORE, /* in a command's list, follows the few options that most people need */
    OPT_HELP,
    OPT_SEED,
    OPT_DICE,
    OPT_DICE_FILE,
    OPT_AS,
    OPT_COLUMN,
    OPT_BIAS,
    OPT_POINT,
    OPT_COUNT,
    OPT_FACES,
    OPT_HOUSE,
    OPT_SET,
    OPT_BANKROLL,
    OPT_PLAIN,
    OPT_NAME,
    OPT_STRATEGY,
    OPT_PARAM,
    OPT_ROLLS,
    OPT_HOURS,
    OPT_NIGHTS,
    OPT_TOTAL,
    OPT_COMPS,
    OPT_BY_BET,
    OPT_SHOOTERS,
    OPT_GOAL,
    OPT_STOP_LOSS,
    OPT_LEAVE,
    OPT_SWEEP,
    OPT_WIN,
    OPT_SESSIONS,
    OPT_PRECISION,
    OPT_FIRST,
    OPT_TRACE,
    OPT_THREADS,
    OPT_ENGINE,
    OPT_RISK,
    OPT_MEMORY,
    OPT_HAND,
    OPT_EXPLAIN,
    OPT_STAKE,
    OPT_STAKES,
    OPT_REHEARSE,
    OPT_BETS,
    OPT_WRITE,
    OPT_JSON,
    OPT_CSV,
    OPT_PLOT,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what it takes, as help shows it; NULL for a switch */
    const char *help;
    bool repeats;
} Option;

extern const Option OPTIONS[OPTION_COUNT];

/* Its name in a request: the same, with no dashes. */
static inline const char *option_id_key(OptionId id) {
    return OPTIONS[id].name + strspn(OPTIONS[id].name, "-");
}

/* For a command's list: those that are always taken together. */
#define LOG_OPTIONS OPT_AS, OPT_COLUMN
#define DICE_OPTIONS OPT_SEED, OPT_DICE, OPT_DICE_FILE, LOG_OPTIONS
#define HOUSE_OPTIONS OPT_HOUSE, OPT_SET

#endif
