/* decimal.h: decimal floating point: a sign, an int and a power of ten.
 *
 * Each operation works out its result exactly, or with digits to spare and a last one that shows
 * that more would follow. decimal_fit_steal() then rounds that once, to the context's precision.
 * The everyday operations are here in C, and __init__.py builds the rarer ones on them. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/int/big.h"

typedef enum { FINITE, INFINITE, NOT_A_NUMBER } Sort;

typedef struct {
    Object object;
    Object *coefficient; /* an exact int, never negative; 0 unless the number is finite */
    int64_t exponent;
    int64_t length; /* the coefficient's digits */
    bool is_negative;
    Sort sort;
} Decimal;

/* The limit on precision and on exponents. A sum of a few such numbers cannot overflow. */
#define DECIMAL_LIMIT ((int64_t)999999999999999999)

// clang-format off
#define EACH_ROUNDING(X) X(UP) X(DOWN) X(CEILING) X(FLOOR) X(HALF_UP) X(HALF_DOWN) X(HALF_EVEN) X(05UP)
#define ROUNDING_NAME(name) ROUND_##name,
typedef enum { EACH_ROUNDING(ROUNDING_NAME) ROUNDING_COUNT } Rounding;
// clang-format on

/* One bit each, in the order of _context.py. The last three are kinds of the first. */
enum {
    INVALID_OPERATION = 1 << 0,
    DIVISION_BY_ZERO = 1 << 1,
    OVERFLOWED = 1 << 2,
    INEXACT = 1 << 3,
    ROUNDED = 1 << 4,
    ALL_SIGNALS = 2 * ROUNDED - 1, /* those that have a flag and a trap */
    CONVERSION_SYNTAX = 1 << 5 | INVALID_OPERATION,
    DIVISION_IMPOSSIBLE = 1 << 6 | INVALID_OPERATION,
    DIVISION_UNDEFINED = 1 << 7 | INVALID_OPERATION,
};

typedef struct {
    Object object;
    int64_t precision, least_exponent, greatest_exponent;
    int64_t flags, traps; /* the events that have happened, and those that raise */
    Rounding rounding;
} Context;

extern Type decimal_type, context_type;
#define AS_DECIMAL(pointer) ((Decimal *)(pointer))
#define is_decimal(candidate) has_type(candidate, &decimal_type)

/* The power of ten of the first digit. */
ALWAYS_INLINE int64_t decimal_adjusted(const Decimal *number)
{
    return number->exponent + number->length - 1;
}

ALWAYS_INLINE bool is_nought(Object *integer)
{
    return !int_is_big(integer) && !int_value(integer);
}

ALWAYS_INLINE bool decimal_is_zero(const Decimal *number)
{
    return number->sort == FINITE && is_nought(number->coefficient);
}

ALWAYS_INLINE bool is_below(Object *left, Object *right)
{
    return int_is_big(left) || int_is_big(right) ? int_order(left, right) < 0
                                                 : int_value(left) < int_value(right);
}

/* An operator on two ints. A NULL operand passes through. */
ALWAYS_INLINE Object *calculate(Object *left, Operator operation, Object *right)
{
    int64_t result;
    if (UNLIKELY(!left || !right))
        return NULL;
    return !int_is_big(left) && !int_is_big(right) &&
                   int_arithmetic(operation, int_value(left), int_value(right), &result)
               ? int_new(result)
               : int_binary(left, operation, right);
}

/* context.c */
extern Object *current_context;
#define CONTEXT ((Context *)current_context)
Object *rounding_name_peek(Rounding rounding);
MUST_CHECK bool rounding_from(Object *name, Rounding *rounding);
/* Sets the events' flags, and raises if the context traps one. No Python code runs otherwise. */
MUST_CHECK bool context_signal(Context *context, int events);

/* digits.c. A NULL coefficient or number passes through those that steal. */
Object *decimal_new_steal(bool is_negative, Object *coefficient, int64_t exponent);
Object *decimal_special(bool is_negative, Sort sort);
/* The NaN that an invalid operation gives, unless the context raises. */
Object *decimal_invalid(Context *context, int event);
/* integer * 10 ** places, for places that are not negative. */
Object *shifted_left(Object *integer, int64_t places);
bool ends_in_0_or_5(Object *integer);
/* With this exponent. The context, if any, hears of digits that are lost. */
Object *decimal_rescale(Decimal *number, int64_t exponent, Rounding rounding, Context *context);
/* Rounds a new, finite number to the context's precision and range. */
Object *decimal_fit_steal(Object *number, Context *context);
/* Without its trailing zeros, as long as the exponent stays at or below `most`. */
Object *decimal_trim_steal(Object *number, int64_t most);

/* arithmetic.c */
Object *decimal_operate(Decimal *left, Operator operation, Decimal *right, Context *context);
/* -1, 0 or 1 in `*order`. Neither number is a NaN. */
MUST_CHECK bool decimal_order(Decimal *left, Decimal *right, int *order);

/* text.c */
Object *decimal_parse(Object *text);
Object *decimal_str(Object *self);
Object *decimal___format__(Object *self, Args args);

/* type.c */
/* Calls a function of __init__.py. */
Object *decimal_call_library(const char *name, Args args);
