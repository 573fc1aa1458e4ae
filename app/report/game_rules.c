#include "report/game_rules.h"

#include "cli/say.h"
#include "explain/game.h"

void print_game_rules(void) {
    Text text = {0};
    explain_game(&text);
    print_text(&text);
}
