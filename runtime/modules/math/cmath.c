/* cmath.c: the cmath module.
 *
 * C and Python agree on the branch cuts and on the infinite and NaN cases. What C reports through
 * a result that is not finite, Python raises. For some functions C's last digits are not CPython's,
 * so ordinary arguments go through the formulas of Kahan's "Branch Cuts for Complex Elementary
 * Functions", as they do there. */
#include <math.h>

#include "runtime/core/module.h"
#include "runtime/modules/math/math.h"
#include "runtime/objects/tuple.h"

static bool is_finite(double complex z)
{
    return isfinite(creal(z)) && isfinite(cimag(z));
}

static bool has_infinity(double complex z)
{
    return isinf(creal(z)) || isinf(cimag(z));
}

static bool has_nan(double complex z)
{
    return isnan(creal(z)) || isnan(cimag(z));
}

static bool parse_complex(const char *function, Args args, double complex *value)
{
    Object *z;
    return PARSE_AS(function, args, REQUIRED(z)) && object_to_complex(z, value);
}

/* An infinite result of a finite argument is an overflow for those that GROW, and else a pole. */
enum { HAS_POLES, GROWS };

static bool check(double complex z, double complex result, bool grows)
{
    if (has_nan(result) && !has_nan(z))
        return raise_math_domain_error();
    if (has_infinity(result) && is_finite(z))
        return grows ? raise_math_range_error() : raise_math_domain_error();
    return true;
}

static Object *apply(const char *name, Args args, double complex (*function)(double complex),
                     bool grows)
{
    double complex z;
    if (!parse_complex(name, args, &z))
        return NULL;
    double complex result = function(z);
    return check(z, result, grows) ? complex_from(result) : NULL;
}

/* No square of such a number's size overflows or vanishes. */
static bool is_ordinary(double complex z)
{
    double size = fabs(creal(z)) + fabs(cimag(z));
    return size > 1e-150 && size < 1e150;
}

static double complex natural_logarithm(double complex z)
{
    if (!is_ordinary(z))
        return clog(z);
    double radius = cabs(z), x = fabs(creal(z)), y = fabs(cimag(z));
    double larger = x > y ? x : y, smaller = x > y ? y : x;
    bool is_near_one = radius >= 0.71 && radius <= 1.73; /* where log() would lose digits */
    return complex_of(is_near_one ? log1p((larger - 1) * (larger + 1) + smaller * smaller) / 2
                                  : log(radius),
                      carg(z));
}

static double complex common_logarithm(double complex z)
{
    return natural_logarithm(z) / M_LN10;
}

static double complex inverse_cos(double complex z)
{
    if (!is_ordinary(z))
        return cacos(z);
    double complex below = csqrt(complex_of(1 - creal(z), -cimag(z))), above = csqrt(z + 1.0);
    return complex_of(2 * atan2(creal(below), creal(above)), asinh(cimag(conj(above) * below)));
}

static double complex inverse_cosh(double complex z)
{
    if (!is_ordinary(z))
        return cacosh(z);
    double complex below = csqrt(z - 1.0), above = csqrt(z + 1.0);
    return complex_of(asinh(creal(conj(below) * above)), 2 * atan2(cimag(below), creal(above)));
}

static double complex inverse_sinh(double complex z)
{
    if (!is_ordinary(z))
        return casinh(z);
    double x = creal(z), y = cimag(z);
    double complex above = csqrt(complex_of(1 + y, -x)), below = csqrt(complex_of(1 - y, x));
    return complex_of(asinh(cimag(conj(above) * below)), atan2(y, creal(above * below)));
}

static double complex inverse_tanh(double complex z)
{
    double x = creal(z), y = cimag(z);
    if (!is_ordinary(z) || !is_ordinary(complex_of(fabs(x) - 1, y)))
        return catanh(z);
    if (x < 0)
        return -inverse_tanh(-z);
    return complex_of(log1p(4 * x / ((1 - x) * (1 - x) + y * y)) / 4,
                      -atan2(-2 * y, (1 - x) * (1 + x) - y * y) / 2);
}

static double complex hyperbolic_tan(double complex z)
{
    if (!is_ordinary(z) || fabs(creal(z)) > 700)
        return ctanh(z);
    double along = tanh(creal(z)), across = tan(cimag(z)), secant = 1 / cosh(creal(z));
    double bottom = 1 + along * across * (along * across);
    return complex_of(along * (1 + across * across) / bottom, across / bottom * secant * secant);
}

/* A circular function is the hyperbolic one, a quarter turn round: -i * function(i * z). */
#define DEFINE_TURNED(name, function)                                      \
    static double complex name(double complex z)                           \
    {                                                                      \
        double complex result = function(complex_of(-cimag(z), creal(z))); \
        return complex_of(cimag(result), -creal(result));                  \
    }

DEFINE_TURNED(inverse_sin, inverse_sinh)
DEFINE_TURNED(inverse_tan, inverse_tanh)
DEFINE_TURNED(circular_tan, hyperbolic_tan)

#define EACH_FUNCTION(X)                                        \
    X(acos, inverse_cos, HAS_POLES, "Return the arc cosine.")   \
    X(acosh, inverse_cosh, HAS_POLES, "Invert cosh.")           \
    X(asin, inverse_sin, HAS_POLES, "Return the arc sine.")     \
    X(asinh, inverse_sinh, HAS_POLES, "Invert sinh.")           \
    X(atan, inverse_tan, HAS_POLES, "Return the arc tangent.")  \
    X(atanh, inverse_tanh, HAS_POLES, "Invert tanh.")           \
    X(cos, ccos, GROWS, "Return the cosine.")                   \
    X(cosh, ccosh, GROWS, "Return the hyperbolic cosine.")      \
    X(exp, cexp, GROWS, "Return e ** z.")                       \
    X(log10, common_logarithm, HAS_POLES, "Return log(z, 10).") \
    X(sin, csin, GROWS, "Return the sine.")                     \
    X(sinh, csinh, GROWS, "Return the hyperbolic sine.")        \
    X(sqrt, csqrt, GROWS, "Return the square root.")            \
    X(tan, circular_tan, GROWS, "Return the tangent.")          \
    X(tanh, hyperbolic_tan, GROWS, "Return the hyperbolic tangent.")

#define DEFINE_FUNCTION(name, function, grows, doc)        \
    static Object *cmath_##name(Object *module, Args args) \
    {                                                      \
        return apply(__func__, args, function, grows);     \
    }

// clang-format off
EACH_FUNCTION(DEFINE_FUNCTION)

static bool logarithm(Object *number, double complex *result)
// clang-format on
{
    double complex z;
    return object_to_complex(number, &z) && check(z, *result = natural_logarithm(z), HAS_POLES);
}

static Object *cmath_log(Object *module, Args args)
{
    Object *z, *base = NULL;
    double complex top, bottom;
    if (!PARSE(args, REQUIRED(z), OPTIONAL(base)) || !logarithm(z, &top))
        return NULL;
    if (!base)
        return complex_from(top);
    if (!logarithm(base, &bottom))
        return NULL;
    return bottom == 0 ? raise_math_domain_error() : complex_from(complex_quotient(top, bottom));
}

static Object *cmath_phase(Object *module, Args args)
{
    double complex z;
    return parse_complex(__func__, args, &z) ? float_new(carg(z)) : NULL;
}

static Object *cmath_polar(Object *module, Args args)
{
    double complex z;
    if (!parse_complex(__func__, args, &z))
        return NULL;
    double radius = cabs(z);
    return check(z, radius, GROWS) ? TUPLE_STEAL(float_new(radius), float_new(carg(z))) : NULL;
}

static Object *cmath_rect(Object *module, Args args)
{
    double r, phi;
    if (!PARSE(args, REQUIRED(r), REQUIRED(phi)))
        return NULL;
    if (isinf(phi) && r != 0 && !isnan(r))
        return raise_math_domain_error();
    if (!isfinite(phi) && (r == 0 || isinf(r)))
        return complex_new(fabs(r), r == 0 ? 0 : NAN);
    if (phi == 0)
        return complex_new(r, isnan(r) ? 0 : copysign(1, r) * phi);
    return complex_new(r * cos(phi), r * sin(phi));
}

static Object *cmath_isfinite(Object *module, Args args)
{
    double complex z;
    return parse_complex(__func__, args, &z) ? bool_new(is_finite(z)) : NULL;
}

static Object *cmath_isinf(Object *module, Args args)
{
    double complex z;
    return parse_complex(__func__, args, &z) ? bool_new(has_infinity(z)) : NULL;
}

static Object *cmath_isnan(Object *module, Args args)
{
    double complex z;
    return parse_complex(__func__, args, &z) ? bool_new(has_nan(z)) : NULL;
}

static Object *cmath_isclose(Object *module, Args args)
{
    Object *a, *b;
    double rel_tol = 1e-9, abs_tol = 0;
    double complex x, y;
    if (!PARSE(args, NAMED(a), NAMED(b), KEYWORD(rel_tol), KEYWORD(abs_tol)) ||
        !object_to_complex(a, &x) || !object_to_complex(b, &y))
        return NULL;
    return numbers_are_close(x, y, rel_tol, abs_tol);
}

#define ROW(name, function, grows, doc) METHOD(cmath, name, doc),

// clang-format off
static const Method cmath_functions[] = {
    EACH_FUNCTION(ROW)
    METHOD(cmath, log, "Return the logarithm to a base, which is e unless given."),
    METHOD(cmath, phase, "Return the angle, in radians."),
    METHOD(cmath, polar, "Return the distance from zero and the angle."),
    METHOD(cmath, rect, "Return the number at a distance and an angle."),
    METHOD(cmath, isfinite, "Tell whether both parts are finite."),
    METHOD(cmath, isinf, "Tell whether either part is infinite."),
    METHOD(cmath, isnan, "Tell whether either part is a NaN."),
    METHOD(cmath, isclose, "Tell whether two numbers agree within a tolerance."),
    {0},
};
// clang-format on

NATIVE_MODULE(cmath)
{
    return module_add_functions(module, cmath_functions) && math_add_constants(module) &&
           module_add_steal(module, "infj", complex_new(0, INFINITY)) &&
           module_add_steal(module, "nanj", complex_new(0, NAN));
}
