/* convert.c: ints to and from C's numbers and raw bytes, and their order.
 *
 * Seen from Python: float(n) is correctly rounded, and comparing an int with a float never rounds,
 * so 2**53 + 1 > 2.0**53. */
#include <endian.h>
#include <float.h>
#include <math.h>
#include <string.h>

#include "runtime/core/protocol.h"
#include "runtime/objects/int/big.h"

int int_sign(Object *integer)
{
    int64_t sign = int_is_big(integer) ? ((BigInt *)integer)->size : int_value(integer);
    return (sign > 0) - (sign < 0);
}

uint64_t int_bit_length(Object *integer)
{
    Limbs number = LIMBS(integer);
    int64_t top = number.count - 1;
    return number.count ? top * LIMB_BITS + bit_length_of(number.limbs[top]) : 0;
}

int int_order(Object *left, Object *right)
{
    Limbs one = LIMBS(left), other = LIMBS(right);
    int order = one.is_negative != other.is_negative ? 1
                : one.count != other.count           ? (one.count > other.count ? 1 : -1)
                                                     : mpn_cmp(one.limbs, other.limbs, one.count);
    return one.is_negative ? -order : order;
}

int int_order_double(Object *integer, double value)
{
    if (!int_is_big(integer) && (double)int_value(integer) != value)
        return (double)int_value(integer) > value ? 1 : -1; /* rounding keeps the order */
    return mpz_cmp_d(MPZ(integer), value);
}

Object *int_exact(Object *integer)
{
    if (integer->type == &int_type)
        return incref(integer);
    return int_is_big(integer) ? int_from_limbs(LIMBS(integer)) : int_new(int_value(integer));
}

Object *int_from_unsigned(uint64_t value)
{
    return int_from_two_limbs(value, false);
}

bool int_to_unsigned(Object *integer, uint64_t *result)
{
    Limbs number = LIMBS(integer);
    *result = number.limbs[0];
    return number.count <= 1 && !number.is_negative;
}

Object *int_from_double(double value)
{
    if (LIKELY(fabs(value) < 0x1p63))
        return int_new((int64_t)value);
    if (isnan(value))
        return raise_error(&ValueError, "cannot convert float NaN to integer");
    if (isinf(value))
        return raise_error(&OverflowError, "cannot convert float infinity to integer");
    int exponent;
    mp_limb_t top = (mp_limb_t)(frexp(fabs(value), &exponent) * 0x1p64);
    return limbs_shift_left((Limbs){&top, 1, value < 0}, exponent - LIMB_BITS);
}

double int_split_exponent(Object *integer, int64_t *exponent)
{
    Limbs number = LIMBS(integer);
    *exponent = (int64_t)int_bit_length(integer);
    if (!number.count)
        return 0;
    /* The top 64 bits, with the last standing for all the rest, round as the whole would. */
    int spare = __builtin_clzll(number.limbs[number.count - 1]);
    mp_limb_t top = number.limbs[number.count - 1] << spare;
    if (number.count > 1) {
        top |= number.limbs[number.count - 2] >> 1 >> (LIMB_BITS - 1 - spare);
        top |= (int64_t)mpn_scan1(number.limbs, 0) < *exponent - LIMB_BITS;
    }
    return (double)top * 0x1p-64;
}

bool int_to_double(Object *integer, double *result)
{
    if (!int_is_big(integer)) {
        *result = (double)int_value(integer);
        return true;
    }
    int64_t exponent;
    double fraction = int_split_exponent(integer, &exponent);
    *result = scalbln(fraction * int_sign(integer), exponent);
    return isfinite(*result) || raise_error(&OverflowError, "int too large to convert to float");
}

Object *int_read_bytes(const uint8_t *bytes, size_t length, bool is_little, bool is_signed)
{
    size_t count = length / sizeof(mp_limb_t) + 1;
    BigInt *big = big_allocate(count);
    if (!big)
        return NULL;
    bool is_negative = is_signed && length && bytes[is_little ? length - 1 : 0] & 0x80;
    mp_limb_t limb = is_negative ? ~(mp_limb_t)0 : 0;
    for (size_t i = length; i-- > (count - 1) * sizeof limb;)
        limb = limb << 8 | bytes[is_little ? i : length - 1 - i];
    big->limbs[count - 1] = limb;
    for (size_t i = 0; i < count - 1; i++) {
        memcpy(&limb, bytes + (is_little ? i * sizeof limb : length - (i + 1) * sizeof limb),
               sizeof limb);
        big->limbs[i] = is_little ? le64toh(limb) : be64toh(limb);
    }
    if (is_negative)
        mpn_neg(big->limbs, big->limbs, count);
    return big_finish_steal(big, count, is_negative);
}

bool int_write_bytes(Object *integer, uint8_t *bytes, size_t length, bool is_little, bool is_signed)
{
    Limbs number = LIMBS(integer);
    if (number.is_negative && !is_signed)
        return raise_error(&OverflowError, "can't convert negative int to unsigned");
    uint64_t bits = int_bit_length(integer);
    bool is_lowest = number.is_negative && mpn_scan1(number.limbs, 0) == bits - 1; /* as -128 is */
    if (bits && (bits + (is_signed && !is_lowest) + 7) / 8 > length)
        return raise_error(&OverflowError, "int too big to convert");

    bool carry = true;
    for (size_t i = 0; i < length; i += sizeof(mp_limb_t)) {
        mp_limb_t limb = i / sizeof limb < (size_t)number.count ? number.limbs[i / sizeof limb] : 0;
        if (number.is_negative) {
            limb = ~limb + carry;
            carry = carry && !limb;
        }
        if (length - i >= sizeof limb) {
            limb = is_little ? htole64(limb) : htobe64(limb);
            memcpy(bytes + (is_little ? i : length - i - sizeof limb), &limb, sizeof limb);
        } else {
            for (size_t at = i; at < length; at++, limb >>= 8)
                bytes[is_little ? at : length - 1 - at] = (uint8_t)limb;
        }
    }
    return true;
}
