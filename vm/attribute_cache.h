/* attribute_cache.h: what `object.name` means for each type, remembered at two levels.
 *
 * A step remembers the answer for the last type it saw, as that type's version. A place in the code
 * that sees many types falls back on one shared table. A changed class gets a new version, so
 * nothing has to be emptied. None of these functions runs Python code or raises. */
#pragma once

#include "runtime/classes/class.h"
#include "runtime/core/module.h"
#include "vm/program.h"

/* Where a step keeps its cache. */
enum { CACHED_VALUE = 1, CACHED_VERSION = 2 };

/* A plain version stands for an instance's word, or for a method. A mark beside it says otherwise.
 */
#define IN_CLASS ((uint64_t)1 << 60)      /* the value's address, for an instance of that class */
#define OF_CLASS ((uint64_t)1 << 61)      /* the value's address, for that class itself */
#define BY_DESCRIPTOR ((uint64_t)1 << 62) /* a data descriptor, such as a property */

#define NO_KEY ((uint64_t)1 << 63) /* never cached */

/* What Class.name means depends on the metaclass too, so this holds both versions. */
ALWAYS_INLINE uint64_t class_key(Type *class)
{
    enum { VERSION_BITS = 30 };
    uint64_t own = class->version, meta = class->object.type->version;
    return (own | meta) >> VERSION_BITS ? NO_KEY : own | meta << VERSION_BITS | OF_CLASS;
}

/* The value of object.name if the step has cached it for a module or a class; else NULL. For a
 * module the cache is the name, and the complement of its entry's index, which no version can
 * equal. */
ALWAYS_INLINE Object *cached_shared_peek(const Step *step, Object *object)
{
    uint64_t version = step->operands[CACHED_VERSION].version;
    Operand cached = step->operands[CACHED_VALUE];
    if (object->kind == KIND_MODULE) {
        Dict *dict = AS_DICT(AS_MODULE(object)->dict);
        return ~version < dict->end && dict->entries[~version].key == cached.object
                   ? dict->entries[~version].value
                   : NULL;
    }
    uint64_t wanted = is_type(object)                        ? class_key(AS_TYPE(object))
                      : object->detail != ATTRIBUTES_IN_DICT ? object->type->version | IN_CLASS
                                                             : NO_KEY;
    Object *value = version == wanted ? *cached.address : NULL;
    /* A class written in Python can gain a __get__ at any time. */
    return value && value->kind == KIND_INSTANCE && value->type->get ? NULL : value;
}

/* For an instance whose values have moved into a dict, and whose word the step has cached. The dict
 * mostly has them in the order of the words. NULL if it does not. */
ALWAYS_INLINE Object **cached_place_in_dict(const Step *step, Object *object, Object *name)
{
    if (object->detail != ATTRIBUTES_IN_DICT || step->is_slot ||
        object->type->version != step->operands[CACHED_VERSION].version)
        return NULL;
    Object **end;
    Dict *dict = AS_DICT(*instance_own_words(object, &end));
    uint32_t entry = step->word - first_value_word(object->type);
    return dict && entry < dict->end && dict->entries[entry].key == name
               ? &dict->entries[entry].value
               : NULL;
}

/* The value of object.name if reading it takes no more than a lookup; else NULL. Fills the cache.
 */
Object *attribute_peek(Step *step, Object *object, Object *name);

/* The function that object.name would bind to `object`, or NULL. */
Object *method_peek(Step *step, Object *object, Object *name);

/* Fills the step's cache if instances of this type keep the attribute in a word, and says whether.
 */
bool cache_attribute_word(Step *step, Type *type, Object *name);
