#include "strategy/parser.h"

// clang-format off
const BuiltIn BUILT_INS[] = {
    {"points",      OP_POINTS,      0, true,  false, "every point number"},
    {"across",      OP_POINTS,      0, true,  false, "every point number: 160 across"},
    {"inside",      OP_INSIDE,      0, true,  false, "5, 6, 8 and 9: 66 inside"},
    {"outside",     OP_OUTSIDE,     0, true,  false, "4, 5, 9 and 10: 40 outside"},
    {"point",       OP_POINT,       0, true,  false, "the point, or 0"},
    {"comeout",     OP_COMEOUT,     0, true,  false, "whether there is no point"},
    {"last_point",  OP_LAST_POINT,  0, false, false, "the point before the last roll"},
    {"point_made",  OP_POINT_MADE,  0, false, false, "whether the last roll made the point"},
    {"roll",        OP_ROLL,        0, false, false, "the last total"},
    {"die1",        OP_DIE1,        0, false, false, "the last roll's lower face"},
    {"die2",        OP_DIE2,        0, false, false, "the last roll's higher face"},
    {"new_shooter", OP_NEW_SHOOTER, 0, true,  false, "whether this is a shooter's first roll"},
    {"seven_out",   OP_SEVEN_OUT,   0, false, true,  "whether the last roll was a seven-out"},
    {"hand_rolls",  OP_HAND_ROLLS,  0, false, true,  "rolls by this shooter"},
    {"points_made", OP_POINTS_MADE, 0, false, true,  "points made by this shooter"},
    {"rolls",       OP_ROLLS,       0, false, false, "rolls so far"},
    {"shooters",    OP_SHOOTERS,    0, false, false, "seven-outs so far"},
    {"rack",        OP_RACK,        0, true,  false, "money in hand"},
    {"wealth",      OP_WEALTH,      0, true,  false, "the rack and all bets"},
    {"profit",      OP_PROFIT,      0, false, false, "wealth less the bankroll"},
    {"table_min",   OP_TABLE_MIN,   0, true,  false, "the table minimum"},
    {"table_max",   OP_TABLE_MAX,   0, true,  false, "the table maximum"},
    {"bet",         OP_BET,         1, true,  false, "the stake on a bet: bet(place 6)"},
    {"count",       OP_COUNT,       1, true,  false, "how many are up: count(come)"},
    {"placed",      OP_PLACED,      1, false, false, "how many this run put up: placed(come)"},
    {"won",         OP_WON,         1, false, false, "won on the last roll: won(place 6)"},
    {"lost",        OP_LOST,        1, false, false, "lost on the last roll: lost(pass)"},
    {"hits",        OP_HITS,        1, false, true,  "wins with this shooter: hits(place)"},
    {"min",         OP_MIN,         2, true,  false, "the least: min(a, b)"},
    {"max",         OP_MAX,         2, true,  false, "full odds, or the greatest: max(a, b)"},
    {"floor",       OP_FLOOR,       1, true,  false, "rounded down: floor(a)"},
    {"ceil",        OP_CEIL,        1, true,  false, "rounded up: ceil(a)"},
    {"len",         OP_LEN,         1, true,  false, "how many members: len(list)"},
    {"sum",         OP_SUM,         1, true,  false, "the members added up: sum(list)"},
    {"proper",      OP_PROPER,      2, true,  false, "raised to pay in full: place across 25 proper"},
    {NULL,          OP_NUMBER,      0, false, false, NULL},
};
// clang-format on

const BuiltIn *built_in_named(Span name) {
    for (const BuiltIn *built_in = BUILT_INS; built_in->name; built_in++)
        if (span_is(name, built_in->name))
            return built_in;
    return NULL;
}

bool is_keyword(Span name) {
    return word_place(name, "if else for in and or not param var let stop");
}

int slot_named(const Parser *parser, Span name) {
    int slot = parser->name_count - 1;
    while (slot >= 0 && !span_equal(parser->names[slot], name))
        slot--;
    return slot;
}

/* A function's name is free for a variable ("var bet = 10"), since only a call has brackets. */
int declare_name(Parser *parser, const Token *name) {
    Label label = span_label(name->text);
    const BuiltIn *built_in = built_in_named(name->text);
    if (name->kind != TOKEN_NAME)
        parse_fail(parser, name->where, "expected a name that starts with a letter");
    else if (is_keyword(name->text) || (built_in && built_in->arguments == 0 && !built_in->yields))
        parse_fail(parser, name->where, "'%s' is a word of the language; choose another name",
                   label.text);
    else if (slot_named(parser, name->text) >= parser->block_start)
        parse_fail(parser, name->where, "'%s' is already declared; to change it, write '%s = ...'",
                   label.text, label.text);
    else if (parser->name_count == NAME_LIMIT)
        parse_fail(parser, name->where, "at most %d names can be in use at once", NAME_LIMIT);
    if (parser->failed)
        return 0;
    parser->names[parser->name_count++] = name->text;
    if (parser->name_count > parser->strategy->slot_count)
        parser->strategy->slot_count = parser->name_count;
    return parser->name_count - 1;
}

void offer_names(const Parser *parser, Nearest *nearest) {
    for (int slot = 0; slot < parser->name_count; slot++)
        nearest_offer(nearest, parser->names[slot]);
}

void fail_unknown_name(Parser *parser, const Token *name) {
    Nearest nearest = nearest_to(name->text);
    offer_names(parser, &nearest);
    for (int i = 0; BUILT_INS[i].name; i++)
        if (BUILT_INS[i].at_table || !parser->at_table)
            nearest_offer(&nearest, span_of(BUILT_INS[i].name));
    Fault why;
    Label label = span_label(name->text);
    fault_write(&why, "'%s' is not %s", label.text,
                parser->at_table ? "a number or an amount" : "a known name");
    bool can_declare = !parser->at_table && !parser->in_param;
    if (!advise_on_value(parser, name, &why) && !nearest_suggest(&nearest, &why) && can_declare)
        fault_append(&why, "; declare it with 'param', 'var' or 'let'");
    parse_fail(parser, name->where, "%s", why.message);
}
