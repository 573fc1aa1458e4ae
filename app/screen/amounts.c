/* How money is shown: in a chip's colours, and where room is short. */
#include "screen/draw.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    int dollars;
    Colour ink, ground;
} CHIPS[] = {{1, BLACK, WHITE},   {5, WHITE, RED},      {25, BLACK, GREEN},
             {100, WHITE, BLACK}, {500, WHITE, PURPLE}, {1000, BLACK, ROSE}};

Pen chip_pen(Cents amount) {
    Pen pen = {WHITE, BLUE, BOLD};
    for (int i = 0; i < COUNT_OF(CHIPS) && amount >= CHIPS[i].dollars * DOLLAR; i++)
        pen = (Pen){(uint8_t)CHIPS[i].ink, (uint8_t)CHIPS[i].ground, BOLD};
    if (pen.ink == BLACK)
        pen.marks = 0; /* bold black is grey on some terminals */
    return pen;
}

Label money_within(Cents amount, int width, bool sign) {
    static const char SCALES[] = " kMBT";
    const char *mark = amount < 0 ? "-" : sign && amount > 0 ? "+" : "";
    long long whole = llabs(amount) / DOLLAR;
    int cents = (int)(llabs(amount) % DOLLAR);
    Label plain = cents ? label_of("%lld.%02d", whole, cents) : label_of("%lld", whole);
    int scale = 0;
    long long tenths = llabs(amount) / 10;
    for (; tenths >= 10000 && SCALES[scale + 1]; scale++)
        tenths /= 1000;
    Label forms[] = {
        sign ? money_change(amount) : money_text(amount), label_of("%s$%s", mark, plain.text),
        label_of("%s%s", mark, plain.text),
        scale ? label_of("%s%lld.%lld%c", mark, tenths / 10, tenths % 10, SCALES[scale]) : plain,
        scale ? label_of("%s%lld%c", mark, tenths / 10, SCALES[scale])
              : label_of("%s%lld%s", mark, whole, cents ? "~" : "")};
    if (scale == 0)
        forms[3] = forms[4];
    int form = 0;
    while (form < COUNT_OF(forms) - 1 && (int)strlen(forms[form].text) > width)
        form++;
    return forms[form];
}
