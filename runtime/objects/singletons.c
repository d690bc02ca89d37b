/* singletons.c: None, NotImplemented and Ellipsis.
 *
 * Seen from Python: each exists once, and calling its type gives that same object. */
#include "runtime/core/args.h"
#include "runtime/core/error.h"
#include "runtime/objects/str.h"

static Object *singleton_create(Type *type, Args args)
{
    if (args.count || args.keyword_count)
        return raise_error(&TypeError, "%s takes no arguments",
                           type == Ellipsis->type ? "EllipsisType" : type->name);
    return incref(type == None->type ? None : type == Ellipsis->type ? Ellipsis : NotImplemented);
}

static Object *singleton_repr(Object *self)
{
    return str_new(self == None ? "None" : self == Ellipsis ? "Ellipsis" : "NotImplemented");
}

static Object *singleton___reduce__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? singleton_repr(self) : NULL;
}

static const Method singleton_methods[] = {
    METHOD(singleton, __reduce__, "Give its name, since it cannot be copied."),
    {0},
};

static Truth none_is_true(Object *self)
{
    return NO;
}

/* CPython's value. An address would change the order of a set from one build to the next. */
static Hash none_hash(Object *self)
{
    return 0xfca86420;
}

static Truth not_implemented_is_true(Object *self)
{
    raise_error(&TypeError, "NotImplemented should not be used in a boolean context");
    return FAILED;
}

#define SINGLETON_TYPE(name) \
    BUILTIN_TYPE(name, Object), .create = singleton_create, .repr = singleton_repr

static Object *none_compare(Object *self, Object *other, Comparison comparison)
{
    return object_type.compare(self, other, comparison);
}

static Type none_type = {
    SINGLETON_TYPE("NoneType"),
    .is_true = none_is_true,
    .hash = none_hash,
    .compare = none_compare,
    .doc = "The type of the None singleton.",
};

static Type not_implemented_type = {
    SINGLETON_TYPE("NotImplementedType"),
    .is_true = not_implemented_is_true,
    .methods = singleton_methods,
    .doc = "The type of the NotImplemented singleton.",
};

static Type ellipsis_type = {
    SINGLETON_TYPE("ellipsis"),
    .methods = singleton_methods,
    .doc = "The type of the Ellipsis singleton.",
};

Object none_object = STATIC_OBJECT(&none_type, KIND_OTHER);
Object not_implemented_object = STATIC_OBJECT(&not_implemented_type, KIND_OTHER);
Object ellipsis_object = STATIC_OBJECT(&ellipsis_type, KIND_OTHER);
