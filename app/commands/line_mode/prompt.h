/* Commands typed at a terminal, with editing, history and completion by Tab (libedit). */
#ifndef COMMANDS_LINE_MODE_PROMPT_H
#define COMMANDS_LINE_MODE_PROMPT_H

#include "craps.h"
#include "input/line.h"

typedef struct Prompt Prompt;

/* NULL when memory runs out. The game must outlive it. */
Prompt *prompt_new(const craps_game *game);
void prompt_free(Prompt *prompt);
/* As line_read. */
bool prompt_read(Prompt *prompt, Line *line);

#endif
