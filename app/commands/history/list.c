/* The saved games, the last played first. */
#include "base/grid.h"
#include "cli/say.h"
#include "commands/history/history.h"
#include "report/json.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Label name;
    int64_t played, rolls;
    Cents bankroll, wealth;
} Entry;

static bool read_entry(const char *name, Entry *entry) {
    Overview game;
    Fault fault;
    Store *store = store_read(name, &game, &fault);
    if (!store) {
        complain("%s", fault.message);
        return false;
    }
    *entry = (Entry){game.name, game.played, game.now.rolls, game.setup.bankroll,
                     table_wealth(&game.now.table)};
    store_close(store);
    return true;
}

static int latest_first(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    if (a->played == b->played)
        return strcmp(a->name.text, b->name.text);
    return a->played > b->played ? -1 : 1;
}

static bool print_list(const Entry *entries, size_t count) {
    static const char *const HEADINGS[] = {"Game", "Last played", "Rolls", "Wealth", "Result"};
    Grid grid = {0};
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        grid_cell(&grid, "%s", HEADINGS[i]);
    grid_end_row(&grid);
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        grid_cell(&grid, "%s", entry->name.text);
        grid_cell(&grid, "%s", time_here(entry->played).text);
        grid_cell(&grid, "%s", count_text(entry->rolls).text);
        grid_cell(&grid, "%s", money_text(entry->wealth).text);
        grid_cell(&grid, "%s", money_change(entry->wealth - entry->bankroll).text);
        grid_end_row(&grid);
    }
    return grid_print(&grid, "llr");
}

static bool print_sheet(const Entry *entries, size_t count, Form form) {
    static const char *const HEADINGS[] = {"name",   "played", "rolls", "bankroll",
                                           "wealth", "profit", NULL};
    Sheet sheet = sheet_start(form, "games", HEADINGS);
    for (const Entry *entry = entries; entry < entries + count; entry++)
        if (!sheet_row(&sheet, json_pack("[ssIooo]", entry->name.text,
                                         time_in_utc(entry->played).text, (json_int_t)entry->rolls,
                                         json_money(entry->bankroll), json_money(entry->wealth),
                                         json_money(entry->wealth - entry->bankroll))))
            return false;
    sheet_finish(&sheet);
    return true;
}

bool history_list(Form form) {
    Label *names = NULL;
    size_t count = 0;
    Fault fault;
    Entry *entries =
        saved_game_names(&names, &count, &fault) ? calloc(count + 1, sizeof(Entry)) : NULL;
    if (!entries) {
        complain("%s", names ? "out of memory" : fault.message);
        free(names);
        return false;
    }
    size_t read = 0;
    for (size_t i = 0; i < count; i++)
        read += read_entry(names[i].text, &entries[read]);
    qsort(entries, read, sizeof *entries, latest_first);
    bool printed = true;
    if (form != AS_TEXT)
        printed = print_sheet(entries, read, form);
    else if (read > 0)
        printed = print_list(entries, read);
    else if (count == 0)
        remark("No games are saved yet; 'craps table --name NAME' starts one.");
    free(entries);
    free(names);
    return printed && read == count;
}
