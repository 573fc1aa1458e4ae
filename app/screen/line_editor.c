#include "screen/line_editor.h"

#include "screen/input.h"

#include <stdio.h>
#include <string.h>

static void set_line(LineEditor *editor, const char *text) {
    editor->caret = (size_t)snprintf(editor->line.text, sizeof editor->line.text, "%s", text);
}

void editor_start(LineEditor *editor, const char *text) {
    editor->recalled = 0;
    set_line(editor, text);
}

void editor_remember(LineEditor *editor) {
    if (!editor->line.text[0] || strcmp(editor->line.text, editor->past[0].text) == 0)
        return;
    memmove(editor->past + 1, editor->past, (PAST_LINE_LIMIT - 1) * sizeof(TypedLine));
    editor->past[0] = editor->line;
    editor->past_count += editor->past_count < PAST_LINE_LIMIT;
}

static void recall(LineEditor *editor, int step) {
    editor->recalled = (int)greater(0, lesser(editor->recalled + step, editor->past_count));
    set_line(editor, editor->recalled ? editor->past[editor->recalled - 1].text : "");
}

static bool is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

static size_t letter_before(const char *text, size_t at) {
    while (at > 0 && is_continuation(text[--at]))
        continue;
    return at;
}

static size_t letter_after(const char *text, size_t at) {
    while (text[at] && is_continuation(text[++at]))
        continue;
    return at;
}

static size_t word_before(const char *text, size_t at) {
    while (at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0 && text[at - 1] != ' ')
        at--;
    return at;
}

static void erase(LineEditor *editor, size_t from, size_t to) {
    char *text = editor->line.text;
    memmove(text + from, text + to, strlen(text + to) + 1);
    editor->caret = from;
}

bool editor_insert(LineEditor *editor, Span text, Fault *fault) {
    char *at = editor->line.text + editor->caret;
    if (strlen(editor->line.text) + text.length > COMMAND_LENGTH_LIMIT)
        return REFUSE(fault, "a command is at most %s characters",
                      count_text(COMMAND_LENGTH_LIMIT).text);
    memmove(at + text.length, at, strlen(at) + 1);
    memcpy(at, text.start, text.length);
    editor->caret += text.length;
    return true;
}

bool editor_key(LineEditor *editor, int key, Fault *fault) {
    const char *text = editor->line.text;
    size_t caret = editor->caret;
    if (key == PRESS_UP || key == PRESS_DOWN)
        recall(editor, key == PRESS_UP ? 1 : -1);
    else if (key == PRESS_LEFT)
        editor->caret = letter_before(text, caret);
    else if (key == PRESS_RIGHT)
        editor->caret = letter_after(text, caret);
    else if (key == PRESS_HOME || key == CONTROL('a'))
        editor->caret = 0;
    else if (key == PRESS_END || key == CONTROL('e'))
        editor->caret = strlen(text);
    else if (key == PRESS_BACKSPACE)
        erase(editor, letter_before(text, caret), caret);
    else if (key == PRESS_DELETE)
        erase(editor, caret, letter_after(text, caret));
    else if (key == CONTROL('w'))
        erase(editor, word_before(text, caret), caret);
    else if (key == CONTROL('u'))
        erase(editor, 0, caret);
    else if (key >= ' ' && key < PRESS_UP)
        return editor_insert(editor, (Span){&(char){(char)key}, 1}, fault);
    return true;
}

void editor_draw(Canvas *canvas, Rect rect, const LineEditor *editor) {
    const char *text = editor->line.text;
    size_t from = 0;
    while (editor->caret > from + (size_t)rect.width - 2)
        from = letter_after(text, from);
    canvas_span(canvas, &rect, pen_of(WHITE), (Span){text + from, editor->caret - from});
    Rect caret = {rect.x, rect.y, 1, 1};
    canvas_write(canvas, &rect, pen_of(WHITE), text + editor->caret);
    canvas_tint(canvas, caret, (Pen){BLACK, GOLD, INVERSE});
}
