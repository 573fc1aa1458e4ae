/* Reading a saved game back, with no game open: its moves, its statistics and its exports. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "play/saved.h"
#include "play/statistics.h"

typedef struct {
    const GameSetup *setup;
    const Snapshot *before, *after; /* it was a roll if `rolls` differs */
    Span record;
} SavedMove;

/* Answers false, with a fault, to stop. */
typedef bool SavedMoveVisitor(void *context, const SavedMove *move, Fault *fault);

/* Visits the records that follow a setup, checking each. `scripts` may be NULL. */
bool history_walk(SavedText saved, const GameSetup *setup, Scripts *scripts,
                  SavedMoveVisitor *visit, void *context, Fault *fault);

/* A whole saved game at its last move. Too large for the stack. */
typedef struct {
    GameSetup setup;
    Snapshot now;
    GameStatistics statistics;
} GameHistory;

/* NULL with a fault, or for history_free. */
GameHistory *history_read(Span saved, Fault *fault);
void history_free(GameHistory *history);

typedef enum { SHEET_OF_ROLLS, SHEET_OF_LEDGER } SheetKind;

/* A row for each roll, or for each event of a bet: as CSV, or as {"rolls": [objects]}. */
bool history_write_sheet(Span saved, SheetKind kind, bool json, Text *out, Fault *fault);

/* The topic. With saved=TEXT it is the summary; with export=rolls or ledger too, {"csv": TEXT}. */
bool history_ask(const Request *request, Text *json, Fault *fault);

#endif
