#include "explain/odds.h"

#include "base/csv.h"
#include "base/json.h"
#include "explain/bets.h"
#include "explain/odds_text.h"
#include "explain/pays.h"
#include "explain/stake.h"
#include "odds/hand.h"
#include "rules/house_text.h"
#include "rules/line.h"

#include <float.h>
#include <math.h>

/* JSON and CSV have the same fields, so each record is written once. */
typedef struct {
    const OddsSetup *setup;
    Text *out;
    Text cells; /* the CSV rows, which go below the header that the first of them writes */
    CsvRow header, row;
} OddsRecords;

static bool is_json(const OddsRecords *records) { return records->setup->format == ODDS_JSON; }

static CsvRow *next_cell(OddsRecords *records, const char *key) {
    if (records->header.out)
        csv_text(&records->header, key);
    return &records->row;
}

/* An empty text is null. */
static void put_text(OddsRecords *records, const char *key, const char *text) {
    if (is_json(records))
        json_put_string(records->out, key, *text ? text : NULL);
    else
        csv_text(next_cell(records, key), text);
}

static void put_number(OddsRecords *records, const char *key, double number) {
    if (is_json(records))
        json_put_number(records->out, key, number);
    else
        csv_number(next_cell(records, key), number);
}

static void put_money(OddsRecords *records, const char *key, Cents amount) {
    if (is_json(records))
        json_put_money(records->out, key, amount);
    else
        csv_money(next_cell(records, key), amount);
}

/* A whole number of which 0 means none. */
static void put_count(OddsRecords *records, const char *key, int count) {
    if (is_json(records) && count)
        json_put_whole(records->out, key, count);
    else
        put_number(records, key, count ? count : (double)NAN);
}

/* A spreadsheet would take "7:6" for a time and "1/66" for a date. */
static void put_in_words(OddsRecords *records, const char *key, const char *text) {
    Text words = {0};
    for (; *text; text++)
        if (*text == ':' || *text == '/')
            text_add(&words, *text == ':' ? " to " : " in ");
        else
            text_add(&words, "%c", *text);
    put_text(records, key, text_chars(&words));
    text_free(&words);
}

static void open_record(OddsRecords *records) {
    if (is_json(records))
        json_open_object(records->out, NULL);
    else if (records->setup->bias_text)
        put_text(records, "bias", records->setup->bias_text);
}

static void close_record(OddsRecords *records) {
    if (is_json(records)) {
        json_close_object(records->out);
        return;
    }
    if (records->header.out)
        csv_end(&records->header);
    csv_end(&records->row);
    records->header.out = NULL;
}

static void put_price(OddsRecords *records, const Price *price) {
    const Edge *edge = &price->edge;
    const BetKind *kind = &BET_KINDS[edge->offer.bet.kind];
    Text pays = {0};
    explain_edge_pays(&pays, &records->setup->house, edge);
    open_record(records);
    put_text(records, "bet", offer_name(edge->offer).text);
    put_count(records, "point", edge->offer.point);
    put_text(records, "pays", edge->pays.text);
    put_number(records, "p_win", edge->win);
    put_number(records, "p_push", edge->push);
    put_text(records, "edge", text_chars(&price->edge_fraction));
    put_number(records, "edge_percent", 100 * edge->house_edge);
    put_number(records, "edge_per_roll_percent", 100 * edge->edge_per_roll);
    put_number(records, "sd", edge->sd);
    put_number(records, "mean_rolls", edge->rolls);
    put_money(records, "unit", edge->unit);
    put_money(records, "stake", edge->stake);
    put_number(records, "cost_per_hour", edge->cost_per_hour);
    put_number(records, "usual_cost_per_hour", edge->usual_cost_per_hour);
    put_in_words(records, "pays_in_words", text_chars(&pays));
    put_in_words(records, "edge_in_words", text_chars(&price->edge_fraction));
    put_text(records, "family", family_title(kind->family));
    if (is_json(records)) {
        put_text(records, "row", price->row.text);
        put_text(records, "story", kind->story);
    }
    close_record(records);
    text_free(&pays);
}

static bool report_prices(OddsRecords *records, const Offer *offers, int count, Fault *fault) {
    const OddsSetup *setup = records->setup;
    Prices *prices = prices_new(&setup->house, offers, count, setup->bias, setup->fractions, fault);
    if (!prices)
        return false;
    if (setup->format == ODDS_TEXT)
        write_odds_text(records->out, &setup->house, prices);
    if (is_json(records)) {
        json_put_whole(records->out, "pace", setup->house.pace);
        json_open_array(records->out, "bets");
    }
    for (int i = 0; i < count && setup->format != ODDS_TEXT; i++)
        put_price(records, &prices->prices[i]);
    if (is_json(records))
        json_close_array(records->out);
    prices_free(prices);
    return true;
}

static void put_ways(OddsRecords *records, Offer offer, Cents stake) {
    const House *house = &records->setup->house;
    Cents proper = nearest_proper_stake(house, offer, stake);
    WayToWin ways[MOST_WAYS];
    for (int i = 0, count = bet_ways(house, offer.bet, offer.point, ways); i < count; i++) {
        Payout payout = bet_payout(house, offer.bet, ways[i].pay, stake);
        open_record(records);
        put_text(records, "bet", bet_name(offer.bet).text);
        put_count(records, "point", offer.point);
        put_money(records, "stake", stake);
        put_text(records, "when", ways[i].when.text + (ways[i].when.text[0] == ' '));
        put_in_words(records, "pays_in_words", pay_ratio(payout.pay).text);
        put_money(records, "win", payout.win);
        put_money(records, "vig", payout.vig);
        put_money(records, "rounding", payout.rounding);
        if (proper > 0)
            put_money(records, "proper", proper);
        else
            put_text(records, "proper", "");
        close_record(records);
    }
}

static void report_stake(OddsRecords *records, const Offer *offers, int count, Cents stake) {
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_add(&text, "%s", i ? "\n" : "");
        explain_stake(&text, &records->setup->house, offers[i], stake);
    }
    if (records->setup->format == ODDS_TEXT)
        text_add_text(records->out, &text);
    if (is_json(records)) {
        json_put_text(records->out, "text", &text);
        json_open_array(records->out, "wins");
    }
    for (int i = 0; i < count && records->setup->format != ODDS_TEXT; i++)
        put_ways(records, offers[i], stake);
    if (is_json(records))
        json_close_array(records->out);
    text_free(&text);
}

static bool report_hand(OddsRecords *records, int rolls, Fault *fault) {
    const OddsSetup *setup = records->setup;
    HandOdds hand = {rolls,
                     hand_log_chance(&setup->house, setup->bias, rolls),
                     hand_mean_rolls(&setup->house, setup->bias),
                     {0}};
    bool solved = true;
    MarkovChain chain;
    if (setup->fractions && !isnan(hand.mean_rolls)) {
        if (!hand_chain(&setup->house, setup->bias, &chain, fault))
            return false;
        Text no_edge = {0};
        solved = setup->fractions(&chain, &no_edge, &hand.mean_fraction, fault);
        text_free(&no_edge);
        markov_free(&chain);
    }
    double chance = pow(10, hand.log_chance); /* below DBL_MIN its digits are wrong */
    if (setup->format == ODDS_TEXT) {
        write_hand_text(records->out, &hand);
    } else {
        if (!is_json(records))
            open_record(records);
        put_count(records, "hand", rolls);
        put_number(records, "p", chance < DBL_MIN ? 0 : chance);
        put_number(records, "log10_p", hand.log_chance);
        put_text(records, "mean", text_chars(&hand.mean_fraction));
        put_number(records, "mean_rolls", hand.mean_rolls);
        put_in_words(records, "mean_in_words", text_chars(&hand.mean_fraction));
        if (!is_json(records))
            close_record(records);
    }
    text_free(&hand.mean_fraction);
    return solved;
}

typedef struct {
    const char *bet; /* "" for all */
    Cents stake;
    uint64_t point, hand;
} OddsQuestion;

static bool read_question(const Request *request, const House *house, OddsQuestion *asked,
                          Fault *fault) {
    const char *bet = request_text(request, "bet");
    *asked = (OddsQuestion){.bet = bet ? bet : ""};
    if (!request_money(request, "stake", &asked->stake, fault) ||
        !request_whole(request, "point", 2, 12, &asked->point, fault) ||
        !request_whole(request, "hand", 1, HAND_LIMIT, &asked->hand, fault))
        return false;
    if (asked->hand && (*asked->bet || asked->stake || asked->point))
        return REFUSE_AS(fault, FAULT_USAGE,
                         "--hand is about the shooter's rolls, and takes no bet");
    if (asked->stake && !*asked->bet)
        return REFUSE_AS(fault, FAULT_USAGE, "--stake needs a bet, as in 'place 6 --stake 42'");
    return !asked->point || is_point_number((int)asked->point, house->crapless) ||
           REFUSE_AS(fault, FAULT_USAGE, "%d is not a point at this house", (int)asked->point);
}

static bool is_wanted(const OddsSetup *setup, const OddsQuestion *asked, const NamedBets *named,
                      Offer offer) {
    bool is_odds = bet_is(offer.bet, IS_ODDS);
    if (is_odds && asked->point && bet_point(offer.bet, offer.point) != (int)asked->point)
        return false;
    if (offer.with_odds && (asked->stake || asked->point))
        return false;
    if (!offer.with_odds && !is_odds)
        return !named->with_odds || asked->stake || asked->point;
    /* Scripts get the same entries from every house; a reader is not offered what is barred. */
    return house_allows_odds(&setup->house) || setup->format != ODDS_TEXT || *asked->bet;
}

static bool report_bets(OddsRecords *records, const OddsQuestion *asked, Fault *fault) {
    const House *house = &records->setup->house;
    NamedBets named;
    if (!named_bets_read(span_of(asked->bet), house, &named, fault))
        return false;
    /* "craps odds pass --point 5" may well mean the odds. */
    Bet first = named.bets[0];
    bool adds_odds = asked->point || (asked->stake && named.with_odds);
    if (adds_odds && named.count == 1 && bet_is(first, IS_FLAT) &&
        house_offers(house, bet_odds(first)))
        named.bets[named.count++] = bet_odds(first);
    Offer offers[OFFER_LIMIT];
    int listed = list_offers(house, named.bets, named.count, offers);
    int count = 0;
    bool any_odds = false;
    for (int i = 0; i < listed; i++) {
        if (is_wanted(records->setup, asked, &named, offers[i])) {
            any_odds |= bet_is(offers[i].bet, IS_ODDS);
            offers[count++] = offers[i];
        }
    }
    if (asked->point && !any_odds)
        return REFUSE_AS(fault, FAULT_USAGE, "--point is for odds, as in 'odds pass --point %d'",
                         (int)asked->point);
    if (bet_is(first, IS_FLAT) && first.number && !asked->stake &&
        records->setup->format == ODDS_TEXT)
        text_add(records->out, "A %s bet is priced from when it is made, before it travels.\n",
                 BET_KINDS[first.kind].name);
    if (!asked->stake)
        return report_prices(records, offers, count, fault);
    report_stake(records, offers, count, asked->stake);
    return true;
}

bool odds_report(const Request *request, const OddsSetup *setup, Text *out, Fault *fault) {
    OddsQuestion asked;
    if (!read_question(request, &setup->house, &asked, fault))
        return false;
    OddsRecords records = {.setup = setup, .out = out, .header = {.out = out}};
    records.row.out = &records.cells;
    if (is_json(&records))
        json_open_object(out, NULL);
    if (is_json(&records) && setup->bias_text)
        json_put_string(out, "bias", setup->bias_text);
    bool written = asked.hand ? report_hand(&records, (int)asked.hand, fault)
                              : report_bets(&records, &asked, fault);
    if (is_json(&records))
        json_close_object(out);
    text_add_text(out, &records.cells);
    text_free(&records.cells);
    return written && text_check(out, fault);
}

bool odds_topic(const Request *request, Text *json, Fault *fault) {
    OddsSetup setup = {.format = ODDS_JSON};
    return request_check(request, HOUSE_REQUEST_KEYS " bet stake point hand", fault) &&
           house_from_request(request, &setup.house, fault) &&
           odds_report(request, &setup, json, fault);
}
