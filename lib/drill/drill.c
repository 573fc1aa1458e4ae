#include "drill/drill.h"

#include "base/json.h"
#include "rules/dice.h"
#include "rules/house_text.h"

#include <string.h>

enum { MISS_COST = 2, MOST_MISSES = 6, KIND_TRIES = 100, DRAW_TRIES = 30 };

static const char MEMORY_FORMAT[] = "drill 1";

static const struct {
    const char *name, *title;
} TOPICS[] = {{"pays", "What a bet pays"},
              {"odds", "How much odds to take or lay"},
              {"press", "Presses, and bets inside and across"},
              {"horn", "The horn, and C and E"},
              {"roll", "What a roll does to a layout"},
              {"check", "Did the dealer pay it right?"}};

static Span take_word(Span *text) {
    *text = span_trim(*text);
    Span word = {text->start, 0};
    while (word.length < text->length && !is_blank(word.start[word.length]))
        word.length++;
    *text = (Span){word.start + word.length, text->length - word.length};
    return word;
}

static bool take_start(Span *text, const char *start) {
    size_t length = strlen(start);
    if (text->length < length || !span_is((Span){text->start, length}, start))
        return false;
    *text = (Span){text->start + length, text->length - length};
    return true;
}

bool drill_memory_read(Span text, DrillMemory *memory, Fault *fault) {
    DrillMemory read = {{0}};
    text = span_trim(text);
    bool sound = text.length == 0 || (take_start(&text, MEMORY_FORMAT) &&
                                      (text.length == 0 || is_blank(text.start[0])));
    for (Span word; sound && (word = take_word(&text)).length;) {
        int kind = 0;
        while (kind < DRILL_KIND_COUNT &&
               !take_start(&word, label_of("%s=", DRILL_KINDS[kind].name).text))
            kind++;
        uint64_t misses = 0;
        sound = kind < DRILL_KIND_COUNT && whole_read(word, &misses) && misses <= MOST_MISSES;
        if (sound)
            read.misses[kind] = (int)misses;
    }
    if (sound)
        *memory = read;
    return sound ||
           REFUSE(fault, "the record of missed questions is damaged, or from a later release");
}

void drill_memory_write(Text *out, const DrillMemory *memory) {
    text_add(out, "%s", MEMORY_FORMAT);
    for (int kind = 0; kind < DRILL_KIND_COUNT; kind++)
        if (memory->misses[kind] > 0)
            text_add(out, " %s=%d", DRILL_KINDS[kind].name, memory->misses[kind]);
}

static bool read_topic(const char *name, Drill *drill, Fault *fault) {
    if (!name || !*name || span_is(span_of(name), "all"))
        return true;
    Nearest nearest = nearest_to(span_of(name));
    for (int i = 0; i < COUNT_OF(TOPICS); i++) {
        nearest_offer(&nearest, span_of(TOPICS[i].name));
        if (span_is(span_of(name), TOPICS[i].name))
            drill->topic = TOPICS[i].name;
    }
    if (drill->topic)
        return true;
    (void)REFUSE_AS(fault, FAULT_USAGE, "there is no drill on '%s'",
                    span_label(span_of(name)).text);
    if (!nearest_suggest(&nearest, fault))
        for (int i = 0; i < COUNT_OF(TOPICS); i++)
            fault_append(fault, "%s %s", i ? "," : "; the topics are", TOPICS[i].name);
    return false;
}

static bool read_stakes(const char *text, Drill *drill, Fault *fault) {
    const char *mark = strstr(text, "..") ? strstr(text, "..") : strchr(text, '-');
    Span low = mark ? (Span){text, (size_t)(mark - text)} : span_of(text);
    Span high = mark ? span_of(mark + (*mark == '.' ? 2 : 1)) : low;
    return (money_read(span_trim(low), &drill->low, fault) &&
            money_read(span_trim(high), &drill->high, fault) && drill->low > 0 &&
            drill->low <= drill->high) ||
           REFUSE_AS(fault, FAULT_USAGE,
                     "--stakes takes the least and the most, as in 5..100, not '%s'",
                     span_label(span_of(text)).text);
}

bool drill_open(const Request *request, const House *house, Drill *drill, Fault *fault) {
    const char *stakes = request_text(request, "stakes");
    *drill = (Drill){.house = *house, .low = 5 * DOLLAR, .high = 100 * DOLLAR};
    return read_topic(request_text(request, "topic"), drill, fault) &&
           (!stakes || read_stakes(stakes, drill, fault)) &&
           request_whole(request, "seed", 0, UINT64_MAX, &drill->seed, fault);
}

static int draw_kind(const Drill *drill, DrillSource *source) {
    int chosen = 0;
    int weights = 0;
    for (int kind = 0; kind < DRILL_KIND_COUNT; kind++) {
        if (drill->topic && strcmp(drill->topic, DRILL_KINDS[kind].topic) != 0)
            continue;
        int weight = 1 + drill->memory.misses[kind];
        weights += weight;
        if (drill_draw(source, weights) < weight)
            chosen = kind;
    }
    return chosen;
}

bool drill_ask(const Drill *drill, uint64_t number, DrillQuestion *question, Fault *fault) {
    DrillSource source = {&drill->house, drill->low, drill->high,
                          splitmix64(dice_seed_key(drill->seed), number), 0};
    for (int i = 0; i < KIND_TRIES; i++) {
        int kind = draw_kind(drill, &source);
        for (int j = 0; j < DRAW_TRIES; j++) {
            *question = (DrillQuestion){.kind = kind};
            bool made = DRILL_KINDS[kind].make(&source, question);
            if (made && text_check(&question->text, fault) && text_check(&question->working, fault))
                return true;
            drill_question_free(question);
            if (made)
                return false;
        }
    }
    return REFUSE(fault, "this house has no bets for that drill");
}

void drill_question_free(DrillQuestion *question) {
    text_free(&question->text);
    text_free(&question->working);
}

/* "49", "$49.50", "win 49", "-15", "lose $15", "15 dollars". */
static bool read_amount(Span text, Cents *amount) {
    static const char *const LOSSES[] = {"-",     "$-",    "\xE2\x88\x92", "\xE2\x80\x93",
                                         "lose ", "minus "};
    bool loss = false;
    for (int i = 0; i < COUNT_OF(LOSSES) && !loss; i++)
        loss = take_start(&text, LOSSES[i]);
    if (!loss && !take_start(&text, "+"))
        take_start(&text, "win ");
    Span number = take_word(&text);
    Fault unused;
    if (!money_read(number, amount, &unused))
        return false;
    *amount = loss ? -*amount : *amount;
    return text.length == 0 || word_place(span_trim(text), "dollar dollars");
}

static DrillVerdict judge(const DrillQuestion *question, Span answer) {
    Cents amount = 0;
    if (word_place(answer, "? skip"))
        return DRILL_WRONG;
    if (question->paid && word_place(answer, "y yes right"))
        return question->paid == question->answer ? DRILL_RIGHT : DRILL_WRONG;
    if (question->paid && word_place(answer, "n no wrong"))
        return question->paid != question->answer ? DRILL_RIGHT : DRILL_WRONG;
    if (!read_amount(answer, &amount))
        return DRILL_UNREAD;
    return amount == question->answer ? DRILL_RIGHT : DRILL_WRONG;
}

DrillVerdict drill_mark(Drill *drill, const DrillQuestion *question, Span answer, Text *reply) {
    DrillVerdict verdict = judge(question, span_trim(answer));
    int *misses = &drill->memory.misses[question->kind];
    Label amount = money_text(question->answer);
    if (verdict == DRILL_UNREAD) {
        text_add(reply, "Answer %s, or ? to be shown.",
                 question->paid ? "yes or no" : "in dollars, as in 49 or 7.50");
    } else if (verdict == DRILL_RIGHT) {
        *misses -= *misses > 0;
        text_add(reply, "Right");
        if (question->paid && question->paid != question->answer)
            text_add(reply, ": it should be %s", amount.text);
        text_add(reply, ".");
    } else {
        *misses = (int)lesser(*misses + MISS_COST, MOST_MISSES);
        if (question->paid)
            text_add(reply, "The dealer %s. ",
                     question->paid == question->answer ? "was right" : "was wrong");
        else
            text_add(reply, "The answer is %s. ", amount.text);
        text_add_text(reply, &question->working);
    }
    return verdict;
}

static void put_marking(Text *json, Drill *drill, const DrillQuestion *question, Span answer) {
    static const char *const VERDICTS[] = {"right", "wrong", "unread"};
    Text text = {0};
    DrillVerdict verdict = drill_mark(drill, question, answer, &text);
    json_put_string(json, "verdict", VERDICTS[verdict]);
    json_put_text(json, "reply", &text);
    json_put_string(json, "working",
                    verdict == DRILL_UNREAD ? NULL : text_chars(&question->working));
    text_cut(&text, 0);
    drill_memory_write(&text, &drill->memory);
    json_put_text(json, "memory", &text);
    text_free(&text);
}

bool drill_topic(const Request *request, Text *json, Fault *fault) {
    House house;
    Drill drill;
    uint64_t number = 1;
    if (!request_check(request, HOUSE_REQUEST_KEYS " topic stakes seed number memory answer",
                       fault) ||
        !house_from_request(request, &house, fault) ||
        !drill_open(request, &house, &drill, fault) ||
        !request_whole(request, "number", 1, UINT64_MAX, &number, fault))
        return false;
    const char *memory = request_text(request, "memory");
    Fault forgotten;
    bool remembered = !memory || drill_memory_read(span_of(memory), &drill.memory, &forgotten);
    DrillQuestion question;
    if (!drill_ask(&drill, number, &question, fault))
        return false;
    json_open_object(json, NULL);
    json_open_array(json, "topics");
    for (int i = 0; i < COUNT_OF(TOPICS); i++) {
        json_open_object(json, NULL);
        json_put_string(json, "name", TOPICS[i].name);
        json_put_string(json, "title", TOPICS[i].title);
        json_close_object(json);
    }
    json_close_array(json);
    json_put_string(json, "warning", remembered ? NULL : forgotten.message);
    json_put_string(json, "kind", DRILL_KINDS[question.kind].name);
    json_put_text(json, "question", &question.text);
    json_open_array(json, "choices");
    for (int i = 0; i < 2 && question.paid; i++)
        json_put_string(json, NULL, i ? "no" : "yes");
    json_close_array(json);
    if (request_text(request, "answer"))
        put_marking(json, &drill, &question, span_of(request_text(request, "answer")));
    json_close_object(json);
    drill_question_free(&question);
    return text_check(json, fault);
}
