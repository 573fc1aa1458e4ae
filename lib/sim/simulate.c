/* Decides how many sessions to play, and deals them out to the workers in batches. */
#include "sim/simulate.h"

#include "sim/bands.h"
#include "sim/threads.h"
#include "sim/worker.h"

#include <assert.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Efforts are roughly nanoseconds of one core: see worker_effort. */
enum {
    BATCH_EFFORT = 20000000,
    PILOT_EFFORT = 60000000,
    USUAL_EFFORT = 1500000000,
    FIRST_ESTIMATE = 10000 /* sessions, before any claim of precision */
};

typedef struct {
    Worker *worker;
    int batch; /* sessions to take next */
    bool failed;
    Failure failure;
} Hand;

typedef struct {
    const Scenario *scenarios;
    int count;
    const Simulation *simulation;
    Result *results;
    Tally *tallies;
    Hand *hands;
    int threads;
    uint64_t wanted;   /* sessions in all, by the end of this round */
    uint64_t expected; /* by the end of the simulation */
    size_t memory;     /* for each worker */
    _Atomic uint64_t dealt, done;
    atomic_bool stopping;
} Job;

static bool play_batch(Job *job, Hand *hand) {
    uint64_t start = job->dealt;
    int sessions = 0;
    do {
        /* Batches shrink toward the end, so that the threads finish together. */
        int64_t left = (int64_t)(job->wanted - start);
        sessions = (int)lesser(lesser(hand->batch, left), left / job->threads / 2 + 256);
        if (sessions == 0 || job->stopping)
            return false;
    } while (!atomic_compare_exchange_weak(&job->dealt, &start, start + (uint64_t)sessions));

    uint64_t effort = worker_effort(hand->worker);
    hand->failed = !worker_play(hand->worker, job->simulation->first + start, sessions, job->memory,
                                &hand->failure);
    if (hand->failed)
        job->stopping = true;
    job->done += (uint64_t)sessions;
    effort = worker_effort(hand->worker) - effort;
    int64_t fitting = (int64_t)sessions * BATCH_EFFORT / (int64_t)(effort + 1);
    hand->batch = (int)greater(lesser(lesser(fitting, 2 * hand->batch), BATCH_LIMIT), 1);
    return true;
}

static void tick(void *context) {
    Job *job = context;
    const Simulation *simulation = job->simulation;
    if (!progress_goes_on(simulation->on_progress, (double)job->done / (double)job->expected))
        job->stopping = true;
    if (simulation->progress &&
        !simulation->progress(simulation->context, job->done, job->expected))
        job->stopping = true;
}

static void work(void *context, int member, bool alone) {
    Job *job = context;
    while (play_batch(job, &job->hands[member]))
        if (alone)
            tick(job);
}

/* Plays on until `wanted` sessions have been played in all. */
static void play_round(Job *job, uint64_t wanted, int threads) {
    job->wanted = wanted;
    job->expected = wanted > job->expected ? wanted : job->expected;
    job->threads = threads;
    job->memory = job->simulation->memory / (size_t)threads;
    threads_run(threads, work, tick, job);
    for (int i = 0; i < threads; i++)
        for (int scenario = 0; scenario < job->count; scenario++)
            worker_hand_in(job->hands[i].worker, scenario, &job->tallies[scenario],
                           job->results[scenario].marks);
}

/* The greatest of 1, 2, 5, 10, 20 ... that is at most `number`. */
static uint64_t round_number(uint64_t number) {
    uint64_t power = 1;
    while (number / power >= 10)
        power *= 10;
    return number / power >= 5 ? 5 * power : (number / power >= 2 ? 2 : 1) * power;
}

/* One worker alone plays doubling rounds, so that the effort counted is the same on any computer.
 * Only the last round is used, since the first ones pay for building the machine. */
static uint64_t sessions_for_a_second(Job *job) {
    const Worker *pilot = job->hands[0].worker;
    uint64_t played = 0;
    double effort_each = 1;
    while (!job->stopping && worker_effort(pilot) < PILOT_EFFORT / 2) {
        uint64_t before = worker_effort(pilot);
        play_round(job, 2 * played + 1, 1);
        effort_each = (double)(worker_effort(pilot) - before) / (double)(played + 1);
        played = job->wanted;
    }
    uint64_t sessions =
        round_number((uint64_t)((job->simulation->seconds > 0 ? job->simulation->seconds : 1) *
                                USUAL_EFFORT / (effort_each + 1)));
    const uint64_t fewest = 10; /* to have a spread at all */
    return (uint64_t)greater((int64_t)sessions, greater((int64_t)played, (int64_t)fewest));
}

static double sessions_for_precision(const Job *job) {
    double sd = 0;
    for (int scenario = 0; scenario < job->count; scenario++)
        sd = fmax(sd, tally_sd(&job->tallies[scenario]));
    return pow(Z_95 * sd / job->simulation->precision, 2);
}

static bool play_to_precision(Job *job, int threads, Fault *fault) {
    const double spare = 1.01; /* so that the next estimate seldom asks for another round */
    uint64_t most = job->simulation->sessions ? job->simulation->sessions : SESSION_LIMIT;
    double wanted = FIRST_ESTIMATE;
    for (;;) {
        play_round(job, (uint64_t)fmin(wanted, (double)most), threads);
        double needed = sessions_for_precision(job);
        if (job->stopping || job->wanted == most || needed <= (double)job->wanted)
            return true;
        if (needed > (double)most && !job->simulation->sessions)
            return REFUSE(fault, "that precision would take %.1e sessions, and the limit is %s",
                          needed, count_text((int64_t)most).text);
        needed = ceil(needed * spare / 1000) * 1000;
        job->expected = (uint64_t)fmin(needed, (double)most);
        wanted = fmin(needed, 10 * (double)job->wanted);
    }
}

static bool play_all(Job *job, int threads, Failure *failure) {
    const Simulation *simulation = job->simulation;
    if (simulation->given)
        play_round(job, 1, 1);
    else if (simulation->precision <= 0)
        play_round(job, simulation->sessions ? simulation->sessions : sessions_for_a_second(job),
                   threads);
    else if (!play_to_precision(job, threads, &failure->fault))
        return false;
    /* Every batch below a failed one was dealt before it, and has been finished. */
    for (const Hand *hand = job->hands; hand < job->hands + threads; hand++)
        if (hand->failed && (failure->session == 0 || hand->failure.session < failure->session))
            *failure = hand->failure;
    return failure->session == 0;
}

static bool get_ready(Job *job, int threads) {
    assert(job->count > 0);
    job->tallies = calloc((size_t)job->count, sizeof *job->tallies);
    job->hands = calloc((size_t)threads, sizeof *job->hands);
    if (!job->tallies || !job->hands)
        return false;
    for (int scenario = 0; scenario < job->count; scenario++) {
        size_t lines = (size_t)strategy_bet_line_count(job->scenarios[scenario].strategy);
        job->tallies[scenario] = tally_for(&job->scenarios[scenario]);
        job->results[scenario].marks = calloc(lines + 1, 1);
        if (!job->results[scenario].marks)
            return false;
    }
    for (Hand *hand = job->hands; hand < job->hands + threads; hand++) {
        *hand =
            (Hand){.worker = worker_new(job->scenarios, job->count, job->simulation), .batch = 1};
        if (!hand->worker)
            return false;
    }
    return true;
}

static bool sum_up(Job *job, Fault *fault) {
    for (int scenario = 0; scenario < job->count; scenario++) {
        Result *result = &job->results[scenario];
        if (!tally_result(&job->tallies[scenario], result))
            return OUT_OF_MEMORY(fault);
        if (job->simulation->bands &&
            !bands_sample(&job->scenarios[scenario], job->simulation, job->count, result, fault))
            return false;
    }
    return true;
}

bool simulate(const Scenario *scenarios, int count, const Simulation *simulation, Result *results,
              Failure *failure) {
    Job job = {
        .scenarios = scenarios, .count = count, .simulation = simulation, .results = results};
    int threads = (int)lesser(greater(simulation->threads, 1), THREAD_LIMIT);
    *failure = (Failure){0};
    for (int scenario = 0; scenario < count; scenario++)
        results[scenario] = (Result){0};
    bool done = (get_ready(&job, threads) || OUT_OF_MEMORY(&failure->fault)) &&
                play_all(&job, threads, failure) && sum_up(&job, &failure->fault);
    for (int i = 0; job.hands && i < threads; i++)
        worker_free(job.hands[i].worker);
    for (int scenario = 0; job.tallies && scenario < count; scenario++)
        tally_free(&job.tallies[scenario]);
    for (int scenario = 0; !done && scenario < count; scenario++)
        result_free(&results[scenario]);
    free(job.hands);
    free(job.tallies);
    return done;
}

typedef struct {
    Simulation simulation;
    Failure *failure;
} Trials;

static bool evaluate(void *context, const Scenario *scenario, Result *result, Fault *fault) {
    Trials *trials = context;
    if (!simulate(scenario, 1, &trials->simulation, result, trials->failure))
        return false;
    if (result->sessions == trials->simulation.sessions)
        return true;
    result_free(result);
    return REFUSE_AS(fault, FAULT_STOPPED, "given up before there was an answer");
}

bool simulate_least_bankroll(const Scenario *scenario, const Simulation *simulation, double risk,
                             Need *need, Result *result, Failure *failure) {
    Trials trials = {*simulation, failure};
    trials.simulation.sessions = simulation->sessions ? simulation->sessions : 20000;
    double margin = Z_95 * sqrt(risk * (1 - risk) / (double)trials.simulation.sessions);
    return least_bankroll(scenario, evaluate, &trials, risk, margin, need, result, &failure->fault);
}
