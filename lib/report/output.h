/* How every report puts out its words and its tables, as text or as JSON for the page. Each
 * function releases the words or the grid that it is given. The words may be a user's. */
#ifndef REPORT_OUTPUT_H
#define REPORT_OUTPUT_H

#include "base/grid.h"
#include "base/json.h"

enum { SCREEN_WIDTH = 80, HEADING_WIDTH = 17 };

/* A heading, then the words, which start at column `indent` and are wrapped to the screen; nothing
 * if there are no words. A number is never parted from its margin. */
void paragraph(Text *out, const char *heading, int indent, Text *words);
void json_put_words(Text *json, const char *key, Text *words);
/* As an array. */
void json_put_lines(Text *json, const char *key, Text *lines);
/* An object with `title`, `columns` (the grid's first line) and `rows`. */
void json_put_table(Text *json, const char *title, Grid grid);

/* An integer, or null. */
void json_put_whole_if(Text *json, const char *key, bool exists, int64_t value);

/* Adds a whole line of cells. */
void grid_row(Grid *grid, const char *const *cells);
#define GRID_ROW(grid, ...) grid_row(grid, (const char *const[]){__VA_ARGS__, NULL})

#endif
