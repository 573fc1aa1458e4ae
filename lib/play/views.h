/* The parts of play_view, for lib/play alone. Each adds to a Text. */
#ifndef PLAY_VIEWS_H
#define PLAY_VIEWS_H

#include "play/chips.h"
#include "play/play.h"

/* view_words.c: whole lines, as line mode prints them. */
void write_words(Text *out, const Play *play);
void write_welcome(Text *out, const Play *play);
bool write_farewell(Text *out, Play *play, Fault *fault);
bool write_summary(Text *out, Play *play, Fault *fault);
void write_hint(Text *out, const Play *play, int player);

/* view_reply.c: the JSON of a reply, and the members that the table's view shares with it. */
void put_reply(Text *out, const Play *play);
void put_point(Text *out, const Play *play);
void put_players(Text *out, const Play *play);
void put_roll(Text *out, Roll roll);
void put_events(Text *out, const Play *play, int player);
void put_slips(Text *out, const char *key, const Play *play);
/* Nothing, and false, if there is no card. */
bool put_lesson(Text *out, const Play *play);

/* view_table.c */
bool put_table(Text *out, Play *play, int player, ChipChoice chip, Fault *fault);

#endif
