#include "rules/calls.h"

#include "rules/decide.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void say(Sentence *sentence, const char *format, ...) PRINTF_LIKE(2, 3);

static void say(Sentence *sentence, const char *format, ...) {
    size_t used = strlen(sentence->text);
    va_list values;
    va_start(values, format);
    vsnprintf(sentence->text + used, sizeof sentence->text - used, format, values);
    va_end(values);
}

Sentence call_roll(const Outcome *outcome) {
    static const char *const TOTALS[] = {[2] = "two", "three",     "four",  "five",
                                         "six",       "seven",     "eight", "nine",
                                         "ten",       "yo eleven", "twelve"};
    Roll roll = outcome->roll;
    Sentence sentence = {{0}};
    say(&sentence, "%s: %s", roll_text(roll).text, TOTALS[roll.total]);
    if (roll_has_faces(roll) && roll.total % 2 == 0 && ways_to_roll(roll.total) > 1)
        say(&sentence, roll.die1 == roll.die2 ? " the hard way" : ", easy");
    if (outcome->throw == THROW_NATURAL)
        say(&sentence, ", a natural");
    if (outcome->throw == THROW_CRAPS)
        say(&sentence, ", craps");
    return sentence;
}

Sentence call_wager(const House *house, const Table *table, const Wager *wager) {
    Sentence sentence = {{0}};
    if (bet_is(wager->bet, IS_BONUS)) {
        BonusProgress progress = bonus_progress(wager->bet, wager->progress);
        say(&sentence, "%d of %d", progress.done, progress.needed);
    } else if (wager->called != CALLED_AUTO) {
        say(&sentence, "called %s", wager->called == CALLED_ON ? "on" : "off");
    } else {
        say(&sentence, "%s",
            wager_is_working(wager, house, table->point) ? "working" : "off for the come-out");
    }
    if (wager->vig > 0)
        say(&sentence, "; %s vig paid", money_text(wager->vig).text);
    return sentence;
}

/* Shows a player who lost money to rounding the next stake up that loses none. */
static void say_proper_stake(Sentence *sentence, const House *house, const Outcome *outcome,
                             const Event *event) {
    Cents proper = round_up_to(event->stake, bet_proper_unit(house, event->bet, outcome->point));
    Cents win = pay_winnings(house, event->pay, proper) - bet_vig(house, event->bet, proper);
    if (win > event->change)
        say(sentence, " (%s would have won %s)", money_text(proper).text, money_text(win).text);
}

static void say_bet(Sentence *sentence, const House *house, const Outcome *outcome,
                    const Event *event) {
    bool plural = bet_is(event->bet, IS_ODDS);
    Label stake = money_text(event->stake);
    say(sentence, "%s ", bet_title(event->bet).text);
    switch (event->kind) {
    case EVENT_WON:
        say(sentence, "%s %s", plural ? "win" : "wins", money_text(event->change).text);
        if (event->vig > 0)
            say(sentence, " after %s vig", money_text(event->vig).text);
        if (event->rounding > 0)
            say_proper_stake(sentence, house, outcome, event);
        break;
    case EVENT_LOST:
        say(sentence, "%s %s", plural ? "lose" : "loses",
            money_text(-event->change - event->vig).text);
        if (event->vig > 0)
            say(sentence, " and its %s vig", money_text(event->vig).text);
        break;
    case EVENT_PUSHED:
        if (event->stays)
            say(sentence, "pushes on the barred %d; %s stays", outcome->roll.total, stake.text);
        else
            say(sentence, "breaks even; %s returned", stake.text);
        break;
    case EVENT_MOVED:
        say(sentence, "%s goes %s the %d", stake.text,
            bet_is(event->bet, IS_DONT) ? "behind" : "to", outcome->roll.total);
        break;
    case EVENT_RETURNED:
        say(sentence, "were off, %s returned", stake.text);
        break;
    default:
        say(sentence, "was off, so no action");
    }
}

Sentence call_event(const House *house, const Outcome *outcome, int index) {
    const Event *event = &outcome->events[index];
    Sentence sentence = {{0}};
    if (event_has_bet(event))
        say_bet(&sentence, house, outcome, event);
    else if (event->kind == EVENT_POINT_SET)
        say(&sentence, "The point is %d", outcome->roll.total);
    else if (event->kind == EVENT_POINT_MADE)
        say(&sentence, "The point of %d is made; same shooter coming out", outcome->point);
    else
        say(&sentence, "Seven out; new shooter coming out");
    return sentence;
}

bool call_next(const House *house, const Outcome *outcome, int *next, Sentence *sentence) {
    if (*next >= outcome->count)
        return false;
    *sentence = call_event(house, outcome, (*next)++);
    if (*next < outcome->count && outcome->events[*next].kind == EVENT_RETURNED)
        say(sentence, "; its odds were off, %s returned",
            money_text(outcome->events[(*next)++].stake).text);
    return true;
}

static bool say_change(const Wager *was, const Wager *now, Sentence *sentence) {
    static const char *const CALLS[] = {[CALLED_AUTO] = "back to the usual working rule",
                                        [CALLED_ON] = "called on",
                                        [CALLED_OFF] = "called off"};
    *sentence = (Sentence){{0}};
    say(sentence, "%s ", bet_title(now->bet).text);
    if (was && was->stake == now->stake) {
        say(sentence, "%s", CALLS[now->called]);
        return was->called != now->called;
    }
    if (was)
        say(sentence, "%s to ", now->stake > was->stake ? "up" : "down");
    say(sentence, "%s", money_text(now->stake).text);
    if (now->vig > 0)
        say(sentence, " and %s vig", money_text(now->vig).text);
    return true;
}

bool call_next_change(const Table *before, const Table *after, int *next, Sentence *sentence) {
    while (*next < before->count) {
        const Wager *was = &before->wagers[(*next)++];
        if (!table_wager(after, was->bet)) {
            *sentence = (Sentence){{0}};
            say(sentence, "%s taken down, %s back", bet_title(was->bet).text,
                money_text(was->stake + was->vig).text);
            return true;
        }
    }
    while (*next < before->count + after->count) {
        const Wager *now = &after->wagers[(*next)++ - before->count];
        if (say_change(table_wager(before, now->bet), now, sentence))
            return true;
    }
    return false;
}
