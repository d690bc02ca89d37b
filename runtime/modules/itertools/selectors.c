/* selectors.c: the iterators that pass on some of their source's items. */
#include "runtime/modules/itertools/itertools.h"

/* filterfalse, takewhile and dropwhile */

static Object *filterfalse_create(Type *type, Args args)
{
    return applier_new(type, args, "filterfalse");
}

static Object *filterfalse_next(Object *self)
{
    return applier_next_where(self, NO);
}

Type filterfalse_type = {
    ITERATOR_TYPE("itertools.filterfalse", Applier, function, source, filterfalse),
    .doc = "An iterator over the items that a function finds false.",
};

/* Takes an item, and asks the function about it. FAILED also stands for the end. */
static Truth judge_next(Applier *self, Object **item)
{
    *item = source_next(self->source);
    Truth truth = *item ? truth_of_steal(object_call(self->function, ARGS(*item))) : FAILED;
    self->decided |= truth == NO;
    return truth;
}

static Object *takewhile_create(Type *type, Args args)
{
    return applier_new(type, args, "takewhile");
}

static Object *takewhile_next(Object *object)
{
    Applier *self = (Applier *)object;
    OWNED Object *item = NULL;
    return !self->decided && judge_next(self, &item) == YES ? GIVE(item) : NULL;
}

Type takewhile_type = {
    ITERATOR_TYPE("itertools.takewhile", Applier, function, source, takewhile),
    .doc = "An iterator over the items before the first that a function finds false.",
};

static Object *dropwhile_create(Type *type, Args args)
{
    return applier_new(type, args, "dropwhile");
}

static Object *dropwhile_next(Object *object)
{
    Applier *self = (Applier *)object;
    while (!self->decided) {
        OWNED Object *item = NULL;
        Truth truth = judge_next(self, &item);
        if (truth != YES)
            return truth == NO ? GIVE(item) : NULL;
    }
    return source_next(self->source);
}

Type dropwhile_type = {
    ITERATOR_TYPE("itertools.dropwhile", Applier, function, source, dropwhile),
    .doc = "An iterator over the items from the first that a function finds false.",
};

/* compress */

typedef struct {
    Object object;
    Object *source, *selectors;
} Compress;

static Object *compress_create(Type *type, Args args)
{
    Object *data, *selectors;
    OWNED Object *self =
        PARSE(args, NAMED(data), NAMED(selectors)) ? iterator_drawing_on(type, data) : NULL;
    return self && (((Compress *)self)->selectors = object_iter(selectors)) ? GIVE(self) : NULL;
}

static Object *compress_next(Object *object)
{
    Compress *self = (Compress *)object;
    for (;;) {
        OWNED Object *item = source_next(self->source);
        Truth wanted = item ? truth_of_steal(source_next(self->selectors)) : FAILED;
        if (wanted != NO)
            return wanted == YES ? GIVE(item) : NULL;
    }
}

Type compress_type = {
    ITERATOR_TYPE("itertools.compress", Compress, source, selectors, compress),
    .doc = "An iterator over the items whose selectors are true.",
};

/* islice */

typedef struct {
    Object object;
    Object *source;                   /* NULL at the end */
    size_t taken, wanted, stop, step; /* `wanted` is the index of the next item to give */
} IteratorSlice;

/* None keeps the default. */
static bool read_bound(Object *bound, ssize_t least, size_t *result, const char *complaint)
{
    ssize_t value;
    if (bound == None)
        return true;
    if (!object_to_size(bound, &value, &OverflowError) || value < least) {
        error_clear();
        return raise_error(&ValueError, "%s", complaint);
    }
    *result = value;
    return true;
}

static Object *islice_create(Type *type, Args args)
{
    Object *iterable, *first, *second = NULL, *third = None;
    size_t start = 0, stop = SIZE_MAX, step = 1;
    if (!PARSE(args_for_new(type, args), REQUIRED(iterable), REQUIRED(first), OPTIONAL(second),
               OPTIONAL(third)) ||
        !read_bound(
            second ? second : first, 0, &stop,
            "Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.") ||
        !read_bound(second ? first : None, 0, &start,
                    "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.") ||
        !read_bound(third, 1, &step, "Step for islice() must be a positive integer or None."))
        return NULL;
    IteratorSlice *self = iterator_drawing_on(type, iterable);
    if (!self)
        return NULL;
    *self = (IteratorSlice){self->object, self->source, 0, start, stop, step};
    return AS_OBJECT(self);
}

static Object *islice_next(Object *object)
{
    IteratorSlice *self = (IteratorSlice *)object;
    OWNED Object *source = incref_optional(self->source);
    while (source && (self->taken < self->wanted || self->taken < self->stop)) {
        Object *item = source_next(source);
        if (!item)
            break;
        if (self->taken++ >= self->wanted) {
            self->wanted += self->step;
            self->wanted = self->wanted < self->stop ? self->wanted : self->stop;
            return item;
        }
        decref(item);
    }
    CLEAR(self->source);
    return NULL;
}

Type islice_type = {
    ITERATOR_TYPE("itertools.islice", IteratorSlice, source, source, islice),
    .doc = "An iterator over the items from start up to stop, in steps of step.",
};
