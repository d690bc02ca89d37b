/* float.h: float and complex. Neither is ever cached. */
#pragma once

#include "runtime/memory/heap.h"

typedef struct {
    Object object;
    double value;
} Float;

typedef struct {
    Object object;
    double real, imaginary;
} Complex;

extern Type float_type, complex_type;

#define is_float(candidate) (((candidate)->type->flags & TYPE_IS_FLOAT) != 0)

ALWAYS_INLINE double float_value(Object *number)
{
    return ((Float *)number)->value;
}

ALWAYS_INLINE Object *float_new(double value)
{
    Object *number = heap_allocate(&float_type, KIND_FLOAT, sizeof(Float), false);
    if (LIKELY(number))
        ((Float *)number)->value = value;
    return number;
}

/* Arithmetic for the VM and for float's slots alike. False leaves the operation to the slot. */
ALWAYS_INLINE bool float_arithmetic(Operator operation, double left, double right, double *result)
{
    switch (operation) {
    case OPERATOR_ADD:
        *result = left + right;
        return true;
    case OPERATOR_SUBTRACT:
        *result = left - right;
        return true;
    case OPERATOR_MULTIPLY:
        *result = left * right;
        return true;
    case OPERATOR_TRUE_DIVIDE:
        if (UNLIKELY(right == 0))
            return false;
        *result = left / right;
        return true;
    default:
        return false;
    }
}

/* float(text), from ASCII; underscores are allowed where a literal allows them. */
MUST_CHECK bool float_parse(const char *text, size_t length, double *result);

/* float(object). */
Object *float_from_object(Object *object);
/* round(value, places). */
Object *float_round(double value, ssize_t places);
/* The hash of a float. A NaN equals nothing, so it takes the address of `owner` instead. */
Hash hash_of_double(double value, Object *owner);

Object *complex_new(double real, double imaginary);
/* From a complex, or through __complex__, __float__ or __index__. */
MUST_CHECK bool object_to_complex(Object *object, double _Complex *result);
