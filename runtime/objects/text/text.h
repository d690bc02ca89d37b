/* text.h: one view of str, bytes and bytearray, so that the methods they share are written once.
 *
 * A Text borrows a run of characters of one width. It knows its family, so that a method can answer
 * in kind. The view of a bytearray is valid only until Python code next runs, so methods convert
 * their arguments first and take the view second. */
#pragma once

#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/identity/model.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/bytes.h"

typedef enum { FAMILY_STR, FAMILY_BYTES, FAMILY_BYTEARRAY } Family;

enum { LAST_ASCII = 0x7F, LAST_LATIN1 = 0xFF, LAST_BASIC = 0xFFFF, LAST_CHARACTER = 0x10FFFF };

/* Far beyond any memory, and small enough that sums and widths cannot overflow. */
#define LONGEST_TEXT ((ssize_t)1 << 56)

typedef struct {
    uint8_t *data;
    ssize_t length;
    int width;
    /* No character is above this. Only the size class matters, so two may be merged with `|`.
     * It is never ASCII for bytes. */
    uint32_t widest;
    Family family;
} Text;

/* Calls an inline function twice over, so that the common width of 1 gets a loop of its own. */
#define BY_WIDTH(width, function, ...) \
    (LIKELY((width) == 1) ? function(1, __VA_ARGS__) : function(width, __VA_ARGS__))

/* The same three times over, where a wide loop gains from vector instructions too. */
#define BY_EACH_WIDTH(width, function, ...)          \
    (LIKELY((width) == 1) ? function(1, __VA_ARGS__) \
     : (width) == 2       ? function(2, __VA_ARGS__) \
                          : function(4, __VA_ARGS__))

/* Characters in memory. */

ALWAYS_INLINE int width_for(uint32_t widest)
{
    return widest <= LAST_LATIN1 ? 1 : widest <= LAST_BASIC ? 2 : 4;
}

ALWAYS_INLINE uint32_t character_get(int width, const void *data, ssize_t index)
{
    if (width == 1)
        return ((const uint8_t *)data)[index];
    return width == 2 ? ((const uint16_t *)data)[index] : ((const uint32_t *)data)[index];
}

ALWAYS_INLINE void character_put(int width, void *data, ssize_t index, uint32_t character)
{
    if (width == 1)
        ((uint8_t *)data)[index] = character;
    else if (width == 2)
        ((uint16_t *)data)[index] = character;
    else
        ((uint32_t *)data)[index] = character;
}

/* memcpy, without the call for the short pieces that most text is made of. */
ALWAYS_INLINE void copy_bytes(void *target, const void *source, size_t size)
{
    uint8_t *to = target;
    const uint8_t *from = source;
    if (size > 16) {
        memcpy(to, from, size);
    } else if (size >= 8) {
        memcpy(to, from, 8);
        memcpy(to + size - 8, from + size - 8, 8);
    } else if (size >= 4) {
        memcpy(to, from, 4);
        memcpy(to + size - 4, from + size - 4, 4);
    } else if (size) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    }
}

/* Equality by memcmp, again without the call for short pieces. */
ALWAYS_INLINE bool same_bytes(const uint8_t *left, const uint8_t *right, size_t size)
{
    if (size > 16)
        return memcmp(left, right, size) == 0;
    if (size >= 8)
        return load_bytes(left, 8) == load_bytes(right, 8) &&
               load_bytes(left + size - 8, 8) == load_bytes(right + size - 8, 8);
    if (size >= 4)
        return load_bytes(left, 4) == load_bytes(right, 4) &&
               load_bytes(left + size - 4, 4) == load_bytes(right + size - 4, 4);
    return !size || (left[0] == right[0] && left[size / 2] == right[size / 2] &&
                     left[size - 1] == right[size - 1]);
}

void characters_convert(void *target, int target_width, const void *source, int source_width,
                        ssize_t length);

/* Every character must fit the target's width. */
ALWAYS_INLINE void characters_copy(void *target, int target_width, const void *source,
                                   int source_width, ssize_t length)
{
    if (LIKELY(target_width == source_width))
        copy_bytes(target, source, length * source_width);
    else
        characters_convert(target, target_width, source, source_width, length);
}

void characters_fill(void *target, int width, uint32_t character, ssize_t length);

/* What `widest` would be for exactly these characters. */
uint32_t characters_widest(const void *data, int width, ssize_t length);

/* Views. */

ALWAYS_INLINE Text text_of_str(Object *text)
{
    int width = str_width(text);
    uint32_t widest = str_is_ascii(text) ? LAST_ASCII : UINT32_MAX >> (32 - 8 * width);
    return (Text){AS_STR(text)->data, str_length(text), width, widest, FAMILY_STR};
}

ALWAYS_INLINE Text text_of_bytes(const void *data, ssize_t length, Family family)
{
    return (Text){(uint8_t *)data, length, 1, LAST_LATIN1, family};
}

/* Of a str, a bytes or a bytearray. */
ALWAYS_INLINE Text text_of(Object *self)
{
    if (LIKELY(is_str(self)))
        return text_of_str(self);
    if (is_bytes(self))
        return text_of_bytes(AS_BYTES(self)->data, AS_BYTES(self)->length, FAMILY_BYTES);
    return text_of_bytes(AS_BYTEARRAY(self)->data, AS_BYTEARRAY(self)->length, FAMILY_BYTEARRAY);
}

/* Calls an inline function with an object and its view. An ASCII str gets a copy of the function to
 * itself, in which every test of family and width is gone. */
#define FOR_TEXT(self, function, ...)                                                              \
    (LIKELY((self)->kind == KIND_STR && str_is_ascii(self))                                        \
         ? function(self, (Text){AS_STR(self)->data, str_length(self), 1, LAST_ASCII, FAMILY_STR}, \
                    __VA_ARGS__)                                                                   \
         : function(self, text_of(self), __VA_ARGS__))

MUST_CHECK bool text_of_buffer(Object *value, Text *text);

/* An argument to go with `self`: a str for a str, or else `complaint` is raised with the argument
 * for its %T; and for the other families, anything bytes-like. */
MUST_CHECK ALWAYS_INLINE bool text_argument(Object *self, Object *value, Text *text,
                                            const char *complaint)
{
    if (UNLIKELY(!is_str(self)))
        return text_of_buffer(value, text);
    if (UNLIKELY(!is_str(value))) {
        raise_error(&TypeError, complaint, value);
        return false;
    }
    *text = text_of_str(value);
    return true;
}

ALWAYS_INLINE uint32_t text_at(const Text *text, ssize_t index)
{
    return character_get(text->width, text->data, index);
}

ALWAYS_INLINE Text text_part(const Text *text, ssize_t start, ssize_t end)
{
    return (Text){text->data + start * text->width, end - start, text->width, text->widest,
                  text->family};
}

/* Copies a text into another at an index, and gives the index after it. */
ALWAYS_INLINE ssize_t text_write(const Text *target, ssize_t index, const Text *source)
{
    characters_copy(target->data + index * target->width, target->width, source->data,
                    source->width, source->length);
    return index + source->length;
}

/* Making results. */

/* A string that is not ASCII ends with a word for the address of its UTF-8 copy. */
ALWAYS_INLINE size_t str_size(ssize_t length, uint32_t widest)
{
    size_t size = sizeof(Str) + (length + 1) * width_for(widest);
    return widest <= LAST_ASCII ? size : (size + 2 * WORD_SIZE - 1) / WORD_SIZE * WORD_SIZE;
}

/* Sets everything but the header and the characters. */
ALWAYS_INLINE void str_set_shape(Object *text, ssize_t length, uint32_t widest)
{
    text->detail = width_for(widest) | (widest <= LAST_ASCII ? STR_ASCII : 0);
    AS_STR(text)->length = length;
    AS_STR(text)->hash = -1;
    character_put(width_for(widest), AS_STR(text)->data, length, 0);
}

/* An unshared string for the caller to fill. Some character must need the room `widest` asks. */
ALWAYS_INLINE Object *str_allocate(ssize_t length, uint32_t widest)
{
    if (UNLIKELY(length > LONGEST_TEXT)) {
        raise_no_memory();
        return NULL;
    }
    Object *text = heap_allocate(&str_type, KIND_STR, str_size(length, widest), false);
    if (LIKELY(text))
        str_set_shape(text, length, widest);
    return text;
}

/* The same in any family, with a view to fill it through. */
ALWAYS_INLINE Object *text_allocate(Family family, ssize_t length, uint32_t widest, Text *view)
{
    if (LIKELY(family == FAMILY_STR)) {
        Object *text = str_allocate(length, widest);
        *view = (Text){text ? AS_STR(text)->data : NULL, length, width_for(widest), widest, family};
        return text;
    }
    Object *bytes = family == FAMILY_BYTES ? bytes_allocate(length) : bytearray_allocate(length);
    *view = bytes ? text_of(bytes) : text_of_bytes(NULL, length, family);
    return bytes;
}

/* Whether a result of one character comes from the cache always, or only without `fresh_chars`. */
typedef enum { ROUTE_CACHED, ROUTE_FRESH } Route;

Object *text_swap_for_cached_steal(Object *result, Route route);

/* Finishes what text_allocate() began: the result, or the shared object that equals it. */
ALWAYS_INLINE Object *text_share_steal(Object *result, const Text *view, Route route)
{
    return LIKELY(view->length > 1) ? result : text_swap_for_cached_steal(result, route);
}

/* The same, by ROUTE_FRESH, for a result that may have lost the characters that made it wide. */
Object *text_narrow_steal(Object *result, const Text *view);

ALWAYS_INLINE Object *str_from_ascii(const void *data, ssize_t length)
{
    if (length <= 1)
        return incref(length ? cached_character_peek(*(const uint8_t *)data) : EMPTY_STR);
    Object *text = str_allocate(length, LAST_ASCII);
    if (LIKELY(text))
        copy_bytes(AS_STR(text)->data, data, length);
    return text;
}

/* str_from_ascii() for a piece of another str. A short piece moves as one word, which is read from
 * its end backwards (see blocks.h) and brings the closing zero with it. */
ALWAYS_INLINE Object *str_from_ascii_piece(const uint8_t *data, ssize_t length)
{
    if (length < 2 || length >= WORD_SIZE)
        return str_from_ascii(data, length);
    uint64_t word = load_bytes(data + length - WORD_SIZE, WORD_SIZE) >> 8 * (WORD_SIZE - length);
    Object *text = heap_allocate(&str_type, KIND_STR, sizeof(Str) + WORD_SIZE, false);
    if (LIKELY(text)) {
        str_set_shape(text, length, LAST_ASCII);
        memcpy(AS_STR(text)->data, &word, WORD_SIZE);
    }
    return text;
}

/* An object of the text's family, with a copy of these characters. */
ALWAYS_INLINE Object *text_copy(const Text *text, ssize_t start, ssize_t end)
{
    if (text->family == FAMILY_STR)
        return str_from_characters(text->data + start * text->width, end - start, text->width);
    return (text->family == FAMILY_BYTES ? bytes_new : bytearray_new)(text->data + start,
                                                                      end - start);
}

ALWAYS_INLINE bool is_exact_immutable_text(Object *self)
{
    return self->kind == KIND_STR || self->kind == KIND_BYTES;
}

/* self[start:end], where `text` is the view of `self`. */
ALWAYS_INLINE Object *text_slice(Object *self, const Text *text, ssize_t start, ssize_t end)
{
    if (end - start == text->length && is_exact_immutable_text(self))
        return incref(self);
    if (LIKELY(text->widest == LAST_ASCII))
        return str_from_ascii_piece(text->data + start, end - start);
    return text_copy(text, start, end);
}

/* What a method with nothing to do returns. */
Object *text_unchanged(Object *self);

/* The Builder, for bytes too: they are built as latin-1 characters. */

bool builder_grow(Builder *builder, ssize_t count, int width);

/* Makes room for `count` more characters of this width. */
MUST_CHECK ALWAYS_INLINE bool builder_reserve(Builder *builder, ssize_t count, int width)
{
    return LIKELY(count <= builder->capacity - builder->length && width <= builder->width) ||
           builder_grow(builder, count, width);
}

ALWAYS_INLINE void builder_add_part(Builder *builder, const Text *text, ssize_t start, ssize_t end)
{
    if (UNLIKELY(!builder_reserve(builder, end - start, text->width)))
        return;
    characters_copy(builder->data + builder->length * builder->width, builder->width,
                    text->data + start * text->width, text->width, end - start);
    builder->length += end - start;
}

/* builder_add_repeated() for padding, which is often none. */
ALWAYS_INLINE void builder_add_fill(Builder *builder, uint32_t fill, ssize_t times)
{
    if (times > 0)
        builder_add_repeated(builder, fill, times);
}

/* Notes that an exception is pending, and returns false. */
bool builder_fail(Builder *builder);

/* An escape such as \xe9, \u20ac or \U0001f40d. */
void builder_add_escape(Builder *builder, uint32_t character);
/* The same, unless there is one like \n or \". */
void builder_add_short_escape(Builder *builder, uint32_t character);

/* The quoted form in a repr. */
void builder_add_quoted(Builder *builder, const Text *text);

Object *builder_finish_as(Builder *builder, Family family, Route route);

/* Searching, in linear time. Each gives an index in [start, end), or -1. */

ssize_t text_search_character(const Text *text, uint32_t character, ssize_t start, ssize_t end);
ssize_t text_search(const Text *text, const Text *part, ssize_t start, ssize_t end);
ssize_t text_search_backward(const Text *text, const Text *part, ssize_t start, ssize_t end);

bool text_matches_across_widths(const Text *text, const Text *part, ssize_t index);

/* Whether `part` lies at this index, where there must be room for it. */
ALWAYS_INLINE bool text_matches_at(const Text *text, const Text *part, ssize_t index)
{
    if (UNLIKELY(text->width != part->width))
        return text_matches_across_widths(text, part, index);
    return same_bytes(text->data + index * text->width, part->data, part->length * part->width);
}

/* Negative, zero or positive. */
int text_order(const Text *left, const Text *right);

/* Of the contents of a str or a bytes object. */
Hash hash_of_bytes(const uint8_t *data, size_t size);
/* From PYTHONHASHSEED, or at random. */
MUST_CHECK bool hash_choose_seed(void);

/* An int in range(256), through __index__. */
MUST_CHECK bool byte_from_object(Object *value, uint8_t *byte);
