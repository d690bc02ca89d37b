/* sequence.h: what lists and tuples have in common, which is everything but change.
 *
 * Each function takes either. Any step that can run Python code may resize a list, so loops read
 * the length and the items afresh each time round. */
#pragma once

#include "runtime/core/error.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

_Static_assert(offsetof(List, length) == offsetof(Tuple, length), "one way to read the length");

/* Beyond this a size in bytes would overflow. */
#define LONGEST_SEQUENCE ((ssize_t)(PTRDIFF_MAX / (2 * sizeof(Object *))))

ALWAYS_INLINE bool is_exact_sequence(Object *object)
{
    return object->kind == KIND_LIST || object->kind == KIND_TUPLE;
}

/* Strs and bytes keep their length in the same place too. */
ALWAYS_INLINE bool has_length_field(Object *object)
{
    return object->kind >= KIND_STR && object->kind <= KIND_LIST;
}

ALWAYS_INLINE Object **sequence_items(Object *sequence)
{
    return is_list(sequence) ? list_items(sequence) : tuple_items(sequence);
}

ALWAYS_INLINE ssize_t sequence_length(Object *sequence)
{
    return AS_TUPLE(sequence)->length;
}

ALWAYS_INLINE void items_copy(Object **target, Object *const *source, ssize_t count)
{
    for (ssize_t i = 0; i < count; i++)
        target[i] = incref(source[i]);
}

/* Last first, as CPython does. NULLs are skipped. */
ALWAYS_INLINE void items_release(Object *const *items, ssize_t count)
{
    while (count-- > 0)
        decref_optional(items[count]);
}

void items_reverse(Object **items, ssize_t count);
/* Follows the first `count` items with copies, so that they are there `times` times in all. */
void items_repeat(Object **items, ssize_t count, ssize_t times);
/* As a tuple's hash, but with no part for the length. */
Hash items_hash(Object *const *items, ssize_t count);

/* A long tuple is often passed down a memoized recursion, and so hashed at every call. An exact one
 * has a word after its items to keep the hash in, and says so in its header's `detail`. */
enum { LONG_TUPLE = 8, TUPLE_KEEPS_HASH = 1 };

ALWAYS_INLINE Hash *tuple_kept_hash(Object *tuple)
{
    return (Hash *)(tuple_items(tuple) + tuple_length(tuple));
}

/* A list or a tuple of this length, for the caller to fill before any Python code runs. */
Object *list_allocate(ssize_t length);

ALWAYS_INLINE Object *tuple_allocate(ssize_t length)
{
    if (UNLIKELY(length == 0))
        return incref(EMPTY_TUPLE);
    if (UNLIKELY(length > LONGEST_SEQUENCE))
        return raise_no_memory();
    bool keeps_hash = length >= LONG_TUPLE;
    Object *tuple = heap_allocate(type_ready(&tuple_type), KIND_TUPLE,
                                  sizeof(Tuple) + (length + keeps_hash) * sizeof(Object *), true);
    if (UNLIKELY(!tuple))
        return NULL;
    AS_TUPLE(tuple)->length = length;
    if (keeps_hash) {
        tuple->detail = TUPLE_KEEPS_HASH;
        *tuple_kept_hash(tuple) = -1;
    }
    return tuple;
}

/* Where insert() puts an item for this index: from 0 to the length. */
ALWAYS_INLINE ssize_t sequence_clamp(Object *sequence, ssize_t index)
{
    ssize_t length = sequence_length(sequence);
    return index < -length ? 0 : index < 0 ? index + length : index > length ? length : index;
}

/* list.insert(). */
MUST_CHECK bool list_insert_at(Object *list, ssize_t index, Object *item);

/* Sets `*length` from __len__ or __length_hint__, and leaves it if neither has an answer. */
MUST_CHECK bool estimate_length(Object *iterable, ssize_t *length);

extern Type list_iterator_type, tuple_iterator_type;

/* At index 0, for the caller to give a sequence before any Python code runs. */
ALWAYS_INLINE Object *sequence_iterator_allocate(bool is_for_list)
{
    Object *iterator = is_for_list
                           ? heap_allocate(type_ready(&list_iterator_type), KIND_LIST_ITERATOR,
                                           sizeof(SequenceIterator), true)
                           : heap_allocate(type_ready(&tuple_iterator_type), KIND_TUPLE_ITERATOR,
                                           sizeof(SequenceIterator), true);
    if (LIKELY(iterator))
        ((SequenceIterator *)iterator)->index = 0;
    return iterator;
}

/* The iterable itself if it is an exact list or tuple, and otherwise a list of its items. */
Object *sequence_from_iterable(Object *iterable);
/* The length of `sequence * times`, or -1. */
ssize_t sequence_repeated_length(Object *sequence, ssize_t times);
/* The index that a key other than a slice names, counted from the start; it may be out of range. */
MUST_CHECK bool sequence_position(Object *sequence, Object *key, ssize_t *index);
/* The first index of `item` from `start` up to `stop`; or ABSENT, or SEARCH_FAILED. */
ssize_t sequence_find(Object *sequence, Object *item, ssize_t start, ssize_t stop);
/* The arguments of an `index` method, with bounds that count from the start. */
MUST_CHECK bool parse_index_arguments(Args args, Object *sequence, Object **value, Span *bounds);
/* "a, b, c" between the brackets; the brackets around "..." if `container` is being shown. */
Object *items_repr(Object *container, Object *sequence, const char *open, const char *close);
/* "a, b, name=c", from a tuple and a dict or NULL. */
void builder_add_arguments(Builder *builder, Object *positional, Object *keywords);

/* For an iterator's methods. The first is (iter, (iterable,), state); the state may be NULL. */
Object *iterator_recipe_steal(const char *builtin, Object *iterable, Object *state);
/* For an iterator whose struct can simply be copied: it lists all that such a clone gives. */
Object *cloneable___reduce__(Object *iterator, Args args);

/* The arguments that an immutable type's `create` should parse. Keywords are left to a subclass's
 * own __init__. */
ALWAYS_INLINE Args args_for_new(Type *type, Args args)
{
    return args.keyword_count && type->init != object_type.init ? (Args){args.items, args.count, 0}
                                                                : args;
}

/* How many objects `args.items` has. */
ALWAYS_INLINE ssize_t args_length(Args args)
{
    return args.count + args.keyword_count + (args.keyword_count > 0);
}

enum { MOST_ARGUMENTS = INT32_MAX / 2 };

/* A tuple laid out as `args.items`, from positional values and a dict or NULL. */
Object *flatten_arguments(Object *const *positional, ssize_t count, Object *keywords);

ALWAYS_INLINE Args args_of_flattened(Object *flat, ssize_t count)
{
    return (Args){tuple_items(flat), (int32_t)count, (int32_t)(tuple_length(flat) - count - 1)};
}

/* Lays out f(*positional, **keywords) as `args`, which borrows from the object returned. */
ALWAYS_INLINE Object *args_from_unpacked(Object *positional, Object *keywords, Args *args)
{
    ssize_t count = tuple_length(positional);
    *args = (Args){tuple_items(positional), (int32_t)count, 0};
    if ((!keywords || !dict_length(keywords)) && count <= MOST_ARGUMENTS)
        return incref(positional);
    Object *flat = flatten_arguments(tuple_items(positional), count, keywords);
    if (flat)
        *args = args_of_flattened(flat, count);
    return flat;
}

/* Slots and methods. */
void sequence_traverse(Object *self, Visitor visit);
Object *sequence_compare(Object *self, Object *other, Comparison comparison);
Object *sequence_concatenate(Object *self, Object *other);
Object *sequence_repeat(Object *self, ssize_t times);
Object *sequence_get_item(Object *self, Object *key);
Truth sequence_contains(Object *self, Object *item);
Object *sequence_iter(Object *self);
Object *sequence_index(Object *self, Args args);
Object *sequence_count(Object *self, Args args);
Object *list___reversed__(Object *self, Args args);
/* What reversed() gives for a sequence without __reversed__. */
extern Type reversed_type;

/* For any type with the layout of a SequenceIterator, over a list, a tuple or a text. */
extern const Method sequence_iterator_methods[];
