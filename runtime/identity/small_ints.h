/* small_ints.h: the ints that exist once.
 *
 * Seen from Python: 256 is 256 however it was computed, and 257 need not be 257. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    Object object;
    int64_t value;
} Int;

typedef struct {
    int64_t lowest;
    uint64_t count;
    Int *table;
} SmallInts;

extern SmallInts small_ints;

/* Makes the model's range. The table owns one reference to each, and they are FLAG_IMMORTAL. */
MUST_CHECK bool small_ints_start(void);

ALWAYS_INLINE bool is_small_int_value(int64_t value)
{
    return (uint64_t)value - (uint64_t)small_ints.lowest < small_ints.count;
}

ALWAYS_INLINE Object *small_int_peek(int64_t value)
{
    return AS_OBJECT(&small_ints.table[value - small_ints.lowest]);
}
