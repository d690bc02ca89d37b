/* encode.c: text to bytes. */
#include <iconv.h>

#include "runtime/objects/codec/fault.h"
#include "runtime/objects/text/blocks.h"

ALWAYS_INLINE char *write_unit(int size, const Codec *codec, char *target, uint32_t unit)
{
    unit = codec->is_big_endian ? unit_swapped(size, unit) : unit;
    return (char *)memcpy(target, &unit, size) + size;
}

/* One character in UTF-16 or UTF-32. */
ALWAYS_INLINE char *write_units(int size, const Codec *codec, char *target, uint32_t character)
{
    if (size == 4 || character <= LAST_BASIC)
        return write_unit(size, codec, target, character);
    target = write_unit(2, codec, target, high_surrogate(character));
    return write_unit(2, codec, target, low_surrogate(character));
}

static void add_escaped(Builder *result, uint32_t character, bool is_raw)
{
    if (is_raw ? character <= LAST_LATIN1 : character - ' ' <= '~' - ' ' && character != '\\')
        builder_add_character(result, character);
    else
        builder_add_short_escape(result, character);
}

/* Adds the bytes of one character, or gives false if it has none. */
static bool encode_character(Builder *result, const Codec *codec, uint32_t character)
{
    char bytes[16], *end = bytes;
    int unit = unit_size(codec);
    if (unit) {
        if (is_surrogate(character) && !handler_is(codec, "surrogatepass"))
            return false;
        end = write_units(unit, codec, end, character);
    } else if (codec->scheme != SCHEME_ICONV) {
        add_escaped(result, character, codec->scheme == SCHEME_RAW_ESCAPES);
    } else if (codec->encoding == ENCODING_OTHER) {
        char *input = (char *)&character;
        size_t left = sizeof character, room = sizeof bytes;
        if (iconv(codec->converter, &input, &left, &end, &room) == (size_t)-1)
            return false;
    } else if (codec->encoding == ENCODING_UTF8) {
        if (is_surrogate(character) && !handler_is(codec, "surrogatepass"))
            return false;
        end = (char *)utf8_write((uint8_t *)bytes, character);
    } else if (character <= (codec->encoding == ENCODING_ASCII ? LAST_ASCII : LAST_LATIN1)) {
        *end++ = (char)character;
    } else {
        return false;
    }
    builder_add_ascii(result, bytes, end - bytes);
    return true;
}

/* Adds whatever the handler puts in place of a character, or gives false if it has nothing. */
static bool encode_substitute(Builder *result, const Codec *codec, uint32_t character)
{
    BUILDER(substitute);
    if (handler_is(codec, "surrogateescape") && character - (ESCAPED_BYTES + 0x80) < 0x80 &&
        !unit_size(codec))
        builder_add_character(result, character - ESCAPED_BYTES);
    else if (handler_is(codec, "replace"))
        builder_add_character(&substitute, '?');
    else if (handler_is(codec, "backslashreplace"))
        builder_add_escape(&substitute, character);
    else if (handler_is(codec, "xmlcharrefreplace"))
        builder_add_format(&substitute, "&#%d;", (int)character);
    else if (!handler_is(codec, "ignore"))
        return false;
    for (ssize_t i = 0; i < substitute.length; i++)
        encode_character(result, codec, substitute.data[i]);
    return true;
}

/* A run of characters that cannot be encoded is reported as one fault. */
static bool raise_encoding_fault(const Codec *codec, Object *text, ssize_t start)
{
    Fault fault = {start, start + 1,
                   codec->encoding == ENCODING_ASCII    ? "ordinal not in range(128)"
                   : codec->encoding == ENCODING_LATIN1 ? "ordinal not in range(256)"
                   : codec->encoding == ENCODING_UTF8 || unit_size(codec)
                       ? "surrogates not allowed"
                       : "illegal multibyte sequence"};
    BUILDER(scratch);
    if (codec->encoding != ENCODING_OTHER || is_charmap(codec))
        while (fault.end < str_length(text) &&
               !encode_character(&scratch, codec, str_at(text, fault.end)))
            fault.end++;
    while (is_charmap(codec) && fault.start &&
           !encode_character(&scratch, codec, str_at(text, fault.start - 1)))
        fault.start--;
    return raise_fault(codec, &UnicodeEncodeError, text, fault);
}

/* Encodes as far as iconv can in one go, and gives the index that it reached. */
static ssize_t encode_run_by_iconv(Builder *result, const Codec *codec, const Text *text,
                                   ssize_t at)
{
    uint32_t characters[256];
    char bytes[8 * COUNT_OF(characters)], *input = (char *)characters, *output = bytes;
    size_t count = text->length - at, room = sizeof bytes;
    count = count < COUNT_OF(characters) ? count : COUNT_OF(characters);
    characters_copy(characters, 4, text->data + at * text->width, text->width, (ssize_t)count);
    size_t left = count * sizeof *characters;
    iconv(codec->converter, &input, &left, &output, &room);
    builder_add_ascii(result, bytes, output - bytes);
    return at + ((uint32_t *)input - characters);
}

/* The same for UTF-16 and UTF-32, up to a surrogate. */
ALWAYS_INLINE ssize_t encode_run_of_units(int unit, Builder *result, const Codec *codec,
                                          const Text text, ssize_t at)
{
    if (!builder_reserve(result, (text.length - at) * (text.width == 4 ? 4 : unit), 1))
        return text.length;
    char *end = (char *)result->data + result->length;
    ssize_t stop =
        BY_EACH_WIDTH(text.width, scan_until, text.data, at, text.length, is_any_surrogate, 0);
    if (text.width <= unit && !codec->is_big_endian) {
        characters_copy(end, unit, text.data + at * text.width, text.width, stop - at);
        end += (stop - at) * unit;
    } else {
        for (; at < stop; at++)
            end = write_units(unit, codec, end, text_at(&text, at));
    }
    result->length = end - (char *)result->data;
    return stop;
}

static ssize_t encode_run_of_ascii(Builder *result, const Text text, ssize_t at)
{
    ssize_t stop =
        BY_EACH_WIDTH(text.width, scan_until, text.data, at, text.length, is_above, LAST_ASCII);
    if (!builder_reserve(result, stop - at, 1))
        return text.length;
    characters_copy(result->data + result->length, 1, text.data + at * text.width, text.width,
                    stop - at);
    result->length += stop - at;
    return stop;
}

Object *codec_encode(Codec *codec, Object *text)
{
    const Text view = text_of_str(text);
    if (!codec->mark_due && codec->encoding != ENCODING_OTHER) {
        if (str_is_ascii(text) || (codec->encoding == ENCODING_LATIN1 && view.width == 1))
            return bytes_new(view.data, view.length);
        Object *bytes = codec->encoding == ENCODING_UTF8 ? utf8_encode_faultless(text) : NULL;
        if (bytes || error_pending())
            return bytes;
    }
    BUILDER(result);
    if (codec->mark_due)
        encode_character(&result, codec, BYTE_ORDER_MARK);
    codec->mark_due = false;
    for (ssize_t at = 0; at < view.length && !result.failed; at++) {
        if (codec->converter)
            at = encode_run_by_iconv(&result, codec, &view, at);
        else if (unit_size(codec))
            at = unit_size(codec) == 2 ? encode_run_of_units(2, &result, codec, view, at)
                                       : encode_run_of_units(4, &result, codec, view, at);
        else if (codec->scheme == SCHEME_ICONV)
            at = encode_run_of_ascii(&result, view, at);
        if (at == view.length)
            break;
        if (!encode_character(&result, codec, text_at(&view, at)) &&
            !encode_substitute(&result, codec, text_at(&view, at))) {
            raise_encoding_fault(codec, text, at);
            return NULL;
        }
    }
    if (codec->converter) {
        /* An encoding with shift states returns to its first one. */
        char bytes[16], *end = bytes;
        iconv(codec->converter, NULL, NULL, &end, &(size_t){sizeof bytes});
        builder_add_ascii(&result, bytes, end - bytes);
    }
    return builder_finish_as(&result, FAMILY_BYTES, ROUTE_CACHED);
}

Object *str_encode(Object *text, const char *encoding, const char *errors)
{
    bool is_utf8 = !encoding || strcmp(encoding, "utf-8") == 0 ||
                   (str_is_ascii(text) && strcmp(encoding, "ascii") == 0);
    Object *quick = is_utf8 ? utf8_encode_faultless(text) : NULL;
    if (quick || error_pending())
        return quick;
    __attribute__((cleanup(codec_close))) Codec codec;
    return codec_open(&codec, encoding, errors, false) ? codec_encode(&codec, text) : NULL;
}

Object *str_to_system(Object *text)
{
    return str_encode(text, NULL, "surrogateescape");
}
