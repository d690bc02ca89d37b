/* str.h: strings.
 *
 * The characters lie inside the object, at 1, 2 or 4 bytes each, and a zero follows them.
 * Invariant: a string has the narrowest width that holds its characters, so equal strings have
 * equal bytes.
 *
 * Seen from Python: '' and each latin-1 character exist once, and sys.intern() shares any other. */
#pragma once

#include <stdarg.h>
#include <string.h>

#include "runtime/core/type.h"

typedef struct Str {
    Object object;
    ssize_t length;
    Hash hash; /* -1 until it is needed */
    uint8_t data[];
} Str;

/* The header's `detail` byte. */
enum { STR_WIDTH_MASK = 7, STR_ASCII = 8, STR_INTERN_SHIFT = 4, STR_HAS_UTF8 = 64 };

extern Type str_type;
#define AS_STR(pointer) ((Str *)(pointer))
#define is_str(candidate) (((candidate)->type->flags & TYPE_IS_STR) != 0)

ALWAYS_INLINE ssize_t str_length(Object *text)
{
    return AS_STR(text)->length;
}

ALWAYS_INLINE int str_width(Object *text)
{
    return text->detail & STR_WIDTH_MASK;
}

ALWAYS_INLINE bool is_narrow_str(Object *object)
{
    return object->kind == KIND_STR && str_width(object) == 1;
}

ALWAYS_INLINE bool str_is_ascii(Object *text)
{
    return text->detail & STR_ASCII;
}

ALWAYS_INLINE uint32_t str_at(Object *text, ssize_t index)
{
    const void *data = AS_STR(text)->data;
    if (LIKELY(str_width(text) == 1))
        return ((const uint8_t *)data)[index];
    return str_width(text) == 2 ? ((const uint16_t *)data)[index] : ((const uint32_t *)data)[index];
}

Hash str_compute_hash(Object *text);

ALWAYS_INLINE Hash str_hash(Object *text)
{
    return LIKELY(AS_STR(text)->hash != -1) ? AS_STR(text)->hash : str_compute_hash(text);
}

/* `size` bytes, at most 8, from any address. */
ALWAYS_INLINE uint64_t load_bytes(const uint8_t *data, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, data, size);
    return word;
}

/* The 1 to 16 bytes of a short str or bytes object, in two words that may overlap. Words of every
 * length mix in real text, so this has no branch to guess wrong. An object fills whole words, so
 * the first can always be read. */
typedef struct {
    uint64_t first, last;
} ShortText;

ALWAYS_INLINE ShortText short_text_of(const uint8_t *data, size_t size)
{
    size_t reach = size < 8 ? 8 : size, unused_bits = 8 * (reach - size);
    return (ShortText){load_bytes(data, 8) << unused_bits, load_bytes(data + reach - 8, 8)
                                                               << unused_bits};
}

ALWAYS_INLINE bool str_equals(Object *left, Object *right)
{
    if (left == right)
        return true;
    if (str_length(left) != str_length(right) || str_width(left) != str_width(right))
        return false;
    size_t size = str_length(left) * str_width(left);
    if (size - 1 >= sizeof(ShortText))
        return memcmp(AS_STR(left)->data, AS_STR(right)->data, size) == 0;
    ShortText ours = short_text_of(AS_STR(left)->data, size);
    ShortText theirs = short_text_of(AS_STR(right)->data, size);
    return !((ours.first ^ theirs.first) | (ours.last ^ theirs.last));
}

/* Negative, zero or positive, by code point. */
int str_order(Object *left, Object *right);
bool str_equals_text(Object *text, const char *ascii);

/* From UTF-8 that C code or the lexer vouches for; encoded surrogates are allowed. */
Object *str_new(const char *text);
Object *str_from_utf8(const char *text, size_t size);
/* From characters of the given width, which need not be the narrowest. */
Object *str_from_characters(const void *characters, ssize_t length, int width);
/* chr(). */
Object *str_from_character(uint32_t character);
/* From and to the bytes of paths and arguments, which are UTF-8 with surrogateescape. */
Object *str_from_system(const char *text);
Object *str_to_system(Object *text);

/* The text as zero-ended UTF-8, valid while the string lives. `size` may be NULL. An ASCII string
 * is its own UTF-8; any other keeps a copy from then on, so bulk text should use str_encode(). */
const char *str_utf8(Object *text, size_t *size);

/* text.encode() and str(bytes, ...). NULL means "utf-8" and "strict". */
Object *str_encode(Object *text, const char *encoding, const char *errors);
Object *str_decode(const void *data, size_t size, const char *encoding, const char *errors);

/* Like printf, with %s (UTF-8), %.*s, %c (a code point), %d, %ld, %zd, %zu, %x, %p and %%, and for
 * objects %S (str), %R (repr) and %T (the name of its type). */
Object *str_format(const char *format, ...);
Object *str_format_list(const char *format, va_list arguments);

/* 0 <= start <= end <= length. */
Object *str_substring(Object *text, ssize_t start, ssize_t end);
Object *str_concatenate(Object *left, Object *right);
/* *text += tail, in place when nobody else holds *text. On failure *text is unchanged. */
MUST_CHECK bool str_append(Object **text, Object *tail);
/* With one allocation. The separator may be NULL. */
Object *str_join_array(Object *separator, Object *const *items, ssize_t count);
bool str_is_identifier(Object *text);
/* str() or repr() of an int, from its digits: new even for one digit if the model says so. */
Object *str_from_digits(const char *digits, ssize_t length);
/* An exact str with the same characters, which is `text` itself if it is exact. */
Object *str_exact(Object *text);
/* For int() and float(): any script's digits and spaces become ASCII's, and the rest of what is
 * not ASCII becomes '?'. */
Object *str_to_ascii_digits(Object *text);
/* What ascii() makes of a repr: an escape for each character outside ASCII. */
Object *str_escape_non_ascii(Object *text);
/* The index of the first `part` in text[start:end], or -1. 0 <= start, end <= length. */
ssize_t str_search(Object *text, Object *part, ssize_t start, ssize_t end);

/* Builds a string piece by piece, on the C stack while it is short. A failure sticks, so appends
 * need no checks: builder_finish() then returns NULL, with the first exception pending. */
typedef struct {
    uint8_t *data;
    ssize_t length, capacity; /* in characters */
    int width;
    bool failed;
    _Alignas(4) uint8_t first_room[256];
} Builder;

void builder_free_buffer(Builder *builder);

ALWAYS_INLINE void builder_release(Builder *builder)
{
    if (UNLIKELY(builder->data != builder->first_room))
        builder_free_buffer(builder);
}

/* Declares a builder that the scope releases. */
#define BUILDER(name)                                       \
    __attribute__((cleanup(builder_release))) Builder name; \
    builder_start(&name)

ALWAYS_INLINE void builder_start(Builder *builder)
{
    builder->data = builder->first_room;
    builder->length = 0;
    builder->capacity = sizeof builder->first_room;
    builder->width = 1;
    builder->failed = false;
}

void builder_add_repeated(Builder *builder, uint32_t character, ssize_t times);

ALWAYS_INLINE void builder_add_character(Builder *builder, uint32_t character)
{
    if (LIKELY(builder->width == 1 && character < 256 && builder->length < builder->capacity))
        builder->data[builder->length++] = character;
    else if (builder->width == 2 && character <= UINT16_MAX && builder->length < builder->capacity)
        ((uint16_t *)builder->data)[builder->length++] = character;
    else
        builder_add_repeated(builder, character, 1);
}

void builder_add_ascii(Builder *builder, const char *text, size_t length);
void builder_add_text(Builder *builder, const char *utf8);
void builder_add(Builder *builder, Object *text);
void builder_add_slice(Builder *builder, Object *text, ssize_t start, ssize_t end);
void builder_add_format(Builder *builder, const char *format, ...);
/* A NULL text fails, so that a result can be passed straight in. Says whether to go on. */
bool builder_add_steal(Builder *builder, Object *text);
/* These may run Python code, so they also say whether to go on. The spec may be NULL. */
bool builder_add_repr(Builder *builder, Object *object);
bool builder_add_formatted(Builder *builder, Object *object, Object *spec);
Object *builder_finish(Builder *builder);
