#include "report/lab/summary.h"

#include "report/lab/bars.h"
#include "report/lab/figures.h"
#include "report/lab/prose.h"
#include "report/lab/rerun.h"

#include <inttypes.h>

enum { HISTOGRAM_HEIGHT = 4 };

#define LINE(heading, ...) paragraph(heading, HEADING_WIDTH, __VA_ARGS__)

static Label quote(const Findings *findings, Measure measure) {
    return figure_text(figure_of(findings, 0, measure));
}

static void print_need(const Findings *findings) {
    const Need *need = &findings->rows[0].need;
    if (!need->found)
        return;
    Prose prose = {""};
    prose_add(&prose, "%s keeps the chance of going broke to %g%% or less",
              money_text(need->bankroll).text, 100 * findings->risk);
    if (need->bankroll > need->step)
        prose_add(&prose, "; with %s it is %s", money_text(need->bankroll - need->step).text,
                  figure_value(figure_of_chance(findings->results, need->p_broke_below)).text);
    LINE("Bankroll needed", "%s", prose.text);
}

static void print_chances(const Findings *findings) {
    Prose prose = {""};
    prose_add(&prose, "ahead %s, broke %s", quote(findings, MEASURE_AHEAD).text,
              quote(findings, MEASURE_BROKE).text);
    if (findings->scenarios[0].terms.goal)
        prose_add(&prose, ", at the goal %s", quote(findings, MEASURE_GOAL).text);
    LINE("Chance to leave", "%s", prose.text);
    if (findings->win)
        LINE("Chance to win", "%s or more: %s", money_text(findings->win).text,
             quote(findings, MEASURE_WIN).text);
}

static void print_percentiles(const Result *result) {
    Prose prose = {""};
    Figure vaguest = no_figure();
    for (int level = 0; level < BAND_LEVELS; level++) {
        Figure figure =
            figure_of_percentile(result, &result->profit, FORM_PROFIT, BAND_SHARES[level]);
        prose_add(&prose, "%s%.0fth %s", level ? ", " : "", 100 * BAND_SHARES[level],
                  figure_value(figure).text);
        vaguest = figure_vaguer(vaguest, figure);
    }
    LINE("Percentiles", "%s%s", prose.text, figure_shared_margin(vaguest).text);
}

static void print_dip(const Findings *findings) {
    const Result *result = findings->results;
    if (result->dip.count > 0)
        LINE("Worst dip", "typically %s down; in 1 session of 20, %s or more",
             quote(findings, MEASURE_DIP).text,
             figure_text(figure_of_percentile(result, &result->dip, FORM_AMOUNT, 0.95)).text);
}

static void print_length(const Findings *findings) {
    Figure broke_after = figure_of(findings, 0, MEASURE_BROKE_AFTER);
    Prose prose = {""};
    prose_add(&prose, "%s on average", quote(findings, MEASURE_ROLLS).text);
    if (figure_exists(broke_after))
        prose_add(&prose, "; if the money runs out, typically %s", figure_text(broke_after).text);
    LINE("Rolls played", "%s", prose.text);
}

static void print_action(const Findings *findings) {
    Figure edge = figure_of(findings, 0, MEASURE_EDGE);
    if (figure_exists(edge))
        LINE("Total bet", "%s%s a session, at a house edge of %s", findings->exact ? "" : "about ",
             quote(findings, MEASURE_WAGERED).text, figure_text(edge).text);
    else
        LINE("Total bet", "nothing");
}

static void print_endings(const Result *result) {
    Prose prose = {""};
    Figure vaguest = no_figure();
    for (Ending ending = 0; ending < ENDINGS; ending++) {
        if (result->ended[ending] <= 0)
            continue;
        Figure share = figure_of_chance(result, result->ended[ending]);
        prose_add(&prose, "%s%s %s", *prose.text ? ", " : "", ending_words(ending),
                  figure_value(share).text);
        vaguest = figure_vaguer(vaguest, share);
    }
    LINE("Ended by", "%s%s", prose.text, figure_shared_margin(vaguest).text);
}

static void print_extremes(const Findings *findings) {
    const Result *result = findings->results;
    paragraph("", 0, "Best: session %" PRIu64 ", %s. Worst: session %" PRIu64 ", %s. To watch one:",
              result->best.session, money_change(result->best.profit).text, result->worst.session,
              money_change(result->worst.profit).text);
    rerun_session(stdout, findings, 0, result->worst.session);
}

void summary_print(const Findings *findings) {
    print_need(findings);
    LINE("Average result", "%s a session, with a standard deviation of %s",
         quote(findings, MEASURE_MEAN).text, quote(findings, MEASURE_SD).text);
    print_chances(findings);
    print_percentiles(findings->results);
    print_dip(findings);
    print_length(findings);
    print_action(findings);
    print_endings(findings->results);
    putchar('\n');
    bars_print(findings, HISTOGRAM_HEIGHT);
    if (!findings->exact)
        print_extremes(findings);
}
