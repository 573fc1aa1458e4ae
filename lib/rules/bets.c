#include "rules/bets.h"

#include "rules/decide.h"
#include "rules/line.h"

#include <assert.h>

enum { HIGHEST_NUMBER = 66 /* hop 6-6 */, VIG_SHARE = 20 /* 5% */ };

const char *family_title(Family family) {
    static const char *const TITLES[FAMILY_COUNT] = {"The line", "Numbers", "One roll", "Bonus"};
    return TITLES[family];
}

static Label with_number(const char *name, Bet bet) {
    if (bet.number == 0)
        return label_of("%s", name);
    return bet_is(bet, ON_FACES) ? label_of("%s %d-%d", name, bet.number / 10, bet.number % 10)
                                 : label_of("%s %d", name, bet.number);
}

Label bet_name(Bet bet) { return with_number(BET_KINDS[bet.kind].name, bet); }
Label bet_title(Bet bet) { return with_number(BET_KINDS[bet.kind].title, bet); }

uint64_t kinds_with(unsigned traits) {
    uint64_t kinds = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (BET_KINDS[kind].traits & traits)
            kinds |= kind_bit(kind);
    return kinds;
}

bool house_offers_kind(const House *house, Kind kind) {
    Bet bet = bet_of(kind, 0);
    Kind needed = bet_is(bet, IS_ODDS) ? bet_flat(bet).kind : bet_spot(bet).kind;
    return !(house->without & (kind_bit(kind) | kind_bit(needed))) &&
           !(house->crapless && bet_is(bet, NOT_CRAPLESS));
}

uint64_t house_kinds(const House *house) {
    uint64_t kinds = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        kinds |= house_offers_kind(house, kind) ? kind_bit(kind) : 0;
    return kinds;
}

bool house_offers(const House *house, Bet bet) {
    int number = bet.number;
    if (!house_offers_kind(house, bet.kind))
        return false;
    if (bet_is(bet, ON_FACES))
        return is_face(number / 10) && is_face(number % 10) && number / 10 <= number % 10;
    if (bet_is(bet, ON_POINTS) && is_point_number(number, house->crapless))
        return true;
    return number <= 12 && (BET_KINDS[bet.kind].numbers >> number & 1);
}

bool bet_check(const House *house, Bet bet, Fault *fault) {
    const char *name = BET_KINDS[bet.kind].name;
    if (house_offers(house, bet))
        return true;
    if (!house_offers_kind(house, bet.kind))
        return REFUSE(
            fault, "%s has no %s bet",
            house->crapless && bet_is(bet, NOT_CRAPLESS) ? "a crapless table" : "this house", name);
    if (bet_is(bet, ON_FACES))
        return REFUSE(fault, "%s takes two faces from 1 to 6, as in '%s 2-3'", name, name);
    fault_write(fault, "%s goes on", name);
    int listed = 0;
    for (int number = 2; number <= 12; number++)
        if (house_offers(house, bet_of(bet.kind, number)))
            fault_append(fault, "%s %d", listed++ ? "," : "", number);
    if (listed == 0)
        fault_write(fault, "%s takes no number", name);
    return false;
}

int house_bets(const House *house, Bet bets[BET_LIMIT]) {
    int count = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (int number = 0; number <= HIGHEST_NUMBER; number++)
            if (house_offers(house, bet_of(kind, number))) {
                assert(count < BET_LIMIT);
                bets[count++] = bet_of(kind, number);
            }
    return count;
}

Label pay_ratio(Pay pay) { return label_of("%lld:%lld", (long long)pay.win, (long long)pay.stake); }

Cents pay_winnings(const House *house, Pay pay, Cents stake) {
    return divide_down(stake * pay.win, pay.stake * house->chip) * house->chip;
}

Cents bet_vig(const House *house, Bet bet, Cents stake) {
    if (!bet_is(bet, PAYS_VIG))
        return 0;
    Cents win = pay_winnings(house, bet_pay(house, bet, 0), stake);
    Cents charged_on = bet_is(bet, IS_DONT) ? win : stake;
    return lesser(greater(round_down_to(charged_on / VIG_SHARE, house->chip), house->chip), win);
}

static Payout payout_as(const House *house, Bet bet, Pay pay, Cents stake) {
    Cents win = pay_winnings(house, pay, stake);
    Cents vig = bet_vig(house, bet, stake);
    return (Payout){pay, win - vig, vig, divide_down(stake * pay.win, pay.stake) - win};
}

Payout bet_payout(const House *house, Bet bet, Pay pay, Cents stake) {
    Payout usual = payout_as(house, bet, pay, stake);
    if (!house->auto_buy || bet.kind != BET_PLACE)
        return usual;
    Bet buy = bet_of(BET_BUY, bet.number);
    Payout bought = payout_as(house, buy, bet_pay(house, buy, 0), stake);
    return bought.win > usual.win ? bought : usual;
}

static int64_t common_multiple(int64_t a, int64_t b) { return a / common_divisor(a, b) * b; }

Cents bet_unit(const House *house, Bet bet, int point, Cents step) {
    if (bet_is(bet, IS_ODDS) && bet_point(bet, point) == 0)
        return step;
    if (BET_KINDS[bet.kind].pay)
        return step * bet_pay(house, bet, point).stake;
    int64_t steps = 1;
    if (bet_is(bet, IS_BONUS)) {
        for (int done = 1; done <= bonus_progress(bet, 0).needed; done++)
            steps = common_multiple(steps, bonus_verdict(house, bet, done).pay.stake);
        return step * steps;
    }
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        Verdict verdict = bet_decide(&(Situation){house, bet, 0, point, roll_of_outcome(outcome)});
        if (verdict.fate == WINS)
            steps = common_multiple(steps, verdict.pay.stake);
    }
    return step * steps;
}
