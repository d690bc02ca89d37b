/* property.c: an attribute that calls functions to get, set and delete.
 *
 * Seen from Python: `@x.setter` makes a new property, and leaves the old one as it was. */
#include "runtime/classes/class.h"
#include "runtime/objects/quick.h"

#define AS_PROPERTY(pointer) ((Property *)(pointer))

static Object *property_create(Type *type, Args args)
{
    return object_new(type);
}

static void set_optional(Object **field, Object *value)
{
    replace_steal(field, value == None ? NULL : incref(value));
}

static bool property_init(Object *self, Args args)
{
    Object *fget = None, *fset = None, *fdel = None, *doc = None;
    if (!PARSE(args, NAMED_OPTIONAL(fget), NAMED_OPTIONAL(fset), NAMED_OPTIONAL(fdel),
               NAMED_OPTIONAL(doc)))
        return false;
    Property *property = AS_PROPERTY(self);
    set_optional(&property->getter, fget);
    set_optional(&property->setter, fset);
    set_optional(&property->deleter, fdel);
    CLEAR(property->name);

    OWNED Object *borrowed =
        doc == None && fget != None ? object_find_attribute(fget, NAME(__doc__)) : NULL;
    if (error_pending())
        return false;
    property->borrows_doc = borrowed && borrowed != None;
    doc = borrowed ? borrowed : doc;
    /* A subclass's own __doc__ hides the field, so there the text goes in the instance. */
    set_optional(&property->doc, self->type == &property_type ? doc : None);
    return self->type == &property_type || object_set_attribute(self, NAME(__doc__), doc) ||
           (!property->borrows_doc && error_catch(&AttributeError));
}

/* NULL with no exception if it has none. */
static Object *find_name(Object *self)
{
    OWNED Object *getter = incref_optional(AS_PROPERTY(self)->getter);
    if (AS_PROPERTY(self)->name)
        return incref(AS_PROPERTY(self)->name);
    return getter ? object_find_attribute(getter, NAME(__name__)) : NULL;
}

static COLD void *raise_no_function(Object *self, Object *instance, const char *role)
{
    OWNED Object *name = find_name(self);
    OWNED Object *class = error_pending() ? NULL : type_qualified_name(instance->type);
    if (class && name)
        return raise_error(&AttributeError, "property %R of %R object has no %s", name, class,
                           role);
    return class ? raise_error(&AttributeError, "property of %R object has no %s", class, role)
                 : NULL;
}

static Object *property_get(Object *self, Object *instance, Type *owner)
{
    if (!instance)
        return incref(self);
    OWNED Object *getter = incref_optional(AS_PROPERTY(self)->getter);
    return getter ? object_call(getter, ARGS(instance))
                  : raise_no_function(self, instance, "getter");
}

static bool property_set(Object *self, Object *instance, Object *value)
{
    OWNED Object *function =
        incref_optional(value ? AS_PROPERTY(self)->setter : AS_PROPERTY(self)->deleter);
    if (!function)
        return raise_no_function(self, instance, value ? "setter" : "deleter");
    OWNED Object *result = object_call(function, value ? ARGS(instance, value) : ARGS(instance));
    return result;
}

/* A copy with one of its three functions replaced. */
static Object *with_function(Object *self, Args args, int which, const char *method)
{
    Property *old = AS_PROPERTY(self);
    Object *function,
        *parts[] = {old->getter, old->setter, old->deleter, old->borrows_doc ? NULL : old->doc};
    if (!PARSE_AS(method, args, REQUIRED(function)))
        return NULL;
    parts[which] = function == None ? parts[which] : function;
    for (size_t index = 0; index < COUNT_OF(parts); index++)
        parts[index] = parts[index] ? parts[index] : None;
    OWNED Object *held = tuple_from_array(parts, COUNT_OF(parts));
    Object *copy = held ? object_call_unpacked(AS_OBJECT(self->type), held, NULL) : NULL;
    if (copy && has_type(copy, &property_type))
        replace_steal(&AS_PROPERTY(copy)->name, incref_optional(old->name));
    return copy;
}

static Object *property_getter(Object *self, Args args)
{
    return with_function(self, args, 0, "getter");
}

static Object *property_setter(Object *self, Args args)
{
    return with_function(self, args, 1, "setter");
}

static Object *property_deleter(Object *self, Args args)
{
    return with_function(self, args, 2, "deleter");
}

static bool set_name(Object *self, Object *name)
{
    replace_steal(&AS_PROPERTY(self)->name, incref_optional(name));
    return true;
}

static Object *property___set_name__(Object *self, Args args)
{
    if (args.count != 2)
        return raise_error(&TypeError,
                           "__set_name__() takes 2 positional arguments but %d were given",
                           args.count);
    return none_if(REFUSE_KEYWORDS(args) && set_name(self, args.items[1]));
}

static Object *get_name(Object *self)
{
    Object *name = find_name(self);
    return name || error_pending()
               ? name
               : raise_error(&AttributeError, "'property' object has no attribute '__name__'");
}

static Object *get_is_abstract(Object *self)
{
    Truth found = is_abstract(AS_PROPERTY(self)->getter);
    found = found == NO ? is_abstract(AS_PROPERTY(self)->setter) : found;
    return bool_from_truth(found == NO ? is_abstract(AS_PROPERTY(self)->deleter) : found);
}

static const Method property_methods[] = {
    METHOD(property, getter, "A copy of the property with another getter."),
    METHOD(property, setter, "A copy of the property with another setter."),
    METHOD(property, deleter, "A copy of the property with another deleter."),
    METHOD(property, __set_name__, "Learn the name, for error messages."),
    {0},
};

static const Attribute property_attributes[] = {
    FIELD("fget", Property, getter),
    FIELD("fset", Property, setter),
    FIELD("fdel", Property, deleter),
    WRITABLE_FIELD("__doc__", Property, doc),
    {"__name__", .get = get_name, .set = set_name},
    {"__isabstractmethod__", .get = get_is_abstract},
    {0},
};

Type property_type = {
    BUILTIN_TYPE("property", Property),
    REFERENCES(Property, getter, name),
    .flags = TYPE_SUBCLASSABLE,
    .create = property_create,
    .init = property_init,
    .get = property_get,
    .set = property_set,
    .doc = "An attribute that calls fget, fset and fdel to get, set and delete.",
    .methods = property_methods,
    .attributes = property_attributes,
};
