/* instance.c: setting an instance's own attributes, and moving them into a real dict.
 *
 * runtime/objects/instance.h explains the layout. A class learns how much room its instances need
 * from the first of them, which are given some to spare.
 *
 * Seen from Python: nothing, but that asking for __dict__ makes an object larger and slower. */
#include "runtime/classes/class.h"
#include "runtime/core/module.h"
#include "runtime/objects/int.h"
#include "runtime/objects/weak_reference.h"

enum { MOST_WORDS = LARGEST_SLOT / WORD_SIZE, SPARE_VALUES = 6 };

static void make_room(Type *type, ssize_t values)
{
    ssize_t most = keeps_values(type) ? MOST_WORDS - first_value_word(type) : 0;
    values = values < most ? values : most;
    type->own_words = 1 + type->slot_count + (values > 0 ? values : 0);
}

void type_plan_instances(Type *type)
{
    Object *assigned = dict_peek_name(type->dict, NAME(__static_attributes__));
    ssize_t expected = assigned && is_tuple(assigned) ? tuple_length(assigned) : 0;
    FOR_EACH_CLASS(base, type->bases)
        expected += base->expected_attributes;
    type->expected_attributes = expected < MOST_WORDS ? expected : MOST_WORDS;
    make_room(type, expected + SPARE_VALUES);
}

/* Gives a name the class's next word. 0 if there is none left, and -1 on failure. */
static int number_attribute(Type *type, Object *name)
{
    if (!type->attribute_words && !(type->attribute_words = dict_new()))
        return -1;
    type->attribute_words->detail = DICT_OF_CLASS;
    ssize_t count = dict_length(type->attribute_words);
    int word = first_value_word(type) + (int)count;
    if (word >= MOST_WORDS)
        return 0;
    if (!dict_set_steal(type->attribute_words, name, int_new(word)))
        return -1;
    /* One more, for the mark that a program puts on objects that it made earlier. */
    make_room(type,
              (count < type->expected_attributes ? type->expected_attributes : count + 1) + 1);
    type_renew(type);
    return word;
}

/* Of an object that TYPE_HAS_DICT. */
ALWAYS_INLINE Object **dict_place(Object *object)
{
    Object **end;
    size_t offset = object->type->dict_offset;
    return offset ? (Object **)((char *)object + offset) : instance_own_words(object, &end);
}

Object *instance_dict_peek(Object *object)
{
    return object->type->flags & TYPE_HAS_DICT ? *dict_place(object) : NULL;
}

bool has_plain_attributes(Object *object)
{
    Type *type = object->type;
    return type->flags & TYPE_HAS_DICT && !type->get_attribute &&
           type_lookup_peek(type, NAME(__dict__)) == dict_descriptor_peek();
}

Object *instance_copy_attributes(Object *object)
{
    Object *own = instance_dict_peek(object), *words = object->type->attribute_words, *name, *word;
    if (own)
        return dict_duplicate(own);
    OWNED Object *dict = dict_new();
    for (ssize_t position = 0; dict && words && dict_next(words, &position, &name, &word) &&
                               int_value(word) <= object->detail;) {
        Object *value = *instance_word(object, int_value(word));
        if (value && !dict_set(dict, name, value))
            return NULL;
    }
    return GIVE(dict);
}

Object *instance_make_dict_peek(Object *object)
{
    Object **place = dict_place(object);
    if (*place || !(*place = instance_copy_attributes(object)) || !keeps_values(object->type))
        return *place;
    /* The dict holds each value now, so none of them dies here. */
    for (int word = first_value_word(object->type); word <= object->detail; word++)
        CLEAR(*instance_word(object, word));
    object->detail = ATTRIBUTES_IN_DICT;
    return *place;
}

Truth instance_store(Object *object, Object *name, int word, Object *value)
{
    /* The name is numbered even if this instance has no room, so that the next one will have. */
    if (!word && value && keeps_values(object->type) &&
        (word = number_attribute(object->type, name)) < 0)
        return FAILED;
    if (word && word < object->words) {
        Object **place = instance_word(object, word);
        if (*place || (value && word >= object->detail)) {
            object->detail = word > object->detail ? word : object->detail;
            replace_steal(place, incref_optional(value));
            return YES;
        }
    }
    Object *own = instance_dict_peek(object),
           **entry = own && value ? dict_find_name(own, name) : NULL;
    if (entry) {
        replace_steal(entry, incref(value));
        return YES;
    }
    OWNED Object *dict = incref_optional(own || !value ? own : instance_make_dict_peek(object));
    if (!value)
        return dict ? dict_remove(dict, name) : NO;
    return dict && dict_set(dict, name, value) ? YES : FAILED;
}

Object **slot_member_place(Object *member, Object *instance)
{
    Object **end;
    int dict_word = first_value_word(instance->type) - instance->type->slot_count - 1;
    return instance_own_words(instance, &end) + (((SlotMember *)member)->word - dict_word);
}

static bool check_has_dict(Object *self)
{
    return self->type->flags & TYPE_HAS_DICT ||
           raise_error(&AttributeError, "This object has no __dict__");
}

static Object *get_dict(Object *self)
{
    if (is_type(self))
        return type_dict_peek(AS_TYPE(self)) ? mapping_proxy_new(AS_TYPE(self)->dict) : NULL;
    return check_has_dict(self) ? incref_optional(instance_make_dict_peek(self)) : NULL;
}

static bool set_dict(Object *self, Object *dict)
{
    if (is_type(self) || has_type(self, &module_type))
        return raise_error(&AttributeError, "attribute '__dict__' of '%s' objects is not writable",
                           built_in_base(self->type)->name);
    if (!dict && self->type->dict_offset)
        return raise_error(&TypeError, "cannot delete __dict__");
    if (dict && !is_dict(dict))
        return raise_error(&TypeError, "__dict__ must be set to a dictionary, not a '%T'", dict);
    if (!check_has_dict(self) || !instance_make_dict_peek(self))
        return false;
    Object *replacement = dict ? incref(dict) : dict_new();
    if (replacement)
        replace_steal(dict_place(self), replacement);
    return replacement;
}

static Object *get_weak_reference(Object *self)
{
    Object *first = weak_reference_next_peek(self, NULL);
    return incref(first ? first : None);
}

static Object *shared_descriptor_peek(RowDescriptor *descriptor, const Attribute *attribute)
{
    if (!descriptor->row)
        *descriptor =
            (RowDescriptor){STATIC_OBJECT(type_ready(&attribute_descriptor_type), KIND_OTHER),
                            &attribute->name, &object_type};
    return AS_OBJECT(descriptor);
}

Object *dict_descriptor_peek(void)
{
    static const Attribute attribute = {"__dict__", .get = get_dict, .set = set_dict};
    static RowDescriptor descriptor;
    return shared_descriptor_peek(&descriptor, &attribute);
}

Object *weak_reference_descriptor_peek(void)
{
    static const Attribute attribute = {"__weakref__", .get = get_weak_reference};
    static RowDescriptor descriptor;
    return shared_descriptor_peek(&descriptor, &attribute);
}
