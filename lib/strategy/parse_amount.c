/* How much a betting command bets: an amount, a ladder of them, and when a press is due. */
#include "strategy/parser.h"

bool at_bare_max(const Parser *parser) {
    return token_is(parser->token, "max") && !token_is(peek(parser, 1), "(");
}

static bool order_is(const Statement *order, unsigned traits) {
    return bet_is(bet_of(first_kind(&order->bets), 0), traits);
}

/* "3-4-5x", "3x4x5x" and "345x" name a house's odds, and are no amount. */
static void check_house_odds(Parser *parser) {
    const Token *start = parser->token;
    Label digits = {{0}};
    size_t count = 0;
    int length = 0;
    for (const Token *token = start; count < 4 && token != parser->end; token++, length++) {
        if (length > 0 && !tokens_touch(token - 1, token))
            break;
        for (size_t i = 0; i < token->text.length && count < 4; i++)
            if (!strchr("-/x,;}\r\n", lower_case(token->text.start[i])))
                digits.text[count++] = token->text.start[i];
    }
    if (strcmp(digits.text, "345") != 0 ||
        (start->number == 345 * DOLLAR && !token_is(start + 1, "x")))
        return;
    const char *advice = "3-4-5x is a house's rule, not an amount; 'max' takes the house's odds, "
                         "which are set with '--set odds=3-4-5'";
    /* The other two are sound arithmetic. */
    if (parser->at_table || !(token_is(start + 1, "/") || start->number == 345 * DOLLAR)) {
        parse_fail(parser, start->place, "%s", advice);
    } else if (parser->strategy->doubt.line == 0) {
        fault_write(&parser->strategy->doubt, "%s", advice);
        fault_at(&parser->strategy->doubt, start->place);
    }
}

static bool accept_max(Parser *parser, const Statement *order) {
    const Token *start = parser->token;
    if (!accept_token(parser, "max"))
        return false;
    if (at_statement_end(parser) || word_place(parser->token->text, "then every")) {
        if (order_is(order, IS_ODDS))
            return true;
        if (slot_named(parser, start->text) < 0)
            parse_fail(parser, start->place,
                       "'max' is for odds; the limit of other bets is 'table_max'");
    }
    if (!parser->failed)
        parser->token = start;
    return false;
}

/* Takes "total" or "to win". */
static void parse_form(Parser *parser, const Statement *order, Amount *amount) {
    const Token *start = parser->token;
    if (token_is(start, "to") && token_is(peek(parser, 1), "win")) {
        parser->token = peek(parser, 2);
        amount->form = AMOUNT_TO_WIN;
        if (!order_is(order, IS_ODDS | STAYS_UP) || at_statement_end(parser))
            parse_fail(parser, start->place,
                       "'to win' takes an amount, on odds or a bet that stays up, as in 'lay 4 to "
                       "win 50'");
    } else if (accept_token(parser, "total")) {
        if (at_value(parser) || slot_named(parser, start->text) < 0)
            amount->form = AMOUNT_TOTAL;
        else
            parser->token = start;
    }
}

/* Takes "x" or "units". */
static void parse_measure(Parser *parser, const Statement *order, Amount *amount) {
    const Token *word = parser->token;
    if (amount->form == AMOUNT_EACH && accept_token(parser, "x")) {
        amount->form = AMOUNT_TIMES;
        if (!order_is(order, IS_ODDS))
            parse_fail(parser, word->place, "a multiple such as '2x' is for odds only");
    } else if (amount->form == AMOUNT_EACH && word_place(word->text, "unit units")) {
        advance(parser);
        amount->form = AMOUNT_UNITS;
        if (order->verb != DO_PRESS || order->bets.kinds != kind_bit(BET_PLACE))
            parse_fail(parser, word->place,
                       "units are for pressing a place bet, as in 'press 6 1 unit'%s",
                       slot_named(parser, word->text) < 0 ? "" : "; to multiply, write '*'");
    }
    if (token_is(parser->token, ","))
        parse_fail(parser, parser->token->place, "write an amount with no comma: 1000, or 2.50%s",
                   parser->at_table ? "" : "; a ladder is written '12 then 24'");
}

/* amount = [ "total" | "to" "win" ] expression | expression ( "x" | "units" ) | "max" */
void parse_amount(Parser *parser, Statement *order, Amount *amount) {
    Kind kind = first_kind(&order->bets);
    if (at_statement_end(parser))
        parse_fail(parser, parser->token->place, "say how much, as in '%s%s 10%s'",
                   BET_KINDS[kind].name, sample_number(kind),
                   amount == &order->amount ? "" : " then 20");
    amount->place = parser->token->place;
    if (order_is(order, IS_ODDS))
        check_house_odds(parser);
    if (accept_max(parser, order)) {
        amount->form = AMOUNT_MAX;
        return;
    }
    parse_form(parser, order, amount);
    amount->place = parser->token->place;
    amount->value = parse_expression(parser);
    parse_measure(parser, order, amount);
}

static bool accept_strategy_word(Parser *parser, const char *word) {
    if (parser->at_table && token_is(parser->token, word))
        parse_fail(parser, parser->token->place,
                   "only a strategy knows '%s'; at the table, change the bet after it hits", word);
    bool accepted = accept_token(parser, word);
    parser->strategy->reads.counts |= accepted;
    return accepted;
}

static void check_step(Parser *parser, const Statement *order, Place then) {
    if (order->verb != DO_SET)
        parse_fail(parser, then,
                   "a ladder sets the bet by itself, with no 'keep' or 'press', as in "
                   "'place 6 12 then 24'");
    else if (order->repeats)
        parse_fail(parser, then, "'repeat' is the last step of a ladder");
    else if (slot_named(parser, parser->token->text) < 0 &&
             word_place(parser->token->text, "down off take press parlay"))
        parse_fail(parser, parser->token->place,
                   "a step is an amount or 'repeat'; 'then 0' takes the bet down");
}

/* ladder = [ "proper" ] { "then" amount [ "proper" ] } [ "then" "repeat" ] */
static void parse_ladder(Parser *parser, Statement *order) {
    AmountForm shared = order->amount.form;
    Amount *last = &order->amount;
    for (order->steps = 1;; order->steps += !order->repeats) {
        order->proper |= accept_token(parser, "proper");
        Place then = parser->token->place;
        if (!accept_strategy_word(parser, "then"))
            return;
        check_step(parser, order, then);
        order->repeats = accept_word(parser, "repeat");
        if (order->repeats)
            continue;
        last = last->then = own(parser->strategy, sizeof *last);
        if (!last) {
            parse_fail(parser, then, "out of memory");
            return;
        }
        last->form = shared == AMOUNT_TOTAL || shared == AMOUNT_TO_WIN ? shared : AMOUNT_EACH;
        parse_amount(parser, order, last);
        if (shared == AMOUNT_TOTAL && word_place(parser->token->text, "inside outside across"))
            parse_fail(parser, parser->token->place,
                       "name the numbers once, as in '110 inside then 44'");
    }
}

/* every = [ "every" [ primary | "other" ] ( "hit" | "hits" ) ] */
static void parse_every(Parser *parser, Statement *order) {
    Place place = parser->token->place;
    if (!accept_strategy_word(parser, "every"))
        return;
    if (order->verb != DO_PRESS)
        parse_fail(parser, place,
                   "'every' goes with 'press', as in 'press place every 2 hits'; to step a bet "
                   "up or down, write 'place 6 12 then 24'");
    if (accept_word(parser, "other"))
        order->every = new_number(parser, place, 2 * DOLLAR);
    else if (word_place(parser->token->text, "hit hits") && peek(parser, 1)->kind != TOKEN_NAME)
        order->every = new_number(parser, place, DOLLAR);
    else if (parser->token->kind == TOKEN_NUMBER || token_is(parser->token, "(") ||
             slot_named(parser, parser->token->text) >= 0)
        order->every = parse_primary(parser);
    if (!order->every || !(accept_token(parser, "hit") || accept_token(parser, "hits")))
        parse_fail(parser, parser->token->place, "write 'every hit', or 'every 2 hits'");
}

void parse_after_amount(Parser *parser, Statement *order) {
    parse_ladder(parser, order);
    parse_every(parser, order);
}
