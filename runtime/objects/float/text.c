/* text.c: writing floats, in each notation that a format spec can ask for, and in hexadecimal.
 *
 * A notation decides only how many digits there are and where the point goes. format.h adds the
 * sign, the separators and the padding. */
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float/decimal.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/numeral.h"

typedef struct {
    bool has_exponent;
    ssize_t places; /* after the point */
} Layout;

/* 'g' and no type at all: an exponent only for extremes, and no trailing zeros. */
static Layout choose_general(Decimal *decimal, double value, const FormatSpec *spec,
                             bool keeps_point)
{
    bool is_shortest = !spec->type && spec->precision < 0;
    ssize_t digits = spec->precision < 0 ? 6 : spec->precision ? spec->precision : 1;
    if (is_shortest)
        decimal_shortest(decimal, value);
    else
        decimal_with_digits(decimal, value, digits);
    ssize_t most_whole = is_shortest ? 16 : digits - keeps_point;
    bool has_exponent = decimal->point < -3 || decimal->point > most_whole;
    ssize_t shown = spec->alternate && !is_shortest ? digits : decimal->count;
    ssize_t places = shown - (has_exponent ? 1 : decimal->point);
    return (Layout){has_exponent, places > 0 ? places : keeps_point && !has_exponent};
}

static Layout choose_layout(Decimal *decimal, double value, const FormatSpec *spec,
                            bool keeps_point)
{
    ssize_t places = spec->precision < 0 ? 6 : spec->precision;
    switch (spec->type) {
    case 'f':
    case 'F':
    case '%':
        decimal_with_places(decimal, value, places);
        return (Layout){false, places};
    case 'e':
    case 'E':
        decimal_with_digits(decimal, value, places + 1);
        return (Layout){true, places};
    default:
        return choose_general(decimal, value, spec, keeps_point && !spec->type);
    }
}

/* Writes the digits numbered from `start` up to `end`, with zeros where the decimal has none. */
static char *write_digits(char *out, const Decimal *decimal, ssize_t start, ssize_t end)
{
    for (ssize_t i = start; i < end; i++)
        *out++ = (size_t)i < (size_t)decimal->count ? decimal->digits[i] : '0';
    return out;
}

static char *write_exponent(char *out, int exponent, bool is_upper)
{
    *out++ = is_upper ? 'E' : 'e';
    *out++ = exponent < 0 ? '-' : '+';
    char *end = out + (abs(exponent) < 100 ? 2 : 3);
    *out = '0';
    write_decimal_backwards(end, abs(exponent));
    return end;
}

bool double_format(Builder *builder, double value, const FormatSpec *spec, bool keeps_point)
{
    if (spec->precision > INT_MAX)
        return raise_error(&ValueError, "precision too big");
    if (spec->type == '%')
        value *= 100;
    bool is_upper = spec->type >= 'A' && spec->type <= 'Z';
    Numeral numeral = {.is_negative = signbit(value) && !isnan(value)};
    enum { ORDINARY_PLACES = 64, OTHER_CHARACTERS = MOST_WHOLE_DIGITS + 8 };
    char room[ORDINARY_PLACES + OTHER_CHARACTERS], *text = room, *out;
    OWNED Object *larger_room = NULL;

    if (isfinite(value)) {
        Decimal decimal;
        Layout layout = choose_layout(&decimal, fabs(value), spec, keeps_point);
        if (layout.places > ORDINARY_PLACES) {
            if (!(larger_room = bytes_allocate(layout.places + OTHER_CHARACTERS)))
                return false;
            text = (char *)AS_BYTES(larger_room)->data;
        }
        int point = layout.has_exponent ? 1 : decimal.point;
        out = write_digits(text, &decimal, point > 0 ? 0 : point - 1, point);
        numeral.digit_count = out - text;
        if (layout.places || spec->alternate)
            *out++ = '.';
        out = write_digits(out, &decimal, point, point + layout.places);
        if (layout.has_exponent)
            out = write_exponent(out, decimal.point - 1, is_upper);
        numeral.is_negative &= decimal.count || !spec->no_negative_zero;
    } else {
        out = stpcpy(text, isnan(value) ? (is_upper ? "NAN" : "nan") : (is_upper ? "INF" : "inf"));
    }
    if (spec->type == '%')
        *out++ = '%';
    numeral.text = text;
    numeral.length = out - text;
    builder_add_numeral(builder, &numeral, spec);
    return true;
}

bool float_format(Builder *builder, Object *number, const FormatSpec *spec)
{
    if (spec->type && (spec->type > 'z' || !strchr("fgeEFGn%", (int)spec->type)))
        return format_unknown_type(spec, number);
    return double_format(builder, float_value(number), spec, true);
}

bool float_parse(const char *text, size_t length, double *result)
{
    Reader reader = {text, text + length};
    reader_trim(&reader);
    return (reader_take_float(&reader, result) && reader.at == reader.end) ||
           raise_error(&ValueError, "could not convert string to float: '%.*s'", (int)length, text);
}

Object *float_hex(Object *self, Args args)
{
    double value = float_value(self);
    if (!PARSE_NOTHING(args))
        return NULL;
    if (!isfinite(value))
        return float_type.repr(self);
    char text[32];
    snprintf(text, sizeof text, "%.*a", value ? (DBL_MANT_DIG - 1) / 4 : 1, value);
    return str_new(text);
}

/* [0x] digits [. digits] [p exponent]. The first 16 digits are kept, and the lowest bit stands for
 * the rest. A long double holds that exactly, so the result is rounded once. */
static bool take_hexadecimal(Reader *reader, double *result)
{
    uint64_t bits = 0;
    int64_t exponent = 0;
    bool has_digits = false, is_fraction = false;
    reader_take_word(reader, "0x");
    for (int digit;;) {
        if ((digit = reader_take_digit(reader, 16)) >= 0) {
            bool is_full = bits >> 60;
            bits = is_full ? bits | (digit != 0) : bits << 4 | digit;
            exponent += 4 * (is_full - is_fraction);
            has_digits = true;
        } else if (is_fraction || !(is_fraction = reader_take(reader, '.'))) {
            break;
        }
    }
    *result = (double)scalblnl(bits, exponent + reader_take_exponent(reader, 'p'));
    return has_digits;
}

Object *float_fromhex(Object *type, Args args)
{
    Str *string;
    if (!PARSE(args, REQUIRED(string)))
        return NULL;
    Reader reader = {(char *)string->data, (char *)string->data + string->length};
    reader_trim(&reader);
    bool is_negative = reader_take_sign(&reader);
    double value;
    bool is_named = reader_take_infinity_or_nan(&reader, &value);
    if (!str_is_ascii(AS_OBJECT(string)) || memchr(string->data, '_', string->length) ||
        !(is_named || take_hexadecimal(&reader, &value)) || reader.at != reader.end)
        return raise_error(&ValueError, "invalid hexadecimal floating-point string");
    if (!is_named && isinf(value))
        return raise_error(&OverflowError, "hexadecimal value too large to represent as a float");
    return number_as_class_steal(float_new(is_negative ? -value : value), type);
}
