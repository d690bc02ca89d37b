/* text_file.h: the top layer of a file, which converts between text and bytes.
 *
 * It decodes one line at a time, straight from the buffer below. Invariant: `ahead` is NULL unless
 * part of a decoded piece is still unread, and it ends at a line end or at the end of the file. */
#pragma once

#include "runtime/io/buffered.h"
#include "runtime/io/newline.h"
#include "runtime/objects/codec.h"

typedef struct {
    Stream stream;
    Object *buffer; /* what the program gave */
    Object *bytes;  /* a Buffered: the same object, or else a private one over it */
    Object *mode, *encoding, *errors;
    Object *ahead; /* line ends are not yet translated */
    ssize_t ahead_used;
    int64_t lines_read; /* for error messages; negative when unknown */
    Newline newline;
    bool takes_ascii; /* an ASCII string can be written as it is */
    bool is_wide;     /* a newline is more than one byte, so the file is decoded whole */
    bool line_buffering, write_through;
    Codec decoder, encoder;
} TextFile;

extern Type text_file_type, string_io_type;
#define AS_TEXT_FILE(pointer) ((TextFile *)(pointer))

/* Whether it is a TextFile whose methods no program has replaced. */
ALWAYS_INLINE bool is_plain_text_file(Object *file)
{
    return file->type == &text_file_type && !AS_STREAM(file)->dict;
}

ALWAYS_INLINE bool codec_keeps_ascii(const Codec *codec)
{
    return codec->encoding != ENCODING_OTHER && !codec->mark_due;
}

/* The last three may be None. */
Object *text_file_new(Object *buffer, Object *encoding, Object *errors, Object *newline);

/* At most `limit` characters, if that is not negative. */
Object *text_file_take_line(TextFile *self, ssize_t limit);
Object *text_file_take(TextFile *self, ssize_t limit);
/* For input(): the next line without its end, if that takes no waiting and no decoding; or else
 * NULL with no exception. */
Object *text_file_take_waiting_line(TextFile *self);
/* The position in bytes, or -1. */
int64_t text_file_position(TextFile *self);

MUST_CHECK bool text_file_put_slowly(TextFile *self, Object *text);

/* Writes a str into the buffer. Follow it with a flush if text_file_is_eager(). */
MUST_CHECK ALWAYS_INLINE bool text_file_put(TextFile *self, Object *text)
{
    if (LIKELY(self->takes_ascii && str_is_ascii(text)))
        return buffered_put(AS_BUFFERED(self->bytes), AS_STR(text)->data, str_length(text));
    return text_file_put_slowly(self, text);
}

ALWAYS_INLINE bool text_file_is_eager(TextFile *self)
{
    return self->line_buffering || self->write_through;
}

/* Flushes if the file's settings ask for that after this text. */
MUST_CHECK bool text_file_after_put(TextFile *self, Object *text);

/* Writes a str to a StringIO. */
MUST_CHECK bool string_io_put(Object *file, Object *text);

/* file.write(text), file.readline() and file.flush(), for any object. */
MUST_CHECK bool file_write(Object *file, Object *text);
Object *file_read_line(Object *file);
MUST_CHECK bool file_flush(Object *file);
