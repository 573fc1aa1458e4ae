/* The saved games, the last played first. */
#include "base/csv.h"
#include "base/json.h"
#include "cli/say.h"
#include "commands/history/history.h"

#include <stdlib.h>
#include <string.h>

static int latest_first(const void *first, const void *second) {
    const Overview *a = first;
    const Overview *b = second;
    if (a->played == b->played)
        return strcmp(a->name.text, b->name.text);
    return a->played > b->played ? -1 : 1;
}

static void write_text(Text *out, const Overview *games, size_t count) {
    static const char *const HEADINGS[] = {"Game",   "Last played", "Rolls",
                                           "Wealth", "Result",      "Players"};
    Grid grid = {0};
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        grid_cell(&grid, "%s", HEADINGS[i]);
    grid_end_row(&grid);
    for (const Overview *game = games; game < games + count; game++) {
        grid_cell(&grid, "%s", game->name.text);
        grid_cell(&grid, "%s", time_here(game->played).text);
        grid_cell(&grid, "%s", count_text(game->rolls).text);
        grid_cell(&grid, "%s", money_text(game->wealth).text);
        grid_cell(&grid, "%s", money_change(game->wealth - game->bought).text);
        grid_cell(&grid, "%d", game->players);
        grid_end_row(&grid);
    }
    grid_write(&grid, "llr", out);
}

static void write_csv(Text *out, const Overview *games, size_t count) {
    text_add(out, "name,played,rolls,bankroll,wealth,profit,players\n");
    for (const Overview *game = games; game < games + count; game++) {
        CsvRow row = {.out = out};
        csv_text(&row, game->name.text);
        csv_text(&row, time_in_utc(game->played).text);
        csv_whole(&row, game->rolls);
        csv_money(&row, game->bought);
        csv_money(&row, game->wealth);
        csv_money(&row, game->wealth - game->bought);
        csv_whole(&row, game->players);
        csv_end(&row);
    }
}

static void write_json(Text *out, const Overview *games, size_t count) {
    json_open_object(out, NULL);
    json_open_array(out, "games");
    for (const Overview *game = games; game < games + count; game++) {
        json_open_object(out, NULL);
        json_put_string(out, "name", game->name.text);
        json_put_string(out, "played", time_in_utc(game->played).text);
        json_put_whole(out, "rolls", game->rolls);
        json_put_money(out, "bankroll", game->bought);
        json_put_money(out, "wealth", game->wealth);
        json_put_money(out, "profit", game->wealth - game->bought);
        json_put_whole(out, "players", game->players);
        json_close_object(out);
    }
    json_close_array(out);
    json_close_object(out);
}

bool history_list(Text *out, Form form) {
    Label *names = NULL;
    size_t count = 0;
    Fault fault;
    Overview *games =
        saved_game_names(&names, &count, &fault) ? calloc(count + 1, sizeof *games) : NULL;
    if (!games) {
        complain("%s", names ? "out of memory" : fault.message);
        free(names);
        return false;
    }
    size_t read = 0;
    for (size_t i = 0; i < count; i++) {
        Store *store = store_read(names[i].text, &games[read], &fault);
        if (!store)
            complain("%s", fault.message);
        read += store != NULL;
        store_close(store);
    }
    qsort(games, read, sizeof *games, latest_first);
    if (form != AS_TEXT)
        (form == AS_JSON ? write_json : write_csv)(out, games, read);
    else if (read > 0)
        write_text(out, games, read);
    else if (count == 0)
        remark("No games are saved yet; 'craps table --name NAME' starts one.");
    free(games);
    free(names);
    return read == count;
}
