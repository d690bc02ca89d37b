/* super.c: a view of an object that skips the start of its MRO.
 *
 * Seen from Python: super() in a method of C means super(C, self), and finds what follows C in the
 * MRO of type(self), which need not be a base of C. */
#include "runtime/classes/class.h"

typedef struct {
    Object object;
    Object *after;            /* the class to start after */
    Object *instance, *class; /* what to bind to, and whose MRO to search; NULL if unbound */
} Super;

#define AS_SUPER(pointer) ((Super *)(pointer))

static Object *class_to_search(Type *after, Object *instance)
{
    if (is_type(instance) && is_subtype(AS_TYPE(instance), after))
        return incref(instance);
    if (has_type(instance, after))
        return incref(AS_OBJECT(instance->type));
    OWNED Object *claimed = claimed_class(instance);
    if (!claimed || (is_type(claimed) && is_subtype(AS_TYPE(claimed), after)))
        return GIVE(claimed);
    return raise_error(
        &TypeError, "super(type, obj): obj (%s %s) is not an instance or subtype of type (%s).",
        is_type(instance) ? "type" : "instance of",
        is_type(instance) ? AS_TYPE(instance)->name : instance->type->name, after->name);
}

static Object *super_create(Type *type, Args args)
{
    return object_new(type);
}

static bool super_init(Object *self, Args args)
{
    Type *type = NULL;
    Object *object = None;
    if (args.count > 2)
        return raise_error(&TypeError, "super() expected at most 2 arguments, got %d", args.count);
    if (args.count && !is_type(args.items[0]))
        return raise_error(&TypeError, "super() argument 1 must be a type, not %T", args.items[0]);
    if (!PARSE(args, OPTIONAL(type), OPTIONAL(object)) ||
        (!type && !vm_super_arguments(&type, &object)))
        return false;
    OWNED Object *after = incref(AS_OBJECT(type));
    OWNED Object *instance = object == None ? NULL : incref(object);
    OWNED Object *class = instance ? class_to_search(type, instance) : NULL;
    if (instance && !class)
        return false;
    /* What __init__ replaces is released only once all three fields agree. */
    Super *super = AS_SUPER(self), old = *super;
    super->after = after;
    super->instance = instance;
    super->class = class;
    after = old.after;
    instance = old.instance;
    class = old.class;
    return true;
}

static Object *super_get_attribute(Object *self, Object *name)
{
    Super *super = AS_SUPER(self);
    Object **place = super->class && !str_equals(name, NAME(__class__))
                         ? type_find_after(AS_TYPE(super->class), AS_TYPE(super->after), name)
                         : NULL;
    if (!place)
        return ordinary_get_attribute(self, name);
    OWNED Object *instance = super->instance == super->class ? NULL : incref(super->instance);
    return descriptor_bind(*place, instance, AS_TYPE(super->class));
}

/* An unbound super, kept in a class, binds to the instance that it is found through. */
static Object *super_get(Object *self, Object *instance, Type *owner)
{
    OWNED Object *after = incref_optional(AS_SUPER(self)->after);
    if (!instance || !after || AS_SUPER(self)->instance)
        return incref(self);
    return object_call(AS_OBJECT(self->type), ARGS(after, instance));
}

static Object *super_repr(Object *self)
{
    Super *super = AS_SUPER(self);
    const char *after = super->after ? AS_TYPE(super->after)->name : "NULL";
    if (!super->class)
        return str_format("<super: <class '%s'>, NULL>", after);
    return str_format("<super: <class '%s'>, <%s object>>", after, AS_TYPE(super->class)->name);
}

static const Attribute super_attributes[] = {
    FIELD("__thisclass__", Super, after),
    FIELD("__self__", Super, instance),
    FIELD("__self_class__", Super, class),
    {0},
};

Type super_type = {
    BUILTIN_TYPE("super", Super),
    REFERENCES(Super, after, class),
    .flags = TYPE_SUBCLASSABLE,
    .create = super_create,
    .init = super_init,
    .repr = super_repr,
    .get_attribute = super_get_attribute,
    .get = super_get,
    .doc = "Finds attributes in the classes that follow a given one in an object's MRO.",
    .attributes = super_attributes,
};
