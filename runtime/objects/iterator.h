/* iterator.h: what iterators that draw on other iterators have in common. */
#pragma once

#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

/* A str and a bytes keep their length and their data in the same places. */
ALWAYS_INLINE Object *byte_iterator_take(SequenceIterator *iterator)
{
    uint8_t byte = AS_STR(iterator->sequence)->data[iterator->index++];
    return is_str(iterator->sequence) ? incref(cached_character_peek(byte)) : int_new(byte);
}

/* iterator_next() for the iterator inside another. A program can nest them to any depth. */
ALWAYS_INLINE Object *source_next(Object *source)
{
    SequenceIterator *simple = (SequenceIterator *)source;
    if (source->kind == KIND_LIST_ITERATOR && simple->sequence &&
        simple->index < list_length(simple->sequence))
        return incref(list_items(simple->sequence)[simple->index++]);
    if (source->kind == KIND_TUPLE_ITERATOR && simple->sequence &&
        simple->index < tuple_length(simple->sequence))
        return incref(tuple_items(simple->sequence)[simple->index++]);
    if (source->kind == KIND_BYTE_ITERATOR && simple->sequence &&
        simple->index < str_length(simple->sequence))
        return byte_iterator_take(simple);
    return check_stack("") ? iterator_next(source) : NULL;
}

/* The next item that `absorb` declines. A generator offers its items from inside its own loop,
 * which spares it a pause and a resume for each. */
ALWAYS_INLINE Object *next_unabsorbed(Object *iterator, Absorber absorb, void *state)
{
    for (;;) {
        Object *item = iterator->kind == KIND_GENERATOR ? vm_generator_next(iterator, absorb, state)
                                                        : source_next(iterator);
        if (!item || !absorb(state, item))
            return item;
        decref(item);
    }
}

/* A tuple with an iterator over each of the iterables. */
Object *iterators_over(Object *const *iterables, ssize_t count);

/* A function and the iterator that it is applied to. */
typedef struct {
    Object object;
    Object *function, *source;
    bool decided; /* for takewhile and dropwhile: the function has said no */
} Applier;

/* Parses (function, iterable) for the constructor of this name. */
Object *applier_new(Type *type, Args args, const char *name);
/* The next item for which the function's truth is as wanted. None stands for bool. */
Object *applier_next_where(Object *self, Truth wanted);

#define ITERATOR_TYPE(name, Struct, first, last, prefix)                          \
    BUILTIN_TYPE(name, Struct), REFERENCES(Struct, first, last),                  \
        .flags = TYPE_SUBCLASSABLE, .create = prefix##_create, .iter = iter_self, \
        .next = prefix##_next
