/* bytes.h: bytes and bytearray. A zero follows the last byte of a bytes object.
 *
 * Seen from Python: b'' and each one-byte value exist once. */
#pragma once

#include "runtime/core/type.h"

typedef struct {
    Object object;
    ssize_t length;
    Hash hash; /* -1 until it is needed */
    uint8_t data[];
} Bytes;

/* The bytes lie somewhere inside `buffer`, so that deleting from the front moves nothing. */
typedef struct {
    Object object;
    ssize_t length;
    uint8_t *data; /* never NULL */
    uint8_t *buffer;
    ssize_t capacity; /* of the whole buffer */
    ssize_t exports;  /* while memoryviews look at it, its length may not change */
} ByteArray;

extern Type bytes_type, bytearray_type, memoryview_type;
#define AS_BYTES(pointer) ((Bytes *)(pointer))
#define AS_BYTEARRAY(pointer) ((ByteArray *)(pointer))
#define is_bytes(candidate) (((candidate)->type->flags & TYPE_IS_BYTES) != 0)

Object *bytes_new(const void *data, ssize_t length);
/* An unshared object for the caller to fill. */
Object *bytes_allocate(ssize_t length);
/* bytes(object), for a buffer or an iterable of ints. */
Object *bytes_from_object(Object *object);
/* The same after asking for __bytes__. */
Object *bytes_convert(Object *object);

Object *bytearray_new(const void *data, ssize_t length);
Object *bytearray_allocate(ssize_t length);
