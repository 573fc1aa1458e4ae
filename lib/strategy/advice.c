/* What to tell someone who wrote English, or another language, where this one has its own way. */
#include "strategy/parser.h"

static const struct {
    const char *seen[4];
    const char *advice;
} HABITS[] = {
    {{"then", "do"}, "the lines to run go in braces, as in 'if point { field 5 }'"},
    {{"end", "endif", "done"}, "a block starts with '{' and ends with '}'"},
    {{"elif", "elseif", "elsif"}, "write 'else if'"},
    {{"when"}, "write 'if'"},
    {{"is", "equals"}, "to compare, write '=='"},
    {{"true", "false", "yes", "no"}, "write 1 for yes and 0 for no"},
    {{"while", "until", "loop"}, "the whole strategy already runs before every roll; use 'if'"},
    {{"quit", "leave", "exit"}, "'stop' ends the session"},
    {{"with"}, "each bet has its own line, as in 'pass 10' and then 'odds pass 2x'"},
    {{"of"}, "'%' gives a remainder; for a tenth of the rack, write 'rack / 10'"},
    {{"bankroll"}, "'rack' is the money in hand, and 'wealth - profit' what the player came with"},
    {{"per"}, "only a var starts again, as in 'var n = 0 per shooter'"},
    {{","}, "a number has no comma (1000), and a list goes in square brackets ([6, 8])"},
};

/* Words of a bet that are out of their place, at the table too. */
static const struct {
    const char *seen, *advice;
} BET_WORDS[] = {
    {"except but less minus without",
     "to leave a number out, write 'place across except point 25'"},
    {"to win", "write 'lay 4 to win 50'"},
    {"units", "write 'press place 6 2 units'"},
    {"each", "a plain amount goes on each number, as in 'place 6,8 12'"},
    {"repeat", "a ladder goes round again with 'place 6 12 then 24 then repeat'"},
    {"every after", "write 'press place every 2 hits', or 'if hits(place) >= 2 { ... }'"},
};

static bool advise_on_hits(const Parser *parser, const Token *token, Fault *fault) {
    if (token - parser->first < 2 || parser->at_table)
        return false;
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
    if (advise_on_hits(parser, token, fault))
        return true;
    for (int i = 0; i < COUNT_OF(BET_WORDS); i++) {
        if (word_place(token->text, BET_WORDS[i].seen)) {
            fault_append(fault, "; %s", BET_WORDS[i].advice);
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(HABITS) && !parser->at_table; i++) {
        for (int k = 0; k < COUNT_OF(HABITS[i].seen) && HABITS[i].seen[k]; k++) {
            if (token_is(token, HABITS[i].seen[k])) {
                fault_append(fault, "; %s", HABITS[i].advice);
                return true;
            }
        }
    }
    return false;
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
    if (!word_place(name->text, "on off") || parser->at_table)
        return advise(parser, name, fault);
    fault_append(fault, "; write 'if point' for the puck being on, and 'if comeout' for off");
    return true;
}

bool advise_on_statement(const Parser *parser, const Token *word, Fault *fault) {
    Label label = span_label(word->text);
    if (word_place(word->text, "inside outside across"))
        fault_append(fault,
                     "; the total comes first, as in '66 inside'; for an amount on each number, "
                     "write 'place %s 30'",
                     label.text);
    else if (token_is(word, "then") && !parser->at_table)
        fault_append(fault, "; a ladder is one line, as in 'place 6 12 then 24'");
    else if (word_place(word->text, "regress reduce"))
        fault_append(fault, "; set the bet to its new amount, as in 'place 6 12'");
    else if (parser->at_table)
        return false;
    else if (slot_named(parser, word->text) >= 0)
        fault_append(fault, "; to change it, write '%s = ...' or '%s += 1'", label.text,
                     label.text);
    else if (token_is(word, "roll"))
        fault_append(fault, "; the dice roll by themselves, after the last line");
    else if (token_is(word, "bet"))
        fault_append(fault, "; a bet is its name and an amount, as in 'pass 10'");
    else
        return advise(parser, word, fault);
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
    Fault *doubt = &parser->strategy->doubt;
    if (parser->failed)
        return;
    bool of_odds = bet_is(bet_of(first_kind(&order->bets), 0), IS_ODDS);
    if (of_odds && order->verb == DO_TAKE)
        parser->takes_odds = order;
    parser->bets_odds |= of_odds && order->verb != DO_TAKE && order->verb != DO_CALL;
    if (doubt->line == 0 && looks_like_total(order)) {
        Label amount = decimal_text(order->amount.value->number);
        fault_write(doubt, "this bets $%s on each number; for that much in all, write 'total %s'",
                    amount.text, amount.text);
        fault_at(doubt, order->amount.place);
    }
}

void advise_at_end(Parser *parser) {
    Fault *doubt = &parser->strategy->doubt;
    if (!parser->takes_odds || parser->bets_odds)
        return;
    fault_write(doubt, "'take' takes odds down; to bet them, write 'odds pass 2x'");
    fault_at(doubt, parser->takes_odds->place);
}
