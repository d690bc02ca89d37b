/* quick.c: the parts of quick.h that are too long to repeat in line. */
#include "runtime/objects/quick.h"

#include "runtime/objects/number.h"

/* Nothing here can raise, so deep nesting and Ctrl-C are left to the full protocol. */
ALWAYS_INLINE bool must_give_up(int depth)
{
    enum { DEEPEST = 3 };
    return UNLIKELY(depth > DEEPEST || runtime.interrupted);
}

void explain_unhashable(Object *key, const char *role)
{
    if (pending_exception->type != &TypeError)
        return;
    OWNED Object *cause = error_take();
    raise_error(&TypeError, "cannot use '%T' as a %s (%S)", key, role, cause);
}

/* Keys are mostly tuples of atoms, and for those this makes no call. */
int plain_tuple_equals(Object *left, Object *right)
{
    ssize_t length = tuple_length(left);
    if (UNLIKELY(length != tuple_length(right)))
        return UNDECIDED;
    for (ssize_t i = 0; i < length; i++) {
        Object *first = tuple_items(left)[i], *second = tuple_items(right)[i];
        if (first == second)
            continue;
        if (first->kind != KIND_INT || second->kind != KIND_INT)
            return plain_other_equals(left, right, 0);
        if (int_value(first) != int_value(second))
            return NO;
    }
    return YES;
}

ALWAYS_INLINE bool is_int_or_bool(Object *object)
{
    return object->kind == KIND_INT || object->kind == KIND_BOOL;
}

/* Objects of different families are never equal. Zero is no family. */
ALWAYS_INLINE int family_of(Object *object)
{
    static const uint8_t families[KIND_INSTANCE + 1] = {
        [KIND_INT] = 1, [KIND_FLOAT] = 1, [KIND_BOOL] = 1,
        [KIND_STR] = 2, [KIND_TUPLE] = 3, [KIND_LIST] = 4,
    };
    return object == None ? 5 : families[object->kind];
}

static __attribute__((noinline)) int items_equal(Object *left, Object *right, int depth)
{
    ssize_t length = sequence_length(left);
    /* CPython compares the items of tuples even if the lengths differ, and they may be watching. */
    if (length != sequence_length(right) || must_give_up(depth))
        return length != sequence_length(right) && is_list(left) ? NO : UNDECIDED;
    Object **firsts = sequence_items(left), **seconds = sequence_items(right);
    for (ssize_t i = 0; i < length; i++) {
        int verdict = atom_equals(firsts[i], seconds[i]);
        if (verdict == UNDECIDED)
            verdict = plain_other_equals(firsts[i], seconds[i], depth + 1);
        if (verdict != YES)
            return verdict;
    }
    return YES;
}

int plain_other_equals(Object *left, Object *right, int depth)
{
    if (are_plain_sequences(left, right))
        return items_equal(left, right, depth);
    if (left->kind == KIND_FLOAT && right->kind == KIND_FLOAT)
        return float_value(left) == float_value(right);
    if (is_int_or_bool(left) && is_int_or_bool(right))
        return int_value(left) == int_value(right);
    if (compare_by_identity(left, right))
        return left == right;
    if (left->type == &complex_type && right->type == &complex_type)
        return complex_value(left) == complex_value(right);
    int family = family_of(left), other = family_of(right);
    return family && other && family != other ? NO : UNDECIDED;
}

int plain_sequence_order(Object *left, Object *right, int depth)
{
    if (must_give_up(depth))
        return UNDECIDED;
    ssize_t left_length = sequence_length(left), right_length = sequence_length(right);
    Object **firsts = sequence_items(left), **seconds = sequence_items(right);
    for (ssize_t i = 0; i < left_length && i < right_length; i++) {
        int order = firsts[i] == seconds[i] ? 0 : plain_order(firsts[i], seconds[i], depth + 1);
        if (order)
            return order;
    }
    return (left_length > right_length) - (left_length < right_length);
}

int plain_comparison(Object *left, Object *right, Comparison comparison)
{
    if (left->type == &int_type && right->type == &int_type)
        return comparison_holds(comparison, int_order(left, right), 0);
    int verdict = is_equality(comparison)            ? plain_other_equals(left, right, 0)
                  : are_plain_sequences(left, right) ? plain_sequence_order(left, right, 0)
                                                     : UNDECIDED;
    return verdict == UNDECIDED ? UNDECIDED
                                : comparison_holds(comparison, verdict, is_equality(comparison));
}

ALWAYS_INLINE bool as_exact_double(Object *number, double *value)
{
    bool is_exact_int = number->kind == KIND_INT && is_exact_as_double(int_value(number));
    if (is_exact_int || number->kind == KIND_FLOAT)
        *value = is_exact_int ? (double)int_value(number) : float_value(number);
    return is_exact_int || number->kind == KIND_FLOAT;
}

Truth held_equals(Object *left, Object *right)
{
    OWNED Object *first = incref(left), *second = incref(right);
    return object_equals(first, second);
}

Truth held_compare(Object *left, Object *right, Comparison comparison)
{
    double first_value, second_value;
    if (as_exact_double(left, &first_value) && as_exact_double(right, &second_value))
        return comparison == LESS ? first_value < second_value : first_value > second_value;
    OWNED Object *first = incref(left), *second = incref(right);
    return truth_of_steal(object_compare(first, second, comparison));
}
