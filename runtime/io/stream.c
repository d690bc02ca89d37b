/* stream.c: IOBase and its three abstract subclasses.
 *
 * The methods here are written in terms of other methods, so they serve the built-in streams and a
 * program's own alike.
 *
 * Seen from Python: a file closes, and so flushes, when its last reference goes. */
#include "runtime/io/stream.h"

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/raw_file.h"
#include "runtime/io/text_file.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

Object *unsupported_operation_peek(void)
{
    static Object *class;
    if (class)
        return class;
    OWNED Object *bases = TUPLE(AS_OBJECT(&OSError), AS_OBJECT(&ValueError));
    OWNED Object *body = bases ? dict_new() : NULL;
    if (!body || !dict_set(body, NAME(__module__), NAME(io)))
        return NULL;
    class = object_call(AS_OBJECT(&type_type), ARGS(NAME(UnsupportedOperation), bases, body));
    if (class)
        runtime_keep(&class);
    return class;
}

void *raise_unsupported(const char *what)
{
    Object *class = unsupported_operation_peek();
    return class ? raise_error(AS_TYPE(class), "%s", what) : NULL;
}

void *raise_closed(Object *stream)
{
    if (AS_STREAM(stream)->is_detached)
        return raise_error(&ValueError, "underlying buffer has been detached");
    return raise_error(&ValueError, "I/O operation on closed file%s",
                       has_type(stream, &string_io_type) ? "" : ".");
}

bool stream_check_attached(Object *stream, Object *lower)
{
    if (!lower)
        return raise_error(&ValueError, "I/O operation on uninitialized object");
    return !AS_STREAM(stream)->is_detached || raise_closed(stream);
}

bool stream_check_fresh(Object *stream, Object *lower)
{
    return !lower || raise_error(&RuntimeError, "a %T cannot be initialized twice", stream);
}

static Object *stream_create(Type *type, Args args)
{
    return object_new(type);
}

Object *stream_create_closed(Type *type, Args args)
{
    Object *self = object_new(type);
    if (self)
        AS_STREAM(self)->is_closed = true;
    return self;
}

Truth stream_ask(Object *stream, Object *question)
{
    OWNED Object *answer = object_call_method(stream, question, NO_ARGS);
    return answer ? object_is_true(answer) : FAILED;
}

bool stream_tell_to(Object *stream, Object *method)
{
    OWNED Object *result = object_call_method(stream, method, NO_ARGS);
    return result != NULL;
}

/* By the attribute, which a subclass may override. */
static Truth says_closed(Object *self)
{
    OWNED Object *closed = object_get_attribute(self, NAME(closed));
    return closed ? object_is_true(closed) : FAILED;
}

static bool check_says_open(Object *self)
{
    Truth closed = says_closed(self);
    return closed == NO || (closed == YES && raise_closed(self));
}

Object *stream_close_layers(Object *stream, Object *lower)
{
    Truth closed = says_closed(stream);
    if (closed != NO)
        return none_if(closed == YES);
    OWNED Object *failure = stream_tell_to(stream, NAME(flush)) ? NULL : error_take();
    AS_STREAM(stream)->is_closed = true;
    if (lower && !stream_tell_to(lower, NAME(close)))
        return NULL;
    error_restore_steal(GIVE(failure));
    return none_if(!error_pending());
}

static bool stream_finalize(Object *self)
{
    /* In a dead cycle a raw file may be finalized before the buffer above it, so it stays open
     * until it is freed. */
    if (AS_STREAM(self)->is_closed || self->type == &raw_file_type)
        return true;
    if (!stream_tell_to(self, NAME(close))) {
        runtime.lost_output |= error_matches(&OSError) && AS_STREAM(self)->writable;
        error_print_ignored("while finalizing file", self);
    }
    return true;
}

static Object *stream_close(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? stream_close_layers(self, NULL) : NULL;
}

static Object *stream_flush(Object *self, Args args)
{
    return none_if(PARSE_NOTHING(args) && stream_check_open(self));
}

Object *stream_readable(Object *self, Args args)
{
    return PARSE_NOTHING(args) && stream_check_open(self) ? bool_new(AS_STREAM(self)->readable)
                                                          : NULL;
}

Object *stream_writable(Object *self, Args args)
{
    return PARSE_NOTHING(args) && stream_check_open(self) ? bool_new(AS_STREAM(self)->writable)
                                                          : NULL;
}

static Object *answer_no(Object *self, Args args)
{
    return stream_check_open(self) ? bool_new(false) : NULL;
}

Object *memory_seekable(Object *self, Args args)
{
    return PARSE_NOTHING(args) && stream_check_open(self) ? bool_new(true) : NULL;
}

bool memory_truncation(Object *self, Args args, ssize_t position, ssize_t *size)
{
    Bound wanted = {position};
    if (!PARSE_AS("stream_truncate", args, OPTIONAL(wanted)) || !stream_check_open(self))
        return false;
    *size = wanted.value;
    return *size >= 0 || raise_error(&ValueError, "negative %s value %zd",
                                     has_type(self, &text_stream_type) ? "pos" : "size", *size);
}

Object *memory_recipe_steal(Object *self, Object *arguments, ssize_t position)
{
    Object *dict = AS_STREAM(self)->dict;
    return TUPLE_STEAL(incref(AS_OBJECT(self->type)), arguments,
                       TUPLE_STEAL(int_new(position), dict ? incref(dict) : dict_new()));
}

Object *memory___setstate__(Object *self, Args args)
{
    Tuple *state;
    if (!PARSE(args, REQUIRED(state)))
        return NULL;
    if (state->length != 2)
        return raise_error(&TypeError, "the state must be a position and a dict");
    OWNED Object *moved = object_call_method(self, NAME(seek), ARGS(state->items[0]));
    OWNED Object *dict = moved ? object_get_attribute(self, NAME(__dict__)) : NULL;
    return dict ? object_call_method(dict, NAME(update), ARGS(state->items[1])) : NULL;
}

static Object *stream___reduce__(Object *self, Args args)
{
    return raise_error(&TypeError, "cannot pickle '%T' instances", self);
}

static Object *stream_tell(Object *self, Args args)
{
    OWNED Object *offset = int_new(0);
    OWNED Object *whence = int_new(1);
    return offset && whence && PARSE_NOTHING(args)
               ? object_call_method(self, NAME(seek), ARGS(offset, whence))
               : NULL;
}

static Object *stream_iter(Object *self)
{
    return check_says_open(self) ? incref(self) : NULL;
}

static Object *stream_next(Object *self)
{
    OWNED Object *line = object_call_method(self, NAME(readline), NO_ARGS);
    return line && object_length(line) > 0 ? GIVE(line) : NULL;
}

static Object *stream___enter__(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? stream_iter(self) : NULL;
}

static Object *stream___exit__(Object *self, Args args)
{
    return object_call_method(self, NAME(close), NO_ARGS);
}

/* Joins what read(size) gives until it gives nothing, `limit` bytes, or optionally a newline. */
static Object *gather_reads(Object *self, ssize_t size, ssize_t limit, bool is_line)
{
    OWNED Object *count = int_new(size);
    OWNED Object *pieces = count ? list_new() : NULL;
    for (bool is_over = !pieces; !is_over && list_length(pieces) != limit;) {
        OWNED Object *piece = object_call_method(self, NAME(read), ARGS(count));
        if (!piece || piece == None)
            break;
        if (!is_bytes(piece))
            return raise_error(&OSError, "read() should have returned a bytes object, not '%T'",
                               piece);
        Bytes *bytes = AS_BYTES(piece);
        is_over = !list_add(pieces, piece) || !bytes->length || (is_line && bytes->data[0] == '\n');
    }
    OWNED Object *nothing = error_pending() ? NULL : bytes_new("", 0);
    return nothing ? object_call_method(nothing, NAME(join), ARGS(pieces)) : NULL;
}

static Object *stream_readline(Object *self, Args args)
{
    Bound size = {-1};
    return PARSE(args, OPTIONAL(size)) ? gather_reads(self, 1, size.value, true) : NULL;
}

static Object *stream_readlines(Object *self, Args args)
{
    Bound hint = {-1};
    if (!PARSE(args, OPTIONAL(hint)))
        return NULL;
    if (hint.value <= 0)
        return list_from_iterable(self);
    OWNED Object *iterator = object_iter(self);
    OWNED Object *lines = iterator ? list_new() : NULL;
    if (!lines)
        return NULL;
    FOR_EACH(line, iterator) {
        ssize_t length = list_add(lines, line) ? object_length(line) : -1;
        if (length < 0 || (hint.value -= length) < 0)
            break;
    }
    return error_pending() ? NULL : GIVE(lines);
}

static Object *stream_writelines(Object *self, Args args)
{
    Object *lines;
    if (!PARSE(args, REQUIRED(lines)) || !check_says_open(self))
        return NULL;
    OWNED Object *iterator = object_iter(lines);
    OWNED Object *write = iterator ? object_get_attribute(self, NAME(write)) : NULL;
    if (!write)
        return NULL;
    FOR_EACH(line, iterator) {
        OWNED Object *count = object_call(write, ARGS(line));
        if (!count)
            return NULL;
    }
    return none_if(!error_pending());
}

#define DEFINE_UNSUPPORTED(name)                               \
    static Object *unsupported_##name(Object *self, Args args) \
    {                                                          \
        return raise_unsupported(#name);                       \
    }

DEFINE_UNSUPPORTED(seek)
DEFINE_UNSUPPORTED(truncate)
DEFINE_UNSUPPORTED(fileno)
DEFINE_UNSUPPORTED(detach)
DEFINE_UNSUPPORTED(read)
DEFINE_UNSUPPORTED(readline)
DEFINE_UNSUPPORTED(write)

static Object *get_closed(Object *self)
{
    return bool_new(AS_STREAM(self)->is_closed);
}

static const Method stream_methods[] = {
    METHOD(stream, close, "Flush and close the stream."),
    METHOD(stream, flush, "Write out what is buffered."),
    METHOD(stream, tell, "The current position."),
    METHOD(stream, readline, "The next line, or as much of it as the size allows."),
    METHOD(stream, readlines, "A list of the remaining lines."),
    METHOD(stream, writelines, "Write each item, adding no line ends."),
    METHOD(stream, __enter__, "Return the stream."),
    METHOD(stream, __exit__, "Close the stream."),
    METHOD(stream, __reduce__, "Refuse to be copied."),
    DIRECTION_METHODS,
    {"seekable", answer_no, "Say whether the position can be changed.", BINDS_INSTANCE},
    {"isatty", answer_no, "Say whether this is a terminal.", BINDS_INSTANCE},
    METHOD(unsupported, seek, "Change the position."),
    METHOD(unsupported, truncate, "Change the size."),
    METHOD(unsupported, fileno, "The file descriptor."),
    {0},
};

Type stream_type = {
    STREAM_TYPE("_IOBase", NULL, Stream, dict, "The base of all streams."),
    .create = stream_create,
    .finalize = stream_finalize,
    .iter = stream_iter,
    .next = stream_next,
    .methods = stream_methods,
    .attributes = (const Attribute[]){{"closed", .get = get_closed}, {0}},
};

static Object *raw_stream_readall(Object *self, Args args)
{
    return PARSE_NOTHING(args) ? gather_reads(self, BUFFER_BYTES, -1, false) : NULL;
}

static Object *raw_stream_read(Object *self, Args args)
{
    Bound size = {-1};
    if (!PARSE(args, OPTIONAL(size)))
        return NULL;
    if (size.value < 0)
        return object_call_method(self, NAME(readall), NO_ARGS);
    OWNED Object *room = object_call(AS_OBJECT(&bytearray_type), args);
    OWNED Object *filled = room ? object_call_method(self, NAME(readinto), ARGS(room)) : NULL;
    if (!filled || filled == None)
        return GIVE(filled);
    ssize_t count;
    View view;
    if (!object_to_size(filled, &count, &ValueError) || !object_view(room, &view))
        return NULL;
    if (count < 0 || count > view.length)
        return raise_error(&ValueError, "readinto returned %zd outside buffer size %zd", count,
                           view.length);
    return bytes_new(view.data, count);
}

Object *stream_readinto(Object *self, Args args)
{
    View room;
    if (!PARSE(args, REQUIRED(room)))
        return NULL;
    if (!room.writable)
        return raise_error(&TypeError,
                           "readinto() argument must be read-write bytes-like object, not %T",
                           args.items[0]);
    OWNED Object *size = int_new(room.length);
    OWNED Object *bytes = size ? object_call_method(self, NAME(read), ARGS(size)) : NULL;
    if (!bytes || !object_view(args.items[0], &room))
        return NULL;
    if (!is_bytes(bytes) || AS_BYTES(bytes)->length > room.length)
        return raise_error(&ValueError, "read() should return at most the bytes asked for");
    if (AS_BYTES(bytes)->length)
        memcpy(room.data, AS_BYTES(bytes)->data, AS_BYTES(bytes)->length);
    return int_new(AS_BYTES(bytes)->length);
}

static Object *left_to_subclass(Object *self, Args args)
{
    return raise_with_value(&NotImplementedError, NULL);
}

static const Method raw_stream_methods[] = {
    METHOD(raw_stream, read, "Read up to this many bytes."),
    METHOD(raw_stream, readall, "Read to the end."),
    {"readinto", left_to_subclass, "Read into a buffer.", BINDS_INSTANCE},
    {"write", left_to_subclass, "Write some bytes.", BINDS_INSTANCE},
    {0},
};

Type raw_stream_type = {
    STREAM_TYPE("_RawIOBase", &stream_type, Stream, dict, "The base of unbuffered binary streams."),
    .methods = raw_stream_methods,
};

static const Method buffered_stream_methods[] = {
    METHOD(stream, readinto, "Read into a buffer."),
    METHOD(unsupported, read, "Read this many bytes, or to the end."),
    METHOD(unsupported, write, "Write bytes."),
    METHOD(unsupported, detach, "Give up the raw stream."),
    {0},
};

Type buffered_stream_type = {
    STREAM_TYPE("_BufferedIOBase", &stream_type, Stream, dict, "The base of binary streams."),
    .methods = buffered_stream_methods,
};

static Object *get_none(Object *self)
{
    return incref(None);
}

static const Method text_stream_methods[] = {
    METHOD(unsupported, read, "Read this many characters, or to the end."),
    METHOD(unsupported, readline, "The next line."),
    METHOD(unsupported, write, "Write text."),
    METHOD(unsupported, detach, "Give up the binary stream."),
    {0},
};

Type text_stream_type = {
    STREAM_TYPE("_TextIOBase", &stream_type, Stream, dict, "The base of text streams."),
    .methods = text_stream_methods,
    .attributes =
        (const Attribute[]){{"encoding", .get = get_none}, {"errors", .get = get_none}, {0}},
};
