#include "report/progress.h"

#include "base/words.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, LINE_WIDTH = 62 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

ProgressBar progress_start(void) {
    double started = now();
    return (ProgressBar){.wanted = isatty(STDERR_FILENO), .started = started, .due = started + 1};
}

static Label time_left(double spent, double done) {
    if (done <= 0)
        return (Label){""};
    double seconds = spent * (1 - done) / done;
    if (seconds < 100)
        return label_of("%.0f s left; ", ceil(seconds));
    return seconds < 6000 ? label_of("%.0f min left; ", seconds / 60)
                          : label_of("%.0f h left; ", fmin(seconds / 3600, 999999));
}

void progress_show(ProgressBar *progress, double done) {
    const double between_frames = 0.1;
    double time = progress->wanted ? now() : 0;
    if (!progress->wanted || time < progress->due)
        return;
    done = fmax(0, fmin(1, done));
    Label line = label_of("[%-*.*s] %3.0f%%  %sCtrl-C stops", BAR_WIDTH, (int)(done * BAR_WIDTH),
                          "####################", floor(100 * done),
                          time_left(time - progress->started, done).text);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, line.text);
    progress->shown = true;
    progress->due = time + between_frames;
}

void progress_end(ProgressBar *progress) {
    if (progress->shown) /* with the "^C" that the terminal may have echoed */
        fprintf(stderr, "\r%*s\r", LINE_WIDTH + 2, "");
    progress->shown = false;
}
