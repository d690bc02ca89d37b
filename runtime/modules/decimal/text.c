/* text.c: decimals to and from text. No limit on the digits of an int applies. */
#include "runtime/objects/text/text.h"
#include <ctype.h>

#include "runtime/modules/decimal/decimal.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/format.h"
#include "runtime/objects/numeral.h"

static Object *read_coefficient(Builder *digits)
{
    enum { MACHINE_DIGITS = 18 };
    if (digits->length <= MACHINE_DIGITS)
        return int_parse((char *)digits->data, digits->length, 10);
    builder_add_character(digits, 0);
    if (digits->failed || !big_can_afford((double)digits->length / MACHINE_DIGITS))
        return NULL;
    MPZ_VARIABLE(value);
    mpz_set_str(&value, (char *)digits->data, 10);
    return int_from_mpz(&value);
}

static void take_digits(Reader *reader, Builder *digits)
{
    while (digit_value(reader_peek(reader)) < 10)
        builder_add_character(digits, *reader->at++);
}

Object *decimal_parse(Object *text)
{
    Reader reader;
    OWNED Object *keeper = reader_open(&reader, text);
    if (!keeper)
        return NULL;
    BUILDER(bare); /* an underscore may stand anywhere */
    for (; reader.at < reader.end; reader.at++)
        if (*reader.at != '_')
            builder_add_character(&bare, (uint8_t)*reader.at);
    reader = (Reader){(char *)bare.data, (char *)bare.data + bare.length};

    bool is_negative = reader_take_sign(&reader);
    BUILDER(digits);
    take_digits(&reader, &digits);
    ssize_t whole = digits.length;
    double special;
    Reader word = reader;
    if (!whole && reader_take_infinity_or_nan(&word, &special) && word.at == word.end)
        return decimal_special(is_negative, special > 0 ? INFINITE : NOT_A_NUMBER);
    if (reader_take(&reader, '.'))
        take_digits(&reader, &digits);
    int64_t exponent = reader_take_exponent(&reader, 'e') - (digits.length - whole);
    if (bare.failed || digits.failed)
        return NULL;
    if (!digits.length || reader.at != reader.end)
        return decimal_invalid(CONTEXT, CONVERSION_SYNTAX);
    if (exponent + digits.length - 1 > DECIMAL_LIMIT || exponent <= -2 * DECIMAL_LIMIT)
        return decimal_invalid(CONTEXT, INVALID_OPERATION);
    return decimal_new_steal(is_negative, read_coefficient(&digits), exponent);
}

/* It leaves room for a point too. */
static bool add_coefficient(Builder *text, Decimal *number)
{
    Limbs limbs = LIMBS(number->coefficient);
    if (!builder_reserve(text, number->length + 3, 1) ||
        (limbs.count > 8 && !big_can_afford(limbs.count)))
        return false;
    char *start = memset(text->data + text->length, '0', number->length);
    if (limbs.count <= 1)
        write_decimal_backwards(start + number->length, limbs.limbs[0]);
    else
        mpz_get_str(start, 10, MPZ(number->coefficient));
    text->length += number->length;
    return true;
}

/* Writes a finite number without its sign, and gives the count of digits before the point. `style`
 * is one of "fFeEgG%". */
static ssize_t lay_out(Builder *text, Decimal *number, int style)
{
    int64_t point = number->length + number->exponent, shown = point - 1;
    bool is_scientific =
        tolower(style) == 'e' || (tolower(style) == 'g' && (number->exponent > 0 || point <= -6));
    if (is_scientific || (decimal_is_zero(number) && point > 1))
        point = 1;
    if (point <= 0)
        builder_add_repeated(text, '0', 1 - point);
    if (!add_coefficient(text, number))
        return 0;
    ssize_t whole = point > 1 ? point : 1;
    if (text->length < whole) {
        builder_add_repeated(text, '0', whole - text->length);
    } else if (text->length > whole) {
        memmove(text->data + whole + 1, text->data + whole, text->length++ - whole);
        text->data[whole] = '.';
    }
    if (is_scientific)
        builder_add_format(text, "%c%s%ld", islower(style) ? 'e' : 'E', shown < 0 ? "" : "+",
                           shown);
    return whole;
}

/* To the places, or the significant digits, that a precision asks for. */
static Object *round_for(Decimal *number, int style, ssize_t precision)
{
    Rounding rounding = CONTEXT->rounding;
    if (style == '%' || tolower(style) == 'f')
        return decimal_rescale(number, -precision, rounding, NULL);
    bool is_general = tolower(style) == 'g';
    int64_t length = is_general ? precision + !precision : precision + 1;
    bool stays = decimal_is_zero(number) || (is_general && number->length <= length);
    int64_t exponent = stays ? number->exponent : decimal_adjusted(number) + 1 - length;
    OWNED Object *rounded = decimal_rescale(number, exponent, rounding, NULL);
    if (rounded && AS_DECIMAL(rounded)->length > length) /* 99 has become 100 */
        return decimal_rescale(AS_DECIMAL(rounded), exponent + 1, rounding, NULL);
    if (rounded && !is_general)
        AS_DECIMAL(rounded)->length = length; /* a zero shows its places too */
    return GIVE(rounded);
}

static Object *format_by(Decimal number, FormatSpec *spec)
{
    int style = !spec->type ? 'G' : spec->type == 'n' ? 'g' : (int)spec->type;
    number.exponent += style == '%' ? 2 : 0;
    OWNED Object *rounded = NULL;
    if (!number.sort && spec->precision >= 0) {
        if (!(rounded = round_for(&number, style, spec->precision)))
            return NULL;
        number = *AS_DECIMAL(rounded);
    }
    BUILDER(text);
    Numeral numeral = {.is_negative = number.is_negative &&
                                      !(spec->no_negative_zero && decimal_is_zero(&number))};
    if (number.sort)
        builder_add_text(&text, number.sort == INFINITE ? "Infinity" : "NaN");
    else
        numeral.digit_count = lay_out(&text, &number, style);
    if (style == '%')
        builder_add_character(&text, '%');
    if (error_pending())
        return NULL;
    numeral.text = (char *)text.data;
    numeral.length = text.length;
    BUILDER(field);
    FormatSpec bare = *spec;
    if (spec->has_alignment && spec->align == '=') { /* a fill of zeros is not grouped */
        ssize_t signs = numeral.is_negative || (spec->sign && spec->sign != '-');
        bare.width = 0;
        builder_add_numeral(&field, &numeral, &bare);
        spec->width -= signs;
        builder_pad(&field, signs, spec, '>');
    } else {
        builder_add_numeral(&field, &numeral, spec);
    }
    return builder_finish(&field);
}

Object *decimal_str(Object *self)
{
    return format_by(*AS_DECIMAL(self), &DEFAULT_FORMAT_SPEC);
}

Object *decimal___format__(Object *self, Args args)
{
    Str *text;
    FormatSpec spec = DEFAULT_FORMAT_SPEC;
    if (!PARSE(args, REQUIRED(text)))
        return NULL;
    bool is_valid = format_spec_parse(AS_OBJECT(text), self, &spec) && !spec.alternate &&
                    !(spec.has_zero_flag && spec.has_alignment) &&
                    spec.precision <= DECIMAL_LIMIT && spec.type <= 'z' &&
                    strchr("fFeEgGn%", (int)spec.type);
    if (!is_valid) {
        error_clear();
        return raise_error(&ValueError, "invalid format string");
    }
    if (spec.has_zero_flag && AS_DECIMAL(self)->sort) { /* it pads only digits */
        spec.fill = ' ';
        spec.align = 0;
    }
    return format_by(*AS_DECIMAL(self), &spec);
}
