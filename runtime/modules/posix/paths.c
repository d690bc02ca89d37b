/* paths.c: the system calls that take a path.
 *
 * Invariant: whatever changes a file or a folder first asks check_may_change_files().
 *
 * Seen from Python: a function that is given bytes answers in bytes. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/stream.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/record.h"

void path_release(Path *path)
{
    CLEAR(path->spelling);
    CLEAR(path->bytes);
}

bool path_take(Path *path, Object *argument, const char *place)
{
    if (!is_str(argument) && !is_bytes(argument) &&
        !type_lookup_peek(argument->type, NAME(__fspath__)))
        return raise_error(&TypeError, "%s should be string, bytes or os.PathLike, not %T", place,
                           argument);
    if (!(path->spelling = path_from_object(argument)) ||
        !(path->bytes = path_to_system(path->spelling)))
        return false;
    path->text = (const char *)AS_BYTES(path->bytes)->data;
    return true;
}

static bool path_take_to_change(Path *path, Object *argument, const char *place)
{
    return path_take(path, argument, place) && check_may_change_files();
}

Object *none_unless_failed(long result, const Path *path)
{
    return result < 0 ? raise_from_errno(path ? path->spelling : NULL) : incref(None);
}

static Object *spelled_like(const Path *path, const char *text)
{
    return is_str(path->spelling) ? str_from_system(text) : bytes_new(text, (ssize_t)strlen(text));
}

static const Attribute stat_result_items[] = {
    RECORD_ITEM("st_mode", 0),      RECORD_ITEM("st_ino", 1),
    RECORD_ITEM("st_dev", 2),       RECORD_ITEM("st_nlink", 3),
    RECORD_ITEM("st_uid", 4),       RECORD_ITEM("st_gid", 5),
    RECORD_ITEM("st_size", 6),      RECORD_ITEM("_st_atime", 7),
    RECORD_ITEM("_st_mtime", 8),    RECORD_ITEM("_st_ctime", 9),
    RECORD_ITEM("st_atime", 10),    RECORD_ITEM("st_mtime", 11),
    RECORD_ITEM("st_ctime", 12),    RECORD_ITEM("st_atime_ns", 13),
    RECORD_ITEM("st_mtime_ns", 14), RECORD_ITEM("st_ctime_ns", 15),
    RECORD_ITEM("st_blksize", 16),  RECORD_ITEM("st_blocks", 17),
    RECORD_ITEM("st_rdev", 18),     {0},
};

Type stat_result_type = {
    RECORD_TYPE("os.stat_result", stat_result_items, "What the system knows about a file."),
    .create = record_refuse,
};

static Object *seconds_of(struct timespec time)
{
    return float_new((double)time.tv_sec + 1e-9 * (double)time.tv_nsec);
}

static Object *nanoseconds_of(struct timespec time)
{
    __int128 count = (__int128)time.tv_sec * 1000000000 + time.tv_nsec;
    return int_read_bytes((const uint8_t *)&count, sizeof count, true, true);
}

static Object *stat_result_new(const struct stat *file)
{
    return RECORD_STEAL(
        &stat_result_type, 10, int_new(file->st_mode), int_from_unsigned(file->st_ino),
        int_from_unsigned(file->st_dev), int_from_unsigned(file->st_nlink), int_new(file->st_uid),
        int_new(file->st_gid), int_new(file->st_size), int_new(file->st_atime),
        int_new(file->st_mtime), int_new(file->st_ctime), seconds_of(file->st_atim),
        seconds_of(file->st_mtim), seconds_of(file->st_ctim), nanoseconds_of(file->st_atim),
        nanoseconds_of(file->st_mtim), nanoseconds_of(file->st_ctim), int_new(file->st_blksize),
        int_new(file->st_blocks), int_from_unsigned(file->st_rdev));
}

/* 0, or the errno; or -1 with an exception. `file` is a path or a descriptor. */
static int examine(Object *file, bool follows_links, Path *path, struct stat *status)
{
    if (is_int(file)) {
        int descriptor;
        if (!PARSE_AS("posix_stat", ARGS(file), REQUIRED(descriptor)))
            return -1;
        path->spelling = incref(file);
        return fstat(descriptor, status) ? errno : 0;
    }
    if (!path_take(path, file, "stat: path"))
        return -1;
    return (follows_links ? stat : lstat)(path->text, status) ? errno : 0;
}

static Object *status_of(Object *file, bool follows_links)
{
    PATH(path);
    struct stat status;
    int problem = examine(file, follows_links, &path, &status);
    if (problem)
        return problem < 0 ? NULL : raise_os_error(problem, path.spelling, NULL);
    return stat_result_new(&status);
}

static Object *posix_stat(Object *module, Args args)
{
    Object *path;
    bool follow_symlinks = true;
    return PARSE(args, NAMED(path), KEYWORD(follow_symlinks)) ? status_of(path, follow_symlinks)
                                                              : NULL;
}

static Object *posix_lstat(Object *module, Args args)
{
    Object *path;
    return PARSE(args, NAMED(path)) ? status_of(path, false) : NULL;
}

static Object *posix__file_type(Object *module, Args args)
{
    Object *file;
    bool follow_symlinks;
    if (!PARSE(args, REQUIRED(file), REQUIRED(follow_symlinks)))
        return NULL;
    PATH(path);
    struct stat status;
    int problem = examine(file, follow_symlinks, &path, &status);
    if (problem < 0 && !error_catch(&ValueError))
        return NULL;
    return int_new(problem ? 0 : status.st_mode & S_IFMT);
}

static void close_folder(DIR **folder)
{
    if (*folder)
        closedir(*folder);
}

/* A list of names; or of pairs (name, type), where the type is as in st_mode, or 0 if unknown. */
static Object *read_folder(Object *argument, bool with_types, const char *place)
{
    PATH(path);
    if (!path_take(&path, argument == None ? cached_character_peek('.') : argument, place))
        return NULL;
    __attribute__((cleanup(close_folder))) DIR *folder = opendir(path.text);
    OWNED Object *entries = folder ? list_new() : raise_from_errno(path.spelling);
    if (!folder || !entries)
        return NULL;
    for (struct dirent *entry; errno = 0, (entry = readdir(folder));) {
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, ".."))
            continue;
        Object *name = spelled_like(&path, entry->d_name);
        if (!list_add_steal(entries,
                            with_types ? TUPLE_STEAL(name, int_new(DTTOIF(entry->d_type))) : name))
            return NULL;
    }
    return errno ? raise_from_errno(path.spelling) : GIVE(entries);
}

static Object *posix_listdir(Object *module, Args args)
{
    Object *path = None;
    return PARSE(args, NAMED_OPTIONAL(path)) ? read_folder(path, false, "listdir: path") : NULL;
}

static Object *posix__list_with_types(Object *module, Args args)
{
    Object *path;
    return PARSE(args, REQUIRED(path)) ? read_folder(path, true, "scandir: path") : NULL;
}

static Object *posix_getcwd(Object *module, Args args)
{
    char room[PATH_MAX];
    if (!PARSE_NOTHING(args))
        return NULL;
    return getcwd(room, sizeof room) ? str_from_system(room) : raise_from_errno(NULL);
}

static Object *posix_readlink(Object *module, Args args)
{
    Object *path;
    PATH(link);
    char room[PATH_MAX + 1];
    if (!PARSE(args, NAMED(path)) || !path_take(&link, path, "readlink: path"))
        return NULL;
    ssize_t length = readlink(link.text, room, PATH_MAX);
    if (length < 0)
        return raise_from_errno(link.spelling);
    room[length] = '\0';
    return spelled_like(&link, room);
}

static Object *posix_access(Object *module, Args args)
{
    Object *path;
    int mode;
    PATH(file);
    if (!PARSE(args, NAMED(path), NAMED(mode)) || !path_take(&file, path, "access: path"))
        return NULL;
    return bool_new(access(file.text, mode) == 0);
}

static Object *posix_chdir(Object *module, Args args)
{
    Object *path;
    PATH(folder);
    if (!PARSE(args, NAMED(path)) || !path_take(&folder, path, "chdir: path"))
        return NULL;
    return none_unless_failed(chdir(folder.text), &folder);
}

static Object *posix_mkdir(Object *module, Args args)
{
    Object *path;
    int mode = 0777;
    PATH(folder);
    if (!PARSE(args, NAMED(path), NAMED_OPTIONAL(mode)) ||
        !path_take_to_change(&folder, path, "mkdir: path"))
        return NULL;
    return none_unless_failed(mkdir(folder.text, mode), &folder);
}

static Object *posix_chmod(Object *module, Args args)
{
    Object *path;
    int mode;
    PATH(file);
    if (!PARSE(args, NAMED(path), NAMED(mode)) || !path_take_to_change(&file, path, "chmod: path"))
        return NULL;
    return none_unless_failed(chmod(file.text, mode), &file);
}

static Object *posix_truncate(Object *module, Args args)
{
    Object *path;
    ssize_t length;
    PATH(file);
    if (!PARSE(args, NAMED(path), NAMED(length)) ||
        !path_take_to_change(&file, path, "truncate: path"))
        return NULL;
    return none_unless_failed(truncate(file.text, length), &file);
}

static bool read_times(Object *times, struct timespec pair[2])
{
    if (!is_tuple(times) || tuple_length(times) != 2)
        return raise_error(&TypeError,
                           "utime: 'times' must be either a tuple of two numbers or None");
    for (int i = 0; i < 2; i++) {
        double seconds;
        if (!object_to_double(tuple_items(times)[i], &seconds))
            return false;
        if (!(fabs(seconds) < 0x1p63))
            return raise_error(&OverflowError, "timestamp out of range for platform time_t");
        double whole = floor(seconds);
        pair[i] = (struct timespec){(time_t)whole, (long)((seconds - whole) * 1e9)};
    }
    return true;
}

static Object *posix_utime(Object *module, Args args)
{
    Object *path, *times = None;
    PATH(file);
    struct timespec pair[2];
    if (!PARSE(args, NAMED(path), NAMED_OPTIONAL(times)) ||
        (times != None && !read_times(times, pair)) ||
        !path_take_to_change(&file, path, "utime: path"))
        return NULL;
    return none_unless_failed(utimensat(AT_FDCWD, file.text, times == None ? NULL : pair, 0),
                              &file);
}

static Object *posix_open(Object *module, Args args)
{
    Object *path;
    int flags, mode = 0777;
    PATH(file);
    if (!PARSE(args, NAMED(path), NAMED(flags), NAMED_OPTIONAL(mode)) ||
        !path_take(&file, path, "open: path") ||
        (flags & (O_ACCMODE | O_CREAT | O_TRUNC) && !check_may_change_files()))
        return NULL;
    int descriptor = open(file.text, flags | O_CLOEXEC, mode);
    return descriptor < 0 ? raise_from_errno(file.spelling) : int_new(descriptor);
}

#define DEFINE_REMOVAL(name, call)                                                          \
    static Object *posix_##name(Object *module, Args args)                                  \
    {                                                                                       \
        Object *path;                                                                       \
        PATH(file);                                                                         \
        if (!PARSE(args, NAMED(path)) || !path_take_to_change(&file, path, #name ": path")) \
            return NULL;                                                                    \
        return none_unless_failed(call(file.text), &file);                                  \
    }

DEFINE_REMOVAL(remove, unlink)
DEFINE_REMOVAL(unlink, unlink)
DEFINE_REMOVAL(rmdir, rmdir)

#define DEFINE_NAMING(name, call)                                                            \
    static Object *posix_##name(Object *module, Args args)                                   \
    {                                                                                        \
        Object *src, *dst;                                                                   \
        PATH(from);                                                                          \
        PATH(to);                                                                            \
        if (!PARSE(args, NAMED(src), NAMED(dst)) || !path_take(&from, src, #name ": src") || \
            !path_take_to_change(&to, dst, #name ": dst"))                                   \
            return NULL;                                                                     \
        return call(from.text, to.text) ? raise_os_error(errno, from.spelling, to.spelling)  \
                                        : incref(None);                                      \
    }

DEFINE_NAMING(rename, rename)
DEFINE_NAMING(replace, rename)
DEFINE_NAMING(link, link)
DEFINE_NAMING(symlink, symlink)

/* Rewrites a path in place, since it only ever gets shorter, and returns its new length. */
static size_t normalize(char *path, size_t length)
{
    size_t slashes = strspn(path, "/"), root = slashes > 2 ? 1 : slashes;
    size_t end = root, kept = root; /* nothing before `kept` can be taken back by a `..` */
    for (size_t at = slashes, size; at < length; at += size + 1) {
        const char *name = path + at, *slash = memchr(name, '/', length - at);
        size = slash ? (size_t)(slash - name) : length - at;
        bool goes_up = size == 2 && name[0] == '.' && name[1] == '.';
        if (goes_up && end > kept) {
            while (end > kept && path[--end] != '/')
                continue;
        } else if (goes_up ? !root : size > 1 || (size && name[0] != '.')) {
            if (end > root)
                path[end++] = '/';
            memmove(path + end, name, size);
            end += size;
            kept = goes_up ? end : kept;
        }
    }
    return end;
}

static Object *posix__normpath(Object *module, Args args)
{
    Object *path;
    OWNED Object *given = PARSE(args, NAMED(path)) ? path_from_object(path) : NULL;
    if (!given)
        return NULL;
    OWNED Object *bytes = is_bytes(given) || str_is_ascii(given)
                              ? incref(given)
                              : str_encode(given, NULL, "surrogatepass");
    if (!bytes)
        return NULL;
    size_t length = is_str(bytes) ? str_length(bytes) : AS_BYTES(bytes)->length;
    OWNED Object *room = bytes_allocate((ssize_t)length + 1);
    if (!room)
        return NULL;
    char *text = (char *)AS_BYTES(room)->data;
    memcpy(text, is_str(bytes) ? AS_STR(bytes)->data : AS_BYTES(bytes)->data, length + 1);
    if (!(length = normalize(text, length)))
        text[length++] = '.';
    return is_str(given) ? str_from_utf8(text, length) : bytes_new(text, (ssize_t)length);
}

static Object *posix_fspath(Object *module, Args args)
{
    Object *path;
    return PARSE(args, NAMED(path)) ? path_from_object(path) : NULL;
}

const Method posix_path_functions[] = {
    METHOD(posix, _file_type, "The type bits of a file's mode, or 0 if it cannot be reached."),
    METHOD(posix, _list_with_types, "The names in a folder, each with its type bits or 0."),
    METHOD(posix, _normpath, "The path without `.`, `..` and doubled slashes."),
    METHOD(posix, access, "Say whether a file may be used in this way."),
    METHOD(posix, chdir, "Change the current folder."),
    METHOD(posix, chmod, "Change the permissions of a file."),
    METHOD(posix, fspath, "The str or bytes that a path object stands for."),
    METHOD(posix, getcwd, "The path of the current folder."),
    METHOD(posix, link, "Give a file a second name."),
    METHOD(posix, listdir, "The names in a folder, in no particular order."),
    METHOD(posix, lstat, "Like stat(), but of a symbolic link itself."),
    METHOD(posix, mkdir, "Make a folder."),
    METHOD(posix, open, "Open a file, and return its descriptor."),
    METHOD(posix, readlink, "The path that a symbolic link holds."),
    METHOD(posix, remove, "Delete a file."),
    METHOD(posix, rename, "Move a file or a folder."),
    METHOD(posix, replace, "Move a file or a folder, in place of any that has the new name."),
    METHOD(posix, rmdir, "Delete an empty folder."),
    METHOD(posix, stat, "What the system knows about a path or a descriptor."),
    METHOD(posix, symlink, "Make a symbolic link."),
    METHOD(posix, truncate, "Change the size of a file."),
    METHOD(posix, unlink, "Delete a file."),
    METHOD(posix, utime, "Set the times when a file was last read and changed."),
    {0},
};
