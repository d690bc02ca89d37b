/* object.c: `object`, the base of every class, and so what a class does until it says otherwise.
 *
 * Seen from Python: an object equals only itself, and its hash comes from its address. */
#include "runtime/classes/class.h"
#include "runtime/core/module.h"
#include "runtime/objects/list.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/text/text.h"

static bool object_init(Object *self, Args args);

static COLD Object *raise_abstract(Type *type)
{
    OWNED Object *methods = object_get_attribute(AS_OBJECT(type), NAME(__abstractmethods__));
    OWNED Object *names = methods ? list_from_iterable(methods) : NULL;
    OWNED Object *separator = names && list_sort_by(names, NULL, false) ? str_new("', '") : NULL;
    OWNED Object *joined =
        separator ? object_call_method(separator, NAME(join), ARGS(names)) : NULL;
    if (!joined)
        return NULL;
    return raise_error(
        &TypeError,
        "Can't instantiate abstract class %s without an implementation for abstract method%s '%S'",
        type->name, list_length(names) > 1 ? "s" : "", joined);
}

/* Each of __new__ and __init__ ignores arguments only if they are meant for the other: that is, if
 * the class overrides the other alone. */
static Object *object_create(Type *type, Args args)
{
    if (args.count || args.keyword_count) {
        if (type->create != object_create)
            return raise_error(
                &TypeError,
                "object.__new__() takes exactly one argument (the type to instantiate)");
        if (type->init == object_init)
            return raise_error(&TypeError, "%s() takes no arguments", type->name);
    }
    return UNLIKELY(type->flags & TYPE_ABSTRACT) ? raise_abstract(type) : object_new(type);
}

static bool object_init(Object *self, Args args)
{
    Type *type = self->type;
    if ((args.count || args.keyword_count) &&
        (type->init != object_init || type->create == object_create))
        return raise_error(&TypeError,
                           "%s.__init__() takes exactly one argument (the instance to initialize)",
                           type->init != object_init ? "object" : type->name);
    return true;
}

static Object *default_repr(Object *self)
{
    OWNED Object *name = type_full_name(self->type);
    return name ? str_format("<%S object at %p>", name, self) : NULL;
}

static Object *default_str(Object *self)
{
    return self->type->repr(self);
}

/* No object is smaller than 16 bytes, so the low bits of an address say nothing. */
static Hash default_hash(Object *self)
{
    return (Hash)((uintptr_t)self >> 4);
}

static Object *default_compare(Object *self, Object *other, Comparison comparison)
{
    if (comparison != NOT_EQUAL)
        return incref(comparison == EQUAL && self == other ? True : NotImplemented);
    Object *equal = self->type->compare(self, other, EQUAL);
    return equal == NotImplemented ? equal : equality_result(truth_of_steal(equal), NOT_EQUAL);
}

/* The own attributes, without making the object give up its words for a dict. */
static Object *own_attributes(Object *self)
{
    if (has_plain_attributes(self))
        return instance_copy_attributes(self);
    OWNED Object *dict = object_find_attribute(self, NAME(__dict__));
    return dict && is_dict(dict) ? dict_duplicate(dict) : error_pending() ? NULL : dict_new();
}

static Object *object___dir__(Object *self, Args args)
{
    OWNED Object *names = PARSE_NOTHING(args) ? own_attributes(self) : NULL;
    OWNED Object *class = names ? object_find_attribute(self, NAME(__class__)) : NULL;
    if (error_pending() || (class && is_type(class) && !type_collect_names(AS_TYPE(class), names)))
        return NULL;
    return list_from_iterable(names);
}

static Object *object___format__(Object *self, Args args)
{
    Str *spec;
    if (!PARSE(args, REQUIRED(spec)))
        return NULL;
    return spec->length
               ? raise_error(&TypeError, "unsupported format string passed to %T.__format__", self)
               : object_str(self);
}

static Object *object___sizeof__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    /* A string's spare room would show whether it had grown in place. */
    size_t size = self->kind == KIND_STR ? str_size(str_length(self), text_of_str(self).widest)
                                         : heap_size_of(self);
    size_t buffers = self->type->buffer_size ? self->type->buffer_size(self) : 0;
    return int_new((int64_t)((size ? size : self->type->size) + buffers));
}

static Object *object___init_subclass__(Object *self, Args args)
{
    if (!args.count && !args.keyword_count)
        return incref(None);
    OWNED Object *name = type_qualified_name(AS_TYPE(self));
    if (name && args.keyword_count)
        return raise_error(&TypeError, "%S.__init_subclass__() takes no keyword arguments", name);
    return name ? raise_error(&TypeError, "%S.__init_subclass__() takes no arguments (%d given)",
                              name, args.count)
                : NULL;
}

static Object *object___subclasshook__(Object *self, Args args)
{
    Object *subclass;
    return PARSE(args, REQUIRED(subclass)) ? incref(NotImplemented) : NULL;
}

static Object *get_class(Object *self)
{
    return incref(AS_OBJECT(self->type));
}

static bool set_class(Object *self, Object *value)
{
    if (!value)
        return raise_error(&TypeError, "can't delete __class__ attribute");
    if (!is_type(value))
        return raise_error(&TypeError, "__class__ must be set to a class, not '%T' object", value);
    Type *old = self->type, *new = type_ready(AS_TYPE(value));
    if (!(is_in_python(old) && is_in_python(new)) &&
        !(is_subtype(old, &module_type) && is_subtype(new, &module_type)))
        return raise_error(
            &TypeError,
            "__class__ assignment only supported for mutable types or ModuleType subclasses");
    /* The new class numbers attributes in its own way, so they go into a dict. */
    if (!type_mro_peek(new) || !check_same_layout(old, new, "__class__") ||
        (keeps_values(old) && !instance_make_dict_peek(self)))
        return false;
    self->type = new;
    self->kind = new->kind;
    if (is_type(self) || old->set != new->set)
        types_renew_all();
    if (is_in_python(new))
        incref(value);
    if (is_in_python(old))
        decref(AS_OBJECT(old));
    return true;
}

static const Method object_methods[] = {
    METHOD(object, __reduce_ex__, "Say how to make a copy, for a pickle protocol."),
    METHOD(object, __reduce__, "Say how to make a copy."),
    METHOD(object, __getstate__, "The attributes that a copy needs."),
    CLASS_METHOD(object, __subclasshook__, "Leave issubclass() to the usual rules."),
    CLASS_METHOD(object, __init_subclass__,
                 "Called when the class gains a subclass; does nothing."),
    METHOD(object, __format__, "str(self), for an empty spec."),
    METHOD(object, __sizeof__, "The bytes that the object takes."),
    METHOD(object, __dir__, "The names in the object and its class."),
    {0},
};

Type object_type = {
    BUILTIN_TYPE("object", Object),
    .flags = TYPE_SUBCLASSABLE,
    .create = object_create,
    .init = object_init,
    .repr = default_repr,
    .str = default_str,
    .hash = default_hash,
    .compare = default_compare,
    .doc = "The base of all classes. An instance has no attributes and cannot be given any.",
    .methods = object_methods,
    .attributes = (const Attribute[]){{"__class__", .get = get_class, .set = set_class}, {0}},
};
