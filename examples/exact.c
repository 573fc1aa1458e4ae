/* Computes what a strategy does, and prints the JSON of `craps exact --json`.
 *
 *     cc exact.c $(pkg-config --cflags --libs craps) && ./a.out
 */
#include <craps.h>

#include <stdio.h>
#include <string.h>

static bool show_progress(void *stream, double done) {
    if (done >= 0)
        fprintf(stream, "\r%3.0f%%", 100 * done);
    return true; /* false would stop the work */
}

int main(void) {
    const char *options[] = {"strategy=molly", "bankroll=300", "hours=1", "house=strip", NULL};
    char *answer = craps_ask("exact", options, show_progress, stderr);
    fputs("\r    \r", stderr);
    bool refused = !answer || strncmp(answer, "{\"error\"", strlen("{\"error\"")) == 0;
    fprintf(refused ? stderr : stdout, "%s\n", answer ? answer : "out of memory");
    craps_free(answer);
    return refused;
}
