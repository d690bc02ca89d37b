/* repr.c: text as a literal that would make it again. */
#include "runtime/objects/text/blocks.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/text/unicode.h"

static inline Block may_need_escape(int width, Block block, uint32_t quote)
{
    return ~block_between(width, block, ' ', '~') | block_equals(width, block, quote) |
           block_equals(width, block, '\\');
}

/* The end of the run of characters that stand for themselves. */
ALWAYS_INLINE ssize_t skip_plain(int width, const Text *text, ssize_t at, uint32_t quote)
{
    if (text->widest == LAST_ASCII)
        return scan_until(1, text->data, at, text->length, may_need_escape, quote);
    for (; at < text->length; at++) {
        uint32_t character = character_get(width, text->data, at);
        if (character == quote || character == '\\' || !has_trait(character, TRAIT_PRINTABLE) ||
            (text->family != FAMILY_STR && character > LAST_ASCII))
            break;
    }
    return at;
}

void builder_add_short_escape(Builder *builder, uint32_t character)
{
    uint32_t letter = character == '\n'              ? 'n'
                      : character == '\r'            ? 'r'
                      : character == '\t'            ? 't'
                      : character - ' ' <= '~' - ' ' ? character
                                                     : 0;
    if (letter)
        builder_add_ascii(builder, (char[]){'\\', (char)letter}, 2);
    else
        builder_add_escape(builder, character);
}

void builder_add_quoted(Builder *builder, const Text *text)
{
    bool needs_double = text_search_character(text, '\'', 0, text->length) >= 0 &&
                        text_search_character(text, '"', 0, text->length) < 0;
    uint32_t quote = needs_double ? '"' : '\'';
    if (text->family != FAMILY_STR)
        builder_add_character(builder, 'b');
    builder_add_character(builder, quote);
    for (ssize_t start = 0; start < text->length;) {
        ssize_t end = BY_WIDTH(text->width, skip_plain, text, start, quote);
        builder_add_part(builder, text, start, end);
        if (end == text->length)
            break;
        builder_add_short_escape(builder, text_at(text, end));
        start = end + 1;
    }
    builder_add_character(builder, quote);
}

Object *text_repr(Object *self)
{
    Text text = text_of(self);
    BUILDER(result);
    if (text.family == FAMILY_BYTEARRAY)
        builder_add_format(&result, "%T(", self);
    builder_add_quoted(&result, &text);
    if (text.family == FAMILY_BYTEARRAY)
        builder_add_character(&result, ')');
    return builder_finish(&result);
}

Object *str_escape_non_ascii(Object *text)
{
    if (str_is_ascii(text))
        return incref(text);
    BUILDER(result);
    for (ssize_t i = 0; i < str_length(text); i++) {
        if (str_at(text, i) <= LAST_ASCII)
            builder_add_character(&result, str_at(text, i));
        else
            builder_add_escape(&result, str_at(text, i));
    }
    return builder_finish(&result);
}
