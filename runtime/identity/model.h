/* model.h: the identity rules, as data.
 *
 * Whether two equal objects are one object is up to the implementation, and CPython has changed its
 * mind often. A model is one set of answers. The compiler, the constructors and sys.getrefcount
 * read the current one; no code asks for its name. docs/identity.md explains each rule. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;
    int64_t small_min, small_max; /* each int in this range exists once */

    /* Constants. */
    enum { POOL_PER_BODY, POOL_PER_UNIT } pool_scope;
    bool listcomp_body;       /* a list comprehension has a pool of its own */
    bool pool_folded;         /* folded results are pooled too */
    bool pool_items;          /* so are the items of constant tuples */
    bool old_folder;          /* -6 is a literal, ints fold without limit, and lengths bind + too */
    int fold_str, fold_tuple; /* the longest `sequence * n` that is folded */
    bool fold_slices;
    enum { INTERN_NAME_LIKE, INTERN_ASCII } intern_consts;
    bool split_input; /* at a terminal, each top-level statement is a unit */
    enum { WARN_NEVER, WARN_PLAIN, WARN_TYPED } is_warning;

    /* Constructors. */
    bool fresh_chars; /* some routes bypass the character cache */
    bool one_frozenset;
    bool tuple_plus_empty; /* t + () is t */
    enum { IMMORTAL_NO_STRS, IMMORTAL_NAMES, IMMORTAL_ALL_INTERNED } immortal_strs;

    /* Counts. */
    int64_t immortal_count; /* what an immortal object reports, or 0 if it reports its real count */
    bool immortal_ints;
    int64_t count_offset; /* added to the counts of small ints, (), and shared strings and bytes */
    enum { CALLS_MOVE, CALLS_COPY } call_refs;
    enum { BORROW_NOTHING, BORROW_LOCALS, BORROW_CONSTANTS_TOO } borrow;
} Model;

/* Oldest first after the default, and ended by a row with no name. */
extern const Model models[];

/* The rules in force: a copy of one row, which options may adjust before the runtime starts. */
extern Model *const model;

/* NULL if there is none of that name. */
const Model *model_find(const char *name);
