/* pools.c: draws the pools. It makes no int, so the picture is still true when it is printed. */
#include "src/explain/module/pools.h"

#include <sys/param.h>

#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/memory/int_blocks.h"
#include "src/explain/describe.h"
#include "src/explain/notes.h"
#include "src/explain/words.h"

enum { MOST_LISTED = 24, LINE_WIDTH = 76, SLOTS_PER_ROW = 64, BLOCKS_DRAWN = 4, FREE_LISTED = 3 };

/* Values on indented lines, as many to a line as fit. */
typedef struct {
    const char *text;
    size_t column;
    long count;
} Listing;

static void list_value(Listing *listing, Object *object)
{
    if (++listing->count > MOST_LISTED)
        return;
    const char *value = describe_value(object);
    bool starts_line = !listing->column || listing->column + strlen(value) > LINE_WIDTH;
    listing->text = words("%s%s%s", listing->text, starts_line ? "\n    " : " ", value);
    listing->column = (starts_line ? 0 : listing->column) + strlen(value) + 1;
}

static const char *listing_text(const Listing *listing)
{
    long more = listing->count - MOST_LISTED;
    return more > 0 ? words("%s and %ld more", listing->text, more) : listing->text;
}

const char *pools_small_ints(void)
{
    return words("Small ints: %ld to %ld, %lu objects from address %lu.", model->small_min,
                 model->small_max, small_ints.count, (uintptr_t)small_ints.table);
}

const char *pools_characters(void)
{
    return words(
        "Character cache: one string for each of the %zu latin-1 characters, from address %lu.",
        COUNT_OF(cached_characters), (uintptr_t)cached_characters);
}

/* Most of the table is the names of built-ins and variables, which would hide the rest. */
static bool is_from_program(Object *text)
{
    const Note *note = note_find(text);
    return note ? note->written_count || note->interned
                : !str_is_identifier(text) && str_at(text, 0) != '<';
}

const char *pools_intern_table(void)
{
    Listing listing = {.text = ""};
    long total = 0;
    Object *text;
    for (size_t position = 0; (text = intern_next_peek(&position)); total++)
        if (is_from_program(text))
            list_value(&listing, text);
    return words("Intern table: %ld strings, most of them names.%s%s", total,
                 listing.count ? " From the program:" : "", listing_text(&listing));
}

/* ---- Int blocks */

static int used_in(const IntBlock *block)
{
    int used = 0;
    for (int i = 0; i < INTS_PER_BLOCK; i++)
        used += block->slots[i].object.refcount > 0;
    return used;
}

static const char *draw_row(const IntBlock *block, int first)
{
    char row[SLOTS_PER_ROW + 1] = "";
    for (int i = 0; i < MIN(SLOTS_PER_ROW, INTS_PER_BLOCK - first); i++) {
        const Int *slot = &block->slots[first + i];
        row[i] = (char)(slot == free_ints ? '^' : slot->object.refcount ? '#' : '.');
    }
    return words("%s", row);
}

/* Rows that only repeat the one above are counted and not drawn. */
static const char *draw_block(const IntBlock *block)
{
    const char *text = words("\n    Block at %lu: %d used, %d free", (uintptr_t)block->slots,
                             used_in(block), INTS_PER_BLOCK - used_in(block));
    const char *above = "";
    int repeats = 0;
    for (int first = 0;; first += SLOTS_PER_ROW) {
        const char *row = first < INTS_PER_BLOCK ? draw_row(block, first) : NULL;
        if (row && strncmp(row, above, strlen(row)) == 0) {
            repeats++;
            continue;
        }
        if (repeats)
            text = words("%s and %d more row%s like it", text, repeats, plural(repeats));
        if (!row)
            return text;
        text = words("%s\n    %s", text, above = row);
        repeats = 0;
    }
}

static const char *draw_free_list(void)
{
    const char *text = "\n    Free list:";
    const Int *slot = free_ints;
    for (int i = 0; slot && i < FREE_LISTED; i++, slot = (Int *)slot->value)
        text = words("%s %s%lu ->", text, i ? "" : "head ", (uintptr_t)slot);
    return words("%s %s", text, slot ? "..." : "end; the next int adds a block");
}

const char *pools_int_blocks(void)
{
    long count = 0, drawn = 0;
    const char *pictures = "";
    for (const IntBlock *block = newest_int_block; block; block = block->older) {
        bool has_head = (uintptr_t)free_ints - (uintptr_t)block < sizeof *block;
        if (++count < BLOCKS_DRAWN || has_head) {
            pictures = words("%s%s", pictures, draw_block(block));
            drawn++;
        }
    }
    if (drawn < count)
        pictures =
            words("%s\n    and %ld more block%s", pictures, count - drawn, plural(count - drawn));
    return words(
        "Int blocks: %ld block%s of %d slots. # is used, . is free, and ^ is the next to go.%s%s",
        count, plural(count), INTS_PER_BLOCK, pictures, draw_free_list());
}
