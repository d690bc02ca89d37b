/* attribute_cache.c: the shared table behind the steps' inline caches. */
#include "vm/attribute_cache.h"
#include "runtime/core/module.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"

typedef struct {
    uint64_t version;
    Hash name_hash; /* names are not held, and a new one may have a dead one's address */
    Object *name;
    Object **in_class; /* or NULL */
    uint8_t word;      /* or 0 */
    bool is_slot;
    bool overrides;  /* the class has a data descriptor, other than a slot */
    bool is_method;  /* the class has a function that binds to its instances */
    bool hides_dict; /* an instance's header does not say whether it has a dict */
} Meaning;

enum { TABLE_SIZE = 1024 };

static Meaning table[TABLE_SIZE];

static __attribute__((noinline)) void work_out(Meaning *meaning, Type *type, Object *name)
{
    Object **in_class = type_find(type, name), *found = in_class ? *in_class : NULL;
    *meaning = (Meaning){.version = type->version,
                         .name_hash = str_hash(name),
                         .name = name,
                         .in_class = found ? in_class : NULL};
    meaning->hides_dict =
        type->dict_offset || (type->flags & TYPE_VARIABLE_SIZE && type->flags & TYPE_IN_PYTHON);
    SlotMember *slot = found && found->type == &slot_member_type ? (SlotMember *)found : NULL;
    if (slot && !(type->flags & TYPE_VARIABLE_SIZE) && slot->word <= UINT8_MAX &&
        is_subtype(type, AS_TYPE(slot->owner))) {
        meaning->word = slot->word;
        meaning->is_slot = true;
    } else if (found && found->type->set) {
        meaning->overrides = true;
    } else {
        meaning->word = type->flags & TYPE_IN_PYTHON ? type_attribute_word(type, name) : 0;
        NativeMethod *native =
            found && found->kind == KIND_NATIVE_METHOD ? (NativeMethod *)found : NULL;
        meaning->is_method =
            native ? native->method->binding == BINDS_INSTANCE && is_subtype(type, native->owner)
                   : found && found->kind == KIND_FUNCTION;
    }
}

ALWAYS_INLINE const Meaning *meaning_of(Type *type, Object *name)
{
    Hash hash = AS_STR(name)->hash;
    Meaning *meaning = &table[((uint64_t)hash + type->version * 37) % TABLE_SIZE];
    if (UNLIKELY(meaning->version != type->version || meaning->name != name ||
                 meaning->name_hash != hash))
        work_out(meaning, type_ready(type), name);
    return meaning;
}

/* The instance's own value for the name, or NULL. */
ALWAYS_INLINE Object *own_value_peek(Object *object, const Meaning *meaning)
{
    if (meaning->is_slot || (object->detail != ATTRIBUTES_IN_DICT && !meaning->hides_dict))
        return meaning->word && meaning->word < object->words
                   ? *instance_word(object, meaning->word)
                   : NULL;
    Object *dict = instance_dict_peek(object);
    return dict ? dict_peek_name(dict, meaning->name) : NULL;
}

static void remember_word(Step *step, const Meaning *meaning)
{
    step->operands[CACHED_VERSION].version = meaning->version;
    step->word = meaning->word;
    step->is_slot = meaning->is_slot;
}

/* Class.name, where the metaclass has nothing of that name. */
static Object *class_attribute_peek(Object *class, Object *name)
{
    if (meaning_of(class->type, name)->in_class)
        return NULL;
    Object **place = meaning_of(AS_TYPE(class), name)->in_class, *value = place ? *place : NULL;
    if (value && value->type == &staticmethod_type)
        return ((MethodWrapper *)value)->callable;
    return value && (!value->type->get || value->kind == KIND_FUNCTION) ? value : NULL;
}

Object *attribute_peek(Step *step, Object *object, Object *name)
{
    Type *type = object->type;
    if (type->get_attribute && object->kind != KIND_MODULE)
        return type->get_attribute == type_type.get_attribute ? class_attribute_peek(object, name)
                                                              : NULL;
    const Meaning *meaning = meaning_of(type, name);
    if (meaning->overrides)
        return NULL;
    if (object->kind == KIND_MODULE)
        return dict_peek_name(AS_MODULE(object)->dict, name);
    if (meaning->word && step)
        remember_word(step, meaning);
    Object *value = own_value_peek(object, meaning);
    if (value || !meaning->in_class)
        return value;
    return (*meaning->in_class)->type->get ? NULL : *meaning->in_class;
}

Object *method_peek(Step *step, Object *object, Object *name)
{
    if (object->type->get_attribute || object->kind == KIND_MODULE)
        return NULL;
    const Meaning *meaning = meaning_of(object->type, name);
    if (!meaning->is_method || own_value_peek(object, meaning))
        return NULL;
    if (!meaning->word && !meaning->hides_dict) {
        step->operands[CACHED_VERSION].version = meaning->version;
        step->operands[CACHED_VALUE].object = *meaning->in_class;
    }
    return *meaning->in_class;
}

bool cache_attribute_word(Step *step, Type *type, Object *name)
{
    if (type->set_attribute || !(type->flags & TYPE_IN_PYTHON))
        return false;
    const Meaning *meaning = meaning_of(type, name);
    if (meaning->word)
        remember_word(step, meaning);
    return meaning->word;
}

Object *accessor_peek(Object *object, Object *name, bool sets)
{
    Type *type = object->type;
    /* __getattr__ must hear of an AttributeError from the getter, so the runtime has to make that
     * call. */
    if (object->kind != KIND_INSTANCE ||
        (sets ? type->set_attribute != NULL : type->get_attribute || type->missing_attribute))
        return NULL;
    Object **place = meaning_of(type, name)->in_class;
    if (!place || (*place)->type != &property_type)
        return NULL;
    Object *accessor = sets ? ((Property *)*place)->setter : ((Property *)*place)->getter;
    return accessor && accessor->kind == KIND_FUNCTION ? accessor : NULL;
}
