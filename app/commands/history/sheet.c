#include "base/csv.h"
#include "cli/say.h"
#include "commands/history/history.h"

#include <math.h>
#include <time.h>

Sheet sheet_start(Form form, const char *name, const char *const *headings) {
    Text line = {0};
    CsvRow row = {.out = &line};
    if (form == AS_JSON) {
        printf("{\"%s\": [", name);
    } else {
        for (const char *const *heading = headings; *heading; heading++)
            csv_text(&row, *heading);
        csv_end(&row);
        print_data(&line);
    }
    return (Sheet){form, headings, 0};
}

static void write_csv(const json_t *values) {
    Text line = {0};
    CsvRow row = {.out = &line};
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        if (json_is_integer(value))
            csv_whole(&row, json_integer_value(value));
        else if (json_is_real(value))
            csv_money(&row, llround(json_real_value(value) * DOLLAR));
        else
            csv_text(&row, json_is_string(value) ? json_string_value(value) : "");
    }
    csv_end(&row);
    print_data(&line);
}

static bool write_json(const Sheet *sheet, const json_t *values) {
    json_t *object = json_object();
    bool whole = true;
    for (size_t i = 0; i < json_array_size(values); i++)
        whole &= json_object_set(object, sheet->headings[i], json_array_get(values, i)) == 0;
    fputs(sheet->rows > 0 ? ",\n" : "\n", stdout);
    json_dumpf(object, stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    json_decref(object);
    return whole;
}

bool sheet_row(Sheet *sheet, json_t *values) {
    bool whole = values && (sheet->form == AS_CSV || write_json(sheet, values));
    if (!whole)
        complain("out of memory");
    else if (sheet->form == AS_CSV)
        write_csv(values);
    json_decref(values);
    sheet->rows++;
    return whole && !ferror(stdout);
}

void sheet_finish(const Sheet *sheet) {
    if (sheet->form == AS_JSON)
        puts(sheet->rows > 0 ? "\n]}" : "]}");
}

Label time_in_utc(int64_t time) {
    struct tm parts = {0};
    Label label;
    gmtime_r(&(time_t){time / 1000}, &parts);
    strftime(label.text, sizeof label.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return label;
}

Label time_here(int64_t time) {
    struct tm parts = {0};
    Label label;
    localtime_r(&(time_t){time / 1000}, &parts);
    strftime(label.text, sizeof label.text, "%Y-%m-%d %H:%M", &parts);
    return label;
}
