/* packed.c: converting between number objects and their raw bytes, which need not be aligned. */
#include "runtime/objects/packed.h"

#include <math.h>

#include "runtime/objects/number.h"

#define INTEGERS(signed_code, unsigned_code, Type)                                            \
    [signed_code] = {PACKED_SIGNED, sizeof(Type), false}, [unsigned_code] = {PACKED_UNSIGNED, \
                                                                             sizeof(Type), false}

const Packing native_packings[128] = {
    INTEGERS('b', 'B', char),
    INTEGERS('h', 'H', short),
    INTEGERS('i', 'I', int),
    INTEGERS('l', 'L', long),
    INTEGERS('q', 'Q', long long),
    INTEGERS('n', 'N', size_t),
    ['P'] = {PACKED_UNSIGNED, sizeof(void *), false},
    ['?'] = {PACKED_BOOL, sizeof(bool), false},
    ['e'] = {PACKED_FLOAT, sizeof(uint16_t), false},
    ['f'] = {PACKED_FLOAT, sizeof(float), false},
    ['d'] = {PACKED_FLOAT, sizeof(double), false},
    ['F'] = {PACKED_COMPLEX, 2 * sizeof(float), false},
    ['D'] = {PACKED_COMPLEX, 2 * sizeof(double), false},
};

typedef union {
    uint32_t narrow_bits;
    uint64_t bits;
    float narrow;
    double wide;
} FloatBits;

ALWAYS_INLINE Packing one_part(Packing pair)
{
    return (Packing){PACKED_FLOAT, pair.size / 2, pair.is_swapped};
}

/* A half has a sign, five bits of exponent and ten of fraction. Its least step is 2**-24. */
enum { HALF_SIGN = 0x8000, HALF_INFINITY = 0x7C00, HALF_NAN = 0x7E00, HALF_FRACTION_BITS = 10 };

static double half_to_double(unsigned half)
{
    int magnitude = half & ~HALF_SIGN, exponent = magnitude >> HALF_FRACTION_BITS;
    int scale = exponent ? exponent - 1 : 0;
    double value = magnitude > HALF_INFINITY ? NAN
                   : magnitude == HALF_INFINITY
                       ? INFINITY
                       : ldexp(magnitude - (scale << HALF_FRACTION_BITS), scale - 24);
    return half & HALF_SIGN ? -value : value;
}

static unsigned double_to_half(double value)
{
    unsigned sign = signbit(value) ? HALF_SIGN : 0;
    if (!(fabs(value) < 0x1p16))
        return sign | (isnan(value) ? HALF_NAN : HALF_INFINITY);
    int scale = fabs(value) < 0x1p-14 ? 0 : ilogb(value) + 14;
    return sign | ((scale << HALF_FRACTION_BITS) + (unsigned)rint(ldexp(fabs(value), 24 - scale)));
}

ALWAYS_INLINE double read_double(Packing packing, const uint8_t *bytes)
{
    uint64_t bits = packed_load(packing, bytes);
    return packing.size == 8   ? (FloatBits){.bits = bits}.wide
           : packing.size == 4 ? (FloatBits){.narrow_bits = (uint32_t)bits}.narrow
                               : half_to_double((unsigned)bits);
}

ALWAYS_INLINE Truth write_double(Packing packing, uint8_t *bytes, double value)
{
    packed_store(packing, bytes,
                 packing.size == 8   ? (FloatBits){.wide = value}.bits
                 : packing.size == 4 ? (FloatBits){.narrow = (float)value}.narrow_bits
                                     : double_to_half(value));
    return packing.size == 8 || isinf(value) || !isinf(read_double(packing, bytes));
}

Object *packed_read_any(PackedSort sort, int size, bool is_swapped, const uint8_t *bytes)
{
    Packing packing = {sort, size, is_swapped};
    switch (packing.sort) {
    case PACKED_BOOL:
        return bool_new(*bytes);
    case PACKED_FLOAT:
        return float_new(read_double(packing, bytes));
    default:
        return complex_new(read_double(one_part(packing), bytes),
                           read_double(one_part(packing), bytes + packing.size / 2));
    }
}

Truth packed_write_any(PackedSort sort, int size, bool is_swapped, uint8_t *bytes, Object *value)
{
    Packing packing = {sort, size, is_swapped};
    switch (packing.sort) {
    case PACKED_BOOL: {
        Truth truth = object_is_true(value);
        *bytes = truth == YES;
        return truth == FAILED ? FAILED : YES;
    }
    case PACKED_FLOAT: {
        double number;
        return number_to_double(value, &number) ? write_double(packing, bytes, number) : FAILED;
    }
    case PACKED_COMPLEX: {
        double complex number;
        if (!object_to_complex(value, &number))
            return FAILED;
        Truth real_fits = write_double(one_part(packing), bytes, creal(number));
        return write_double(one_part(packing), bytes + packing.size / 2, cimag(number)) &&
               real_fits;
    }
    default: {
        OWNED Object *integer = is_int(value) ? incref(value) : object_to_index(value);
        return integer ? packed_write_integer(packing, bytes, integer) : FAILED;
    }
    }
}

void packed_swap(Packing packing, uint8_t *bytes)
{
    Packing part = packing.sort == PACKED_COMPLEX ? one_part(packing) : packing;
    Packing other = {part.sort, part.size, !part.is_swapped};
    for (int at = 0; at < packing.size; at += part.size)
        packed_store(other, bytes + at, packed_load(part, bytes + at));
}
