/* numbers.c: the arithmetic operators, and conversions to C numbers, for any object. */
#include "runtime/objects/dict.h"
#include "runtime/objects/number.h"

#define OPERATOR_SYMBOL(name, symbol, method) symbol,
static const char *const symbols[] = {EACH_OPERATOR(OPERATOR_SYMBOL)};

/* Calls a slot, if there is one. False if that did not settle the matter. */
ALWAYS_INLINE bool settles(BinaryFunction slot, Object *left, Object *right, Object **result)
{
    if (!slot)
        return false;
    if ((*result = slot(left, right)) != NotImplemented)
        return true;
    decref(NotImplemented);
    return false;
}

/* The left operand goes first, unless the right one is of a subclass with its own idea. */
ALWAYS_INLINE bool either_settles(Object *left, Object *right, Operator operation, Object **result)
{
    BinaryFunction own = left->type->binary[operation], other = right->type->binary[operation];
    if (own == other || !other)
        return settles(own, left, right, result);
    if (own && (right->kind == KIND_INSTANCE || is_dict(right)) &&
        is_subtype(right->type, left->type))
        return settles(other, left, right, result) || settles(own, left, right, result);
    return settles(own, left, right, result) || settles(other, left, right, result);
}

static Object *repeat_by(Object *(*repeat)(Object *, ssize_t), Object *sequence, Object *count)
{
    ssize_t times;
    if (!count->type->to_index)
        return raise_error(&TypeError, "can't multiply sequence by non-int of type '%T'", count);
    return object_to_size(count, &times, &OverflowError) ? repeat(sequence, times) : NULL;
}

/* A sequence's + and * come last, so that a number-like operand can take them over. */
static Object *as_sequences(Object *left, Object *right, Operator operation, bool in_place)
{
    Type *type = left->type;
    if (operation == OPERATOR_ADD && in_place && type->concatenate_in_place)
        return type->concatenate_in_place(left, right);
    if (operation == OPERATOR_ADD && type->concatenate)
        return type->concatenate(left, right);
    if (operation == OPERATOR_MULTIPLY && type->repeat)
        return repeat_by(in_place && type->repeat_in_place ? type->repeat_in_place : type->repeat,
                         left, right);
    if (operation == OPERATOR_MULTIPLY && right->type->repeat)
        return repeat_by(right->type->repeat, right, left);
    const char *suffix = in_place ? "=" : operation == OPERATOR_POWER ? " or pow()" : "";
    return raise_error(&TypeError, "unsupported operand type(s) for %s%s: '%T' and '%T'",
                       symbols[operation], suffix, left, right);
}

Object *object_binary(Object *left, Object *right, Operator operation)
{
    Object *result;
    return either_settles(left, right, operation, &result)
               ? result
               : as_sequences(left, right, operation, false);
}

Object *object_in_place(Object *left, Object *right, Operator operation)
{
    Object *result;
    if (settles(left->type->in_place[operation], left, right, &result) ||
        either_settles(left, right, operation, &result))
        return result;
    return as_sequences(left, right, operation, true);
}

Object *object_binary_declined(Object *left, Object *right, Operator operation, bool in_place)
{
    Object *result;
    return left->type != right->type &&
                   settles(right->type->binary[operation], left, right, &result)
               ? result
               : as_sequences(left, right, operation, in_place);
}

Object *object_unary(Object *object, Unary operation)
{
    static const char *const names[] = {"unary -", "unary +", "unary ~", "abs()"};
    UnaryFunction slot = object->type->unary[operation];
    return slot
               ? slot(object)
               : raise_error(&TypeError, "bad operand type for %s: '%T'", names[operation], object);
}

Object *object_to_index(Object *object)
{
    if (is_int(object))
        return int_exact(object);
    if (!object->type->to_index)
        return raise_error(&TypeError, "'%T' object cannot be interpreted as an integer", object);
    OWNED Object *index = object->type->to_index(object);
    if (index && !is_int(index))
        return raise_error(&TypeError, "%T.__index__() must return an int, not %T", object, index);
    return index ? int_exact(index) : NULL;
}

bool object_to_size(Object *object, ssize_t *result, Type *overflow)
{
    if (LIKELY(object->kind == KIND_INT)) {
        *result = int_value(object);
        return true;
    }
    OWNED Object *index = object_to_index(object);
    if (!index)
        return false;
    if (int_is_big(index) && overflow)
        return raise_error(overflow, "cannot fit '%T' into an index-sized integer", object);
    *result = !int_is_big(index) ? int_value(index) : int_sign(index) < 0 ? INT64_MIN : INT64_MAX;
    return true;
}

bool object_to_double(Object *object, double *result)
{
    if (is_float(object) || object->type == &int_type)
        return real_to_double(object, result);
    if (!object->type->to_float && !object->type->to_index)
        return raise_error(&TypeError, "must be real number, not %T", object);
    OWNED Object *number = float_from_object(object);
    return number && real_to_double(number, result);
}
