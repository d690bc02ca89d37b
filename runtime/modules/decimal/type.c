/* type.c: the Decimal type: its conversions, its slots, and the methods that programs call most. */
#include <float.h>
#include <math.h>

#include "runtime/core/module.h"
#include "runtime/modules/decimal/decimal.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"

Object *decimal_call_library(const char *name, Args args)
{
    OWNED Object *function = import_attribute("decimal", name);
    return function ? object_call(function, args) : NULL;
}

static Object *from_int(Object *integer)
{
    return decimal_new_steal(int_sign(integer) < 0, int_type.unary[UNARY_ABSOLUTE](integer), 0);
}

/* Exactly: dividing by 2 ** n is multiplying by 5 ** n, and moving the point n places. */
static Object *from_double(double value)
{
    if (!isfinite(value))
        return decimal_special(value < 0, isnan(value) ? NOT_A_NUMBER : INFINITE);
    int places = 0;
    double whole = fabs(value);
    for (; whole != floor(whole); whole *= 2)
        places++;
    OWNED Object *top = int_from_double(whole);
    OWNED Object *five = top ? int_new(5) : NULL;
    OWNED Object *times = five ? int_new(places) : NULL;
    OWNED Object *factor = calculate(five, OPERATOR_POWER, times);
    return decimal_new_steal(signbit(value), calculate(top, OPERATOR_MULTIPLY, factor), -places);
}

/* NULL with no exception unless it is a decimal or an int. */
ALWAYS_INLINE Object *as_operand(Object *value)
{
    return LIKELY(value->type == &decimal_type) ? incref(value)
           : is_int(value)                      ? from_int(value)
           : is_decimal(value)                  ? incref(value)
                                                : NULL;
}

static Object *raise_no_conversion(Object *value)
{
    return error_pending()
               ? NULL
               : raise_error(&TypeError, "conversion from %T to Decimal is not supported", value);
}

static Object *from_object(Object *value)
{
    if (is_str(value))
        return decimal_parse(value);
    if (is_float(value))
        return from_double(float_value(value));
    if (is_tuple(value) || is_list(value)) {
        OWNED Object *text = decimal_call_library("_text_of_parts", ARGS(value));
        return text ? decimal_parse(text) : NULL;
    }
    Object *number = as_operand(value);
    return number ? number : raise_no_conversion(value);
}

static Object *decimal_create(Type *type, Args args)
{
    Object *value = False;
    OWNED Object *number =
        PARSE_AS("Decimal", args, NAMED_OPTIONAL(value)) ? from_object(value) : NULL;
    if (!number || number->type == type)
        return GIVE(number);
    Object *self = object_new(type);
    if (self) {
        memcpy(self + 1, number + 1, sizeof(Decimal) - sizeof(Object));
        incref(AS_DECIMAL(self)->coefficient);
    }
    return self;
}

static void decimal_destroy(Object *self)
{
    decref(AS_DECIMAL(self)->coefficient);
}

static Object *operate(Object *left, Operator operation, Object *right)
{
    OWNED Object *one = as_operand(left);
    OWNED Object *other = one ? as_operand(right) : NULL;
    if (UNLIKELY(!other))
        return error_pending() ? NULL : incref(NotImplemented);
    if (operation != OPERATOR_DIVMOD)
        return decimal_operate(AS_DECIMAL(one), operation, AS_DECIMAL(other), CONTEXT);
    Object *whole = operate(one, OPERATOR_FLOOR_DIVIDE, other);
    return whole ? TUPLE_STEAL(whole, operate(one, OPERATOR_MODULO, other)) : NULL;
}

// clang-format off
#define EACH_DECIMAL_OPERATOR(X) \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(TRUE_DIVIDE) X(FLOOR_DIVIDE) X(MODULO) X(POWER) X(DIVMOD)
EACH_DECIMAL_OPERATOR(DEFINE_OPERATOR_SLOT)

/* As 0 + x or 0 - x, which round and settle the sign of a zero. */
static Object *from_zero(Object *self, Operator operation)
// clang-format on
{
    Decimal zero = {.coefficient = False, .exponent = AS_DECIMAL(self)->exponent, .length = 1};
    return decimal_operate(&zero, operation, AS_DECIMAL(self), CONTEXT);
}

static Object *decimal_plus(Object *self)
{
    return from_zero(self, OPERATOR_ADD);
}

static Object *decimal_minus(Object *self)
{
    return from_zero(self, OPERATOR_SUBTRACT);
}

static Object *decimal_absolute(Object *self)
{
    return from_zero(self, AS_DECIMAL(self)->is_negative ? OPERATOR_SUBTRACT : OPERATOR_ADD);
}

static Object *decimal_compare(Object *self, Object *other, Comparison comparison)
{
    OWNED Object *number = is_float(other) ? from_double(float_value(other)) : as_operand(other);
    if (UNLIKELY(!number)) {
        if (error_pending() || (other->kind != KIND_INSTANCE && other->type != &complex_type))
            return error_pending() ? NULL : incref(NotImplemented);
        OWNED Object *code = int_new(comparison);
        return code ? decimal_call_library("_compare_unlike", ARGS(self, other, code)) : NULL;
    }
    if (AS_DECIMAL(self)->sort == NOT_A_NUMBER || AS_DECIMAL(number)->sort == NOT_A_NUMBER)
        return comparison == EQUAL || comparison == NOT_EQUAL ||
                       context_signal(CONTEXT, INVALID_OPERATION)
                   ? bool_new(comparison == NOT_EQUAL)
                   : NULL;
    int order;
    return decimal_order(AS_DECIMAL(self), AS_DECIMAL(number), &order)
               ? bool_new(comparison_holds(comparison, order, 0))
               : NULL;
}

/* The value modulo a prime, as for every other number. */
static Hash decimal_hash(Object *self)
{
    Decimal *number = AS_DECIMAL(self);
    if (number->sort)
        return hash_of_double(number->sort == NOT_A_NUMBER ? NAN
                              : number->is_negative        ? -INFINITY
                                                           : INFINITY,
                              self);
    const uint64_t one_tenth = 2075258708292324556;
    uint64_t hash = int_type.hash(number->coefficient),
             base = number->exponent < 0 ? one_tenth : 10;
    for (uint64_t bits = magnitude_of(number->exponent); bits; bits >>= 1) {
        if (bits & 1)
            hash = (TwoLimbs)hash * base % HASH_MODULUS;
        base = (TwoLimbs)base * base % HASH_MODULUS;
    }
    return hash_of_int(number->is_negative ? -(int64_t)hash : (int64_t)hash);
}

static Truth decimal_is_true(Object *self)
{
    return !decimal_is_zero(AS_DECIMAL(self));
}

static Object *round_to_int(Object *self, Rounding rounding)
{
    Decimal *number = AS_DECIMAL(self);
    if (number->sort)
        return number->sort == INFINITE
                   ? raise_error(&OverflowError, "cannot convert Infinity to integer")
                   : raise_error(&ValueError, "cannot convert NaN to integer");
    OWNED Object *whole = decimal_rescale(number, 0, rounding, NULL);
    return whole ? calculate(False, number->is_negative ? OPERATOR_SUBTRACT : OPERATOR_ADD,
                             AS_DECIMAL(whole)->coefficient)
                 : NULL;
}

static Object *decimal_to_int(Object *self)
{
    return round_to_int(self, ROUND_DOWN);
}

static Object *decimal_to_float(Object *self)
{
    OWNED Object *text = decimal_str(self);
    return text ? object_call(AS_OBJECT(&float_type), ARGS(text)) : NULL;
}

static Object *decimal_repr(Object *self)
{
    OWNED Object *text = decimal_str(self);
    return text ? str_format("Decimal('%S')", text) : NULL;
}

static Object *quantize(Decimal *number, Decimal *pattern, Rounding rounding)
{
    Context *context = CONTEXT;
    if (number->sort == NOT_A_NUMBER || pattern->sort == NOT_A_NUMBER)
        return decimal_operate(number, OPERATOR_ADD, pattern, context);
    if (number->sort && pattern->sort)
        return decimal_special(number->is_negative, INFINITE);
    int64_t exponent = pattern->exponent;
    if (number->sort || pattern->sort || exponent > context->greatest_exponent ||
        exponent <= context->least_exponent - context->precision ||
        (!decimal_is_zero(number) && decimal_adjusted(number) - exponent >= context->precision))
        return decimal_invalid(context, INVALID_OPERATION);
    Context watcher = {0};
    OWNED Object *result = decimal_rescale(number, exponent, rounding, &watcher);
    if (result && (AS_DECIMAL(result)->length > context->precision ||
                   decimal_adjusted(AS_DECIMAL(result)) > context->greatest_exponent))
        return decimal_invalid(context, INVALID_OPERATION);
    return result && context_signal(context, (int)watcher.flags) ? GIVE(result) : NULL;
}

static Object *decimal_quantize(Object *self, Args args)
{
    Object *exp, *rounding = None;
    Rounding chosen = CONTEXT->rounding;
    if (!PARSE(args, NAMED(exp), NAMED_OPTIONAL(rounding)) ||
        (rounding != None && !rounding_from(rounding, &chosen)))
        return NULL;
    OWNED Object *pattern = as_operand(exp);
    return pattern ? quantize(AS_DECIMAL(self), AS_DECIMAL(pattern), chosen)
                   : raise_no_conversion(exp);
}

static Object *decimal___round__(Object *self, Args args)
{
    Object *places = NULL;
    if (!PARSE(args, OPTIONAL(places)))
        return NULL;
    if (!places)
        return round_to_int(self, ROUND_HALF_EVEN);
    if (!is_int(places))
        return raise_error(&TypeError, "optional arg must be an integer");
    bool is_far = int_is_big(places) || magnitude_of(int_value(places)) > 2 * DECIMAL_LIMIT;
    return is_far ? decimal_invalid(CONTEXT, INVALID_OPERATION)
                  : quantize(AS_DECIMAL(self), &(Decimal){.exponent = -int_value(places)},
                             CONTEXT->rounding);
}

static Object *decimal_to_integral_value(Object *self, Args args)
{
    Object *rounding = None;
    Rounding chosen = CONTEXT->rounding;
    if (!PARSE(args, NAMED_OPTIONAL(rounding)) ||
        (rounding != None && !rounding_from(rounding, &chosen)))
        return NULL;
    return AS_DECIMAL(self)->exponent >= 0 ? incref(self)
                                           : decimal_rescale(AS_DECIMAL(self), 0, chosen, NULL);
}

#define DEFINE_GETTER(field)                     \
    static Object *get_##field(Object *self)     \
    {                                            \
        return int_new(AS_DECIMAL(self)->field); \
    }

DEFINE_GETTER(is_negative)
DEFINE_GETTER(exponent)
DEFINE_GETTER(length)
DEFINE_GETTER(sort)

static const Method methods[] = {
    METHOD(decimal, __format__, "Format by a spec."),
    METHOD(decimal, __round__, "Round to an int, or to some places."),
    METHOD(decimal, quantize, "Round to the exponent of another number."),
    METHOD(decimal, to_integral_value, "Round to a whole number."),
    {0},
};

static const Attribute attributes[] = {
    FIELD("_coefficient", Decimal, coefficient),
    {"_sign", .get = get_is_negative},
    {"_exponent", .get = get_exponent},
    {"_length", .get = get_length},
    {"_special", .get = get_sort},
    {0},
};

Type decimal_type = {
    BUILTIN_TYPE("decimal.Decimal", Decimal),
    .flags = TYPE_SUBCLASSABLE,
    .destroy = decimal_destroy,
    .create = decimal_create,
    .repr = decimal_repr,
    .str = decimal_str,
    .hash = decimal_hash,
    .compare = decimal_compare,
    .is_true = decimal_is_true,
    .binary = {EACH_DECIMAL_OPERATOR(OPERATOR_SLOT)},
    .unary = {[UNARY_MINUS] = decimal_minus,
              [UNARY_PLUS] = decimal_plus,
              [UNARY_ABSOLUTE] = decimal_absolute},
    .to_int = decimal_to_int,
    .to_float = decimal_to_float,
    .doc = "A decimal floating-point number.",
    .methods = methods,
    .attributes = attributes,
};
