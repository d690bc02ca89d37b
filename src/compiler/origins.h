/* origins.h: what the compiler remembers of where constants came from, so that `is` can be
 * explained by what happened and not guessed from values.
 *
 * A code object has one record for each place in its source that gave a constant, the items of
 * tuples included. Several records with one value mean that a pool merged them. Objects that are
 * never freed have no record, strings apart: they are shared whatever the compiler does. */
#pragma once

#include "runtime/objects/bytes.h"
#include "runtime/objects/code.h"

typedef enum {
    ORIGIN_WRITTEN,
    ORIGIN_FOLDED,
    /* An operator on two constants that was left to run each time, because its result would pass
     * this limit. The record has no value, and `where` is that of its BINARY_OP. */
    ORIGIN_OVER_STR_LIMIT,   /* model->fold_str */
    ORIGIN_OVER_TUPLE_LIMIT, /* model->fold_tuple */
    ORIGIN_OVER_INT_LIMIT,   /* FOLDED_INT_BITS */
} OriginSort;

enum { FOLDED_INT_BITS = 128 };

typedef struct {
    Object *value; /* borrowed from the code's constants */
    Location where;
    OriginSort sort;
} Origin;

static inline const Origin *code_origins(const Code *code, size_t *count)
{
    *count = code->origins ? AS_BYTES(code->origins)->length / sizeof(Origin) : 0;
    return *count ? (const Origin *)AS_BYTES(code->origins)->data : NULL;
}

/* Unless NULL, this is shown each new code object, inner bodies first. A constant can outlive its
 * code, and so its record. */
extern void (*code_watcher)(Code *code);

/* How many references the syntax trees of the sources now running hold to an object. */
int literal_reference_count(Object *object);
