/* producers.c: the iterators that make up items, or pass on all that they are given. */
#include "runtime/classes/class.h"
#include "runtime/modules/itertools/itertools.h"

ALWAYS_INLINE Object *add(Object *left, Object *right)
{
    int64_t sum;
    if (left->kind == KIND_INT && right->kind == KIND_INT &&
        int_arithmetic(OPERATOR_ADD, int_value(left), int_value(right), &sum))
        return int_new(sum);
    return object_binary(left, right, OPERATOR_ADD);
}

/* count */

typedef struct {
    Object object;
    Object *next, *step;
} Count;

static bool is_number(Object *object)
{
    Type *type = object->type;
    return type->to_index || type->to_int || type->to_float || has_type(object, &complex_type);
}

static Object *count_create(Type *type, Args args)
{
    Object *start = small_int_peek(0), *step = small_int_peek(1);
    if (!PARSE(args, NAMED_OPTIONAL(start), NAMED_OPTIONAL(step)))
        return NULL;
    if (!is_number(start) || !is_number(step))
        return raise_error(&TypeError, "a number is required");
    bool counts_ints = is_int(start) && step->kind == KIND_INT && int_value(step) == 1;
    OWNED Object *first = counts_ints ? int_exact(start) : incref(start);
    Object *self = first ? object_new(type) : NULL;
    if (self)
        *(Count *)self = (Count){*self, GIVE(first), incref(step)};
    return self;
}

static Object *count_next(Object *object)
{
    Count *self = (Count *)object;
    OWNED Object *current = incref(self->next);
    Object *next = add(current, self->step);
    if (!next)
        return NULL;
    replace_steal(&self->next, next);
    return GIVE(current);
}

static Object *count_repr(Object *object)
{
    Count *self = (Count *)object;
    OWNED Object *next = incref(self->next);
    if (is_int(self->step) && !int_is_big(self->step) && int_value(self->step) == 1)
        return str_format("%s(%R)", type_short_name(object->type), next);
    return str_format("%s(%R, %R)", type_short_name(object->type), next, self->step);
}

Type count_type = {
    ITERATOR_TYPE("itertools.count", Count, next, step, count),
    .repr = count_repr,
    .doc = "An iterator over start, start + step, and so on without end.",
};

/* repeat */

typedef struct {
    Object object;
    Object *item;
    ssize_t remaining; /* -1 for no end */
} Repeat;

static Object *repeat_create(Type *type, Args args)
{
    Object *object;
    ssize_t times = -1;
    Object *self = PARSE(args, NAMED(object), NAMED_OPTIONAL(times)) ? object_new(type) : NULL;
    if (times < 0 && args.count + args.keyword_count == 2)
        times = 0;
    if (self)
        *(Repeat *)self = (Repeat){*self, incref(object), times};
    return self;
}

static Object *repeat_next(Object *object)
{
    Repeat *self = (Repeat *)object;
    if (!self->remaining)
        return NULL;
    self->remaining -= self->remaining > 0;
    return incref(self->item);
}

static Object *repeat_repr(Object *object)
{
    Repeat *self = (Repeat *)object;
    return str_format(self->remaining < 0 ? "%s(%R)" : "%s(%R, %zd)", type_short_name(object->type),
                      self->item, self->remaining);
}

static Object *repeat___length_hint__(Object *self, Args args)
{
    ssize_t remaining = ((Repeat *)self)->remaining;
    if (!PARSE_NOTHING(args))
        return NULL;
    return remaining < 0 ? raise_error(&TypeError, "len() of unsized object") : int_new(remaining);
}

Type repeat_type = {
    ITERATOR_TYPE("itertools.repeat", Repeat, item, item, repeat),
    .repr = repeat_repr,
    .doc = "An iterator that gives one object so many times, or without end.",
    .methods =
        (const Method[]){METHOD(repeat, __length_hint__, "Say how many items are left."), {0}},
};

/* cycle */

typedef struct {
    Object object;
    Object *source; /* NULL after the first round */
    Object *saved;
    ssize_t index;
} Cycle;

static Object *cycle_create(Type *type, Args args)
{
    Object *iterable;
    OWNED Object *self = PARSE(args_for_new(type, args), REQUIRED(iterable))
                             ? iterator_drawing_on(type, iterable)
                             : NULL;
    return self && (((Cycle *)self)->saved = list_new()) ? GIVE(self) : NULL;
}

static Object *cycle_next(Object *object)
{
    Cycle *self = (Cycle *)object;
    if (self->source) {
        OWNED Object *item = held_source_next(self->source);
        if (item || error_pending())
            return item && list_add(self->saved, item) ? GIVE(item) : NULL;
        CLEAR(self->source);
    }
    if (self->index >= list_length(self->saved))
        self->index = 0;
    return list_length(self->saved) ? incref(list_items(self->saved)[self->index++]) : NULL;
}

Type cycle_type = {
    ITERATOR_TYPE("itertools.cycle", Cycle, source, saved, cycle),
    .doc = "An iterator that goes round the items of an iterable without end.",
};

/* chain */

typedef struct {
    Object object;
    Object *iterables; /* an iterator, or NULL at the end */
    Object *current;
} Chain;

static Object *chain_create(Type *type, Args args)
{
    OWNED Object *iterables =
        REFUSE_KEYWORDS(args_for_new(type, args)) ? tuple_from_array(args.items, args.count) : NULL;
    return iterables ? iterator_drawing_on(type, iterables) : NULL;
}

static Object *chain_from_iterable(Object *type, Args args)
{
    Object *iterables;
    return PARSE(args, REQUIRED(iterables)) ? iterator_drawing_on(AS_TYPE(type), iterables) : NULL;
}

static Object *chain_next(Object *object)
{
    Chain *self = (Chain *)object;
    for (;;) {
        Object *item = held_source_next(self->current);
        if (LIKELY(item) || error_pending())
            return item;
        CLEAR(self->current);
        OWNED Object *iterable = held_source_next(self->iterables);
        Object *iterator = iterable ? object_iter(iterable) : NULL;
        replace_steal(iterator ? &self->current : &self->iterables, iterator);
        if (!iterator)
            return NULL;
    }
}

static const Method chain_methods[] = {
    CLASS_METHOD(chain, from_iterable, "Chain the iterables that an iterable gives."),
    CLASS_GETITEM_METHOD,
    {0},
};

Type chain_type = {
    ITERATOR_TYPE("itertools.chain", Chain, iterables, current, chain),
    .doc = "An iterator over the items of each iterable in turn.",
    .methods = chain_methods,
};

/* accumulate */

typedef struct {
    Object object;
    Object *source, *function, *total;
    bool owes_total; /* it is the initial value, which has not been given yet */
} Accumulate;

static Object *accumulate_create(Type *type, Args args)
{
    Object *iterable, *func = None, *initial = None;
    if (!PARSE(args, NAMED(iterable), NAMED_OPTIONAL(func), KEYWORD(initial)))
        return NULL;
    Accumulate *self = iterator_drawing_on(type, iterable);
    if (!self)
        return NULL;
    self->function = func == None ? NULL : incref(func);
    self->owes_total = initial != None;
    self->total = self->owes_total ? incref(initial) : NULL;
    return AS_OBJECT(self);
}

static Object *accumulate_next(Object *object)
{
    Accumulate *self = (Accumulate *)object;
    if (self->owes_total) {
        self->owes_total = false;
        return incref(self->total);
    }
    OWNED Object *item = source_next(self->source), *before = incref_optional(self->total);
    if (!item)
        return NULL;
    Object *total = !before          ? GIVE(item)
                    : self->function ? object_call(self->function, ARGS(before, item))
                                     : add(before, item);
    if (total)
        replace_steal(&self->total, incref(total));
    return total;
}

Type accumulate_type = {
    ITERATOR_TYPE("itertools.accumulate", Accumulate, source, total, accumulate),
    .doc = "An iterator over running totals, by addition or by a function.",
};

/* starmap */

static Object *starmap_create(Type *type, Args args)
{
    return applier_new(type, args, "starmap");
}

static Object *starmap_next(Object *object)
{
    Applier *self = (Applier *)object;
    OWNED Object *item = source_next(self->source);
    OWNED Object *arguments = item ? tuple_from_iterable(item) : NULL;
    return arguments ? object_call_unpacked(self->function, arguments, NULL) : NULL;
}

Type starmap_type = {
    ITERATOR_TYPE("itertools.starmap", Applier, function, source, starmap),
    .doc = "An iterator over function(*item) for each item of an iterable.",
};
