/* namespace.c: types.SimpleNamespace, an object that is nothing but its attributes. */
#include "runtime/modules/types/namespace.h"

#include "runtime/classes/class.h"
#include "runtime/objects/quick.h"

typedef struct {
    Object object;
    Object *dict;
} Namespace;

#define DICT_OF(pointer) (((Namespace *)(pointer))->dict)

static Object *namespace_create(Type *type, Args args)
{
    OWNED Object *self = object_new(type);
    return self && (DICT_OF(self) = dict_new()) ? GIVE(self) : NULL;
}

static bool add_keywords(Object *self, Args args)
{
    for (int index = 0; index < args.keyword_count; index++)
        if (!dict_set(DICT_OF(self), args_keyword_name_peek(args, index),
                      args_keyword_value_peek(args, index)))
            return false;
    return true;
}

static bool namespace_init(Object *self, Args args)
{
    Object *source = NULL, *name, *value;
    if (!PARSE_AS("SimpleNamespace", ((Args){args.items, args.count, 0}), OPTIONAL(source)))
        return false;
    OWNED Object *given = source ? object_call(AS_OBJECT(&dict_type), ARGS(source)) : NULL;
    for (ssize_t position = 0; given && dict_next(given, &position, &name, &value);)
        if (!is_str(name))
            return raise_error(&TypeError, "keywords must be strings");
    return (!source || (given && dict_add_all(DICT_OF(self), given))) && add_keywords(self, args);
}

static Object *namespace_repr(Object *self)
{
    const char *class = self->type == &namespace_type ? "namespace" : self->type->name;
    Truth is_inside = repr_enter(self);
    if (is_inside != NO)
        return is_inside == YES ? str_format("%s(...)", class) : NULL;
    BUILDER(text);
    builder_add_format(&text, "%s(", class);
    OWNED Object *entries = dict_duplicate(DICT_OF(self));
    Object *name, *value;
    const char *separator = "";
    for (ssize_t position = 0;
         entries && !text.failed && dict_next(entries, &position, &name, &value);) {
        if (is_str(name) && str_length(name)) {
            builder_add_format(&text, "%s%S=%R", separator, name, value);
            separator = ", ";
        }
    }
    builder_add_character(&text, ')');
    repr_leave(self);
    return entries ? builder_finish(&text) : NULL;
}

static Object *namespace_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_equality(comparison) || !has_type(other, &namespace_type))
        return incref(NotImplemented);
    return equality_result(held_equals(DICT_OF(self), DICT_OF(other)), comparison);
}

static Object *namespace___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? TUPLE(AS_OBJECT(self->type), EMPTY_TUPLE, DICT_OF(self)) : NULL;
}

static Object *namespace___replace__(Object *self, Args args)
{
    if (args.count)
        return raise_error(&TypeError, "__replace__() takes no positional arguments");
    OWNED Object *copy = object_call(AS_OBJECT(self->type), NO_ARGS);
    if (copy && !has_type(copy, &namespace_type))
        return raise_error(&TypeError,
                           "expect types.SimpleNamespace type, but %T() returned '%T' object", self,
                           copy);
    return copy && dict_add_all(DICT_OF(copy), DICT_OF(self)) && add_keywords(copy, args)
               ? GIVE(copy)
               : NULL;
}

static const Method namespace_methods[] = {
    METHOD(namespace, __reduce__, "Say how to make a copy."),
    METHOD(namespace, __replace__, "A copy with some attributes changed."),
    {0},
};

Type namespace_type = {
    BUILTIN_TYPE("types.SimpleNamespace", Namespace),
    REFERENCES(Namespace, dict, dict),
    .flags = TYPE_SUBCLASSABLE,
    .dict_offset = offsetof(Namespace, dict),
    .create = namespace_create,
    .init = namespace_init,
    .repr = namespace_repr,
    .compare = namespace_compare,
    .hash = hash_unhashable,
    .doc = "An object whose attributes are the keywords that it was made with.",
    .methods = namespace_methods,
    .attributes = (const Attribute[]){FIELD("__dict__", Namespace, dict), {0}},
};
