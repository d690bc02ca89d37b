/* pile.h: a growing stack of pointers, for bookkeeping that must not raise an exception. */
#pragma once

#include <stdlib.h>

#include "runtime/core/object.h"

typedef struct {
    void **items;
    size_t count, capacity;
} Pile;

/* False if there is no room to be had. */
MUST_CHECK ALWAYS_INLINE bool pile_push(Pile *pile, void *item)
{
    if (UNLIKELY(pile->count == pile->capacity)) {
        size_t capacity = pile->capacity * 2 + 256;
        void **items = realloc(pile->items, capacity * sizeof *items);
        if (!items)
            return false;
        *pile = (Pile){items, pile->count, capacity};
    }
    pile->items[pile->count++] = item;
    return true;
}

ALWAYS_INLINE void *pile_pop(Pile *pile)
{
    return pile->items[--pile->count];
}

ALWAYS_INLINE void pile_free(Pile *pile)
{
    free(pile->items);
    *pile = (Pile){0};
}
