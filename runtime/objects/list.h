/* list.h: lists, whose items lie in a buffer with room to spare. */
#pragma once

#include "runtime/core/type.h"

typedef struct List {
    Object object;
    ssize_t length;
    Object **items;
    ssize_t capacity;
} List;

extern Type list_type;
#define AS_LIST(pointer) ((List *)(pointer))
#define is_list(candidate) (((candidate)->type->flags & TYPE_IS_LIST) != 0)

ALWAYS_INLINE ssize_t list_length(Object *list)
{
    return AS_LIST(list)->length;
}

/* Valid until Python code next runs. */
ALWAYS_INLINE Object **list_items(Object *list)
{
    return AS_LIST(list)->items;
}

Object *list_new(void);
Object *list_from_array(Object *const *items, ssize_t length);
Object *list_from_array_steal(Object *const *items, ssize_t length);
/* list(iterable). */
Object *list_from_iterable(Object *iterable);
MUST_CHECK bool list_add_all(Object *list, Object *iterable);
/* The key may be NULL. */
MUST_CHECK bool list_sort_by(Object *list, Object *key, bool reverse);
/* Makes room for at least `length` items in all. */
MUST_CHECK bool list_reserve(Object *list, ssize_t length);

/* A NULL item fails, so that a constructor's result can be passed straight in. */
MUST_CHECK ALWAYS_INLINE bool list_add_steal(Object *list, Object *item)
{
    List *self = AS_LIST(list);
    if (UNLIKELY(!item))
        return false;
    if (UNLIKELY(self->length >= self->capacity) && !list_reserve(list, self->length + 1)) {
        decref(item);
        return false;
    }
    self->items[self->length++] = item;
    return true;
}

MUST_CHECK ALWAYS_INLINE bool list_add(Object *list, Object *item)
{
    return list_add_steal(list, incref(item));
}

/* The method list.append, which the VM recognises. */
Object *list_append(Object *self, Args args);

/* Iterates over a list, a tuple or a text, and lets go of it at the end. */
typedef struct {
    Object object;
    Object *sequence;
    ssize_t index;
} SequenceIterator;

ALWAYS_INLINE bool is_sequence_iterator(Object *object)
{
    return object->kind >= KIND_LIST_ITERATOR && object->kind <= KIND_BYTE_ITERATOR;
}
