/* type.c: arithmetic progressions, which store no items.
 *
 * Looping, len() and indexing use machine arithmetic when start, stop and step all fit it. The rest
 * is written once, for ints of any size.
 *
 * Seen from Python: each item is made when it is asked for, so r[1000] is not r[1000]. */
#include "runtime/objects/range/parts.h"

Object *range_new_steal(Object *start, Object *stop, Object *step)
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

/* The number of items: -((start - stop) // step), or 0. */
Object *range_size(Range *range)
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

Object *range_item_steal(Range *range, Object *index)
{
    return compute_steal(compute_steal(index, OPERATOR_MULTIPLY, incref(range->step)), OPERATOR_ADD,
                         incref(range->start));
}

static ssize_t range_length(Object *self)
{
    OWNED Object *count = range_size(AS_RANGE(self));
    if (count && !int_is_big(count))
        return int_value(count);
    if (count)
        raise_error(&OverflowError, "Python int too large to convert to C ssize_t");
    return -1;
}

static Truth range_is_true(Object *self)
{
    return truth_of_steal(range_size(AS_RANGE(self)));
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
    Object *start = range_item_steal(range, incref(parts[0]));
    Object *stop = start ? range_item_steal(range, incref(parts[1])) : NULL;
    return range_new_steal(start, stop,
                           stop ? object_binary(range->step, parts[2], OPERATOR_MULTIPLY) : NULL);
}

static Object *range_get_item(Object *self, Object *key)
{
    Range *range = AS_RANGE(self);
    if (key->kind == KIND_INT && is_machine_range(range) && int_value(key) >= 0 &&
        (uint64_t)int_value(key) < machine_count(range))
        return int_new(int_value(range->start) + (uint64_t)int_value(key) * int_value(range->step));

    OWNED Object *count = range_size(range);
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
    return valid == YES ? range_item_steal(range, GIVE(index)) : NULL;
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
    OWNED Object *count = division ? range_size(range) : NULL;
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
    OWNED Object *count = range_size(AS_RANGE(self));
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

/* Methods. */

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
