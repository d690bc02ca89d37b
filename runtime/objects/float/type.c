/* type.c: the float type: its operators, its constructor and its methods.
 *
 * A float is an IEEE 754 double. Where the hardware would answer a division by zero or an
 * overflowing power with infinity, Python raises instead.
 *
 * Seen from Python: no float is cached. float(x) and +x give back x itself; abs(x) does not. */
#include <errno.h>
#include <float.h>
#include <math.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float/decimal.h"
#include "runtime/objects/int/big.h"
#include "runtime/objects/number.h"
#include "runtime/objects/numeral.h"
#include "runtime/objects/tuple.h"

/* fmod() works a bit at a time. Where the quotient is moderate, one fused step is as exact. */
static double truncated_remainder(double left, double right)
{
    double quotient = left / right;
    if (!(left > 0 && right > 0 && quotient < 0x1p52 && quotient >= 1))
        return fmod(left, right);
    double rest = fma(-(double)(int64_t)quotient, right, left);
    return rest < 0 ? rest + right : rest; /* the quotient was rounded up */
}

/* The remainder takes the divisor's sign. */
static double floored_remainder(double left, double right)
{
    double rest = truncated_remainder(left, right);
    if (rest == 0)
        return copysign(0, right);
    return (rest < 0) != (right < 0) ? rest + right : rest;
}

static double floored_quotient(double left, double right)
{
    /* Rounding cannot carry a quotient across a whole number without landing on it. */
    double estimate = left / right;
    if (fabs(estimate) < 0x1p40 && estimate != floor(estimate))
        return floor(estimate);
    double rest = truncated_remainder(left, right);
    double quotient = (left - rest) / right - (rest != 0 && (rest < 0) != (right < 0));
    if (quotient == 0)
        return copysign(0, left / right);
    double whole = floor(quotient); /* it is a whole number but for rounding */
    return quotient - whole > 0.5 ? whole + 1 : whole;
}

/* pow() is out by at most 0.54 of the last place. So wherever the true value lies within 0.45 of
 * the nearest double, that double is its answer too. */
inline double double_power(double base, double exponent)
{
    if ((exponent == 2 || exponent == 0.5) && fabs(base) > 1e-100 && fabs(base) < 1e100) {
        double nearest = exponent == 2 ? base * base : sqrt(base);
        double error = exponent == 2 ? fma(base, base, -nearest)
                                     : fma(-nearest, nearest, base) / (2 * nearest);
        if (nearest + error * 1.12 == nearest)
            return nearest;
    }
    return pow(base, exponent);
}

static Object *power(double base, double exponent)
{
    double result = double_power(base, exponent);
    if (LIKELY(isfinite(result)) || !isfinite(base) || !isfinite(exponent))
        return float_new(result);
    if (base == 0)
        return raise_error(&ZeroDivisionError, "zero to a negative power");
    if (isnan(result))
        return complex_power(base, exponent);
    OWNED Object *code = int_new(ERANGE);
    OWNED Object *message = code ? str_new(strerror(ERANGE)) : NULL;
    Object *error = message ? object_call(AS_OBJECT(&OverflowError), ARGS(code, message)) : NULL;
    return error ? raise_steal(error) : NULL;
}

ALWAYS_INLINE Object *operate(Object *left, Operator operation, Object *right)
{
    double x, y, result;
    if (!is_real(left) || !is_real(right))
        return incref(NotImplemented);
    if (!real_to_double(left, &x) || !real_to_double(right, &y))
        return NULL;
    if (float_arithmetic(operation, x, y, &result))
        return float_new(result);
    if (operation == OPERATOR_POWER)
        return power(x, y);
    if (y == 0)
        return raise_error(&ZeroDivisionError, "division by zero");
    if (operation == OPERATOR_DIVMOD)
        return TUPLE_STEAL(float_new(floored_quotient(x, y)), float_new(floored_remainder(x, y)));
    return float_new(operation == OPERATOR_MODULO ? floored_remainder(x, y)
                                                  : floored_quotient(x, y));
}

// clang-format off
#define EACH_FLOAT_OPERATOR(X) \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(TRUE_DIVIDE) X(FLOOR_DIVIDE) X(MODULO) X(DIVMOD) X(POWER)
EACH_FLOAT_OPERATOR(DEFINE_OPERATOR_SLOT)

static Object *float_negate(Object *self)
// clang-format on
{
    return float_new(-float_value(self));
}

static Object *float_absolute(Object *self)
{
    return float_new(fabs(float_value(self)));
}

static Object *float_exact(Object *self)
{
    return self->kind == KIND_FLOAT ? incref(self) : float_new(float_value(self));
}

static Object *float_to_int(Object *self)
{
    return int_from_double(float_value(self));
}

static Truth float_is_true(Object *self)
{
    return float_value(self) != 0;
}

/* A finite value is `significand` times 2 to the `exponent`. */
static int64_t split(double value, int *exponent)
{
    int64_t significand = (int64_t)(frexp(value, exponent) * 0x1p53);
    *exponent -= DBL_MANT_DIG;
    return significand;
}

Hash hash_of_double(double value, Object *owner)
{
    if (fabs(value) < 0x1p63 && value == (double)(int64_t)value)
        return hash_of_int((int64_t)value);
    if (!isfinite(value))
        return isnan(value) ? object_type.hash(owner) : value > 0 ? 314159 : -314159;
    /* Modulo 2**61 - 1, multiplying by a power of two rotates the 61 bits. */
    int exponent;
    uint64_t bits = split(fabs(value), &exponent);
    int turn = (exponent % 61 + 61) % 61;
    int64_t residue = (int64_t)((bits << turn & HASH_MODULUS) | bits >> (61 - turn));
    return hash_of_int(value < 0 ? -residue : residue);
}

static Hash float_hash(Object *self)
{
    return hash_of_double(float_value(self), self);
}

static Object *float_compare(Object *self, Object *other, Comparison comparison)
{
    double value = float_value(self);
    if (!is_real(other))
        return incref(NotImplemented);
    if (isnan(value) || (is_float(other) && isnan(float_value(other))))
        return bool_new(comparison == NOT_EQUAL);
    int order = is_int(other) ? -int_order_double(other, value)
                              : (value > float_value(other)) - (value < float_value(other));
    return bool_new(comparison_holds(comparison, order, 0));
}

static Object *float_repr(Object *self)
{
    BUILDER(text);
    return float_format(&text, self, &DEFAULT_FORMAT_SPEC) ? builder_finish(&text) : NULL;
}

static Object *float_from_text(Object *text)
{
    Reader reader;
    double value;
    OWNED Object *keeper = reader_open(&reader, text);
    if (!keeper)
        return NULL;
    if (!reader_take_float(&reader, &value) || reader.at != reader.end)
        return raise_error(&ValueError, "could not convert string to float: %R", text);
    return float_new(value);
}

Object *float_from_object(Object *object)
{
    Type *type = object->type;
    double value;
    if (type->to_float) {
        OWNED Object *result = type->to_float(object);
        if (!result || is_float(result))
            return result ? float_exact(result) : NULL;
        return raise_error(&TypeError, "%T.__float__() must return a float, not %T", object,
                           result);
    }
    if (type->to_index) {
        OWNED Object *integer = object_to_index(object);
        return integer && int_to_double(integer, &value) ? float_new(value) : NULL;
    }
    if (is_str(object) || type->view)
        return float_from_text(object);
    return raise_error(&TypeError, "float() argument must be a string or a real number, not '%T'",
                       object);
}

static Object *float_create(Type *type, Args args)
{
    Object *x = NULL;
    if (type->init != float_type.init)
        args.keyword_count = 0; /* they are for a subclass's own __init__ */
    if (!PARSE(args, OPTIONAL(x)))
        return NULL;
    OWNED Object *number = x ? float_from_object(x) : float_new(0);
    if (!number || type == &float_type)
        return GIVE(number);
    Float *instance = (Float *)object_new(type);
    if (instance)
        instance->value = float_value(number);
    return (Object *)instance;
}

Object *number_as_class_steal(Object *number, Object *type)
{
    OWNED Object *exact = number;
    return !exact || exact->type == AS_TYPE(type) ? GIVE(exact) : object_call(type, ARGS(exact));
}

static Object *float_from_number(Object *type, Args args)
{
    double number;
    if (!PARSE(args, REQUIRED(number)))
        return NULL;
    Object *given = args.items[0];
    return number_as_class_steal(given->kind == KIND_FLOAT ? incref(given) : float_new(number),
                                 type);
}

Object *float_round(double value, ssize_t places)
{
    double rounded = double_round(value, places);
    if (isinf(rounded) && !isinf(value))
        return raise_error(&OverflowError, "rounded value too large to represent");
    return float_new(rounded);
}

static Object *float___round__(Object *self, Args args)
{
    Object *ndigits = None;
    ssize_t places;
    if (!PARSE(args, OPTIONAL(ndigits)))
        return NULL;
    if (ndigits == None)
        return int_from_double(rint(float_value(self)));
    return object_to_size(ndigits, &places, NULL) ? float_round(float_value(self), places) : NULL;
}

static Object *float___trunc__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? float_to_int(self) : NULL;
}

static Object *float___floor__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_from_double(floor(float_value(self))) : NULL;
}

static Object *float___ceil__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_from_double(ceil(float_value(self))) : NULL;
}

static Object *float_conjugate(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? float_exact(self) : NULL;
}

static Object *float_is_integer(Object *self, Args args)
{
    double value = float_value(self);
    return PARSE_NOTHING(args) ? bool_new(isfinite(value) && value == floor(value)) : NULL;
}

static Object *float_as_integer_ratio(Object *self, Args args)
{
    double value = float_value(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    if (!isfinite(value))
        return raise_error(isnan(value) ? &ValueError : &OverflowError,
                           "cannot convert %s to integer ratio", isnan(value) ? "NaN" : "Infinity");
    if (value == floor(value))
        return TUPLE_STEAL(int_from_double(value), int_new(1));
    int exponent;
    int64_t significand = split(value, &exponent);
    int zeros = __builtin_ctzll(significand);
    return TUPLE_STEAL(int_new(significand >> zeros),
                       limbs_shift_left(LIMBS(True), -exponent - zeros));
}

static Object *float___getnewargs__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? TUPLE_STEAL(float_exact(self)) : NULL;
}

static Object *float___getformat__(Object *type, Args args)
{
    const char *name;
    if (!PARSE(args, REQUIRED(name)))
        return NULL;
    if (strcmp(name, "double") != 0 && strcmp(name, "float") != 0)
        return raise_error(&ValueError, "__getformat__() argument 1 must be 'double' or 'float'");
    return str_format("IEEE, %s-endian", BYTE_ORDER == LITTLE_ENDIAN ? "little" : "big");
}

static Object *float_imaginary(Object *self)
{
    return float_new(0);
}

static const Method float_methods[] = {
    METHOD(float, is_integer, "Tell whether there is no fraction."),
    METHOD(float, as_integer_ratio, "Return the exact value as a numerator and a denominator."),
    METHOD(float, hex, "Write the exact value in hexadecimal."),
    CLASS_METHOD(float, fromhex, "Read a float in hexadecimal."),
    CLASS_METHOD(float, from_number, "Convert a real number, but not a string."),
    METHOD(float, conjugate, "Return the float itself."),
    METHOD(float, __round__,
           "Round to `ndigits` places, or to an int; halves go to the even side."),
    METHOD(float, __trunc__, "Round towards zero."),
    METHOD(float, __floor__, "Round down."),
    METHOD(float, __ceil__, "Round up."),
    METHOD(float, __getnewargs__, "Return the arguments that would make a copy."),
    CLASS_METHOD(float, __getformat__, "Name the layout of C's float or double."),
    FORMAT_METHOD,
    {0},
};

static const Attribute float_attributes[] = {
    {"real", .get = float_exact},
    {"imag", .get = float_imaginary},
    {0},
};

Type float_type = {
    BUILTIN_TYPE("float", Float),
    .kind = KIND_FLOAT,
    .flags = TYPE_SUBCLASSABLE | TYPE_MATCHES_SELF | TYPE_IS_FLOAT,
    .doc = "float(x=0): a binary floating-point number with 53 bits of precision.",
    .create = float_create,
    .repr = float_repr,
    .hash = float_hash,
    .compare = float_compare,
    .is_true = float_is_true,
    .binary = {EACH_FLOAT_OPERATOR(OPERATOR_SLOT)},
    .unary = {[UNARY_MINUS] = float_negate,
              [UNARY_PLUS] = float_exact,
              [UNARY_ABSOLUTE] = float_absolute},
    .to_int = float_to_int,
    .to_float = float_exact,
    .methods = float_methods,
    .attributes = float_attributes,
};
