/* json.h: the two functions of `_json`, which do the work for the classes of the json package. */
#pragma once

#include "runtime/core/args.h"

/* decode(decoder, text, start, is_whole) gives the value of a whole document, or else the first
 * value and the index after it. */
Object *json_decode(Object *module, Args args);

/* encode(encoder, value, indent, item_separator, key_separator) gives a str. */
Object *json_encode(Object *module, Args args);

/* An option that a decoder or an encoder has as an attribute. */
MUST_CHECK bool json_read_flag(Object *owner, Object *name, bool *flag);
