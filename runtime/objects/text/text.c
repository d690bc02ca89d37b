/* text.c: moving characters between widths, and making the objects that methods return.
 *
 * Seen from Python: a method with nothing to do returns its own str or bytes, and a result of no
 * more than one latin-1 character is the shared one, unless the model has `fresh_chars`. */
#include "runtime/objects/text/text.h"

ALWAYS_INLINE void convert(void *restrict target, int target_width, const void *restrict source,
                           int source_width, ssize_t length)
{
    for (ssize_t i = 0; i < length; i++)
        character_put(target_width, target, i, character_get(source_width, source, i));
}

void characters_convert(void *target, int target_width, const void *source, int source_width,
                        ssize_t length)
{
    /* Constant widths let the compiler use vector instructions. */
    if (source_width == 1)
        target_width == 2 ? convert(target, 2, source, 1, length)
                          : convert(target, 4, source, 1, length);
    else if (source_width == 2)
        target_width == 1 ? convert(target, 1, source, 2, length)
                          : convert(target, 4, source, 2, length);
    else
        target_width == 1 ? convert(target, 1, source, 4, length)
                          : convert(target, 2, source, 4, length);
}

void characters_fill(void *target, int width, uint32_t character, ssize_t length)
{
    if (width == 1)
        memset(target, (int)character, length);
    else
        for (ssize_t i = 0; i < length; i++)
            character_put(width, target, i, character);
}

uint32_t characters_widest(const void *data, int width, ssize_t length)
{
    /* Merges whole words. The last may overlap the one before, by whole characters. */
    const uint8_t *bytes = data;
    size_t size = length * width;
    uint64_t bits = 0;
    if (size >= 8) {
        const uint64_t needs_width = width == 1   ? 0x8080808080808080
                                     : width == 2 ? 0xFF00FF00FF00FF00
                                                  : 0xFFFF0000FFFF0000;
        enum { STRETCH = 128 };
        size_t at = 0;
        for (; at + STRETCH < size && !(bits & needs_width); at += STRETCH)
            for (size_t i = 0; i < STRETCH; i += 8)
                bits |= load_bytes(bytes + at + i, 8);
        for (; at < size - 8 && !(bits & needs_width); at += 8)
            bits |= load_bytes(bytes + at, 8);
        bits |= load_bytes(bytes + size - 8, 8);
    } else if (size >= 4) {
        bits = load_bytes(bytes, 4) | load_bytes(bytes + size - 4, 4);
    } else if (size) {
        bits = width == 2 ? load_bytes(bytes, 2) : bytes[0] | bytes[size / 2] | bytes[size - 1];
    }
    if (width == 1)
        return bits & 0x8080808080808080 ? LAST_LATIN1 : LAST_ASCII;
    uint32_t widest = bits | bits >> 32;
    return width == 2 ? (uint16_t)(widest | widest >> 16) : widest;
}

bool text_of_buffer(Object *value, Text *text)
{
    View view;
    if (!object_view(value, &view))
        return false;
    *text = text_of_bytes(view.data, view.length, FAMILY_BYTES);
    return true;
}

Object *text_unchanged(Object *self)
{
    Text text = text_of(self);
    return text_slice(self, &text, 0, text.length);
}

Object *text_swap_for_cached_steal(Object *result, Route route)
{
    Text text = text_of(result);
    bool stays_fresh = text.family == FAMILY_STR && text.length == 1 &&
                       (text.width > 1 || (route == ROUTE_FRESH && character_stays_fresh()));
    if (stays_fresh || text.family == FAMILY_BYTEARRAY)
        return result;
    Object *cached = text_copy(&text, 0, text.length);
    decref(result);
    return cached;
}

Object *text_narrow_steal(Object *result, const Text *view)
{
    if (view->family != FAMILY_STR || view->widest == LAST_ASCII)
        return text_share_steal(result, view, ROUTE_FRESH);
    uint32_t widest = characters_widest(view->data, view->width, view->length);
    if (widest > LAST_ASCII && width_for(widest) == view->width)
        return text_share_steal(result, view, ROUTE_FRESH);
    OWNED Object *wide = result;
    Text narrow;
    if (!(result = text_allocate(FAMILY_STR, view->length, widest, &narrow)))
        return NULL;
    text_write(&narrow, 0, view);
    return text_share_steal(result, &narrow, ROUTE_FRESH);
}

int text_order(const Text *left, const Text *right)
{
    ssize_t common = left->length < right->length ? left->length : right->length;
    if (left->width == 1 && right->width == 1) {
        int order = common ? memcmp(left->data, right->data, common) : 0;
        if (order)
            return order;
    } else {
        /* Bytes cannot order wide characters, but they can show how far two agree. */
        enum { STRETCH = 64 };
        ssize_t i = 0, width = left->width;
        while (width == right->width && i + STRETCH <= common &&
               memcmp(left->data + i * width, right->data + i * width, STRETCH * width) == 0)
            i += STRETCH;
        for (; i < common; i++)
            if (text_at(left, i) != text_at(right, i))
                return (int)text_at(left, i) - (int)text_at(right, i);
    }
    return (left->length > right->length) - (left->length < right->length);
}
