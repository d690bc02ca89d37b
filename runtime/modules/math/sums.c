/* sums.c: the math module's sums and products over many numbers.
 *
 * They rest on one fact: the rounding error of a sum or a product of two doubles is itself a
 * double, which can be worked out exactly and carried along. */
#include <float.h>
#include <math.h>

#include "runtime/modules/math/math.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/tuple.h"

/* The value `high + low`, where `low` is what rounding to `high` left out. */
typedef struct {
    double high, low;
} Exact;

ALWAYS_INLINE Exact exact_sum(double a, double b)
{
    double high = a + b, b_part = high - a;
    return (Exact){high, (a - (high - b_part)) + (b - b_part)};
}

ALWAYS_INLINE Exact exact_product(double a, double b)
{
    return (Exact){a * b, fma(a, b, -(a * b))};
}

/* Shewchuk's exact sum: doubles of rising size, no two of which have a bit in the same place. */
typedef struct {
    int count;
    double parts[DBL_MAX_EXP - DBL_MIN_EXP + DBL_MANT_DIG + 1];
} Expansion;

static bool expansion_add(Expansion *sum, double term)
{
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        double part = sum->parts[i], total = term + part;
        double error = fabs(term) < fabs(part) ? term - (total - part) : part - (total - term);
        sum->parts[kept] = error;
        kept += error != 0;
        term = total;
    }
    sum->parts[kept] = term;
    sum->count = kept + (term != 0);
    return isfinite(term) || raise_error(&OverflowError, "intermediate overflow in fsum");
}

static double expansion_round(const Expansion *sum)
{
    Exact total = {0, 0};
    int left = sum->count;
    while (left && total.low == 0)
        total = exact_sum(total.high, sum->parts[--left]);
    /* If that was a tie, the smaller parts break it. */
    double beyond = total.high + 2 * total.low;
    bool leans_beyond = left && (total.low < 0) == (sum->parts[left - 1] < 0);
    return leans_beyond && beyond - total.high == 2 * total.low ? beyond : total.high;
}

static Object *math_fsum(Object *module, Args args)
{
    Object *numbers;
    OWNED Object *iterator = PARSE(args, REQUIRED(numbers)) ? object_iter(numbers) : NULL;
    if (!iterator)
        return NULL;
    Expansion sum;
    sum.count = 0;
    double infinities = 0, nans = 0, term;
    Exact leading = {0, 0}; /* two doubles nearly always hold it all; `sum` gets what is left */
    for (OWNED Object *item = NULL; CLEAR(item), (item = source_next(iterator));) {
        if (!number_to_double(item, &term))
            return NULL;
        if (!isfinite(term)) {
            *(isnan(term) ? &nans : &infinities) += term;
            leading = (Exact){0, 0};
            continue;
        }
        Exact high = exact_sum(leading.high, term), low = exact_sum(leading.low, high.low);
        leading = (Exact){high.high, low.high};
        if (low.low != 0 && !expansion_add(&sum, low.low)) /* a NaN, after an overflow */
            return NULL;
    }
    if (error_pending() || !expansion_add(&sum, leading.low) || !expansion_add(&sum, leading.high))
        return NULL;
    if (isnan(infinities))
        return raise_error(&ValueError, "-inf + inf in fsum");
    return float_new(nans + infinities + expansion_round(&sum));
}

/* The square root of the sum of squares, which is kept to twice a double's precision. */
static double vector_length(const double *sides, ssize_t count)
{
    double largest = 0;
    bool has_nan = false;
    for (ssize_t i = 0; i < count; i++) {
        largest = fabs(sides[i]) > largest ? fabs(sides[i]) : largest;
        has_nan |= isnan(sides[i]);
    }
    if (isinf(largest) || has_nan || largest == 0)
        return has_nan && !isinf(largest) ? NAN : largest;
    double scale = largest > 0x1p400 ? 0x1p-600 : largest < 0x1p-400 ? 0x1p700 : 1;
    Exact sum = {0, 0};
    for (ssize_t i = 0; i < count; i++) {
        Exact square = exact_product(sides[i] * scale, sides[i] * scale);
        Exact next = exact_sum(sum.high, square.high);
        sum = (Exact){next.high, sum.low + next.low + square.low};
    }
    double root = sqrt(sum.high); /* one step of Newton's method then takes in the low part */
    return (root + (fma(-root, root, sum.high) + sum.low) / (2 * root)) / scale;
}

/* The distance between two points. The second is NULL for the origin. */
static Object *distance(Object *const *p, Object *const *q, ssize_t count)
{
    double *sides = buffer_allocate((count + 1) * sizeof(double)), other = 0;
    if (!sides)
        return NULL;
    ssize_t done = 0;
    for (; done < count && number_to_double(p[done], &sides[done]) &&
           (!q || number_to_double(q[done], &other));
         done++)
        sides[done] -= other;
    Object *result = done == count ? float_new(vector_length(sides, count)) : NULL;
    buffer_free(sides, (count + 1) * sizeof(double));
    return result;
}

static Object *math_hypot(Object *module, Args args)
{
    return REFUSE_KEYWORDS(args) ? distance(args.items, NULL, args.count) : NULL;
}

static Object *math_dist(Object *module, Args args)
{
    Object *p, *q;
    if (!PARSE(args, REQUIRED(p), REQUIRED(q)))
        return NULL;
    OWNED Object *from = is_tuple(p) ? incref(p) : tuple_from_iterable(p);
    OWNED Object *to = !from ? NULL : is_tuple(q) ? incref(q) : tuple_from_iterable(q);
    if (!to)
        return NULL;
    if (tuple_length(from) != tuple_length(to))
        return raise_error(&ValueError, "both points must have the same number of dimensions");
    return distance(tuple_items(from), tuple_items(to), tuple_length(from));
}

/* *total = *total OPERATION operand. A machine number that only `total` holds is changed in place,
 * which nobody can see. */
ALWAYS_INLINE bool accumulate(Object **total, Operator operation, Object *operand)
{
    Object *left = *total;
    int64_t whole;
    if (left->refcount == 1 && left->kind == KIND_FLOAT && operand->kind == KIND_FLOAT)
        return float_arithmetic(operation, float_value(left), float_value(operand),
                                &((Float *)left)->value);
    bool is_machine = left->kind == KIND_INT && operand->kind == KIND_INT &&
                      int_arithmetic(operation, int_value(left), int_value(operand), &whole);
    if (is_machine && left->refcount == 1 && !is_small_int_value(whole)) {
        ((Int *)left)->value = whole;
        return true;
    }
    replace_steal(total, is_machine ? int_new(whole) : object_binary(left, operand, operation));
    return *total;
}

static Object *math_prod(Object *module, Args args)
{
    Object *iterable, *start = NULL;
    if (!PARSE(args, REQUIRED(iterable), KEYWORD(start)))
        return NULL;
    OWNED Object *iterator = object_iter(iterable);
    OWNED Object *product = !iterator ? NULL : start ? incref(start) : int_new(1);
    if (!product)
        return NULL;
    FOR_EACH(item, iterator) {
        if (!accumulate(&product, OPERATOR_MULTIPLY, item))
            return NULL;
    }
    return error_pending() ? NULL : GIVE(product);
}

/* A sum of products of floats, at three times a double's precision. */
typedef struct {
    double high, middle, low;
    bool is_used;
} DotProduct;

static bool is_machine_number(Object *number)
{
    return number->kind == KIND_FLOAT || number->kind == KIND_INT || number->kind == KIND_BOOL;
}

/* False if the pair is not a float and a machine number, or if the sum would not be finite. */
static bool dot_product_add(DotProduct *sum, Object *left, Object *right)
{
    double x, y;
    if (!is_machine_number(left) || !is_machine_number(right) ||
        !(is_float(left) || is_float(right)) || !real_to_double(left, &x) ||
        !real_to_double(right, &y))
        return false;
    Exact product = exact_product(x, y), high = exact_sum(sum->high, product.high);
    Exact errors = exact_sum(sum->middle, product.low), middle = exact_sum(errors.high, high.low);
    if (!isfinite(high.high))
        return false;
    *sum = (DotProduct){high.high, middle.high, sum->low + errors.low + middle.low, true};
    return true;
}

static bool dot_product_flush(DotProduct *sum, Object **total)
{
    Exact top = exact_sum(sum->middle, sum->high);
    OWNED Object *value = float_new(sum->low + top.low + top.high);
    *sum = (DotProduct){0};
    return value && accumulate(total, OPERATOR_ADD, value);
}

static Object *math_sumprod(Object *module, Args args)
{
    Object *p, *q;
    OWNED Object *lefts = PARSE(args, REQUIRED(p), REQUIRED(q)) ? object_iter(p) : NULL;
    OWNED Object *rights = lefts ? object_iter(q) : NULL;
    OWNED Object *total = rights ? int_new(0) : NULL;
    DotProduct floats = {0};
    while (total) {
        OWNED Object *left = source_next(lefts);
        OWNED Object *right = error_pending() ? NULL : source_next(rights);
        if (error_pending())
            return NULL;
        if (!left != !right)
            return raise_error(&ValueError, "Inputs are not the same length");
        if (left && dot_product_add(&floats, left, right))
            continue;
        if (floats.is_used && !dot_product_flush(&floats, &total))
            return NULL;
        if (!left)
            break;
        Int product = {STATIC_OBJECT(&int_type, KIND_INT), 0}; /* adding to an int cannot keep it */
        if (total->type == &int_type && left->kind == KIND_INT && right->kind == KIND_INT &&
            !__builtin_mul_overflow(int_value(left), int_value(right), &product.value)) {
            if (!accumulate(&total, OPERATOR_ADD, AS_OBJECT(&product)))
                return NULL;
        } else if (!accumulate(&left, OPERATOR_MULTIPLY, right) ||
                   !accumulate(&total, OPERATOR_ADD, left)) {
            return NULL;
        }
    }
    return GIVE(total);
}

const Method math_sum_functions[] = {
    METHOD(math, fsum, "Add floats exactly, and round once."),
    METHOD(math, hypot, "Return the distance of a point from the origin."),
    METHOD(math, dist, "Return the distance between two points."),
    METHOD(math, prod, "Multiply the items together, beginning with `start`."),
    METHOD(math, sumprod, "Add up the products of matching items."),
    {0},
};
