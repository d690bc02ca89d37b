/* intern.c: the intern table.
 *
 * It is an open-addressed set of borrowed pointers. The empty string and the latin-1 characters are
 * never in it: the character cache is their table.
 * Invariant: any other string is in the table exactly when its state is not NOT_INTERNED. */
#include "runtime/identity/intern.h"

#include <stdlib.h>

#include "runtime/core/error.h"
#include "runtime/identity/model.h"
#include "runtime/memory/lifetime.h"

static Object *first_slots[1024];

static struct {
    Object **slots;
    size_t mask, count;
} table = {first_slots, COUNT_OF(first_slots) - 1, 0};

/* The slot that holds an equal string, or else the empty one where it would go. */
static Object **find_slot(Object *text)
{
    Hash hash = str_hash(text);
    for (size_t index = hash;; index++) {
        Object **slot = &table.slots[index & table.mask];
        if (!*slot || (AS_STR(*slot)->hash == hash && str_equals(*slot, text)))
            return slot;
    }
}

/* Keeps the table at most half full. The other half is what lets static strings never fail. */
static bool make_room(void)
{
    size_t old_size = table.mask + 1;
    if (table.count < old_size / 2)
        return true;
    Object **old_slots = table.slots, **slots = calloc(2 * old_size, sizeof *slots);
    if (!slots)
        return false;
    table.slots = slots;
    table.mask = 2 * old_size - 1;
    for (size_t i = 0; i < old_size; i++)
        if (old_slots[i])
            *find_slot(old_slots[i]) = old_slots[i];
    if (old_slots != first_slots)
        free(old_slots);
    return true;
}

static void set_state(Object *text, InternState state)
{
    text->detail = (text->detail & ~(3 << STR_INTERN_SHIFT)) | state << STR_INTERN_SHIFT;
}

static Object *find_or_add_peek(Object *text, InternState state)
{
    if (str_length(text) <= 1 && str_width(text) == 1)
        return str_length(text) ? cached_character_peek(str_at(text, 0)) : EMPTY_STR;
    Object **slot = find_slot(text);
    if (!*slot) {
        *slot = text;
        table.count++;
        set_state(text, state);
    }
    return *slot;
}

static void make_immortal(Object *text)
{
    if (str_intern_state(text) == INTERNED_MORTAL) {
        set_state(text, INTERNED_IMMORTAL);
        object_make_immortal(text);
    }
}

static Object *intern_as(Object *text, bool is_immortal)
{
    if (str_intern_state(text) == NOT_INTERNED) {
        if (!make_room())
            return raise_no_memory();
        text = find_or_add_peek(text, INTERNED_MORTAL);
    }
    if (is_immortal)
        make_immortal(text);
    return incref(text);
}

Object *intern(Object *text)
{
    return intern_as(text, model->immortal_strs == IMMORTAL_ALL_INTERNED);
}

Object *intern_identifier(Object *text)
{
    return intern_as(text, model->immortal_strs != IMMORTAL_NO_STRS);
}

Object *intern_text(const char *utf8)
{
    OWNED Object *text = str_new(utf8);
    return text ? intern(text) : NULL;
}

Object *intern_static_peek(Str *text)
{
    make_room();
    Object *copy = find_or_add_peek(AS_OBJECT(text), INTERNED_IMMORTAL_STATIC);
    make_immortal(copy);
    return copy;
}

void intern_forget(Object *text)
{
    /* Each later string of the run moves back into the hole if that is on its own search path. */
    size_t hole = find_slot(text) - table.slots;
    for (size_t index = hole; table.slots[index = (index + 1) & table.mask];) {
        size_t displacement = (index - AS_STR(table.slots[index])->hash) & table.mask;
        if (displacement >= ((index - hole) & table.mask)) {
            table.slots[hole] = table.slots[index];
            hole = index;
        }
    }
    table.slots[hole] = NULL;
    table.count--;
}

Object *intern_next_peek(size_t *position)
{
    while (*position <= table.mask)
        if (table.slots[(*position)++])
            return table.slots[*position - 1];
    return NULL;
}
