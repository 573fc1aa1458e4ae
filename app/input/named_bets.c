#include "input/named_bets.h"

#include "base/shipped.h"
#include "cli/say.h"
#include "strategy/command.h"

#include <string.h>

static bool cut_ending(Span *text, const char *ending) {
    size_t length = strlen(ending);
    if (text->length <= length ||
        !span_is((Span){text->start + text->length - length, length}, ending))
        return false;
    text->length -= length;
    return true;
}

static bool read_name(Span text, const House *house, NamedBets *named, Fault *fault) {
    named->with_odds = cut_ending(&text, " with odds") || cut_ending(&text, " + odds");
    named->count = command_name_bets(text, house, named->bets, fault);
    if (named->count == 0)
        return false;
    Kind kind = named->bets[0].kind;
    return !named->with_odds || (named->count == 1 && (kind == BET_PASS || kind == BET_DONTPASS)) ||
           REFUSE(fault, "'with odds' follows pass or dontpass; come bets have the same figures");
}

static void point_the_way(Span text, Fault *fault) {
    for (const Shipped *house = SHIPPED_HOUSES; house->name; house++) {
        if (span_is(text, house->name)) {
            fault_write(fault, "'%s' is a house, not a bet; write --house %s", house->name,
                        house->name);
            return;
        }
    }
    if (!strchr(fault->message, ';')) /* it has no advice of its own */
        fault_append(fault, "; 'craps rules' lists the bets");
}

bool named_bets_from_args(const Args *args, const House *house, NamedBets *named) {
    *named = (NamedBets){0};
    if (args->operand_count == 0) {
        named->count = house_bets(house, named->bets);
        return true;
    }
    char text[COMMAND_LENGTH_LIMIT + 1];
    size_t length = 0;
    for (int i = 0; i < args->operand_count && length < sizeof text; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", i ? " " : "",
                                   args->operands[i]);
    if (length >= sizeof text) {
        complain("a bet's name is at most %s characters", count_text(COMMAND_LENGTH_LIMIT).text);
        return false;
    }
    Fault fault;
    Span name = span_trim(span_of(text));
    if (read_name(name, house, named, &fault))
        return true;
    point_the_way(name, &fault);
    complain("%s", fault.message);
    return false;
}
