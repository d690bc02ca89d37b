/* edit.c: methods that trim, pad or replace.
 *
 * Seen from Python: with nothing to do, each returns the very same str or bytes. */
#include "runtime/objects/text/blocks.h"
#include "runtime/objects/text/methods.h"

enum { LEFT = 1, RIGHT = 2 };

ALWAYS_INLINE bool is_stripped(uint32_t character, const Text *characters, Family family)
{
    if (!characters)
        return has_trait(character, space_trait(family));
    if (family == FAMILY_STR && characters->width == 1)
        return character <= LAST_LATIN1 && scan_until(1, characters->data, 0, characters->length,
                                                      is_character, character) < characters->length;
    return text_search_character(characters, character, 0, characters->length) >= 0;
}

/* NULL characters stand for white space. */
ALWAYS_INLINE Object *trim_view(Object *self, const Text text, const Text *characters, int sides)
{
    ssize_t start = 0, end = text.length;
    while (sides & LEFT && start < end &&
           is_stripped(text_at(&text, start), characters, text.family))
        start++;
    while (sides & RIGHT && start < end &&
           is_stripped(text_at(&text, end - 1), characters, text.family))
        end--;
    return text_slice(self, &text, start, end);
}

ALWAYS_INLINE Object *trim(Object *self, const Text *characters, int sides)
{
    return FOR_TEXT(self, trim_view, characters, sides);
}

static Object *strip(Object *self, Args args, const char *name, int sides)
{
    Object *chars = None;
    if (!PARSE_AS(name, args, OPTIONAL(chars)))
        return NULL;
    if (chars == None)
        return trim(self, NULL, sides);
    if (is_str(self) && !is_str(chars))
        return raise_error(&TypeError, "%s arg must be None or str", name);
    Text characters;
    return text_argument(self, chars, &characters, "") ? trim(self, &characters, sides) : NULL;
}

Object *text_strip(Object *self, Args args)
{
    return strip(self, args, "strip", LEFT | RIGHT);
}

Object *text_lstrip(Object *self, Args args)
{
    return strip(self, args, "lstrip", LEFT);
}

Object *text_rstrip(Object *self, Args args)
{
    return strip(self, args, "rstrip", RIGHT);
}

Object *text_removeprefix(Object *self, Args args)
{
    Object *value = NULL;
    Text text = text_of(self), prefix;
    if (!PARSE(args, REQUIRED(value)) ||
        !text_argument(self, value, &prefix, "removeprefix() argument must be str, not %T"))
        return NULL;
    bool is_there = prefix.length <= text.length && text_matches_at(&text, &prefix, 0);
    return text_slice(self, &text, is_there ? prefix.length : 0, text.length);
}

Object *text_removesuffix(Object *self, Args args)
{
    Object *value = NULL;
    Text text = text_of(self), suffix;
    if (!PARSE(args, REQUIRED(value)) ||
        !text_argument(self, value, &suffix, "removesuffix() argument must be str, not %T"))
        return NULL;
    ssize_t end = text.length - suffix.length;
    bool is_there = end >= 0 && text_matches_at(&text, &suffix, end);
    return text_slice(self, &text, 0, is_there ? end : text.length);
}

ALWAYS_INLINE void swap_characters(int width, void *restrict target, const void *restrict source,
                                   ssize_t length, uint32_t old, uint32_t new)
{
    /* Cut down like this, the compiler compares in lanes of the text's own width. */
    old &= UINT32_MAX >> (32 - 8 * width);
    for (ssize_t i = 0; i < length; i++) {
        uint32_t character = character_get(width, source, i);
        character_put(width, target, i, character == old ? new : character);
    }
}

/* Every one of a character by another that needs no more room. */
static Object *replace_character(const Text *text, uint32_t old, uint32_t new)
{
    Text view;
    Object *result = text_allocate(text->family, text->length, text->widest, &view);
    if (!result)
        return NULL;
    BY_EACH_WIDTH(text->width, swap_characters, view.data, text->data, text->length, old, new);
    return text_narrow_steal(result, &view);
}

/* The next of many. They tend to lie close together, where a call costs more than a search. */
ALWAYS_INLINE ssize_t search_again(const Text *text, const Text *part, ssize_t start)
{
    if (part->length != 1 || text->width != 1)
        return text_search(text, part, start, text->length);
    ssize_t at = scan_until(1, text->data, start, text->length, is_character, part->data[0]);
    return at < text->length ? at : -1;
}

enum { LONG_REPLACEMENT = 64 };

Object *text_replace(Object *self, Args args)
{
    Object *old_value = NULL, *new_value = NULL;
    ssize_t count = -1;
    Text old, new;
    if (!PARSE(args, REQUIRED(old_value), REQUIRED(new_value), NAMED_OPTIONAL(count)) ||
        !text_argument(self, old_value, &old, "replace() argument 1 must be str, not %T") ||
        !text_argument(self, new_value, &new, "replace() argument 2 must be str, not %T"))
        return NULL;
    Text text = text_of(self);
    ssize_t at = count && old_value != new_value ? text_search(&text, &old, 0, text.length) : -1;
    if (at < 0)
        return text_slice(self, &text, 0, text.length);
    if (count < 0 && old.length == 1 && new.length == 1 && new.widest <= text.widest)
        return replace_character(&text, text_at(&old, 0), text_at(&new, 0));

    BUILDER(result);
    /* A result that cannot fit must fail now, not after it has filled memory. */
    if (UNLIKELY(new.length > LONG_REPLACEMENT &&new.length > old.length)) {
        ssize_t matches = 0, size;
        for (ssize_t next = at; next >= 0 && matches != count; matches++)
            next = search_again(&text, &old, next + old.length + !old.length);
        if (__builtin_mul_overflow(matches, new.length, &size))
            return raise_error(&OverflowError, "replace string is too long");
        if (!builder_reserve(&result, size, new.width))
            return NULL;
    }
    ssize_t copied = 0;
    for (size_t left = count; at >= 0 && !result.failed;) {
        builder_add_part(&result, &text, copied, at);
        builder_add_part(&result, &new, 0, new.length);
        copied = at + old.length;
        /* The empty text is found before each character, so the search must move on by itself. */
        at = --left ? search_again(&text, &old, copied + !old.length) : -1;
    }
    builder_add_part(&result, &text, copied, text.length);
    return builder_finish_as(&result, text.family, ROUTE_FRESH);
}

/* Puts `left` fill characters at index `split`, and as many at the end as make up the width. */
static Object *pad(Object *self, ssize_t width, ssize_t split, ssize_t left, uint32_t fill)
{
    Text text = text_of(self), view;
    if (width <= text.length)
        return text_unchanged(self);
    Object *result = text_allocate(text.family, width, text.widest | fill, &view);
    if (!result)
        return NULL;
    characters_fill(view.data, view.width, fill, width);
    Text head = text_part(&text, 0, split), tail = text_part(&text, split, text.length);
    text_write(&view, text_write(&view, 0, &head) + left, &tail);
    return text_share_steal(result, &view, ROUTE_CACHED);
}

static bool read_fill(Object *self, Object *value, const char *name, uint32_t *fill)
{
    Text text;
    if (!is_str(self) && !is_bytes(value) && !has_type(value, &bytearray_type))
        return raise_error(&TypeError, "%s() argument 2 must be a byte string of length 1, not %T",
                           name, value);
    if (!text_argument(self, value, &text,
                       "The fill character must be a unicode character, not %T"))
        return false;
    if (text.length != 1 && is_str(self))
        return raise_error(&TypeError, "The fill character must be exactly one character long");
    if (text.length != 1)
        return raise_error(&TypeError,
                           "%s(): argument 2 must be a byte string of length 1, not a %T object of "
                           "length %zd",
                           name, value, text.length);
    *fill = text_at(&text, 0);
    return true;
}

/* `sides` says where the padding goes. */
static Object *justify(Object *self, Args args, const char *name, int sides)
{
    ssize_t width = 0;
    Object *fillchar = NULL;
    uint32_t fill = ' ';
    if (!PARSE_AS(name, args, REQUIRED(width), OPTIONAL(fillchar)) ||
        (fillchar && !read_fill(self, fillchar, name, &fill)))
        return NULL;
    ssize_t margin = width > 0 ? width - text_length(self) : 0;
    /* An odd margin leans left only if the width is odd too. */
    ssize_t left = sides == LEFT ? margin : sides == RIGHT ? 0 : margin / 2 + (margin & width & 1);
    return pad(self, width, 0, left, fill);
}

Object *text_ljust(Object *self, Args args)
{
    return justify(self, args, "ljust", RIGHT);
}

Object *text_rjust(Object *self, Args args)
{
    return justify(self, args, "rjust", LEFT);
}

Object *text_center(Object *self, Args args)
{
    return justify(self, args, "center", LEFT | RIGHT);
}

Object *text_zfill(Object *self, Args args)
{
    ssize_t width = 0;
    if (!PARSE(args, REQUIRED(width)))
        return NULL;
    Text text = text_of(self);
    bool has_sign = text.length && (text_at(&text, 0) == '+' || text_at(&text, 0) == '-');
    return pad(self, width, has_sign, width > 0 ? width - text.length : 0, '0');
}

Object *text_expandtabs(Object *self, Args args)
{
    int tabsize = 8;
    if (!PARSE(args, NAMED_OPTIONAL(tabsize)))
        return NULL;
    Text text = text_of(self);
    if (text_search_character(&text, '\t', 0, text.length) < 0)
        return text_unchanged(self);
    BUILDER(result);
    for (ssize_t i = 0, line_start = 0; i < text.length; i++) {
        uint32_t character = text_at(&text, i);
        if (character != '\t')
            builder_add_character(&result, character);
        else if (tabsize > 0)
            builder_add_repeated(&result, ' ', tabsize - (result.length - line_start) % tabsize);
        if (character == '\n' || character == '\r')
            line_start = result.length;
    }
    return builder_finish_as(&result, text.family, ROUTE_CACHED);
}
