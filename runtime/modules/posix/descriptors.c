/* descriptors.c: the system calls that take a file descriptor.
 *
 * Seen from Python: a new descriptor is not inherited by os.system(), unless dup2() made it. */
#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/io/raw_file.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/int.h"
#include "runtime/objects/record.h"

static Object *int_or_os_error(int64_t result)
{
    return result < 0 ? raise_from_errno(NULL) : int_new(result);
}

static Object *posix_close(Object *module, Args args)
{
    int fd;
    return PARSE(args, NAMED(fd)) ? none_unless_failed(close(fd), NULL) : NULL;
}

static Object *posix_fsync(Object *module, Args args)
{
    int fd;
    return PARSE(args, NAMED(fd)) ? none_unless_failed(fsync(fd), NULL) : NULL;
}

static Object *posix_isatty(Object *module, Args args)
{
    int fd;
    return PARSE(args, REQUIRED(fd)) ? bool_new(isatty(fd)) : NULL;
}

static Object *posix_dup(Object *module, Args args)
{
    int fd;
    return PARSE(args, REQUIRED(fd)) ? int_or_os_error(fcntl(fd, F_DUPFD_CLOEXEC, 0)) : NULL;
}

static Object *posix_dup2(Object *module, Args args)
{
    int fd, fd2;
    return PARSE(args, NAMED(fd), NAMED(fd2)) ? int_or_os_error(dup2(fd, fd2)) : NULL;
}

static Object *posix_lseek(Object *module, Args args)
{
    int fd, whence;
    ssize_t position;
    if (!PARSE(args, REQUIRED(fd), REQUIRED(position), REQUIRED(whence)))
        return NULL;
    return int_or_os_error(lseek(fd, position, whence));
}

static Object *posix_read(Object *module, Args args)
{
    int fd;
    ssize_t length;
    if (!PARSE(args, REQUIRED(fd), REQUIRED(length)))
        return NULL;
    return length < 0 ? raise_os_error(EINVAL, NULL, NULL) : descriptor_read_bytes(fd, length);
}

static Object *posix_write(Object *module, Args args)
{
    int fd;
    View data;
    if (!PARSE(args, REQUIRED(fd), REQUIRED(data)))
        return NULL;
    ssize_t count = descriptor_write(fd, data.data, data.length);
    return count < 0 ? NULL : int_new(count);
}

static Object *posix_pipe(Object *module, Args args)
{
    int ends[2];
    if (!PARSE_NOTHING(args))
        return NULL;
    return pipe2(ends, O_CLOEXEC) ? raise_from_errno(NULL)
                                  : TUPLE_STEAL(int_new(ends[0]), int_new(ends[1]));
}

static Object *terminal_size_create(Type *type, Args args)
{
    return record_from_arguments(type, 2, args);
}

static const Attribute terminal_size_items[] = {
    RECORD_ITEM("columns", 0), RECORD_ITEM("lines", 1), {0}};

Type terminal_size_type = {
    RECORD_TYPE("os.terminal_size", terminal_size_items, "The size of a terminal."),
    .create = terminal_size_create,
};

static Object *posix_get_terminal_size(Object *module, Args args)
{
    int fd = STDOUT_FILENO;
    struct winsize size;
    if (!PARSE(args, OPTIONAL(fd)))
        return NULL;
    if (ioctl(fd, TIOCGWINSZ, &size))
        return raise_from_errno(NULL);
    return RECORD_STEAL(&terminal_size_type, 2, int_new(size.ws_col), int_new(size.ws_row));
}

const Method posix_descriptor_functions[] = {
    METHOD(posix, close, "Close a descriptor."),
    METHOD(posix, dup, "A new descriptor for the same open file."),
    METHOD(posix, dup2, "Make the second descriptor stand for the first one's file."),
    METHOD(posix, fsync, "Wait until a file has reached the disk."),
    METHOD(posix, get_terminal_size, "The columns and lines of a terminal."),
    METHOD(posix, isatty, "Say whether a descriptor is a terminal."),
    METHOD(posix, lseek, "Change the position in a file."),
    METHOD(posix, pipe, "The descriptors for reading and writing a new pipe."),
    METHOD(posix, read, "Read up to this many bytes."),
    METHOD(posix, write, "Write some bytes, and say how many."),
    {0},
};
