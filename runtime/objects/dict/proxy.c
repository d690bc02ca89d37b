/* proxy.c: mappingproxy, a window on a mapping that lets nothing be stored.
 *
 * Seen from Python: a class's __dict__ is one, so that every change goes through the class. */
#include "runtime/core/args.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

typedef struct {
    Object object;
    Object *mapping;
} MappingProxy;

static Type mapping_proxy_type;

/* Any other object stands for itself. */
static Object *mapping_of(Object *object)
{
    while (object->type == &mapping_proxy_type)
        object = ((MappingProxy *)object)->mapping;
    return object;
}

Object *mapping_proxy_new(Object *mapping)
{
    if (!mapping->type->get_item || is_list(mapping) || is_tuple(mapping))
        return raise_error(&TypeError, "mappingproxy() argument must be a mapping, not %T",
                           mapping);
    Object *proxy = object_new(&mapping_proxy_type);
    if (proxy)
        ((MappingProxy *)proxy)->mapping = incref(mapping);
    return proxy;
}

static Object *mappingproxy_create(Type *type, Args args)
{
    Object *mapping;
    return PARSE(args, NAMED(mapping)) ? mapping_proxy_new(mapping) : NULL;
}

static Object *proxy_repr(Object *self)
{
    return str_format("mappingproxy(%R)", ((MappingProxy *)self)->mapping);
}

static Object *proxy_str(Object *self)
{
    return object_str(mapping_of(self));
}

static Hash proxy_hash(Object *self)
{
    return object_hash(mapping_of(self));
}

/* The other operand's reflected method gets a copy, lest it change a class's dict unannounced. */
static Object *operand_for(Object *object, Object *other)
{
    Object *mapping = mapping_of(object);
    bool is_exposed =
        mapping != object && mapping->kind == KIND_DICT && mapping_of(other)->kind == KIND_INSTANCE;
    return is_exposed ? dict_duplicate(mapping) : incref(mapping);
}

static Object *proxy_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_equality(comparison))
        return incref(NotImplemented);
    OWNED Object *mapping = operand_for(self, other);
    return mapping ? object_compare(mapping, other, comparison) : NULL;
}

static Object *proxy_or(Object *left, Object *right)
{
    OWNED Object *first = operand_for(left, right);
    OWNED Object *second = first ? operand_for(right, left) : NULL;
    return second ? object_binary(first, second, OPERATOR_OR) : NULL;
}

static Object *proxy_or_in_place(Object *self, Object *other)
{
    return raise_error(&TypeError, "'|=' is not supported by mappingproxy; use '|' instead");
}

static ssize_t proxy_length(Object *self)
{
    return object_length(mapping_of(self));
}

static Object *proxy_get_item(Object *self, Object *key)
{
    return object_get_item(mapping_of(self), key);
}

static Truth proxy_contains(Object *self, Object *key)
{
    return object_contains(mapping_of(self), key);
}

static Object *proxy_iter(Object *self)
{
    return object_iter(mapping_of(self));
}

#define FORWARD(name)                                                  \
    static Object *proxy_##name(Object *self, Args args)               \
    {                                                                  \
        return object_call_method(mapping_of(self), NAME(name), args); \
    }

FORWARD(copy)
FORWARD(get)
FORWARD(items)
FORWARD(keys)
FORWARD(values)
FORWARD(__reversed__)

static const Method proxy_methods[] = {
    METHOD(proxy, copy, "Copy the mapping."),
    METHOD(proxy, get, "Give a key's value, or a default if it is absent."),
    METHOD(proxy, items, "Give the mapping's items."),
    METHOD(proxy, keys, "Give the mapping's keys."),
    METHOD(proxy, values, "Give the mapping's values."),
    METHOD(proxy, __reversed__, "Iterate over the keys backwards."),
    CLASS_GETITEM_METHOD,
    {0},
};

static Type mapping_proxy_type = {
    BUILTIN_TYPE("mappingproxy", MappingProxy),
    REFERENCES(MappingProxy, mapping, mapping),
    .flags = TYPE_MATCHES_MAPPING,
    .create = mappingproxy_create,
    .repr = proxy_repr,
    .str = proxy_str,
    .hash = proxy_hash,
    .compare = proxy_compare,
    .binary = {[OPERATOR_OR] = proxy_or},
    .in_place = {[OPERATOR_OR] = proxy_or_in_place},
    .length = proxy_length,
    .get_item = proxy_get_item,
    .contains = proxy_contains,
    .iter = proxy_iter,
    .doc = "A read-only view of a mapping.",
    .methods = proxy_methods,
};
