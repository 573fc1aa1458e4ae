#include "cli/progress.h"

#include "base/words.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, LINE_WIDTH = 62 };

double seconds_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

ProgressBar progress_start(void) {
    double started = seconds_now();
    return (ProgressBar){.wanted = isatty(STDERR_FILENO), .started = started, .due = started + 1};
}

/* Only once the pace has held for a while, since a wrong figure is worse than none. */
static Label time_left(ProgressBar *progress, double spent, double done) {
    const double least_done = 0.02, steady = 1.25;
    double whole = spent / fmax(done, 1e-9);
    if (whole > progress->whole * steady || whole < progress->whole / steady) {
        progress->whole = whole;
        progress->steady_since = spent;
        progress->done_then = done;
    }
    if (done <= progress->done_then || spent - progress->steady_since < (done < least_done ? 3 : 1))
        return (Label){""};
    double seconds = whole - spent;
    if (seconds < 100)
        return label_of("%.0f s left; ", ceil(seconds));
    return seconds < 6000 ? label_of("%.0f min left; ", seconds / 60)
                          : label_of("%.0f h left; ", fmin(seconds / 3600, 999999));
}

void progress_show(ProgressBar *progress, double done) {
    const double between_frames = 0.1;
    double time = progress->wanted ? seconds_now() : 0;
    if (!progress->wanted || time < progress->due)
        return;
    double spent = time - progress->started;
    done = fmin(1, done);
    Label line = done < 0 ? label_of("working, %.0f s so far; Ctrl-C stops", spent)
                          : label_of("[%-*.*s] %3.0f%%  %sCtrl-C stops", BAR_WIDTH,
                                     (int)(done * BAR_WIDTH), "####################",
                                     floor(100 * done), time_left(progress, spent, done).text);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, line.text);
    progress->shown = true;
    progress->due = time + between_frames;
}

void progress_end(ProgressBar *progress) {
    if (progress->shown) /* with the "^C" that the terminal may have echoed */
        fprintf(stderr, "\r%*s\r", LINE_WIDTH + 2, "");
    progress->shown = false;
}
