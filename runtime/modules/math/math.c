/* math.c: the math module's functions of floats, most of which are C's own.
 *
 * C answers a bad argument with a NaN or an infinity. Python raises ValueError where there is no
 * answer and OverflowError where it is too large, and passes on those that the caller gave. */
#include "runtime/modules/math/math.h"

#include <float.h>
#include <math.h>

#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/int/big.h"
#include "runtime/objects/tuple.h"

void *raise_math_domain_error(void)
{
    return raise_error(&ValueError, "math domain error");
}

void *raise_math_range_error(void)
{
    return raise_error(&OverflowError, "math range error");
}

/* For a result that is not finite. */
COLD static bool check_unusual(double x, double result, const char *expected, bool overflows)
{
    if (isnan(x) || (isinf(x) && isinf(result)))
        return true;
    if (isinf(result) && overflows)
        return raise_math_range_error();
    OWNED Object *argument = float_new(x);
    return argument && raise_error(&ValueError, "expected %s, got %R", expected, argument);
}

static double degrees(double x)
{
    return x * (180 / M_PI);
}

static double radians(double x)
{
    return x * (M_PI / 180);
}

static double last_place(double x)
{
    double size = fabs(x);
    return isinf(size)       ? size
           : size == DBL_MAX ? size - nextafter(size, 0)
                             : nextafter(size, INFINITY) - size;
}

#define UP_TO_ONE "a number in range from -1 up to 1"
#define FINITE "a finite input"
#define NO_POLE "a noninteger or positive integer"

/* Name, C function, and what it expects. An infinite result of one that OVERFLOWS is a range
 * error; of any other, a pole. One that expects NULL never raises. */
enum { BOUNDED, OVERFLOWS };
#define EACH_FUNCTION_OF_ONE(X)                                                       \
    X(acos, acos, UP_TO_ONE, BOUNDED, "Return the arc cosine, in radians.")           \
    X(acosh, acosh, "argument value not less than 1", BOUNDED, "Invert cosh.")        \
    X(asin, asin, UP_TO_ONE, BOUNDED, "Return the arc sine, in radians.")             \
    X(asinh, asinh, NULL, BOUNDED, "Invert sinh.")                                    \
    X(atan, atan, NULL, BOUNDED, "Return the arc tangent, in radians.")               \
    X(atanh, atanh, "a number between -1 and 1", BOUNDED, "Invert tanh.")             \
    X(cbrt, cbrt, NULL, BOUNDED, "Return the cube root.")                             \
    X(cos, cos, FINITE, BOUNDED, "Return the cosine of an angle in radians.")         \
    X(cosh, cosh, FINITE, OVERFLOWS, "Return the hyperbolic cosine.")                 \
    X(degrees, degrees, NULL, BOUNDED, "Convert radians to degrees.")                 \
    X(erf, erf, NULL, BOUNDED, "Return the error function.")                          \
    X(erfc, erfc, NULL, BOUNDED, "Return 1 - erf(x), accurately.")                    \
    X(exp, exp, FINITE, OVERFLOWS, "Return e ** x.")                                  \
    X(exp2, exp2, FINITE, OVERFLOWS, "Return 2 ** x.")                                \
    X(expm1, expm1, FINITE, OVERFLOWS, "Return exp(x) - 1, accurately.")              \
    X(fabs, fabs, NULL, BOUNDED, "Return the absolute value, as a float.")            \
    X(gamma, gamma_of, NO_POLE, OVERFLOWS, "Return the gamma function.")              \
    X(lgamma, log_gamma_of, NO_POLE, OVERFLOWS, "Return log(abs(gamma(x))).")         \
    X(log1p, log1p, "argument value > -1", BOUNDED, "Return log(1 + x), accurately.") \
    X(radians, radians, NULL, BOUNDED, "Convert degrees to radians.")                 \
    X(sin, sin, FINITE, BOUNDED, "Return the sine of an angle in radians.")           \
    X(sinh, sinh, FINITE, OVERFLOWS, "Return the hyperbolic sine.")                   \
    X(sqrt, sqrt, "a nonnegative input", BOUNDED, "Return the square root.")          \
    X(tan, tan, FINITE, BOUNDED, "Return the tangent of an angle in radians.")        \
    X(tanh, tanh, NULL, BOUNDED, "Return the hyperbolic tangent.")                    \
    X(ulp, last_place, NULL, BOUNDED, "Return the value of the last bit of x.")

ALWAYS_INLINE Object *apply(double (*function)(double), Object *number, const char *expected,
                            bool overflows)
{
    double x;
    if (!number_to_double(number, &x))
        return NULL;
    double result = function(x);
    if (expected && UNLIKELY(!isfinite(result)) && !check_unusual(x, result, expected, overflows))
        return NULL;
    return float_new(result);
}

#define DEFINE_FUNCTION_OF_ONE(name, function, expected, overflows, doc)                  \
    static Object *math_##name(Object *module, Args args)                                 \
    {                                                                                     \
        Object *x;                                                                        \
        return PARSE(args, REQUIRED(x)) ? apply(function, x, expected, overflows) : NULL; \
    }

#define EACH_TEST(X)                                                                           \
    X(isfinite, isfinite(x), "Tell whether x is neither infinite nor a NaN.")                  \
    X(isinf, isinf(x), "Tell whether x is infinite.")                                          \
    X(isnan, isnan(x), "Tell whether x is a NaN.")                                             \
    X(isnormal, isnormal(x), "Tell whether x is finite, and has its full precision.")          \
    X(issubnormal, fpclassify(x) == FP_SUBNORMAL, "Tell whether x is too small to be normal.") \
    X(signbit, signbit(x), "Tell whether the sign of x is a minus.")

#define DEFINE_TEST(name, test, doc)                             \
    static Object *math_##name(Object *module, Args args)        \
    {                                                            \
        double x;                                                \
        return PARSE(args, REQUIRED(x)) ? bool_new(test) : NULL; \
    }

#define EACH_FUNCTION_OF_TWO(X)                                                   \
    X(atan2, atan2, "Return the angle of the point (x, y), given y and then x.")  \
    X(copysign, copysign, "Return the first number with the sign of the second.") \
    X(fmax, fmax, "Return the larger number, ignoring a NaN.")                    \
    X(fmin, fmin, "Return the smaller number, ignoring a NaN.")                   \
    X(fmod, fmod, "Return the remainder of x / y that has the sign of x.")        \
    X(pow, double_power, "Return x ** y, as a float.")                            \
    X(remainder, remainder, "Return the remainder of x / y that is nearest to zero.")

static Object *checked_result(double result, double x, double y)
{
    if (LIKELY(isfinite(result)) || isnan(x) || isnan(y))
        return float_new(result);
    if (isinf(result) && (isinf(x) || isinf(y)))
        return float_new(result);
    return isnan(result) || x == 0 ? raise_math_domain_error() : raise_math_range_error();
}

#define DEFINE_FUNCTION_OF_TWO(name, function, doc)                                         \
    static Object *math_##name(Object *module, Args args)                                   \
    {                                                                                       \
        double x, y;                                                                        \
        return PARSE(args, REQUIRED(x), REQUIRED(y)) ? checked_result(function(x, y), x, y) \
                                                     : NULL;                                \
    }

// clang-format off
EACH_FUNCTION_OF_ONE(DEFINE_FUNCTION_OF_ONE)
EACH_TEST(DEFINE_TEST)
EACH_FUNCTION_OF_TWO(DEFINE_FUNCTION_OF_TWO)

/* An int too large for a float still has a logarithm. */
ALWAYS_INLINE bool logarithm(double (*function)(double), Object *number, double *result)
// clang-format on
{
    double x;
    if (is_int(number) && int_sign(number) <= 0)
        return raise_error(&ValueError, "expected a positive input");
    if (!number_to_double(number, &x)) {
        if (!is_int(number) || !error_catch(&OverflowError))
            return false;
        int64_t exponent;
        double fraction = int_split_exponent(number, &exponent);
        *result = fma(function(2), (double)exponent, function(fraction));
        return true;
    }
    *result = function(x);
    return isfinite(*result) || check_unusual(x, *result, "a positive input", BOUNDED);
}

static Object *math_log(Object *module, Args args)
{
    Object *x, *base = NULL;
    double top = 0, bottom = 1;
    if (!PARSE(args, REQUIRED(x), OPTIONAL(base)) || !logarithm(log, x, &top) ||
        (base && !logarithm(log, base, &bottom)))
        return NULL;
    return bottom != 0 ? float_new(top / bottom)
                       : raise_error(&ZeroDivisionError, "division by zero");
}

static Object *math_log2(Object *module, Args args)
{
    Object *x;
    double result = 0;
    return PARSE(args, REQUIRED(x)) && logarithm(log2, x, &result) ? float_new(result) : NULL;
}

static Object *math_log10(Object *module, Args args)
{
    Object *x;
    double result = 0;
    return PARSE(args, REQUIRED(x)) && logarithm(log10, x, &result) ? float_new(result) : NULL;
}

ALWAYS_INLINE Object *round_by(double (*function)(double), Object *method, Object *number)
{
    if (number->kind == KIND_INT)
        return incref(number);
    if (number->kind != KIND_FLOAT) {
        Object *result = object_call_special(number, method, NO_ARGS);
        if (result || error_pending())
            return result;
        if (function == trunc)
            return raise_error(&TypeError, "type %T doesn't define __trunc__ method", number);
    }
    double x;
    return number_to_double(number, &x) ? int_from_double(function(x)) : NULL;
}

static Object *math_floor(Object *module, Args args)
{
    Object *x;
    return PARSE(args, REQUIRED(x)) ? round_by(floor, NAME(__floor__), x) : NULL;
}

static Object *math_ceil(Object *module, Args args)
{
    Object *x;
    return PARSE(args, REQUIRED(x)) ? round_by(ceil, NAME(__ceil__), x) : NULL;
}

static Object *math_trunc(Object *module, Args args)
{
    Object *x;
    return PARSE(args, REQUIRED(x)) ? round_by(trunc, NAME(__trunc__), x) : NULL;
}

static Object *math_frexp(Object *module, Args args)
{
    double x;
    int exponent = 0;
    if (!PARSE(args, REQUIRED(x)))
        return NULL;
    double fraction = isfinite(x) ? frexp(x, &exponent) : x;
    return TUPLE_STEAL(float_new(fraction), int_new(exponent));
}

static Object *math_ldexp(Object *module, Args args)
{
    double x;
    Object *i;
    ssize_t exponent;
    if (!PARSE(args, REQUIRED(x), REQUIRED(i)))
        return NULL;
    if (!is_int(i))
        return raise_error(&TypeError, "Expected an int as second argument to ldexp.");
    return object_to_size(i, &exponent, NULL) ? checked_result(scalbln(x, exponent), x, 0) : NULL;
}

static Object *math_modf(Object *module, Args args)
{
    double x, whole;
    if (!PARSE(args, REQUIRED(x)))
        return NULL;
    double fraction = modf(x, &whole);
    return TUPLE_STEAL(float_new(fraction), float_new(whole));
}

static Object *math_fma(Object *module, Args args)
{
    double x, y, z;
    if (!PARSE(args, REQUIRED(x), REQUIRED(y), REQUIRED(z)))
        return NULL;
    double result = fma(x, y, z);
    if (isnan(result) && !isnan(x) && !isnan(y) && !isnan(z))
        return raise_error(&ValueError, "invalid operation in fma");
    if (isinf(result) && isfinite(x) && isfinite(y) && isfinite(z))
        return raise_error(&OverflowError, "overflow in fma");
    return float_new(result);
}

/* Numbers the doubles in order, outwards from zero: their bits already count that way. */
static int64_t rank_of(double x)
{
    int64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits < 0 ? -(bits & INT64_MAX) : bits;
}

static Object *math_nextafter(Object *module, Args args)
{
    double x, y;
    Object *steps = None;
    if (!PARSE(args, REQUIRED(x), REQUIRED(y), KEYWORD(steps)))
        return NULL;
    if (steps == None)
        return float_new(nextafter(x, y));
    OWNED Object *index = object_to_index(steps);
    uint64_t count;
    if (!index)
        return NULL;
    if (int_sign(index) < 0)
        return raise_error(&ValueError, "steps must be a non-negative integer");
    if (!int_sign(index) || isnan(x))
        return float_new(x);
    uint64_t from = rank_of(x), to = rank_of(y);
    if (isnan(y) || !int_to_unsigned(index, &count) || count >= (x < y ? to - from : from - to))
        return float_new(y);
    int64_t rank = (int64_t)(x < y ? from + count : from - count);
    double size;
    memcpy(&size, &(uint64_t){magnitude_of(rank)}, sizeof size);
    return float_new(copysign(size, rank ? (double)rank : x));
}

ALWAYS_INLINE double size_of(double complex z)
{
    return cimag(z) == 0 ? fabs(creal(z)) : cabs(z);
}

Object *numbers_are_close(double complex a, double complex b, double relative, double absolute)
{
    if (relative < 0 || absolute < 0)
        return raise_error(&ValueError, "tolerances must be non-negative");
    if (a == b || isinf(creal(a)) || isinf(cimag(a)) || isinf(creal(b)) || isinf(cimag(b)))
        return bool_new(a == b);
    double gap = size_of(a - b);
    return bool_new(gap <= absolute || gap <= relative * size_of(a) ||
                    gap <= relative * size_of(b));
}

static Object *math_isclose(Object *module, Args args)
{
    double a, b, rel_tol = 1e-9, abs_tol = 0;
    if (!PARSE(args, NAMED(a), NAMED(b), KEYWORD(rel_tol), KEYWORD(abs_tol)))
        return NULL;
    return numbers_are_close(a, b, rel_tol, abs_tol);
}

#define ROW_OF_ONE(name, function, expected, overflows, doc) METHOD(math, name, doc),
#define ROW_OF_TEST(name, test, doc) METHOD(math, name, doc),
#define ROW_OF_TWO(name, function, doc) METHOD(math, name, doc),

// clang-format off
static const Method math_functions[] = {
    EACH_FUNCTION_OF_ONE(ROW_OF_ONE)
    EACH_TEST(ROW_OF_TEST)
    EACH_FUNCTION_OF_TWO(ROW_OF_TWO)
    METHOD(math, log, "Return the logarithm to a base, which is e unless given."),
    METHOD(math, log2, "Return the logarithm to base 2."),
    METHOD(math, log10, "Return the logarithm to base 10."),
    METHOD(math, floor, "Round down to an int."),
    METHOD(math, ceil, "Round up to an int."),
    METHOD(math, trunc, "Round towards zero, to an int."),
    METHOD(math, frexp, "Return m and e such that x == m * 2 ** e."),
    METHOD(math, ldexp, "Return x * 2 ** i."),
    METHOD(math, modf, "Return the fraction and the whole part."),
    METHOD(math, fma, "Return x * y + z, rounded once."),
    METHOD(math, nextafter, "Return the float some steps from x towards y."),
    METHOD(math, isclose, "Tell whether two numbers agree within a tolerance."),
    {0},
};
// clang-format on

bool math_add_constants(Object *module)
{
    return module_add_steal(module, "pi", float_new(M_PI)) &&
           module_add_steal(module, "e", float_new(M_E)) &&
           module_add_steal(module, "tau", float_new(2 * M_PI)) &&
           module_add_steal(module, "inf", float_new(INFINITY)) &&
           module_add_steal(module, "nan", float_new(NAN));
}

NATIVE_MODULE(math)
{
    return module_add_functions(module, math_functions) &&
           module_add_functions(module, math_integer_functions) &&
           module_add_functions(module, math_sum_functions) && math_add_constants(module);
}
