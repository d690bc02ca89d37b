/* attributes.c: what `object.name` means.
 *
 * A data descriptor in the class (one with __set__ or __delete__) comes first, then the instance's
 * own attribute, then anything else in the class, and last __getattr__. The VM caches the outcome
 * of these rules, and comes here when its cache does not fit. */
#include "runtime/classes/class.h"
#include "runtime/objects/list.h"

Object *attribute_name(Object *name, bool interned)
{
    if (LIKELY(name->kind == KIND_STR && (!interned || str_intern_state(name))))
        return incref(name);
    if (!is_str(name))
        return raise_error(&TypeError, "attribute name must be string, not '%T'", name);
    OWNED Object *exact = str_exact(name);
    return exact && interned ? intern(exact) : GIVE(exact);
}

ALWAYS_INLINE Object *own_attribute_peek(Object *object, Object *name, unsigned word)
{
    if (word && object->detail != ATTRIBUTES_IN_DICT)
        return word <= object->detail ? *instance_word(object, word) : NULL;
    Object *dict = object->type->flags & TYPE_HAS_DICT ? instance_dict_peek(object) : NULL;
    return dict ? dict_peek_name(dict, name) : NULL;
}

/* NULL with no exception if absent, which spares hasattr() and __getattr__ the making of one. */
ALWAYS_INLINE Object *find_ordinary(Object *object, Object *name)
{
    const Lookup *lookup = type_lookup(object->type, name);
    Object *found = lookup_value_peek(lookup);
    if (!found || !found->type->set || !found->type->get) {
        Object *own = own_attribute_peek(object, name, lookup->word);
        if (own)
            return incref(own);
    }
    return found ? descriptor_bind(found, object, object->type) : NULL;
}

Object *ordinary_get_attribute(Object *object, Object *name)
{
    Object *value = find_ordinary(object, name);
    return value || error_pending() ? value : raise_no_attribute(object, name);
}

/* If the attribute is absent, there may or may not be an AttributeError. */
static Object *search(Object *object, Object *name)
{
    BinaryFunction get = object->type->get_attribute;
    Object *value = LIKELY(!get)                ? find_ordinary(object, name)
                    : get == type_get_attribute ? type_find_attribute(object, name)
                                                : get(object, name);
    if (LIKELY(value) || !object->type->missing_attribute ||
        (error_pending() && !error_catch(&AttributeError)))
        return value;
    /* Releasing the error may have run Python code that changed the class. */
    return object->type->missing_attribute ? object->type->missing_attribute(object, name) : NULL;
}

Object *object_get_attribute(Object *object, Object *name)
{
    Object *value = search(object, name);
    if (LIKELY(value))
        return value;
    if (!error_pending())
        return raise_no_attribute(object, name);
    error_note_missing_attribute(object, name);
    return NULL;
}

Object *object_find_attribute(Object *object, Object *name)
{
    Object *value = search(object, name);
    if (!value)
        error_catch(&AttributeError);
    return value;
}

static COLD bool raise_not_settable(Object *object, Object *name, bool is_in_class)
{
    if (is_in_class)
        return raise_error(&AttributeError, "'%T' object attribute '%S' is read-only", object,
                           name);
    const char *reason =
        object->type->set_attribute ? "" : " and no __dict__ for setting new attributes";
    raise_error(&AttributeError, "'%T' object has no attribute '%S'%s", object, name, reason);
    error_note_missing_attribute(object, name);
    return false;
}

bool ordinary_set_attribute(Object *object, Object *name, Object *value)
{
    const Lookup *lookup = type_lookup(object->type, name);
    Object *found = lookup_value_peek(lookup);
    if (found && found->type->set) {
        OWNED Object *held = incref(found);
        return found->type->set(found, object, value);
    }
    if (!(object->type->flags & TYPE_HAS_DICT))
        return raise_not_settable(object, name, found);
    Truth stored = instance_store(object, name, (int)lookup->word, value);
    return stored == YES || (stored == NO && raise_no_attribute(object, name));
}

bool object_set_attribute(Object *object, Object *name, Object *value)
{
    if (object->type->set_attribute)
        return object->type->set_attribute(object, name, value);
    return ordinary_set_attribute(object, name, value);
}

Object *object_dir(Object *object)
{
    OWNED Object *given = object_call_special(object, NAME(__dir__), NO_ARGS);
    if (!given)
        return error_pending() ? NULL : raise_error(&TypeError, "object does not provide __dir__");
    OWNED Object *names = list_from_iterable(given);
    return names && list_sort_by(names, NULL, false) ? GIVE(names) : NULL;
}
