#include "sim/walker.h"

#include "sim/walk.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUN_EFFORT = 700,
    STEP_EFFORT = 8,
    BIASED_ROLL_EFFORT = 15,
    PAIR_TABLE_LIMIT =
        2 << 20 /* bytes; beyond a core's own cache, misses cost more than pairs save */
};

typedef struct {
    Walk walk;
    int index;           /* of its session in the batch */
    int64_t stint;       /* the rolls that its lane was last given */
    uint32_t seven_outs; /* and what its count of these started at */
} Rider;

struct Walker {
    Lanes lanes;
    Rider riders[LANES];
    Ground ground;
    LaneCode code;
    uint64_t seed_key;
    Walk start; /* a session after the strategy's first run */
    bool started;
    uint64_t stints, next_voting_stint, sessions;
    Batch *batch;
    int next_index;
};

static void fill_lane(Walker *walker, int lane) {
    const uint32_t sign = 1 << (31 - 2 * COUNT_BITS);
    const Scenario *scenario = walker->ground.scenario;
    Lanes *lanes = &walker->lanes;
    Rider *rider = &walker->riders[lane];
    const Walk *walk = &rider->walk;
    uint64_t rolls = (uint64_t)walk->session.rolls;
    int64_t shooters_left =
        scenario->terms.shooters ? scenario->terms.shooters - walk->shooters : INT64_MAX;
    rider->stint = lesser(walker->ground.last_roll - walk->session.rolls, STINT_ROLLS);
    rider->seven_outs = sign - (uint32_t)lesser(shooters_left, STINT_ROLLS);
    lanes->sums[lanes->now][lane] = (Leap){.profit = level_of(walk->session.profit),
                                           .climb = level_of(0),
                                           .counts = rider->seven_outs << 2 * COUNT_BITS,
                                           .row = row_of(&walker->ground.leaps, walk->state)};
    lanes->rolls_left[lane] = rider->stint;
    lanes->counter[lane] =
        walk->key + (scenario->bias ? rolls : rolls / ROLLS_PER_WORD) * DICE_GAMMA;
}

static void empty_lane(Walker *walker, int lane, bool stuck) {
    const Lanes *lanes = &walker->lanes;
    const Leap *sums = &lanes->sums[lanes->now ^ stuck][lane];
    Rider *rider = &walker->riders[lane];
    Walk *walk = &rider->walk;
    Session *session = &walk->session;
    int64_t before_word = rider->stint - lanes->rolls_left[lane] - ROLLS_PER_WORD;
    int64_t rolls = stuck ? before_word : rider->stint;
    walk->word = (uint64_t)(session->rolls + before_word) / ROLLS_PER_WORD;
    walk->rolls = lanes->rolls[lane];
    walk->state = state_of(&walker->ground.leaps, sums->row);
    walk->shooters += counts_seven_outs(sums->counts) - rider->seven_outs;
    walker->ground.rolls_leapt += (uint64_t)rolls;
    leap_add_to(sums, session);
    session->rolls += rolls;
    session->profit = profit_at(sums->profit);
    session->lowest = lesser(session->lowest, profit_at(sums->climb));
}

/* At first every stint, and then ever fewer, are walked by hand to vote on the leaps. */
static bool is_voting_stint(Walker *walker) {
    const uint64_t thinning = 128;
    if (walker->stints++ < walker->next_voting_stint)
        return false;
    walker->next_voting_stint = walker->stints + walker->stints / thinning;
    return true;
}

static bool fits_lane(Walker *walker, const Walk *walk) {
    const Session *session = &walk->session;
    return session->rolls < walker->ground.last_roll && session->ending == NOT_ENDED &&
           leap_can_carry(session->profit) && leaps_have_row(&walker->ground.leaps, walk->state);
}

static Headway finish_word(Walker *walker, Walk *walk) {
    int64_t next_word = (walk->session.rolls | (ROLLS_PER_WORD - 1)) + 1;
    return walk_on(&walker->ground, walk, next_word, false);
}

static void close_session(Walker *walker, const Rider *rider, Headway headway) {
    Batch *batch = walker->batch;
    if (headway == WALK_OVER) {
        tally_add(batch->tally, batch->first + (uint64_t)rider->index, &rider->walk.session);
        batch->profits[rider->index] = rider->walk.session.profit;
    } else if (rider->index < batch->count) {
        batch->count = rider->index;
        *batch->fault = walker->ground.fault;
    }
}

static bool open_session(Walker *walker, Rider *rider) {
    if (walker->next_index >= walker->batch->count)
        return false;
    rider->index = walker->next_index++;
    rider->walk = walker->start;
    rider->walk.key = splitmix64(walker->seed_key, walker->batch->first + (uint64_t)rider->index);
    return true;
}

/* Walks a lane's session, and then fresh ones, by hand until one can ride in the lane. False if the
 * batch has no more. */
static bool refill(Walker *walker, int lane, Headway headway) {
    Rider *rider = &walker->riders[lane];
    Walk *walk = &rider->walk;
    for (;;) {
        /* Once an earlier session has failed, this one no longer matters. */
        if (headway != WALK_GOES_ON || rider->index >= walker->batch->count) {
            close_session(walker, rider, headway);
            if (!open_session(walker, rider))
                return false;
        }
        if (!fits_lane(walker, walk)) {
            headway = finish_word(walker, walk);
        } else if (is_voting_stint(walker)) {
            headway = walk_on(&walker->ground, walk, walk->session.rolls + STINT_ROLLS, true);
        } else {
            fill_lane(walker, lane);
            return true;
        }
    }
}

static bool tend(Walker *walker, int lane) {
    Leap *sums = &walker->lanes.sums[walker->lanes.now][lane];
    bool stuck = lane_is_stuck(sums);
    empty_lane(walker, lane, stuck);
    if (refill(walker, lane,
               stuck ? finish_word(walker, &walker->riders[lane].walk) : WALK_GOES_ON))
        return true;
    sums->row = 0; /* parked, where it touches nothing */
    return false;
}

static void toss_biased(Lanes *lanes, const Bias *bias, LaneSet busy) {
    for (; busy; busy &= busy - 1) {
        int lane = __builtin_ctz(busy);
        Dice dice = {.key = lanes->counter[lane], .bias = bias};
        lanes->rolls[lane] = codes_of_word(&lanes->codes, &dice, 0);
        lanes->counter[lane] += ROLLS_PER_WORD * DICE_GAMMA;
    }
}

static void ride(Walker *walker) {
    const Bias *bias = walker->ground.scenario->bias;
    LaneSet busy = 0;
    for (int lane = 0; lane < LANES && open_session(walker, &walker->riders[lane]); lane++)
        busy |= (LaneSet)refill(walker, lane, WALK_GOES_ON) << lane;
    while (busy) {
        if (bias)
            toss_biased(&walker->lanes, bias, busy);
        else
            walker->code.toss(&walker->lanes);
        walker->lanes.now ^= 1;
        LaneSet stopped = walker->code.leap(&walker->lanes, &walker->ground.leaps) & busy;
        for (; stopped; stopped &= stopped - 1)
            if (!tend(walker, __builtin_ctz(stopped)))
                busy &= ~(stopped & -stopped);
    }
}

static bool start(Walker *walker, Fault *fault) {
    Machine *machine = walker->ground.machine;
    Branch first;
    if (!machine_start(machine, &first)) {
        *fault = machine->fault;
        return machine->trouble == MACHINE_FULL && OUT_OF_MEMORY(fault);
    }
    walker->start = (Walk){.session = {.ending = first.ending,
                                       .capped = first.capped,
                                       .unaffordable = first.unaffordable},
                           .state = first.next,
                           .word = UINT64_MAX};
    walker->started = true;
    return true;
}

/* The machine gets half, since its arrays grow by half at a time, and the leaps a quarter. */
static bool share_memory(Walker *walker, size_t memory, Fault *fault) {
    Ground *ground = &walker->ground;
    Leaps *leaps = &ground->leaps;
    size_t for_pairs = (size_t)lesser((int64_t)(memory / 4), PAIR_TABLE_LIMIT);
    if (leaps->in_pairs && leaps_memory(leaps, ground->machine->state_count) > for_pairs) {
        leaps_close(leaps);
        if (!leaps_open(leaps, &ground->scenario->terms, ground->machine->classes.count, false))
            return OUT_OF_MEMORY(fault);
        walker->stints = walker->next_voting_stint = 0;
    }
    ground->machine_memory = memory / 2;
    leaps->memory_cap = leaps->in_pairs ? for_pairs : memory / 4;
    return true;
}

void walker_play(Walker *walker, Batch *batch, size_t memory) {
    if (batch->count == 0 || !share_memory(walker, memory, batch->fault) ||
        !(walker->started || start(walker, batch->fault))) {
        batch->count = 0;
        return;
    }
    walker->batch = batch;
    walker->next_index = 0;
    walker->sessions += (uint64_t)batch->count;
    ride(walker);
}

Walker *walker_new(const Scenario *scenario, const Simulation *simulation) {
    Walker *walker = aligned_alloc(_Alignof(Walker), sizeof *walker);
    if (!walker)
        return NULL;
    memset(walker, 0, sizeof *walker);
    walker->code = lane_code(simulation->cpu);
    walker->seed_key = dice_seed_key(simulation->seed);
    Ground *ground = &walker->ground;
    ground->scenario = scenario;
    ground->codes = &walker->lanes.codes;
    ground->last_roll = (scenario->terms.rolls ? scenario->terms.rolls : ENDLESS_ROLLS) - 1;
    ground->machine = machine_new(scenario, 0);
    if (!ground->machine ||
        !leaps_open(&ground->leaps, &scenario->terms, ground->machine->classes.count, true)) {
        walker_free(walker);
        return NULL;
    }
    codes_set(&walker->lanes.codes, &ground->machine->classes);
    return walker;
}

void walker_free(Walker *walker) {
    if (!walker)
        return;
    machine_free(walker->ground.machine);
    leaps_close(&walker->ground.leaps);
    free(walker);
}

uint64_t walker_effort(const Walker *walker) {
    const Ground *ground = &walker->ground;
    uint64_t rolls = ground->rolls_leapt + ground->rolls_stepped + ground->rolls_interpreted;
    return ground->rolls_leapt + STEP_EFFORT * ground->rolls_stepped +
           INTERPRETER_EFFORT * ground->rolls_interpreted + RUN_EFFORT * ground->machine->runs +
           SESSION_EFFORT * walker->sessions +
           (ground->scenario->bias ? BIASED_ROLL_EFFORT * rolls : 0);
}

const uint8_t *walker_marks(const Walker *walker) { return walker->ground.machine->player->marks; }
