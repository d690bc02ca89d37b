/* arithmetic.c: the operators on two decimals, and their order. */
#include "runtime/modules/decimal/decimal.h"

/* The coefficient that the number would have with a smaller exponent. */
ALWAYS_INLINE Object *coefficient_at(Decimal *number, int64_t exponent)
{
    return number->exponent == exponent
               ? incref(number->coefficient)
               : shifted_left(number->coefficient, number->exponent - exponent);
}

static int64_t smaller_exponent(Decimal *left, Decimal *right)
{
    return left->exponent < right->exponent ? left->exponent : right->exponent;
}

static int sign_of(Decimal *number)
{
    return decimal_is_zero(number) ? 0 : number->is_negative ? -1 : 1;
}

bool decimal_order(Decimal *left, Decimal *right, int *order)
{
    int sign = sign_of(left);
    int64_t gap = sign - sign_of(right);
    if (!gap && (left->sort || right->sort))
        gap = (int64_t)sign * ((int)left->sort - (int)right->sort);
    else if (!gap)
        gap = sign * (decimal_adjusted(left) - decimal_adjusted(right));
    if (!gap && sign && !left->sort) {
        OWNED Object *one = coefficient_at(left, smaller_exponent(left, right));
        OWNED Object *other = one ? coefficient_at(right, smaller_exponent(left, right)) : NULL;
        if (!other)
            return false;
        gap = (int64_t)sign * int_order(one, other);
    }
    *order = (gap > 0) - (gap < 0);
    return true;
}

/* These are copies, which borrow their coefficients. */
static Object *add(Decimal left, Decimal right, Context *context)
{
    if (UNLIKELY(left.sort || right.sort))
        return left.sort == right.sort && left.is_negative != right.is_negative
                   ? decimal_invalid(context, INVALID_OPERATION)
                   : decimal_special(left.sort ? left.is_negative : right.is_negative, INFINITE);
    Decimal *high = left.exponent < right.exponent ? &right : &left;
    Decimal *low = high == &left ? &right : &left;
    /* One that is too small to reach the last place counts only as a nudge. */
    int64_t limit = high->exponent - context->precision - 2;
    if (UNLIKELY(decimal_adjusted(low) < limit) && !decimal_is_zero(high)) {
        low->coefficient = decimal_is_zero(low) ? False : True;
        low->exponent = limit;
    }
    OWNED Object *scaled = coefficient_at(high, low->exponent);
    if (!scaled)
        return NULL;
    bool is_negative = high->is_negative;
    Object *size;
    if (is_negative == low->is_negative) {
        size = calculate(scaled, OPERATOR_ADD, low->coefficient);
    } else if (is_below(scaled, low->coefficient)) {
        size = calculate(low->coefficient, OPERATOR_SUBTRACT, scaled);
        is_negative = !is_negative;
    } else if ((size = calculate(scaled, OPERATOR_SUBTRACT, low->coefficient)) && is_nought(size)) {
        is_negative = context->rounding == ROUND_FLOOR;
    }
    return decimal_fit_steal(decimal_new_steal(is_negative, size, low->exponent), context);
}

static Object *multiply(Decimal *left, Decimal *right, Context *context)
{
    bool is_negative = left->is_negative != right->is_negative;
    if (UNLIKELY(left->sort || right->sort))
        return decimal_is_zero(left) || decimal_is_zero(right)
                   ? decimal_invalid(context, INVALID_OPERATION)
                   : decimal_special(is_negative, INFINITE);
    Object *product = calculate(left->coefficient, OPERATOR_MULTIPLY, right->coefficient);
    return decimal_fit_steal(
        decimal_new_steal(is_negative, product, left->exponent + right->exponent), context);
}

static bool divide_ints(Object *top, Object *bottom, Object **whole, Object **rest)
{
    if (int_is_big(top) || int_is_big(bottom))
        return limbs_divide(LIMBS(top), LIMBS(bottom), whole, rest);
    return (*whole = int_new(int_value(top) / int_value(bottom))) &&
           (*rest = int_new(int_value(top) % int_value(bottom)));
}

static Object *divide(Decimal *left, Decimal *right, Context *context)
{
    bool is_negative = left->is_negative != right->is_negative;
    if (right->sort)
        return left->sort ? decimal_invalid(context, INVALID_OPERATION)
                          : decimal_new_steal(is_negative, int_new(0),
                                              context->least_exponent - context->precision + 1);
    if (decimal_is_zero(right) && decimal_is_zero(left))
        return decimal_invalid(context, DIVISION_UNDEFINED);
    if (left->sort || decimal_is_zero(right))
        return left->sort || context_signal(context, DIVISION_BY_ZERO)
                   ? decimal_special(is_negative, INFINITE)
                   : NULL;

    /* A quotient that ends at all does so within four places for each digit of the divisor. Trying
     * that first spares a high precision its long row of zeros. */
    int64_t ideal = left->exponent - right->exponent;
    int64_t needed = context->precision + right->length - left->length + 1;
    for (int64_t places = needed > 8 * right->length ? 4 * right->length : needed;;
         places = needed) {
        places = places < 0 ? 0 : places;
        OWNED Object *top = shifted_left(left->coefficient, places);
        OWNED Object *whole = NULL;
        OWNED Object *rest = NULL;
        if (!top || !divide_ints(top, right->coefficient, &whole, &rest))
            return NULL;
        if (!is_nought(rest) && places < needed)
            continue;
        if (!is_nought(rest) && ends_in_0_or_5(whole))
            replace_steal(&whole, calculate(whole, OPERATOR_ADD, True));
        Object *quotient = decimal_new_steal(is_negative, GIVE(whole), ideal - places);
        return decimal_fit_steal(is_nought(rest) ? decimal_trim_steal(quotient, ideal) : quotient,
                                 context);
    }
}

/* `//` or `%`. Both go towards zero, unlike those of ints. */
static Object *divide_whole(Decimal *left, Decimal *right, bool wants_rest, Context *context)
{
    bool is_negative = wants_rest ? left->is_negative : left->is_negative != right->is_negative;
    if (left->sort || decimal_is_zero(right))
        return !wants_rest ? divide(left, right, context)
                           : decimal_invalid(context, decimal_is_zero(left) ? DIVISION_UNDEFINED
                                                                            : INVALID_OPERATION);
    int64_t exponent = right->sort ? left->exponent : smaller_exponent(left, right);
    int64_t digits = right->sort || decimal_is_zero(left)
                         ? -1
                         : decimal_adjusted(left) - decimal_adjusted(right);
    if (digits > context->precision)
        return decimal_invalid(context, DIVISION_IMPOSSIBLE);

    OWNED Object *top = coefficient_at(left, exponent);
    OWNED Object *bottom = digits < 0 ? calculate(top, OPERATOR_ADD, True) /* any larger will do */
                           : top      ? coefficient_at(right, exponent)
                                      : NULL;
    OWNED Object *whole =
        decimal_new_steal(is_negative, calculate(top, OPERATOR_FLOOR_DIVIDE, bottom), 0);
    if (whole && AS_DECIMAL(whole)->length > context->precision)
        return decimal_invalid(context, DIVISION_IMPOSSIBLE);
    if (!whole || !wants_rest)
        return decimal_fit_steal(GIVE(whole), context);
    return decimal_fit_steal(
        decimal_new_steal(is_negative, calculate(top, OPERATOR_MODULO, bottom), exponent), context);
}

/* By squaring, with as many spare digits as CPython takes, so that the last digit is the same. */
static Object *whole_power(Decimal *base, int64_t times, int64_t length, bool inverts,
                           Context *context)
{
    Context working = {.precision = context->precision + length + 2 + inverts,
                       .least_exponent = -DECIMAL_LIMIT,
                       .greatest_exponent = DECIMAL_LIMIT,
                       .rounding = ROUND_HALF_EVEN};
    Decimal one = {.coefficient = True, .length = 1};
    OWNED Object *factor = inverts ? divide(&one, base, &working) : incref(AS_OBJECT(base));
    OWNED Object *power = incref_optional(factor);
    for (int bit = bit_length_of(times) - 1; power && bit-- > 0;) {
        replace_steal(&power, multiply(AS_DECIMAL(power), AS_DECIMAL(power), &working));
        if (power && times >> bit & 1)
            replace_steal(&power, multiply(AS_DECIMAL(power), AS_DECIMAL(factor), &working));
    }
    if (!power || !context_signal(context, (int)working.flags))
        return NULL;
    return AS_DECIMAL(power)->sort ? GIVE(power) : multiply(AS_DECIMAL(power), &one, context);
}

static Object *power(Decimal *base, Decimal *exponent, Context *context)
{
    enum { MACHINE_DIGITS = 18 };
    if (sign_of(base) && !base->sort && sign_of(exponent) && !exponent->sort &&
        decimal_adjusted(exponent) < MACHINE_DIGITS) {
        Context watcher = {0};
        OWNED Object *whole = decimal_rescale(exponent, 0, ROUND_DOWN, &watcher);
        if (!whole || !(watcher.flags & INEXACT))
            return whole ? whole_power(base, int_value(AS_DECIMAL(whole)->coefficient),
                                       AS_DECIMAL(whole)->length, exponent->is_negative, context)
                         : NULL;
    }
    return decimal_call_library("_power", ARGS(AS_OBJECT(base), AS_OBJECT(exponent)));
}

Object *decimal_operate(Decimal *left, Operator operation, Decimal *right, Context *context)
{
    if (UNLIKELY(left->sort == NOT_A_NUMBER || right->sort == NOT_A_NUMBER))
        return decimal_special((left->sort == NOT_A_NUMBER ? left : right)->is_negative,
                               NOT_A_NUMBER);
    Decimal term = *right;
    term.is_negative ^= operation == OPERATOR_SUBTRACT;
    switch (operation) {
    case OPERATOR_ADD:
    case OPERATOR_SUBTRACT:
        return add(*left, term, context);
    case OPERATOR_MULTIPLY:
        return multiply(left, right, context);
    case OPERATOR_TRUE_DIVIDE:
        return divide(left, right, context);
    case OPERATOR_POWER:
        return power(left, right, context);
    default:
        return divide_whole(left, right, operation == OPERATOR_MODULO, context);
    }
}
