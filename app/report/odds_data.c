/* JSON and CSV have the same fields, so each record is built once, as a JSON object. */
#include "report/odds.h"

#include "base/csv.h"
#include "cli/say.h"
#include "report/json.h"

#include <float.h>
#include <math.h>

static json_t *json_fraction(const Fraction *fraction) {
    return fraction->text ? json_string(fraction->text) : json_null();
}

static json_t *edge_record(const Edge *edge) {
    const Chain *chain = &edge->chain;
    // clang-format off
    return json_pack("{ss so ss so so so so so so so so so so}",
        "bet", offer_name(edge->offer).text,
        "point", edge->offer.point ? json_integer(edge->offer.point) : json_null(),
        "pays", edge->pays.text,
        "p_win", json_number(edge->win),
        "p_push", json_number(edge->push),
        "edge", json_fraction(&chain->edge),
        "edge_percent", json_number(100 * chain->edge.value),
        "edge_per_roll_percent", json_number(100 * edge->edge_per_roll),
        "sd", json_number(edge->sd),
        "mean_rolls", json_number(chain->rolls.value),
        "unit", json_money(edge->unit),
        "stake", json_money(edge->stake),
        "cost_per_hour", json_number(edge->cost_per_hour));
    // clang-format on
}

static json_t *edge_records(const Prices *prices) {
    json_t *records = json_array();
    for (int i = 0; i < prices->count; i++) {
        if (json_array_append_new(records, edge_record(&prices->edges[i])) != 0) {
            json_decref(records);
            return NULL;
        }
    }
    return records;
}

static json_t *hand_record(const HandOdds *hand) {
    double chance = pow(10, hand->log_chance); /* below DBL_MIN its digits are wrong */
    // clang-format off
    return json_pack("{si so so so so}",
        "hand", hand->rolls,
        "p", json_number(chance < DBL_MIN ? 0 : chance),
        "log10_p", json_number(hand->log_chance),
        "mean", json_fraction(&hand->mean),
        "mean_rolls", json_number(hand->mean.value));
    // clang-format on
}

static bool print_json(json_t *fields, const char *bias) {
    json_t *document = bias ? json_pack("{so}", "bias", json_text(span_of(bias))) : json_object();
    if (json_object_update_new(document, fields) != 0) {
        json_decref(document);
        document = NULL;
    }
    return json_print(document);
}

/* The record's keys, or its values. */
static void print_csv_row(json_t *record, bool keys, const char *bias) {
    Text line = {0};
    CsvRow row = {.out = &line};
    if (bias)
        csv_text(&row, keys ? "bias" : bias);
    for (void *at = json_object_iter(record); at; at = json_object_iter_next(record, at)) {
        const json_t *value = json_object_iter_value(at);
        if (keys)
            csv_text(&row, json_object_iter_key(at));
        else if (json_is_number(value))
            csv_number(&row, json_number_value(value));
        else
            csv_text(&row, json_is_string(value) ? json_string_value(value) : "");
    }
    csv_end(&row);
    print_data(&line);
}

static bool print_csv(json_t *records, const char *bias) {
    if (!records) {
        complain("out of memory");
        return false;
    }
    print_csv_row(json_array_get(records, 0), true, bias);
    for (size_t i = 0; i < json_array_size(records); i++)
        print_csv_row(json_array_get(records, i), false, bias);
    json_decref(records);
    return true;
}

bool print_odds_json(const Prices *prices, const char *bias) {
    return print_json(json_pack("{so}", "bets", edge_records(prices)), bias);
}

bool print_odds_csv(const Prices *prices, const char *bias) {
    return print_csv(edge_records(prices), bias);
}

bool print_hand_json(const HandOdds *hand, const char *bias) {
    return print_json(hand_record(hand), bias);
}

bool print_hand_csv(const HandOdds *hand, const char *bias) {
    return print_csv(json_pack("[o]", hand_record(hand)), bias);
}
