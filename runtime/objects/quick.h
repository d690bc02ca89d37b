/* quick.h: hashing and comparing the commonest items without asking their types.
 *
 * Most keys are strs, machine ints, or short tuples of those. For them the answer is worked out in
 * line, and no Python code can run, so a container need not guard itself. For anything else the
 * `plain_` functions say UNDECIDED, and the `quick_` ones go on to the full protocol. */
#pragma once

#include "runtime/core/protocol.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

/* Beside YES and NO, or beside the -1, 0 and 1 of an order. */
enum { UNDECIDED = 2 };

/* What a search for a key gives in place of a position. */
enum { ABSENT = -1, SEARCH_FAILED = -2 };

ALWAYS_INLINE bool is_atom(Object *object)
{
    return object->kind == KIND_STR || object->kind == KIND_INT;
}

/* Whether its hash is so cheap to work out again that a table need not store it. */
ALWAYS_INLINE bool is_plain_key(Object *key)
{
    if (key->kind != KIND_TUPLE || tuple_length(key) > 4)
        return is_atom(key);
    for (ssize_t i = 0; i < tuple_length(key); i++)
        if (!is_atom(tuple_items(key)[i]))
            return false;
    return true;
}

ALWAYS_INLINE Hash quick_hash(Object *object)
{
    if (object->kind == KIND_STR)
        return str_hash(object);
    if (object->kind == KIND_INT)
        return hash_of_int(int_value(object));
    return object->kind == KIND_TUPLE ? tuple_hash(object) : object_hash(object);
}

#define XXHASH_PRIME_1 11400714785074694791u
#define XXHASH_PRIME_2 14029467366897019727u
#define XXHASH_PRIME_5 2870177450012600261u

/* One round of xxHash for each item. False if one has no hash. */
MUST_CHECK ALWAYS_INLINE bool hash_items(Object *const *items, ssize_t count, uint64_t *state)
{
    *state = XXHASH_PRIME_5;
    for (ssize_t i = 0; i < count; i++) {
        Hash hash = LIKELY(is_atom(items[i])) || check_stack(" while hashing") ? quick_hash(items[i]) : -1;
        if (hash == -1)
            return false;
        *state += (uint64_t)hash * XXHASH_PRIME_2;
        *state = (*state << 31 | *state >> 33) * XXHASH_PRIME_1;
    }
    return true;
}

ALWAYS_INLINE Hash hash_from_state(uint64_t state)
{
    return (Hash)state == -1 ? 1546275796 : (Hash)state;
}

/* Rewords a pending TypeError to name the role, such as "dict key", that `key` cannot play. */
COLD void explain_unhashable(Object *key, const char *role);

ALWAYS_INLINE Hash key_hash(Object *key, const char *role)
{
    Hash hash = quick_hash(key);
    if (UNLIKELY(hash == -1))
        explain_unhashable(key, role);
    return hash;
}

/* Makes the high bits depend on the whole hash. A small int's hash has none of its own. */
ALWAYS_INLINE uint64_t hash_spread(Hash hash)
{
    return (uint64_t)hash * 0x9E3779B97F4A7C15u;
}

ALWAYS_INLINE int atom_equals(Object *left, Object *right)
{
    if (left == right)
        return YES;
    if (left->kind == KIND_INT && right->kind == KIND_INT)
        return int_value(left) == int_value(right);
    if (left->kind == KIND_STR && right->kind == KIND_STR)
        return str_equals(left, right);
    return UNDECIDED;
}

int plain_tuple_equals(Object *left, Object *right);

ALWAYS_INLINE int plain_equals(Object *left, Object *right)
{
    int verdict = atom_equals(left, right);
    if (verdict == UNDECIDED && left->kind == KIND_TUPLE && right->kind == KIND_TUPLE)
        return plain_tuple_equals(left, right);
    return verdict;
}

ALWAYS_INLINE int atom_order(Object *left, Object *right)
{
    if (left->kind != right->kind)
        return UNDECIDED;
    if (left->kind == KIND_INT)
        return (int_value(left) > int_value(right)) - (int_value(left) < int_value(right));
    if (left->kind == KIND_FLOAT) {
        double first = float_value(left), second = float_value(right);
        return __builtin_isunordered(first, second) ? UNDECIDED
                                                    : (first > second) - (first < second);
    }
    if (left->kind != KIND_STR)
        return UNDECIDED;
    int order = str_order(left, right);
    return (order > 0) - (order < 0);
}

/* These two hold both operands while Python code runs, so they may be a container's own items. */
MUST_CHECK Truth held_equals(Object *left, Object *right);
MUST_CHECK Truth held_compare(Object *left, Object *right, Comparison comparison);

/* object_equals(). */
MUST_CHECK ALWAYS_INLINE Truth quick_equals(Object *left, Object *right)
{
    int verdict = plain_equals(left, right);
    return LIKELY(verdict != UNDECIDED) ? verdict : held_equals(left, right);
}

int plain_tuple_order(Object *left, Object *right, int depth);

ALWAYS_INLINE int plain_order(Object *left, Object *right, int depth)
{
    if (left->kind == KIND_TUPLE && right->kind == KIND_TUPLE)
        return plain_tuple_order(left, right, depth);
    return atom_order(left, right);
}

/* object_compare_truth(), for LESS or GREATER. */
MUST_CHECK ALWAYS_INLINE Truth quick_compare(Object *left, Object *right, Comparison comparison)
{
    int order = plain_order(left, right, 0);
    if (UNLIKELY(order == UNDECIDED))
        return held_compare(left, right, comparison);
    return comparison == LESS ? order < 0 : order > 0;
}

MUST_CHECK ALWAYS_INLINE Truth quick_is_true(Object *object)
{
    return object->kind == KIND_BOOL ? object == True : object_is_true(object);
}

/* The truth of what a call gave; FAILED for NULL. */
MUST_CHECK ALWAYS_INLINE Truth truth_of_steal(Object *result)
{
    OWNED Object *held = result;
    return held ? quick_is_true(held) : FAILED;
}

ALWAYS_INLINE Truth truth_negate(Truth truth)
{
    return truth == FAILED ? FAILED : !truth;
}

/* The result of a `compare` slot for EQUAL or NOT_EQUAL. */
ALWAYS_INLINE Object *equality_result(Truth equal, Comparison comparison)
{
    return bool_from_truth(comparison == EQUAL ? equal : truth_negate(equal));
}

ALWAYS_INLINE bool is_equality(Comparison comparison)
{
    return comparison == EQUAL || comparison == NOT_EQUAL;
}
