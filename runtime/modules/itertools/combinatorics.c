/* combinatorics.c: product, permutations and the two sorts of combinations.
 *
 * Each is an odometer: an array of indexes into the items, and a rule that steps it to the next
 * arrangement in dictionary order. Only the rules differ. */
#include "runtime/modules/itertools/itertools.h"

typedef struct {
    Object object;
    Object *pool;   /* a tuple of the items; in a product, of one such tuple for each place */
    ssize_t places; /* the length of a result */
    ssize_t *indexes, index_count;
    enum { FRESH, RUNNING, FINISHED } state;
} Odometer;

/* False when there is no next arrangement. */
typedef bool (*Rule)(Odometer *self);

static size_t odometer_buffer_size(Object *self)
{
    return ((Odometer *)self)->index_count * sizeof(ssize_t);
}

static void odometer_destroy(Object *self)
{
    buffer_free(((Odometer *)self)->indexes, odometer_buffer_size(self));
}

/* The indexes start at zero. There are none if there is no arrangement at all. */
static Odometer *odometer_new(Type *type, Object *pool, ssize_t places, ssize_t index_count,
                              bool is_possible)
{
    OWNED Object *object = object_new(type);
    Odometer *self = (Odometer *)object;
    if (!self)
        return NULL;
    *self = (Odometer){*object, incref(pool), places, .state = is_possible ? FRESH : FINISHED};
    object->flags |= places == 2 && !(type->flags & TYPE_IN_PYTHON) ? FLAG_PAIRS : 0;
    if (is_possible && index_count) {
        if (index_count > LONGEST_SEQUENCE)
            return raise_no_memory();
        if (!(self->indexes = buffer_allocate(index_count * sizeof(ssize_t))))
            return NULL;
        self->index_count = index_count;
        memset(self->indexes, 0, odometer_buffer_size(object));
    }
    return (Odometer *)GIVE(object);
}

ALWAYS_INLINE bool advance(Odometer *self, Rule rule)
{
    bool has_next = LIKELY(self->state == RUNNING) ? rule(self) : self->state == FRESH;
    self->state = has_next ? RUNNING : FINISHED;
    return has_next;
}

ALWAYS_INLINE void read_out(Odometer *self, Object **row, ssize_t places, bool is_product)
{
    Object **pool = tuple_items(self->pool);
    const ssize_t *indexes = self->indexes;
    for (ssize_t i = 0; i < places; i++)
        row[i] = incref((is_product ? tuple_items(pool[i]) : pool)[indexes[i]]);
}

#define ODOMETER_TYPE(name, is_product, text)                                           \
    static Object *name##_next(Object *object)                                          \
    {                                                                                   \
        Odometer *self = (Odometer *)object;                                            \
        Object *row = advance(self, name##_rule) ? tuple_allocate(self->places) : NULL; \
        if (row)                                                                        \
            read_out(self, tuple_items(row), self->places, is_product);                 \
        return row;                                                                     \
    }                                                                                   \
    static bool name##_next_pair(Object *self, Object *pair[2])                         \
    {                                                                                   \
        bool has_next = advance((Odometer *)self, name##_rule);                         \
        if (has_next)                                                                   \
            read_out((Odometer *)self, pair, 2, is_product);                            \
        return has_next;                                                                \
    }                                                                                   \
    Type name##_type = {                                                                \
        ITERATOR_TYPE("itertools." #name, Odometer, pool, pool, name),                  \
        .next_pair = name##_next_pair,                                                  \
        .destroy = odometer_destroy,                                                    \
        .buffer_size = odometer_buffer_size,                                            \
        .doc = (text),                                                                  \
    }

/* product */

static Object *product_create(Type *type, Args args)
{
    ssize_t repeat = 1;
    if (!PARSE(args_keywords(args), KEYWORD(repeat)))
        return NULL;
    if (repeat < 0)
        return raise_error(&ValueError, "repeat argument cannot be negative");
    if (args.count && repeat > LONGEST_SEQUENCE / args.count)
        return raise_error(&OverflowError, "repeat argument too large");
    OWNED Object *pools = tuple_new(repeat ? args.count : 0);
    bool is_possible = true;
    for (ssize_t i = 0; pools && i < tuple_length(pools); i++) {
        if (!(tuple_items(pools)[i] = tuple_from_iterable(args.items[i])))
            return NULL;
        is_possible &= tuple_length(tuple_items(pools)[i]) > 0;
    }
    OWNED Object *repeated = pools ? sequence_repeat(pools, repeat) : NULL;
    ssize_t places = args.count * repeat;
    return repeated ? (Object *)odometer_new(type, repeated, places, places, is_possible) : NULL;
}

ALWAYS_INLINE bool product_rule(Odometer *self)
{
    for (ssize_t i = self->places; i-- > 0; self->indexes[i] = 0)
        if (++self->indexes[i] < tuple_length(tuple_items(self->pool)[i]))
            return true;
    return false;
}

ODOMETER_TYPE(product, true, "An iterator over each way to take one item from each iterable.");

/* combinations */

static Odometer *start_choosing(Type *type, Args args, const char *name, bool replaces)
{
    Object *iterable;
    ssize_t r;
    OWNED Object *pool =
        PARSE_AS(name, args, NAMED(iterable), NAMED(r)) ? tuple_from_iterable(iterable) : NULL;
    if (!pool)
        return NULL;
    if (r < 0)
        return raise_error(&ValueError, "r cannot be negative");
    ssize_t count = tuple_length(pool);
    return odometer_new(type, pool, r, r, r <= count || (replaces && count));
}

/* Raises the last index that can rise. Each one after it is then `gap` more than the one before. */
ALWAYS_INLINE bool choose_next(Odometer *self, ssize_t gap)
{
    ssize_t *indexes = self->indexes, place = self->places - 1;
    for (ssize_t highest = tuple_length(self->pool) - 1; place >= 0 && indexes[place] == highest;
         highest -= gap)
        place--;
    if (place < 0)
        return false;
    for (ssize_t index = indexes[place] + 1; place < self->places; index += gap)
        indexes[place++] = index;
    return true;
}

static Object *combinations_create(Type *type, Args args)
{
    Odometer *self = start_choosing(type, args, "combinations", false);
    for (ssize_t i = 0; self && i < self->index_count; i++)
        self->indexes[i] = i;
    return (Object *)self;
}

ALWAYS_INLINE bool combinations_rule(Odometer *self)
{
    return choose_next(self, 1);
}

ODOMETER_TYPE(combinations, false, "An iterator over each way to choose r of the items.");

static Object *combinations_with_replacement_create(Type *type, Args args)
{
    return (Object *)start_choosing(type, args, "itertools_combinations_with_replacement", true);
}

ALWAYS_INLINE bool combinations_with_replacement_rule(Odometer *self)
{
    return choose_next(self, 0);
}

ODOMETER_TYPE(combinations_with_replacement, false,
              "An iterator over each way to choose r of the items, allowing repeats.");

/* permutations: every item's index is in the array, and after those comes a count for each place
 * of the swaps that it has made. */

static Object *permutations_create(Type *type, Args args)
{
    Object *iterable, *r = None;
    OWNED Object *pool =
        PARSE(args, NAMED(iterable), NAMED_OPTIONAL(r)) ? tuple_from_iterable(iterable) : NULL;
    if (!pool)
        return NULL;
    ssize_t count = tuple_length(pool), places = count;
    if (r != None && !is_int(r))
        return raise_error(&TypeError, "Expected int as r");
    if (r != None && !object_to_size(r, &places, &OverflowError))
        return NULL;
    if (places < 0)
        return raise_error(&ValueError, "r cannot be negative");
    bool is_possible = places <= count;
    Odometer *self =
        odometer_new(type, pool, places, is_possible ? count + places : 0, is_possible);
    for (ssize_t i = 0; self && is_possible && i < count; i++)
        self->indexes[i] = i;
    return (Object *)self;
}

/* A place swaps with each later index in turn. That leaves them one step out of order, which a
 * rotation mends before the place to its left moves on. */
ALWAYS_INLINE bool permutations_rule(Odometer *self)
{
    ssize_t count = tuple_length(self->pool), *indexes = self->indexes;
    for (ssize_t place = self->places; place-- > 0;) {
        ssize_t *swaps = &indexes[count + place], partner = place + ++*swaps;
        ssize_t current = indexes[place];
        if (partner < count) {
            indexes[place] = indexes[partner];
            indexes[partner] = current;
            return true;
        }
        *swaps = 0;
        for (ssize_t i = count; i-- > place;) {
            ssize_t displaced = indexes[i];
            indexes[i] = current;
            current = displaced;
        }
    }
    return false;
}

ODOMETER_TYPE(permutations, false, "An iterator over each way to put r of the items in order.");
