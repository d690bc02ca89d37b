/* ring.h: how a deque keeps its items.
 *
 * They lie in a circular buffer whose size is a power of two, from `head` on. So either end grows
 * and shrinks in constant time, and so does indexing.
 *
 * Invariant: every change to the length or the order adds to `changes`, which is how a search or an
 * iterator knows that Python code has been at the deque. */
#pragma once

#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

typedef struct {
    Object object;
    ssize_t length; /* where a list has its own, for sequence_length() */
    Object **items;
    size_t head, capacity;
    size_t limit; /* maxlen, or NO_LIMIT */
    size_t changes;
} Deque;

#define AS_DEQUE(pointer) ((Deque *)(pointer))
#define NO_LIMIT SIZE_MAX

typedef enum { FRONT, BACK } End;

/* Any index will do: it goes round. */
ALWAYS_INLINE Object **ring_at(Deque *self, ssize_t index)
{
    return &self->items[(self->head + index) & (self->capacity - 1)];
}

/* Makes room for `length` items in all. */
MUST_CHECK bool ring_reserve(Deque *self, size_t length);

/* From a deque that is not empty. */
ALWAYS_INLINE Object *ring_pop(Deque *self, End end)
{
    Object *item = *ring_at(self, end == BACK ? self->length - 1 : 0);
    self->head += end == FRONT;
    self->length--;
    self->changes++;
    return item;
}

/* A full deque loses an item from the other end. A NULL item fails. */
MUST_CHECK ALWAYS_INLINE bool ring_push_steal(Deque *self, Object *item, End end)
{
    if (UNLIKELY(!item || ((size_t)self->length == self->capacity &&
                           !ring_reserve(self, self->length + 1)))) {
        decref_optional(item);
        return false;
    }
    self->head -= end == FRONT;
    *ring_at(self, end == BACK ? self->length : 0) = item;
    self->changes++;
    if (UNLIKELY((size_t)++self->length > self->limit))
        decref(ring_pop(self, !end));
    return true;
}

MUST_CHECK bool ring_insert(Deque *self, ssize_t index, Object *item);
/* Hands the item's reference to the caller. */
Object *ring_take(Deque *self, ssize_t index);
/* Moves that many items from the back to the front. */
void ring_rotate(Deque *self, ssize_t steps);
void ring_clear(Object *self);
void ring_traverse(Object *self, Visitor visit);
size_t ring_buffer_size(Object *self);

Object *ring_iterator_new(Object *deque, End start);
