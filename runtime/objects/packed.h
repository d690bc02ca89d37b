/* packed.h: numbers stored as C stores them, under the one-letter codes of `struct` and `array`. */
#pragma once

#include "runtime/core/type.h"

typedef enum {
    PACKED_NOTHING, /* the letter is not the code of a number */
    PACKED_SIGNED,
    PACKED_UNSIGNED,
    PACKED_BOOL,
    PACKED_FLOAT,
    PACKED_COMPLEX,
} PackedSort;

/* Bit-fields, so that it stays in one register. */
typedef struct {
    unsigned sort : 8, size : 8;
    unsigned is_swapped : 1; /* the byte order is not this machine's */
} Packing;

enum { LARGEST_PACKING = 16 };

/* By letter, with this machine's sizes. 'F' and 'D' are the complex ones. */
extern const Packing native_packings[128];

Object *packed_read(Packing packing, const uint8_t *bytes);

/* NO, with no exception, if the value is out of range; a float is then stored as an infinity. It
 * may run Python code, so `bytes` must not lie in anything that such code can resize. */
MUST_CHECK Truth packed_write(Packing packing, uint8_t *bytes, Object *value);

/* Turns one item from one byte order into the other. */
void packed_swap(Packing packing, uint8_t *bytes);

/* The code of an array.array's items, or 0 for any other object. */
char array_item_code(Object *object);
/* Notes that a memoryview has begun or ceased to look at an array. */
void array_count_export(Object *array, int change);
