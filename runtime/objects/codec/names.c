/* names.c: finding an encoding by its name, and naming it in errors. */
#include <ctype.h>
#include <iconv.h>
#include <strings.h>

#include "runtime/objects/codec/fault.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"

typedef struct {
    const char *spellings; /* in lower case without punctuation, each between spaces */
    const char *name;
    Encoding encoding;
    Scheme scheme;
    bool has_mark, is_big_endian;
} KnownEncoding;

static const KnownEncoding known_encodings[] = {
    {" utf8 u8 utf cp65001 ", "utf-8", .encoding = ENCODING_UTF8},
    {" ascii usascii 646 ", "ascii", .encoding = ENCODING_ASCII},
    {" latin1 latin l1 iso88591 8859 cp819 ", "latin-1", .encoding = ENCODING_LATIN1},
    {" utf8sig ", "utf-8", ENCODING_UTF8, .has_mark = true},
    {" utf16 u16 ", "utf-16", ENCODING_OTHER, SCHEME_UTF16, .has_mark = true},
    {" utf16le ", "utf-16-le", ENCODING_OTHER, .scheme = SCHEME_UTF16},
    {" utf16be ", "utf-16-be", ENCODING_OTHER, SCHEME_UTF16, .is_big_endian = true},
    {" utf32 u32 ", "utf-32", ENCODING_OTHER, SCHEME_UTF32, .has_mark = true},
    {" utf32le ", "utf-32-le", ENCODING_OTHER, .scheme = SCHEME_UTF32},
    {" utf32be ", "utf-32-be", ENCODING_OTHER, SCHEME_UTF32, .is_big_endian = true},
    {" unicodeescape ", "unicodeescape", ENCODING_OTHER, .scheme = SCHEME_ESCAPES},
    {" rawunicodeescape ", "rawunicodeescape", ENCODING_OTHER, .scheme = SCHEME_RAW_ESCAPES},
    {" shiftjis sjis ", "shift_jis", .encoding = ENCODING_OTHER},
    {" macroman ", "macintosh", .encoding = ENCODING_OTHER},
};

static const KnownEncoding *find_known_encoding(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(known_encodings); i++)
        if (*name == *known_encodings[i].name && strcmp(name, known_encodings[i].name) == 0)
            return &known_encodings[i];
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

/* Opening a converter costs as much as a thousand characters, so the last to be closed is kept. */
static Codec spares[2]; /* by `decodes` */

static bool open_converter(Codec *codec, const char *encoding)
{
    Codec *spare = &spares[codec->decodes];
    if (spare->converter && strcmp(spare->name, codec->name) == 0) {
        codec->converter = spare->converter;
        spare->converter = NULL;
        return true;
    }
    char name[sizeof codec->name];
    copy_name(name, codec->name);
    for (char *underscore = name; (underscore = strchr(underscore, '_'));)
        *underscore = '-';
    /* To iconv, an empty name is the locale's encoding and a slash starts an option. */
    iconv_t converter = !*name || strchr(name, '/') ? (iconv_t)-1
                        : codec->decodes            ? iconv_open("WCHAR_T", name)
                                                    : iconv_open(name, "WCHAR_T");
    if (converter == (iconv_t)-1)
        return raise_error(&LookupError, "unknown encoding: %s", encoding);
    codec->converter = converter;
    return true;
}

bool codec_open(Codec *codec, const char *encoding, const char *errors, bool decodes)
{
    *codec = (Codec){.decodes = decodes};
    if (errors)
        copy_name(codec->errors, errors);
    if (!encoding || strcmp(encoding, "utf-8") == 0)
        return true;
    const KnownEncoding *known = find_known_encoding(encoding);
    const KnownEncoding unknown = {.name = encoding, .encoding = ENCODING_OTHER};
    known = known ? known : &unknown;
    copy_name(codec->name, known->name);
    codec->encoding = known->encoding;
    codec->scheme = known->scheme;
    codec->mark_due = known->has_mark;
    codec->is_big_endian = known->is_big_endian;
    return codec->encoding != ENCODING_OTHER || codec->scheme != SCHEME_ICONV ||
           open_converter(codec, encoding);
}

void codec_close(Codec *codec)
{
    if (!codec->converter)
        return;
    Codec *spare = &spares[codec->decodes];
    if (spare->converter)
        iconv_close(spare->converter);
    iconv(codec->converter, NULL, NULL, NULL, NULL); /* back to its first state */
    *spare = *codec;
    codec->converter = NULL;
}

bool is_charmap(const Codec *codec)
{
    static const char *const prefixes[] = {"cp12",     "cp4",      "cp8",  "iso8859",
                                           "iso-8859", "windows-", "koi8", "mac"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (strncasecmp(codec->name, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    return false;
}

bool raise_fault(const Codec *codec, Type *type, Object *input, Fault fault)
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
