/* The first lesson: a few hands on set dice, a step at a time, at the real table. The step is part
 * of the snapshot, so undo and saving work as ever. Every pay and edge in its words comes from the
 * rules, and a step that the house has no use for is left out. After the last, play is free. */
#ifndef PLAY_LESSON_H
#define PLAY_LESSON_H

#include "play/moves.h"

typedef struct {
    int step, steps; /* from 1 */
    const char *title;
    Label command; /* what the step asks for, as `next` would do it; empty on the last */
    bool rolls;
    int bet_count; /* the spots that it asks for a bet on */
    Bet bets[2];
    bool done;
} LessonCard;

/* False if the game is no lesson, or play has gone on past its last card. The step's paragraph is
 * added to `words`, unless that is NULL. */
bool lesson_card(const Play *play, LessonCard *card, Text *words);
/* Before the last card. */
bool lesson_is_on(const Play *play);

/* For lib/play alone. */

Cents lesson_bankroll(const House *house);
/* These two refuse a draft that strays from the step, and move one that completes it on. */
bool lesson_check_bets(Play *play, Fault *fault);
bool lesson_set_dice(Play *play, Roll *roll, Fault *fault);
/* Refuses, saying what the step asks for. */
bool lesson_refuse(const Play *play, Fault *fault);
bool line_next(const TableLine *line, Fault *fault);

#endif
