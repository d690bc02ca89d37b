/* big.c: storing big ints, and their basic arithmetic.
 *
 * GMP's `mpn` functions know only magnitudes. Each function here settles the sign, allocates room
 * for the largest possible result, and lets big_finish_steal() trim it. */
#include "runtime/objects/int/big.h"

#include <stdlib.h>
#include <string.h>

enum {
    STACK_SCRATCH_LIMBS = 256, /* up to here, `mpn` takes its scratch space from the C stack */
    SCRATCH_FACTOR = 12,       /* GMP's largest appetite, in multiples of the result */
    SCRATCH_SLACK = 1 << 16,
};

ALWAYS_INLINE Object *mark_big(BigInt *big, int64_t count, bool is_negative)
{
    big->object.detail = true;
    big->size = is_negative ? -count : count;
    return AS_OBJECT(big);
}

inline Object *int_from_two_limbs(TwoLimbs magnitude, bool is_negative)
{
    mp_limb_t low = (mp_limb_t)magnitude, high = magnitude >> LIMB_BITS;
    if (!high && low <= (uint64_t)INT64_MAX + is_negative)
        return int_new((int64_t)(is_negative ? -low : low));
    BigInt *big = big_allocate(2);
    if (!big)
        return NULL;
    big->limbs[0] = low;
    big->limbs[1] = high;
    return mark_big(big, high ? 2 : 1, is_negative);
}

inline Object *big_finish_steal(BigInt *big, int64_t count, bool is_negative)
{
    while (count && !big->limbs[count - 1])
        count--;
    uint64_t lowest = count ? big->limbs[0] : 0;
    if (count <= 1 && lowest <= (uint64_t)INT64_MAX + is_negative) {
        heap_free(AS_OBJECT(big));
        return int_new((int64_t)(is_negative ? -lowest : lowest));
    }
    return mark_big(big, count, is_negative);
}

Object *int_from_limbs(Limbs number)
{
    if (number.count <= 2)
        return int_from_two_limbs(number.count ? low_two_limbs(number) : 0, number.is_negative);
    BigInt *big = big_allocate(number.count);
    if (!big)
        return NULL;
    memcpy(big->limbs, number.limbs, number.count * sizeof(mp_limb_t));
    return big_finish_steal(big, number.count, number.is_negative);
}

Object *int_from_mpz(mpz_srcptr value)
{
    return int_from_limbs((Limbs){mpz_limbs_read(value), (int)mpz_size(value), mpz_sgn(value) < 0});
}

bool big_can_afford(double count)
{
    if (count > MOST_LIMBS)
        return raise_no_memory();
    if (HEAP_CHECKS && heap_should_fail())
        return false;
    /* Volatile, or the compiler would drop a request that is freed unused. */
    void *volatile trial = malloc(count * sizeof(mp_limb_t) * SCRATCH_FACTOR + SCRATCH_SLACK);
    if (!trial)
        return raise_no_memory();
    free(trial);
    return true;
}

static bool can_afford_scratch(Limbs longer, Limbs shorter)
{
    return LIKELY(longer.count <= STACK_SCRATCH_LIMBS) || shorter.count == 1 ||
           big_can_afford(longer.count + shorter.count);
}

ALWAYS_INLINE void put_longer_first(Limbs *first, Limbs *second)
{
    if (first->count < second->count) {
        Limbs longer = *second;
        *second = *first;
        *first = longer;
    }
}

/* Rounding a negative result down adds one to its magnitude. There must be room for the carry. */
static Object *finish_rounded_steal(BigInt *big, int64_t count, bool is_negative, bool is_inexact)
{
    big->limbs[count++] = 0;
    if (is_negative && is_inexact)
        mpn_add_1(big->limbs, big->limbs, count, 1);
    return big_finish_steal(big, count, is_negative);
}

Object *limbs_add(Limbs left, Limbs right)
{
    put_longer_first(&left, &right);
    int64_t count = left.count;
    if (count <= 2) {
        TwoLimbs one = low_two_limbs(left), other = low_two_limbs(right);
        if (left.is_negative != right.is_negative)
            return one < other ? int_from_two_limbs(other - one, right.is_negative)
                               : int_from_two_limbs(one - other, left.is_negative);
        if (one + other >= one)
            return int_from_two_limbs(one + other, left.is_negative);
    }
    BigInt *sum = big_allocate(count + 1);
    if (!sum)
        return NULL;
    if (left.is_negative == right.is_negative) {
        sum->limbs[count] = mpn_add(sum->limbs, left.limbs, count, right.limbs, right.count);
        return big_finish_steal(sum, count + 1, left.is_negative);
    }
    if (count == right.count && mpn_cmp(left.limbs, right.limbs, count) < 0) {
        mpn_sub_n(sum->limbs, right.limbs, left.limbs, count);
        return big_finish_steal(sum, count, right.is_negative);
    }
    mpn_sub(sum->limbs, left.limbs, count, right.limbs, right.count);
    return big_finish_steal(sum, count, left.is_negative);
}

Object *limbs_multiply(Limbs left, Limbs right)
{
    put_longer_first(&left, &right);
    if (!right.count)
        return int_new(0);
    if (left.count == 1)
        return int_from_two_limbs((TwoLimbs)left.limbs[0] * right.limbs[0],
                                  left.is_negative != right.is_negative);
    int64_t count = left.count + right.count;
    BigInt *product = can_afford_scratch(left, right) ? big_allocate(count) : NULL;
    if (!product)
        return NULL;
    if (right.count == 1)
        product->limbs[left.count] =
            mpn_mul_1(product->limbs, left.limbs, left.count, right.limbs[0]);
    else if (left.limbs == right.limbs)
        mpn_sqr(product->limbs, left.limbs, left.count);
    else
        mpn_mul(product->limbs, left.limbs, left.count, right.limbs, right.count);
    return big_finish_steal(product, count, left.is_negative != right.is_negative);
}

/* Divides magnitudes, into room for `left.count` and `right.count` limbs. */
static void divide_magnitudes(Limbs left, Limbs right, mp_limb_t *whole, mp_limb_t *rest)
{
    if (left.count == 2 && right.count <= 2) {
        TwoLimbs top = low_two_limbs(left), bottom = low_two_limbs(right);
        TwoLimbs quotient = top / bottom, remainder = top - quotient * bottom;
        whole[0] = quotient;
        whole[1] = quotient >> LIMB_BITS;
        rest[right.count - 1] = remainder >> LIMB_BITS;
        rest[0] = remainder;
    } else if (left.count < right.count) {
        mpn_zero(rest, right.count);
        memcpy(rest, left.limbs, left.count * sizeof(mp_limb_t));
    } else {
        mpn_tdiv_qr(whole, rest, 0, left.limbs, left.count, right.limbs, right.count);
    }
}

bool limbs_divide(Limbs left, Limbs right, Object **quotient, Object **remainder)
{
    if (!can_afford_scratch(left, right))
        return false;
    int64_t count = left.count < right.count ? 0 : left.count - right.count + 1;
    OWNED Object *whole = (Object *)big_allocate(count + 1);
    OWNED Object *rest = whole ? (Object *)big_allocate(right.count) : NULL;
    if (!rest)
        return false;
    mp_limb_t *rest_limbs = ((BigInt *)rest)->limbs;
    divide_magnitudes(left, right, ((BigInt *)whole)->limbs, rest_limbs);

    bool signs_differ = left.is_negative != right.is_negative;
    bool rounds_down = signs_differ && !mpn_zero_p(rest_limbs, right.count);
    if (rounds_down)
        mpn_sub_n(rest_limbs, right.limbs, rest_limbs, right.count);
    if (quotient && !(*quotient = finish_rounded_steal((BigInt *)GIVE(whole), count, signs_differ,
                                                       rounds_down)))
        return false;
    return !remainder ||
           (*remainder = big_finish_steal((BigInt *)GIVE(rest), right.count, right.is_negative));
}

Object *limbs_modulo_limb(Limbs number, mp_limb_t modulus)
{
    mp_limb_t rest = number.count <= 2 ? low_two_limbs(number) % modulus
                                       : mpn_mod_1(number.limbs, number.count, modulus);
    return int_from_two_limbs(number.is_negative && rest ? modulus - rest : rest, false);
}

Object *limbs_shift_left(Limbs number, uint64_t bits)
{
    if (!number.count)
        return int_new(0);
    if (number.count == 1 && bits <= LIMB_BITS)
        return int_from_two_limbs((TwoLimbs)number.limbs[0] << bits, number.is_negative);
    uint64_t zeros = bits / LIMB_BITS, count = zeros + number.count + 1;
    BigInt *big = big_allocate(count);
    if (!big)
        return NULL;
    for (uint64_t i = 0; i < zeros; i++)
        big->limbs[i] = 0;
    big->limbs[count - 1] = 0;
    if (bits % LIMB_BITS)
        big->limbs[count - 1] =
            mpn_lshift(big->limbs + zeros, number.limbs, number.count, bits % LIMB_BITS);
    else
        mpn_copyi(big->limbs + zeros, number.limbs, number.count);
    return big_finish_steal(big, count, number.is_negative);
}

Object *limbs_shift_right(Limbs number, uint64_t bits)
{
    int64_t dropped = bits / LIMB_BITS, count = number.count - dropped;
    if (count <= 0)
        return int_new(-number.is_negative);
    if (number.count <= 2) { /* rounding a negative number down rounds its magnitude up */
        TwoLimbs shifted = (low_two_limbs(number) - number.is_negative) >> bits;
        return int_from_two_limbs(shifted + number.is_negative, number.is_negative);
    }
    BigInt *big = big_allocate(count + 1);
    if (!big)
        return NULL;
    if (bits % LIMB_BITS)
        mpn_rshift(big->limbs, number.limbs + dropped, count, bits % LIMB_BITS);
    else
        mpn_copyi(big->limbs, number.limbs + dropped, count);
    bool is_inexact = number.is_negative && mpn_scan1(number.limbs, 0) < bits;
    return finish_rounded_steal(big, count, number.is_negative, is_inexact);
}

/* Python's bits are two's complement, which only `mpz` imitates for negative numbers. */
static Object *signed_bitwise(Limbs longer, Operator operation, Limbs shorter)
{
    if (!big_can_afford(longer.count))
        return NULL;
    mpz_t left, right;
    MPZ_VARIABLE(result);
    (operation == OPERATOR_AND ? mpz_and
     : operation == OPERATOR_OR
         ? mpz_ior
         : mpz_xor)(&result, limbs_as_mpz(longer, left), limbs_as_mpz(shorter, right));
    return int_from_mpz(&result);
}

ALWAYS_INLINE TwoLimbs low_bits(Limbs number)
{
    return number.is_negative ? -low_two_limbs(number) : low_two_limbs(number);
}

ALWAYS_INLINE bool is_short_mask(Limbs number)
{
    return number.count <= 2 && !number.is_negative;
}

Object *limbs_bitwise(Limbs left, Operator operation, Limbs right)
{
    if (operation == OPERATOR_AND && (is_short_mask(left) || is_short_mask(right)))
        return int_from_two_limbs(low_bits(left) & low_bits(right), false);
    if (is_short_mask(left) && is_short_mask(right))
        return int_from_two_limbs(operation == OPERATOR_OR ? low_bits(left) | low_bits(right)
                                                           : low_bits(left) ^ low_bits(right),
                                  false);
    put_longer_first(&left, &right);
    if (left.is_negative || right.is_negative)
        return signed_bitwise(left, operation, right);
    int64_t count = operation == OPERATOR_AND ? right.count : left.count;
    BigInt *big = big_allocate(count);
    if (!big)
        return NULL;
    for (int64_t i = 0; i < count; i++) {
        mp_limb_t one = left.limbs[i], other = i < right.count ? right.limbs[i] : 0;
        big->limbs[i] = operation == OPERATOR_AND  ? one & other
                        : operation == OPERATOR_OR ? one | other
                                                   : one ^ other;
    }
    return big_finish_steal(big, count, false);
}
