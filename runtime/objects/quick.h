/* quick.h: hashing and comparing the commonest items without asking their types.
 *
 * Most keys are strs, machine ints, or short tuples of those. For them the answer is worked out in
 * line, and no Python code can run, so a container need not guard itself. For anything else the
 * `plain_` functions say UNDECIDED, and the `quick_` ones go on to the full protocol. */
#pragma once

#include "runtime/core/protocol.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"

/* Beside YES and NO, or beside the -1, 0 and 1 of an order. */
enum { UNDECIDED = 2 };

/* What a search for a key gives in place of a position. */
enum { ABSENT = -1, SEARCH_FAILED = -2 };

/* An atom's hash is at hand, so a table need not store it. */
ALWAYS_INLINE bool is_atom(Object *object)
{
    return object->kind == KIND_STR || object->kind == KIND_INT;
}

ALWAYS_INLINE Hash quick_hash(Object *object)
{
    if (object->kind == KIND_STR)
        return str_hash(object);
    if (object->kind == KIND_INT)
        return hash_of_int(int_value(object));
    return object->kind == KIND_TUPLE ? tuple_hash(object) : object_hash(object);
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

/* Whether the two are lists or tuples of one class, which compares them item by item. */
ALWAYS_INLINE bool are_plain_sequences(Object *left, Object *right)
{
    return left->type == right->type && left->type->compare == sequence_compare;
}

ALWAYS_INLINE bool compare_by_identity(Object *left, Object *right)
{
    return left->type->compare == object_type.compare &&
           right->type->compare == object_type.compare;
}

int plain_tuple_equals(Object *left, Object *right);
int plain_other_equals(Object *left, Object *right, int depth);

ALWAYS_INLINE int plain_equals(Object *left, Object *right)
{
    int verdict = atom_equals(left, right);
    if (verdict != UNDECIDED)
        return verdict;
    return left->kind == KIND_TUPLE && right->kind == KIND_TUPLE
               ? plain_tuple_equals(left, right)
               : plain_other_equals(left, right, 0);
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
    int order = AS_STR(left)->data[0] - AS_STR(right)->data[0];
    if (!order || str_width(left) != 1 || str_width(right) != 1)
        order = str_order(left, right);
    return (order > 0) - (order < 0);
}

/* These two hold both operands while Python code runs, so they may be a container's own items.
 * The second is for LESS or GREATER. */
MUST_CHECK Truth held_equals(Object *left, Object *right);
MUST_CHECK Truth held_compare(Object *left, Object *right, Comparison comparison);

/* object_equals(). */
MUST_CHECK ALWAYS_INLINE Truth quick_equals(Object *left, Object *right)
{
    int verdict = plain_equals(left, right);
    return LIKELY(verdict != UNDECIDED) ? verdict : held_equals(left, right);
}

int plain_sequence_order(Object *left, Object *right, int depth);

ALWAYS_INLINE int plain_order(Object *left, Object *right, int depth)
{
    int order = atom_order(left, right);
    return order == UNDECIDED && are_plain_sequences(left, right)
               ? plain_sequence_order(left, right, depth)
               : order;
}

/* Any of the six comparisons, for what the VM has no quicker way to compare. */
int plain_comparison(Object *left, Object *right, Comparison comparison);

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
