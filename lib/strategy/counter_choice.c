/* Which counts a strategy can read, and in how much detail. Whatever is remembered multiplies the
 * machine's states, so `hits(place) >= 3` counts to 3, and a ladder on the 6 and 8 has no streak
 * for the 5. This is one walk over the syntax, with the params' values known. */
#include "base/grow.h"
#include "strategy/interpreter.h"

enum { LONGEST_PERIOD = 1000000 };

static const Detail IN_FULL = {INT64_MAX, 1};
static const Detail ZERO_OR_NOT = {1, 1};

typedef struct {
    Player *player;
    BetList offered;
    uint64_t numbers[NAME_LIMIT]; /* by slot: what a name may hold, as a bet's number */
    bool out_of_memory;
} Choice;

static void keep_count(Choice *choice, Counted counted, BetGroup bets, Detail detail) {
    Workspace *workspace = choice->player->workspace;
    Counter *counter = find_counter(workspace, counted, bets);
    if (!counter) {
        if (!GROW(workspace->counters, workspace->counter_capacity, workspace->counter_count + 1)) {
            choice->out_of_memory = true;
            return;
        }
        counter = &workspace->counters[workspace->counter_count++];
        *counter = (Counter){counted, bets, {0, 1}, 0};
    }
    int64_t period = counter->detail.period;
    period = period / common_divisor(period, detail.period) * detail.period;
    counter->detail = period > LONGEST_PERIOD
                          ? IN_FULL
                          : (Detail){greater(counter->detail.cap, detail.cap), period};
}

/* A fault here is dropped: it is raised in play, if the line is ever reached. */
static bool went_well(Choice *choice) {
    Workspace *workspace = choice->player->workspace;
    bool failed = workspace->failed;
    workspace->failed = false;
    workspace->scratch_used = choice->player->run.work = 0;
    return !failed;
}

static bool constant_value(Choice *choice, const Expression *expression, Value *value) {
    if (!expression->constant)
        return false;
    *value = evaluate(choice->player, expression);
    return went_well(choice);
}

static uint64_t possible_numbers(Choice *choice, const Expression *expression);

static uint64_t possible_among(Choice *choice, const Expression *first) {
    uint64_t numbers = 0;
    for (; first; first = first->next)
        numbers |= possible_numbers(choice, first);
    return numbers;
}

static uint64_t possible_numbers(Choice *choice, const Expression *expression) {
    Value value;
    if (constant_value(choice, expression, &value) ||
        (expression->op == OP_SUBTRACT && constant_value(choice, expression->left, &value) &&
         is_list(value))) {
        uint64_t numbers = is_list(value) ? 0 : number_bit(value.number / DOLLAR);
        for (int i = 0; i < value.length; i++)
            numbers |= number_bit(value.members[i] / DOLLAR);
        return numbers;
    }
    if (expression->op == OP_LIST)
        return possible_among(choice, expression->left);
    return expression->op == OP_SLOT ? choice->numbers[expression->number] : ALL_NUMBERS;
}

static BetGroup possible_bets(Choice *choice, const Bets *bets) {
    return (BetGroup){kinds_on_table(bets),
                      bets->numbers ? possible_among(choice, bets->numbers) : ALL_NUMBERS};
}

static void keep_each(Choice *choice, Counted counted, BetGroup group, Detail detail) {
    for (int i = 0; i < choice->offered.count; i++) {
        Bet bet = choice->offered.bets[i];
        if (group_has(group, bet))
            keep_count(choice, counted,
                       counted == COUNT_STREAK ? streak_group(bet) : group_of_bet(bet), detail);
    }
}

static void keep_hits(Choice *choice, const Bets *bets, Detail detail) {
    if (!bets->constant) {
        keep_each(choice, COUNT_HITS, possible_bets(choice, bets), detail);
        return;
    }
    BetGroup group = group_of_bets(choice->player, bets);
    if (went_well(choice))
        keep_count(choice, COUNT_HITS, group, detail);
}

static Detail detail_of_period(int64_t hundredths) {
    bool usable = hundredths % DOLLAR == 0 && hundredths > 0;
    return usable && hundredths <= LONGEST_PERIOD * DOLLAR ? (Detail){0, hundredths / DOLLAR}
                                                           : IN_FULL;
}

/* What an operation can tell of its operand, when that is a count. */
static Detail detail_of_operand(Choice *choice, const Expression *operation, bool is_left) {
    Op op = operation->op;
    const Expression *other = is_left ? operation->right : operation->left;
    Value value;
    if (op == OP_OR || op == OP_AND || op == OP_NOT)
        return ZERO_OR_NOT;
    if (!other || !constant_value(choice, other, &value))
        return IN_FULL;
    int64_t most = is_list(value) ? 0 : value.number;
    for (int i = 0; i < value.length; i++)
        most = greater(most, value.members[i]);
    if (op == OP_MIN || op == (is_left ? OP_AT_LEAST : OP_AT_MOST) ||
        op == (is_left ? OP_LESS : OP_MORE))
        return (Detail){round_up_to(most, DOLLAR) / DOLLAR, 1};
    if (op >= OP_EQUAL && op <= OP_IN)
        return (Detail){divide_down(most, DOLLAR) + 1, 1};
    return op == OP_REMAINDER && is_left ? detail_of_period(most) : IN_FULL;
}

static bool is_count(const Expression *expression) {
    return expression && (expression->op == OP_HITS || expression->op == OP_HAND_ROLLS ||
                          expression->op == OP_POINTS_MADE);
}

static void walk_expressions(Choice *choice, const Expression *expression, Detail detail) {
    for (; expression; expression = expression->next) {
        if (expression->op == OP_HITS)
            keep_hits(choice, &expression->bets, detail);
        else if (is_count(expression))
            keep_count(choice,
                       expression->op == OP_HAND_ROLLS ? COUNT_HAND_ROLLS : COUNT_POINTS_MADE,
                       (BetGroup){0}, detail);
        const Expression *left = expression->left;
        const Expression *right = expression->right;
        walk_expressions(choice, left,
                         is_count(left) ? detail_of_operand(choice, expression, true) : IN_FULL);
        walk_expressions(choice, right,
                         is_count(right) ? detail_of_operand(choice, expression, false) : IN_FULL);
        walk_expressions(choice, expression->third, IN_FULL);
        walk_expressions(choice, expression->bets.numbers, IN_FULL);
        walk_expressions(choice, expression->bets.except, IN_FULL);
    }
}

static void walk_order(Choice *choice, const Statement *order) {
    walk_expressions(choice, order->bets.numbers, IN_FULL);
    walk_expressions(choice, order->bets.except, IN_FULL);
    walk_expressions(choice, order->every, IN_FULL);
    for (const Amount *step = &order->amount; step; step = step->then)
        walk_expressions(choice, step->value, IN_FULL);
    if (!order->every && order->steps <= 1)
        return;
    BetGroup group = possible_bets(choice, &order->bets);
    Detail detail = order->repeats ? (Detail){0, order->steps} : (Detail){order->steps - 1, 1};
    Value every;
    if (order->every)
        detail = constant_value(choice, order->every, &every) && !is_list(every)
                     ? detail_of_period(every.number)
                     : IN_FULL;
    if (order->every || order->amount.form != AMOUNT_TOTAL) {
        keep_each(choice, COUNT_STREAK, group, detail);
        return;
    }
    choice->player->workspace->shared_streaks[order->bet_line] = group;
    keep_count(choice, COUNT_STREAK, group, detail);
}

/* An "else if" is the last of its block, so a long chain is followed without depth. */
static const Statement *following(const Statement *statement) {
    return statement->next ? statement->next : statement->otherwise;
}

static bool assigns(const Statement *statement, int slot) {
    for (; statement; statement = following(statement))
        if ((statement->verb == DO_ASSIGN && statement->slot == slot) ||
            assigns(statement->body, slot) ||
            (statement->next && assigns(statement->otherwise, slot)))
            return true;
    return false;
}

static void walk_block(Choice *choice, const Statement *statement) {
    for (; statement; statement = following(statement)) {
        walk_expressions(choice, statement->value,
                         statement->verb == DO_IF ? ZERO_OR_NOT : IN_FULL);
        walk_expressions(choice, statement->index, IN_FULL);
        if (statement->verb < DO_IF)
            walk_order(choice, statement);
        if (statement->verb == DO_FOR && !assigns(statement->body, statement->slot))
            choice->numbers[statement->slot] = possible_numbers(choice, statement->value);
        walk_block(choice, statement->body);
        if (statement->verb == DO_FOR)
            choice->numbers[statement->slot] = ALL_NUMBERS;
        if (statement->next)
            walk_block(choice, statement->otherwise);
    }
}

void choose_counters(Player *player) {
    Workspace *workspace = player->workspace;
    Fault *fault = workspace->fault;
    Fault dropped;
    Choice choice = {.player = player};
    choice.offered.count = house_bets(&player->house, choice.offered.bets);
    for (int slot = 0; slot < NAME_LIMIT; slot++)
        choice.numbers[slot] = ALL_NUMBERS;
    workspace->fault = &dropped;
    walk_block(&choice, player->strategy->body);
    workspace->fault = fault;
    workspace->counters_chosen = !choice.out_of_memory;
    if (choice.out_of_memory)
        run_fail(player, (Place){1, 1}, "out of memory");
}
