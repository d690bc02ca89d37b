/* int_blocks.h: where machine ints live.
 *
 * Every int that is neither small nor big takes a slot in a block, and a dead int's slot goes to
 * the front of the free list. Blocks are never freed or lent to another type. Invariant: a slot is
 * on the free list exactly when its count is zero. A free slot keeps its kind and type, and its
 * `value` is the link.
 *
 * Seen from Python: a new int often has the id() of the one that just died. */
#pragma once

#include "runtime/identity/small_ints.h"
#include "runtime/memory/heap.h"

enum { INTS_PER_BLOCK = (PAGE_BYTES - sizeof(void *)) / sizeof(Int) };

typedef struct IntBlock {
    struct IntBlock *older;
    Int slots[INTS_PER_BLOCK];
} IntBlock;

extern IntBlock *newest_int_block;
extern Int *free_ints;

/* Adds a block if need be, and does the checking build's work. */
Object *int_slot_take_slowly(int64_t value);
void int_slot_free_slowly(Object *object);

ALWAYS_INLINE Object *int_slot_take(int64_t value)
{
    Int *slot = free_ints;
    if (UNLIKELY(!slot || HEAP_CHECKS))
        return int_slot_take_slowly(value);
    free_ints = (Int *)slot->value;
    slot->object.refcount = 1;
    slot->value = value;
    return AS_OBJECT(slot);
}

ALWAYS_INLINE void int_slot_free(Object *object)
{
    if (HEAP_CHECKS) {
        int_slot_free_slowly(object);
        return;
    }
    ((Int *)object)->value = (int64_t)free_ints;
    free_ints = (Int *)object;
}
