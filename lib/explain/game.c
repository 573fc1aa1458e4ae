#include "explain/game.h"

void explain_game(Text *out) {
    text_add(out, "The rules of craps\n"
                  "\n"
                  "You throw two dice and add their faces.\n"
                  "\n"
                  "On the first throw:\n"
                  "  7 or 11         you win\n"
                  "  2, 3 or 12      you lose; these are called craps\n"
                  "  anything else   that total (4, 5, 6, 8, 9 or 10) becomes your point\n"
                  "\n"
                  "Once you have a point, you keep throwing:\n"
                  "  your point      you win\n"
                  "  7               you lose\n"
                  "  anything else   nothing happens, and you throw again\n");
}
