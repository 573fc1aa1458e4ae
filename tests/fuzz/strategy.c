/* Any bytes as a strategy file: refused at a place, or played for a short session in which no money
 * goes astray. */
#include "fuzz.h"

#include "cli/say.h"
#include "input/source.h"
#include "session/session.h"

static void show(const Source *source, const Fault *fault) {
    MUST(fault->message[0] != '\0');
    complain_at("strategy", source_span(source), fault);
}

static void listen(void *listener, int line, const char *sentence) {
    (void)listener;
    MUST(line >= 1 && sentence[0] != '\0');
}

static void play(const Source *source, const Strategy *strategy) {
    uint64_t seed = seed_of(source_span(source));
    House house = house_default();
    house.crapless = seed % 4 == 0;
    house.buy_vig_upfront = house.lay_vig_upfront = seed % 3 == 0;
    Terms terms = {.bankroll = (seed % 5 == 0 ? 30 : 500) * DOLLAR, .rolls = 12};
    Dice dice = dice_seeded(seed, 1, NULL);
    Player *player = player_new(strategy, &house, terms.bankroll);
    MUST(player);
    player->tell = seed % 7 == 0 ? listen : NULL;
    Session session;
    Fault fault = {0};
    if (session_play(player, &terms, &dice, NULL, &session, &fault)) {
        MUST(player->table.rack >= 0 && player->table.count == 0);
        MUST(player->table.rack == terms.bankroll + session.profit);
    } else {
        show(source, &fault);
    }
    player_free(player);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Source source;
    Fault fault = {0};
    if (!source_decode(span_of_bytes(data, size), &source, &fault))
        return 0;
    Strategy *strategy = strategy_read(source_span(&source), &fault);
    if (strategy)
        play(&source, strategy);
    else
        show(&source, &fault);
    strategy_free(strategy);
    source_close(&source);
    return 0;
}
