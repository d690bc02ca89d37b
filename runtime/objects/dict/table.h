/* table.h: how a dict finds its keys.
 *
 * One buffer holds three arrays:
 *
 *     entries (key, value) in order of insertion | slots | hashes, perhaps
 *
 * The slots are the hash table. A live one has an entry's index in its low bits, and fills the rest
 * with a tag drawn from the key's hash, so a search hardly ever looks at a wrong entry. The hashes
 * are stored only once the dict has met a key that is no atom (see quick.h).
 *
 * A search looks at a group of eight slots at once, and ends at a group that has an empty one. That
 * is nearly always the first, so there is no branch for the processor to guess wrongly.
 *
 * Invariant: at least a third of the slots are empty, so every search ends. */
#pragma once

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "runtime/objects/dict.h"
#include "runtime/objects/quick.h"

enum { SLOT_EMPTY = 0, SLOT_DELETED = 1, GROUP_SIZE = 8 };
#define SLOT_IS_LIVE (1u << 31)

ALWAYS_INLINE uint32_t *dict_slots(Dict *dict)
{
    return (uint32_t *)(dict->entries + dict->capacity);
}

ALWAYS_INLINE uint32_t dict_tag(Dict *dict, Hash hash)
{
    return (hash_spread(hash) >> 32 | SLOT_IS_LIVE) & ~dict->mask;
}

/* Visits groups without end. The first comes from the low bits, which keeps neighbouring ints
 * together in memory; then the higher bits have their say. */
#define FOR_EACH_GROUP(group, dict, hash)                                        \
    for (Route route_ = {hash, hash}; (group = route_group(dict, route_), true); \
         route_.rest >>= 5, route_.slot = 5 * route_.slot + route_.rest + 1)

typedef struct {
    uint64_t slot, rest;
} Route;

ALWAYS_INLINE uint32_t *route_group(Dict *dict, Route route)
{
    return dict_slots(dict) + (route.slot & dict->mask & -GROUP_SIZE);
}

/* A bit for each slot of the group whose `compared` bits are as wanted. */
ALWAYS_INLINE unsigned group_match(const uint32_t *group, uint32_t compared, uint32_t wanted)
{
#ifdef __SSE2__
    __m128i bits = _mm_set1_epi32((int)compared), value = _mm_set1_epi32((int)wanted);
    __m128i low = _mm_cmpeq_epi32(_mm_loadu_si128((const __m128i *)group) & bits, value);
    __m128i high = _mm_cmpeq_epi32(_mm_loadu_si128((const __m128i *)group + 1) & bits, value);
    return _mm_movemask_epi8(_mm_packs_epi16(_mm_packs_epi32(low, high), _mm_setzero_si128()));
#else
    unsigned matches = 0;
    for (int i = 0; i < GROUP_SIZE; i++)
        matches |= (unsigned)((group[i] & compared) == wanted) << i;
    return matches;
#endif
}

/* Visits the index in each of a group's slots that has this tag. */
#define FOR_EACH_MATCH(index, group, dict, tag)                          \
    for (uint32_t index, left_ = group_match(group, ~(dict)->mask, tag); \
         left_ && (index = (group)[__builtin_ctz(left_)] ^ (tag), true); left_ &= left_ - 1)

ALWAYS_INLINE bool group_ends_search(const uint32_t *group)
{
    return LIKELY(group_match(group, UINT32_MAX, SLOT_EMPTY));
}

/* Small ints hardly ever collide, so each has a slot of its own to try first; NULL for others. */
ALWAYS_INLINE uint32_t *dict_own_slot(Dict *dict, Hash hash)
{
    return (uint64_t)hash <= dict->mask ? dict_slots(dict) + hash : NULL;
}

ALWAYS_INLINE Hash dict_hash_at(Dict *dict, ssize_t index)
{
    return dict->hashes ? dict->hashes[index] : quick_hash(dict->entries[index].key);
}

ALWAYS_INLINE Hash dict_key_hash(Object *key)
{
    return key_hash(key, "dict key");
}

ssize_t dict_search_slowly(Dict *dict, Object *key, Hash hash);

/* The index of the key's entry; or ABSENT; or SEARCH_FAILED, as for a hash of -1. */
ALWAYS_INLINE ssize_t dict_search(Dict *dict, Object *key, Hash hash)
{
    if (UNLIKELY(hash == -1 || !dict->length))
        return hash == -1 ? SEARCH_FAILED : ABSENT;
    uint32_t *group, *own = dict_own_slot(dict, hash), tag = dict_tag(dict, hash);
    if (own && (*own ^ tag) <= dict->mask && atom_equals(dict->entries[*own ^ tag].key, key) == YES)
        return *own ^ tag;
    FOR_EACH_GROUP(group, dict, hash) {
        FOR_EACH_MATCH(index, group, dict, tag) {
            int verdict = plain_equals(dict->entries[index].key, key);
            if (LIKELY(verdict != NO))
                return LIKELY(verdict == YES) ? index : dict_search_slowly(dict, key, hash);
        }
        if (group_ends_search(group))
            return ABSENT;
    }
}

/* The index of the entry that dict_find_name() found. */
ALWAYS_INLINE size_t dict_index_of_place(Object *dict, Object **place)
{
    return (DictEntry *)(place - 1) - AS_DICT(dict)->entries;
}

/* dict_search() out of line, working out the hash. */
ssize_t dict_locate(Dict *dict, Object *key, Hash *hash);

/* Adds a key that is known to be absent. It runs no Python code. */
MUST_CHECK bool dict_append(Dict *dict, Object *key, Hash hash, Object *value);
MUST_CHECK bool dict_store(Dict *dict, Object *key, Hash hash, Object *value);
/* dict.setdefault(). */
Object *dict_store_default(Dict *dict, Object *key, Hash hash, Object *value);
/* Deletes an entry, and hands its references to the caller. */
DictEntry dict_take(Dict *dict, ssize_t index, Hash hash);
/* The same for the oldest or the newest entry of a dict that is not empty. */
DictEntry dict_take_end(Dict *dict, bool newest);
/* Makes an entry the oldest or the newest, in constant time on average. */
MUST_CHECK bool dict_move_to_end(Dict *dict, ssize_t index, Hash hash, bool newest);
/* The index of the oldest entry. */
ssize_t dict_first(Dict *dict);
/* Stores each entry of `source`, without hashing its keys again. */
MUST_CHECK bool dict_merge(Dict *dict, Dict *source);
size_t dict_buffer_size(Object *self);

/* For the types built on dict. */
Object *dict_get_item(Object *self, Object *key);
bool dict_init(Object *self, Args args);
Object *dict_repr(Object *self);
Object *dict_fromkeys(Object *type, Args args);
Object *dict_pop(Object *self, Args args);

/* dict_add_all() for any mapping, with the function that stores an entry. */
typedef bool (*Storer)(Object *mapping, Object *key, Object *value);
MUST_CHECK bool mapping_add_all(Object *mapping, Object *source, Storer store);

typedef enum { VIEW_KEYS, VIEW_VALUES, VIEW_ITEMS } ViewSort;

/* An ordered walk, which is an OrderedDict's, also notices when entries are moved. */
enum { WALK_FORWARD = 0, WALK_BACKWARD = 1, WALK_ORDERED = 2 };

Object *dict_view_new(Object *dict, ViewSort sort, int walk);
Object *dict_iterator_new(Object *dict, ViewSort sort, int walk);

/* For an exact dict, or a view of keys or values: writes an owned reference to each thing that it
 * would give, and gives their number. */
bool dict_can_copy_out(Object *iterable);
ssize_t dict_copy_out(Object *iterable, Object **target);
