/* iterators.c: enumerate, zip, map and filter, which draw on other iterators one item at a time.
 *
 * Seen from Python: `for i, x in enumerate(...)` and `for a, b in zip(...)` make no tuples. */
#include "runtime/core/args.h"
#include "runtime/modules/builtins/iteration.h"
#include "runtime/objects/iterator.h"

Object *iterators_over(Object *const *iterables, ssize_t count)
{
    OWNED Object *iterators = tuple_new(count);
    for (ssize_t i = 0; iterators && i < count; i++)
        if (!(tuple_items(iterators)[i] = object_iter(iterables[i])))
            return NULL;
    return GIVE(iterators);
}

static Object *recipe_steal(Object *self, Object *arguments, bool strict)
{
    Object *type = incref(AS_OBJECT(self->type));
    return strict ? TUPLE_STEAL(type, arguments, incref(True)) : TUPLE_STEAL(type, arguments);
}

/* enumerate */

typedef struct {
    Object object;
    Object *source;
    Object *big_count; /* takes over from `count` beyond machine ints */
    int64_t count;
} Enumerate;

static Object *enumerate_create(Type *type, Args args)
{
    Object *iterable, *start = NULL;
    if (!PARSE(args, NAMED(iterable), NAMED_OPTIONAL(start)))
        return NULL;
    OWNED Object *count = start ? object_to_index(start) : int_new(0);
    OWNED Object *source = count ? object_iter(iterable) : NULL;
    Enumerate *self = source ? (Enumerate *)object_new(type) : NULL;
    if (!self)
        return NULL;
    self->object.flags |= type == &enumerate_type ? FLAG_PAIRS : 0;
    self->source = GIVE(source);
    self->count = int_is_big(count) ? INT64_MAX : int_value(count);
    self->big_count = int_is_big(count) ? GIVE(count) : NULL;
    return AS_OBJECT(self);
}

static Object *current_count(Enumerate *self)
{
    return self->big_count ? incref(self->big_count) : int_new(self->count);
}

COLD static Object *take_big_count(Enumerate *self)
{
    OWNED Object *count = current_count(self), *one = int_new(1);
    Object *next = count && one ? object_binary(count, one, OPERATOR_ADD) : NULL;
    if (!next)
        return NULL;
    replace_steal(&self->big_count, next);
    return GIVE(count);
}

static bool enumerate_next_pair(Object *object, Object *pair[2])
{
    Enumerate *self = (Enumerate *)object;
    if (!(pair[1] = source_next(self->source)))
        return false;
    pair[0] = LIKELY(self->count < INT64_MAX) ? int_new(self->count++) : take_big_count(self);
    if (UNLIKELY(!pair[0]))
        decref(pair[1]);
    return pair[0];
}

static Object *enumerate_next(Object *self)
{
    Object *pair[2];
    return enumerate_next_pair(self, pair) ? tuple_from_array_steal(pair, 2) : NULL;
}

static Object *enumerate___reduce__(Object *object, Args args)
{
    Enumerate *self = (Enumerate *)object;
    if (!PARSE_NOTHING(args))
        return NULL;
    return recipe_steal(object, TUPLE_STEAL(incref(self->source), current_count(self)), false);
}

static const Method enumerate_methods[] = {
    METHOD(enumerate, __reduce__, "Say how to make a copy."),
    CLASS_GETITEM_METHOD,
    {0},
};

Type enumerate_type = {
    ITERATOR_TYPE("enumerate", Enumerate, source, big_count, enumerate),
    .next_pair = enumerate_next_pair,
    .doc = "An iterator over pairs of a count and an item.",
    .methods = enumerate_methods,
};

/* zip and map, which take one item from each of their sources in step */

typedef struct {
    Object object;
    Object *function; /* NULL in a zip */
    Object *sources;
    bool strict;
} Lockstep;

#define AS_LOCKSTEP(pointer) ((Lockstep *)(pointer))

static Object *lockstep_new(Type *type, Object *function, Args args)
{
    bool strict = false;
    if (!PARSE_AS(function ? "map" : "zip",
                  args_keywords(function ? args_for_new(type, args) : args), KEYWORD(strict)))
        return NULL;
    OWNED Object *sources = iterators_over(args.items, args.count);
    Object *self = sources ? object_new(type) : NULL;
    if (!self)
        return NULL;
    self->flags |= type == &zip_type && args.count == 2 ? FLAG_PAIRS : 0;
    AS_LOCKSTEP(self)->function = incref_optional(function);
    AS_LOCKSTEP(self)->sources = GIVE(sources);
    AS_LOCKSTEP(self)->strict = strict;
    return self;
}

/* Raises ValueError unless every source ends where the one at `ended` did. */
COLD static void check_equal_lengths(Lockstep *self, ssize_t ended)
{
    ssize_t odd = ended;
    for (ssize_t i = 1; !odd && i < tuple_length(self->sources) && !error_pending(); i++) {
        OWNED Object *extra = source_next(tuple_items(self->sources)[i]);
        odd = extra ? i : 0;
    }
    if (odd)
        raise_error(&ValueError, "%s() argument %zd is %s than argument%s%zd",
                    self->function ? "map" : "zip", odd + 1, ended ? "shorter" : "longer",
                    odd == 1 ? " " : "s 1-", odd);
}

/* Fills `row` with an owned item from each source, or leaves it holding nothing. */
ALWAYS_INLINE bool take_row(Lockstep *self, Object **row, ssize_t count)
{
    for (ssize_t i = 0; i < count; i++) {
        if (LIKELY(row[i] = source_next(tuple_items(self->sources)[i])))
            continue;
        for (ssize_t taken = 0; taken < i; taken++)
            CLEAR(row[taken]);
        if (self->strict && !error_pending())
            check_equal_lengths(self, i);
        return false;
    }
    return count > 0;
}

static Object *zip_create(Type *type, Args args)
{
    return lockstep_new(type, NULL, args);
}

static bool zip_next_pair(Object *self, Object *pair[2])
{
    return take_row(AS_LOCKSTEP(self), pair, 2);
}

static Object *zip_next(Object *self)
{
    ssize_t count = tuple_length(AS_LOCKSTEP(self)->sources);
    Object *pair[2];
    if (count == 2)
        return take_row(AS_LOCKSTEP(self), pair, 2) ? tuple_from_array_steal(pair, 2) : NULL;
    OWNED Object *row = tuple_new(count);
    return row && take_row(AS_LOCKSTEP(self), tuple_items(row), count) ? GIVE(row) : NULL;
}

static Object *map_create(Type *type, Args args)
{
    if (args.count < 2)
        return raise_error(&TypeError, "map() must have at least two arguments.");
    return lockstep_new(type, args.items[0], args_after(args, 1));
}

static Object *map_next(Object *object)
{
    Lockstep *self = AS_LOCKSTEP(object);
    ssize_t count = tuple_length(self->sources);
    if (count == 1) {
        OWNED Object *item = source_next(tuple_items(self->sources)[0]);
        return item ? object_call(self->function, ARGS(item)) : NULL;
    }
    if (count == 2) {
        Object *pair[2];
        if (!take_row(self, pair, 2))
            return NULL;
        OWNED Object *second = pair[1], *first = pair[0];
        return object_call(self->function, ARGS(first, second));
    }
    OWNED Object *row = zip_next(object);
    return row ? object_call(self->function, (Args){tuple_items(row), count, 0}) : NULL;
}

static Object *lockstep___reduce__(Object *object, Args args)
{
    Lockstep *self = AS_LOCKSTEP(object);
    if (!PARSE_NOTHING(args))
        return NULL;
    OWNED Object *head = tuple_from_array(&self->function, self->function != NULL);
    return head ? recipe_steal(object, sequence_concatenate(head, self->sources), self->strict)
                : NULL;
}

static Object *lockstep___setstate__(Object *self, Args args)
{
    return none_if(PARSE(args, REQUIRED(AS_LOCKSTEP(self)->strict)));
}

static const Method lockstep_methods[] = {
    METHOD(lockstep, __reduce__, "Say how to make a copy."),
    METHOD(lockstep, __setstate__, "Say whether the lengths must agree."),
    {0},
};

Type zip_type = {
    ITERATOR_TYPE("zip", Lockstep, function, sources, zip),
    .next_pair = zip_next_pair,
    .doc = "An iterator over tuples of one item from each iterable, until the shortest ends.",
    .methods = lockstep_methods,
};

Type map_type = {
    ITERATOR_TYPE("map", Lockstep, function, sources, map),
    .doc = "An iterator over what a function gives for one item from each iterable.",
    .methods = lockstep_methods,
};

/* filter */

Object *applier_new(Type *type, Args args, const char *name)
{
    Object *function, *iterable;
    if (!PARSE_AS(name, args_for_new(type, args), REQUIRED(function), REQUIRED(iterable)))
        return NULL;
    OWNED Object *source = object_iter(iterable);
    Applier *self = source ? (Applier *)object_new(type) : NULL;
    if (!self)
        return NULL;
    self->function = incref(function);
    self->source = GIVE(source);
    return AS_OBJECT(self);
}

Object *applier_next_where(Object *object, Truth wanted)
{
    Applier *self = (Applier *)object;
    for (;;) {
        OWNED Object *item = source_next(self->source);
        if (!item)
            return NULL;
        Truth truth = self->function == None
                          ? quick_is_true(item)
                          : truth_of_steal(object_call(self->function, ARGS(item)));
        if (truth == wanted || truth == FAILED)
            return truth == FAILED ? NULL : GIVE(item);
    }
}

static Object *filter_create(Type *type, Args args)
{
    return applier_new(type, args, "filter");
}

static Object *filter_next(Object *self)
{
    return applier_next_where(self, YES);
}

static Object *filter___reduce__(Object *object, Args args)
{
    Applier *self = (Applier *)object;
    return PARSE_NOTHING(args) ? recipe_steal(object, TUPLE(self->function, self->source), false)
                               : NULL;
}

static const Method filter_methods[] = {
    METHOD(filter, __reduce__, "Say how to make a copy."),
    {0},
};

Type filter_type = {
    ITERATOR_TYPE("filter", Applier, function, source, filter),
    .doc = "An iterator over the items that a function finds true.",
    .methods = filter_methods,
};
