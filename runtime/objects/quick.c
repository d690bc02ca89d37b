/* quick.c: the parts of quick.h that are too long to repeat in line. */
#include "runtime/objects/quick.h"

void explain_unhashable(Object *key, const char *role)
{
    if (pending_exception->type != &TypeError)
        return;
    OWNED Object *cause = error_take();
    raise_error(&TypeError, "cannot use '%T' as a %s (%S)", key, role, cause);
}

int plain_tuple_equals(Object *left, Object *right)
{
    if (tuple_length(left) != tuple_length(right))
        return UNDECIDED; /* CPython compares the items even so, and they may be watching */
    for (ssize_t i = 0; i < tuple_length(left); i++) {
        int verdict = atom_equals(tuple_items(left)[i], tuple_items(right)[i]);
        if (verdict != YES)
            return verdict;
    }
    return YES;
}

int plain_tuple_order(Object *left, Object *right, int depth)
{
    enum { DEEPEST = 3 }; /* nothing here can raise RecursionError */
    if (depth > DEEPEST)
        return UNDECIDED;
    ssize_t left_length = tuple_length(left), right_length = tuple_length(right);
    for (ssize_t i = 0; i < left_length && i < right_length; i++) {
        Object *first = tuple_items(left)[i], *second = tuple_items(right)[i];
        int order = first == second ? 0 : plain_order(first, second, depth + 1);
        if (order)
            return order;
    }
    return (left_length > right_length) - (left_length < right_length);
}

Truth held_equals(Object *left, Object *right)
{
    OWNED Object *first = incref(left), *second = incref(right);
    return object_equals(first, second);
}

Truth held_compare(Object *left, Object *right, Comparison comparison)
{
    OWNED Object *first = incref(left), *second = incref(right);
    return object_compare_truth(first, second, comparison);
}
