/* digits.c: making a decimal, and adding or rounding away the digits at its end. */
#include "runtime/modules/decimal/decimal.h"

static Object *compute_power_of_ten(int64_t power)
{
    OWNED Object *ten = int_new(10);
    OWNED Object *exponent = ten ? int_new(power) : NULL;
    return exponent ? int_power(ten, exponent) : NULL;
}

/* A program at one precision asks for the same few. The result lasts until the next request. */
ALWAYS_INLINE Object *power_of_ten_peek(int64_t power)
{
    static struct {
        int64_t power;
        Object *value;
    } cache[128];
    typeof(*cache) *entry = &cache[(uint64_t)power % COUNT_OF(cache)];
    if (UNLIKELY(!entry->value || entry->power != power)) {
        if (!entry->value)
            runtime_keep(&entry->value);
        replace_steal(&entry->value, compute_power_of_ten(power));
        entry->power = power;
    }
    return entry->value;
}

/* The bits give the answer to within one. -1 on failure. */
ALWAYS_INLINE int64_t count_digits(Object *integer)
{
    const uint64_t log10_of_2 = 0x4D104D427DE7FBCC; /* in units of 2 ** -64 */
    uint64_t bits =
        int_is_big(integer) ? int_bit_length(integer) : (uint64_t)bit_length_of(int_value(integer));
    int64_t least = bits ? (int64_t)((TwoLimbs)(bits - 1) * log10_of_2 >> 64) + 1 : 1;
    Object *bound = power_of_ten_peek(least);
    return bound ? least + !is_below(integer, bound) : -1;
}

Object *decimal_new_steal(bool is_negative, Object *coefficient, int64_t exponent)
{
    OWNED Object *held = coefficient;
    int64_t length = held ? count_digits(held) : -1;
    Object *number =
        length < 0 ? NULL : heap_allocate(&decimal_type, KIND_OTHER, sizeof(Decimal), false);
    if (LIKELY(number))
        *AS_DECIMAL(number) = (Decimal){*number, GIVE(held), exponent, length, is_negative, FINITE};
    return number;
}

Object *decimal_special(bool is_negative, Sort sort)
{
    Object *number = decimal_new_steal(is_negative, int_new(0), 0);
    if (number)
        AS_DECIMAL(number)->sort = sort;
    return number;
}

Object *decimal_invalid(Context *context, int event)
{
    return context_signal(context, event) ? decimal_special(false, NOT_A_NUMBER) : NULL;
}

Object *shifted_left(Object *integer, int64_t places)
{
    return !places || is_nought(integer)
               ? incref(integer)
               : calculate(integer, OPERATOR_MULTIPLY, power_of_ten_peek(places));
}

typedef enum { NOTHING_LOST, UNDER_HALF, JUST_HALF, OVER_HALF } Loss;

/* Gives the digits that are left of a coefficient other than zero. */
static Object *drop_digits(Decimal *number, int64_t count, Loss *loss)
{
    *loss = UNDER_HALF;
    if (count > number->length)
        return int_new(0);
    Object *unit = power_of_ten_peek(count);
    if (!unit)
        return NULL;
    Limbs top = LIMBS(number->coefficient), bottom = LIMBS(unit);
    if (top.count <= 2 && bottom.count <= 2) {
        TwoLimbs whole = low_two_limbs(top) / low_two_limbs(bottom),
                 half = low_two_limbs(bottom) / 2;
        TwoLimbs rest = low_two_limbs(top) - whole * low_two_limbs(bottom);
        *loss = (rest > 0) + (rest >= half) + (rest > half);
        return int_from_two_limbs(whole, false);
    }
    OWNED Object *whole = NULL;
    OWNED Object *rest = NULL;
    OWNED Object *twice =
        limbs_divide(top, bottom, &whole, &rest) ? calculate(rest, OPERATOR_ADD, rest) : NULL;
    if (!twice)
        return NULL;
    int order = int_order(twice, unit);
    *loss = !is_nought(rest) + (order >= 0) + (order > 0);
    return GIVE(whole);
}

bool ends_in_0_or_5(Object *integer)
{
    Limbs digits = LIMBS(integer);
    return !mpn_mod_1(digits.limbs, digits.count, 5);
}

/* Whether to add one to the digits that are kept, after a loss. */
static bool rounds_away(Rounding rounding, bool is_negative, Object *kept, Loss loss)
{
    switch (rounding) {
    case ROUND_HALF_EVEN:
        return loss + (LIMBS(kept).limbs[0] & 1) > JUST_HALF;
    case ROUND_HALF_UP:
        return loss >= JUST_HALF;
    case ROUND_HALF_DOWN:
        return loss > JUST_HALF;
    case ROUND_05UP:
        return ends_in_0_or_5(kept);
    default:
        return rounding == ROUND_UP || rounding == (is_negative ? ROUND_FLOOR : ROUND_CEILING);
    }
}

Object *decimal_rescale(Decimal *number, int64_t exponent, Rounding rounding, Context *context)
{
    int64_t lost = exponent - number->exponent;
    if (lost <= 0 || is_nought(number->coefficient))
        return decimal_new_steal(number->is_negative, shifted_left(number->coefficient, -lost),
                                 exponent);
    Loss loss;
    OWNED Object *kept = drop_digits(number, lost, &loss);
    if (kept && loss && rounds_away(rounding, number->is_negative, kept, loss))
        replace_steal(&kept, calculate(kept, OPERATOR_ADD, True));
    if (!kept || (context && !context_signal(context, loss ? INEXACT | ROUNDED : ROUNDED)))
        return NULL;
    return decimal_new_steal(number->is_negative, GIVE(kept), exponent);
}

/* An infinity; or the largest number, where rounding goes towards zero. */
static Object *overflow(bool is_negative, Context *context)
{
    if (!context_signal(context, OVERFLOWED | INEXACT | ROUNDED))
        return NULL;
    if (rounds_away(context->rounding, is_negative, True, OVER_HALF))
        return decimal_special(is_negative, INFINITE);
    return decimal_new_steal(
        is_negative, calculate(power_of_ten_peek(context->precision), OPERATOR_SUBTRACT, True),
        context->greatest_exponent - context->precision + 1);
}

Object *decimal_fit_steal(Object *number, Context *context)
{
    OWNED Object *result = number;
    if (!result)
        return NULL;
    int64_t first = decimal_adjusted(AS_DECIMAL(result));
    int64_t least = (first > context->least_exponent ? first : context->least_exponent) + 1 -
                    context->precision;
    if (least > AS_DECIMAL(result)->exponent && first <= context->greatest_exponent) {
        replace_steal(&result,
                      decimal_rescale(AS_DECIMAL(result), least, context->rounding, context));
        if (result && AS_DECIMAL(result)->length > context->precision) /* 99 has become 100 */
            replace_steal(&result,
                          decimal_rescale(AS_DECIMAL(result), least + 1, ROUND_DOWN, NULL));
    }
    if (!result || LIKELY(decimal_adjusted(AS_DECIMAL(result)) <= context->greatest_exponent))
        return GIVE(result);
    if (!decimal_is_zero(AS_DECIMAL(result)))
        return overflow(AS_DECIMAL(result)->is_negative, context);
    AS_DECIMAL(result)->exponent = context->greatest_exponent;
    return GIVE(result);
}

Object *decimal_trim_steal(Object *number, int64_t most)
{
    OWNED Object *result = number;
    if (!result || decimal_is_zero(AS_DECIMAL(result)))
        return result ? decimal_rescale(AS_DECIMAL(result), most, ROUND_DOWN, NULL) : NULL;
    /* Halving steps find any number of zeros in few divisions. */
    for (int64_t step = 1LL << bit_length_of(AS_DECIMAL(result)->length); result && (step /= 2);) {
        Decimal *so_far = AS_DECIMAL(result);
        if (step >= so_far->length || so_far->exponent + step > most)
            continue;
        Loss loss;
        OWNED Object *kept = drop_digits(so_far, step, &loss);
        if (!kept || !loss)
            replace_steal(&result, decimal_new_steal(so_far->is_negative, GIVE(kept),
                                                     so_far->exponent + step));
    }
    return GIVE(result);
}
