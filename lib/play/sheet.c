#include "play/sheet.h"

#include "base/json.h"

SheetWriter sheet_open(Text *out, bool json, const char *name, const char *const *headings) {
    SheetWriter sheet = {{.out = out}, json, headings, 0};
    if (json) {
        json_open_object(out, NULL);
        json_open_array(out, name);
    }
    for (; !json && *headings; headings++)
        sheet_text(&sheet, *headings);
    return sheet;
}

static const char *start_member(const SheetWriter *sheet) {
    if (sheet->column == 0)
        json_open_object(sheet->row.out, NULL);
    return sheet->headings[sheet->column];
}

static void end_cell(SheetWriter *sheet) {
    if (sheet->headings[++sheet->column])
        return;
    if (sheet->json)
        json_close_object(sheet->row.out);
    else
        csv_end(&sheet->row);
    sheet->column = 0;
}

void sheet_text(SheetWriter *sheet, const char *text) {
    if (sheet->json)
        json_put_string(sheet->row.out, start_member(sheet), text);
    else
        csv_text(&sheet->row, text ? text : "");
    end_cell(sheet);
}

void sheet_money(SheetWriter *sheet, Cents amount) {
    if (sheet->json)
        json_put_money(sheet->row.out, start_member(sheet), amount);
    else
        csv_money(&sheet->row, amount);
    end_cell(sheet);
}

void sheet_close(SheetWriter *sheet) {
    if (!sheet->json)
        return;
    json_close_array(sheet->row.out);
    json_close_object(sheet->row.out);
}
