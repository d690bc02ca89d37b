/* module.c: _weakref, the part of `weakref` that is written in C, and its proxies.
 *
 * Seen from Python: a proxy behaves as its object does, and raises ReferenceError once that has
 * died. Only type(), `is` and hash() tell them apart. */
#include "runtime/core/module.h"
#include "runtime/classes/class.h"
#include "runtime/objects/list.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/weak_reference.h"

/* What a proxy stands for. Any other object stands for itself. */
static Object *unwrap(Object *object)
{
    if (object->type != &weak_proxy_type && object->type != &weak_callable_proxy_type)
        return incref(object);
    if (!check_stack(""))
        return NULL;
    Object *referent = AS_WEAK(object)->referent;
    return referent ? incref(referent)
                    : raise_error(&ReferenceError, "weakly-referenced object no longer exists");
}

/* Defines a slot that works out `result` from `target`, the referent. */
#define FORWARD(Result, name, failure, result, ...)         \
    static Result proxy_##name(Object *self, ##__VA_ARGS__) \
    {                                                       \
        OWNED Object *target = unwrap(self);                \
        return target ? (result) : (failure);               \
    }

/* The same where either operand may be a proxy. */
#define FORWARD_BINARY(name, result, ...)                                   \
    static Object *proxy_##name(Object *self, Object *other, ##__VA_ARGS__) \
    {                                                                       \
        OWNED Object *left = unwrap(self);                                  \
        OWNED Object *right = left ? unwrap(other) : NULL;                  \
        return right ? (result) : NULL;                                     \
    }

#define FORWARD_OPERATOR(operation, symbol, method)                          \
    FORWARD_BINARY(method, object_binary(left, right, OPERATOR_##operation)) \
    FORWARD_BINARY(i##method, object_in_place(left, right, OPERATOR_##operation))

static Object *next_of(Object *target)
{
    return target->type->next
               ? target->type->next(target)
               : raise_error(&TypeError, "Weakref proxy referenced a non-iterator '%T' object",
                             target);
}

static Object *call_built_in(const char *name, Object *argument)
{
    OWNED Object *function = import_attribute("builtins", name);
    return function ? object_call(function, ARGS(argument)) : NULL;
}

// clang-format off
EACH_OPERATOR(FORWARD_OPERATOR)
FORWARD_BINARY(compare, object_compare(left, right, comparison), Comparison comparison)
FORWARD(Object *, str, NULL, object_str(target))
FORWARD(Object *, iter, NULL, object_iter(target))
FORWARD(Object *, next, NULL, next_of(target))
FORWARD(Object *, neg, NULL, object_unary(target, UNARY_MINUS))
FORWARD(Object *, pos, NULL, object_unary(target, UNARY_PLUS))
FORWARD(Object *, invert, NULL, object_unary(target, UNARY_TILDE))
FORWARD(Object *, abs, NULL, object_unary(target, UNARY_ABSOLUTE))
FORWARD(Object *, index, NULL, object_to_index(target))
FORWARD(Object *, int, NULL, call_built_in("int", target))
FORWARD(Object *, float, NULL, call_built_in("float", target))
FORWARD(Object *, __bytes__, NULL, object_call_method(target, NAME(__bytes__), args), Args args)
FORWARD(Object *, __reversed__, NULL, object_call_method(target, NAME(__reversed__), args), Args args)
FORWARD(Object *, call, NULL, object_call(target, args), Args args)
FORWARD(Object *, get_attribute, NULL, object_get_attribute(target, name), Object *name)
FORWARD(Object *, get_item, NULL, object_get_item(target, key), Object *key)
FORWARD(bool, set_attribute, false, object_set_attribute(target, name, value), Object *name, Object *value)
FORWARD(bool, set_item, false, object_set_item(target, key, value), Object *key, Object *value)
FORWARD(Truth, is_true, FAILED, object_is_true(target))
FORWARD(Truth, contains, FAILED, object_contains(target, item), Object *item)
FORWARD(ssize_t, length, -1, object_length(target))
// clang-format on

static Object *proxy_repr(Object *self)
{
    Object *referent = AS_WEAK(self)->referent;
    if (!referent)
        return str_format("<weakproxy at %p; dead>", self);
    OWNED Object *class = type_message_name(referent->type);
    return class ? str_format("<weakproxy at %p; to '%S' at %p>", self, class, referent) : NULL;
}

static const Method proxy_methods[] = {
    METHOD(proxy, __bytes__, "bytes() of the object."),
    METHOD(proxy, __reversed__, "reversed() of the object."),
    {0},
};

#define BINARY_SLOT(operation, symbol, method) [OPERATOR_##operation] = proxy_##method,
#define IN_PLACE_SLOT(operation, symbol, method) [OPERATOR_##operation] = proxy_i##method,
#define PROXY_TYPE(name)                                                                    \
    BUILTIN_TYPE(name, WeakReference), REFERENCES(WeakReference, callback, callback),       \
        .destroy = weak_reference_destroy, .repr = proxy_repr, .str = proxy_str,            \
        .hash = hash_unhashable, .compare = proxy_compare, .is_true = proxy_is_true,        \
        .get_attribute = proxy_get_attribute, .set_attribute = proxy_set_attribute,         \
        .binary = {EACH_OPERATOR(BINARY_SLOT)}, .in_place = {EACH_OPERATOR(IN_PLACE_SLOT)}, \
        .unary = {proxy_neg, proxy_pos, proxy_invert, proxy_abs}, .to_index = proxy_index,  \
        .to_int = proxy_int, .to_float = proxy_float, .length = proxy_length,               \
        .get_item = proxy_get_item, .set_item = proxy_set_item, .contains = proxy_contains, \
        .iter = proxy_iter, .next = proxy_next, .methods = proxy_methods

Type weak_proxy_type = {PROXY_TYPE("weakref.ProxyType")};
Type weak_callable_proxy_type = {PROXY_TYPE("weakref.CallableProxyType"), .call = proxy_call};

static Object *weakref_proxy(Object *module, Args args)
{
    Object *object, *callback = NULL;
    if (!PARSE(args, REQUIRED(object), OPTIONAL(callback)))
        return NULL;
    return weak_reference_new(object->type->call ? &weak_callable_proxy_type : &weak_proxy_type,
                              object, callback);
}

static Object *weakref_getweakrefs(Object *module, Args args)
{
    Object *object;
    OWNED Object *references = PARSE(args, REQUIRED(object)) ? list_new() : NULL;
    for (Object *reference = NULL;
         references && (reference = weak_reference_next_peek(object, reference));)
        if (!list_add(references, reference))
            return NULL;
    return GIVE(references);
}

static Object *weakref_getweakrefcount(Object *module, Args args)
{
    Object *object;
    OWNED Object *references =
        PARSE(args, REQUIRED(object)) ? weakref_getweakrefs(module, args) : NULL;
    return references ? int_new(list_length(references)) : NULL;
}

static const Method functions[] = {
    METHOD(weakref, proxy, "Something that acts as an object does, without keeping it alive."),
    METHOD(weakref, getweakrefs, "A list of the weak references and proxies to an object."),
    METHOD(weakref, getweakrefcount, "How many weak references and proxies an object has."),
    {0},
};

NATIVE_MODULE(_weakref)
{
    return module_add_functions(module, functions) &&
           module_add_type(module, &weak_reference_type) &&
           module_add_type(module, &weak_proxy_type) &&
           module_add_type(module, &weak_callable_proxy_type) &&
           module_add_steal(module, "ref", incref(AS_OBJECT(&weak_reference_type)));
}
