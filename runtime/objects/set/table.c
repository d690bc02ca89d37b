/* table.c: adding, finding and deleting a set's items; table.h draws the layout.
 *
 * Invariant: a slot is always empty, so every search ends. */
#include "runtime/objects/set/table.h"
#include "runtime/objects/range.h"
#include "runtime/objects/sequence.h"

enum {
    TAG_EMPTY = 0,
    TAG_DELETED = 1,
    NEIGHBOURS = 9,
    SPARE_TAGS = 8,
    FEWEST_SLOTS = 8,
    MOST_SLOTS = 1 << 30
};

ALWAYS_INLINE uint8_t tag_for(Hash hash)
{
    return hash_spread(hash) >> 56 | 0x80;
}

/* A search tries ten neighbours, if they fit before the table's end, and then jumps by the hash's
 * higher bits. */
typedef struct {
    size_t slot, start;
    uint64_t rest;
} Probe;

ALWAYS_INLINE Probe probe_start(Set *set, Hash hash)
{
    size_t slot = hash & (set->size - 1);
    return (Probe){slot, slot, hash};
}

ALWAYS_INLINE void probe_advance(Set *set, Probe *probe)
{
    if (probe->slot - probe->start < NEIGHBOURS && probe->start + NEIGHBOURS < set->size) {
        probe->slot++;
    } else {
        probe->rest >>= 5;
        probe->slot = probe->start = (5 * probe->start + 1 + probe->rest) & (set->size - 1);
    }
}

static size_t size_for(size_t slots, bool with_hashes)
{
    return slots ? slots * (sizeof(Object *) + 1 + with_hashes * sizeof(Hash)) + SPARE_TAGS : 0;
}

size_t set_buffer_size(Object *self)
{
    return size_for(AS_SET(self)->size, AS_SET(self)->hashes);
}

Object *set_new(Type *type)
{
    if (type->flags & TYPE_IN_PYTHON)
        return object_new(type);
    Object *set = heap_allocate(type_ready(type), type->kind, sizeof(Set), true);
    if (set)
        memset(set + 1, 0, sizeof(Set) - sizeof(Object));
    return set;
}

ALWAYS_INLINE void fill(Set *set, size_t slot, Object *item, Hash hash)
{
    Set table = *set;
    table.items[slot] = item;
    if (table.hashes)
        table.hashes[slot] = hash;
    set_tags(&table)[slot] = tag_for(hash);
}

ALWAYS_INLINE size_t empty_slot(Set *set, Hash hash)
{
    Probe probe = probe_start(set, hash);
    while (set_tags(set)[probe.slot] != TAG_EMPTY)
        probe_advance(set, &probe);
    return probe.slot;
}

/* For an item that is known to be absent, in a table with no deleted slots. */
ALWAYS_INLINE void place(Set *set, Object *item, Hash hash)
{
    fill(set, empty_slot(set, hash), item, hash);
}

/* Gives the set an empty table, and forgets any that it had. */
ALWAYS_INLINE bool start_table(Set *set, size_t size, bool with_hashes)
{
    Object **items = buffer_allocate(size_for(size, with_hashes));
    if (!items)
        return false;
    uint8_t *tags = memset(items + size, TAG_EMPTY, size + SPARE_TAGS);
    set->items = items;
    set->size = size;
    set->hashes = with_hashes ? (Hash *)(tags + size + SPARE_TAGS) : NULL;
    return true;
}

/* Makes a table with more than `least` slots. */
static bool rebuild(Set *set, size_t least, bool with_hashes)
{
    if (least >= MOST_SLOTS)
        return raise_no_memory();
    size_t size = FEWEST_SLOTS;
    while (size <= least)
        size *= 2;
    Set old = *set;
    if (!start_table(set, size, with_hashes))
        return false;
    set->filled = set->length;
    Set new = *set; /* a copy can stay in registers */
    FOR_EACH_LIVE_SLOT(slot, &old) {
        place(&new, old.items[slot], set_hash_at(&old, slot));
    }
    buffer_free(old.items, size_for(old.size, old.hashes));
    return true;
}

/* The items keep their slots. */
static bool start_storing_hashes(Set *set)
{
    Object **items =
        buffer_resize(set->items, size_for(set->size, false), size_for(set->size, true));
    if (!items)
        return false;
    set->items = items;
    set->hashes = (Hash *)(set_tags(set) + set->size + SPARE_TAGS);
    FOR_EACH_LIVE_SLOT(slot, set) {
        set->hashes[slot] = quick_hash(items[slot]);
    }
    return true;
}

ALWAYS_INLINE bool is_crowded(Set *set, size_t extra)
{
    return (set->filled + extra) * 5 >= (size_t)((set->size ? set->size : FEWEST_SLOTS) - 1) * 3;
}

static bool grow(Set *set)
{
    return rebuild(set, (size_t)set->length * (set->length > 50000 ? 2 : 4), set->hashes);
}

bool set_reserve(Set *set, size_t extra, bool with_hashes)
{
    if (is_crowded(set, extra))
        return rebuild(set, (set->length + extra) * 2, set->hashes || with_hashes);
    return set->size || start_table(set, FEWEST_SLOTS, with_hashes);
}

bool set_tidy(Set *set)
{
    return set->filled - set->length <= (set->size - 1) / 4 || grow(set);
}

typedef struct {
    Truth found;
    uint32_t slot; /* the item's, or else the one that it should take, if there is a table */
} Finding;

/* __eq__ may do anything to the set; if it touched the table, the search restarts. */
static __attribute__((noinline)) Finding search_fully(Set *set, Object *item, Hash hash)
{
    while (set->size) {
        Set table = *set;
        size_t deleted = SIZE_MAX;
        for (Probe probe = probe_start(&table, hash);; probe_advance(&table, &probe)) {
            size_t slot = probe.slot;
            uint8_t tag = set_tags(&table)[slot];
            if (tag == TAG_EMPTY)
                return (Finding){NO, deleted != SIZE_MAX && set_tags(&table)[deleted] == TAG_DELETED
                                         ? deleted
                                         : slot};
            if (tag == TAG_DELETED)
                deleted = slot;
            if (tag != tag_for(hash) || set_hash_at(set, slot) != hash)
                continue;
            Object *candidate = table.items[slot];
            Truth equal = quick_equals(candidate, item);
            if (equal == FAILED || !check_interrupt())
                return (Finding){FAILED, 0};
            if (set->items != table.items || set->size != table.size ||
                set_tags(set)[slot] != tag || set->items[slot] != candidate)
                break;
            if (equal)
                return (Finding){YES, slot};
        }
    }
    return (Finding){NO, 0};
}

/* The same. Nearly every search ends at the first tag that is empty or the item's own, and that is
 * nearly always among the first eight. */
ALWAYS_INLINE Finding search(Set *set, Object *item, Hash hash)
{
    if (UNLIKELY(hash == -1 || !set->size))
        return (Finding){hash == -1 ? FAILED : NO, 0};
    size_t start = probe_start(set, hash).start;
    /* Small ints hardly ever collide, and one byte is quicker to read just after a write. */
    if ((uint64_t)hash < set->size || set->size == FEWEST_SLOTS) {
        if (set_tags(set)[start] == TAG_EMPTY)
            return (Finding){NO, start};
        if (set_tags(set)[start] == tag_for(hash) && set->items[start] == item && !set->hashes)
            return (Finding){YES, start};
    }
    uint64_t tags = set_eight_tags(set, start), unlike = tags ^ EACH_BYTE(tag_for(hash));
    uint64_t empty = ~(tags | tags << 7), alike = (unlike - EACH_BYTE(1)) & ~unlike;
    uint64_t stops = (empty | alike) & (start + NEIGHBOURS < set->size ? EACH_BYTE(0x80) : 0x80);
    uint64_t stop = stops & -stops;
    if (stop & empty) {
        uint64_t deleted = ~tags & EACH_BYTE(0x80) & (stop - 1); /* the last of these is reused */
        return (Finding){NO, start + (63 - __builtin_clzll(deleted ? deleted : stop)) / 8};
    }
    if (LIKELY(stop)) {
        size_t slot = start + __builtin_ctzll(stop) / 8;
        /* An instance's hash may have changed since it was added, and then it is lost. */
        if (LIKELY(plain_equals(set->items[slot], item) == YES) &&
            (item->kind != KIND_INSTANCE || set_hash_at(set, slot) == hash))
            return (Finding){YES, slot};
    }
    return search_fully(set, item, hash);
}

Truth set_has(Set *set, Object *item, Hash hash)
{
    return search(set, item, hash).found;
}

Object *set_search_key(Object *item)
{
    bool is_unhashable_set = is_any_set(item) && item->type->hash == hash_unhashable;
    return is_unhashable_set ? set_from_iterable(&frozenset_type, item) : incref(item);
}

Truth set_contains(Object *self, Object *item)
{
    if (LIKELY(!is_any_set(item)))
        return search(AS_SET(self), item, set_item_hash(item)).found;
    OWNED Object *key = set_search_key(item);
    return key ? set_has(AS_SET(self), key, set_item_hash(key)) : FAILED;
}

ALWAYS_INLINE void occupy(Set *set, size_t slot, Object *item, Hash hash)
{
    set->filled += set_tags(set)[slot] == TAG_EMPTY;
    set->length++;
    fill(set, slot, incref(item), hash);
}

/* The table has no room for hashes yet, or this item will make it crowded. */
static __attribute__((noinline)) bool put_slowly(Set *set, size_t slot, Object *item, Hash hash)
{
    if (is_crowded(set, 0)) {
        /* The last attempt to grow ran out of memory. */
        if (!grow(set))
            return false;
        slot = empty_slot(set, hash);
    }
    if (!set->hashes && !is_atom(item) && !start_storing_hashes(set))
        return false;
    occupy(set, slot, item, hash);
    return !is_crowded(set, 0) || grow(set);
}

ALWAYS_INLINE bool put(Set *set, Object *item, Hash hash)
{
    Finding finding = search(set, item, hash);
    if (finding.found != NO)
        return finding.found == YES;
    if (!set->size) {
        if (!start_table(set, FEWEST_SLOTS, !is_atom(item)))
            return false;
        finding.slot = probe_start(set, hash).slot;
    }
    if (UNLIKELY(is_crowded(set, 1) || !(set->hashes || is_atom(item))))
        return put_slowly(set, finding.slot, item, hash);
    occupy(set, finding.slot, item, hash);
    return true;
}

bool set_put(Set *set, Object *item, Hash hash)
{
    return put(set, item, hash);
}

bool set_insert(Object *set, Object *item)
{
    return put(AS_SET(set), item, set_item_hash(item));
}

/* Adds atoms for as long as each finds its first slot empty, and says how many that was. No Python
 * code can run, so the table's fields stay in registers. */
static ssize_t put_while_free(Set *set, Object **items, ssize_t count)
{
    Set table = *set;
    ssize_t done = 0;
    for (; done < count && table.size && !is_crowded(&table, done + 1) && is_atom(items[done]);
         done++) {
        Hash hash = quick_hash(items[done]);
        size_t slot = probe_start(&table, hash).slot;
        if (set_tags(&table)[slot] != TAG_EMPTY)
            break;
        fill(&table, slot, incref(items[done]), hash);
    }
    set->filled += done;
    set->length += done;
    return done;
}

static bool put_sequence(Set *set, Object *sequence)
{
    /* Shorter runs do not repay the guess. */
    enum { SHORTEST_RUN = 8 };
    for (ssize_t i = 0, run = SHORTEST_RUN; i < sequence_length(sequence); i++) {
        OWNED Object *item = incref(sequence_items(sequence)[i]);
        if (!check_interrupt() || !put(set, item, set_item_hash(item)))
            return false;
        if ((run >= SHORTEST_RUN || i % 32 == 0) && i < sequence_length(sequence))
            i += run = put_while_free(set, sequence_items(sequence) + i + 1,
                                      sequence_length(sequence) - i - 1);
    }
    return true;
}

bool set_put_all(Set *set, Object *iterable)
{
    OWNED Object *source = is_exact_sequence(iterable) || iterable->type == &range_type
                               ? sequence_from_iterable(iterable)
                               : object_iter(iterable);
    if (!source || is_exact_sequence(source))
        return source && put_sequence(set, source);
    FOR_EACH(item, source) {
        if (!put(set, item, set_item_hash(item)))
            break;
    }
    return !error_pending();
}

bool set_select_atoms(Set *result, Set *source, Set *container, Truth wanted)
{
    Set walked = *source;
    FOR_EACH_LIVE_SLOT(slot, &walked) {
        Object *item = walked.items[slot];
        Hash hash = quick_hash(item);
        if (search(container, item, hash).found != wanted)
            continue;
        if (!result->size && !start_table(result, FEWEST_SLOTS, false))
            return false;
        occupy(result, empty_slot(result, hash), item, hash);
        if (is_crowded(result, 0) && !grow(result))
            return false;
    }
    return !error_pending();
}

bool set_merge(Set *set, Set *source)
{
    if (set == source || !source->length)
        return true;
    if (!set_reserve(set, source->length, source->hashes))
        return false;
    if (set->filled) {
        for (ssize_t position = 0;;) {
            OWNED Object *item = incref_optional(set_step_peek(source, &position));
            if (!item || !put(set, item, set_hash_at(source, position - 1)))
                return !item;
        }
    }

    /* Nothing can be equal to anything, so no search is needed. */
    if (source->hashes && !set->hashes && !start_storing_hashes(set))
        return false;
    set->filled = set->length = source->length;
    Set new = *set, old = *source;
    if (new.size == old.size && old.filled == old.length && !new.hashes == !old.hashes) {
        memcpy(new.items, old.items, size_for(old.size, old.hashes));
        FOR_EACH_LIVE_SLOT(slot, &old) {
            incref(old.items[slot]);
        }
        return true;
    }
    FOR_EACH_LIVE_SLOT(slot, &old) {
        place(&new, incref(old.items[slot]), set_hash_at(&old, slot));
    }
    return true;
}

Object *set_take(Set *set, size_t slot)
{
    set_tags(set)[slot] = TAG_DELETED;
    set->length--;
    return set->items[slot];
}

Truth set_drop(Set *set, Object *item, Hash hash)
{
    Finding finding = search(set, item, hash);
    if (finding.found == YES)
        decref(set_take(set, finding.slot));
    return finding.found;
}

void set_remove_all(Object *self)
{
    Set old = *AS_SET(self);
    memset(self + 1, 0, offsetof(Set, finger) - sizeof(Object));
    FOR_EACH_LIVE_SLOT(slot, &old) {
        decref_optional(old.items[slot]);
    }
    buffer_free(old.items, size_for(old.size, old.hashes));
}

Object *set_next_peek(Object *set, ssize_t *position)
{
    return set_step_peek(AS_SET(set), position);
}

ssize_t set_copy_items(Object *set, Object **target)
{
    Set table = *AS_SET(set);
    FOR_EACH_LIVE_SLOT(slot, &table) {
        *target++ = incref(table.items[slot]);
    }
    return table.length;
}
