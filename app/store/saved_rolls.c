#include "store/saved_rolls.h"

#include "play/history.h"
#include "store/store.h"

bool saved_game_exists(const char *name) {
    GameFile file;
    Fault unused;
    return game_file_find(name, &file, &unused) && game_file_exists(&file);
}

typedef struct {
    bool (*take)(void *context, Roll roll);
    void *context;
    bool stopped;
} Taker;

static bool hand_over(void *context, const SavedMove *move, Fault *fault) {
    Taker *taker = context;
    (void)fault;
    if (move->after->rolls > move->before->rolls)
        taker->stopped = !taker->take(taker->context, move->after->players[0].last.roll);
    return !taker->stopped;
}

bool saved_game_rolls(const char *name, bool (*take)(void *context, Roll roll), void *context,
                      Fault *fault) {
    Overview game;
    Text text = {0};
    GameSetup setup = {0};
    Taker taker = {take, context, false};
    Store *store = store_read(name, &game, fault);
    bool read = store && store_text(store, &text, fault);
    SavedText saved = {.rest = text_span(&text)};
    if (read && !(saved_read_setup(&saved, &setup, fault) &&
                  history_walk(saved, &setup, NULL, hand_over, &taker, fault)))
        read = taker.stopped || store_blame(store, fault);
    setup_free(&setup);
    text_free(&text);
    store_close(store);
    return read;
}
