#include "commands/line_mode/prompt.h"

#include "cli/terminal.h"
#include "play/play.h"

#include <histedit.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LINES_REMEMBERED = 500, MOST_MATCHES = 160, LIST_WIDTH = 78 };

struct Prompt {
    EditLine *editor;
    History *history;
    const craps_game *game;
};

typedef struct {
    Span typed;
    const char *words[MOST_MATCHES];
    int count;
} Matches;

static Matches find_matches(const craps_game *game, Span before, Span typed) {
    Matches matches = {.typed = typed};
    before = span_trim(before);
    bool is_first = before.length == 0 || strchr(";:", before.start[before.length - 1]);
    const char *word = NULL;
    for (int i = 0; matches.count < MOST_MATCHES && (word = play_word(game, is_first, i)); i++)
        if (strncasecmp(word, typed.start, typed.length) == 0)
            matches.words[matches.count++] = word;
    return matches;
}

static size_t shared_length(const Matches *matches) {
    size_t length = strlen(matches->words[0]);
    for (int i = 1; i < matches->count; i++)
        while (strncasecmp(matches->words[0], matches->words[i], length) != 0)
            length--;
    return length;
}

static void list_matches(const Matches *matches) {
    int column = LIST_WIDTH;
    for (int i = 0; i < matches->count; i++) {
        if (column + (int)strlen(matches->words[i]) > LIST_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%s  ", matches->words[i]);
    }
    putchar('\n');
}

static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    Prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    const LineInfo *line = el_line(editor);
    const char *word = line->cursor;
    while (word > line->buffer && !is_blank(word[-1]) && word[-1] != ';')
        word--;
    Span typed = {word, (size_t)(line->cursor - word)};
    Matches matches =
        find_matches(prompt->game, (Span){line->buffer, (size_t)(word - line->buffer)}, typed);
    if (matches.count == 0)
        return CC_ERROR;
    Label more = label_of("%.*s%s", (int)(shared_length(&matches) - typed.length),
                          matches.words[0] + typed.length, matches.count == 1 ? " " : "");
    if (*more.text)
        return el_insertstr(editor, more.text) == 0 ? CC_REFRESH : CC_ERROR;
    list_matches(&matches);
    return CC_REDISPLAY;
}

static const char *prompt_text(EditLine *editor) {
    (void)editor;
    return "> ";
}

/* The editor types the tail of any sequence that it does not know, so an arrow, Home, End or Delete
 * gets a meaning with every modifier: Ctrl or Alt and an arrow move by a word. */
static void bind_word_keys(EditLine *editor) {
    for (int modifier = 2; modifier <= 8; modifier++) {
        const char *const keys[][2] = {{"1A", "ed-prev-history"},
                                       {"1B", "ed-next-history"},
                                       {"1C", modifier == 2 ? "ed-next-char" : "em-next-word"},
                                       {"1D", modifier == 2 ? "ed-prev-char" : "ed-prev-word"},
                                       {"1H", "ed-move-to-beg"},
                                       {"1F", "ed-move-to-end"},
                                       {"3~", "em-delete-next-word"}};
        for (int i = 0; i < COUNT_OF(keys); i++)
            el_set(editor, EL_BIND,
                   label_of("\\e[%c;%d%s", *keys[i][0], modifier, keys[i][0] + 1).text, keys[i][1],
                   NULL);
    }
    static const char *const PLAIN[][2] = {
        {"\\e[1~", "ed-move-to-beg"},      {"\\e[4~", "ed-move-to-end"},
        {"\\e[3~", "ed-delete-next-char"}, {"\\e[2~", "ed-ignore"},
        {"\\e[5~", "ed-prev-history"},     {"\\e[6~", "ed-next-history"},
        {"\\eOd", "ed-prev-word"},         {"\\eOc", "em-next-word"}};
    for (int i = 0; i < COUNT_OF(PLAIN); i++)
        el_set(editor, EL_BIND, PLAIN[i][0], PLAIN[i][1], NULL);
}

Prompt *prompt_new(const craps_game *game) {
    Prompt *prompt = malloc(sizeof *prompt);
    if (!prompt)
        return NULL;
    *prompt = (Prompt){el_init("craps", stdin, stdout, stderr), history_init(), game};
    if (!prompt->editor || !prompt->history) {
        prompt_free(prompt);
        return NULL;
    }
    HistEvent unused;
    history(prompt->history, &unused, H_SETSIZE, LINES_REMEMBERED);
    history(prompt->history, &unused, H_SETUNIQUE, 1);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_PROMPT, prompt_text);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_SIGNAL, 1);
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    /* The narrow form leaks its copies of the two texts. */
    el_wset(prompt->editor, EL_ADDFN, L"complete", L"Complete a word", complete);
    el_set(prompt->editor, EL_BIND, "^I", "complete", NULL);
    bind_word_keys(prompt->editor);
    el_source(prompt->editor, NULL); /* the user's own keys, from ~/.editrc */
    return prompt;
}

void prompt_free(Prompt *prompt) {
    if (!prompt)
        return;
    if (prompt->editor)
        el_end(prompt->editor);
    if (prompt->history)
        history_end(prompt->history);
    free(prompt);
}

bool prompt_read(Prompt *prompt, Line *line) {
    if (fflush(stdout) != 0 || interrupted())
        return false;
    int count = 0;
    const char *text = el_gets(prompt->editor, &count);
    if (!text || interrupted()) {
        putchar('\n');
        return false;
    }
    Span typed = span_trim(span_of(text));
    line->length = typed.length < LINE_KEPT ? typed.length : LINE_KEPT;
    memcpy(line->text, typed.start, line->length);
    line->text[line->length] = '\0';
    HistEvent unused;
    if (line->length > 0)
        history(prompt->history, &unused, H_ENTER, line->text);
    return true;
}
