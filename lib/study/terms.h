/* When a player sits down and leaves, as a request puts it: in rolls or hours, for one night or
 * several. */
#ifndef STUDY_TERMS_H
#define STUDY_TERMS_H

#include "study/trip.h"

#define TERMS_REQUEST_KEYS "bankroll goal stop-loss rolls shooters hours nights total"

/* Also reads `leave`. Its faults are FAULT_USAGE. */
bool terms_from_request(const Request *request, const House *house, Terms *terms, TripTerms *trip,
                        Fault *fault);
/* `risk`, from above 0 to below 1. */
bool risk_from_request(const Request *request, double *risk, Fault *fault);

#endif
