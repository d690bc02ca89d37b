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
        clear_words(tuple_items(tuple), tuple_items(tuple) + length);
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

/* A tuple's hash is one round of xxHash for each item, and then its length. */
#define PRIME_1 11400714785074694791u
#define PRIME_2 14029467366897019727u
#define PRIME_5 2870177450012600261u

ALWAYS_INLINE uint64_t hash_round(uint64_t state, Hash hash)
{
    state += (uint64_t)hash * PRIME_2;
    return (state << 31 | state >> 33) * PRIME_1;
}

ALWAYS_INLINE Hash hash_finish(uint64_t state)
{
    return UNLIKELY((Hash)state == -1) ? 1546275796 : (Hash)state;
}

static __attribute__((noinline)) Hash hash_rest(Object *const *items, ssize_t count, uint64_t state,
                                                uint64_t ending)
{
    if (!check_stack(" while hashing"))
        return -1;
    for (ssize_t i = 0; i < count; i++) {
        Hash hash = quick_hash(items[i]);
        if (hash == -1)
            return -1;
        state = hash_round(state, hash);
    }
    return hash_finish(state + ending);
}

Hash items_hash(Object *const *items, ssize_t count)
{
    return hash_rest(items, count, PRIME_5, 0);
}

/* It makes no call for as long as the items' hashes are at hand. */
ALWAYS_INLINE Hash compute_hash(Object *tuple)
{
    ssize_t length = tuple_length(tuple);
    uint64_t state = PRIME_5, ending = (uint64_t)length ^ PRIME_5 ^ 3527539;
    for (ssize_t i = 0; i < length; i++) {
        Object *item = tuple_items(tuple)[i];
        Hash hash;
        if (LIKELY(item->kind == KIND_INT && int_value(item) == (int32_t)int_value(item)))
            hash = int_value(item) - (int_value(item) == -1);
        else if (item->kind != KIND_STR || (hash = AS_STR(item)->hash) == -1)
            return hash_rest(tuple_items(tuple) + i, length - i, state, ending);
        state = hash_round(state, hash);
    }
    return hash_finish(state + ending);
}

static __attribute__((noinline)) Hash keep_hash(Object *tuple)
{
    Hash hash = compute_hash(tuple);
    return *tuple_kept_hash(tuple) = hash;
}

Hash tuple_hash(Object *tuple)
{
    if (LIKELY(tuple->detail != TUPLE_KEEPS_HASH || tuple->kind != KIND_TUPLE))
        return compute_hash(tuple);
    return *tuple_kept_hash(tuple) != -1 ? *tuple_kept_hash(tuple) : keep_hash(tuple);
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
