/* type_attributes.c: __name__, __mro__, __annotations__ and the other attributes of every class.
 *
 * Several live in the class's dict, yet are read through a descriptor of `type`, so that a subclass
 * does not inherit them. */
#include "runtime/classes/class.h"
#include "runtime/objects/quick.h"

static Object *entry_peek(Object *self, Object *name)
{
    return is_in_python(AS_TYPE(self)) ? dict_peek_name(AS_TYPE(self)->dict, name) : NULL;
}

static bool store(Object *self, Object *name, Object *value)
{
    return (!value && !entry_peek(self, name)) || type_store(AS_TYPE(self), name, value) != FAILED;
}

static bool check_assignment(Object *self, Object *name, Object *value)
{
    return check_mutable(AS_TYPE(self), name) &&
           (value || raise_error(&TypeError, "cannot delete %R attribute of type '%s'", name,
                                 AS_TYPE(self)->name));
}

static bool check_text_assignment(Object *self, Object *name, Object *value)
{
    return check_assignment(self, name, value) &&
           (is_str(value) || raise_error(&TypeError, "can only assign string to %s.%S, not '%T'",
                                         AS_TYPE(self)->name, name, value));
}

static Object *get_name(Object *self)
{
    Type *type = AS_TYPE(self);
    return type->name_object ? incref(type->name_object) : str_new(type_short_name(type));
}

static bool set_name(Object *self, Object *value)
{
    return check_text_assignment(self, NAME(__name__), value) &&
           type_set_name(AS_TYPE(self), value);
}

static Object *get_qualified_name(Object *self)
{
    return type_qualified_name(AS_TYPE(self));
}

static bool set_qualified_name(Object *self, Object *value)
{
    if (!check_text_assignment(self, NAME(__qualname__), value))
        return false;
    replace_steal(&AS_TYPE(self)->qualified_name, incref(value));
    return true;
}

static Object *get_entry(Object *self, Object *name)
{
    Object *value = entry_peek(self, name);
    return value ? incref(value) : raise_with_value(&AttributeError, name);
}

static Object *get_module(Object *self)
{
    Type *type = AS_TYPE(self);
    if (is_in_python(type))
        return get_entry(self, NAME(__module__));
    size_t prefix = type_short_name(type) - type->name;
    return prefix ? str_from_utf8(type->name, prefix - 1) : incref(NAME(builtins));
}

static bool set_module(Object *self, Object *value)
{
    return check_assignment(self, NAME(__module__), value) &&
           store(self, NAME(__firstlineno__), NULL) && store(self, NAME(__module__), value);
}

static Object *get_doc(Object *self)
{
    Object *doc = entry_peek(self, NAME(__doc__));
    if (doc)
        return descriptor_bind(doc, NULL, AS_TYPE(self));
    return AS_TYPE(self)->doc ? str_new(AS_TYPE(self)->doc) : incref(None);
}

static bool set_doc(Object *self, Object *value)
{
    return check_assignment(self, NAME(__doc__), value) && store(self, NAME(__doc__), value);
}

static Object *get_dict(Object *self)
{
    Object *dict = type_dict_peek(AS_TYPE(self));
    return dict ? mapping_proxy_new(dict) : NULL;
}

static Object *get_bases(Object *self)
{
    return incref_optional(type_bases_peek(AS_TYPE(self)));
}

static Object *get_base(Object *self)
{
    Type *base = type_ready(AS_TYPE(self))->base;
    return incref(base ? AS_OBJECT(base) : None);
}

static Object *get_mro(Object *self)
{
    Type *type = AS_TYPE(self);
    return incref_optional(is_in_python(type) && !type->mro ? None : type_mro_peek(type));
}

static Object *get_abstract_methods(Object *self)
{
    return get_entry(self, NAME(__abstractmethods__));
}

static bool set_abstract_methods(Object *self, Object *value)
{
    Object *name = NAME(__abstractmethods__);
    if (!value && !entry_peek(self, name))
        return raise_with_value(&AttributeError, name);
    Truth any = !check_mutable(AS_TYPE(self), name) ? FAILED : value ? object_is_true(value) : NO;
    if (any == FAILED)
        return false;
    AS_TYPE(self)->flags = (AS_TYPE(self)->flags & ~TYPE_ABSTRACT) | (any ? TYPE_ABSTRACT : 0);
    return store(self, name, value);
}

static Object *get_type_parameters(Object *self)
{
    Object *parameters = entry_peek(self, NAME(__type_params__));
    return incref(parameters ? parameters : EMPTY_TUPLE);
}

static bool set_type_parameters(Object *self, Object *value)
{
    return check_assignment(self, NAME(__type_params__), value) &&
           store(self, NAME(__type_params__), value);
}

/* The class body may have set the public name; otherwise the value is under a private one. */
static Object *either_entry(Object *self, Object *name, Object *private_name)
{
    if (!is_in_python(AS_TYPE(self)))
        return raise_no_attribute(self, name);
    Object *value = entry_peek(self, name);
    value = value ? value : entry_peek(self, private_name);
    return value ? descriptor_bind(value, NULL, AS_TYPE(self)) : NULL;
}

static Object *get_annotate(Object *self)
{
    Object *function = either_entry(self, NAME(__annotate__), NAME(__annotate_func__));
    return function || error_pending() ? function : incref(None);
}

static bool set_annotate(Object *self, Object *value)
{
    if (!check_mutable(AS_TYPE(self), NAME(__annotate__)) || !check_annotate(value))
        return false;
    return store(self, NAME(__annotate_func__), value) &&
           (value == None || store(self, NAME(__annotations_cache__), NULL));
}

static Object *get_annotations(Object *self)
{
    Object *known = either_entry(self, NAME(__annotations__), NAME(__annotations_cache__));
    if (known || error_pending())
        return known;
    OWNED Object *annotate = object_get_attribute(self, NAME(__annotate__));
    OWNED Object *result = annotate ? annotations_from(annotate) : NULL;
    return result && store(self, NAME(__annotations_cache__), result) ? GIVE(result) : NULL;
}

static bool set_annotations(Object *self, Object *value)
{
    Object *name = NAME(__annotations__), *cache = NAME(__annotations_cache__);
    if (!check_mutable(AS_TYPE(self), name))
        return false;
    if (!value && !entry_peek(self, name) && !entry_peek(self, cache))
        return raise_with_value(&AttributeError, name);
    return store(self, cache, NULL) && store(self, entry_peek(self, name) ? name : cache, value) &&
           store(self, NAME(__annotate_func__), NULL) && store(self, NAME(__annotate__), NULL);
}

/* The bits of CPython's tp_flags that programs test. */
static Object *get_flags(Object *self)
{
    static const struct {
        uint32_t flag;
        int bit;
    } bits[] = {
        {TYPE_MATCHES_SEQUENCE, 5}, {TYPE_MATCHES_MAPPING, 6}, {TYPE_IN_PYTHON, 9},
        {TYPE_SUBCLASSABLE, 10},    {TYPE_READY, 12},          {TYPE_ABSTRACT, 20},
        {TYPE_IS_INT, 24},          {TYPE_IS_LIST, 25},        {TYPE_IS_TUPLE, 26},
        {TYPE_IS_BYTES, 27},        {TYPE_IS_STR, 28},         {TYPE_IS_DICT, 29},
        {TYPE_IS_EXCEPTION, 30},    {TYPE_IS_TYPE, 31},
    };
    enum { IMMUTABLE_BIT = 8 };
    int64_t flags = !is_in_python(type_ready(AS_TYPE(self))) << IMMUTABLE_BIT;
    for (size_t index = 0; index < COUNT_OF(bits); index++)
        flags |= (int64_t)((AS_TYPE(self)->flags & bits[index].flag) != 0) << bits[index].bit;
    return int_new(flags);
}

static Object *get_basic_size(Object *self)
{
    return int_new(AS_TYPE(self)->size + AS_TYPE(self)->slot_count * WORD_SIZE);
}

const Attribute type_attributes[] = {
    {"__name__", .get = get_name, .set = set_name},
    {"__qualname__", .get = get_qualified_name, .set = set_qualified_name},
    {"__module__", .get = get_module, .set = set_module},
    {"__doc__", .get = get_doc, .set = set_doc},
    {"__dict__", .get = get_dict},
    {"__bases__", .get = get_bases, .set = type_set_bases},
    {"__base__", .get = get_base},
    {"__mro__", .get = get_mro},
    {"__abstractmethods__", .get = get_abstract_methods, .set = set_abstract_methods},
    {"__type_params__", .get = get_type_parameters, .set = set_type_parameters},
    {"__annotate__", .get = get_annotate, .set = set_annotate},
    {"__annotations__", .get = get_annotations, .set = set_annotations},
    {"__flags__", .get = get_flags},
    {"__basicsize__", .get = get_basic_size},
    {"__text_signature__", .get = get_nothing},
    {0},
};
