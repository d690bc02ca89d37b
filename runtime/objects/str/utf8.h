/* utf8.h: UTF-8, the form in which text meets C and the outside world. */
#pragma once

#include "runtime/objects/text/text.h"

/* Where surrogateescape puts the bytes that are no text. */
enum { ESCAPED_BYTES = 0xDC00 };

typedef enum { UTF8_VALID, UTF8_BAD_START, UTF8_BAD_CONTINUATION, UTF8_CUT_SHORT } Utf8Status;

typedef struct {
    uint32_t character;
    ssize_t size; /* of the character, or of the part that was right before the fault */
    Utf8Status status;
} Utf8Step;

/* Reads one character from bytes that are not empty. */
ALWAYS_INLINE Utf8Step utf8_read(const uint8_t *data, size_t available, bool allows_surrogates)
{
    uint32_t lead = data[0];
    if (lead <= LAST_ASCII)
        return (Utf8Step){lead, 1, UTF8_VALID};
    if (LIKELY(lead - 0xC2 < 0xE0 - 0xC2 && available > 1 && (data[1] & 0xC0) == 0x80))
        return (Utf8Step){(lead & 0x1F) << 6 | (data[1] & 0x3F), 2, UTF8_VALID};
    if (lead > 0xE0 && lead < 0xED && available > 2 && (load_bytes(data + 1, 2) & 0xC0C0) == 0x8080)
        return (Utf8Step){(lead & 0xF) << 12 | (data[1] & 0x3F) << 6 | (data[2] & 0x3F), 3,
                          UTF8_VALID};
    if (lead < 0xC2 || lead > 0xF4)
        return (Utf8Step){0, 1, UTF8_BAD_START};
    uint8_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    /* The second byte's range rules out overlong forms, surrogates and what lies past Unicode. */
    uint8_t lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint8_t highest = lead == 0xED && !allows_surrogates ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    uint32_t character = lead & (0x7F >> size);
    for (uint8_t i = 1; i < size; i++, lowest = 0x80, highest = 0xBF) {
        if (i == available)
            return (Utf8Step){0, i, UTF8_CUT_SHORT};
        if (data[i] < lowest || data[i] > highest)
            return (Utf8Step){0, i, UTF8_BAD_CONTINUATION};
        character = character << 6 | (data[i] & 0x3F);
    }
    return (Utf8Step){character, size, UTF8_VALID};
}

/* Gives the address after the character. */
ALWAYS_INLINE uint8_t *utf8_write(uint8_t *target, uint32_t character)
{
    if (character <= LAST_ASCII) {
        *target++ = character;
        return target;
    }
    if (character < 0x800) {
        *target++ = 0xC0 | character >> 6;
    } else {
        if (character <= LAST_BASIC) {
            *target++ = 0xE0 | character >> 12;
        } else {
            *target++ = 0xF0 | character >> 18;
            *target++ = 0x80 | (character >> 12 & 0x3F);
        }
        *target++ = 0x80 | (character >> 6 & 0x3F);
    }
    *target++ = 0x80 | (character & 0x3F);
    return target;
}

/* The quick ways, which measure first and allocate once. If the input has a fault or a surrogate
 * they give NULL with no exception, and leave it to an error handler. */
Object *utf8_decode_faultless(const uint8_t *data, size_t size);
Object *utf8_encode_faultless(Object *text);

/* Never fails on its input: surrogates pass, and a faulty byte becomes one. */
void builder_add_utf8(Builder *builder, const char *utf8, size_t size);

/* The characters in well-formed UTF-8. */
ALWAYS_INLINE ssize_t utf8_count(const uint8_t *data, ssize_t size)
{
    ssize_t count = 0;
    for (ssize_t i = 0; i < size; i++)
        count += (data[i] & 0xC0) != 0x80;
    return count;
}

/* str_utf8() for a string that is not ASCII, but letting surrogates pass. */
const uint8_t *str_loose_utf8(Object *text);
/* Where a character starts in that, found in constant time. */
ssize_t str_utf8_offset(Object *text, ssize_t index);

/* Frees the copy that str_utf8() made. */
void str_free_utf8(Object *text);
