#include "play/game.h"

#include "base/grow.h"
#include "strategy/command.h"

#include <stdlib.h>
#include <string.h>

struct Step {
    Position position;
    int64_t *vars; /* the strategy's, so that undo winds it back too */
    size_t var_count, var_capacity;
};

static void outcome_copy(Outcome *to, const Outcome *from) {
    memcpy(to, from, offsetof(Outcome, events) + (size_t)from->count * sizeof(Event));
}

static void position_copy(Position *to, const Position *from) {
    table_copy(&to->table, &from->table);
    outcome_copy(&to->last, &from->last);
    size_t rest = offsetof(Position, moves);
    memcpy((char *)to + rest, (const char *)from + rest, sizeof *to - rest);
}

static int ring_index(const Game *game, int64_t move) {
    return (int)(move % COUNT_OF(game->steps));
}

/* NULL when memory runs out. */
static Step *step_for(Game *game, int64_t move) {
    Step **step = &game->steps[ring_index(game, move)];
    if (!*step)
        *step = calloc(1, sizeof **step);
    return *step;
}

static bool step_set_vars(Step *step, Vars vars) {
    if (!GROW(step->vars, step->var_capacity, vars.count))
        return false;
    step->var_count = vars.count;
    if (vars.count > 0)
        memcpy(step->vars, vars.words, vars.count * sizeof *step->vars);
    return true;
}

Game *game_new(const House *house, Cents bankroll, Dice dice) {
    Game *game = calloc(1, sizeof *game);
    Step *first = game ? step_for(game, 0) : NULL;
    if (!first) {
        free(game);
        return NULL;
    }
    game->house = *house;
    game->bankroll = bankroll;
    game->dice = dice;
    table_open(&first->position.table, bankroll);
    game->now = &first->position;
    return game;
}

void game_free(Game *game) {
    if (!game)
        return;
    for (int i = 0; i < COUNT_OF(game->steps); i++) {
        if (game->steps[i])
            free(game->steps[i]->vars);
        free(game->steps[i]);
    }
    player_free(game->player);
    free(game);
}

bool game_set_strategy(Game *game, const Strategy *strategy, Fault *fault) {
    game->player = player_new(strategy, &game->house, game->bankroll);
    return game->player ? player_sit_down(game->player, fault) : OUT_OF_MEMORY(fault);
}

/* A move is worked out on a copy of the present, which becomes the present only if all goes well.
 */
static Step *start_draft(Game *game, Fault *fault) {
    Step *draft = step_for(game, game->now->moves + 1);
    if (!draft || !step_set_vars(draft, game_vars(game))) {
        fault_write(fault, "out of memory");
        return NULL;
    }
    position_copy(&draft->position, game->now);
    return draft;
}

static void make_move(Game *game, Step *draft) {
    draft->position.moves++;
    game->undoable += game->undoable < UNDO_LIMIT;
    game->now = &draft->position;
}

/* An undo that showed no change would puzzle, so such a draft only takes the present's place. */
static void make_move_if_changed(Game *game, Step *draft) {
    if (!table_equal(&draft->position.table, &game->now->table)) {
        make_move(game, draft);
        return;
    }
    int64_t moves = game->now->moves;
    game->steps[ring_index(game, moves + 1)] = game->steps[ring_index(game, moves)];
    game->steps[ring_index(game, moves)] = draft;
    game->now = &draft->position;
}

bool game_bet(Game *game, Span line, Fault *fault) {
    Step *draft = start_draft(game, fault);
    if (!draft || !command_bet(line, &draft->position.table, &game->house, fault))
        return false;
    make_move_if_changed(game, draft);
    return true;
}

static bool run_strategy(Player *player, Step *draft, Fault *fault) {
    Position *position = &draft->position;
    if (!player)
        return true;
    player->run = (Run){0};
    if (position->strategy_has_run || position->strategy_has_ended)
        return true;
    if (!player_sit_down(player, fault))
        return false;
    if (draft->var_count > 0 && !player_vars_fit(player, draft->vars, draft->var_count))
        return REFUSE(fault, "the strategy's saved variables are damaged");
    if (draft->var_count > 0 && !player_load_vars(player, draft->vars))
        return OUT_OF_MEMORY(fault);
    table_copy(&player->table, &position->table);
    outcome_copy(&player->last, &position->last);
    player->rolls = position->rolls;
    player->shooters = position->shooters;
    if (!player_run(player, fault))
        return false;
    draft->var_count = player_var_words(player);
    if (!GROW(draft->vars, draft->var_capacity, draft->var_count))
        return OUT_OF_MEMORY(fault);
    player_save_vars(player, draft->vars);
    table_copy(&position->table, &player->table);
    position->strategy_has_run = true;
    position->strategy_has_ended = player->run.stopped;
    return true;
}

bool game_follow(Game *game, Fault *fault) {
    Step *draft = start_draft(game, fault);
    if (!draft || !run_strategy(game->player, draft, fault))
        return false;
    make_move_if_changed(game, draft);
    return true;
}

static bool draw(const Dice *dice, Position *position, Roll *roll, Fault *fault) {
    if (!dice_roll(dice, (uint64_t)position->drawn, roll))
        return REFUSE(fault, "the dice ran out after %s roll%s; type real ones, as in 'roll 3 4'",
                      count_text(position->drawn).text, position->drawn == 1 ? "" : "s");
    position->drawn++;
    return true;
}

bool game_roll(Game *game, Roll roll, bool follow, Fault *fault) {
    Step *draft = start_draft(game, fault);
    if (!draft || (follow && !run_strategy(game->player, draft, fault)))
        return false;
    Position *position = &draft->position;
    table_copy(&game->staked, &position->table);
    if ((roll.total == 0 && !draw(&game->dice, position, &roll, fault)) ||
        !table_roll(&position->table, &game->house, roll, &position->last, fault))
        return false;
    position->rolls++;
    position->shooters += position->last.throw == THROW_SEVEN_OUT;
    position->strategy_has_run = false;
    make_move(game, draft);
    return true;
}

bool game_can_undo(const Game *game, Fault *fault) {
    if (game->undoable > 0)
        return true;
    if (game->now->moves == 0)
        return REFUSE(fault, "there is nothing to undo");
    return REFUSE(fault, "undo goes back at most %s moves", count_text(UNDO_LIMIT).text);
}

void game_undo(Game *game) {
    game->now = game_past(game, 1);
    game->undoable--;
}

const Position *game_past(const Game *game, int back) {
    return &game->steps[ring_index(game, game->now->moves - back)]->position;
}

Vars game_vars(const Game *game) {
    const Step *present = game->steps[ring_index(game, game->now->moves)];
    return (Vars){present->vars, present->var_count};
}

void game_forget_strategy(Game *game) {
    for (int i = 0; i < COUNT_OF(game->steps); i++) {
        Step *step = game->steps[i];
        if (step) {
            step->position.strategy_has_run = step->position.strategy_has_ended = false;
            step->var_count = 0;
        }
    }
}

bool game_restore(Game *game, const Position *position, Vars vars, Fault *fault) {
    bool follows = position->moves == game->now->moves + 1;
    Step *step = step_for(game, position->moves);
    if (!step || !step_set_vars(step, vars))
        return OUT_OF_MEMORY(fault);
    position_copy(&step->position, position);
    game->undoable = follows ? (int)lesser(game->undoable + 1, UNDO_LIMIT) : 0;
    game->now = &step->position;
    return true;
}
