/* deque.c: deque as Python code sees it: its operators and its methods. */
#include "runtime/classes/class.h"
#include "runtime/identity/intern.h"
#include "runtime/modules/collections/collections.h"
#include "runtime/modules/collections/ring.h"
#include "runtime/objects/iterator.h"

static bool extend(Object *self, Object *iterable, End end)
{
    OWNED Object *items = iterable == self ? list_from_iterable(self) : incref(iterable);
    Deque *target = AS_DEQUE(self), *other = AS_DEQUE(items);
    if (items && items->type == &deque_type && target->limit == NO_LIMIT) {
        bool succeeded = ring_reserve(target, target->length + other->length);
        for (ssize_t i = 0; succeeded && i < other->length; i++)
            succeeded = ring_push_steal(target, incref(*ring_at(other, i)), end);
        return succeeded;
    }
    OWNED Object *source = items ? object_iter(items) : NULL;
    while (source && ring_push_steal(target, source_next(source), end))
        continue;
    return !error_pending();
}

static Object *deque_create(Type *type, Args args)
{
    Object *self = object_new(type);
    if (self)
        AS_DEQUE(self)->limit = NO_LIMIT;
    return self;
}

static bool deque_init(Object *self, Args args)
{
    Object *iterable = NULL, *maxlen = None;
    ssize_t limit = 0;
    if (!PARSE(args, NAMED_OPTIONAL(iterable), NAMED_OPTIONAL(maxlen)))
        return false;
    if (maxlen != None && !is_int(maxlen))
        return raise_error(&TypeError, "an integer is required");
    if (maxlen != None && !object_to_size(maxlen, &limit, &OverflowError))
        return false;
    if (limit < 0)
        return raise_error(&ValueError, "maxlen must be non-negative");
    AS_DEQUE(self)->limit = maxlen == None ? NO_LIMIT : (size_t)limit;
    ring_clear(self);
    return !iterable || extend(self, iterable, BACK);
}

static Object *deque_maxlen(Object *self)
{
    size_t limit = AS_DEQUE(self)->limit;
    return limit == NO_LIMIT ? incref(None) : int_new((ssize_t)limit);
}

/* The arguments that make a deque with these items and the same limit. */
static Object *arguments_like(Object *self, Object *items)
{
    return AS_DEQUE(self)->limit == NO_LIMIT ? TUPLE(items)
                                             : TUPLE_STEAL(incref(items), deque_maxlen(self));
}

static Object *duplicate(Object *self)
{
    OWNED Object *arguments = arguments_like(self, self);
    OWNED Object *copy =
        arguments ? object_call_unpacked(AS_OBJECT(self->type), arguments, NULL) : NULL;
    if (copy && !has_type(copy, &deque_type))
        return raise_error(&TypeError, "%T() must return a deque, not %T", self, copy);
    return GIVE(copy);
}

static Object *deque_repr(Object *self)
{
    OWNED Object *items = list_from_iterable(self);
    Truth showing = items ? repr_enter(self) : FAILED;
    if (showing != NO)
        return showing == YES ? str_new("[...]") : NULL;
    size_t limit = AS_DEQUE(self)->limit;
    Object *text = str_format(limit == NO_LIMIT ? "%s(%R)" : "%s(%R, maxlen=%zu)",
                              type_short_name(self->type), items, limit);
    repr_leave(self);
    return text;
}

static Object *deque_compare(Object *self, Object *other, Comparison comparison)
{
    if (!has_type(other, &deque_type))
        return incref(NotImplemented);
    if (is_equality(comparison) && sequence_length(self) != sequence_length(other))
        return equality_result(NO, comparison);
    OWNED Object *lefts = object_iter(self), *rights = lefts ? object_iter(other) : NULL;
    while (rights) {
        OWNED Object *left = iterator_next(lefts);
        OWNED Object *right = error_pending() ? NULL : iterator_next(rights);
        if (!left || !right)
            return error_pending() ? NULL : bool_new(comparison_holds(comparison, !!left, !!right));
        Truth equal = quick_equals(left, right);
        if (equal != YES)
            return equal == NO ? object_compare(left, right, comparison) : NULL;
    }
    return NULL;
}

static Object *deque_concatenate_in_place(Object *self, Object *other)
{
    return extend(self, other, BACK) ? incref(self) : NULL;
}

static Object *deque_concatenate(Object *self, Object *other)
{
    if (!has_type(other, &deque_type))
        return raise_error(&TypeError, "can only concatenate deque (not \"%T\") to deque", other);
    OWNED Object *copy = duplicate(self);
    return copy ? deque_concatenate_in_place(copy, other) : NULL;
}

static Object *deque_repeat_in_place(Object *object, ssize_t times)
{
    Deque *self = AS_DEQUE(object);
    ssize_t length = self->length;
    if (times <= 0)
        ring_clear(object);
    if (times <= 0 || !length)
        return incref(object);
    if ((size_t)times - 1 > self->limit / length)
        times = (ssize_t)(self->limit / length) + 1; /* any more would only push others out */
    ssize_t total = sequence_repeated_length(object, times);
    if (total < 0 || !ring_reserve(self, total))
        return NULL;
    for (ssize_t i = length; i < total; i++)
        *ring_at(self, self->length++) = incref(*ring_at(self, i - length));
    self->changes++;
    while ((size_t)self->length > self->limit)
        decref(ring_pop(self, FRONT));
    return incref(object);
}

static Object *deque_repeat(Object *self, ssize_t times)
{
    OWNED Object *copy = duplicate(self);
    return copy ? deque_repeat_in_place(copy, times) : NULL;
}

/* The index that a key names, counted from the front; or -1. */
ALWAYS_INLINE ssize_t position_of(Object *self, Object *key)
{
    ssize_t index;
    if (UNLIKELY(!key->type->to_index))
        raise_error(&TypeError, "sequence index must be integer, not '%T'", key);
    else if (!sequence_position(self, key, &index))
        return -1;
    else if ((size_t)index >= (size_t)sequence_length(self))
        raise_error(&IndexError, "deque index out of range");
    else
        return index;
    return -1;
}

static Object *deque_get_item(Object *self, Object *key)
{
    ssize_t index = position_of(self, key);
    return index < 0 ? NULL : incref(*ring_at(AS_DEQUE(self), index));
}

static bool deque_set_item(Object *self, Object *key, Object *value)
{
    ssize_t index = position_of(self, key);
    if (index >= 0 && value)
        replace_steal(ring_at(AS_DEQUE(self), index), incref(value));
    else if (index >= 0)
        decref(ring_take(AS_DEQUE(self), index));
    return index >= 0;
}

/* As sequence_find(). A change on the way raises `complaint`. */
static ssize_t find(Deque *self, Object *value, ssize_t start, ssize_t stop, Type *complaint)
{
    size_t changes = self->changes;
    for (ssize_t i = start; i < stop && i < self->length; i++) {
        Truth equal = quick_equals(*ring_at(self, i), value);
        if (UNLIKELY(equal != FAILED && self->changes != changes)) {
            raise_error(complaint, "deque mutated during iteration");
            return SEARCH_FAILED;
        }
        if (equal != NO)
            return equal == YES ? i : SEARCH_FAILED;
    }
    return ABSENT;
}

static Truth deque_contains(Object *self, Object *item)
{
    ssize_t index = find(AS_DEQUE(self), item, 0, PTRDIFF_MAX, &RuntimeError);
    return index == SEARCH_FAILED ? FAILED : index != ABSENT;
}

static Object *deque_iter(Object *self)
{
    return ring_iterator_new(self, FRONT);
}

/* Methods. */

#define METHODS_FOR_END(suffix, end)                                                        \
    static Object *deque_append##suffix(Object *self, Args args)                            \
    {                                                                                       \
        Object *item;                                                                       \
        return none_if(PARSE(args, REQUIRED(item)) &&                                       \
                       ring_push_steal(AS_DEQUE(self), incref(item), end));                 \
    }                                                                                       \
    static Object *deque_extend##suffix(Object *self, Args args)                            \
    {                                                                                       \
        Object *iterable;                                                                   \
        return none_if(PARSE(args, REQUIRED(iterable)) && extend(self, iterable, end));     \
    }                                                                                       \
    static Object *deque_pop##suffix(Object *self, Args args)                               \
    {                                                                                       \
        if (!PARSE_NOTHING(args))                                                           \
            return NULL;                                                                    \
        return sequence_length(self) ? ring_pop(AS_DEQUE(self), end)                        \
                                     : raise_error(&IndexError, "pop from an empty deque"); \
    }

METHODS_FOR_END(, BACK)
METHODS_FOR_END(left, FRONT)

static Object *deque_clear(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    ring_clear(self);
    return incref(None);
}

static Object *deque_copy(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? duplicate(self) : NULL;
}

static Object *deque_count(Object *self, Args args)
{
    Object *value;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    ssize_t count = 0, index = -1;
    while ((index = find(AS_DEQUE(self), value, index + 1, PTRDIFF_MAX, &RuntimeError)) >= 0)
        count++;
    return index == ABSENT ? int_new(count) : NULL;
}

static Object *deque_index(Object *self, Args args)
{
    Object *value;
    Span bounds;
    if (!parse_index_arguments(args, self, &value, &bounds))
        return NULL;
    ssize_t index = find(AS_DEQUE(self), value, bounds.start, bounds.stop, &RuntimeError);
    if (index == ABSENT)
        raise_error(&ValueError, "deque.index(x): x not in deque");
    return index < 0 ? NULL : int_new(index);
}

static Object *deque_insert(Object *self, Args args)
{
    ssize_t index;
    Object *item;
    if (!PARSE(args, REQUIRED(index), REQUIRED(item)))
        return NULL;
    if ((size_t)sequence_length(self) >= AS_DEQUE(self)->limit)
        return raise_error(&IndexError, "deque already at its maximum size");
    return none_if(ring_insert(AS_DEQUE(self), sequence_clamp(self, index), item));
}

static Object *deque_remove(Object *self, Args args)
{
    Object *value;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    ssize_t index = find(AS_DEQUE(self), value, 0, PTRDIFF_MAX, &IndexError);
    if (index == ABSENT)
        raise_error(&ValueError, "deque.remove(x): x not in deque");
    if (index >= 0)
        decref(ring_take(AS_DEQUE(self), index));
    return none_if(index >= 0);
}

static Object *deque_reverse(Object *object, Args args)
{
    Deque *self = AS_DEQUE(object);
    if (!PARSE_NOTHING(args))
        return NULL;
    for (ssize_t low = 0, high = self->length - 1; low < high; low++, high--) {
        Object **first = ring_at(self, low), **second = ring_at(self, high), *item = *first;
        *first = *second;
        *second = item;
    }
    self->changes++;
    return incref(None);
}

static Object *deque_rotate(Object *self, Args args)
{
    ssize_t steps = 1;
    if (!PARSE(args, OPTIONAL(steps)))
        return NULL;
    ring_rotate(AS_DEQUE(self), steps);
    return incref(None);
}

static Object *deque___reduce__(Object *self, Args args)
{
    OWNED Object *state =
        PARSE_NOTHING(args) ? object_call_method(self, NAME(__getstate__), NO_ARGS) : NULL;
    OWNED Object *items = state ? object_iter(self) : NULL;
    if (!items)
        return NULL;
    Object *arguments =
        AS_DEQUE(self)->limit == NO_LIMIT ? incref(EMPTY_TUPLE) : arguments_like(self, EMPTY_TUPLE);
    return TUPLE_STEAL(incref(AS_OBJECT(self->type)), arguments, GIVE(state), GIVE(items));
}

static Object *deque___reversed__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? ring_iterator_new(self, BACK) : NULL;
}

static const Method deque_methods[] = {
    METHOD(deque, append, "Add an item at the right."),
    METHOD(deque, appendleft, "Add an item at the left."),
    METHOD(deque, clear, "Remove every item."),
    METHOD(deque, copy, "Make a new deque of the same items."),
    METHOD(deque, count, "Count the items that equal a value."),
    METHOD(deque, extend, "Add each item of an iterable at the right."),
    METHOD(deque, extendleft, "Add each item of an iterable at the left, so reversing them."),
    METHOD(deque, index, "Find the first item that equals a value."),
    METHOD(deque, insert, "Put an item before an index."),
    METHOD(deque, pop, "Remove and return the item at the right."),
    METHOD(deque, popleft, "Remove and return the item at the left."),
    METHOD(deque, remove, "Remove the first item that equals a value."),
    METHOD(deque, reverse, "Reverse the items in place."),
    METHOD(deque, rotate, "Move n items from the right end to the left."),
    {"__copy__", deque_copy, "Make a new deque of the same items.", BINDS_INSTANCE},
    METHOD(deque, __reduce__, "Say how to make a copy."),
    METHOD(deque, __reversed__, "Iterate from right to left."),
    CLASS_GETITEM_METHOD,
    {0},
};

Type deque_type = {
    BUILTIN_TYPE("collections.deque", Deque),
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE | TYPE_MATCHES_SEQUENCE,
    .traverse = ring_traverse,
    .destroy = ring_clear,
    .buffer_size = ring_buffer_size,
    .create = deque_create,
    .init = deque_init,
    .repr = deque_repr,
    .hash = hash_unhashable,
    .compare = deque_compare,
    .concatenate = deque_concatenate,
    .concatenate_in_place = deque_concatenate_in_place,
    .repeat = deque_repeat,
    .repeat_in_place = deque_repeat_in_place,
    .length = sequence_length,
    .get_item = deque_get_item,
    .set_item = deque_set_item,
    .contains = deque_contains,
    .iter = deque_iter,
    .doc = "A sequence that grows and shrinks quickly at both ends.",
    .methods = deque_methods,
    .attributes = (const Attribute[]){{"maxlen", .get = deque_maxlen}, {0}},
};
