/* A line of text being typed, and the lines typed before it. Start with a zeroed LineEditor. */
#ifndef SCREEN_LINE_EDITOR_H
#define SCREEN_LINE_EDITOR_H

#include "screen/canvas.h"
#include "strategy/command.h"

enum { PAST_LINE_LIMIT = 32 };

typedef struct {
    char text[COMMAND_LENGTH_LIMIT + 1];
} TypedLine;

typedef struct {
    TypedLine line;
    size_t caret;
    TypedLine past[PAST_LINE_LIMIT]; /* the latest first */
    int past_count, recalled;
} LineEditor;

void editor_start(LineEditor *editor, const char *text);
/* Keeps the line for Up to recall. */
void editor_remember(LineEditor *editor);
/* These two are refused when the line is full. */
bool editor_key(LineEditor *editor, int key, Fault *fault);
bool editor_insert(LineEditor *editor, Span text, Fault *fault);
void editor_draw(Canvas *canvas, Rect rect, const LineEditor *editor);

#endif
