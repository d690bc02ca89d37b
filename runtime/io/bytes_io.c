/* bytes_io.c: BytesIO, a buffer with nothing below it.
 *
 * Invariant: the contents are data[0, end), and `start` is the position, which may lie past the
 * end.
 *
 * Seen from Python: writing past the end fills the gap with zeros. */
#include <stdio.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/io/buffered.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"

static Object *bytes_io_create(Type *type, Args args)
{
    Object *self = object_new(type);
    if (self)
        AS_STREAM(self)->readable = AS_STREAM(self)->writable = true;
    return self;
}

static bool store(Buffered *self, View bytes)
{
    ssize_t stop;
    if (!bytes.length)
        return true;
    if (__builtin_add_overflow(self->start, bytes.length, &stop) || stop > INT64_MAX / 2)
        return raise_error(&OverflowError, "new buffer size too large");
    if (stop > self->capacity && !buffered_reserve(self, stop + self->capacity / 2))
        return false;
    if (self->start > self->end)
        memset(self->data + self->end, 0, self->start - self->end);
    memcpy(self->data + self->start, bytes.data, bytes.length);
    self->start = stop;
    if (stop > self->end)
        self->end = stop;
    return true;
}

static bool BytesIO_init(Object *object, Args args)
{
    Buffered *self = AS_BUFFERED(object);
    Object *initial_bytes = None;
    View bytes = {0};
    if (!PARSE(args, NAMED_OPTIONAL(initial_bytes)) ||
        (initial_bytes != None && !object_view(initial_bytes, &bytes)))
        return false;
    self->stream.is_closed = false;
    self->start = self->end = 0;
    bool stored = store(self, bytes);
    self->start = 0;
    return stored;
}

static Object *bytes_io_write(Object *self, Args args)
{
    View bytes;
    if (!PARSE(args, REQUIRED(bytes)) || !stream_check_open(self) ||
        !store(AS_BUFFERED(self), bytes))
        return NULL;
    return int_new(bytes.length);
}

static Object *bytes_io_getvalue(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !stream_check_open(self))
        return NULL;
    Buffered *buffer = AS_BUFFERED(self);
    return bytes_new(buffer->end ? buffer->data : (uint8_t *)"", buffer->end);
}

static Object *bytes_io_seek(Object *object, Args args)
{
    Buffered *self = AS_BUFFERED(object);
    ssize_t position;
    int whence = SEEK_SET;
    if (!PARSE(args, REQUIRED(position), OPTIONAL(whence)) || !stream_check_open(object))
        return NULL;
    if (whence < SEEK_SET || whence > SEEK_END)
        return raise_error(&ValueError, "invalid whence (%d, should be 0, 1 or 2)", whence);
    if (whence == SEEK_SET && position < 0)
        return raise_error(&ValueError, "negative seek value %zd", position);
    ssize_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self->start : self->end;
    if (__builtin_add_overflow(position, origin, &position))
        return raise_error(&OverflowError, "new position too large");
    self->start = position < 0 ? 0 : position;
    return int_new(self->start);
}

static Object *bytes_io_tell(Object *self, Args args)
{
    return PARSE_NOTHING(args) && stream_check_open(self) ? int_new(AS_BUFFERED(self)->start)
                                                          : NULL;
}

static Object *bytes_io_truncate(Object *object, Args args)
{
    Buffered *self = AS_BUFFERED(object);
    ssize_t size;
    if (!memory_truncation(object, args, self->start, &size))
        return NULL;
    if (size < self->end)
        self->end = size;
    return int_new(size);
}

static Object *bytes_io_close(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    AS_STREAM(self)->is_closed = true;
    buffered_release(self);
    return incref(None);
}

static const Method bytes_io_methods[] = {
    METHOD(buffered, read, "Read this many bytes, or to the end."),
    METHOD(buffered, read1, "The same as read()."),
    METHOD(buffered, readline, "The next line, or as much of it as the size allows."),
    METHOD(bytes_io, write, "Write bytes."),
    METHOD(bytes_io, getvalue, "The whole contents."),
    METHOD(bytes_io, seek, "Change the position."),
    METHOD(bytes_io, tell, "The current position."),
    METHOD(bytes_io, truncate, "Cut the contents short."),
    METHOD(bytes_io, close, "Discard the contents."),
    METHOD(memory, seekable, "Say that the position can be changed."),
    {0},
};

Type bytes_io_type = {
    STREAM_TYPE("BytesIO", &buffered_stream_type, Buffered, raw, "A binary file in memory."),
    .destroy = buffered_release,
    .create = bytes_io_create,
    .init = BytesIO_init,
    .next = buffered_next,
    .methods = bytes_io_methods,
};
