#include "input/named_bets.h"

#include "cli/ask.h"

#include <string.h>

void join_operands(const Args *args, Text *name) {
    for (int i = 0; i < args->operand_count; i++)
        text_add(name, "%s%s", i ? " " : "", args->operands[i]);
}

Status complain_of_name(Fault *fault) {
    if (fault->kind == FAULT_INPUT && !strchr(fault->message, ';'))
        fault_append(fault, "; 'craps rules' lists the bets");
    return complain_of(fault);
}
