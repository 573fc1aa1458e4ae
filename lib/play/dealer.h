/* The dealer's words for a whole table. The calls go to the game's reply, and name players by their
 * place in `after`. In company each starts with the player's name. */
#ifndef PLAY_DEALER_H
#define PLAY_DEALER_H

#include "play/play.h"

/* These two answer whether anything had changed. `name` may be NULL. */
bool dealer_call_changes(Play *play, int player, const char *name, const char *lead,
                         const Table *before, const Table *after);
bool dealer_call_bets(Play *play, const Snapshot *before, const Snapshot *after, const char *lead);
/* Who came, went or bought more. */
void dealer_call_seats(Play *play, const Snapshot *before, const Snapshot *after, const char *lead);
/* Who has the dice, if there is company. */
void dealer_call_shooter(Play *play, const Snapshot *after);
void dealer_call_roll(Play *play, const Snapshot *before, const Snapshot *after);
/* For a game that has just gone back from `undone`. */
void dealer_call_undo(Play *play, const Snapshot *undone);

/* What the last roll won and lost for a player, each 0 or more. */
typedef struct {
    Cents pay, take;
} Settlement;

Settlement settlement_of(const Outcome *outcome);
/* "Pay Ann $14 and take $10" */
void describe_settlement(Text *out, const Gambler *gambler);

/* Whole lines. "[rack $490, bets $10, point 6]" */
void write_standing(Text *out, const Play *play);
/* Every bet that is up, and how each player stands. */
void write_look(Text *out, const Play *play);
/* "After 3 rolls you have $510, up $10." */
void write_result(Text *out, const Play *play);

#endif
