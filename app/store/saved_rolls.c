#include "store/saved_rolls.h"

#include "store/store.h"

bool saved_game_exists(const char *name) {
    GameFile file;
    Fault unused;
    return game_file_find(name, &file, &unused) && game_file_exists(&file);
}

typedef struct {
    bool (*take)(void *context, Roll roll);
    void *context;
} Taker;

static bool hand_over(void *context, const RollRecord *record) {
    const Taker *taker = context;
    return taker->take(taker->context, record->outcome.roll);
}

bool saved_game_rolls(const char *name, bool (*take)(void *context, Roll roll), void *context,
                      Fault *fault) {
    Overview game;
    Store *store = store_read(name, &game, fault);
    bool read = store && record_walk(store, 1, hand_over, &(Taker){take, context}, fault);
    store_close(store);
    return read;
}
