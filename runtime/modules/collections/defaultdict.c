/* defaultdict.c: a dict whose __missing__ makes a value and stores it.
 *
 * Seen from Python: only d[key] asks __missing__; get() and `in` never add a key. */
#include "runtime/classes/class.h"
#include "runtime/identity/intern.h"
#include "runtime/modules/collections/collections.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/sequence.h"

typedef struct {
    Dict dict;
    Object *factory;
} DefaultDict;

static Object *factory_of(Object *self)
{
    Object *factory = ((DefaultDict *)self)->factory;
    return incref(factory ? factory : None);
}

static bool defaultdict_init(Object *self, Args args)
{
    Object *factory = args.count ? args.items[0] : None;
    if (factory != None && !factory->type->call)
        return raise_error(&TypeError, "first argument must be callable or None");
    replace_steal(&((DefaultDict *)self)->factory, incref(factory));
    return dict_init(self, args_after(args, args.count > 0));
}

/* If making the value has stored another, that one stays. */
static Object *supply(Object *self, Object *key, Hash hash)
{
    OWNED Object *factory = factory_of(self);
    if (factory == None)
        return raise_with_value(&KeyError, key);
    OWNED Object *value = check_stack("") ? object_call(factory, NO_ARGS) : NULL;
    return value ? dict_store_default(AS_DICT(self), key, hash, value) : NULL;
}

static Object *defaultdict___missing__(Object *self, Args args)
{
    Object *key;
    Hash hash = PARSE(args, REQUIRED(key)) ? dict_key_hash(key) : -1;
    return hash == -1 ? NULL : supply(self, key, hash);
}

static Object *defaultdict_get_item(Object *self, Object *key)
{
    if (UNLIKELY(self->type != &defaultdict_type))
        return dict_get_item(self, key);
    Hash hash = dict_key_hash(key);
    ssize_t index = dict_search(AS_DICT(self), key, hash);
    if (index >= 0)
        return incref(AS_DICT(self)->entries[index].value);
    if (index == SEARCH_FAILED)
        return NULL;
    /* The two commonest factories run no Python code, so the key is still absent after them. */
    Type *factory = AS_TYPE(((DefaultDict *)self)->factory);
    if (factory != &int_type && factory != &list_type)
        return supply(self, key, hash);
    OWNED Object *value = factory == &int_type ? int_new(0) : list_new();
    return value && dict_append(AS_DICT(self), key, hash, value) ? GIVE(value) : NULL;
}

static Object *defaultdict_repr(Object *self)
{
    OWNED Object *entries = dict_repr(self), *factory = factory_of(self);
    Truth showing = entries ? repr_enter(factory) : FAILED;
    if (showing != NO)
        return showing == YES ? str_format("%s(..., %S)", type_short_name(self->type), entries)
                              : NULL;
    Object *text = str_format("%s(%R, %S)", type_short_name(self->type), factory, entries);
    repr_leave(factory);
    return text;
}

/* One with the class and the factory of `self`, and the entries of `source`. */
static Object *new_like(Object *self, Object *source)
{
    OWNED Object *factory = factory_of(self);
    return object_call(AS_OBJECT(self->type), ARGS(factory, source));
}

static Object *defaultdict_or(Object *left, Object *right)
{
    if (!is_dict(left) || !is_dict(right))
        return incref(NotImplemented);
    OWNED Object *result = new_like(has_type(left, &defaultdict_type) ? left : right, left);
    if (result && !is_dict(result))
        return raise_error(&TypeError, "expected a dict, not '%T'", result);
    return result && dict_add_all(result, right) ? GIVE(result) : NULL;
}

static Object *defaultdict_copy(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? new_like(self, self) : NULL;
}

static Object *defaultdict___reduce__(Object *self, Args args)
{
    OWNED Object *factory = factory_of(self);
    OWNED Object *arguments =
        PARSE_NOTHING(args) ? tuple_from_array(&factory, factory != None) : NULL;
    return arguments ? mapping_recipe(self, arguments, None) : NULL;
}

static const Method defaultdict_methods[] = {
    METHOD(defaultdict, copy, "Make a new defaultdict of the same factory, keys and values."),
    {"__copy__", defaultdict_copy, "The same as copy().", BINDS_INSTANCE},
    METHOD(defaultdict, __missing__, "Store and return what the factory makes for an absent key."),
    METHOD(defaultdict, __reduce__, "Say how to make a copy."),
    {0},
};

Type defaultdict_type = {
    BUILTIN_TYPE("collections.defaultdict", DefaultDict),
    REFERENCES(DefaultDict, factory, factory),
    .base = &dict_type,
    .flags = TYPE_SUBCLASSABLE,
    .init = defaultdict_init,
    .repr = defaultdict_repr,
    .binary = {[OPERATOR_OR] = defaultdict_or},
    .get_item = defaultdict_get_item,
    .doc = "A dict that calls default_factory() for the value of an absent key.",
    .methods = defaultdict_methods,
    .attributes = (const Attribute[]){WRITABLE_FIELD("default_factory", DefaultDict, factory), {0}},
};
