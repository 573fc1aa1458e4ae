#include "strategy/command.h"

#include "strategy/interpreter.h"
#include "strategy/parser.h"

#include <stdlib.h>
#include <string.h>

static bool check_line(Span line, Fault *fault) {
    if (line.length > COMMAND_LENGTH_LIMIT)
        return REFUSE(fault, "a command is at most %s characters",
                      count_text(COMMAND_LENGTH_LIMIT).text);
    line = span_trim(line);
    return !(memchr(line.start, '\n', line.length) || memchr(line.start, '\r', line.length)) ||
           REFUSE(fault, "a command is one line, which ends with LF or CRLF");
}

/* A strict player with no past, for one line. */
typedef struct {
    Strategy *strategy;
    Player *player;
} Visitor;

static bool visit(Visitor *visitor, Span line, void (*rule)(Parser *, void *), void *result,
                  const House *house, Fault *fault) {
    *visitor = (Visitor){calloc(1, sizeof(Strategy)), NULL};
    if (!visitor->strategy)
        return OUT_OF_MEMORY(fault);
    if (!check_line(line, fault) || !parse_text(visitor->strategy, line, rule, result, fault))
        return false;
    visitor->player = player_new(visitor->strategy, house, 0);
    if (!visitor->player)
        return OUT_OF_MEMORY(fault);
    visitor->player->workspace->at_table = true;
    return player_sit_down(visitor->player, fault);
}

static void leave(Visitor *visitor) {
    player_free(visitor->player);
    strategy_free(visitor->strategy);
}

bool command_run(Span line, Table *table, const Outcome *last, const House *house, Fault *fault) {
    Visitor visitor;
    bool done = visit(&visitor, line, parse_orders, NULL, house, fault);
    if (done) {
        table_copy(&visitor.player->table, table);
        memcpy(&visitor.player->last, last,
               offsetof(Outcome, events) + (size_t)last->count * sizeof(Event));
        done = player_run(visitor.player, fault);
    }
    if (done)
        table_copy(table, &visitor.player->table);
    leave(&visitor);
    return done;
}

static void parse_bets_alone(Parser *parser, void *bets) {
    parser->at_table = true;
    *(Bets *)bets = parse_bets(parser);
}

static bool list_kinds(Player *player, const Bets *named, BetList *list, Fault *fault) {
    const House *house = &player->house;
    BetGroup group = {named->kinds, group_of_bets(player, named).numbers};
    if (player->workspace->failed)
        return false;
    int offered = house_bets(house, list->bets);
    for (int i = 0; i < offered; i++)
        if (group_has(group, list->bets[i]))
            list->bets[list->count++] = list->bets[i];
    return list->count > 0 || bet_check(house, bet_of(first_kind(named), 0), fault);
}

int command_name_bets(Span text, const House *house, Bet bets[BET_LIMIT], Fault *fault) {
    Visitor visitor;
    Bets named = {0};
    BetList list = {.count = 0};
    bool found = visit(&visitor, text, parse_bets_alone, &named, house, fault) &&
                 (named.numbers ? list_bets(visitor.player, &named, &list)
                                : list_kinds(visitor.player, &named, &list, fault)) &&
                 (list.count > 0 || REFUSE(fault, "that names no bet"));
    leave(&visitor);
    memcpy(bets, list.bets, sizeof list.bets);
    return found ? list.count : 0;
}
