/* int_blocks.c: adding a block when the free list runs out.
 *
 * The checking build comes here for every int. It poisons the `type` of a free slot, and leaves the
 * count and the link readable so that the pools can still be drawn. */
#include "runtime/memory/int_blocks.h"

#include <assert.h>

#include "runtime/memory/checks.h"
#include "runtime/objects/int.h"

IntBlock *newest_int_block;
Int *free_ints;

static void push_free_slot(Int *slot)
{
    slot->value = (int64_t)free_ints;
    free_ints = slot;
    poison(&slot->object.type, sizeof(Type *));
}

static bool add_block(void)
{
    IntBlock *block = heap_take_page();
    if (!block)
        return false;
    block->older = newest_int_block;
    newest_int_block = block;
    /* Last slot first, so that they come off the list in order of address. */
    for (int i = INTS_PER_BLOCK - 1; i >= 0; i--) {
        block->slots[i].object = (Object){.kind = KIND_INT, .type = &int_type};
        push_free_slot(&block->slots[i]);
    }
    return true;
}

Object *int_slot_take_slowly(int64_t value)
{
    if ((HEAP_CHECKS && heap_should_fail()) || (!free_ints && !add_block()))
        return NULL;
    Int *slot = free_ints;
    unpoison(&slot->object.type, sizeof(Type *));
    assert(slot->object.refcount == 0);
    free_ints = (Int *)slot->value;
    slot->object.refcount = 1;
    slot->value = value;
    if (HEAP_CHECKS)
        heap_count_live(AS_OBJECT(slot), +1);
    return AS_OBJECT(slot);
}

void int_slot_free_slowly(Object *object)
{
    heap_count_live(object, -1);
    push_free_slot((Int *)object);
}
