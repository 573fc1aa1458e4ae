#include "screen/keyboard.h"

#include <stdlib.h>

#include <curses.h>

enum { ESCAPE_MILLISECONDS = 25, SEQUENCE_MILLISECONDS = 200, MODIFIER_BITS = 4 | 8 | 16 };

/* The keypad sends "ESC O" and a letter from "j" on. */
static const char KEYPAD[] = "*+,-./0123456789";

/* ncurses turns the mouse on and off, but its reports are read here: it keeps only eight, and takes
 * a sideways scroll or a fourth button for one of the first three. */
void keyboard_open(void) {
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    mousemask(BUTTON1_PRESSED, NULL);
    define_key(NULL, KEY_MOUSE);
    for (int i = 0; KEYPAD[i]; i++)
        define_key(label_of("\033O%c", 'j' + i).text, KEYPAD[i]);
    define_key("\033OM", '\n');
    define_key("\033OX", '=');
}

static int key_of(int code) {
    static const int KEYS[][2] = {{KEY_UP, PRESS_UP},
                                  {KEY_DOWN, PRESS_DOWN},
                                  {KEY_LEFT, PRESS_LEFT},
                                  {KEY_RIGHT, PRESS_RIGHT},
                                  {KEY_HOME, PRESS_HOME},
                                  {KEY_END, PRESS_END},
                                  {KEY_PPAGE, PRESS_PAGE_UP},
                                  {KEY_NPAGE, PRESS_PAGE_DOWN},
                                  {KEY_BACKSPACE, PRESS_BACKSPACE},
                                  {'\b', PRESS_BACKSPACE},
                                  {0x7F, PRESS_BACKSPACE},
                                  {KEY_DC, PRESS_DELETE},
                                  {KEY_BTAB, PRESS_BACK_TAB},
                                  {KEY_ENTER, '\n'},
                                  {'\r', '\n'}};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i][0] == code)
            return KEYS[i][1];
    if (code >= KEY_F(1) && code <= KEY_F(PLAYER_LIMIT))
        return PRESS_PLAYER + code - KEY_F(1);
    return code < PRESS_UP ? code : PRESS_OTHER;
}

/* Of a sequence that has begun. */
static int next_byte(void) {
    timeout(SEQUENCE_MILLISECONDS);
    int byte = getch();
    nodelay(stdscr, TRUE);
    return byte;
}

/* As xterm numbers the buttons and the cells. False for what should not act. */
static bool read_press(int button, int column, int row, Input *input) {
    button &= ~MODIFIER_BITS;
    *input = (Input){INPUT_WHEEL, button == 64 ? PRESS_UP : PRESS_DOWN, column - 1, row - 1};
    if (button == 0 || button == 2)
        input->kind = button == 0 ? INPUT_CLICK : INPUT_RIGHT_CLICK;
    return button == 0 || button == 2 || button == 64 || button == 65;
}

/* What follows "ESC [" or "ESC O": a report of the mouse, or else a key that ncurses does not know,
 * whose letters must not act as keys themselves. */
static bool read_sequence(Input *input) {
    int numbers[3] = {0};
    int first = next_byte();
    if (first == 'M') {
        for (int i = 0; i < COUNT_OF(numbers); i++)
            numbers[i] = next_byte() - ' ';
        return read_press(numbers[0], numbers[1], numbers[2], input);
    }
    int byte = first;
    for (int at = 0; byte >= ' ' && byte < '@'; byte = next_byte()) {
        at += byte == ';';
        if (is_digit((char)byte) && at < COUNT_OF(numbers) && numbers[at] < 10000)
            numbers[at] = 10 * numbers[at] + byte - '0';
    }
    return first == '<' && byte == 'M' && read_press(numbers[0], numbers[1], numbers[2], input);
}

static bool begins_sequence(int code) {
    int next = code == PRESS_ESCAPE ? getch() : ERR;
    if (next == '[' || next == 'O')
        return true;
    if (next != ERR)
        ungetch(next);
    return false;
}

bool keyboard_read(Input *input) {
    int code = getch();
    for (; begins_sequence(code); code = getch())
        if (read_sequence(input))
            return true;
    if (code == CONTROL('l'))
        clearok(curscr, TRUE);
    bool redraws = code == KEY_RESIZE || code == CONTROL('l');
    *input = (Input){.kind = redraws ? INPUT_RESIZE : INPUT_KEY, .key = key_of(code)};
    return code != ERR;
}
