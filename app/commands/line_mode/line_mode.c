#include "commands/line_mode/line_mode.h"

#include "cli/say.h"
#include "cli/terminal.h"
#include "commands/line_mode/answer.h"
#include "commands/line_mode/prompt.h"
#include "report/bet_rules.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char HELP[] = "  pass 10, place 6,8 12   set a bet to that amount; 0 takes it down\n"
                           "  place inside total 44   split an amount (or outside, across)\n"
                           "  odds pass 30            odds behind a line bet (or 2x, max)\n"
                           "  press place 6 6         add to a bet\n"
                           "  keep place 6 12         set a bet only if it is not up\n"
                           "  take place 6            take down a bet (or a kind, or all)\n"
                           "  on place, off all       call bets working or off (auto: as usual)\n"
                           "  roll, roll 3 4          roll the dice, or enter real ones\n"
                           "  look                    show the bets that are up\n"
                           "  undo                    take back the last move\n"
                           "  rules BET               explain a bet, with this house's pays\n"
                           "  quit                    leave the table\n\n"
                           "New to craps? Try 'pass 10', then 'roll' until it wins or loses.\n\n";

static bool explain(FILE *stream, const House *house, const TableCommand *command, Fault *fault) {
    if (command->kind == COMMAND_HELP)
        fputs(HELP, stream);
    else if (command->topic.length == 0)
        fputs("Name a bet or a word, as in 'rules pass'.\n\n", stream);
    return print_topic(stream, house, command->topic, fault);
}

static bool write_explanation(const House *house, const TableCommand *command, Answer *answer) {
    size_t length = 0;
    FILE *stream = open_memstream(&answer->text, &length);
    if (!stream)
        return OUT_OF_MEMORY(&answer->fault);
    bool explained = explain(stream, house, command, &answer->fault);
    return fclose(stream) == 0 ? explained : OUT_OF_MEMORY(&answer->fault);
}

static bool starts_utf16(Span line) {
    return line.length >= 2 &&
           (memcmp(line.start, "\xFF\xFE", 2) == 0 || memcmp(line.start, "\xFE\xFF", 2) == 0);
}

static bool carry_out(Seat *seat, Span line, Answer *answer) {
    if (starts_utf16(line)) {
        answer->kind = COMMAND_QUIT; /* every later line would be refused too */
        return REFUSE(&answer->fault, "the commands are in UTF-16; save them as UTF-8");
    }
    TableCommand command;
    bool read = command_read(line, &command, &answer->fault);
    answer->kind = read ? command.kind : COMMAND_BETS;
    if (!read)
        return false;
    switch (command.kind) {
    case COMMAND_BETS:
        return seat_bet(seat, line, &answer->fault);
    case COMMAND_ROLL:
        return seat_roll(seat, command.roll, true, &answer->fault);
    case COMMAND_UNDO:
        return seat_undo(seat, &answer->fault);
    case COMMAND_HELP:
    case COMMAND_RULES:
        return write_explanation(&seat->game->house, &command, answer);
    default:
        return true;
    }
}

static void tell_refusal(const Fault *fault, int64_t line_number) {
    if (isatty(STDIN_FILENO))
        remark("No: %s", fault->message);
    else
        complain("line %" PRId64 ": %s", line_number, fault->message);
}

Status line_mode_run(Seat *seat, bool json) {
    bool typed = !json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    interrupt_catch();
    Prompt *prompt = typed ? prompt_new(NULL) : NULL;
    if (json)
        dice_source_show_seed(&seat->dice_source);
    else
        dealer_greet(seat);
    Status status = STATUS_OK;
    Answer answer = {.kind = COMMAND_NONE};
    Line line;
    for (int64_t number = 1;
         answer.kind != COMMAND_QUIT && (prompt ? prompt_read(prompt, &line) : line_read(&line));
         number++) {
        answer.before = *seat->game->now;
        answer.done = carry_out(seat, line_span(&line), &answer);
        if (answer.kind == COMMAND_NONE)
            continue;
        if (!json && answer.done)
            dealer_answer(seat->game, &answer);
        else if (!json)
            tell_refusal(&answer.fault, number);
        if ((json && !json_answer(seat->game, &answer)) || !answer.done)
            status = STATUS_BAD_INPUT;
        free(answer.text);
        answer.text = NULL;
    }
    prompt_free(prompt);
    if (!json)
        dealer_take_leave(seat->game);
    return interrupted() ? STATUS_INTERRUPTED : status;
}
