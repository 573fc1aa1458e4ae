#include "strategy/command.h"

#include "strategy/interpreter.h"
#include "strategy/parser.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *word;
    CommandKind kind;
} WORDS[] = {{"roll", COMMAND_ROLL}, {"r", COMMAND_ROLL},    {"look", COMMAND_LOOK},
             {"undo", COMMAND_UNDO}, {"help", COMMAND_HELP}, {"rules", COMMAND_RULES},
             {"quit", COMMAND_QUIT}, {"exit", COMMAND_QUIT}, {"q", COMMAND_QUIT}};

static bool is_last(const Token *token) {
    return token->kind == TOKEN_END || token->kind == TOKEN_LINE_END;
}

static int64_t whole_number(const Token *token) {
    return token->kind == TOKEN_NUMBER && token->number % DOLLAR == 0 ? token->number / DOLLAR : -1;
}

/* dice = [ face [ "-" | "," ] face ]
 * One number is refused, since it could be a total, a count of rolls or half of a pair. */
static bool read_dice(const Token *token, Roll *roll, Fault *fault) {
    if (is_last(token))
        return true;
    int64_t first = whole_number(token);
    const Token *second = token + 1;
    second += token_is(second, "-") || token_is(second, ",");
    if (is_face(first) && is_face(whole_number(second)) && is_last(second + 1)) {
        *roll = roll_of((int)first, (int)whole_number(second));
        return true;
    }
    fault_write(fault, "'roll' rolls once; real dice are two faces from 1 to 6, as in 'roll 3 4'");
    fault_at(fault, token->place);
    return false;
}

static bool read_rest(const Token *word, TableCommand *command, Fault *fault) {
    const Token *rest = word + 1;
    if (command->kind == COMMAND_ROLL)
        return read_dice(rest, &command->roll, fault);
    if (is_last(rest))
        return true;
    if (command->kind != COMMAND_HELP && command->kind != COMMAND_RULES) {
        fault_write(fault, "'%s' takes nothing after it", span_label(word->text).text);
        fault_at(fault, rest->place);
        return false;
    }
    const Token *last = rest;
    while (!is_last(last + 1))
        last++;
    command->topic =
        (Span){rest->text.start, (size_t)(last->text.start - rest->text.start) + last->text.length};
    bool of_command =
        word_place(command->topic, "roll look undo help rules quit keep take on off auto");
    if (of_command || (command->kind == COMMAND_HELP && span_is(command->topic, "press")))
        *command = (TableCommand){.kind = COMMAND_HELP, .topic = span_of("")};
    else
        command->kind = COMMAND_RULES;
    return true;
}

static bool check_line(Span line, Fault *fault) {
    if (line.length > COMMAND_LENGTH_LIMIT)
        return REFUSE(fault, "a command is at most %s characters",
                      count_text(COMMAND_LENGTH_LIMIT).text);
    line = span_trim(line);
    return !(memchr(line.start, '\n', line.length) || memchr(line.start, '\r', line.length)) ||
           REFUSE(fault, "a command is one line, which ends with LF or CRLF");
}

bool command_read(Span line, TableCommand *command, Fault *fault) {
    *command = (TableCommand){.kind = COMMAND_HELP, .topic = span_of("")};
    if (!check_line(line, fault))
        return false;
    if (span_is(span_trim(line), "?"))
        return true;
    Token *tokens = lex(span_trim(line).length ? line : span_of(""), fault);
    if (!tokens)
        return false;
    const Token *word = tokens;
    while (word->kind == TOKEN_LINE_END)
        word++;
    command->kind = is_last(word) ? COMMAND_NONE : COMMAND_BETS;
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (token_is(word, WORDS[i].word))
            command->kind = WORDS[i].kind;
    bool read = command->kind <= COMMAND_BETS || read_rest(word, command, fault);
    free(tokens);
    return read;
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

bool command_bet(Span line, Table *table, const House *house, Fault *fault) {
    static const Outcome NO_ROLL;
    return command_run(line, table, &NO_ROLL, house, fault);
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
