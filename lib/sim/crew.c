#include "sim/crew.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

enum { TICK_NANOSECONDS = 100000000, NANOSECONDS = 1000000000, STACK_SIZE = 4 << 20 };

typedef struct {
    void (*work)(void *context, int member);
    void *context;
    pthread_mutex_t lock;
    pthread_cond_t finishing;
    int finished;
} Crew;

typedef struct {
    Crew *crew;
    int number;
    pthread_t thread;
} Member;

static void *serve(void *argument) {
    Member *member = argument;
    Crew *crew = member->crew;
    crew->work(crew->context, member->number);
    pthread_mutex_lock(&crew->lock);
    crew->finished++;
    pthread_cond_signal(&crew->finishing);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static bool finishes_within_tick(Crew *crew, int started) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + TICK_NANOSECONDS) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + TICK_NANOSECONDS) % NANOSECONDS;
    pthread_mutex_lock(&crew->lock);
    while (crew->finished < started &&
           pthread_cond_timedwait(&crew->finishing, &crew->lock, &until) == 0) {
    }
    bool finished = crew->finished == started;
    pthread_mutex_unlock(&crew->lock);
    return finished;
}

/* The stack's size is set because the interpreter recurses, and some systems' usual one is small.
 */
static int start(Crew *crew, Member *members, int count) {
    pthread_attr_t attributes;
    if (!members || pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int started = 0;
    for (; started < count; started++) {
        members[started] = (Member){.crew = crew, .number = started};
        if (pthread_create(&members[started].thread, &attributes, serve, &members[started]) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

void crew_run(int count, void (*work)(void *context, int member), void (*tick)(void *context),
              void *context) {
    Crew crew = {work, context, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};
    Member *members = calloc((size_t)count, sizeof *members);
    int started = start(&crew, members, count);
    while (!finishes_within_tick(&crew, started))
        tick(context);
    for (int i = 0; i < started; i++)
        pthread_join(members[i].thread, NULL);
    for (int i = started; i < count; i++)
        work(context, i);
    free(members);
    pthread_cond_destroy(&crew.finishing);
    pthread_mutex_destroy(&crew.lock);
}
