#include "rules/decide.h"

#include "rules/line.h"

enum {
    SMALL_TOTALS = 0x007C, /* 2 to 6 */
    TALL_TOTALS = 0x1F00,  /* 8 to 12 */
    FIRE_TOTALS = 0x0770,  /* 4, 5, 6, 8, 9, 10 */
    SHARPSHOOTER_POINTS = 10,
    MOST_PARTS = 5
};

static Pay pay_of(int64_t win, int64_t stake) {
    int64_t common = common_divisor(win, stake);
    return (Pay){win / common, stake / common};
}

static Pay house_pay(int64_t hundredths) { return pay_of(hundredths, DOLLAR); }

/* Every pay has the same signature, to fit in a row, and few need both arguments. */
#define PAY(name, value)                                                                           \
    Pay name(const House *house, int number) {                                                     \
        (void)house;                                                                               \
        (void)number;                                                                              \
        return value;                                                                              \
    }

static const Pay EVEN = {1, 1};
static const Pay PLACE_PAYS[POINT_PAIRS] = {{11, 2}, {11, 4}, {9, 5}, {7, 5}, {7, 6}};
static const Pay LOSE_PAYS[POINT_PAIRS] = {[2] = {5, 11}, {5, 8}, {4, 5}};
static const int HARDWAY_PAYS[POINT_PAIRS] = {[2] = 7, [4] = 9};
static const int REPEATER_PAYS[POINT_PAIRS] = {39, 49, 64, 79, 89};
static const int SHARPSHOOTER_PAYS[SHARPSHOOTER_POINTS + 1] = {0,  0,  0,  5,   9,  19,
                                                               29, 49, 99, 199, 299};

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

static Verdict fate_of(Fate fate) { return (Verdict){.fate = fate}; }
static Verdict wins_at(Pay pay) { return (Verdict){.fate = WINS, .pay = pay}; }
static Verdict goes_on(int progress) { return (Verdict){.progress = progress}; }

static Verdict wins_if(bool won, const Question *question) {
    if (!won)
        return fate_of(LOSES);
    Bet bet = question->bet;
    return wins_at(BET_KINDS[bet.kind].pay(question->house, bet_point(bet, question->point)));
}

static Throw throw_for(int point, const Question *question) {
    return line_throw(point, question->roll.total, question->house->crapless);
}

Verdict decide_line(const Question *question) {
    Bet bet = question->bet;
    Throw throw = throw_for(bet_point(bet, question->point), question);
    bool dont = bet_is(bet, IS_DONT);
    if (dont && throw == THROW_CRAPS && question->roll.total == question->house->bar)
        return fate_of(PUSHES);
    if (throw_wins(throw) || throw_loses(throw))
        return wins_if(throw_wins(throw) != dont, question);
    bool in_box = bet.kind == BET_COME || bet.kind == BET_DONTCOME;
    return fate_of(in_box && throw == THROW_POINT_SET ? TRAVELS : UNDECIDED);
}

Verdict decide_number_or_seven(const Question *question) {
    int total = question->roll.total;
    if (total != 7 && total != question->bet.number)
        return fate_of(UNDECIDED);
    return wins_if((total == 7) == bet_is(question->bet, IS_DONT), question);
}

Verdict decide_hardway(const Question *question) {
    Roll roll = question->roll;
    if (roll.total != 7 && roll.total != question->bet.number)
        return fate_of(UNDECIDED);
    return wins_if(roll.total != 7 && roll.die1 == roll.die2, question);
}

Verdict decide_field(const Question *question) {
    int total = question->roll.total;
    if (total == 2 || total == 12)
        return wins_at(house_pay(question->house->field[total == 12]));
    return total <= 4 || total >= 9 ? wins_at(EVEN) : fate_of(LOSES);
}

static bool hop_hits(int number, Roll roll) {
    if (roll_has_faces(roll))
        return number == hop_number(roll.die1, roll.die2);
    /* The table asks with no faces only when there is one way to roll the total. */
    return number / 10 + number % 10 == roll.total;
}

Verdict decide_one_roll(const Question *question) {
    static const unsigned TOTALS[KIND_COUNT] = {
        [BET_ANY7] = 1 << 7,    [BET_ANYCRAPS] = 1 << 2 | 1 << 3 | 1 << 12,
        [BET_TWO] = 1 << 2,     [BET_THREE] = 1 << 3,
        [BET_ELEVEN] = 1 << 11, [BET_TWELVE] = 1 << 12};
    Bet bet = question->bet;
    return wins_if(bet.kind == BET_HOP ? hop_hits(bet.number, question->roll)
                                       : TOTALS[bet.kind] >> question->roll.total & 1,
                   question);
}

static int split_parts(Bet bet, Kind parts[MOST_PARTS]) {
    static const Kind HORN[] = {BET_TWO, BET_THREE, BET_ELEVEN, BET_TWELVE};
    if (bet.kind == BET_CE) {
        parts[0] = BET_ANYCRAPS;
        parts[1] = BET_ELEVEN;
        return 2;
    }
    for (int i = 0; i < COUNT_OF(HORN); i++)
        parts[i] = HORN[i];
    if (bet.kind == BET_HORN)
        return 4;
    int high = bet.number < 7 ? bet.number - 2 : bet.number - 9;
    parts[4] = bet.kind == BET_WORLD ? BET_ANY7 : HORN[high];
    return 5;
}

/* Equal parts on other bets, of which only the net is paid. */
Verdict decide_split(const Question *question) {
    Kind parts[MOST_PARTS];
    int count = split_parts(question->bet, parts);
    int64_t net = 0; /* in hundredths of one part */
    bool any_won = false;
    for (int i = 0; i < count; i++) {
        Question part = *question;
        part.bet = bet_of(parts[i], 0);
        Verdict verdict = decide_one_roll(&part);
        any_won |= verdict.fate == WINS;
        net += verdict.fate == WINS ? DOLLAR * verdict.pay.win / verdict.pay.stake : -DOLLAR;
    }
    if (!any_won)
        return fate_of(LOSES);
    return net == 0 ? fate_of(PUSHES) : wins_at(pay_of(net, count * DOLLAR));
}

static BonusProgress collected(int marked, unsigned wanted) {
    return (BonusProgress){__builtin_popcount((unsigned)marked), __builtin_popcount(wanted),
                           (unsigned)marked, wanted};
}

BonusProgress bonus_progress(Bet bet, int progress) {
    switch (bet.kind) {
    case BET_FIRE:
        return collected(progress, FIRE_TOTALS);
    case BET_SMALL:
        return collected(progress, SMALL_TOTALS);
    case BET_TALL:
        return collected(progress, TALL_TOTALS);
    case BET_MAKEEMALL:
        return collected(progress, SMALL_TOTALS | TALL_TOTALS);
    case BET_SHARPSHOOTER:
        return (BonusProgress){.done = progress, .needed = SHARPSHOOTER_POINTS};
    default:
        return (BonusProgress){.done = progress, .needed = point_pair(bet.number) + 2};
    }
}

Pay bonus_pay(const House *house, Kind kind, int points) {
    return kind == BET_FIRE ? house_pay(house->fire[points]) : pay_of(SHARPSHOOTER_PAYS[points], 1);
}

/* `if_made` is the bet's progress should this roll make the point. */
static Verdict decide_by_points(const Question *question, int if_made) {
    Throw throw = throw_for(question->point, question);
    int progress = throw == THROW_POINT_MADE ? if_made : question->progress;
    BonusProgress points = bonus_progress(question->bet, progress);
    if (throw != THROW_SEVEN_OUT && points.done < points.needed)
        return goes_on(progress);
    Pay pay = bonus_pay(question->house, question->bet.kind, points.done);
    return pay.win > 0 ? wins_at(pay) : fate_of(LOSES);
}

Verdict decide_fire(const Question *question) {
    return decide_by_points(question, question->progress | 1 << question->point);
}

Verdict decide_sharpshooter(const Question *question) {
    return decide_by_points(question, question->progress + 1);
}

static Verdict decide_before_seven(const Question *question, int progress) {
    BonusProgress so_far = bonus_progress(question->bet, progress);
    if (question->roll.total != 7 && so_far.done < so_far.needed)
        return goes_on(progress);
    return wins_if(question->roll.total != 7, question);
}

Verdict decide_collection(const Question *question) {
    int wanted = (int)bonus_progress(question->bet, 0).wanted;
    return decide_before_seven(question, question->progress | (wanted & 1 << question->roll.total));
}

Verdict decide_repeater(const Question *question) {
    return decide_before_seven(question,
                               question->progress + (question->roll.total == question->bet.number));
}
