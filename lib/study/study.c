/* The options that hold for a study as a whole. */
#include "study/study.h"

#include "rules/house_text.h"
#include "study/terms.h"

#include <stdlib.h>

#define EXACT_KEYS                                                                                 \
    "strategy strategy-text strategy-param param sweep leave win risk comps by-bet memory "        \
    "shown " TERMS_REQUEST_KEYS " " HOUSE_REQUEST_KEYS " " BIAS_REQUEST_KEYS
#define SIM_KEYS                                                                                   \
    EXACT_KEYS " sessions precision first trace seed dice dice-file log-text threads engine"

#define QUICK_MEMORY ((size_t)48 << 20) /* more could not be filled quickly */

/* For the options that mean one session. */
static bool check_alone(const Study *study, const char *key, Fault *fault) {
    const Request *request = &study->question.request;
    if (request_has(request, key) && study->simulation.sessions > 1)
        return MISUSE(fault, "--%s plays one session, and --sessions asks for more", key);
    return request_not_both(request, key, "precision", fault) &&
           request_not_both(request, key, "risk", fault) &&
           request_not_both(request, key, "nights", fault);
}

static bool check_given(const Study *study, const char *key, Fault *fault) {
    const Request *request = &study->question.request;
    return check_alone(study, key, fault) && request_not_both(request, key, "bias", fault) &&
           request_not_both(request, key, "seed", fault) &&
           (study->simulation.first == 1 || request_not_both(request, key, "first", fault));
}

static bool read_dice(Study *study, Fault *fault) {
    const Request *request = &study->question.request;
    const char *dice = request_text(request, "dice");
    const char *log = request_text(request, "log-text");
    LogOptions options;
    LogReading reading;
    study->simulation.given = study->front_end.given;
    study->simulation.given_count = study->front_end.given_count;
    if (!check_given(study, "dice", fault) || !check_given(study, "dice-file", fault) ||
        !check_given(study, "log-text", fault) ||
        !request_not_both(request, "dice", "log-text", fault))
        return false;
    if (study->front_end.given)
        return true;
    if (!log && request_has(request, "dice-file"))
        return MISUSE(fault, "dice-file only names a log; give its text as log-text");
    if ((dice && !rolls_from_dice(span_of(dice), &study->dice, fault)) ||
        (log && !(log_options_read(request, &options, fault) &&
                  log_read(span_of(log), options, rolls_sink(&study->dice), &reading, fault))))
        return false;
    study->simulation.given = study->dice.rolls;
    study->simulation.given_count = study->dice.count;
    return true;
}

static bool read_engines(Study *study, Fault *fault) {
    const Request *request = &study->question.request;
    Simulation *simulation = &study->simulation;
    uint64_t threads = (uint64_t)greater(study->front_end.threads, 1);
    uint64_t megabytes = 0;
    Cents precision = 0;
    int engine = ENGINE_FAST;
    *simulation =
        (Simulation){.seed = study->front_end.seed, .first = 1, .cpu = study->front_end.cpu};
    if (!request_whole(request, "sessions", 1, SESSION_LIMIT, &simulation->sessions, fault) ||
        !request_whole(request, "first", 1, SESSION_LIMIT, &simulation->first, fault) ||
        !request_whole(request, "seed", 0, UINT64_MAX, &simulation->seed, fault) ||
        !request_whole(request, "threads", 1, THREAD_LIMIT, &threads, fault) ||
        !request_whole(request, "memory", 1, MEMORY_LIMIT_MB, &megabytes, fault) ||
        !request_money(request, "precision", &precision, fault) ||
        !request_choice(request, "engine", "fast|reference", &engine, fault) ||
        !check_alone(study, "trace", fault))
        return false;
    size_t memory = megabytes > SIZE_MAX >> 20 ? SIZE_MAX : (size_t)megabytes << 20;
    simulation->threads = (int)threads;
    simulation->engine = (Engine)engine;
    simulation->precision = (double)precision;
    simulation->memory = memory ? memory : USUAL_SIM_MEMORY;
    simulation->by_bet = request_has(request, "by-bet");
    if (request_has(request, "trace"))
        simulation->sessions = 1;
    size_t usual = study->method == METHOD_EXACT ? USUAL_EXACT_MEMORY : QUICK_MEMORY;
    study->solving = (Solving){.memory = memory ? memory : usual, .by_bet = simulation->by_bet};
    return true;
}

static bool read_risk(Study *study, Fault *fault) {
    if (!risk_from_request(&study->question.request, &study->risk, fault))
        return false;
    return study->risk == 0 || !(study_has(study, "bankroll") || study_sweeps(study, "bankroll")) ||
           MISUSE(fault,
                  "--risk finds the bankroll, so leave out %s; without --risk, the report "
                  "gives that bankroll's own chance of going broke",
                  study_has(study, "bankroll") ? "--bankroll" : "the sweep of it");
}

bool study_read(Study *study, const Request *request, Method method, const FrontEnd *front_end,
                Fault *fault) {
    *study = (Study){
        .question = question_new(request->progress), .front_end = *front_end, .method = method};
    question_copy(&study->question, request, SIM_KEYS);
    if (front_end->loading)
        study->loading = *front_end->loading;
    if (!request_check(request, method == METHOD_EXACT ? EXACT_KEYS : SIM_KEYS, fault) ||
        !question_check(&study->question, fault) || !read_engines(study, fault) ||
        !read_dice(study, fault) ||
        !(front_end->loading || loading_from_request(request, &study->loading, fault)) ||
        !study_read_entrants(study, fault) || !study_read_rows(study, fault))
        return false;
    if (study->rows[0].trip_terms.nights && study->simulation.sessions == 1)
        return MISUSE(fault, "one session says nothing of a trip; leave out --sessions");
    return read_risk(study, fault) && text_check(&study->remarks, fault);
}

const Row *study_failure(const Study *study) {
    for (const Row *row = study->rows; row < study->rows + study->row_count; row++)
        if (row->state == ROW_FAILED)
            return row;
    return NULL;
}

void study_free(Study *study) {
    for (int i = 0; i < study->row_count; i++) {
        Row *row = &study->rows[i];
        question_free(&row->question);
        strategy_free(row->strategy);
        result_free(&row->result);
        trip_free(&row->trip);
        warnings_free(&row->warnings);
    }
    for (int i = 0; i < study->entrant_count; i++) {
        text_free(&study->entrants[i].text);
        strategy_free(study->entrants[i].strategy);
    }
    free(study->rows);
    free(study->entrants);
    rolls_free(&study->dice);
    text_free(&study->remarks);
    question_free(&study->question);
}
