/* range.h: ranges, and the iterator that the VM steps by itself. */
#pragma once

#include "runtime/core/type.h"

/* KIND_RANGE_ITERATOR: every value still to come is a machine int. */
typedef struct {
    Object object;
    int64_t next, step;
    uint64_t remaining;
} RangeIterator;

extern Type range_type;

/* iter(range(*args)) for machine ints. NULL, with no exception, leaves it to the ordinary calls. */
Object *range_iterator_for(Args args);

/* Only while some remain. The step past the last value may wrap, and is never used. */
ALWAYS_INLINE int64_t range_iterator_advance(RangeIterator *iterator)
{
    int64_t value = iterator->next;
    iterator->next = (int64_t)((uint64_t)value + (uint64_t)iterator->step);
    iterator->remaining--;
    return value;
}
