/* Rows under headings, as CSV or as {"name": [objects]}, so that the two forms cannot differ. A row
 * ends with the cell under its last heading. */
#ifndef PLAY_SHEET_H
#define PLAY_SHEET_H

#include "base/csv.h"

typedef struct {
    CsvRow row;
    bool json;
    const char *const *headings; /* up to a NULL */
    int column;
} SheetWriter;

SheetWriter sheet_open(Text *out, bool json, const char *name, const char *const *headings);
/* NULL for an empty cell. */
void sheet_text(SheetWriter *sheet, const char *text);
void sheet_money(SheetWriter *sheet, Cents amount);
static inline void sheet_count(SheetWriter *sheet, int64_t count) {
    sheet_money(sheet, count * DOLLAR);
}
void sheet_close(SheetWriter *sheet);

#endif
