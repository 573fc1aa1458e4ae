#include "rules/decide.h"

#include "rules/line.h"

#include <assert.h>

static Pay pay_of(int64_t win, int64_t stake) {
    int64_t common = common_divisor(win, stake);
    return (Pay){win / common, stake / common};
}

static Pay house_pay(int64_t hundredths) { return pay_of(hundredths, DOLLAR); }

/* Every pay has the same signature, to fit in a row, and few need both arguments. */
#define PAY(name, value)                                                                           \
    static Pay name(const House *house, int number) {                                              \
        (void)house;                                                                               \
        (void)number;                                                                              \
        return value;                                                                              \
    }

static const Pay EVEN = {1, 1};
static const Pay PLACE_PAYS[POINT_PAIRS] = {{11, 2}, {11, 4}, {9, 5}, {7, 5}, {7, 6}};
static const Pay LOSE_PAYS[POINT_PAIRS] = {[2] = {5, 11}, {5, 8}, {4, 5}};
static const int HARDWAY_PAYS[POINT_PAIRS] = {[2] = 7, [4] = 9};
static const int REPEATER_PAYS[POINT_PAIRS] = {39, 49, 64, 79, 89};

PAY(pay_even, EVEN)
PAY(pay_true_odds, pay_of(ways_to_roll(7), ways_to_roll(number)))
PAY(pay_laid_odds, pay_of(ways_to_roll(number), ways_to_roll(7)))
PAY(pay_place, PLACE_PAYS[point_pair(number)])
PAY(pay_lose, LOSE_PAYS[point_pair(number)])
PAY(pay_hardway, pay_of(HARDWAY_PAYS[point_pair(number)], 1))
PAY(pay_any7, pay_of(4, 1))
PAY(pay_anycraps, pay_of(7, 1))
PAY(pay_hard_hop, house_pay(house->hop[0]))
PAY(pay_easy_hop, house_pay(house->hop[1]))
PAY(pay_hop, house_pay(house->hop[number / 10 == number % 10 ? 0 : 1]))
PAY(pay_small_or_tall, house_pay(house->ats[0]))
PAY(pay_all, house_pay(house->ats[1]))
PAY(pay_repeater, pay_of(REPEATER_PAYS[point_pair(number)], 1))

static Verdict fate_of(Fate fate) { return (Verdict){.fate = fate, .pay = {0, 1}}; }
static Verdict wins_at(Pay pay) { return (Verdict){.fate = WINS, .pay = pay}; }

static Verdict wins_if(bool won, const Situation *at) {
    return won ? wins_at(bet_pay(at->house, at->bet, at->point)) : fate_of(LOSES);
}

static Verdict by_steps(Bet bet, int reached) {
    const PayStep *steps = BET_KINDS[bet.kind].steps;
    Verdict verdict = fate_of(LOSES);
    for (int i = 0; i < MOST_PAY_STEPS && steps[i].from && steps[i].from <= reached; i++)
        verdict = steps[i].win ? wins_at((Pay){steps[i].win, 1}) : fate_of(PUSHES);
    return verdict;
}

static Throw throw_for(int point, const Situation *at) {
    return line_throw(point, at->roll.total, at->house->crapless);
}

/* The table takes a roll with no faces only where they make no difference. */
static bool is_pair(Roll roll) {
    return roll_has_faces(roll) ? roll.die1 == roll.die2 : ways_to_roll(roll.total) == 1;
}

static Verdict decide_line(const Situation *at) {
    Bet bet = at->bet;
    Throw throw = throw_for(bet_point(bet, at->point), at);
    bool dont = bet_is(bet, IS_DONT);
    if (dont && throw == THROW_CRAPS && at->roll.total == at->house->bar)
        return fate_of(PUSHES);
    if (throw_wins(throw) || throw_loses(throw))
        return wins_if(throw_wins(throw) != dont, at);
    bool in_box = bet.kind == BET_COME || bet.kind == BET_DONTCOME;
    return fate_of(in_box && throw == THROW_POINT_SET ? TRAVELS : UNDECIDED);
}

static Verdict decide_number_or_seven(const Situation *at) {
    int total = at->roll.total;
    if (total != 7 && total != at->bet.number)
        return fate_of(UNDECIDED);
    return wins_if((total == 7) == bet_is(at->bet, IS_DONT), at);
}

static Verdict decide_hardway(const Situation *at) {
    if (at->roll.total != 7 && at->roll.total != at->bet.number)
        return fate_of(UNDECIDED);
    return wins_if(is_pair(at->roll), at);
}

static Verdict decide_field(const Situation *at) {
    int total = at->roll.total;
    if (total == 2 || total == 12)
        return wins_at(house_pay(at->house->field[total == 12]));
    return total <= 4 || total >= 9 ? wins_at(EVEN) : fate_of(LOSES);
}

static Verdict decide_totals(const Situation *at) {
    const BetKind *kind = &BET_KINDS[at->bet.kind];
    bool won = kind->totals >> at->roll.total & 1;
    return won && !kind->pay ? by_steps(at->bet, at->roll.total) : wins_if(won, at);
}

static Verdict decide_hop(const Situation *at) {
    int number = at->bet.number;
    return wins_if(roll_has_faces(at->roll) ? number == hop_number(at->roll.die1, at->roll.die2)
                                            : number / 10 + number % 10 == at->roll.total,
                   at);
}

int bet_parts(Bet bet, Bet parts[MOST_PARTS]) {
    const uint8_t *kinds = BET_KINDS[bet.kind].parts;
    int count = 0;
    for (; count < MOST_PARTS && kinds[count]; count++)
        parts[count] = bet_of(kinds[count], 0);
    for (int i = count - 1; i >= 0 && bet.number; i--) /* one more part on its number */
        if (BET_KINDS[parts[i].kind].totals == 1U << bet.number && count < MOST_PARTS)
            parts[count++] = parts[i];
    return count;
}

/* Equal parts on other bets, of which only the net is paid. */
static Verdict decide_split(const Situation *at) {
    Bet parts[MOST_PARTS];
    int count = bet_parts(at->bet, parts);
    int64_t net = 0; /* in hundredths of one part */
    bool any_won = false;
    for (int i = 0; i < count; i++) {
        Situation part = *at;
        part.bet = parts[i];
        Verdict verdict = bet_decide(&part);
        any_won |= verdict.fate == WINS;
        net += verdict.fate == WINS ? DOLLAR * verdict.pay.win / verdict.pay.stake : -DOLLAR;
    }
    if (!any_won)
        return fate_of(LOSES);
    return net == 0 ? fate_of(PUSHES) : wins_at(pay_of(net, count * DOLLAR));
}

BonusProgress bonus_progress(Bet bet, int progress) {
    const BetKind *kind = &BET_KINDS[bet.kind];
    if (kind->totals)
        return (BonusProgress){__builtin_popcount((unsigned)progress),
                               __builtin_popcount(kind->totals), (unsigned)progress, kind->totals};
    return (BonusProgress){.done = progress,
                           .needed = kind->goal + (bet.number ? point_pair(bet.number) : 0)};
}

bool progress_could_stand(Bet bet, int progress) {
    if (!bet_is(bet, IS_BONUS))
        return progress == 0;
    BonusProgress so_far = bonus_progress(bet, progress);
    return progress >= 0 && so_far.done < so_far.needed && !(so_far.marked & ~so_far.wanted);
}

Verdict bonus_verdict(const House *house, Bet bet, int done) {
    if (bet.kind == BET_FIRE)
        return house->fire[done] ? wins_at(house_pay(house->fire[done])) : fate_of(LOSES);
    if (!BET_KINDS[bet.kind].pay)
        return by_steps(bet, done);
    return wins_if(done == bonus_progress(bet, 0).needed, &(Situation){.house = house, .bet = bet});
}

/* A bonus bet ends at its goal, or with the roll after which it is open again. */
static Verdict decide_bonus(const Situation *at) {
    const BetKind *kind = &BET_KINDS[at->bet.kind];
    int progress = kind->advance(at);
    assert(progress >= at->progress);
    BonusProgress so_far = bonus_progress(at->bet, progress);
    bool ends = at->roll.total == 7 && (at->point || kind->opening == OPEN_AFTER_SEVEN);
    if (!ends && so_far.done < so_far.needed)
        return (Verdict){.progress = progress};
    return bonus_verdict(at->house, at->bet, so_far.done);
}

static bool makes_point(const Situation *at) {
    return throw_for(at->point, at) == THROW_POINT_MADE;
}

static int mark_total(const Situation *at) {
    return at->progress | ((int)BET_KINDS[at->bet.kind].totals & 1 << at->roll.total);
}

static int mark_point(const Situation *at) {
    return makes_point(at) ? mark_total(at) : at->progress;
}
static int mark_pair(const Situation *at) {
    return is_pair(at->roll) ? mark_total(at) : at->progress;
}
static int count_point(const Situation *at) { return at->progress + makes_point(at); }
static int count_roll(const Situation *at) { return at->progress + 1; }
static int count_number(const Situation *at) {
    return at->progress + (at->roll.total == at->bet.number);
}

/* The words of bet_rows.h. */
enum {
    BARE = 1 << 0,
    LOW_TOTALS = 0x007C,   /* 2 to 6 */
    HIGH_TOTALS = 0x1F00,  /* 8 to 12 */
    POINT_TOTALS = 0x0770, /* 4, 5, 6, 8, 9, 10 */
    CRAPS_TOTALS = 1 << 2 | 1 << 3 | 1 << 12,
    HARD_NUMBERS = 1 << 4 | 1 << 6 | 1 << 8 | 1 << 10,
    DONT = IS_DONT | NOT_CRAPLESS
};

#define LINE(open, more)                                                                           \
    .family = FAMILY_LINE, .opening = (open), .traits = (more), .decide = decide_line
#define NUMBERS(more) .family = FAMILY_NUMBERS, .traits = STAYS_UP | (more)
#define ONE_ROLL(more) .family = FAMILY_ONE_ROLL, .traits = IS_PROP | (more)
#define BONUS(open, more)                                                                          \
    .family = FAMILY_BONUS, .opening = (open), .traits = IS_BONUS | IS_PROP | (more),              \
    .decide = decide_bonus
#define BONUS_BY_HAND BONUS(OPEN_NEW_SHOOTER, NOT_CRAPLESS)
#define BONUS_TO_SEVEN(more) BONUS(OPEN_AFTER_SEVEN, more)
/* The empty strings let nothing but a string stand in those places. */
#define BET(kind, name, title, short_title, story, ...)                                            \
    [kind] = {"" name, "" title, "" short_title, "" story, __VA_ARGS__},

const BetKind BET_KINDS[KIND_COUNT] = {
#include "rules/bet_rows.h"
};
