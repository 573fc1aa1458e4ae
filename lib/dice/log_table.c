/* A log in which some columns are rolls: its rows, and the reading of them by a LogLayout. */
#include "dice/log_reader.h"

#include <string.h>

static void add_cell(LogRow *row, Span cell) {
    if (row->count < LOG_COLUMN_LIMIT)
        row->cell[row->count++] = cell;
    else
        row->overflows |= cell.length > 0;
}

/* The "-" of "1 - 6" may only part a counter from its roll. */
static RowResult cut_at_spaces(LogReader *log, Span text) {
    LogRow *row = &log->row;
    bool words = log->layout.header_line || log->options.column;
    row->text = take_line(&text);
    if (!log_phrase(log, &log->tokens, row->text, &row->phrase))
        return ROW_BROKEN;
    row->comment = row->phrase.count == 0 && log->tokens.commented;
    for (const LogToken *at = row->phrase.token; at->kind != LOG_END; at++) {
        if (at->kind == LOG_PAIR && at->joint == ' ' && at == row->phrase.first && !at[1].apart &&
            !words) {
            add_cell(row, (Span){at->text.start, 1});
            add_cell(row, (Span){at->text.start + at->text.length - 1, 1});
        } else if (words || (is_value(at) && (row->count == 0 || !(at->senses & SENSE_OUT)))) {
            add_cell(row, at->text);
        } else if (is_value(at)) { /* "7 out" */
            Span *last = &row->cell[row->count - 1];
            last->length = (size_t)(at->text.start + at->text.length - last->start);
        }
    }
    return ROW_READ;
}

/* "#" may also head the column of the rolls' numbers. */
static bool opens_comment(Span text, char separator) {
    while (text.length > 0 && (*text.start == ' ' || *text.start == '"'))
        text = (Span){text.start + 1, text.length - 1};
    if (text.length >= 2 && text.start[0] == '/' && text.start[1] == '/')
        return true;
    return text.length > 0 && *text.start == '#' && !is_formula_error(text) &&
           (text.length == 1 || (text.start[1] != separator && text.start[1] != '"'));
}

/* Answers the closing quote, or `end`. */
static const char *pass_quoted(const char *at, const char *end, int *lines) {
    for (at++; at < end; at++) {
        *lines += *at == '\n';
        if (*at == '"' && (at + 1 == end || at[1] != '"'))
            break;
        at += *at == '"';
    }
    return at;
}

RowResult row_cut(LogReader *log, Span text) {
    LogRow *row = &log->row;
    char separator = log->layout.separator;
    const char *at = text.start;
    const char *end = at + text.length;
    row->count = 0;
    row->lines = 1;
    row->overflows = false;
    if (separator == ' ')
        return cut_at_spaces(log, text);
    if ((row->comment = opens_comment(text, separator))) {
        row->text = take_line(&text);
        return ROW_READ;
    }
    for (;; at++) {
        while (at < end && *at == ' ')
            at++;
        const char *start = at;
        int lines = row->lines;
        if (at < end && *at == '"' && (at = pass_quoted(at, end, &row->lines)) == end)
            return ROW_OPEN;
        const char *quote = at;
        while (at < end && *at != separator && *at != '\n')
            at++;
        Span cell = span_trim((Span){start, (size_t)(at - start)});
        if (quote > start && quote == cell.start + cell.length - 1)
            cell = span_trim((Span){start + 1, cell.length - 2});
        else if (row->lines > lines) /* the quote that closed it opens another cell */
            return ROW_OPEN;
        add_cell(row, cell);
        if (at == end || *at == '\n')
            break;
    }
    while (row->count > 0 && row->cell[row->count - 1].length == 0)
        row->count--;
    row->text = (Span){text.start, (size_t)(at - text.start)};
    return ROW_READ;
}

bool row_is_summary(const LogRow *row) {
    int first = 0;
    while (first < row->count && row->cell[first].length == 0)
        first++;
    Span word = {first < row->count ? row->cell[first].start : "", 0};
    while (first < row->count && word.length < row->cell[first].length &&
           is_letter(word.start[word.length]))
        word.length++;
    return word.length > 2 && word_place(word, SUMMARY_WORDS);
}

Label column_name(const LogLayout *layout, int column) {
    const char *name = layout->name[column].text;
    return *name ? label_of("'%s'", name) : label_of("%d", column + 1);
}

static Span cell_at(const LogRow *row, int column) {
    return column < row->count ? row->cell[column] : span_of("");
}

static bool refuse_cell(LogReader *log, int column, const char *wanted) {
    Span cell = cell_at(&log->row, column);
    Label name = column_name(&log->layout, column);
    if (cell.length == 0)
        return LOG_REFUSE(log, "column %s is empty, and needs %s", name.text, wanted);
    return LOG_REFUSE(log, "'%s' in column %s is not %s", span_label(cell).text, name.text, wanted);
}

static bool read_cell(LogReader *log, int column, Phrase *phrase) {
    return log_phrase(log, &log->cell_tokens, cell_at(&log->row, column), phrase);
}

enum { NO_VALUE = -1, OTHER_VALUE = -2 };

/* The cell's one number, or one of the two above. */
static int number_in(LogReader *log, int column) {
    Span cell = cell_at(&log->row, column);
    int number = 0;
    size_t digits = 0;
    for (; digits < cell.length && digits < 9 && is_digit(cell.start[digits]); digits++)
        number = number * 10 + cell.start[digits] - '0';
    if (digits == cell.length)
        return digits ? number : NO_VALUE;
    Phrase phrase;
    if (!read_cell(log, column, &phrase) || phrase.values > 1 || (phrase.values && phrase.named))
        return OTHER_VALUE;
    if (phrase.values == 0)
        return NO_VALUE;
    return phrase.first->kind <= LOG_FACE && log_allows_decimals(log, phrase.first)
               ? phrase.first->first
               : OTHER_VALUE;
}

static bool take_cell(LogReader *log, int column, Phrase *phrase) {
    if (!read_cell(log, column, phrase))
        return false;
    if (phrase->values > 0 && phrase->named)
        return log_refuse_doubt(log, cell_at(&log->row, column));
    log_note_patterns(log, phrase);
    return log_take(log, phrase);
}

static bool take_dice(LogReader *log) {
    const int *column = log->layout.column;
    int faces[] = {number_in(log, column[0]), number_in(log, column[1])};
    if (is_face(faces[0]) && is_face(faces[1]))
        return log_give(log, roll_of(faces[0], faces[1]), LOG_PAIR);
    if (faces[0] == NO_VALUE && faces[1] == NO_VALUE)
        return true;
    Phrase phrase;
    if (faces[1] == NO_VALUE && read_cell(log, column[0], &phrase) &&
        phrase.first->kind == LOG_SPOKEN)
        return take_cell(log, column[0], &phrase);
    return refuse_cell(log, column[is_face(faces[0])], "a face from 1 to 6");
}

static bool take_cells(LogReader *log) {
    const LogLayout *layout = &log->layout;
    int worded = NO_COLUMN;
    if (layout->order == READ_ONWARD && log->row.overflows)
        return LOG_REFUSE(log, "a table has at most %d columns", LOG_COLUMN_LIMIT);
    if (layout->order == READ_DOWN && layout->separator == ' ' && log->row.count < layout->width)
        return LOG_REFUSE(log, "this row is short, and spaces do not show which of its columns "
                               "are empty; part them with commas or tabs");
    for (int i = 0; i < layout->count; i++) {
        int column = layout->column[i];
        Phrase phrase;
        if (layout->order == READ_ONWARD && column >= log->row.count)
            break;
        if (layout->order == READ_DOWN) {
            log->down = &log->held[i];
            log->last = log->down->count ? log->down->rolls[log->down->count - 1] : (Roll){0};
            log->last_kind = LOG_SPOKEN;
        }
        if (!take_cell(log, column, &phrase))
            return false;
        if (phrase.values > 0 && worded != NO_COLUMN)
            return refuse_cell(log, worded, "a roll");
        if (phrase.values == 0 && phrase.words > 0 && log->in_line > 0 && !log->down)
            worded = column;
        if (log->cell_tokens.commented && phrase.values > 0 && !log->down)
            break;
    }
    return true;
}

/* The total checks the row's roll, or stands for it where the faces were not noted. */
static bool take_total(LogReader *log) {
    int column = log->layout.total;
    int total = column == NO_COLUMN ? NO_VALUE : number_in(log, column);
    Phrase phrase;
    /* A formula gives 0 in the rows that wait to be filled. */
    if (total == NO_VALUE || (total == 0 && log->in_line == 0))
        return true;
    if (total == OTHER_VALUE && read_cell(log, column, &phrase) && !phrase.named &&
        may_be_roll(phrase.first) && !phrase.first->decimal &&
        value_total(phrase.first) == value_total(phrase.last))
        total = value_total(phrase.first); /* "7 out" */
    if (!is_total(total))
        return refuse_cell(log, column, "a total from 2 to 12");
    return log->in_line > 0 ? log_check_total(log, total)
                            : log_give(log, roll_of_total(total), LOG_NUMBER);
}

/* With no header, only the sample says what the other columns are. */
static bool check_other_cells(LogReader *log) {
    const LogLayout *layout = &log->layout;
    int number = layout->counter == NO_COLUMN ? NO_VALUE : number_in(log, layout->counter);
    if (number >= 0 &&
        !log_check_counter(log,
                           &(LogToken){.first = number, .text = log->row.cell[layout->counter]},
                           log->in_line == 0))
        return false;
    Phrase phrase;
    for (int i = 0; log->in_line == 0 && i < log->row.count; i++)
        if (number_in(log, i) == OTHER_VALUE && read_cell(log, i, &phrase) && !phrase.named &&
            phrase.first->kind != LOG_DATE && may_be_roll(phrase.first))
            return log_refuse_doubt(log, log->row.cell[i]);
    for (int i = layout->width; layout->order != READ_ONWARD && i < log->row.count; i++)
        if (number_in(log, i) >= 0)
            return log_refuse_doubt(log, log->row.cell[i]);
    return true;
}

/* Files joined end to end repeat the header, and the columns must not have moved. */
static bool check_new_header(LogReader *log) {
    const LogLayout *layout = &log->layout;
    int headings = 0;
    bool moved = false;
    for (int i = 0; i < log->row.count; i++) {
        Heading heading = heading_of(log->row.cell[i]);
        headings += heading != HEADING_UNKNOWN;
        moved |= heads_rolls(heading) && heading != layout->heading[i];
    }
    return headings < 2 || !moved ||
           LOG_REFUSE(log, "a table with other columns starts here; give it a file of its own");
}

static bool repeats_header(const LogReader *log) {
    int column = log->layout.column[0];
    const char *name = log->layout.name[column].text;
    return *name && !is_digit(*name) && span_is(cell_at(&log->row, column), name);
}

bool table_read_row(LogReader *log) {
    const LogLayout *layout = &log->layout;
    const LogRow *row = &log->row;
    bool bare = !layout->header_line && !log->options.column;
    bool has_rolls = log->line > layout->header_line && row->count > 0;
    if (layout->separator != ' ') /* a date in a row by itself may head a day's rolls */
        log->dates = row->count > 1 || dates_are_rolls(&log->census);
    if (layout->separator == ' ' && bare) {
        if (!list_judge(log, row->text, &row->phrase, &has_rolls) ||
            (has_rolls && !log_check_words(log, &row->phrase)))
            return false;
        log_note_patterns(log, &row->phrase);
    }
    bool read = !has_rolls || row_is_summary(row) || repeats_header(log) ||
                ((layout->order == READ_DICE ? take_dice(log) : take_cells(log)) &&
                 take_total(log) && (!bare || check_other_cells(log)));
    if ((has_rolls && log->in_line == 0 && layout->header_line && !check_new_header(log)) || !read)
        return false;
    bool empty = layout->separator == ' ' ? row->phrase.count == 0 : row->count == 0;
    return log_end_line(log, row->text,
                        log->line == layout->header_line ? "the header"
                        : row->comment                   ? "a comment"
                        : empty                          ? "empty"
                                                         : NULL);
}

void table_describe(const LogLayout *layout, Text *how) {
    Label first = column_name(layout, layout->column[0]);
    Label last = column_name(layout, layout->column[layout->count - 1]);
    if (layout->count == 1)
        text_add(how, " in column %s", first.text);
    else if (layout->order == READ_ONWARD)
        text_add(how, " from column %s on, row by row", first.text);
    else
        text_add(how, " in columns %s %s %s%s", first.text, layout->count == 2 ? "and" : "to",
                 last.text,
                 layout->order == READ_DOWN ? ", down each in turn"
                 : layout->count > 2        ? ", row by row"
                                            : "");
    if (layout->total != NO_COLUMN)
        text_add(how, ", with totals in column %s", column_name(layout, layout->total).text);
}
