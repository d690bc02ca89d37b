/* codec.h: converting between text and bytes, a piece at a time.
 *
 * The UTFs, ASCII, latin-1 and Python's escapes are converted here, and the rest by iconv.
 * str_encode() and str_decode() are the forms for one whole piece. */
#pragma once

#include "runtime/objects/str.h"

typedef enum { ENCODING_UTF8, ENCODING_ASCII, ENCODING_LATIN1, ENCODING_OTHER } Encoding;

/* For ENCODING_OTHER. */
typedef enum {
    SCHEME_ICONV,
    SCHEME_UTF16,
    SCHEME_UTF32,
    SCHEME_ESCAPES,
    SCHEME_RAW_ESCAPES
} Scheme;

/* The state of one direction of one stream. A zeroed Codec is strict UTF-8 and needs no closing. */
typedef struct {
    Encoding encoding;
    Scheme scheme;
    bool decodes, is_big_endian;
    bool mark_due;   /* a byte order mark is still to be written or skipped; clear it to append */
    char name[32];   /* of the encoding, for errors */
    char errors[32]; /* of the error handler, which is looked up at the first error */
    void *converter; /* iconv's */
} Codec;

/* NULL means "utf-8" and "strict". An unknown encoding raises LookupError. */
MUST_CHECK bool codec_open(Codec *codec, const char *encoding, const char *errors, bool decodes);
void codec_close(Codec *codec);

/* Gives a str. With `used`, more input may follow: an unfinished character at the end is left
 * alone, and `*used` says how many bytes were taken. With NULL, this is the last piece. */
Object *codec_decode(Codec *codec, const void *data, size_t size, size_t *used);

/* Gives bytes. Unless the encoding is ENCODING_OTHER or a mark is due, an ASCII string is its own
 * encoding and the call can be skipped. */
Object *codec_encode(Codec *codec, Object *text);
