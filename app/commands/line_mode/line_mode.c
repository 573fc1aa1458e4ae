#include "commands/line_mode/line_mode.h"

#include "cli/say.h"
#include "cli/terminal.h"
#include "commands/line_mode/prompt.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static bool show(craps_game *game, const char *what) {
    char *view = craps_game_view(game, what, NULL);
    bool shown = view != NULL;
    if (!shown)
        complain("out of memory");
    else if (strcmp(what, "reply") == 0)
        puts(view); /* JSON, in ASCII */
    else
        put_safely(stdout, span_of(view), true);
    craps_free(view);
    return shown;
}

static void tell_refusal(craps_game *game, int64_t line_number) {
    char *why = craps_game_view(game, "words", NULL);
    Span words = span_trim(span_of(why ? why : "out of memory"));
    if (isatty(STDIN_FILENO))
        remark("No: %.*s", (int)words.length, words.start);
    else
        complain("line %" PRId64 ": %.*s", line_number, (int)words.length, words.start);
    craps_free(why);
}

static bool is_utf16(const Line *line) {
    return strncmp(line->text, "\xFF\xFE", 2) == 0 || strncmp(line->text, "\xFE\xFF", 2) == 0;
}

static craps_status send_line(craps_game *game, Line *line) {
    for (size_t i = 0; i < line->length; i++)
        if (line->text[i] == '\0') /* which would hide the rest of the line */
            line->text[i] = '\x7F';
    return craps_game_send(game, line->text);
}

static Status answer_lines(craps_game *game, Prompt *prompt, bool json) {
    Status status = STATUS_OK;
    craps_status done = CRAPS_BLANK;
    Line line;
    for (int64_t number = 1;
         done != CRAPS_QUIT && (prompt ? prompt_read(prompt, &line) : line_read(&line)); number++) {
        done = send_line(game, &line);
        if (done == CRAPS_BLANK)
            continue;
        if (!json && done == CRAPS_REFUSED)
            tell_refusal(game, number);
        else if (!show(game, json ? "reply" : "words"))
            status = STATUS_BAD_INPUT;
        if (done == CRAPS_REFUSED)
            status = STATUS_BAD_INPUT;
        if (is_utf16(&line)) /* every later line would be refused too */
            break;
    }
    return status;
}

Status line_mode_play(craps_game *game, bool json) {
    bool typed = !json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    interrupt_catch();
    Prompt *prompt = typed ? prompt_new(game) : NULL;
    if (!json)
        show(game, "welcome");
    Status status = answer_lines(game, prompt, json);
    prompt_free(prompt);
    if (!json && !show(game, "farewell"))
        status = STATUS_BAD_INPUT;
    return interrupted() ? STATUS_INTERRUPTED : status;
}
