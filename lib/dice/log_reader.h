/* The parts of the log reader, and the state that they share.
 *
 *   log.c (lines) -> log_list.c  ----------------------> log_take.c (rolls), log_account.c
 *                 -> log_table.c, by log_columns.c's plan ->
 *
 * Both read text through log_phrase.h. */
#ifndef DICE_LOG_READER_H
#define DICE_LOG_READER_H

#include "dice/log_phrase.h"
#include "dice/rolls.h"

#define OPEN_QUOTE "a quote that opens in this row is not closed"
#define HAND_END_MARKS "x o s red" /* which some write for a seven-out */
#define LOOKS_LIKE_TALLY                                                                           \
    "this looks like a count of each roll, where a log has the rolls in their order"

/* What the values in the sample are like. */
typedef struct {
    int lines, named, hands, measured, tallied;
    int numbers, totals, faces, digits; /* bare numbers, and those that each reading allows */
    int numbered_lines, odd_lines, twos, twos_of_faces;
    int pairs, chains, sums;                   /* 3-4; the joints in 6-8-5; the 7 in 3-4 7 */
    int dates, fit_dates, full_dates, changes; /* fit to be faces; with a year; unlike the last */
    int last_date;
    int in_line, faces_in_line;
} Census;

/* What a bare number is. */
typedef enum {
    NUMBERS_NONE,
    NUMBERS_TOTALS,
    NUMBERS_DIGITS,
    NUMBERS_FACES,
    NUMBERS_HALVES
} Numbers;

enum { NO_COLUMN = -1 };

typedef enum { READ_ACROSS, READ_ONWARD, READ_DOWN, READ_DICE } ColumnOrder;

/* Where a table has its rolls. */
typedef struct {
    char separator; /* ' ' if each value is a cell, and with a header or --column each word too */
    int header_line, width;
    Label name[LOG_COLUMN_LIMIT];
    Heading heading[LOG_COLUMN_LIMIT];
    int column[LOG_COLUMN_LIMIT], count; /* of rolls; none in a list */
    ColumnOrder order;
    int total, counter; /* or NO_COLUMN */
} LogLayout;

typedef struct {
    Span cell[LOG_COLUMN_LIMIT];
    int count;
    bool overflows, comment;
    Phrase phrase; /* of the whole line, where spaces part the cells */
    Span text;     /* without its line end */
    int lines;
} LogRow;

struct LogReader {
    LogOptions options;
    LogSink sink;
    LogReading *reading;
    Fault *fault;

    char *text; /* what has been fed and not yet read; the first `clean` bytes are made plain */
    size_t length, clean, gap;
    int line;
    bool planned, mid_line, mid_comment;
    LogTokens tokens, cell_tokens;

    Census census;
    Numbers numbers;
    bool dates;                     /* they were rolls once */
    int heading_line, comment_line; /* of a list's lone heading, and the first comment; or 0 */
    LogLayout layout;
    LogRow row;

    Roll last;
    LogTokenKind last_kind; /* as it was written */
    int in_line;            /* rolls so far */
    int face, face_line;    /* of a die that waits for the other */
    int counter;
    bool decimals;
    unsigned forms;
    PassedRow unread; /* the first word that was left out beside rolls */
    Rolls *down;      /* where the next roll waits, if not in the sink */
    Rolls held[LOG_COLUMN_LIMIT];
    Text told, left_out; /* of this line, for the explanation */
};

#define LOG_REFUSE(log, ...)                                                                       \
    (fault_write((log)->fault, __VA_ARGS__), (log)->fault->line = (log)->line, false)

/* Takes a line, and its end, off a text that is not empty. */
Span take_line(Span *text);

/* log_census.c */

/* The 3 of "6 8 7 - 3" or "3 6 8 7", which may be the hand's length; or NULL. */
const LogToken *hand_length_in(const Phrase *phrase);
void census_add(Census *census, const Phrase *phrase);
void census_end_line(Census *census);
/* Settles what bare numbers are, under this heading. */
bool log_settle_numbers(LogReader *log, Heading heading);
/* Real dates repeat or stand over many rolls, and few of them fall on a 1st to 6th of January to
 * June. */
bool dates_are_rolls(const Census *census);
bool log_take_census(LogReader *log, Span sample);

/* log_take.c */

bool log_phrase(LogReader *log, LogTokens *tokens, Span text, Phrase *phrase);
bool log_give(LogReader *log, Roll roll, LogTokenKind kind);
/* Refuses words that put the values beside them in doubt. log_take does this first. */
bool log_check_words(LogReader *log, const Phrase *phrase);
bool log_take(LogReader *log, const Phrase *phrase);
/* Unless the first rolls were written so, 7.00 is most likely an average at the foot. */
bool log_allows_decimals(LogReader *log, const LogToken *number);
bool log_check_total(LogReader *log, int total);
/* A strict counter may skip no number. */
bool log_check_counter(LogReader *log, const LogToken *counter, bool strict);
bool log_refuse_doubt(LogReader *log, Span text);
bool log_refuse_lone_face(LogReader *log);

/* log_account.c */

void log_leave_out(LogReader *log, Span text, const char *why);
void log_note_roll(LogReader *log, Roll roll, LogTokenKind kind);
void log_note_patterns(LogReader *log, const Phrase *phrase);
/* `what` names a line that is rightly without rolls, such as "the header"; others are listed. */
bool log_end_line(LogReader *log, Span text, const char *what);
bool log_end_rolls(LogReader *log);

/* log_list.c */

bool list_plan(LogReader *log, Span sample);
/* Whether a line is one of rolls, a remark, or neither. */
bool list_judge(LogReader *log, Span line, const Phrase *phrase, bool *has_rolls);
/* Reads a line, or if it is not `whole` its first part, and shortens `line` to what it read. */
bool list_read(LogReader *log, Span *line, bool whole);

/* log_table.c */

typedef enum { ROW_READ, ROW_OPEN, ROW_BROKEN } RowResult;

/* Cuts the first row of `text` into log->row. It is open if a quote runs past the end. */
RowResult row_cut(LogReader *log, Span text);
Label column_name(const LogLayout *layout, int column);
bool row_is_summary(const LogRow *row);
bool table_read_row(LogReader *log);
void table_describe(const LogLayout *layout, Text *how);

/* log_header.c */

typedef struct {
    Span rest;
    int line, next_line;
} SampleRows;

/* Cuts the next row that is not empty into log->row. */
bool next_row(LogReader *log, SampleRows *rows);
char find_separator(Span sample);
void find_header(LogReader *log, Span sample);
bool find_named_columns(LogReader *log);

/* log_columns.c */

/* Leaves the layout with no columns of rolls if the log is a list. */
bool table_plan(LogReader *log, Span sample);

#endif
