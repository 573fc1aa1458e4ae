#include "base/json.h"
#include "play/dealer.h"
#include "play/lesson.h"
#include "play/views.h"
#include "rules/calls.h"

/* Puts the words, and frees them. */
static void put_words(Text *out, const char *key, Text *words) {
    json_put_text(out, key, words);
    text_free(words);
}

static void put_bets(Text *out, const House *house, const Table *table) {
    json_open_array(out, "bets");
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++) {
        json_open_object(out, NULL);
        json_put_string(out, "bet", bet_name(wager->bet).text);
        json_put_money(out, "amount", wager->stake);
        json_put_bool(out, "working", wager_is_working(wager, house, table->point));
        if (wager->vig > 0)
            json_put_money(out, "vig", wager->vig);
        json_close_object(out);
    }
    json_close_array(out);
}

void put_point(Text *out, const Play *play) {
    if (snapshot_point(play->now))
        json_put_whole(out, "point", snapshot_point(play->now));
    else
        json_put_null(out, "point");
}

void put_players(Text *out, const Play *play) {
    const Snapshot *now = play->now;
    json_put_whole(out, "move", now->moves);
    json_put_bool(out, "needs_faces", snapshot_needs_faces(now, &play->setup.house));
    json_put_string(out, "shooter", now->players[snapshot_shooter(now)].name.text);
    json_open_array(out, "players");
    for (const Gambler *gambler = now->players; gambler < now->players + now->count; gambler++) {
        if (gambler->presence == GONE)
            continue;
        const KnownScript *script = scripts_find(&play->scripts, gambler->strategy);
        json_open_object(out, NULL);
        json_put_string(out, "name", gambler->name.text);
        json_put_money(out, "rack", gambler->table.rack);
        json_put_money(out, "wealth", table_wealth(&gambler->table));
        json_put_money(out, "bought", gambler->bought);
        put_bets(out, &play->setup.house, &gambler->table);
        json_put_whole(out, "colour", gambler->colour);
        json_put_string(out, "strategy", script ? script->name.text : NULL);
        json_put_bool(out, "leaving", gambler->presence == LEAVING);
        json_close_object(out);
    }
    json_close_array(out);
}

void put_roll(Text *out, Roll roll) {
    json_put_whole(out, "total", roll.total);
    if (!roll_has_faces(roll)) {
        json_put_null(out, "dice");
        return;
    }
    json_open_array(out, "dice");
    json_put_whole(out, NULL, roll.die1);
    json_put_whole(out, NULL, roll.die2);
    json_close_array(out);
}

static void put_some_events(Text *out, const Play *play, int player, bool of_bets) {
    const Gambler *gambler = &play->now->players[player];
    for (int i = 0; i < gambler->last.count; i++) {
        const Event *event = &gambler->last.events[i];
        Text words = {0};
        if (event_has_bet(event) != of_bets)
            continue;
        json_open_object(out, NULL);
        json_put_string(out, "event", event_kind_name(event->kind));
        json_put_string(out, "bet", of_bets ? bet_name(event->bet).text : NULL);
        json_put_money(out, "amount", event->stake);
        json_put_money(out, "change", event->change);
        describe_event(&words, &play->setup.house, &gambler->last, i);
        put_words(out, "text", &words);
        if (of_bets)
            json_put_string(out, "player", gambler->name.text);
        json_close_object(out);
    }
}

void put_events(Text *out, const Play *play, int player) {
    for (int i = 0; i < play->now->count; i++)
        if (player == EVERYONE || player == i)
            put_some_events(out, play, i, true);
    put_some_events(out, play, 0, false);
}

static void put_calls(Text *out, const Play *play) {
    static const char *const TONES[] = {"plain", "roll", "win", "loss", "note", "payout"};
    json_open_array(out, "calls");
    for (int i = 0; i < play->reply.call_count; i++) {
        DealerCall call = reply_call(&play->reply, i);
        json_open_object(out, NULL);
        json_put_string(out, "text", call.text);
        json_put_string(out, "tone", TONES[call.tone]);
        json_put_string(out, "player",
                        call.player == NO_PLAYER ? NULL
                                                 : play->now->players[call.player].name.text);
        json_close_object(out);
    }
    json_close_array(out);
}

static void put_payouts(Text *out, const Play *play, bool rolled) {
    json_open_array(out, "payouts");
    for (int i = 0; rolled && i < play->now->count; i++) {
        const Gambler *gambler = &play->now->players[i];
        Settlement due = settlement_of(&gambler->last);
        Text words = {0};
        if (due.pay == 0 && due.take == 0)
            continue;
        json_open_object(out, NULL);
        json_put_string(out, "player", gambler->name.text);
        json_put_money(out, "pay", due.pay);
        json_put_money(out, "take", due.take);
        json_put_money(out, "net", due.pay - due.take);
        describe_settlement(&words, gambler);
        put_words(out, "text", &words);
        json_close_object(out);
    }
    json_close_array(out);
}

void put_slips(Text *out, const char *key, const Play *play) {
    json_open_array(out, key);
    for (const char *at = text_chars(&play->held); *at; at += strcspn(at, "\n") + 1)
        json_put_span(out, NULL, (Span){at, strcspn(at, "\n")});
    json_close_array(out);
}

bool put_lesson(Text *out, const Play *play) {
    LessonCard card;
    Text words = {0};
    if (!lesson_card(play, &card, &words))
        return false;
    json_open_object(out, "lesson");
    json_put_whole(out, "step", card.step);
    json_put_whole(out, "steps", card.steps);
    json_put_string(out, "title", card.title);
    put_words(out, "text", &words);
    json_put_string(out, "command", card.done ? NULL : card.command.text);
    json_open_array(out, "bets");
    for (int i = 0; i < card.bet_count; i++)
        json_put_string(out, NULL, bet_name(card.bets[i]).text);
    json_close_array(out);
    json_put_bool(out, "done", card.done);
    json_close_object(out);
    return true;
}

void put_reply(Text *out, const Play *play) {
    static const char *const KINDS[REPLY_KINDS] = {"blank", "bets",  "roll",  "held",    "undo",
                                                   "join",  "leave", "rebuy", "mode",    "look",
                                                   "help",  "rules", "hint",  "summary", "quit"};
    const Reply *reply = &play->reply;
    const Gambler *you = &play->now->players[0];
    bool rolled = reply->ok && reply->kind == REPLY_ROLL;
    json_open_object(out, NULL);
    json_put_bool(out, "ok", reply->ok);
    json_put_money(out, "rack", you->presence == GONE ? 0 : you->table.rack);
    json_put_money(out, "wealth", you->presence == GONE ? 0 : table_wealth(&you->table));
    put_point(out, play);
    put_bets(out, &play->setup.house, &you->table);
    json_open_array(out, "events");
    if (rolled)
        put_events(out, play, EVERYONE);
    json_close_array(out);
    if (!reply->ok)
        json_put_string(out, "error", reply->fault.message);
    if (rolled) {
        json_open_object(out, "roll");
        put_roll(out, you->last.roll);
        json_close_object(out);
    }
    if (reply->text.length > 0)
        json_put_text(out, "text", &reply->text);
    json_put_string(out, "kind", KINDS[reply->kind]);
    json_put_bool(out, "moved", reply->moved);
    put_players(out, play);
    put_calls(out, play);
    put_payouts(out, play, rolled);
    if (reply->ok && reply->kind == REPLY_HELD)
        put_slips(out, "slips", play);
    put_lesson(out, play);
    json_close_object(out);
}
