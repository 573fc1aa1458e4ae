#include "sim/walk.h"

/* Finding a step costs several rolls of the interpreter. Past a first allowance the machine grows
 * only as fast as it saves that much, so that it is never much the slower engine. */
enum { FREE_RUNS = 12000, ROLLS_PER_RUN = 8 };

static Machine *growing_machine(Ground *ground) {
    Machine *machine = ground->machine;
    uint64_t earned = FREE_RUNS + (ground->rolls_leapt + ground->rolls_stepped) / ROLLS_PER_RUN;
    machine->memory_cap = machine->runs < earned ? ground->machine_memory : 0;
    return machine;
}

static Dice dice_of(const Ground *ground, const Walk *walk) {
    return (Dice){.key = walk->key, .bias = ground->scenario->bias};
}

/* The code of the roll at `index`: its class plus 1. */
static inline uint32_t code_at(const Ground *ground, Walk *walk, int64_t index) {
    uint64_t word = (uint64_t)index / ROLLS_PER_WORD;
    if (walk->word != word) {
        Dice dice = dice_of(ground, walk);
        walk->word = word;
        walk->rolls = codes_of_word(ground->codes, &dice, word);
    }
    return (uint8_t)(walk->rolls >> 8 * ((uint64_t)index % ROLLS_PER_WORD)) / LEAP_SCALE;
}

/* Hands over the rest of the session, from before the roll at `index`. The interpreter also finds
 * any fault for itself, so the two engines cannot differ over one. */
static Headway interpret(Ground *ground, Walk *walk, int64_t index) {
    const Terms *terms = &ground->scenario->terms;
    Player *player = ground->machine->player;
    Dice dice = dice_of(ground, walk);
    bool seated =
        machine_seat(ground->machine, walk->state, terms->bankroll + walk->session.profit);
    player->rolls = index;
    player->shooters = walk->shooters;
    if (!(seated || OUT_OF_MEMORY(&ground->fault)) ||
        !session_resume(player, terms, &dice, NULL, &walk->session, &ground->fault))
        return WALK_FAILED;
    ground->rolls_interpreted += (uint64_t)(player->rolls - index);
    return WALK_OVER;
}

static inline const Step *find_step(Ground *ground, StateId state, uint32_t code) {
    const Step *step = machine_step_at(ground->machine, state, (int)code - 1);
    return step->known ? step : machine_step(growing_machine(ground), state, (int)code - 1);
}

static inline void add_step(Session *session, const Step *step) {
    session->profit += step->change;
    session->wagered += step->wagered;
    session->rounding += step->rounding;
}

static Headway play_out(Ground *ground, Walk *walk) {
    Session *session = &walk->session;
    int64_t index = session->rolls;
    for (; walk->state != STATE_GONE; index++) {
        const Step *step = find_step(ground, walk->state, code_at(ground, walk, index));
        if (!step || index - session->rolls == ENDLESS_ROLLS ||
            ground->scenario->terms.bankroll + session->profit > WEALTH_LIMIT)
            return interpret(ground, walk, index);
        add_step(session, step);
        walk->state = step->leave;
    }
    ground->rolls_stepped += (uint64_t)(index - session->rolls);
    session->lowest = lesser(session->lowest, session->profit);
    return WALK_OVER;
}

/* False, with the session unchanged, if the machine cannot take this roll. */
static inline bool take_step(Ground *ground, Walk *walk, uint32_t code, bool voting) {
    const Terms *terms = &ground->scenario->terms;
    Session *session = &walk->session;
    const Step *found = find_step(ground, walk->state, code);
    if (!found)
        return false;
    Step step = *found; /* the machine's own may move */
    Cents wealth = terms->bankroll + session->profit + step.change;
    Ending ending = session_due(terms, wealth, session->rolls + 1, walk->shooters + step.seven_out);
    StateId next = step.leave;
    if (wealth > WEALTH_LIMIT)
        return false;
    if (ending == NOT_ENDED) {
        const Branch *branch = step_branch(&step, wealth);
        if (!branch)
            branch = machine_branch(growing_machine(ground), walk->state, (int)code - 1, wealth);
        if (!branch)
            return false;
        next = branch->next;
        ending = branch->ending;
        session->capped += branch->capped;
        session->unaffordable += branch->unaffordable;
        if (ending == NOT_ENDED)
            leaps_learn(&ground->leaps, walk->state, code, &step, branch, voting);
    } else if (next == STATE_UNKNOWN &&
               !machine_leave(growing_machine(ground), walk->state, (int)code - 1, &next)) {
        return false;
    }
    add_step(session, &step);
    session->ending = ending;
    session->lowest = lesser(session->lowest, session->profit);
    session->rolls++;
    walk->shooters += step.seven_out;
    walk->state = next;
    return true;
}

static inline const Leap *leap_from(const Leaps *leaps, StateId state, uint32_t code) {
    return leap_at(leaps->table, row_of(leaps, state) + code * LEAP_SCALE);
}

/* A leap of one roll or two. False, with the session unchanged, if it does not hold. */
static inline bool take_leap(Ground *ground, Walk *walk, uint32_t code, int rolls) {
    const Leaps *leaps = &ground->leaps;
    Session *session = &walk->session;
    if (session->rolls + rolls > ground->last_roll || walk->state >= leaps->rows ||
        !leap_can_carry(session->profit))
        return false;
    const Leap *leap = leap_from(leaps, walk->state, code);
    uint32_t level = level_of(session->profit) + leap->profit;
    int64_t shooters = walk->shooters + counts_seven_outs(leap->counts);
    if (!leap_holds(leap, level) || (leaps->terms->shooters && shooters >= leaps->terms->shooters))
        return false;
    leap_add_to(leap, session);
    session->profit = profit_at(level);
    session->lowest = lesser(session->lowest, session->profit - leap->climb);
    session->rolls += rolls;
    walk->shooters = shooters;
    walk->state = state_of(leaps, leap->row);
    return true;
}

typedef enum { ROLL_LEAPT, ROLL_STEPPED, ROLL_REFUSED } Taken;

static inline Taken take_roll(Ground *ground, Walk *walk, uint32_t code, bool voting) {
    StateId state = walk->state;
    /* Its miss in the cache then overlaps the leap's. */
    __builtin_prefetch(&machine_step_at(ground->machine, state, (int)code - 1)->branches);
    if (take_leap(ground, walk, code, 1)) {
        if (voting)
            leaps_confirm(&ground->leaps, state, code);
        return ROLL_LEAPT;
    }
    return walk->session.rolls <= ground->last_roll && take_step(ground, walk, code, voting)
               ? ROLL_STEPPED
               : ROLL_REFUSED;
}

/* Where both leaps hold and their pair does not, the pair is missing or out of date. */
static inline Taken take_two_rolls(Ground *ground, Walk *walk, bool voting) {
    Leaps *leaps = &ground->leaps;
    StateId state = walk->state;
    uint32_t first = code_at(ground, walk, walk->session.rolls);
    uint32_t second = code_at(ground, walk, walk->session.rolls + 1);
    uint32_t pair = first + second * leaps->codes;
    if (!voting && take_leap(ground, walk, pair, 2))
        return ROLL_LEAPT;
    Taken one = take_roll(ground, walk, first, voting);
    if (one == ROLL_REFUSED || walk->session.ending != NOT_ENDED)
        return one;
    Taken other = take_roll(ground, walk, second, voting);
    if (one == ROLL_LEAPT && other == ROLL_LEAPT &&
        !leap_holds(leap_from(leaps, state, pair), level_of(walk->session.profit)))
        leaps_pair_up(leaps, state, first);
    return other;
}

Headway walk_on(Ground *ground, Walk *walk, int64_t until, bool voting) {
    Session *session = &walk->session;
    while (session->ending == NOT_ENDED) {
        int64_t index = session->rolls;
        if (index == until)
            return WALK_GOES_ON;
        Taken taken = ground->leaps.in_pairs && index % 2 == 0
                          ? take_two_rolls(ground, walk, voting)
                          : take_roll(ground, walk, code_at(ground, walk, index), voting);
        ground->rolls_stepped += (uint64_t)(session->rolls - index);
        if (taken == ROLL_REFUSED)
            return interpret(ground, walk, session->rolls);
    }
    return play_out(ground, walk);
}
