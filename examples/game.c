/* A whole front end for craps, with no screen: it reads lines, prints what the dealer says and a
 * hint after each, and knows no rule. Its arguments are the game's options.
 *
 *     cc game.c $(pkg-config --cflags --libs craps) -o game
 *     ./game seed=7 bankroll=300 set=min=10 */
#include <craps.h>
#include <stdio.h>

static void show(craps_game *game, const char *what) {
    char *view = craps_game_view(game, what, NULL);
    fputs(view ? view : "out of memory\n", stdout);
    craps_free(view);
}

int main(int argc, char **argv) {
    const char *const usual[] = {"seed=7", NULL};
    craps_error error;
    craps_game *game = craps_game_open(argc > 1 ? (const char *const *)argv + 1 : usual, &error);
    if (!game) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    show(game, "welcome");
    char line[2000];
    while (fgets(line, sizeof line, stdin) && craps_game_send(game, line) != CRAPS_QUIT) {
        show(game, "words");
        craps_game_send(game, "hint");
        show(game, "words");
    }
    craps_game_send(game, "summary");
    show(game, "words");
    craps_game_close(game);
    return 0;
}
