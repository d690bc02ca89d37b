/* lookup.c: finding a name along a type's MRO.
 *
 * Answers are cached under the type's version. A class that changes takes a new version, as do its
 * subclasses, so a stale answer is never asked for again and nothing has to be emptied.
 *
 * Seen from Python: a method assigned to a base class is at once found on every instance. */
#include "runtime/classes/slots.h"
#include "runtime/memory/lifetime.h"
#include "runtime/objects/int.h"

Lookup lookup_cache[LOOKUP_CACHE_SIZE];

static uint64_t last_version;

void type_renew(Type *type)
{
    type->version = ++last_version;
}

/* A class with several bases is reached by several paths; its new version says it has been. */
static void spread_change(Type *type, uint64_t before, bool affects_slots, Object *name)
{
    if (type->version > before || !type->mro)
        return;
    type_renew(type);
    if (affects_slots)
        slots_update(type, name);
    FOR_EACH_LINK(link, &type->subclasses)
        spread_change(link->subclass, before, affects_slots, name);
}

void type_changed(Type *type, Object *name)
{
    uint64_t before = last_version;
    bool affects_slots = !name || is_special_name(name);
    spread_change(type, before, affects_slots, name);
    FOR_EACH_LINK(link, &strays)
        spread_change(link->subclass, before, affects_slots, name);
}

static void renew_if_class(Object *object)
{
    if (is_type(object))
        type_renew(AS_TYPE(object));
}

void types_renew_all(void)
{
    each_container(renew_if_class);
}

bool is_subtype(Type *type, Type *base)
{
    return derives_from(type, base);
}

/* A lookup cannot raise. If there is no memory for a built-in type's dict it finds nothing, and a
 * new version keeps that answer from being remembered. */
static COLD bool fill_in(Type *type, Type *asked)
{
    Object *interrupted = error_take();
    bool is_whole = type_mro_peek(type) && type_dict_peek(type);
    error_restore_steal(interrupted);
    if (!is_whole)
        type_renew(asked);
    return is_whole;
}

Object **type_search(Type *type, Type *after, Object *name)
{
    if (UNLIKELY(!type->mro) && !fill_in(type, type))
        return NULL;
    FOR_EACH_CLASS(class, type->mro) {
        if (after) {
            after = class == after ? NULL : after;
            continue;
        }
        if (UNLIKELY(!class->dict) && !fill_in(class, type))
            return NULL;
        Object **place = dict_find_name(class->dict, name);
        if (place)
            return place;
    }
    return NULL;
}

void lookup_fill(Lookup *lookup, Type *type, Object *name)
{
    uint64_t version = type_ready(type)->version;
    Object *word = type->attribute_words ? dict_peek_name(type->attribute_words, name) : NULL;
    Object **place = type_search(type, NULL, name);
    *lookup = (Lookup){version, name, str_hash(name), word ? int_value(word) : 0, place};
}

Object **type_find(Type *type, Object *name)
{
    return type_lookup(type, name)->place;
}

Object **type_find_after(Type *type, Type *after, Object *name)
{
    static struct {
        Lookup lookup;
        Type *after;
    } cache[LOOKUP_CACHE_SIZE / 4];
    uint32_t hash = str_hash(name);
    size_t index = (hash + type->version * 37 + after->version * 11) % COUNT_OF(cache);
    Lookup *lookup = &cache[index].lookup;
    if (UNLIKELY(!lookup_fits(lookup, type, name, hash) || cache[index].after != after)) {
        uint64_t version = type_ready(type)->version;
        *lookup = (Lookup){version, name, hash, 0, type_search(type, after, name)};
        cache[index].after = after;
    }
    return lookup->place;
}

int type_attribute_word(Type *type, Object *name)
{
    return (int)type_lookup(type, name)->word;
}
