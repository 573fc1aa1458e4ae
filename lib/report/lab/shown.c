/* The report for a page: its words, tables and pictures, ready to show. */
#include "base/json.h"
#include "report/lab.h"
#include "report/lab/parts.h"

#include <string.h>

static void open_table(Text *out, const char *title) {
    json_open_object(out, NULL);
    json_put_string(out, "title", title);
    json_open_array(out, "columns");
}

static void start_rows(Text *out) {
    json_close_array(out);
    json_open_array(out, "rows");
}

static void close_table(Text *out) {
    json_close_array(out);
    json_close_object(out);
}

static void put_figures(Text *out, const Study *study, const Order *order) {
    Measure measure;
    Label heading;
    open_table(out, "");
    for (int i = -1; i < study->answered_count && study->row_count > 1; i++)
        json_put_string(out, NULL, i < 0 ? "" : order->rows[i]->title.text);
    start_rows(out);
    for (int next = 0; next_figure(study, &next, &measure, &heading);) {
        json_open_array(out, NULL);
        json_put_string(out, NULL, heading.text);
        for (int i = 0; i < study->answered_count; i++)
            json_put_string(out, NULL, figure_text(figure_of(order->rows[i], measure), false).text);
        json_close_array(out);
    }
    close_table(out);
}

static void put_cells(Text *out, const Label *cells) {
    for (int c = 0; c < BY_BET_COLUMNS; c++)
        json_put_string(out, NULL, cells[c].text);
}

static void put_by_bet(Text *out, const Study *study, const Row *row) {
    Label cells[BY_BET_COLUMNS];
    int next = 0;
    open_table(out, study->row_count > 1 ? row->title.text : "Where the money goes");
    next_by_bet(row, &next, cells);
    put_cells(out, cells);
    start_rows(out);
    while (next_by_bet(row, &next, cells)) {
        json_open_array(out, NULL);
        put_cells(out, cells);
        json_close_array(out);
    }
    close_table(out);
}

void json_put_errors(Text *out, const Study *study) {
    json_open_array(out, "errors");
    for (const Row *row = study->rows; row < study->rows + study->row_count; row++) {
        if (row->state != ROW_FAILED)
            continue;
        json_open_object(out, NULL);
        json_put_string(out, "strategy", row->entrant->name);
        json_put_string(out, "message", row->failure.fault.message);
        json_put_whole(out, "line", row->failure.fault.line);
        json_put_whole(out, "column", row->failure.fault.column);
        json_close_object(out);
    }
    json_close_array(out);
}

void json_put_lines(Text *json, const char *key, Text *lines) {
    json_open_array(json, key);
    for (const char *line = text_chars(lines); *line && !lines->failed;
         line = strchr(line, '\n') + 1)
        json_put_span(json, NULL, (Span){line, strcspn(line, "\n")});
    json_close_array(json);
    json->failed |= lines->failed;
    text_free(lines);
}

void json_put_shown(Text *json, const Study *study) {
    Order order = order_of(study);
    Text words = {0};
    json_open_object(json, "shown");
    describe_terms(study, &words);
    json_put_words(json, "heading", &words);
    describe_answer(study, &words);
    json_put_words(json, "answer", &words);
    describe_method(study, false, &words);
    text_add(&words, ".%s%s%s",
             study->too_much_to_solve ? " Simulated, since computing it would take too long." : "",
             study->loading.loaded ? " " : "", study->loading.description);
    json_put_words(json, "method", &words);
    json_open_array(json, "tables");
    put_figures(json, study, &order);
    for (int i = 0; i < study->answered_count && study_has(study, "by-bet"); i++)
        put_by_bet(json, study, order.rows[i]);
    json_close_array(json);
    list_doubts(study, &words);
    list_cautions(study, false, &words);
    json_put_lines(json, "warnings", &words);
    json_put_errors(json, study);
    json_put_pictures(json, "pictures", study);
    json_close_object(json);
}
