/* temporaries.h: numbers that go without a box.
 *
 * In a * b + c nobody can see the product, so it is written into the frame, in the shape of an int
 * or a float, and that address is pushed. Arithmetic reads it like any other number, and its count
 * is too high to reach zero. Invariant: a temporary is boxed before it leaves the fast paths. */
#pragma once

#include "runtime/objects/float.h"
#include "runtime/objects/int.h"

/* It has a kind but no type, which no fast path asks a number for. */
ALWAYS_INLINE Object *temporary_start(void *place, Kind kind)
{
    Object header = {.refcount = 1U << 30, .kind = kind, .flags = FLAG_TEMPORARY};
    return __builtin_memcpy(place, &header, offsetof(Object, type));
}

/* Containers use the same bit for other things, but never alone. */
ALWAYS_INLINE bool is_temporary(Object *object)
{
    return object->flags == FLAG_TEMPORARY;
}

MUST_CHECK ALWAYS_INLINE bool box_if_temporary(Object **entry)
{
    Object *number = *entry;
    if (LIKELY(!is_temporary(number)))
        return true;
    Object *box =
        number->kind == KIND_INT ? int_new(int_value(number)) : float_new(float_value(number));
    if (box)
        *entry = box;
    return box;
}
