/* The interpreter's working state, and the parts that its files share. Private to this folder.
 *
 * The first fault is kept in the workspace; evaluation then winds down on zeros, and nothing more
 * is bet.
 *
 * A number carries its slope: how much it would change with each extra cent in the rack. Wherever
 * the run acts on such a number, it narrows the range of racks for which it would act the same. */
#ifndef STRATEGY_INTERPRETER_H
#define STRATEGY_INTERPRETER_H

#include "strategy/player.h"
#include "strategy/syntax.h"

enum { NOT_A_LIST = -1 };

typedef struct {
    union {
        int64_t number;         /* in hundredths */
        const int64_t *members; /* valid to the end of the statement */
    };
    int32_t slope;
    int32_t length; /* or NOT_A_LIST */
} Value;

typedef struct {
    Value value;
    int64_t *members;
    size_t capacity;
} Slot;

typedef struct {
    Bet bets[BET_LIMIT];
    int count;
} BetList;

/* Bets by kind and by number, a bit for each. */
typedef struct {
    uint64_t kinds, numbers;
} BetGroup;

#define ALL_NUMBERS UINT64_MAX

/* Hop 6-6 wraps round to the bit of 2, which no other hop has. */
static inline uint64_t number_bit(int64_t number) { return UINT64_C(1) << (number & 63); }
static inline BetGroup group_of_bet(Bet bet) {
    return (BetGroup){kind_bit(bet.kind), number_bit(bet.number)};
}
static inline bool group_has(BetGroup group, Bet bet) {
    return (group.kinds & kind_bit(bet.kind)) && (group.numbers & number_bit(bet.number));
}

typedef enum { COUNT_STREAK, COUNT_HITS, COUNT_HAND_ROLLS, COUNT_POINTS_MADE } Counted;

/* What a strategy can tell of a count: its value below `cap`, and from there up only its remainder
 * by `period`. */
typedef struct {
    int64_t cap, period;
} Detail;

typedef struct {
    Counted counted;
    BetGroup bets;
    Detail detail;
    int64_t value;
} Counter;

struct Workspace {
    Fault *fault;
    bool failed;
    bool at_table;    /* commands are strict */
    bool unsteady;    /* this run changed something, or read what the next roll will change */
    int64_t *scratch; /* lists being built; WORK_LIMIT members, since each one is work */
    int scratch_used;
    Bet placed[BET_LIMIT]; /* newly put up in this run, and how often */
    int placed_times[BET_LIMIT];
    int placed_count;
    BetList *constant_bets;   /* by bet line; empty until the line has run */
    BetGroup *shared_streaks; /* by bet line: the bets of a ladder of totals */
    Counter *counters;
    size_t counter_count, counter_capacity;
    bool counters_chosen;
    Text sentence; /* for `tell` */
    Slot slots[];  /* then the first value of each declaration */
};

static inline Value number_of(int64_t hundredths) {
    return (Value){.number = hundredths, .length = NOT_A_LIST};
}
static inline Value whole_of(int64_t whole) { return number_of(whole * DOLLAR); }
static inline bool is_list(Value value) { return value.length != NOT_A_LIST; }

/* interpreter.c */

/* Keeps faults and narration out of the way of the code that runs on every roll. */
#define SELDOM __attribute__((cold, noinline))

/* Gives 0, for the expression that failed. */
SELDOM Value run_fail(Player *player, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same for a fault from the rules. */
SELDOM void pass_on(Player *player, Place place, const Fault *fault);
SELDOM void refuse_work(Player *player, Place place);
/* Passes what was written in the workspace's sentence to the player's listener. */
SELDOM void tell_sentence(Player *player, int line);
/* Keeps the range to racks at which the number stays on its side of 0. */
void narrow_range(Run *run, int64_t number, int64_t slope);

/* Whether number + slope * (a change in the rack) is 0 or more, narrowing the range to suit. */
static inline bool at_least_zero(Player *player, int64_t number, int64_t slope) {
    if (slope != 0)
        narrow_range(&player->run, number, slope);
    return number >= 0;
}

/* Counts work, and answers whether the run goes on. */
static inline bool spend(Player *player, Place place, int work) {
    player->run.work += work;
    if (player->run.work > WORK_LIMIT)
        refuse_work(player, place);
    return !player->workspace->failed;
}

/* The number itself. If it has a slope, the run now holds for this rack alone. */
static inline int64_t pinned(Player *player, Value value) {
    if (value.slope != 0)
        player->run.rack_less = player->run.rack_more = 0;
    return value.number;
}

/* evaluate.c */

typedef Value Evaluator(Player *player, const Expression *expression);

/* By op. Many small functions are much faster than one switch, which would set up on every call
 * for the largest of its cases. */
extern Evaluator *const EVALUATORS[OP_KINDS];

static inline Value evaluate(Player *player, const Expression *expression) {
    if (expression->op == OP_NUMBER)
        return number_of(expression->number);
    if (expression->op == OP_SLOT)
        return player->workspace->slots[expression->number].value;
    player->run.work++; /* the next statement checks the limit */
    return EVALUATORS[expression->op](player, expression);
}

static inline Value as_number(Player *player, const Expression *expression, Value value) {
    return is_list(value) ? run_fail(player, expression->place, "expected a number, not a list")
                          : value;
}

static inline Value evaluate_number(Player *player, const Expression *expression) {
    return as_number(player, expression, evaluate(player, expression));
}

static inline bool holds(Player *player, const Expression *condition) {
    Value value = evaluate_number(player, condition);
    if (value.slope == 0)
        return value.number != 0;
    return !at_least_zero(player, value.number, value.slope) ||
           !at_least_zero(player, -value.number, -value.slope);
}

/* Fails if the result is beyond NUMBER_LIMIT. */
Value checked_number(Player *player, Place place, Wide number, int64_t slope);

/* lists.c */

Value evaluate_list(Player *player, const Expression *expression);
Evaluator evaluate_members, evaluate_in, evaluate_member, evaluate_slice, evaluate_len,
    evaluate_sum;
/* +, -, == or != with a list on either side. */
Value combine_lists(Player *player, const Expression *expression, Value left, Value right);
Value copy_list(Player *player, Place place, Value list);
/* The position that an index means, or -1 after a fault. */
int list_position(Player *player, const Expression *index, Value list);

/* facts.c */

Evaluator evaluate_fact, evaluate_bets_fact, evaluate_count;

/* bet_lists.c */

/* The bets named by a kind and its numbers, in turn, less those excepted. Fails on one that the
 * house lacks, but a strategy passes over a number that was worked out. */
bool list_bets(Player *player, const Bets *bets, BetList *list);
/* The bets of the same kind on the excepted numbers. */
bool list_excepted(Player *player, const Bets *bets, BetList *list);
/* The same bets as a group, where no number means every number. */
BetGroup group_of_bets(Player *player, const Bets *bets);

/* A put bet is a come bet once it is made. */
static inline uint64_t kinds_on_table(const Bets *bets) {
    return bets->kinds == kind_bit(BET_PUT) ? kind_bit(BET_COME) : bets->kinds;
}

/* counter_choice.c */

/* Gives the player the counters that the strategy can read. The params have their values. */
void choose_counters(Player *player);

/* counters.c */

Counter *find_counter(const Workspace *workspace, Counted counted, BetGroup bets);
/* 0 for a count that is not kept. */
int64_t read_counter(Player *player, Place place, Counted counted, BetGroup bets);
/* The bets whose wins and losses make up this one's streak. */
BetGroup streak_group(Bet bet);
int64_t read_hits(Player *player, const Bets *bets);
void count_roll(Player *player);
/* The least count that the strategy cannot tell from the true one. */
int64_t counter_as_seen(const Counter *counter);

/* vars.c */

void assign(Player *player, Place place, int slot, Value value);
void assign_member(Player *player, const Statement *assignment);
void set_first_values(Player *player);
void reset_per_shooter_vars(Player *player);

/* amounts.c */

/* A step's amount, multiple or count of units, for these bets. */
int64_t amount_value(Player *player, const Statement *order, const Amount *amount,
                     const BetList *list);
/* What that comes to on one of them. */
Cents amount_on(const Player *player, const Statement *order, AmountForm form, Bet bet,
                int64_t value);
/* The step of a ladder that this bet is on. */
const Amount *ladder_step(Player *player, const Statement *order, Bet bet);

/* orders.c */

void run_order(Player *player, const Statement *order);

#endif
