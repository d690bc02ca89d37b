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

static Object *ask_both(Object *first, Object *second, Comparison comparison, Comparison reflected)
{
    Object *result = first->type->compare(first, second, comparison);
    if (result != NotImplemented)
        return result;
    decref(result);
    return second->type->compare(second, first, reflected);
}

Object *object_compare(Object *left, Object *right, Comparison comparison)
{
    static const Comparison reflections[] = {GREATER,   GREATER_EQUAL, EQUAL,
                                             NOT_EQUAL, LESS,          LESS_EQUAL};
    static const char *const symbols[] = {"<", "<=", "==", "!=", ">", ">="};
    bool is_by_identity =
        left->type->compare == object_type.compare && right->type->compare == object_type.compare;
    if (is_by_identity && is_equality(comparison))
        return equality_result(left == right, comparison);
    if (!check_stack(" in comparison") || !check_interrupt())
        return NULL;
    /* A subclass knows its base, and not the other way round, so it has the first word. */
    bool right_first = left->type != right->type && is_subtype(right->type, left->type);
    Object *result = right_first ? ask_both(right, left, reflections[comparison], comparison)
                                 : ask_both(left, right, comparison, reflections[comparison]);
    if (result != NotImplemented)
        return result;
    decref(result);
    if (is_equality(comparison))
        return equality_result(left == right, comparison);
    return raise_error(&TypeError, "'%s' not supported between instances of '%T' and '%T'",
                       symbols[comparison], left, right);
}

Truth object_compare_truth(Object *left, Object *right, Comparison comparison)
{
    return truth_of_steal(object_compare(left, right, comparison));
}

Truth object_equals(Object *left, Object *right)
{
    return left == right ? YES : object_compare_truth(left, right, EQUAL);
}
