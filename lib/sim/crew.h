/* The library's only threads. */
#ifndef SIM_CREW_H
#define SIM_CREW_H

/* Calls work(context, i) for each i below `count`, side by side, and returns when all have. Until
 * then it calls `tick` on the caller's thread about ten times a second. Where the system gives too
 * few threads, some calls run one after another. */
void crew_run(int count, void (*work)(void *context, int member), void (*tick)(void *context),
              void *context);

#endif
