#include "explain/bets.h"

#include "base/json.h"
#include "explain/houses.h"
#include "explain/pays.h"
#include "explain/prices.h"
#include "rules/betting.h"
#include "rules/house_text.h"
#include "strategy/command.h"

#include <assert.h>
#include <string.h>

enum { MARGIN = 12, MOST_FACTS = 12 };

static bool cut_ending(Span *text, const char *ending) {
    size_t length = strlen(ending);
    if (text->length <= length ||
        !span_is((Span){text->start + text->length - length, length}, ending))
        return false;
    text->length -= length;
    return true;
}

bool named_bets_read(Span name, const House *house, NamedBets *named, Fault *fault) {
    name = span_trim(name);
    named->with_odds = cut_ending(&name, " with odds") || cut_ending(&name, " + odds");
    if (!cut_ending(&name, " bet"))
        cut_ending(&name, " bets");
    named->count = name.length ? command_name_bets(name, house, named->bets, fault)
                               : house_bets(house, named->bets);
    if (named->count == 0) {
        if (house_shipped(name))
            fault_write(fault, "'%s' is a house, not a bet; write --house %s",
                        span_label(name).text, house_shipped(name)->name);
        return false;
    }
    Bet first = named->bets[0];
    if (named->with_odds &&
        (named->count > 1 || !bet_is(first, IS_FLAT) || !bet_is_on_the_line(first)))
        return REFUSE(fault,
                      "'with odds' follows pass or dontpass; come bets have the same figures");
    return !named->with_odds || bet_check(house, bet_odds(first), fault);
}

void explain_beside(Text *out, const char *heading, Span paragraph, int width) {
    text_add(out, "  %-*s", MARGIN - 2, heading);
    text_add_wrapped(out, paragraph, width, MARGIN);
}

/* All that is said of some bets of one kind. */
typedef struct {
    const BetKind *kind;
    Prices *prices;
    int fact_count;
    struct {
        Label heading;
        Text text;
    } facts[MOST_FACTS];
} BetSheet;

static Text *new_fact(BetSheet *sheet, const char *heading) {
    assert(sheet->fact_count < MOST_FACTS);
    sheet->facts[sheet->fact_count].heading = label_of("%s", heading);
    return &sheet->facts[sheet->fact_count++].text;
}

static void write_first_roll(Text *out, const House *house, Bet bet) {
    static const char *const FATES[] = {[WINS] = "wins", [LOSES] = "loses", [PUSHES] = "pushes"};
    for (Fate fate = WINS; fate <= PUSHES; fate++) {
        unsigned totals = 0;
        for (int total = 2; total <= 12; total++)
            if (bet_decide(&(Situation){house, bet, 0, 0, roll_of_total(total)}).fate == fate)
                totals |= 1U << total;
        if (totals)
            text_add(out, "%s%s%s", out->length ? "; " : "", FATES[fate], on_totals(totals).text);
    }
}

static void write_limits(Text *out, const House *house, Bet bet) {
    Limits limits = bet_limits(house, bet);
    if (!bet_is(bet, IS_ODDS)) {
        text_add(out, "%s to %s; winnings round down to the %s chip", money_text(limits.least).text,
                 money_text(limits.most).text, money_text(house->chip).text);
    } else if (!house_allows_odds(house)) {
        text_add(out, "this house allows no odds");
    } else {
        if (house->odds_min > 0)
            text_add(out, "from %s ", money_text(limits.least).text);
        text_add(out, "up to %s", bet_is(bet, IS_DONT) ? "what wins " : "");
        house_rule_words(out, house, RULE_ODDS);
    }
}

static const char *working_text(const House *house, Bet bet) {
    if (!bet_is(bet, IS_ODDS | STAYS_UP))
        return "on every roll; it cannot be called off";
    if (bet_is_on_the_line(bet))
        return "on every roll, unless you call it off";
    return wager_is_working(&(Wager){.bet = bet}, house, 0)
               ? "on every roll, the come-out too, unless you call it off"
               : "only while a point is on, unless you call it on or off";
}

static void gather_facts(BetSheet *sheet, const House *house, const Bet *bets, int count) {
    static const char *const OPENINGS[] = {
        [OPEN_ALWAYS] = "before any roll",
        [OPEN_COME_OUT] = "on the come-out, when there is no point",
        [OPEN_POINT_ON] = "while a point is on",
        [OPEN_BEHIND_FLAT] = "once the flat bet has its number",
        [OPEN_NEW_SHOOTER] = "before a shooter's first roll; then it cannot change",
        [OPEN_AFTER_SEVEN] = "at the start or straight after a 7; then it cannot change"};
    Bet bet = bets[0];
    if (bet_is(bet, IS_FLAT))
        write_first_roll(new_fact(sheet, "1st roll"), house, bet_of(bet.kind, 0));
    for (int i = 0; i < count && !sheet->kind->pay; i++) {
        Label heading = label_of("%s %d", sheet->kind->short_title, bets[i].number);
        explain_pays(new_fact(sheet, bets[i].number ? heading.text : "Pays"), house, bets[i], 0);
    }
    text_add(new_fact(sheet, "Open"), "%s", OPENINGS[sheet->kind->opening]);
    write_limits(new_fact(sheet, "Limits"), house, bet);
    text_add(new_fact(sheet, "Works"), "%s", working_text(house, bet));
    if (bet_is(bet, PAYS_VIG))
        text_add(new_fact(sheet, "Vig"), "at least one chip, paid %s",
                 bet_vig_is_upfront(house, bet)
                     ? "when you bet and again out of each win; it is lost with the bet, and comes "
                       "back if you take the bet down"
                     : "only out of a win");
    if (bet.kind == BET_PLACE && house->auto_buy)
        text_add(new_fact(sheet, "Bought"),
                 "this house pays it as a buy bet, less the vig, whenever that is more");
    if (bet_is(bet, STAYS_UP))
        text_add(new_fact(sheet, "On a win"), "it stays up; you may take it down at any time");
    const Edge *example = &sheet->prices->prices[0].edge;
    Cents stake = lesser(example->stake, bet_limits(house, bet).most);
    text_add(new_fact(sheet, "To bet"), "%s %s", bet_name(example->offer.bet).text,
             bet_is(bet, IS_ODDS) ? "max" : decimal_text(stake).text);
}

#define ROW "  %-16s %-18s %8s %11s %12s\n"

static void write_sheet(Text *out, const BetSheet *sheet, int width) {
    text_add(out, "%s\n\n", sheet->kind->title);
    text_add_wrapped(out, span_of(sheet->kind->story), width, 0);
    text_add(out, "\n");
    for (int i = 0; i < sheet->fact_count; i++)
        explain_beside(out, sheet->facts[i].heading.text, text_span(&sheet->facts[i].text), width);
    text_add(out, "\n" ROW, "", "Pays", "Wins", "House edge", "Proper unit");
    for (int i = 0; i < sheet->prices->count; i++) {
        const Price *price = &sheet->prices->prices[i];
        const Edge *edge = &price->edge;
        if (price->heads_row)
            text_add(out, ROW, price->row.text, sheet->kind->pay ? edge->pays.text : "as above",
                     chance_percent(edge->win).text,
                     label_of("%s%%", edge_percent(edge->house_edge, 2).text).text,
                     money_text(edge->unit).text);
    }
}

static void put_sheet(Text *json, const BetSheet *sheet) {
    json_open_object(json, NULL);
    json_put_string(json, "name", sheet->kind->name);
    json_put_string(json, "title", sheet->kind->title);
    json_put_string(json, "story", sheet->kind->story);
    json_open_array(json, "facts");
    for (int i = 0; i < sheet->fact_count; i++) {
        json_open_object(json, NULL);
        json_put_string(json, "heading", sheet->facts[i].heading.text);
        json_put_text(json, "text", &sheet->facts[i].text);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "rows");
    for (int i = 0; i < sheet->prices->count; i++) {
        const Price *price = &sheet->prices->prices[i];
        if (!price->heads_row)
            continue;
        json_open_object(json, NULL);
        json_put_string(json, "row", price->row.text);
        json_put_string(json, "pays", price->edge.pays.text);
        json_put_number(json, "p_win", price->edge.win);
        json_put_number(json, "edge_percent", 100 * price->edge.house_edge);
        json_put_money(json, "unit", price->edge.unit);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

enum { AS_JSON = -1 }; /* in place of a width */

static bool explain_kind(Text *out, const House *house, const Bet *bets, int count, int width,
                         Fault *fault) {
    Offer offers[OFFER_LIMIT];
    int offer_count = list_offers(house, bets, count, offers);
    if (offers[offer_count - 1].with_odds && !house_allows_odds(house))
        offer_count--;
    BetSheet sheet = {.kind = &BET_KINDS[bets[0].kind],
                      .prices = prices_new(house, offers, offer_count, NULL, NULL, fault)};
    if (!sheet.prices)
        return false;
    gather_facts(&sheet, house, bets, count);
    if (width == AS_JSON)
        put_sheet(out, &sheet);
    else
        write_sheet(out, &sheet, width);
    for (int i = 0; i < sheet.fact_count; i++)
        text_free(&sheet.facts[i].text);
    prices_free(sheet.prices);
    return true;
}

bool explain_bets(Text *out, const House *house, const NamedBets *named, int width, Fault *fault) {
    Bet offered[BET_LIMIT];
    int offered_count = house_bets(house, offered);
    int kinds = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        Bet bets[BET_LIMIT];
        int count = 0;
        for (int i = 0; i < offered_count; i++) { /* in order, and none twice */
            bool wanted = named->with_odds && bet_equal(offered[i], bet_odds(named->bets[0]));
            for (int j = 0; j < named->count; j++)
                wanted |= bet_equal(offered[i], named->bets[j]);
            if (wanted && offered[i].kind == kind)
                bets[count++] = offered[i];
        }
        if (count > 0 && kinds++ > 0 && width != AS_JSON)
            text_add(out, "\n\n");
        if (count > 0 && !explain_kind(out, house, bets, count, width, fault))
            return false;
    }
    return text_check(out, fault);
}

bool put_explained_bets(Text *json, const House *house, const NamedBets *named, Fault *fault) {
    return explain_bets(json, house, named, AS_JSON, fault);
}
