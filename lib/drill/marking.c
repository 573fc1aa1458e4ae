/* Marking answers, and the memory of those that were missed. */
#include "drill/drill.h"

enum { MISS_COST = 2, MOST_MISSES = 6 };

static const char MEMORY_FORMAT[] = "drill 1";

bool drill_memory_read(Span text, DrillMemory *memory, Fault *fault) {
    DrillMemory read = {{0}};
    text = span_trim(text);
    bool sound = text.length == 0 || (span_take_start(&text, MEMORY_FORMAT) &&
                                      (text.length == 0 || is_blank(text.start[0])));
    for (Span word; sound && (word = span_next_word(&text)).length;) {
        int kind = 0;
        while (kind < DRILL_KIND_COUNT &&
               !span_take_start(&word, label_of("%s=", DRILL_KINDS[kind].name).text))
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

/* "49", "$49.50", "win 49", "-15", "lose $15", "15 dollars". */
static bool read_amount(Span text, Cents *amount) {
    static const char *const LOSSES[] = {"-",     "$-",    "\xE2\x88\x92", "\xE2\x80\x93",
                                         "lose ", "minus "};
    bool loss = false;
    for (int i = 0; i < COUNT_OF(LOSSES) && !loss; i++)
        loss = span_take_start(&text, LOSSES[i]);
    if (!loss && !span_take_start(&text, "+"))
        span_take_start(&text, "win ");
    Span number = span_next_word(&text);
    Fault unused;
    if (!money_read(number, amount, &unused))
        return false;
    *amount = loss ? -*amount : *amount;
    return text.length == 0 || word_place(text, "dollar dollars");
}

static bool gives_up(Span answer) { return word_place(span_trim(answer), "? skip"); }

static DrillVerdict judge(const DrillQuestion *question, Span answer) {
    Cents amount = 0;
    if (gives_up(answer))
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
        if (!gives_up(answer))
            text_add(reply, "Wrong. ");
        if (question->paid)
            text_add(reply, "The dealer %s. ",
                     question->paid == question->answer ? "paid it right" : "made a mistake");
        else
            text_add(reply, "The answer is %s. ", amount.text);
        text_add_text(reply, &question->working);
    }
    return verdict;
}
