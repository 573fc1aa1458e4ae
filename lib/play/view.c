/* What a front end may ask to see, by name. */
#include "base/json.h"
#include "play/coach.h"
#include "play/layouts.h"
#include "play/summary.h"
#include "play/views.h"

typedef enum {
    VIEW_REPLY = 1,
    VIEW_WORDS,
    VIEW_TABLE,
    VIEW_HOUSE,
    VIEW_BET,
    VIEW_SUMMARY,
    VIEW_WELCOME,
    VIEW_FAREWELL,
    VIEW_HINT,
    VIEW_STRATEGY,
    VIEW_SETUP,
    VIEW_RECORD
} ViewName;

#define VIEW_NAMES "reply words table house bet summary welcome farewell hint strategy setup record"

static void put_house(Text *out, const GameSetup *setup) {
    const House *house = &setup->house;
    json_open_object(out, NULL);
    json_put_money(out, "min", house->min);
    json_put_money(out, "max", house->max);
    json_put_money(out, "chip", house->chip);
    json_put_bool(out, "crapless", house->crapless);
    json_put_whole(out, "bar", house->bar);
    json_open_object(out, "field");
    json_put_money(out, "two", house->field[0]);
    json_put_money(out, "twelve", house->field[1]);
    json_close_object(out);
    json_open_object(out, "rules");
    for (int key = 0; key < HOUSE_KEYS; key++)
        json_put_string(out, house_key_name(key), house_setting(house, key).text);
    json_close_object(out);
    if (setup->seeded)
        json_put_seed(out, "seed", setup->seed);
    else
        json_put_null(out, "seed");
    json_put_money(out, "bankroll", setup->bankroll);
    json_close_object(out);
}

static bool put_bet(Text *out, const Play *play, const Table *table, const char *name,
                    ChipChoice chip, Fault *fault) {
    const House *house = &play->setup.house;
    int at = setup_bet_named(&play->setup, span_of(name ? name : ""));
    if (at < 0)
        return REFUSE_AS(fault, FAULT_USAGE,
                         "'bet' names one of the table's spots, as in 'place 6'");
    Bet bet = play->setup.bets[at];
    Cents amount = table_stake(table, bet);
    Text words = {0};
    bool described = coach_describe_bet(
        &words, table, house, bet, amount ? amount : chip_added(table, house, bet, chip), fault);
    json_open_object(out, NULL);
    json_put_string(out, "bet", name);
    json_put_text(out, "text", &words);
    json_close_object(out);
    text_free(&words);
    return described;
}

static bool put_summary(Text *out, Play *play, Fault *fault) {
    GameStatistics statistics;
    bool counted = journal_statistics(&play->journal, play->now, &statistics, fault);
    if (counted)
        summary_put_json(out, &statistics);
    statistics_free(&statistics);
    return counted;
}

/* Those that are the same for every player. */
static bool view_game(Play *play, ViewName view, Text *out, Fault *fault) {
    switch (view) {
    case VIEW_SUMMARY:
        return put_summary(out, play, fault);
    case VIEW_FAREWELL:
        return write_farewell(out, play, fault);
    case VIEW_REPLY:
        put_reply(out, play);
        break;
    case VIEW_WORDS:
        write_words(out, play);
        break;
    case VIEW_HOUSE:
        put_house(out, &play->setup);
        break;
    case VIEW_WELCOME:
        write_welcome(out, play);
        break;
    case VIEW_SETUP:
        saved_write_setup(out, &play->setup);
        break;
    default:
        text_add_text(out, &journal_entry(&play->journal, play->journal.last)->record);
    }
    return true;
}

static bool view_player(Play *play, ViewName view, const Request *options, Text *out,
                        Fault *fault) {
    const char *name = request_text(options, "player");
    Chips chips = chips_for(&play->setup.house);
    ChipChoice chip = {chips.values[chips.usual], request_text(options, "exact") != NULL};
    int player = 0;
    if (!request_money(options, "chip", &chip.chip, fault) ||
        (name && !span_is(span_of(name), "you") &&
         !snapshot_require(play->now, span_of(name), &player, fault)))
        return false;
    const Table *table = &play->now->players[player].table;
    if (view == VIEW_TABLE)
        return put_table(out, play, player, chip, fault);
    if (view == VIEW_BET)
        return put_bet(out, play, table, request_text(options, "bet"), chip, fault);
    if (view == VIEW_HINT)
        write_hint(out, play, player);
    else
        write_layout_strategy(out, table, &play->setup.house);
    return true;
}

bool play_view(Play *play, const char *what, const Request *options, Text *out, Fault *fault) {
    const Request none = {.options = (const char *const[]){NULL}};
    ViewName view = (ViewName)word_place(span_of(what), VIEW_NAMES);
    if (!view)
        return REFUSE_AS(fault, FAULT_USAGE, "there is no view '%s'; the views are " VIEW_NAMES,
                         span_label(span_of(what)).text);
    options = options ? options : &none;
    bool personal =
        view == VIEW_TABLE || view == VIEW_BET || view == VIEW_HINT || view == VIEW_STRATEGY;
    return request_check(options, "player chip exact bet", fault) &&
           (personal ? view_player(play, view, options, out, fault)
                     : view_game(play, view, out, fault)) &&
           text_check(out, fault);
}
