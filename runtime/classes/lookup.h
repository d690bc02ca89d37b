/* lookup.h: searching a type's MRO, with the cache's hit in line. */
#pragma once

#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

/* Runs its body with each class of a tuple, which must not die on the way. */
#define FOR_EACH_CLASS(class, tuple)                                                           \
    for (Type **at_ = (Type **)tuple_items(tuple), **end_ = at_ + tuple_length(tuple), *class; \
         at_ < end_ && (class = *at_, true); at_++)

/* is_subtype(), in line. */
ALWAYS_INLINE bool derives_from(Type *type, Type *base)
{
    if (type->mro) {
        FOR_EACH_CLASS(class, type->mro)
            if (class == base)
                return true;
        return false;
    }
    for (; type; type = type->base)
        if (type == base)
            return true;
    return base == &object_type;
}

/* What one version of one type has under one name. */
typedef struct {
    uint64_t version;
    Object *name; /* not held, so a new name may have a dead one's address; hence the hash */
    uint32_t hash;
    uint32_t word;  /* as type_attribute_word() */
    Object **place; /* as type_find() */
} Lookup;

enum { LOOKUP_CACHE_SIZE = 1024 };
extern Lookup lookup_cache[LOOKUP_CACHE_SIZE];

/* type_find_after() without the cache. With NULL for `after`, the whole MRO is searched. */
Object **type_search(Type *type, Type *after, Object *name);
void lookup_fill(Lookup *lookup, Type *type, Object *name);

ALWAYS_INLINE bool lookup_fits(const Lookup *lookup, Type *type, Object *name, uint32_t hash)
{
    return lookup->version == type->version && lookup->name == name && lookup->hash == hash;
}

/* The result is valid until the next lookup. */
ALWAYS_INLINE const Lookup *type_lookup(Type *type, Object *name)
{
    uint32_t hash = str_hash(name);
    Lookup *lookup = &lookup_cache[(hash + type->version * 37) % LOOKUP_CACHE_SIZE];
    if (UNLIKELY(!lookup_fits(lookup, type, name, hash)))
        lookup_fill(lookup, type, name);
    return lookup;
}

ALWAYS_INLINE Object *lookup_value_peek(const Lookup *lookup)
{
    return lookup->place ? *lookup->place : NULL;
}

/* Gives this type alone a new version. */
void type_renew(Type *type);
/* Tells the class and its subclasses that a name has changed; or, with NULL, that any may have. */
void type_changed(Type *type, Object *name);

/* For the rare change that can matter to any class, such as to what a descriptor does. */
void types_renew_all(void);

/* The `detail` of a dict that caches depend on. A program may be given only a copy of one. */
enum { DICT_OF_CLASS = 1 };
