/* built_in.c: what a type written in C is given when it is first used.
 *
 * It inherits its slots before its first instance is made. Its dict, __bases__ and __mro__ wait
 * until somebody looks, and are then immortal like the type.
 *
 * Seen from Python: list.__dict__ has an entry for each method, attribute and slot of list_type. */
#include "runtime/classes/slots.h"
#include "runtime/memory/lifetime.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/slice.h"

enum { OWN_FLAGS = TYPE_VARIABLE_SIZE - 1 };

void type_inherit(Type *type, Type *base)
{
    for (size_t offset = offsetof(Type, traverse); offset < offsetof(Type, doc);
         offset += sizeof(Slot))
        if (!*slot_at(type, offset))
            *slot_at(type, offset) = *slot_at(base, offset);
    if (!type->references_end) {
        type->references_start = base->references_start;
        type->references_end = base->references_end;
    }
    if (!type->dict_offset)
        type->dict_offset = base->dict_offset;
    type->flags |= base->flags & ~OWN_FLAGS;
}

void type_prepare(Type *type)
{
    if (type != &object_type) {
        if (!type->base)
            type->base = &object_type;
        /* object() would make an instance with empty fields, which few types could bear. */
        bool has_no_constructor = !type->create && type->base == &object_type;
        type_inherit(type, type_ready(type->base));
        if (has_no_constructor)
            type->create = NULL;
    }
    type->flags |= TYPE_READY | (type->dict_offset ? TYPE_HAS_DICT : 0);
    if (!type->destroy && !type->traverse && !type->finalize)
        type->flags |= TYPE_IS_ONLY_FIELDS;
    type_renew(type);
}

void types_start(void)
{
    Type *const types[] = {
        &type_type,   &int_type,   &bool_type,      &float_type,
        &str_type,    &bytes_type, &tuple_type,     &list_type,
        &dict_type,   &set_type,   &frozenset_type, &slice_type,
        &native_type, None->type,  Ellipsis->type,  NotImplemented->type,
    };
    for (size_t index = 0; index < COUNT_OF(types); index++)
        type_ready(types[index]);
}

const char *type_short_name(Type *type)
{
    const char *dot = is_in_python(type) ? NULL : strrchr(type->name, '.');
    return dot ? dot + 1 : type->name;
}

/* NULL passes through. */
static Object *immortal_steal(Object *object)
{
    if (object) {
        object_make_immortal(object);
        decref(object);
    }
    return object;
}

Object *type_bases_peek(Type *type)
{
    if (!type->bases && !is_in_python(type))
        type->bases =
            type_ready(type)->base ? immortal_steal(TUPLE(AS_OBJECT(type->base))) : EMPTY_TUPLE;
    return type->bases;
}

Object *type_mro_peek(Type *type)
{
    if (type->mro)
        return type->mro;
    if (is_in_python(type))
        return raise_error(&TypeError, "Cannot extend an incomplete type '%s'", type->name);
    ssize_t count = 0;
    for (Type *class = type_ready(type); class; class = class->base)
        count++;
    Object *mro = tuple_new(count);
    count = 0;
    for (Type *class = type; mro && class; class = class->base)
        tuple_items(mro)[count++] = incref(AS_OBJECT(class));
    return type->mro = immortal_steal(mro);
}

/* The first entry under a name is the one that stays. */
static bool add_steal(Object *dict, const char *name, Object *value)
{
    OWNED Object *held = value;
    OWNED Object *key = held ? intern_text(name) : NULL;
    return key && (dict_peek_name(dict, key) || dict_set(dict, key, held));
}

static Object *method_entry(const Method *method, Type *type)
{
    if (method->binding != BINDS_NOTHING)
        return native_method_new(method, type);
    Object *function = immortal_steal(native_new(method, AS_OBJECT(type)));
    return function ? method_wrapper_new(&staticmethod_type, function) : NULL;
}

static bool fill_dict(Type *type, Object *dict)
{
    if (!slots_add_methods(type, dict))
        return false;
    for (const Method *method = type->methods; method && method->name; method++) {
        /* A method that has a slot's name takes the place of the slot's wrapper. */
        OWNED Object *name = intern_text(method->name);
        if (!name || !dict_set_steal(dict, name, method_entry(method, type)))
            return false;
    }
    for (const Attribute *attribute = type->attributes; attribute && attribute->name; attribute++)
        if (!add_steal(dict, attribute->name,
                       row_descriptor_new(&attribute_descriptor_type, attribute, type)))
            return false;
    if (type->dict_offset && !type->base->dict_offset &&
        !add_steal(dict, "__dict__", incref(dict_descriptor_peek())))
        return false;
    return add_steal(dict, "__doc__", type->doc ? str_new(type->doc) : incref(None));
}

Object *type_dict_peek(Type *type)
{
    if (type->dict)
        return type->dict;
    if (is_in_python(type))
        return raise_error(&TypeError, "type '%s' has been collected", type->name);
    OWNED Object *dict = dict_new();
    if (!dict || !fill_dict(type_ready(type), dict))
        return NULL;
    Object *name, *value;
    for (ssize_t position = 0; dict_next(dict, &position, &name, &value);) {
        object_make_immortal(name);
        object_make_immortal(value);
    }
    dict->detail = DICT_OF_CLASS;
    return type->dict = immortal_steal(GIVE(dict));
}

bool type_extend(Type *type, Object *members)
{
    Object *dict = type_dict_peek(type);
    bool succeeded = dict && dict_add_all(dict, members);
    type_changed(type, NULL);
    return succeeded;
}
