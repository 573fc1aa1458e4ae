#include "play/dealer.h"

#include "base/grid.h"
#include "rules/calls.h"

#include <stdlib.h>

static bool has_company(const Snapshot *snapshot) { return snapshot->count > 1; }

static const char *name_to_start(const Snapshot *snapshot, int player) {
    return player == 0 ? "You" : snapshot->players[player].name.text;
}

static const char *name_in_company(const Snapshot *snapshot, int player) {
    return has_company(snapshot) ? name_to_start(snapshot, player) : NULL;
}

static Text *start_call(Play *play, Tone tone, int player, const char *lead, const char *name) {
    Text *call = reply_start_call(&play->reply, tone, player);
    text_add(call, "%s%s%s", lead, name ? name : "", name ? ": " : "");
    return call;
}

bool dealer_call_changes(Play *play, int player, const char *name, const char *lead,
                         const Table *before, const Table *after) {
    int next = 0;
    bool changed = false;
    while (describe_next_change(start_call(play, TONE_PLAIN, player, lead, name), before, after,
                                &next))
        changed = true;
    reply_drop_call(&play->reply);
    return changed;
}

/* The same player in another snapshot; NULL if they are not seated there. */
static const Gambler *counterpart(const Snapshot *snapshot, const Gambler *gambler) {
    int at = snapshot_find(snapshot, span_of(gambler->name.text));
    return at < 0 ? NULL : &snapshot->players[at];
}

bool dealer_call_bets(Play *play, const Snapshot *before, const Snapshot *after, const char *lead) {
    bool changed = false;
    for (int i = 0; i < after->count; i++) {
        const Gambler *was = counterpart(before, &after->players[i]);
        changed |= was && dealer_call_changes(play, i, name_in_company(after, i), lead, &was->table,
                                              &after->players[i].table);
    }
    return changed;
}

static void describe_profit(Text *out, const Gambler *gambler) {
    Cents profit = table_wealth(&gambler->table) - gambler->bought;
    text_add(out, "%s", money_text(table_wealth(&gambler->table)).text);
    if (profit != 0)
        text_add(out, ", %s %s", profit > 0 ? "up" : "down", money_text(llabs(profit)).text);
}

static void call_seat(Play *play, const Gambler *was, const Snapshot *after, int player,
                      const char *lead) {
    const Gambler *now = &after->players[player];
    bool changed =
        was ? was->presence != now->presence || was->bought != now->bought : now->presence != GONE;
    if (!changed)
        return;
    const char *s = player == 0 ? "" : "s";
    const KnownScript *script = scripts_find(&play->scripts, now->strategy);
    Text *call = reply_start_call(&play->reply, TONE_NOTE, player);
    text_add(call, "%s%s ", lead, name_to_start(after, player));
    if (!was) {
        text_add(call, "join%s with %s%s%s", s, money_text(now->bought).text,
                 script ? ", playing " : "", script ? script->name.text : "");
    } else if (now->presence == GONE) {
        text_add(call, "leave%s with ", s);
        describe_profit(call, now);
    } else if (now->presence == LEAVING) {
        text_add(call, "will leave when the last %s is decided",
                 money_text(table_at_stake(&now->table)).text);
    } else {
        text_add(call, "buy%s %s more, for %s in all", s,
                 money_text(now->bought - was->bought).text, money_text(now->bought).text);
    }
}

void dealer_call_seats(Play *play, const Snapshot *before, const Snapshot *after,
                       const char *lead) {
    for (int i = 0; i < after->count; i++)
        call_seat(play, counterpart(before, &after->players[i]), after, i, lead);
}

Settlement settlement_of(const Outcome *outcome) {
    Settlement settlement = {0, 0};
    for (const Event *event = outcome->events; event < outcome->events + outcome->count; event++)
        *(event->change > 0 ? &settlement.pay : &settlement.take) += llabs(event->change);
    return settlement;
}

void describe_settlement(Text *out, const Gambler *gambler) {
    Settlement due = settlement_of(&gambler->last);
    const char *name =
        span_is(span_of(gambler->name.text), "you") ? "yourself" : gambler->name.text;
    if (due.pay == 0)
        text_add(out, "Take %s from %s", money_text(due.take).text, name);
    else
        text_add(out, "Pay %s %s", name, money_text(due.pay).text);
    if (due.pay > 0 && due.take > 0)
        text_add(out, " and take %s", money_text(due.take).text);
}

static void call_events(Play *play, const Snapshot *after, int player) {
    const Outcome *outcome = &after->players[player].last;
    for (int next = 0; next < outcome->count && event_has_bet(&outcome->events[next]);) {
        Cents change = outcome->events[next].change;
        Tone tone = change > 0 ? TONE_WIN : change < 0 ? TONE_LOSS : TONE_PLAIN;
        describe_next_event(start_call(play, tone, player, "", name_in_company(after, player)),
                            &play->setup.house, outcome, &next);
    }
}

static void offer_rebuy(Play *play, const Snapshot *after, int player) {
    const Gambler *gambler = &after->players[player];
    if (gambler->staked_at != after->rolls || !gambler_is_broke(gambler, &play->setup.house))
        return;
    text_add(start_call(play, TONE_NOTE, player, "", name_in_company(after, player)),
             "The rack is below the minimum; '%s%srebuy %s' buys more",
             player ? gambler->name.text : "", player ? ": " : "",
             decimal_text(usual_rebuy(&play->setup, gambler)).text);
}

void dealer_call_shooter(Play *play, const Snapshot *after) {
    int shooter = snapshot_shooter(after);
    if (has_company(after))
        text_add(reply_start_call(&play->reply, TONE_NOTE, shooter), "The dice go to %s",
                 after->players[shooter].name.text);
}

void dealer_call_roll(Play *play, const Snapshot *before, const Snapshot *after) {
    Reply *reply = &play->reply;
    const Outcome *yours = &after->players[0].last;
    describe_roll(reply_start_call(reply, TONE_ROLL, NO_PLAYER), yours);
    for (int i = 0; i < after->count; i++)
        call_events(play, after, i);
    if (yours->count > 0 && !event_has_bet(&yours->events[yours->count - 1]))
        describe_event(reply_start_call(reply, TONE_ROLL, NO_PLAYER), &play->setup.house, yours,
                       yours->count - 1);
    for (int i = 0; i < after->count && has_company(after); i++) {
        Settlement due = settlement_of(&after->players[i].last);
        if (due.pay > 0 || due.take > 0)
            describe_settlement(reply_start_call(reply, TONE_PAYOUT, i), &after->players[i]);
    }
    dealer_call_seats(play, before, after, "");
    for (int i = 0; i < after->count; i++)
        offer_rebuy(play, after, i);
    if (yours->throw == THROW_SEVEN_OUT)
        dealer_call_shooter(play, after);
}

void dealer_call_undo(Play *play, const Snapshot *undone) {
    Reply *reply = &play->reply;
    if (undone->rolls > play->now->rolls) {
        text_add(reply_start_call(reply, TONE_ROLL, NO_PLAYER), "Undone: the roll of %s%s",
                 roll_text(undone->players[0].last.roll).text,
                 undone->drawn > play->now->drawn ? ", which will come up again" : "");
        return;
    }
    dealer_call_bets(play, play->now, undone, "Undone: ");
    dealer_call_seats(play, play->now, undone, "Undone: ");
    if (reply->call_count == 0)
        text_add(reply_start_call(reply, TONE_PLAIN, NO_PLAYER), "Undone");
    for (int i = 0; i < reply->call_count; i++) {
        int *player = &reply->marks[i].player;
        if (*player != NO_PLAYER)
            *player = snapshot_find(play->now, span_of(undone->players[*player].name.text));
    }
}

static void write_own_standing(Text *out, const House *house, const Table *table) {
    Cents off = 0;
    for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++)
        if (!wager_is_working(wager, house, table->point))
            off += wager->stake + wager->vig;
    text_add(out, "rack %s, ", money_text(table->rack).text);
    if (table->count > 0)
        text_add(out, "bets %s", money_text(table_at_stake(table)).text);
    else
        text_add(out, "no bets");
    if (off > 0)
        text_add(out, " with %s off", money_text(off).text);
    text_add(out, ", ");
}

static bool is_playing(const Snapshot *snapshot, int player) {
    return snapshot->players[player].presence != GONE && !snapshot_is_bank(snapshot, player);
}

void write_standing(Text *out, const Play *play) {
    const Snapshot *now = play->now;
    text_add(out, has_company(now) ? "[racks: " : "[");
    if (!has_company(now) && is_playing(now, 0))
        write_own_standing(out, &play->setup.house, &now->players[0].table);
    for (int i = 0; i < now->count && has_company(now); i++)
        if (is_playing(now, i))
            text_add(out, "%s %s, ", now->players[i].name.text,
                     money_text(now->players[i].table.rack).text);
    if (snapshot_point(now))
        text_add(out, "point %d]\n", snapshot_point(now));
    else
        text_add(out, "coming out]\n");
}

void write_result(Text *out, const Play *play) {
    const Snapshot *now = play->now;
    text_add(out, "After %s roll%s", count_text(now->rolls).text, now->rolls == 1 ? "" : "s");
    if (has_company(now) || !is_playing(now, 0)) {
        text_add(out, ", the dice are with %s.\n", now->players[snapshot_shooter(now)].name.text);
        return;
    }
    text_add(out, " you have ");
    describe_profit(out, &now->players[0]);
    text_add(out, ".\n");
}

void write_look(Text *out, const Play *play) {
    const Snapshot *now = play->now;
    Text note = {0};
    write_result(out, play);
    for (int i = 0; i < now->count; i++) {
        const Table *table = &now->players[i].table;
        Grid grid = {0};
        if (has_company(now) && is_playing(now, i)) {
            text_add(out, "%s %s ", name_to_start(now, i), i == 0 ? "have" : "has");
            describe_profit(out, &now->players[i]);
            text_add(out, "%s.\n", now->players[i].presence == LEAVING ? ", and is leaving" : "");
        }
        for (const Wager *wager = table->wagers; wager < table->wagers + table->count; wager++) {
            text_cut(&note, 0);
            describe_wager(&note, &play->setup.house, table, wager);
            grid_cell(&grid, "%s%s", has_company(now) ? "  " : "", bet_title(wager->bet).text);
            grid_cell(&grid, "%s", money_text(wager->stake).text);
            grid_cell(&grid, "%s", text_chars(&note));
            grid_end_row(&grid);
        }
        grid_write(&grid, "lrl", out);
    }
    text_free(&note);
}
