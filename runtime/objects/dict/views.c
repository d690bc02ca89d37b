/* views.c: a dict's iterators, and its keys(), values() and items().
 *
 * A view holds the dict and copies nothing. Keys and items also behave as sets.
 *
 * Seen from Python: adding or deleting a key while iterating raises RuntimeError. */
#include "runtime/core/args.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set.h"

typedef struct {
    Object object;
    Object *dict; /* NULL once exhausted */
    ssize_t position, direction;
    ssize_t expected_length, remaining;
    uint32_t expected_first, expected_room; /* adding or moving an entry changes these */
    ViewSort sort;
} DictIterator;

typedef struct {
    Object object;
    Object *dict;
    ViewSort sort;
    int walk;
} DictView;

#define AS_VIEW(pointer) ((DictView *)(pointer))

static DictEntry *stop(DictIterator *iterator, bool found_entry)
{
    if (iterator->dict && dict_length(iterator->dict) != iterator->expected_length) {
        iterator->expected_length = -1;
        return raise_error(&RuntimeError, "dictionary changed size during iteration");
    }
    /* A rebuild may have moved a new key to where the walk had already been. */
    bool gained_key = found_entry || (iterator->dict && iterator->direction > 0 &&
                                      AS_DICT(iterator->dict)->room != iterator->expected_room);
    CLEAR(iterator->dict);
    return gained_key ? raise_error(&RuntimeError, "dictionary keys changed during iteration")
                      : NULL;
}

ALWAYS_INLINE DictEntry *next_entry(Object *self)
{
    DictIterator *iterator = (DictIterator *)self;
    Dict *dict = AS_DICT(iterator->dict);
    if (UNLIKELY(!dict || dict->length != iterator->expected_length))
        return stop(iterator, false);
    while ((size_t)iterator->position < dict->end) {
        DictEntry *entry = &dict->entries[iterator->position];
        iterator->position += iterator->direction;
        if (entry->key)
            return LIKELY(iterator->remaining--) ? entry : stop(iterator, true);
    }
    return stop(iterator, false);
}

static Object *next_key(Object *self)
{
    DictEntry *entry = next_entry(self);
    return entry ? incref(entry->key) : NULL;
}

static Object *next_value(Object *self)
{
    DictEntry *entry = next_entry(self);
    return entry ? incref(entry->value) : NULL;
}

static Object *next_item(Object *self)
{
    DictEntry *entry = next_entry(self);
    return entry ? TUPLE(entry->key, entry->value) : NULL;
}

static bool next_item_pair(Object *self, Object *pair[2])
{
    DictEntry *entry = next_entry(self);
    if (entry) {
        pair[0] = incref(entry->key);
        pair[1] = incref(entry->value);
    }
    return entry;
}

/* It looks for changes only while there is more to give, as CPython's does. */
static Object *next_in_order(Object *self)
{
    DictIterator *iterator = (DictIterator *)self;
    Dict *dict = AS_DICT(iterator->dict);
    if (dict && iterator->remaining && dict->length == iterator->expected_length &&
        dict->first == iterator->expected_first && dict->room == iterator->expected_room)
        return iterator->sort == VIEW_KEYS     ? next_key(self)
               : iterator->sort == VIEW_VALUES ? next_value(self)
                                               : next_item(self);
    CLEAR(iterator->dict);
    return dict && iterator->remaining
               ? raise_error(&RuntimeError, "OrderedDict mutated during iteration")
               : NULL;
}

static Object *iterator___length_hint__(Object *self, Args args)
{
    DictIterator *iterator = (DictIterator *)self;
    bool is_valid = iterator->dict && dict_length(iterator->dict) == iterator->expected_length;
    return PARSE_NOTHING(args) ? int_new(is_valid ? iterator->remaining : 0) : NULL;
}

static const Method iterator_methods[] = {
    METHOD(iterator, __length_hint__, "Say how many items are left."),
    METHOD(cloneable, __reduce__, "Say how to make a copy."),
    {0},
};

#define DICT_ITERATOR_TYPE(name, ...)                                           \
    {                                                                           \
        BUILTIN_TYPE(name, DictIterator), REFERENCES(DictIterator, dict, dict), \
            .iter = iter_self, .methods = iterator_methods, __VA_ARGS__         \
    }

static Type iterator_types[2][3] = {
    {
        DICT_ITERATOR_TYPE("dict_keyiterator", .next = next_key),
        DICT_ITERATOR_TYPE("dict_valueiterator", .next = next_value),
        DICT_ITERATOR_TYPE("dict_itemiterator", .next = next_item, .next_pair = next_item_pair),
    },
    {
        DICT_ITERATOR_TYPE("dict_reversekeyiterator", .next = next_key),
        DICT_ITERATOR_TYPE("dict_reversevalueiterator", .next = next_value),
        DICT_ITERATOR_TYPE("dict_reverseitemiterator", .next = next_item,
                           .next_pair = next_item_pair),
    },
};

static Type ordered_iterator_type = DICT_ITERATOR_TYPE("odict_iterator", .next = next_in_order);

Object *dict_iterator_new(Object *dict, ViewSort sort, int walk)
{
    bool reversed = walk & WALK_BACKWARD;
    Type *type =
        type_ready(walk & WALK_ORDERED ? &ordered_iterator_type : &iterator_types[reversed][sort]);
    DictIterator *iterator =
        (DictIterator *)heap_allocate(type, KIND_OTHER, sizeof *iterator, true);
    if (!iterator)
        return NULL;
    iterator->object.flags |= type->next_pair ? FLAG_PAIRS : 0;
    iterator->dict = incref(dict);
    iterator->sort = sort;
    iterator->expected_first = dict_first(AS_DICT(dict));
    iterator->expected_room = AS_DICT(dict)->room;
    iterator->position = reversed ? (ssize_t)AS_DICT(dict)->end - 1 : AS_DICT(dict)->first;
    iterator->direction = reversed ? -1 : 1;
    iterator->expected_length = iterator->remaining = dict_length(dict);
    return AS_OBJECT(iterator);
}

/* Views. */

static ssize_t view_length(Object *self)
{
    return dict_length(AS_VIEW(self)->dict);
}

static Object *view_iter(Object *self)
{
    return dict_iterator_new(AS_VIEW(self)->dict, AS_VIEW(self)->sort, AS_VIEW(self)->walk);
}

static Object *view_repr(Object *self)
{
    Truth showing = repr_enter(self);
    if (showing != NO)
        return showing == YES ? str_new("...") : NULL;
    OWNED Object *items = list_from_iterable(self);
    Object *text = items ? str_format("%T(%R)", self, items) : NULL;
    repr_leave(self);
    return text;
}

static Truth view_contains(Object *self, Object *item)
{
    if (AS_VIEW(self)->sort == VIEW_KEYS)
        return dict_type.contains(AS_VIEW(self)->dict, item);
    if (!is_tuple(item) || tuple_length(item) != 2)
        return NO;
    Object *value = dict_peek(AS_VIEW(self)->dict, tuple_items(item)[0]);
    return value ? quick_equals(value, tuple_items(item)[1]) : error_pending() ? FAILED : NO;
}

static bool is_set_like_view(Object *object)
{
    return object->type->contains == view_contains;
}

/* Whether `in container` gives `wanted` for every item of the iterable. */
static Truth all_give(Object *iterable, Object *container, Truth wanted)
{
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator)
        return FAILED;
    FOR_EACH(item, iterator) {
        Truth found = object_contains(container, item);
        if (found != wanted)
            return found == FAILED ? FAILED : NO;
    }
    return error_pending() ? FAILED : YES;
}

static Object *view_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_any_set(other) && !is_set_like_view(other))
        return incref(NotImplemented);
    ssize_t other_length = object_length(other);
    if (other_length < 0)
        return NULL;
    Truth holds = comparison_holds(comparison == NOT_EQUAL ? EQUAL : comparison, view_length(self),
                                   other_length);
    if (holds)
        holds = comparison >= GREATER ? all_give(other, self, YES) : all_give(self, other, YES);
    return bool_from_truth(comparison == NOT_EQUAL ? truth_negate(holds) : holds);
}

/* Adds to `result` the items of the iterable for which `in view` gives `wanted`. Unlike making a
 * set of each side, this copes with unhashable values that are not in the result. */
static bool add_filtered(Object *result, Object *iterable, Object *view, Truth wanted)
{
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator)
        return false;
    FOR_EACH(item, iterator) {
        Truth found = view_contains(view, item);
        if (found == FAILED || (found == wanted && !set_insert(result, item)))
            return false;
    }
    return !error_pending();
}

static Object *view_and(Object *left, Object *right)
{
    bool swap = !is_set_like_view(left) ||
                (is_set_like_view(right) && view_length(right) > view_length(left));
    Object *view = swap ? right : left, *other = swap ? left : right;
    if (other->kind == KIND_SET && view_length(view) <= object_length(other))
        return set_combine(other, view, OPERATOR_AND);
    OWNED Object *result = set_from_iterable(&set_type, NULL);
    return result && add_filtered(result, other, view, YES) ? GIVE(result) : NULL;
}

static Object *combine_as_set(Object *left, Object *right, Operator operation)
{
    bool is_keys = is_set_like_view(left) && AS_VIEW(left)->sort == VIEW_KEYS &&
                   AS_VIEW(left)->dict->kind == KIND_DICT;
    OWNED Object *result = set_from_iterable(&set_type, is_keys ? AS_VIEW(left)->dict : left);
    return result && set_combine_in_place(result, right, operation) ? GIVE(result) : NULL;
}

static Object *view_or(Object *left, Object *right)
{
    return combine_as_set(left, right, OPERATOR_OR);
}

static Object *view_subtract(Object *left, Object *right)
{
    return combine_as_set(left, right, OPERATOR_SUBTRACT);
}

static Object *view_xor(Object *left, Object *right)
{
    if (left->type != right->type || AS_VIEW(left)->sort != VIEW_ITEMS)
        return combine_as_set(left, right, OPERATOR_XOR);
    OWNED Object *result = set_from_iterable(&set_type, NULL);
    return result && add_filtered(result, right, left, NO) && add_filtered(result, left, right, NO)
               ? GIVE(result)
               : NULL;
}

static Object *view_isdisjoint(Object *self, Args args)
{
    Object *other;
    if (!PARSE(args, REQUIRED(other)))
        return NULL;
    bool is_set_like = is_set_like_view(other) || other->kind == KIND_SET;
    bool swap = is_set_like && object_length(other) > view_length(self);
    return bool_from_truth(swap ? all_give(self, other, NO) : all_give(other, self, NO));
}

static Object *view___reversed__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_iterator_new(AS_VIEW(self)->dict, AS_VIEW(self)->sort,
                                                   AS_VIEW(self)->walk | WALK_BACKWARD)
                               : NULL;
}

static Object *view_mapping(Object *self)
{
    return mapping_proxy_new(AS_VIEW(self)->dict);
}

/* A view of values has all but the first. */
static const Method view_methods[] = {
    METHOD(view, isdisjoint, "Say whether no item of an iterable is in the view."),
    METHOD(view, __reversed__, "Iterate from the newest entry to the oldest."),
    {0},
};

static const Attribute view_attributes[] = {{"mapping", .get = view_mapping}, {0}};

#define VIEW_TYPE(name)                                             \
    BUILTIN_TYPE(name, DictView), REFERENCES(DictView, dict, dict), \
        .repr = view_repr, .length = view_length, .iter = view_iter, .attributes = view_attributes

#define SET_LIKE                                                                 \
    .hash = hash_unhashable, .compare = view_compare, .contains = view_contains, \
    .binary = {[OPERATOR_AND] = view_and,                                        \
               [OPERATOR_OR] = view_or,                                          \
               [OPERATOR_XOR] = view_xor,                                        \
               [OPERATOR_SUBTRACT] = view_subtract},                             \
    .methods = view_methods

static Type view_types[3] = {
    {VIEW_TYPE("dict_keys"), SET_LIKE},
    {VIEW_TYPE("dict_values"), .methods = view_methods + 1},
    {VIEW_TYPE("dict_items"), SET_LIKE},
};

static Type ordered_view_types[3] = {
    {VIEW_TYPE("odict_keys"), .base = &view_types[VIEW_KEYS]},
    {VIEW_TYPE("odict_values"), .base = &view_types[VIEW_VALUES]},
    {VIEW_TYPE("odict_items"), .base = &view_types[VIEW_ITEMS]},
};

Object *dict_view_new(Object *dict, ViewSort sort, int walk)
{
    Type *type = type_ready(walk & WALK_ORDERED ? &ordered_view_types[sort] : &view_types[sort]);
    Object *view = heap_allocate(type, KIND_OTHER, sizeof(DictView), true);
    if (view) {
        AS_VIEW(view)->dict = incref(dict);
        AS_VIEW(view)->sort = sort;
        AS_VIEW(view)->walk = walk;
    }
    return view;
}

bool dict_can_copy_out(Object *iterable)
{
    return iterable->kind == KIND_DICT ||
           (iterable->type->iter == view_iter && AS_VIEW(iterable)->sort != VIEW_ITEMS);
}

ssize_t dict_copy_out(Object *iterable, Object **target)
{
    bool is_view = iterable->kind != KIND_DICT;
    bool wants_values = is_view && AS_VIEW(iterable)->sort == VIEW_VALUES;
    Dict dict = *AS_DICT(is_view ? AS_VIEW(iterable)->dict : iterable);
    for (size_t i = dict.first; i < dict.end; i++)
        if (dict.entries[i].key)
            *target++ = incref(wants_values ? dict.entries[i].value : dict.entries[i].key);
    return dict.length;
}
