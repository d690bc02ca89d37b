/* module.c: the itertools module, and tee(), which lets several readers share one iterator.
 *
 * What the source has given lies in a chain of blocks, and each reader holds the block that it has
 * reached. Counting then frees a block as soon as the slowest reader leaves it. */
#include "runtime/core/module.h"
#include "runtime/modules/itertools/itertools.h"

enum { BLOCK_LENGTH = 56 };

typedef struct {
    Object object;
    Object *source, *next;
    Object *items[BLOCK_LENGTH]; /* NULL from the first that nobody has asked for */
    bool is_reading;
} Block;

typedef struct {
    Object object;
    Object *block;
    int index;
} Tee;

static Type block_type = {
    BUILTIN_TYPE("itertools._tee_dataobject", Block),
    REFERENCES(Block, source, items[BLOCK_LENGTH - 1]),
};

static Type tee_type;

void *iterator_drawing_on(Type *type, Object *iterable)
{
    OWNED Object *source = object_iter(iterable);
    Object *self = source ? object_new(type) : NULL;
    if (self)
        *(Object **)(self + 1) = GIVE(source);
    return self;
}

static Object *block_new(Object *source)
{
    Object *block = object_new(&block_type);
    if (block)
        ((Block *)block)->source = incref(source);
    return block;
}

static Object *tee_new_steal(Object *block, int index)
{
    OWNED Object *held = block;
    Object *self = held ? object_new(&tee_type) : NULL;
    if (self)
        *(Tee *)self = (Tee){*self, GIVE(held), index};
    return self;
}

static Object *tee_over(Object *iterable)
{
    OWNED Object *source = object_iter(iterable);
    if (source && source->type == &tee_type)
        return tee_new_steal(incref(((Tee *)source)->block), ((Tee *)source)->index);
    return source ? tee_new_steal(block_new(source), 0) : NULL;
}

static Object *tee_create(Type *type, Args args)
{
    Object *iterable;
    return PARSE_AS("_tee", args, REQUIRED(iterable)) ? tee_over(iterable) : NULL;
}

static Object *tee_next(Object *object)
{
    Tee *self = (Tee *)object;
    Block *block = (Block *)self->block;
    if (self->index == BLOCK_LENGTH) {
        if (!block->next && !(block->next = block_new(block->source)))
            return NULL;
        self->index = 0;
        replace_steal(&self->block, incref(block->next));
        return tee_next(object);
    }
    Object **item = &block->items[self->index];
    if (!*item) {
        if (block->is_reading)
            return raise_error(&RuntimeError, "cannot re-enter the tee iterator");
        block->is_reading = true;
        *item = source_next(block->source);
        block->is_reading = false;
    }
    self->index += *item != NULL;
    return incref_optional(*item);
}

static Object *tee___copy__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? tee_over(self) : NULL;
}

static Type tee_type = {
    BUILTIN_TYPE("itertools._tee", Tee),
    REFERENCES(Tee, block, block),
    .flags = TYPE_WEAKLY_HOLDABLE,
    .create = tee_create,
    .iter = iter_self,
    .next = tee_next,
    .methods = (const Method[]){METHOD(tee, __copy__, "Make another reader at this place."), {0}},
};

static Object *itertools_tee(Object *module, Args args)
{
    Object *iterable;
    ssize_t count = 2;
    if (!PARSE(args, REQUIRED(iterable), OPTIONAL(count)))
        return NULL;
    if (count < 0)
        return raise_error(&ValueError, "n cannot be negative");
    OWNED Object *readers = tuple_new(count);
    for (ssize_t i = 0; readers && i < count; i++)
        if (!(tuple_items(readers)[i] = tee_over(i ? tuple_items(readers)[0] : iterable)))
            return NULL;
    return GIVE(readers);
}

static const Method functions[] = {
    METHOD(itertools, tee, "Give independent iterators over one iterable."),
    {0},
};

NATIVE_MODULE(itertools)
{
    static Type *const types[] = {
        &accumulate_type,
        &batched_type,
        &chain_type,
        &combinations_type,
        &combinations_with_replacement_type,
        &compress_type,
        &count_type,
        &cycle_type,
        &dropwhile_type,
        &filterfalse_type,
        &groupby_type,
        &islice_type,
        &pairwise_type,
        &permutations_type,
        &product_type,
        &repeat_type,
        &starmap_type,
        &takewhile_type,
        &zip_longest_type,
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (!module_add_type(module, types[i]))
            return false;
    return module_add_functions(module, functions);
}
