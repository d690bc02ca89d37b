/* packed.h: numbers stored as C stores them, under the one-letter codes of `struct` and `array`. */
#pragma once

#include "runtime/objects/int.h"

typedef enum {
    PACKED_NOTHING, /* the letter is not the code of a number */
    PACKED_SIGNED,
    PACKED_UNSIGNED,
    PACKED_BOOL,
    PACKED_FLOAT,
    PACKED_COMPLEX,
} PackedSort;

typedef struct {
    uint8_t sort, size;
    bool is_swapped; /* the byte order is not this machine's */
} Packing;

enum { LARGEST_PACKING = 16 };

/* By letter, with this machine's sizes. 'F' and 'D' are the complex ones. */
extern const Packing native_packings[128];

typedef union __attribute__((packed)) {
    uint16_t two;
    uint32_t four;
    uint64_t eight;
} Unaligned;

ALWAYS_INLINE uint64_t packed_swap_if_asked(Packing packing, uint64_t bits)
{
    return packing.is_swapped ? __builtin_bswap64(bits) >> (64 - 8 * packing.size) : bits;
}

ALWAYS_INLINE uint64_t packed_load(Packing packing, const uint8_t *bytes)
{
    const Unaligned *item = (const Unaligned *)bytes;
    return packed_swap_if_asked(packing, packing.size == 8   ? item->eight
                                         : packing.size == 4 ? item->four
                                         : packing.size == 2 ? item->two
                                                             : *bytes);
}

ALWAYS_INLINE void packed_store(Packing packing, uint8_t *bytes, uint64_t bits)
{
    Unaligned *item = (Unaligned *)bytes;
    bits = packed_swap_if_asked(packing, bits);
    if (packing.size == 8)
        item->eight = bits;
    else if (packing.size == 4)
        item->four = (uint32_t)bits;
    else if (packing.size == 2)
        item->two = (uint16_t)bits;
    else
        *bytes = (uint8_t)bits;
}

ALWAYS_INLINE int64_t packed_extend_sign(Packing packing, uint64_t bits)
{
    int spare = 64 - 8 * packing.size;
    return (int64_t)(bits << spare) >> spare;
}

ALWAYS_INLINE Truth packed_write_integer(Packing packing, uint8_t *bytes, Object *integer)
{
    uint64_t bits = int_value(integer);
    bool fits = packing.sort == PACKED_SIGNED
                    ? !int_is_big(integer) && packed_extend_sign(packing, bits) == (int64_t)bits
                    : int_to_unsigned(integer, &bits) && !(bits >> 1 >> (8 * packing.size - 1));
    packed_store(packing, bytes, bits);
    return fits;
}

/* What the next two leave to packed.c. A Packing travels in pieces, because one that is put
 * together byte by byte and then loaded whole stalls the processor. */
Object *packed_read_any(PackedSort sort, int size, bool is_swapped, const uint8_t *bytes);
Truth packed_write_any(PackedSort sort, int size, bool is_swapped, uint8_t *bytes, Object *value);

ALWAYS_INLINE Object *packed_read(Packing packing, const uint8_t *bytes)
{
    if (packing.sort > PACKED_UNSIGNED)
        return packed_read_any(packing.sort, packing.size, packing.is_swapped, bytes);
    uint64_t bits = packed_load(packing, bytes);
    return packing.sort == PACKED_SIGNED ? int_new(packed_extend_sign(packing, bits))
           : bits <= INT64_MAX           ? int_new((int64_t)bits)
                                         : int_from_unsigned(bits);
}

/* NO, with no exception, if the value is out of range; a float is then stored as an infinity. It
 * may run Python code, so `bytes` must not lie in anything that such code can resize. */
MUST_CHECK ALWAYS_INLINE Truth packed_write(Packing packing, uint8_t *bytes, Object *value)
{
    if (value->kind == KIND_INT && packing.sort <= PACKED_UNSIGNED)
        return packed_write_integer(packing, bytes, value);
    return packed_write_any(packing.sort, packing.size, packing.is_swapped, bytes, value);
}

/* Turns one item from one byte order into the other. */
void packed_swap(Packing packing, uint8_t *bytes);

/* The code of an array.array's items, or 0 for any other object. */
char array_item_code(Object *object);
/* Notes that a memoryview has begun or ceased to look at an array. */
void array_count_export(Object *array, int change);
