/* comparison.c: hashing, truth and the six comparisons, for any object. */
#include "runtime/objects/quick.h"

Hash object_hash(Object *object)
{
    return object->type->hash(object);
}

Hash hash_unhashable(Object *self)
{
    raise_error(&TypeError, "unhashable type: '%T'", self);
    return -1;
}

Truth object_is_true(Object *object)
{
    Type *type = object->type;
    if (type->is_true)
        return type->is_true(object);
    ssize_t length = type->length ? type->length(object) : 1;
    return length < 0 ? FAILED : length > 0;
}

/* Asks one operand. False if that did not settle the matter. */
ALWAYS_INLINE bool settles(Object *left, Object *right, Comparison comparison, bool asks_right,
                           Object **result)
{
    static const Comparison reflections[] = {GREATER,   GREATER_EQUAL, EQUAL,
                                             NOT_EQUAL, LESS,          LESS_EQUAL};
    *result = asks_right ? right->type->compare(right, left, reflections[comparison])
                         : left->type->compare(left, right, comparison);
    if (*result != NotImplemented)
        return true;
    decref(NotImplemented);
    return false;
}

static Object *ask_second(Object *left, Object *right, Comparison comparison, bool asks_right)
{
    static const char *const symbols[] = {"<", "<=", "==", "!=", ">", ">="};
    Object *result;
    if (settles(left, right, comparison, asks_right, &result))
        return result;
    if (is_equality(comparison))
        return equality_result(left == right, comparison);
    return raise_error(&TypeError, "'%s' not supported between instances of '%T' and '%T'",
                       symbols[comparison], left, right);
}

Object *object_compare(Object *left, Object *right, Comparison comparison)
{
    if (compare_by_identity(left, right) && is_equality(comparison))
        return equality_result(left == right, comparison);
    if (!check_stack(" in comparison") || !check_interrupt())
        return NULL;
    /* A subclass knows its base, and not the other way round, so it has the first word. */
    bool right_first = left->type != right->type && is_subtype(right->type, left->type);
    Object *result;
    return settles(left, right, comparison, right_first, &result)
               ? result
               : ask_second(left, right, comparison, !right_first);
}

Object *object_compare_declined(Object *left, Object *right, Comparison comparison)
{
    return ask_second(left, right, comparison, true);
}

Truth object_compare_truth(Object *left, Object *right, Comparison comparison)
{
    return truth_of_steal(object_compare(left, right, comparison));
}

Truth object_equals(Object *left, Object *right)
{
    return left == right ? YES : object_compare_truth(left, right, EQUAL);
}
