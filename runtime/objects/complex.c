/* complex.c: complex numbers, as pairs of doubles.
 *
 * A real operand is never widened to a complex one first, because its imaginary zero would turn
 * an infinity into a NaN and lose the sign of a zero. That is C's rule for mixed operands too. */
#include <math.h>

#include "runtime/core/args.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/float/decimal.h"
#include "runtime/objects/number.h"
#include "runtime/objects/numeral.h"
#include "runtime/objects/tuple.h"

Object *complex_new(double real, double imaginary)
{
    Object *number = heap_allocate(type_ready(&complex_type), KIND_OTHER, sizeof(Complex), false);
    if (number) {
        ((Complex *)number)->real = real;
        ((Complex *)number)->imaginary = imaginary;
    }
    return number;
}

static bool is_complex(Object *candidate)
{
    return candidate->type == &complex_type ||
           (candidate->kind == KIND_INSTANCE && has_type(candidate, &complex_type));
}

/* Smith's method, which divides through by the larger part so that no square can overflow. */
double complex complex_quotient(double complex top, double complex bottom)
{
    double a = creal(top), b = cimag(top), c = creal(bottom), d = cimag(bottom), real, imaginary;
    if (fabs(c) >= fabs(d)) {
        double ratio = d / c, scale = c + d * ratio;
        real = (a + b * ratio) / scale;
        imaginary = (b - a * ratio) / scale;
    } else {
        double ratio = c / d, scale = c * ratio + d;
        real = (a * ratio + b) / scale;
        imaginary = (b * ratio - a) / scale;
    }
    /* C's own division knows which infinities and zeros such NaNs stand for. */
    return isnan(real) && isnan(imaginary) ? top / bottom : complex_of(real, imaginary);
}

static double complex real_over_complex(double top, double complex bottom)
{
    /* The signs are those of top * conj(bottom), even where a part is zero. */
    double complex quotient = complex_quotient(complex_of(top, 0), bottom);
    double c = creal(bottom), d = cimag(bottom);
    return complex_of(copysign(creal(quotient), copysign(1, top) * c),
                      copysign(cimag(quotient), copysign(1, top) * -d));
}

static double complex whole_power(double complex base, int exponent)
{
    double complex power = 1;
    for (int bits = exponent < 0 ? -exponent : exponent; bits; bits >>= 1, base *= base) {
        if (bits & 1)
            power *= base;
    }
    return power;
}

static double complex polar_power(double complex base, double complex exponent)
{
    double radius = cabs(base), angle = carg(base);
    double length = pow(radius, creal(exponent)), turn = angle * creal(exponent);
    if (cimag(exponent) != 0) {
        length *= exp(-angle * cimag(exponent));
        turn += cimag(exponent) * log(radius);
    }
    return complex_of(length * cos(turn), length * sin(turn));
}

Object *complex_power(double complex base, double complex exponent)
{
    double times = creal(exponent);
    bool is_whole = cimag(exponent) == 0 && times == floor(times) && fabs(times) <= 100;
    double complex power = is_whole    ? whole_power(base, (int)times)
                           : base == 0 ? 0
                                       : polar_power(base, exponent);
    if (is_whole ? times < 0 && power == 0 : base == 0 && (times < 0 || cimag(exponent) != 0))
        return raise_error(&ZeroDivisionError, "zero to a negative or complex power");
    if (is_whole && times < 0)
        power = complex_quotient(1, power);
    if (isinf(creal(power)) || isinf(cimag(power)))
        return raise_error(&OverflowError, "complex exponentiation");
    return complex_from(power);
}

ALWAYS_INLINE bool operand_value(Object *number, double complex *result)
{
    double real = 0;
    bool converted = !is_real(number) || real_to_double(number, &real);
    *result = is_real(number) ? real : complex_value(number);
    return converted;
}

ALWAYS_INLINE Object *operate(Object *left, Operator operation, Object *right)
{
    double complex x, y;
    if (!(is_real(left) || is_complex(left)) || !(is_real(right) || is_complex(right)))
        return incref(NotImplemented);
    if (!operand_value(left, &x) || !operand_value(right, &y))
        return NULL;
    double a = creal(x), b = cimag(x), c = creal(y), d = cimag(y);
    switch (operation) {
    case OPERATOR_ADD:
        return complex_new(a + c, is_real(left) ? d : is_real(right) ? b : b + d);
    case OPERATOR_SUBTRACT:
        return complex_new(a - c, is_real(left) ? -d : is_real(right) ? b : b - d);
    case OPERATOR_MULTIPLY:
        return is_real(left)    ? complex_new(a * c, a * d)
               : is_real(right) ? complex_new(a * c, b * c)
                                : complex_from(x * y);
    case OPERATOR_TRUE_DIVIDE:
        if (y == 0)
            return raise_error(&ZeroDivisionError, "division by zero");
        if (is_real(right))
            return complex_new(a / c, b / c);
        return complex_from(is_real(left) ? real_over_complex(a, y) : complex_quotient(x, y));
    default:
        return complex_power(x, y);
    }
}

// clang-format off
#define EACH_COMPLEX_OPERATOR(X) X(ADD) X(SUBTRACT) X(MULTIPLY) X(TRUE_DIVIDE) X(POWER)
EACH_COMPLEX_OPERATOR(DEFINE_OPERATOR_SLOT)

static Object *complex_negate(Object *self)
// clang-format on
{
    return complex_from(-complex_value(self));
}

static Object *complex_exact(Object *self)
{
    return self->type == &complex_type ? incref(self) : complex_from(complex_value(self));
}

static Object *complex_absolute(Object *self)
{
    double complex value = complex_value(self);
    double length = cabs(value);
    if (isinf(length) && isfinite(creal(value)) && isfinite(cimag(value)))
        return raise_error(&OverflowError, "absolute value too large");
    return float_new(length);
}

static Truth complex_is_true(Object *self)
{
    return complex_value(self) != 0;
}

static Hash complex_hash(Object *self)
{
    double complex value = complex_value(self);
    Hash hash = (Hash)((uint64_t)hash_of_double(creal(value), self) +
                       (uint64_t)hash_of_double(cimag(value), self) * 1000003);
    return hash == -1 ? -2 : hash;
}

static Object *complex_compare(Object *self, Object *other, Comparison comparison)
{
    if ((comparison != EQUAL && comparison != NOT_EQUAL) || !(is_real(other) || is_complex(other)))
        return incref(NotImplemented);
    double complex value = complex_value(self);
    bool is_equal = is_float(other) ? value == float_value(other)
                    : is_int(other) ? cimag(value) == 0 && !isnan(creal(value)) &&
                                          int_order_double(other, creal(value)) == 0
                                    : value == complex_value(other);
    return bool_new(is_equal == (comparison == EQUAL));
}

bool complex_format(Builder *builder, Object *number, const FormatSpec *spec)
{
    if (spec->type && (spec->type > 'z' || !strchr("fgeEFGn", (int)spec->type)))
        return format_unknown_type(spec, number);
    if (spec->fill == '0' || spec->align == '=')
        return raise_error(&ValueError, "%s is not allowed in complex format specifier",
                           spec->fill == '0' ? "Zero padding" : "'=' alignment flag");
    double complex value = complex_value(number);
    bool shows_real = spec->type || creal(value) != 0 || signbit(creal(value));
    bool has_brackets = shows_real && !spec->type;
    FormatSpec part = *spec;
    part.width = 0;
    ssize_t start = builder->length;
    builder_add_text(builder, has_brackets ? "(" : "");
    if (shows_real) {
        if (!double_format(builder, creal(value), &part, false))
            return false;
        part.sign = '+';
    }
    if (!double_format(builder, cimag(value), &part, false))
        return false;
    builder_add_text(builder, has_brackets ? "j)" : "j");
    builder_pad(builder, start, spec, '>');
    return true;
}

static Object *complex_repr(Object *self)
{
    BUILDER(text);
    return complex_format(&text, self, &DEFAULT_FORMAT_SPEC) ? builder_finish(&text) : NULL;
}

/* [float | sign] 'j' */
static bool take_imaginary(Reader *reader, double *result)
{
    if (!reader_take_float(reader, result))
        *result = reader_take_sign(reader) ? -1 : 1;
    return reader_take(reader, 'j') && reader->at == reader->end;
}

/* imaginary | float [signed imaginary], perhaps in brackets */
static bool parse(Object *text, double complex *result)
{
    Reader reader;
    OWNED Object *keeper = reader_open(&reader, text);
    if (!keeper)
        return false;
    if (reader_peek(&reader) == '(' && reader.end[-1] == ')') {
        reader = (Reader){reader.at + 1, reader.end - 1};
        reader_trim(&reader);
    }
    double real = 0, imaginary;
    if (!take_imaginary(&(Reader){reader.at, reader.end}, &imaginary)) {
        imaginary = 0;
        bool has_real = reader_take_float(&reader, &real);
        bool has_sign = reader_peek(&reader) == '+' || reader_peek(&reader) == '-';
        if (!has_real ||
            !(has_sign ? take_imaginary(&reader, &imaginary) : reader.at == reader.end))
            return raise_error(&ValueError, "complex() arg is a malformed string");
    }
    *result = complex_of(real, imaginary);
    return true;
}

bool object_to_complex(Object *object, double complex *result)
{
    OWNED Object *converted = NULL;
    if (is_complex(object))
        converted = incref(object);
    else if (object->kind == KIND_INSTANCE)
        converted = object_call_special(object, NAME(__complex__), NO_ARGS);
    if (converted && !is_complex(converted))
        return raise_error(&TypeError, "%T.__complex__() must return a complex, not %T", object,
                           converted);
    double real = 0;
    if (!converted && (error_pending() || !object_to_double(object, &real)))
        return false;
    *result = converted ? complex_value(converted) : real;
    return true;
}

static bool has_real_value(Object *object)
{
    return object->type->to_float || object->type->to_index;
}

static bool has_complex_method(Object *object)
{
    return type_lookup_peek(object->type, NAME(__complex__));
}

static bool convert_alone(Object *object, double complex *result)
{
    if (is_str(object))
        return parse(object, result);
    if (!has_real_value(object) && !has_complex_method(object))
        return raise_error(&TypeError, "complex() argument must be a string or a number, not %T",
                           object);
    /* Here, unlike elsewhere, a subclass's __complex__ counts. */
    OWNED Object *converted = is_complex(object)
                                  ? object_call_special(object, NAME(__complex__), NO_ARGS)
                                  : incref(object);
    return converted && object_to_complex(converted, result);
}

/* Either part may be complex, which is deprecated. `*is_plain` says that it was not. */
static bool convert_part(Object *part, const char *name, double complex *result, bool *is_plain)
{
    static const char message[] = "complex() argument '%s' must be a real number, not %T";
    *is_plain =
        !part || part->kind == KIND_INT || part->kind == KIND_FLOAT || !has_complex_method(part);
    if (part && !has_real_value(part)) {
        if (*is_plain)
            return raise_error(&TypeError, message, name, part);
        if (!warn(&DeprecationWarning, message, name, part))
            return false;
    }
    return !part || object_to_complex(part, result);
}

static Object *complex_create(Type *type, Args args)
{
    Object *real = NULL, *imag = NULL;
    double complex value = 0, second = 0;
    bool real_is_plain, imag_is_plain;
    if (!PARSE(args, NAMED_OPTIONAL(real), NAMED_OPTIONAL(imag)))
        return NULL;
    if (args.count == 1 && !imag) {
        if (type == &complex_type && real->type == type)
            return incref(real);
        if (!convert_alone(real, &value))
            return NULL;
    } else {
        if (!convert_part(real, "real", &value, &real_is_plain) ||
            !convert_part(imag, "imag", &second, &imag_is_plain))
            return NULL;
        if (imag)
            value = complex_of(imag_is_plain ? creal(value) : creal(value) - cimag(second),
                               real_is_plain ? creal(second) : creal(second) + cimag(value));
    }
    Complex *number = (Complex *)object_new(type);
    if (number) {
        number->real = creal(value);
        number->imaginary = cimag(value);
    }
    return (Object *)number;
}

static Object *complex_from_number(Object *type, Args args)
{
    Object *number;
    double complex value;
    if (!PARSE(args, REQUIRED(number)) || !object_to_complex(number, &value))
        return NULL;
    return number_as_class_steal(
        number->type == &complex_type ? incref(number) : complex_from(value), type);
}

static Object *complex_real(Object *self)
{
    return float_new(creal(complex_value(self)));
}

static Object *complex_imaginary(Object *self)
{
    return float_new(cimag(complex_value(self)));
}

static Object *complex_conjugate(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? complex_from(conj(complex_value(self))) : NULL;
}

static Object *complex___complex__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? complex_exact(self) : NULL;
}

static Object *complex___getnewargs__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? TUPLE_STEAL(complex_real(self), complex_imaginary(self)) : NULL;
}

static const Method complex_methods[] = {
    METHOD(complex, conjugate, "Reverse the sign of the imaginary part."),
    CLASS_METHOD(complex, from_number, "Convert a number, but not a string."),
    METHOD(complex, __complex__, "Return the number as an exact complex."),
    METHOD(complex, __getnewargs__, "Return the arguments that would make a copy."),
    FORMAT_METHOD,
    {0},
};

static const Attribute complex_attributes[] = {
    {"real", .get = complex_real},
    {"imag", .get = complex_imaginary},
    {0},
};

Type complex_type = {
    BUILTIN_TYPE("complex", Complex),
    .flags = TYPE_SUBCLASSABLE,
    .doc = "complex(real=0, imag=0) or complex(text): a number with an imaginary part.",
    .create = complex_create,
    .repr = complex_repr,
    .hash = complex_hash,
    .compare = complex_compare,
    .is_true = complex_is_true,
    .binary = {EACH_COMPLEX_OPERATOR(OPERATOR_SLOT)},
    .unary = {[UNARY_MINUS] = complex_negate,
              [UNARY_PLUS] = complex_exact,
              [UNARY_ABSOLUTE] = complex_absolute},
    .methods = complex_methods,
    .attributes = complex_attributes,
};
