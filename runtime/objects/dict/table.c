/* table.c: adding, finding and deleting a dict's entries; table.h draws the layout.
 *
 * A deleted entry leaves a hole, and new entries always go at the end. When the room runs out, a
 * rebuild closes the holes and sizes the buffer for what is left. */
#include "runtime/objects/dict/table.h"

#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"

enum { MOST_ENTRIES = 1 << 30 };

static size_t size_for(size_t capacity, size_t slots, bool with_hashes)
{
    return capacity * (sizeof(DictEntry) + with_hashes * sizeof(Hash)) + slots * sizeof(uint32_t);
}

size_t dict_buffer_size(Object *self)
{
    Dict *dict = AS_DICT(self);
    return dict->entries ? size_for(dict->capacity, dict->mask + (size_t)1, dict->hashes) : 0;
}

static size_t capacity_of(size_t slots)
{
    return slots * 2 / 3;
}

static size_t slots_for(size_t capacity)
{
    size_t slots = GROUP_SIZE;
    while (capacity_of(slots) < capacity)
        slots *= 2;
    return slots;
}

ALWAYS_INLINE void announce(Dict *dict, Object *new_key)
{
    if (UNLIKELY(dict->object.flags & FLAG_WATCHED))
        vm_namespace_changing(new_key);
}

/* For keys that come and go. It writes half a group, because the processor can pass a write of that
 * size straight on to the search that reads it next. */
static __attribute__((noinline)) void rewrite_slot(Dict *dict, uint32_t *slot, uint32_t value)
{
    typedef uint32_t Half __attribute__((vector_size(16), aligned(4)));
    uint32_t lane = (slot - dict_slots(dict)) % 4;
    Half *half = (Half *)(slot - lane), chosen = (Half){0, 1, 2, 3} == lane;
    *half = (*half & ~chosen) | (chosen & value);
}

/* The slot to try before reading a whole group, or NULL. A group is slow to read just after a write
 * to it, and a small table has few groups. */
ALWAYS_INLINE uint32_t *likely_slot(Dict *dict, Hash hash)
{
    enum { SMALL_MASK = 255 };
    return dict_own_slot(dict, dict->mask <= SMALL_MASK ? hash & dict->mask : hash);
}

ALWAYS_INLINE uint32_t *free_slot(Dict *dict, Hash hash)
{
    uint32_t *group, *own = likely_slot(dict, hash);
    if (own && !(*own & SLOT_IS_LIVE))
        return own;
    FOR_EACH_GROUP(group, dict, hash) {
        unsigned free = group_match(group, SLOT_IS_LIVE, 0);
        if (LIKELY(free))
            return group + __builtin_ctz(free);
    }
}

/* Fills the entry after the last, and a slot that leads to it. */
ALWAYS_INLINE void place(Dict *dict, DictEntry entry, Hash hash)
{
    uint32_t index = dict->end++, *slot = free_slot(dict, hash);
    if (UNLIKELY(*slot == SLOT_DELETED))
        rewrite_slot(dict, slot, dict_tag(dict, hash) | index);
    else
        *slot = dict_tag(dict, hash) | index;
    dict->entries[index] = entry;
    if (dict->hashes)
        dict->hashes[index] = hash;
}

/* Most dicts never outgrow one group of slots. */
ALWAYS_INLINE bool start_small(Dict *dict, size_t capacity, bool with_hashes)
{
    if (!(dict->entries = buffer_allocate(size_for(capacity, GROUP_SIZE, with_hashes))))
        return false;
    dict->capacity = dict->room = capacity;
    dict->mask = GROUP_SIZE - 1;
    uint32_t *slots = memset(dict_slots(dict), SLOT_EMPTY, GROUP_SIZE * sizeof(uint32_t));
    dict->hashes = with_hashes ? (Hash *)(slots + GROUP_SIZE) : NULL;
    return true;
}

/* Leaves `gap` holes before the first entry. */
static bool rebuild(Dict *dict, size_t capacity, size_t gap, bool with_hashes)
{
    if (capacity > MOST_ENTRIES)
        return raise_no_memory();
    announce(dict, NULL);
    Dict old = *dict;
    size_t slots = slots_for(capacity), size = size_for(capacity, slots, with_hashes);
    size_t old_size = dict_buffer_size(AS_OBJECT(dict));
    /* Growing in place spares a large dict from holding two copies of its entries at once. */
    bool in_place = old_size > LARGEST_SLOT && !gap && capacity >= old.capacity;
    DictEntry *entries =
        in_place ? buffer_resize(old.entries, old_size, size) : buffer_allocate(size);
    if (!entries)
        return false;

    dict->entries = entries;
    dict->capacity = capacity;
    dict->mask = slots - 1;
    dict->first = dict->end = gap;
    dict->room = capacity - gap - dict->length;
    dict->hashes = with_hashes ? (Hash *)(dict_slots(dict) + slots) : NULL;
    if (in_place) {
        old.entries = entries;
        if (old.hashes)
            old.hashes =
                memmove(dict->hashes, dict_slots(&old) + old.mask + 1, old.end * sizeof(Hash));
    }
    if (gap)
        memset(entries, 0, gap * sizeof(DictEntry));
    memset(dict_slots(dict), SLOT_EMPTY, slots * sizeof(uint32_t));
    Dict new = *dict; /* a copy can stay in registers */
    for (size_t i = old.first; i < old.end; i++)
        if (old.entries[i].key)
            place(&new, old.entries[i], dict_hash_at(&old, i));
    dict->end = new.end;
    if (!in_place)
        buffer_free(old.entries, old_size);
    return true;
}

static size_t roomy_capacity(Dict *dict)
{
    /* A small dict that has lost keys will probably go on gaining and losing them. */
    enum { ROOM_TO_CHURN = 32 };
    size_t extra =
        dict->end > dict->length && dict->length < ROOM_TO_CHURN ? ROOM_TO_CHURN : dict->length;
    return capacity_of(slots_for(dict->length + extra));
}

ALWAYS_INLINE bool reserve(Dict *self, ssize_t extra, bool with_hashes)
{
    if (extra <= self->room)
        return true;
    if (!self->entries && (size_t)extra <= capacity_of(GROUP_SIZE))
        return start_small(self, extra, with_hashes);
    size_t needed = self->length + (size_t)extra;
    return rebuild(self, extra < self->length ? roomy_capacity(self) : needed, 0, with_hashes);
}

bool dict_reserve(Object *dict, ssize_t extra)
{
    return reserve(AS_DICT(dict), extra, AS_DICT(dict)->hashes);
}

Object *dict_new(void)
{
    Object *dict = heap_allocate(type_ready(&dict_type), KIND_DICT, sizeof(Dict), true);
    if (LIKELY(dict))
        memset(dict + 1, 0, sizeof(Dict) - sizeof(Object));
    return dict;
}

/* Searching. */

enum { SEARCH_DISTURBED = -3 };

/* __eq__ may do anything to the dict, so each comparison is followed by a look at what it did. */
static ssize_t search_group(Dict *dict, uint32_t *group, Object *key, Hash hash)
{
    Dict before = *dict;
    uint32_t tag = dict_tag(dict, hash);
    for (uint32_t *slot = group; slot < group + GROUP_SIZE; slot++) {
        uint32_t index = *slot ^ tag;
        if (index > dict->mask || dict_hash_at(dict, index) != hash)
            continue;
        Object *candidate = dict->entries[index].key;
        Truth equal = held_equals(candidate, key);
        if (equal == FAILED || !check_interrupt())
            return SEARCH_FAILED;
        if (dict->entries != before.entries || dict->capacity != before.capacity ||
            (*slot ^ tag) != index || dict->entries[index].key != candidate)
            return SEARCH_DISTURBED;
        if (equal)
            return index;
    }
    return ABSENT;
}

ssize_t dict_search_slowly(Dict *dict, Object *key, Hash hash)
{
    uint32_t *group;
    while (dict->length) {
        FOR_EACH_GROUP(group, dict, hash) {
            ssize_t index = search_group(dict, group, key, hash);
            if (index == SEARCH_DISTURBED)
                break;
            if (index != ABSENT || group_ends_search(group))
                return index;
        }
    }
    return ABSENT;
}

ssize_t dict_locate(Dict *dict, Object *key, Hash *hash)
{
    return dict_search(dict, key, *hash = dict_key_hash(key));
}

Object *dict_peek(Object *dict, Object *key)
{
    ssize_t index = dict_search(AS_DICT(dict), key, dict_key_hash(key));
    return index < 0 ? NULL : AS_DICT(dict)->entries[index].value;
}

Object **dict_find_name(Object *dict, Object *name)
{
    Dict *self = AS_DICT(dict);
    if (!self->length)
        return NULL;
    Hash hash = str_hash(name);
    uint32_t *group, tag = dict_tag(self, hash);
    FOR_EACH_GROUP(group, self, hash) {
        FOR_EACH_MATCH(index, group, self, tag) {
            Object *key = self->entries[index].key;
            if (LIKELY(key == name) || (is_str(key) && str_equals(key, name)))
                return &self->entries[index].value;
        }
        if (group_ends_search(group))
            return NULL;
    }
}

ssize_t dict_first(Dict *dict)
{
    while (dict->first < dict->end && !dict->entries[dict->first].key)
        dict->first++;
    return dict->first;
}

bool dict_next(Object *dict, ssize_t *position, Object **key, Object **value)
{
    while (*position < AS_DICT(dict)->end) {
        DictEntry entry = AS_DICT(dict)->entries[(*position)++];
        if (!entry.key)
            continue;
        if (key)
            *key = entry.key;
        if (value)
            *value = entry.value;
        return true;
    }
    return false;
}

/* Storing. */

ALWAYS_INLINE bool append(Dict *dict, Object *key, Hash hash, Object *value)
{
    dict->length++;
    dict->room--;
    place(dict, (DictEntry){incref(key), incref(value)}, hash);
    return true;
}

static __attribute__((noinline)) bool append_slowly(Dict *dict, Object *key, Hash hash,
                                                    Object *value)
{
    bool starts_hashes = !dict->hashes && !is_atom(key);
    if (!dict->entries) {
        if (!start_small(dict, capacity_of(GROUP_SIZE), starts_hashes))
            return false;
    } else if (!dict->room || starts_hashes) {
        size_t capacity = dict->room ? dict->capacity : roomy_capacity(dict);
        if (!rebuild(dict, capacity, 0, dict->hashes || starts_hashes))
            return false;
    }
    announce(dict, key);
    return append(dict, key, hash, value);
}

bool dict_append(Dict *dict, Object *key, Hash hash, Object *value)
{
    if (UNLIKELY(!dict->room || dict->object.flags & FLAG_WATCHED ||
                 !(dict->hashes || is_atom(key))))
        return append_slowly(dict, key, hash, value);
    return append(dict, key, hash, value);
}

ALWAYS_INLINE bool store(Dict *dict, Object *key, Hash hash, Object *value)
{
    ssize_t index = dict_search(dict, key, hash);
    if (index < 0)
        return index == ABSENT && dict_append(dict, key, hash, value);
    replace_steal(&dict->entries[index].value, incref(value));
    return true;
}

bool dict_store(Dict *dict, Object *key, Hash hash, Object *value)
{
    return store(dict, key, hash, value);
}

Object *dict_store_default(Dict *dict, Object *key, Hash hash, Object *value)
{
    ssize_t index = dict_search(dict, key, hash);
    if (index >= 0)
        return incref(dict->entries[index].value);
    return index == ABSENT && dict_append(dict, key, hash, value) ? incref(value) : NULL;
}

bool dict_set(Object *dict, Object *key, Object *value)
{
    return store(AS_DICT(dict), key, dict_key_hash(key), value);
}

bool dict_set_steal(Object *dict, Object *key, Object *value)
{
    OWNED Object *held = value;
    return held && dict_set(dict, key, held);
}

/* Most displays are records. Interned keys differ if their addresses do, so none needs a search. */
static bool has_distinct_names(Object *const *pairs, ssize_t count)
{
    enum { MOST_TO_COMPARE = 10 };
    if (count > MOST_TO_COMPARE)
        return false;
    for (ssize_t i = 0; i < count; i++) {
        if (!is_interned_str(pairs[2 * i]))
            return false;
        for (ssize_t earlier = 0; earlier < i; earlier++)
            if (pairs[2 * earlier] == pairs[2 * i])
                return false;
    }
    return true;
}

Object *dict_from_pairs(Object *const *pairs, ssize_t count)
{
    OWNED Object *dict = dict_new();
    if (!dict || !reserve(AS_DICT(dict), count, count && !is_atom(pairs[0])))
        return NULL;
    bool is_record = has_distinct_names(pairs, count);
    for (Object *const *pair = pairs; pair < pairs + 2 * count; pair += 2)
        if (!(is_record ? append(AS_DICT(dict), pair[0], str_hash(pair[0]), pair[1])
                        : dict_set(dict, pair[0], pair[1])))
            return NULL;
    return GIVE(dict);
}

/* Gives a dict with no buffer a copy of another's. */
static bool clone(Dict *dict, Dict *source)
{
    size_t size = dict_buffer_size(AS_OBJECT(source));
    DictEntry *entries = buffer_allocate(size);
    if (!entries)
        return false;
    memcpy(&dict->entries, &source->entries, sizeof(Dict) - offsetof(Dict, entries));
    dict->entries = entries;
    size_t table_size = size - dict->capacity * sizeof(DictEntry);
    memcpy(dict_slots(dict), dict_slots(source), table_size);
    if (source->hashes)
        dict->hashes = (Hash *)(dict_slots(dict) + dict->mask + 1);
    for (DictEntry *from = source->entries, *end = from + source->end; from < end; from++) {
        DictEntry entry = *entries++ = *from;
        if (entry.key) {
            incref(entry.key);
            incref(entry.value);
        }
    }
    return true;
}

bool dict_merge(Dict *dict, Dict *source)
{
    if (dict == source || !source->length)
        return true;
    if (!dict->entries && source->capacity / 5 <= source->length &&
        !(dict->object.flags & FLAG_WATCHED))
        return clone(dict, source);
    /* The keys may well overlap, so this counts only on those that must be new. */
    if (!dict_reserve(AS_OBJECT(dict), (ssize_t)source->length - dict->length))
        return false;
    for (size_t i = source->first, end = source->end; i < end; i++) {
        OWNED Object *key = incref_optional(source->entries[i].key);
        OWNED Object *value = incref_optional(source->entries[i].value);
        if (key && !dict_store(dict, key, dict_hash_at(source, i), value))
            return false;
        CLEAR(key);
        CLEAR(value);
        if (source->end != end)
            return raise_error(&RuntimeError, "dict mutated during update");
    }
    return true;
}

Object *dict_duplicate(Object *dict)
{
    OWNED Object *copy = dict_new();
    return copy && dict_merge(AS_DICT(copy), AS_DICT(dict)) ? GIVE(copy) : NULL;
}

/* Deleting. */

static uint32_t *slot_of(Dict *dict, ssize_t index, Hash hash)
{
    /* A key whose hash has changed can still be found by identity, but its slot lies on the old
     * path. */
    hash = dict->hashes ? dict->hashes[index] : hash;
    uint32_t *group, *own = likely_slot(dict, hash), wanted = dict_tag(dict, hash) | index;
    if (own && *own == wanted)
        return own;
    FOR_EACH_GROUP(group, dict, hash) {
        unsigned match = group_match(group, UINT32_MAX, wanted);
        if (LIKELY(match))
            return group + __builtin_ctz(match);
    }
}

DictEntry dict_take(Dict *dict, ssize_t index, Hash hash)
{
    DictEntry entry = dict->entries[index];
    rewrite_slot(dict, slot_of(dict, index, hash), SLOT_DELETED);
    dict->entries[index] = (DictEntry){NULL, NULL};
    dict->length--;
    return entry;
}

DictEntry dict_take_end(Dict *dict, bool newest)
{
    if (newest) {
        announce(dict, NULL);
        while (!dict->entries[--dict->end].key)
            continue;
    }
    ssize_t index = newest ? dict->end : dict_first(dict);
    return dict_take(dict, index, dict_hash_at(dict, index));
}

bool dict_move_to_end(Dict *dict, ssize_t index, Hash hash, bool newest)
{
    if (index == (newest ? dict->end - 1 : dict_first(dict)))
        return true;
    if (newest ? !dict->room : !dict->first) {
        ssize_t earlier = 0;
        for (ssize_t i = dict->first; i < index; i++)
            earlier += dict->entries[i].key != NULL;
        /* Both ends get room, so that moves to each in turn do not rebuild every time. */
        if (!rebuild(dict, roomy_capacity(dict), dict->length / 4 + 1, dict->hashes))
            return false;
        index = dict->first + earlier;
    }
    announce(dict, NULL);
    uint32_t *slot = slot_of(dict, index, hash), target = newest ? dict->end++ : --dict->first;
    *slot = (*slot & ~dict->mask) | target;
    dict->room -= newest;
    dict->entries[target] = dict->entries[index];
    dict->entries[index] = (DictEntry){NULL, NULL};
    if (dict->hashes)
        dict->hashes[target] = dict->hashes[index];
    return true;
}

Truth dict_remove(Object *dict, Object *key)
{
    Hash hash;
    ssize_t index = dict_locate(AS_DICT(dict), key, &hash);
    if (index < 0)
        return index == ABSENT ? NO : FAILED;
    DictEntry entry = dict_take(AS_DICT(dict), index, hash);
    decref(entry.key);
    decref(entry.value);
    return YES;
}

void dict_remove_all(Object *dict)
{
    announce(AS_DICT(dict), NULL);
    Dict old = *AS_DICT(dict);
    memset(dict + 1, 0, sizeof(Dict) - sizeof(Object));
    for (size_t i = old.first; i < old.end; i++) {
        decref_optional(old.entries[i].key);
        decref_optional(old.entries[i].value);
    }
    buffer_free(old.entries, dict_buffer_size(AS_OBJECT(&old)));
}
