/* utf8.c: between strings and well-formed UTF-8. */
#include "runtime/objects/str/utf8.h"
#include "runtime/objects/text/unicode.h"

ALWAYS_INLINE bool decode_into(int width, uint8_t *target, const uint8_t *data, size_t size)
{
    ssize_t length = 0;
    for (size_t at = 0; at < size;) {
        if (data[at] <= LAST_ASCII) {
            character_put(width, target, length++, data[at++]);
            continue;
        }
        Utf8Step step = utf8_read(data + at, size - at, false);
        if (UNLIKELY(step.status != UTF8_VALID))
            return false;
        character_put(width, target, length++, step.character);
        at += step.size;
    }
    return true;
}

Object *utf8_decode_faultless(const uint8_t *data, size_t size)
{
    if (characters_widest(data, 1, (ssize_t)size) == LAST_ASCII)
        return str_from_ascii(data, (ssize_t)size);
    /* Each character has one byte that is no continuation, and the largest tells the width. */
    ssize_t length = 0;
    uint8_t largest = 0;
    for (size_t i = 0; i < size; i++) {
        length += (data[i] & 0xC0) != 0x80;
        largest = data[i] > largest ? data[i] : largest;
    }
    uint32_t widest = largest < 0xC4 ? LAST_LATIN1 : largest < 0xF0 ? LAST_BASIC : LAST_CHARACTER;
    Text view;
    OWNED Object *text = text_allocate(FAMILY_STR, length, widest, &view);
    if (!text || !(view.width == 2 ? decode_into(2, view.data, data, size)
                                   : BY_WIDTH(view.width, decode_into, view.data, data, size)))
        return NULL;
    return text_share_steal(GIVE(text), &view, ROUTE_CACHED);
}

ALWAYS_INLINE Object *encode(int width, const Text text)
{
    ssize_t size = text.length;
    unsigned surrogates = 0;
    for (ssize_t i = 0; i < text.length; i++) {
        uint32_t character = character_get(width, text.data, i);
        size += (character > LAST_ASCII) + (character >= 0x800) + (character > LAST_BASIC);
        surrogates |= is_surrogate(character);
    }
    Object *bytes = surrogates ? NULL : bytes_allocate(size);
    if (!bytes)
        return NULL;
    uint8_t *target = AS_BYTES(bytes)->data;
    for (ssize_t i = 0; i < text.length; i++)
        target = utf8_write(target, character_get(width, text.data, i));
    return bytes;
}

Object *utf8_encode_faultless(Object *text)
{
    const Text view = text_of_str(text);
    if (str_is_ascii(text))
        return bytes_new(view.data, view.length);
    return view.width == 1 ? encode(1, view) : view.width == 2 ? encode(2, view) : encode(4, view);
}

void builder_add_utf8(Builder *builder, const char *utf8, size_t size)
{
    const uint8_t *data = (const uint8_t *)utf8;
    if (characters_widest(data, 1, (ssize_t)size) == LAST_ASCII) {
        builder_add_ascii(builder, utf8, size);
        return;
    }
    for (size_t at = 0; at < size;) {
        Utf8Step step = utf8_read(data + at, size - at, true);
        bool is_valid = step.status == UTF8_VALID;
        builder_add_character(builder,
                              is_valid ? step.character : ESCAPED_BYTES + (uint32_t)data[at]);
        at += is_valid ? step.size : 1;
    }
}

Object *str_from_utf8(const char *text, size_t size)
{
    if (characters_widest(text, 1, (ssize_t)size) == LAST_ASCII)
        return str_from_ascii(text, (ssize_t)size);
    BUILDER(result);
    builder_add_utf8(&result, text, size);
    return builder_finish(&result);
}

Object *str_new(const char *text)
{
    return str_from_utf8(text, strlen(text));
}

/* No object, so that an immortal string keeps none alive. */
typedef struct {
    size_t size;
    char text[];
} Utf8Copy;

static Utf8Copy **utf8_copy_place(Object *text)
{
    return (Utf8Copy **)((char *)text + str_size(str_length(text), text_of_str(text).widest)) - 1;
}

const char *str_utf8(Object *text, size_t *size)
{
    if (LIKELY(str_is_ascii(text))) {
        if (size)
            *size = str_length(text);
        return (const char *)AS_STR(text)->data;
    }
    Utf8Copy **place = utf8_copy_place(text);
    if (!(text->detail & STR_HAS_UTF8)) {
        OWNED Object *bytes = str_encode(text, NULL, NULL);
        if (!bytes || !(*place = buffer_allocate(sizeof(Utf8Copy) + AS_BYTES(bytes)->length + 1)))
            return NULL;
        (*place)->size = AS_BYTES(bytes)->length;
        memcpy((*place)->text, AS_BYTES(bytes)->data, (*place)->size + 1);
        text->detail |= STR_HAS_UTF8;
    }
    if (size)
        *size = (*place)->size;
    return (*place)->text;
}

void str_free_utf8(Object *text)
{
    Utf8Copy *copy = *utf8_copy_place(text);
    buffer_free(copy, sizeof(Utf8Copy) + copy->size + 1);
}
