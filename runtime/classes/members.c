/* members.c: the descriptors for data: a built-in type's attributes, and a class's __slots__.
 *
 * Invariant: a descriptor touches only instances of the class that made it, wherever a program has
 * moved it since. */
#include "runtime/classes/class.h"
#include "runtime/core/module.h"

#define AS_ROW(pointer) ((RowDescriptor *)(pointer))
#define AS_MEMBER(pointer) ((SlotMember *)(pointer))

/* The owner is a built-in type, so it needs no reference. */
Object *row_descriptor_new(Type *type, const void *row, Type *owner)
{
    Object *self = object_new(type);
    if (self) {
        AS_ROW(self)->row = row;
        AS_ROW(self)->owner = owner;
    }
    return self;
}

Object *row_describe(Object *self, const char *sort)
{
    if (AS_ROW(self)->owner == &object_type)
        return str_format("<%s '%s'>", sort, *AS_ROW(self)->row);
    return str_format("<%s '%s' of '%s' objects>", sort, *AS_ROW(self)->row,
                      AS_ROW(self)->owner->name);
}

Object *row_get_name(Object *self)
{
    return str_new(*AS_ROW(self)->row);
}

Object *row_get_qualified_name(Object *self)
{
    return str_format("%s.%s", type_short_name(AS_ROW(self)->owner), *AS_ROW(self)->row);
}

Object *row_get_owner(Object *self)
{
    return incref(AS_OBJECT(AS_ROW(self)->owner));
}

Object *get_nothing(Object *self)
{
    return incref(None);
}

Object *reduce_to_getattr(Object *holder, Object *named)
{
    OWNED Object *name = object_get_attribute(named, NAME(__name__));
    OWNED Object *getattr = name ? import_attribute("builtins", "getattr") : NULL;
    return getattr ? TUPLE_STEAL(incref(getattr), TUPLE(holder, name)) : NULL;
}

static Object *descriptor___reduce__(Object *self, Args args)
{
    OWNED Object *owner =
        PARSE_NOTHING(args) ? object_get_attribute(self, NAME(__objclass__)) : NULL;
    return owner ? reduce_to_getattr(owner, self) : NULL;
}

const Method row_methods[] = {METHOD(descriptor, __reduce__, "Say how to look it up again."), {0}};

bool raise_wrong_instance(const char *name, Type *owner, Object *instance)
{
    return raise_error(&TypeError,
                       "descriptor '%s' for '%s' objects doesn't apply to a '%T' object", name,
                       owner->name, instance);
}

/* The descriptor's row, if it may be used on this instance. */
ALWAYS_INLINE const Attribute *attribute_for(Object *self, Object *instance)
{
    const Attribute *attribute = (const Attribute *)AS_ROW(self)->row;
    Type *owner = AS_ROW(self)->owner;
    return owner == &object_type || derives_from(instance->type, owner) ||
                   raise_wrong_instance(attribute->name, owner, instance)
               ? attribute
               : NULL;
}

static Object **field_of(const Attribute *attribute, Object *instance)
{
    return (Object **)((char *)instance + attribute->offset);
}

static Object *attribute_get(Object *self, Object *instance, Type *owner)
{
    if (!instance)
        return incref(self);
    const Attribute *attribute = attribute_for(self, instance);
    if (!attribute || attribute->get)
        return attribute ? attribute->get(instance) : NULL;
    Object *value = *field_of(attribute, instance);
    return incref(value ? value : None);
}

static bool attribute_set(Object *self, Object *instance, Object *value)
{
    const Attribute *attribute = attribute_for(self, instance);
    if (!attribute || attribute->set)
        return attribute && attribute->set(instance, value);
    if (attribute->get)
        return raise_error(&AttributeError, "attribute '%s' of '%s' objects is not writable",
                           attribute->name, AS_ROW(self)->owner->name);
    if (!attribute->writable)
        return raise_error(&AttributeError, "readonly attribute");
    replace_steal(field_of(attribute, instance), incref_optional(value));
    return true;
}

static Object *attribute_repr(Object *self)
{
    const Attribute *attribute = (const Attribute *)AS_ROW(self)->row;
    return row_describe(self, attribute->get ? "attribute" : "member");
}

Type attribute_descriptor_type = {
    BUILTIN_TYPE("getset_descriptor", RowDescriptor),
    .get = attribute_get,
    .set = attribute_set,
    .repr = attribute_repr,
    .attributes = (const Attribute[]){ROW_ATTRIBUTES, {0}},
};

Object *slot_member_new(Type *owner, Object *name, int word)
{
    Object *self = object_new(&slot_member_type);
    if (self) {
        AS_MEMBER(self)->owner = incref(AS_OBJECT(owner));
        AS_MEMBER(self)->name = incref(name);
        AS_MEMBER(self)->word = word;
    }
    return self;
}

static Object **member_place(Object *self, Object *instance)
{
    Type *owner = AS_TYPE(AS_MEMBER(self)->owner);
    if (has_type(instance, owner))
        return slot_member_place(self, instance);
    const char *name = str_utf8(AS_MEMBER(self)->name, NULL);
    if (name)
        raise_wrong_instance(name, owner, instance);
    return NULL;
}

static Object *member_get(Object *self, Object *instance, Type *owner)
{
    if (!instance)
        return incref(self);
    Object **place = member_place(self, instance);
    if (!place || *place)
        return place ? incref(*place) : NULL;
    OWNED Object *class = type_message_name(instance->type);
    return class ? raise_error(&AttributeError, "'%S' object has no attribute '%S'", class,
                               AS_MEMBER(self)->name)
                 : NULL;
}

static bool member_set(Object *self, Object *instance, Object *value)
{
    Object **place = member_place(self, instance);
    if (place && !*place && !value)
        return raise_with_value(&AttributeError, AS_MEMBER(self)->name);
    if (place)
        replace_steal(place, incref_optional(value));
    return place;
}

static Object *member_repr(Object *self)
{
    return str_format("<member '%S' of '%s' objects>", AS_MEMBER(self)->name,
                      AS_TYPE(AS_MEMBER(self)->owner)->name);
}

static Object *member_get_qualified_name(Object *self)
{
    return str_format("%S.%S", AS_TYPE(AS_MEMBER(self)->owner)->qualified_name,
                      AS_MEMBER(self)->name);
}

static const Attribute member_attributes[] = {
    FIELD("__name__", SlotMember, name),
    FIELD("__objclass__", SlotMember, owner),
    {"__qualname__", .get = member_get_qualified_name},
    {0},
};

Type slot_member_type = {
    BUILTIN_TYPE("member_descriptor", SlotMember),
    REFERENCES(SlotMember, owner, name),
    .get = member_get,
    .set = member_set,
    .repr = member_repr,
    .methods = row_methods,
    .attributes = member_attributes,
};
