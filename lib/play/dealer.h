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

/* "Pay Ann $14 and take $10". Nothing, and false, if the last roll moved none of their money. */
bool describe_settlement(Text *out, const Gambler *gambler);
/* "$510, up $10" */
void describe_profit(Text *out, const Gambler *gambler);
/* "You", or their name. */
const char *name_to_start(const Snapshot *snapshot, int player);

#endif
