/* convert.c: the methods of bytes and bytearray that decode, translate, and use hexadecimal. */
#include "runtime/objects/bytes/shared.h"
#include "runtime/objects/text/scanner.h"
#include "runtime/objects/text/unicode.h"

Object *bytes_decode(Object *self, Args args)
{
    const char *encoding = NULL, *errors = NULL;
    if (!PARSE(args, NAMED_OPTIONAL(encoding), NAMED_OPTIONAL(errors)))
        return NULL;
    Text text = text_of(self);
    return str_decode(text.data, text.length, encoding, errors);
}

/* Gives how many of `most` pairs come before a space or a fault. */
static ssize_t read_hex_pairs(uint8_t *restrict target, const uint8_t *text, ssize_t most)
{
    for (ssize_t i = 0; i < most; i++) {
        int high = digit_value((char)text[2 * i]), low = digit_value((char)text[2 * i + 1]);
        if ((high | low) > 15)
            return i;
        target[i] = high << 4 | low;
    }
    return most;
}

Object *bytes_fromhex(Object *type, Args args)
{
    Object *string = NULL;
    Text text;
    if (!PARSE(args, REQUIRED(string)))
        return NULL;
    if (is_str(string))
        text = text_of_str(string);
    else if (!string->type->view)
        return raise_error(&TypeError, "fromhex() argument must be str or bytes-like, not %T",
                           string);
    else if (!text_of_buffer(string, &text))
        return NULL;
    BUILDER(result);
    for (Scanner scanner = {text.data, text.width, 0, text.length}; scanner.at < scanner.end;) {
        if (text.width == 1 && builder_reserve(&result, (scanner.end - scanner.at) / 2, 1)) {
            ssize_t count = read_hex_pairs(result.data + result.length, text.data + scanner.at,
                                           (scanner.end - scanner.at) / 2);
            result.length += count;
            if ((scanner.at += 2 * count) == scanner.end)
                break;
        }
        uint32_t first = scanner_next(&scanner);
        int high = hex_digit_value(first);
        if (high < 0 && has_trait(first, TRAIT_BYTE_SPACE))
            continue;
        if (high >= 0 && scanner.at == scanner.end)
            return raise_error(&ValueError,
                               "fromhex() arg must contain an even number of hexadecimal digits");
        int low = high < 0 ? -1 : hex_digit_value(scanner_next(&scanner));
        if (low < 0)
            return raise_error(&ValueError,
                               "non-hexadecimal number found in fromhex() arg at position %zd",
                               scanner.at - 1);
        builder_add_character(&result, high << 4 | low);
    }
    OWNED Object *bytes = builder_finish_as(&result, FAMILY_BYTES, ROUTE_CACHED);
    return !bytes || AS_TYPE(type) == &bytes_type ? GIVE(bytes) : object_call(type, ARGS(bytes));
}

static bool read_separator(Object *sep, uint8_t *separator)
{
    ssize_t length = object_length(sep);
    if (length != 1)
        return length >= 0 && raise_error(&ValueError, "sep must be length 1.");
    if (!is_str(sep) && !is_bytes(sep))
        return raise_error(&TypeError, "sep must be str or bytes.");
    Text text = text_of(sep);
    *separator = text_at(&text, 0);
    return text_at(&text, 0) <= LAST_ASCII || raise_error(&ValueError, "sep must be ASCII.");
}

ALWAYS_INLINE uint8_t hex_digit(uint8_t value)
{
    return value + '0' + ((int8_t)value > 9 ? 'a' - '0' - 10 : 0);
}

ALWAYS_INLINE void write_hex(uint8_t *restrict target, const uint8_t *restrict bytes, ssize_t count)
{
    for (ssize_t i = 0; i < count; i++) {
        target[2 * i] = hex_digit(bytes[i] >> 4);
        target[2 * i + 1] = hex_digit(bytes[i] & 15);
    }
}

Object *bytes_hex(Object *self, Args args)
{
    Object *sep = NULL;
    int bytes_per_sep = 1;
    uint8_t separator = 0;
    if (!PARSE(args, NAMED_OPTIONAL(sep), NAMED_OPTIONAL(bytes_per_sep)) ||
        (sep && !read_separator(sep, &separator)))
        return NULL;
    const Text text = text_of(self);
    if (!text.length)
        return incref(EMPTY_STR);
    ssize_t group = !sep || !bytes_per_sep ? text.length : bytes_per_sep;
    /* Groups count from the right, unless their size is negative. */
    ssize_t end = group > 0 ? (text.length - 1) % group + 1 : -group;
    group = group > 0 ? group : -group;
    Object *result = str_allocate(2 * text.length + (text.length - 1) / group, LAST_ASCII);
    if (!result)
        return NULL;
    uint8_t *target = AS_STR(result)->data;
    for (ssize_t start = 0; start < text.length; start = end, end += group) {
        if (start)
            *target++ = separator;
        end = end < text.length ? end : text.length;
        write_hex(target, text.data + start, end - start);
        target += 2 * (end - start);
    }
    return result;
}

enum { TABLE_SIZE = 256 };

Object *bytes_maketrans(Object *self, Args args)
{
    View from, to;
    if (!PARSE(args, REQUIRED(from), REQUIRED(to)))
        return NULL;
    if (from.length != to.length)
        return raise_error(&ValueError, "maketrans arguments must have same length");
    uint8_t table[TABLE_SIZE];
    for (int i = 0; i < TABLE_SIZE; i++)
        table[i] = i;
    for (ssize_t i = 0; i < from.length; i++)
        table[from.data[i]] = to.data[i];
    return bytes_new(table, TABLE_SIZE);
}

Object *bytes_translate(Object *self, Args args)
{
    Object *mapping = NULL;
    View delete = {0}, table = {NULL, TABLE_SIZE, false};
    if (!PARSE(args, REQUIRED(mapping), NAMED_OPTIONAL(delete)) ||
        (mapping != None && !object_view(mapping, &table)))
        return NULL;
    if (table.length != TABLE_SIZE)
        return raise_error(&ValueError, "translation table must be 256 characters long");
    bool is_deleted[TABLE_SIZE] = {false};
    for (ssize_t i = 0; i < delete.length; i++)
        is_deleted[delete.data[i]] = true;
    const Text text = text_of(self);
    BUILDER(result);
    if (!builder_reserve(&result, text.length, 1))
        return NULL;
    uint8_t *target = result.data;
    for (ssize_t i = 0; i < text.length; i++) {
        uint8_t byte = text.data[i];
        *target = table.data ? table.data[byte] : byte;
        target += !is_deleted[byte];
    }
    result.length = target - result.data;
    if (result.length == text.length && memcmp(result.data, text.data, text.length) == 0)
        return text_unchanged(self);
    return builder_finish_as(&result, text.family, ROUTE_CACHED);
}
