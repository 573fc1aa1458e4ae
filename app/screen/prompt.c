#include "screen/prompt.h"

#include "screen/input.h"
#include "screen/moves.h"

void prompt_open(Scene *scene, const char *start) {
    scene->mode = MODE_PROMPT;
    editor_start(&scene->prompt, start);
}

/* Each word that starts with what is being typed, and then NULL. Start with *next at 0. */
static const char *next_match(const Scene *scene, int *next) {
    Span typed = editor_word(&scene->prompt);
    Span before =
        span_trim((Span){scene->prompt.line.text, (size_t)(typed.start - scene->prompt.line.text)});
    bool first = before.length == 0 || strchr(":;", before.start[before.length - 1]);
    for (const char *word; typed.length > 0 && (word = play_word(scene->game, first, (*next)++));)
        if (strlen(word) >= typed.length && span_equal(typed, (Span){word, typed.length}))
            return word;
    return NULL;
}

static void complete(Scene *scene) {
    LineEditor *prompt = &scene->prompt;
    Span typed = editor_word(prompt);
    int next = 0;
    const char *first = next_match(scene, &next);
    if (!first)
        return;
    size_t shared = strlen(first);
    bool is_whole = true;
    for (const char *word; (word = next_match(scene, &next));) {
        while (strlen(word) < shared || !span_equal((Span){first, shared}, (Span){word, shared}))
            shared--;
        is_whole &= word[shared] == ' ' || word[shared] == '\0';
    }
    is_whole &= first[shared] == ' ' || first[shared] == '\0';
    while (((unsigned char)first[shared] & 0xC0) == 0x80 && shared > typed.length)
        shared--; /* names may part within a character */
    bool leads = typed.start == prompt->line.text &&
                 snapshot_find(scene->game->now, (Span){first, shared}) >= 0;
    if (editor_insert(prompt, (Span){first + typed.length, shared - typed.length},
                      &scene->notice) &&
        is_whole)
        editor_insert(prompt, span_of(leads ? ": " : " "), &scene->notice);
}

void prompt_key(Scene *scene, int key) {
    LineEditor *prompt = &scene->prompt;
    bool empty = !prompt->line.text[0];
    if (key == '\n' || key == PRESS_ESCAPE || (key == PRESS_BACKSPACE && empty))
        scene->mode = MODE_FELT;
    else if (key == '\t')
        complete(scene);
    else if (key != ':' || !empty)
        editor_key(prompt, key, &scene->notice);
    if (key == '\n') {
        editor_remember(prompt);
        move_send(scene, prompt->line.text);
    }
}

void prompt_draw(Canvas *canvas, const Scene *scene) {
    Text above = {0};
    int next = 0;
    for (const char *word; (word = next_match(scene, &next));)
        text_add(&above, "%s%s", above.length ? ", " : "Tab: ", word);
    if (above.length == 0 && scene_has_company(scene))
        text_add(&above, "Bets go to %s, unless a name or 'all:' comes first. Esc goes back.",
                 scene_gambler(scene)->name.text);
    else if (above.length == 0)
        text_add(&above, "Type a command, such as '66 inside' or 'join Ann 200'. Esc goes back.");
    canvas_paragraph(canvas, scene->layout.coach, pen_of(GREY), text_chars(&above));
    text_free(&above);
    Rect line = scene->layout.prompt;
    canvas_write(canvas, &line, bold_pen(GOLD), ": ");
    editor_draw(canvas, line, &scene->prompt);
}
