/* utf8.c: between strings and well-formed UTF-8. */
#include "runtime/objects/str/utf8.h"
#include "runtime/objects/text/blocks.h"

/* Most text that is not ASCII still has long runs of it, which move a word at a time. */
enum { RUN = 8 };

enum { LAST_SHORT = 0x7FF }; /* of the characters that take two bytes */

ALWAYS_INLINE bool decode_into(int width, uint8_t *restrict target, const uint8_t *restrict data,
                               size_t size)
{
    for (const uint8_t *end = data + size; data < end; target += width) {
        uint32_t next = width == 2 && end - data >= 4 ? load_bytes(data, 4) : 0;
        if ((next & 0xC0E0C0E0) == 0x80C080C0 && next & 0x1E && next & 0x1E0000) {
            /* Two characters of two bytes each, neither of them overlong. */
            next = (next & 0x1F001F) << 6 | (next >> 8 & 0x3F003F);
            memcpy(target, &next, 4);
            data += 4;
            target += width;
        } else if (*data > LAST_ASCII) {
            Utf8Step step = utf8_read(data, end - data, false);
            if (UNLIKELY(step.status != UTF8_VALID))
                return false;
            character_put(width, target, 0, step.character);
            data += step.size;
        } else if (end - data >= RUN && !(load_bytes(data, RUN) & 0x8080808080808080)) {
            for (int i = 0; i < RUN; i++)
                character_put(width, target, i, data[i]);
            data += RUN;
            target += (RUN - 1) * width;
        } else {
            character_put(width, target, 0, *data++);
        }
    }
    return true;
}

Object *utf8_decode_faultless(const uint8_t *data, size_t size)
{
    if (characters_widest(data, 1, (ssize_t)size) == LAST_ASCII)
        return str_from_ascii(data, (ssize_t)size);
    /* Each character has one byte that is no continuation, and the largest tells the width. */
    enum { STRETCH = 240 };
    ssize_t length = 0;
    uint8_t largest = 0;
    for (size_t at = 0; at < size; at += STRETCH) {
        uint8_t starts = 0; /* so narrow a total lets the compiler count in many lanes at once */
        for (size_t i = at, end = at + STRETCH < size ? at + STRETCH : size; i < end; i++) {
            starts += (data[i] & 0xC0) != 0x80;
            largest = data[i] > largest ? data[i] : largest;
        }
        length += starts;
    }
    uint32_t widest = largest < 0xC4 ? LAST_LATIN1 : largest < 0xF0 ? LAST_BASIC : LAST_CHARACTER;
    Text view;
    OWNED Object *text = text_allocate(FAMILY_STR, length, widest, &view);
    if (!text || !BY_EACH_WIDTH(view.width, decode_into, view.data, data, size))
        return NULL;
    return text_share_steal(GIVE(text), &view, ROUTE_CACHED);
}

ALWAYS_INLINE size_t measure(int width, const Text *text, bool *has_surrogates)
{
    const uint8_t *data = text->data;
    ssize_t end = text->length;
    size_t size = end + count_passing(width, data, 0, end, is_above, LAST_ASCII);
    size_t long_ones = width > 1 ? count_passing(width, data, 0, end, is_above, LAST_SHORT) : 0;
    *has_surrogates = long_ones && scan_until(width, data, 0, end, is_any_surrogate, 0) < end;
    return size + long_ones +
           (width > 2 ? count_passing(4, data, 0, end, is_above, LAST_BASIC) : 0);
}

static size_t utf8_measure(const Text *text, bool *has_surrogates)
{
    return BY_EACH_WIDTH(text->width, measure, text, has_surrogates);
}

/* Characters of one and of two bytes alternate in most alphabets, too irregularly for a branch. So
 * each writes two, and the next overwrites a spare one. The last may write a zero past the end. */
ALWAYS_INLINE uint8_t *write_short_ones(uint8_t *target, BlockOf2 characters)
{
    BlockOf2 is_pair = (BlockOf2)(characters > LAST_ASCII);
    BlockOf2 pairs = 0x80C0 | characters >> 6 | (characters & 0x3F) << 8;
    BlockOf2 bytes = (pairs & is_pair) | (characters & ~is_pair);
    Marks marks = block_marks((Block)is_pair);
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK_SIZE / 2; i++) {
        memcpy(target, &(uint16_t){bytes[i]}, 2);
        target += 1 + (marks >> 2 * i & 1);
    }
    return target;
}

ALWAYS_INLINE uint8_t *encode(int width, const Text text, uint8_t *restrict target)
{
    const ssize_t lanes = BLOCK_SIZE / width;
    ssize_t at = 0;
    for (; at + lanes <= text.length; at += lanes) {
        Block block = block_at(width, text.data, at);
        if (!block_marks(is_above(width, block, LAST_ASCII))) {
            for (ssize_t i = 0; i < lanes; i++)
                *target++ = character_get(width, text.data, at + i);
        } else if (width == 2 && !block_marks(is_above(width, block, LAST_SHORT))) {
            target = write_short_ones(target, (BlockOf2)block);
        } else {
#pragma GCC unroll 16
            for (ssize_t i = 0; i < lanes; i++)
                target = utf8_write(target, character_get(width, text.data, at + i));
        }
    }
    for (; at < text.length; at++)
        target = utf8_write(target, character_get(width, text.data, at));
    return target;
}

static uint8_t *utf8_write_text(uint8_t *target, const Text *text)
{
    return BY_EACH_WIDTH(text->width, encode, *text, target);
}

Object *utf8_encode_faultless(Object *text)
{
    const Text view = text_of_str(text);
    if (str_is_ascii(text))
        return bytes_new(view.data, view.length);
    bool has_surrogates;
    size_t size = utf8_measure(&view, &has_surrogates);
    Object *bytes = has_surrogates ? NULL : bytes_allocate((ssize_t)size);
    if (bytes)
        utf8_write_text(AS_BYTES(bytes)->data, &view);
    return bytes;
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

/* No object, so that an immortal string keeps none alive. The text follows the milestones, which
 * say where every STRIDE-th character starts. */
typedef struct {
    size_t size;
    bool has_surrogates;
    size_t milestones[];
} Utf8Copy;

enum { STRIDE = 64 };

static Utf8Copy **utf8_copy_place(Object *text)
{
    return (Utf8Copy **)((char *)text + str_size(str_length(text), text_of_str(text).widest)) - 1;
}

static size_t size_before_text(Object *text)
{
    return sizeof(Utf8Copy) + (str_length(text) / STRIDE + 1) * sizeof(size_t);
}

static bool make_utf8_copy(Object *text)
{
    const Text view = text_of_str(text);
    bool has_surrogates;
    size_t size = utf8_measure(&view, &has_surrogates);
    Utf8Copy *copy = buffer_allocate(size_before_text(text) + size + 1);
    if (!copy)
        return false;
    *copy = (Utf8Copy){size, has_surrogates};
    uint8_t *start = (uint8_t *)copy + size_before_text(text), *end = start;
    for (ssize_t at = 0; at <= view.length; at += STRIDE) {
        Text part = text_part(&view, at, at + STRIDE < view.length ? at + STRIDE : view.length);
        copy->milestones[at / STRIDE] = end - start;
        end = utf8_write_text(end, &part);
    }
    *end = 0;
    *utf8_copy_place(text) = copy;
    text->detail |= STR_HAS_UTF8;
    return true;
}

const uint8_t *str_loose_utf8(Object *text)
{
    if (!(text->detail & STR_HAS_UTF8) && !make_utf8_copy(text))
        return NULL;
    return (uint8_t *)*utf8_copy_place(text) + size_before_text(text);
}

ssize_t str_utf8_offset(Object *text, ssize_t index)
{
    const Utf8Copy *copy = *utf8_copy_place(text);
    if (index == str_length(text))
        return (ssize_t)copy->size;
    const Text view = text_of_str(text), rest = text_part(&view, index - index % STRIDE, index);
    return (ssize_t)(copy->milestones[index / STRIDE] + utf8_measure(&rest, &(bool){false}));
}

const char *str_utf8(Object *text, size_t *size)
{
    if (LIKELY(str_is_ascii(text))) {
        if (size)
            *size = str_length(text);
        return (const char *)AS_STR(text)->data;
    }
    const uint8_t *utf8 = str_loose_utf8(text);
    if (!utf8)
        return NULL;
    if ((*utf8_copy_place(text))->has_surrogates) {
        decref_optional(str_encode(text, NULL, NULL)); /* which words the error */
        return NULL;
    }
    if (size)
        *size = (*utf8_copy_place(text))->size;
    return (const char *)utf8;
}

void str_free_utf8(Object *text)
{
    Utf8Copy *copy = *utf8_copy_place(text);
    buffer_free(copy, size_before_text(text) + copy->size + 1);
}
