/* Commands that ask a study's question again, in whole or in part. */
#include "base/json.h"
#include "base/utf8.h"
#include "report/lab.h"
#include "report/lab/parts.h"

#include <inttypes.h>
#include <string.h>

#define SWITCHES "trace by-bet"
/* A link may hold these, but a command line cannot. */
#define NOT_FLAGS "strategy-text house-text bias-text log-text shown"

static bool is_plain(const char *word) {
    bool plain = *word != '\0';
    for (const char *c = word; *c; c++)
        plain &= is_letter(*c) || is_digit(*c) || strchr("-_./=,:%+@", *c);
    return plain;
}

static void add_quoted(Text *out, const char *word) {
    bool plain = is_plain(word);
    text_add(out, "%s", plain ? " " : " '");
    while (*word) {
        size_t length = strcspn(word, "'");
        text_add_safely(out, (Span){word, length}, false);
        text_add(out, "%s", word[length] ? "'\\''" : "");
        word += length + (word[length] != '\0');
    }
    text_add(out, "%s", plain ? "" : "'");
}

/* Hands each option's words, one or two, to `add`. Releases the question. */
static void spell(Text *out, Question *question, void (*add)(Text *out, const char *word),
                  int width) {
    int column = (int)strlen("  craps exact");
    for (const char *const *option = question->request.options; *option; option++) {
        Span key = option_key(*option);
        const char *value = option_value(*option);
        if (word_place(key, NOT_FLAGS))
            continue;
        int length =
            span_width(span_of(*option)) + (int)strlen(is_plain(*option) ? " --" : " --''");
        column += length;
        if (width && column > width) {
            text_add(out, " \\\n   ");
            column = length + 3;
        }
        if (!span_is(key, "strategy"))
            add(out, label_of("--%s", span_label(key).text).text);
        if (!word_place(key, SWITCHES))
            add(out, value);
    }
    out->failed |= question->failed;
    question_free(question);
}

static void write_spelt(Text *out, Method method, Question *question) {
    text_add(out, "  craps %s", method == METHOD_EXACT ? "exact" : "sim");
    spell(out, question, add_quoted, SCREEN_WIDTH - (int)strlen(" \\"));
    text_add(out, "\n");
}

static Question copy_of(const Request *request) {
    Question question = question_new(request->progress);
    for (const char *const *option = request->options; *option; option++)
        question_add(&question, "%s", *option);
    return question;
}

void write_watch_command(Text *out, const Study *study, const Row *row, uint64_t session) {
    Question question = question_new(study->question.request.progress);
    question_add(&question, "strategy=%s", row->entrant->operand);
    for (const char *const *option = row->question.request.options; *option; option++)
        if (!word_place(option_key(*option), "nights total bankroll"))
            question_add(&question, "%s", *option);
    if (row->scenario.terms.bankroll != USUAL_BANKROLL)
        question_add(&question, "bankroll=%s", decimal_text(row->scenario.terms.bankroll).text);
    question_add(&question, "seed=%" PRIu64, study->simulation.seed);
    question_add(&question, "first=%" PRIu64, session);
    question_add(&question, "trace");
    write_spelt(out, METHOD_SIM, &question);
}

static Question same_again(const Study *study) {
    Question question = copy_of(&study->question.request);
    static const char *const SAMPLING[] = {"seed",      "sessions", "threads",
                                           "precision", "first",    "engine"};
    for (int i = 0; i < (study->method == METHOD_EXACT ? COUNT_OF(SAMPLING) : 2); i++)
        question_remove(&question, SAMPLING[i]);
    if (study->method == METHOD_SIM && !study->simulation.given) {
        question_add(&question, "seed=%" PRIu64, study->simulation.seed);
        question_add(&question, "sessions=%" PRIu64, study->answered[0]->result.sessions);
    }
    return question;
}

static void add_json_word(Text *json, const char *word) { json_put_string(json, NULL, word); }

void json_put_args(Text *json, const char *key, const Study *study) {
    Question question = same_again(study);
    json_open_array(json, key);
    add_json_word(json, study->method == METHOD_EXACT ? "exact" : "sim");
    spell(json, &question, add_json_word, 0);
    json_close_array(json);
}

void json_put_options(Text *json, const char *key, const Study *study) {
    Question question = same_again(study);
    json_open_array(json, key);
    for (const char *const *option = question.request.options; *option; option++)
        add_json_word(json, *option);
    json_close_array(json);
    json->failed |= question.failed;
    question_free(&question);
}

void write_command(Text *out, const Study *study) {
    Question question = same_again(study);
    write_spelt(out, study->method, &question);
}

void report_way_out(const Study *study, const Row *row, Text *out) {
    const Failure *failure = &row->failure;
    if (failure->fault.kind == FAULT_TOO_LARGE || failure->fault.kind == FAULT_TOO_SLOW) {
        Question question = copy_of(&study->question.request);
        question_remove(&question, "memory");
        text_add(out,
                 "Nothing was estimated. Allow more than %zu MB with --memory, or simulate it:\n",
                 study->solving.memory >> 20);
        write_spelt(out, METHOD_SIM, &question);
    } else if (failure->session > 0 && !study->simulation.given) {
        /* A million rolls are nothing to watch. */
        bool watch = failure->fault.kind != FAULT_ENDLESS && !study_has(study, "trace");
        text_add(out, "That was in session %" PRIu64 " of seed %" PRIu64 ".%s\n", failure->session,
                 study->simulation.seed, watch ? " To watch it:" : "");
        if (watch)
            write_watch_command(out, study, row, failure->session);
    }
}
