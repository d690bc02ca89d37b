/* arithmetic.c: the operations on ints that take more than one step.
 *
 * Seen from Python: a / b is the float nearest to the true quotient, however large a and b are, and
 * Ctrl-C can stop 9 ** 9 ** 9. */
#include <float.h>
#include <math.h>

#include "runtime/core/protocol.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int/big.h"

static void *raise_quotient_too_large(void)
{
    return raise_error(&OverflowError, "integer division result too large for a float");
}

/* Scales the quotient to about 62 bits, and sets the lowest if anything was left over. Converting
 * that to a double then rounds once, and correctly. */
Object *int_true_divide(Object *left, Object *right)
{
    if (!int_is_big(left) && !int_is_big(right) && is_exact_as_double(int_value(left)) &&
        is_exact_as_double(int_value(right)))
        return float_new((double)int_value(left) / (double)int_value(right));

    enum { LOWEST_SCALE = DBL_MIN_EXP - DBL_MANT_DIG - 2 }; /* two bits below the least double */
    int64_t scale = (int64_t)int_bit_length(left) - (int64_t)int_bit_length(right) - 62;
    if (scale > DBL_MAX_EXP)
        return raise_quotient_too_large();
    if (scale < LOWEST_SCALE)
        scale = LOWEST_SCALE;
    Limbs top = LIMBS(left), bottom = LIMBS(right);
    OWNED Object *scaled = limbs_shift_left(scale < 0 ? top : bottom, magnitude_of(scale));
    if (!scaled)
        return NULL;
    *(scale < 0 ? &top : &bottom) = LIMBS(scaled);
    OWNED Object *whole = NULL;
    OWNED Object *rest = NULL;
    if (!limbs_divide(limbs_absolute(top), limbs_absolute(bottom), &whole, &rest))
        return NULL;

    uint64_t bits = int_value(whole) | (int_sign(rest) != 0);
    if (bit_length_of(bits) <= DBL_MANT_DIG + 2) /* subnormal: round off the two spare bits */
        bits = (bits + 1 + (bits >> 2 & 1)) & ~(uint64_t)3;
    double quotient = ldexp((double)bits, (int)scale);
    if (isinf(quotient))
        return raise_quotient_too_large();
    return float_new((int_sign(left) < 0) != (int_sign(right) < 0) ? -quotient : quotient);
}

static bool machine_power(int64_t base, uint64_t exponent, int64_t *result)
{
    for (*result = 1;;) {
        if (exponent & 1 && __builtin_mul_overflow(*result, base, result))
            return false;
        if (!(exponent >>= 1))
            return true;
        if (__builtin_mul_overflow(base, base, &base))
            return false;
    }
}

static bool multiply_into(Object **product, Object *factor, Object *modulus)
{
    replace_steal(product, int_binary(*product, OPERATOR_MULTIPLY, factor));
    if (*product && modulus)
        replace_steal(product, int_binary(*product, OPERATOR_MODULO, modulus));
    return *product && check_interrupt();
}

/* One squaring for each bit of the exponent. The modulus may be NULL. */
static Object *power_by_squaring(Object *base, Object *exponent, Object *modulus)
{
    const mp_limb_t *bits = LIMBS(exponent).limbs;
    OWNED Object *power = int_new(1);
    for (uint64_t i = int_bit_length(exponent); power && i-- > 0;) {
        if (!multiply_into(&power, power, modulus) ||
            (bits[i / LIMB_BITS] >> i % LIMB_BITS & 1 && !multiply_into(&power, base, modulus)))
            return NULL;
    }
    return GIVE(power);
}

Object *int_power(Object *base, Object *exponent)
{
    int64_t small;
    if (int_sign(exponent) < 0)
        return float_type.binary[OPERATOR_POWER](base, exponent);
    if (!int_is_big(base) && !int_is_big(exponent) &&
        machine_power(int_value(base), int_value(exponent), &small))
        return int_new(small);

    uint64_t bits = int_bit_length(base);
    if (bits > 1) {
        if (int_is_big(exponent))
            return raise_no_memory();
        if (!int_is_big(base) && int_value(base) == 2)
            return limbs_shift_left((Limbs){&(mp_limb_t){1}, 1, false}, int_value(exponent));
        if (!big_can_afford((double)(bits - 1) * int_value(exponent) / LIMB_BITS))
            return NULL;
    }
    return power_by_squaring(base, exponent, NULL);
}

static uint64_t machine_power_modulo(uint64_t base, uint64_t exponent, uint64_t modulus)
{
    uint64_t power = exponent & 1 ? base % modulus : modulus > 1;
    while (exponent >>= 1) {
        base = (TwoLimbs)base * base % modulus;
        if (exponent & 1)
            power = (TwoLimbs)power * base % modulus;
    }
    return power;
}

/* GMP cannot be interrupted, so it gets only the powers that take it less than about a second. */
static bool is_quick_power(Object *exponent, Object *modulus)
{
    double limbs = LIMBS(modulus).count;
    return int_bit_length(exponent) * limbs * limbs < 2e9;
}

static Object *positive_power_modulo(Object *base, Object *exponent, Object *modulus)
{
    if (!is_quick_power(exponent, modulus))
        return power_by_squaring(base, exponent, modulus);
    enum { WINDOW_ENTRIES = 64 }; /* of GMP's table of powers, over the usual scratch factor */
    if (!big_can_afford(LIMBS(base).count + (double)LIMBS(modulus).count * WINDOW_ENTRIES))
        return NULL;
    MPZ_VARIABLE(power);
    mpz_powm(&power, MPZ(base), MPZ(exponent), MPZ(modulus));
    OWNED Object *result = int_from_mpz(&power);
    return result && int_sign(modulus) < 0 ? int_binary(result, OPERATOR_MODULO, modulus)
                                           : GIVE(result);
}

/* NULL with no exception if there is none. */
static Object *inverse_modulo(Object *base, Object *modulus)
{
    if (int_is_big(base) || int_is_big(modulus) || (int_value(base) | int_value(modulus)) < 0) {
        if (!big_can_afford(LIMBS(base).count + LIMBS(modulus).count))
            return NULL;
        MPZ_VARIABLE(inverse);
        return mpz_invert(&inverse, MPZ(base), MPZ(modulus)) ? int_from_mpz(&inverse) : NULL;
    }
    /* Euclid's steps, keeping each remainder as a multiple of the base. */
    int64_t divisor = int_value(modulus), rest = int_value(base), multiple = 0, next_multiple = 1;
    while (rest) {
        int64_t quotient = divisor / rest, next_rest = divisor % rest;
        int64_t following = multiple - quotient * next_multiple;
        divisor = rest, rest = next_rest, multiple = next_multiple, next_multiple = following;
    }
    return divisor == 1 ? int_new(multiple < 0 ? multiple + int_value(modulus) : multiple) : NULL;
}

Object *int_power_modulo(Object *base, Object *exponent, Object *modulus)
{
    if (!int_sign(modulus))
        return raise_error(&ValueError, "pow() 3rd argument cannot be 0");
    /* Beyond a few bits of exponent, GMP's way without division is the faster. */
    if (!int_is_big(base) && !int_is_big(exponent) && !int_is_big(modulus) &&
        (int_value(base) | int_value(modulus)) >= 0 && (uint64_t)int_value(exponent) < 1 << 12)
        return int_new(
            machine_power_modulo(int_value(base), int_value(exponent), int_value(modulus)));
    if (int_sign(exponent) >= 0)
        return positive_power_modulo(base, exponent, modulus);

    OWNED Object *inverted = inverse_modulo(base, modulus);
    if (!inverted && !error_pending())
        return raise_error(&ValueError, "base is not invertible for the given modulus");
    OWNED Object *times = inverted ? int_from_limbs(limbs_absolute(LIMBS(exponent))) : NULL;
    return times ? int_power_modulo(inverted, times, modulus) : NULL;
}

Object *int_round(Object *integer, ssize_t places)
{
    if (places >= 0)
        return int_exact(integer);
    if (magnitude_of(places) > int_bit_length(integer))
        return int_new(0);
    OWNED Object *ten = int_new(10);
    OWNED Object *exponent = ten ? int_new(-places) : NULL;
    OWNED Object *unit = exponent ? int_power(ten, exponent) : NULL;
    OWNED Object *units = NULL;
    OWNED Object *below = NULL;
    if (!unit || !limbs_divide(LIMBS(integer), LIMBS(unit), &units, &below))
        return NULL;
    OWNED Object *above = int_binary(unit, OPERATOR_SUBTRACT, below);
    if (!above)
        return NULL;
    int order = int_order(below, above);
    if (order > 0 || (order == 0 && LIMBS(units).limbs[0] & 1))
        return int_binary(integer, OPERATOR_ADD, above);
    return int_binary(integer, OPERATOR_SUBTRACT, below);
}
