/* iterators.c: walking a range, in machine ints where they will do and in any ints where not. */
#include "runtime/objects/range/parts.h"

/* Over ints of any size. */
typedef struct {
    Object object;
    Object *next, *step, *remaining;
} LongRangeIterator;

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
    rest.stop = rest.start && rest.step ? range_item_steal(&rest, remaining_of(self)) : NULL;
    return iterator_recipe_steal("iter", range_new_steal(rest.start, rest.stop, rest.step),
                                 incref(None));
}

static Object *iterator___setstate__(Object *self, Args args)
{
    Object *given;
    OWNED Object *count = PARSE(args, REQUIRED(given)) ? exact_int(given) : NULL;
    OWNED Object *remaining = count ? remaining_of(self) : NULL;
    if (!remaining || int_sign(count) < 0)
        return none_if(remaining);
    Object *skipped = int_order(count, remaining) < 0 ? count : remaining;
    RangeIterator *machine = (RangeIterator *)self;
    LongRangeIterator *large = (LongRangeIterator *)self;
    uint64_t steps;
    if (self->kind == KIND_RANGE_ITERATOR && int_to_unsigned(skipped, &steps)) {
        machine->next = (int64_t)(machine->next + steps * machine->step);
        machine->remaining -= steps;
        return incref(None);
    }
    OWNED Object *left = int_binary(remaining, OPERATOR_SUBTRACT, skipped);
    Range rest = {.start = large->next, .step = large->step};
    Object *next = left ? range_item_steal(&rest, incref(skipped)) : NULL;
    if (!next)
        return NULL;
    replace_steal(&large->next, next);
    replace_steal(&large->remaining, GIVE(left));
    return incref(None);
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

Object *range_iter(Object *self)
{
    Range *range = AS_RANGE(self);
    if (LIKELY(is_machine_range(range)))
        return machine_iterator_new(int_value(range->start), int_value(range->step),
                                    machine_count(range));
    OWNED Object *count = range_size(range);
    Object *iterator = count ? object_new(&long_iterator_type) : NULL;
    if (iterator)
        *(LongRangeIterator *)iterator =
            (LongRangeIterator){*iterator, incref(range->start), incref(range->step), GIVE(count)};
    return iterator;
}

Object *range___reversed__(Object *self, Args args)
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
    OWNED Object *reversed = backward ? object_get_item(self, backward) : NULL;
    return reversed ? range_iter(reversed) : NULL;
}
