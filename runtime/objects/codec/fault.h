/* fault.h: what decoding and encoding share: input that does not fit the encoding.
 *
 * Faultless UTF-8, ASCII and latin-1 are converted in one allocation. Anything else goes round one
 * loop: convert as far as possible, hand the fault to the error handler, go on. */
#pragma once

#include "runtime/objects/codec.h"
#include "runtime/objects/str/utf8.h"
#include "runtime/objects/text/unicode.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    ssize_t start, end;
    const char *reason;
} Fault;

ALWAYS_INLINE bool handler_is(const Codec *codec, const char *name)
{
    return strcmp(codec->errors, name) == 0;
}

/* Python's messages call every encoding of one byte a character "charmap". */
bool is_charmap(const Codec *codec);

/* What is left when no handler could deal with a fault. Returns false. */
COLD bool raise_fault(const Codec *codec, Type *type, Object *input, Fault fault);

/* The bytes in a unit of UTF-16 or UTF-32, or else 0. */
ALWAYS_INLINE int unit_size(const Codec *codec)
{
    return codec->scheme == SCHEME_UTF16 ? 2 : codec->scheme == SCHEME_UTF32 ? 4 : 0;
}

ALWAYS_INLINE uint32_t unit_swapped(int size, uint32_t unit)
{
    return size == 2 ? __builtin_bswap16(unit) : __builtin_bswap32(unit);
}
