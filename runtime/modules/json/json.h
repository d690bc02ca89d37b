/* json.h: the two functions of `_json`, which do the work for the classes of the json package. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/objects/text/blocks.h"

/* decode(decoder, text, start, is_whole) gives the value of a whole document, or else the first
 * value and the index after it. */
Object *json_decode(Object *module, Args args);

/* encode(encoder, value, indent, item_separator, key_separator) gives a str. */
Object *json_encode(Object *module, Args args);

/* An option that a decoder or an encoder has as an attribute. */
MUST_CHECK bool json_read_flag(Object *owner, Object *name, bool *flag);

/* The characters that do not stand for themselves in a string, and any above `last_plain`. */
static inline Block is_special_in_json(int width, Block block, uint32_t last_plain)
{
    return ~block_between(width, block, ' ', last_plain) | block_equals(width, block, '"') |
           block_equals(width, block, '\\');
}

/* The index of the first of those from `at` on, or the length. */
ALWAYS_INLINE ssize_t json_skip_plain(int width, const Text *text, ssize_t at, bool only_ascii)
{
    return scan_until(width, text->data, at, text->length, is_special_in_json,
                      only_ascii ? '~' : UINT32_MAX);
}
