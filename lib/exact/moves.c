#include "exact/moves.h"

#include <stdlib.h>

enum { STRETCH_COST = 6, SORT_COST = 60 };
enum {
    FAR_AHEAD = 16,
    NEAR_AHEAD = 8,
    FETCHED_STRETCHES = 4,
    FETCHED_MOVES = 16,
    MOVES_PER_LINE = 4
};

/* Cells that every roll treats alike, and what that does for each unit of probability in them. */
typedef struct {
    int low, high;
    double left;
    double passed; /* through them, since the last adding up */
    Totals totals;
} Stretch;

struct Route {
    Stretch *stretches; /* in rising order, with no overlap */
    size_t stretch_count, stretch_capacity;
    Move *moves;
    size_t move_count, move_capacity;
    int low, high; /* of all the cells that have been rolled from */
};

typedef struct {
    StateId state;
    int32_t shooters;
    Cents change;
    double chance;
} Arrival;

/* A look at all that one roll can do from one wealth. */
typedef struct {
    Cents less, more; /* it holds for this much less wealth, and this much more */
    Stretch stretch;
    Arrival arrivals[CLASS_LIMIT];
    int count;
} Survey;

/* The survey found `wealth`, and holds only where that stays from `low` to `high`. */
static void keep_within(Survey *survey, Cents wealth, Cents low, Cents high) {
    survey->less = lesser(survey->less, wealth - low);
    survey->more = lesser(survey->more, high - wealth);
}

/* Likewise, only where it stays on the same side of a line: under it, or not. */
static void keep_side(Survey *survey, Cents wealth, Cents line) {
    if (wealth < line)
        survey->more = lesser(survey->more, line - 1 - wealth);
    else
        survey->less = lesser(survey->less, wealth - line);
}

static void arrive(Survey *survey, Arrival arrival) {
    for (Arrival *same = survey->arrivals; same < survey->arrivals + survey->count; same++)
        if (same->state == arrival.state && same->shooters == arrival.shooters &&
            same->change == arrival.change) {
            same->chance += arrival.chance;
            return;
        }
    survey->arrivals[survey->count++] = arrival;
}

/* The rules refuse the next roll; this has them say so. */
static bool refuse_wealth(Work *work, Cents wealth) {
    Table table;
    Outcome outcome;
    table_open(&table, wealth);
    (void)table_roll(&table, &work->machine->scenario->house, roll_of(1, 1), &outcome,
                     &work->machine->fault);
    return work_failed(work);
}

static bool depart(Moves *moves, Survey *survey, Arrival *arrival, Ending ending, Cents wealth) {
    Work *work = moves->book->work;
    const Scenario *scenario = work->machine->scenario;
    if (wealth > WEALTH_LIMIT && arrival->state != STATE_GONE)
        return refuse_wealth(work, wealth);
    const Payoff *payoff = playouts_find(moves->playouts, arrival->state);
    if (!payoff)
        return false;
    Stretch *stretch = &survey->stretch;
    for (size_t i = 0; i < payoff->change.count; i++) {
        Mass mass = payoff->change.masses[i];
        keep_side(survey, wealth + mass.value, scenario->house.min);
        if (!session_is_broke(scenario, ending, wealth + mass.value - scenario->terms.bankroll))
            break;
        stretch->totals.broke += arrival->chance * mass.share;
    }
    stretch->left += arrival->chance;
    stretch->totals.ended[ending] += arrival->chance;
    stretch->totals.wagered += arrival->chance * payoff->wagered;
    stretch->totals.rounding += arrival->chance * payoff->rounding;
    arrival->shooters = HAS_LEFT;
    return true;
}

static Ending take_branch(Survey *survey, Arrival *arrival, const Branch *branch) {
    arrival->state = branch->next;
    survey->stretch.totals.capped += arrival->chance * branch->capped;
    survey->stretch.totals.unaffordable += arrival->chance * branch->unaffordable;
    return (Ending)branch->ending;
}

static Ending ending_due(const Moves *moves, Survey *survey, Cents wealth, int32_t shooters) {
    const Terms *terms = &moves->book->work->machine->scenario->terms;
    keep_side(survey, wealth, WEALTH_LIMIT + 1);
    if (terms->goal)
        keep_side(survey, wealth, terms->bankroll + terms->goal);
    if (terms->stop_loss)
        keep_side(survey, wealth, terms->bankroll - terms->stop_loss + 1);
    return session_due(terms, wealth, moves->last_roll ? terms->rolls : 0, shooters);
}

static bool survey_roll(Moves *moves, Survey *survey, Page from, Cents wealth, int face) {
    Work *work = moves->book->work;
    Machine *machine = work->machine;
    const Step *step = machine_step(machine, from.state, face);
    if (!step)
        return false;
    Arrival arrival = {.shooters =
                           machine->scenario->terms.shooters ? from.shooters + step->seven_out : 0,
                       .change = step->change,
                       .chance = work->chances[face]};
    survey->stretch.totals.wagered += arrival.chance * (double)step->wagered;
    survey->stretch.totals.rounding += arrival.chance * (double)step->rounding;
    wealth += step->change;
    Ending ending = ending_due(moves, survey, wealth, arrival.shooters);
    if (ending != NOT_ENDED) {
        if (!machine_leave(machine, from.state, face, &arrival.state))
            return false;
    } else {
        if (wealth > WEALTH_LIMIT)
            return refuse_wealth(work, wealth);
        const Branch *branch = machine_branch(machine, from.state, face, wealth);
        if (!branch)
            return false;
        keep_within(survey, wealth, branch->low, branch->high);
        ending = take_branch(survey, &arrival, branch);
    }
    if (ending != NOT_ENDED && !depart(moves, survey, &arrival, ending, wealth))
        return false;
    arrive(survey, arrival);
    return true;
}

static void totals_add(Totals *sum, const Totals *part, double weight) {
    for (int ending = 0; ending < ENDINGS; ending++)
        sum->ended[ending] += weight * part->ended[ending];
    sum->broke += weight * part->broke;
    sum->rolls += weight * part->rolls;
    sum->wagered += weight * part->wagered;
    sum->rounding += weight * part->rounding;
    sum->capped += weight * part->capped;
    sum->unaffordable += weight * part->unaffordable;
}

bool moves_start(Moves *moves, Flow *flow) {
    static const double CERTAIN = 1;
    Book *book = moves->book;
    Cents bankroll = book->work->machine->scenario->terms.bankroll;
    Branch start;
    if (!machine_start(book->work->machine, &start))
        return false;
    Survey survey = {0};
    Arrival arrival = {.chance = 1};
    Ending ending = take_branch(&survey, &arrival, &start);
    PageId page;
    int cell;
    if ((ending != NOT_ENDED && !depart(moves, &survey, &arrival, ending, bankroll)) ||
        !book_find(book, arrival.state, arrival.shooters, bankroll, &page, &cell) ||
        !book_expect(book, 1))
        return false;
    book_send(book, &CERTAIN, 1, page, cell, 1);
    moves->totals = survey.stretch.totals;
    *flow = (Flow){.rolled = 1, .left = survey.stretch.left, .broke = survey.stretch.totals.broke};
    return true;
}

/* An arrival is one move, or two where the stretch lands across the end of a page. */
static bool add_moves(Book *book, Route *route, PageId from, const Survey *survey) {
    Work *work = book->work;
    Move found[2 * CLASS_LIMIT];
    size_t count = 0;
    for (const Arrival *to = survey->arrivals; to < survey->arrivals + survey->count; to++)
        for (int low = survey->stretch.low; low <= survey->stretch.high;) {
            PageId page;
            int cell;
            Cents wealth = book_wealth(book, from, low) + to->change;
            if (!book_find(book, to->state, to->shooters, wealth, &page, &cell))
                return false;
            int high = (int)lesser(survey->stretch.high, low + (PAGE_CELLS - 1 - cell));
            found[count++] =
                (Move){to->chance, page, (int16_t)low, (int16_t)high, (int16_t)(cell - low)};
            low = high + 1;
        }
    if (!ROOM(work, route->moves, route->move_capacity, route->move_count + count))
        return false;
    for (size_t i = 0; i < count; i++)
        route->moves[route->move_count++] = found[i];
    return true;
}

/* Adds the stretch around a cell, as the route's stretch number `place`. */
static bool explore(Moves *moves, Route *route, size_t place, PageId page, int cell) {
    Book *book = moves->book;
    Work *work = book->work;
    int low = place > 0 ? route->stretches[place - 1].high + 1 : 0;
    int high = place < route->stretch_count ? route->stretches[place].low - 1 : PAGE_CELLS - 1;
    Survey survey = {.less = (cell - low) * book->stride, .more = (high - cell) * book->stride};
    for (int face = 0; face < work->machine->classes.count; face++)
        if (work->chances[face] > 0 &&
            !survey_roll(moves, &survey, book->pages[page], book_wealth(book, page, cell), face))
            return false;
    survey.stretch.low = cell - (int)(survey.less / book->stride);
    survey.stretch.high = cell + (int)(survey.more / book->stride);
    survey.stretch.totals.rolls = 1;
    if (!add_moves(book, route, page, &survey) ||
        !ROOM(work, route->stretches, route->stretch_capacity, route->stretch_count + 1))
        return false;
    for (size_t i = route->stretch_count++; i > place; i--)
        route->stretches[i] = route->stretches[i - 1];
    route->stretches[place] = survey.stretch;
    return true;
}

static int by_destination(const void *first, const void *second) {
    const Move *a = first;
    const Move *b = second;
    if (a->page != b->page)
        return a->page < b->page ? -1 : 1;
    return a->shift != b->shift ? a->shift - b->shift : a->low - b->low;
}

/* Neighbouring stretches mostly differ in one or two rolls; their other moves join up. */
static void join_moves(Work *work, Route *route) {
    qsort(route->moves, route->move_count, sizeof(Move), by_destination);
    work->arithmetic += SORT_COST * (double)route->move_count;
    Move *last = route->moves;
    for (const Move *move = last + 1; move < route->moves + route->move_count; move++)
        if (move->page == last->page && move->shift == last->shift &&
            move->weight == last->weight && move->low == last->high + 1)
            last->high = move->high;
        else
            *++last = *move;
    route->move_count = (size_t)(last - route->moves) + 1;
}

/* Counts the strip through its stretches, finding those that are new. */
static bool pass_through(Moves *moves, Route *route, const Sheet *sheet, const Strip *strip,
                         Flow *flow) {
    size_t place = 0;
    for (int cell = strip->low; cell <= strip->high;) {
        if (*strip_cell(sheet, strip, cell) == 0) {
            cell++;
            continue;
        }
        while (place < route->stretch_count && route->stretches[place].high < cell)
            place++;
        if ((place == route->stretch_count || route->stretches[place].low > cell) &&
            !explore(moves, route, place, strip->page, cell))
            return false;
        Stretch *stretch = &route->stretches[place];
        int count = (int)lesser(stretch->high, strip->high) - cell + 1;
        double share = cells_sum(strip_cell(sheet, strip, cell), count);
        stretch->passed += share;
        flow->rolled += share;
        flow->left += share * stretch->left;
        flow->broke += share * stretch->totals.broke;
        cell += count;
    }
    moves->book->work->arithmetic += STRETCH_COST * (double)(place + 1);
    return true;
}

bool moves_roll(Moves *moves, const Sheet *sheet, const Strip *strip, Flow *flow) {
    Book *book = moves->book;
    if (!ROOM(book->work, moves->routes, moves->capacity, (size_t)strip->page + 1))
        return false;
    Route *route = &moves->routes[strip->page];
    size_t known = route->stretch_count;
    if (!pass_through(moves, route, sheet, strip, flow))
        return false;
    route->low = known > 0 && route->low < strip->low ? route->low : strip->low;
    route->high = route->high > strip->high ? route->high : strip->high;
    if (route->stretch_count > known && route->stretch_count > 1)
        join_moves(book->work, route);
    if (!book_expect(book, route->move_count))
        return false;
    for (size_t i = 0; i < route->move_count; i++) {
        Move move = route->moves[i];
        int low = (int)greater(move.low, strip->low);
        int high = (int)lesser(move.high, strip->high);
        if (low <= high)
            book_send(book, strip_cell(sheet, strip, low), move.weight, move.page, low + move.shift,
                      high - low + 1);
    }
    return true;
}

/* With many small pages, waiting for their routes would be most of a roll. */
void moves_look_ahead(const Moves *moves, const Sheet *sheet, const Strip *strip) {
    if (sheet->strips + sheet->count - strip <= FAR_AHEAD)
        return;
    if (strip[FAR_AHEAD].page < moves->capacity)
        __builtin_prefetch(&moves->routes[strip[FAR_AHEAD].page]);
    if (strip[NEAR_AHEAD].page < moves->capacity) {
        const Route *route = &moves->routes[strip[NEAR_AHEAD].page];
        for (size_t i = 0; i < route->stretch_count && i < FETCHED_STRETCHES; i++)
            __builtin_prefetch(&route->stretches[i]);
        for (size_t i = 0; i < route->move_count && i < FETCHED_MOVES; i += MOVES_PER_LINE)
            __builtin_prefetch(&route->moves[i]);
    }
}

bool moves_next_known(const Moves *moves, Strip *strip) {
    if (strip->page >= moves->capacity)
        return false;
    const Route *route = &moves->routes[strip->page];
    const Stretch *stretches = route->stretches;
    size_t place = 0;
    while (place < route->stretch_count && stretches[place].low <= strip->high)
        place++;
    if (place == route->stretch_count)
        return false;
    strip->low = (int)greater(stretches[place].low, route->low);
    while (place + 1 < route->stretch_count &&
           stretches[place + 1].low == stretches[place].high + 1)
        place++;
    strip->high = (int)lesser(stretches[place].high, route->high);
    return true;
}

const Move *moves_of_page(const Moves *moves, PageId page, size_t *count) {
    *count = moves->routes[page].move_count;
    return moves->routes[page].moves;
}

void moves_add_up(Moves *moves) {
    Totals sum = {0};
    for (size_t page = 0; page < moves->capacity; page++)
        for (size_t i = 0; i < moves->routes[page].stretch_count; i++) {
            Stretch *stretch = &moves->routes[page].stretches[i];
            totals_add(&sum, &stretch->totals, stretch->passed);
            stretch->passed = 0;
        }
    totals_add(&moves->totals, &sum, 1);
}

void moves_forget(Moves *moves) {
    moves_add_up(moves);
    for (size_t page = 0; page < moves->capacity; page++)
        moves->routes[page].stretch_count = moves->routes[page].move_count = 0;
}

void moves_free(Moves *moves) {
    for (size_t page = 0; page < moves->capacity; page++) {
        free(moves->routes[page].stretches);
        free(moves->routes[page].moves);
    }
    free(moves->routes);
}
