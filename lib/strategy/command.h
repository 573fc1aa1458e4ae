/* A line typed at the table. Betting commands are read by the strategies' parser and carried out
 * strictly; the rest are only recognised here, for whoever keeps the game to act on. */
#ifndef STRATEGY_COMMAND_H
#define STRATEGY_COMMAND_H

#include "rules/settle.h"

enum { COMMAND_LENGTH_LIMIT = 1000 }; /* bytes */

typedef enum {
    COMMAND_NONE, /* blank, or a comment */
    COMMAND_BETS, /* for command_bet */
    COMMAND_ROLL,
    COMMAND_LOOK,
    COMMAND_UNDO,
    COMMAND_HELP,
    COMMAND_RULES,
    COMMAND_QUIT
} CommandKind;

typedef struct {
    CommandKind kind;
    Roll roll;  /* real dice, "roll 3 4" or "roll 3-4"; else a total of 0 */
    Span topic; /* of `rules` or `help`, within the line. Help on a bet is RULES; on a command, HELP
                 */
} TableCommand;

bool command_read(Span line, TableCommand *command, Fault *fault);

/* Carries out the line's betting commands (several may be joined by ";"), all or none. `last` is
 * the last roll, for `parlay`: all zero before the first. */
bool command_run(Span line, Table *table, const Outcome *last, const House *house, Fault *fault);
bool command_bet(Span line, Table *table, const House *house, Fault *fault);

/* The house's bets that a text names: "place 6", "place", "yo", "odds", "all". Answers how many, or
 * 0 with a fault. */
int command_name_bets(Span text, const House *house, Bet bets[BET_LIMIT], Fault *fault);

#endif
