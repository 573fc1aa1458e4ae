/* Loaded dice from a command line, where --bias may name a log, which is read with LOG_OPTIONS. */
#ifndef INPUT_BIAS_H
#define INPUT_BIAS_H

#include "cli/args.h"
#include "study/bias.h"

/* Complains if it fails. */
Status loading_from_args(const Args *args, Loading *loading);

/* Prints the description as a line of standard output; nothing for fair dice. */
void loading_show(const Loading *loading);

#endif
