/* buffered.c: BufferedReader, BufferedWriter and BufferedRandom, which differ only in two flags.
 *
 * Invariant: while the raw stream is being called, nothing else may move or free the buffer.
 *
 * Seen from Python: written bytes reach the file at flush(), at close(), when the buffer is full,
 * when the last reference goes, or at exit. Bytes that could not be written stay for the next try.
 */
#include "runtime/io/buffered.h"

#include <stdio.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/raw_file.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"

static Buffered *writers;

static void enlist(Buffered *self)
{
    self->next = writers;
    self->backlink = &writers;
    if (writers)
        writers->backlink = &self->next;
    writers = self;
}

static void delist(Buffered *self)
{
    if (!self->backlink)
        return;
    *self->backlink = self->next;
    if (self->next)
        self->next->backlink = self->backlink;
    self->backlink = NULL;
}

void buffered_drain_all(void)
{
    while (writers) {
        Buffered *self = writers;
        OWNED Object *held = incref(&self->stream.object);
        delist(self);
        self->room = 0;
        if (!buffered_drain(self)) {
            runtime.lost_output = true;
            self->pending = 0;
            error_print_ignored("while flushing", held);
        }
    }
}

void buffered_release(Object *object)
{
    Buffered *self = AS_BUFFERED(object);
    delist(self);
    buffer_free(self->data, self->capacity);
    self->data = NULL;
    self->capacity = self->start = self->end = self->pending = self->room = 0;
}

bool buffered_reserve(Buffered *self, ssize_t capacity)
{
    if (capacity <= self->capacity)
        return true;
    uint8_t *data = buffer_resize(self->data, self->capacity, capacity);
    if (!data)
        return false;
    self->data = data;
    self->capacity = capacity;
    return true;
}

static bool check_idle(Buffered *self)
{
    return !self->is_busy ||
           raise_error(&RuntimeError, "reentrant call inside %T", &self->stream.object);
}

static bool check_usable(Buffered *self)
{
    return stream_check_open(&self->stream.object) && check_idle(self);
}

/* Returns how many bytes were written, which is all of them unless an exception is pending. */
static ssize_t write_fully(Buffered *self, const uint8_t *data, ssize_t size)
{
    ssize_t done = 0, room = self->room;
    self->is_busy = true;
    self->room = 0;
    for (ssize_t count; done < size; done += count)
        if ((count = raw_write(self->raw, data + done, size - done)) < 0 ||
            (done + count < size && !check_interrupt())) {
            done += count > 0 ? count : 0;
            break;
        }
    self->room = room;
    self->is_busy = false;
    return done;
}

bool buffered_drain(Buffered *self)
{
    if (!self->pending)
        return true;
    if (!check_idle(self))
        return false;
    ssize_t done = write_fully(self, self->data, self->pending);
    self->pending -= done;
    memmove(self->data, self->data + done, self->pending);
    return !self->pending;
}

bool buffered_settle(Buffered *self)
{
    if (!check_usable(self) || !buffered_drain(self))
        return false;
    ssize_t unread = buffered_available(self);
    self->start = self->end = 0;
    self->is_busy = true;
    bool moved = !unread || raw_seek(self->raw, -unread, SEEK_CUR) >= 0;
    self->is_busy = false;
    return moved;
}

bool buffered_put_slowly(Buffered *self, const void *data, ssize_t size)
{
    if (!self->stream.writable && !self->stream.is_closed)
        return raise_unsupported("write");
    if (!buffered_settle(self) || !buffered_reserve(self, self->usual_capacity))
        return false;
    if (size >= self->usual_capacity)
        return write_fully(self, data, size) == size;
    if (!self->backlink)
        enlist(self);
    self->room = self->usual_capacity;
    return buffered_put(self, data, size);
}

static bool prepare_to_read(Buffered *self)
{
    if (!check_usable(self) || !(self->stream.readable || raise_unsupported("read")) ||
        !buffered_drain(self))
        return false;
    self->room = 0;
    return true;
}

ssize_t buffered_fill(Buffered *self)
{
    if (!prepare_to_read(self))
        return -1;
    if (!self->raw)
        return 0;
    ssize_t unread = buffered_available(self);
    if (self->start)
        memmove(self->data, self->data + self->start, unread);
    self->start = 0;
    self->end = unread;
    if (!buffered_reserve(self,
                          unread == self->capacity && unread ? 2 * unread : self->usual_capacity))
        return -1;
    self->is_busy = true;
    ssize_t count = raw_read(self->raw, self->data + unread, self->capacity - unread);
    self->is_busy = false;
    self->end += count > 0 ? count : 0;
    return count;
}

ALWAYS_INLINE Object *consume(Buffered *self, ssize_t size)
{
    Object *bytes = bytes_new(size ? self->data + self->start : (uint8_t *)"", size);
    if (bytes)
        self->start += size;
    return bytes;
}

Object *buffered_take(Buffered *self, ssize_t size)
{
    if (size > 0 && size <= buffered_available(self))
        return consume(self, size);
    if (!prepare_to_read(self))
        return NULL;
    if (size < 0 && !buffered_available(self) && self->raw && self->raw->type == &raw_file_type) {
        self->start = self->end = 0;
        return stream_check_open(self->raw)
                   ? descriptor_read_all(AS_RAW_FILE(self->raw)->descriptor)
                   : NULL;
    }
    ssize_t count = 1;
    while ((size_t)buffered_available(self) < (size_t)size && (count = buffered_fill(self)) > 0)
        continue;
    return count < 0 ? NULL : consume(self, count ? size : buffered_available(self));
}

ALWAYS_INLINE Object *take_line(Buffered *self, size_t limit)
{
    for (size_t searched = 0;;) {
        size_t available = buffered_available(self), reach = available < limit ? available : limit;
        if (reach > searched) {
            uint8_t *first = self->data + self->start;
            uint8_t *newline = memchr(first + searched, '\n', reach - searched);
            if (newline)
                return consume(self, newline + 1 - first);
        }
        ssize_t count = reach == limit ? 0 : buffered_fill(self);
        if (count <= 0)
            return count ? NULL : consume(self, reach);
        searched = reach;
    }
}

int64_t buffered_position(Buffered *self)
{
    int64_t position = check_usable(self) ? raw_seek(self->raw, 0, SEEK_CUR) : -1;
    return position < 0 ? -1 : position - buffered_available(self) + self->pending;
}

int64_t buffered_move(Buffered *self, int64_t offset, int whence)
{
    if (!check_usable(self) || !buffered_drain(self))
        return -1;
    if (whence != SEEK_END && self->end) {
        int64_t here = buffered_position(self);
        if (here < 0)
            return -1;
        if (whence == SEEK_CUR && __builtin_add_overflow(offset, here, &offset))
            offset = -1;
        whence = SEEK_SET;
        /* Going back to the start is how a program looks at a file afresh. */
        if (offset > 0 && offset - here >= -self->start &&
            offset - here <= buffered_available(self)) {
            self->start += offset - here;
            return offset;
        }
    }
    int64_t position = raw_seek(self->raw, offset, whence);
    if (position >= 0)
        self->start = self->end = 0;
    return position;
}

static void attach(Buffered *self, Object *raw, bool readable, bool writable, ssize_t size)
{
    self->raw = incref(raw);
    self->usual_capacity = size;
    self->stream.readable = readable;
    self->stream.writable = writable;
    self->stream.is_closed = false;
}

Object *buffered_new(Object *raw, bool readable, bool writable, ssize_t size)
{
    Object *self = object_new(!writable   ? &buffered_reader_type
                              : !readable ? &buffered_writer_type
                                          : &buffered_random_type);
    if (self)
        attach(AS_BUFFERED(self), raw, readable, writable, size);
    return self;
}

static bool check_raw_can(Object *raw, Object *question, const char *complaint)
{
    Truth answer = stream_ask(raw, question);
    return answer == YES || (answer == NO && raise_unsupported(complaint));
}

static bool buffered_init(Object *self, Args args)
{
    Object *raw;
    ssize_t buffer_size = BUFFER_BYTES;
    bool readable = !has_type(self, &buffered_writer_type);
    bool writable = !has_type(self, &buffered_reader_type);
    if (!PARSE(args, NAMED(raw), NAMED_OPTIONAL(buffer_size)) ||
        (readable && !check_raw_can(raw, NAME(readable), "File or stream is not readable.")) ||
        (writable && !check_raw_can(raw, NAME(writable), "File or stream is not writable.")) ||
        !stream_check_fresh(self, AS_BUFFERED(self)->raw))
        return false;
    if (buffer_size <= 0)
        return raise_error(&ValueError, "buffer size must be strictly positive");
    attach(AS_BUFFERED(self), raw, readable, writable, buffer_size);
    return true;
}

Object *buffered_read(Object *self, Args args)
{
    Bound size = {-1};
    if (!PARSE(args, OPTIONAL(size)))
        return NULL;
    if (size.value < -1 && AS_BUFFERED(self)->raw)
        return raise_error(&ValueError, "read length must be non-negative or -1");
    return buffered_take(AS_BUFFERED(self), size.value);
}

static bool fill_if_empty(Buffered *self)
{
    return buffered_available(self) || buffered_fill(self) >= 0;
}

Object *buffered_read1(Object *self, Args args)
{
    Bound size = {-1};
    if (!PARSE(args, OPTIONAL(size)) || (size.value && !fill_if_empty(AS_BUFFERED(self))))
        return NULL;
    ssize_t available = buffered_available(AS_BUFFERED(self));
    return consume(AS_BUFFERED(self),
                   (size_t)size.value < (size_t)available ? size.value : available);
}

static Object *buffered_peek(Object *self, Args args)
{
    Buffered *buffered = AS_BUFFERED(self);
    ssize_t size = 0;
    if (!PARSE(args, OPTIONAL(size)) || !fill_if_empty(buffered))
        return NULL;
    return bytes_new(buffered->data + buffered->start, buffered_available(buffered));
}

Object *buffered_readline(Object *self, Args args)
{
    Bound size = {-1};
    return PARSE(args, OPTIONAL(size)) ? take_line(AS_BUFFERED(self), size.value) : NULL;
}

Object *buffered_next(Object *self)
{
    OWNED Object *line = self->kind == KIND_INSTANCE && AS_BUFFERED(self)->raw
                             ? object_call_method(self, NAME(readline), NO_ARGS)
                             : take_line(AS_BUFFERED(self), SIZE_MAX);
    if (!line)
        return NULL;
    return (is_bytes(line) ? AS_BYTES(line)->length : object_length(line)) > 0 ? GIVE(line) : NULL;
}

static Object *buffered_write(Object *self, Args args)
{
    View data;
    if (!PARSE(args, REQUIRED(data)))
        return NULL;
    OWNED Object *bytes =
        is_bytes(args.items[0]) ? incref(args.items[0]) : bytes_new(data.data, data.length);
    if (!bytes || !buffered_put(AS_BUFFERED(self), AS_BYTES(bytes)->data, data.length))
        return NULL;
    return int_new(data.length);
}

static Object *buffered_flush(Object *self, Args args)
{
    Buffered *buffered = AS_BUFFERED(self);
    return none_if(PARSE_NOTHING(args) && stream_check_open(self) &&
                   (!buffered->stream.writable || buffered_settle(buffered)));
}

static Object *buffered_seek(Object *self, Args args)
{
    ssize_t target;
    int whence = SEEK_SET;
    if (!PARSE(args, REQUIRED(target), OPTIONAL(whence)) || !stream_check_open(self))
        return NULL;
    if (whence < SEEK_SET || whence > SEEK_END)
        return raise_error(&ValueError, "whence value %d unsupported", whence);
    if (!check_raw_can(AS_BUFFERED(self)->raw, NAME(seekable), "File or stream is not seekable."))
        return NULL;
    int64_t position = buffered_move(AS_BUFFERED(self), target, whence);
    return position < 0 ? NULL : int_new(position);
}

static Object *buffered_tell(Object *self, Args args)
{
    int64_t position = PARSE_NOTHING(args) ? buffered_position(AS_BUFFERED(self)) : -1;
    return position < 0 ? NULL : int_new(position);
}

static Object *buffered_truncate(Object *self, Args args)
{
    if (!buffered_settle(AS_BUFFERED(self)))
        return NULL;
    return object_call_method(AS_BUFFERED(self)->raw, NAME(truncate), args);
}

static Object *buffered_close(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !check_idle(AS_BUFFERED(self)))
        return NULL;
    Object *result = stream_close_layers(self, AS_BUFFERED(self)->raw);
    if (result)
        AS_STREAM(self)->is_closed = true;
    if (AS_STREAM(self)->is_closed)
        buffered_release(self);
    return result;
}

static Object *buffered_detach(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !check_usable(AS_BUFFERED(self)) ||
        !stream_tell_to(self, NAME(flush)))
        return NULL;
    AS_STREAM(self)->is_closed = AS_STREAM(self)->is_detached = true;
    buffered_release(self);
    return incref(AS_BUFFERED(self)->raw);
}

FORWARD_METHOD(buffered, seekable, Buffered, raw)
FORWARD_METHOD(buffered, isatty, Buffered, raw)
FORWARD_METHOD(buffered, fileno, Buffered, raw)
FORWARD_ATTRIBUTE(closed, Buffered, raw)
FORWARD_ATTRIBUTE(name, Buffered, raw)
FORWARD_ATTRIBUTE(mode, Buffered, raw)

static Object *buffered_repr(Object *self)
{
    OWNED Object *name = get_name(self);
    if (!name && (error_catch(&AttributeError) || error_catch(&ValueError)))
        return str_format("<%T>", self);
    return name ? str_format("<%T name=%R>", self, name) : NULL;
}

static const Method buffered_methods[] = {
    METHOD(buffered, read, "Read this many bytes, or to the end."),
    METHOD(buffered, read1, "Read what one system call gives."),
    METHOD(buffered, peek, "The bytes that are waiting, without consuming them."),
    METHOD(buffered, readline, "The next line, or as much of it as the size allows."),
    METHOD(buffered, write, "Write bytes."),
    METHOD(buffered, flush, "Write out what is buffered."),
    METHOD(buffered, seek, "Change the position."),
    METHOD(buffered, tell, "The current position."),
    METHOD(buffered, truncate, "Change the size."),
    METHOD(buffered, close, "Flush and close the file."),
    METHOD(buffered, detach, "Flush, and give up the raw stream."),
    METHOD(buffered, seekable, "Say whether the position can be changed."),
    METHOD(buffered, isatty, "Say whether this is a terminal."),
    METHOD(buffered, fileno, "The file descriptor."),
    {0},
};

static const Attribute buffered_attributes[] = {
    FIELD("raw", Buffered, raw),
    {"closed", .get = get_closed},
    {"name", .get = get_name},
    {"mode", .get = get_mode},
    {0},
};

#define BUFFERED_TYPE(name, text)                                                               \
    {                                                                                           \
        STREAM_TYPE(name, &buffered_stream_type, Buffered, raw, text),                          \
            .destroy = buffered_release, .create = stream_create_closed, .init = buffered_init, \
            .repr = buffered_repr, .next = buffered_next, .methods = buffered_methods,          \
            .attributes = buffered_attributes                                                   \
    }

Type buffered_reader_type = BUFFERED_TYPE("BufferedReader", "A binary file open for reading.");
Type buffered_writer_type = BUFFERED_TYPE("BufferedWriter", "A binary file open for writing.");
Type buffered_random_type = BUFFERED_TYPE("BufferedRandom", "A binary file open both ways.");
