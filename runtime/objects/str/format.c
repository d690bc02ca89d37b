/* format.c: reading a format spec, and laying a value out by it. */
#include "runtime/objects/format.h"
#include "runtime/core/args.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/scanner.h"

ALWAYS_INLINE bool is_alignment(uint32_t character)
{
    return character == '<' || character == '>' || character == '^' || character == '=';
}

ALWAYS_INLINE bool read_grouping(Scanner *scanner, char *grouping)
{
    *grouping = scanner_accept(scanner, ',') ? ',' : scanner_accept(scanner, '_') ? '_' : 0;
    if (*grouping && scanner_peek(scanner) == (*grouping == ',' ? '_' : ','))
        return raise_error(&ValueError, "Cannot specify both ',' and '_'.");
    return true;
}

/* `message` has %S for the type's letter; the other two are for what follows it. */
COLD static bool complain_of_type(const char *message, uint32_t type, char grouping, Object *value)
{
    OWNED Object *letter = str_format(type > ' ' && type <= LAST_ASCII ? "%c" : "\\x%x", type);
    if (!letter)
        return false;
    return grouping ? raise_error(&ValueError, message, grouping, letter)
                    : raise_error(&ValueError, message, letter, value);
}

bool format_unknown_type(const FormatSpec *spec, Object *value)
{
    return complain_of_type("Unknown format code '%S' for object of type '%T'", spec->type, 0,
                            value);
}

static bool is_one_of(uint32_t character, const char *choices)
{
    for (; *choices; choices++)
        if (character == (uint32_t)*choices)
            return true;
    return false;
}

static bool check_grouping(const FormatSpec *spec, Object *value)
{
    uint32_t type = spec->type ? spec->type : is_str(value) ? 's' : 'd';
    char misplaced = type == 'n' ? spec->fraction_grouping : 0;
    if (spec->grouping && !is_one_of(type, spec->grouping == ',' ? "fdeEgG%F" : "fdeEgG%FboxX"))
        misplaced = spec->grouping;
    return !misplaced || complain_of_type("Cannot specify '%c' with '%S'.", type, misplaced, value);
}

ALWAYS_INLINE bool parse_spec(int width, Object *text, ssize_t start, ssize_t end, Object *value,
                              FormatSpec *spec)
{
    Scanner scanner = {AS_STR(text)->data, width, start, end};
    bool has_fill = end - start > 1 && is_alignment(character_get(width, scanner.data, start + 1));
    if (has_fill)
        spec->fill = scanner_next(&scanner);
    if ((spec->has_alignment = is_alignment(scanner_peek(&scanner))))
        spec->align = (char)scanner_next(&scanner);
    uint32_t sign = scanner_peek(&scanner);
    if (sign == '+' || sign == '-' || sign == ' ')
        spec->sign = (char)scanner_next(&scanner);
    spec->no_negative_zero = scanner_accept(&scanner, 'z');
    spec->alternate = scanner_accept(&scanner, '#');
    spec->has_zero_flag = scanner_peek(&scanner) == '0';
    if (!has_fill && scanner_accept(&scanner, '0')) {
        spec->fill = '0';
        if (!spec->align && !is_str(value))
            spec->align = '=';
    }
    bool fits = scanner_read_count(&scanner, &spec->width);
    if (!read_grouping(&scanner, &spec->grouping))
        return false;
    if (scanner_accept(&scanner, '.')) {
        fits &= scanner_read_count(&scanner, &spec->precision);
        if (!read_grouping(&scanner, &spec->fraction_grouping))
            return false;
        if (fits && spec->precision < 0 && !spec->fraction_grouping)
            return raise_error(&ValueError, "Format specifier missing precision");
    }
    if (!fits)
        return raise_error(&ValueError, "Too many decimal digits in format string");
    if (end - scanner.at > 1) {
        OWNED Object *whole = str_substring(text, start, end);
        return whole &&
               raise_error(&ValueError, "Invalid format specifier '%S' for object of type '%T'",
                           whole, value);
    }
    if (scanner.at < end)
        spec->type = scanner_next(&scanner);
    return !(spec->grouping | spec->fraction_grouping) || check_grouping(spec, value);
}

bool format_spec_parse(Object *text, Object *value, FormatSpec *spec)
{
    return parse_spec(str_width(text), text, 0, str_length(text), value, spec);
}

ALWAYS_INLINE ssize_t padding_before(ssize_t padding, char align)
{
    return align == '>' ? padding : align == '^' ? padding / 2 : 0;
}

void builder_pad(Builder *builder, ssize_t start, const FormatSpec *spec, char align)
{
    ssize_t length = builder->length - start, padding = spec->width - length;
    if (padding <= 0)
        return;
    builder_add_repeated(builder, spec->fill, padding);
    ssize_t before =
        spec->align == '=' ? padding : padding_before(padding, spec->align ? spec->align : align);
    if (!before || builder->failed)
        return;
    uint8_t *field = builder->data + start * builder->width;
    memmove(field + before * builder->width, field, length * builder->width);
    characters_fill(field, builder->width, spec->fill, before);
}

/* Writes `zeros` zeros and then the digits. The first separator comes after `first_group`. */
static void add_grouped(Builder *builder, ssize_t zeros, const char *digits, ssize_t count,
                        char separator, int group, ssize_t first_group)
{
    if (!builder_reserve(builder, zeros + count, 1))
        return;
    for (ssize_t i = -zeros, left = first_group; i < count; i++, left--) {
        if (!left) {
            builder_add_character(builder, separator);
            left = group;
        }
        builder_add_character(builder, i < 0 ? '0' : digits[i]);
    }
}

void builder_add_numeral(Builder *builder, const Numeral *numeral, const FormatSpec *spec)
{
    const char *text = numeral->text;
    char sign = numeral->is_negative ? '-' : spec->sign == '-' ? 0 : spec->sign;
    ssize_t given = numeral->digit_count, prefix = numeral->prefix ? strlen(numeral->prefix) : 0;
    ssize_t fraction = 0;
    if (spec->fraction_grouping && given < numeral->length && text[given] == '.')
        while (given + 1 + fraction < numeral->length &&
               (unsigned)text[given + 1 + fraction] - '0' < 10)
            fraction++;

    /* What the width leaves for the digits and their separators, less those. */
    ssize_t padding =
        spec->width - (sign != 0) - prefix - (numeral->length - given) - (fraction - 1) / 3;
    ssize_t digits = given > spec->minimum_digits ? given : spec->minimum_digits;
    char separator = given ? spec->grouping : 0;
    int group = separator && is_one_of(spec->type, "boxX") ? 4 : 3;
    if (separator) {
        /* Leading zeros are grouped like any other digits. */
        ssize_t filling = padding > 0 ? padding - (padding - 1) / (group + 1) : 0;
        if (spec->fill == '0' && spec->align == '=' && filling > digits)
            digits = filling;
        padding -= (digits - 1) / group;
    }
    padding = padding > digits ? padding - digits : 0;
    ssize_t before = padding_before(padding, spec->align ? spec->align : '>');
    ssize_t inside = spec->align == '=' ? padding : 0;

    builder_add_fill(builder, spec->fill, before);
    if (sign)
        builder_add_character(builder, sign);
    if (prefix)
        builder_add_ascii(builder, numeral->prefix, prefix);
    builder_add_fill(builder, spec->fill, inside);
    ssize_t written = separator || fraction ? given : 0;
    if (written)
        add_grouped(builder, digits - given, text, given, separator, group,
                    separator ? (digits - 1) % group + 1 : digits);
    else
        builder_add_fill(builder, '0', digits - given);
    if (fraction) {
        add_grouped(builder, 0, text + written, 1 + fraction, spec->fraction_grouping, 3, 1 + 3);
        written += 1 + fraction;
    }
    builder_add_ascii(builder, text + written, numeral->length - written);
    builder_add_fill(builder, spec->fill, padding - before - inside);
}

static bool add_str(Builder *builder, Object *value, const FormatSpec *spec)
{
    if (spec->type && spec->type != 's')
        return format_unknown_type(spec, value);
    const char *refused = spec->sign == ' '        ? "Space"
                          : spec->sign             ? "Sign"
                          : spec->no_negative_zero ? "Negative zero coercion (z)"
                          : spec->alternate        ? "Alternate form (#)"
                          : spec->align == '='     ? "'=' alignment"
                                                   : NULL;
    if (refused)
        return raise_error(&ValueError, "%s not allowed in string format specifier", refused);
    ssize_t length = str_length(value);
    if (spec->precision >= 0 && spec->precision < length)
        length = spec->precision;
    ssize_t padding = spec->width > length ? spec->width - length : 0;
    ssize_t before = padding_before(padding, spec->align);
    builder_add_fill(builder, spec->fill, before);
    builder_add_slice(builder, value, 0, length);
    builder_add_fill(builder, spec->fill, padding - before);
    return true;
}

void builder_add_decimal(Builder *builder, int64_t value)
{
    char room[24], *end = room + sizeof room;
    char *start = write_decimal_backwards(end, value < 0 ? -(uint64_t)value : (uint64_t)value);
    if (value < 0)
        *--start = '-';
    builder_add_ascii(builder, start, end - start);
}

/* A str or a number, by the rules of its built-in type. */
static bool add_built_in(Builder *builder, Object *value, Object *text, ssize_t start, ssize_t end)
{
    if (value->kind == KIND_INT && start == end) {
        builder_add_decimal(builder, int_value(value));
        return !builder->failed;
    }
    FormatSpec spec = DEFAULT_FORMAT_SPEC;
    if (start < end && !BY_WIDTH(str_width(text), parse_spec, text, start, end, value, &spec))
        return builder_fail(builder);
    bool succeeded = is_int(value)     ? int_format(builder, value, &spec)
                     : is_float(value) ? float_format(builder, value, &spec)
                     : is_str(value)   ? add_str(builder, value, &spec)
                                       : complex_format(builder, value, &spec);
    return succeeded ? !builder->failed : builder_fail(builder);
}

bool builder_add_formatted_by_slice(Builder *builder, Object *value, Object *text, ssize_t start,
                                    ssize_t end)
{
    if (UNLIKELY(builder->failed))
        return false;
    if (value->kind == KIND_STR && start == end) {
        builder_add(builder, value);
        return !builder->failed;
    }
    if (LIKELY(has_plain_format(value)))
        return add_built_in(builder, value, text, start, end);
    OWNED Object *spec = str_substring(text, start, end);
    return builder_add_steal(builder, spec ? object_format(value, spec) : NULL);
}

bool builder_add_formatted(Builder *builder, Object *object, Object *spec)
{
    return builder_add_formatted_by_slice(builder, object, spec ? spec : EMPTY_STR, 0,
                                          spec ? str_length(spec) : 0);
}

bool builder_add_repr(Builder *builder, Object *object)
{
    if (builder->failed)
        return false;
    if (object->kind == KIND_INT || object->kind == KIND_FLOAT)
        return add_built_in(builder, object, NULL, 0, 0);
    if (object->kind != KIND_STR)
        return builder_add_steal(builder, object_repr(object));
    Text text = text_of_str(object);
    builder_add_quoted(builder, &text);
    return !builder->failed;
}

Object *format_method(Object *self, Args args)
{
    Str *spec = NULL;
    if (!PARSE_AS("__format__", args, REQUIRED(spec)))
        return NULL;
    if (!spec->length)
        return object_str(self);
    BUILDER(result);
    add_built_in(&result, self, AS_OBJECT(spec), 0, spec->length);
    return builder_finish(&result);
}
