/* int.h: int and bool.
 *
 * An int that fits 64 bits is an Int, of KIND_INT. Any other is a big int, of KIND_BIG_INT, with
 * GMP's limbs inside it. Both have the type `int`. Bools and instances of subclasses use the same
 * two layouts. Invariant: a value that fits an Int is never stored as a big int. */
#pragma once

#include "runtime/core/type.h"
#include "runtime/memory/int_blocks.h"

extern Type int_type, bool_type;
extern Int true_object, false_object;
#define True AS_OBJECT(&true_object)
#define False AS_OBJECT(&false_object)

#define is_int(candidate) (((candidate)->type->flags & TYPE_IS_INT) != 0)

/* Of any object that is_int(). */
ALWAYS_INLINE bool int_is_big(Object *integer)
{
    return integer->detail;
}

/* Of one that is not big. */
ALWAYS_INLINE int64_t int_value(Object *integer)
{
    return ((Int *)integer)->value;
}

ALWAYS_INLINE Object *int_new(int64_t value)
{
    return is_small_int_value(value) ? incref(small_int_peek(value)) : int_slot_take(value);
}

ALWAYS_INLINE Object *bool_new(bool value)
{
    return incref(value ? True : False);
}

ALWAYS_INLINE Object *bool_from_truth(Truth truth)
{
    return truth == FAILED ? NULL : bool_new(truth);
}

ALWAYS_INLINE bool is_exact_as_double(int64_t value)
{
    return (uint64_t)value + (1ULL << 53) <= 1ULL << 54;
}

/* Python's hash of a number is its value modulo this prime. */
#define HASH_MODULUS (((int64_t)1 << 61) - 1)

ALWAYS_INLINE Hash hash_of_int(int64_t value)
{
    Hash hash =
        LIKELY(value > -HASH_MODULUS && value < HASH_MODULUS) ? value : value % HASH_MODULUS;
    return hash == -1 ? -2 : hash;
}

/* Arithmetic on machine ints, for the VM and for int's slots alike. False means that the answer is
 * no machine int: it overflows, is a float, or is an error. */
ALWAYS_INLINE bool int_arithmetic(Operator operation, int64_t left, int64_t right, int64_t *result)
{
    switch (operation) {
    case OPERATOR_ADD:
        return !__builtin_add_overflow(left, right, result);
    case OPERATOR_SUBTRACT:
        return !__builtin_sub_overflow(left, right, result);
    case OPERATOR_MULTIPLY:
        return !__builtin_mul_overflow(left, right, result);
    case OPERATOR_FLOOR_DIVIDE:
    case OPERATOR_MODULO: {
        if (UNLIKELY(right == 0 || right == -1))
            return right &&
                   (operation == OPERATOR_MODULO ? (*result = 0, true)
                                                 : !__builtin_sub_overflow(0, left, result));
        /* C rounds towards zero, and Python towards minus infinity. */
        int64_t quotient = left / right, remainder = left % right;
        if (UNLIKELY((left | right) < 0) && remainder && (remainder ^ right) < 0) {
            quotient--;
            remainder += right;
        }
        *result = operation == OPERATOR_MODULO ? remainder : quotient;
        return true;
    }
    case OPERATOR_LEFT_SHIFT:
        if ((uint64_t)right > 63)
            return false;
        *result = (int64_t)((uint64_t)left << right);
        return *result >> right == left;
    case OPERATOR_RIGHT_SHIFT:
        *result = left >> ((uint64_t)right > 63 ? 63 : right);
        return right >= 0;
    case OPERATOR_AND:
        *result = left & right;
        return true;
    case OPERATOR_OR:
        *result = left | right;
        return true;
    case OPERATOR_XOR:
        *result = left ^ right;
        return true;
    default:
        return false;
    }
}

Object *int_from_unsigned(uint64_t value);
/* Truncates; infinity and NaN raise. */
Object *int_from_double(double value);
/* int(text, base), from ASCII. Base 0 reads a literal's prefix. */
Object *int_parse(const char *text, size_t length, int base);
MUST_CHECK bool int_to_double(Object *integer, double *result);
int int_sign(Object *integer);
uint64_t int_bit_length(Object *integer);

/* Negative, zero or positive. */
int int_order(Object *left, Object *right);
/* The same, exactly, against any double but NaN. */
int int_order_double(Object *integer, double value);
/* False, with no exception, if it is negative or needs more than 64 bits. */
bool int_to_unsigned(Object *integer, uint64_t *result);
/* An exact int of the same value, which is `integer` itself if that is exact. */
Object *int_exact(Object *integer);
/* int(object). */
Object *int_from_object(Object *object);
/* int's own operator on two ints, whatever their classes override. */
Object *int_binary(Object *left, Operator operation, Object *right);
/* pow() of three ints. */
Object *int_power_modulo(Object *base, Object *exponent, Object *modulus);
/* round(integer, places). */
Object *int_round(Object *integer, ssize_t places);
/* bin(), oct() and hex(), by the letter of the prefix. */
Object *int_with_prefix(Object *integer, char letter);
/* The two halves of int.from_bytes and int.to_bytes. */
Object *int_read_bytes(const uint8_t *bytes, size_t length, bool is_little, bool is_signed);
MUST_CHECK bool int_write_bytes(Object *integer, uint8_t *bytes, size_t length, bool is_little,
                                bool is_signed);

/* Writes a number's decimal digits, 20 at most, to end just before `end`. Returns their start. */
char *write_decimal_backwards(char *end, uint64_t value);

/* The most decimal digits that int() reads and str() writes, or 0 for no limit. */
extern int int_max_str_digits;
