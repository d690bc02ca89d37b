/* type.c: the int type: its operators, its constructor and its methods.
 *
 * Each operator tries machine arithmetic first, and turns to limbs only if that overflows.
 *
 * Seen from Python: int(n), +n and abs(n) give back n itself when they can. Everything else makes
 * its result afresh, so `n + 0 is n` only for a small int. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/float.h"
#include "runtime/objects/format.h"
#include "runtime/objects/int/big.h"
#include "runtime/objects/number.h"
#include "runtime/objects/tuple.h"

static Object *shift(Object *integer, Operator operation, Object *count)
{
    if (int_sign(count) < 0)
        return raise_error(&ValueError, "negative shift count");
    uint64_t bits = int_is_big(count) ? UINT64_MAX : (uint64_t)int_value(count);
    if (operation == OPERATOR_RIGHT_SHIFT)
        return limbs_shift_right(LIMBS(integer), bits);
    if (int_is_big(count) && int_sign(integer))
        return raise_error(&OverflowError, "too many digits in integer");
    return limbs_shift_left(LIMBS(integer), bits);
}

ALWAYS_INLINE Object *divide(Object *left, Operator operation, Object *right)
{
    if (!int_is_big(right) && !int_value(right))
        return raise_error(&ZeroDivisionError, "division by zero");
    if (operation == OPERATOR_TRUE_DIVIDE)
        return int_true_divide(left, right);
    int64_t whole, rest;
    if (operation == OPERATOR_DIVMOD && !int_is_big(left) && !int_is_big(right) &&
        int_arithmetic(OPERATOR_FLOOR_DIVIDE, int_value(left), int_value(right), &whole) &&
        int_arithmetic(OPERATOR_MODULO, int_value(left), int_value(right), &rest))
        return TUPLE_STEAL(int_new(whole), int_new(rest));

    Limbs divisor = LIMBS(right);
    if (operation == OPERATOR_MODULO && divisor.count == 1 && !divisor.is_negative)
        return limbs_modulo_limb(LIMBS(left), divisor.limbs[0]);
    OWNED Object *quotient = NULL;
    OWNED Object *remainder = NULL;
    if (!limbs_divide(LIMBS(left), divisor, operation == OPERATOR_MODULO ? NULL : &quotient,
                      operation == OPERATOR_FLOOR_DIVIDE ? NULL : &remainder))
        return NULL;
    if (operation == OPERATOR_DIVMOD)
        return TUPLE(quotient, remainder);
    return quotient ? GIVE(quotient) : GIVE(remainder);
}

ALWAYS_INLINE Object *operate(Object *left, Operator operation, Object *right)
{
    int64_t result;
    if (!is_int(left) || !is_int(right))
        return incref(NotImplemented);
    if (!int_is_big(left) && !int_is_big(right) &&
        int_arithmetic(operation, int_value(left), int_value(right), &result))
        return int_new(result);
    switch (operation) {
    case OPERATOR_ADD:
        return limbs_add(LIMBS(left), LIMBS(right));
    case OPERATOR_SUBTRACT:
        return limbs_add(LIMBS(left), limbs_negated(LIMBS(right)));
    case OPERATOR_MULTIPLY:
        return limbs_multiply(LIMBS(left), LIMBS(right));
    case OPERATOR_LEFT_SHIFT:
    case OPERATOR_RIGHT_SHIFT:
        return shift(left, operation, right);
    case OPERATOR_AND:
    case OPERATOR_OR:
    case OPERATOR_XOR:
        return limbs_bitwise(LIMBS(left), operation, LIMBS(right));
    case OPERATOR_POWER:
        return int_power(left, right);
    default:
        return divide(left, operation, right);
    }
}

// clang-format off
#define EACH_INT_OPERATOR(X)                                                      \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(TRUE_DIVIDE) X(FLOOR_DIVIDE) X(MODULO) X(DIVMOD) \
    X(LEFT_SHIFT) X(RIGHT_SHIFT) X(AND) X(OR) X(XOR) X(POWER)
EACH_INT_OPERATOR(DEFINE_OPERATOR_SLOT)

Object *int_binary(Object *left, Operator operation, Object *right)
// clang-format on
{
    return int_type.binary[operation](left, right);
}

static Object *int_negate(Object *self)
{
    if (!int_is_big(self) && int_value(self) != INT64_MIN)
        return int_new(-int_value(self));
    return int_from_limbs(limbs_negated(LIMBS(self)));
}

static Object *int_absolute(Object *self)
{
    return int_sign(self) < 0 ? int_negate(self) : int_exact(self);
}

static Object *int_invert(Object *self)
{
    return int_is_big(self) ? limbs_add(limbs_negated(LIMBS(self)), limbs_negated(LIMBS(True)))
                            : int_new(~int_value(self));
}

static Object *int_to_float(Object *self)
{
    double value;
    return int_to_double(self, &value) ? float_new(value) : NULL;
}

static Truth int_is_true(Object *self)
{
    return int_is_big(self) || int_value(self);
}

static Hash int_hash(Object *self)
{
    if (!int_is_big(self))
        return hash_of_int(int_value(self));
    Limbs number = LIMBS(self);
    /* Modulo 2**61 - 1, moving up by a limb is multiplying by 8. */
    uint64_t residue = 0;
    for (int64_t i = number.count; i-- > 0;) {
        residue = (residue << 3) + (number.limbs[i] >> 61);
        residue = (residue & HASH_MODULUS) + (residue >> 61) + (number.limbs[i] & HASH_MODULUS);
        residue = (residue & HASH_MODULUS) + (residue >> 61);
        residue -= residue >= HASH_MODULUS ? HASH_MODULUS : 0;
    }
    return hash_of_int(number.is_negative ? -(int64_t)residue : (int64_t)residue);
}

static Object *int_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_int(other))
        return incref(NotImplemented);
    if (!int_is_big(self) && !int_is_big(other))
        return bool_new(comparison_holds(comparison, int_value(self), int_value(other)));
    return bool_new(comparison_holds(comparison, int_order(self, other), 0));
}

Object *int_from_object(Object *object)
{
    Type *type = object->type;
    if (object->kind == KIND_STR)
        return int_from_text(object, 10);
    if (type->to_int || type->to_index) {
        OWNED Object *result = type->to_int ? type->to_int(object) : object_to_index(object);
        if (!result || result->type == &int_type)
            return GIVE(result);
        return is_int(result) ? int_exact(result)
                              : raise_error(&TypeError, "%T.__int__() must return an int, not %T",
                                            object, result);
    }
    if (is_str(object) || type->view)
        return int_from_text(object, 10);
    return raise_error(
        &TypeError,
        "int() argument must be a string, a bytes-like object or a real number, not '%T'", object);
}

static Object *convert_with_base(Object *text, Object *base)
{
    ssize_t radix;
    if (!text)
        return raise_error(&TypeError, "int() missing string argument");
    if (!object_to_size(base, &radix, NULL))
        return NULL;
    if (radix != 0 && (radix < 2 || radix > 36))
        return raise_error(&ValueError, "int() base must be >= 2 and <= 36, or 0");
    if (!is_str(text) && !is_bytes(text) && !has_type(text, &bytearray_type))
        return raise_error(&TypeError, "int() can't convert non-string with explicit base");
    return int_from_text(text, (int)radix);
}

static Object *copy_into_subclass(Type *type, Object *integer)
{
    size_t size =
        sizeof(Int) + (int_is_big(integer) ? LIMBS(integer).count * sizeof(mp_limb_t) : 0);
    Object *copy = object_new_sized(type, size);
    if (copy) {
        memcpy(copy + 1, integer + 1, size - sizeof(Object));
        copy->detail = integer->detail;
    }
    return copy;
}

static Object *int_create(Type *type, Args args)
{
    /* Python 3 no longer takes `x` by name, but int(base=16, x='0xff') is a textbook example. */
    Object *x = NULL, *base = NULL;
    if (!PARSE(args, NAMED_OPTIONAL(x), NAMED_OPTIONAL(base)))
        return NULL;
    OWNED Object *integer = base ? convert_with_base(x, base) : x ? int_from_object(x) : int_new(0);
    return !integer || type == &int_type ? GIVE(integer) : copy_into_subclass(type, integer);
}

static Object *int_bit_length_method(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_new((int64_t)int_bit_length(self)) : NULL;
}

static Object *int_bit_count(Object *self, Args args)
{
    Limbs number = LIMBS(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    return int_new(number.count ? (int64_t)mpn_popcount(number.limbs, number.count) : 0);
}

static Object *int_conjugate(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? int_exact(self) : NULL;
}

static Object *int_is_integer(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? incref(True) : NULL;
}

static Object *int_as_integer_ratio(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? TUPLE_STEAL(int_exact(self), int_new(1)) : NULL;
}

static Object *int___getnewargs__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? TUPLE_STEAL(int_exact(self)) : NULL;
}

static Object *int___round__(Object *self, Args args)
{
    Object *ndigits = None;
    ssize_t places = 0;
    if (!PARSE(args, OPTIONAL(ndigits)) ||
        (ndigits != None && !object_to_size(ndigits, &places, NULL)))
        return NULL;
    return int_round(self, places);
}

/* The operator's slot has no room for the modulus that pow() can pass. */
static Object *power_method(Object *self, Args args, bool is_reflected)
{
    Object *other, *mod = None;
    if (!PARSE_AS("int___pow__", args, REQUIRED(other), OPTIONAL(mod)))
        return NULL;
    if (!is_int(other) || (mod != None && !is_int(mod)))
        return incref(NotImplemented);
    Object *base = is_reflected ? other : self, *exponent = is_reflected ? self : other;
    return mod == None ? int_power(base, exponent) : int_power_modulo(base, exponent, mod);
}

static Object *int___pow__(Object *self, Args args)
{
    return power_method(self, args, false);
}

static Object *int___rpow__(Object *self, Args args)
{
    return power_method(self, args, true);
}

static Truth is_little_endian(Str *byteorder)
{
    if (!byteorder || str_equals(AS_OBJECT(byteorder), NAME(big)))
        return NO;
    if (str_equals(AS_OBJECT(byteorder), NAME(little)))
        return YES;
    raise_error(&ValueError, "byteorder must be either 'little' or 'big'");
    return FAILED;
}

static Object *int_to_bytes(Object *self, Args args)
{
    ssize_t length = 1;
    Str *byteorder = NULL;
    bool signed_ = false;
    if (!PARSE(args, NAMED_OPTIONAL(length), NAMED_OPTIONAL(byteorder), KEYWORD(signed_)))
        return NULL;
    if (length < 0)
        return raise_error(&ValueError, "length cannot be negative");
    Truth is_little = is_little_endian(byteorder);
    OWNED Object *bytes = is_little == FAILED ? NULL : bytes_allocate(length);
    if (!bytes || !int_write_bytes(self, AS_BYTES(bytes)->data, length, is_little, signed_))
        return NULL;
    return length <= 1 ? bytes_new(AS_BYTES(bytes)->data, length) : GIVE(bytes); /* shared ones */
}

static Object *int_from_bytes(Object *type, Args args)
{
    Object *bytes;
    Str *byteorder = NULL;
    bool signed_ = false;
    if (!PARSE(args, NAMED(bytes), NAMED_OPTIONAL(byteorder), KEYWORD(signed_)))
        return NULL;
    Truth is_little = is_little_endian(byteorder);
    if (is_little == FAILED)
        return NULL;
    OWNED Object *data = bytes->kind == KIND_BYTES
                             ? incref(bytes)
                             : object_call_special(bytes, NAME(__bytes__), NO_ARGS);
    if (data && !is_bytes(data))
        return raise_error(&TypeError, "%T.__bytes__() must return a bytes, not %T", bytes, data);
    if (!data && (error_pending() || !(data = bytes_from_object(bytes))))
        return NULL;
    return number_as_class_steal(
        int_read_bytes(AS_BYTES(data)->data, AS_BYTES(data)->length, is_little, signed_), type);
}

static Object *int_imaginary(Object *self)
{
    return int_new(0);
}

static Object *int_denominator(Object *self)
{
    return int_new(1);
}

static const Method int_methods[] = {
    {"bit_length", int_bit_length_method, "Count the binary digits.", BINDS_INSTANCE},
    METHOD(int, bit_count, "Count the ones among the binary digits."),
    METHOD(int, to_bytes, "Write the int as `length` bytes."),
    CLASS_METHOD(int, from_bytes, "Read an int from bytes."),
    METHOD(int, as_integer_ratio, "Return the int and 1."),
    METHOD(int, is_integer, "Return True."),
    METHOD(int, conjugate, "Return the int itself."),
    {"__trunc__", int_conjugate, "Return the int itself.", BINDS_INSTANCE},
    {"__floor__", int_conjugate, "Return the int itself.", BINDS_INSTANCE},
    {"__ceil__", int_conjugate, "Return the int itself.", BINDS_INSTANCE},
    METHOD(int, __round__, "Round to `ndigits` places; halves go to the even side."),
    METHOD(int, __pow__, "Return pow(self, other, mod)."),
    METHOD(int, __rpow__, "Return pow(other, self, mod)."),
    METHOD(int, __getnewargs__, "Return the arguments that would make a copy."),
    FORMAT_METHOD,
    {0},
};

static const Attribute int_attributes[] = {
    {"real", .get = int_exact},
    {"imag", .get = int_imaginary},
    {"numerator", .get = int_exact},
    {"denominator", .get = int_denominator},
    {0},
};

Type int_type = {
    BUILTIN_TYPE("int", Int),
    .kind = KIND_INT,
    .flags = TYPE_SUBCLASSABLE | TYPE_VARIABLE_SIZE | TYPE_MATCHES_SELF | TYPE_IS_INT,
    .doc = "int(x=0) or int(text, base=10): a whole number of any size.",
    .create = int_create,
    .repr = int_repr,
    .hash = int_hash,
    .compare = int_compare,
    .is_true = int_is_true,
    .binary = {EACH_INT_OPERATOR(OPERATOR_SLOT)},
    .unary = {[UNARY_MINUS] = int_negate,
              [UNARY_PLUS] = int_exact,
              [UNARY_TILDE] = int_invert,
              [UNARY_ABSOLUTE] = int_absolute},
    .to_index = int_exact,
    .to_int = int_exact,
    .to_float = int_to_float,
    .methods = int_methods,
    .attributes = int_attributes,
};
