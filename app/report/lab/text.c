/* What stands above and below every report, and which body goes between. */
#include "report/lab/text.h"

#include "cli/terminal.h"
#include "report/lab/figures.h"
#include "report/lab/prose.h"
#include "report/lab/summary.h"
#include "report/lab/tables.h"
#include "report/lab/warnings.h"

enum { WARNED_ONE_BY_ONE = 2, FEW_SESSIONS = 100 };

#define WARN(...) paragraph("Warning:", sizeof "Warning:", __VA_ARGS__)

static void print_top(const Findings *findings) {
    /* A trace has said it already. */
    if (findings->loading && !args_has(findings->args, OPT_TRACE))
        paragraph("", 0, "%s", findings->loading);
    if (findings->partial)
        paragraph("", 0, "%s", describe_partial(findings).text);
    Prose terms = describe_terms(findings);
    if (findings->strategies == 1)
        paragraph("", 0, "%s: %s", findings->rows[0].short_name.text, terms.text);
    else
        paragraph("", 0, "%s", terms.text);
    Prose method = describe_method(findings);
    if (findings->results[0].sessions > 1)
        prose_add(&method, "; %s is a 95%% interval", plus_or_minus());
    paragraph("", 0, "%s", method.text);
    putchar('\n');
}

/* "molly: ", where there are other rows to tell it from. */
static Label about(const Findings *findings, int row) {
    return findings->asked > 1 ? label_of("%s: ", row_title(findings, row).text) : (Label){""};
}

/* Where many rows have a warning, the one that has most of it speaks for them. */
static void print_warnings(const Findings *findings, WarningKind kind) {
    int warned = 0;
    int worst = 0;
    for (int row = 0; row < findings->count; row++) {
        warned += warning_size(findings, row, kind) > 0;
        if (warning_size(findings, row, kind) > warning_size(findings, worst, kind))
            worst = row;
    }
    if (warned > WARNED_ONE_BY_ONE) {
        WARN("%s%s. %d other rows have this warning too.", about(findings, worst).text,
             warning_text(findings, worst, kind).text, warned - 1);
        return;
    }
    for (int row = 0; row < findings->count; row++)
        if (warning_size(findings, row, kind) > 0)
            WARN("%s%s.", about(findings, row).text, warning_text(findings, row, kind).text);
}

static void print_unmet_risks(const Findings *findings) {
    for (int row = 0; row < findings->count && findings->risk > 0; row++)
        if (!findings->rows[row].need.found)
            WARN("%sno bankroll that was tried brings the chance of going broke down to "
                 "%g%%. The figures are for the largest, %s.",
                 about(findings, row).text, 100 * findings->risk,
                 money_text(findings->rows[row].need.bankroll).text);
}

static void print_unmet_precision(const Findings *findings) {
    bool met = true;
    for (int row = 0; row < findings->count; row++)
        met &= !is_one_session(findings) &&
               Z_95 * findings->results[row].se <= (double)findings->precision;
    if (findings->precision > 0 && !met)
        WARN("these sessions are too few to know the average within %s.",
             money_text(findings->precision).text);
}

static void print_idlers(const Findings *findings) {
    for (int row = 0; row < findings->strategies && row < findings->count; row++)
        if (strategy_bet_line_count(findings->scenarios[row].strategy) == 0)
            WARN("%s has no line that bets.", findings->rows[row].short_name.text);
}

/* Nobody should come away thinking that they have found a way to beat the house. */
static void print_caution(const Findings *findings) {
    bool gains = false;
    for (int row = 0; row < findings->count; row++)
        gains |= findings->results[row].mean >= 0.5;
    if (!gains || is_one_session(findings))
        return;
    const char *cause = findings->exact ? "the house's pays" : "luck, or the house's pays";
    if (findings->loading)
        cause = "the loaded dice";
    else if (findings->scenarios[0].terms.leave_now)
        cause = "counting unfinished line bets at face value";
    paragraph("Note:", sizeof "Note:",
              "no system changes the edge on a bet, which 'craps odds' gives. An average gain is "
              "more likely to come from %s.",
              cause);
}

bool findings_print_text(const Findings *findings) {
    bool printed = true;
    print_top(findings);
    if (is_one_session(findings))
        printed = table_of_one_session(findings);
    else if (findings->asked == 1 && findings->swept == OPT_END)
        summary_print(findings);
    else
        printed = table_of_comparison(findings);
    print_idlers(findings);
    print_unmet_risks(findings);
    print_unmet_precision(findings);
    if (findings->results[0].sessions > 1 && findings->results[0].sessions < FEW_SESSIONS)
        WARN("with so few sessions, each %s is itself only a rough guess.", plus_or_minus());
    for (WarningKind kind = 0; kind < WARNING_KINDS; kind++)
        print_warnings(findings, kind);
    print_caution(findings);
    return printed;
}
