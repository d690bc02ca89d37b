/* table.h: how a set finds its items.
 *
 * The items lie in the hash table itself. One buffer holds three arrays of equal length:
 *
 *     items | tags, and eight bytes to spare | hashes, perhaps
 *
 * A tag is one byte, drawn from the item's hash, so a search seldom looks at a wrong item. The
 * hashes are stored only once the set has met an item that is no atom (see quick.h).
 *
 * Seen from Python: a set iterates in table order. Learners compare printed sets, so the path of a
 * search and the moments of growth are exactly CPython's. */
#pragma once

#include <endian.h>

#include "runtime/objects/quick.h"
#include "runtime/objects/set.h"

/* All zeros make an empty set. */
typedef struct {
    Object object;
    Object **items; /* undefined in a slot that is not live */
    Hash *hashes;
    uint32_t size;   /* the number of slots: 0, or a power of two */
    uint32_t length; /* the live slots */
    uint32_t filled; /* those and the deleted ones */
    uint32_t finger; /* where pop() looks next */
    Hash hash;       /* of a frozenset, or 0 until it is needed */
} Set;

#define AS_SET(pointer) ((Set *)(pointer))

ALWAYS_INLINE uint8_t *set_tags(Set *set)
{
    return (uint8_t *)(set->items + set->size);
}

/* A live slot's tag has its top bit set. Reading eight tags at once spares a walk or a search the
 * branch on each slot, which the processor could not predict. */
#define EACH_BYTE(value) ((value) * (uint64_t)0x0101010101010101)

ALWAYS_INLINE uint64_t set_eight_tags(Set *set, size_t first)
{
    uint64_t tags;
    memcpy(&tags, set_tags(set) + first, sizeof tags);
    return le64toh(tags);
}

ALWAYS_INLINE uint64_t set_live_bits(Set *set, size_t first)
{
    return set_eight_tags(set, first) & EACH_BYTE(0x80);
}

/* For a body that leaves the table alone, and has no `break`. */
#define FOR_EACH_LIVE_SLOT(slot, set)                                \
    for (size_t group_ = 0, slot; group_ < (set)->size; group_ += 8) \
        for (uint64_t live_ = set_live_bits(set, group_);            \
             live_ && (slot = group_ + __builtin_ctzll(live_) / 8, true); live_ &= live_ - 1)

/* set_next_peek(), in line. */
ALWAYS_INLINE Object *set_step_peek(Set *set, ssize_t *position)
{
    for (size_t slot = *position; slot < set->size; slot = (slot | 7) + 1) {
        uint64_t live = set_live_bits(set, slot & ~7) >> slot % 8 * 8;
        if (live) {
            slot += __builtin_ctzll(live) / 8;
            *position = (ssize_t)slot + 1;
            return set->items[slot];
        }
    }
    return NULL;
}

ALWAYS_INLINE Hash set_hash_at(Set *set, size_t slot)
{
    return set->hashes ? set->hashes[slot] : quick_hash(set->items[slot]);
}

ALWAYS_INLINE Hash set_item_hash(Object *item)
{
    return key_hash(item, "set element");
}

Object *set_new(Type *type);
/* These fail for a hash of -1. The last says whether the item was there. */
MUST_CHECK Truth set_has(Set *set, Object *item, Hash hash);
MUST_CHECK bool set_put(Set *set, Object *item, Hash hash);
MUST_CHECK Truth set_drop(Set *set, Object *item, Hash hash);
/* Deletes a live slot's item, and hands its reference to the caller. */
Object *set_take(Set *set, size_t slot);
void set_remove_all(Object *self);
/* Makes room for `extra` items in one step. */
MUST_CHECK bool set_reserve(Set *set, size_t extra, bool with_hashes);
/* Rebuilds the table if many of its slots are deleted. */
MUST_CHECK bool set_tidy(Set *set);
MUST_CHECK bool set_merge(Set *set, Set *source);
/* Adds the items of an iterable, hashing each. */
MUST_CHECK bool set_put_all(Set *set, Object *iterable);
/* Fills a new set with the items of `source` whose presence in `container` is as wanted. Those two
 * must hold only atoms, so that no Python code can run. */
MUST_CHECK bool set_select_atoms(Set *result, Set *source, Set *container, Truth wanted);
size_t set_buffer_size(Object *self);
Truth set_contains(Object *self, Object *item);
/* The item to look for in place of `item`: a frozenset for a set, which has no hash. */
Object *set_search_key(Object *item);

/* From algebra.c, where `other` is any iterable. */
MUST_CHECK Truth set_is_subset(Object *set, Object *other);
MUST_CHECK Truth set_is_superset(Object *set, Object *other);
MUST_CHECK Truth set_is_disjoint(Object *set, Object *other);
