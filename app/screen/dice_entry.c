#include "screen/dice_entry.h"

#include "screen/input.h"

#include <string.h>

static Roll roll_with_total(int total) {
    if (!is_total(total))
        return (Roll){0};
    return ways_to_roll(total) <= 2 ? roll_of(total - (total + 1) / 2, (total + 1) / 2)
                                    : roll_of_total(total);
}

Roll dice_entry_roll(const DiceEntry *entry) {
    size_t length = strlen(entry->text);
    int first = entry->text[0] - '0';
    if (length <= 1)
        return roll_with_total(first);
    int last = entry->text[length - 1] - '0';
    if (length == 2 && first == 1 && last >= 0 && last <= 2)
        return roll_with_total(10 + last);
    return is_face(first) && is_face(last) ? roll_of(first, last) : (Roll){0};
}

bool dice_entry_key(DiceEntry *entry, int key, Fault *fault) {
    size_t length = strlen(entry->text);
    if (key == PRESS_BACKSPACE) {
        entry->text[length - (length > 0)] = '\0';
        return true;
    }
    bool separates = !is_digit((char)key);
    if (separates && (length != 1 || !is_face(entry->text[0] - '0')))
        return true;
    if (length > 1 && entry->text[length - 1] != '-')
        return REFUSE(fault, "that is a whole roll already: Enter counts it, and Esc drops it");
    DiceEntry longer = *entry;
    longer.text[length] = (char)(separates ? '-' : key);
    longer.text[length + 1] = '\0';
    if (!separates && strcmp(longer.text, "1") != 0 && dice_entry_roll(&longer).total == 0)
        return REFUSE(fault, "type two faces from 1 to 6, such as 34, or a total from 2 to 12");
    *entry = longer;
    return true;
}
