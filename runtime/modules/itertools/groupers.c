/* groupers.c: the iterators that gather their sources' items into tuples or groups. */
#include "runtime/modules/itertools/itertools.h"

/* pairwise */

typedef struct {
    Object object;
    Object *source; /* NULL at the end */
    Object *previous;
} Pairwise;

static Object *pairwise_create(Type *type, Args args)
{
    Object *iterable;
    Object *self = PARSE(args_for_new(type, args), REQUIRED(iterable))
                       ? iterator_drawing_on(type, iterable)
                       : NULL;
    if (self && type == &pairwise_type)
        self->flags |= FLAG_PAIRS;
    return self;
}

static bool pairwise_next_pair(Object *object, Object *pair[2])
{
    Pairwise *self = (Pairwise *)object;
    if (!self->previous)
        replace_steal(&self->previous, held_source_next(self->source));
    OWNED Object *first = incref_optional(self->previous);
    if (!first || !(pair[1] = held_source_next(self->source))) {
        CLEAR(self->source);
        CLEAR(self->previous);
        return false;
    }
    pair[0] = GIVE(first);
    replace_steal(&self->previous, incref(pair[1]));
    return true;
}

static Object *pairwise_next(Object *self)
{
    Object *pair[2];
    return pairwise_next_pair(self, pair) ? tuple_from_array_steal(pair, 2) : NULL;
}

Type pairwise_type = {
    ITERATOR_TYPE("itertools.pairwise", Pairwise, source, previous, pairwise),
    .next_pair = pairwise_next_pair,
    .doc = "An iterator over each item paired with the next.",
};

/* batched */

typedef struct {
    Object object;
    Object *source; /* NULL at the end */
    ssize_t size;
    bool strict;
} Batched;

static Object *batched_create(Type *type, Args args)
{
    Object *iterable;
    ssize_t n;
    bool strict = false;
    if (!PARSE(args, NAMED(iterable), NAMED(n), KEYWORD(strict)))
        return NULL;
    if (n < 1)
        return raise_error(&ValueError, "n must be at least one");
    Batched *self = iterator_drawing_on(type, iterable);
    if (!self)
        return NULL;
    self->size = n;
    self->strict = strict;
    return AS_OBJECT(self);
}

static Object *batched_next(Object *object)
{
    Batched *self = (Batched *)object;
    OWNED Object *batch = tuple_new(self->size);
    if (!batch)
        return NULL;
    ssize_t count = 0;
    while (count < self->size && (tuple_items(batch)[count] = held_source_next(self->source)))
        count++;
    if (count == self->size)
        return GIVE(batch);
    if (count && !error_pending() && !self->strict)
        return tuple_from_array(tuple_items(batch), count);
    CLEAR(self->source);
    return count && !error_pending() ? raise_error(&ValueError, "batched(): incomplete batch")
                                     : NULL;
}

Type batched_type = {
    ITERATOR_TYPE("itertools.batched", Batched, source, source, batched),
    .doc = "An iterator over tuples of n items; the last may be shorter.",
};

/* zip_longest */

typedef struct {
    Object object;
    Object *sources; /* a tuple, with None for each that has ended */
    Object *filler;
    ssize_t active;
} ZipLongest;

static Object *zip_longest_create(Type *type, Args args)
{
    Object *fillvalue = None;
    if (!PARSE_AS("itertools_zip_longest", args_keywords(args), KEYWORD(fillvalue)))
        return NULL;
    OWNED Object *sources = iterators_over(args.items, args.count);
    Object *self = sources ? object_new(type) : NULL;
    if (self)
        *(ZipLongest *)self = (ZipLongest){*self, GIVE(sources), incref(fillvalue), args.count};
    return self;
}

static Object *zip_longest_next(Object *object)
{
    ZipLongest *self = (ZipLongest *)object;
    OWNED Object *row = self->active > 0 ? tuple_new(tuple_length(self->sources)) : NULL;
    for (ssize_t i = 0; row && i < tuple_length(row); i++) {
        Object **source = &tuple_items(self->sources)[i];
        Object *item = *source == None ? NULL : held_source_next(*source);
        if (!item && (error_pending() || (*source != None && --self->active <= 0))) {
            self->active = 0;
            return NULL;
        }
        if (!item)
            replace_steal(source, incref(None));
        tuple_items(row)[i] = item ? item : incref(self->filler);
    }
    return GIVE(row);
}

Type zip_longest_type = {
    ITERATOR_TYPE("itertools.zip_longest", ZipLongest, sources, filler, zip_longest),
    .doc = "Like zip(), but until the longest iterable ends; fillvalue stands in for the others.",
};

/* groupby, which shares its source with the iterator over the latest group */

typedef struct {
    Object object;
    Object *source, *function;
    Object *group_key;
    Object *key, *item; /* read ahead, or NULL */
    uint64_t groups;    /* how many have been started */
} GroupBy;

typedef struct {
    Object object;
    Object *parent, *key;
    uint64_t number;
} Group;

static Object *groupby_create(Type *type, Args args)
{
    Object *iterable, *key = None;
    GroupBy *self = PARSE(args, NAMED(iterable), NAMED_OPTIONAL(key))
                        ? iterator_drawing_on(type, iterable)
                        : NULL;
    if (!self)
        return NULL;
    self->function = key == None ? NULL : incref(key);
    self->object.flags |= type == &groupby_type ? FLAG_PAIRS : 0;
    return AS_OBJECT(self);
}

static bool read_ahead(GroupBy *self)
{
    OWNED Object *item = source_next(self->source);
    OWNED Object *key =
        item && self->function ? object_call(self->function, ARGS(item)) : incref_optional(item);
    if (!key)
        return false;
    /* The two change together, before the old ones can run any code. */
    OWNED Object *old_key = self->key, *old_item = self->item;
    self->key = GIVE(key);
    self->item = GIVE(item);
    return true;
}

static Object *group_next(Object *object)
{
    Group *self = (Group *)object;
    GroupBy *parent = (GroupBy *)self->parent;
    if (parent->groups != self->number || (!parent->key && !read_ahead(parent)) || !parent->key ||
        quick_equals(self->key, parent->key) != YES)
        return NULL;
    OWNED Object *key = GIVE(parent->key);
    return GIVE(parent->item);
}

static Type group_type = {
    BUILTIN_TYPE("itertools._grouper", Group),
    REFERENCES(Group, parent, key),
    .iter = iter_self,
    .next = group_next,
};

static bool groupby_next_pair(Object *object, Object *pair[2])
{
    GroupBy *self = (GroupBy *)object;
    self->groups++;
    for (;;) {
        Truth skips = !self->key        ? YES
                      : self->group_key ? quick_equals(self->group_key, self->key)
                                        : NO;
        if (skips == NO && self->key)
            break;
        if (skips == FAILED || !read_ahead(self))
            return false;
    }
    if (!(pair[1] = object_new(&group_type)))
        return false;
    *(Group *)pair[1] = (Group){*pair[1], incref(object), incref(self->key), self->groups};
    pair[0] = incref(self->key);
    replace_steal(&self->group_key, incref(self->key));
    return true;
}

static Object *groupby_next(Object *self)
{
    Object *pair[2];
    return groupby_next_pair(self, pair) ? tuple_from_array_steal(pair, 2) : NULL;
}

Type groupby_type = {
    ITERATOR_TYPE("itertools.groupby", GroupBy, source, item, groupby),
    .next_pair = groupby_next_pair,
    .doc = "An iterator over (key, items) for each run of items with equal keys.",
};
