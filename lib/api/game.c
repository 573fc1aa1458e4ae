/* The public interface to a whole game. */
#include "base/json.h"
#include "craps.h"
#include "play/play.h"

#include <stdio.h>

craps_game *craps_game_open(const char *const *options, craps_error *error) {
    Fault fault;
    Play *play = play_open(&(Request){.options = options}, (PlayHooks){0}, &fault);
    if (play || !error)
        return play;
    Fault cause = fault;
    if (cause.line > 0)
        fault_write(&fault, "line %d: %s", cause.line, cause.message);
    snprintf(error->message, sizeof error->message, "%s", fault.message);
    return NULL;
}

void craps_game_close(craps_game *game) { play_close(game); }

craps_status craps_game_send(craps_game *game, const char *line) {
    const Reply *reply = play_send(game, span_of(line));
    if (!reply->ok)
        return CRAPS_REFUSED;
    if (reply->kind == REPLY_BLANK)
        return CRAPS_BLANK;
    return reply->kind == REPLY_QUIT ? CRAPS_QUIT : CRAPS_DONE;
}

char *craps_game_view(craps_game *game, const char *what, const char *const *options) {
    Text view = {0};
    Fault fault;
    if (!play_view(game, what, options ? &(Request){.options = options} : NULL, &view, &fault)) {
        text_free(&view);
        if (fault.kind == FAULT_MEMORY)
            return NULL;
        json_open_object(&view, NULL);
        json_put_string(&view, "error", fault.message);
        json_close_object(&view);
    }
    text_add_span(&view, (Span){"", 1}); /* so that an empty view is not NULL */
    if (view.failed)
        text_free(&view);
    return view.chars;
}
