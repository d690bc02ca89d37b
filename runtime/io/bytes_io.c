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
#include "runtime/objects/tuple.h"

static Object *bytes_io_create(Type *type, Args args)
{
    Object *self = object_new(type);
    if (self)
        AS_STREAM(self)->readable = AS_STREAM(self)->writable = true;
    return self;
}

static bool check_changeable(Object *self)
{
    return !AS_BUFFERED(self)->exports ||
           raise_error(&BufferError, "Existing exports of data: object cannot be re-sized");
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
    copy_bytes(self->data + self->start, bytes.data, bytes.length);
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
    if (!PARSE(args, NAMED_OPTIONAL(initial_bytes)) || !check_changeable(object) ||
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
    if (!PARSE(args, REQUIRED(bytes)) || !stream_check_open(self) || !check_changeable(self) ||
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
    if (!memory_truncation(object, args, self->start, &size) || !check_changeable(object))
        return NULL;
    if (size < self->end)
        self->end = size;
    return int_new(size);
}

static Object *bytes_io_close(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !check_changeable(self))
        return NULL;
    AS_STREAM(self)->is_closed = true;
    buffered_release(self);
    return incref(None);
}

static Object *bytes_io___reduce__(Object *self, Args args)
{
    Object *contents = bytes_io_getvalue(self, args);
    return contents ? memory_recipe_steal(self, TUPLE_STEAL(contents), AS_BUFFERED(self)->start)
                    : NULL;
}

/* What getbuffer()'s memoryview looks at, since a BytesIO is not itself bytes-like. */
typedef struct {
    Object object;
    Buffered *file; /* owned */
} Export;

static bool export_view(Object *self, View *view)
{
    Buffered *file = ((Export *)self)->file;
    *view = (View){file->end ? file->data : (uint8_t *)"", file->end, true};
    return true;
}

static void export_destroy(Object *self)
{
    Buffered *file = ((Export *)self)->file;
    file->exports--;
    decref(&file->stream.object);
}

static Type export_type = {
    BUILTIN_TYPE("_io._BytesIOBuffer", Export),
    .view = export_view,
    .destroy = export_destroy,
};

static Object *bytes_io_getbuffer(Object *self, Args args)
{
    OWNED Object *export =
        PARSE_NOTHING(args) && stream_check_open(self) ? object_new(&export_type) : NULL;
    if (!export)
        return NULL;
    ((Export *)export)->file = AS_BUFFERED(incref(self));
    AS_BUFFERED(self)->exports++;
    return object_call(AS_OBJECT(&memoryview_type), ARGS(export));
}

static const Method bytes_io_methods[] = {
    METHOD(bytes_io, __reduce__, "Say how to copy the file."),
    METHOD(memory, __setstate__, "Restore the position and the attributes of a copy."),
    METHOD(bytes_io, getbuffer, "A memoryview of the contents."),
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
