#include "exact/scout.h"

enum { SCOUT_SEED = 1, MOST_SESSIONS = 32, ENOUGH_ROLLS = 5000, ROLLS_PER_CALL = 1024 };

typedef struct {
    Scout *scout;
    bool cut_short;
} Trip;

static bool watch(void *context, const Player *player, bool playing_out) {
    Trip *trip = context;
    Scout *scout = trip->scout;
    const Solving *solving = scout->solving;
    Cents change = player->last.change;
    if (!playing_out) {
        scout->stride = common_divisor(scout->stride, change < 0 ? -change : change);
        scout->longest = greater(scout->longest, player->rolls);
    }
    scout->given_up = player->rolls % ROLLS_PER_CALL == 0 && solving->progress &&
                      !solving->progress(solving->context, 0);
    trip->cut_short = !playing_out && player->rolls > ENDLESS_ROLLS;
    return !scout->given_up && !trip->cut_short;
}

typedef bool Play(Player *player, const Terms *terms, const Dice *dice, const Watcher *watcher,
                  Session *session, Fault *fault);

static bool take_trip(Scout *scout, Play *play, Session *session) {
    Machine *machine = scout->work->machine;
    Trip trip = {.scout = scout};
    Dice dice = dice_seeded(SCOUT_SEED, ++scout->sessions, machine->scenario->bias);
    Watcher watcher = {.rolled = watch, .context = &trip};
    return play(machine->player, &machine->scenario->terms, &dice, &watcher, session,
                &machine->fault) ||
           (trip.cut_short && !scout->given_up) || work_failed(scout->work);
}

bool scout_from_start(Scout *scout) {
    int64_t rolls = 0;
    while (scout->sessions < MOST_SESSIONS && rolls < ENOUGH_ROLLS) {
        Session session;
        if (!take_trip(scout, session_play, &session))
            return false;
        rolls += session.rolls;
    }
    if (scout->stride == 0)
        scout->stride = scout->work->machine->scenario->house.chip;
    return true;
}

bool scout_from_sheet(Scout *scout, const Book *book, const Sheet *sheet, int64_t rolls) {
    double most = 0;
    Page page = {0};
    Cents wealth = 0;
    for (const Strip *strip = sheet->strips; strip < sheet->strips + sheet->count; strip++)
        for (int cell = strip->low; cell <= strip->high; cell++)
            if (book->pages[strip->page].shooters != HAS_LEFT &&
                *strip_cell(sheet, strip, cell) > most) {
                most = *strip_cell(sheet, strip, cell);
                page = book->pages[strip->page];
                wealth = book_wealth(book, strip->page, cell);
            }
    if (most == 0)
        return true;
    Machine *machine = scout->work->machine;
    if (!machine_seat(machine, page.state, wealth))
        return false;
    machine->player->rolls = rolls;
    if (machine->scenario->terms.shooters)
        machine->player->shooters = page.shooters;
    Session session = {
        .ending = NOT_ENDED, .rolls = rolls, .profit = wealth - machine->scenario->terms.bankroll};
    return take_trip(scout, session_resume, &session);
}
