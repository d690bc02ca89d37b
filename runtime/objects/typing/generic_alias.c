/* generic_alias.c: list[int], a class together with the arguments in its brackets.
 *
 * Seen from Python: the alias checks nothing. Calling it, subclassing it and getting its attributes
 * all go to the class. */
#include "runtime/core/module.h"
#include "runtime/objects/list.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/typing/hints.h"

typedef struct {
    Object object;
    Object *origin, *arguments;
    Object *parameters; /* NULL until they are needed */
    bool is_starred;    /* *tuple[int] */
} Alias;

#define AS_ALIAS(pointer) ((Alias *)(pointer))

static Object *alias_new(Type *type, Object *origin, Object *arguments, bool is_starred)
{
    OWNED Object *tuple = is_tuple(arguments) ? incref(arguments) : TUPLE(arguments);
    Object *self = tuple ? object_new(type) : NULL;
    if (self) {
        AS_ALIAS(self)->origin = incref(origin);
        AS_ALIAS(self)->arguments = GIVE(tuple);
        AS_ALIAS(self)->is_starred = is_starred;
    }
    return self;
}

Object *generic_class_getitem(Object *type, Args args)
{
    Object *arguments;
    return PARSE_AS("__class_getitem__", args, REQUIRED(arguments))
               ? alias_new(&generic_alias_type, type, arguments, false)
               : NULL;
}

static Object *alias_create(Type *type, Args args)
{
    Object *origin, *arguments;
    return PARSE_AS("GenericAlias", args, REQUIRED(origin), REQUIRED(arguments))
               ? alias_new(type, origin, arguments, false)
               : NULL;
}

/* A list among the arguments stands for a callable's parameters. */
static void add_arguments(Builder *text, Object *arguments, bool is_outermost)
{
    OWNED Object *items = tuple_from_iterable(arguments);
    text->failed |= !items;
    builder_add_character(text, '[');
    for (ssize_t index = 0; !text->failed && index < tuple_length(items); index++) {
        Object *item = tuple_items(items)[index];
        builder_add_text(text, index ? ", " : "");
        if (is_outermost && item->kind == KIND_LIST)
            add_arguments(text, item, false);
        else
            builder_add_hint(text, item);
    }
    builder_add_text(text, is_outermost && !tuple_length(arguments) ? "()]" : "]");
}

static Object *alias_repr(Object *self)
{
    BUILDER(text);
    builder_add_text(&text, AS_ALIAS(self)->is_starred ? "*" : "");
    if (builder_add_hint(&text, AS_ALIAS(self)->origin))
        add_arguments(&text, AS_ALIAS(self)->arguments, true);
    return builder_finish(&text);
}

static Hash alias_hash(Object *self)
{
    Hash origin = check_stack("") ? object_hash(AS_ALIAS(self)->origin) : -1;
    Hash arguments = origin == -1 ? -1 : object_hash(AS_ALIAS(self)->arguments);
    return arguments == -1 ? -1 : (origin ^ arguments) & INT64_MAX;
}

static Object *alias_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_equality(comparison) || !has_type(other, &generic_alias_type))
        return incref(NotImplemented);
    Alias *left = AS_ALIAS(self), *right = AS_ALIAS(other);
    Truth equal =
        left->is_starred == right->is_starred ? object_equals(left->origin, right->origin) : NO;
    return equality_result(equal == YES ? object_equals(left->arguments, right->arguments) : equal,
                           comparison);
}

static Object *alias_call(Object *self, Args args)
{
    OWNED Object *instance = object_call(AS_ALIAS(self)->origin, args);
    if (instance && instance->type->flags & TYPE_HAS_DICT &&
        !object_set_attribute(instance, NAME(__orig_class__), self) &&
        !error_catch(&AttributeError) && !error_catch(&TypeError))
        return NULL;
    return GIVE(instance);
}

static Object *alias_get_attribute(Object *self, Object *name)
{
    static const char *const own[] = {
        "__class__",       "__origin__",     "__args__",
        "__unpacked__",    "__parameters__", "__typing_unpacked_tuple_args__",
        "__mro_entries__", "__reduce_ex__",  "__reduce__",
        "__bases__",       "__copy__",       "__deepcopy__",
    };
    for (size_t index = 0; index < COUNT_OF(own); index++)
        if (str_equals_text(name, own[index]))
            return ordinary_get_attribute(self, name);
    return check_stack("") ? object_get_attribute(AS_ALIAS(self)->origin, name) : NULL;
}

static Object *get_parameters(Object *self)
{
    return hints_parameters(AS_ALIAS(self)->arguments, &AS_ALIAS(self)->parameters);
}

static Object *alias_get_item(Object *self, Object *key)
{
    OWNED Object *arguments = call_typing("substitute", ARGS(self, key));
    return arguments ? alias_new(&generic_alias_type, AS_ALIAS(self)->origin, arguments,
                                 AS_ALIAS(self)->is_starred)
                     : NULL;
}

/* `*alias` unpacks to one item, which remembers the star. */
static Object *alias_iter(Object *self)
{
    OWNED Object *items = TUPLE_STEAL(
        alias_new(&generic_alias_type, AS_ALIAS(self)->origin, AS_ALIAS(self)->arguments, true));
    return items ? object_iter(items) : NULL;
}

static Object *alias___mro_entries__(Object *self, Args args)
{
    Object *bases;
    return PARSE(args, REQUIRED(bases)) ? TUPLE(AS_ALIAS(self)->origin) : NULL;
}

static Object *alias___instancecheck__(Object *self, Args args)
{
    return raise_error(&TypeError, "isinstance() argument 2 cannot be a parameterized generic");
}

static Object *alias___subclasscheck__(Object *self, Args args)
{
    return raise_error(&TypeError, "issubclass() argument 2 cannot be a parameterized generic");
}

static Object *alias___reduce__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    Object *maker = AS_ALIAS(self)->is_starred ? import_attribute("_typing", "starred_alias")
                                               : incref(AS_OBJECT(self->type));
    return maker ? TUPLE_STEAL(maker, TUPLE(AS_ALIAS(self)->origin, AS_ALIAS(self)->arguments))
                 : NULL;
}

static Object *alias___dir__(Object *self, Args args)
{
    OWNED Object *names = PARSE_NOTHING(args) ? dict_new() : NULL;
    OWNED Object *of_origin = names ? object_dir(AS_ALIAS(self)->origin) : NULL;
    for (ssize_t index = 0; of_origin && index < list_length(of_origin); index++)
        if (!dict_set(names, list_items(of_origin)[index], None))
            return NULL;
    for (const Attribute *own = generic_alias_type.attributes; of_origin && own->name; own++) {
        OWNED Object *name = str_new(own->name);
        if (!name || !dict_set(names, name, None))
            return NULL;
    }
    return of_origin ? list_from_iterable(names) : NULL;
}

static Object *get_is_starred(Object *self)
{
    return bool_new(AS_ALIAS(self)->is_starred);
}

static Object *get_unpacked_arguments(Object *self)
{
    Alias *alias = AS_ALIAS(self);
    return incref(alias->is_starred && alias->origin == AS_OBJECT(&tuple_type) ? alias->arguments
                                                                               : None);
}

static const Method alias_methods[] = {
    METHOD(alias, __mro_entries__, "Stand for the class in a list of bases."),
    METHOD(alias, __instancecheck__, "Refuse, since the arguments cannot be checked."),
    METHOD(alias, __subclasscheck__, "Refuse, since the arguments cannot be checked."),
    METHOD(alias, __reduce__, "Say how to make a copy."),
    METHOD(alias, __dir__, "The names in the alias and its class."),
    {0},
};

static const Attribute alias_attributes[] = {
    FIELD("__origin__", Alias, origin),
    FIELD("__args__", Alias, arguments),
    {"__parameters__", .get = get_parameters},
    {"__unpacked__", .get = get_is_starred},
    {"__typing_unpacked_tuple_args__", .get = get_unpacked_arguments},
    {0},
};

Type generic_alias_type = {
    BUILTIN_TYPE("types.GenericAlias", Alias),
    REFERENCES(Alias, origin, parameters),
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE,
    .create = alias_create,
    .call = alias_call,
    .repr = alias_repr,
    .hash = alias_hash,
    .compare = alias_compare,
    .get_attribute = alias_get_attribute,
    .get_item = alias_get_item,
    .iter = alias_iter,
    .binary = {[OPERATOR_OR] = union_operator},
    .doc = "A class with type arguments, such as list[int].",
    .methods = alias_methods,
    .attributes = alias_attributes,
};
