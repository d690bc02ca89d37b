/* tuple.c: making and hashing tuples; sequence.c has the rest.
 *
 * Invariant: the only exact tuple with no items is EMPTY_TUPLE.
 *
 * Seen from Python: tuple(t) is t, and a tuple of numbers has the hash that CPython gives it, so
 * sets of them print in the same order. */
#include "runtime/objects/tuple.h"

#include "runtime/core/args.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

Tuple empty_tuple_object = {STATIC_OBJECT(&tuple_type, KIND_TUPLE), 0};

static size_t size_for(ssize_t length)
{
    return sizeof(Tuple) + length * sizeof(Object *);
}

Object *tuple_new(ssize_t length)
{
    Object *tuple = tuple_allocate(length);
    if (tuple)
        memset(tuple_items(tuple), 0, length * sizeof(Object *));
    return tuple;
}

Object *tuple_from_array(Object *const *items, ssize_t length)
{
    Object *tuple = tuple_allocate(length);
    if (tuple)
        items_copy(tuple_items(tuple), items, length);
    return tuple;
}

Object *tuple_from_array_steal(Object *const *items, ssize_t length)
{
    Object *tuple = tuple_allocate(length);
    if (UNLIKELY(!tuple)) {
        items_release(items, length);
        return NULL;
    }
    bool complete = true;
    for (ssize_t i = 0; i < length; i++)
        complete &= (tuple_items(tuple)[i] = items[i]) != NULL;
    if (UNLIKELY(!complete))
        CLEAR(tuple);
    return tuple;
}

Object *tuple_of_type(Type *type, Object *const *items, ssize_t length)
{
    if (type == &tuple_type)
        return tuple_from_array(items, length);
    Object *tuple = object_new_sized(type, size_for(length));
    if (tuple) {
        AS_TUPLE(tuple)->length = length;
        items_copy(tuple_items(tuple), items, length);
    }
    return tuple;
}

static Object *from_iterable(Type *type, Object *iterable)
{
    if (iterable->kind == KIND_TUPLE && type == &tuple_type)
        return incref(iterable);
    OWNED Object *items = sequence_from_iterable(iterable);
    return items ? tuple_of_type(type, sequence_items(items), sequence_length(items)) : NULL;
}

Object *tuple_from_iterable(Object *iterable)
{
    return from_iterable(&tuple_type, iterable);
}

static Object *tuple_create(Type *type, Args args)
{
    Object *iterable = EMPTY_TUPLE;
    if (!PARSE(args_for_new(type, args), OPTIONAL(iterable)))
        return NULL;
    return from_iterable(type, iterable);
}

static void tuple_destroy(Object *self)
{
    items_release(tuple_items(self), tuple_length(self));
}

static Object *tuple_repr(Object *self)
{
    return items_repr(self, self, "(", tuple_length(self) == 1 ? ",)" : ")");
}

Hash tuple_hash(Object *tuple)
{
    uint64_t state;
    if (!hash_items(tuple_items(tuple), tuple_length(tuple), &state))
        return -1;
    return hash_from_state(state + ((uint64_t)tuple_length(tuple) ^ XXHASH_PRIME_5 ^ 3527539));
}

static Object *tuple___getnewargs__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    return TUPLE_STEAL(tuple_from_array(tuple_items(self), tuple_length(self)));
}

static const Method tuple_methods[] = {
    METHOD(sequence, count, "Count the items that equal a value."),
    METHOD(sequence, index, "Find the first item that equals a value."),
    METHOD(tuple, __getnewargs__, "Give the arguments that make a copy."),
    CLASS_GETITEM_METHOD,
    {0},
};

Type tuple_type = {
    BUILTIN_TYPE("tuple", Tuple),
    .kind = KIND_TUPLE,
    .flags = TYPE_IS_TUPLE | TYPE_SUBCLASSABLE | TYPE_VARIABLE_SIZE | TYPE_MATCHES_SEQUENCE |
             TYPE_MATCHES_SELF,
    .traverse = sequence_traverse,
    .destroy = tuple_destroy,
    .create = tuple_create,
    .repr = tuple_repr,
    .hash = tuple_hash,
    .compare = sequence_compare,
    .concatenate = sequence_concatenate,
    .repeat = sequence_repeat,
    .length = sequence_length,
    .get_item = sequence_get_item,
    .contains = sequence_contains,
    .iter = sequence_iter,
    .doc = "A sequence that cannot be changed.",
    .methods = tuple_methods,
};
