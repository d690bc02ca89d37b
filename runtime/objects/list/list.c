/* list.c: making and changing lists; sequence.c reads them.
 *
 * Invariant: a list is whole again before any item that it lost is released, because the item's
 * __del__ may look at it.
 *
 * Seen from Python: sys.getsizeof() rises in steps as a list grows, at CPython's lengths. */
#include "runtime/objects/list.h"

#include "runtime/core/args.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/range.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set.h"

static size_t list_buffer_size(Object *self)
{
    return AS_LIST(self)->capacity * sizeof(Object *);
}

static bool set_capacity(Object *list, ssize_t capacity)
{
    if (capacity > LONGEST_SEQUENCE)
        return raise_no_memory();
    size_t size = capacity * sizeof(Object *);
    Object **items = list_items(list)
                         ? buffer_resize(list_items(list), list_buffer_size(list), size)
                         : buffer_allocate(size);
    if (!items)
        return false;
    AS_LIST(list)->items = items;
    AS_LIST(list)->capacity = capacity;
    return true;
}

/* An eighth to spare makes appending take constant time on average. */
static ssize_t capacity_for(ssize_t length)
{
    return length > LONGEST_SEQUENCE ? length : (length + length / 8 + 6) & ~3;
}

bool list_reserve(Object *list, ssize_t length)
{
    if (length <= AS_LIST(list)->capacity)
        return true;
    /* One large step is probably the last. */
    ssize_t roomy = capacity_for(length);
    return set_capacity(list, length - list_length(list) > roomy - length ? length : roomy);
}

/* Gives memory back once less than half of a large buffer is in use. */
ALWAYS_INLINE void trim(Object *list)
{
    ssize_t capacity = AS_LIST(list)->capacity;
    if (UNLIKELY(capacity > 64 && list_length(list) < capacity / 2) &&
        !set_capacity(list, capacity_for(list_length(list))))
        error_clear();
}

ALWAYS_INLINE Object *new_empty(void)
{
    Object *list = heap_allocate(type_ready(&list_type), KIND_LIST, sizeof(List), true);
    if (LIKELY(list)) {
        AS_LIST(list)->items = NULL;
        AS_LIST(list)->length = AS_LIST(list)->capacity = 0;
    }
    return list;
}

Object *list_new(void)
{
    return new_empty();
}

Object *list_allocate(ssize_t length)
{
    if (UNLIKELY(length > LONGEST_SEQUENCE))
        return raise_no_memory();
    Object *list = new_empty();
    if (UNLIKELY(!list || !length))
        return list;
    if (UNLIKELY(!(AS_LIST(list)->items = buffer_allocate(length * sizeof(Object *))))) {
        decref(list);
        return NULL;
    }
    AS_LIST(list)->length = AS_LIST(list)->capacity = length;
    return list;
}

Object *list_from_array(Object *const *items, ssize_t length)
{
    Object *list = list_allocate(length);
    if (list)
        items_copy(list_items(list), items, length);
    return list;
}

Object *list_from_array_steal(Object *const *items, ssize_t length)
{
    Object *list = list_allocate(length);
    if (!list)
        items_release(items, length);
    else if (length)
        memcpy(list_items(list), items, length * sizeof *items);
    return list;
}

Object *list_from_iterable(Object *iterable)
{
    if (is_exact_sequence(iterable))
        return list_from_array(sequence_items(iterable), sequence_length(iterable));
    OWNED Object *list = list_new();
    return list && list_add_all(list, iterable) ? GIVE(list) : NULL;
}

/* Asking for the length first makes list(range(10**12)) fail at once. */
static bool reserve_for(Object *list, Object *iterable)
{
    ssize_t extra = 0;
    if (!iterable->type->length && iterable->kind != KIND_INSTANCE)
        return true;
    if (!estimate_length(iterable, &extra))
        return false;
    return __builtin_add_overflow(extra, list_length(list), &extra) || list_reserve(list, extra);
}

static inline bool absorb_if_room(void *list, Object *item)
{
    return list_length(list) < AS_LIST(list)->capacity && list_add(list, item);
}

/* There is room for the whole range. */
static bool drain_range(Object *list, RangeIterator *iterator)
{
    RangeIterator range = *iterator;
    Object **start = list_items(list), **end = start + list_length(list);
    while (range.remaining && (*end = int_new(range_iterator_advance(&range))))
        end++;
    AS_LIST(list)->length = end - start;
    *iterator = range;
    return !error_pending();
}

ALWAYS_INLINE bool add_doubling_steal(Object *list, Object *item)
{
    ssize_t length = list_length(list);
    if (UNLIKELY(length >= AS_LIST(list)->capacity) && item && !set_capacity(list, 2 * length + 8))
        error_clear(); /* a smaller step may still fit */
    return list_add_steal(list, item);
}

/* The length is unknown, so the list doubles as it fills, and is cut back at the end. */
static bool drain(Object *list, Object *iterator)
{
    ssize_t capacity = AS_LIST(list)->capacity;
    RangeIterator *range = (RangeIterator *)iterator;
    if (iterator->kind == KIND_RANGE_ITERATOR && range->remaining &&
        range->remaining <= (size_t)(capacity - list_length(list)))
        return drain_range(list, range);
    if (iterator->kind == KIND_GENERATOR)
        while (add_doubling_steal(list, next_unabsorbed(iterator, absorb_if_room, list)))
            continue;
    else
        while (add_doubling_steal(list, iterator->kind == KIND_BYTE_ITERATOR
                                            ? source_next(iterator)
                                            : iterator_next(iterator)))
            continue;
    ssize_t enough = capacity_for(list_length(list));
    if (AS_LIST(list)->capacity > enough && AS_LIST(list)->capacity > capacity && !error_pending())
        return set_capacity(list, enough);
    return !error_pending();
}

bool list_add_all(Object *list, Object *iterable)
{
    if (is_exact_sequence(iterable) || iterable == list) {
        ssize_t length = list_length(list), extra = sequence_length(iterable);
        if (!extra || !list_reserve(list, length + extra))
            return !extra;
        items_copy(list_items(list) + length, sequence_items(iterable), extra);
        AS_LIST(list)->length += extra;
        return true;
    }
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator || !reserve_for(list, iterable))
        return false;
    /* Nothing has run since the room was made for a built-in collection's items. */
    Object **room = list_items(list) ? list_items(list) + list_length(list) : NULL;
    if (iterable->kind == KIND_SET || iterable->kind == KIND_FROZENSET)
        AS_LIST(list)->length += set_copy_items(iterable, room);
    else if (dict_can_copy_out(iterable))
        AS_LIST(list)->length += dict_copy_out(iterable, room);
    else
        return drain(list, iterator);
    return true;
}

static void remove_all(Object *self)
{
    List old = *AS_LIST(self);
    AS_LIST(self)->items = NULL;
    AS_LIST(self)->length = AS_LIST(self)->capacity = 0;
    items_release(old.items, old.length);
    buffer_free(old.items, old.capacity * sizeof(Object *));
}

/* Moves the items from `from` to the end so that they start at `to`. There must be room. */
static void move_tail(Object *list, ssize_t from, ssize_t to)
{
    ssize_t count = list_length(list) - from;
    if (count && from != to)
        memmove(list_items(list) + to, list_items(list) + from, count * sizeof(Object *));
    AS_LIST(list)->length = to + count;
}

ALWAYS_INLINE Object *take_out(Object *list, ssize_t index)
{
    Object *item = list_items(list)[index];
    move_tail(list, index + 1, index);
    trim(list);
    return item;
}

/* Lets go of an item, unless that would free it and so might run code: then it is put by. */
ALWAYS_INLINE void release_later(Object *item, Object ***doomed)
{
    if (item->refcount > 1)
        item->refcount--;
    else
        *(*doomed)++ = item;
}

/* Puts `count` items in place of a span. Unless the step is 1, that is as many or none. */
static bool replace_span(Object *list, Span span, Object *const *items, ssize_t count)
{
    size_t size = (span.count + 1) * sizeof(Object *);
    Object **doomed =
        list_reserve(list, list_length(list) - span.count + count) ? buffer_allocate(size) : NULL;
    if (!doomed)
        return false;
    Object **own = list_items(list), **doomed_end = doomed;
    for (ssize_t i = 0; i < span.count; i++)
        release_later(GIVE(own[span.start + i * span.step]), &doomed_end);

    if (span.step == 1) {
        move_tail(list, span.start + span.count, span.start + count);
    } else if (count == 0) {
        ssize_t kept = 0;
        for (ssize_t i = 0; i < list_length(list); i++)
            if (own[i])
                own[kept++] = own[i];
        AS_LIST(list)->length = kept;
    }
    for (ssize_t i = 0; i < count; i++)
        own[span.start + i * span.step] = incref(items[i]);
    trim(list);
    items_release(doomed, doomed_end - doomed);
    buffer_free(doomed, size);
    return true;
}

static bool set_slice(Object *self, Object *slice, Object *value)
{
    Span span;
    if (!slice_unpack(slice, &span))
        return false;
    if (value && !value->type->iter && !value->type->get_item)
        return raise_error(&TypeError, "must assign iterable to extended slice");
    OWNED Object *source = value == self ? list_from_iterable(self)
                                         : sequence_from_iterable(value ? value : EMPTY_TUPLE);
    if (!source)
        return false;
    span_clip(&span, list_length(self));
    if (value && span.step != 1 && sequence_length(source) != span.count)
        return raise_error(&ValueError,
                           "attempt to assign sequence of size %zd to extended slice of size %zd",
                           sequence_length(source), span.count);
    return replace_span(self, span, sequence_items(source), sequence_length(source));
}

static bool list_set_item(Object *self, Object *key, Object *value)
{
    if (key->kind == KIND_SLICE)
        return set_slice(self, key, value);
    ssize_t index;
    if (!sequence_position(self, key, &index))
        return false;
    if ((size_t)index >= (size_t)list_length(self))
        return raise_error(&IndexError, "list assignment index out of range");
    if (value)
        replace_steal(&list_items(self)[index], incref(value));
    else
        decref(take_out(self, index));
    return true;
}

static Object *list_create(Type *type, Args args)
{
    return type == &list_type ? list_new() : object_new(type);
}

static bool list_init(Object *self, Args args)
{
    Object *iterable = NULL;
    if (self->type->create != list_create)
        args.keyword_count = 0; /* they were meant for a subclass's __new__ */
    if (!PARSE(args, OPTIONAL(iterable)))
        return false;
    remove_all(self);
    return !iterable || list_add_all(self, iterable);
}

static Object *list_repr(Object *self)
{
    return items_repr(self, self, "[", "]");
}

static Object *list_concatenate_in_place(Object *self, Object *other)
{
    return list_add_all(self, other) ? incref(self) : NULL;
}

static Object *list_repeat_in_place(Object *self, ssize_t times)
{
    ssize_t total = sequence_repeated_length(self, times);
    if (total < 0 || !list_reserve(self, total))
        return NULL;
    if (total == 0) {
        remove_all(self);
    } else {
        items_repeat(list_items(self), list_length(self), times);
        AS_LIST(self)->length = total;
    }
    return incref(self);
}

Object *list_append(Object *self, Args args)
{
    Object *item;
    return none_if(PARSE(args, REQUIRED(item)) && list_add(self, item));
}

static Object *list_clear(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    remove_all(self);
    return incref(None);
}

static Object *list_copy(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? list_from_array(list_items(self), list_length(self)) : NULL;
}

static Object *list_extend(Object *self, Args args)
{
    Object *iterable;
    return none_if(PARSE(args, REQUIRED(iterable)) && list_add_all(self, iterable));
}

bool list_insert_at(Object *list, ssize_t index, Object *item)
{
    if (!list_reserve(list, list_length(list) + 1))
        return false;
    index = sequence_clamp(list, index);
    move_tail(list, index, index + 1);
    list_items(list)[index] = incref(item);
    return true;
}

static Object *list_insert(Object *self, Args args)
{
    ssize_t index;
    Object *item;
    return none_if(PARSE(args, REQUIRED(index), REQUIRED(item)) &&
                   list_insert_at(self, index, item));
}

static Object *list_pop(Object *self, Args args)
{
    ssize_t index = -1;
    if (!PARSE(args, OPTIONAL(index)))
        return NULL;
    if (index < 0)
        index += list_length(self);
    if ((size_t)index >= (size_t)list_length(self))
        return raise_error(&IndexError,
                           list_length(self) ? "pop index out of range" : "pop from empty list");
    return take_out(self, index);
}

static Object *list_remove(Object *self, Args args)
{
    Object *value;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    ssize_t index = sequence_find(self, value, 0, PTRDIFF_MAX);
    if (index == ABSENT)
        raise_error(&ValueError, "list.remove(x): x not in list");
    if (index >= 0 && index < list_length(self))
        decref(take_out(self, index));
    return none_if(index >= 0);
}

static Object *list_reverse(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    items_reverse(list_items(self), list_length(self));
    return incref(None);
}

static Object *list_sort(Object *self, Args args)
{
    Object *key = None;
    bool reverse = false;
    return none_if(PARSE(args, KEYWORD(key), KEYWORD(reverse)) &&
                   list_sort_by(self, key == None ? NULL : key, reverse));
}

static const Method list_methods[] = {
    METHOD(list, append, "Add an item at the end."),
    METHOD(list, clear, "Remove every item."),
    METHOD(list, copy, "Make a new list of the same items."),
    METHOD(sequence, count, "Count the items that equal a value."),
    METHOD(list, extend, "Add each item of an iterable at the end."),
    METHOD(sequence, index, "Find the first item that equals a value."),
    METHOD(list, insert, "Put an item before an index."),
    METHOD(list, pop, "Remove and return the item at an index, or the last."),
    METHOD(list, remove, "Remove the first item that equals a value."),
    METHOD(list, reverse, "Reverse the items in place."),
    METHOD(list, sort, "Sort the items in place; equal ones keep their order."),
    METHOD(list, __reversed__, "Iterate from the last item to the first."),
    CLASS_GETITEM_METHOD,
    {0},
};

Type list_type = {
    BUILTIN_TYPE("list", List),
    .kind = KIND_LIST,
    .flags = TYPE_IS_LIST | TYPE_SUBCLASSABLE | TYPE_MATCHES_SEQUENCE | TYPE_MATCHES_SELF,
    .traverse = sequence_traverse,
    .destroy = remove_all,
    .buffer_size = list_buffer_size,
    .create = list_create,
    .init = list_init,
    .repr = list_repr,
    .hash = hash_unhashable,
    .compare = sequence_compare,
    .concatenate = sequence_concatenate,
    .concatenate_in_place = list_concatenate_in_place,
    .repeat = sequence_repeat,
    .repeat_in_place = list_repeat_in_place,
    .length = sequence_length,
    .get_item = sequence_get_item,
    .set_item = list_set_item,
    .contains = sequence_contains,
    .iter = sequence_iter,
    .doc = "A sequence that can be changed.",
    .methods = list_methods,
};
