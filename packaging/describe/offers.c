/* What to offer is read from the way help writes a value or the operands: "fast|reference",
 * "NAME|FILE", "[BET]". */
#include "describe.h"

#include "base/shipped.h"
#include "rules/bets.h"

#include <stdlib.h>
#include <string.h>

static void add(Offer *offer, const char *word, const char *ending) {
    size_t used = strlen(offer->words);
    size_t room = sizeof offer->words - used;
    if ((size_t)snprintf(offer->words + used, room, " %s%s", word, ending) >= room) {
        fputs("describe: an Offer is too small\n", stderr);
        exit(STATUS_BAD_INPUT);
    }
}

static void add_shipped(Offer *offer, const Shipped *shipped) {
    for (; shipped && shipped->name; shipped++)
        add(offer, shipped->name, "");
}

static void add_meaning(Offer *offer, Span word, const Shipped *names) {
    bool has_value = word.start[word.length] == '=';
    if (*word.start == lower_case(*word.start)) {
        add(offer, span_label(word).text, has_value ? "=" : "");
    } else if (span_is(word, "FILE")) {
        offer->files = true;
    } else if (span_is(word, "NAME")) {
        add_shipped(offer, names);
    } else if (span_is(word, "STRATEGY")) {
        add_shipped(offer, SHIPPED_STRATEGIES);
        offer->files = true;
    } else if (span_is(word, "BET")) {
        for (int kind = 0; kind < KIND_COUNT; kind++)
            if (!strchr(BET_KINDS[kind].name, ' '))
                add(offer, BET_KINDS[kind].name, "");
    } else if (span_is(word, "KEY")) {
        for (int key = 0; key < HOUSE_KEYS; key++)
            add(offer, house_key_name(key), "=");
    }
}

/* `names` is what NAME stands for here, or NULL. */
static Offer offer_for(const char *usage, const Shipped *names) {
    Offer offer = {0};
    while (*(usage += strspn(usage, "[]|. "))) {
        add_meaning(&offer, (Span){usage, strcspn(usage, "[]|.= ")}, names);
        usage += strcspn(usage, "[]| ");
    }
    return offer;
}

Offer offer_for_value(OptionId id) {
    return offer_for(OPTIONS[id].value, id == OPT_HOUSE      ? SHIPPED_HOUSES
                                        : id == OPT_STRATEGY ? SHIPPED_STRATEGIES
                                                             : NULL);
}

Offer offer_for_operands(const Command *command) {
    return offer_for(command->operands, command == &HOUSES_COMMAND       ? SHIPPED_HOUSES
                                        : command == &STRATEGIES_COMMAND ? SHIPPED_STRATEGIES
                                                                         : NULL);
}
