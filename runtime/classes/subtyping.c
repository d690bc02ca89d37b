/* subtyping.c: isinstance() and issubclass().
 *
 * The class's metaclass has the say, through __instancecheck__ and __subclasscheck__. Those of
 * `type` go by the MRO, and then by what an object claims as its __class__ or __bases__, so that
 * proxies can pass for what they stand for. */
#include "runtime/classes/class.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/typing.h"

/* The __bases__ of anything that has a tuple of them; otherwise NULL, perhaps with no exception. */
static Object *claimed_bases(Object *class)
{
    OWNED Object *bases = object_find_attribute(class, NAME(__bases__));
    return bases && is_tuple(bases) ? GIVE(bases) : NULL;
}

static bool check_class(Object *class, const char *complaint)
{
    OWNED Object *bases = claimed_bases(class);
    return bases || (!error_pending() && raise_error(&TypeError, "%s", complaint));
}

static Truth claims_to_derive(Object *derived, Object *class)
{
    if (derived == class)
        return YES;
    OWNED Object *bases = check_stack(" in __issubclass__") ? claimed_bases(derived) : NULL;
    Truth found = error_pending() ? FAILED : NO;
    for (ssize_t index = 0; bases && found == NO && index < tuple_length(bases); index++)
        found = claims_to_derive(tuple_items(bases)[index], class);
    return found;
}

/* Whether the __class__ of each instance is sure to be this type. */
ALWAYS_INLINE bool is_honest(Type *type)
{
    return !(type->flags & TYPE_DISGUISES) &&
           (!type->get_attribute || type->get_attribute == type_get_attribute);
}

Object *claimed_class(Object *object)
{
    Object *class =
        LIKELY(is_honest(object->type)) ? NULL : object_find_attribute(object, NAME(__class__));
    return class || error_pending() ? class : incref(AS_OBJECT(object->type));
}

static Truth plain_is_instance(Object *object, Object *class)
{
    if (is_type(class) && is_subtype(object->type, AS_TYPE(class)))
        return YES;
    if (!is_type(class) &&
        !check_class(class, "isinstance() arg 2 must be a type, a tuple of types, or a union"))
        return FAILED;
    OWNED Object *claimed = claimed_class(object);
    if (!claimed)
        return FAILED;
    if (!is_type(class))
        return claims_to_derive(claimed, class);
    return claimed != AS_OBJECT(object->type) && is_type(claimed) &&
           is_subtype(AS_TYPE(claimed), AS_TYPE(class));
}

static Truth plain_is_subclass(Object *derived, Object *class)
{
    if (is_type(class) && is_type(derived))
        return is_subtype(AS_TYPE(derived), AS_TYPE(class));
    if (!check_class(derived, "issubclass() arg 1 must be a class") ||
        !check_class(class, "issubclass() arg 2 must be a class, a tuple of classes, or a union"))
        return FAILED;
    return claims_to_derive(derived, class);
}

typedef Truth (*Test)(Object *subject, Object *classes);

/* What the two functions share, for anything but a plain class. */
static Truth ask(Object *subject, Object *classes, Test whole_test, Test plain_test,
                 Object *hook_name)
{
    if (classes->type == &union_type)
        classes = union_members_peek(classes);
    if (is_tuple(classes)) {
        Truth found = check_stack(" in __instancecheck__") ? NO : FAILED;
        for (ssize_t index = 0; found == NO && index < tuple_length(classes); index++)
            found = whole_test(subject, tuple_items(classes)[index]);
        return found;
    }
    Object *hook = lookup_value_peek(type_lookup(classes->type, hook_name));
    return hook ? truth_of_steal(call_found(hook, classes, ARGS(subject)))
                : plain_test(subject, classes);
}

static __attribute__((noinline)) Truth ask_is_instance(Object *object, Object *classes)
{
    if (classes->kind == KIND_TYPE)
        return plain_is_instance(object, classes);
    return ask(object, classes, object_is_instance, plain_is_instance, NAME(__instancecheck__));
}

/* Programs dispatch on chains of these, so the usual case calls nothing: an honest object, and one
 * or several classes with no metaclass. */
Truth object_is_instance(Object *object, Object *classes)
{
    Type *type = object->type;
    if (AS_OBJECT(type) == classes)
        return YES;
    if (UNLIKELY(!is_honest(type)))
        return ask_is_instance(object, classes);
    if (LIKELY(classes->kind == KIND_TYPE))
        return derives_from(type, AS_TYPE(classes));
    Object *members = classes->type == &union_type ? union_members_peek(classes) : classes;
    if (members->kind != KIND_TUPLE)
        return ask_is_instance(object, classes);
    FOR_EACH_CLASS(class, members) {
        if (class->object.kind != KIND_TYPE)
            return ask_is_instance(object, classes);
        if (derives_from(type, class))
            return YES;
    }
    return NO;
}

Truth object_is_subclass(Object *derived, Object *classes)
{
    if (classes->kind == KIND_TYPE)
        return plain_is_subclass(derived, classes);
    return ask(derived, classes, object_is_subclass, plain_is_subclass, NAME(__subclasscheck__));
}

Object *type___instancecheck__(Object *self, Args args)
{
    Object *instance;
    return PARSE(args, REQUIRED(instance)) ? bool_from_truth(plain_is_instance(instance, self))
                                           : NULL;
}

Object *type___subclasscheck__(Object *self, Args args)
{
    Object *subclass;
    return PARSE(args, REQUIRED(subclass)) ? bool_from_truth(plain_is_subclass(subclass, self))
                                           : NULL;
}
