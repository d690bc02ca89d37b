/* algebra.c: union, intersection, difference and the comparisons of sets.
 *
 * Which operand is walked decides the order of the result's table, so each choice here is the one
 * that CPython makes. Items that come from a set or a dict are not hashed again. */
#include "runtime/identity/model.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/set/table.h"

/* Gives the items of any iterable with their hashes. */
typedef struct {
    Object *source; /* a set, an exact dict, or an iterator; NULL if iter() failed */
    bool is_iterator;
    ssize_t position;
    Object *item;
    Hash hash;
} Walk;

static bool knows_hashes(Object *iterable)
{
    return is_any_set(iterable) || iterable->kind == KIND_DICT;
}

ALWAYS_INLINE Walk walk_start(Object *iterable)
{
    if (knows_hashes(iterable))
        return (Walk){.source = incref(iterable)};
    return (Walk){.source = object_iter(iterable), .is_iterator = true};
}

ALWAYS_INLINE void walk_release(Walk *walk)
{
    decref_optional(walk->item);
    decref_optional(walk->source);
}

ALWAYS_INLINE bool walk_next(Walk *walk)
{
    CLEAR(walk->item);
    Object *item;
    if (walk->is_iterator) {
        walk->item = walk->source ? iterator_next(walk->source) : NULL;
        return walk->item && (walk->hash = set_item_hash(walk->item)) != -1;
    }
    if (walk->source->kind == KIND_DICT) {
        ssize_t position = walk->position;
        if (!dict_next(walk->source, &position, &item, NULL))
            return false;
        walk->position = position;
        walk->hash = dict_hash_at(AS_DICT(walk->source), walk->position - 1);
    } else {
        if (!(item = set_step_peek(AS_SET(walk->source), &walk->position)))
            return false;
        walk->hash = set_hash_at(AS_SET(walk->source), walk->position - 1);
    }
    walk->item = incref(item);
    return true;
}

/* Test error_pending() afterwards. */
#define FOR_EACH_HASHED(walk, iterable) \
    for (__attribute__((cleanup(walk_release))) Walk walk = walk_start(iterable); walk_next(&walk);)

/* These two are for an object that knows_hashes(). */
static size_t length_of(Object *container)
{
    return container->kind == KIND_DICT ? AS_DICT(container)->length : AS_SET(container)->length;
}

ALWAYS_INLINE Truth has(Object *container, Walk *walk)
{
    if (container->kind != KIND_DICT)
        return set_has(AS_SET(container), walk->item, walk->hash);
    ssize_t index = dict_search(AS_DICT(container), walk->item, walk->hash);
    return index == SEARCH_FAILED ? FAILED : index != ABSENT;
}

bool set_insert_all(Object *set, Object *iterable)
{
    if (is_any_set(iterable))
        return set_merge(AS_SET(set), AS_SET(iterable));
    if (iterable->kind != KIND_DICT)
        return set_put_all(AS_SET(set), iterable);
    if (!set_reserve(AS_SET(set), length_of(iterable), AS_DICT(iterable)->hashes))
        return false;
    FOR_EACH_HASHED(walk, iterable) {
        if (!set_put(AS_SET(set), walk.item, walk.hash))
            return false;
    }
    return !error_pending();
}

bool dict_add_keys(Object *dict, Object *keys, Object *value)
{
    if (!dict_reserve(dict, (ssize_t)length_of(keys)))
        return false;
    FOR_EACH_HASHED(walk, keys) {
        if (!dict_store(AS_DICT(dict), walk.item, walk.hash, value))
            return false;
    }
    return true;
}

static Object *fresh_set(Type *type, Object *iterable)
{
    OWNED Object *set = set_new(type);
    return set && (!iterable || set_insert_all(set, iterable)) ? GIVE(set) : NULL;
}

Object *set_from_iterable(Type *type, Object *iterable)
{
    static Object *empty_frozenset;
    if (type == &frozenset_type && iterable && iterable->kind == KIND_FROZENSET)
        return incref(iterable);
    OWNED Object *set = fresh_set(type, iterable);
    if (!set || type != &frozenset_type || AS_SET(set)->length || !model->one_frozenset)
        return GIVE(set);
    if (!empty_frozenset) {
        empty_frozenset = GIVE(set);
        runtime_keep(&empty_frozenset);
    }
    return incref(empty_frozenset);
}

/* Operators on an instance of a subclass give the built-in type. */
static Object *fresh_like(Object *set, Object *iterable)
{
    return fresh_set(set->kind != KIND_FROZENSET && has_type(set, &set_type) ? &set_type
                                                                             : &frozenset_type,
                     iterable);
}

static bool is_set_of_atoms(Object *object)
{
    return is_any_set(object) && !AS_SET(object)->hashes;
}

/* A set like `kin`, of the iterable's items whose presence in `container` is as wanted. */
static Object *select_items(Object *kin, Object *iterable, Object *container, Truth wanted)
{
    OWNED Object *result = fresh_like(kin, NULL);
    if (!result)
        return NULL;
    if (is_set_of_atoms(iterable) && is_set_of_atoms(container))
        return set_select_atoms(AS_SET(result), AS_SET(iterable), AS_SET(container), wanted)
                   ? GIVE(result)
                   : NULL;
    FOR_EACH_HASHED(walk, iterable) {
        Truth found = has(container, &walk);
        if (found == FAILED || (found == wanted && !set_put(AS_SET(result), walk.item, walk.hash)))
            return NULL;
        if (found && wanted && length_of(result) >= length_of(container))
            break;
    }
    return error_pending() ? NULL : GIVE(result);
}

static Object *intersection(Object *set, Object *other)
{
    if (set == other)
        return fresh_like(set, set);
    if (is_any_set(other) && length_of(other) > length_of(set))
        return select_items(set, set, other, YES);
    return select_items(set, other, set, YES);
}

static bool keep_common(Object *set, Object *other)
{
    OWNED Object *common = intersection(set, other);
    if (!common)
        return false;
    Set old = *AS_SET(set), *new = AS_SET(common);
    *AS_SET(set) =
        (Set){*set, new->items, new->hashes, new->size, new->length, new->filled, old.finger, 0};
    old.object = *common;
    *new = old;
    return true;
}

static bool drop_all(Object *set, Object *other)
{
    bool is_much_larger = is_any_set(other) && length_of(other) / 8 > length_of(set);
    OWNED Object *unwanted = is_much_larger ? intersection(set, other) : incref(other);
    if (!unwanted)
        return false;
    FOR_EACH_HASHED(walk, unwanted) {
        if (set_drop(AS_SET(set), walk.item, walk.hash) == FAILED)
            return false;
    }
    return !error_pending() && set_tidy(AS_SET(set));
}

static bool toggle_all(Object *set, Object *other)
{
    OWNED Object *distinct = knows_hashes(other) ? incref(other) : fresh_set(&set_type, other);
    if (!distinct)
        return false;
    FOR_EACH_HASHED(walk, distinct) {
        Truth dropped = set_drop(AS_SET(set), walk.item, walk.hash);
        if (dropped == FAILED || (!dropped && !set_put(AS_SET(set), walk.item, walk.hash)))
            return false;
    }
    return true;
}

bool set_combine_in_place(Object *set, Object *other, Operator operation)
{
    if (operation == OPERATOR_OR)
        return set_insert_all(set, other);
    if (operation == OPERATOR_AND)
        return keep_common(set, other);
    if (set != other)
        return operation == OPERATOR_XOR ? toggle_all(set, other) : drop_all(set, other);
    set_remove_all(set);
    return true;
}

Object *set_combine(Object *set, Object *other, Operator operation)
{
    if (operation == OPERATOR_AND)
        return intersection(set, other);
    if (operation == OPERATOR_SUBTRACT && knows_hashes(other) &&
        length_of(set) / 4 <= length_of(other))
        return select_items(set, set, other, NO);
    bool swap = operation == OPERATOR_XOR;
    OWNED Object *result = fresh_like(set, swap ? other : set);
    if (!result || (operation == OPERATOR_OR && set == other))
        return GIVE(result);
    return set_combine_in_place(result, swap ? set : other, operation) ? GIVE(result) : NULL;
}

/* Whether the presence in `set` of every item of the iterable is as wanted. */
static Truth all_give(Object *iterable, Object *set, Truth wanted)
{
    FOR_EACH_HASHED(walk, iterable) {
        Truth found = has(set, &walk);
        if (found != wanted)
            return found == FAILED ? FAILED : NO;
    }
    return error_pending() ? FAILED : YES;
}

Truth set_is_subset(Object *set, Object *other)
{
    if (is_any_set(other))
        return set_is_superset(other, set);
    OWNED Object *common = intersection(set, other);
    return common ? length_of(common) == length_of(set) : FAILED;
}

Truth set_is_superset(Object *set, Object *other)
{
    return is_any_set(other) && length_of(other) > length_of(set) ? NO : all_give(other, set, YES);
}

Truth set_is_disjoint(Object *set, Object *other)
{
    bool swap = is_any_set(other) && length_of(other) > length_of(set);
    return swap ? all_give(set, other, NO) : all_give(other, set, NO);
}
