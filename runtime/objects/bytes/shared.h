/* shared.h: what bytes, bytearray and memoryview have in common, and str has not. */
#pragma once

#include "runtime/objects/text/methods.h"

/* What bytes(...) and bytearray(...) make of their arguments, as a bytes object. */
Object *bytes_from_arguments(Args args, Family family);

/* The ints of an iterable, each in range(256). */
Object *bytes_from_iterable(Object *iterable, Family family);

Object *bytes_decode(Object *self, Args args);
Object *bytes_fromhex(Object *type, Args args);
Object *bytes_hex(Object *self, Args args);
Object *bytes_maketrans(Object *self, Args args);
Object *bytes_translate(Object *self, Args args);

#define BYTES_METHODS                                                      \
    TEXT_METHODS METHOD(bytes, decode, "Convert to a str."),               \
        CLASS_METHOD(bytes, fromhex, "Read pairs of hexadecimal digits."), \
        METHOD(bytes, hex, "Write each byte as two hexadecimal digits."),  \
        STATIC_METHOD(bytes, maketrans, "Make a table for translate()."),  \
        METHOD(bytes, translate, "Delete some bytes, and map the rest by a table.")

/* bytes(view), which works even if the view has gaps. */
Object *memoryview_to_bytes(Object *view);

Object *buffer___release_buffer__(Object *self, Args args);
#define RELEASE_BUFFER_METHOD METHOD(buffer, __release_buffer__, "Release a memoryview of it.")
