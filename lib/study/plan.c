#include "study/plan.h"

#include "base/shipped.h"
#include "rules/house_text.h"
#include "study/terms.h"

#include <math.h>
#include <stdlib.h>

#define NIGHT_KEYS "bankroll hours nights total comps seed " HOUSE_REQUEST_KEYS
#define PLAN_KEYS NIGHT_KEYS " strategy strategy-text risk"
#define USUAL_RISK 0.1
#define PICK_SECONDS 0.15
#define REMEDY_SECONDS 0.05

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
    /* Bets that the limit cuts, or the rack often cannot cover, would not be the play on the card.
     */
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
    Simulation simulation = search->plan->field.simulation;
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
    int fitting = 0;
    int unfit = 0;
    int at = 0;
    for (; unfit < COUNT_OF(MULTIPLES) && MULTIPLES[unfit] * house->min <= house->max; unfit++) {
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

/* The question about one strategy, for the caller to add to. */
static Question question_for(Search *search, const Row *row, Cents unit) {
    const Plan *plan = search->plan;
    Question question = question_new((Progress){report_search, search});
    question_add(&question, "strategy=%s", row->entrant->operand);
    if (!row->entrant->is_shipped)
        question_add(&question, "strategy-text=%s", text_chars(&row->entrant->text));
    if (unit)
        question_add(&question, "param=unit=%s", decimal_text(unit).text);
    question_copy(&question, &plan->field.question.request, NIGHT_KEYS);
    return question;
}

/* Whether it was answered, with a chance of going broke that is known to meet the risk. Releases
 * the question, and leaves the study to be freed. */
static bool meets_risk(Search *search, Question *question, double seconds, Study *study) {
    const double fewest_expected = 3; /* of sessions that go broke, had they done so at that risk */
    FrontEnd front_end = search->plan->field.front_end;
    front_end.seconds = seconds;
    Fault fault = {0};
    *study = (Study){.question = question_new(search->progress)};
    bool ran = question_check(question, &fault) &&
               study_read(study, &question->request, METHOD_EITHER, &front_end, &fault) &&
               study_run(study, &fault);
    question_free(question);
    if (!ran)
        halt_without_memory(search, &fault);
    if (!ran || search->halted || study->answered_count == 0)
        return false;
    const Result *result = &study->answered[0]->result;
    double risk = search->plan->risk;
    return result->p_broke <= risk &&
           (result->exact || (double)result->sessions * risk >= fewest_expected);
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
    Question question = question_for(search, candidate->row, candidate->unit);
    question_add(&question, "win=%s", decimal_text(plan->big_win).text);
    search->studied++;
    *pick = (Pick){.unit = candidate->unit};
    candidate->fits = meets_risk(search, &question, PICK_SECONDS, &pick->study);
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

/* The question about one night of the safest, with one option changed. */
static bool would_fit(Search *search, const Candidate *safest, Cents unit, const char *change) {
    Study study;
    Question question = question_for(search, safest->row, safest->unit ? unit : 0);
    question_remove(&question, "nights");
    question_remove(&question, "total");
    question_add(&question, "bankroll=%s", decimal_text(safest->row->scenario.terms.bankroll).text);
    question_add(&question, "%s", change);
    bool fits = meets_risk(search, &question, REMEDY_SECONDS, &study);
    study_free(&study);
    return fits;
}

static Cents bankroll_needed(Search *search, const Candidate *safest) {
    Study study;
    Question question = question_for(search, safest->row, safest->unit);
    question_remove(&question, "nights");
    question_remove(&question, "total");
    question_remove(&question, "bankroll");
    question_add(&question, "risk=%.12f%%", 100 * search->plan->risk);
    Cents needed = 0;
    if (meets_risk(search, &question, 2 * PICK_SECONDS, &study)) {
        const Row *row = study.answered[0];
        needed = round_up_to(row->need.bankroll + row->need.margin, row->scenario.house.min);
    }
    study_free(&study);
    return needed;
}

static void find_remedy(Search *search) {
    static const double HOURS[] = {0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12};
    static const int MINIMUMS[] = {100, 50, 25, 15, 10, 5, 3, 1};
    const Candidate *safest = NULL;
    for (const Candidate *c = search->candidates; c < search->candidates + search->count; c++) {
        if (c->idle)
            continue;
        bool plain = span_is(span_of(c->row->entrant->name), "pass");
        if (!safest || c->p_short < safest->p_short || (plain && c->p_short <= safest->p_short))
            safest = c;
    }
    if (!safest)
        return;
    const Scenario *scenario = &safest->row->scenario;
    Remedy *remedy = &search->plan->remedy;
    *remedy = (Remedy){.safest = safest->row->entrant,
                       .p_short = safest->p_short,
                       .bankroll = bankroll_needed(search, safest)};
    for (int i = 0;
         i < COUNT_OF(HOURS) && HOURS[i] * scenario->house.pace < (double)scenario->terms.rolls &&
         would_fit(search, safest, safest->unit,
                   label_of("hours=%s", decimal_text(llround(100 * HOURS[i])).text).text);
         i++)
        remedy->hours = HOURS[i];
    for (int i = 0; i < COUNT_OF(MINIMUMS) && !remedy->table_min; i++) {
        Cents min = MINIMUMS[i] * DOLLAR;
        if (min < scenario->house.min &&
            would_fit(search, safest, min, label_of("set=min=%d", MINIMUMS[i]).text))
            remedy->table_min = min;
    }
}

static bool read_field(Plan *plan, const Request *request, const FrontEnd *front_end, bool named,
                       Fault *fault) {
    Question question = question_new(request->progress);
    for (const Shipped *shipped = SHIPPED_STRATEGIES; shipped->name && !named; shipped++)
        question_add(&question, "strategy=%s", shipped->name);
    question_copy(&question, request, NIGHT_KEYS " strategy strategy-text");
    if (!request_has(request, "hours"))
        question_add(&question, "hours=%d", USUAL_HOURS);
    bool read = question_check(&question, fault) &&
                study_read(&plan->field, &question.request, METHOD_SIM, front_end, fault);
    question_free(&question);
    if (!read)
        return false;
    const Scenario *scenario = &plan->field.rows[0].scenario;
    plan->big_win = round_up_to(scenario->terms.bankroll / 2 + scenario->terms.bankroll % 2,
                                scenario->house.chip);
    return scenario->terms.rolls <= (int64_t)MOST_HOURS * scenario->house.pace ||
           MISUSE(fault, "--hours is for one night, so at most %d; for a longer trip add --nights",
                  MOST_HOURS);
}

bool plan_find(Plan *plan, const Request *request, const FrontEnd *front_end, Fault *fault) {
    bool named = request_has(request, "strategy") || request_has(request, "strategy-text");
    *plan = (Plan){.field.question = question_new(request->progress), .risk = USUAL_RISK};
    if (!request_check(request, PLAN_KEYS, fault) ||
        !risk_from_request(request, &plan->risk, fault) ||
        !read_field(plan, request, front_end, named, fault))
        return false;
    Study *field = &plan->field;
    Search search = {.plan = plan,
                     .progress = request->progress,
                     .fault = fault,
                     .candidates =
                         calloc((size_t)field->row_count * UNITS_TRIED, sizeof(Candidate))};
    if (!search.candidates)
        return OUT_OF_MEMORY(fault);
    for (Row *row = field->rows; row < field->rows + field->row_count; row++) {
        search.done = 0.5 * (double)(row - field->rows) / field->row_count;
        if (row->strategy && !try_strategy(&search, row) && named)
            row->state = ROW_FAILED;
    }
    for (Aim aim = 0; aim < AIMS; aim++) {
        search.done = 0.5 + 0.5 * (int)aim / (int)AIMS;
        pick_for(&search, aim);
    }
    if (plan->pick_count == 0 && !search.halted)
        find_remedy(&search);
    free(search.candidates);
    return !search.halted;
}

void plan_free(Plan *plan) {
    for (int i = 0; i < plan->pick_count; i++)
        study_free(&plan->picks[i].study);
    study_free(&plan->field);
}
