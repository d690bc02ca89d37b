/* attribute_cache.c: the shared table behind the steps' inline caches. */
#include "vm/attribute_cache.h"
#include "runtime/core/module.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict/table.h"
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

static void remember(Step *step, uint64_t version, Operand value)
{
    step->operands[CACHED_VERSION].version = version;
    step->operands[CACHED_VALUE] = value;
}

static void remember_word(Step *step, const Meaning *meaning)
{
    step->operands[CACHED_VERSION].version = meaning->version;
    step->word = meaning->word;
    step->is_slot = meaning->is_slot;
}

/* Where the class keeps what Class.name means, if the metaclass has no say; else NULL. */
static Object **find_in_class(Object *class, Object *name)
{
    if (class->type->get_attribute != type_type.get_attribute ||
        meaning_of(class->type, name)->in_class)
        return NULL;
    return meaning_of(AS_TYPE(class), name)->in_class;
}

/* The same place, or the one inside a staticmethod; NULL if the value would bind. */
static Object **unbound_place(Object **place, bool is_on_class)
{
    if (!place || !(*place)->type->get || (is_on_class && (*place)->kind == KIND_FUNCTION))
        return place;
    return (*place)->type == &staticmethod_type ? &((MethodWrapper *)*place)->callable : NULL;
}

static Object *shared_value_peek(Step *step, Object **place, uint64_t key)
{
    if (place && key != NO_KEY)
        remember(step, key, (Operand){.address = place});
    return place ? *place : NULL;
}

static Object *module_attribute_peek(Step *step, Object *module, Object *name)
{
    Object *dict = AS_MODULE(module)->dict, **place = dict_find_name(dict, name);
    if (place)
        remember(step, ~dict_index_of_place(dict, place), (Operand){.object = name});
    return place ? *place : NULL;
}

Object *attribute_peek(Step *step, Object *object, Object *name)
{
    Type *type = object->type;
    bool is_class = type->get_attribute == type_type.get_attribute && is_type(object);
    if (type->get_attribute && !is_class && object->kind != KIND_MODULE)
        return NULL;
    const Meaning *meaning = meaning_of(type, name);
    if (meaning->overrides) {
        /* __getattr__ must hear of the descriptor's AttributeError, so the runtime makes that call.
         */
        if (!type->missing_attribute)
            remember(step, meaning->version | BY_DESCRIPTOR,
                     (Operand){.object = *meaning->in_class});
        return NULL;
    }
    if (is_class)
        return shared_value_peek(step, unbound_place(find_in_class(object, name), true),
                                 class_key(AS_TYPE(object)));
    if (object->kind == KIND_MODULE)
        return module_attribute_peek(step, object, name);
    if (meaning->word && step->opcode == LOAD_ATTR)
        remember_word(step, meaning);
    Object *value = own_value_peek(object, meaning);
    return value ? value
                 : shared_value_peek(
                       step, unbound_place(meaning->in_class, false),
                       meaning->word || meaning->hides_dict ? NO_KEY : meaning->version | IN_CLASS);
}

static Object *class_method_peek(Object *class, Object *name)
{
    Object **place = find_in_class(class, name);
    Object *wrapped =
        place && (*place)->type == &classmethod_type ? ((MethodWrapper *)*place)->callable : NULL;
    return wrapped && wrapped->kind == KIND_FUNCTION ? wrapped : NULL;
}

Object *method_peek(Step *step, Object *object, Object *name)
{
    if (object->type->get_attribute || object->kind == KIND_MODULE)
        return is_type(object) ? class_method_peek(object, name) : NULL;
    const Meaning *meaning = meaning_of(object->type, name);
    if (!meaning->is_method || own_value_peek(object, meaning))
        return NULL;
    if (!meaning->word && !meaning->hides_dict)
        remember(step, meaning->version, (Operand){.object = *meaning->in_class});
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
