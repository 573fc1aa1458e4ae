/* How saved games stand, found from their first and last moves alone. */
#ifndef STORE_OVERVIEW_H
#define STORE_OVERVIEW_H

#include "store/store.h"

typedef struct {
    Label name;
    int64_t started, played; /* milliseconds from 1970 */
    int64_t rolls;
    int point, players;
    Cents bought, wealth; /* of `you` */
    bool is_bank;         /* `you` have had company, and never bet */
    bool has_money;       /* someone can still bet */
} Overview;

bool overview_read(Store *store, Overview *overview, Fault *fault);
/* Of every game, the last played first, for the caller to free. Those that cannot be read are left
 * out, with a line in `troubles` for each. */
Overview *overview_list(size_t *count, Text *troubles);

#endif
