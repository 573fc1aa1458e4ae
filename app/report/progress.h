/* A progress bar on standard error: only on a terminal, and only once work has taken a second. */
#ifndef REPORT_PROGRESS_H
#define REPORT_PROGRESS_H

#include <stdbool.h>

typedef struct {
    bool wanted, shown;
    double started, due; /* seconds */
} ProgressBar;

ProgressBar progress_start(void);
/* `done` runs from 0 to 1. It may be called as often as one likes. */
void progress_show(ProgressBar *progress, double done);
/* Wipes the bar, before anything else is printed. */
void progress_end(ProgressBar *progress);

#endif
