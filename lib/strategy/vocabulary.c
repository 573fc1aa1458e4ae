#include "strategy/vocabulary.h"

#include "strategy/parser.h"

static const Word WORDS[] = {
    {"if", "if point { field 5 }", WORD_KEYWORD, false},
    {"else", "what to do otherwise", WORD_KEYWORD, false},
    {"for", "for n in [6, 8] { ... }", WORD_KEYWORD, false},
    {"in", "roll in [6, 8]", WORD_KEYWORD, false},
    {"and", "both hold", WORD_KEYWORD, false},
    {"or", "either holds", WORD_KEYWORD, false},
    {"not", "it does not hold", WORD_KEYWORD, false},
    {"param", "a setting: param unit = 10", WORD_KEYWORD, false},
    {"var", "remembered between rolls: var n = 0", WORD_KEYWORD, false},
    {"let", "a name, to the end of its block", WORD_KEYWORD, false},
    {"per shooter", "starts again: var n = 0 per shooter", WORD_KEYWORD, false},
    {"stop", "leave the table", WORD_KEYWORD, false},
    {"keep", "bet only where there is none: keep place 6 12", WORD_COMMAND, true},
    {"press", "double a bet, or add to it: press 6 1 unit", WORD_COMMAND, true},
    {"parlay", "let a win ride: parlay hard 8", WORD_COMMAND, true},
    {"take", "take bets down: take place", WORD_COMMAND, true},
    {"on", "call bets working: on place", WORD_COMMAND, true},
    {"off", "call bets off: off place", WORD_COMMAND, true},
    {"auto", "back to the usual working rule: auto place", WORD_COMMAND, true},
    {"all", "every bet: take all", WORD_BET, true},
    {"odds", "all odds: take odds", WORD_BET, true},
    {"hardways", "the four hardways: hardways 5", WORD_BET, true},
    {"ats", "small, tall and make 'em all: ats 5", WORD_BET, true},
    {"hop sevens", "1-6, 2-5 and 3-4: hop sevens 5", WORD_BET, true},
    {"total", "split an amount: place inside total 66", WORD_MODIFIER, true},
    {"except", "leave out: place across except point 25", WORD_MODIFIER, true},
    {"to win", "name the win: lay 4 to win 50", WORD_MODIFIER, true},
    {"units", "press 6 2 units", WORD_MODIFIER, true},
    {"then", "after each hit: place 6 12 then 24", WORD_MODIFIER, false},
    {"down", "a ladder's last step: 12 then 24 then down", WORD_MODIFIER, false},
    {"repeat", "go round again: 12 then 24 then repeat", WORD_MODIFIER, false},
    {"every", "press place every 2 hits", WORD_MODIFIER, false},
};

static WordKind kind_of_built_in(Op op) {
    if (op >= OP_POINTS && op <= OP_OUTSIDE)
        return WORD_LIST;
    return op >= OP_BET ? WORD_FACT : WORD_FUNCTION;
}

bool vocabulary_word(int index, Word *word) {
    if (index < KIND_COUNT) {
        *word = (Word){BET_KINDS[index].name, BET_KINDS[index].title, WORD_BET, true};
        return true;
    }
    index -= KIND_COUNT;
    if (index < COUNT_OF(WORDS)) {
        *word = WORDS[index];
        return true;
    }
    const BuiltIn *built_in = BUILT_INS;
    for (index -= COUNT_OF(WORDS); built_in->name && index > 0; index--)
        built_in++;
    *word =
        (Word){built_in->name, built_in->help, kind_of_built_in(built_in->op), built_in->at_table};
    return built_in->name != NULL;
}
