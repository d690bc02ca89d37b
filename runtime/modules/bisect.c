/* bisect.c: binary search in a sorted sequence, using only `<`. */
#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

typedef enum { LEFT, RIGHT } Side;

ALWAYS_INLINE Object *item_at(Object *sequence, ssize_t index)
{
    if (LIKELY(is_exact_sequence(sequence) && index < sequence_length(sequence)))
        return incref(sequence_items(sequence)[index]);
    OWNED Object *number = int_new(index);
    return number ? object_get_item(sequence, number) : NULL;
}

/* Narrows the bounds for as long as it meets ints, with no branch for the processor to guess. It
 * would otherwise fetch ahead along its guess, so this fetches ahead both ways. */
ALWAYS_INLINE void narrow_among_ints(Object **items, int64_t wanted, ssize_t *low, ssize_t *high,
                                     Side side)
{
    while (*low < *high) {
        ssize_t middle = (*low + *high) >> 1;
        __builtin_prefetch(items[(*low + middle) >> 1]);
        __builtin_prefetch(items[(middle + *high) >> 1]);
        if (UNLIKELY(items[middle]->kind != KIND_INT))
            return;
        int64_t value = int_value(items[middle]);
        ssize_t if_after = -(ssize_t)(side == LEFT ? value < wanted : value <= wanted);
        *low += (middle + 1 - *low) & if_after;
        *high = middle + ((*high - middle) & if_after);
    }
}

/* The place for `wanted`, on that side of any equal items; or -1. */
ALWAYS_INLINE ssize_t search(Object *sequence, Object *wanted, ssize_t low, ssize_t high,
                             Object *key, Side side)
{
    if (key == None && wanted->kind == KIND_INT && is_exact_sequence(sequence) &&
        high <= sequence_length(sequence) && low < high)
        narrow_among_ints(sequence_items(sequence), int_value(wanted), &low, &high, side);
    while (low < high) {
        ssize_t middle = low + (high - low) / 2;
        OWNED Object *item = item_at(sequence, middle);
        if (item && key != None)
            replace_steal(&item, object_call(key, ARGS(item)));
        Truth is_after = !item          ? FAILED
                         : side == LEFT ? quick_compare(item, wanted, LESS)
                                        : truth_negate(quick_compare(wanted, item, LESS));
        if (is_after == FAILED)
            return -1;
        if (is_after)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

ALWAYS_INLINE Object *bisect(Args args, const char *name, Side side, bool inserts)
{
    Object *a, *x, *hi = None, *key = None;
    ssize_t lo = 0, high = -1;
    if (!PARSE_AS(name, args, NAMED(a), NAMED(x), NAMED_OPTIONAL(lo), NAMED_OPTIONAL(hi),
                  KEYWORD(key)))
        return NULL;
    if (hi != None && !hi->type->to_index)
        return raise_error(&TypeError, "argument should be integer or None, not '%T'", hi);
    if (hi != None && !object_to_size(hi, &high, &OverflowError))
        return NULL;
    if (lo < 0)
        return raise_error(&ValueError, "lo cannot be negative");
    OWNED Object *wanted = inserts && key != None ? object_call(key, ARGS(x)) : incref(x);
    if (!wanted ||
        (high == -1 && (high = is_exact_sequence(a) ? sequence_length(a) : object_length(a)) < 0))
        return NULL;
    ssize_t place = search(a, wanted, lo, high, key, side);
    if (place < 0 || !inserts)
        return place < 0 ? NULL : int_new(place);
    if (a->kind == KIND_LIST)
        return none_if(list_insert_at(a, place, x));
    OWNED Object *index = int_new(place);
    OWNED Object *result = index ? object_call_method(a, NAME(insert), ARGS(index, x)) : NULL;
    return none_if(result);
}

static Object *bisect_bisect_left(Object *module, Args args)
{
    return bisect(args, __func__, LEFT, false);
}

static Object *bisect_bisect_right(Object *module, Args args)
{
    return bisect(args, __func__, RIGHT, false);
}

static Object *bisect_insort_left(Object *module, Args args)
{
    return bisect(args, __func__, LEFT, true);
}

static Object *bisect_insort_right(Object *module, Args args)
{
    return bisect(args, __func__, RIGHT, true);
}

static const Method functions[] = {
    METHOD(bisect, bisect_left, "Find where x belongs in a, before any equal items."),
    METHOD(bisect, bisect_right, "Find where x belongs in a, after any equal items."),
    METHOD(bisect, insort_left, "Insert x in order, before any equal items."),
    METHOD(bisect, insort_right, "Insert x in order, after any equal items."),
    {0},
};

NATIVE_MODULE(bisect)
{
    return module_add_functions(module, functions) &&
           module_add_steal(module, "bisect", object_get_attribute(module, NAME(bisect_right))) &&
           module_add_steal(module, "insort", object_get_attribute(module, NAME(insort_right)));
}
