/* Params, vars and lets: setting them, and the vars as words that can be stored and compared. */
#include "base/grow.h"
#include "strategy/interpreter.h"

#include <assert.h>
#include <string.h>

static size_t word_count(Value value) { return is_list(value) ? (size_t)value.length : 1; }

static bool same_value(Value a, Value b) {
    if (a.length != b.length || !is_list(a))
        return a.length == b.length && a.number == b.number;
    return memcmp(a.members, b.members, word_count(a) * sizeof *a.members) == 0;
}

/* A list that is a view of this very slot is no longer than it, so growing never moves it. */
static bool store(Slot *slot, Value value) {
    if (is_list(value)) {
        if (!GROW(slot->members, slot->capacity, value.length + 1))
            return false;
        memmove(slot->members, value.members, (size_t)value.length * sizeof *slot->members);
        value.members = slot->members;
    }
    slot->value = value;
    return true;
}

SELDOM static void tell_var(Player *player, int slot, int line) {
    const int members_shown = 20;
    Text *out = &player->workspace->sentence;
    Value value = player->workspace->slots[slot].value;
    text_add(out, "%s = %s", span_label(player->strategy->declared[slot].seen.name).text,
             is_list(value) ? "[" : decimal_text(value.number).text);
    for (int i = 0; i < value.length && i < members_shown; i++)
        text_add(out, "%s%s", i ? ", " : "", decimal_text(value.members[i]).text);
    if (value.length > members_shown)
        text_add(out, " and %s more", count_text(value.length - members_shown).text);
    if (is_list(value))
        text_add(out, "]");
    tell_sentence(player, line);
}

static void note_change(Player *player, int slot, int line) {
    player->workspace->unsteady = true;
    if (player->tells_vars)
        tell_var(player, slot, line);
}

void assign(Player *player, Place place, int slot, Value value) {
    Slot *target = &player->workspace->slots[slot];
    bool is_var = slot < player->strategy->declared_count;
    /* A var outlasts the run, so it cannot go on following the rack. */
    if (is_var && !is_list(value))
        value = number_of(pinned(player, value));
    if (!spend(player, place, is_list(value) ? value.length : 0) ||
        (is_var && same_value(target->value, value)))
        return;
    if (!store(target, value))
        run_fail(player, place, "out of memory");
    else if (is_var)
        note_change(player, slot, place.line);
}

void assign_member(Player *player, const Statement *assignment) {
    Slot *slot = &player->workspace->slots[assignment->slot];
    if (!is_list(slot->value)) {
        run_fail(player, assignment->place, "this is a number, so it has no members to set");
        return;
    }
    int64_t number = pinned(player, evaluate_number(player, assignment->value));
    int position = list_position(player, assignment->index, slot->value);
    if (position < 0 || slot->members[position] == number)
        return;
    slot->members[position] = number;
    if (assignment->slot < player->strategy->declared_count)
        note_change(player, assignment->slot, assignment->place.line);
}

static Slot *first_value(const Player *player, int slot) {
    return &player->workspace->slots[player->strategy->slot_count + slot];
}

void set_first_values(Player *player) {
    const Strategy *strategy = player->strategy;
    for (int slot = 0; slot < strategy->declared_count && !player->workspace->failed; slot++) {
        const Declared *declared = &strategy->declared[slot];
        Place place = declared->value->place;
        Value value = evaluate(player, declared->value);
        if (!is_list(value))
            value = number_of(pinned(player, value));
        if (!spend(player, place, is_list(value) ? value.length : 0))
            return;
        if (!store(&player->workspace->slots[slot], value) ||
            (declared->per_shooter && !store(first_value(player, slot), value)))
            run_fail(player, place, "out of memory");
        else if (player->tells_vars && !declared->seen.is_param)
            tell_var(player, slot, declared->seen.line);
    }
}

void reset_per_shooter_vars(Player *player) {
    for (int slot = 0; slot < player->strategy->declared_count; slot++) {
        Slot *var = &player->workspace->slots[slot];
        Value first = first_value(player, slot)->value;
        if (!player->strategy->declared[slot].per_shooter || same_value(var->value, first))
            continue;
        assert(!is_list(first) || var->capacity > word_count(first)); /* it has held it before */
        store(var, first);
        note_change(player, slot, 0);
    }
}

/* The slot of the first var at or after `slot`, or -1. */
static int next_var(const Player *player, int slot) {
    const Strategy *strategy = player->strategy;
    while (slot < strategy->declared_count && strategy->declared[slot].seen.is_param)
        slot++;
    return slot < strategy->declared_count ? slot : -1;
}

size_t player_var_words(const Player *player) {
    size_t count = player->strategy->reads.counts ? 1 + player->workspace->counter_count : 0;
    for (int slot = next_var(player, 0); slot >= 0; slot = next_var(player, slot + 1))
        count += 1 + word_count(player->workspace->slots[slot].value);
    return count;
}

void player_save_vars(const Player *player, int64_t *words) {
    const Workspace *workspace = player->workspace;
    for (int slot = next_var(player, 0); slot >= 0; slot = next_var(player, slot + 1)) {
        const Value *value = &workspace->slots[slot].value;
        *words++ = value->length;
        memcpy(words, is_list(*value) ? value->members : &value->number,
               word_count(*value) * sizeof *words);
        words += word_count(*value);
    }
    if (player->strategy->reads.counts)
        *words++ = (int64_t)workspace->counter_count;
    for (size_t i = 0; i < workspace->counter_count; i++)
        words[i] = counter_as_seen(&workspace->counters[i]);
}

static bool counts_fit(const Player *player, const int64_t *words, size_t count) {
    const int64_t most = INT64_C(1) << 40; /* more than any hand, and safe to add up */
    size_t counters = player->workspace->counter_count;
    if (count != 1 + counters || words[0] != (int64_t)counters)
        return false;
    for (size_t i = 1; i < count; i++)
        if (words[i] < 0 || words[i] > most)
            return false;
    return true;
}

bool player_vars_fit(const Player *player, const int64_t *words, size_t count) {
    size_t at = 0;
    for (size_t i = 0; i < count; i++)
        if (words[i] < -NUMBER_LIMIT || words[i] > NUMBER_LIMIT)
            return false;
    for (int slot = next_var(player, 0); slot >= 0; slot = next_var(player, slot + 1)) {
        if (at >= count || words[at] < NOT_A_LIST || words[at] > LIST_LIMIT)
            return false;
        at += 1 + (words[at] == NOT_A_LIST ? 1 : (size_t)words[at]);
    }
    if (!player->strategy->reads.counts)
        return at == count;
    return at < count && counts_fit(player, words + at, count - at);
}

bool player_load_vars(Player *player, const int64_t *words) {
    Workspace *workspace = player->workspace;
    for (int slot = next_var(player, 0); slot >= 0; slot = next_var(player, slot + 1)) {
        int32_t length = (int32_t)*words++;
        Value value =
            length == NOT_A_LIST ? number_of(*words) : (Value){.members = words, .length = length};
        if (!store(&workspace->slots[slot], value))
            return false;
        words += word_count(value);
    }
    for (size_t i = 0; i < workspace->counter_count; i++)
        workspace->counters[i].value = words[1 + i];
    return true;
}
