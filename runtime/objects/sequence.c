/* sequence.c: reading, comparing, slicing and joining lists and tuples.
 *
 * Seen from Python: t[:] and t * 1 are t itself, and so is t + () if the model says so. A list
 * never gives itself back. */
#include "runtime/objects/sequence.h"

#include "runtime/core/args.h"
#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/quick.h"

static const char *family_name(Object *sequence)
{
    return is_list(sequence) ? "list" : "tuple";
}

static bool same_family(Object *sequence, Object *other)
{
    return sequence->type->flags & other->type->flags & (TYPE_IS_LIST | TYPE_IS_TUPLE);
}

/* An exact list or tuple, whichever `sequence` is, for the caller to fill. */
ALWAYS_INLINE Object *allocate_like(Object *sequence, ssize_t length)
{
    return is_list(sequence) ? list_allocate(length) : tuple_allocate(length);
}

void items_reverse(Object **items, ssize_t count)
{
    for (ssize_t low = 0, high = count - 1; low < high; low++, high--) {
        Object *item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
}

void items_repeat(Object **items, ssize_t count, ssize_t times)
{
    enum { FEW = 32 };
    ssize_t total = count * times, filled = count;
    for (ssize_t i = 0; i < count; i++)
        items[i]->refcount += times - 1;
    for (Object *only = items[0]; count == 1 && filled < total && filled < FEW; filled++)
        items[filled] = only;
    for (; filled < total; filled *= 2)
        memcpy(items + filled, items,
               (filled < total - filled ? filled : total - filled) * sizeof *items);
}

Object *sequence_from_iterable(Object *iterable)
{
    return is_exact_sequence(iterable) ? incref(iterable) : list_from_iterable(iterable);
}

bool estimate_length(Object *iterable, ssize_t *length)
{
    ssize_t exact = iterable->type->length ? iterable->type->length(iterable) : -1;
    if (exact >= 0)
        *length = exact;
    if (exact >= 0 || (error_pending() && !error_catch(&TypeError)))
        return exact >= 0;
    OWNED Object *hint = object_call_special(iterable, NAME(__length_hint__), NO_ARGS);
    if (!hint || hint == NotImplemented)
        return !error_pending() || error_catch(&TypeError);
    if (!is_int(hint))
        return raise_error(&TypeError, "%T.__length_hint__() must return an int, not %T", iterable,
                           hint);
    return object_to_size(hint, length, &OverflowError) &&
           (*length >= 0 ||
            raise_error(&ValueError, "%T.__length_hint__() must return a non-negative int",
                        iterable));
}

void sequence_traverse(Object *self, Visitor visit)
{
    for (ssize_t i = 0; i < sequence_length(self); i++)
        visit(&sequence_items(self)[i]);
}

Object *items_repr(Object *container, Object *sequence, const char *open, const char *close)
{
    Truth showing = repr_enter(container);
    if (showing != NO)
        return showing == YES ? str_format("%s...%s", open, close + (*close == ',')) : NULL;
    BUILDER(text);
    builder_add_text(&text, open);
    for (ssize_t i = 0; i < sequence_length(sequence); i++) {
        OWNED Object *item = incref(sequence_items(sequence)[i]);
        if (i > 0)
            builder_add_ascii(&text, ", ", 2);
        if (!builder_add_repr(&text, item))
            break;
    }
    builder_add_text(&text, close);
    repr_leave(container);
    return builder_finish(&text);
}

void builder_add_arguments(Builder *builder, Object *positional, Object *keywords)
{
    const char *separator = "";
    for (ssize_t i = 0; i < tuple_length(positional) && !builder->failed; i++, separator = ", ")
        builder_add_format(builder, "%s%R", separator, tuple_items(positional)[i]);
    Object *name, *value;
    for (ssize_t position = 0;
         keywords && !builder->failed && dict_next(keywords, &position, &name, &value);
         separator = ", ") {
        OWNED Object *held_name = incref(name), *held_value = incref(value);
        builder_add_format(builder, "%s%S=%R", separator, name, value);
    }
}

/* The first pair of unequal items decides; if there is none, the lengths do. */
Object *sequence_compare(Object *self, Object *other, Comparison comparison)
{
    if (!same_family(self, other))
        return incref(NotImplemented);
    if (is_equality(comparison) && is_list(self) && list_length(self) != list_length(other))
        return equality_result(NO, comparison);
    int verdict = plain_comparison(self, other, comparison);
    if (verdict != UNDECIDED)
        return bool_new(verdict);

    ssize_t i = 0;
    for (; i < sequence_length(self) && i < sequence_length(other); i++) {
        Truth equal = quick_equals(sequence_items(self)[i], sequence_items(other)[i]);
        if (equal == FAILED)
            return NULL;
        if (equal == NO)
            break;
    }
    if (i >= sequence_length(self) || i >= sequence_length(other))
        return bool_new(
            comparison_holds(comparison, sequence_length(self), sequence_length(other)));
    if (is_equality(comparison))
        return equality_result(NO, comparison);
    OWNED Object *left = incref(sequence_items(self)[i]), *right = incref(sequence_items(other)[i]);
    return object_compare(left, right, comparison);
}

Object *sequence_concatenate(Object *self, Object *other)
{
    if (!same_family(self, other))
        return raise_error(&TypeError, "can only concatenate %s (not \"%T\") to %s",
                           family_name(self), other, family_name(self));
    ssize_t left = sequence_length(self), right = sequence_length(other);
    if (!left && other->kind == KIND_TUPLE && model->tuple_plus_empty)
        return incref(other);
    if (!right && self->kind == KIND_TUPLE && model->tuple_plus_empty)
        return incref(self);

    Object *result = allocate_like(self, left + right);
    if (result && left + right) {
        items_copy(sequence_items(result), sequence_items(self), left);
        items_copy(sequence_items(result) + left, sequence_items(other), right);
    }
    return result;
}

ssize_t sequence_repeated_length(Object *sequence, ssize_t times)
{
    /* More references to one item than this could overflow its count. */
    const ssize_t longest = INT32_MAX;
    ssize_t total;
    if (times <= 0)
        return 0;
    if (!__builtin_mul_overflow(sequence_length(sequence), times, &total) && total <= longest)
        return total;
    raise_no_memory();
    return -1;
}

Object *sequence_repeat(Object *self, ssize_t times)
{
    if (times == 1 && self->kind == KIND_TUPLE)
        return incref(self);
    ssize_t total = sequence_repeated_length(self, times);
    Object *result = total < 0 ? NULL : allocate_like(self, total);
    if (result && total) {
        items_copy(sequence_items(result), sequence_items(self), sequence_length(self));
        items_repeat(sequence_items(result), sequence_length(self), times);
    }
    return result;
}

bool sequence_position(Object *sequence, Object *key, ssize_t *index)
{
    if (LIKELY(key->kind == KIND_INT))
        *index = int_value(key);
    else if (!key->type->to_index)
        return raise_error(&TypeError, "%s indices must be integers or slices, not %T",
                           family_name(sequence), key);
    else if (!object_to_size(key, index, &IndexError))
        return false;
    if (*index < 0)
        *index += sequence_length(sequence);
    return true;
}

static Object *get_slice(Object *self, Object *slice)
{
    Span span;
    if (!slice_unpack(slice, &span))
        return NULL;
    span_clip(&span, sequence_length(self));
    if (self->kind == KIND_TUPLE && span.step == 1 && span.count == tuple_length(self))
        return incref(self);

    Object *result = allocate_like(self, span.count);
    if (!result)
        return NULL;
    Object **source = sequence_items(self), **target = sequence_items(result);
    for (ssize_t i = 0, at = span.start, step = span.step, count = span.count; i < count; i++)
        target[i] = incref(source[at + i * step]);
    return result;
}

Object *sequence_get_item(Object *self, Object *key)
{
    if (key->kind == KIND_SLICE)
        return get_slice(self, key);
    ssize_t index;
    if (!sequence_position(self, key, &index))
        return NULL;
    if ((size_t)index >= (size_t)sequence_length(self))
        return raise_error(&IndexError,
                           is_list(self) ? "list index out of range" : "tuple index out of range");
    return incref(sequence_items(self)[index]);
}

/* Passes over the items that are plainly not `wanted`, in loops that call nothing. */
static ssize_t skip_unequal(Object *sequence, Object *wanted, ssize_t at, ssize_t stop)
{
    Object **items = sequence_items(sequence);
    if (stop > sequence_length(sequence))
        stop = sequence_length(sequence);
    if (wanted->kind == KIND_INT) {
        while (at < stop && items[at]->kind == KIND_INT &&
               int_value(items[at]) != int_value(wanted))
            at++;
    } else if (wanted->kind == KIND_STR) {
        while (at < stop && items[at]->kind == KIND_STR && !str_equals(items[at], wanted))
            at++;
    } else if (wanted->kind == KIND_FLOAT) {
        while (at < stop && items[at]->kind == KIND_FLOAT && items[at] != wanted &&
               float_value(items[at]) != float_value(wanted))
            at++;
    }
    return at;
}

ssize_t sequence_find(Object *sequence, Object *item, ssize_t start, ssize_t stop)
{
    for (ssize_t i = start;; i++) {
        i = skip_unequal(sequence, item, i, stop);
        if (i >= stop || i >= sequence_length(sequence))
            return ABSENT;
        Truth equal = quick_equals(sequence_items(sequence)[i], item);
        if (equal != NO)
            return equal == YES ? i : SEARCH_FAILED;
    }
}

Truth sequence_contains(Object *self, Object *item)
{
    ssize_t index = sequence_find(self, item, 0, PTRDIFF_MAX);
    return index == SEARCH_FAILED ? FAILED : index != ABSENT;
}

static bool index_bound(Object *bound, Object *sequence, ssize_t *result)
{
    if (!bound)
        return true;
    if (!bound->type->to_index)
        return raise_error(&TypeError,
                           "slice indices must be integers or have an __index__ method");
    if (!object_to_size(bound, result, NULL))
        return false;
    if (*result < 0 && (*result += sequence_length(sequence)) < 0)
        *result = 0;
    return true;
}

bool parse_index_arguments(Args args, Object *sequence, Object **value, Span *bounds)
{
    Object *wanted, *start = NULL, *stop = NULL;
    if (!PARSE_AS("index", args, REQUIRED(wanted), OPTIONAL(start), OPTIONAL(stop)))
        return false;
    *value = wanted;
    *bounds = (Span){.start = 0, .stop = PTRDIFF_MAX};
    return index_bound(start, sequence, &bounds->start) &&
           index_bound(stop, sequence, &bounds->stop);
}

Object *sequence_index(Object *self, Args args)
{
    Object *value;
    Span bounds;
    if (!parse_index_arguments(args, self, &value, &bounds))
        return NULL;
    ssize_t index = sequence_find(self, value, bounds.start, bounds.stop);
    if (index == ABSENT)
        raise_error(&ValueError, "%s.index(x): x not in %s", family_name(self), family_name(self));
    return index < 0 ? NULL : int_new(index);
}

Object *sequence_count(Object *self, Args args)
{
    Object *value;
    if (!PARSE_AS(is_list(self) ? "list_count" : "tuple_count", args, REQUIRED(value)))
        return NULL;
    ssize_t count = 0, i = 0, length = sequence_length(self);
    /* Matches come in no order that the processor could guess, so these loops have no branch on it.
     */
    Object **items = sequence_items(self);
    if (value->kind == KIND_INT)
        for (; i < length && items[i]->kind == KIND_INT; i++)
            count += int_value(items[i]) == int_value(value);
    else if (is_interned_str(value))
        for (; i < length && is_interned_str(items[i]); i++)
            count += items[i] == value;
    for (; i < sequence_length(self); i++) {
        Truth equal = quick_equals(sequence_items(self)[i], value);
        if (equal == FAILED)
            return NULL;
        count += equal;
    }
    return int_new(count);
}
