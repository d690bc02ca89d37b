/* format.h: format specs, which format(), f-strings, str.format and `%` all come down to.
 *
 *     [[fill]align][sign][z][#][0][width][grouping][.[precision][grouping]][type]
 *
 * A number type chooses the digits and nothing else. Signs, separators and padding are laid out
 * here. */
#pragma once

#include "runtime/objects/str.h"

typedef struct {
    uint32_t fill;          /* ' ' unless given; the 0 flag makes it '0' */
    uint32_t type;          /* or 0 */
    char align;             /* one of "<>^=", or 0; on a number, the 0 flag makes it '=' */
    char sign;              /* one of "+- ", or 0 */
    char grouping;          /* ',', '_' or 0; the parser has checked it against the type */
    char fraction_grouping; /* the same, after the point */
    bool has_alignment, has_zero_flag; /* as written */
    bool alternate;                    /* # */
    bool no_negative_zero;             /* z */
    ssize_t width;                     /* 0 if not given */
    ssize_t precision;                 /* -1 if not given */
    ssize_t minimum_digits;            /* of an int: what `%` means by a precision */
} FormatSpec;

#define DEFAULT_FORMAT_SPEC ((FormatSpec){.fill = ' ', .precision = -1})

/* Fills in what the text says. */
MUST_CHECK bool format_spec_parse(Object *text, Object *value, FormatSpec *spec);

/* Raises "Unknown format code 'x' for object of type 'T'", and returns false. */
COLD bool format_unknown_type(const FormatSpec *spec, Object *value);

/* A number in ASCII, as `sign prefix digits rest`: "-", "0x", "ff", ""; or "", "", "1", ".5e+20".
 * For inf and nan, `digits` is empty and the word is the `rest`. */
typedef struct {
    bool is_negative;
    const char *prefix; /* zero-ended, or NULL */
    const char *text;   /* the digits and then the rest */
    ssize_t digit_count, length;
} Numeral;

/* Lays it out by the spec's sign, groupings, minimum digits, width, fill and alignment. */
void builder_add_numeral(Builder *builder, const Numeral *numeral, const FormatSpec *spec);

/* A machine int with no spec at all. */
void builder_add_decimal(Builder *builder, int64_t value);

/* Pads what has been added from index `start` on. `align` applies if the spec has none. */
void builder_pad(Builder *builder, ssize_t start, const FormatSpec *spec, char align);

/* Each takes its own type or a subclass, checks that the spec suits it, and returns false with an
 * exception if not; the caller then abandons the builder. With DEFAULT_FORMAT_SPEC each writes
 * what repr() would, except that a bool is written as an int. int_format() also handles 'c', and
 * passes the float types on. */
bool int_format(Builder *builder, Object *integer, const FormatSpec *spec);
bool float_format(Builder *builder, Object *number, const FormatSpec *spec);
bool complex_format(Builder *builder, Object *number, const FormatSpec *spec);

/* Whether it is an exact str, int or float, which is formatted without asking for __format__. */
ALWAYS_INLINE bool has_plain_format(Object *value)
{
    return value->kind == KIND_STR || value->kind == KIND_INT || value->kind == KIND_FLOAT;
}

/* builder_add_formatted() with the spec text[start:end]. */
bool builder_add_formatted_by_slice(Builder *builder, Object *value, Object *text, ssize_t start,
                                    ssize_t end);

/* The __format__ method of str, int, float and complex. */
Object *format_method(Object *self, Args args);
#define FORMAT_METHOD                                                    \
    {                                                                    \
        "__format__", format_method, "Format by a spec.", BINDS_INSTANCE \
    }
