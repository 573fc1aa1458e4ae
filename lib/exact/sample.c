#include "exact/sample.h"

#include "session/state.h"

#include <stdlib.h>

enum { SAMPLE_SEED = 1, MOST_SESSIONS = 32, ENOUGH_ROLLS = 5000 };
enum { FIRST_CENSUS_ROLLS = 20000, LAST_CENSUS_ROLLS = 3000000 };

/* The sessions that have met a state: how many, up to 3, and the latest. */
typedef struct {
    uint32_t count, session;
} Sighting;

typedef struct {
    StateSet *states;
    Sighting *sightings;
    size_t capacity;
    double seen[4]; /* how many states have each count */
} Census;

typedef struct {
    Sampler *sampler;
    Census *census; /* or NULL */
    bool cut_short;
} Sample;

static bool note_state(Census *census, const Sampler *sampler) {
    Machine *machine = sampler->work->machine;
    uint32_t state = 0;
    if (!GROW(machine->words, machine->word_capacity, state_size(machine->player)))
        return false;
    size_t count = state_write(machine->player, false, machine->words);
    int64_t hash = (int64_t)words_hash(machine->words, count);
    if (!state_set_number(census->states, &hash, 1, &state) ||
        !GROW(census->sightings, census->capacity, state + 1))
        return false;
    Sighting *sighting = &census->sightings[state];
    if (sighting->session != sampler->sessions && sighting->count < 3) {
        census->seen[sighting->count]--;
        census->seen[++sighting->count]++;
        sighting->session = (uint32_t)sampler->sessions;
    }
    return true;
}

static bool watch(void *context, const Player *player, bool playing_out) {
    Sample *sample = context;
    Sampler *sampler = sample->sampler;
    if (playing_out)
        return true;
    /* After a roll that moved nothing, the player is in the state that the strategy left. */
    if (!sample->census) {
        sampler->stride = common_divisor(sampler->stride, llabs(player->last.change));
        sampler->longest = greater(sampler->longest, player->rolls);
    } else if (player->last.count == 0) {
        sample->cut_short = !note_state(sample->census, sampler);
    }
    sample->cut_short |= player->rolls > ENDLESS_ROLLS;
    return !sample->cut_short;
}

typedef bool Play(Player *player, const Terms *terms, const Dice *dice, const Watcher *watcher,
                  Session *session, Fault *fault);

static bool take_sample(Sampler *sampler, Play *play, Census *census, Session *session) {
    Machine *machine = sampler->work->machine;
    Sample sample = {.sampler = sampler, .census = census};
    Dice dice = dice_seeded(SAMPLE_SEED, ++sampler->sessions, machine->scenario->bias);
    Watcher watcher = {.rolled = watch, .context = &sample, .meter = machine->meter};
    return play(machine->player, &machine->scenario->terms, &dice, &watcher, session,
                &machine->fault) ||
           sample.cut_short || work_failed(sampler->work);
}

bool sample_from_start(Sampler *sampler) {
    int64_t rolls = 0;
    while (sampler->sessions < MOST_SESSIONS && rolls < ENOUGH_ROLLS) {
        Session session;
        if (!take_sample(sampler, session_play, NULL, &session))
            return false;
        rolls += session.rolls;
    }
    if (sampler->stride == 0)
        sampler->stride = sampler->work->machine->scenario->house.chip;
    return true;
}

bool sample_from_vector(Sampler *sampler, const Space *space, const Vector *vector, int64_t rolls) {
    double most = 0;
    Page page = {0};
    Cents wealth = 0;
    for (const Strip *strip = vector->strips; strip < vector->strips + vector->count; strip++)
        for (int cell = strip->low; cell <= strip->high; cell++)
            if (space->pages[strip->page].shooters != HAS_LEFT &&
                *strip_cell(vector, strip, cell) > most) {
                most = *strip_cell(vector, strip, cell);
                page = space->pages[strip->page];
                wealth = space_wealth(space, strip->page, cell);
            }
    if (most == 0)
        return true;
    Machine *machine = sampler->work->machine;
    if (!machine_seat(machine, page.state, wealth))
        return false;
    machine->player->rolls = rolls;
    if (machine->scenario->terms.shooters)
        machine->player->shooters = page.shooters;
    Session session = {
        .ending = NOT_ENDED, .rolls = rolls, .profit = wealth - machine->scenario->terms.bankroll};
    return take_sample(sampler, session_resume, NULL, &session);
}

bool sample_count_states(Sampler *sampler, double enough, double *states) {
    const double settled = 1.5; /* growth, for twice the sample */
    Census census = {.states = state_set_new()};
    bool played = true;
    double before = 0;
    int64_t rolls = 0;
    *states = 0;
    for (int64_t wanted = FIRST_CENSUS_ROLLS;
         played && census.states && wanted < LAST_CENSUS_ROLLS && *states <= enough &&
         *states >= settled * before;
         wanted *= 2) {
        for (Session session; played && rolls < wanted; rolls += session.rolls + 1)
            played = take_sample(sampler, session_play, &census, &session);
        const double *seen = census.seen;
        /* A session meets new states in runs, so one chance meeting is worth a run of them. */
        double run = seen[1] / (double)sampler->sessions;
        before = *states;
        *states = seen[1] + seen[2] + seen[3] + seen[1] * seen[1] / (2 * (seen[2] + 3 * run + 1));
    }
    state_set_free(census.states);
    free(census.sightings);
    return played;
}
