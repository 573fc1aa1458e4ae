/* Expressions on numbers. */
#include "strategy/interpreter.h"

/* Within these, no rack up to WEALTH_LIMIT can take a sloped number beyond NUMBER_LIMIT. */
enum { SLOPE_LIMIT = 1000 };
#define SLOPED_LIMIT (NUMBER_LIMIT / 2)

Value checked_number(Player *player, Place place, Wide number, int64_t slope) {
    if (number > NUMBER_LIMIT || number < -NUMBER_LIMIT)
        return run_fail(player, place, "overflow: a number is at most %s",
                        decimal_text(NUMBER_LIMIT).text);
    Value value = {.number = (int64_t)number, .slope = slope != 0, .length = NOT_A_LIST};
    if (slope > SLOPE_LIMIT || slope < -SLOPE_LIMIT || number > SLOPED_LIMIT ||
        number < -SLOPED_LIMIT)
        return number_of(pinned(player, value));
    value.slope = (int32_t)slope;
    return value;
}

static bool at_least(Player *player, Value a, Value b) {
    return at_least_zero(player, a.number - b.number, a.slope - b.slope);
}

static bool equal(Player *player, Value a, Value b) {
    return at_least(player, a, b) && at_least(player, b, a);
}

bool holds(Player *player, const Expression *condition) {
    Value value = evaluate_number(player, condition);
    return value.slope == 0 ? value.number != 0 : !equal(player, value, number_of(0));
}

static bool is_small_whole(Value value) {
    return value.slope == 0 && value.number % DOLLAR == 0 && value.number <= SLOPE_LIMIT * DOLLAR &&
           value.number >= -SLOPE_LIMIT * DOLLAR;
}

static Value multiply(Player *player, Place place, Value a, Value b) {
    if (is_small_whole(a) || is_small_whole(b)) {
        Value other = is_small_whole(a) ? b : a;
        int64_t times = (is_small_whole(a) ? a : b).number / DOLLAR;
        return checked_number(player, place, (Wide)other.number * times, other.slope * times);
    }
    Wide product = (Wide)pinned(player, a) * pinned(player, b);
    return checked_number(player, place, wide_divide_down(product, DOLLAR), 0);
}

static Value divide(Player *player, const Expression *expression, int64_t a, int64_t b) {
    if (b == 0)
        return run_fail(player, expression->place, "division by 0");
    if (expression->op == OP_REMAINDER)
        return number_of(a - divide_down(a, b) * b);
    return checked_number(player, expression->place, wide_divide_down((Wide)a * DOLLAR, b), 0);
}

static Value proper(Player *player, const Expression *call, int64_t number, int64_t amount) {
    if (number % DOLLAR != 0 || !is_total(number / DOLLAR) || number == 7 * DOLLAR)
        return run_fail(player, call->left->place, "there is no place bet on %s",
                        decimal_text(number).text);
    Cents unit = bet_unit(&player->house, bet_of(BET_PLACE, (int)(number / DOLLAR)), 0, DOLLAR);
    return checked_number(player, call->place, round_up_to(amount, unit), 0);
}

static Value hop(Player *player, const Expression *faces, int64_t a, int64_t b) {
    bool a_is_face = a % DOLLAR == 0 && is_face(a / DOLLAR);
    bool b_is_face = b % DOLLAR == 0 && is_face(b / DOLLAR);
    if (a_is_face && b_is_face)
        return whole_of(hop_number((int)(a / DOLLAR), (int)(b / DOLLAR)));
    if ((a_is_face || faces->left->op != OP_NUMBER) && (b_is_face || faces->right->op != OP_NUMBER))
        return number_of(0); /* worked out, so passed over */
    return run_fail(player, faces->place, "a hop is on two faces from 1 to 6, not %s-%s",
                    decimal_text(a).text, decimal_text(b).text);
}

static Value combine_numbers(Player *player, const Expression *expression, Value a, Value b) {
    Place place = expression->place;
    switch (expression->op) {
    case OP_EQUAL:
        return whole_of(equal(player, a, b));
    case OP_UNEQUAL:
        return whole_of(!equal(player, a, b));
    case OP_LESS:
        return whole_of(!at_least(player, a, b));
    case OP_AT_MOST:
        return whole_of(at_least(player, b, a));
    case OP_MORE:
        return whole_of(!at_least(player, b, a));
    case OP_AT_LEAST:
        return whole_of(at_least(player, a, b));
    case OP_ADD:
        return checked_number(player, place, a.number + b.number, a.slope + b.slope);
    case OP_SUBTRACT:
        return checked_number(player, place, a.number - b.number, a.slope - b.slope);
    case OP_MULTIPLY:
        return multiply(player, place, a, b);
    case OP_MIN:
        return at_least(player, b, a) ? a : b;
    case OP_MAX:
        return at_least(player, a, b) ? a : b;
    case OP_PROPER:
        return proper(player, expression, pinned(player, a), pinned(player, b));
    case OP_HOP:
        return hop(player, expression, pinned(player, a), pinned(player, b));
    default:
        return divide(player, expression, pinned(player, a), pinned(player, b));
    }
}

static Value evaluate_pair(Player *player, const Expression *expression) {
    Op op = expression->op;
    Value left = evaluate(player, expression->left);
    Value right = evaluate(player, expression->right);
    if ((is_list(left) || is_list(right)) &&
        (op == OP_ADD || op == OP_SUBTRACT || op == OP_EQUAL || op == OP_UNEQUAL))
        return combine_lists(player, expression, left, right);
    left = as_number(player, expression->left, left);
    return combine_numbers(player, expression, left, as_number(player, expression->right, right));
}

static Value evaluate_single(Player *player, const Expression *expression) {
    Value value = evaluate_number(player, expression->left);
    if (expression->op == OP_NEGATE)
        return checked_number(player, expression->place, -value.number, -value.slope);
    int64_t number = pinned(player, value);
    return checked_number(player, expression->place,
                          expression->op == OP_FLOOR ? round_down_to(number, DOLLAR)
                                                     : round_up_to(number, DOLLAR),
                          0);
}

Value evaluate_operation(Player *player, const Expression *expression) {
    player->run.work += player->run.work < WORK_LIMIT; /* the next statement checks the limit */
    switch (expression->op) {
    case OP_OR:
        return whole_of(holds(player, expression->left) || holds(player, expression->right));
    case OP_AND:
        return whole_of(holds(player, expression->left) && holds(player, expression->right));
    case OP_NOT:
        return whole_of(!holds(player, expression->left));
    case OP_NEGATE:
    case OP_FLOOR:
    case OP_CEIL:
        return evaluate_single(player, expression);
    case OP_LIST:
    case OP_INDEX:
    case OP_SLICE:
    case OP_IN:
    case OP_LEN:
    case OP_SUM:
        return evaluate_list_op(player, expression);
    default:
        return expression->op >= OP_BET ? evaluate_fact(player, expression)
                                        : evaluate_pair(player, expression);
    }
}
