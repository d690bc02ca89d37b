/* type.c: dict as Python code sees it: its operators and its methods. */
#include "runtime/core/args.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set.h"

static bool add_mapping(Object *dict, Object *mapping, Object *keys_method, Storer store)
{
    OWNED Object *view = object_call(keys_method, NO_ARGS);
    OWNED Object *keys = view ? list_from_iterable(view) : NULL;
    if (!keys)
        return false;
    for (ssize_t i = 0; i < list_length(keys); i++) {
        OWNED Object *value = object_get_item(mapping, list_items(keys)[i]);
        if (!value || !store(dict, list_items(keys)[i], value))
            return false;
    }
    return true;
}

COLD static bool raise_not_a_pair(ssize_t number)
{
    OWNED Object *note =
        str_format("Cannot convert dictionary update sequence element #%zd to a sequence", number);
    if (!note)
        return false;
    raise_error(&TypeError, "object is not iterable");
    OWNED Object *error = error_take();
    OWNED Object *noted = object_call_method(error, NAME(add_note), ARGS(note));
    if (noted)
        error_restore_steal(GIVE(error));
    return false;
}

static bool next_pair(Object *iterator, Object *pair[2], ssize_t number)
{
    if (iterator->type->next_pair && iterator->flags & FLAG_PAIRS) {
        bool found = check_interrupt() && iterator->type->next_pair(iterator, pair);
        error_catch(&StopIteration);
        return found;
    }
    OWNED Object *element = iterator_next(iterator);
    if (element && !element->type->iter && !element->type->get_item)
        return raise_not_a_pair(number);
    OWNED Object *items = element ? sequence_from_iterable(element) : NULL;
    if (!items)
        return false;
    if (sequence_length(items) != 2)
        return raise_error(&ValueError,
                           "dictionary update sequence element #%zd has length %zd; 2 is required",
                           number, sequence_length(items));
    items_copy(pair, sequence_items(items), 2);
    return true;
}

bool mapping_add_all(Object *mapping, Object *source, Storer store)
{
    OWNED Object *keys =
        is_exact_sequence(source) ? NULL : object_find_attribute(source, NAME(keys));
    if (keys || error_pending())
        return keys && add_mapping(mapping, source, keys, store);

    OWNED Object *iterator = object_iter(source);
    Object *pair[2];
    for (ssize_t number = 0; iterator && next_pair(iterator, pair, number); number++) {
        OWNED Object *key = pair[0], *value = pair[1];
        if (!store(mapping, key, value))
            return false;
    }
    return !error_pending();
}

bool dict_add_all(Object *dict, Object *source)
{
    bool is_plain = is_dict(source) && (source->type->iter == dict_type.iter ||
                                        !(source->type->flags & TYPE_IN_PYTHON));
    return is_plain ? dict_merge(AS_DICT(dict), AS_DICT(source))
                    : mapping_add_all(dict, source, dict_set);
}

bool dict_add_keywords(Object *dict, Args args)
{
    if (!dict_reserve(dict, args.keyword_count))
        return false;
    for (int i = 0; i < args.keyword_count; i++)
        if (!dict_set(dict, args_keyword_name_peek(args, i), args_keyword_value_peek(args, i)))
            return false;
    return true;
}

Object *dict_from_keywords(Args args)
{
    OWNED Object *dict = dict_new();
    return dict && dict_add_keywords(dict, args) ? GIVE(dict) : NULL;
}

static bool add_arguments(Object *self, Args args, const char *function)
{
    if (args.count > 1)
        return raise_error(&TypeError, "%s expected at most 1 argument, got %d", function,
                           args.count);
    return (!args.count || dict_add_all(self, args.items[0])) && dict_add_keywords(self, args);
}

static Object *dict_create(Type *type, Args args)
{
    return type == &dict_type ? dict_new() : object_new(type);
}

bool dict_init(Object *self, Args args)
{
    return add_arguments(self, args, "dict");
}

static void dict_traverse(Object *self, Visitor visit)
{
    for (size_t i = AS_DICT(self)->first; i < AS_DICT(self)->end; i++) {
        visit(&AS_DICT(self)->entries[i].key);
        visit(&AS_DICT(self)->entries[i].value);
    }
}

Object *dict_repr(Object *self)
{
    Truth showing = repr_enter(self);
    if (showing != NO)
        return showing == YES ? str_new("{...}") : NULL;
    BUILDER(text);
    builder_add_character(&text, '{');
    Object *key, *value;
    for (ssize_t position = 0, shown = 0; dict_next(self, &position, &key, &value); shown++) {
        OWNED Object *held_key = incref(key), *held_value = incref(value);
        if (shown)
            builder_add_ascii(&text, ", ", 2);
        if (!builder_add_repr(&text, key))
            break;
        builder_add_ascii(&text, ": ", 2);
        if (!builder_add_repr(&text, value))
            break;
    }
    builder_add_character(&text, '}');
    repr_leave(self);
    return builder_finish(&text);
}

static Truth dicts_equal(Dict *left, Dict *right)
{
    if (left->length != right->length)
        return NO;
    for (size_t i = left->first; i < left->end; i++) {
        if (!left->entries[i].key)
            continue;
        OWNED Object *key = incref(left->entries[i].key), *value = incref(left->entries[i].value);
        ssize_t index = dict_search(right, key, dict_hash_at(left, i));
        if (index < 0)
            return index == ABSENT ? NO : FAILED;
        Truth equal = quick_equals(value, right->entries[index].value);
        if (equal != YES)
            return equal;
    }
    return YES;
}

static Object *dict_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_dict(other) || !is_equality(comparison))
        return incref(NotImplemented);
    return equality_result(dicts_equal(AS_DICT(self), AS_DICT(other)), comparison);
}

static Object *dict_or(Object *left, Object *right)
{
    if (!is_dict(left) || !is_dict(right))
        return incref(NotImplemented);
    OWNED Object *result = dict_new();
    return result && dict_add_all(result, left) && dict_add_all(result, right) ? GIVE(result)
                                                                               : NULL;
}

static Object *dict_or_in_place(Object *self, Object *other)
{
    return dict_add_all(self, other) ? incref(self) : NULL;
}

static Object *supply_missing(Object *self, Object *key)
{
    Object *value =
        self->kind == KIND_DICT ? NULL : object_call_special(self, NAME(__missing__), ARGS(key));
    return value || error_pending() ? value : raise_with_value(&KeyError, key);
}

Object *dict_get_item(Object *self, Object *key)
{
    ssize_t index = dict_search(AS_DICT(self), key, dict_key_hash(key));
    if (LIKELY(index >= 0))
        return incref(AS_DICT(self)->entries[index].value);
    return index == ABSENT ? supply_missing(self, key) : NULL;
}

static bool dict_set_item(Object *self, Object *key, Object *value)
{
    if (LIKELY(value))
        return dict_set(self, key, value);
    Truth removed = dict_remove(self, key);
    return removed == NO ? raise_with_value(&KeyError, key) != NULL : removed == YES;
}

static Truth dict_contains(Object *self, Object *key)
{
    ssize_t index = dict_search(AS_DICT(self), key, dict_key_hash(key));
    return index == SEARCH_FAILED ? FAILED : index != ABSENT;
}

static Object *dict_iter(Object *self)
{
    return dict_iterator_new(self, VIEW_KEYS, WALK_FORWARD);
}

/* Methods. */

static Object *dict_clear(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    dict_remove_all(self);
    return incref(None);
}

static Object *dict_copy(Object *self, Args args)
{
    OWNED Object *copy = PARSE_NOTHING(args) ? dict_new() : NULL;
    return copy && dict_add_all(copy, self) ? GIVE(copy) : NULL;
}

Object *dict_fromkeys(Object *type, Args args)
{
    Object *iterable, *value = None;
    if (!PARSE(args, REQUIRED(iterable), OPTIONAL(value)))
        return NULL;
    OWNED Object *result = object_call(type, NO_ARGS);
    if (result && result->kind == KIND_DICT &&
        (iterable->kind == KIND_SET || iterable->kind == KIND_FROZENSET ||
         iterable->kind == KIND_DICT))
        return dict_add_keys(result, iterable, value) ? GIVE(result) : NULL;
    OWNED Object *keys = result ? object_iter(iterable) : NULL;
    if (!keys)
        return NULL;
    FOR_EACH(key, keys) {
        if (!object_set_item(result, key, value))
            return NULL;
    }
    return error_pending() ? NULL : GIVE(result);
}

static Object *dict_get(Object *self, Args args)
{
    Object *key, *fallback = None;
    if (!PARSE(args, REQUIRED(key), OPTIONAL(fallback)))
        return NULL;
    ssize_t index = dict_search(AS_DICT(self), key, dict_key_hash(key));
    if (index == SEARCH_FAILED)
        return NULL;
    return incref(index == ABSENT ? fallback : AS_DICT(self)->entries[index].value);
}

static Object *dict_setdefault(Object *self, Args args)
{
    Object *key, *fallback = None;
    if (!PARSE(args, REQUIRED(key), OPTIONAL(fallback)))
        return NULL;
    return dict_store_default(AS_DICT(self), key, dict_key_hash(key), fallback);
}

Object *dict_pop(Object *self, Args args)
{
    Object *key, *fallback = NULL;
    if (!PARSE(args, REQUIRED(key), OPTIONAL(fallback)))
        return NULL;
    Hash hash;
    ssize_t index = dict_length(self) ? dict_locate(AS_DICT(self), key, &hash) : ABSENT;
    if (index == ABSENT)
        return fallback ? incref(fallback) : raise_with_value(&KeyError, key);
    if (index == SEARCH_FAILED)
        return NULL;
    DictEntry entry = dict_take(AS_DICT(self), index, hash);
    decref(entry.key);
    return entry.value;
}

static Object *dict_popitem(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    if (!dict_length(self))
        return raise_error(&KeyError, "popitem(): dictionary is empty");
    DictEntry entry = dict_take_end(AS_DICT(self), true);
    return TUPLE_STEAL(entry.key, entry.value);
}

static Object *dict_update(Object *self, Args args)
{
    return none_if(add_arguments(self, args, "update"));
}

static Object *dict_keys(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_view_new(self, VIEW_KEYS, WALK_FORWARD) : NULL;
}

static Object *dict_values(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_view_new(self, VIEW_VALUES, WALK_FORWARD) : NULL;
}

static Object *dict_items(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_view_new(self, VIEW_ITEMS, WALK_FORWARD) : NULL;
}

static Object *dict___reversed__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? dict_iterator_new(self, VIEW_KEYS, WALK_BACKWARD) : NULL;
}

static const Method dict_methods[] = {
    METHOD(dict, clear, "Remove every key."),
    METHOD(dict, copy, "Make a new dict of the same keys and values."),
    CLASS_METHOD(dict, fromkeys, "Make a dict that gives each key of an iterable the same value."),
    METHOD(dict, get, "Give a key's value, or a default if it is absent."),
    METHOD(dict, items, "Give a live view of the (key, value) pairs."),
    METHOD(dict, keys, "Give a live view of the keys."),
    METHOD(dict, pop, "Remove a key and return its value, or a default if it is absent."),
    METHOD(dict, popitem, "Remove and return the newest (key, value) pair."),
    METHOD(dict, setdefault, "Give a key's value, first storing a default if it is absent."),
    METHOD(dict, update,
           "Store the entries of a mapping, of an iterable of pairs, or of keywords."),
    METHOD(dict, values, "Give a live view of the values."),
    METHOD(dict, __reversed__, "Iterate from the newest key to the oldest."),
    CLASS_GETITEM_METHOD,
    {0},
};

Type dict_type = {
    BUILTIN_TYPE("dict", Dict),
    .kind = KIND_DICT,
    .flags = TYPE_IS_DICT | TYPE_SUBCLASSABLE | TYPE_MATCHES_MAPPING | TYPE_MATCHES_SELF,
    .traverse = dict_traverse,
    .destroy = dict_remove_all,
    .buffer_size = dict_buffer_size,
    .create = dict_create,
    .init = dict_init,
    .repr = dict_repr,
    .hash = hash_unhashable,
    .compare = dict_compare,
    .binary = {[OPERATOR_OR] = dict_or},
    .in_place = {[OPERATOR_OR] = dict_or_in_place},
    .length = dict_length,
    .get_item = dict_get_item,
    .set_item = dict_set_item,
    .contains = dict_contains,
    .iter = dict_iter,
    .doc = "A mapping from hashable keys to values, in the order of insertion.",
    .methods = dict_methods,
};
