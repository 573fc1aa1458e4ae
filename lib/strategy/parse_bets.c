/* Naming bets: a kind, its numbers, and those left out. */
#include "strategy/parser.h"

bool kind_takes_number(Kind kind) {
    return BET_KINDS[kind].numbers > 1 || bet_is(bet_of(kind, 0), ON_POINTS | ON_FACES);
}

const char *sample_number(Kind kind) {
    if (!kind_takes_number(kind) || (BET_KINDS[kind].numbers & 1))
        return "";
    if (bet_is(bet_of(kind, 0), ON_FACES))
        return " 2-3";
    return kind == BET_HORNHIGH ? " 12" : " 6";
}

static void offer_words(Nearest *nearest, const char *words) {
    while (*words) {
        Span word = {words, strcspn(words, " ")};
        nearest_offer(nearest, word);
        words += word.length + (words[word.length] == ' ');
    }
}

void fail_unknown_bet(Parser *parser, bool starts_statement) {
    const Token *token = parser->token;
    if (token_is(token, "odds")) {
        parse_fail(parser, token->place,
                   "say which odds: 'odds pass', 'odds dontpass', 'odds come 6' or "
                   "'odds dontcome 6'");
        return;
    }
    if (token->kind != TOKEN_NAME) {
        parse_expected(parser, starts_statement ? "a command such as 'pass 10'"
                                                : "a bet such as 'place 6'");
        return;
    }
    Nearest nearest = nearest_to(token->text);
    if (starts_statement)
        offer_words(&nearest, parser->at_table ? "roll look undo help rules quit join leave rebuy"
                                               : "if for param var let stop");
    offer_kinds(&nearest);
    if (starts_statement)
        offer_words(&nearest, "keep press parlay take on off auto");
    Fault why;
    fault_write(&why, "'%s' is not a bet%s", span_label(token->text).text,
                starts_statement ? " or a command" : "");
    bool advised = starts_statement && advise_on_statement(parser, token, &why);
    if (!advised && nearest.distance == 0)
        fault_write(&why, "'%s' goes on a line of its own", span_label(token->text).text);
    else if (!advised && !nearest_suggest(&nearest, &why) && starts_statement)
        fault_append(&why,
                     parser->at_table ? "; 'help' lists them" : "; a comment starts with '#'");
    parse_fail(parser, token->place, "%s", why.message);
}

bool accept_kinds(Parser *parser, Bets *bets) {
    bets->place = parser->token->place;
    bets->constant = true;
    Kind kind = accept_kind(parser);
    if (kind != KIND_COUNT) {
        bets->kinds = kind_bit(kind);
        if (*sample_number(kind))
            accept_hyphen(parser); /* "hard-eight" */
    } else if (accept_token(parser, "ats")) {
        bets->kinds = kind_bit(BET_SMALL) | kind_bit(BET_TALL) | kind_bit(BET_MAKEEMALL);
    }
    return bets->kinds != 0;
}

/* A number as players say it: "hard eight", "horn high yo". */
static Expression *parse_spoken_number(Parser *parser) {
    static const char *const SPOKEN[] = {[2] = "two", "three", "four", "five",   "six",   "seven",
                                         "eight",     "nine",  "ten",  "eleven", "twelve"};
    Place place = parser->token->place;
    for (int total = 2; total <= 12; total++)
        if (accept_word(parser, SPOKEN[total]) || (total == 11 && accept_word(parser, "yo")))
            return new_number(parser, place, total * DOLLAR);
    return parse_primary(parser);
}

/* hop = number "-" number | "sevens". Answers where the next one is to be linked. */
static Expression **parse_hop(Parser *parser, Expression **last) {
    Place place = parser->token->place;
    if (accept_word(parser, "sevens")) {
        for (int face = 1; face <= 3; face++, last = &(*last)->next)
            *last = new_number(parser, place, hop_number(face, 7 - face) * DOLLAR);
        return last;
    }
    Expression *first = parse_spoken_number(parser);
    if (!accept_token(parser, "-"))
        parse_fail(parser, place, "a hop is on two faces, as in 'hop 2-3', or on 'sevens'");
    *last = new_expression(parser, OP_HOP, place, first, parse_spoken_number(parser));
    return &(*last)->next;
}

/* numbers = ( number | hop ) { "," ( number | hop ) } */
Expression *parse_numbers(Parser *parser, Kind kind) {
    Expression *first = NULL;
    Expression **last = &first;
    do {
        if (bet_is(bet_of(kind, 0), ON_FACES)) {
            last = parse_hop(parser, last);
        } else {
            *last = parse_spoken_number(parser);
            last = &(*last)->next;
        }
    } while (accept_token(parser, ","));
    return first;
}

bool at_numbers(const Parser *parser) { return at_value(parser) || token_is(parser->token, "["); }

static bool are_constant(const Parser *parser, const Expression *numbers) {
    for (; numbers && !parser->failed; numbers = numbers->next)
        if (!numbers->constant)
            return false;
    return true;
}

/* except = [ "except" [ "the" ] numbers ] */
void parse_except(Parser *parser, Bets *bets) {
    Kind kind = first_kind(bets);
    Place place = parser->token->place;
    if (accept_word(parser, "except")) {
        accept_word(parser, "the");
        if (bets->kinds == kind_bit(kind) && !kind_takes_number(kind))
            parse_fail(parser, place, "%s has no numbers to leave out", BET_KINDS[kind].name);
        if (!at_numbers(parser))
            parse_expected(parser, "the numbers to leave out, as in 'except point'");
        bets->except = parse_numbers(parser, kind);
    }
    bets->constant = are_constant(parser, bets->numbers) && are_constant(parser, bets->except);
}

static uint64_t kinds_with(unsigned trait) {
    uint64_t kinds = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (BET_KINDS[kind].traits & trait)
            kinds |= kind_bit(kind);
    return kinds;
}

/* bets = ( "all" | "odds" | "ats" | "inside" | "outside" | "across" | kind [ numbers ] ) except */
Bets parse_bets(Parser *parser) {
    Bets bets = {0};
    if (accept_kinds(parser, &bets)) {
        if (kind_takes_number(first_kind(&bets)) && at_numbers(parser))
            bets.numbers = parse_numbers(parser, first_kind(&bets));
    } else if (word_place(parser->token->text, "inside outside across")) {
        bets.kinds = kind_bit(BET_PLACE);
        bets.numbers = parse_primary(parser);
    } else if (accept_token(parser, "odds")) {
        bets.kinds = kinds_with(IS_ODDS);
    } else {
        bets.kinds = ALL_KINDS;
        if (!accept_token(parser, "all"))
            fail_unknown_bet(parser, false);
    }
    parse_except(parser, &bets);
    return bets;
}
