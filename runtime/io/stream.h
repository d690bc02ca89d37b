/* stream.h: what every file object shares.
 *
 * An open text file is three objects, as in CPython: a TextFile over a Buffered over a RawFile.
 * Only the middle one holds bytes, so text written or read through either upper layer stays in
 * order. */
#pragma once

#include "runtime/core/type.h"

enum { BUFFER_BYTES = 64 << 10 };

typedef struct {
    Object object;
    bool is_closed, is_detached;
    bool readable, writable;
    Object *dict;
} Stream;

extern Type stream_type, raw_stream_type, buffered_stream_type, text_stream_type;
#define AS_STREAM(pointer) ((Stream *)(pointer))

/* Opens a type of stream whose references end with `last`. */
#define STREAM_TYPE(name, parent, Struct, last, text)                                       \
    BUILTIN_TYPE("_io." name, Struct),                                                      \
        .base = (parent), .doc = (text), .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_HOLDABLE, \
        .dict_offset = offsetof(Stream, dict),                                              \
        .references_start = offsetof(Stream, dict) / sizeof(Object *),                      \
        .references_end = offsetof(Struct, last) / sizeof(Object *) + 1

/* Defines a method that a layer passes on to the object in one of its fields. */
#define FORWARD_METHOD(prefix, name, Struct, field)                                             \
    static Object *prefix##_##name(Object *self, Args args)                                     \
    {                                                                                           \
        Object *lower = ((Struct *)self)->field;                                                \
        return stream_check_attached(self, lower) ? object_call_method(lower, NAME(name), args) \
                                                  : NULL;                                       \
    }

#define FORWARD_ATTRIBUTE(name, Struct, field)                                              \
    static Object *get_##name(Object *self)                                                 \
    {                                                                                       \
        Object *lower = ((Struct *)self)->field;                                            \
        return stream_check_attached(self, lower) ? object_get_attribute(lower, NAME(name)) \
                                                  : NULL;                                   \
    }

/* The `create` slot of a stream that is no use until __init__ has run. */
Object *stream_create_closed(Type *type, Args args);

COLD void *raise_closed(Object *stream);
COLD void *raise_unsupported(const char *what);
/* io.UnsupportedOperation, which is made when first needed. */
Object *unsupported_operation_peek(void);

MUST_CHECK ALWAYS_INLINE bool stream_check_open(Object *stream)
{
    return LIKELY(!AS_STREAM(stream)->is_closed) || raise_closed(stream);
}

MUST_CHECK bool stream_check_attached(Object *stream, Object *lower);
/* For __init__. A layer keeps the object below it for life, so no callback can take that away. */
MUST_CHECK bool stream_check_fresh(Object *stream, Object *lower);
/* Calls a method such as readable(). */
MUST_CHECK Truth stream_ask(Object *stream, Object *question);
/* Calls a method for its effect. */
MUST_CHECK bool stream_tell_to(Object *stream, Object *method);
/* Flushes a layer and closes the one below, even if flushing fails. */
Object *stream_close_layers(Object *stream, Object *lower);

/* Methods that answer from the flags above. */
Object *stream_readable(Object *self, Args args);
Object *stream_writable(Object *self, Args args);
#define DIRECTION_METHODS                                        \
    METHOD(stream, readable, "Say whether reading is allowed."), \
        METHOD(stream, writable, "Say whether writing is allowed.")

/* readinto(), by way of read(). */
Object *stream_readinto(Object *self, Args args);

/* For streams in memory: seekable(), and the size that truncate(...) asks for. */
Object *memory_seekable(Object *self, Args args);
MUST_CHECK bool memory_truncation(Object *self, Args args, ssize_t position, ssize_t *size);

/* Their __reduce__ is the class, its arguments and a state: the position and the __dict__. */
Object *memory_recipe_steal(Object *self, Object *arguments, ssize_t position);
Object *memory___setstate__(Object *self, Args args);

/* os.fspath(path), and the same as the bytes that the system wants. */
Object *path_from_object(Object *path);
Object *path_to_system(Object *path);

/* False, with PermissionError, while the host has made files read-only. */
MUST_CHECK bool check_may_change_files(void);

/* open(). */
Object *builtin_open(Object *module, Args args);
/* The text file for descriptor 0, 1 or 2; or None if that is closed. */
Object *standard_stream_new(int descriptor);
