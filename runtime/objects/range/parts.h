/* parts.h: a range's layout, and the arithmetic that it shares with its iterators. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/range.h"

typedef struct {
    Object object;
    Object *start, *stop, *step; /* exact ints */
} Range;

#define AS_RANGE(pointer) ((Range *)(pointer))

/* Either operand may be NULL, which fails, so that these calls can be nested. */
static inline Object *compute_steal(Object *left, Operator operation, Object *right)
{
    OWNED Object *first = left, *second = right;
    return first && second ? object_binary(first, second, operation) : NULL;
}

ALWAYS_INLINE Object *exact_int(Object *number)
{
    if (LIKELY(number->kind == KIND_INT))
        return incref(number);
    OWNED Object *index = object_to_index(number);
    return index ? int_type.unary[UNARY_PLUS](index) : NULL;
}

ALWAYS_INLINE bool is_machine_range(Range *range)
{
    return range->start->kind == KIND_INT && range->stop->kind == KIND_INT &&
           range->step->kind == KIND_INT;
}

ALWAYS_INLINE uint64_t machine_count(Range *range)
{
    int64_t step = int_value(range->step);
    int64_t low = int_value(step > 0 ? range->start : range->stop);
    int64_t high = int_value(step > 0 ? range->stop : range->start);
    if (low >= high)
        return 0;
    uint64_t distance = (uint64_t)high - (uint64_t)low;
    uint64_t stride = step > 0 ? (uint64_t)step : -(uint64_t)step;
    return stride == 1 ? distance : (distance - 1) / stride + 1;
}

/* Fails if any of the three is NULL. */
Object *range_new_steal(Object *start, Object *stop, Object *step);
Object *range_size(Range *range);
/* start + index * step */
Object *range_item_steal(Range *range, Object *index);

Object *range_iter(Object *self);
Object *range___reversed__(Object *self, Args args);
