/* raw_file.c: FileIO, a file descriptor as an object.
 *
 * Invariant: the descriptor is valid exactly while the stream is open.
 *
 * Seen from Python: open(path, "rb", buffering=0), and the `raw` of any buffered file. */
#include "runtime/io/raw_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/host.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"

void (*output_tap)(int descriptor, const char *bytes, size_t size);

/* After a failed system call: true to try again, or else an exception is pending. */
static bool should_retry(void)
{
    return errno == EINTR ? check_interrupt() : raise_from_errno(NULL) != NULL;
}

ssize_t descriptor_read(int descriptor, void *room, size_t size)
{
    ssize_t count = -1;
    while (check_interrupt() && (count = read(descriptor, room, size)) < 0 && should_retry())
        continue;
    return count;
}

ssize_t descriptor_write(int descriptor, const void *data, size_t size)
{
    if (output_tap && (descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO)) {
        output_tap(descriptor, data, size);
        return size;
    }
    ssize_t count;
    while ((count = write(descriptor, data, size)) < 0 && should_retry())
        continue;
    return count;
}

Object *descriptor_read_all(int descriptor)
{
    /* A regular file is read straight into its result. Anything else grows as it comes. */
    struct stat status;
    ssize_t expected = fstat(descriptor, &status) == 0 ? status.st_size : 0;
    ssize_t room = expected > 1 ? expected : BUFFER_BYTES, length = 0;
    for (OWNED Object *bytes = bytes_allocate(room); bytes;) {
        uint8_t next;
        bool is_full = length == room;
        ssize_t count =
            is_full ? descriptor_read(descriptor, &next, 1)
                    : descriptor_read(descriptor, AS_BYTES(bytes)->data + length, room - length);
        if (count <= 0)
            return count ? NULL : is_full ? GIVE(bytes) : bytes_new(AS_BYTES(bytes)->data, length);
        if (is_full) {
            Object *larger = bytes_allocate(room *= 2);
            if (larger)
                *(uint8_t *)mempcpy(AS_BYTES(larger)->data, AS_BYTES(bytes)->data, length) = next;
            replace_steal(&bytes, larger);
        }
        length += count;
    }
    return NULL;
}

/* What a method of a program's own stream returned, as a count no larger than `most`. */
static int64_t count_from_steal(Object *result, int64_t most)
{
    OWNED Object *held = result;
    ssize_t count;
    if (!held || !object_to_size(held, &count, &ValueError))
        return -1;
    if (count >= 0 && count <= most)
        return count;
    raise_error(&OSError, "raw stream returned invalid count %zd", count);
    return -1;
}

ssize_t raw_read(Object *raw, void *room, ssize_t size)
{
    if (raw->type == &raw_file_type)
        return stream_check_open(raw) ? descriptor_read(AS_RAW_FILE(raw)->descriptor, room, size)
                                      : -1;
    OWNED Object *read = object_find_attribute(raw, NAME(read1));
    if (!read && (error_pending() || !(read = object_get_attribute(raw, NAME(read)))))
        return -1;
    OWNED Object *wanted = int_new(size);
    OWNED Object *bytes = wanted ? object_call(read, ARGS(wanted)) : NULL;
    View view;
    if (!bytes || !object_view(bytes, &view) || count_from_steal(int_new(view.length), size) < 0)
        return -1;
    if (view.length)
        memcpy(room, view.data, view.length);
    return view.length;
}

ssize_t raw_write(Object *raw, const void *data, ssize_t size)
{
    if (raw->type == &raw_file_type)
        return stream_check_open(raw) ? descriptor_write(AS_RAW_FILE(raw)->descriptor, data, size)
                                      : -1;
    OWNED Object *bytes = bytes_new(data, size);
    OWNED Object *count = bytes ? object_call_method(raw, NAME(write), ARGS(bytes)) : NULL;
    return count == None ? size : count_from_steal(GIVE(count), size);
}

static int64_t seek_descriptor(Object *self, int64_t offset, int whence)
{
    if (!stream_check_open(self))
        return -1;
    int64_t position = lseek(AS_RAW_FILE(self)->descriptor, offset, whence);
    if (position < 0)
        raise_from_errno(NULL);
    return position;
}

int64_t raw_seek(Object *raw, int64_t offset, int whence)
{
    if (raw->type == &raw_file_type)
        return seek_descriptor(raw, offset, whence);
    OWNED Object *where = int_new(offset);
    OWNED Object *how = where ? int_new(whence) : NULL;
    return how ? count_from_steal(object_call_method(raw, NAME(seek), ARGS(where, how)), INT64_MAX)
               : -1;
}

/* The flags for open(2), or -1. */
static int choose_mode(RawFile *self, const char *mode)
{
    if (mode[strspn(mode, "rwaxb+")]) {
        raise_error(&ValueError, "invalid mode: %s", mode);
        return -1;
    }
    const char *purpose = strpbrk(mode, "rwax"), *plus = strchr(mode, '+');
    if (!purpose || strpbrk(purpose + 1, "rwax") || plus != strrchr(mode, '+')) {
        raise_error(&ValueError,
                    "Must have exactly one of create/read/write/append mode and at most one plus");
        return -1;
    }
    self->purpose = *purpose;
    self->stream.readable = plus || *purpose == 'r';
    self->stream.writable = plus || *purpose != 'r';
    return O_CLOEXEC |
           (plus              ? O_RDWR
            : *purpose == 'r' ? O_RDONLY
                              : O_WRONLY) |
           (*purpose == 'w'   ? O_CREAT | O_TRUNC
            : *purpose == 'a' ? O_CREAT | O_APPEND
            : *purpose == 'x' ? O_CREAT | O_EXCL
                              : 0);
}

static int descriptor_from_steal(Object *number)
{
    OWNED Object *held = number;
    int descriptor;
    if (!held || !PARSE_AS("open", ARGS(held), REQUIRED(descriptor)))
        return -1;
    if (descriptor < 0)
        raise_error(&ValueError, "negative file descriptor");
    return descriptor;
}

static int open_path(Object *file, int flags, Object *opener)
{
    OWNED Object *path = path_to_system(file);
    if (!path || ((flags & O_ACCMODE) != O_RDONLY && !check_may_change_files()))
        return -1;
    if (opener != None) {
        OWNED Object *number = int_new(flags);
        return number ? descriptor_from_steal(object_call(opener, ARGS(file, number))) : -1;
    }
    int descriptor = open((char *)AS_BYTES(path)->data, flags, 0666);
    if (descriptor < 0)
        raise_from_errno(file);
    return descriptor;
}

static bool raw_file_open(RawFile *self, Object *file, const char *mode, bool owns, Object *opener)
{
    int flags = stream_check_fresh(&self->stream.object, self->name) ? choose_mode(self, mode) : -1;
    if (flags < 0)
        return false;
    if (!is_int(file) && !owns)
        return raise_error(&ValueError, "Cannot use closefd=False with file name");
    int descriptor =
        is_int(file) ? descriptor_from_steal(incref(file)) : open_path(file, flags, opener);
    if (descriptor < 0)
        return false;
    struct stat status;
    int problem = fstat(descriptor, &status) ? errno : S_ISDIR(status.st_mode) ? EISDIR : 0;
    if (problem && !is_int(file))
        close(descriptor);
    if (problem)
        return raise_os_error(problem, problem == EISDIR ? file : NULL, NULL);
    if (flags & O_APPEND)
        lseek(descriptor, 0, SEEK_END);
    self->descriptor = descriptor;
    self->owns_descriptor = owns;
    self->stream.is_closed = false;
    replace_steal(&self->name, incref(file));
    return true;
}

Object *raw_file_new(Object *file, const char *mode, bool owns_descriptor, Object *opener)
{
    OWNED Object *self = stream_create_closed(&raw_file_type, NO_ARGS);
    return self && raw_file_open(AS_RAW_FILE(self), file, mode, owns_descriptor, opener)
               ? GIVE(self)
               : NULL;
}

static bool FileIO_init(Object *self, Args args)
{
    Object *file, *opener = None;
    const char *mode = "r";
    bool closefd = true;
    return PARSE(args, NAMED(file), NAMED_OPTIONAL(mode), NAMED_OPTIONAL(closefd),
                 NAMED_OPTIONAL(opener)) &&
           raw_file_open(AS_RAW_FILE(self), file, mode, closefd, opener);
}

static bool release_descriptor(RawFile *self)
{
    bool must_close = !self->stream.is_closed && self->owns_descriptor;
    self->stream.is_closed = true;
    return !must_close || close(self->descriptor) == 0;
}

static void raw_file_destroy(Object *self)
{
    release_descriptor(AS_RAW_FILE(self));
}

static Object *raw_file_close(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    return release_descriptor(AS_RAW_FILE(self)) ? incref(None) : raise_from_errno(NULL);
}

static bool check_allowed(Object *self, bool is_allowed, const char *complaint)
{
    return stream_check_open(self) && (is_allowed || raise_unsupported(complaint));
}

static Object *raw_file_read(Object *self, Args args)
{
    Bound size = {-1};
    if (!PARSE(args, OPTIONAL(size)) ||
        !check_allowed(self, AS_STREAM(self)->readable, "File not open for reading"))
        return NULL;
    int descriptor = AS_RAW_FILE(self)->descriptor;
    return size.value < 0 ? descriptor_read_all(descriptor)
                          : descriptor_read_bytes(descriptor, size.value);
}

Object *descriptor_read_bytes(int descriptor, ssize_t size)
{
    OWNED Object *room = bytes_allocate(size);
    ssize_t count = room ? descriptor_read(descriptor, AS_BYTES(room)->data, size) : -1;
    if (count < 0)
        return NULL;
    return count == size && count > 1 ? GIVE(room) : bytes_new(AS_BYTES(room)->data, count);
}

static Object *int_unless_failed(int64_t value)
{
    return value < 0 ? NULL : int_new(value);
}

static Object *raw_file_write(Object *self, Args args)
{
    View data;
    if (!PARSE(args, REQUIRED(data)) ||
        !check_allowed(self, AS_STREAM(self)->writable, "File not open for writing"))
        return NULL;
    return int_unless_failed(
        descriptor_write(AS_RAW_FILE(self)->descriptor, data.data, data.length));
}

static Object *raw_file_seek(Object *self, Args args)
{
    ssize_t offset;
    int whence = SEEK_SET;
    if (!PARSE(args, REQUIRED(offset), OPTIONAL(whence)))
        return NULL;
    return int_unless_failed(seek_descriptor(self, offset, whence));
}

static Object *raw_file_truncate(Object *self, Args args)
{
    if (!check_allowed(self, AS_STREAM(self)->writable, "File not open for writing"))
        return NULL;
    Bound size = {lseek(AS_RAW_FILE(self)->descriptor, 0, SEEK_CUR)};
    if (!PARSE(args, OPTIONAL(size)) || !stream_check_open(self))
        return NULL;
    return ftruncate(AS_RAW_FILE(self)->descriptor, size.value) ? raise_from_errno(NULL)
                                                                : int_new(size.value);
}

static Object *raw_file_seekable(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !stream_check_open(self))
        return NULL;
    return bool_new(lseek(AS_RAW_FILE(self)->descriptor, 0, SEEK_CUR) >= 0);
}

static Object *raw_file_isatty(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !stream_check_open(self))
        return NULL;
    return bool_new(isatty(AS_RAW_FILE(self)->descriptor));
}

static Object *raw_file_fileno(Object *self, Args args)
{
    if (!PARSE_NOTHING(args) || !stream_check_open(self))
        return NULL;
    return int_new(AS_RAW_FILE(self)->descriptor);
}

static Object *get_mode(Object *self)
{
    RawFile *file = AS_RAW_FILE(self);
    bool is_both = file->stream.readable && file->stream.writable;
    return str_format("%cb%s", file->purpose, is_both ? "+" : "");
}

static Object *get_closefd(Object *self)
{
    return bool_new(AS_RAW_FILE(self)->owns_descriptor);
}

static Object *raw_file_repr(Object *self)
{
    if (AS_STREAM(self)->is_closed)
        return str_format("<%T [closed]>", self);
    OWNED Object *name = incref(AS_RAW_FILE(self)->name ? AS_RAW_FILE(self)->name : None);
    OWNED Object *mode = get_mode(self);
    if (!mode || !check_stack(" while getting the repr of an object"))
        return NULL;
    return str_format("<%T name=%R mode=%R closefd=%s>", self, name, mode,
                      AS_RAW_FILE(self)->owns_descriptor ? "True" : "False");
}

static const Method raw_file_methods[] = {
    METHOD(raw_file, read, "Read up to this many bytes, or to the end."),
    {"readall", raw_file_read, "Read to the end.", BINDS_INSTANCE},
    METHOD(stream, readinto, "Read into a buffer."),
    METHOD(raw_file, write, "Write some bytes, and say how many."),
    METHOD(raw_file, seek, "Change the position."),
    METHOD(raw_file, truncate, "Change the size."),
    METHOD(raw_file, seekable, "Say whether the position can be changed."),
    METHOD(raw_file, isatty, "Say whether this is a terminal."),
    METHOD(raw_file, fileno, "The file descriptor."),
    METHOD(raw_file, close, "Close the file."),
    {0},
};

static const Attribute raw_file_attributes[] = {
    WRITABLE_FIELD("name", RawFile, name),
    {"mode", .get = get_mode},
    {"closefd", .get = get_closefd},
    {0},
};

Type raw_file_type = {
    STREAM_TYPE("FileIO", &raw_stream_type, RawFile, name, "A file with no buffer."),
    .destroy = raw_file_destroy,
    .create = stream_create_closed,
    .init = FileIO_init,
    .repr = raw_file_repr,
    .methods = raw_file_methods,
    .attributes = raw_file_attributes,
};
