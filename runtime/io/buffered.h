/* buffered.h: the middle layer of a file, which holds the bytes on their way in or out.
 *
 * Invariant: the buffer holds either unread bytes, data[start, end), or unwritten ones,
 * data[0, pending), and never both. `room` is nonzero only while bytes may simply be appended, so
 * one comparison admits a write. A BytesIO is the same struct with no raw stream below. */
#pragma once

#include "runtime/io/stream.h"
#include "runtime/objects/text/text.h"

typedef struct Buffered {
    Stream stream;
    Object *raw;
    uint8_t *data;
    ssize_t capacity, usual_capacity;
    ssize_t start, end;
    ssize_t pending, room;
    ssize_t exports;                   /* of a BytesIO: the views that forbid it to change */
    bool is_busy;                      /* a call to the raw stream is under way */
    struct Buffered *next, **backlink; /* in the list of those that may need flushing at exit */
} Buffered;

extern Type buffered_reader_type, buffered_writer_type, buffered_random_type, bytes_io_type;
#define AS_BUFFERED(pointer) ((Buffered *)(pointer))

Object *buffered_new(Object *raw, bool readable, bool writable, ssize_t size);

ALWAYS_INLINE ssize_t buffered_available(Buffered *self)
{
    return self->end > self->start ? self->end - self->start : 0;
}

/* Adds to the unread bytes, which may move. Returns how many came: 0 at the end, -1 on failure. */
ssize_t buffered_fill(Buffered *self);
/* Consumes this many bytes, or all of them if the size is negative. */
Object *buffered_take(Buffered *self, ssize_t size);

MUST_CHECK bool buffered_put_slowly(Buffered *self, const void *data, ssize_t size);

/* The data must belong to an immutable object, since a flush may run Python code. */
MUST_CHECK ALWAYS_INLINE bool buffered_put(Buffered *self, const void *data, ssize_t size)
{
    if (UNLIKELY(size >= self->room - self->pending))
        return buffered_put_slowly(self, data, size);
    copy_bytes(self->data + self->pending, data, size);
    self->pending += size;
    return true;
}

/* Writes out what is pending. */
MUST_CHECK bool buffered_drain(Buffered *self);
/* The same, and then moves the raw stream back over what is unread. */
MUST_CHECK bool buffered_settle(Buffered *self);
/* -1 on failure. */
int64_t buffered_position(Buffered *self);
int64_t buffered_move(Buffered *self, int64_t offset, int whence);

MUST_CHECK bool buffered_reserve(Buffered *self, ssize_t capacity);
void buffered_release(Object *self);

/* Flushes every open file, and reports those that fail. */
void buffered_drain_all(void);

/* Methods that BytesIO shares. */
Object *buffered_read(Object *self, Args args);
Object *buffered_read1(Object *self, Args args);
Object *buffered_readline(Object *self, Args args);
Object *buffered_next(Object *self);
