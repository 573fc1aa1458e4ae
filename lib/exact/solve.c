#include "exact/exact.h"

#include "exact/leap.h"
#include "exact/record.h"

#include <math.h>
#include <stdlib.h>

/* Of RESIDUAL_LIMIT, this much may go in trimming cells, and the rest on sessions not yet over. */
#define TRIM_LIMIT (RESIDUAL_LIMIT / 4)
/* While the work is light, far less is given up. */
#define LIGHT_WORK 1.5e8
#define LIGHT_FLOOR 1e-30
#define LIGHT_UNFINISHED 1e-24
/* A leap is tried after this much work on single rolls; later, if they may soon end the solve. */
#define WORK_PER_LEAP 4e8
#define FEW_LEFT 1e-7

enum {
    LEAP_SPREAD = 32, /* a leap may drop this fraction of what is left to trim */
    TRIM_SPREAD = 1000,
    /* Small amounts are lost when added to large ones, so they are first summed among themselves.
     */
    ROLLS_PER_SETTLING = 256
};

typedef struct {
    const Terms *terms;
    Work work;
    Book book;
    Playouts playouts;
    Moves moves;
    Scout scout;
    Pace pace;
    Record record;

    int64_t rolls;
    Sheet table;   /* those playing, and those who have left since the last settling */
    Sheet settled; /* final wealth, with bets played out */
    Sheet next_table, next_settled;
    double playing; /* at most this share is */
    double trimmed;
    double leapt_at; /* the work done by then */
} Solver;

static void swap(Sheet *a, Sheet *b) {
    Sheet kept = *a;
    *a = *b;
    *b = kept;
}

static bool has_left(const Solver *solver, const Strip *strip) {
    return solver->book.pages[strip->page].shooters == HAS_LEFT;
}

static bool carry_settled(Solver *solver) {
    const Strip *strip;
    EACH_STRIP (strip, solver->settled)
        if (!book_carry(&solver->book, &solver->settled, strip))
            return false;
    return true;
}

static bool play_out(Solver *solver, const Strip *strip) {
    const Payoff *payoff = playouts_find(&solver->playouts, solver->book.pages[strip->page].state);
    for (size_t i = 0; payoff && i < payoff->change.count; i++) {
        Mass mass = payoff->change.masses[i];
        if (!book_cash(&solver->book, &solver->table, strip, mass.value, mass.share))
            return false;
    }
    return payoff != NULL;
}

/* Moves those who have left from the table to their final wealth. */
static bool settle(Solver *solver) {
    Strip *strip;
    EACH_STRIP (strip, solver->table)
        if (has_left(solver, strip)) {
            if (!play_out(solver, strip))
                return false;
            strip->high = strip->low - 1;
        }
    if (!carry_settled(solver) || !book_land(&solver->book, &solver->next_settled))
        return false;
    swap(&solver->settled, &solver->next_settled);
    return true;
}

static bool take_band(Solver *solver) {
    if (!settle(solver) || !carry_settled(solver))
        return false;
    const Strip *strip;
    EACH_STRIP (strip, solver->table)
        if (!book_cash(&solver->book, &solver->table, strip, 0, 1))
            return false;
    Distribution profit;
    if (!book_land(&solver->book, &solver->next_settled) ||
        !sheet_list(&solver->book, &solver->next_settled, &profit))
        return false;
    record_band(&solver->record, solver->rolls, &profit);
    free(profit.masses);
    return true;
}

static bool is_light(const Solver *solver) { return work_done(&solver->work) < LIGHT_WORK; }

/* Were every cell just under it, this roll would still use only its part of what is left to trim.
 */
static double trim_floor(const Solver *solver) {
    int64_t parts = solver->rolls + TRIM_SPREAD;
    if (solver->terms->rolls)
        parts = lesser(parts, solver->terms->rolls - solver->rolls + 1);
    double floor =
        (TRIM_LIMIT - solver->trimmed) / (double)parts / (double)solver->table.cell_count;
    return is_light(solver) ? fmin(floor, LIGHT_FLOOR) : floor;
}

static bool land(Solver *solver, Flow flow) {
    if (!book_land(&solver->book, &solver->next_table))
        return false;
    swap(&solver->table, &solver->next_table);
    solver->playing = solver->moves.last_roll ? 0 : flow.rolled;
    return record_flow(&solver->record, solver->rolls, flow);
}

static bool roll(Solver *solver) {
    double floor = trim_floor(solver);
    if (++solver->rolls == solver->terms->rolls) {
        moves_forget(&solver->moves);
        solver->moves.last_roll = true;
    }
    Flow flow = {0};
    Strip *strip;
    EACH_STRIP (strip, solver->table) {
        if (has_left(solver, strip)) {
            if (!book_carry(&solver->book, &solver->table, strip))
                return false;
            continue;
        }
        moves_look_ahead(&solver->moves, &solver->table, strip);
        solver->trimmed += strip_trim(&solver->table, strip, floor);
        if (!moves_roll(&solver->moves, &solver->table, strip, &flow) ||
            !pace_report(&solver->pace))
            return false;
    }
    return land(solver, flow);
}

static bool wants_leap(const Solver *solver) {
    double due = solver->leapt_at + WORK_PER_LEAP * (solver->playing < FEW_LEFT ? 2 : 1);
    return solver->pace.may_leap && solver->work.arithmetic > due &&
           !record_needs_count(&solver->record, solver->playing);
}

static bool try_leap(Solver *solver) {
    Leap outcome = leap(&solver->moves, &solver->pace, &solver->table, &solver->next_table,
                        (TRIM_LIMIT - solver->trimmed) / LEAP_SPREAD, &solver->trimmed);
    solver->leapt_at = solver->work.arithmetic;
    solver->pace.may_leap = outcome == LEAP_MADE;
    if (outcome == LEAP_MADE) {
        swap(&solver->table, &solver->next_table);
        record_lose_count(&solver->record);
    }
    pace_start_again(&solver->pace, solver->rolls);
    return outcome != LEAP_FAILED;
}

static bool is_endless(const Solver *solver) {
    return solver->terms->rolls == 0 && solver->rolls == ENDLESS_ROLLS;
}

static bool is_finished(const Solver *solver) {
    if (is_light(solver) && !is_endless(solver))
        return solver->playing < LIGHT_UNFINISHED;
    return solver->playing < RESIDUAL_LIMIT - TRIM_LIMIT;
}

static bool between_rolls(Solver *solver) {
    if (is_endless(solver))
        return session_refuse_endless(&solver->work.machine->fault) || work_failed(&solver->work);
    if (wants_leap(solver) && !try_leap(solver))
        return false;
    if (solver->rolls % ROLLS_PER_SETTLING == ROLLS_PER_SETTLING - 1) {
        moves_add_up(&solver->moves);
        if (!settle(solver))
            return false;
    }
    return (!record_wants_band(&solver->record, solver->rolls, solver->playing) ||
            take_band(solver)) &&
           pace_check(&solver->pace, &solver->book, &solver->table, solver->rolls, solver->playing);
}

static bool finish(Solver *solver) {
    moves_add_up(&solver->moves);
    if (!settle(solver) ||
        !sheet_list(&solver->book, &solver->settled, &solver->record.result->profit))
        return false;
    double residual = solver->trimmed;
    const Strip *strip;
    EACH_STRIP (strip, solver->table)
        residual += cells_sum(solver->table.cells + strip->start, strip_length(strip));
    return record_finish(&solver->record, &solver->moves.totals, residual);
}

static bool solve(Solver *solver) {
    if (!scout_from_start(&solver->scout))
        return false;
    solver->book.stride = solver->scout.stride;
    solver->pace.horizon = greater(solver->scout.longest, solver->terms->rolls);
    solver->pace.may_leap = !solver->terms->rolls && !solver->terms->shooters;
    Flow flow;
    if (!moves_start(&solver->moves, &flow) || !land(solver, flow))
        return false;
    while (!is_finished(solver))
        if (!between_rolls(solver) || !roll(solver))
            return false;
    return finish(solver);
}

/* The cells are states times counts of shooters times racks; this names the largest factor. */
static Label blame(Solver *solver) {
    int64_t shooters = 1;
    for (size_t page = 0; page < solver->book.page_count; page++)
        shooters = greater(shooters, solver->book.pages[page].shooters);
    int64_t states = solver->work.machine->state_count;
    int64_t racks = (int64_t)solver->table.cell_count / states / shooters;
    if (states >= greater(racks, shooters))
        return machine_blame(solver->work.machine);
    return label_of("%s", racks >= shooters ? "the size of the rack" : "the count of shooters");
}

static void explain(Solver *solver, const Solving *solving, Fault *fault) {
    const Machine *machine = solver->work.machine;
    if (solver->scout.given_up)
        (void)REFUSE_AS(fault, FAULT_STOPPED, "given up before there was an answer");
    else if (solver->pace.too_long)
        (void)REFUSE_AS(fault, FAULT_TOO_SLOW,
                        "following every state for about %s rolls would take too long; what "
                        "multiplies the states most is %s",
                        count_text(solver->pace.horizon).text, blame(solver).text);
    else if (machine->trouble == MACHINE_FAULT)
        *fault = machine->fault;
    else
        (void)REFUSE_AS(fault, FAULT_TOO_LARGE,
                        "the states outgrow the memory cap of %s MB at roll %s; what multiplies "
                        "them most is %s",
                        count_text((int64_t)(solving->memory >> 20)).text,
                        count_text(solver->rolls).text, blame(solver).text);
}

bool(exact_solve)(const Scenario *scenario, const Solving *solving, Result *result, Fault *fault) {
    *result = (Result){0};
    Solver solver = {.terms = &scenario->terms};
    Work *work = &solver.work;
    if (!work_open(work, scenario, solving->memory))
        return OUT_OF_MEMORY(fault);
    solver.book = (Book){.work = work, .middle = scenario->terms.bankroll};
    solver.playouts = (Playouts){.work = work};
    solver.moves = (Moves){.book = &solver.book, .playouts = &solver.playouts};
    solver.scout = (Scout){.work = work, .solving = solving};
    solver.pace = (Pace){.scout = &solver.scout};
    solver.record = (Record){.work = work, .result = result, .bands = solving->bands};

    bool solved = solve(&solver);
    if (!solved) {
        explain(&solver, solving, fault);
        result_free(result);
    }
    sheet_free(&solver.table);
    sheet_free(&solver.settled);
    sheet_free(&solver.next_table);
    sheet_free(&solver.next_settled);
    moves_free(&solver.moves);
    playouts_free(&solver.playouts);
    book_free(&solver.book);
    machine_free(work->machine);
    return solved;
}

static bool evaluate(void *solving, const Scenario *scenario, Result *result, Fault *fault) {
    return exact_solve(scenario, solving, result, fault);
}

bool(exact_least_bankroll)(const Scenario *scenario, const Solving *solving, double risk,
                           Need *need, Result *result, Fault *fault) {
    Solving trial = *solving;
    return least_bankroll(scenario, evaluate, &trial, risk, 0, need, result, fault);
}
