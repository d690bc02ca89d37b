/* array.h: array.array, a list of raw numbers of one C type.
 *
 * An array holds no objects: reading an item makes one. Converting a value may run Python code,
 * which may resize the array, so a value is packed on the C stack before its place is looked up.
 *
 * Seen from Python: a[0] is a[0] is False, unless the item is a small int. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/packed.h"

typedef struct {
    Object object;
    uint8_t *data; /* never NULL, once the array is made */
    ssize_t length;
    size_t capacity; /* in bytes */
    ssize_t exports; /* while memoryviews look at it, its length may not change */
    Packing packing;
    char code; /* as in `native_packings`, or 'u' or 'w' for characters */
} Array;

extern Type array_type;
extern const Method array_methods[];
#define AS_ARRAY(pointer) ((Array *)(pointer))

ALWAYS_INLINE bool is_array(Object *candidate)
{
    return has_type(candidate, &array_type);
}

ALWAYS_INLINE bool holds_characters(const Array *array)
{
    return array->code == 'u' || array->code == 'w';
}

ALWAYS_INLINE uint8_t *array_place(const Array *array, ssize_t index)
{
    return array->data + index * array->packing.size;
}

Object *array_item(const Array *array, ssize_t index);
MUST_CHECK bool array_pack(const Array *array, uint8_t item[LARGEST_PACKING], Object *value);

/* Replaces `removed` items at `start` with room for `added`, and copies them in unless `items` is
 * NULL. They must not lie in the array. */
MUST_CHECK bool array_splice(Array *array, ssize_t start, ssize_t removed, const uint8_t *items,
                             ssize_t added);
MUST_CHECK bool array_check_resizable(const Array *array);
/* An exact array with the same code and a copy of some items. */
Object *array_slice(const Array *array, ssize_t start, ssize_t count);

/* These add to the end. */
MUST_CHECK bool array_add(Array *array, Object *value);
MUST_CHECK bool array_add_each(Array *array, Object *iterable);
MUST_CHECK bool array_add_array(Array *array, const Array *other);
MUST_CHECK bool array_add_bytes(Array *array, Object *source);
MUST_CHECK bool array_add_text(Array *array, Object *text);

/* Moves `*index` on to the next item before `stop` that equals the value. */
MUST_CHECK Truth array_find(Array *array, Object *value, ssize_t *index, ssize_t stop);
Object *array_to_list(const Array *array);
Object *array_to_text(const Array *array);
Object *array_typecode(Object *self);
