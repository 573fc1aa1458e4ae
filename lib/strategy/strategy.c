#include "strategy/strategy.h"

#include "strategy/parser.h"

#include <stdlib.h>

Strategy *strategy_read(Span text, Fault *fault) {
    if (text.length > STRATEGY_SIZE_LIMIT) {
        fault_write(fault, "a strategy is at most %d KB", STRATEGY_SIZE_LIMIT / 1024);
        return NULL;
    }
    Strategy *strategy = calloc(1, sizeof *strategy);
    if (!(strategy || OUT_OF_MEMORY(fault)) ||
        !parse_text(strategy, text, parse_strategy, NULL, fault)) {
        strategy_free(strategy);
        return NULL;
    }
    return strategy;
}

void strategy_free(Strategy *strategy) {
    if (!strategy)
        return;
    for (size_t i = 0; i < strategy->owned_count; i++)
        free(strategy->owned[i]);
    free(strategy->owned);
    free(strategy->bet_lines);
    free(strategy);
}

static const Token *past_line_ends(const Token *token) {
    while (token->kind == TOKEN_LINE_END)
        token++;
    return token;
}

bool strategy_same(Span a, Span b) {
    Fault unused;
    Token *first = lex(a, &unused);
    Token *second = lex(b, &unused);
    bool same = first && second;
    for (const Token *x = first, *y = second; same; x++, y++) {
        x = past_line_ends(x);
        y = past_line_ends(y);
        same = span_equal(x->text, y->text);
        if (x->kind == TOKEN_END)
            break;
    }
    free(first);
    free(second);
    return same;
}

/* The value was not written in the file, so a fault in it points at the line it stands in for. */
static void move_to(Expression *expression, Place place) {
    for (; expression; expression = expression->next) {
        expression->place = expression->bets.place = place;
        move_to(expression->left, place);
        move_to(expression->right, place);
        move_to(expression->third, place);
        move_to(expression->bets.numbers, place);
        move_to(expression->bets.except, place);
    }
}

static void parse_param_value(Parser *parser, void *result) {
    Declared *param = result;
    const char *start = parser->token->text.start;
    parser->names_set = 0;
    parser->in_param = true;
    param->value = parse_expression(parser);
    if (token_is(parser->token, ","))
        parse_fail(parser, parser->token->place,
                   "a list goes in brackets, as in [6, 8], and a number has no comma");
    param->seen.value = span_trim((Span){start, (size_t)(parser->end->text.start - start)});
}

static bool refuse_param(const Strategy *strategy, Span name, Fault *fault) {
    Nearest nearest = nearest_to(name);
    fault_write(fault, "there is no param '%s'", span_label(name).text);
    for (int i = 0; i < strategy->declared_count; i++)
        if (strategy->declared[i].seen.is_param)
            nearest_offer(&nearest, strategy->declared[i].seen.name);
    nearest_suggest(&nearest, fault);
    return false;
}

bool strategy_has_param(const Strategy *strategy, Span name) {
    for (int i = 0; i < strategy->declared_count; i++)
        if (strategy->declared[i].seen.is_param &&
            span_equal(strategy->declared[i].seen.name, name))
            return true;
    return false;
}

bool strategy_set_param(Strategy *strategy, Span name, Span value, Fault *fault) {
    for (int i = 0; i < strategy->declared_count; i++) {
        Declared param = strategy->declared[i];
        if (!param.seen.is_param || !span_equal(param.seen.name, name))
            continue;
        if (value.length > STRATEGY_SIZE_LIMIT)
            return REFUSE(fault, "a value is at most %d KB", STRATEGY_SIZE_LIMIT / 1024);
        if (!parse_text(strategy, value, parse_param_value, &param, fault))
            return false;
        move_to(param.value, strategy->declared[i].value->place);
        strategy->declared[i] = param;
        return true;
    }
    return refuse_param(strategy, name, fault);
}

int strategy_declaration_count(const Strategy *strategy) { return strategy->declared_count; }

Declaration strategy_declaration(const Strategy *strategy, int index) {
    return strategy->declared[index].seen;
}

int strategy_bet_line_count(const Strategy *strategy) { return strategy->bet_line_count; }

int strategy_bet_line(const Strategy *strategy, int index) {
    return strategy->bet_lines[index]->place.line;
}

size_t strategy_marks_size(const Strategy *strategy) {
    return number_mark_at(strategy, strategy->bet_line_count, 0);
}

Reads strategy_reads(const Strategy *strategy) { return strategy->reads; }

const Fault *strategy_doubt(const Strategy *strategy) {
    return strategy->doubt.line > 0 ? &strategy->doubt : NULL;
}
