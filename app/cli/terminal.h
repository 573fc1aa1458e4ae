/* What the user's terminal can show, and Ctrl-C. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Outside a UTF-8 locale, output is plain ASCII. */
bool terminal_is_utf8(void);
/* Only on a terminal, and never under NO_COLOR. */
bool terminal_has_colour(FILE *stream);

/* From now on the first Ctrl-C only sets a flag and breaks a waiting read; a second ends the
 * program. */
void interrupt_catch(void);
bool interrupted(void);

#endif
