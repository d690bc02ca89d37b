/* decode.c: bytes to text.
 *
 * Each `decode_` function adds characters from `at` up to the first fault, which starts at `size`
 * if there is none. */
#include <errno.h>
#include <iconv.h>

#include "runtime/objects/codec/fault.h"
#include "runtime/objects/text/character_names.h"
#include "runtime/objects/text/scanner.h"

/* The faults that more input could mend. */
static const char cut_short[] = "unexpected end of data", cut_short_unit[] = "truncated data",
                  cut_short_in_iconv[] = "incomplete multibyte sequence";

static Fault decode_utf8(Builder *result, const Codec *codec, const uint8_t *data, ssize_t at,
                         ssize_t size)
{
    static const char *const reasons[] = {[UTF8_BAD_START] = "invalid start byte",
                                          [UTF8_BAD_CONTINUATION] = "invalid continuation byte",
                                          [UTF8_CUT_SHORT] = cut_short};
    bool allows_surrogates = handler_is(codec, "surrogatepass");
    while (at < size) {
        Utf8Step step = utf8_read(data + at, size - at, allows_surrogates);
        if (step.status != UTF8_VALID)
            return (Fault){at, at + step.size, reasons[step.status]};
        builder_add_character(result, step.character);
        at += step.size;
    }
    return (Fault){size, size, NULL};
}

static Fault decode_ascii(Builder *result, const uint8_t *data, ssize_t at, ssize_t size)
{
    for (; at < size && data[at] <= LAST_ASCII; at++)
        builder_add_character(result, data[at]);
    return (Fault){at, at + 1, "ordinal not in range(128)"};
}

static Fault decode_by_iconv(Builder *result, const Codec *codec, const uint8_t *data, ssize_t at,
                             ssize_t size)
{
    char *input = (char *)data + at;
    size_t left = size - at;
    bool is_shift_jis = strcmp(codec->name, "shift_jis") == 0;
    int problem;
    do {
        uint32_t characters[1024];
        char *output = (char *)characters;
        size_t room = sizeof characters;
        problem = iconv(codec->converter, &input, &left, &output, &room) == (size_t)-1 ? errno : 0;
        Text text = {(uint8_t *)characters, (uint32_t *)output - characters, 4, LAST_CHARACTER,
                     FAMILY_STR};
        /* Python reads Shift JIS as a superset of ASCII. iconv has a yen and an overline. */
        for (uint32_t *next = characters; is_shift_jis && next < (uint32_t *)output; next++)
            *next = *next == 0xA5 ? '\\' : *next == 0x203E ? '~' : *next;
        builder_add_part(result, &text, 0, text.length);
    } while (problem == E2BIG);
    at = size - (ssize_t)left;
    if (problem == EINVAL)
        return (Fault){at, size, cut_short_in_iconv};
    return (Fault){at, at + 1, "illegal multibyte sequence"};
}

/* iconv is asked once about each byte. That is quicker, and keeps it from joining accents. */
static Fault decode_by_table(Builder *result, const Codec *codec, const uint8_t *data, ssize_t at,
                             ssize_t size)
{
    static char name[sizeof codec->name];
    static uint16_t table[LAST_LATIN1 + 1];
    if (strcmp(name, codec->name) != 0) {
        strcpy(name, codec->name);
        for (size_t byte = 0; byte < COUNT_OF(table); byte++) {
            uint32_t character = LAST_BASIC;
            char *output = (char *)&character;
            size_t room = sizeof character;
            iconv(codec->converter, &(char *){&(char){(char)byte}}, &(size_t){1}, &output, &room);
            iconv(codec->converter, NULL, NULL, &output, &room);
            table[byte] = character;
        }
    }
    if (!builder_reserve(result, size - at, sizeof *table))
        return (Fault){size, size, NULL};
    uint16_t *target = (uint16_t *)result->data + result->length;
#pragma GCC unroll 4
    for (; at < size; at++) {
        if ((*target = table[data[at]]) == LAST_BASIC)
            break;
        target++;
    }
    result->length = target - (uint16_t *)result->data;
    return (Fault){at, at + 1, NULL};
}

ALWAYS_INLINE uint32_t unit_at(int size, const Codec *codec, const uint8_t *data)
{
    uint32_t unit = load_bytes(data, size);
    return codec->is_big_endian ? unit_swapped(size, unit) : unit;
}

/* UTF-16 and UTF-32. */
ALWAYS_INLINE Fault decode_units(int unit, Builder *result, const Codec *codec, const uint8_t *data,
                                 ssize_t at, ssize_t size)
{
    bool allows_surrogates = handler_is(codec, "surrogatepass");
    for (; at + unit <= size; at += unit) {
        uint32_t character = unit_at(unit, codec, data + at);
        if (UNLIKELY(character > LAST_CHARACTER))
            return (Fault){at, at + unit, "code point not in range(0x110000)"};
        if (UNLIKELY(is_surrogate(character))) {
            bool is_high = unit == 2 && character < LOW_SURROGATES;
            uint32_t low = is_high && at + 4 <= size ? unit_at(2, codec, data + at + 2) : 0;
            if (low - LOW_SURROGATES < SURROGATE_SPAN) {
                character = surrogates_joined(character, low);
                at += unit;
            } else if (!allows_surrogates) {
                return is_high && at + 4 > size
                           ? (Fault){at, size, cut_short}
                           : (Fault){at, at + unit,
                                     unit == 4 ? "code point in surrogate code point "
                                                 "range(0xd800, 0xe000)"
                                     : is_high ? "illegal UTF-16 surrogate"
                                               : "illegal encoding"};
            }
        }
        builder_add_character(result, character);
    }
    return (Fault){at, size, cut_short_unit};
}

/* Reads the escape whose backslash is just behind the scanner, or gives what is wrong with it. */
static const char *decode_escape(Builder *result, Scanner *scanner, bool is_raw)
{
    static const char letters[] = "abfnrtv\\'\"", meanings[] = "\a\b\f\n\r\t\v\\'\"";
    uint32_t letter = scanner_next(scanner), character = 0;
    int digits = letter == 'u' ? 4 : letter == 'U' ? 8 : letter == 'x' && !is_raw ? 2 : 0;
    const char *simple = letter - 1 < LAST_ASCII ? strchr(letters, (int)letter) : NULL;
    if (digits) {
        if (scanner_read_digits(scanner, 16, digits, &character) < digits)
            return digits == 2   ? "truncated \\xXX escape"
                   : digits == 4 ? "truncated \\uXXXX escape"
                                 : "truncated \\UXXXXXXXX escape";
        if (character > LAST_CHARACTER)
            return is_raw ? "\\Uxxxxxxxx out of range" : "illegal Unicode character";
    } else if (letter == END_OF_TEXT) {
        if (!is_raw)
            return "\\ at end of string";
        character = '\\';
    } else if (is_raw || !(simple || letter - '0' < 8 || letter == 'N' || letter == '\n')) {
        builder_add_character(result, '\\');
        character = letter;
    } else if (letter == '\n') {
        return NULL;
    } else if (letter == 'N') {
        const char *name = (const char *)scanner->data + scanner->at + 1;
        if (!scanner_accept(scanner, '{'))
            return "malformed \\N character escape";
        ssize_t length = 0;
        for (; scanner->at < scanner->end && scanner_peek(scanner) != '}'; length++)
            scanner->at++;
        if (!length || !scanner_accept(scanner, '}'))
            return "malformed \\N character escape";
        if ((character = character_named(name, length)) > LAST_CHARACTER)
            return "unknown Unicode character name";
    } else if (simple) {
        character = meanings[simple - letters];
    } else {
        scanner->at--;
        scanner_read_digits(scanner, 8, 3, &character);
    }
    builder_add_character(result, character);
    return NULL;
}

static Fault decode_escapes(Builder *result, bool is_raw, const uint8_t *data, ssize_t at,
                            ssize_t size)
{
    for (Scanner scanner = {data, 1, at, size}; (at = scanner.at) < size;) {
        const char *reason;
        if (!scanner_accept(&scanner, '\\'))
            builder_add_character(result, scanner_next(&scanner));
        else if ((reason = decode_escape(result, &scanner, is_raw)))
            return (Fault){at, scanner.at, reason};
    }
    return (Fault){size, size, NULL};
}

static Fault decode_to_fault(Builder *result, const Codec *codec, const uint8_t *data, ssize_t at,
                             ssize_t size)
{
    if (codec->encoding != ENCODING_OTHER)
        return codec->encoding == ENCODING_UTF8 ? decode_utf8(result, codec, data, at, size)
                                                : decode_ascii(result, data, at, size);
    if (codec->scheme == SCHEME_ICONV)
        return (is_charmap(codec) ? decode_by_table : decode_by_iconv)(result, codec, data, at,
                                                                       size);
    if (unit_size(codec))
        return unit_size(codec) == 2 ? decode_units(2, result, codec, data, at, size)
                                     : decode_units(4, result, codec, data, at, size);
    return decode_escapes(result, codec->scheme == SCHEME_RAW_ESCAPES, data, at, size);
}

/* Learns the order of bytes, which errors then name, and gives the size of the mark. */
static int take_unit_mark(Codec *codec, const uint8_t *data, ssize_t size)
{
    int unit = unit_size(codec);
    uint32_t first = size < unit ? 0 : unit_at(unit, codec, data);
    codec->is_big_endian = first == unit_swapped(unit, BYTE_ORDER_MARK);
    codec->mark_due = size < unit;
    strcpy(codec->name + strlen("utf-16"), codec->is_big_endian ? "-be" : "-le");
    return codec->is_big_endian || first == BYTE_ORDER_MARK ? unit : 0;
}

static bool handle_decoding_fault(Builder *result, const Codec *codec, const uint8_t *data,
                                  ssize_t size, Fault *place)
{
    const Fault fault = *place;
    if (handler_is(codec, "replace")) {
        builder_add_character(result, REPLACEMENT_CHARACTER);
    } else if (handler_is(codec, "backslashreplace")) {
        for (ssize_t i = fault.start; i < fault.end; i++)
            builder_add_escape(result, data[i]);
    } else if (handler_is(codec, "surrogateescape") && data[fault.start] > LAST_ASCII) {
        for (place->end = fault.start; place->end < fault.end && data[place->end] > LAST_ASCII;)
            builder_add_character(result, ESCAPED_BYTES + data[place->end++]);
    } else if (handler_is(codec, "xmlcharrefreplace")) {
        return raise_error(&TypeError,
                           "don't know how to handle UnicodeDecodeError in error callback");
    } else if (!handler_is(codec, "ignore")) {
        OWNED Object *input = bytes_new(data, size);
        return input && raise_fault(codec, &UnicodeDecodeError, input, fault);
    }
    return true;
}

static Object *decode_with_care(Codec *codec, const uint8_t *data, ssize_t size, size_t *used)
{
    BUILDER(result);
    Fault fault = {.end =
                       codec->mark_due && unit_size(codec) ? take_unit_mark(codec, data, size) : 0};
    while (!result.failed) {
        fault = decode_to_fault(&result, codec, data, fault.end, size);
        bool may_be_finished =
            used && (fault.reason == cut_short || fault.reason == cut_short_unit ||
                     fault.reason == cut_short_in_iconv);
        if (fault.start == size || may_be_finished || result.failed)
            break;
        if (!handle_decoding_fault(&result, codec, data, size, &fault))
            return NULL;
    }
    if (used)
        *used = fault.start;
    return builder_finish(&result);
}

/* The size without a last character that is unfinished. */
static size_t whole_utf8_size(const uint8_t *data, size_t size)
{
    for (size_t tail = 1; tail < 4 && tail <= size; tail++)
        if (utf8_read(data + size - tail, tail, true).status == UTF8_CUT_SHORT)
            return size - tail;
    return size;
}

static Object *decode_piece(Codec *codec, const uint8_t *data, size_t size, size_t *used)
{
    if (used && codec->encoding == ENCODING_UTF8)
        size = whole_utf8_size(data, size);
    if (used)
        *used = size;
    if (codec->encoding == ENCODING_UTF8) {
        Object *text = utf8_decode_faultless(data, size);
        if (text || error_pending())
            return text;
        used = NULL; /* what is cut short now is followed by the start of another character */
    } else if (codec->encoding == ENCODING_LATIN1 ||
               (codec->encoding == ENCODING_ASCII &&
                characters_widest(data, 1, (ssize_t)size) == LAST_ASCII)) {
        return str_from_characters(data, (ssize_t)size, 1);
    }
    return decode_with_care(codec, data, (ssize_t)size, used);
}

Object *codec_decode(Codec *codec, const void *data, size_t size, size_t *used)
{
    if (unit_size(codec))
        return decode_with_care(codec, data, (ssize_t)size, used);
    size_t mark = codec->mark_due && size >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    Object *text = decode_piece(codec, (const uint8_t *)data + mark, size - mark, used);
    if (text && used && (*used += mark))
        codec->mark_due = false;
    return text;
}

Object *str_decode(const void *data, size_t size, const char *encoding, const char *errors)
{
    Object *quick =
        encoding && strcmp(encoding, "utf-8") ? NULL : utf8_decode_faultless(data, size);
    if (quick || error_pending())
        return quick;
    __attribute__((cleanup(codec_close))) Codec codec;
    return codec_open(&codec, encoding, errors, true) ? codec_decode(&codec, data, size, NULL)
                                                      : NULL;
}

Object *str_from_system(const char *text)
{
    return str_decode(text, strlen(text), NULL, "surrogateescape");
}
