/* The columns are the same for both commands and every option, so that files can be joined. */
#include "base/csv.h"
#include "cli/say.h"
#include "report/lab/data.h"
#include "report/lab/figures.h"
#include "report/lab/warnings.h"

#include <inttypes.h>

static bool has_margin_column(Measure measure) {
    return measure != MEASURE_BANKROLL && measure != MEASURE_WAGERED;
}

static void print_headings(void) {
    static const char *const FIRST[] = {"strategy", "sweep",    "value", "bias",     "seed",
                                        "partial",  "sessions", "se",    "residual", "risk_met"};
    Text line = {0};
    CsvRow csv = {.out = &line};
    for (int i = 0; i < COUNT_OF(FIRST); i++)
        csv_text(&csv, FIRST[i]);
    for (Measure measure = 0; measure < MEASURES; measure++) {
        csv_text(&csv, measure_key(measure));
        if (has_margin_column(measure))
            csv_text(&csv, label_of("%s_margin", measure_key(measure)).text);
    }
    for (int level = 0; level < BAND_LEVELS; level++)
        csv_text(&csv, label_of("profit_%.0f", 100 * BAND_SHARES[level]).text);
    for (Ending ending = 0; ending < ENDINGS; ending++)
        csv_text(&csv, label_of("ended_%s", ending_name(ending)).text);
    for (WarningKind kind = 0; kind < WARNING_KINDS; kind++)
        csv_text(&csv, warning_key(kind));
    csv_end(&csv);
    print_data(&line);
}

static const char *truth(bool holds) { return holds ? "true" : "false"; }

static void print_row(const Findings *findings, int row) {
    const Result *result = &findings->results[row];
    bool seeded = !findings->exact && !findings->dice_given;
    Text line = {0};
    CsvRow csv = {.out = &line};
    csv_text(&csv, findings->rows[row].name);
    csv_text(&csv, findings->swept_name.text);
    csv_text(&csv, findings->rows[row].value.text);
    csv_text(&csv, findings->loading ? findings->loading : "");
    csv_text(&csv, seeded ? label_of("%" PRIu64, findings->seed).text : "");
    csv_text(&csv, truth(findings->partial));
    csv_number(&csv, findings->exact ? NAN : (double)result->sessions);
    csv_number(&csv, findings->exact ? NAN : result->se / DOLLAR);
    csv_number(&csv, findings->exact ? result->residual : NAN);
    csv_text(&csv, findings->risk > 0 ? truth(findings->rows[row].need.found) : "");
    for (Measure measure = 0; measure < MEASURES; measure++) {
        Figure figure = figure_of(findings, row, measure);
        csv_number(&csv, figure.value);
        if (has_margin_column(measure))
            csv_number(&csv, figure_has_margin(figure) ? figure.margin : NAN);
    }
    for (int level = 0; level < BAND_LEVELS; level++)
        csv_money(&csv, distribution_percentile(&result->profit, BAND_SHARES[level]));
    for (Ending ending = 0; ending < ENDINGS; ending++)
        csv_number(&csv, result->ended[ending]);
    for (WarningKind kind = 0; kind < WARNING_KINDS; kind++)
        csv_number(&csv, warning_size(findings, row, kind));
    csv_end(&csv);
    print_data(&line);
}

void findings_print_csv(const Findings *findings) {
    print_headings();
    for (int row = 0; row < findings->count; row++)
        print_row(findings, row);
}
