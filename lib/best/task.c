#include "best/best.h"

#include "session/session.h"

/* Come bets are line bets over again, and the others are not decided in one way. */
static bool is_one_wager(Kind kind) {
    return BET_KINDS[kind].opening == OPEN_ALWAYS || BET_KINDS[kind].opening == OPEN_COME_OUT;
}

/* "Don't pass" and "hardways" serve for dontpass and hard. */
static bool names_kind(Span typed, const char *name) {
    size_t at = 0;
    for (; at < typed.length && *name; at++)
        if (is_letter(typed.start[at]) || is_digit(typed.start[at]))
            if (lower_case(typed.start[at]) != *name++)
                return false;
    Span rest = span_trim((Span){typed.start + at, typed.length - at});
    return !*name && (rest.length == 0 || word_place(rest, "s way ways line"));
}

static bool add_kind(Span name, BestTask *task, Fault *fault) {
    Nearest nearest = nearest_to(name);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const char *known = BET_KINDS[kind].name;
        nearest_offer(&nearest, span_of(known));
        if (!names_kind(name, known))
            continue;
        if (!is_one_wager(kind))
            return REFUSE(fault,
                          "--bets: best does not try %s; it tries pass and dontpass with "
                          "their odds, the bets on numbers and the one-roll bets",
                          known);
        task->kinds |= kind_bit(kind);
        return house_offers_kind(&task->house, kind) ||
               REFUSE(fault, "--bets: this house has no %s bet", known);
    }
    if (span_is(name, "odds"))
        return true; /* they come with the line */
    fault_write(fault, "--bets: there is no kind of bet '%s'", span_label(name).text);
    if (!nearest_suggest(&nearest, fault))
        fault_append(fault, "; list kinds, as in pass,dontpass,place");
    return false;
}

static bool read_kinds(const char *list, BestTask *task, Fault *fault) {
    for (const char *at = list; *at; at += *at == ',') {
        Span name = span_trim((Span){at, strcspn(at, ",")});
        if (name.length > 0 && !add_kind(name, task, fault))
            return false;
        at += strcspn(at, ",");
    }
    return task->kinds || REFUSE(fault, "--bets needs a kind of bet, as in pass,dontpass");
}

bool task_from_request(const Request *request, const House *house, BestTask *task, Fault *fault) {
    *task = (BestTask){.house = *house, .bankroll = USUAL_BANKROLL};
    if (!request_money(request, "bankroll", &task->bankroll, fault))
        return false;
    task->goal = task->bankroll;
    if (!request_money(request, "goal", &task->goal, fault))
        return false;
    const char *list = request_text(request, "bets");
    for (Kind kind = 0; kind < KIND_COUNT && !list; kind++)
        if (is_one_wager(kind) && kind != BET_LOWDICE && kind != BET_HIGHDICE)
            task->kinds |= kind_bit(kind);
    if (!list || read_kinds(list, task, fault))
        return true;
    fault->kind = FAULT_USAGE;
    return false;
}
