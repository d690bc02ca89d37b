/* text_file.c: TextIOWrapper, less its reading.
 *
 * Invariant: `takes_ascii` is true only while the file is open for writing, has nothing read ahead,
 * and would encode an ASCII string as itself. Whatever changes one of those clears it, and the next
 * slow write works it out again.
 *
 * Seen from Python: the encoding is UTF-8 unless one is given, whatever the locale says. */
#include "runtime/io/text_file.h"

#include <stdio.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"

static Buffered *bytes_of(TextFile *self)
{
    return AS_BUFFERED(self->bytes);
}

static void text_file_destroy(Object *self)
{
    codec_close(&AS_TEXT_FILE(self)->decoder);
    codec_close(&AS_TEXT_FILE(self)->encoder);
}

static const char *name_from(Object *name, const char *parameter)
{
    if (is_str(name))
        return str_utf8(name, NULL);
    return raise_error(&TypeError, "open() argument '%s' must be str or None, not %T", parameter,
                       name);
}

/* Starts both codecs afresh. On failure the old ones stay. */
static bool choose_encoding(TextFile *self, Object *encoding, Object *errors)
{
    const char *name = name_from(encoding, "encoding");
    const char *handler = name ? name_from(errors, "errors") : NULL;
    if (name && !strcmp(name, "locale"))
        name = "utf-8";
    Codec decoder = {0}, encoder = {0};
    if (!handler || !codec_open(&decoder, name, handler, true))
        return false;
    OWNED Object *newline = str_encode(cached_character_peek('\n'), name, NULL);
    if (!newline || !codec_open(&encoder, name, handler, false)) {
        codec_close(&decoder);
        return false;
    }
    text_file_destroy(&self->stream.object);
    self->decoder = decoder;
    self->encoder = encoder;
    self->is_wide = decoder.encoding == ENCODING_OTHER && AS_BYTES(newline)->length > 1;
    self->takes_ascii = false;
    replace_steal(&self->encoding, incref(encoding));
    replace_steal(&self->errors, incref(errors));
    return true;
}

/* A byte order mark belongs only at the start of a file. */
static void skip_mark_unless_at_start(TextFile *self)
{
    if (!self->encoder.mark_due)
        return;
    if (buffered_position(bytes_of(self)) > 0)
        self->encoder.mark_due = self->decoder.mark_due = false;
    error_clear(); /* a pipe has no position */
}

static Object *buffered_over(Object *buffer)
{
    Type *type = buffer->type;
    if (type == &buffered_reader_type || type == &buffered_writer_type ||
        type == &buffered_random_type)
        return incref(buffer);
    Truth readable = stream_ask(buffer, NAME(readable));
    Truth writable = readable == FAILED ? FAILED : stream_ask(buffer, NAME(writable));
    Object *bytes =
        writable == FAILED ? NULL : buffered_new(buffer, readable, writable, BUFFER_BYTES);
    if (bytes)
        bytes->flags |= FLAG_FINALIZED; /* whether to close `buffer` is for the text file to say */
    return bytes;
}

static bool attach(TextFile *self, Object *buffer, Object *encoding, Object *errors,
                   Object *newline)
{
    Newline ending;
    if (!newline_from_object(newline, &ending))
        return false;
    OWNED Object *utf8 = str_new("utf-8");
    OWNED Object *bytes = utf8 ? buffered_over(buffer) : NULL;
    if (!bytes || !stream_check_fresh(&self->stream.object, self->buffer) ||
        !choose_encoding(self, encoding == None ? utf8 : encoding,
                         errors == None ? NAME(strict) : errors))
        return false;
    self->newline = ending;
    self->buffer = incref(buffer);
    self->bytes = GIVE(bytes);
    self->stream.readable = AS_STREAM(self->bytes)->readable;
    self->stream.writable = AS_STREAM(self->bytes)->writable;
    self->stream.is_closed = false;
    skip_mark_unless_at_start(self);
    return true;
}

Object *text_file_new(Object *buffer, Object *encoding, Object *errors, Object *newline)
{
    OWNED Object *self = stream_create_closed(&text_file_type, NO_ARGS);
    return self && attach(AS_TEXT_FILE(self), buffer, encoding, errors, newline) ? GIVE(self)
                                                                                 : NULL;
}

static bool TextIOWrapper_init(Object *self, Args args)
{
    Object *buffer, *encoding = None, *errors = None, *newline = None;
    bool line_buffering = false, write_through = false;
    if (!PARSE(args, NAMED(buffer), NAMED_OPTIONAL(encoding), NAMED_OPTIONAL(errors),
               NAMED_OPTIONAL(newline), NAMED_OPTIONAL(line_buffering),
               NAMED_OPTIONAL(write_through)))
        return false;
    AS_TEXT_FILE(self)->line_buffering = line_buffering;
    AS_TEXT_FILE(self)->write_through = write_through;
    return attach(AS_TEXT_FILE(self), buffer, encoding, errors, newline);
}

static int64_t move(TextFile *self, int64_t offset, int whence)
{
    int64_t position = buffered_move(bytes_of(self), offset, whence);
    if (position < 0)
        return -1;
    CLEAR(self->ahead);
    self->lines_read = position ? INT64_MIN : 0;
    if (position)
        self->encoder.mark_due = self->decoder.mark_due = false;
    return position || choose_encoding(self, self->encoding, self->errors) ? position : -1;
}

/* Puts the buffer where the program believes it is. */
static bool give_back_ahead(TextFile *self)
{
    if (!self->ahead)
        return true;
    int64_t position = text_file_position(self);
    return position >= 0 && move(self, position, SEEK_SET) >= 0;
}

bool text_file_put_slowly(TextFile *self, Object *text)
{
    if (!stream_check_open(&self->stream.object) ||
        !(self->stream.writable || raise_unsupported("not writable")) || !give_back_ahead(self))
        return false;
    OWNED Object *translated = newline_translate_output(self->newline, text);
    OWNED Object *encoded = translated ? codec_encode(&self->encoder, translated) : NULL;
    if (!encoded)
        return false;
    self->takes_ascii = codec_keeps_ascii(&self->encoder) && self->newline <= NEWLINE_LF;
    return buffered_put(bytes_of(self), AS_BYTES(encoded)->data, AS_BYTES(encoded)->length);
}

static bool flush(TextFile *self)
{
    return stream_check_open(&self->stream.object) && stream_check_open(self->bytes) &&
           buffered_drain(bytes_of(self)) &&
           (self->bytes == self->buffer || stream_tell_to(self->buffer, NAME(flush)));
}

bool text_file_after_put(TextFile *self, Object *text)
{
    if (self->write_through ||
        (self->line_buffering &&
         newline_find(NEWLINE_ANY, AS_STR(text)->data, str_width(text), 0, str_length(text)) > 0))
        return flush(self);
    return true;
}

ALWAYS_INLINE bool write_text(TextFile *self, Object *text)
{
    return text_file_put(self, text) &&
           (LIKELY(!text_file_is_eager(self)) || text_file_after_put(self, text));
}

bool file_write(Object *file, Object *text)
{
    if (is_plain_text_file(file))
        return write_text(AS_TEXT_FILE(file), text);
    if (file->type == &string_io_type && !AS_STREAM(file)->dict)
        return string_io_put(file, text);
    OWNED Object *result = object_call_method(file, NAME(write), ARGS(text));
    return result != NULL;
}

Object *file_read_line(Object *file)
{
    if (is_plain_text_file(file))
        return text_file_take_line(AS_TEXT_FILE(file), -1);
    return object_call_method(file, NAME(readline), NO_ARGS);
}

bool file_flush(Object *file)
{
    return is_plain_text_file(file) ? flush(AS_TEXT_FILE(file)) : stream_tell_to(file, NAME(flush));
}

static Object *wrapper_write(Object *self, Args args)
{
    Str *text;
    if (!PARSE(args, REQUIRED(text)) || !write_text(AS_TEXT_FILE(self), AS_OBJECT(text)))
        return NULL;
    return int_new(text->length);
}

static Object *wrapper_read(Object *self, Args args)
{
    Bound size = {-1};
    return PARSE(args, OPTIONAL(size)) ? text_file_take(AS_TEXT_FILE(self), size.value) : NULL;
}

static Object *wrapper_readline(Object *self, Args args)
{
    Bound size = {-1};
    return PARSE(args, OPTIONAL(size)) ? text_file_take_line(AS_TEXT_FILE(self), size.value) : NULL;
}

static Object *wrapper_next(Object *self)
{
    if (UNLIKELY(self->type != &text_file_type))
        return stream_type.next(self);
    OWNED Object *line = text_file_take_line(AS_TEXT_FILE(self), -1);
    return line && str_length(line) ? GIVE(line) : NULL;
}

static Object *wrapper_flush(Object *self, Args args)
{
    return none_if(PARSE_NOTHING(args) && flush(AS_TEXT_FILE(self)));
}

static bool check_seekable(Object *self)
{
    Truth answer =
        stream_check_open(self) ? stream_ask(AS_TEXT_FILE(self)->buffer, NAME(seekable)) : FAILED;
    return answer == YES ||
           (answer == NO && raise_unsupported("underlying stream is not seekable"));
}

static Object *wrapper_tell(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !check_seekable(self))
        return NULL;
    int64_t position = text_file_position(AS_TEXT_FILE(self));
    return position < 0 ? NULL : int_new(position);
}

static Object *wrapper_seek(Object *self, Args args)
{
    ssize_t cookie;
    int whence = SEEK_SET;
    if (!PARSE(args, REQUIRED(cookie), OPTIONAL(whence)) || !check_seekable(self))
        return NULL;
    if (whence < SEEK_SET || whence > SEEK_END)
        return raise_error(&ValueError, "invalid whence (%d, should be 0, 1 or 2)", whence);
    if (whence != SEEK_SET && cookie)
        return raise_unsupported(whence == SEEK_CUR ? "can't do nonzero cur-relative seeks"
                                                    : "can't do nonzero end-relative seeks");
    if (cookie < 0)
        return raise_error(&ValueError, "negative seek position %zd", cookie);
    if (whence == SEEK_CUR)
        return wrapper_tell(self, NO_ARGS);
    int64_t position = move(AS_TEXT_FILE(self), cookie, whence);
    return position < 0 ? NULL : int_new(position);
}

static Object *wrapper_truncate(Object *object, Args args)
{
    TextFile *self = AS_TEXT_FILE(object);
    if (!flush(self) || !give_back_ahead(self) || !buffered_settle(bytes_of(self)))
        return NULL;
    return object_call_method(self->buffer, NAME(truncate), args);
}

static Object *wrapper_close(Object *object, Args args)
{
    TextFile *self = AS_TEXT_FILE(object);
    if (!PARSE_NOTHING(args))
        return NULL;
    Object *result = stream_close_layers(object, self->buffer);
    self->stream.is_closed |= result != NULL;
    self->takes_ascii = false;
    return result;
}

static Object *wrapper_detach(Object *object, Args args)
{
    TextFile *self = AS_TEXT_FILE(object);
    if (!PARSE_NOTHING(args) || !flush(self))
        return NULL;
    self->stream.is_closed = self->stream.is_detached = true;
    self->takes_ascii = false;
    return incref(self->buffer);
}

static bool change_flag(bool *flag, Object *value)
{
    Truth truth = value == None ? *flag : object_is_true(value);
    *flag = truth == FAILED ? *flag : truth;
    return truth != FAILED;
}

static Object *wrapper_reconfigure(Object *object, Args args)
{
    TextFile *self = AS_TEXT_FILE(object);
    Object *encoding = None, *errors = None, *newline = NULL;
    Object *line_buffering = None, *write_through = None;
    Newline ending = self->newline;
    if (!PARSE(args, KEYWORD(encoding), KEYWORD(errors), KEYWORD(newline), KEYWORD(line_buffering),
               KEYWORD(write_through)) ||
        (newline && !newline_from_object(newline, &ending)) || !flush(self) ||
        !change_flag(&self->line_buffering, line_buffering) ||
        !change_flag(&self->write_through, write_through))
        return NULL;
    self->newline = ending;
    self->takes_ascii = false;
    if (encoding == None && errors == None)
        return incref(None);
    if (!choose_encoding(self, encoding == None ? self->encoding : encoding,
                         errors == None ? NAME(strict) : errors))
        return NULL;
    skip_mark_unless_at_start(self);
    return incref(None);
}

FORWARD_METHOD(wrapper, seekable, TextFile, buffer)
FORWARD_METHOD(wrapper, isatty, TextFile, buffer)
FORWARD_METHOD(wrapper, fileno, TextFile, buffer)
FORWARD_ATTRIBUTE(closed, TextFile, buffer)
FORWARD_ATTRIBUTE(name, TextFile, buffer)

static Object *get_line_buffering(Object *self)
{
    return bool_new(AS_TEXT_FILE(self)->line_buffering);
}

static Object *get_write_through(Object *self)
{
    return bool_new(AS_TEXT_FILE(self)->write_through);
}

static Object *wrapper_repr(Object *self)
{
    BUILDER(text);
    builder_add_format(&text, "<%T", self);
    Object *names[] = {NAME(name), NAME(mode), NAME(encoding)};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        OWNED Object *value = object_find_attribute(self, names[i]);
        if (error_pending() && !error_catch(&ValueError))
            return NULL;
        if (value && value != None)
            builder_add_format(&text, " %S=%R", names[i], value);
    }
    builder_add_character(&text, '>');
    return builder_finish(&text);
}

static const Method wrapper_methods[] = {
    METHOD(wrapper, read, "Read this many characters, or to the end."),
    METHOD(wrapper, readline, "The next line, or as much of it as the size allows."),
    METHOD(wrapper, write, "Write text, and say how many characters it had."),
    METHOD(wrapper, flush, "Write out what is buffered."),
    METHOD(wrapper, tell, "A position that seek() can return to."),
    METHOD(wrapper, seek, "Change the position."),
    METHOD(wrapper, truncate, "Change the size."),
    METHOD(wrapper, close, "Flush and close the file."),
    METHOD(wrapper, detach, "Flush, and give up the binary stream."),
    METHOD(wrapper, reconfigure, "Change the encoding, line ends or buffering."),
    METHOD(wrapper, seekable, "Say whether the position can be changed."),
    METHOD(wrapper, isatty, "Say whether this is a terminal."),
    METHOD(wrapper, fileno, "The file descriptor."),
    {0},
};

static const Attribute wrapper_attributes[] = {
    FIELD("buffer", TextFile, buffer),
    FIELD("encoding", TextFile, encoding),
    FIELD("errors", TextFile, errors),
    WRITABLE_FIELD("mode", TextFile, mode),
    {"closed", .get = get_closed},
    {"name", .get = get_name},
    {"line_buffering", .get = get_line_buffering},
    {"write_through", .get = get_write_through},
    {0},
};

Type text_file_type = {
    STREAM_TYPE("TextIOWrapper", &text_stream_type, TextFile, ahead, "A text file."),
    .destroy = text_file_destroy,
    .create = stream_create_closed,
    .init = TextIOWrapper_init,
    .repr = wrapper_repr,
    .next = wrapper_next,
    .methods = wrapper_methods,
    .attributes = wrapper_attributes,
};
