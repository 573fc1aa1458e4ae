#include "session/slips.h"

#include <stdlib.h>

enum {
    SESSIONS = 32,
    STALLED_SESSIONS = 4, /* so many make a slip, where fewer may be a long wait */
    MOST_ROLLS = 2000,    /* of a session */
    LEAST_IDLE_ROLLS = 10,
    OVERTIME_ROLLS = 1500, /* played past the end, to see whether the bets come back */
    ROLLS_BUDGET = 20000,
    WORK_BUDGET = 4000000,
    MOST_RECORDS = 256,
    LEAST_BUY = 20 * DOLLAR /* as most casinos have it */
};

/* How one command's presses of one bet, or its takes of any, have fared. */
typedef struct {
    Undoing undoing;
    int column;
    bool lasted;
} Record;

/* What is known of one bet. */
typedef struct {
    Bet bet;
    Record *record; /* of a press or take that is not yet judged */
    Cents before, after;
    int age; /* in runs */
    int undoing_line;
    int off_line;
    int64_t off_rolls; /* in a row */
} Spot;

typedef struct {
    Player *player;
    Slips *slips;
    Record records[MOST_RECORDS];
    Spot spots[BET_LIMIT];
    int record_count, spot_count;
    Stall last_change;
    int64_t idle_rolls; /* in a row; below 0 until money has been at risk */
    int64_t rolls, work;
    int stalled;
    Stall stall;
} Probe;

static Spot *spot_of(Probe *probe, Bet bet) {
    for (int i = 0; i < probe->spot_count; i++)
        if (bet_equal(probe->spots[i].bet, bet))
            return &probe->spots[i];
    probe->spots[probe->spot_count] = (Spot){.bet = bet};
    return &probe->spots[probe->spot_count++];
}

/* NULL when there are too many to follow. */
static Record *record_of(Probe *probe, OrderDone order, Bet bet) {
    for (int i = 0; i < probe->record_count; i++) {
        Record *record = &probe->records[i];
        if (record->undoing.line == order.line && record->column == order.column &&
            (order.verb == ORDER_TAKE || bet_equal(record->undoing.bet, bet)))
            return record;
    }
    if (probe->record_count == MOST_RECORDS)
        return NULL;
    probe->records[probe->record_count] =
        (Record){{.line = order.line, .verb = order.verb, .bet = bet}, order.column, false};
    return &probe->records[probe->record_count++];
}

static bool is_take(const Record *record) { return record->undoing.verb == ORDER_TAKE; }

static void see_stake(Probe *probe, OrderDone order, Bet bet, Cents before, Cents after) {
    Spot *spot = spot_of(probe, bet);
    Record *record = spot->record;
    probe->last_change = (Stall){order.line, order.verb, bet};
    if (order.verb >= ORDER_PRESS) {
        /* Bets that are put up and taken down on run after run are staying down. */
        if (record && is_take(record))
            record->lasted = true;
        *spot = (Spot){bet,
                       record_of(probe, order, bet),
                       before,
                       after,
                       0,
                       0,
                       spot->off_line,
                       spot->off_rolls};
        return;
    }
    Slips *slips = probe->slips;
    if (before == 0 && !slips->dearer_line && (bet.kind != BET_PLACE || after >= LEAST_BUY) &&
        bet_cheaper(&probe->player->house, bet, after, &slips->cheaper))
        slips->dearer_line = order.line;
    if (!record)
        return;
    bool undoes = is_take(record) ? after == spot->before : after > 0 && after < spot->after;
    spot->undoing_line = undoes ? order.line : 0;
}

static void see_order(void *listener, OrderDone order) {
    Probe *probe = listener;
    const Table *table = &probe->player->table;
    for (int i = 0; i < order.before->count; i++) {
        const Wager *was = &order.before->wagers[i];
        if (!table_wager(table, was->bet))
            see_stake(probe, order, was->bet, was->stake, 0);
    }
    for (const Wager *now = table->wagers; now < table->wagers + table->count; now++) {
        const Wager *was = table_wager(order.before, now->bet);
        if (!was || was->stake != now->stake)
            see_stake(probe, order, now->bet, was ? was->stake : 0, now->stake);
        else if (now->called == CALLED_OFF && was->called != CALLED_OFF)
            spot_of(probe, now->bet)->off_line = order.line;
    }
}

static bool kind_has_won(const Outcome *last, Kind kind) {
    for (int i = 0; i < last->count; i++)
        if (last->events[i].kind == EVENT_WON && last->events[i].bet.kind == kind)
            return true;
    return false;
}

/* A come-out proves nothing, since most bet lines wait for a point; and bets that are taken down
 * for one, and not for a hit, are meant to go back up. */
static void judge_after_run(Spot *spot, const Player *player) {
    int point = player->table.point;
    Record *record = spot->record;
    if (spot->undoing_line) {
        record->undoing.undoing_line = spot->undoing_line;
        record->undoing.bet = spot->bet;
        record->undoing.at_once = spot->age == 0;
    } else if (spot->age > 0) {
        record->lasted |= point != 0;
    } else if (is_take(record) && point == 0) {
        record->lasted |= !kind_has_won(&player->last, spot->bet.kind);
    } else {
        spot->age++;
        return;
    }
    spot->record = NULL;
}

static void judge_after_roll(Spot *spot, const Player *player) {
    Record *record = spot->record;
    if (is_take(record) ? player->table.new_shooter : !table_wager(&player->table, spot->bet)) {
        record->lasted |= !is_take(record) && !bet_is(spot->bet, STAYS_UP | IS_ODDS);
        spot->record = NULL;
    }
}

static void see_table(Probe *probe) {
    const Table *table = &probe->player->table;
    bool at_risk = has_working_bet(table, &probe->player->house);
    probe->idle_rolls = at_risk ? 0 : probe->idle_rolls + (probe->idle_rolls >= 0);
    for (Spot *spot = probe->spots; spot < probe->spots + probe->spot_count; spot++) {
        const Wager *wager = table_wager(table, spot->bet);
        spot->off_rolls = wager && wager->called == CALLED_OFF ? spot->off_rolls + 1 : 0;
        if (spot->record)
            judge_after_run(spot, probe->player);
    }
}

/* A run and a roll. Answers whether the session goes on. */
static bool play_turn(Probe *probe, const Dice *dice) {
    Player *player = probe->player;
    Ending ending = NOT_ENDED;
    Fault unused;
    Roll roll;
    if (probe->work > WORK_BUDGET || !session_run(player, &ending, &unused) || ending != NOT_ENDED)
        return false;
    probe->work += player->run.work;
    see_table(probe);
    if (!dice_roll(dice, (uint64_t)player->rolls, &roll) || !player_roll(player, roll, &unused))
        return false;
    for (Spot *spot = probe->spots; spot < probe->spots + probe->spot_count; spot++)
        if (spot->record)
            judge_after_roll(spot, player);
    return true;
}

/* Whether a bet has been off, or nothing at risk, for so many rolls. */
static bool has_stalled(const Probe *probe, int64_t rolls, Stall *stall) {
    for (const Spot *spot = probe->spots; spot < probe->spots + probe->spot_count; spot++) {
        if (spot->off_rolls >= rolls) {
            *stall = (Stall){spot->off_line, ORDER_CALL, spot->bet};
            return true;
        }
    }
    *stall = probe->last_change;
    return probe->idle_rolls >= rolls;
}

static void play_overtime(Probe *probe, const Dice *dice) {
    Stall stall;
    for (int rolls = 0; has_stalled(probe, LEAST_IDLE_ROLLS + rolls, &stall); rolls++) {
        if (rolls < OVERTIME_ROLLS && play_turn(probe, dice))
            continue;
        /* Other bets may use up the money first. */
        if (rolls >= OVERTIME_ROLLS / 10 && probe->stalled++ == 0)
            probe->stall = stall;
        return;
    }
}

static void play_session(Probe *probe, const Terms *terms, const Dice *dice) {
    Player *player = probe->player;
    Fault unused;
    probe->spot_count = 0;
    probe->idle_rolls = -1;
    bool goes_on = player_sit_down(player, &unused);
    probe->work += player->run.work;
    Ending due = NOT_ENDED;
    while (goes_on && due == NOT_ENDED && player->rolls < MOST_ROLLS) {
        goes_on = play_turn(probe, dice);
        due = session_due(terms, table_wealth(&player->table), player->rolls, player->shooters);
    }
    probe->rolls += player->rolls;
    if (goes_on && due != ENDED_GOAL && due != ENDED_STOP_LOSS && probe->stalled < STALLED_SESSIONS)
        play_overtime(probe, dice);
}

static void conclude(const Probe *probe, int sessions) {
    Slips *slips = probe->slips;
    if (probe->stalled * SESSIONS >= STALLED_SESSIONS * sessions)
        slips->stall = probe->stall;
    for (int i = probe->record_count - 1; i >= 0; i--)
        if (probe->records[i].undoing.undoing_line && !probe->records[i].lasted)
            slips->undoing = probe->records[i].undoing;
}

bool slips_find(const Scenario *scenario, Slips *slips, Fault *fault) {
    *slips = (Slips){0};
    Probe *probe = calloc(1, sizeof *probe);
    Player *player = player_new(scenario->strategy, &scenario->house, scenario->terms.bankroll);
    bool has_room = probe && player;
    if (has_room) {
        probe->player = player;
        probe->slips = slips;
        player->watch = see_order;
        player->listener = probe;
        int sessions = 0;
        while (sessions < SESSIONS && probe->rolls < ROLLS_BUDGET && probe->work < WORK_BUDGET) {
            Dice dice = dice_seeded(0, (uint64_t)++sessions, scenario->bias);
            play_session(probe, &scenario->terms, &dice);
        }
        conclude(probe, sessions);
    }
    player_free(player);
    free(probe);
    return has_room || OUT_OF_MEMORY(fault);
}
