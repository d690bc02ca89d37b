/* ring.c: growing, rearranging and walking a deque's circular buffer; ring.h draws it. */
#include "runtime/modules/collections/ring.h"

#include "runtime/core/args.h"

enum { LEAST_CAPACITY = 8 };

size_t ring_buffer_size(Object *self)
{
    return AS_DEQUE(self)->capacity * sizeof(Object *);
}

bool ring_reserve(Deque *self, size_t length)
{
    size_t old = self->capacity, capacity = old ? old : LEAST_CAPACITY;
    if (length <= old)
        return true;
    if (length > LONGEST_SEQUENCE / 2)
        return raise_no_memory();
    while (capacity < length)
        capacity *= 2;
    size_t size = capacity * sizeof(Object *);
    Object **items =
        old ? buffer_resize(self->items, old * sizeof(Object *), size) : buffer_allocate(size);
    if (!items)
        return false;
    /* The items that had gone round to the start now follow on from the others. */
    self->head = old ? self->head & (old - 1) : 0;
    if (self->head + self->length > old)
        memcpy(items + old, items, (self->head + self->length - old) * sizeof *items);
    self->items = items;
    self->capacity = capacity;
    return true;
}

static ssize_t least(ssize_t first, ssize_t second)
{
    return first < second ? first : second;
}

/* Moves `count` items by `distance`, one unbroken stretch at a time. */
static void slide(Deque *self, ssize_t first, ssize_t count, ssize_t distance)
{
    Object **start = self->items, **end = start + self->capacity;
    for (ssize_t run; count > 0; count -= run) {
        ssize_t edge = distance < 0 ? first : first + count - 1;
        Object **source = ring_at(self, edge), **target = ring_at(self, edge + distance);
        if (distance < 0) {
            run = least(count, least(end - source, end - target));
            memmove(target, source, run * sizeof *source);
            first += run;
        } else {
            run = least(count, least(source - start, target - start) + 1);
            memmove(target + 1 - run, source + 1 - run, run * sizeof *source);
        }
    }
}

bool ring_insert(Deque *self, ssize_t index, Object *item)
{
    if (!ring_reserve(self, self->length + 1))
        return false;
    if (index < self->length / 2) {
        slide(self, 0, index, -1);
        self->head--;
    } else {
        slide(self, index, self->length - index, 1);
    }
    *ring_at(self, index) = incref(item);
    self->length++;
    self->changes++;
    return true;
}

Object *ring_take(Deque *self, ssize_t index)
{
    Object *item = *ring_at(self, index);
    if (index < self->length / 2) {
        slide(self, 0, index, 1);
        self->head++;
    } else {
        slide(self, index + 1, self->length - index - 1, -1);
    }
    self->length--;
    self->changes++;
    return item;
}

void ring_rotate(Deque *self, ssize_t steps)
{
    ssize_t length = self->length, gap = (ssize_t)self->capacity - length;
    if (length < 2)
        return;
    if (steps > length / 2 || steps < -length / 2) {
        steps %= length;
        steps += steps > length / 2 ? -length : steps < -length / 2 ? length : 0;
    }
    /* The items cross the gap between the two ends. */
    if (steps == 1)
        *ring_at(self, -1) = *ring_at(self, length - 1);
    else if (steps == -1)
        *ring_at(self, length) = *ring_at(self, 0);
    else if (steps > 0)
        slide(self, length - steps, steps, gap);
    else if (gap)
        slide(self, 0, -steps, -gap);
    self->head -= steps;
    self->changes++;
}

void ring_clear(Object *self)
{
    Deque old = *AS_DEQUE(self);
    *AS_DEQUE(self) = (Deque){*self, .limit = old.limit, .changes = old.changes + (old.length > 0)};
    for (ssize_t i = 0; i < old.length; i++)
        decref_optional(*ring_at(&old, i));
    buffer_free(old.items, old.capacity * sizeof(Object *));
}

void ring_traverse(Object *self, Visitor visit)
{
    for (ssize_t i = 0; i < AS_DEQUE(self)->length; i++)
        visit(ring_at(AS_DEQUE(self), i));
}

typedef struct {
    Object object;
    Object *deque;
    ssize_t index, direction, remaining;
    size_t changes;
} RingIterator;

static Object *iterator_next_item(Object *object)
{
    RingIterator *self = (RingIterator *)object;
    if (UNLIKELY(self->changes != AS_DEQUE(self->deque)->changes)) {
        self->remaining = 0;
        return raise_error(&RuntimeError, "deque mutated during iteration");
    }
    if (!self->remaining)
        return NULL;
    self->remaining--;
    return incref(*ring_at(AS_DEQUE(self->deque), self->index += self->direction));
}

static Object *iterator___length_hint__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_new(((RingIterator *)self)->remaining) : NULL;
}

static const Method iterator_methods[] = {
    METHOD(iterator, __length_hint__, "Say how many items are left."),
    METHOD(cloneable, __reduce__, "Say how to make a copy."),
    {0},
};

#define RING_ITERATOR_TYPE(name)                                                       \
    {                                                                                  \
        BUILTIN_TYPE(name, RingIterator), REFERENCES(RingIterator, deque, deque),      \
            .iter = iter_self, .next = iterator_next_item, .methods = iterator_methods \
    }

static Type iterator_types[] = {
    [FRONT] = RING_ITERATOR_TYPE("collections._deque_iterator"),
    [BACK] = RING_ITERATOR_TYPE("collections._deque_reverse_iterator"),
};

Object *ring_iterator_new(Object *deque, End start)
{
    ssize_t length = AS_DEQUE(deque)->length;
    Object *self =
        heap_allocate(type_ready(&iterator_types[start]), KIND_OTHER, sizeof(RingIterator), true);
    if (self)
        *(RingIterator *)self = (RingIterator){
            *self,  incref(deque),           start == FRONT ? -1 : length, start == FRONT ? 1 : -1,
            length, AS_DEQUE(deque)->changes};
    return self;
}
