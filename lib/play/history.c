#include "play/history.h"

#include "base/csv.h"
#include "base/json.h"
#include "play/summary.h"

#include <stdlib.h>

bool history_walk(SavedText saved, const GameSetup *setup, Scripts *scripts,
                  SavedMoveVisitor *visit, void *context, Fault *fault) {
    Snapshot *pair = calloc(2, sizeof *pair);
    if (!pair)
        return OUT_OF_MEMORY(fault);
    snapshot_open(&pair[0], setup->bankroll);
    bool well = true;
    for (int at = 0; well && saved.rest.length > 0; at = !at) {
        SavedMove move = {setup, &pair[at], &pair[!at], saved.rest};
        well = saved_read_move(&saved, setup, move.before, &pair[!at], scripts, fault) &&
               saved_check_move(&saved, move.before, move.after, fault);
        move.record.length -= saved.rest.length;
        well = well && visit(context, &move, fault);
    }
    snapshot_free(&pair[0]);
    snapshot_free(&pair[1]);
    free(pair);
    return well;
}

static bool count_move(void *context, const SavedMove *move, Fault *fault) {
    GameHistory *history = context;
    return statistics_add(&history->statistics, move->setup, move->before, move->after, fault) &&
           snapshot_copy(&history->now, move->after, fault);
}

GameHistory *history_read(Span saved, Fault *fault) {
    SavedText text = {.rest = saved};
    GameHistory *history = calloc(1, sizeof *history);
    if (history ? saved_read_setup(&text, &history->setup, fault) : OUT_OF_MEMORY(fault)) {
        snapshot_open(&history->now, history->setup.bankroll);
        if (statistics_open(&history->statistics, &history->now, fault) &&
            history_walk(text, &history->setup, NULL, count_move, history, fault)) {
            statistics_close(&history->statistics, &history->setup.house, &history->now);
            return history;
        }
    }
    history_free(history);
    return NULL;
}

void history_free(GameHistory *history) {
    if (!history)
        return;
    setup_free(&history->setup);
    snapshot_free(&history->now);
    statistics_free(&history->statistics);
    free(history);
}

static const char *const HEADINGS[][11] = {
    [SHEET_OF_ROLLS] = {"roll", "shooter", "die1", "die2", "total"},
    [SHEET_OF_LEDGER] = {"roll", "shooter", "total", "bet", "event", "amount", "vig", "change",
                         "wealth", "player"}};

/* Rows of CSV, or JSON objects keyed by the same headings. */
typedef struct {
    SheetKind kind;
    bool json;
    CsvRow row;
    int column;
} SheetWriter;

static const char *next_heading(SheetWriter *sheet) {
    if (sheet->column == 0 && sheet->json)
        json_open_object(sheet->row.out, NULL);
    return HEADINGS[sheet->kind][sheet->column++];
}

/* NULL for an empty cell. */
static void put_text(SheetWriter *sheet, const char *text) {
    if (sheet->json)
        json_put_string(sheet->row.out, next_heading(sheet), text);
    else
        csv_text(&sheet->row, text ? text : "");
}

static void put_money(SheetWriter *sheet, Cents amount) {
    if (sheet->json)
        json_put_money(sheet->row.out, next_heading(sheet), amount);
    else
        csv_money(&sheet->row, amount);
}

/* 0 is a face that was not recorded. */
static void put_count(SheetWriter *sheet, int64_t count) {
    if (count == 0)
        put_text(sheet, NULL);
    else
        put_money(sheet, count * DOLLAR);
}

static void end_row(SheetWriter *sheet) {
    if (sheet->json)
        json_close_object(sheet->row.out);
    else
        csv_end(&sheet->row);
    sheet->column = 0;
}

static void put_ledger(SheetWriter *sheet, const SavedMove *move, const Gambler *gambler) {
    const Outcome *outcome = &gambler->last;
    Cents wealth = table_wealth(&gambler->table) - outcome->change;
    for (const Event *event = outcome->events; event < outcome->events + outcome->count; event++) {
        wealth += event->change;
        if (!event_has_bet(event))
            continue;
        put_count(sheet, move->after->rolls);
        put_count(sheet, move->before->shooters + 1);
        put_count(sheet, outcome->roll.total);
        put_text(sheet, bet_name(event->bet).text);
        put_text(sheet, event_kind_name(event->kind));
        put_money(sheet, event->stake);
        put_money(sheet, event->vig);
        put_money(sheet, event->change);
        put_money(sheet, wealth);
        put_text(sheet, gambler->name.text);
        end_row(sheet);
    }
}

static bool put_move(void *context, const SavedMove *move, Fault *fault) {
    SheetWriter *sheet = context;
    const Snapshot *after = move->after;
    if (after->rolls == move->before->rolls)
        return true;
    if (sheet->kind == SHEET_OF_LEDGER) {
        for (int i = 0; i < after->count; i++)
            put_ledger(sheet, move, &after->players[i]);
    } else {
        Roll roll = after->players[0].last.roll;
        put_count(sheet, after->rolls);
        put_count(sheet, move->before->shooters + 1);
        put_count(sheet, roll.die1);
        put_count(sheet, roll.die2);
        put_count(sheet, roll.total);
        end_row(sheet);
    }
    return text_check(sheet->row.out, fault);
}

bool history_write_sheet(Span saved, SheetKind kind, bool json, Text *out, Fault *fault) {
    SheetWriter sheet = {kind, json, {.out = out}, 0};
    SavedText text = {.rest = saved};
    GameSetup setup = {0};
    if (json) {
        json_open_object(out, NULL);
        json_open_array(out, kind == SHEET_OF_ROLLS ? "rolls" : "ledger");
    } else {
        for (const char *const *heading = HEADINGS[kind]; *heading; heading++)
            put_text(&sheet, *heading);
        end_row(&sheet);
    }
    bool read = saved_read_setup(&text, &setup, fault) &&
                history_walk(text, &setup, NULL, put_move, &sheet, fault);
    setup_free(&setup);
    if (json) {
        json_close_array(out);
        json_close_object(out);
    }
    return read && text_check(out, fault);
}

static bool ask_for_sheet(Span saved, const char *name, Text *json, Fault *fault) {
    int place = word_place(span_of(name), "rolls ledger");
    if (!place)
        return REFUSE_AS(fault, FAULT_USAGE, "export is rolls or ledger, not '%s'",
                         span_label(span_of(name)).text);
    Text csv = {0};
    bool written = history_write_sheet(saved, (SheetKind)(place - 1), false, &csv, fault);
    json_open_object(json, NULL);
    json_put_text(json, "csv", &csv);
    json_close_object(json);
    text_free(&csv);
    return written;
}

bool history_ask(const Request *request, Text *json, Fault *fault) {
    const char *saved = request_text(request, "saved");
    const char *sheet = request_text(request, "export");
    if (!request_check(request, "saved export", fault))
        return false;
    if (!saved)
        return REFUSE_AS(fault, FAULT_USAGE, "give the game's text as 'saved'");
    if (sheet)
        return ask_for_sheet(span_of(saved), sheet, json, fault);
    GameHistory *history = history_read(span_of(saved), fault);
    if (history)
        summary_put_json(json, &history->statistics);
    history_free(history);
    return history != NULL;
}
