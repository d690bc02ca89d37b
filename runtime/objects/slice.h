/* slice.h: slice objects, and the arithmetic that every sequence shares. */
#pragma once

#include "runtime/core/type.h"

typedef struct {
    Object object;
    Object *start, *stop, *step;
} Slice;

extern Type slice_type;

Object *slice_new(Object *start, Object *stop, Object *step);

typedef struct {
    ssize_t start, stop, step, count;
} Span;

/* Two steps, because the first may run __index__, which may change the sequence's length. */
MUST_CHECK bool slice_unpack(Object *slice, Span *span);
void span_clip(Span *span, ssize_t length);

/* slice.indices(length), a tuple of three ints of any size. */
Object *slice_resolve(Object *slice, Object *length);
