/* delta.c: timedelta.
 *
 * Sums are done in 128 bits. Products and quotients go through Python's ints, so that a result is
 * rounded once, to the nearest microsecond and ties to even. */
#include <math.h>

#include "runtime/identity/intern.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/float.h"
#include "runtime/objects/tuple.h"

enum { MOST_DAYS = 999999999 };

#define is_delta(candidate) has_type(candidate, &timedelta_type)

static void *raise_too_large(void)
{
    return raise_error(&OverflowError, "Python int too large to convert to C int");
}

static Object *delta_of_type(Type *type, Span span)
{
    Span days = span == (int64_t)span ? (int64_t)span / DAY : span / DAY;
    int64_t rest = (int64_t)(span - days * DAY);
    if (rest < 0)
        days--, rest += DAY;
    if (days != (int)days)
        return raise_too_large();
    if (days < -MOST_DAYS || days > MOST_DAYS)
        return raise_error(&OverflowError, "days=%d; must have magnitude <= %d", (int)days,
                           MOST_DAYS);
    Object *delta = object_new(type);
    if (delta)
        AS_DELTA(delta)->days = (int64_t)days, AS_DELTA(delta)->rest = rest;
    return delta;
}

Object *delta_new(Span span)
{
    return delta_of_type(&timedelta_type, span);
}

static const bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;

static Object *microseconds_of(Object *delta)
{
    Span span = delta_span(delta);
    return span == (int64_t)span
               ? int_new((int64_t)span)
               : int_read_bytes((uint8_t *)&span, sizeof span, is_little_endian, true);
}

/* It leaves room to multiply by a week. */
static bool span_from_int(Object *integer, Span *span)
{
    if (LIKELY(!int_is_big(integer)))
        return *span = int_value(integer), true;
    if (int_bit_length(integer) > 80)
        return raise_too_large();
    return int_write_bytes(integer, (uint8_t *)span, sizeof *span, is_little_endian, true);
}

static Object *delta_from_int_steal(Object *microseconds)
{
    OWNED Object *held = microseconds;
    Span span;
    return held && span_from_int(held, &span) ? delta_new(span) : NULL;
}

/* Adds the whole microseconds to `total`, and what is left of one to `fraction`. */
static bool add_amount(Object *amount, const char *name, int64_t unit, Span *total,
                       double *fraction)
{
    if (!is_int(amount) && !is_float(amount))
        return raise_error(&TypeError, "unsupported type for timedelta %s component: %T", name,
                           amount);
    OWNED Object *whole = is_int(amount) ? incref(amount) : int_from_double(float_value(amount));
    Span count;
    if (!whole || !span_from_int(whole, &count))
        return false;
    *total += count * unit;
    if (is_float(amount)) {
        double part;
        *fraction += modf(modf(float_value(amount), &part) * (double)unit, &part);
        *total += (int64_t)part;
    }
    return true;
}

static Object *timedelta_create(Type *type, Args args)
{
    Object *days = NULL, *seconds = NULL, *microseconds = NULL, *milliseconds = NULL,
           *minutes = NULL, *hours = NULL, *weeks = NULL;
    if (!PARSE(args, NAMED_OPTIONAL(days), NAMED_OPTIONAL(seconds), NAMED_OPTIONAL(microseconds),
               NAMED_OPTIONAL(milliseconds), NAMED_OPTIONAL(minutes), NAMED_OPTIONAL(hours),
               NAMED_OPTIONAL(weeks)))
        return NULL;
    Span total = 0;
    double fraction = 0;
#define ADD(amount, unit) (!(amount) || add_amount(amount, #amount, unit, &total, &fraction))
    if (!(ADD(microseconds, 1) && ADD(milliseconds, 1000) && ADD(seconds, SECOND) &&
          ADD(minutes, MINUTE) && ADD(hours, HOUR) && ADD(days, DAY) && ADD(weeks, 7 * DAY)))
        return NULL;
    int odd = (int)(total & 1); /* so that a tie leaves the total even, not the fraction */
    return delta_of_type(type, fraction ? total + (int)nearbyint(fraction + odd) - odd : total);
}

/* delta * numerator / denominator, rounded. */
static Object *scale(Object *delta, Object *numerator, Object *denominator)
{
    OWNED Object *count = microseconds_of(delta);
    OWNED Object *product = count ? int_binary(count, OPERATOR_MULTIPLY, numerator) : NULL;
    OWNED Object *pair = product ? int_binary(product, OPERATOR_DIVMOD, denominator) : NULL;
    Object *remainder = pair ? tuple_items(pair)[1] : NULL;
    OWNED Object *twice = pair ? int_binary(remainder, OPERATOR_ADD, remainder) : NULL;
    Span span;
    if (!twice || !span_from_int(tuple_items(pair)[0], &span))
        return NULL;
    int past_half = int_order(twice, denominator) * int_sign(denominator);
    return delta_new(span + (past_half > 0 || (past_half == 0 && span & 1)));
}

static Object *scale_by_number(Object *delta, Object *number, bool divides)
{
    if (!is_int(number) && !is_float(number))
        return incref(NotImplemented);
    OWNED Object *exact = is_int(number) ? int_exact(number) : float_new(float_value(number));
    OWNED Object *ratio = exact ? object_call_method(exact, NAME(as_integer_ratio), NO_ARGS) : NULL;
    return ratio ? scale(delta, tuple_items(ratio)[divides], tuple_items(ratio)[!divides]) : NULL;
}

static Object *timedelta_multiply(Object *left, Object *right)
{
    if (!is_delta(left))
        return timedelta_multiply(right, left);
    if (right->kind == KIND_INT && int_value(right) == (int)int_value(right))
        return delta_new(delta_span(left) * int_value(right));
    return scale_by_number(left, right, false);
}

static Object *divide(Object *left, Operator operation, Object *right)
{
    if (!is_delta(left))
        return incref(NotImplemented);
    if (operation == OPERATOR_TRUE_DIVIDE && !is_delta(right))
        return scale_by_number(left, right, true);
    if (!is_delta(right) && !(operation == OPERATOR_FLOOR_DIVIDE && is_int(right)))
        return incref(NotImplemented);
    OWNED Object *dividend = microseconds_of(left);
    OWNED Object *divisor = is_int(right) ? incref(right) : microseconds_of(right);
    OWNED Object *result = dividend && divisor ? int_binary(dividend, operation, divisor) : NULL;
    if (result && operation == OPERATOR_DIVMOD)
        return TUPLE_STEAL(incref(tuple_items(result)[0]),
                           delta_from_int_steal(incref(tuple_items(result)[1])));
    return operation == OPERATOR_MODULO || is_int(right) ? delta_from_int_steal(GIVE(result))
                                                         : GIVE(result);
}

#define DEFINE_DIVISION(name, operation)                         \
    static Object *timedelta_##name(Object *left, Object *right) \
    {                                                            \
        return divide(left, operation, right);                   \
    }

DEFINE_DIVISION(true_divide, OPERATOR_TRUE_DIVIDE)
DEFINE_DIVISION(floor_divide, OPERATOR_FLOOR_DIVIDE)
DEFINE_DIVISION(modulo, OPERATOR_MODULO)
DEFINE_DIVISION(divmod, OPERATOR_DIVMOD)

static Object *timedelta_add(Object *left, Object *right)
{
    return is_delta(left) && is_delta(right) ? delta_new(delta_span(left) + delta_span(right))
                                             : incref(NotImplemented);
}

static Object *timedelta_subtract(Object *left, Object *right)
{
    return is_delta(left) && is_delta(right) ? delta_new(delta_span(left) - delta_span(right))
                                             : incref(NotImplemented);
}

static Object *timedelta_minus(Object *self)
{
    return delta_new(-delta_span(self));
}

static Object *timedelta_plus(Object *self)
{
    return delta_new(delta_span(self));
}

static Object *timedelta_absolute(Object *self)
{
    return AS_DELTA(self)->days < 0 ? timedelta_minus(self) : timedelta_plus(self);
}

static Truth timedelta_is_true(Object *self)
{
    return delta_span(self) != 0;
}

static Object *timedelta_compare(Object *self, Object *other, Comparison comparison)
{
    if (!is_delta(other))
        return incref(NotImplemented);
    Span gap = delta_span(self) - delta_span(other);
    return bool_new(comparison_holds(comparison, gap > 0, gap < 0));
}

static Object *timedelta_days(Object *self)
{
    return int_new(AS_DELTA(self)->days);
}

static Object *timedelta_seconds(Object *self)
{
    return int_new(AS_DELTA(self)->rest / SECOND);
}

static Object *timedelta_microseconds(Object *self)
{
    return int_new(AS_DELTA(self)->rest % SECOND);
}

/* That of (days, seconds, microseconds), so that a set of spans has CPython's order. */
static Hash timedelta_hash(Object *self)
{
    OWNED Object *parts =
        TUPLE_STEAL(timedelta_days(self), timedelta_seconds(self), timedelta_microseconds(self));
    return parts ? tuple_hash(parts) : -1;
}

static Object *timedelta_total_seconds(Object *self, Args args)
{
    OWNED Object *count = PARSE_NOTHING(args) ? microseconds_of(self) : NULL;
    OWNED Object *second = count ? int_new(SECOND) : NULL;
    return second ? int_binary(count, OPERATOR_TRUE_DIVIDE, second) : NULL;
}

static Object *timedelta_repr(Object *self)
{
    const Delta *delta = AS_DELTA(self);
    const char *names[] = {"days", "seconds", "microseconds"}, *comma = "";
    long parts[] = {delta->days, delta->rest / SECOND, delta->rest % SECOND};
    BUILDER(text);
    builder_add_format(&text, "%T(", self);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i]) {
            builder_add_format(&text, "%s%s=%ld", comma, names[i], parts[i]);
            comma = ", ";
        }
    }
    builder_add_text(&text, *comma ? ")" : "0)");
    return builder_finish(&text);
}

static Object *timedelta_str(Object *self)
{
    long days = AS_DELTA(self)->days, rest = AS_DELTA(self)->rest;
    BUILDER(text);
    if (days)
        builder_add_format(&text, "%ld day%s, ", days, days == 1 || days == -1 ? "" : "s");
    builder_add_digits(&text, (int)(rest / HOUR), 1);
    builder_add_character(&text, ':');
    builder_add_digits(&text, (int)(rest / MINUTE % 60), 2);
    builder_add_character(&text, ':');
    builder_add_digits(&text, (int)(rest / SECOND % 60), 2);
    if (rest % SECOND) {
        builder_add_character(&text, '.');
        builder_add_digits(&text, (int)(rest % SECOND), 6);
    }
    return builder_finish(&text);
}

static const Method methods[] = {
    METHOD(timedelta, total_seconds, "The whole span in seconds."),
    {0},
};

static const Attribute attributes[] = {
    {"days", .get = timedelta_days},
    {"seconds", .get = timedelta_seconds},
    {"microseconds", .get = timedelta_microseconds},
    {0},
};

Type timedelta_type = {
    BUILTIN_TYPE("datetime.timedelta", Delta),
    .doc = "The span between two moments.",
    .flags = TYPE_SUBCLASSABLE,
    .create = timedelta_create,
    .repr = timedelta_repr,
    .str = timedelta_str,
    .hash = timedelta_hash,
    .compare = timedelta_compare,
    .is_true = timedelta_is_true,
    .binary =
        {
            [OPERATOR_ADD] = timedelta_add,
            [OPERATOR_SUBTRACT] = timedelta_subtract,
            [OPERATOR_MULTIPLY] = timedelta_multiply,
            [OPERATOR_TRUE_DIVIDE] = timedelta_true_divide,
            [OPERATOR_FLOOR_DIVIDE] = timedelta_floor_divide,
            [OPERATOR_MODULO] = timedelta_modulo,
            [OPERATOR_DIVMOD] = timedelta_divmod,
        },
    .unary =
        {
            [UNARY_MINUS] = timedelta_minus,
            [UNARY_PLUS] = timedelta_plus,
            [UNARY_ABSOLUTE] = timedelta_absolute,
        },
    .methods = methods,
    .attributes = attributes,
};
