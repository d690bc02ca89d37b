/* cmath.c: the cmath module, on C's complex functions.
 *
 * C and Python agree on the branch cuts and on the infinite and NaN cases. What C reports through
 * a result that is not finite, Python raises. */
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

static double complex common_logarithm(double complex z)
{
    return clog(z) / M_LN10;
}

#define EACH_FUNCTION(X)                                        \
    X(acos, cacos, HAS_POLES, "Return the arc cosine.")         \
    X(acosh, cacosh, HAS_POLES, "Invert cosh.")                 \
    X(asin, casin, HAS_POLES, "Return the arc sine.")           \
    X(asinh, casinh, HAS_POLES, "Invert sinh.")                 \
    X(atan, catan, HAS_POLES, "Return the arc tangent.")        \
    X(atanh, catanh, HAS_POLES, "Invert tanh.")                 \
    X(cos, ccos, GROWS, "Return the cosine.")                   \
    X(cosh, ccosh, GROWS, "Return the hyperbolic cosine.")      \
    X(exp, cexp, GROWS, "Return e ** z.")                       \
    X(log10, common_logarithm, HAS_POLES, "Return log(z, 10).") \
    X(sin, csin, GROWS, "Return the sine.")                     \
    X(sinh, csinh, GROWS, "Return the hyperbolic sine.")        \
    X(sqrt, csqrt, GROWS, "Return the square root.")            \
    X(tan, ctan, GROWS, "Return the tangent.")                  \
    X(tanh, ctanh, GROWS, "Return the hyperbolic tangent.")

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
    return object_to_complex(number, &z) && check(z, *result = clog(z), HAS_POLES);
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
