#include "report/bet_rules.h"

#include "report/prices.h"
#include "report/terms.h"
#include "rules/betting.h"
#include "rules/decide.h"
#include "rules/line.h"
#include "strategy/command.h"

#include <stdarg.h>
#include <string.h>

enum { MARGIN = 12, TEXT_LIMIT = 600, FIRST_TOTAL = 2, LAST_TOTAL = 12 };

typedef struct {
    char text[TEXT_LIMIT];
} Text;

static PRINTF_LIKE(2, 3) void add(Text *text, const char *format, ...) {
    size_t used = strlen(text->text);
    va_list values;
    va_start(values, format);
    vsnprintf(text->text + used, sizeof text->text - used, format, values);
    va_end(values);
}

/* The heading stands in a margin of that width. */
static void print_wrapped(FILE *stream, const char *heading, int margin, const char *text) {
    size_t room = (size_t)(BET_RULES_WIDTH - margin);
    while (*text) {
        size_t length = strnlen(text, room + 1);
        if (length > room)
            for (length = room; length > 1 && text[length] != ' ';)
                length--;
        fprintf(stream, "%-*s%.*s\n", margin, heading, (int)length, text);
        text += length + strspn(text + length, " ");
        heading = "";
    }
}

static void print_fact(FILE *stream, const char *heading, const char *text) {
    print_wrapped(stream, label_of("  %s", heading).text, MARGIN, text);
}

static Label verdict_text(Verdict verdict, bool with_pay) {
    if (verdict.fate == PUSHES)
        return label_of("pushes");
    if (verdict.fate == LOSES)
        return label_of("loses");
    if (verdict.fate != WINS)
        return label_of("%s", "");
    if (!with_pay)
        return label_of("wins");
    if (verdict.pay.win < 0)
        return label_of("loses a part");
    return label_of("%lld:%lld", (long long)verdict.pay.win, (long long)verdict.pay.stake);
}

/* What a bet's first roll does, by total: "wins on 7, 11; loses on 2, 3, 12". */
static Text first_roll_text(const House *house, Bet bet, bool with_pay) {
    Label says[LAST_TOTAL + 1];
    for (int total = FIRST_TOTAL; total <= LAST_TOTAL; total++) {
        Verdict verdict = bet_decide(&(Situation){house, bet, 0, 0, roll_of_total(total)});
        says[total] =
            verdict_text(with_pay && verdict.fate == LOSES ? (Verdict){0} : verdict, with_pay);
    }
    Text text = {{0}};
    for (int first = FIRST_TOTAL; first <= LAST_TOTAL; first++) {
        if (says[first].text[0] == '\0')
            continue;
        add(&text, "%s%s on %d", text.text[0] ? "; " : "", says[first].text, first);
        for (int total = first + 1; total <= LAST_TOTAL; total++) {
            if (strcmp(says[total].text, says[first].text) == 0) {
                add(&text, ", %d", total);
                says[total].text[0] = '\0';
            }
        }
    }
    return text;
}

static Text point_pays_text(const House *house, Bet bet) {
    Text text = {{0}};
    for (int points = 1; points <= bonus_progress(bet, 0).needed; points++) {
        Verdict verdict = bonus_verdict(house, bet, points);
        bool first = text.text[0] == '\0';
        if (verdict.pay.win > 0)
            add(&text, "%s%s for %d%s", first ? "" : ", ", verdict_text(verdict, true).text, points,
                first ? (points == 1 ? " point" : " points") : "");
    }
    return text;
}

/* What the row of figures cannot say: the line's first roll, and which of several pays is due. */
static void print_pays(FILE *stream, const House *house, const Bet *bets, int count) {
    Bet bet = bet_of(bets[0].kind, 0);
    const BetKind *kind = &BET_KINDS[bet.kind];
    if (bet_is(bet, IS_FLAT)) {
        print_fact(stream, "1st roll", first_roll_text(house, bet, false).text);
    } else if (kind->opening == OPEN_NEW_SHOOTER) {
        print_fact(stream, "Pays", point_pays_text(house, bet).text);
    } else if (!kind->pay) {
        for (int i = 0; i < count; i++)
            print_fact(stream, bets[i].number ? label_of("High %d", bets[i].number).text : "Pays",
                       first_roll_text(house, bets[i], true).text);
    }
}

static const char *opening_text(Bet bet) {
    static const char *const OPENINGS[] = {
        [OPEN_ALWAYS] = "before any roll",
        [OPEN_COME_OUT] = "on the come-out, when there is no point",
        [OPEN_POINT_ON] = "while a point is on",
        [OPEN_BEHIND_FLAT] = "once the flat bet has its number",
        [OPEN_NEW_SHOOTER] = "before a shooter's first roll; then it cannot change",
        [OPEN_AFTER_SEVEN] = "at the start or straight after a 7; then it cannot change"};
    return OPENINGS[BET_KINDS[bet.kind].opening];
}

static Text odds_limit_text(const House *house, Bet bet) {
    Text text = {{0}};
    if (!house_allows_odds(house)) {
        add(&text, "this house allows no odds");
        return text;
    }
    add(&text, "up to %s", bet_is(bet, IS_DONT) ? "what wins " : "");
    if (house->odds[0] == house->odds[1]) {
        add(&text, "%sx the flat bet", decimal_text(house->odds[0]).text);
        return text;
    }
    const char *before = " the flat bet";
    for (int point = FIRST_TOTAL; point < 7; point++) {
        if (is_point_number(point, house->crapless)) {
            add(&text, "%s%sx%s on %d/%d", *before ? "" : ", ",
                decimal_text(house->odds[point_pair(point)]).text, before, point, 14 - point);
            before = "";
        }
    }
    return text;
}

static Limits flat_limits(const House *house, Bet bet) {
    Table empty;
    table_open(&empty, 0);
    return table_limits(&empty, house, bet);
}

static Text limits_text(const House *house, Bet bet) {
    if (bet_is(bet, IS_ODDS))
        return odds_limit_text(house, bet);
    Limits limits = flat_limits(house, bet);
    Text text = {{0}};
    add(&text, "%s to %s; winnings round down to the %s chip", money_text(limits.least).text,
        money_text(limits.most).text, money_text(house->chip).text);
    return text;
}

static const char *working_text(const House *house, Bet bet) {
    if (bet.kind == BET_ODDS_PASS || bet.kind == BET_ODDS_DONTPASS)
        return "on every roll, unless you call it off";
    if (!bet_is(bet, IS_ODDS | STAYS_UP))
        return "on every roll; it cannot be called off";
    return wager_is_working(&(Wager){.bet = bet}, house, 0)
               ? "on every roll, the come-out too, unless you call it off"
               : "only while a point is on, unless you call it on or off";
}

static Label example_text(const House *house, const Edge *edge) {
    Bet bet = edge->offer.bet;
    Cents stake = lesser(edge->stake, flat_limits(house, bet).most);
    return label_of("%s %s", bet_name(bet).text,
                    bet_is(bet, IS_ODDS) ? "max" : decimal_text(stake).text);
}

static void print_facts(FILE *stream, const House *house, Bet bet) {
    print_fact(stream, "Open", opening_text(bet));
    print_fact(stream, "Limits", limits_text(house, bet).text);
    print_fact(stream, "Works", working_text(house, bet));
    if (bet_is(bet, PAYS_VIG))
        print_fact(stream, "Vig",
                   bet_vig_is_upfront(house, bet)
                       ? "at least one chip, paid when you bet and again out of each win; it is "
                         "lost with the bet, and comes back if you take the bet down"
                       : "at least one chip, paid only out of a win");
    if (bet_is(bet, STAYS_UP))
        print_fact(stream, "On a win", "it stays up; you may take it down at any time");
}

#define ROW "  %-16s %-18s %8s %11s %12s\n"

static void print_figures(FILE *stream, const Prices *prices) {
    fprintf(stream, "\n" ROW, "", "Pays", "Wins", "House edge", "Proper unit");
    for (int i = 0; i < prices->row_count; i++) {
        const Edge *edge = prices->rows[i].edge;
        bool listed_above = strlen(edge->pays.text) > 18;
        fprintf(stream, ROW, prices->rows[i].name.text, listed_above ? "as above" : edge->pays.text,
                chance_text(edge->win).text,
                label_of("%s%%", percent_text(edge->chain.edge.value, 2).text).text,
                money_text(edge->unit).text);
    }
}

/* The bets are all of one kind. */
static bool explain_kind(FILE *stream, const House *house, const Bet *bets, int count,
                         Fault *fault) {
    Offer offers[OFFER_LIMIT];
    int offer_count = list_offers(house, bets, count, offers);
    if (offers[offer_count - 1].with_odds && !house_allows_odds(house))
        offer_count--;
    Prices *prices = prices_new(house, offers, offer_count, NULL, fault);
    if (!prices)
        return false;
    fprintf(stream, "%s\n\n", BET_KINDS[bets[0].kind].title);
    print_wrapped(stream, "", 0, BET_KINDS[bets[0].kind].story);
    fputc('\n', stream);
    print_pays(stream, house, bets, count);
    print_facts(stream, house, bets[0]);
    print_fact(stream, "To bet", example_text(house, &prices->edges[0]).text);
    print_figures(stream, prices);
    prices_free(prices);
    return true;
}

bool print_bet_rules(FILE *stream, const House *house, const Bet *bets, int count, Fault *fault) {
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && bets[end].kind == bets[first].kind)
            end++;
        if (first > 0)
            fputs("\n\n", stream);
        if (!explain_kind(stream, house, bets + first, end - first, fault))
            return false;
    }
    return true;
}

static void print_bet_names(FILE *stream, const House *house) {
    static const struct {
        const char *name;
        Kind end;
    } FAMILIES[] = {{"The line", BET_PLACE},
                    {"Numbers", BET_FIELD},
                    {"One roll", BET_FIRE},
                    {"Bonus", KIND_COUNT}};
    Kind kind = 0;
    for (int family = 0; family < COUNT_OF(FAMILIES); family++) {
        Text names = {{0}};
        for (; kind < FAMILIES[family].end; kind++)
            if (house_offers_kind(house, kind))
                add(&names, "%s%s", names.text[0] ? ", " : "", BET_KINDS[kind].name);
        print_fact(stream, FAMILIES[family].name, names.text);
    }
}

bool print_term(FILE *stream, Span word) {
    const Term *term = term_named(word);
    if (term)
        print_wrapped(stream, "", 0, term->meaning);
    return term != NULL;
}

static void print_term_names(FILE *stream) {
    Text names = {{0}};
    for (int i = 0; i < TERM_COUNT; i++)
        add(&names, "%s%s", i ? ", " : "", TERMS[i].word);
    print_fact(stream, "Words", names.text);
}

void print_topics(FILE *stream, const House *house) {
    print_bet_names(stream, house);
    print_term_names(stream);
}

bool print_topic(FILE *stream, const House *house, Span topic, Fault *fault) {
    if (topic.length == 0)
        print_topics(stream, house);
    if (topic.length == 0 || print_term(stream, topic))
        return true;
    Bet bets[BET_LIMIT];
    int count = command_name_bets(topic, house, bets, fault);
    return count > 0 && print_bet_rules(stream, house, bets, count, fault);
}
