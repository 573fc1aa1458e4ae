/* Finds, from the sample, whether a log is a table and which of its columns are rolls. Headings
 * decide where there are some. Otherwise a column is left out only if it fits a named pattern: a
 * counter, a number that lingers (the shooter's), dates, notes, or the total of two dice. */
#include "dice/log_reader.h"

enum { SURVEYED = 64, ROWS_KEPT = 64, TOTALS = 11 };

/* A bit for each column. Those past the last bit go with it. */
typedef uint64_t Columns;

static int count_of(Columns set) { return __builtin_popcountll(set); }
static int first_of(Columns set) { return __builtin_ctzll(set); }
static int last_of(Columns set) { return SURVEYED - 1 - __builtin_clzll(set); }
static Columns only(int column) { return column < SURVEYED ? UINT64_C(1) << column : 0; }
static Columns preferring(Columns set, Columns best) { return set & best ? set & best : set; }

typedef struct {
    int filled, words;                /* cells; those of words */
    int rolls, pairs, dates;          /* cells that may be rolls, and two kinds of them */
    int numbers, ones, high, beyond;  /* lone numbers; those of 1, over 6 and over 12 */
    int rises, falls, restarts, same; /* steps from one to the next */
    int first, last, last_total;
    Span text;   /* of the last cell */
    int repeats; /* cells like the one above */
} Column;

typedef struct {
    Column column[SURVEYED];
    int rows, full_rows, first_width;
    bool spans_lines;
    int total[ROWS_KEPT][SURVEYED]; /* what each cell would be as a roll, or 0 */

    Columns headed[HEADING_TOTAL + 1], over_rolls;
    Columns rolls, pairs, digits, faces, totals, counters, lingering, dated, ending_in_seven;
    Columns used, busy, worded; /* with a value in some row; in most; with that or words in most */
    Columns likely;
} Survey;

static void see_number(Column *column, int number) {
    int step = number - column->last;
    if (column->numbers++ == 0) {
        column->first = number;
    } else {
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

static bool see_row(LogReader *log, Survey *survey) {
    LogRow *row = &log->row;
    bool has_values = false;
    for (int i = 0; i < row->count && i < SURVEYED; i++) {
        Phrase cell;
        if (!log_phrase(log, &log->cell_tokens, row->cell[i], &cell))
            return false;
        int total = see_cell(&survey->column[i], &cell);
        survey->column[i].repeats +=
            span_equal(survey->column[i].text, row->cell[i]) || cell.count == 0;
        survey->column[i].text = row->cell[i];
        has_values |= cell.values > 0 && !cell.named;
        if (survey->rows < ROWS_KEPT)
            survey->total[survey->rows][i] = total;
        if (log->cell_tokens.commented && cell.values > 0 && !log->layout.header_line)
            row->count = i + 1;
    }
    if (has_values) {
        survey->first_width = survey->rows++ ? survey->first_width : row->count;
        survey->full_rows += row->count == survey->first_width;
        survey->spans_lines |= row->lines > 1;
        log->layout.width = (int)greater(log->layout.width, row->count);
    }
    return true;
}

/* Roll numbers may start again with each shooter, or run from the newest down. */
static bool is_counter(const Column *column, Heading heading) {
    const int beyond_chance = 4;
    const int steps_to_a_slip = 6;
    int steps = column->numbers - 1;
    int by_one = (int)greater(column->rises, column->falls);
    int slips = steps - by_one - column->restarts;
    bool headed = heading == HEADING_ROLL;
    return heading != HEADING_TOTAL && heading != HEADING_DIE && steps >= !headed &&
           slips * steps_to_a_slip <= steps && by_one >= column->restarts + slips &&
           ((column->first <= 1 && by_one == column->rises) || steps >= beyond_chance ||
            (headed && steps > 0));
}

/* A column is what most of its cells are, so that the reading can point at the slips. */
static void name_column(Survey *survey, int i, Heading heading) {
    const int beyond_chance = 12;
    const Column *it = &survey->column[i];
    const Columns bit = only(i);
    int values = it->filled - it->words;
    bool counter = is_counter(it, heading);
    survey->headed[heading] |= bit;
    survey->over_rolls |= bit * heads_rolls(heading);
    survey->rolls |= bit * (it->rolls > 0 && it->rolls * 2 >= values &&
                            (it->rolls >= it->words || heads_rolls(heading)));
    survey->pairs |= bit * (it->pairs * 2 > it->rolls);
    survey->digits |= bit * (it->beyond * 2 > it->rolls);
    /* A face is never over 6, and a total is never 1. */
    survey->faces |= bit * (heading != HEADING_TOTAL && it->numbers * 2 > it->rolls &&
                            it->high <= it->ones && it->high * 2 < it->numbers);
    survey->totals |= (bit & ~survey->pairs) * (it->beyond * 4 <= it->numbers);
    survey->counters |= bit * counter;
    survey->lingering |=
        bit * (it->same * 2 > it->rolls && (it->rolls >= beyond_chance || it->dates));
    survey->dated |= bit * (it->dates * 2 > it->rolls);
    survey->ending_in_seven |= bit * (it->last_total == 7);
    survey->used |= bit * (values > 0);
    survey->busy |= bit * (values * 2 > survey->rows && (values > 2 || counter));
    survey->worded |= bit * (it->filled * 2 > survey->rows && it->filled > 2);
}

static bool take_survey(LogReader *log, Span sample, Survey *survey) {
    const LogLayout *layout = &log->layout;
    SampleRows rows = {.rest = sample};
    while (next_row(log, &rows))
        if (rows.line > layout->header_line && !row_is_summary(&log->row) && !see_row(log, survey))
            return false;
    for (int i = 0; i < layout->width && i < SURVEYED; i++)
        name_column(survey, i, layout->heading[i]);
    survey->likely =
        survey->rolls & ~survey->counters & (survey->over_rolls | survey->headed[HEADING_UNKNOWN]);
    if (rows.rest.length == 0 || survey->rows > 0 || !layout->header_line)
        return true;
    log->line = rows.next_line + 1;
    return LOG_REFUSE(log, OPEN_QUOTE);
}

static bool are_dice(const Survey *survey, Columns set) {
    return count_of(set) == 2 && !(set & ~survey->faces);
}

static bool choose(LogLayout *layout, Columns set, ColumnOrder order) {
    layout->order = order;
    layout->count = 0;
    for (int i = first_of(set); i < (order == READ_ONWARD ? LOG_COLUMN_LIMIT : layout->width); i++)
        if (order == READ_ONWARD || set & only(i) ||
            (i >= SURVEYED && set & only(SURVEYED - 1) && order != READ_DICE &&
             layout->heading[i] == layout->heading[SURVEYED - 1]))
            layout->column[layout->count++] = i;
    return true;
}

/* Whether a column `among` has the totals of one or two others, in most rows. */
static bool find_total(const Survey *survey, Columns rolls, Columns among, LogLayout *layout) {
    for (among &= survey->totals & ~rolls; among; among &= among - 1) {
        int rows = 0;
        int agreeing = 0;
        for (int row = 0; row < survey->rows && row < ROWS_KEPT; row++) {
            const int *total = survey->total[row];
            int sum = total[first_of(rolls)] + (count_of(rolls) > 1 ? total[last_of(rolls)] : 0);
            rows += sum > 0;
            agreeing += sum > 0 && sum == total[first_of(among)];
        }
        if (rows > !layout->header_line && agreeing * 2 >= rows) {
            layout->total = first_of(among);
            return true;
        }
    }
    return false;
}

/* Looks for one or two columns that make a third. Among many, some would do so by chance. */
static bool find_sum(const Survey *survey, LogLayout *layout) {
    const Columns likely = survey->likely;
    if (count_of(likely) > (survey->rows >= 8 ? 8 : 3))
        return false;
    for (Columns a = likely & survey->faces; a; a &= a - 1)
        for (Columns b = a & (a - 1); b; b &= b - 1)
            if (find_total(survey, (a & -a) | (b & -b), likely, layout))
                return choose(layout, (a & -a) | (b & -b), READ_DICE);
    for (Columns rest = likely & ~survey->faces & ~survey->lingering; rest; rest &= rest - 1) {
        Columns one = rest & -rest;
        /* Plain totals are equal side by side often enough, unless both are headed. */
        Columns among = one & (survey->pairs | survey->digits) ? likely
                        : one & survey->over_rolls             ? survey->headed[HEADING_TOTAL]
                                                               : 0;
        if (find_total(survey, one, among, layout))
            return choose(layout, one, READ_ACROSS);
    }
    return false;
}

/* A column headed "Total" may be money or a running sum, so it must look like totals. */
static bool choose_dice(const Survey *survey, Columns dice, LogLayout *layout) {
    Columns totals = survey->headed[HEADING_TOTAL] & ~dice;
    if (layout->header_line && !find_total(survey, dice, survey->likely, layout) &&
        count_of(totals) == 1 && totals & survey->totals)
        layout->total = first_of(totals);
    return choose(layout, dice, count_of(dice) == 2 ? READ_DICE : READ_ACROSS);
}

static bool refuse_choice(LogReader *log, const Survey *survey, Columns set) {
    const int most_named = 6;
    Fault *fault = log->fault;
    Columns rest = set;
    fault_write(fault, "the rolls could be in column");
    for (int i = 0; rest && i < most_named; i++, rest &= rest - 1)
        fault_append(fault, "%s %s",
                     i == 0                ? ""
                     : count_of(rest) == 1 ? " or"
                                           : ",",
                     column_name(&log->layout, first_of(rest)).text);
    fault_append(fault, "%s; say which with --column", rest ? " and more" : "");
    if (count_of(set & survey->faces) >= 2)
        fault_append(fault, ", or name two dice as in --column %d,%d", first_of(set) + 1,
                     first_of(set & (set - 1)) + 1);
    else if (log->layout.header_line)
        fault_append(fault, ", or name them all, with commas between, to read down each");
    return false;
}

/* A last heading such as "Dice" or "Rolls" may span the columns after it. */
static bool choose_under_heading(const Survey *survey, Columns one, LogLayout *layout) {
    Columns under = one;
    int end = first_of(one) + 1;
    while (end < layout->width && !*layout->name[end].text)
        under |= only(end++);
    if (are_dice(survey, under))
        return choose_dice(survey, under, layout);
    bool onward =
        end == layout->width && one << 1 & survey->rolls && !(one & survey->headed[HEADING_TOTAL]);
    return choose(layout, one, onward ? READ_ONWARD : READ_ACROSS);
}

/* One number under "Rolls" for each shooter is the length of a hand. */
static bool counts_hands(const LogLayout *layout, const Survey *survey, int column) {
    bool row_each = false;
    for (int i = 0; i < layout->width && i < SURVEYED; i++)
        row_each |= survey->column[i].repeats == 0 &&
                    word_place(span_of(layout->name[i].text), "shooter hand player name");
    return row_each && survey->column[column].numbers == survey->rows &&
           !(only(column + 1) & survey->rolls & ~survey->over_rolls &
             survey->headed[HEADING_UNKNOWN]) &&
           word_place(span_of(layout->name[column].text), "rolls throws tosses");
}

static bool plan_headed(LogReader *log, const Survey *survey) {
    LogLayout *layout = &log->layout;
    const Columns nth = survey->headed[HEADING_NTH_ROLL];
    Columns set = survey->headed[HEADING_DIE] & ~survey->pairs & (survey->used | ~survey->worded);
    set = count_of(set) > 2 ? preferring(set, survey->rolls) : set;
    if (count_of(set) >= 2)
        return count_of(set) == 2 ? choose_dice(survey, set, layout)
                                  : refuse_choice(log, survey, set);
    if (count_of(nth) <= 2 && find_sum(survey, layout))
        return true;
    set = preferring(survey->likely, survey->over_rolls);
    if (!set) /* nothing looks right, and the reading will say where */
        set = preferring(survey->over_rolls & survey->used, ~survey->counters);
    bool unknown = !(set & survey->over_rolls);
    if (!set || (count_of(set) == 1 &&
                 (unknown ? survey->headed[HEADING_MEASURE] & survey->rolls & survey->totals
                          : counts_hands(layout, survey, first_of(set)))))
        return REFUSE(log->fault, "no column looks like rolls of two dice; name one with --column");
    if (count_of(set) == 2 && count_of(set & survey->pairs) == 1 &&
        count_of(set & survey->headed[HEADING_TOTAL]) == 1)
        return choose_dice(survey, set & survey->pairs, layout);
    if (are_dice(survey, set))
        return choose_dice(survey, set, layout);
    if (!(set & ~nth))
        return choose(layout, nth, READ_ACROSS);
    if (count_of(set) == 1)
        return choose_under_heading(survey, set, layout);
    bool hands = unknown && !(set & ~survey->ending_in_seven);
    return hands ? choose(layout, set, READ_DOWN) : refuse_choice(log, survey, set);
}

/* It is a table only if some column would trip the reader of lists. */
static bool plan_bare(LogReader *log, const Survey *survey) {
    const int too_many_to_count_by_chance = 5;
    LogLayout *layout = &log->layout;
    bool faces = log->options.as != AS_TOTALS;
    bool counted = survey->counters & survey->busy & 1;
    bool two_dice = faces && layout->width == 2 && are_dice(survey, survey->faces) &&
                    !(counted && survey->rows >= too_many_to_count_by_chance);
    if (!survey->spans_lines && (survey->rows < 2 || two_dice))
        return true;
    layout->counter = counted ? 0 : NO_COLUMN;
    if (faces && (layout->separator != ' ' || survey->full_rows * 2 >= survey->rows) &&
        find_sum(survey, layout))
        return true;
    Columns set = preferring(survey->likely, ~survey->dated);
    set = are_dice(survey, set) ? set : preferring(set, ~survey->lingering);
    bool dice = faces && are_dice(survey, set);
    Columns others = ~set & (survey->busy | (dice || count_of(set) == 1 ? survey->worded : 0));
    if (!set || !(others || survey->spans_lines))
        return true;
    if (dice || count_of(set) == 1)
        return choose_dice(survey, set, layout);
    bool ragged = survey->column[last_of(set)].filled < survey->column[first_of(set)].filled;
    if (last_of(set) - first_of(set) >= count_of(set) ||
        (count_of(set) + ragged <= FEWEST_IN_HAND && log->options.as == AS_FOUND))
        return refuse_choice(log, survey, set);
    return choose(layout, set,
                  last_of(set) + 1 >= lesser(layout->width, SURVEYED) ? READ_ONWARD : READ_ACROSS);
}

static bool plan_named(LogReader *log, const Survey *survey) {
    LogLayout *layout = &log->layout;
    if (!find_named_columns(log))
        return false;
    Columns set = 0;
    for (int i = 0; i < layout->count; i++)
        set |= only(layout->column[i]);
    LogAs as = log->options.as;
    if (layout->separator == ' ' && layout->header_line && !*layout->name[1].text && set == 1) {
        layout->count = 0; /* a lone heading, perhaps over 3 4 */
    } else if (layout->count == 2 && as != AS_TOTALS &&
               (as == AS_FACES || are_dice(survey, set) ||
                layout->heading[layout->column[0]] == HEADING_DIE)) {
        layout->order = READ_DICE;
        find_total(survey, set, count_of(set) == 2 ? survey->headed[HEADING_TOTAL] : 0, layout);
    } else if (layout->count > 1 && layout->header_line &&
               set & ~survey->headed[HEADING_NTH_ROLL]) {
        layout->order = READ_DOWN;
    }
    return true;
}

/* 2,10 / 3,23 / ... would pass for one roll of each total, or for roll numbers and rolls. */
static bool is_tally(const Survey *survey, int width) {
    bool has_each_total = false;
    for (const Column *it = survey->column; it < survey->column + SURVEYED; it++)
        has_each_total |= it->numbers == TOTALS && it->first == 2 && it->rises == TOTALS - 1;
    return (survey->headed[HEADING_FREQUENCY] & survey->used & ~survey->counters &&
            survey->rows <= OUTCOMES) ||
           (has_each_total && width > 1 && survey->rows == TOTALS);
}

static bool plan_with(LogReader *log, Span sample, char separator) {
    LogLayout *layout = &log->layout;
    Survey survey = {0};
    *layout = (LogLayout){.separator = separator, .total = NO_COLUMN, .counter = NO_COLUMN};
    find_header(log, sample);
    if (!take_survey(log, sample, &survey))
        return false;
    if (log->options.column)
        return plan_named(log, &survey);
    if (is_tally(&survey, layout->width))
        return REFUSE(log->fault,
                      LOOKS_LIKE_TALLY "; if it is a log, name its rolls with --column");
    return layout->header_line && survey.rows > 0 ? plan_headed(log, &survey)
                                                  : plan_bare(log, &survey);
}

static bool settle_numbers(LogReader *log, Span sample) {
    const LogLayout *layout = &log->layout;
    SampleRows rows = {.rest = sample};
    Census census = {0};
    while (layout->order != READ_DICE && next_row(log, &rows)) {
        bool has_rolls = rows.line > layout->header_line && !row_is_summary(&log->row);
        for (int i = 0; has_rolls && i < layout->count; i++) {
            Phrase cell = {0};
            if (layout->column[i] < log->row.count &&
                !log_phrase(log, &log->cell_tokens, log->row.cell[layout->column[i]], &cell))
                return false;
            census_add(&census, &cell);
            if (layout->order == READ_DOWN || i == layout->count - 1)
                census_end_line(&census);
        }
    }
    census.named = log->census.named * 2 > log->census.lines ? census.lines : 0;
    census.hands = 0;
    log->census = census;
    return log_settle_numbers(log, layout->heading[layout->column[0]]);
}

bool table_plan(LogReader *log, Span sample) {
    LogLayout *layout = &log->layout;
    char separator = find_separator(sample);
    bool dates = log->dates;
    log->dates |= separator != ' ';
    if (!plan_with(log, sample, separator))
        return false;
    if (layout->count > 0)
        return settle_numbers(log, sample);
    log->dates = dates;
    /* The commas may only part faces, as in "12 3,4". */
    if (separator == ',' && !log->options.column && plan_with(log, sample, ' ') &&
        layout->order == READ_DICE)
        return settle_numbers(log, sample);
    layout->count = layout->header_line = 0;
    return true;
}
