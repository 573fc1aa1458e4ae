#include "exact/pool.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 1 << 18, SMALL_ARRAY = 1 << 10 }; /* bytes */

struct Block {
    Block *earlier;
    size_t used;
    _Alignas(double) char bytes[BLOCK_SIZE];
};

static void *take_from_block(Pool *pool, size_t size) {
    if (!pool->latest || pool->latest->used + size > BLOCK_SIZE) {
        Block *block = work_reserve(pool->work, sizeof *block) ? malloc(sizeof *block) : NULL;
        if (!block)
            return NULL;
        block->earlier = pool->latest;
        block->used = 0;
        pool->latest = block;
    }
    pool->latest->used += size;
    return pool->latest->bytes + pool->latest->used - size;
}

void *pool_grow(Pool *pool, void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (*capacity * item_size > SMALL_ARRAY)
        return work_grow(pool->work, items, capacity, needed, item_size);
    size_t wanted = needed > 2 * *capacity ? needed : 2 * *capacity;
    void *larger = wanted * item_size <= SMALL_ARRAY
                       ? take_from_block(pool, wanted * item_size)
                       : work_grow(pool->work, NULL, &(size_t){0}, wanted, item_size);
    if (!larger) {
        work_full(pool->work);
        return items;
    }
    if (items)
        memcpy(larger, items, *capacity * item_size);
    *capacity = wanted;
    return larger;
}

void pool_release(void *items, size_t size) {
    if (size > SMALL_ARRAY)
        free(items);
}

void pool_free(Pool *pool) {
    while (pool->latest) {
        Block *earlier = pool->latest->earlier;
        free(pool->latest);
        pool->latest = earlier;
    }
}
