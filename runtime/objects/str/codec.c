/* codec.c: encodings by name, and what happens to input that does not fit them.
 *
 * Faultless UTF-8, ASCII and latin-1 are converted in one allocation. Anything else goes round one
 * loop: convert as far as possible, hand the fault to the error handler, go on. */
#include "runtime/objects/codec.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <strings.h>

#include "runtime/objects/int.h"
#include "runtime/objects/str/utf8.h"
#include "runtime/objects/text/unicode.h"
#include "runtime/objects/tuple.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    const char *spellings; /* in lower case without punctuation, each between spaces */
    const char *name;
    Encoding encoding;
    const char *decoder, *encoder; /* iconv's names */
    bool writes_mark;
} KnownEncoding;

static const KnownEncoding known_encodings[] = {
    {" utf8 u8 utf cp65001 ", "utf-8", ENCODING_UTF8, NULL, NULL, false},
    {" ascii usascii 646 ", "ascii", ENCODING_ASCII, NULL, NULL, false},
    {" latin1 latin l1 iso88591 8859 cp819 ", "latin-1", ENCODING_LATIN1, NULL, NULL, false},
    {" utf8sig ", "utf-8", ENCODING_UTF8, NULL, NULL, true},
    {" utf16 u16 ", "utf-16", ENCODING_OTHER, "UTF-16", "UTF-16LE", true},
    {" utf16le ", "utf-16-le", ENCODING_OTHER, "UTF-16LE", "UTF-16LE", false},
    {" utf16be ", "utf-16-be", ENCODING_OTHER, "UTF-16BE", "UTF-16BE", false},
    {" utf32 u32 ", "utf-32", ENCODING_OTHER, "UTF-32", "UTF-32LE", true},
    {" utf32le ", "utf-32-le", ENCODING_OTHER, "UTF-32LE", "UTF-32LE", false},
    {" utf32be ", "utf-32-be", ENCODING_OTHER, "UTF-32BE", "UTF-32BE", false},
    {" macroman ", "mac-roman", ENCODING_OTHER, "MACINTOSH", "MACINTOSH", false},
};

static const KnownEncoding *find_known_encoding(const char *name)
{
    char spelling[32] = " ";
    size_t length = 1;
    for (; *name && length < sizeof spelling - 2; name++)
        if (*name != '-' && *name != '_' && *name != ' ')
            spelling[length++] = (char)tolower((unsigned char)*name);
    spelling[length] = ' ';
    for (size_t i = 0; i < COUNT_OF(known_encodings); i++)
        if (strstr(known_encodings[i].spellings, spelling))
            return &known_encodings[i];
    return NULL;
}

static void copy_name(char target[32], const char *name)
{
    size_t length = strnlen(name, 31);
    memcpy(target, name, length);
    target[length] = 0;
}

bool codec_open(Codec *codec, const char *encoding, const char *errors, bool decodes)
{
    *codec = (Codec){0};
    if (errors)
        copy_name(codec->errors, errors);
    if (!encoding || strcmp(encoding, "utf-8") == 0)
        return true;
    const KnownEncoding *known = find_known_encoding(encoding);
    copy_name(codec->name, known ? known->name : encoding);
    codec->encoding = known ? known->encoding : ENCODING_OTHER;
    /* iconv's UTF-16 and UTF-32 decoders take the mark themselves. */
    codec->mark_due = known && known->writes_mark && !(decodes && known->decoder);
    if (codec->encoding != ENCODING_OTHER)
        return true;

    char name[sizeof codec->name];
    copy_name(name, !known ? encoding : decodes ? known->decoder : known->encoder);
    for (char *underscore = name; (underscore = strchr(underscore, '_'));)
        *underscore = '-';
    /* To iconv, an empty name is the locale's encoding and a slash starts an option. */
    iconv_t converter = !*name || strchr(name, '/') ? (iconv_t)-1
                        : decodes                   ? iconv_open("WCHAR_T", name)
                                                    : iconv_open(name, "WCHAR_T");
    if (converter == (iconv_t)-1)
        return raise_error(&LookupError, "unknown encoding: %s", encoding);
    codec->converter = converter;
    return true;
}

void codec_close(Codec *codec)
{
    if (codec->converter)
        iconv_close(codec->converter);
    codec->converter = NULL;
}

static bool name_starts_with(const Codec *codec, const char *prefix)
{
    return strncasecmp(codec->name, prefix, strlen(prefix)) == 0;
}

/* Python's messages call every encoding of one byte a character "charmap". */
static bool is_charmap(const Codec *codec)
{
    static const char *const prefixes[] = {"cp12",     "cp4",      "cp8",  "iso8859",
                                           "iso-8859", "windows-", "koi8", "mac"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (name_starts_with(codec, prefixes[i]))
            return true;
    return false;
}

/* The input from `start` to `end` does not fit the encoding. */
typedef struct {
    ssize_t start, end;
    const char *reason;
} Fault;

static bool handler_is(const Codec *codec, const char *name)
{
    return strcmp(codec->errors, name) == 0;
}

/* What is left when no handler could deal with a fault. */
static bool raise_fault(const Codec *codec, Type *type, Object *input, Fault fault)
{
    if (*codec->errors && !handler_is(codec, "strict") && !handler_is(codec, "surrogateescape") &&
        !handler_is(codec, "surrogatepass"))
        return raise_error(&LookupError, "unknown error handler name '%s'", codec->errors);
    bool is_mapped = is_charmap(codec);
    OWNED Object *arguments =
        TUPLE_STEAL(str_new(is_mapped      ? "charmap"
                            : *codec->name ? codec->name
                                           : "utf-8"),
                    incref(input), int_new(fault.start), int_new(fault.end),
                    str_new(is_mapped ? "character maps to <undefined>" : fault.reason));
    Object *exception = arguments ? object_call_unpacked(AS_OBJECT(type), arguments, NULL) : NULL;
    return exception && raise_steal(exception);
}

/* Decoding. Each `decode_` function adds characters from `at` up to the first fault, which starts
 * at `size` if there is none. */

static const char cut_short[] = "unexpected end of data";
static const char cut_short_in_iconv[] = "incomplete multibyte sequence";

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
    int problem;
    do {
        uint32_t characters[1024];
        char *output = (char *)characters;
        size_t room = sizeof characters;
        problem = iconv(codec->converter, &input, &left, &output, &room) == (size_t)-1 ? errno : 0;
        Text text = {(uint8_t *)characters, (uint32_t *)output - characters, 4, LAST_CHARACTER,
                     FAMILY_STR};
        builder_add_part(result, &text, 0, text.length);
    } while (problem == E2BIG);
    at = size - (ssize_t)left;
    if (problem == EINVAL)
        return (Fault){at, size, cut_short_in_iconv};
    int unit = name_starts_with(codec, "utf-16") ? 2 : name_starts_with(codec, "utf-32") ? 4 : 1;
    return (Fault){at, at + unit < size ? at + unit : size, "illegal multibyte sequence"};
}

static bool handle_decoding_fault(Builder *result, const Codec *codec, const uint8_t *data,
                                  ssize_t size, Fault fault)
{
    if (handler_is(codec, "replace")) {
        builder_add_character(result, REPLACEMENT_CHARACTER);
    } else if (handler_is(codec, "backslashreplace")) {
        for (ssize_t i = fault.start; i < fault.end; i++)
            builder_add_escape(result, data[i]);
    } else if (handler_is(codec, "surrogateescape") && data[fault.start] > LAST_ASCII) {
        for (ssize_t i = fault.start; i < fault.end; i++)
            builder_add_character(result, data[i] + (data[i] > LAST_ASCII ? ESCAPED_BYTES : 0));
    } else if (!handler_is(codec, "ignore")) {
        OWNED Object *input = bytes_new(data, size);
        return input && raise_fault(codec, &UnicodeDecodeError, input, fault);
    }
    return true;
}

static Object *decode_with_care(Codec *codec, const uint8_t *data, ssize_t size, size_t *used)
{
    BUILDER(result);
    Fault fault = {0};
    while (!result.failed) {
        fault = codec->encoding == ENCODING_UTF8
                    ? decode_utf8(&result, codec, data, fault.end, size)
                : codec->encoding == ENCODING_ASCII
                    ? decode_ascii(&result, data, fault.end, size)
                    : decode_by_iconv(&result, codec, data, fault.end, size);
        bool may_be_finished =
            used && (fault.reason == cut_short || fault.reason == cut_short_in_iconv);
        if (fault.start == size || may_be_finished || result.failed)
            break;
        if (!handle_decoding_fault(&result, codec, data, size, fault))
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
    size_t mark = codec->mark_due && size >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    Object *text = decode_piece(codec, (const uint8_t *)data + mark, size - mark, used);
    if (text && used && (*used += mark))
        codec->mark_due = false;
    return text;
}

/* Encoding. */

/* Adds the bytes of one character, or gives false if it has none. */
static bool encode_character(Builder *result, const Codec *codec, uint32_t character)
{
    char bytes[16], *end = bytes;
    if (codec->encoding == ENCODING_OTHER) {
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
    if (handler_is(codec, "surrogateescape") && character - (ESCAPED_BYTES + 0x80) < 0x80)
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
                   : codec->encoding == ENCODING_UTF8 || name_starts_with(codec, "utf")
                       ? "surrogates not allowed"
                       : "illegal multibyte sequence"};
    BUILDER(scratch);
    if (codec->encoding != ENCODING_OTHER || is_charmap(codec))
        while (fault.end < str_length(text) &&
               !encode_character(&scratch, codec, str_at(text, fault.end)))
            fault.end++;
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
        if (codec->converter &&
            (at = encode_run_by_iconv(&result, codec, &view, at)) == view.length)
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
    __attribute__((cleanup(codec_close))) Codec codec;
    return codec_open(&codec, encoding, errors, false) ? codec_encode(&codec, text) : NULL;
}

Object *str_decode(const void *data, size_t size, const char *encoding, const char *errors)
{
    __attribute__((cleanup(codec_close))) Codec codec;
    return codec_open(&codec, encoding, errors, true) ? codec_decode(&codec, data, size, NULL)
                                                      : NULL;
}

Object *str_from_system(const char *text)
{
    return str_decode(text, strlen(text), NULL, "surrogateescape");
}

Object *str_to_system(Object *text)
{
    return str_encode(text, NULL, "surrogateescape");
}
