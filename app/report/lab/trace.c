#include "report/lab/trace.h"

#include "cli/say.h"
#include "cli/terminal.h"
#include "report/lab/prose.h"
#include "rules/calls.h"

enum { INDENT = 11 };

static void tell(void *listener, int line, const char *sentence) {
    (void)listener;
    paragraph(label_of("  line %d", line).text, INDENT, "%s", sentence);
}

static bool rolled(void *context, const Player *player, bool playing_out) {
    (void)context;
    const Table *table = &player->table;
    Label heading =
        playing_out ? label_of("Play out") : label_of("Roll %s", count_text(player->rolls).text);
    paragraph(heading.text, INDENT, "%s", call_roll(&player->last).text);
    Sentence sentence;
    for (int next = 0; call_next(&player->house, &player->last, &next, &sentence);)
        paragraph("", INDENT, "%s", sentence.text);
    if (player->last.change != 0)
        paragraph("", INDENT, "= %s so far: rack %s, on the table %s",
                  money_change(table_wealth(table) - player->bankroll).text,
                  money_text(table->rack).text, money_text(table_at_stake(table)).text);
    return !interrupted() && !ferror(stdout);
}

static void leaving(void *context, const Player *player, Ending ending) {
    const Terms *terms = context;
    const char *bets = terms->leave_now || ending == ENDED_DICE
                           ? ". The bets count at face value"
                           : ". Line and bonus bets under way are played out; the rest come down";
    paragraph("Leaves", INDENT, "Ended by %s%s.", ending_words(ending),
              player->table.count > 0 ? bets : "");
}

bool trace_session(const Findings *findings, int row, const Dice *dice, Fault *fault) {
    const Scenario *scenario = &findings->scenarios[row];
    Terms terms = scenario->terms;
    Player *player = player_new(scenario->strategy, &scenario->house, terms.bankroll);
    if (!player)
        return OUT_OF_MEMORY(fault);
    if (findings->loading && row == 0)
        paragraph("", 0, "%s", findings->loading);
    paragraph("Sits down", INDENT, "%s, with %s", row_title(findings, row).text,
              money_text(terms.bankroll).text);
    player->tell = tell;
    Watcher watcher = {rolled, leaving, &terms};
    Session session;
    bool played = session_play(player, &terms, dice, &watcher, &session, fault);
    player_free(player);
    putchar('\n');
    return played;
}
