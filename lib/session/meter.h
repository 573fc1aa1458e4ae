/* Work done, in about the nanoseconds that it takes one core. It is counted and never timed, so no
 * answer depends on the clock. Every few milliseconds of it, the meter reports progress. */
#ifndef SESSION_METER_H
#define SESSION_METER_H

#include "base/request.h"

/* Set `progress`; the rest starts at zero. */
typedef struct {
    Progress progress;
    double done; /* what to report */
    uint64_t spent, next_report;
    bool stopped; /* for good, once a report has said so */
} Meter;

enum { WORK_PER_SECOND = 1000000000, WORK_PER_REPORT = 4000000 };

/* Answers whether to go on. */
static inline bool meter_add(Meter *meter, uint64_t work) {
    meter->spent += work;
    if (meter->spent >= meter->next_report && !meter->stopped) {
        meter->next_report = meter->spent + WORK_PER_REPORT;
        meter->stopped = !progress_goes_on(meter->progress, meter->done);
    }
    return !meter->stopped;
}

#define REFUSE_STOPPED(fault) REFUSE_AS(fault, FAULT_STOPPED, "given up before there was an answer")

#endif
