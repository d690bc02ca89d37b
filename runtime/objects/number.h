/* number.h: what int, float and complex have in common. */
#pragma once

#include <complex.h>

#include "runtime/core/protocol.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"

/* A number type writes one inline `operate(left, operation, right)`. These make a slot of it for
 * each operator, so that the compiler settles which operation it is. */
#define DEFINE_OPERATOR_SLOT(name)                          \
    static Object *slot_##name(Object *left, Object *right) \
    {                                                       \
        return operate(left, OPERATOR_##name, right);       \
    }
#define OPERATOR_SLOT(name) [OPERATOR_##name] = slot_##name,

#define is_real(candidate) (((candidate)->type->flags & (TYPE_IS_INT | TYPE_IS_FLOAT)) != 0)

/* Of an object that is_real(), whatever its class overrides. */
MUST_CHECK ALWAYS_INLINE bool real_to_double(Object *number, double *result)
{
    if (!is_float(number) && int_is_big(number))
        return int_to_double(number, result);
    *result = is_float(number) ? float_value(number) : (double)int_value(number);
    return true;
}

/* object_to_double(), with no call for the usual cases. */
MUST_CHECK ALWAYS_INLINE bool number_to_double(Object *number, double *result)
{
    if (LIKELY(number->kind == KIND_FLOAT))
        *result = float_value(number);
    else if (number->kind == KIND_INT)
        *result = (double)int_value(number);
    else
        return object_to_double(number, result);
    return true;
}

/* C's pow(), to the last bit, but quicker for squares and square roots. */
double double_power(double base, double exponent);

/* A running sum that also keeps what each addition rounded away (Neumaier's method). */
typedef struct {
    double total, lost;
} CompensatedSum;

ALWAYS_INLINE void compensated_add(CompensatedSum *sum, double term)
{
    double total = sum->total + term;
    sum->lost += __builtin_fabs(sum->total) >= __builtin_fabs(term) ? (sum->total - total) + term
                                                                    : (term - total) + sum->total;
    sum->total = total;
}

ALWAYS_INLINE double compensated_result(CompensatedSum sum)
{
    /* Adding nothing would lose the sign of a zero, and after an overflow `lost` is a NaN. */
    return sum.lost != 0 && __builtin_isfinite(sum.lost) ? sum.total + sum.lost : sum.total;
}

/* The end of a class method that makes a number: a subclass is called with it. NULL passes through.
 */
Object *number_as_class_steal(Object *number, Object *type);

/* glibc's CMPLX is not there for clang. */
ALWAYS_INLINE double complex complex_of(double real, double imaginary)
{
    return __builtin_complex(real, imaginary);
}

ALWAYS_INLINE double complex complex_value(Object *number)
{
    return complex_of(((Complex *)number)->real, ((Complex *)number)->imaginary);
}

ALWAYS_INLINE Object *complex_from(double complex value)
{
    return complex_new(creal(value), cimag(value));
}

Object *complex_power(double complex base, double complex exponent);
/* The divisor must not be zero. */
double complex complex_quotient(double complex top, double complex bottom);
