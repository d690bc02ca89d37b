/* type.c: `type`, the class of classes: calling a class, and getting and setting its attributes.
 *
 * Seen from Python: C(x) is type(C).__call__(C, x), which runs C.__new__ and then __init__. */
#include "runtime/classes/slots.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/typing.h"

static Object *type_call(Object *self, Args args)
{
    Type *type = type_ready(AS_TYPE(self));
    if (type == &type_type && args.count != 3) {
        if (args.count != 1)
            return raise_error(&TypeError, "type() takes 1 or 3 arguments");
        return REFUSE_KEYWORDS(args) ? incref(AS_OBJECT(args.items[0]->type)) : NULL;
    }
    if (UNLIKELY(!type->create))
        return raise_error(&TypeError, "cannot create '%s' instances", type->name);
    OWNED Object *instance = type->create(type, args);
    /* object's __init__ has nothing to do, and object's __new__ has refused any stray arguments. */
    if (!instance || instance->type->init == object_type.init || !has_type(instance, type))
        return GIVE(instance);
    return instance->type->init(instance, args) ? GIVE(instance) : NULL;
}

static bool type_init(Object *self, Args args)
{
    if (args.count == 1 && args.keyword_count)
        return raise_error(&TypeError, "type.__init__() takes no keyword arguments");
    return args.count == 1 || args.count == 3 ||
           raise_error(&TypeError, "type.__init__() takes 1 or 3 arguments");
}

/* The ordinary rules, with the class's whole MRO in the place of an instance's own attributes. */
Object *type_find_attribute(Object *self, Object *name)
{
    Object *in_metaclass = lookup_value_peek(type_lookup(self->type, name));
    if (!in_metaclass || !in_metaclass->type->set || !in_metaclass->type->get) {
        Object *found = lookup_value_peek(type_lookup(AS_TYPE(self), name));
        if (found)
            return descriptor_bind(found, NULL, AS_TYPE(self));
    }
    return in_metaclass ? descriptor_bind(in_metaclass, self, self->type) : NULL;
}

Object *type_get_attribute(Object *self, Object *name)
{
    Object *value = type_find_attribute(self, name);
    return value || error_pending() ? value : raise_no_attribute(self, name);
}

bool check_mutable(Type *type, Object *name)
{
    return is_in_python(type) ||
           raise_error(&TypeError, "cannot set %R attribute of immutable type '%s'", name,
                       type->name);
}

/* Whether no cache can have drawn a conclusion from this being a class attribute's value. */
static bool is_inert(Object *value)
{
    return value && !is_in_python(value->type) && !value->type->get && !value->type->set;
}

Truth type_store(Type *type, Object *name, Object *value)
{
    Object **place = dict_find_name(type->dict, name);
    /* The old value is held until the caches have heard, in case its __del__ looks at the class. */
    OWNED Object *old = place ? incref(*place) : NULL;
    if (is_inert(old) && is_inert(value) && !is_special_name(name)) {
        replace_steal(place, incref(value));
        return YES;
    }
    bool was_data_descriptor = type->set;
    Truth stored = !value                              ? dict_remove(type->dict, name)
                   : dict_set(type->dict, name, value) ? YES
                                                       : FAILED;
    type_changed(type, name);
    /* Other classes may hold instances of this one, or be such instances, and have cached that it
     * gives way. */
    bool overrules_classes = type->flags & TYPE_IS_TYPE && value &&
                             (value->type->set || str_equals(name, NAME(__getattribute__)));
    if (overrules_classes || was_data_descriptor != (type->set != NULL))
        types_renew_all();
    return stored;
}

static bool type_set_attribute(Object *self, Object *name, Object *value)
{
    if (!check_mutable(AS_TYPE(self), name))
        return false;
    OWNED Object *found = incref_optional(lookup_value_peek(type_lookup(self->type, name)));
    if (found && found->type->set)
        return found->type->set(found, self, value);
    Truth stored = type_store(AS_TYPE(self), name, value);
    return stored == YES || (stored == NO && raise_no_attribute(self, name));
}

Object *type_qualified_name(Type *type)
{
    return type->qualified_name ? incref(type->qualified_name) : str_new(type_short_name(type));
}

Object *type_full_name(Type *type)
{
    if (!is_in_python(type))
        return str_new(type->name);
    Object *module = dict_peek_name(type->dict, NAME(__module__));
    if (!module || !is_str(module) || str_equals(module, NAME(builtins)))
        return type_qualified_name(type);
    return str_join_array(cached_character_peek('.'), (Object *[]){module, type->qualified_name},
                          2);
}

Object *type_message_name(Type *type)
{
    Object *module = is_in_python(type) ? dict_peek_name(type->dict, NAME(__module__)) : NULL;
    return module && is_str(module) && str_equals(module, NAME(__main__))
               ? type_qualified_name(type)
               : type_full_name(type);
}

static Object *type_repr(Object *self)
{
    OWNED Object *name = type_full_name(AS_TYPE(self));
    return name ? str_format("<class '%S'>", name) : NULL;
}

bool type_collect_names(Type *type, Object *names)
{
    OWNED Object *mro = incref_optional(type_mro_peek(type));
    if (!mro)
        return false;
    FOR_EACH_CLASS(class, mro)
        if (!type_dict_peek(class) || !dict_add_all(names, class->dict))
            return false;
    return true;
}

static Object *type___dir__(Object *self, Args args)
{
    OWNED Object *names = PARSE_NOTHING(args) ? dict_new() : NULL;
    return names && type_collect_names(AS_TYPE(self), names) ? list_from_iterable(names) : NULL;
}

static Object *type___prepare__(Object *self, Args args)
{
    return dict_new();
}

static Object *type___sizeof__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_new(sizeof(Type)) : NULL;
}

static void type_destroy(Object *self)
{
    type_unlink(AS_TYPE(self));
}

static const Method type_methods[] = {
    METHOD(type, mro, "Work out the method resolution order, as a list."),
    METHOD(type, __subclasses__, "A list of the direct subclasses."),
    CLASS_METHOD(type, __prepare__, "The namespace for a class body to run in."),
    METHOD(type, __instancecheck__, "Say whether an object is an instance."),
    METHOD(type, __subclasscheck__, "Say whether a class is a subclass."),
    METHOD(type, __dir__, "The names in the class and its bases."),
    METHOD(type, __sizeof__, "The bytes that the class takes."),
    {0},
};

Type type_type = {
    BUILTIN_TYPE("type", Type),
    REFERENCES(Type, dict, attribute_words),
    .kind = KIND_TYPE,
    .flags = TYPE_IS_TYPE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE,
    .dict_offset = offsetof(Type, dict),
    .destroy = type_destroy,
    .create = type_create,
    .init = type_init,
    .call = type_call,
    .repr = type_repr,
    .get_attribute = type_get_attribute,
    .set_attribute = type_set_attribute,
    .binary = {[OPERATOR_OR] = union_operator},
    .doc = "type(object) is the object's class. type(name, bases, dict) makes a new class.",
    .methods = type_methods,
    .attributes = type_attributes,
};
