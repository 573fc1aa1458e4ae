/* Many growing arrays, most of which stay small. Those are laid end to end in large blocks, where
 * they are read faster than if they lay among the machine's own allocations. */
#ifndef EXACT_POOL_H
#define EXACT_POOL_H

#include "exact/work.h"

typedef struct Block Block;

/* Set `work`; the rest starts at zero. */
typedef struct {
    Work *work;
    Block *latest;
} Pool;

/* As ROOM. */
#define POOL_ROOM(pool, items, capacity, needed)                                                   \
    ((needed) <= (capacity) ||                                                                     \
     ((items) = pool_grow(pool, items, &(capacity), needed, sizeof *(items)),                      \
      (items) != NULL && (needed) <= (capacity)))

void *pool_grow(Pool *pool, void *items, size_t *capacity, size_t needed, size_t item_size);
/* Release each array, whose capacity is `size` bytes, and then the pool. */
void pool_release(void *items, size_t size);
void pool_free(Pool *pool);

#endif
