#include "screen/display.h"

#include "cli/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { ESCAPE_MILLISECONDS = 25, PRESS_LIMIT = 8 };

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* There is one terminal and one set of signals. */
static SCREEN *terminal;
static bool coloured;
static Input presses[PRESS_LIMIT]; /* of the mouse, yet to be answered; the latest first */
static int press_count;
static sigset_t usual_mask;
static struct sigaction usual_actions[COUNT_OF(ENDINGS)];
static volatile sig_atomic_t ending;

static void note_ending(int signal) { ending = signal; }

/* They are held back but for the wait, so that none falls between a check and the sleep. */
static void catch_signals(void) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        sigaddset(&held, ENDINGS[i]);
        sigaction(ENDINGS[i], &(struct sigaction){.sa_handler = note_ending}, &usual_actions[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &usual_mask);
}

static void release_signals(void) {
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        sigaction(ENDINGS[i], &usual_actions[i], NULL);
}

/* Every report is asked for, since after one that is masked out ncurses waits for a key even under
 * nodelay. Leaving out the clicks keeps it from joining presses and releases. */
static void listen_to_mouse(void) {
    mmask_t mask = REPORT_MOUSE_POSITION;
    for (int button = 1; button <= 5; button++)
        mask |=
            (mmask_t)NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED);
    mousemask(mask, NULL);
    mouseinterval(0);
    press_count = 0;
}

bool display_open(Fault *fault) {
    catch_signals();
    terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("dice_source")) {
        const char *name = getenv("TERM");
        display_close();
        return REFUSE(fault, "TERM='%s' cannot show the full-screen table; add --plain",
                      span_label(span_of(name ? name : "")).text);
    }
    coloured = terminal_has_colour(stdout) && has_colors() && start_color() == OK && COLORS >= 8;
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    listen_to_mouse();
    return true;
}

void display_close(void) {
    if (terminal) {
        endwin();
        delscreen(terminal);
    }
    terminal = NULL;
    release_signals();
}

static Rect canvas_place(void) {
    int width = (int)lesser(COLS, MOST_WIDTH);
    int height = (int)lesser(LINES, MOST_HEIGHT);
    return (Rect){(COLS - width) / 2, (LINES - height) / 2, width, height};
}

void display_fit(Canvas *canvas) {
    canvas->width = canvas_place().width;
    canvas->height = canvas_place().height;
    canvas->utf8 = terminal_is_utf8();
    canvas->colour = coloured;
}

static short colour_pair(Pen pen) {
    static const struct {
        int rich, ink, ground; /* of 256 colours; of 8 */
    } PALETTE[COLOUR_COUNT] = {
        [NIGHT] = {233, COLOR_BLACK, COLOR_BLACK}, [PANEL] = {235, COLOR_BLACK, COLOR_BLACK},
        [FELT] = {22, COLOR_BLACK, COLOR_BLACK},   [LIT_FELT] = {28, COLOR_BLUE, COLOR_BLUE},
        [RAIL] = {94, COLOR_BLUE, COLOR_BLUE},     [STITCH] = {151, COLOR_GREEN, COLOR_GREEN},
        [WHITE] = {231, COLOR_WHITE, COLOR_WHITE}, [BLACK] = {16, COLOR_BLACK, COLOR_BLACK},
        [GREY] = {247, COLOR_CYAN, COLOR_CYAN},    [GOLD] = {220, COLOR_YELLOW, COLOR_YELLOW},
        [ROSE] = {210, COLOR_RED, COLOR_RED},      [MINT] = {120, COLOR_GREEN, COLOR_GREEN},
        [RED] = {160, COLOR_RED, COLOR_RED},       [GREEN] = {41, COLOR_GREEN, COLOR_GREEN},
        [BLUE] = {26, COLOR_BLUE, COLOR_BLUE},     [PURPLE] = {91, COLOR_MAGENTA, COLOR_MAGENTA}};
    int pair = COLORS == 256 ? alloc_pair(PALETTE[pen.ink].rich, PALETTE[pen.ground].rich)
                             : alloc_pair(PALETTE[pen.ink].ink, PALETTE[pen.ground].ground);
    return (short)greater(pair, 0);
}

static cchar_t shown_cell(const Cell *cell) {
    cchar_t shown;
    attr_t marks = cell->pen.marks & BOLD ? A_BOLD : A_NORMAL;
    if (!coloured && (cell->pen.marks & INVERSE))
        marks |= A_REVERSE;
    setcchar(&shown, (wchar_t[]){(wchar_t)cell->glyph, L'\0'}, marks,
             (short)(coloured ? colour_pair(cell->pen) : 0), NULL);
    return shown;
}

void display_show(const Canvas *canvas) {
    Rect place = canvas_place();
    cchar_t margin = shown_cell(&(Cell){' ', {WHITE, NIGHT, 0}, 0});
    bkgrndset(&margin);
    erase();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            cchar_t shown = shown_cell(&canvas->cells[y][x]);
            if (canvas->cells[y][x].glyph != 0)
                mvadd_wch(place.y + y, place.x + x, &shown);
        }
    }
    refresh();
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
    return code < PRESS_UP ? code : PRESS_OTHER;
}

/* One KEY_MOUSE stands for all the reports that came together, and they are read latest first. */
static void read_mouse(void) {
    MEVENT event;
    while (press_count < PRESS_LIMIT && getmouse(&event) == OK) {
        Input press = {INPUT_WHEEL, event.bstate & BUTTON4_PRESSED ? PRESS_UP : PRESS_DOWN,
                       event.x - canvas_place().x, event.y - canvas_place().y};
        if (event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED))
            press.kind = event.bstate & BUTTON1_PRESSED ? INPUT_CLICK : INPUT_RIGHT_CLICK;
        if (event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED))
            presses[press_count++] = press;
    }
}

static bool read_input(Input *input) {
    int code = ERR;
    while (press_count == 0 && (code = getch()) == KEY_MOUSE)
        read_mouse();
    if (press_count > 0) {
        *input = presses[--press_count];
        return true;
    }
    if (code == CONTROL('l'))
        clearok(curscr, TRUE);
    bool redraws = code == KEY_RESIZE || code == CONTROL('l');
    *input = (Input){.kind = redraws ? INPUT_RESIZE : INPUT_KEY, .key = key_of(code)};
    return code != ERR;
}

/* A terminal that has gone is always ready, with nothing to read. */
static bool has_gone(const struct pollfd *keyboard) {
    int waiting = 0;
    return (keyboard->revents & (POLLHUP | POLLERR | POLLNVAL)) ||
           ioctl(keyboard->fd, FIONREAD, &waiting) != 0;
}

Input display_wait(int milliseconds) {
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    Input input;
    while (!ending) {
        if (read_input(&input))
            return input;
        struct pollfd keyboard = {STDIN_FILENO, POLLIN, 0};
        int ready = ppoll(&keyboard, 1, milliseconds == FOR_EVER ? NULL : &limit, &usual_mask);
        if (ready == 0)
            return (Input){.kind = INPUT_TIME_UP};
        if (ready > 0 ? has_gone(&keyboard) : errno != EINTR)
            break;
    }
    return (Input){.kind = INPUT_STOP};
}
