#include "session/state_set.h"

#include "base/grow.h"
#include "rules/dice.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 64 };

typedef struct {
    uint32_t hash;
    uint32_t number; /* plus 1; 0 for an empty bucket */
} Bucket;

struct StateSet {
    int64_t *words;
    size_t word_capacity;
    size_t *starts; /* count + 1 of them */
    size_t start_capacity;
    uint32_t count;
    Bucket *buckets;
    size_t bucket_count; /* a power of two, over twice `count` */
};

StateSet *state_set_new(void) {
    StateSet *set = calloc(1, sizeof *set);
    if (!set)
        return NULL;
    set->bucket_count = FIRST_BUCKETS;
    set->buckets = calloc(set->bucket_count, sizeof *set->buckets);
    if (!set->buckets || !GROW(set->starts, set->start_capacity, 1) ||
        !GROW(set->words, set->word_capacity, 1)) {
        state_set_free(set);
        return NULL;
    }
    return set;
}

void state_set_free(StateSet *set) {
    if (!set)
        return;
    free(set->words);
    free(set->starts);
    free(set->buckets);
    free(set);
}

static uint32_t hash_of(const int64_t *words, size_t count) {
    uint64_t hash = count;
    for (size_t i = 0; i < count; i++)
        hash = ((hash << 29 | hash >> 35) ^ (uint64_t)words[i]) * DICE_GAMMA;
    return (uint32_t)splitmix64(hash, 1);
}

static bool spread_out(StateSet *set) {
    size_t count = 2 * set->bucket_count;
    Bucket *buckets = calloc(count, sizeof *buckets);
    if (!buckets)
        return false;
    for (size_t i = 0; i < set->bucket_count; i++) {
        size_t at = set->buckets[i].hash & (count - 1);
        while (set->buckets[i].number && buckets[at].number)
            at = (at + 1) & (count - 1);
        if (set->buckets[i].number)
            buckets[at] = set->buckets[i];
    }
    free(set->buckets);
    set->buckets = buckets;
    set->bucket_count = count;
    return true;
}

bool state_set_holds(const StateSet *set, uint32_t number, const int64_t *words, size_t count) {
    return set->starts[number + 1] - set->starts[number] == count &&
           memcmp(state_set_words(set, number), words, count * sizeof *words) == 0;
}

/* The bucket that holds the run, or the empty one where it belongs. */
static Bucket *bucket_of(const StateSet *set, const int64_t *words, size_t count, uint32_t hash) {
    for (size_t at = hash;; at++) {
        Bucket *bucket = &set->buckets[at & (set->bucket_count - 1)];
        if (bucket->number == 0 ||
            (bucket->hash == hash && state_set_holds(set, bucket->number - 1, words, count)))
            return bucket;
    }
}

bool state_set_find(const StateSet *set, const int64_t *words, size_t count, uint32_t *number) {
    const Bucket *bucket = bucket_of(set, words, count, hash_of(words, count));
    if (bucket->number > 0)
        *number = bucket->number - 1;
    return bucket->number > 0;
}

bool state_set_number(StateSet *set, const int64_t *words, size_t count, uint32_t *number) {
    if (set->count >= set->bucket_count / 2 && !spread_out(set))
        return false;
    uint32_t hash = hash_of(words, count);
    Bucket *bucket = bucket_of(set, words, count, hash);
    if (bucket->number > 0) {
        *number = bucket->number - 1;
        return true;
    }
    size_t start = set->starts[set->count];
    if (set->count >= INT32_MAX || !GROW(set->words, set->word_capacity, start + count) ||
        !GROW(set->starts, set->start_capacity, set->count + 2))
        return false;
    memcpy(set->words + start, words, count * sizeof *words);
    *number = set->count++;
    set->starts[set->count] = start + count;
    *bucket = (Bucket){hash, set->count};
    return true;
}

const int64_t *state_set_words(const StateSet *set, uint32_t number) {
    return set->words + set->starts[number];
}

uint32_t state_set_count(const StateSet *set) { return set->count; }

size_t state_set_memory(const StateSet *set) {
    return set->word_capacity * sizeof *set->words + set->start_capacity * sizeof *set->starts +
           set->bucket_count * sizeof *set->buckets;
}
