/* string_io.c: StringIO, a text builder that can also be read and overwritten.
 *
 * Invariant: line ends are translated as text is written, so reading only cuts.
 *
 * Seen from Python: positions count characters, and writing past the end fills the gap with \0. */
#include <stdio.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/text_file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/text.h"
#include "runtime/objects/tuple.h"

typedef struct {
    Stream stream;
    ssize_t position; /* may lie past the end */
    Newline newline;
    Builder text;
} StringIO;

#define AS_STRING_IO(pointer) ((StringIO *)(pointer))

static Object *string_io_create(Type *type, Args args)
{
    StringIO *self = AS_STRING_IO(object_new(type));
    if (!self)
        return NULL;
    self->stream.readable = self->stream.writable = true;
    self->newline = NEWLINE_LF;
    builder_start(&self->text);
    return &self->stream.object;
}

static void discard_contents(Object *self)
{
    builder_release(&AS_STRING_IO(self)->text);
    builder_start(&AS_STRING_IO(self)->text);
}

static bool store(StringIO *self, Object *given)
{
    OWNED Object *text = self->newline == NEWLINE_TRANSLATED
                             ? newline_translate_input(self->newline, given)
                             : newline_translate_output(self->newline, given);
    if (!text || str_length(text) == 0)
        return text != NULL;
    Builder *contents = &self->text;
    if (self->position > contents->length)
        builder_add_repeated(contents, 0, self->position - contents->length);
    ssize_t end = contents->length;
    builder_add(contents, text);
    if (contents->failed) {
        self->stream.is_closed = true; /* a builder that fails loses its contents */
        return false;
    }
    ssize_t stop = self->position + str_length(text);
    if (self->position < end) {
        /* Appending has brought the text to the builder's width. Now move it into place. */
        memmove(contents->data + self->position * contents->width,
                contents->data + end * contents->width, str_length(text) * contents->width);
        contents->length = stop > end ? stop : end;
    }
    self->position = stop;
    return true;
}

static bool StringIO_init(Object *object, Args args)
{
    StringIO *self = AS_STRING_IO(object);
    Object *initial_value = None, *newline = cached_character_peek('\n');
    Newline ending;
    if (!PARSE(args, NAMED_OPTIONAL(initial_value), NAMED_OPTIONAL(newline)) ||
        !newline_from_object(newline, &ending))
        return false;
    if (initial_value != None && !is_str(initial_value))
        return raise_error(&TypeError, "initial_value must be str or None, not %T", initial_value);
    discard_contents(object);
    self->newline = ending;
    self->stream.is_closed = false;
    self->position = 0;
    bool stored = initial_value == None || store(self, initial_value);
    self->position = 0;
    return stored;
}

bool string_io_put(Object *file, Object *text)
{
    StringIO *self = AS_STRING_IO(file);
    Builder *contents = &self->text;
    ssize_t length = str_length(text);
    if (!stream_check_open(file))
        return false;
    if (self->newline != NEWLINE_LF || self->position != contents->length ||
        (contents->width | str_width(text)) != 1 || length > contents->capacity - contents->length)
        return store(self, text);
    copy_bytes(contents->data + contents->length, AS_STR(text)->data, length);
    self->position = contents->length += length;
    return true;
}

static Object *string_io_write(Object *self, Args args)
{
    Object *text;
    if (!PARSE(args, REQUIRED(text)))
        return NULL;
    if (!is_str(text))
        return raise_error(&TypeError, "string argument expected, got '%T'", text);
    return string_io_put(self, text) ? int_new(str_length(text)) : NULL;
}

static Object *take(Object *object, size_t limit, bool is_line)
{
    StringIO *self = AS_STRING_IO(object);
    Builder *text = &self->text;
    if (!stream_check_open(object))
        return NULL;
    ssize_t from = self->position;
    if (from >= text->length)
        return incref(EMPTY_STR);
    ssize_t to = limit < (size_t)(text->length - from) ? from + (ssize_t)limit : text->length;
    ssize_t end = is_line ? newline_find(self->newline, text->data, text->width, from, to) : -1;
    self->position = end < 0 ? to : end;
    return str_from_characters(text->data + from * text->width, self->position - from, text->width);
}

static Object *string_io_read(Object *self, Args args)
{
    Bound size = {-1};
    return PARSE(args, OPTIONAL(size)) ? take(self, size.value, false) : NULL;
}

static Object *string_io_readline(Object *self, Args args)
{
    Bound size = {-1};
    return PARSE(args, OPTIONAL(size)) ? take(self, size.value, true) : NULL;
}

static Object *string_io_next(Object *self)
{
    if (self->type != &string_io_type)
        return stream_type.next(self);
    OWNED Object *line = take(self, SIZE_MAX, true);
    return line && str_length(line) ? GIVE(line) : NULL;
}

static Object *string_io_getvalue(Object *self, Args args)
{
    Builder *text = &AS_STRING_IO(self)->text;
    if (!PARSE_NOTHING(args) || !stream_check_open(self))
        return NULL;
    return str_from_characters(text->data, text->length, text->width);
}

static Object *string_io_seek(Object *object, Args args)
{
    StringIO *self = AS_STRING_IO(object);
    ssize_t position;
    int whence = SEEK_SET;
    if (!PARSE(args, REQUIRED(position), OPTIONAL(whence)) || !stream_check_open(object))
        return NULL;
    if (whence < SEEK_SET || whence > SEEK_END)
        return raise_error(&ValueError, "Invalid whence (%d, should be 0, 1 or 2)", whence);
    if (whence == SEEK_SET && position < 0)
        return raise_error(&ValueError, "Negative seek position %zd", position);
    if (whence != SEEK_SET && position)
        return raise_error(&OSError, "Can't do nonzero cur-relative seeks");
    if (whence != SEEK_CUR)
        self->position = whence == SEEK_SET ? position : self->text.length;
    return int_new(self->position);
}

static Object *string_io_tell(Object *self, Args args)
{
    return PARSE_NOTHING(args) && stream_check_open(self) ? int_new(AS_STRING_IO(self)->position)
                                                          : NULL;
}

static Object *string_io_truncate(Object *object, Args args)
{
    StringIO *self = AS_STRING_IO(object);
    ssize_t size;
    if (!memory_truncation(object, args, self->position, &size))
        return NULL;
    if (size < self->text.length)
        self->text.length = size;
    return int_new(size);
}

static Object *string_io_close(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    AS_STREAM(self)->is_closed = true;
    discard_contents(self);
    return incref(None);
}

static Object *string_io___reduce__(Object *object, Args args)
{
    StringIO *self = AS_STRING_IO(object);
    OWNED Object *stored = string_io_getvalue(object, args);
    /* The constructor will translate the line ends again. */
    Object *text = stored && self->newline == NEWLINE_CRLF ? newline_replace(stored, "\r\n", "\n")
                                                           : GIVE(stored);
    return text ? memory_recipe_steal(object, TUPLE_STEAL(text, newline_to_object(self->newline)),
                                      self->position)
                : NULL;
}

static Object *get_line_buffering(Object *self)
{
    return stream_check_open(self) ? bool_new(false) : NULL;
}

static const Method string_io_methods[] = {
    METHOD(string_io, __reduce__, "Say how to copy the file."),
    METHOD(memory, __setstate__, "Restore the position and the attributes of a copy."),
    METHOD(string_io, read, "Read this many characters, or to the end."),
    METHOD(string_io, readline, "The next line, or as much of it as the size allows."),
    METHOD(string_io, write, "Write text, and say how many characters it had."),
    METHOD(string_io, getvalue, "The whole contents."),
    METHOD(string_io, seek, "Change the position."),
    METHOD(string_io, tell, "The current position."),
    METHOD(string_io, truncate, "Cut the contents short."),
    METHOD(string_io, close, "Discard the contents."),
    METHOD(memory, seekable, "Say that the position can be changed."),
    {0},
};

Type string_io_type = {
    STREAM_TYPE("StringIO", &text_stream_type, StringIO, stream.dict, "A text file in memory."),
    .destroy = discard_contents,
    .create = string_io_create,
    .init = StringIO_init,
    .next = string_io_next,
    .methods = string_io_methods,
    .attributes = (const Attribute[]){{"line_buffering", .get = get_line_buffering}, {0}},
};
