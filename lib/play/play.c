/* Opening and closing a game, and how a draft becomes a move. */
#include "play/autopilot.h"
#include "play/history.h"
#include "play/lesson.h"
#include "play/moves.h"

#include <assert.h>
#include <stdlib.h>

bool move_start(Play *play, Fault *fault) {
    if (!snapshot_copy(play->draft, play->now, fault))
        return false;
    snapshot_clear_seats(play->draft);
    return true;
}

void move_keep_draft(Play *play) {
    Snapshot *spare = &play->snapshots[play->draft == &play->snapshots[0]];
    play->now = play->draft;
    play->draft = spare;
}

static bool save(Play *play, Span command, const Text *record, Fault *fault) {
    const PlayHooks *hooks = &play->hooks;
    if (hooks->save && !hooks->save(hooks->context, play->draft->moves, command, record, fault))
        return false;
    play->reply.moved = true;
    text_cut(&play->held, 0);
    return true;
}

bool move_make(Play *play, Span command, Fault *fault) {
    Snapshot *draft = play->draft;
    draft->moves++;
    for (int i = 0; i < draft->count; i++) {
        draft->players[i].has_bet |= draft->players[i].table.count > 0;
        assert(draft->players[i].table.point == snapshot_point(draft));
    }
    text_cut(&play->record, 0);
    play->record.failed = false;
    saved_write_move(&play->record, play->now, draft, &play->scripts);
    if (!text_check(&play->record, fault) || !journal_trim(&play->journal, UNDO_DEPTH - 1, fault) ||
        !save(play, command, &play->record, fault))
        return false;
    journal_add(&play->journal, play->now, draft, &play->record);
    move_keep_draft(play);
    return true;
}

bool move_take_back(Play *play, Fault *fault) {
    if (play->now->moves == 0)
        return REFUSE(fault, "there is nothing to undo");
    if (!play_can_undo(play))
        return REFUSE(fault, "undo goes back at most %s moves", count_text(UNDO_DEPTH).text);
    if (!journal_recall(&play->journal, play->now->moves - 1, play->draft, fault) ||
        !save(play, span_of("undo"), NULL, fault))
        return false;
    play->journal.last--;
    move_keep_draft(play);
    return true;
}

typedef struct {
    Play *play;
    int64_t oldest; /* the move that undo will reach back to */
} Loading;

static bool load_move(void *context, const SavedMove *move, Fault *fault) {
    const Loading *loading = context;
    Play *play = loading->play;
    text_cut(&play->record, 0);
    text_add_span(&play->record, span_trim(move->record));
    text_add(&play->record, "\n");
    if (!text_check(&play->record, fault) || !journal_trim(&play->journal, UNDO_DEPTH - 1, fault))
        return false;
    journal_add(&play->journal, move->before, move->after, &play->record);
    if (move->after->moves <= loading->oldest) /* which saves reading it twice */
        return journal_forget(&play->journal, move->after, fault);
    /* Undo cannot go back to a move that lacks its bets. */
    return !move->before->lacks_bets || journal_trim(&play->journal, 0, fault);
}

static bool read_game(Play *play, const Request *options, Fault *fault) {
    const char *text = request_text(options, "saved");
    SavedText saved = {.rest = span_of(text ? text : "")};
    play->resumed = text != NULL;
    if (!(text ? saved_read_setup(&saved, &play->setup, fault)
               : setup_from_request(&play->setup, options, fault)))
        return false;
    if (!text && play->setup.lesson)
        play->setup.bankroll = greater(play->setup.bankroll, lesson_bankroll(&play->setup.house));
    Loading loading = {play, saved_last_move(saved.rest) - UNDO_DEPTH};
    play->now = &play->snapshots[0];
    play->draft = &play->snapshots[1];
    return journal_open(&play->journal, &play->setup, fault) &&
           history_walk(saved, &play->setup, &play->scripts, load_move, &loading, fault) &&
           journal_recall(&play->journal, play->journal.last, &play->snapshots[0], fault);
}

Play *play_open(const Request *options, PlayHooks hooks, Fault *fault) {
    Play *play = calloc(1, sizeof *play);
    if (play ? request_check(options, PLAY_KEYS, fault) : OUT_OF_MEMORY(fault)) {
        play->hooks = hooks;
        play->reply = (Reply){.kind = REPLY_BLANK, .ok = true};
        if (read_game(play, options, fault) && autopilot_open(play, options, fault))
            return play;
    }
    play_close(play);
    return NULL;
}

void play_close(Play *play) {
    if (!play)
        return;
    setup_free(&play->setup);
    text_free(&play->held);
    reply_free(&play->reply);
    snapshot_free(&play->snapshots[0]);
    snapshot_free(&play->snapshots[1]);
    scripts_free(&play->scripts);
    scripts_free(&play->own);
    text_free(&play->line);
    text_free(&play->record);
    journal_free(&play->journal);
    free(play);
}

int play_recent(const Play *play, int player, RecentRoll rolls[MOST_RECENT]) {
    const Journal *journal = &play->journal;
    const Gambler *gambler = &play->now->players[player];
    int count = 0;
    for (int64_t move = journal->last; move >= journal->oldest.moves && count < MOST_RECENT;
         move--) {
        const JournalEntry *entry = journal_entry(journal, move);
        if (entry->roll.total == 0)
            continue;
        bool was_here = play->now->rolls - count > gambler->first_roll;
        rolls[MOST_RECENT - ++count] = (RecentRoll){
            entry->roll, entry->throw, was_here ? entry->wealth[gambler->colour] : gambler->bought};
    }
    memmove(rolls, rolls + MOST_RECENT - count, (size_t)count * sizeof *rolls);
    return count;
}

bool play_has_real_dice(const Play *play) {
    const Journal *journal = &play->journal;
    return journal_entry(journal, journal_last_roll(journal, journal->last))->real_dice;
}
