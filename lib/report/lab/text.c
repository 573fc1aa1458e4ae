/* What stands above and below every text report, and which body goes between. */
#include "report/lab.h"
#include "report/lab/parts.h"

#include <string.h>

static void write_any(Text *out, Text *words) {
    if (words->length > 0 || words->failed)
        paragraph(out, "", 0, words);
}

static void write_top(Report report) {
    const Study *study = report.study;
    Text words = {0};
    if (!study_has(study, "trace")) /* which has said it already */
        text_add(&words, "%s", study->loading.description);
    write_any(report.out, &words);
    describe_partial(study, &words);
    write_any(report.out, &words);
    describe_answer(study, &words);
    write_any(report.out, &words);
    text_add(report.out, "\n");
    if (study->entrant_count == 1)
        text_add(&words, "%s: ", study->entrants[0].short_name.text);
    describe_terms(study, &words);
    write_any(report.out, &words);
    describe_method(study, report.ascii, &words);
    write_any(report.out, &words);
    text_free(&words);
}

static void write_cautions(Report report) {
    Text lines = {0};
    list_cautions(report.study, report.ascii, &lines);
    for (const char *line = text_chars(&lines); *line && !lines.failed;
         line = strchr(line, '\n') + 1) {
        int heading = (int)strcspn(line, " ") + 1;
        Text words = {0};
        text_add_span(&words, (Span){line + heading, strcspn(line + heading, "\n")});
        paragraph(report.out, label_of("%.*s", heading, line).text, heading, &words);
    }
    report.out->failed |= lines.failed;
    text_free(&lines);
}

void report_text(const Study *study, bool ascii, Text *out) {
    Report report = {study, out, ascii};
    write_top(report);
    if (is_one_session(study))
        write_one_session(report);
    else if (study->row_count == 1 && study->swept == SWEPT_NOTHING)
        write_one_row(report);
    else
        write_comparison(report);
    Order order = order_of(study);
    for (int i = 0; i < study->answered_count && study_has(study, "by-bet"); i++)
        write_by_bet(report, order.rows[i]);
    write_cautions(report);
}
