/* What strategies do, by playing many sessions of them. */
#include "cli/progress.h"
#include "cli/say.h"
#include "cli/terminal.h"
#include "commands/commands.h"
#include "commands/lab/lab.h"
#include "input/dice_source.h"
#include "report/lab/rerun.h"
#include "report/lab/trace.h"

#include <inttypes.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

/* The cores that this process may use, which in a container can be fewer than the machine has. */
static int count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? (int)lesser(CPU_COUNT(&cores), THREAD_LIMIT)
               : 1;
}

static bool read_cpu(Cpu *cpu) {
    static const char *const NAMES[] = {
        [CPU_BEST] = "", [CPU_PORTABLE] = "portable", [CPU_AVX2] = "avx2", [CPU_AVX512] = "avx512"};
    const char *name = getenv("CRAPS_CPU");
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (!span_is(span_of(name ? name : ""), NAMES[i]))
            continue;
        *cpu = (Cpu)i;
        if (*cpu == CPU_BEST || cpu_has(*cpu))
            return true;
        complain("CRAPS_CPU asks for %s, which this processor lacks", NAMES[i]);
        return false;
    }
    complain("CRAPS_CPU is portable, avx2 or avx512, not '%s'", span_label(span_of(name)).text);
    return false;
}

/* For the options that mean one session. */
static bool check_alone(const Args *args, OptionId id, const Simulation *simulation) {
    if (args_has(args, id) && simulation->sessions > 1) {
        complain("%s plays one session, and --sessions asks for more", OPTIONS[id].name);
        return false;
    }
    return args_not_both(args, id, OPT_PRECISION);
}

static bool check_given(const Args *args, OptionId id, const Simulation *simulation) {
    return check_alone(args, id, simulation) && args_not_both(args, id, OPT_BIAS) &&
           (simulation->first == 1 || args_not_both(args, id, OPT_FIRST));
}

static bool read_simulation(Lab *lab, Simulation *simulation) {
    Findings *findings = &lab->findings;
    const Args *args = findings->args;
    uint64_t threads = (uint64_t)count_cores();
    int engine = ENGINE_FAST;
    *simulation = (Simulation){.first = 1,
                               .compared_with = findings->compared_with,
                               .bands = args_has(args, OPT_PLOT),
                               .memory = lab->memory ? lab->memory : USUAL_SIM_MEMORY};
    if (!args_whole(args, OPT_SESSIONS, 1, SESSION_LIMIT, &simulation->sessions) ||
        !args_whole(args, OPT_FIRST, 1, SESSION_LIMIT, &simulation->first) ||
        !args_whole(args, OPT_THREADS, 1, THREAD_LIMIT, &threads) ||
        !args_money(args, OPT_PRECISION, &findings->precision) ||
        !args_choice(args, OPT_ENGINE, &engine) || !read_cpu(&simulation->cpu) ||
        !check_given(args, OPT_DICE, simulation) || !check_given(args, OPT_DICE_FILE, simulation) ||
        !check_alone(args, OPT_TRACE, simulation) || !args_not_both(args, OPT_TRACE, OPT_JSON) ||
        !args_not_both(args, OPT_TRACE, OPT_CSV))
        return false;
    simulation->threads = (int)threads;
    simulation->engine = (Engine)engine;
    simulation->precision = (double)findings->precision;
    if (args_has(args, OPT_TRACE))
        simulation->sessions = 1;
    findings->first = simulation->first;
    return true;
}

static Status fail(const Findings *findings, const Failure *failure) {
    if (failure->session == 0 && failure->fault.line == 0) {
        complain("%s", failure->fault.message);
        return STATUS_BAD_INPUT;
    }
    lab_complain(findings, failure->scenario, &failure->fault);
    if (failure->session == 0 || findings->dice_given)
        return STATUS_BAD_INPUT;
    /* A million rolls are nothing to watch. */
    bool watch = failure->fault.kind != FAULT_ENDLESS && !args_has(findings->args, OPT_TRACE);
    remark("That was in session %" PRIu64 " of seed %" PRIu64 ".%s", failure->session,
           findings->seed, watch ? " To watch it:" : "");
    if (watch)
        rerun_session(stderr, findings, failure->scenario, failure->session);
    return STATUS_BAD_INPUT;
}

static Status narrate(const Findings *findings, const DiceSource *dice_source) {
    for (int row = 0; row < findings->asked; row++) {
        Failure failure = {.scenario = row, .session = findings->first};
        Dice dice = dice_source->given ? dice_source->dice
                                       : dice_seeded(dice_source->seed, findings->first,
                                                     findings->scenarios[row].bias);
        if (trace_session(findings, row, &dice, &failure.fault))
            continue;
        if (interrupted())
            return STATUS_INTERRUPTED;
        fflush(stdout); /* so that the complaint follows the story */
        return ferror(stdout) ? STATUS_BAD_INPUT : fail(findings, &failure);
    }
    return STATUS_OK;
}

typedef struct {
    ProgressBar bar;
    bool stopped;
} Waiting;

static bool carry_on(void *context, uint64_t done, uint64_t expected) {
    Waiting *waiting = context;
    progress_show(&waiting->bar, expected ? (double)done / (double)expected : 0);
    waiting->stopped = interrupted();
    return !waiting->stopped;
}

/* The usual bound holds for given dice too, which someone with a long log would not expect. */
static void tell_unused_dice(const Findings *findings) {
    bool cut = false;
    for (int row = 0; row < findings->count; row++)
        cut |= findings->results[row].ended[ENDED_ROLLS] > 0;
    if (cut && findings->dice_given > USUAL_ROLLS && findings->swept != OPT_ROLLS &&
        !args_has(findings->args, OPT_ROLLS))
        remark("Warning: the player left after %d of the %s rolls; --rolls %zu plays them all.",
               USUAL_ROLLS, count_text((int64_t)findings->dice_given).text, findings->dice_given);
}

static Status play(Findings *findings, Simulation simulation) {
    Waiting waiting = {.bar = progress_start()};
    Failure failure;
    simulation.progress = carry_on;
    simulation.context = &waiting;
    bool played =
        simulate(findings->scenarios, findings->asked, &simulation, findings->results, &failure);
    progress_end(&waiting.bar);
    if (!played)
        return fail(findings, &failure);
    findings->partial = waiting.stopped;
    findings->count = findings->results[0].sessions > 0 ? findings->asked : 0;
    Status status = lab_report(findings);
    tell_unused_dice(findings);
    return status;
}

static Status work(Lab *lab) {
    Findings *findings = &lab->findings;
    Simulation simulation;
    DiceSource dice_source;
    Status status = read_simulation(lab, &simulation)
                        ? dice_source_open(findings->args, &dice_source)
                        : STATUS_BAD_USAGE;
    if (status != STATUS_OK)
        return status;
    findings->seed = simulation.seed = dice_source.seed;
    findings->dice_given = dice_source.given ? dice_source.dice.given_count : 0;
    simulation.given = dice_source.given;
    simulation.given_count = dice_source.dice.given_count;
    interrupt_catch();
    if (args_has(findings->args, OPT_TRACE))
        status = narrate(findings, &dice_source);
    if (status == STATUS_OK)
        status = play(findings, simulation);
    dice_source_close(&dice_source);
    return status;
}

static Status run(const Args *args) { return lab_run(args, work); }

const Command SIM_COMMAND = {
    .name = "sim",
    .operands = "STRATEGY...",
    .most_operands = ANY_OPERANDS,
    .summary = "what a strategy does, by simulation",
    .about = "Play many sessions of a strategy and report how they went. A strategy is a\n"
             "shipped name ('craps strategies' lists them), a file, or - for standard input.\n"
             "Several are played on the same dice and compared.\n",
    .examples = "craps sim molly\n"
                "craps sim molly iron-cross --bankroll 1000 --plot compare.svg\n"
                "craps sim martingale --sweep goal=50..200:50\n"
                "craps sim press --seed 7 --first 12 --trace\n",
    .options = {PLAN_OPTIONS, OPT_SESSIONS, OPT_PRECISION, OPT_FIRST, OPT_TRACE, DICE_OPTIONS,
                OPT_THREADS, OPT_ENGINE, OPT_MEMORY, REPORT_OPTIONS},
    .run = run,
};
