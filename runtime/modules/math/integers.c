/* integers.c: the math module's functions of ints: gcd, lcm, isqrt, factorial, perm and comb. */
#include <math.h>

#include "runtime/modules/math/math.h"
#include "runtime/objects/int/big.h"

/* Stein's method, which shifts and subtracts where Euclid's divides. */
static uint64_t machine_gcd(uint64_t a, uint64_t b)
{
    if (!a || !b)
        return a | b;
    int common_zeros = __builtin_ctzll(a | b);
    /* One division first, for the usual case where one number is much the smaller. */
    uint64_t smaller = a < b ? a : b, rest = (a < b ? b : a) % smaller;
    if (!rest)
        return smaller;
    a = smaller >> __builtin_ctzll(smaller);
    for (b = rest >> __builtin_ctzll(rest); a != b;) {
        int zeros = __builtin_ctzll(a - b);
        smaller = a < b ? a : b;
        b = ((a < b ? b : a) - smaller) >> zeros;
        a = smaller;
    }
    return a << common_zeros;
}

static Object *gcd_of_two(Object *a, Object *b)
{
    if (!int_is_big(a) && !int_is_big(b))
        return int_from_unsigned(
            machine_gcd(magnitude_of(int_value(a)), magnitude_of(int_value(b))));
    if (!big_can_afford(LIMBS(a).count + LIMBS(b).count))
        return NULL;
    MPZ_VARIABLE(divisor);
    mpz_gcd(&divisor, MPZ(a), MPZ(b));
    return int_from_mpz(&divisor);
}

static Object *lcm_of_two(Object *a, Object *b)
{
    if (!int_sign(a) || !int_sign(b))
        return int_new(0);
    if (!int_is_big(a) && !int_is_big(b)) {
        uint64_t one = magnitude_of(int_value(a)), other = magnitude_of(int_value(b));
        return int_from_two_limbs((TwoLimbs)(one / machine_gcd(one, other)) * other, false);
    }
    OWNED Object *divisor = gcd_of_two(a, b);
    OWNED Object *factor = divisor ? int_binary(a, OPERATOR_FLOOR_DIVIDE, divisor) : NULL;
    return factor ? limbs_multiply(limbs_absolute(LIMBS(factor)), limbs_absolute(LIMBS(b))) : NULL;
}

ALWAYS_INLINE Object *fold(Args args, BinaryFunction combine, int64_t identity)
{
    bool has_two = args.count >= 2;
    OWNED Object *result = has_two ? object_to_index(args.items[0]) : int_new(identity);
    for (int i = has_two; result && i < args.count; i++) {
        OWNED Object *next = object_to_index(args.items[i]);
        replace_steal(&result, next ? combine(result, next) : NULL);
    }
    return GIVE(result);
}

static Object *math_gcd(Object *module, Args args)
{
    return REFUSE_KEYWORDS(args) ? fold(args, gcd_of_two, 0) : NULL;
}

static Object *math_lcm(Object *module, Args args)
{
    return REFUSE_KEYWORDS(args) ? fold(args, lcm_of_two, 1) : NULL;
}

static Object *to_natural(Object *number, const char *complaint)
{
    OWNED Object *integer = object_to_index(number);
    return integer && int_sign(integer) < 0 ? raise_error(&ValueError, "%s", complaint)
                                            : GIVE(integer);
}

static Object *math_isqrt(Object *module, Args args)
{
    Object *n;
    if (!PARSE(args, REQUIRED(n)))
        return NULL;
    OWNED Object *square = to_natural(n, "isqrt() argument must be nonnegative");
    if (!square)
        return NULL;
    if (!int_is_big(square)) {
        uint64_t root = (uint64_t)sqrt((double)int_value(square)); /* right, or one too many */
        return int_new((int64_t)root - (root * root > (uint64_t)int_value(square)));
    }
    Limbs number = LIMBS(square);
    int64_t count = (number.count + 1) / 2;
    BigInt *root = big_can_afford(number.count) ? big_allocate(count) : NULL;
    if (!root)
        return NULL;
    mpn_sqrtrem(root->limbs, NULL, number.limbs, number.count);
    return big_finish_steal(root, count, false);
}

/* (n - from) * (n - from - 1) * ... down to n - to + 1. Multiplying halves of equal size lets GMP
 * use its fast methods, and gives Ctrl-C its chances. */
static Object *falling_product(Object *n, int64_t from, int64_t to)
{
    if (!int_is_big(n) && (to - from) * bit_length_of(int_value(n) - from) <= 4 * LIMB_BITS) {
        mp_limb_t limbs[4] = {1};
        for (int64_t i = from; i < to; i++)
            mpn_mul_1(limbs, limbs, COUNT_OF(limbs), int_value(n) - i);
        return int_from_limbs((Limbs){limbs, COUNT_OF(limbs), false});
    }
    if (to - from <= 1)
        return to == from ? int_new(1) : limbs_add(LIMBS(n), (Limbs){&(mp_limb_t){from}, 1, true});
    int64_t middle = from + (to - from) / 2;
    OWNED Object *upper = check_interrupt() ? falling_product(n, from, middle) : NULL;
    OWNED Object *lower = upper ? falling_product(n, middle, to) : NULL;
    return lower ? limbs_multiply(LIMBS(upper), LIMBS(lower)) : NULL;
}

/* For 0 <= k <= n. `name` is how an error speaks of k. */
static Object *permutations(Object *n, Object *k, const char *name)
{
    if (int_is_big(k))
        return raise_error(&OverflowError, "%s not exceed %ld", name, INT64_MAX);
    int64_t count = int_value(k), product = 1, done = 0;
    while (!int_is_big(n) && done < count &&
           !__builtin_mul_overflow(product, int_value(n) - done, &product))
        done++;
    if (done == count)
        return int_new(product);
    double limbs = (double)count * (double)int_bit_length(n) / LIMB_BITS;
    return big_can_afford(limbs) ? falling_product(n, 0, count) : NULL;
}

static Object *factorial_of(Object *number)
{
    OWNED Object *n = to_natural(number, "factorial() not defined for negative values");
    return n ? permutations(n, n, "factorial() argument should") : NULL;
}

static Object *math_factorial(Object *module, Args args)
{
    Object *n;
    return PARSE(args, REQUIRED(n)) ? factorial_of(n) : NULL;
}

static bool to_naturals(Object *n, Object *k, Object **total, Object **chosen)
{
    return (*total = to_natural(n, "n must be a non-negative integer")) &&
           (*chosen = to_natural(k, "k must be a non-negative integer"));
}

static Object *math_perm(Object *module, Args args)
{
    Object *n, *k = None;
    if (!PARSE(args, REQUIRED(n), OPTIONAL(k)))
        return NULL;
    if (k == None)
        return factorial_of(n);
    OWNED Object *total = NULL;
    OWNED Object *chosen = NULL;
    if (!to_naturals(n, k, &total, &chosen))
        return NULL;
    return int_order(chosen, total) > 0 ? int_new(0) : permutations(total, chosen, "k must");
}

static Object *math_comb(Object *module, Args args)
{
    Object *n, *k;
    OWNED Object *total = NULL;
    OWNED Object *chosen = NULL;
    if (!PARSE(args, REQUIRED(n), REQUIRED(k)) || !to_naturals(n, k, &total, &chosen))
        return NULL;
    OWNED Object *left_out = int_binary(total, OPERATOR_SUBTRACT, chosen);
    if (!left_out || int_sign(left_out) < 0)
        return left_out ? int_new(0) : NULL;
    Object *fewer = int_order(left_out, chosen) < 0 ? left_out : chosen;
    enum { QUICK_FOR_GMP = 1 << 16 };
    if (!int_is_big(total) && int_value(fewer) < QUICK_FOR_GMP) {
        uint64_t top = 1, bottom = 1;
        int64_t done = 0;
        while (done < int_value(fewer) &&
               !__builtin_mul_overflow(top, int_value(total) - done, &top))
            bottom *= ++done;
        if (done == int_value(fewer))
            return int_from_unsigned(top / bottom);
        if (!big_can_afford((double)int_value(fewer)))
            return NULL;
        MPZ_VARIABLE(ways);
        mpz_bin_uiui(&ways, int_value(total), int_value(fewer));
        return int_from_mpz(&ways);
    }
    OWNED Object *ordered = permutations(total, fewer, "min(n - k, k) must");
    OWNED Object *orders = ordered ? factorial_of(fewer) : NULL;
    return orders ? int_binary(ordered, OPERATOR_FLOOR_DIVIDE, orders) : NULL;
}

const Method math_integer_functions[] = {
    METHOD(math, gcd, "Return the greatest common divisor."),
    METHOD(math, lcm, "Return the least common multiple."),
    METHOD(math, isqrt, "Return the whole part of the square root."),
    METHOD(math, factorial, "Return 1 * 2 * ... * n."),
    METHOD(math, perm, "Count the ways to pick k of n items, in order."),
    METHOD(math, comb, "Count the ways to pick k of n items, in any order."),
    {0},
};
