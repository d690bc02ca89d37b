/* native.c: functions and methods written in C.
 *
 * Seen from Python: list.append is one method descriptor, and each `[].append` is a new built-in
 * method that pairs it with the list. */
#include "runtime/classes/class.h"
#include "runtime/core/module.h"
#include "runtime/objects/quick.h"

#define AS_NATIVE(pointer) ((Native *)(pointer))
#define AS_METHOD(pointer) ((NativeMethod *)(pointer))

Object *native_new(const Method *method, Object *self)
{
    Object *native = heap_allocate(&native_type, KIND_NATIVE, sizeof(Native), true);
    if (native) {
        AS_NATIVE(native)->method = method;
        AS_NATIVE(native)->self = incref_optional(self);
    }
    return native;
}

static Object *native_call(Object *self, Args args)
{
    return AS_NATIVE(self)->method->function(AS_NATIVE(self)->self, args);
}

/* What it is a method of; NULL for a function. */
static Object *holder_peek(Object *self)
{
    Object *holder = AS_NATIVE(self)->self;
    return holder && holder->kind != KIND_MODULE ? holder : NULL;
}

static Object *native_repr(Object *self)
{
    Object *holder = holder_peek(self);
    const char *name = AS_NATIVE(self)->method->name;
    return holder ? str_format("<built-in method %s of %T object at %p>", name, holder, holder)
                  : str_format("<built-in function %s>", name);
}

static Object *native_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->kind != KIND_NATIVE || !is_equality(comparison))
        return incref(NotImplemented);
    return equality_result(AS_NATIVE(self)->self == AS_NATIVE(other)->self &&
                               AS_NATIVE(self)->method->function ==
                                   AS_NATIVE(other)->method->function,
                           comparison);
}

static Hash native_hash(Object *self)
{
    return object_type.hash(AS_NATIVE(self)->self) ^
           (Hash)((uintptr_t)AS_NATIVE(self)->method->function >> 4);
}

static Object *native_get_qualified_name(Object *self)
{
    Object *holder = holder_peek(self);
    if (!holder)
        return row_get_name(self);
    OWNED Object *class = type_qualified_name(is_type(holder) ? AS_TYPE(holder) : holder->type);
    return class ? str_format("%S.%s", class, AS_NATIVE(self)->method->name) : NULL;
}

static Object *native_get_module(Object *self)
{
    Object *module = holder_peek(self) ? NULL : AS_NATIVE(self)->self;
    return module ? object_get_attribute(module, NAME(__name__)) : incref(None);
}

static Object *get_doc(Object *self)
{
    const char *doc = AS_NATIVE(self)->method->doc;
    return doc ? str_new(doc) : incref(None);
}

static Object *native___reduce__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    return holder_peek(self) ? reduce_to_getattr(holder_peek(self), self) : row_get_name(self);
}

static const Attribute native_attributes[] = {
    {"__name__", .get = row_get_name},
    {"__qualname__", .get = native_get_qualified_name},
    {"__module__", .get = native_get_module},
    {"__doc__", .get = get_doc},
    {"__text_signature__", .get = get_nothing},
    FIELD("__self__", Native, self),
    {0},
};

Type native_type = {
    BUILTIN_TYPE("builtin_function_or_method", Native),
    REFERENCES(Native, self, self),
    .kind = KIND_NATIVE,
    .flags = TYPE_WEAKLY_HOLDABLE,
    .call = native_call,
    .repr = native_repr,
    .compare = native_compare,
    .hash = native_hash,
    .methods = (const Method[]){METHOD(native, __reduce__, "Say how to look it up again."), {0}},
    .attributes = native_attributes,
};

Object *native_method_new(const Method *method, Type *owner)
{
    return row_descriptor_new(method->binding == BINDS_CLASS ? &native_class_method_type
                                                             : &native_method_type,
                              method, owner);
}

static bool check_instance(Object *self, Object *instance)
{
    NativeMethod *method = AS_METHOD(self);
    return has_type(instance, method->owner) ||
           raise_wrong_instance(method->method->name, method->owner, instance);
}

static Object *method_get(Object *self, Object *instance, Type *owner)
{
    if (!instance)
        return incref(self);
    return check_instance(self, instance) ? native_new(AS_METHOD(self)->method, instance) : NULL;
}

static Object *method_call(Object *self, Args args)
{
    const Method *method = AS_METHOD(self)->method;
    if (!args.count)
        return raise_error(&TypeError, "unbound method %s.%s() needs an argument",
                           type_short_name(AS_METHOD(self)->owner), method->name);
    return check_instance(self, args.items[0])
               ? method->function(args.items[0], args_after(args, 1))
               : NULL;
}

static Object *method_repr(Object *self)
{
    return row_describe(self, "method");
}

static const Attribute method_attributes[] = {
    ROW_ATTRIBUTES,
    {"__doc__", .get = get_doc},
    {"__text_signature__", .get = get_nothing},
    {0},
};

Type native_method_type = {
    BUILTIN_TYPE("method_descriptor", NativeMethod),
    .kind = KIND_NATIVE_METHOD,
    .call = method_call,
    .get = method_get,
    .repr = method_repr,
    .methods = row_methods,
    .attributes = method_attributes,
};

void *raise_owner_not_a_type(Object *class_method, Object *owner)
{
    NativeMethod *method = AS_METHOD(class_method);
    return raise_error(&TypeError,
                       "descriptor '%s' for type '%s' needs a type, not a '%T' as arg 2",
                       method->method->name, method->owner->name, owner);
}

static Object *class_method_get(Object *self, Object *instance, Type *owner)
{
    NativeMethod *method = AS_METHOD(self);
    if (!is_subtype(type_ready(owner), method->owner))
        return raise_error(&TypeError,
                           "descriptor '%s' requires a subtype of '%s' but received '%s'",
                           method->method->name, method->owner->name, owner->name);
    return native_new(method->method, AS_OBJECT(owner));
}

static Object *class_method_call(Object *self, Args args)
{
    NativeMethod *method = AS_METHOD(self);
    if (!args.count)
        return raise_error(&TypeError, "descriptor '%s' of '%s' object needs an argument",
                           method->method->name, method->owner->name);
    if (!is_type(args.items[0]))
        return raise_owner_not_a_type(self, args.items[0]);
    OWNED Object *bound = class_method_get(self, NULL, AS_TYPE(args.items[0]));
    return bound ? native_call(bound, args_after(args, 1)) : NULL;
}

Type native_class_method_type = {
    BUILTIN_TYPE("classmethod_descriptor", NativeMethod),
    .call = class_method_call,
    .get = class_method_get,
    .repr = method_repr,
    .attributes = method_attributes,
};
