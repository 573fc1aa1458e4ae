/* A progress bar on standard error: only on a terminal, and only once work has taken a second. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

typedef struct {
    bool wanted, shown;
    double started, due; /* seconds */
    /* A guess at all the time needed, since when it has held, and how much was done then. */
    double whole, steady_since, done_then;
} ProgressBar;

/* On a clock that never goes back; only differences mean anything. */
double seconds_now(void);

ProgressBar progress_start(void);
/* `done` runs from 0 to 1, or is below 0 if unknown. It may be called as often as one likes. */
void progress_show(ProgressBar *progress, double done);
/* Wipes the bar, before anything else is printed. */
void progress_end(ProgressBar *progress);

#endif
