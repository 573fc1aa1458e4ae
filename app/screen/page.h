/* Pages to read in place of the table: help, what a command answers, and the dealer's calls. */
#ifndef SCREEN_PAGE_H
#define SCREEN_PAGE_H

#include "screen/scene.h"

/* The keys and the house's rules, and then the library's help on the commands. */
void page_open_help(Scene *scene, const Text *commands);
void page_open_reply(Scene *scene, const Reply *reply);
void page_open_calls(Scene *scene);

void page_key(Scene *scene, int key);
void page_draw(Canvas *canvas, const Page *page);

#endif
