#include "base/fault.h"

#include "base/words.h"

#include <string.h>

void fault_write(Fault *fault, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fault_write_list(fault, format, values);
    va_end(values);
}

void fault_write_list(Fault *fault, const char *format, va_list values) {
    format_to_fit(fault->message, sizeof fault->message, 0, format, values);
    fault->kind = FAULT_INPUT;
    fault->line = fault->column = 0;
}

void fault_append(Fault *fault, const char *format, ...) {
    va_list values;
    va_start(values, format);
    format_to_fit(fault->message, sizeof fault->message, strlen(fault->message), format, values);
    va_end(values);
}
