/* Writing a whole file so that a failure never leaves half of it in place of an older one. */
#ifndef CLI_REPLACE_H
#define CLI_REPLACE_H

#include "base/text.h"

/* Writes a text and empties it. A link is followed, and a device or pipe is written straight
 * to. Complains if it fails. */
bool replace_file(const char *path, Text *text);

#endif
