/* methods.h: the methods and slots that str, bytes and bytearray share. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/objects/text/text.h"

#define EACH_TEXT_METHOD(X)                                                         \
    X(capitalize, "A copy with the first character in title case, the rest lower.") \
    X(center, "Pad both ends to a width.")                                          \
    X(count, "Count the occurrences of a part that do not overlap.")                \
    X(endswith, "Whether it ends with a suffix, or with one of a tuple.")           \
    X(expandtabs, "Replace tabs by spaces, up to each tab stop.")                   \
    X(find, "The lowest index of a part, or -1.")                                   \
    X(index, "The lowest index of a part, or ValueError.")                          \
    X(isalnum, "Whether it has characters, all letters or numerals.")               \
    X(isalpha, "Whether it has characters, all letters.")                           \
    X(isascii, "Whether every character is ASCII.")                                 \
    X(isdigit, "Whether it has characters, all digits.")                            \
    X(islower, "Whether it has cased characters, all lower case.")                  \
    X(isspace, "Whether it has characters, all white space.")                       \
    X(istitle, "Whether it has words, each with a capital first and nowhere else.") \
    X(isupper, "Whether it has cased characters, all upper case.")                  \
    X(join, "Put this separator between the items of an iterable.")                 \
    X(ljust, "Pad on the right to a width.")                                        \
    X(lower, "A copy in lower case.")                                               \
    X(lstrip, "Remove white space, or the given characters, from the start.")       \
    X(partition, "Split in three at the first separator.")                          \
    X(removeprefix, "Remove a prefix if it is there.")                              \
    X(removesuffix, "Remove a suffix if it is there.")                              \
    X(replace, "Replace each occurrence of a part, or the first few.")              \
    X(rfind, "The highest index of a part, or -1.")                                 \
    X(rindex, "The highest index of a part, or ValueError.")                        \
    X(rjust, "Pad on the left to a width.")                                         \
    X(rpartition, "Split in three at the last separator.")                          \
    X(rsplit, "Split at a separator or at white space, working from the end.")      \
    X(rstrip, "Remove white space, or the given characters, from the end.")         \
    X(split, "Split at a separator or at white space.")                             \
    X(splitlines, "Split at line boundaries.")                                      \
    X(startswith, "Whether it starts with a prefix, or with one of a tuple.")       \
    X(strip, "Remove white space, or the given characters, from both ends.")        \
    X(swapcase, "A copy with upper and lower case exchanged.")                      \
    X(title, "A copy with a capital at the start of each word.")                    \
    X(upper, "A copy in upper case.")                                               \
    X(zfill, "Pad with zeros to a width, after any sign.")

#define DECLARE_TEXT_METHOD(name, doc) Object *text_##name(Object *self, Args args);
EACH_TEXT_METHOD(DECLARE_TEXT_METHOD)

/* Their rows, which end in a comma. */
#define TEXT_METHOD_ROW(name, doc) METHOD(text, name, doc),
#define TEXT_METHODS EACH_TEXT_METHOD(TEXT_METHOD_ROW)

/* Only str has these. */
Object *text_casefold(Object *self, Args args);
Object *text_isdecimal(Object *self, Args args);
Object *text_isnumeric(Object *self, Args args);
Object *text_isprintable(Object *self, Args args);
Object *template_format(Object *self, Args args);
Object *template_format_map(Object *self, Args args);
Object *str_maketrans(Object *self, Args args);
Object *str_translate(Object *self, Args args);

/* For string.Formatter: a list of (literal text, field name, spec, conversion). */
Object *template_pieces(Object *module, Args args);

/* For the two that cannot change. */
Object *text___getnewargs__(Object *self, Args args);

Object *text_repr(Object *self);
Object *text_compare(Object *self, Object *other, Comparison comparison);
Object *text_percent(Object *template, Object *values);
Object *text_concatenate(Object *self, Object *other);
Object *text_repeat(Object *self, ssize_t times);
ssize_t text_length(Object *self);
Object *text_get_item(Object *self, Object *key);
Truth text_contains(Object *self, Object *item);
Object *text_iter(Object *self);

/* Reads a subscript that is no slice as an index within bounds. */
MUST_CHECK bool text_resolve_index(Object *self, Object *key, ssize_t *index);

#define TEXT_SLOTS                                                                       \
    .repr = text_repr, .compare = text_compare, .binary[OPERATOR_MODULO] = text_percent, \
    .concatenate = text_concatenate, .repeat = text_repeat, .length = text_length,       \
    .get_item = text_get_item, .contains = text_contains, .iter = text_iter
