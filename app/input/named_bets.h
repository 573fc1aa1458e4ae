/* The BET of `craps odds` and `craps rules`, which may come as several operands. */
#ifndef INPUT_NAMED_BETS_H
#define INPUT_NAMED_BETS_H

#include "base/text.h"
#include "cli/args.h"

void join_operands(const Args *args, Text *name);
/* As complain_of, pointing to the list of bets if the fault has no advice of its own. */
Status complain_of_name(Fault *fault);

#endif
