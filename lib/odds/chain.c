/* Chance flows forward a stage at a time. The mean number of rolls made from each spot of a stage
 * solves a small linear system, and all else is a sum over those rolls. */
#include "odds/chain.h"

#include <gmp.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    bool reached[CHAIN_SPOTS];
    /* The chance of entering the stage at each spot; once solved, the mean rolls made from it. */
    mpq_t flow[CHAIN_SPOTS];
} Stage;

/* The outcomes that do the same thing, taken together. */
typedef struct {
    ChainStep step;
    uint64_t weight;
} Branch;

typedef struct {
    int count;
    Branch branches[OUTCOMES];
} Fork;

typedef struct {
    ChainRule *rule;
    const void *context;
    const Bias *bias;
    Chain *chain;
    Stage *stages[CHAIN_STAGES];
    mpq_t rolls, chances[CHAIN_ENDINGS], term;
    /* Of the stage in hand: */
    int spot_count, spots[CHAIN_SPOTS];
    Fork forks[CHAIN_SPOTS];
    mpq_t into[CHAIN_SPOTS][CHAIN_SPOTS]; /* [to][from] */
} Walk;

static void each_number(Walk *walk, void (*act)(mpq_ptr)) {
    act(walk->rolls);
    act(walk->term);
    for (int i = 0; i < CHAIN_ENDINGS; i++)
        act(walk->chances[i]);
    for (int to = 0; to < CHAIN_SPOTS; to++)
        for (int from = 0; from < CHAIN_SPOTS; from++)
            act(walk->into[to][from]);
}

/* The flow into a standing, which starts at 0. NULL for want of memory. */
static mpq_ptr reach(Walk *walk, Standing standing) {
    Stage **slot = &walk->stages[standing.stage];
    Stage *stage = *slot ? *slot : calloc(1, sizeof(Stage));
    if (!stage)
        return NULL;
    *slot = stage;
    if (!stage->reached[standing.spot])
        mpq_init(stage->flow[standing.spot]);
    stage->reached[standing.spot] = true;
    return stage->flow[standing.spot];
}

static void free_stage(Stage *stage) {
    for (int spot = 0; stage && spot < CHAIN_SPOTS; spot++)
        if (stage->reached[spot])
            mpq_clear(stage->flow[spot]);
    free(stage);
}

/* GMP's own setters take a long, which may be too narrow. */
static void set_whole(mpz_ptr whole, int64_t value) {
    uint64_t size = (uint64_t)llabs(value);
    mpz_import(whole, 1, 1, sizeof size, 0, 0, &size);
    if (value < 0)
        mpz_neg(whole, whole);
}

static void set_ratio(mpq_ptr ratio, int64_t above, int64_t below) {
    set_whole(mpq_numref(ratio), above);
    set_whole(mpq_denref(ratio), below);
    mpq_canonicalize(ratio);
}

static void set_chance(const Walk *walk, mpq_ptr chance, const Branch *branch) {
    set_ratio(chance, (int64_t)branch->weight, (int64_t)bias_total(walk->bias));
}

static void add_product(Walk *walk, mpq_ptr sum, mpq_srcptr a, mpq_srcptr b) {
    mpq_mul(walk->term, a, b);
    mpq_add(sum, sum, walk->term);
}

static bool same_ending(const ChainEnding *a, const ChainEnding *b) {
    return a->change == b->change && a->put_up == b->put_up;
}

static bool same_step(const ChainStep *a, const ChainStep *b) {
    if (a->ends || b->ends)
        return a->ends && b->ends && same_ending(&a->ending, &b->ending);
    return a->next.stage == b->next.stage && a->next.spot == b->next.spot;
}

static void find_fork(const Walk *walk, Standing from, Fork *fork) {
    fork->count = 0;
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        ChainStep step = walk->rule(walk->context, from, roll_of_outcome(outcome));
        int i = 0;
        while (i < fork->count && !same_step(&fork->branches[i].step, &step))
            i++;
        if (i == fork->count)
            fork->branches[fork->count++] = (Branch){step, 0};
        fork->branches[i].weight += bias_weight(walk->bias, outcome);
    }
}

static bool stays_in(const Branch *branch, int stage) {
    return !branch->step.ends && branch->step.next.stage == stage;
}

/* Finds every spot of a stage, and the chance of each move within it. */
static void explore(Walk *walk, int stage) {
    bool listed[CHAIN_SPOTS];
    walk->spot_count = 0;
    for (int spot = 0; spot < CHAIN_SPOTS; spot++) {
        listed[spot] = walk->stages[stage]->reached[spot];
        if (listed[spot])
            walk->spots[walk->spot_count++] = spot;
    }
    for (int i = 0; i < walk->spot_count; i++) {
        int from = walk->spots[i];
        Fork *fork = &walk->forks[from];
        find_fork(walk, (Standing){stage, from}, fork);
        for (const Branch *branch = fork->branches; branch < fork->branches + fork->count;
             branch++) {
            if (!stays_in(branch, stage))
                continue;
            int to = branch->step.next.spot;
            reach(walk, branch->step.next);
            set_chance(walk, walk->into[to][from], branch);
            if (!listed[to])
                walk->spots[walk->spot_count++] = to;
            listed[to] = true;
        }
    }
}

/* Rewrites a spot's equation without the spot itself. One that the dice never leave swallows what
 * enters it, so that the chances of the endings add up to less than 1. */
static void isolate(Walk *walk, Stage *stage, int spot) {
    mpq_set_ui(walk->term, 1, 1);
    mpq_sub(walk->term, walk->term, walk->into[spot][spot]);
    if (mpq_sgn(walk->term) != 0)
        mpq_inv(walk->term, walk->term);
    mpq_set_ui(walk->into[spot][spot], 0, 1);
    mpq_mul(stage->flow[spot], stage->flow[spot], walk->term);
    for (int i = 0; i < walk->spot_count; i++)
        mpq_mul(walk->into[spot][walk->spots[i]], walk->into[spot][walk->spots[i]], walk->term);
}

/* Gauss-Jordan on rolls[to] = flow[to] + the sum of into[to][from] * rolls[from]. It leaves `into`
 * all 0, ready for the next stage. */
static void solve(Walk *walk, Stage *stage) {
    for (int k = walk->spot_count - 1; k >= 0; k--) {
        int spot = walk->spots[k];
        isolate(walk, stage, spot);
        for (int i = 0; i < walk->spot_count; i++) {
            int to = walk->spots[i];
            mpq_ptr share = walk->into[to][spot];
            if (mpq_sgn(share) == 0)
                continue;
            add_product(walk, stage->flow[to], share, stage->flow[spot]);
            for (int j = 0; j < k; j++)
                add_product(walk, walk->into[to][walk->spots[j]], share,
                            walk->into[spot][walk->spots[j]]);
            mpq_set_ui(share, 0, 1);
        }
    }
}

static mpq_ptr chance_of(Walk *walk, const ChainEnding *ending) {
    Chain *chain = walk->chain;
    for (int i = 0; i < chain->count; i++)
        if (same_ending(&chain->endings[i], ending))
            return walk->chances[i];
    if (chain->count == CHAIN_ENDINGS)
        return NULL;
    chain->endings[chain->count] = *ending;
    return walk->chances[chain->count++];
}

static bool flow_on(Walk *walk, Standing from) {
    mpq_srcptr rolls = walk->stages[from.stage]->flow[from.spot];
    const Fork *fork = &walk->forks[from.spot];
    mpq_add(walk->rolls, walk->rolls, rolls);
    for (const Branch *branch = fork->branches; branch < fork->branches + fork->count; branch++) {
        if (stays_in(branch, from.stage))
            continue;
        const ChainStep *step = &branch->step;
        mpq_ptr sum = step->ends ? chance_of(walk, &step->ending) : reach(walk, step->next);
        if (!sum)
            return false;
        set_chance(walk, walk->term, branch);
        add_product(walk, sum, walk->term, rolls);
    }
    return true;
}

static bool walk_stages(Walk *walk, int spot) {
    mpq_ptr start = reach(walk, (Standing){0, spot});
    if (!start)
        return false;
    mpq_set_ui(start, 1, 1);
    for (int stage = 0; stage < CHAIN_STAGES; stage++) {
        if (!walk->stages[stage])
            continue;
        explore(walk, stage);
        solve(walk, walk->stages[stage]);
        for (int i = 0; i < walk->spot_count; i++)
            if (!flow_on(walk, (Standing){stage, walk->spots[i]}))
                return false;
    }
    return true;
}

static bool write_fraction(mpq_srcptr exact, Fraction *fraction) {
    fraction->value = mpq_get_d(exact);
    fraction->text = malloc(mpz_sizeinbase(mpq_numref(exact), 10) +
                            mpz_sizeinbase(mpq_denref(exact), 10) + sizeof "-/");
    return fraction->text && mpq_get_str(fraction->text, 10, exact);
}

static bool sum_up(Walk *walk) {
    Chain *chain = walk->chain;
    mpq_t total;
    mpq_t loss;
    mpq_t put_up;
    mpq_inits(total, loss, put_up, NULL);
    for (int i = 0; i < chain->count; i++) {
        chain->endings[i].chance = mpq_get_d(walk->chances[i]);
        mpq_add(total, total, walk->chances[i]);
        set_ratio(walk->term, -chain->endings[i].change, 1);
        add_product(walk, loss, walk->term, walk->chances[i]);
        set_ratio(walk->term, chain->endings[i].put_up, 1);
        add_product(walk, put_up, walk->term, walk->chances[i]);
    }
    chain->ends = mpq_cmp_ui(total, 1, 1) == 0;
    if (mpq_sgn(put_up) != 0)
        mpq_div(loss, loss, put_up);
    bool written = !chain->ends || (write_fraction(walk->rolls, &chain->rolls) &&
                                    write_fraction(loss, &chain->edge));
    mpq_clears(total, loss, put_up, NULL);
    return written;
}

bool chain_follow(ChainRule *rule, const void *context, int spot, const Bias *bias, Chain *chain) {
    *chain = (Chain){.rolls = {NAN, NULL}, .edge = {NAN, NULL}};
    Walk *walk = calloc(1, sizeof *walk);
    if (!walk)
        return false;
    walk->rule = rule;
    walk->context = context;
    walk->bias = bias;
    walk->chain = chain;
    each_number(walk, mpq_init);
    bool followed = walk_stages(walk, spot) && sum_up(walk);
    each_number(walk, mpq_clear);
    for (int stage = 0; stage < CHAIN_STAGES; stage++)
        free_stage(walk->stages[stage]);
    free(walk);
    if (!followed)
        chain_free(chain);
    return followed;
}

void chain_free(Chain *chain) {
    free(chain->rolls.text);
    free(chain->edge.text);
    chain->rolls.text = chain->edge.text = NULL;
}
