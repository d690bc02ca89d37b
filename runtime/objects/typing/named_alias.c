/* named_alias.c: what `type Name[parameters] = value` makes.
 *
 * Seen from Python: the value is evaluated when __value__ is first read, so it may name the alias.
 */
#include "runtime/core/module.h"
#include "runtime/objects/typing/hints.h"

typedef struct {
    Object object;
    Object *name, *qualified_name, *module, *parameters;
    Object *value, *evaluate; /* one is NULL */
} NamedAlias;

#define AS_ALIAS(pointer) ((NamedAlias *)(pointer))

static Type named_alias_type;

static Object *alias_new(Object *name, Object *qualified_name, Object *module, Object *parameters)
{
    Object *alias =
        heap_allocate(type_ready(&named_alias_type), KIND_OTHER, sizeof(NamedAlias), true);
    if (alias)
        *AS_ALIAS(alias) = (NamedAlias){*alias, incref(name), incref(qualified_name),
                                        incref_optional(module), .parameters = incref(parameters)};
    return alias;
}

Object *type_alias_new(Object *name, Object *parameters, Object *value)
{
    Object *alias =
        alias_new(name, AS_FUNCTION(value)->qualified_name, AS_FUNCTION(value)->module, parameters);
    if (alias)
        AS_ALIAS(alias)->evaluate = incref(value);
    return alias;
}

static Object *alias_create(Type *type, Args args)
{
    Str *name;
    Object *value, *type_params = EMPTY_TUPLE, *globals = vm_globals_peek();
    if (!PARSE_AS("typealias", args, NAMED(name), NAMED(value), KEYWORD(type_params)))
        return NULL;
    if (!is_tuple(type_params))
        return raise_error(&TypeError, "type_params must be a tuple");
    Object *module = globals ? dict_peek_name(globals, NAME(__name__)) : NULL;
    Object *alias = alias_new(AS_OBJECT(name), AS_OBJECT(name), module, type_params);
    if (alias)
        AS_ALIAS(alias)->value = incref(value);
    return alias;
}

static Object *get_value(Object *object)
{
    NamedAlias *self = AS_ALIAS(object);
    OWNED Object *evaluate = incref_optional(self->evaluate);
    Object *value = evaluate ? object_call(evaluate, NO_ARGS) : incref(self->value);
    if (value) {
        replace_steal(&self->value, incref(value));
        CLEAR(self->evaluate);
    }
    return value;
}

static Object *get_type_parameters(Object *self)
{
    return incref(AS_ALIAS(self)->parameters);
}

static Object *get_parameters(Object *self)
{
    return call_typing("unpacked", ARGS(AS_ALIAS(self)->parameters));
}

static Object *get_module(Object *self)
{
    return incref(AS_ALIAS(self)->module ? AS_ALIAS(self)->module : None);
}

static Object *alias_repr(Object *self)
{
    return incref(AS_ALIAS(self)->name);
}

static Object *alias_get_item(Object *self, Object *key)
{
    if (!tuple_length(AS_ALIAS(self)->parameters))
        return raise_error(&TypeError, "Only generic type aliases are subscriptable");
    return generic_class_getitem(self, ARGS(key));
}

static Object *alias___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? alias_repr(self) : NULL;
}

static const Attribute alias_attributes[] = {
    FIELD("__name__", NamedAlias, name),
    FIELD("__qualname__", NamedAlias, qualified_name),
    {"__module__", .get = get_module},
    {"__type_params__", .get = get_type_parameters},
    {"__parameters__", .get = get_parameters},
    {"__value__", .get = get_value},
    {0},
};

static Type named_alias_type = {
    BUILTIN_TYPE("typing.TypeAliasType", NamedAlias),
    REFERENCES(NamedAlias, name, evaluate),
    .create = alias_create,
    .repr = alias_repr,
    .get_item = alias_get_item,
    .binary = {[OPERATOR_OR] = union_operator},
    .doc = "A name for a type hint, made by the `type` statement.",
    .methods = (const Method[]){METHOD(alias, __reduce__, "Give its name."), {0}},
    .attributes = alias_attributes,
};

NATIVE_MODULE(_named_alias)
{
    return module_add_type(module, &named_alias_type);
}
