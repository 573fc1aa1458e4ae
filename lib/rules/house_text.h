/* A house from its text, which is an INI file of "key = value" lines, and from a request. */
#ifndef RULES_HOUSE_TEXT_H
#define RULES_HOUSE_TEXT_H

#include "base/request.h"
#include "base/shipped.h"
#include "rules/house.h"

enum { HOUSE_LINE_LIMIT = 500 }; /* bytes, less any comment */

/* Sets the keys that a UTF-8 text has, without house_check. A fault has its line. */
bool house_read(Span text, House *house, Fault *fault);

/* NULL if none has that name, in any letter case. */
const Shipped *house_shipped(Span name);

#define HOUSE_REQUEST_KEYS "house house-text set"

/* The usual rules; then the text `house-text`, or else the shipped house `house`; then each `set`
 * of "KEY=VALUE"; checked. A fault that `set` may have caused is FAULT_USAGE. */
bool house_from_request(const Request *request, House *house, Fault *fault);

#endif
