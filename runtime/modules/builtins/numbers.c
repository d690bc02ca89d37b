/* numbers.c: abs, bin, oct, hex, divmod, pow, round and sum.
 *
 * Seen from Python: sum() keeps track of its rounding errors, so sum([0.1] * 10) is 1.0 although
 * adding 0.1 ten times is not. */
#include "runtime/modules/builtins/numbers.h"

#include <math.h>

#include "runtime/core/args.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/number.h"
#include "runtime/objects/range.h"
#include "runtime/objects/str.h"

Object *builtin_abs(Object *module, Args args)
{
    Object *x;
    if (!PARSE(args, REQUIRED(x)))
        return NULL;
    if (x->kind == KIND_INT && int_value(x) != INT64_MIN)
        return int_value(x) < 0 ? int_new(-int_value(x)) : incref(x);
    return x->kind == KIND_FLOAT ? float_new(fabs(float_value(x)))
                                 : object_unary(x, UNARY_ABSOLUTE);
}

static Object *with_prefix(const char *function, Args args, char letter)
{
    Object *x;
    if (!PARSE_AS(function, args, REQUIRED(x)))
        return NULL;
    OWNED Object *integer = object_to_index(x);
    return integer ? int_with_prefix(integer, letter) : NULL;
}

Object *builtin_bin(Object *module, Args args)
{
    return with_prefix(__func__, args, 'b');
}

Object *builtin_oct(Object *module, Args args)
{
    return with_prefix(__func__, args, 'o');
}

Object *builtin_hex(Object *module, Args args)
{
    return with_prefix(__func__, args, 'x');
}

Object *builtin_divmod(Object *module, Args args)
{
    Object *x, *y;
    return PARSE(args, REQUIRED(x), REQUIRED(y)) ? object_binary(x, y, OPERATOR_DIVMOD) : NULL;
}

/* One operand's turn at pow() with a modulus, which only ints and Python classes can take. */
static Object *offer_power(Object *self, Object *name, Object *other, Object *modulus)
{
    if (!is_int(self) && self->kind != KIND_INSTANCE)
        return incref(NotImplemented);
    Object *result = object_call_special(self, name, ARGS(other, modulus));
    return result || error_pending() ? result : incref(NotImplemented);
}

Object *builtin_pow(Object *module, Args args)
{
    Object *base, *exp, *mod = None;
    if (!PARSE(args, NAMED(base), NAMED(exp), NAMED_OPTIONAL(mod)))
        return NULL;
    if (mod == None)
        return object_binary(base, exp, OPERATOR_POWER);
    if (base->type == &int_type && exp->type == &int_type && is_int(mod))
        return int_power_modulo(base, exp, mod);

    bool differ = base->type != exp->type, exp_first = differ && has_type(exp, base->type);
    for (int turn = 0; turn <= differ; turn++) {
        OWNED Object *result = turn == exp_first ? offer_power(base, NAME(__pow__), exp, mod)
                                                 : offer_power(exp, NAME(__rpow__), base, mod);
        if (result != NotImplemented)
            return GIVE(result);
    }
    if (base->type == &complex_type || exp->type == &complex_type)
        return raise_error(&ValueError, "complex modulo");
    if (is_float(base) || is_float(exp) || is_float(mod))
        return raise_error(&TypeError,
                           "pow() 3rd argument not allowed unless all arguments are integers");
    return raise_error(&TypeError, "unsupported operand type(s) for ** or pow(): '%T', '%T', '%T'",
                       base, exp, mod);
}

Object *builtin_round(Object *module, Args args)
{
    Object *number, *ndigits = None;
    if (!PARSE(args, NAMED(number), NAMED_OPTIONAL(ndigits)))
        return NULL;
    if (number->kind == KIND_FLOAT && ndigits == None)
        return int_from_double(rint(float_value(number)));
    if (number->kind == KIND_FLOAT && ndigits->kind == KIND_INT)
        return float_round(float_value(number), int_value(ndigits));
    Object *result =
        object_call_special(number, NAME(__round__), ndigits == None ? NO_ARGS : ARGS(ndigits));
    if (!result && !error_pending())
        return raise_error(&TypeError, "type %T doesn't define __round__ method", number);
    return result;
}

static inline bool absorb_int(void *state, Object *item)
{
    int64_t *sum = state, next;
    if ((item->kind != KIND_INT && item->kind != KIND_BOOL) ||
        __builtin_add_overflow(*sum, int_value(item), &next))
        return false;
    *sum = next;
    return true;
}

static inline bool absorb_float(void *sum, Object *item)
{
    if (item->kind == KIND_FLOAT)
        compensated_add(sum, float_value(item));
    return item->kind == KIND_FLOAT;
}

/* Each of these three adds items in C for as long as they suit it. It then replaces `*total`, and
 * returns the item that did not suit, or NULL at the end or on failure. */

static Object *sum_ints(Object *iterator, Object **total)
{
    int64_t sum = int_value(*total), next;
    if (iterator->kind == KIND_LIST_ITERATOR && ((SequenceIterator *)iterator)->sequence) {
        /* No Python code runs in this loop, so the items need no references. */
        SequenceIterator *place = (SequenceIterator *)iterator;
        Object **items = list_items(place->sequence);
        ssize_t at = place->index, length = list_length(place->sequence);
        for (; at < length && items[at]->kind == KIND_INT &&
               !__builtin_add_overflow(sum, int_value(items[at]), &next);
             at++)
            sum = next;
        place->index = at;
    } else if (iterator->kind == KIND_RANGE_ITERATOR) {
        RangeIterator range = *(RangeIterator *)iterator;
        while (range.remaining && !runtime.interrupted &&
               !__builtin_add_overflow(sum, range.next, &next)) {
            sum = next;
            range_iterator_advance(&range);
        }
        *(RangeIterator *)iterator = range;
    }
    Object *item = next_unabsorbed(iterator, absorb_int, &sum);
    replace_steal(total, int_new(sum));
    return item;
}

static Object *sum_floats(Object *iterator, Object **total)
{
    CompensatedSum sum = {float_value(*total), 0};
    if (iterator->kind == KIND_LIST_ITERATOR && ((SequenceIterator *)iterator)->sequence) {
        SequenceIterator *place = (SequenceIterator *)iterator;
        Object **items = list_items(place->sequence);
        ssize_t at = place->index, length = list_length(place->sequence);
        double total_so_far = sum.total, lost = 0; /* apart from `sum`, to stay in registers */
        for (; at < length && items[at]->kind == KIND_FLOAT; at++) {
            CompensatedSum step = {total_so_far, 0};
            compensated_add(&step, float_value(items[at]));
            total_so_far = step.total;
            lost += step.lost;
        }
        sum = (CompensatedSum){total_so_far, lost};
        place->index = at;
    }
    Object *item;
    for (double term; (item = next_unabsorbed(iterator, absorb_float, &sum)); decref(item)) {
        if (!is_int(item) || !real_to_double(item, &term))
            break;
        compensated_add(&sum, term);
    }
    replace_steal(total, float_new(compensated_result(sum)));
    return item;
}

static Object *sum_complexes(Object *iterator, Object **total)
{
    CompensatedSum real = {creal(complex_value(*total)), 0};
    CompensatedSum imaginary = {cimag(complex_value(*total)), 0};
    Object *item;
    for (double term; (item = iterator_next(iterator)); decref(item)) {
        if (item->type == &complex_type) {
            term = creal(complex_value(item));
            compensated_add(&imaginary, cimag(complex_value(item)));
        } else if (!is_real(item) || !real_to_double(item, &term)) {
            break;
        }
        compensated_add(&real, term);
    }
    replace_steal(total, complex_new(compensated_result(real), compensated_result(imaginary)));
    return item;
}

Object *builtin_sum(Object *module, Args args)
{
    Object *iterable, *start = NULL;
    if (!PARSE(args, REQUIRED(iterable), NAMED_OPTIONAL(start)))
        return NULL;
    OWNED Object *iterator = object_iter(iterable);
    if (!iterator)
        return NULL;
    if (start && is_str(start))
        return raise_error(&TypeError, "sum() can't sum strings [use ''.join(seq) instead]");
    if (start && (is_bytes(start) || has_type(start, &bytearray_type)))
        return raise_error(&TypeError, "sum() can't sum %s [use b''.join(seq) instead]",
                           is_bytes(start) ? "bytes" : "bytearray");

    OWNED Object *total = start ? incref(start) : int_new(0);
    /* As in CPython, rounding errors are tracked only until the total is some other object. */
    for (bool is_plain = true; total;) {
        is_plain &=
            total->kind == KIND_INT || total->kind == KIND_FLOAT || total->type == &complex_type;
        OWNED Object *item = total->kind == KIND_INT     ? sum_ints(iterator, &total)
                             : !is_plain                 ? iterator_next(iterator)
                             : total->kind == KIND_FLOAT ? sum_floats(iterator, &total)
                                                         : sum_complexes(iterator, &total);
        if (error_pending())
            return NULL;
        if (!item)
            break;
        replace_steal(&total, object_binary(total, item, OPERATOR_ADD));
    }
    return GIVE(total);
}
