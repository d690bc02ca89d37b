/* percent.c: `template % values`, for str, bytes and bytearray.
 *
 *     directive: "%" ["(" key ")"] flag* [width | "*"] ["." (precision | "*")] [h | l | L] letter
 *
 * Each directive is read into a FormatSpec, so numbers are written as format() writes them.
 *
 * Seen from Python: '%s' % s is s. */
#include <limits.h>

#include "runtime/objects/float.h"
#include "runtime/objects/format.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/text/scanner.h"
#include "runtime/objects/text/unicode.h"
#include "runtime/objects/tuple.h"

typedef struct {
    Text template;
    Object *values;       /* the right operand */
    Object *const *items; /* those of a tuple, or else the operand alone */
    ssize_t count, used;
    ssize_t position; /* of the current % */
    Object *key;      /* owned; the current directive's, or NULL */
    bool has_had_key;
} Formatting;

/* Says which value was at fault, and then the message. */
COLD static bool complain(Formatting *formatting, Type *type, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    OWNED Object *message = str_format_list(format, arguments);
    va_end(arguments);
    if (!message)
        return false;
    if (formatting->key)
        return raise_error(type, "format argument %R: %S", formatting->key, message);
    if (is_tuple(formatting->values))
        return raise_error(type, "format argument %zd: %S", formatting->used, message);
    return raise_error(type, "format argument: %S", message);
}

static bool complain_of_template(Formatting *formatting, const char *fault)
{
    return raise_error(&ValueError, "%s at position %zd", fault, formatting->position);
}

COLD static bool complain_of_letter(Formatting *formatting, uint32_t letter, ssize_t position)
{
    if (letter <= LAST_ASCII && has_trait(letter, TRAIT_ALPHA))
        return raise_error(&ValueError, "unsupported format %%%c at position %zd", letter,
                           formatting->position);
    bool is_printable = has_trait(letter, TRAIT_PRINTABLE);
    OWNED Object *shown = letter <= LAST_ASCII && is_printable
                              ? str_format(letter == '\'' ? "\"%c\"" : "'%c'", letter)
                          : formatting->template.family != FAMILY_STR
                              ? str_format("with code 0x%02x", letter)
                          : is_printable ? str_format("'%c' (U+%04X)", letter, letter)
                                         : str_format("U+%04X", letter);
    return shown && raise_error(&ValueError,
                                "stray %% at position %zd or unexpected format character %S at "
                                "position %zd",
                                formatting->position, shown, position);
}

static Object *next_value_peek(Formatting *formatting)
{
    if (formatting->used < formatting->count)
        return formatting->items[formatting->used++];
    return raise_error(&TypeError, "not enough arguments for format string (got %zd)",
                       formatting->count);
}

static bool takes_mapping(Formatting *formatting)
{
    Object *values = formatting->values;
    return values->type->get_item && !is_tuple(values) && !is_str(values) &&
           (formatting->template.family == FAMILY_STR || !values->type->view);
}

/* From just after the opening bracket. */
static bool read_key(Formatting *formatting, Scanner *scanner)
{
    if (!takes_mapping(formatting))
        return raise_error(&TypeError, "format requires a mapping, not %T", formatting->values);
    ssize_t start = scanner->at;
    for (ssize_t depth = 1; depth;) {
        uint32_t character = scanner_next(scanner);
        if (character == END_OF_TEXT)
            return complain_of_template(formatting, "stray % or incomplete format key");
        depth += (character == '(') - (character == ')');
    }
    formatting->has_had_key = true;
    return (formatting->key = text_copy(&formatting->template, start, scanner->at - 1));
}

static bool read_star(Formatting *formatting, const char *meaning, ssize_t limit, ssize_t *count)
{
    if (formatting->key)
        return complain_of_template(formatting,
                                    "* cannot be used with a parenthesised mapping key");
    if (!is_tuple(formatting->values))
        formatting->used = formatting->count; /* a lone value cannot serve twice */
    Object *value = next_value_peek(formatting);
    if (!value)
        return false;
    if (!is_int(value))
        return complain(formatting, &TypeError, "* requires int, not %T", value);
    if (int_is_big(value) || int_value(value) > limit || int_value(value) < -limit)
        return complain(formatting, &OverflowError, "too big for %s", meaning);
    *count = int_value(value);
    return true;
}

ALWAYS_INLINE bool read_spec(Formatting *formatting, Scanner *scanner, FormatSpec *spec)
{
    bool to_left = false, zeros = false;
    for (;; scanner->at++) {
        uint32_t flag = scanner_peek(scanner);
        if (flag == '-')
            to_left = true;
        else if (flag == '0')
            zeros = true;
        else if (flag == '#')
            spec->alternate = true;
        else if (flag == '+' || flag == ' ')
            spec->sign = spec->sign == '+' ? '+' : (char)flag;
        else
            break;
    }
    if (scanner_accept(scanner, '*')) {
        if (!read_star(formatting, "width", SSIZE_MAX, &spec->width))
            return false;
        to_left |= spec->width < 0;
        spec->width = spec->width < 0 ? -spec->width : spec->width;
    } else if (!scanner_read_count(scanner, &spec->width)) {
        return complain_of_template(formatting, "width too big");
    }
    if (scanner_accept(scanner, '.')) {
        if (scanner_accept(scanner, '*')) {
            if (!read_star(formatting, "precision", INT_MAX, &spec->precision))
                return false;
        } else if (!scanner_read_count(scanner, &spec->precision) || spec->precision > INT_MAX) {
            return complain_of_template(formatting, "precision too big");
        }
        spec->precision = spec->precision < 0 ? 0 : spec->precision;
    }
    spec->type = scanner_next(scanner);
    if (spec->type == 'h' || spec->type == 'l' || spec->type == 'L')
        spec->type = scanner_next(scanner);
    spec->align = to_left ? '<' : zeros ? '=' : '>';
    spec->fill = spec->align == '=' ? '0' : ' ';
    return spec->type != END_OF_TEXT || complain_of_template(formatting, "stray %");
}

static bool add_integer(Builder *result, Formatting *formatting, Object *value, FormatSpec *spec)
{
    uint32_t letter = spec->type;
    bool is_decimal = letter != 'x' && letter != 'X' && letter != 'o';
    OWNED Object *integer = NULL;
    if (is_int(value))
        integer = incref(value);
    else if (is_decimal && value->type->to_int)
        integer = object_call(AS_OBJECT(&int_type), ARGS(value));
    else if (value->type->to_index)
        integer = object_to_index(value);
    if (!integer && (!error_pending() || error_catch(&TypeError)))
        return complain(formatting, &TypeError, "%%%c requires %s, not %T", letter,
                        is_decimal ? "a real number" : "an integer", value);
    spec->type = is_decimal ? 'd' : letter;
    spec->minimum_digits = spec->precision < 0 ? 0 : spec->precision;
    spec->precision = -1;
    return integer && int_format(result, integer, spec);
}

static bool add_float(Builder *result, Formatting *formatting, Object *value, FormatSpec *spec)
{
    if (value->kind == KIND_FLOAT)
        return float_format(result, value, spec);
    double number;
    if (!object_to_double(value, &number))
        return error_catch(&TypeError) &&
               complain(formatting, &TypeError, "%%%c requires a real number, not %T", spec->type,
                        value);
    OWNED Object *converted = float_new(number);
    return converted && float_format(result, converted, spec);
}

static bool add_character(Builder *result, Formatting *formatting, Object *value)
{
    bool for_str = formatting->template.family == FAMILY_STR;
    const char *wanted =
        for_str ? "an integer or a unicode character" : "an integer in range(256) or a single byte";
    ssize_t character;
    if (for_str ? is_str(value) : is_bytes(value) || has_type(value, &bytearray_type)) {
        Text text = text_of(value);
        if (text.length != 1)
            return complain(formatting, &TypeError, "%%c requires %s, not a %s of length %zd",
                            wanted,
                            for_str           ? "string"
                            : is_bytes(value) ? "bytes object"
                                              : "bytearray object",
                            text.length);
        character = text_at(&text, 0);
    } else if (!object_to_size(value, &character, NULL)) {
        return error_catch(&TypeError) &&
               complain(formatting, &TypeError, "%%c requires %s, not %T", wanted, value);
    }
    if (character < 0 || character > (for_str ? LAST_CHARACTER : LAST_LATIN1))
        return complain(formatting, &OverflowError, "%%c argument not in range(%s)",
                        for_str ? "0x110000" : "256");
    builder_add_character(result, character);
    return true;
}

static Object *value_as_text(Formatting *formatting, Object *value, uint32_t letter)
{
    if (formatting->template.family == FAMILY_STR)
        return letter == 's'   ? object_str(value)
               : letter == 'r' ? object_repr(value)
                               : object_ascii(value);
    if (letter == 'r' || letter == 'a')
        return object_ascii(value);
    if (!value->type->view && !type_lookup_peek(value->type, NAME(__bytes__))) {
        complain(formatting, &TypeError,
                 "%%b requires a bytes-like object, or an object that implements __bytes__, not %T",
                 value);
        return NULL;
    }
    return bytes_convert(value);
}

/* The directives that give no number are padded with spaces, whatever the flags say. */
static bool add_text(Builder *result, Formatting *formatting, Object *value, FormatSpec *spec)
{
    ssize_t start = result->length;
    if (spec->type == 'c') {
        if (!add_character(result, formatting, value))
            return false;
    } else {
        OWNED Object *shown = value_as_text(formatting, value, spec->type);
        if (!shown)
            return false;
        Text text = text_of(shown);
        bool is_cut = spec->precision >= 0 && spec->precision < text.length;
        builder_add_part(result, &text, 0, is_cut ? spec->precision : text.length);
    }
    spec->fill = ' ';
    spec->align = spec->align == '<' ? '<' : '>';
    builder_pad(result, start, spec, '>');
    return true;
}

/* From just after the %. */
ALWAYS_INLINE bool add_directive(Builder *result, Formatting *formatting, Scanner *scanner)
{
    /* A bare %s or %d of the obvious type is most of what programs write. */
    if (formatting->used < formatting->count && formatting->template.family == FAMILY_STR &&
        !formatting->has_had_key) {
        Object *next = formatting->items[formatting->used];
        if (has_plain_format(next) && (scanner_accept(scanner, 's') ||
                                       (next->kind == KIND_INT && scanner_accept(scanner, 'd')))) {
            formatting->used++;
            return builder_add_formatted(result, next, NULL);
        }
    }
    OWNED Object *value = NULL;
    if (scanner_accept(scanner, '(')) {
        if (!read_key(formatting, scanner) ||
            !(value = object_get_item(formatting->values, formatting->key)))
            return false;
    } else if (formatting->has_had_key) {
        return complain_of_template(formatting, "format requires a parenthesised mapping key");
    }
    FormatSpec spec = DEFAULT_FORMAT_SPEC;
    if (!read_spec(formatting, scanner, &spec) ||
        (!value && !(value = incref_optional(next_value_peek(formatting)))))
        return false;
    if (spec.type == 'b' && formatting->template.family != FAMILY_STR)
        spec.type = 's';
    // clang-format off
    switch (spec.type) {
    case 'd': case 'i': case 'u': case 'x': case 'X': case 'o':
        return add_integer(result, formatting, value, &spec);
    case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        return add_float(result, formatting, value, &spec);
    case 's': case 'r': case 'a': case 'c':
        return add_text(result, formatting, value, &spec);
    default:
        return complain_of_letter(formatting, spec.type, scanner->at - 1);
    }
    // clang-format on
}

ALWAYS_INLINE bool add_all(int width, Builder *result, Formatting *formatting)
{
    Scanner scanner = {formatting->template.data, width, 0, formatting->template.length};
    while (scanner.at < scanner.end) {
        ssize_t literal = scanner.at;
        while (scanner.at < scanner.end && scanner_peek(&scanner) != '%')
            scanner.at++;
        builder_add_part(result, &formatting->template, literal, scanner.at);
        formatting->position = scanner.at;
        if (result->failed || !scanner_accept(&scanner, '%'))
            break;
        bool succeeded = true;
        if (scanner_accept(&scanner, '%'))
            builder_add_character(result, '%');
        else
            succeeded = add_directive(result, formatting, &scanner);
        CLEAR(formatting->key);
        if (!succeeded)
            return false;
    }
    return !result->failed;
}

Object *text_percent(Object *template, Object *values)
{
    if (!is_str(template) && !is_bytes(template) && !has_type(template, &bytearray_type))
        return incref(NotImplemented);
    /* A value's __repr__ could change a bytearray, so the directives are read from a copy. */
    Text original = text_of(template);
    OWNED Object *steady = original.family == FAMILY_BYTEARRAY
                               ? bytes_new(original.data, original.length)
                               : incref(template);
    if (!steady)
        return NULL;
    Formatting formatting = {
        .template = text_of(steady),
        .values = values,
        .items = is_tuple(values) ? tuple_items(values) : &values,
        .count = is_tuple(values) ? tuple_length(values) : 1,
    };
    if (original.family == FAMILY_STR && original.length == 2 && formatting.count == 1 &&
        str_equals_text(template, "%s") && formatting.items[0]->kind == KIND_STR)
        return incref(formatting.items[0]);

    BUILDER(result);
    if (!BY_WIDTH(original.width, add_all, &result, &formatting))
        return NULL;
    if (formatting.used < formatting.count && !takes_mapping(&formatting))
        return raise_error(
            &TypeError, "not all arguments converted during %s formatting (required %zd, got %zd)",
            original.family == FAMILY_STR ? "string" : "bytes", formatting.used, formatting.count);
    return builder_finish_as(&result, original.family, ROUTE_CACHED);
}
