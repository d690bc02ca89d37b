/* module.c: reduce() and cmp_to_key(). functools.py completes the module. */
#include "runtime/core/module.h"

#include "runtime/modules/functools/functools.h"
#include "runtime/objects/function.h"
#include "runtime/objects/iterator.h"

Object *bind_like_function(Object *self, Object *instance, Type *owner)
{
    return instance && instance != None ? bound_method_new(self, instance) : incref(self);
}

static Object *functools_reduce(Object *module, Args args)
{
    Object *function, *iterable, *initial = NULL;
    if (!PARSE(args, REQUIRED(function), REQUIRED(iterable), NAMED_OPTIONAL(initial)))
        return NULL;
    OWNED Object *source = object_iter(iterable);
    if (!source)
        return error_catch(&TypeError)
                   ? raise_error(&TypeError, "reduce() arg 2 must support iteration")
                   : NULL;
    OWNED Object *total = initial ? incref(initial) : source_next(source);
    if (!total && !error_pending())
        return raise_error(&TypeError, "reduce() of empty iterable with no initial value");
    while (total) {
        OWNED Object *item = source_next(source);
        if (!item)
            break;
        replace_steal(&total, object_call(function, ARGS(total, item)));
    }
    return error_pending() ? NULL : GIVE(total);
}

/* cmp_to_key() gives one with no `value`; calling that wraps a value. */
typedef struct {
    Object object;
    Object *function, *value;
} Key;

static Type key_type;

static Object *key_new(Object *function, Object *value)
{
    Object *self = heap_allocate(type_ready(&key_type), KIND_OTHER, sizeof(Key), true);
    if (self)
        *(Key *)self = (Key){*self, incref(function), incref_optional(value)};
    return self;
}

static Object *key_call(Object *self, Args args)
{
    Object *obj;
    return PARSE_AS("K", args, NAMED(obj)) ? key_new(((Key *)self)->function, obj) : NULL;
}

static Object *key_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->type != &key_type)
        return raise_error(&TypeError, "other argument must be K instance");
    OWNED Object *left = incref_optional(((Key *)self)->value);
    OWNED Object *right = incref_optional(((Key *)other)->value);
    if (!left || !right)
        return raise_error(&AttributeError, "object");
    OWNED Object *order = object_call(((Key *)self)->function, ARGS(left, right));
    if (order && order->kind == KIND_INT)
        return bool_new(comparison_holds(comparison, int_value(order), 0));
    return order ? object_compare(order, small_int_peek(0), comparison) : NULL;
}

static Type key_type = {
    BUILTIN_TYPE("functools.KeyWrapper", Key),
    REFERENCES(Key, function, value),
    .call = key_call,
    .hash = hash_unhashable,
    .compare = key_compare,
    .attributes = (const Attribute[]){WRITABLE_FIELD("obj", Key, value), {0}},
};

static Object *functools_cmp_to_key(Object *module, Args args)
{
    Object *mycmp;
    return PARSE(args, NAMED(mycmp)) ? key_new(mycmp, NULL) : NULL;
}

static const Method functions[] = {
    METHOD(functools, cmp_to_key, "Make a sort key of a function that compares two items."),
    METHOD(functools, reduce, "Combine the items from left to right with a function of two."),
    {0},
};

NATIVE_MODULE(_functools)
{
    return module_add_functions(module, functions) && module_add_type(module, &partial_type) &&
           module_add_type(module, &cache_type) &&
           module_add_steal(module, "Placeholder", incref(placeholder_peek()));
}
