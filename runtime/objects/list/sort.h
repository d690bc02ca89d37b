/* sort.h: the state that the two halves of the sort share.
 *
 * What gets sorted is an array of words, each with the index of one key in its low bits. The list
 * itself is rearranged only at the end, so a comparison that raises leaves it as it was. */
#pragma once

#include "runtime/core/object.h"

/* Shorter input is merged by insertion alone. */
enum { SHORTEST_MERGE = 64 };

typedef uint64_t Word;

typedef struct {
    Object **keys;
    Word *scratch; /* room for as many words as there are keys */
    int index_bits;
    bool failed; /* from then on no comparison runs, and the sort just winds down */
} Sorter;

/* A long list's items outgrow the processor's caches, so loops ask for them this far in advance. */
enum { FETCH_AHEAD = 8 };

ALWAYS_INLINE size_t word_index(Sorter *sorter, Word word)
{
    return word & (((Word)1 << sorter->index_bits) - 1);
}

/* Both are stable. The first compares keys, and the second avoids that where it can. */
void sort_by_merging(Sorter *sorter, Word *words, ssize_t count);
void sort_by_rank(Sorter *sorter, Word *words, ssize_t count);
