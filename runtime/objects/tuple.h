/* tuple.h: tuples, whose items lie inside the object.
 *
 * Seen from Python: () exists once. */
#pragma once

#include "runtime/core/type.h"

typedef struct Tuple {
    Object object;
    ssize_t length;
    Object *items[];
} Tuple;

extern Type tuple_type;
extern Tuple empty_tuple_object;
#define EMPTY_TUPLE AS_OBJECT(&empty_tuple_object)
#define AS_TUPLE(pointer) ((Tuple *)(pointer))
#define is_tuple(candidate) (((candidate)->type->flags & TYPE_IS_TUPLE) != 0)

ALWAYS_INLINE ssize_t tuple_length(Object *tuple)
{
    return AS_TUPLE(tuple)->length;
}

ALWAYS_INLINE Object **tuple_items(Object *tuple)
{
    return AS_TUPLE(tuple)->items;
}

/* Its items are NULL, for the caller to fill with owned references. */
Object *tuple_new(ssize_t length);
Object *tuple_from_array(Object *const *items, ssize_t length);
/* Fails if any item is NULL, so that constructors' results can be passed straight in. */
Object *tuple_from_array_steal(Object *const *items, ssize_t length);
/* tuple(iterable). */
Object *tuple_from_iterable(Object *iterable);
/* An instance of tuple or of a subclass. */
Object *tuple_of_type(Type *type, Object *const *items, ssize_t length);
Hash tuple_hash(Object *tuple);

#define TUPLE(...) \
    tuple_from_array((Object *[]){__VA_ARGS__}, COUNT_OF(((Object *[]){__VA_ARGS__})))
#define TUPLE_STEAL(...) \
    tuple_from_array_steal((Object *[]){__VA_ARGS__}, COUNT_OF(((Object *[]){__VA_ARGS__})))
