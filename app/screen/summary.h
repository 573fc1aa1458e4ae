/* The coach's word on leaving. */
#ifndef SCREEN_SUMMARY_H
#define SCREEN_SUMMARY_H

#include "play/coach.h"

#include <stdio.h>

/* Closes the account. It prints nothing if the dice have not rolled. */
void print_summary(FILE *stream, Account *account, const House *house, const Table *table);

#endif
