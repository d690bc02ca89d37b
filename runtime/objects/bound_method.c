/* bound_method.c: a callable together with its first argument.
 *
 * Seen from Python: `a.f is a.f` is False, since each lookup makes a new one, but they are equal.
 */
#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/function.h"
#include "runtime/objects/quick.h"

#define AS_BOUND(pointer) ((BoundMethod *)(pointer))

Object *bound_method_new(Object *function, Object *self)
{
    Object *method =
        heap_allocate(type_ready(&bound_method_type), KIND_BOUND_METHOD, sizeof(BoundMethod), true);
    if (method) {
        AS_BOUND(method)->function = incref(function);
        AS_BOUND(method)->self = incref(self);
    }
    return method;
}

static Object *method_create(Type *type, Args args)
{
    Object *function, *instance;
    if (!PARSE(args, REQUIRED(function), REQUIRED(instance)))
        return NULL;
    if (!function->type->call)
        return raise_error(&TypeError, "first argument must be callable");
    return instance == None ? raise_error(&TypeError, "instance must not be None")
                            : bound_method_new(function, instance);
}

static Object *method_call(Object *self, Args args)
{
    return object_call_with(AS_BOUND(self)->function, AS_BOUND(self)->self, args);
}

static Object *method_repr(Object *self)
{
    OWNED Object *name = object_find_attribute(AS_BOUND(self)->function, NAME(__qualname__));
    if (!name && !error_pending())
        name = object_find_attribute(AS_BOUND(self)->function, NAME(__name__));
    if (error_pending())
        return NULL;
    return str_format("<bound method %S of %R>",
                      name && is_str(name) ? name : cached_character_peek('?'),
                      AS_BOUND(self)->self);
}

static Object *method_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->kind != KIND_BOUND_METHOD || !is_equality(comparison))
        return incref(NotImplemented);
    bool same_instance = AS_BOUND(self)->self == AS_BOUND(other)->self;
    return equality_result(
        same_instance ? object_equals(AS_BOUND(self)->function, AS_BOUND(other)->function) : NO,
        comparison);
}

static Hash method_hash(Object *self)
{
    Hash hash = check_stack("") ? object_hash(AS_BOUND(self)->function) : -1;
    return hash == -1 ? -1 : (hash ^ object_type.hash(AS_BOUND(self)->self)) & INT64_MAX;
}

/* What a method lacks, such as __name__, is its function's. */
static Object *method_missing_attribute(Object *self, Object *name)
{
    return check_stack("") ? object_get_attribute(AS_BOUND(self)->function, name) : NULL;
}

static Object *get_doc(Object *self)
{
    return method_missing_attribute(self, NAME(__doc__));
}

static Object *method___reduce__(Object *self, Args args)
{
    OWNED Object *name =
        PARSE_NOTHING(args) ? method_missing_attribute(self, NAME(__name__)) : NULL;
    return name ? TUPLE_STEAL(import_attribute("builtins", "getattr"),
                              TUPLE(AS_BOUND(self)->self, name))
                : NULL;
}

/* Its function's __get__ would bind it anew. */
static Object *method___get__(Object *self, Args args)
{
    Object *instance, *owner = None;
    return PARSE(args, REQUIRED(instance), OPTIONAL(owner)) ? incref(self) : NULL;
}

static const Method method_methods[] = {
    METHOD(method, __get__, "The method itself, which is bound already."),
    METHOD(method, __reduce__, "Say how to look it up again."),
    {0},
};

static const Attribute method_attributes[] = {
    FIELD("__func__", BoundMethod, function),
    FIELD("__self__", BoundMethod, self),
    {"__doc__", .get = get_doc},
    {0},
};

Type bound_method_type = {
    BUILTIN_TYPE("method", BoundMethod),
    REFERENCES(BoundMethod, function, self),
    .kind = KIND_BOUND_METHOD,
    .flags = TYPE_WEAKLY_HOLDABLE,
    .create = method_create,
    .call = method_call,
    .repr = method_repr,
    .compare = method_compare,
    .hash = method_hash,
    .missing_attribute = method_missing_attribute,
    .methods = method_methods,
    .attributes = method_attributes,
};
