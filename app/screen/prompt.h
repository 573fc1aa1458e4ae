/* The command line at the foot of the screen, and the completion of its words. */
#ifndef SCREEN_PROMPT_H
#define SCREEN_PROMPT_H

#include "screen/scene.h"

void prompt_open(Scene *scene, const char *start);
/* Enter closes it, also on a refusal; Up brings the line back to be mended. */
void prompt_key(Scene *scene, int key);
void prompt_draw(Canvas *canvas, const Scene *scene);

#endif
