#include "session/risk.h"

#include <math.h>

typedef struct {
    Cents bankroll;
    double p_broke;
} Trial;

typedef struct {
    Scenario scenario;
    Evaluate *evaluate;
    void *context;
    double risk;
    Trial short_of, enough; /* `enough` counts once need->found */
    Trial latest, previous;
    Need *need;
    Result *result; /* of `enough`, or until there is one, of `short_of` */
    Fault *fault;
} Search;

static bool try_bankroll(Search *search, Cents bankroll) {
    Result result;
    search->scenario.terms.bankroll = bankroll;
    if (!search->evaluate(search->context, &search->scenario, &result, search->fault)) {
        if (search->fault->kind != FAULT_STOPPED)
            fault_append(search->fault, " (with a bankroll of %s)", money_text(bankroll).text);
        return false;
    }
    bool enough = result.p_broke <= search->risk;
    search->previous = search->latest;
    search->latest = (Trial){bankroll, result.p_broke};
    *(enough ? &search->enough : &search->short_of) = search->latest;
    if (enough || !search->need->found) {
        result_free(search->result);
        *search->result = result;
    } else {
        result_free(&result);
    }
    search->need->found |= enough;
    return true;
}

/* On this scale the risk of a session of fixed length falls nearly in a straight line. */
static double scaled(double p_broke) { return sqrt(-log(fmax(p_broke, 1e-300))); }

/* Where the line through the last two trials meets the risk; `otherwise` if it never does. */
static double aim(const Search *search, double otherwise) {
    Trial a = search->previous;
    Trial b = search->latest;
    double slope = (scaled(b.p_broke) - scaled(a.p_broke)) / (double)(b.bankroll - a.bankroll);
    return slope > 0 ? (double)b.bankroll + (scaled(search->risk) - scaled(b.p_broke)) / slope
                     : otherwise;
}

static Cents step_within(double bankroll, Cents step, Cents low, Cents high) {
    return round_up_to((Cents)fmin(fmax(bankroll, (double)low), (double)high), step);
}

/* Playing on until a goal, the risk need not fall to 0: it can level off. Ever longer sessions
 * would not help, so this gives up once the doublings gain less and less, and far too little. */
static bool levels_off(const Search *search, double gain, double gain_before) {
    return gain < gain_before / 2 && 4 * gain < search->latest.p_broke - search->risk;
}

static bool grow(Search *search) {
    const Terms *terms = &search->scenario.terms;
    bool bounded = terms->rolls || terms->shooters;
    Cents step = search->need->step;
    Cents most = round_down_to(AMOUNT_LIMIT, step);
    double gain_before = 0;
    if (!try_bankroll(search, step_within((double)terms->bankroll, step, step, most)))
        return false;
    while (!search->need->found && search->latest.bankroll < most) {
        Cents last = search->latest.bankroll;
        double wanted = bounded ? aim(search, INFINITY) * 1.05 : 2 * (double)last;
        if (!try_bankroll(search,
                          step_within(wanted, step, last + last / 4, lesser(4 * last, most))))
            return false;
        double gain = search->previous.p_broke - search->latest.p_broke;
        if (!bounded && !search->need->found && levels_off(search, gain, gain_before))
            break;
        gain_before = gain;
    }
    return true;
}

/* The risk falls in stairs, a bet wide. Two trials on one stair give no line, so the next looks
 * twice as far past them; and halving takes over whenever aiming has not closed the gap. */
static bool close_in(Search *search) {
    Cents step = search->need->step;
    int slow = 0;
    for (Cents gap; (gap = search->enough.bankroll - search->short_of.bankroll) > step;) {
        double low = (double)search->short_of.bankroll;
        double middle = low + (double)gap / 2;
        double latest = (double)search->latest.bankroll;
        double wanted = aim(search, latest + 2 * (latest - (double)search->previous.bankroll));
        if (slow >= 3 || wanted <= low || wanted > low + (double)gap)
            wanted = middle;
        if (!try_bankroll(search, step_within(wanted, step, search->short_of.bankroll + step,
                                              search->enough.bankroll - step)))
            return false;
        bool halved = 2 * (search->enough.bankroll - search->short_of.bankroll) <= gap + step;
        slow = halved ? 0 : slow + 1;
    }
    return true;
}

bool least_bankroll(const Scenario *scenario, Evaluate *evaluate, void *context, double risk,
                    double risk_margin, Need *need, Result *result, Fault *fault) {
    (void)risk_margin;
    Trial nothing = {.bankroll = 0, .p_broke = 1};
    Search search = {.scenario = *scenario,
                     .evaluate = evaluate,
                     .context = context,
                     .risk = risk,
                     .short_of = nothing,
                     .latest = nothing,
                     .need = need,
                     .result = result,
                     .fault = fault};
    *result = (Result){0};
    *need = (Need){.step = round_up_to(DOLLAR, scenario->house.chip)};
    if (!grow(&search) || (need->found && !close_in(&search))) {
        result_free(result);
        return false;
    }
    need->bankroll = need->found ? search.enough.bankroll : search.short_of.bankroll;
    need->p_broke_below = search.short_of.p_broke;
    return true;
}
