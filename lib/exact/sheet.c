#include "exact/sheet.h"

#include <stdlib.h>
#include <string.h>

enum { LANES = 8, FIRST_SLOTS = 256 };
#define PARCEL_COST 12.0
/* With more strips than this, they no longer fit the processor's cache. */
#define CACHED_STRIPS 8192
#define UNCACHED_STRIP_COST 150.0

static const Landing NO_LANDING = {.low = PAGE_CELLS, .high = -1};

void book_free(Book *book) {
    free(book->pages);
    free(book->slots);
    free(book->landings);
    free(book->addressed);
    free(book->parcels);
}

void sheet_free(Sheet *sheet) {
    free(sheet->strips);
    free(sheet->cells);
}

/* The slot that holds a page, or the empty one where it belongs. */
static uint32_t *slot_of(const Book *book, Page page) {
    uint64_t hash =
        splitmix64((uint64_t)page.first, (uint64_t)(uint32_t)page.shooters << 32 | page.state);
    for (;; hash++) {
        uint32_t *slot = &book->slots[hash & (book->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const Page *held = &book->pages[*slot - 1];
        if (held->first == page.first && held->state == page.state &&
            held->shooters == page.shooters)
            return slot;
    }
}

static bool make_room_for_page(Book *book) {
    size_t needed = book->page_count + 1;
    if (needed == UINT32_MAX)
        return work_full(book->work);
    if (!ROOM(book->work, book->pages, book->page_capacity, needed) ||
        !ROOM(book->work, book->landings, book->landing_capacity, needed) ||
        !ROOM(book->work, book->addressed, book->addressed_capacity, needed))
        return false;
    if (2 * needed <= book->slot_count)
        return true;
    size_t slots = book->slot_count ? 2 * book->slot_count : FIRST_SLOTS;
    if (!ROOM(book->work, book->slots, book->slot_count, slots))
        return false;
    memset(book->slots, 0, slots * sizeof *book->slots);
    for (PageId page = 0; page < book->page_count; page++)
        *slot_of(book, book->pages[page]) = page + 1;
    return true;
}

bool book_find(Book *book, StateId state, int32_t shooters, Cents wealth, PageId *page, int *cell) {
    if (!make_room_for_page(book))
        return false;
    int64_t strides = divide_down(wealth - book->middle, book->stride) + PAGE_CELLS / 2;
    *cell = (int)(strides - round_down_to(strides, PAGE_CELLS));
    Page wanted = {wealth - *cell * book->stride, state, shooters};
    uint32_t *slot = slot_of(book, wanted);
    if (*slot == 0) {
        book->landings[book->page_count] = NO_LANDING;
        book->pages[book->page_count++] = wanted;
        *slot = (uint32_t)book->page_count;
    }
    *page = *slot - 1;
    return true;
}

bool book_expect(Book *book, size_t parcels) {
    return ROOM(book->work, book->parcels, book->parcel_capacity, book->parcel_count + parcels);
}

bool book_carry(Book *book, const Sheet *sheet, const Strip *strip) {
    if (!book_expect(book, 1))
        return false;
    book_send(book, sheet->cells + strip->start, 1, strip->page, strip->low, strip_length(strip));
    return true;
}

bool book_cash(Book *book, const Sheet *sheet, const Strip *strip, Cents change, double weight) {
    for (int from = strip->low; from <= strip->high;) {
        PageId page;
        int cell;
        Cents wealth = book_wealth(book, strip->page, from) + change;
        if (!book_find(book, STATE_GONE, HAS_LEFT, wealth, &page, &cell) || !book_expect(book, 1))
            return false;
        int count = (int)lesser(strip->high - from + 1, PAGE_CELLS - cell);
        book_send(book, strip_cell(sheet, strip, from), weight, page, cell, count);
        from += count;
    }
    return true;
}

/* Nearly all the solver's time is spent here. Gives the number of cells moved. */
WIDE static int64_t add_parcels(const Book *book, double *cells) {
    int64_t moved = 0;
    /* The unlikely pages come last, and small amounts are lost if added after large ones. */
    for (size_t i = book->parcel_count; i > 0; i--) {
        Parcel parcel = book->parcels[i - 1];
        const Landing *landing = &book->landings[parcel.page];
        cells_add(cells + landing->start + (parcel.low - landing->low), parcel.from, parcel.weight,
                  parcel.count);
        moved += parcel.count;
    }
    return moved;
}

bool book_land(Book *book, Sheet *sheet) {
    if (!ROOM(book->work, sheet->strips, sheet->capacity, book->addressed_count))
        return false;
    sheet->count = book->addressed_count;
    sheet->cell_count = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        Landing *landing = &book->landings[book->addressed[i]];
        landing->start = sheet->cell_count;
        sheet->strips[i] = (Strip){book->addressed[i], landing->low, landing->high, landing->start};
        sheet->cell_count += (size_t)(landing->high - landing->low + 1);
    }
    if (!ROOM(book->work, sheet->cells, sheet->cell_capacity, sheet->cell_count + 1))
        return false;
    memset(sheet->cells, 0, sheet->cell_count * sizeof *sheet->cells);
    int64_t moved = add_parcels(book, sheet->cells);
    book->work->arithmetic += PARCEL_COST * (double)book->parcel_count +
                              CELL_COST * ((double)moved + 3 * (double)sheet->cell_count);
    if (sheet->count > CACHED_STRIPS)
        book->work->arithmetic += UNCACHED_STRIP_COST * (double)sheet->count;
    for (size_t i = 0; i < sheet->count; i++)
        book->landings[book->addressed[i]] = NO_LANDING;
    book->addressed_count = book->parcel_count = 0;
    return true;
}

static double lanes_sum(const double *lanes) {
    return ((lanes[0] + lanes[1]) + (lanes[2] + lanes[3])) +
           ((lanes[4] + lanes[5]) + (lanes[6] + lanes[7]));
}

double cells_sum(const double *cells, int count) {
    double sum = 0;
    int cell = 0;
    if (count >= LANES) {
        double lanes[LANES] = {0};
        for (; cell + LANES <= count; cell += LANES)
            for (int lane = 0; lane < LANES; lane++)
                lanes[lane] += cells[cell + lane];
        sum = lanes_sum(lanes);
    }
    for (; cell < count; cell++)
        sum += cells[cell];
    return sum;
}

/* Seldom true, and written so that it can be vectorised. */
WIDE static bool any_under(const double *cells, int count, double floor) {
    int64_t under = 0;
    for (int cell = 0; cell < count; cell++)
        under += (cells[cell] < floor) & (cells[cell] != 0);
    return under != 0;
}

double strip_trim(const Sheet *sheet, Strip *strip, double floor) {
    double *cells = sheet->cells + strip->start;
    double dropped = 0;
    int count = strip_length(strip);
    int skipped = 0;
    while (count > 0 && cells[count - 1] < floor)
        dropped += cells[--count];
    while (skipped < count && cells[skipped] < floor)
        dropped += cells[skipped++];
    strip->high = strip->low + count - 1;
    strip->low += skipped;
    strip->start += (size_t)skipped;
    if (!any_under(cells + skipped, count - skipped, floor))
        return dropped;
    for (int cell = skipped; cell < count; cell++)
        if (cells[cell] < floor) {
            dropped += cells[cell];
            cells[cell] = 0;
        }
    return dropped;
}

static int by_value(const void *a, const void *b) {
    int64_t first = ((const Mass *)a)->value;
    int64_t second = ((const Mass *)b)->value;
    return (first > second) - (first < second);
}

bool sheet_list(const Book *book, const Sheet *sheet, Distribution *profit) {
    size_t count = 0;
    for (size_t i = 0; i < sheet->cell_count; i++)
        count += sheet->cells[i] > 0;
    *profit = (Distribution){.masses = malloc((count + 1) * sizeof(Mass))};
    if (!profit->masses)
        return work_full(book->work);
    for (size_t i = 0; i < sheet->count; i++) {
        const Strip *strip = &sheet->strips[i];
        for (int cell = strip->low; cell <= strip->high; cell++) {
            Mass mass = {book_wealth(book, strip->page, cell) - book->middle,
                         *strip_cell(sheet, strip, cell)};
            if (mass.share > 0)
                profit->masses[profit->count++] = mass;
        }
    }
    qsort(profit->masses, profit->count, sizeof(Mass), by_value);
    return true;
}
