/* itertools.h: the iterator types that the files of this module lend to module.c. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/objects/iterator.h"

extern Type count_type, cycle_type, repeat_type, accumulate_type, chain_type, starmap_type;
extern Type compress_type, dropwhile_type, filterfalse_type, islice_type, takewhile_type;
extern Type batched_type, groupby_type, pairwise_type, zip_longest_type;
extern Type combinations_type, combinations_with_replacement_type, permutations_type, product_type;

/* An instance whose first field is an iterator over `iterable`, and whose other fields are zero. */
void *iterator_drawing_on(Type *type, Object *iterable);

/* source_next() for a field that is cleared at the end, perhaps by the very code that this runs. */
ALWAYS_INLINE Object *held_source_next(Object *source)
{
    OWNED Object *held = incref_optional(source);
    return held ? source_next(held) : NULL;
}
