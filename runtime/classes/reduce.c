/* reduce.c: how any object describes itself for copying.
 *
 * Seen from Python: __reduce_ex__(4) gives a function and its arguments, which make a bare object;
 * the state to put in it; and iterators over its items if it is a list or a dict. */
#include "runtime/classes/class.h"
#include "runtime/core/module.h"
#include "runtime/objects/list.h"

static Object *slot_values(Object *self)
{
    OWNED Object *values = dict_new();
    for (Type *class = self->type; values && class->slot_count; class = class->base) {
        OWNED Object *held = incref(AS_OBJECT(class));
        for (ssize_t index = 0; class->slot_names && index < tuple_length(class->slot_names);
             index++) {
            Object *name = tuple_items(class->slot_names)[index];
            OWNED Object *value = object_find_attribute(self, name);
            if (value ? !dict_set(values, name, value) : error_pending())
                return NULL;
        }
    }
    return GIVE(values);
}

/* The attributes as a dict or None; paired, if any __slots__ are set, with a dict of those. */
Object *object___getstate__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    OWNED Object *own = instance_copy_attributes(self);
    OWNED Object *slots = own ? slot_values(self) : NULL;
    if (!slots)
        return NULL;
    Object *state = dict_length(own) ? own : None;
    return dict_length(slots) ? TUPLE(state, slots) : incref(state);
}

/* Leaves `*positional` NULL if the class has no method that gives its __new__ arguments. */
static bool ask_for_arguments(Object *self, Object **positional, Object **keywords)
{
    OWNED Object *pair = object_call_special(self, NAME(__getnewargs_ex__), NO_ARGS);
    if (!pair) {
        *positional =
            error_pending() ? NULL : object_call_special(self, NAME(__getnewargs__), NO_ARGS);
        if (*positional && !is_tuple(*positional))
            raise_error(&TypeError, "__getnewargs__ should return a tuple, not '%T'", *positional);
        return !error_pending();
    }
    if (!is_tuple(pair))
        return raise_error(&TypeError, "__getnewargs_ex__ should return a tuple, not '%T'", pair);
    if (tuple_length(pair) != 2)
        return raise_error(&ValueError,
                           "__getnewargs_ex__ should return a tuple of length 2, not %zd",
                           tuple_length(pair));
    *positional = incref(tuple_items(pair)[0]);
    *keywords = incref(tuple_items(pair)[1]);
    if (!is_tuple(*positional))
        return raise_error(
            &TypeError,
            "first item of the tuple returned by __getnewargs_ex__ must be a tuple, not '%T'",
            *positional);
    return is_dict(*keywords) ||
           raise_error(
               &TypeError,
               "second item of the tuple returned by __getnewargs_ex__ must be a dict, not '%T'",
               *keywords);
}

static bool overrides(Object *self, Object *name)
{
    return type_lookup_peek(self->type, name) != type_lookup_peek(&object_type, name);
}

static Object *prepend(Object *first, Object *rest)
{
    OWNED Object *head = TUPLE(first);
    return head && rest ? tuple_type.concatenate(head, rest) : GIVE(head);
}

static Object *dict_items(Object *self)
{
    OWNED Object *items = object_call_method(self, NAME(items), NO_ARGS);
    return items ? object_iter(items) : NULL;
}

static Object *reduce_to_new(Object *self)
{
    OWNED Object *positional = NULL;
    OWNED Object *keywords = NULL;
    if (!ask_for_arguments(self, &positional, &keywords))
        return NULL;
    bool hides_fields =
        built_in_base(self->type)->size > sizeof(Object) && !is_list(self) && !is_dict(self);
    if (!self->type->create ||
        (hides_fields && !positional && !overrides(self, NAME(__getstate__))))
        return raise_error(&TypeError, "cannot pickle '%T' object", self);

    bool has_keywords = keywords && dict_length(keywords);
    OWNED Object *class = incref(AS_OBJECT(self->type));
    OWNED Object *maker =
        import_attribute("copyreg", has_keywords ? "__newobj_ex__" : "__newobj__");
    OWNED Object *arguments = !maker         ? NULL
                              : has_keywords ? TUPLE(class, positional, keywords)
                                             : prepend(class, positional);
    OWNED Object *state = arguments ? object_call_method(self, NAME(__getstate__), NO_ARGS) : NULL;
    OWNED Object *items = !state ? NULL : is_list(self) ? object_iter(self) : incref(None);
    OWNED Object *pairs = !items ? NULL : is_dict(self) ? dict_items(self) : incref(None);
    return pairs ? TUPLE(maker, arguments, state, items, pairs) : NULL;
}

static Object *reduce_the_old_way(Object *self)
{
    OWNED Object *reduce = import_attribute("copyreg", "_reduce_ex");
    return reduce ? object_call(reduce, ARGS(self)) : NULL;
}

Object *object___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? reduce_the_old_way(self) : NULL;
}

Object *object___reduce_ex__(Object *self, Args args)
{
    int protocol;
    if (!PARSE(args, REQUIRED(protocol)))
        return NULL;
    if (overrides(self, NAME(__reduce__)))
        return object_call_method(self, NAME(__reduce__), NO_ARGS);
    return protocol >= 2 ? reduce_to_new(self) : reduce_the_old_way(self);
}
