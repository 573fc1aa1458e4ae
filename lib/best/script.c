/* The best play as a strategy. Wealth changes only when a wager is decided, so the strategy needs
 * no memory: each line covers the wealth from one amount that the play can reach up to the next. */
#include "best/best.h"

static bool moves_equal(const BestMove *a, const BestMove *b) {
    return a->amount == b->amount && bet_equal(a->bet, b->bet) &&
           memcmp(a->odds, b->odds, sizeof a->odds) == 0;
}

static void write_odds(const BestMove *move, int first_pair, Text *out) {
    bool varies = false;
    for (int pair = first_pair; pair < POINT_PAIRS; pair++)
        varies |= move->odds[pair] != move->odds[first_pair];
    if (!varies && move->odds[first_pair] == 0)
        return;
    text_add(out, "; %s %s", bet_name(bet_odds(move->bet)).text, varies ? "[" : "");
    for (int pair = first_pair; pair < (varies ? POINT_PAIRS : first_pair + 1); pair++)
        text_add(out, "%s%s", pair > first_pair ? ", " : "", decimal_text(move->odds[pair]).text);
    text_add(out, "%s", varies ? "][pair]" : "");
}

static void write_move(const BestTask *task, const BestMove *move, Cents until, Text *out) {
    if (move->amount == 0 && until <= task->house.chip)
        return; /* the rack is empty */
    if (move->money < task->house.chip)
        text_add(out, "if wealth < %s", decimal_text(until).text);
    else if (until - move->money == task->house.chip)
        text_add(out, "if wealth == %s", decimal_text(move->money).text);
    else
        text_add(out, "if wealth >= %s and wealth < %s", decimal_text(move->money).text,
                 decimal_text(until).text);
    if (move->amount == 0) {
        text_add(out, " { stop }\n");
        return;
    }
    text_add(out, " { %s %s", bet_name(move->bet).text, decimal_text(move->amount).text);
    write_odds(move, task_first_pair(task), out);
    text_add(out, " }\n");
}

void best_write_strategy(const BestTask *task, const BestPlay *play, Text *out) {
    Cents target = task->bankroll + task->goal;
    bool crapless = task->house.crapless;
    text_add(out,
             "# The best play found for turning %s into %s, one wager at a time.\n"
             "# It is for --bankroll %s --goal %s, at the house that it was found for.\n\n"
             "# Odds in a list are for a point of %s4/10, 5/9 and 6/8.\n"
             "let pair = max(0, min(point, 14 - point) - %d)\n\n"
             "if wealth >= %s { stop }\n"
             "if bet(pass)%s == 0 { take all }\n\n",
             money_text(task->bankroll).text, money_text(target).text,
             decimal_text(task->bankroll).text, decimal_text(task->goal).text,
             crapless ? "2/12, 3/11, " : "", crapless ? 2 : 4, decimal_text(target).text,
             house_offers_kind(&task->house, BET_DONTPASS) ? " + bet(dontpass)" : "");
    BestMove from = play->moves[0];
    from.money = 0;
    for (const BestMove *move = play->moves + 1; move < play->moves + play->count; move++) {
        if (move->reached && !moves_equal(move, &from)) {
            write_move(task, &from, move->money, out);
            from = *move;
        }
    }
    write_move(task, &from, target, out);
    text_add(out, "\non all\n");
}
