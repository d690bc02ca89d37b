/* translator.h: a pattern in Python's syntax, read once and written out in PCRE2's.
 *
 * Invariant: each item is written as one item of PCRE2's, so that a repeat can simply follow it.
 * On the way, each gives a Shape: what is needed to check a look-behind, and to notice the few
 * repeats that PCRE2 would run differently, which are refused. */
#pragma once

#include "runtime/modules/re/syntax.h"

/* As a count or a width: no limit. Sums and products of two of these fit in 64 bits. */
#define ENDLESS ((uint64_t)UINT32_MAX)

typedef struct {
    uint64_t least, most;   /* characters */
    bool tries_empty_first; /* it may match nothing, and on a second try something */
    bool has_group, has_empty_group, has_optional_group;
    enum { ITEM_NONE, ITEM_ASSERTION, ITEM_REPEAT, ITEM_OTHER } sort;
} Shape;

typedef struct {
    Reader reader;
    Writer writer;
    Pattern *pattern;
    Object *group_numbers, *closing_places;
    Object *group_shapes; /* a list, with each Shape as bytes once its group has closed */
    int depth;
    ssize_t groups_before_behind; /* inside a look-behind; otherwise -1 */
    ssize_t highest_condition, highest_condition_place;
    bool has_uneven_behind;
    const char *refusal; /* kept to the end, so that a fault of syntax is reported first */
} Translator;

ALWAYS_INLINE bool accept(Translator *self, char character)
{
    return scanner_accept(&self->reader.scanner, character);
}

ALWAYS_INLINE uint32_t next(Translator *self)
{
    return scanner_next(&self->reader.scanner);
}

ALWAYS_INLINE ssize_t here(Translator *self)
{
    return self->reader.scanner.at;
}

ALWAYS_INLINE void write_text(Translator *self, const char *text)
{
    builder_add_text(self->writer.text, text);
}

void shape_add_alternative(Shape *shape, const Shape *other);

MUST_CHECK bool translate_alternatives(Translator *self, Shape *shape);
/* `takes_flags` is true where the flags of the whole pattern may stand. */
MUST_CHECK bool translate_sequence(Translator *self, bool takes_flags, Shape *shape);
/* From just after a "(". A comment and the whole pattern's flags give ITEM_NONE. */
MUST_CHECK bool translate_bracket(Translator *self, bool takes_flags, Shape *shape);
/* `place` is where the reference starts, for errors. */
MUST_CHECK bool translate_reference(Translator *self, ssize_t group, ssize_t place, Shape *shape);

/* Steps past the terminator, and says whether there was one. */
bool skip_comment(Translator *self, char terminator);
