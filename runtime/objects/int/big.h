/* big.h: ints beyond 64 bits, as GMP sees them.
 *
 * The limbs lie inside the object, least significant first, so GMP reads operands where they are
 * and its `mpn` functions write results straight into a new object. Invariant: the top limb is not
 * zero, and the value does not fit an Int.
 *
 * GMP aborts when it cannot allocate. Whatever may make it allocate asks big_can_afford() first. */
#pragma once

#include <gmp.h>

#include "runtime/core/error.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/int.h"

typedef struct {
    Object object;
    int64_t size; /* the number of limbs, negated for a negative value */
    mp_limb_t limbs[];
} BigInt;

typedef unsigned __int128 TwoLimbs;

/* GMP counts limbs in an `int`, and the counts of two operands get added. */
enum { LIMB_BITS = 64, MOST_LIMBS = 1 << 29 };
_Static_assert(GMP_NUMB_BITS == LIMB_BITS, "a machine int must be one limb");

ALWAYS_INLINE uint64_t magnitude_of(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

ALWAYS_INLINE int bit_length_of(uint64_t value)
{
    return value ? LIMB_BITS - __builtin_clzll(value) : 0;
}

/* Any int as a sign and a magnitude. Zero has no limbs, but `limbs[0]` can be read. It is small
 * enough to travel in registers. */
typedef struct {
    const mp_limb_t *limbs;
    int count;
    bool is_negative;
} Limbs;

ALWAYS_INLINE Limbs limbs_using(Object *integer, mp_limb_t *room)
{
    if (int_is_big(integer)) {
        BigInt *big = (BigInt *)integer;
        return (Limbs){big->limbs, (int)magnitude_of(big->size), big->size < 0};
    }
    *room = magnitude_of(int_value(integer));
    return (Limbs){room, *room != 0, int_value(integer) < 0};
}

ALWAYS_INLINE mpz_srcptr limbs_as_mpz(Limbs number, mpz_ptr room)
{
    return mpz_roinit_n(room, number.limbs, number.is_negative ? -number.count : number.count);
}

/* Read-only views of any int. They copy nothing, and last until the enclosing block ends. */
#define LIMBS(integer) limbs_using(integer, &(mp_limb_t){0})
#define MPZ(integer) limbs_as_mpz(LIMBS(integer), &(__mpz_struct){0})

/* Room for a result. It is no int until big_finish_steal() has seen it. */
ALWAYS_INLINE BigInt *big_allocate(uint64_t count)
{
    if (UNLIKELY(count > MOST_LIMBS))
        return raise_no_memory();
    size_t size = sizeof(BigInt) + count * sizeof(mp_limb_t);
    return (BigInt *)heap_allocate(&int_type, KIND_BIG_INT, size, false);
}

/* Drops zeros from the top of the first `count` limbs, and gives a machine int if the value fits.
 */
Object *big_finish_steal(BigInt *big, int64_t count, bool is_negative);
Object *int_from_limbs(Limbs number);

/* Most big ints in programs are hashes and products of two machine ints. The processor deals with
 * those before GMP would have started. */
ALWAYS_INLINE TwoLimbs low_two_limbs(Limbs number)
{
    return (TwoLimbs)(number.count > 1 ? number.limbs[1] : 0) << LIMB_BITS | number.limbs[0];
}

Object *int_from_two_limbs(TwoLimbs magnitude, bool is_negative);

/* Whether GMP can work on numbers of this many limbs. If not, MemoryError is raised. */
MUST_CHECK bool big_can_afford(double count);

/* For the operations that only `mpz` offers: a variable that the scope frees, and its value. */
#define MPZ_VARIABLE(name)                                 \
    __attribute__((cleanup(mpz_clear))) __mpz_struct name; \
    mpz_init(&name)
Object *int_from_mpz(mpz_srcptr value);

/* The magnitude as a correctly rounded double in [0.5, 1], times 2 to the `exponent`. */
double int_split_exponent(Object *integer, int64_t *exponent);

/* The arithmetic of int/big.c, on ints of any size. A divisor is never zero. */
Object *limbs_add(Limbs left, Limbs right);
Object *limbs_multiply(Limbs left, Limbs right);
Object *limbs_shift_left(Limbs number, uint64_t bits);
Object *limbs_shift_right(Limbs number, uint64_t bits);
Object *limbs_bitwise(Limbs left, Operator operation, Limbs right);
Object *limbs_modulo_limb(Limbs number, mp_limb_t modulus);
/* Rounds towards minus infinity. Either result may be NULL if it is not wanted. */
MUST_CHECK bool limbs_divide(Limbs left, Limbs right, Object **quotient, Object **remainder);

ALWAYS_INLINE Limbs limbs_negated(Limbs number)
{
    return (Limbs){number.limbs, number.count, number.count && !number.is_negative};
}

ALWAYS_INLINE Limbs limbs_absolute(Limbs number)
{
    return (Limbs){number.limbs, number.count, false};
}

/* The operators that int/arithmetic.c works out at length. */
Object *int_true_divide(Object *left, Object *right);
Object *int_power(Object *base, Object *exponent);

/* int(text, base) for a str or a bytes-like object, and repr(). */
Object *int_from_text(Object *text, int base);
Object *int_repr(Object *self);
