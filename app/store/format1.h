/* Games as release 1.0.0 saved them, in a table for each part of a move. They are read as the rows
 * of today's `moves`, and rewritten so when they are next played. For store.c alone. */
#ifndef STORE_FORMAT1_H
#define STORE_FORMAT1_H

#include "store/database.h"

/* The move, time, command and record of each move from `first` to `last`. */
sqlite3_stmt *format1_moves(Store *store, int64_t first, int64_t last);
/* Within the caller's transaction, so that it is done whole or not at all. */
void format1_migrate(Store *store);

#endif
