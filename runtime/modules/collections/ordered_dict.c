/* ordered_dict.c: a dict whose order can be changed, and counts in comparisons.
 *
 * Every dict keeps its order, so this adds no links to the entries.
 *
 * Seen from Python: unlike dict's, these methods go through a subclass's own __setitem__. */
#include "runtime/classes/class.h"
#include "runtime/identity/intern.h"
#include "runtime/modules/collections/collections.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/sequence.h"

typedef struct {
    Dict dict;
    Object *attributes;
} OrderedDict;

static bool add_all(Object *self, Object *source)
{
    return self->type == &ordered_dict_type ? dict_add_all(self, source)
                                            : mapping_add_all(self, source, object_set_item);
}

static bool add_arguments(Object *self, Args args)
{
    if (args.count && !add_all(self, args.items[0]))
        return false;
    for (int i = 0; i < args.keyword_count; i++)
        if (!object_set_item(self, args_keyword_name_peek(args, i),
                             args_keyword_value_peek(args, i)))
            return false;
    return true;
}

static bool ordered_init(Object *self, Args args)
{
    if (args.count > 1)
        return raise_error(&TypeError, "expected at most 1 argument, got %d", args.count);
    return add_arguments(self, args);
}

static Object *ordered_repr(Object *self)
{
    if (!dict_length(self))
        return str_format("%s()", type_short_name(self->type));
    Truth showing = repr_enter(self);
    if (showing != NO)
        return showing == YES ? str_new("...") : NULL;
    OWNED Object *plain = dict_duplicate(self);
    Object *text = plain ? str_format("%s(%R)", type_short_name(self->type), plain) : NULL;
    repr_leave(self);
    return text;
}

static Object *ordered_iter(Object *self)
{
    return dict_iterator_new(self, VIEW_KEYS, WALK_ORDERED);
}

static Truth same_order(Object *self, Object *other)
{
    OWNED Object *lefts = ordered_iter(self), *rights = lefts ? ordered_iter(other) : NULL;
    if (!rights)
        return FAILED;
    FOR_EACH(left, lefts) {
        OWNED Object *right = iterator_next(rights);
        Truth equal = right ? quick_equals(left, right) : error_pending() ? FAILED : NO;
        if (equal != YES)
            return equal;
    }
    return error_pending() ? FAILED : YES;
}

static Object *ordered_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_equality(comparison) || !has_type(other, &ordered_dict_type))
        return dict_type.compare(self, other, comparison);
    Truth equal = truth_of_steal(dict_type.compare(self, other, EQUAL));
    return equality_result(equal == YES ? same_order(self, other) : equal, comparison);
}

static Object *ordered_or(Object *left, Object *right)
{
    if (!is_dict(left) || !is_dict(right))
        return incref(NotImplemented);
    Type *type = has_type(left, &ordered_dict_type) ? left->type : right->type;
    OWNED Object *result = object_call(AS_OBJECT(type), ARGS(left));
    return result && add_all(result, right) ? GIVE(result) : NULL;
}

static Object *ordered_or_in_place(Object *self, Object *other)
{
    return add_all(self, other) ? incref(self) : NULL;
}

static Object *ordered_copy(Object *self, Args args)
{
    OWNED Object *copy = PARSE_NOTHING(args) ? object_call(AS_OBJECT(self->type), NO_ARGS) : NULL;
    return copy && add_all(copy, self) ? GIVE(copy) : NULL;
}

static Object *ordered_fromkeys(Object *type, Args args)
{
    Object *iterable, *value = None;
    return PARSE(args, NAMED(iterable), NAMED_OPTIONAL(value))
               ? dict_fromkeys(type, ARGS(iterable, value))
               : NULL;
}

static Object *ordered_move_to_end(Object *self, Args args)
{
    Object *key;
    bool last = true;
    if (!PARSE(args, NAMED(key), NAMED_OPTIONAL(last)))
        return NULL;
    Hash hash;
    ssize_t index = dict_locate(AS_DICT(self), key, &hash);
    if (index == ABSENT)
        raise_with_value(&KeyError, key);
    return none_if(index >= 0 && dict_move_to_end(AS_DICT(self), index, hash, last));
}

static Object *ordered_pop(Object *self, Args args)
{
    Object *key, *default_ = NULL;
    if (!PARSE(args, NAMED(key), NAMED_OPTIONAL(default_)))
        return NULL;
    return dict_pop(self, default_ ? ARGS(key, default_) : ARGS(key));
}

static Object *ordered_popitem(Object *self, Args args)
{
    bool last = true;
    if (!PARSE(args, NAMED_OPTIONAL(last)))
        return NULL;
    if (!dict_length(self))
        return raise_error(&KeyError, "dictionary is empty");
    DictEntry entry = dict_take_end(AS_DICT(self), last);
    return TUPLE_STEAL(entry.key, entry.value);
}

static Object *ordered_setdefault(Object *self, Args args)
{
    Object *key, *default_ = None;
    if (!PARSE(args, NAMED(key), NAMED_OPTIONAL(default_)))
        return NULL;
    if (self->type == &ordered_dict_type)
        return dict_store_default(AS_DICT(self), key, dict_key_hash(key), default_);
    Truth present = object_contains(self, key);
    if (present != NO)
        return present == YES ? object_get_item(self, key) : NULL;
    return object_set_item(self, key, default_) ? incref(default_) : NULL;
}

static Object *ordered_update(Object *self, Args args)
{
    if (args.count > 1)
        return raise_error(&TypeError, "update() takes at most 1 positional argument (%d given)",
                           args.count);
    return none_if(add_arguments(self, args));
}

static Object *ordered_keys(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_view_new(self, VIEW_KEYS, WALK_ORDERED) : NULL;
}

static Object *ordered_values(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_view_new(self, VIEW_VALUES, WALK_ORDERED) : NULL;
}

static Object *ordered_items(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_view_new(self, VIEW_ITEMS, WALK_ORDERED) : NULL;
}

static Object *ordered___reversed__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_iterator_new(self, VIEW_KEYS, WALK_ORDERED | WALK_BACKWARD)
                               : NULL;
}

static Object *ordered___reduce__(Object *self, Args args)
{
    OWNED Object *state =
        PARSE_NOTHING(args) ? object_call_method(self, NAME(__getstate__), NO_ARGS) : NULL;
    return state ? mapping_recipe(self, EMPTY_TUPLE, state) : NULL;
}

static const Method ordered_methods[] = {
    METHOD(ordered, copy, "Make a new OrderedDict of the same keys and values."),
    CLASS_METHOD(ordered, fromkeys, "Make one that gives each key of an iterable the same value."),
    METHOD(ordered, items, "Give a live view of the (key, value) pairs."),
    METHOD(ordered, keys, "Give a live view of the keys."),
    METHOD(ordered, move_to_end, "Make a key the last, or the first if `last` is false."),
    METHOD(ordered, pop, "Remove a key and return its value, or a default if it is absent."),
    METHOD(ordered, popitem, "Remove and return the last pair, or the first if `last` is false."),
    METHOD(ordered, setdefault, "Give a key's value, first storing a default if it is absent."),
    METHOD(ordered, update, "Store the entries of a mapping, of pairs, or of keywords."),
    METHOD(ordered, values, "Give a live view of the values."),
    METHOD(ordered, __reduce__, "Say how to make a copy."),
    METHOD(ordered, __reversed__, "Iterate from the last key to the first."),
    {0},
};

Type ordered_dict_type = {
    BUILTIN_TYPE("collections.OrderedDict", OrderedDict),
    REFERENCES(OrderedDict, attributes, attributes),
    .base = &dict_type,
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE,
    .dict_offset = offsetof(OrderedDict, attributes),
    .init = ordered_init,
    .repr = ordered_repr,
    .hash = hash_unhashable,
    .compare = ordered_compare,
    .binary = {[OPERATOR_OR] = ordered_or},
    .in_place = {[OPERATOR_OR] = ordered_or_in_place},
    .iter = ordered_iter,
    .doc = "A dict whose order can be changed, and counts when two are compared.",
    .methods = ordered_methods,
};
