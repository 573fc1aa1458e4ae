#include "store/seat.h"

bool seat_bet(Seat *seat, Span line, Fault *fault) { return game_bet(seat->game, line, fault); }

bool seat_roll(Seat *seat, Roll roll, bool follow, Fault *fault) {
    return game_roll(seat->game, roll, follow, fault);
}

bool seat_undo(Seat *seat, Fault *fault) {
    if (!game_can_undo(seat->game, fault))
        return false;
    game_undo(seat->game);
    return true;
}
