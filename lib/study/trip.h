/* Several nights in a row, from the distribution of one: a random walk, followed by repeated
 * convolution. Each night starts with the same bankroll, so the nights are independent. */
#ifndef STUDY_TRIP_H
#define STUDY_TRIP_H

#include "base/request.h"
#include "session/result.h"

enum { NIGHTS_LIMIT = 1000 };
/* `bring` lets the player sit down on every night this often. */
#define BRING_SHARE 0.95

typedef struct {
    int64_t nights; /* 0 for no trip */
    Cents bankroll;
    Cents total; /* the trip ends when less than the bankroll is left of this; 0 for no limit */
} TripTerms;

typedef struct {
    /* The trip as if it were one session: mean, sd, p_ahead, profit and how well they are known.
     * `sessions` is the number of independent trips that the sample is at least as good as. */
    Result whole;
    double p_every_night;
    Distribution need; /* of the total that it takes to sit down on every night */
    Cents step;        /* 0, unless results had to be rounded to steps of this size */
} Trip;

bool trip_find(const Result *night, TripTerms terms, Progress progress, Trip *trip, Fault *fault);
/* Safe on a trip that is all zero. */
void trip_free(Trip *trip);

#endif
