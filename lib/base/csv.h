/* Writes CSV into a Text, a field at a time. Start with `CsvRow row = {.out = &text}`. */
#ifndef BASE_CSV_H
#define BASE_CSV_H

#include "base/money.h"
#include "base/text.h"

typedef struct {
    Text *out;
    int fields;
} CsvRow;

/* Quoted where needed. Control characters become "?", and text that a spreadsheet would run as a
 * formula gets an apostrophe before it. */
void csv_text(CsvRow *row, const char *text);
void csv_money(CsvRow *row, Cents amount);   /* in dollars */
void csv_number(CsvRow *row, double number); /* empty if it is not finite */
void csv_end(CsvRow *row);

#endif
