/* patterns.c: the instructions behind `match`. */
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"
#include "vm/instructions/instruction.h"

static Object *has_length(Object *subject, ssize_t wanted, bool may_be_longer)
{
    if (!wanted && may_be_longer)
        return bool_new(true);
    ssize_t length = object_length(subject);
    return length < 0 ? NULL : bool_new(length == wanted || (may_be_longer && length > wanted));
}

INSTRUCTION(MATCH_SEQUENCE)
{
    return in[-1]->type->flags & TYPE_MATCHES_SEQUENCE ? has_length(in[-1], n / 2, n % 2)
                                                       : bool_new(false);
}

INSTRUCTION(MATCH_MAPPING)
{
    return in[-1]->type->flags & TYPE_MATCHES_MAPPING ? has_length(in[-1], n, true)
                                                      : bool_new(false);
}

INSTRUCTION(GET_LEN)
{
    ssize_t length = object_length(in[-1]);
    return length < 0 ? NULL : int_new(length);
}

/* NULL with no exception if the key is missing. get() keeps a defaultdict from making it. */
static Object *find_value(Object *mapping, Object *key)
{
    if (mapping->kind == KIND_DICT)
        return incref_optional(dict_peek(mapping, key));
    OWNED Object *missing = object_new(&object_type);
    OWNED Object *value =
        missing ? object_call_method(mapping, NAME(get), ARGS(key, missing)) : NULL;
    return value == missing ? NULL : GIVE(value);
}

INSTRUCTION(MATCH_KEYS)
{
    Object **keys = tuple_items(in[-1]);
    OWNED Object *values = tuple_new(tuple_length(in[-1]));
    for (ssize_t index = 0; values && index < tuple_length(values); index++) {
        for (ssize_t earlier = 0; earlier < index; earlier++) {
            Truth repeats = object_equals(keys[earlier], keys[index]);
            if (repeats != NO)
                return repeats == FAILED
                           ? NULL
                           : raise_error(&ValueError, "mapping pattern checks duplicate key (%R)",
                                         keys[index]);
        }
        if (!(tuple_items(values)[index] = find_value(in[-2], keys[index])))
            return none_if(!error_pending());
    }
    return GIVE(values);
}

INSTRUCTION(COPY_DICT_WITHOUT_KEYS)
{
    OWNED Object *rest = dict_new();
    if (!rest || !dict_add_all(rest, in[-1]))
        return NULL;
    for (ssize_t index = 0; index < tuple_length(in[0]); index++)
        if (dict_remove(rest, tuple_items(in[0])[index]) == FAILED)
            return NULL;
    return GIVE(rest);
}

/* The attributes that `count` positional patterns stand for; or None if, as in int(x), the one
 * pattern stands for the subject itself. */
static Object *positional_names(Type *class, int count)
{
    OWNED Object *names =
        count ? object_find_attribute(AS_OBJECT(class), NAME(__match_args__)) : incref(EMPTY_TUPLE);
    if (error_pending())
        return NULL;
    if (names && names->kind != KIND_TUPLE)
        return raise_error(&TypeError, "%s.__match_args__ must be a tuple (got %T)", class->name,
                           names);
    ssize_t allowed = names ? tuple_length(names) : (class->flags & TYPE_MATCHES_SELF) != 0;
    if (count > allowed)
        return raise_error(&TypeError, "%s() accepts %zd positional sub-pattern%s (%d given)",
                           class->name, allowed, allowed == 1 ? "" : "s", count);
    return names ? GIVE(names) : incref(None);
}

INSTRUCTION(MATCH_CLASS)
{
    Object *subject = in[0], *class = in[1], *keywords = in[2];
    if (!is_type(class))
        return raise_error(&TypeError, "class pattern must refer to a class");
    Truth is_instance = object_is_instance(subject, class);
    if (is_instance != YES)
        return none_if(is_instance == NO);
    OWNED Object *positional = positional_names(AS_TYPE(class), n);
    OWNED Object *values = positional ? tuple_new(n + tuple_length(keywords)) : NULL;
    if (!values)
        return NULL;
    if (positional == None)
        tuple_items(values)[0] = incref(subject);

    for (ssize_t index = positional == None; index < tuple_length(values); index++) {
        Object *name =
            index < n ? tuple_items(positional)[index] : tuple_items(keywords)[index - n];
        if (name->kind != KIND_STR)
            return raise_error(&TypeError, "__match_args__ elements must be strings (got %T)",
                               name);
        for (ssize_t earlier = 0; positional != None && earlier < index && earlier < n; earlier++)
            if (str_equals(tuple_items(positional)[earlier], name))
                return raise_error(&TypeError, "%s() got multiple sub-patterns for attribute %R",
                                   AS_TYPE(class)->name, name);
        OWNED Object *interned = intern(name);
        if (!interned || !(tuple_items(values)[index] = object_find_attribute(subject, interned)))
            return none_if(!error_pending());
    }
    return GIVE(values);
}
