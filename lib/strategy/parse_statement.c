#include "strategy/parser.h"

typedef Statement *(*StatementRule)(Parser *parser);

static Statement *parse_statement(Parser *parser);

static void skip_line_ends(Parser *parser) {
    while (parser->token->kind == TOKEN_LINE_END)
        advance(parser);
}

/* statements = { [ statement ] ( line end | ";" ) } */
static Statement *parse_statements(Parser *parser, StatementRule rule) {
    Statement *first = NULL;
    Statement **last = &first;
    while (parser->token != parser->end && !token_is(parser->token, "}")) {
        if (at_statement_end(parser)) {
            advance(parser);
            continue;
        }
        *last = rule(parser);
        bool ends_in_block = *last && ((*last)->verb == DO_IF || (*last)->verb == DO_FOR);
        if (!ends_in_block && !at_statement_end(parser))
            parse_expected(parser, "the end of the line");
        if (*last)
            last = &(*last)->next;
    }
    return first;
}

/* block = "{" statements "}". A `for` passes the name that walks its list. */
static Statement *parse_block(Parser *parser, Statement *loop, const Token *name) {
    int outer_start = parser->block_start;
    parser->block_start = parser->name_count;
    if (loop)
        loop->slot = declare_name(parser, name);
    const Token *line_end = parser->token;
    skip_line_ends(parser);
    const Token *opener = parser->token;
    if (!accept_token(parser, "{") && !parser->failed) {
        parser->token = line_end;
        parse_expected(parser,
                       token_is(line_end, ":") ? "'{' and '}' around the lines to run" : "'{'");
    }
    nest(parser);
    Statement *body = parse_statements(parser, parse_statement);
    parser->depth--;
    close_bracket(parser, opener, "}");
    parser->name_count = parser->block_start;
    parser->block_start = outer_start;
    return body;
}

static bool accept_else(Parser *parser) {
    int ahead = 0;
    while (peek(parser, ahead)->kind == TOKEN_LINE_END)
        ahead++;
    if (!token_is(peek(parser, ahead), "else"))
        return false;
    parser->token = peek(parser, ahead + 1);
    return true;
}

/* if = "if" expression block { "else" "if" expression block } [ "else" block ] */
static Statement *parse_if(Parser *parser) {
    Statement *first = NULL;
    Statement **last = &first;
    do {
        if (!token_is(parser->token, "if")) {
            *last = parse_block(parser, NULL, NULL);
            break;
        }
        *last = new_statement(parser, DO_IF, advance(parser)->where);
        (*last)->value = parse_expression(parser);
        (*last)->body = parse_block(parser, NULL, NULL);
        last = &(*last)->otherwise;
    } while (accept_else(parser));
    return first;
}

/* for = "for" name "in" expression block */
static Statement *parse_for(Parser *parser) {
    Statement *loop = new_statement(parser, DO_FOR, advance(parser)->where);
    const Token *name = advance(parser);
    if (!accept_token(parser, "in"))
        parse_expected(parser, "'in', as in 'for n in [6, 8]'");
    loop->value = parse_expression(parser);
    loop->declares = true;
    loop->body = parse_block(parser, loop, name);
    return loop;
}

static Expression *parse_first_value(Parser *parser) {
    if (!accept_token(parser, "="))
        parse_expected(parser, "'=' and a value");
    return parse_expression(parser);
}

/* let = "let" name "=" expression */
static Statement *parse_let(Parser *parser) {
    Statement *let = new_statement(parser, DO_ASSIGN, advance(parser)->where);
    const Token *name = advance(parser);
    let->value = parse_first_value(parser);
    let->slot = declare_name(parser, name);
    let->declares = true;
    return let;
}

static bool is_declaration(const Token *token) {
    return token_is(token, "param") || token_is(token, "var");
}

/* declaration = ( "param" | "var" ) name "=" expression [ "per" "shooter" ] */
static void parse_declaration(Parser *parser) {
    const Token *word = advance(parser);
    int slot = slot_named(parser, advance(parser)->text);
    if (parser->depth > 0 || slot < 0) {
        parse_fail(parser, word->where, "'%s' stands at the top level; inside a block, use 'let'",
                   span_label(word->text).text);
        return;
    }
    Declared *declared = &parser->strategy->declared[slot];
    const Token *start = peek(parser, 1);
    parser->names_set = slot;
    declared->value = parse_first_value(parser);
    parser->names_set = NAME_LIMIT;
    declared->seen.value = text_since(parser, start);
    const Token *per = parser->token;
    if (!accept_token(parser, "per"))
        return;
    if (declared->seen.is_param)
        parse_fail(parser, per->where, "a param never changes; write 'var n = 0 per shooter'");
    if (!accept_token(parser, "shooter"))
        parse_expected(parser, "'shooter', as in 'var n = 0 per shooter'");
    declared->per_shooter = parser->strategy->reads.counts = true;
}

static Op assigning_op(const Token *token) {
    if (token_is(token, "+="))
        return OP_ADD;
    if (token_is(token, "-="))
        return OP_SUBTRACT;
    return token_is(token, "*=") ? OP_MULTIPLY : OP_NUMBER;
}

static bool at_assignment(const Parser *parser) {
    const Token *next = peek(parser, 1);
    return parser->token->kind == TOKEN_NAME &&
           (token_is(next, "=") || assigning_op(next) != OP_NUMBER ||
            (token_is(next, "[") && slot_named(parser, parser->token->text) >= 0));
}

static void check_assignable(Parser *parser, const Token *name, int slot) {
    const BuiltIn *built_in = built_in_named(name->text);
    const Strategy *strategy = parser->strategy;
    if (slot < 0 && built_in && built_in->arguments == 0)
        parse_fail(parser, name->where, "'%s' is a fact, and cannot be set", built_in->name);
    else if (slot < 0)
        fail_unknown_name(parser, name);
    else if (slot < strategy->declared_count && strategy->declared[slot].seen.is_param)
        parse_fail(parser, name->where, "'%s' is a param, and cannot change; make it a var",
                   span_label(name->text).text);
}

/* assignment = name [ "[" expression "]" ] ( "=" | "+=" | "-=" | "*=" ) expression */
static Statement *parse_assignment(Parser *parser) {
    const Token *name = advance(parser);
    Statement *assignment = new_statement(parser, DO_ASSIGN, name->where);
    assignment->slot = slot_named(parser, name->text);
    check_assignable(parser, name, assignment->slot);
    Expression *old = new_expression(parser, OP_SLOT, name->where, NULL, NULL);
    old->number = assignment->slot;
    if (token_is(parser->token, "[")) {
        const Token *opener = advance(parser);
        assignment->index = parse_expression(parser);
        close_bracket(parser, opener, "]");
        old = new_expression(parser, OP_INDEX, opener->where, old, assignment->index);
    }
    Op op = assigning_op(parser->token);
    if (op == OP_NUMBER) {
        assignment->value = parse_first_value(parser);
    } else {
        Location where = advance(parser)->where;
        assignment->value = new_expression(parser, op, where, old, parse_expression(parser));
    }
    return assignment;
}

/* statement = if | for | let | declaration | "stop" | assignment | order */
static Statement *parse_statement(Parser *parser) {
    const Token *token = parser->token;
    if (token_is(token, "if"))
        return parse_if(parser);
    if (token_is(token, "for"))
        return parse_for(parser);
    if (token_is(token, "let"))
        return parse_let(parser);
    if (accept_token(parser, "stop"))
        return new_statement(parser, DO_STOP, token->where);
    if (token_is(token, "else"))
        parse_fail(parser, token->where, "this 'else' has no 'if' before it");
    if (!is_declaration(token))
        return at_assignment(parser) ? parse_assignment(parser) : parse_order(parser);
    parse_declaration(parser);
    return NULL;
}

/* Params and vars have their values before any line runs, so any line may name them. */
static void declare_top_level(Parser *parser) {
    int depth = 0;
    for (const Token *token = parser->token; token != parser->end && !parser->failed; token++) {
        depth += token_is(token, "{") - token_is(token, "}");
        if (depth != 0 || !is_declaration(token))
            continue;
        int slot = declare_name(parser, token + 1);
        parser->strategy->declared[slot].seen = (Declaration){
            .name = token[1].text, .line = token->where.line, .is_param = token_is(token, "param")};
    }
    parser->strategy->declared_count = parser->name_count;
}

void parse_strategy(Parser *parser, void *unused) {
    (void)unused;
    declare_top_level(parser);
    parser->strategy->body = parse_statements(parser, parse_statement);
    if (token_is(parser->token, "}"))
        parse_fail(parser, parser->token->where, "this '}' has no '{' before it");
    advise_at_end(parser);
}

void parse_orders(Parser *parser, void *unused) {
    (void)unused;
    parser->at_table = true;
    parser->strategy->body = parse_statements(parser, parse_order);
}
