/* A saved game's rolls, ledger or commands, for a spreadsheet or another program. */
#include "base/csv.h"
#include "base/json.h"
#include "commands/history/history.h"
#include "play/history.h"

static bool add_row(void *out, const StoredMove *move) {
    if (move->number == 0)
        return true;
    CsvRow row = {.out = out};
    csv_whole(&row, move->number);
    csv_text(&row, time_in_utc(move->time).text);
    csv_text(&row, move->command);
    csv_end(&row);
    return true;
}

static bool add_object(void *out, const StoredMove *move) {
    if (move->number == 0)
        return true;
    json_open_object(out, NULL);
    json_put_whole(out, "move", move->number);
    json_put_string(out, "time", time_in_utc(move->time).text);
    json_put_string(out, "command", move->command);
    json_close_object(out);
    return true;
}

static bool export_commands(Text *out, Store *store, Form form, Fault *fault) {
    if (form != AS_JSON) {
        text_add(out, "move,time,command\n");
        return store_walk(store, add_row, out, fault);
    }
    json_open_object(out, NULL);
    json_open_array(out, "commands");
    bool read = store_walk(store, add_object, out, fault);
    json_close_array(out);
    json_close_object(out);
    return read;
}

bool history_export(Text *out, Store *store, Export what, Form form, Fault *fault) {
    if (what == EXPORT_COMMANDS)
        return export_commands(out, store, form, fault);
    Text saved = {0};
    bool read =
        store_text(store, &saved, fault) &&
        (history_write_sheet(text_span(&saved), (SheetKind)what, form == AS_JSON, out, fault) ||
         store_blame(store, fault));
    text_free(&saved);
    return read;
}
