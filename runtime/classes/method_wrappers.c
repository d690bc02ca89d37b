/* method_wrappers.c: staticmethod and classmethod.
 *
 * Seen from Python: the first hands its callable back as it is, and the second binds it to the
 * class. Both take on the callable's name and docstring. */
#include "runtime/classes/class.h"
#include "runtime/objects/quick.h"

#define AS_WRAPPER(pointer) ((MethodWrapper *)(pointer))

Truth is_abstract(Object *object)
{
    OWNED Object *held = incref_optional(object);
    Object *mark =
        held && check_stack("") ? object_find_attribute(held, NAME(__isabstractmethod__)) : NULL;
    return mark ? truth_of_steal(mark) : error_pending() ? FAILED : NO;
}

Object *method_wrapper_new(Type *type, Object *callable)
{
    Object *self = object_new(type);
    if (self)
        AS_WRAPPER(self)->callable = incref(callable);
    return self;
}

static Object *wrapper_create(Type *type, Args args)
{
    return method_wrapper_new(type, None);
}

static bool wrapper_init(Object *self, Args args)
{
    Object *callable, *const names[] = {NAME(__module__), NAME(__name__), NAME(__qualname__),
                                        NAME(__doc__)};
    const char *name = built_in_base(self->type)->name;
    if (args.count != 1 && !args.keyword_count)
        return raise_error(&TypeError, "%s expected 1 argument, got %d", name, args.count);
    if (!PARSE_AS(name, args, REQUIRED(callable)))
        return false;
    replace_steal(&AS_WRAPPER(self)->callable, incref(callable));
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        OWNED Object *value = object_find_attribute(callable, names[index]);
        if (value ? !object_set_attribute(self, names[index], value) : error_pending())
            return false;
    }
    return true;
}

static Object *static_get(Object *self, Object *instance, Type *owner)
{
    return incref(AS_WRAPPER(self)->callable);
}

static Object *static_call(Object *self, Args args)
{
    OWNED Object *callable = incref(AS_WRAPPER(self)->callable);
    return object_call(callable, args);
}

static Object *class_get(Object *self, Object *instance, Type *owner)
{
    return bound_method_new(AS_WRAPPER(self)->callable, AS_OBJECT(owner));
}

static Object *wrapper_repr(Object *self)
{
    OWNED Object *callable = incref(AS_WRAPPER(self)->callable);
    return str_format("<%s(%R)>", built_in_base(self->type)->name, callable);
}

static Object *get_is_abstract(Object *self)
{
    return bool_from_truth(is_abstract(AS_WRAPPER(self)->callable));
}

/* Annotations are not copied with the names, since that would evaluate them. */
static Object *own_or_wrapped(Object *self, Object *name)
{
    Object *dict = AS_WRAPPER(self)->dict, *own = dict ? dict_peek_name(dict, name) : NULL;
    OWNED Object *callable = incref(AS_WRAPPER(self)->callable);
    if (own)
        return incref(own);
    OWNED Object *value = check_stack("") ? object_get_attribute(callable, name) : NULL;
    return value && instance_store(self, name, 0, value) != FAILED ? GIVE(value) : NULL;
}

#define DEFINE_FORWARDED(word)                                               \
    static Object *get_##word(Object *self)                                  \
    {                                                                        \
        return own_or_wrapped(self, NAME(__##word##__));                     \
    }                                                                        \
    static bool set_##word(Object *self, Object *value)                      \
    {                                                                        \
        return instance_store(self, NAME(__##word##__), 0, value) != FAILED; \
    }

DEFINE_FORWARDED(annotate)
DEFINE_FORWARDED(annotations)

static const Attribute wrapper_attributes[] = {
    FIELD("__func__", MethodWrapper, callable),
    FIELD("__wrapped__", MethodWrapper, callable),
    {"__isabstractmethod__", .get = get_is_abstract},
    {"__annotate__", .get = get_annotate, .set = set_annotate},
    {"__annotations__", .get = get_annotations, .set = set_annotations},
    {0},
};

static const Method wrapper_methods[] = {CLASS_GETITEM_METHOD, {0}};

#define WRAPPER_TYPE(name)                                                        \
    BUILTIN_TYPE(name, MethodWrapper), REFERENCES(MethodWrapper, callable, dict), \
        .flags = TYPE_SUBCLASSABLE, .dict_offset = offsetof(MethodWrapper, dict), \
        .create = wrapper_create, .init = wrapper_init, .repr = wrapper_repr,     \
        .methods = wrapper_methods, .attributes = wrapper_attributes

Type staticmethod_type = {
    WRAPPER_TYPE("staticmethod"),
    .get = static_get,
    .call = static_call,
    .doc = "A function in a class that is given neither the instance nor the class.",
};

Type classmethod_type = {
    WRAPPER_TYPE("classmethod"),
    .get = class_get,
    .doc = "A method that is given the class as its first argument.",
};
