/* The parts of `craps history`. Each complains if it fails. */
#ifndef COMMANDS_HISTORY_HISTORY_H
#define COMMANDS_HISTORY_HISTORY_H

#include "store/store.h"

#include <jansson.h>

typedef enum { AS_TEXT, AS_JSON, AS_CSV } Form;

/* Goes on past a game that cannot be read. */
bool history_list(Form form);
bool history_show(Store *store, const Overview *game, Form form);

typedef enum { EXPORT_ROLLS, EXPORT_LEDGER, EXPORT_COMMANDS, EXPORTS } Export;

extern const char *const EXPORT_NAMES[EXPORTS];

bool history_export(Store *store, Export what, Form form);

/* Rows of any number, written as they come: CSV under its headings, or a JSON object whose one
 * member is an array with an object for each row. */
typedef struct {
    Form form;
    const char *const *headings; /* up to a NULL */
    int64_t rows;
} Sheet;

Sheet sheet_start(Form form, const char *name, const char *const *headings);
/* Takes an array with a value for each heading. False if the row could not be written. */
bool sheet_row(Sheet *sheet, json_t *values);
void sheet_finish(const Sheet *sheet);

/* From milliseconds: "2026-03-14T21:05:09Z", and "2026-03-14 16:05" where the user is. */
Label time_in_utc(int64_t time);
Label time_here(int64_t time);

#endif
