#include "sim/worker.h"

#include "sim/walker.h"

#include <stdlib.h>

/* A scenario is played by one engine or the other. */
typedef struct {
    Tally tally;
    Player *player;
    Walker *walker;
    Cents *profits; /* of the batch; its own only if another scenario is compared with it */
} Seat;

struct Worker {
    const Scenario *scenarios;
    const Simulation *simulation;
    uint64_t reference_effort;
    Cents profits[BATCH_LIMIT];
    int count;
    Seat seats[];
};

static int compared_with(const Worker *worker, int scenario) {
    return worker->simulation->compared_with ? worker->simulation->compared_with[scenario]
                                             : scenario;
}

static bool is_baseline(const Worker *worker, int scenario) {
    for (int other = 0; other < worker->count; other++)
        if (other != scenario && compared_with(worker, other) == scenario)
            return true;
    return false;
}

static bool take_seat(Worker *worker, int plan_number) {
    const Scenario *scenario = &worker->scenarios[plan_number];
    Seat *seat = &worker->seats[plan_number];
    seat->tally = tally_for(scenario);
    seat->profits =
        is_baseline(worker, plan_number) ? calloc(BATCH_LIMIT, sizeof(Cents)) : worker->profits;
    if (worker->simulation->engine == ENGINE_REFERENCE || worker->simulation->given)
        seat->player = player_new(scenario->strategy, &scenario->house, scenario->terms.bankroll);
    else
        seat->walker = walker_new(scenario, worker->simulation);
    return seat->profits && (seat->player || seat->walker);
}

Worker *worker_new(const Scenario *scenarios, int count, const Simulation *simulation) {
    Worker *worker = calloc(1, sizeof *worker + (size_t)count * sizeof(Seat));
    if (!worker)
        return NULL;
    worker->scenarios = scenarios;
    worker->simulation = simulation;
    worker->count = count;
    for (int scenario = 0; scenario < count; scenario++) {
        if (!take_seat(worker, scenario)) {
            worker_free(worker);
            return NULL;
        }
    }
    return worker;
}

void worker_free(Worker *worker) {
    for (int scenario = 0; worker && scenario < worker->count; scenario++) {
        Seat *seat = &worker->seats[scenario];
        tally_free(&seat->tally);
        player_free(seat->player);
        walker_free(seat->walker);
        if (seat->profits != worker->profits)
            free(seat->profits);
    }
    free(worker);
}

static void play_reference(Worker *worker, Player *player, Batch *batch) {
    const Scenario *scenario = batch->tally->scenario;
    for (int i = 0; i < batch->count; i++) {
        uint64_t number = batch->first + (uint64_t)i;
        Dice dice = simulation_dice(worker->simulation, scenario, number);
        Session session;
        if (!session_play(player, &scenario->terms, &dice, NULL, &session, batch->fault)) {
            batch->count = i;
            return;
        }
        tally_add(batch->tally, number, &session);
        batch->profits[i] = session.profit;
        worker->reference_effort += SESSION_EFFORT + INTERPRETER_EFFORT * (uint64_t)player->rolls;
    }
}

static void compare(Worker *worker, int scenario, int sessions) {
    Seat *seat = &worker->seats[scenario];
    const Cents *baseline = worker->seats[compared_with(worker, scenario)].profits;
    for (int i = 0; i < sessions; i++)
        tally_add_difference(&seat->tally, seat->profits[i] - baseline[i]);
}

bool worker_play(Worker *worker, uint64_t first, int sessions, size_t memory, Failure *failure) {
    int sound = sessions; /* after a failure, later scenarios look only for an earlier one */
    for (int scenario = 0; scenario < worker->count; scenario++) {
        Seat *seat = &worker->seats[scenario];
        Batch batch = {first, sound, &seat->tally, seat->profits, &failure->fault};
        if (seat->walker)
            walker_play(seat->walker, &batch, memory / (size_t)worker->count);
        else
            play_reference(worker, seat->player, &batch);
        if (batch.count < sound) {
            sound = batch.count;
            failure->scenario = scenario;
            failure->session = first + (uint64_t)sound;
        }
        if (compared_with(worker, scenario) < scenario)
            compare(worker, scenario, sound);
    }
    return sound == sessions;
}

uint64_t worker_effort(const Worker *worker) {
    uint64_t effort = worker->reference_effort;
    for (int scenario = 0; scenario < worker->count; scenario++)
        if (worker->seats[scenario].walker)
            effort += walker_effort(worker->seats[scenario].walker);
    return effort;
}

void worker_hand_in(Worker *worker, int scenario, Tally *tally, uint8_t *marks) {
    Seat *seat = &worker->seats[scenario];
    const uint8_t *own = seat->walker ? walker_marks(seat->walker) : seat->player->marks;
    for (int line = 0; line < strategy_bet_line_count(worker->scenarios[scenario].strategy); line++)
        marks[line] |= own[line];
    tally_merge(tally, &seat->tally);
}
