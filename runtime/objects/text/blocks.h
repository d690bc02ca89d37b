/* blocks.h: looking at sixteen bytes of text at once.
 *
 * A question about a Block is answered with Marks, a bit for each of its bytes. A block that would
 * reach past the end of a text is moved back instead, so it may start before the text does.
 * Invariant: a block's worth of readable bytes lies before the characters of every str, bytes and
 * bytearray. That does not hold for other buffers. */
#pragma once

#include "runtime/objects/text/unicode.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { BLOCK_SIZE = 16 };

typedef uint8_t Block __attribute__((vector_size(BLOCK_SIZE)));
typedef uint16_t BlockOf2 __attribute__((vector_size(BLOCK_SIZE)));
typedef uint32_t BlockOf4 __attribute__((vector_size(BLOCK_SIZE)));
typedef unsigned Marks;

_Static_assert(offsetof(Str, data) >= BLOCK_SIZE && offsetof(Bytes, data) >= BLOCK_SIZE,
               "a block may overlap the header");

ALWAYS_INLINE Block block_at(int width, const uint8_t *data, ssize_t index)
{
    Block block;
    memcpy(&block, data + index * width, sizeof block);
    return block;
}

/* These two give all ones for each character that passes, and combine with | and &. */

ALWAYS_INLINE Block block_equals(int width, Block block, uint32_t character)
{
    if (width == 1)
        return (Block)(block == (uint8_t)character);
    return width == 2 ? (Block)((BlockOf2)block == (uint16_t)character)
                      : (Block)((BlockOf4)block == character);
}

ALWAYS_INLINE Block block_between(int width, Block block, uint32_t first, uint32_t last)
{
    if (width == 1)
        return (Block)(block - (uint8_t)first <= (uint8_t)(last - first));
    return width == 2 ? (Block)((BlockOf2)block - (uint16_t)first <= (uint16_t)(last - first))
                      : (Block)((BlockOf4)block - first <= last - first);
}

ALWAYS_INLINE Marks block_marks(Block passed)
{
#ifdef __SSE2__
    return _mm_movemask_epi8((__m128i)passed);
#else
    Marks marks = 0;
    for (int i = 0; i < BLOCK_SIZE; i++)
        marks |= (passed[i] & 1) << i;
    return marks;
#endif
}

ALWAYS_INLINE int block_sum(Block block)
{
#ifdef __SSE2__
    BlockOf4 halves = (BlockOf4)_mm_sad_epu8((__m128i)block, _mm_setzero_si128());
    return (int)(halves[0] + halves[2]);
#else
    int sum = 0;
    for (int i = 0; i < BLOCK_SIZE; i++)
        sum += block[i];
    return sum;
#endif
}

typedef Block (*BlockTest)(int width, Block block, uint32_t character);

/* The index of the first character from `at` on that passes the test, or `end`. */
ALWAYS_INLINE ssize_t scan_until(int width, const uint8_t *data, ssize_t at, ssize_t end,
                                 BlockTest test, uint32_t character)
{
    const ssize_t lanes = BLOCK_SIZE / width;
    for (; at + lanes <= end; at += lanes) {
        Marks marks = block_marks(test(width, block_at(width, data, at), character));
        if (marks)
            return at + __builtin_ctz(marks) / width;
    }
    if (at >= end)
        return end;
    Marks marks = block_marks(test(width, block_at(width, data, end - lanes), character)) >>
                  (at + lanes - end) * width;
    return marks ? at + __builtin_ctz(marks) / width : end;
}

/* The BlockTest for one character, which must fit the width. */
static inline Block is_character(int width, Block block, uint32_t character)
{
    return block_equals(width, block, character);
}

/* How many characters pass the test. */
ALWAYS_INLINE ssize_t count_passing(int width, const uint8_t *data, ssize_t at, ssize_t end,
                                    BlockTest test, uint32_t character)
{
    const ssize_t lanes = BLOCK_SIZE / width;
    ssize_t count = 0;
    while (at + lanes <= end) {
        /* Each byte keeps its own total, for as long as that cannot overflow. */
        Block totals = {0};
        for (int round = 0; round < UINT8_MAX && at + lanes <= end; round++, at += lanes)
            totals -= test(width, block_at(width, data, at), character);
        count += block_sum(totals);
    }
    if (at < end) {
        const Block places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        Block is_new = block_between(1, places, (at + lanes - end) * width, BLOCK_SIZE);
        count += block_sum(-(test(width, block_at(width, data, end - lanes), character) & is_new));
    }
    return count / width;
}

/* The BlockTest for the characters above one. */
static inline Block is_above(int width, Block block, uint32_t character)
{
    return ~block_between(width, block, 0, character);
}

static inline Block is_any_surrogate(int width, Block block, uint32_t unused)
{
    return width == 1
               ? (Block){0}
               : block_between(width, block, HIGH_SURROGATES, LOW_SURROGATES + SURROGATE_SPAN - 1);
}
