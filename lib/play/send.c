/* The one dispatcher: what a line asks for, and for whom. Betting commands are the strategies' own,
 * and go to their parser. */
#include "base/utf8.h"
#include "explain/topics.h"
#include "play/autopilot.h"
#include "play/dealer.h"
#include "play/hint.h"
#include "play/lesson.h"
#include "play/rehearsal.h"
#include "play/views.h"
#include "strategy/command.h"
#include "strategy/vocabulary.h"

enum { PAGE_WIDTH = 76 };

static const char HELP[] =
    "  pass 10, place 6,8 12   set a bet to that amount; 0 takes it down\n"
    "  66 inside               split an amount (or outside, across)\n"
    "  odds pass 30            odds behind a line bet (or 2x, max); full odds\n"
    "  press 6, parlay field   double a bet (or add an amount); let a win ride\n"
    "  take place 6            take down a bet (or a kind, or all)\n"
    "  on place, off all       call bets working or off (auto: as usual)\n"
    "  again                   put the last bets back up\n"
    "  roll, roll 3 4, roll 7  roll the dice, or enter real ones\n"
    "  undo                    take back the last move\n"
    "  look, hint, summary     the bets that are up; what next; the game so far\n"
    "  rebuy 100               buy more chips\n"
    "  join Ann 200            seat a friend; then 'Ann: pass 10', 'leave Ann'\n"
    "  autopilot molly         let a strategy bet (or rehearse it; or off)\n"
    "  rules BET               explain a bet, with this house's pays\n"
    "  quit                    leave the table\n\n"
    "New to craps? Try 'pass 10', then 'roll' until it wins or loses.\n\n";

static bool line_undo(const TableLine *line, Fault *fault) {
    if (!move_take_back(line->play, fault))
        return false;
    dealer_call_undo(line->play, line->play->draft);
    return true;
}

static bool line_look(const TableLine *line, Fault *fault) {
    write_look(&line->play->reply.text, line->play);
    return text_check(&line->play->reply.text, fault);
}

static bool line_hint(const TableLine *line, Fault *fault) {
    Play *play = line->play;
    int player = 0;
    if (!span_is(line->who, "you") && !snapshot_require(play->now, line->who, &player, fault))
        return false;
    write_hint(&play->reply.text, play, player);
    return true;
}

static bool line_summary(const TableLine *line, Fault *fault) {
    Text *text = &line->play->reply.text;
    if (!write_summary(text, line->play, fault))
        return false;
    if (text->length == 0)
        text_add(text, "The dice have not rolled yet.\n");
    return true;
}

static bool line_help(const TableLine *line, Fault *fault);

typedef enum {
    TAKES_MORE = 1,   /* words may follow it */
    TAKES_NAME = 2,   /* it may follow "NAME:" */
    AFTER_LESSON = 4, /* refused until the lesson is over */
    IS_SHORT = 8      /* for another word, and not offered in completion */
} CommandTrait;

typedef struct {
    const char *word;
    bool (*carry_out)(const TableLine *line, Fault *fault); /* NULL if there is nothing to do */
    ReplyKind kind;
    unsigned traits;
} TableWord;

static const TableWord WORDS[] = {
    {"roll", line_roll, REPLY_ROLL, TAKES_MORE | TAKES_NAME},
    {"r", line_roll, REPLY_ROLL, TAKES_MORE | TAKES_NAME | IS_SHORT},
    {"again", line_again, REPLY_BETS, TAKES_NAME},
    {"full", line_full_odds, REPLY_BETS, TAKES_MORE | TAKES_NAME},
    {"layout", line_layout, REPLY_BETS, TAKES_MORE | TAKES_NAME},
    {"undo", line_undo, REPLY_UNDO, 0},
    {"join", line_join, REPLY_JOIN, TAKES_MORE | AFTER_LESSON},
    {"leave", line_leave, REPLY_LEAVE, TAKES_MORE | TAKES_NAME | AFTER_LESSON},
    {"rebuy", line_rebuy, REPLY_REBUY, TAKES_MORE | TAKES_NAME | AFTER_LESSON},
    {"autopilot", line_autopilot, REPLY_MODE, TAKES_MORE | AFTER_LESSON},
    {"step", line_step, REPLY_BETS, AFTER_LESSON},
    {"rehearse", line_rehearse, REPLY_MODE, TAKES_MORE | AFTER_LESSON},
    {"fix", line_fix, REPLY_BETS, 0},
    {"next", line_next, REPLY_MODE, 0},
    {"look", line_look, REPLY_LOOK, TAKES_NAME},
    {"hint", line_hint, REPLY_HINT, TAKES_NAME},
    {"summary", line_summary, REPLY_SUMMARY, 0},
    {"help", line_help, REPLY_HELP, TAKES_MORE},
    {"?", line_help, REPLY_HELP, IS_SHORT},
    {"rules", line_help, REPLY_RULES, TAKES_MORE},
    {"quit", NULL, REPLY_QUIT, 0},
    {"exit", NULL, REPLY_QUIT, IS_SHORT},
    {"q", NULL, REPLY_QUIT, IS_SHORT}};

static const TableWord *find_word(Span word) {
    for (const TableWord *known = WORDS; known < WORDS + COUNT_OF(WORDS); known++)
        if (span_is(word, known->word))
            return known;
    return NULL;
}

static bool line_help(const TableLine *line, Fault *fault) {
    Reply *reply = &line->play->reply;
    Span topic = line->rest;
    bool of_command = find_word(topic) || word_place(topic, "keep take on off auto") ||
                      (reply->kind == REPLY_HELP && (topic.length == 0 || span_is(topic, "press")));
    reply->kind = of_command ? REPLY_HELP : REPLY_RULES;
    if (of_command)
        text_add(&reply->text, "%s", HELP);
    else if (topic.length == 0)
        text_add(&reply->text, "Name a bet or a word, as in 'rules pass'.\n\n");
    return explain_topic(&reply->text, &line->play->setup.house, of_command ? span_of("") : topic,
                         PAGE_WIDTH, fault);
}

const char *play_word(const Play *play, bool first, int index) {
    for (const TableWord *known = WORDS; known < WORDS + COUNT_OF(WORDS); known++)
        if (first && !(known->traits & IS_SHORT) && index-- == 0)
            return known->word;
    Word word;
    for (int i = 0; vocabulary_word(i, &word); i++)
        if (word.at_table && !strchr(word.word, ' ') &&
            (word.kind == WORD_BET || first == (word.kind == WORD_COMMAND)) && index-- == 0)
            return word.word;
    if (index-- == 0)
        return "odds";
    for (int i = 1; i < play->now->count; i++)
        if (play->now->players[i].presence != GONE && index-- == 0)
            return play->now->players[i].name.text;
    return NULL;
}

/* The betting parser knows no word of the table's, so its suggestion may not be the nearest. */
static bool refuse_misspelt(const Play *play, Span word, Fault *fault) {
    Nearest nearest = nearest_to(word);
    const char *known = NULL;
    if (word.length > 0 && snapshot_find(play->now, word) > 0)
        return REFUSE(fault, "a name takes a colon, as in '%.*s: pass 10'", (int)word.length,
                      word.start);
    for (int i = 0; (known = play_word(play, true, i)); i++)
        nearest_offer(&nearest, span_of(known));
    Fault misspelt;
    fault_write(&misspelt, "'%s' is not a command", span_label(word).text);
    if (fault->column == 1 && nearest_suggest(&nearest, &misspelt) && find_word(nearest.best))
        *fault = misspelt;
    return false;
}

static bool is_odd_space(uint32_t code) {
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028 || code == 0x2029 ||
           code == 0x202F || code == 0x205F || code == 0x2060 || code == 0x3000 || code == 0xFEFF;
}

/* A copy with no comment, and with the plain forms of what a phone's keyboard types. */
static bool tidy(Span line, Text *tidied, Fault *fault) {
    if (line.length > COMMAND_LENGTH_LIMIT)
        return REFUSE(fault, "a command is at most %s characters",
                      count_text(COMMAND_LENGTH_LIMIT).text);
    if (line.length >= 2 &&
        (!memcmp(line.start, "\xFF\xFE", 2) || !memcmp(line.start, "\xFE\xFF", 2)))
        return REFUSE(fault, "the commands are in UTF-16; save them as UTF-8");
    line = span_trim(line);
    if (memchr(line.start, '\n', line.length) || memchr(line.start, '\r', line.length))
        return REFUSE(fault, "a command is one line, which ends with LF or CRLF");
    text_cut(tidied, 0);
    while (line.length > 0 && *line.start != '#') {
        Character next = utf8_take(&line);
        text_add_span(tidied, is_odd_space(next.code) ? span_of(" ")
                              : next.code == 0xFF1A   ? span_of(":")
                                                      : next.bytes);
    }
    return text_check(tidied, fault);
}

static Span after(Span text, const char *end) {
    return span_trim((Span){end, text.length - (size_t)(end - text.start)});
}

/* line = [ name ":" ] ( word { anything } | betting commands ). Answers whether it has a name. */
static bool take_name(TableLine *line) {
    const char *colon = memchr(line->words.start, ':', line->words.length);
    Span rest = {line->words.start, colon ? (size_t)(colon - line->words.start) : 0};
    Span name = span_take_word(&rest);
    if (name.length == 0 || rest.length > 0)
        return false;
    line->who = name;
    line->words = after(line->words, colon + 1);
    return true;
}

/* It ends with its letters, so that "roll3" is no bet. */
static Span first_word(Span words) {
    Span word = {words.start, words.length > 0};
    while (word.length < words.length && is_letter(word.start[word.length]))
        word.length++;
    return word;
}

bool play_only_bets(Span text) {
    Text tidied = {0};
    Fault unused; /* sending the line will say why */
    bool tidy_enough = tidy(text, &tidied, &unused);
    TableLine line = {.words = span_trim(text_span(&tidied))};
    bool only = !tidy_enough || (!take_name(&line) && !find_word(first_word(line.words)));
    text_free(&tidied);
    return only;
}

static bool dispatch(TableLine *line, Fault *fault) {
    Play *play = line->play;
    bool named = take_name(line);
    if (line->words.length == 0) {
        play->reply.kind = named ? REPLY_BETS : REPLY_BLANK;
        return !named || REFUSE(fault, "a bet follows the name, as in 'Ann: pass 10'");
    }
    Span word = first_word(line->words);
    const TableWord *known = find_word(word);
    if (!known) {
        Span words = line->words;
        return line_bets(line, fault) || refuse_misspelt(play, span_take_word(&words), fault);
    }
    play->reply.kind = known->kind;
    line->rest = after(line->words, word.start + word.length);
    if (line->rest.length > 0 && !(known->traits & TAKES_MORE))
        return REFUSE(fault, "'%s' takes nothing after it", known->word);
    if (named && !(known->traits & TAKES_NAME))
        return REFUSE(fault, "'%s' is for the whole table, so no name goes before it", known->word);
    int player = 0;
    if (named && !span_is(line->who, "all") &&
        !snapshot_require(play->now, line->who, &player, fault))
        return false;
    if ((known->traits & AFTER_LESSON) && lesson_is_on(play))
        return lesson_refuse(play, fault);
    return !known->carry_out || known->carry_out(line, fault);
}

const Reply *play_send_as(Play *play, int player, Span text) {
    Reply *reply = &play->reply;
    PlayerName name = play->now->players[player].name;
    Text saved = {0};
    reply_clear(reply);
    reply->ok = tidy(text, &play->line, &reply->fault);
    TableLine line = {play, text, span_of(name.text), span_trim(text_span(&play->line)), {"", 0}};
    if (player > 0 && !memchr(text.start, ':', text.length)) {
        bool joins = word_place(first_word(line.words), "join leave fix");
        text_add(&saved, "%s%s%.*s", joins ? "" : name.text, joins ? "" : ": ", (int)text.length,
                 text.start);
        line.whole = text_span(&saved);
    }
    reply->ok = reply->ok && dispatch(&line, &reply->fault);
    text_free(&saved);
    if (!reply->ok) {
        reply->call_count = 0;
        text_cut(&reply->text, 0);
    }
    return reply;
}
