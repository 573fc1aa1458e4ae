/* Finds, from the sample, whether a log is a table and which of its columns are rolls. Headings
 * decide where there are some. Otherwise a column is left out only if it fits a named pattern: a
 * counter, a number that lingers (the shooter's), dates, notes, or the total of two dice. */
#include "dice/log_reader.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_WITHIN = 40, ROWS_KEPT = 64, TOTALS = 11 };

typedef struct {
    Heading heading;
    int filled, words;                /* cells; those of words */
    int rolls, pairs, dates;          /* cells that may be rolls, and two kinds of them */
    int numbers, ones, high, beyond;  /* lone numbers; those of 1, over 6 and over 12 */
    int rises, falls, restarts, same; /* steps from one to the next */
    int first, last, last_total;
} Column;

typedef struct {
    Column column[LOG_COLUMN_LIMIT];
    int rows, full_rows, first_width;
    bool spans_lines;
    int total[ROWS_KEPT][LOG_COLUMN_LIMIT]; /* what each cell would be as a roll, or 0 */
} Survey;

/* The sample's rows, one at a time. */
typedef struct {
    Span rest;
    int line, next_line;
} Rows;

static bool next_row(LogReader *log, Rows *rows) {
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
static char find_separator(Span sample) {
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

/* The header. */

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
static void find_header(LogReader *log, Span sample) {
    LogLayout *layout = &log->layout;
    Rows rows = {.rest = sample};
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

/* What the columns hold. */

static void see_number(Column *column, int number) {
    if (column->numbers++ == 0) {
        column->first = number;
    } else {
        int step = number - column->last;
        column->rises += step == 1;
        column->falls += step == -1;
        column->same += step == 0 && number != 7; /* short hands all end in one */
        column->restarts += step < -1 && number <= 1;
    }
    column->last = number;
    column->ones += number == 1;
    column->high += number > 6;
    column->beyond += number > 12;
}

/* Answers the cell's total as a roll, or 0. */
static int see_cell(Column *column, const Phrase *cell) {
    const LogToken *value = cell->first;
    column->filled += cell->count > 0;
    if (cell->values == 0 || cell->named) {
        column->words += cell->count > 0;
        return 0;
    }
    bool two_faces = cell->values == 2 && cell->last->kind <= LOG_FACE && is_face(value->first) &&
                     is_face(cell->last->first);
    if (value->kind == LOG_DATE) {
        column->dates++;
        column->same += value->first % 100 * 100 + value->second == column->last;
        column->last = value->first % 100 * 100 + value->second;
    } else if (value->kind <= LOG_FACE && cell->values == 1) {
        see_number(column, value->first);
    }
    column->pairs += two_faces || value->kind == LOG_PAIR || value->kind == LOG_DATE;
    if (!may_be_roll(value))
        return 0;
    column->rolls++;
    column->last_total = value_total(cell->last);
    return value_total(value) + (two_faces ? cell->last->first : 0);
}

static bool take_survey(LogReader *log, Span sample, Survey *survey) {
    LogLayout *layout = &log->layout;
    Rows rows = {.rest = sample};
    memset(survey, 0, sizeof *survey);
    for (int i = 0; i < LOG_COLUMN_LIMIT; i++)
        survey->column[i].heading = layout->heading[i];
    while (next_row(log, &rows)) {
        if (rows.line <= layout->header_line || row_is_summary(&log->row))
            continue;
        bool has_values = false;
        for (int i = 0; i < log->row.count; i++) {
            Phrase cell;
            if (!log_phrase(log, &log->cell_tokens, log->row.cell[i], &cell))
                return false;
            int total = see_cell(&survey->column[i], &cell);
            has_values |= cell.values > 0 && !cell.named;
            if (survey->rows < ROWS_KEPT)
                survey->total[survey->rows][i] = total;
            if (log->cell_tokens.commented && cell.values > 0 && !layout->header_line)
                log->row.count = i + 1;
        }
        survey->rows += has_values;
        survey->spans_lines |= has_values && log->row.lines > 1;
        if (has_values && survey->rows == 1)
            survey->first_width = log->row.count;
        survey->full_rows += has_values && log->row.count == survey->first_width;
        layout->width =
            has_values && log->row.count > layout->width ? log->row.count : layout->width;
    }
    if (rows.rest.length == 0 || survey->rows > 0 || !layout->header_line)
        return true;
    log->line = rows.next_line + 1;
    return LOG_REFUSE(log, OPEN_QUOTE);
}

/* Each test allows for slips, so that the reading can point at them. */

static bool holds_rolls(const Column *column) {
    return column->rolls > 0 && column->rolls * 2 >= column->filled - column->words &&
           (column->rolls >= column->words || heads_rolls(column->heading));
}

static bool holds_pairs(const Column *column) { return column->pairs * 2 > column->rolls; }

/* A face is never over 6, and a total is never 1. */
static bool holds_faces(const Column *column) {
    return column->heading != HEADING_TOTAL && column->numbers * 2 > column->rolls &&
           column->high <= column->ones && column->high * 2 < column->numbers;
}

static bool holds_totals(const Column *column) {
    return !holds_pairs(column) && column->beyond * 4 <= column->numbers;
}

/* Roll numbers may start again with each shooter, or run from the newest down. */
static bool is_counter(const Column *column) {
    const int beyond_chance = 4;
    const int steps_to_a_slip = 6;
    int steps = column->numbers - 1;
    int by_one = column->rises > column->falls ? column->rises : column->falls;
    bool headed = column->heading == HEADING_ROLL;
    if (column->heading == HEADING_TOTAL || column->heading == HEADING_DIE || steps < !headed)
        return false;
    int slips = steps - by_one - column->restarts;
    return slips * steps_to_a_slip <= steps && by_one >= column->restarts + slips &&
           ((column->first <= 1 && by_one == column->rises) || steps >= beyond_chance ||
            (headed && steps > 0));
}

/* A shooter's number, the point or the day. */
static bool lingers(const Column *column) {
    const int beyond_chance = 12;
    return column->same * 2 > column->rolls && (column->rolls >= beyond_chance || column->dates);
}

static bool is_likely(const Column *column) {
    return holds_rolls(column) && !is_counter(column) &&
           (column->heading == HEADING_UNKNOWN || heads_rolls(column->heading));
}

static bool is_die(const Column *column) {
    return column->heading == HEADING_DIE && !holds_pairs(column) &&
           column->words * 2 <= column->filled;
}

static bool is_headed(const Column *column) { return heads_rolls(column->heading); }
static bool is_used(const Column *column) {
    return is_headed(column) && column->filled > column->words;
}
static bool is_headed_total(const Column *column) { return column->heading == HEADING_TOTAL; }
static bool is_nth_roll(const Column *column) { return column->heading == HEADING_NTH_ROLL; }
static bool is_measure(const Column *column) {
    return column->heading == HEADING_MEASURE && holds_rolls(column) && !column->beyond;
}
static bool ends_in_seven(const Column *column) { return column->last_total == 7; }
static bool moves_on(const Column *column) { return !lingers(column); }
static bool is_undated(const Column *column) { return column->dates * 2 <= column->rolls; }
static bool is_no_counter(const Column *column) { return !is_counter(column); }

/* Sets of columns. */

typedef bool ColumnTest(const Column *column);

static Columns columns_from(int first, int end) {
    Columns set = {0};
    for (int i = first; i < end; i++)
        set.column[set.count++] = i;
    return set;
}

static Columns those(const Survey *survey, Columns set, ColumnTest *test) {
    int count = set.count;
    set.count = 0;
    for (int i = 0; i < count; i++)
        if (test(&survey->column[set.column[i]]))
            set.column[set.count++] = set.column[i];
    return set;
}

/* The same, unless it would leave none. */
static Columns preferring(const Survey *survey, Columns set, ColumnTest *test) {
    Columns kept = those(survey, set, test);
    return kept.count > 0 ? kept : set;
}

static bool are_all(const Survey *survey, Columns set, ColumnTest *test) {
    return those(survey, set, test).count == set.count;
}

static bool are_two_dice(const Survey *survey, Columns set) {
    return set.count == 2 && are_all(survey, set, holds_faces);
}

/* Whether one of `among` has the totals of the layout's rolls, in most rows. */
static bool find_total(const Survey *survey, Columns among, LogLayout *layout) {
    const int *rolls = layout->rolls.column;
    bool dice = layout->order == READ_DICE;
    for (int i = 0; i < among.count; i++) {
        int column = among.column[i];
        int rows = 0;
        int agreeing = 0;
        for (int row = 0; row < survey->rows && row < ROWS_KEPT; row++) {
            const int *total = survey->total[row];
            rows += total[rolls[0]] > 0;
            agreeing += total[column] > 0 &&
                        total[column] == total[rolls[0]] + (dice ? total[rolls[1]] : 0);
        }
        if (column != rolls[0] && column != rolls[dice] && holds_totals(&survey->column[column]) &&
            rows > !layout->header_line && agreeing * 2 >= rows) {
            layout->total = column;
            return true;
        }
    }
    return false;
}

/* Looks for one or two columns that make a third. Among many, some would do so by chance. */
static bool find_sum(const Survey *survey, Columns likely, LogLayout *layout) {
    const int most_columns = survey->rows >= 8 ? 8 : 3;
    Columns faces = those(survey, likely, holds_faces);
    layout->order = READ_DICE;
    for (int a = 0; a < faces.count && likely.count <= most_columns; a++) {
        for (int b = a + 1; b < faces.count; b++) {
            layout->rolls = (Columns){{faces.column[a], faces.column[b]}, 2};
            if (find_total(survey, likely, layout))
                return true;
        }
    }
    layout->order = READ_ACROSS;
    for (int i = 0; i < likely.count && likely.count <= most_columns; i++) {
        const Column *column = &survey->column[likely.column[i]];
        layout->rolls = (Columns){{likely.column[i]}, 1};
        /* Plain totals are equal side by side often enough, unless both are headed. */
        bool plain = !holds_pairs(column) && column->beyond * 2 <= column->rolls;
        if (!holds_faces(column) && (!plain || is_headed(column)) && moves_on(column) &&
            find_total(survey, plain ? those(survey, likely, is_headed_total) : likely, layout))
            return true;
    }
    layout->rolls.count = 0;
    return false;
}

/* A column headed "Total" may be money or a running sum, so it must look like totals. */
static bool read_as_dice(const Survey *survey, Columns dice, LogLayout *layout) {
    Columns all = columns_from(0, layout->width);
    Columns totals = those(survey, all, is_headed_total);
    layout->rolls = dice;
    layout->order = dice.count == 2 ? READ_DICE : READ_ACROSS;
    if (layout->header_line && !find_total(survey, those(survey, all, is_likely), layout) &&
        totals.count == 1 && holds_totals(&survey->column[totals.column[0]]) &&
        totals.column[0] != dice.column[0])
        layout->total = totals.column[0];
    return true;
}

/* The plans. */

static bool refuse_choice(LogReader *log, const Survey *survey, Columns set) {
    const int most_named = 6;
    Fault *fault = log->fault;
    fault_write(fault, "the rolls could be in column");
    for (int i = 0; i < set.count && i < most_named; i++)
        fault_append(fault, "%s %s",
                     i == 0               ? ""
                     : i == set.count - 1 ? " or"
                                          : ",",
                     column_name(&log->layout, set.column[i]).text);
    fault_append(fault, "%s; say which with --column", set.count > most_named ? " and more" : "");
    if (those(survey, set, holds_faces).count >= 2)
        fault_append(fault, ", or name two dice as in --column %d,%d", set.column[0] + 1,
                     set.column[1] + 1);
    else if (log->layout.header_line)
        fault_append(fault, ", or name them all, with commas between, to read down each");
    return false;
}

/* A last heading such as "Dice" or "Rolls" may span the columns after it. */
static bool read_under_one_heading(const Survey *survey, int column, LogLayout *layout) {
    int end = column + 1;
    while (end < layout->width && !*layout->name[end].text)
        end++;
    layout->rolls = columns_from(column, column + 1);
    if (are_two_dice(survey, columns_from(column, end)))
        return read_as_dice(survey, columns_from(column, end), layout);
    if (end == layout->width && end > column + 1 && holds_rolls(&survey->column[column + 1]) &&
        layout->heading[column] != HEADING_TOTAL) {
        layout->rolls = columns_from(column, LOG_COLUMN_LIMIT);
        layout->order = READ_ONWARD;
    }
    return true;
}

static bool plan_headed(LogReader *log, const Survey *survey) {
    LogLayout *layout = &log->layout;
    Columns all = columns_from(0, layout->width);
    Columns likely = those(survey, all, is_likely);
    Columns set = those(survey, all, is_die);
    set = set.count > 2 ? preferring(survey, set, holds_rolls) : set;
    if (set.count >= 2)
        return set.count == 2 ? read_as_dice(survey, set, layout) : refuse_choice(log, survey, set);
    if (those(survey, all, is_nth_roll).count <= 2 && find_sum(survey, likely, layout))
        return true;
    set = preferring(survey, likely, is_headed);
    if (set.count == 0) /* nothing looks right, and the reading will say where */
        set = preferring(survey, those(survey, all, is_used), is_no_counter);
    if (set.count == 0 || (set.count == 1 && !are_all(survey, set, is_headed) &&
                           those(survey, all, is_measure).count > 0))
        return REFUSE(log->fault, "no column looks like rolls of two dice; name one with --column");
    Columns pairs = those(survey, set, holds_pairs);
    if (set.count == 2 && pairs.count == 1 && those(survey, set, is_headed_total).count == 1)
        return read_as_dice(survey, pairs, layout);
    if (are_two_dice(survey, set))
        return read_as_dice(survey, set, layout);
    layout->rolls = set;
    if (are_all(survey, set, is_nth_roll))
        layout->rolls = those(survey, all, is_nth_roll);
    else if (set.count == 1)
        return read_under_one_heading(survey, set.column[0], layout);
    else if (are_all(survey, set, ends_in_seven) && !those(survey, set, is_headed).count)
        layout->order = READ_DOWN; /* each is a shooter's hand */
    else
        return refuse_choice(log, survey, set);
    return true;
}

/* Whether a column outside the set has something in most rows, which a list would trip on. */
static bool has_other_columns(const Survey *survey, Columns set, bool of_words, LogLayout *layout) {
    bool found = false;
    for (int i = 0, next = 0; i < layout->width; i++) {
        const Column *column = &survey->column[i];
        int telling = column->filled - (of_words ? 0 : column->words);
        if (next < set.count && set.column[next] == i) {
            next++;
        } else if (telling * 2 > survey->rows && (telling > 2 || is_counter(column))) {
            found = true;
            if (i == 0 && is_counter(column))
                layout->counter = i;
        }
    }
    return found;
}

static bool plan_bare(LogReader *log, const Survey *survey) {
    const int too_many_to_count_by_chance = 5;
    LogLayout *layout = &log->layout;
    LogAs as = log->options.as;
    Columns all = columns_from(0, layout->width);
    bool counted = survey->rows >= too_many_to_count_by_chance && is_counter(survey->column);
    if (!survey->spans_lines &&
        (survey->rows < 2 || (as != AS_TOTALS && are_two_dice(survey, all) && !counted)))
        return true;
    Columns set = those(survey, all, is_likely);
    bool regular = layout->separator != ' ' || survey->full_rows * 2 >= survey->rows;
    if (as != AS_TOTALS && regular && find_sum(survey, set, layout)) {
        has_other_columns(survey, layout->rolls, false, layout);
        return true;
    }
    set = preferring(survey, set, is_undated);
    set = are_two_dice(survey, set) ? set : preferring(survey, set, moves_on);
    bool dice = as != AS_TOTALS && are_two_dice(survey, set);
    if (set.count == 0 ||
        (!has_other_columns(survey, set, dice || set.count == 1, layout) && !survey->spans_lines))
        return true;
    if (dice)
        return read_as_dice(survey, set, layout);
    int last = set.column[set.count - 1];
    bool adjoining = last - set.column[0] == set.count - 1;
    bool ragged = survey->column[last].filled < survey->column[set.column[0]].filled;
    if (set.count > 1 && !(adjoining && (set.count + ragged > FEWEST_IN_HAND || as != AS_FOUND)))
        return refuse_choice(log, survey, set);
    layout->rolls = set;
    if (set.count > 1 && last == layout->width - 1) {
        layout->rolls = columns_from(set.column[0], LOG_COLUMN_LIMIT);
        layout->order = READ_ONWARD;
    }
    return true;
}

static bool find_column(LogReader *log, Span wanted, Columns *set) {
    const LogLayout *layout = &log->layout;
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
    for (int i = 0; i < set->count; i++)
        if (set->column[i] == column)
            return REFUSE(log->fault, "--column names the same column twice");
    if (column != NO_COLUMN) {
        set->column[set->count++] = column;
        return true;
    }
    fault_write(log->fault, "there is no column '%s'", span_label(wanted).text);
    if (!nearest_suggest(&nearest, log->fault))
        fault_append(log->fault, "; give --column a heading, or a number from 1 to %d",
                     layout->width > 0 ? layout->width : 1);
    return false;
}

static bool plan_named(LogReader *log, const Survey *survey) {
    LogLayout *layout = &log->layout;
    Span names = span_of(log->options.column);
    Columns set = {0};
    do {
        if (!find_column(log, take_name(&names), &set))
            return false;
    } while (names.length > 0);
    if (layout->separator == ' ' && layout->header_line && !*layout->name[1].text &&
        set.count == 1 && set.column[0] == 0)
        return true; /* a lone heading, perhaps over 3 4 */
    LogAs as = log->options.as;
    if (set.count == 2 && as != AS_TOTALS &&
        (as == AS_FACES || are_two_dice(survey, set) || those(survey, set, is_die).count > 0)) {
        layout->rolls = set;
        layout->order = READ_DICE;
        find_total(survey, those(survey, columns_from(0, layout->width), is_headed_total), layout);
        return true;
    }
    layout->rolls = set;
    if (set.count > 1 && layout->header_line && !are_all(survey, set, is_nth_roll))
        layout->order = READ_DOWN;
    return true;
}

/* 2,10 / 3,23 / ... would pass for one roll of each total, or for roll numbers and rolls. */
static bool is_tally(const Survey *survey, int width) {
    bool has_counts = false;
    bool has_each_total = false;
    bool has_repeats = false;
    for (const Column *column = survey->column; column < survey->column + width; column++) {
        has_counts |=
            column->heading == HEADING_FREQUENCY && column->numbers > 0 && !is_counter(column);
        has_each_total |= column->numbers == TOTALS && column->first == 2 && column->rises == 10;
        has_repeats |= is_headed(column) && column->rolls > OUTCOMES;
    }
    return (has_counts && !has_repeats) || (has_each_total && width > 1 && survey->rows == TOTALS);
}

static bool plan_with(LogReader *log, Span sample, char separator, Survey *survey) {
    LogLayout *layout = &log->layout;
    *layout = (LogLayout){.separator = separator, .total = NO_COLUMN, .counter = NO_COLUMN};
    find_header(log, sample);
    if (!take_survey(log, sample, survey))
        return false;
    if (log->options.column)
        return plan_named(log, survey);
    if (is_tally(survey, layout->width))
        return REFUSE(log->fault,
                      LOOKS_LIKE_TALLY "; if it is a log, name its rolls with --column");
    return layout->header_line && survey->rows > 0 ? plan_headed(log, survey)
                                                   : plan_bare(log, survey);
}

static bool settle_numbers(LogReader *log, Span sample) {
    const LogLayout *layout = &log->layout;
    Rows rows = {.rest = sample};
    Census census = {0};
    while (layout->order != READ_DICE && next_row(log, &rows)) {
        for (int i = 0; i < layout->rolls.count && rows.line > layout->header_line; i++) {
            Phrase cell;
            if (layout->rolls.column[i] >= log->row.count || row_is_summary(&log->row))
                continue;
            if (!log_phrase(log, &log->cell_tokens, log->row.cell[layout->rolls.column[i]], &cell))
                return false;
            census_add(&census, &cell);
            if (layout->order == READ_DOWN)
                census_end_line(&census);
        }
        census_end_line(&census);
    }
    census.named = log->census.named * 2 > log->census.lines ? census.lines : 0;
    census.hands = 0;
    log->census = census;
    return log_settle_numbers(log, layout->heading[layout->rolls.column[0]]);
}

bool table_plan(LogReader *log, Span sample) {
    Survey *survey = malloc(sizeof *survey);
    if (!survey)
        return OUT_OF_MEMORY(log->fault);
    LogLayout *layout = &log->layout;
    char separator = find_separator(sample);
    bool dates = log->dates;
    log->dates |= separator != ' ';
    bool planned = plan_with(log, sample, separator, survey);
    /* The commas may only part faces, as in "12 3,4". */
    if (planned && layout->rolls.count == 0 && separator == ',' && !log->options.column) {
        log->dates = dates;
        if (!plan_with(log, sample, ' ', survey) || layout->order != READ_DICE)
            layout->rolls.count = 0;
    }
    free(survey);
    if (planned && layout->rolls.count > 0)
        return settle_numbers(log, sample);
    log->dates = dates;
    layout->header_line = 0;
    return planned;
}
