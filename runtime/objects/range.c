/* range.c: arithmetic progressions, which store no items.
 *
 * Looping, len() and indexing use machine arithmetic when start, stop and step all fit it. The rest
 * is written once, for ints of any size.
 *
 * Seen from Python: each item is made when it is asked for, so r[1000] is not r[1000]. */
#include "runtime/objects/range.h"

#include "runtime/core/args.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

typedef struct {
    Object object;
    Object *start, *stop, *step; /* exact ints */
} Range;

/* Over ints of any size. */
typedef struct {
    Object object;
    Object *next, *step, *remaining;
} LongRangeIterator;

#define AS_RANGE(pointer) ((Range *)(pointer))

/* Either operand may be NULL, which fails, so that these calls can be nested. */
static Object *compute_steal(Object *left, Operator operation, Object *right)
{
    OWNED Object *first = left, *second = right;
    return first && second ? object_binary(first, second, operation) : NULL;
}

static Object *range_new_steal(Object *start, Object *stop, Object *step)
{
    Object *range = start && stop && step
                        ? heap_allocate(type_ready(&range_type), KIND_OTHER, sizeof(Range), true)
                        : NULL;
    if (range)
        *AS_RANGE(range) = (Range){*range, start, stop, step};
    else
        items_release((Object *[]){start, stop, step}, 3);
    return range;
}

ALWAYS_INLINE Object *exact_int(Object *number)
{
    if (LIKELY(number->kind == KIND_INT))
        return incref(number);
    OWNED Object *index = object_to_index(number);
    return index ? int_type.unary[UNARY_PLUS](index) : NULL;
}

static Object *range_create(Type *type, Args args)
{
    Object *first, *second = NULL, *third = NULL;
    if (!PARSE(args, REQUIRED(first), OPTIONAL(second), OPTIONAL(third)))
        return NULL;
    Object *start = second ? exact_int(first) : int_new(0);
    Object *stop = start ? exact_int(second ? second : first) : NULL;
    Object *step = !stop ? NULL : third ? exact_int(third) : int_new(1);
    if (step && step->kind == KIND_INT && int_value(step) == 0)
        replace_steal(&step, raise_error(&ValueError, "range() arg 3 must not be zero"));
    return range_new_steal(start, stop, step);
}

ALWAYS_INLINE bool is_machine_range(Range *range)
{
    return range->start->kind == KIND_INT && range->stop->kind == KIND_INT &&
           range->step->kind == KIND_INT;
}

ALWAYS_INLINE uint64_t machine_count(Range *range)
{
    int64_t step = int_value(range->step);
    int64_t low = int_value(step > 0 ? range->start : range->stop);
    int64_t high = int_value(step > 0 ? range->stop : range->start);
    if (low >= high)
        return 0;
    uint64_t distance = (uint64_t)high - (uint64_t)low;
    uint64_t stride = step > 0 ? (uint64_t)step : -(uint64_t)step;
    return stride == 1 ? distance : (distance - 1) / stride + 1;
}

/* The number of items: -((start - stop) // step), or 0. */
static Object *count_of(Range *range)
{
    if (is_machine_range(range))
        return int_from_unsigned(machine_count(range));
    OWNED Object *negated =
        compute_steal(object_binary(range->start, range->stop, OPERATOR_SUBTRACT),
                      OPERATOR_FLOOR_DIVIDE, incref(range->step));
    if (!negated)
        return NULL;
    return int_sign(negated) < 0 ? object_unary(negated, UNARY_MINUS) : int_new(0);
}

/* start + index * step */
static Object *item_at_steal(Range *range, Object *index)
{
    return compute_steal(compute_steal(index, OPERATOR_MULTIPLY, incref(range->step)), OPERATOR_ADD,
                         incref(range->start));
}

static ssize_t range_length(Object *self)
{
    OWNED Object *count = count_of(AS_RANGE(self));
    if (count && !int_is_big(count))
        return int_value(count);
    if (count)
        raise_error(&OverflowError, "Python int too large to convert to C ssize_t");
    return -1;
}

static Truth range_is_true(Object *self)
{
    return truth_of_steal(count_of(AS_RANGE(self)));
}

static Truth is_valid_index(Object *index, Object *count)
{
    return int_sign(index) < 0 ? NO : quick_compare(index, count, LESS);
}

static Object *get_slice(Range *range, Object *slice, Object *count)
{
    OWNED Object *indices = slice_resolve(slice, count);
    if (!indices)
        return NULL;
    Object **parts = tuple_items(indices);
    Object *start = item_at_steal(range, incref(parts[0]));
    Object *stop = start ? item_at_steal(range, incref(parts[1])) : NULL;
    return range_new_steal(start, stop,
                           stop ? object_binary(range->step, parts[2], OPERATOR_MULTIPLY) : NULL);
}

static Object *range_get_item(Object *self, Object *key)
{
    Range *range = AS_RANGE(self);
    if (key->kind == KIND_INT && is_machine_range(range) && int_value(key) >= 0 &&
        (uint64_t)int_value(key) < machine_count(range))
        return int_new(int_value(range->start) + (uint64_t)int_value(key) * int_value(range->step));

    OWNED Object *count = count_of(range);
    if (!count)
        return NULL;
    if (key->kind == KIND_SLICE)
        return get_slice(range, key, count);
    if (!key->type->to_index)
        return raise_error(&TypeError, "range indices must be integers or slices, not %T", key);
    OWNED Object *index = exact_int(key);
    if (index && int_sign(index) < 0)
        replace_steal(&index, object_binary(index, count, OPERATOR_ADD));
    Truth valid = index ? is_valid_index(index, count) : FAILED;
    if (valid == NO)
        raise_error(&IndexError, "range object index out of range");
    return valid == YES ? item_at_steal(range, GIVE(index)) : NULL;
}

static bool is_true_int(Object *object)
{
    return object->type == &int_type || object->kind == KIND_BOOL;
}

/* The index of an int, or None. */
static Object *find_int(Range *range, Object *value)
{
    OWNED Object *division = compute_steal(object_binary(value, range->start, OPERATOR_SUBTRACT),
                                           OPERATOR_DIVMOD, incref(range->step));
    OWNED Object *count = division ? count_of(range) : NULL;
    if (!count)
        return NULL;
    Object *index = tuple_items(division)[0], *remainder = tuple_items(division)[1];
    Truth valid = int_sign(remainder) ? NO : is_valid_index(index, count);
    return valid == FAILED ? NULL : incref(valid ? index : None);
}

/* Any other value is compared with each item. Gives the first index or None; or else the count. */
static Object *search(Object *self, Object *value, bool counting)
{
    OWNED Object *iterator = object_iter(self);
    if (!iterator)
        return NULL;
    ssize_t index = 0, count = 0;
    FOR_EACH(item, iterator) {
        Truth equal = object_equals(item, value);
        if (equal == FAILED)
            return NULL;
        if (equal && !counting)
            return int_new(index);
        count += equal;
        index++;
    }
    return error_pending() ? NULL : counting ? int_new(count) : incref(None);
}

static Object *find(Object *self, Object *value)
{
    return is_true_int(value) ? find_int(AS_RANGE(self), value) : search(self, value, false);
}

static Truth range_contains(Object *self, Object *item)
{
    Range *range = AS_RANGE(self);
    if (item->kind == KIND_INT && is_machine_range(range) && int_value(range->step) == 1)
        return int_value(range->start) <= int_value(item) &&
               int_value(item) < int_value(range->stop);
    OWNED Object *index = find(self, item);
    return index ? index != None : FAILED;
}

/* What decides the items: (count, start, step), with None for a part that makes no difference. */
static Object *essence_of(Object *self)
{
    OWNED Object *count = count_of(AS_RANGE(self));
    if (!count)
        return NULL;
    int64_t few = int_is_big(count) ? 2 : int_value(count);
    return TUPLE(count, few > 0 ? AS_RANGE(self)->start : None,
                 few > 1 ? AS_RANGE(self)->step : None);
}

static Hash range_hash(Object *self)
{
    OWNED Object *essence = essence_of(self);
    return essence ? tuple_hash(essence) : -1;
}

static Object *range_compare(Object *self, Object *other, Comparison comparison)
{
    if (other->type != &range_type || !is_equality(comparison))
        return incref(NotImplemented);
    OWNED Object *left = essence_of(self), *right = left ? essence_of(other) : NULL;
    return right ? object_compare(left, right, comparison) : NULL;
}

static Object *range_repr(Object *self)
{
    Range *range = AS_RANGE(self);
    if (range->step->kind == KIND_INT && int_value(range->step) == 1)
        return str_format("range(%R, %R)", range->start, range->stop);
    return str_format("range(%R, %R, %R)", range->start, range->stop, range->step);
}

/* Iterators. */

static Object *machine_iterator_next(Object *self)
{
    RangeIterator *iterator = (RangeIterator *)self;
    return iterator->remaining ? int_new(range_iterator_advance(iterator)) : NULL;
}

static Object *long_iterator_next(Object *self)
{
    LongRangeIterator *iterator = (LongRangeIterator *)self;
    if (int_sign(iterator->remaining) == 0)
        return NULL;
    OWNED Object *remaining = compute_steal(incref(iterator->remaining), OPERATOR_ADD, int_new(-1));
    Object *next = remaining ? object_binary(iterator->next, iterator->step, OPERATOR_ADD) : NULL;
    if (!next)
        return NULL;
    replace_steal(&iterator->remaining, GIVE(remaining));
    Object *item = iterator->next;
    iterator->next = next;
    return item;
}

static Object *remaining_of(Object *self)
{
    return self->kind == KIND_RANGE_ITERATOR ? int_from_unsigned(((RangeIterator *)self)->remaining)
                                             : incref(((LongRangeIterator *)self)->remaining);
}

static Object *iterator___length_hint__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? remaining_of(self) : NULL;
}

static Object *iterator___reduce__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    RangeIterator *machine = (RangeIterator *)self;
    LongRangeIterator *large = (LongRangeIterator *)self;
    bool is_machine = self->kind == KIND_RANGE_ITERATOR;
    Range rest = {.start = is_machine ? int_new(machine->next) : incref(large->next),
                  .step = is_machine ? int_new(machine->step) : incref(large->step)};
    rest.stop = rest.start && rest.step ? item_at_steal(&rest, remaining_of(self)) : NULL;
    return iterator_recipe_steal("iter", range_new_steal(rest.start, rest.stop, rest.step),
                                 incref(None));
}

static Object *iterator___setstate__(Object *self, Args args)
{
    Bound skipped = {0};
    if (!PARSE(args, REQUIRED(skipped)))
        return NULL;
    for (; skipped.value > 0; skipped.value--) {
        OWNED Object *item = iterator_next(self);
        if (!item)
            break;
    }
    return none_if(!error_pending());
}

static const Method iterator_methods[] = {
    METHOD(iterator, __setstate__, "Skip that many items."),
    METHOD(iterator, __length_hint__, "Say how many items are left."),
    METHOD(iterator, __reduce__, "Say how to make a copy."),
    {0},
};

static Type machine_iterator_type = {
    BUILTIN_TYPE("range_iterator", RangeIterator),
    .kind = KIND_RANGE_ITERATOR,
    .iter = iter_self,
    .next = machine_iterator_next,
    .methods = iterator_methods,
};

static Type long_iterator_type = {
    BUILTIN_TYPE("longrange_iterator", LongRangeIterator),
    REFERENCES(LongRangeIterator, next, remaining),
    .iter = iter_self,
    .next = long_iterator_next,
    .methods = iterator_methods,
};

static Object *machine_iterator_new(int64_t next, int64_t step, uint64_t count)
{
    Object *iterator = heap_allocate(type_ready(&machine_iterator_type), KIND_RANGE_ITERATOR,
                                     sizeof(RangeIterator), false);
    if (iterator)
        *(RangeIterator *)iterator = (RangeIterator){*iterator, next, step, count};
    return iterator;
}

Object *range_iterator_for(Args args)
{
    static Int zero = {{.kind = KIND_INT}, 0}, one = {{.kind = KIND_INT}, 1};
    if (args.count < 1 || args.count > 3)
        return NULL;
    Range range = {.start = args.count > 1 ? args.items[0] : AS_OBJECT(&zero),
                   .stop = args.items[args.count > 1],
                   .step = args.count > 2 ? args.items[2] : AS_OBJECT(&one)};
    if (!is_machine_range(&range) || !int_value(range.step))
        return NULL;
    Object *iterator =
        machine_iterator_new(int_value(range.start), int_value(range.step), machine_count(&range));
    if (!iterator)
        error_clear();
    return iterator;
}

static Object *range_iter(Object *self)
{
    Range *range = AS_RANGE(self);
    if (LIKELY(is_machine_range(range)))
        return machine_iterator_new(int_value(range->start), int_value(range->step),
                                    machine_count(range));
    OWNED Object *count = count_of(range);
    Object *iterator = count ? object_new(&long_iterator_type) : NULL;
    if (iterator)
        *(LongRangeIterator *)iterator =
            (LongRangeIterator){*iterator, incref(range->start), incref(range->step), GIVE(count)};
    return iterator;
}

/* Methods. */

static Object *range___reversed__(Object *self, Args args)
{
    Range *range = AS_RANGE(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    if (is_machine_range(range) && int_value(range->step) != INT64_MIN) {
        int64_t step = int_value(range->step);
        uint64_t count = machine_count(range);
        return machine_iterator_new(int_value(range->start) + (count - 1) * step, -step, count);
    }
    OWNED Object *minus_one = int_new(-1);
    OWNED Object *backward = minus_one ? slice_new(None, None, minus_one) : NULL;
    OWNED Object *reversed = backward ? range_get_item(self, backward) : NULL;
    return reversed ? range_iter(reversed) : NULL;
}

static Object *range_count(Object *self, Args args)
{
    Object *value;
    if (!PARSE(args, REQUIRED(value)))
        return NULL;
    if (!is_true_int(value))
        return search(self, value, true);
    Truth found = range_contains(self, value);
    return found == FAILED ? NULL : int_new(found);
}

static Object *range_index(Object *self, Args args)
{
    Object *value;
    OWNED Object *index = PARSE(args, REQUIRED(value)) ? find(self, value) : NULL;
    if (index != None)
        return GIVE(index);
    return raise_error(&ValueError, is_true_int(value) ? "range.index(x): x not in range"
                                                       : "sequence.index(x): x not in sequence");
}

static Object *range___reduce__(Object *self, Args args)
{
    Range *range = AS_RANGE(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    return TUPLE_STEAL(incref(AS_OBJECT(self->type)),
                       TUPLE(range->start, range->stop, range->step));
}

static const Method range_methods[] = {
    METHOD(range, count, "Count the items that equal a value."),
    METHOD(range, index, "Find the item that equals a value."),
    METHOD(range, __reduce__, "Say how to make a copy."),
    METHOD(range, __reversed__, "Iterate from the last item to the first."),
    {0},
};

static const Attribute range_attributes[] = {
    FIELD("start", Range, start),
    FIELD("stop", Range, stop),
    FIELD("step", Range, step),
    {0},
};

Type range_type = {
    BUILTIN_TYPE("range", Range),
    REFERENCES(Range, start, step),
    .flags = TYPE_MATCHES_SEQUENCE,
    .create = range_create,
    .repr = range_repr,
    .hash = range_hash,
    .compare = range_compare,
    .is_true = range_is_true,
    .length = range_length,
    .get_item = range_get_item,
    .contains = range_contains,
    .iter = range_iter,
    .doc = "The ints from start up to, but not including, stop, in steps of step.",
    .methods = range_methods,
    .attributes = range_attributes,
};
