/* dict.h: dicts, which keep their entries in the order of insertion.
 *
 * These functions take any object that is_dict(), and ignore what a subclass overrides. */
#pragma once

#include "runtime/core/type.h"

/* Both are NULL once the key has been deleted. */
typedef struct {
    Object *key, *value;
} DictEntry;

/* dict/table.h explains the layout. All zeros make an empty dict. */
typedef struct Dict {
    Object object;
    DictEntry *entries;
    Hash *hashes;
    uint32_t length, capacity;
    uint32_t first, end; /* the live entries lie between these */
    uint32_t mask;       /* the number of slots, less one */
    uint32_t room;       /* how many more entries may be added before a rebuild */
} Dict;

extern Type dict_type;
#define AS_DICT(pointer) ((Dict *)(pointer))
#define is_dict(candidate) (((candidate)->type->flags & TYPE_IS_DICT) != 0)

ALWAYS_INLINE ssize_t dict_length(Object *dict)
{
    return AS_DICT(dict)->length;
}

Object *dict_new(void);
/* From `count` keys, each followed by its value. */
Object *dict_from_pairs(Object *const *pairs, ssize_t count);
Object *dict_duplicate(Object *dict);
/* Makes room for `extra` more keys. A display that says how many it has wastes no memory. */
MUST_CHECK bool dict_reserve(Object *dict, ssize_t extra);

/* NULL if the key is absent, with an exception only if hashing or comparing raised one. */
Object *dict_peek(Object *dict, Object *key);

/* Where the value of an exact str key lies, or NULL. It runs no Python code and cannot fail.
 * Deleting the key leaves NULL there. A FLAG_WATCHED dict calls vm_namespace_changing() before the
 * address can go stale. */
Object **dict_find_name(Object *dict, Object *name);

ALWAYS_INLINE Object *dict_peek_name(Object *dict, Object *name)
{
    Object **place = dict_find_name(dict, name);
    return place ? *place : NULL;
}

MUST_CHECK bool dict_set(Object *dict, Object *key, Object *value);
/* Consumes the value. A NULL one fails, so that a constructor's result can be passed straight in.
 */
MUST_CHECK bool dict_set_steal(Object *dict, Object *key, Object *value);
/* Says whether the key was there. */
MUST_CHECK Truth dict_remove(Object *dict, Object *key);
void dict_remove_all(Object *dict);
/* dict.update(source), for a mapping or an iterable of pairs. */
MUST_CHECK bool dict_add_all(Object *dict, Object *source);

/* For walking a dict: start `position` at 0. Key and value are borrowed. It stays in bounds if the
 * dict changes on the way. */
bool dict_next(Object *dict, ssize_t *position, Object **key, Object **value);

/* The keywords of a call, added to a dict or as a new one. */
MUST_CHECK bool dict_add_keywords(Object *dict, Args args);
Object *dict_from_keywords(Args args);

/* types.MappingProxyType(mapping). */
Object *mapping_proxy_new(Object *mapping);
