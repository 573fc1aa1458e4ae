/* What to tell someone who wrote English, or another language, where this one has its own way. */
#include "strategy/parser.h"

enum { IN_STRATEGY = 1, AT_TABLE = 2, ANYWHERE = IN_STRATEGY | AT_TABLE };

typedef struct {
    const char *seen; /* words */
    unsigned given;
    const char *advice;
} Advice;

// clang-format off
static const Advice HABITS[] = {
    {"except but less minus without", ANYWHERE,
     "to leave a number out, write 'place across except point 25'"},
    {"to win", ANYWHERE, "write 'lay 4 to win 50'"},
    {"units", ANYWHERE, "write 'press place 6 2 units'"},
    {"each", ANYWHERE, "a plain amount goes on each number, as in 'place 6,8 12'"},
    {"repeat", ANYWHERE, "a ladder goes round again with 'place 6 12 then 24 then repeat'"},
    {"every", ANYWHERE, "write 'press place every 2 hits'"},
    {"on off working", ANYWHERE, "a call comes before its bets, as in 'off place' or 'on odds'"},
    {"then do", IN_STRATEGY, "the lines to run go in braces, as in 'if point { field 5 }'"},
    {"end endif done", IN_STRATEGY, "a block starts with '{' and ends with '}'"},
    {"elif elseif elsif", IN_STRATEGY, "write 'else if'"},
    {"when", IN_STRATEGY, "write 'if'"},
    {"is equals", IN_STRATEGY, "to compare, write '=='"},
    {"true false yes no", IN_STRATEGY, "write 1 for yes and 0 for no"},
    {"while until loop", IN_STRATEGY, "the whole strategy already runs before every roll; use 'if'"},
    {"quit leave exit", IN_STRATEGY, "'stop' ends the session"},
    {"with", IN_STRATEGY, "each bet has its own line, as in 'pass 10' and then 'odds pass 2x'"},
    {"of", IN_STRATEGY, "'%' gives a remainder; for a tenth of the rack, write 'rack / 10'"},
    {"bankroll", IN_STRATEGY,
     "'rack' is the money in hand, and 'wealth - profit' what the player came with"},
    {"per", IN_STRATEGY, "only a var starts again, as in 'var n = 0 per shooter'"},
    {",", IN_STRATEGY, "a number has no comma (1000), and a list goes in square brackets ([6, 8])"},
    {0}};

static const Advice FIRST_WORDS[] = {
    {"inside outside across", ANYWHERE,
     "the total comes first, as in '66 inside'; for an amount on each number, write "
     "'place inside 30'"},
    {"regress reduce", ANYWHERE, "set the bet to its new amount, as in 'place 6 12'"},
    {"then", IN_STRATEGY, "a ladder is one line, as in 'place 6 12 then 24'"},
    {"roll", IN_STRATEGY, "the dice roll by themselves, after the last line"},
    {"bet", IN_STRATEGY, "a bet is its name and an amount, as in 'pass 10'"},
    {0}};
// clang-format on

static bool advise_from(const Advice *row, const Parser *parser, const Token *token, Fault *fault) {
    unsigned here = parser->at_table ? AT_TABLE : IN_STRATEGY;
    while (row->seen && !(row->given & here && word_place(token->text, row->seen)))
        row++;
    if (row->seen)
        fault_append(fault, "; %s", row->advice);
    return row->seen != NULL;
}

static bool line_has_hits(const Token *token) {
    while (token->kind > TOKEN_LINE_END && !word_place(token->text, "hit hits"))
        token++;
    return token->kind == TOKEN_NAME;
}

static bool advise_on_hits(const Parser *parser, const Token *token, Fault *fault) {
    if (token - parser->first < 2 || parser->at_table)
        return false;
    if (word_place(token->text, "on after at") && line_has_hits(token)) {
        fault_append(fault, "; to step a bet as it hits, write 'place 6,8 18 then 30', and to "
                            "count a shooter's hits, 'if hits(place) >= 3 { take place }'");
        return true;
    }
    if (token_is(token, "(") && token_is(token - 1, "hits")) {
        fault_append(fault, "; this strategy's own 'hits' hides the fact, so give it another name");
        return true;
    }
    if (!word_place(token->text, "hit hits") || token[-1].kind != TOKEN_NUMBER)
        return false;
    Label number = span_label(token[-1].text);
    if (word_place(token[-2].text, "if and or not"))
        fault_append(fault,
                     "; 'won(place %s)' says whether the last roll paid that number, and "
                     "'hits(place) >= %s' counts this shooter's hits",
                     number.text, number.text);
    else
        fault_append(fault, "; write 'press place every 2 hits'");
    return true;
}

bool advise(const Parser *parser, const Token *token, Fault *fault) {
    if (token > parser->first && word_place(token->text, "on off") &&
        word_place(token[-1].text, "if not and or point == !=")) {
        fault_append(fault, "; write 'if point' for the puck being on, and 'if comeout' for off");
        return true;
    }
    return advise_on_hits(parser, token, fault) || advise_from(HABITS, parser, token, fault);
}

bool advise_on_value(const Parser *parser, const Token *name, Fault *fault) {
    for (Kind kind = 0; kind < KIND_COUNT && !parser->at_table; kind++) {
        const char *bet = BET_KINDS[kind].name;
        if (token_is(name, bet)) {
            fault_append(fault, "; to ask about that bet, write bet(%s), won(%s) or lost(%s)", bet,
                         bet, bet);
            return true;
        }
    }
    return advise(parser, name, fault);
}

bool advise_on_statement(const Parser *parser, const Token *word, Fault *fault) {
    if (slot_named(parser, word->text) < 0)
        return advise_from(FIRST_WORDS, parser, word, fault) ||
               (!parser->at_table && advise(parser, word, fault));
    Label name = span_label(word->text);
    fault_append(fault, "; to change it, write '%s = ...' or '%s += 1'", name.text, name.text);
    return true;
}

/* Players call "$66 inside" and "$64 across" by their totals. */
static bool looks_like_total(const Statement *order) {
    const Expression *numbers = order->bets.numbers;
    const Expression *value = order->amount.value;
    if (order->amount.form != AMOUNT_EACH || !numbers || !value || value->op != OP_NUMBER ||
        (numbers->op != OP_INSIDE && numbers->op != OP_POINTS))
        return false;
    Cents amount = value->number;
    return amount % ((numbers->op == OP_INSIDE ? 22 : 32) * DOLLAR) == 0 &&
           amount % (30 * DOLLAR) != 0;
}

void advise_on_order(Parser *parser, const Statement *order) {
    if (parser->failed)
        return;
    if (order_is(order, IS_ODDS) && order->verb == DO_TAKE)
        parser->takes_odds = order;
    if (looks_like_total(order)) {
        Fault doubt;
        Label amount = decimal_text(order->amount.value->number);
        fault_write(&doubt, "this bets $%s on each number; for that much in all, write 'total %s'",
                    amount.text, amount.text);
        parse_doubt(parser, order->amount.where, doubt.message);
    }
}

void advise_at_end(Parser *parser) {
    if (parser->takes_odds && !(parser->kinds_bet & kinds_with(IS_ODDS)))
        parse_doubt(parser, parser->takes_odds->where,
                    "'take' takes odds down; to bet them, write 'odds pass 2x'");
}
