#include "session/session.h"

#include "rules/betting.h"

const char *ending_name(Ending ending) {
    static const char *const NAMES[ENDINGS] = {"goal", "stop_loss", "rolls", "shooters",
                                               "stop", "money",     "dice"};
    return NAMES[ending];
}

bool session_refuse_endless(Fault *fault) {
    return REFUSE_AS(fault, FAULT_ENDLESS, "a session went on past %s rolls; bound it with --rolls",
                     count_text(ENDLESS_ROLLS).text);
}

bool session_run(Player *player, Ending *ending, Fault *fault) {
    if (!player_run(player, fault))
        return false;
    Run *run = &player->run;
    *ending = run->stopped ? ENDED_STOP : NOT_ENDED;
    if (run->stopped || player->table.count > 0)
        return true;
    Cents rack = player->table.rack;
    if (run_lacks_money(run, &player->table))
        *ending = ENDED_MONEY;
    if (run->unaffordable == 0 && rack == 0)
        run->rack_more = 0;
    else if (run->unaffordable == 0)
        run->rack_less = lesser(run->rack_less, rack - 1);
    return true;
}

static bool before_roll(Player *player, const Terms *terms, Session *session, Fault *fault) {
    session->ending =
        session_due(terms, terms->bankroll + session->profit, player->rolls, player->shooters);
    if (session->ending != NOT_ENDED)
        return true;
    if (!session_run(player, &session->ending, fault))
        return false;
    session->capped += player->run.capped;
    session->unaffordable += player->run.unaffordable;
    return true;
}

static bool take_roll(Player *player, Roll roll, const Watcher *watcher, Session *session,
                      Fault *fault) {
    if (!player_roll(player, roll, fault))
        return false;
    session->profit += player->last.change;
    session->wagered += player->last.wagered;
    session->rounding += player->last.rounding;
    return !watcher || !watcher->rolled ||
           watcher->rolled(watcher->context, player, session->ending != NOT_ENDED) ||
           REFUSE(fault, "the session was given up");
}

static bool leave(Player *player, const Terms *terms, const Dice *dice, const Watcher *watcher,
                  Session *session, Fault *fault) {
    if (watcher && watcher->leaving)
        watcher->leaving(watcher->context, player, session->ending);
    if (!terms->leave_now) {
        Roll roll;
        table_leave(&player->table, &player->house);
        while (player->table.count > 0 && dice_roll(dice, (uint64_t)player->rolls, &roll)) {
            /* Only loaded dice, with no 7 on them, can keep a bet up for ever. */
            if (player->rolls - session->rolls == ENDLESS_ROLLS)
                return REFUSE(fault, "these dice never decide the last bets; use --leave now");
            if (!take_roll(player, roll, watcher, session, fault))
                return false;
        }
    }
    session->lowest = lesser(session->lowest, session->profit);
    return true;
}

bool session_resume(Player *player, const Terms *terms, const Dice *dice, const Watcher *watcher,
                    Session *session, Fault *fault) {
    while (session->ending == NOT_ENDED) {
        Roll roll;
        if (!dice_roll(dice, (uint64_t)player->rolls, &roll)) {
            session->ending = ENDED_DICE;
            break;
        }
        if (terms->rolls == 0 && !dice->given && player->rolls == ENDLESS_ROLLS)
            return session_refuse_endless(fault);
        if (!take_roll(player, roll, watcher, session, fault))
            return false;
        session->rolls = player->rolls;
        session->lowest = lesser(session->lowest, session->profit);
        if (!before_roll(player, terms, session, fault))
            return false;
    }
    return leave(player, terms, dice, watcher, session, fault);
}

bool session_play(Player *player, const Terms *terms, const Dice *dice, const Watcher *watcher,
                  Session *session, Fault *fault) {
    *session = (Session){.ending = NOT_ENDED};
    return player_sit_down(player, fault) && before_roll(player, terms, session, fault) &&
           session_resume(player, terms, dice, watcher, session, fault);
}
