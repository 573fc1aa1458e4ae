#include "study/plan.h"

#include "base/shipped.h"
#include "rules/house_text.h"
#include "study/terms.h"

#include <math.h>
#include <stdlib.h>

#define PLAN_KEYS                                                                                  \
    "strategy strategy-text bankroll hours nights total risk comps seed " HOUSE_REQUEST_KEYS
#define USUAL_RISK 0.1
#define PICK_SECONDS 0.15
#define REMEDY_SECONDS 0.04

enum { USUAL_HOURS = 3, MOST_HOURS = 24 };
/* The effort: rolls in a first try, and how many times that in a longer one. */
enum { FIRST_ROLLS = 150000, FEWEST_SESSIONS = 100, MOST_SESSIONS = 1000, LONGER = 8 };
enum { UNITS_TRIED = 5, MOST_PLAYED_LONGER = 12, MOST_STUDIED = 7 };
#define TRY_MEMORY ((size_t)64 << 20)

/* Units, in table minimums. */
static const int MULTIPLES[] = {1,  2,  3,  4,  5,  6,   8,   10,  12,  15,  20,  25,
                                30, 40, 50, 60, 80, 100, 150, 200, 300, 400, 500, 1000};

typedef struct {
    Row *row;
    Cents unit;
    bool fits, idle, played_longer;
    double p_short, sd;              /* going broke counts as running short */
    double score[AIMS], error[AIMS]; /* more is better */
    Pick *pick;
} Candidate;

typedef struct {
    Plan *plan;
    Progress progress;
    double done;
    Candidate *candidates;
    int count, played_longer, studied;
    bool halted; /* by the caller, or for want of memory */
    Fault *fault;
} Search;

static bool report_search(void *context, double done) {
    Search *search = context;
    (void)done;
    if (!search->halted && !progress_goes_on(search->progress, search->done))
        search->halted =
            !REFUSE_AS(search->fault, FAULT_STOPPED, "stopped before there was a plan");
    return !search->halted;
}

static void halt_without_memory(Search *search, const Fault *fault) {
    if (fault->kind == FAULT_MEMORY)
        search->halted = !OUT_OF_MEMORY(search->fault);
}

static double chance_error(double chance, uint64_t sessions) {
    return sqrt((chance * (1 - chance) + 1 / (double)sessions) / (double)sessions);
}

static void score(const Plan *plan, const Result *result, Candidate *candidate) {
    double big = distribution_at_least(&result->profit, plan->big_win);
    double rolls = fmax(result->mean_rolls, 1);
    double allowance =
        candidate->played_longer ? 0 : Z_95 * chance_error(plan->risk, result->sessions);
    /* Bets that the limit cuts, or the rack often cannot cover, are not the play on the card. */
    const double short_unbroken = 0.15;
    bool starved = result->p_short > result->p_broke + short_unbroken;
    bool capped = candidate->unit > candidate->row->scenario.house.min && result->capped > 1;
    candidate->idle = result->wagered <= 0 && result->p_broke <= 0;
    candidate->p_short = fmax(result->p_short, result->p_broke);
    candidate->sd = result->sd;
    candidate->fits =
        result->wagered > 0 && !capped && !starved && result->p_broke <= plan->risk + allowance;
    candidate->score[AIM_CHEAPEST] = result->expected / rolls;
    candidate->error[AIM_CHEAPEST] = result->expected_se / rolls;
    candidate->score[AIM_AHEAD] = result->p_ahead;
    candidate->error[AIM_AHEAD] = chance_error(result->p_ahead, result->sessions);
    candidate->score[AIM_BIG_NIGHT] = big;
    candidate->error[AIM_BIG_NIGHT] = chance_error(big, result->sessions);
}

/* False, with the row's failure filled, if the strategy cannot be played at that unit. */
static bool play(Search *search, Candidate *candidate) {
    Row *row = candidate->row;
    int64_t sessions =
        greater(FEWEST_SESSIONS, lesser(FIRST_ROLLS / row->scenario.terms.rolls, MOST_SESSIONS));
    Simulation simulation = search->plan->asked.simulation;
    simulation.sessions = (uint64_t)sessions * (candidate->played_longer ? LONGER : 1);
    simulation.memory = TRY_MEMORY;
    simulation.on_progress = (Progress){report_search, search};
    Result result;
    row->failure = (Failure){0};
    candidate->fits = false;
    if ((candidate->unit &&
         !strategy_set_param(row->strategy, span_of("unit"),
                             span_of(decimal_text(candidate->unit).text), &row->failure.fault)) ||
        !simulate(&row->scenario, 1, &simulation, &result, &row->failure)) {
        halt_without_memory(search, &row->failure.fault);
        row->failure.session = 0; /* which the row's own options, with no unit, would not replay */
        return false;
    }
    if (report_search(search, 0))
        score(search->plan, &result, candidate);
    result_free(&result);
    return true;
}

static const Candidate *try_unit(Search *search, Row *row, Cents unit) {
    Candidate *candidate = &search->candidates[search->count];
    *candidate = (Candidate){.row = row, .unit = unit};
    if (search->halted || !play(search, candidate))
        return NULL;
    search->count++;
    return candidate;
}

/* After the least unit, looks for the greatest that fits, from where a random walk of that spread
 * would put it. */
static void try_greater_units(Search *search, Row *row, const Candidate *least) {
    const House *house = &row->scenario.house;
    double deviations = sqrt(-2 * log(search->plan->risk)) * 0.8;
    double guess =
        (double)(row->scenario.terms.bankroll * least->unit) / fmax(least->sd * deviations, 1);
    Cents most = lesser(house->max, row->scenario.terms.bankroll);
    int fitting = 0;
    int unfit = 0;
    int at = 0;
    for (; unfit < COUNT_OF(MULTIPLES) && MULTIPLES[unfit] * house->min <= most; unfit++) {
        fitting = MULTIPLES[unfit] * house->min <= least->unit ? unfit : fitting;
        at = (double)(MULTIPLES[unfit] * house->min) <= guess ? unfit : at;
    }
    for (int tries = 1, stride = 1; tries < UNITS_TRIED && unfit - fitting > 1; stride = tries++) {
        at = (int)greater(fitting + 1, lesser(at, unfit - 1));
        const Candidate *tried = try_unit(search, row, MULTIPLES[at] * house->min);
        bool fits = tried && tried->fits;
        *(fits ? &fitting : &unfit) = at;
        at += fits ? stride : -stride;
    }
}

static bool try_strategy(Search *search, Row *row) {
    const int tries = 3; /* a strategy may need more than the minimum for a unit */
    if (!strategy_has_param(row->strategy, span_of("unit")))
        return try_unit(search, row, 0) != NULL;
    const Candidate *least = NULL;
    for (int i = 0; i < tries && !least; i++)
        least = try_unit(search, row, MULTIPLES[i] * row->scenario.house.min);
    if (least && least->fits)
        try_greater_units(search, row, least);
    return least != NULL;
}

/* The plan's question, but for some keys, about one strategy; for the caller to add to. */
static Question question_for(Search *search, const Row *row, Cents unit, const char *but) {
    Question question = question_new((Progress){report_search, search});
    question_add(&question, "strategy=%s", row->entrant->operand);
    if (!row->entrant->is_shipped)
        question_add(&question, "strategy-text=%s", text_chars(&row->entrant->text));
    if (unit)
        question_add(&question, "param=unit=%s", decimal_text(unit).text);
    question_copy_but(&question, &search->plan->asked.question.request,
                      label_of("strategy strategy-text %s", but).text);
    return question;
}

/* Whether it was answered, with a chance of going broke that meets the risk even if that many
 * standard errors are added. Releases the question, and leaves the study to be freed. */
static bool meets_risk(Search *search, Question *question, double seconds, double errors,
                       Study *study) {
    const double fewest_expected = 3; /* of sessions that go broke, had they done so at that risk */
    Fault fault = {0};
    *study = (Study){0};
    bool read = !search->halted && question_check(question, &fault) &&
                study_read(study, &question->request, METHOD_EITHER, &search->plan->asked.front_end,
                           &fault);
    question_free(question);
    study->quick_seconds = seconds;
    study->solving.short_racks = false;
    if (!read || !study_run(study, &fault))
        halt_without_memory(search, &fault);
    if (search->halted || study->answered_count == 0)
        return false;
    const Result *result = &study->answered[0]->result;
    double risk = search->plan->risk;
    return result->exact
               ? result->p_broke <= risk
               : result->p_broke + errors * chance_error(risk, result->sessions) <= risk &&
                     (double)result->sessions * risk >= fewest_expected;
}

/* One that has had only a first try gets the benefit of its luck. */
static Candidate *likeliest(const Search *search, Aim aim) {
    Candidate *best = NULL;
    double most = -INFINITY;
    for (Candidate *c = search->candidates; c < search->candidates + search->count; c++) {
        double luck = search->played_longer < MOST_PLAYED_LONGER * ((int)aim + 1) / AIMS ? 1.5 : -1;
        double hope = c->score[aim] + (c->played_longer ? 0 : luck * c->error[aim]);
        if (c->fits && hope > most) {
            best = c;
            most = hope;
        }
    }
    return best;
}

static void study_candidate(Search *search, Candidate *candidate) {
    Plan *plan = search->plan;
    Pick *pick = &plan->picks[plan->pick_count];
    Question question = question_for(search, candidate->row, candidate->unit, "");
    question_add(&question, "win=%s", decimal_text(plan->big_win).text);
    search->studied++;
    *pick = (Pick){.unit = candidate->unit};
    candidate->fits = meets_risk(search, &question, PICK_SECONDS, 0, &pick->study);
    if (candidate->fits)
        candidate->pick = &plan->picks[plan->pick_count++];
    else
        study_free(&pick->study);
}

static void pick_for(Search *search, Aim aim) {
    const double least_chance = 0.01;
    for (Candidate *best; !search->halted && (best = likeliest(search, aim));) {
        if (aim != AIM_CHEAPEST && best->score[aim] < least_chance)
            return;
        if (best->pick) {
            best->pick->serves[aim] = true;
            return;
        }
        if (!best->played_longer) {
            best->played_longer = true;
            search->played_longer++;
            play(search, best);
        } else if (search->studied < MOST_STUDIED) {
            study_candidate(search, best);
        } else {
            best->fits = false;
        }
    }
}

/* Whether one night of the safest would fit with that bankroll, and with an option changed. */
static bool would_fit(Search *search, const Candidate *safest, Cents unit, Cents bankroll,
                      Label change) {
    Study study;
    Question question = question_for(search, safest->row, safest->unit ? unit : 0, "nights total");
    question_add(&question, "bankroll=%s", decimal_text(bankroll).text);
    if (*change.text)
        question_add(&question, "%s", change.text);
    bool fits = meets_risk(search, &question, REMEDY_SECONDS, Z_95, &study);
    study_free(&study);
    return fits;
}

/* In whole table minimums, within a sixteenth of the least that would fit; 0 if none is found. */
static Cents bankroll_needed(Search *search, const Candidate *safest) {
    const int most_growths = 6;
    Cents min = safest->row->scenario.house.min;
    Cents low = safest->row->scenario.terms.bankroll / min;
    Cents high = 0;
    for (int tries = 0; high ? high - low > greater(1, high / 16) : tries < most_growths; tries++) {
        Cents next = high ? (low + high) / 2 : greater(4 * low, 32);
        *(would_fit(search, safest, safest->unit, next * min, (Label){""}) ? &high : &low) = next;
    }
    return high * min;
}

static Remedy remedy_for(Search *search, const Candidate *safest) {
    static const double HOURS[] = {0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12};
    static const int MINIMUMS[] = {100, 50, 25, 15, 10, 5, 3, 1};
    const House *house = &safest->row->scenario.house;
    const Terms *terms = &safest->row->scenario.terms;
    Remedy remedy = {.safest = safest->row->entrant,
                     .p_short = safest->p_short,
                     .bankroll = bankroll_needed(search, safest)};
    for (int i = 0; i < COUNT_OF(HOURS) && HOURS[i] * house->pace < (double)terms->rolls &&
                    would_fit(search, safest, safest->unit, terms->bankroll,
                              label_of("hours=%s", decimal_text(llround(100 * HOURS[i])).text));
         i++)
        remedy.hours = HOURS[i];
    for (int i = 0; i < COUNT_OF(MINIMUMS) && !remedy.table_min; i++) {
        Cents min = MINIMUMS[i] * DOLLAR;
        if (min < house->min &&
            would_fit(search, safest, min, terms->bankroll, label_of("set=min=%d", MINIMUMS[i])))
            remedy.table_min = min;
    }
    return remedy;
}

/* The screening may have wronged the safest, so it gets a study before anything else is advised. */
static void fall_back(Search *search) {
    Candidate *safest = NULL;
    for (Candidate *c = search->candidates; c < search->candidates + search->count; c++) {
        bool plain = span_is(span_of(c->row->entrant->name), "pass");
        if (!c->idle &&
            (!safest || c->p_short < safest->p_short || (plain && c->p_short <= safest->p_short)))
            safest = c;
    }
    if (!safest)
        return;
    study_candidate(search, safest);
    if (safest->pick)
        safest->pick->serves[AIM_CHEAPEST] = true;
    else
        search->plan->remedy = remedy_for(search, safest);
}

/* It is what most players are taught, so they will wonder why it has no card. */
static void study_usual(Search *search) {
    const Candidate *usual = search->candidates;
    const Candidate *end = usual + search->count;
    while (usual < end && !span_is(span_of(usual->row->entrant->name), "pass-odds"))
        usual++;
    if (usual == end || usual->pick)
        return;
    Question question = question_for(search, usual->row, usual->unit, "");
    meets_risk(search, &question, PICK_SECONDS, 0, &search->plan->usual);
}

static bool read_question(Plan *plan, const Request *request, const FrontEnd *front_end, bool named,
                          Fault *fault) {
    Question question = question_new(request->progress);
    for (const Shipped *shipped = SHIPPED_STRATEGIES; shipped->name && !named; shipped++)
        question_add(&question, "strategy=%s", shipped->name);
    question_copy_but(&question, request, "risk");
    if (!request_has(request, "hours"))
        question_add(&question, "hours=%d", USUAL_HOURS);
    bool read = question_check(&question, fault) &&
                study_read(&plan->asked, &question.request, METHOD_SIM, front_end, fault);
    question_free(&question);
    if (!read)
        return false;
    const Scenario *scenario = &plan->asked.rows[0].scenario;
    plan->big_win = round_up_to(scenario->terms.bankroll / 2 + scenario->terms.bankroll % 2,
                                scenario->house.chip);
    return scenario->terms.rolls <= (int64_t)MOST_HOURS * scenario->house.pace ||
           MISUSE(fault, "--hours is for one night, so at most %d; for a longer trip add --nights",
                  MOST_HOURS);
}

bool plan_find(Plan *plan, const Request *request, const FrontEnd *front_end, Fault *fault) {
    bool named = request_has(request, "strategy") || request_has(request, "strategy-text");
    *plan = (Plan){.risk = USUAL_RISK};
    if (!request_check(request, PLAN_KEYS, fault) ||
        !risk_from_request(request, &plan->risk, fault) ||
        !read_question(plan, request, front_end, named, fault))
        return false;
    Study *asked = &plan->asked;
    Search search = {.plan = plan,
                     .progress = request->progress,
                     .fault = fault,
                     .candidates =
                         calloc((size_t)asked->row_count * UNITS_TRIED, sizeof(Candidate))};
    if (!search.candidates)
        return OUT_OF_MEMORY(fault);
    for (Row *row = asked->rows; row < asked->rows + asked->row_count; row++) {
        search.done = 0.5 * (double)(row - asked->rows) / asked->row_count;
        if (row->strategy && !try_strategy(&search, row) && named)
            row->state = ROW_FAILED;
    }
    for (Aim aim = 0; aim < AIMS; aim++) {
        search.done = 0.5 + 0.5 * (int)aim / (int)AIMS;
        pick_for(&search, aim);
    }
    if (plan->pick_count == 0 && !search.halted)
        fall_back(&search);
    if (plan->pick_count > 0)
        study_usual(&search);
    free(search.candidates);
    return !search.halted;
}

void plan_free(Plan *plan) {
    for (int i = 0; i < plan->pick_count; i++)
        study_free(&plan->picks[i].study);
    study_free(&plan->usual);
    study_free(&plan->asked);
}
