/* Finds a table's separator and header, and the columns that --column names. */
#include "dice/log_reader.h"

#include <string.h>

enum { HEADER_WITHIN = 40 };

bool next_row(LogReader *log, SampleRows *rows) {
    do {
        if (rows->rest.length == 0 || row_cut(log, rows->rest) != ROW_READ)
            return false;
        size_t used = log->row.text.length + (log->row.text.length < rows->rest.length);
        rows->rest = (Span){rows->rest.start + used, rows->rest.length - used};
        rows->line = rows->next_line + 1;
        rows->next_line += log->row.lines;
    } while (log->row.count == 0);
    return true;
}

/* The mark that the most lines have, if half of those with numbers do. */
char find_separator(Span sample) {
    static const char MARKS[] = "\t;|,";
    int lines[sizeof MARKS] = {0};
    int numbered = 0;
    for (int i = 0; i < HEADER_WITHIN * 4 && sample.length > 0; i++) {
        Span line = take_line(&sample);
        unsigned seen = 0;
        bool quoted = false;
        bool digits = false;
        for (size_t at = 0; at < line.length && (line.start[at] != '#' || seen); at++) {
            const char *mark = strchr(MARKS, line.start[at]);
            quoted ^= line.start[at] == '"';
            digits |= is_digit(line.start[at]);
            seen |= mark && !quoted ? 1U << (mark - MARKS) : 0;
        }
        numbered += digits;
        for (int mark = 0; MARKS[mark]; mark++)
            lines[mark] += (int)(seen >> mark & 1);
    }
    int best = 0;
    for (int mark = 1; MARKS[mark]; mark++)
        best = lines[mark] > lines[best] ? mark : best;
    return (char)(lines[best] > 0 && lines[best] * 2 >= numbered ? MARKS[best] : ' ');
}

static Span take_name(Span *names) {
    const char *comma = memchr(names->start, ',', names->length);
    Span name = {names->start, comma ? (size_t)(comma - names->start) : names->length};
    size_t used = name.length + (comma != NULL);
    *names = (Span){names->start + used, names->length - used};
    return span_trim(name);
}

typedef struct {
    int names, known, heads_rolls, values, counted;
    bool wanted; /* --column names one of its cells */
} RowKind;

static RowKind kind_of_row(LogReader *log) {
    Span names = span_of(log->options.column ? log->options.column : "");
    Span wanted = take_name(&names);
    RowKind kind = {0};
    for (int i = 0; i < log->row.count; i++) {
        Span cell = log->row.cell[i];
        Heading heading = heading_of(cell);
        Phrase phrase;
        if (cell.length == 0 || !log_phrase(log, &log->cell_tokens, cell, &phrase))
            continue;
        bool value = phrase.values > 0 && !phrase.named && !heads_rolls(heading);
        kind.counted += value && i > 0 && phrase.first->first == kind.values + 1;
        kind.values += value;
        kind.names += !value && (phrase.words > 0 || !is_digit(*cell.start));
        kind.known += heading != HEADING_UNKNOWN;
        kind.heads_rolls += heads_rolls(heading);
        kind.wanted |= !value && span_equal(cell, wanted);
    }
    if (kind.counted == kind.values && kind.counted >= FEWEST_IN_HAND) /* Shooter,1,2,3 */
        kind = (RowKind){kind.counted, kind.counted, kind.counted, 0, kind.counted, false};
    return kind;
}

static void keep_header(LogLayout *layout, const LogRow *row, int line) {
    layout->header_line = line;
    layout->width = row->count;
    for (int i = 0; i < LOG_COLUMN_LIMIT; i++) {
        Span cell = i < row->count ? row->cell[i] : span_of("");
        layout->name[i] = span_label(cell);
        layout->heading[i] =
            cell.length > 0 && is_digit(cell.start[0]) && is_digit(cell.start[cell.length - 1])
                ? HEADING_NTH_ROLL
                : heading_of(cell);
    }
}

/* The last row of names above the rolls, unless an earlier one has known headings. Names that are
 * not known must fit the first row under them, or they are a title. */
void find_header(LogReader *log, Span sample) {
    LogLayout *layout = &log->layout;
    SampleRows rows = {.rest = sample};
    RowKind header = {0};
    int line = 0;
    int under = 0;           /* cells */
    layout->header_line = 1; /* so that words are cells */
    for (int i = 0; i < HEADER_WITHIN && next_row(log, &rows); i++) {
        RowKind kind = kind_of_row(log);
        bool sure = header.heads_rolls > 0 || header.wanted;
        Phrase whole;
        if (kind.values > 0 && log_phrase(log, &log->tokens, log->row.text, &whole)) {
            under = under ? under : log->row.count;
            if (sure || (whole.values > 0 && (!whole.named || whole.values >= FEWEST_IN_HAND)))
                break;
        } else if (kind.wanted || (kind.names > 1 && !header.wanted &&
                                   (kind.heads_rolls > 0 ? kind.heads_rolls >= header.heads_rolls
                                                         : !sure && !under))) {
            keep_header(layout, &log->row, line = rows.line);
            header = kind;
            under = 0;
        }
    }
    bool fits = layout->separator == ' '
                    ? under == layout->width && (header.known == under || header.heads_rolls > 1)
                    : header.heads_rolls > 0 || under <= layout->width;
    if (!line || !(fits || header.wanted))
        keep_header(layout, &(LogRow){0}, 0);
}

static bool find_column(LogReader *log, Span wanted) {
    LogLayout *layout = &log->layout;
    Nearest nearest = nearest_to(wanted);
    uint64_t number = 0;
    int found = 0;
    int column = NO_COLUMN;
    if (whole_read(wanted, &number) && number >= 1 && number <= (uint64_t)layout->width)
        column = (int)number - 1;
    for (int i = 0; i < layout->width && wanted.length > 0 && number == 0; i++) {
        Span name = span_of(layout->name[i].text);
        nearest_offer(&nearest, name);
        if (span_is(name, span_label(wanted).text) && found++ == 0)
            column = i;
    }
    if (found > 1)
        return REFUSE(log->fault, "%d columns are headed '%s'; give --column a number, from 1",
                      found, span_label(wanted).text);
    for (int i = 0; i < layout->count; i++)
        if (layout->column[i] == column)
            return REFUSE(log->fault, "--column names the same column twice");
    if (column != NO_COLUMN) {
        layout->column[layout->count++] = column;
        return true;
    }
    fault_write(log->fault, "there is no column '%s'", span_label(wanted).text);
    if (!nearest_suggest(&nearest, log->fault))
        fault_append(log->fault, "; give --column a heading, or a number from 1 to %d",
                     layout->width > 0 ? layout->width : 1);
    return false;
}

bool find_named_columns(LogReader *log) {
    Span names = span_of(log->options.column);
    do {
        if (!find_column(log, take_name(&names)))
            return false;
    } while (names.length > 0);
    return true;
}
