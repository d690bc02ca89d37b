/* open.c: from a path and a mode to a stack of layers, and the io module that names them.
 *
 * Seen from Python: open() gives a text file unless the mode has "b". */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/host.h"
#include "runtime/io/raw_file.h"
#include "runtime/io/text_file.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"

const char *files_read_only;

bool check_may_change_files(void)
{
    return !files_read_only || raise_error(&PermissionError, "%s", files_read_only);
}

Object *path_from_object(Object *path)
{
    if (is_str(path) || is_bytes(path))
        return incref(path);
    OWNED Object *result = object_call_special(path, NAME(__fspath__), NO_ARGS);
    if (!result && !error_pending())
        return raise_error(&TypeError, "expected str, bytes or os.PathLike object, not %T", path);
    if (result && !is_str(result) && !is_bytes(result))
        return raise_error(&TypeError, "expected %T.__fspath__() to return str or bytes, not %T",
                           path, result);
    return GIVE(result);
}

Object *path_to_system(Object *path)
{
    OWNED Object *result = path_from_object(path);
    if (result && is_str(result))
        replace_steal(&result, str_to_system(result));
    if (result && memchr(AS_BYTES(result)->data, 0, AS_BYTES(result)->length))
        return raise_error(&ValueError, "embedded null byte");
    return GIVE(result);
}

static Object *buffer_over(Object *raw, ssize_t size)
{
    return buffered_new(raw, AS_STREAM(raw)->readable, AS_STREAM(raw)->writable, size);
}

/* Checks the mode, and copies it without its "t". */
static bool read_mode(const char *mode, char raw_mode[static 8])
{
    int purposes = 0;
    for (const char *letter = mode; *letter; letter++) {
        if (!strchr("rwaxbt+", *letter) || strchr(letter + 1, *letter))
            return raise_error(&ValueError, "invalid mode: '%s'", mode);
        purposes += strchr("rwax", *letter) != NULL;
        if (*letter != 't')
            *raw_mode++ = *letter;
    }
    *raw_mode = '\0';
    if (strchr(mode, 't') && strchr(mode, 'b'))
        return raise_error(&ValueError, "can't have text and binary mode at once");
    return purposes <= 1 ||
           raise_error(&ValueError, "must have exactly one of create/read/write/append mode");
}

Object *builtin_open(Object *module, Args args)
{
    Object *file, *encoding = None, *errors = None, *newline = None, *opener = None;
    const char *mode = "r";
    int buffering = -1;
    bool closefd = true;
    char raw_mode[8];
    if (!PARSE(args, NAMED(file), NAMED_OPTIONAL(mode), NAMED_OPTIONAL(buffering),
               NAMED_OPTIONAL(encoding), NAMED_OPTIONAL(errors), NAMED_OPTIONAL(newline),
               NAMED_OPTIONAL(closefd), NAMED_OPTIONAL(opener)) ||
        !read_mode(mode, raw_mode))
        return NULL;
    bool is_binary = strchr(mode, 'b');
    if (is_binary && (encoding != None || errors != None || newline != None))
        return raise_error(&ValueError, "binary mode doesn't take %s argument",
                           encoding != None ? "an encoding"
                           : errors != None ? "an errors"
                                            : "a newline");
    if (!is_binary && buffering == 0)
        return raise_error(&ValueError, "can't have unbuffered text I/O");

    OWNED Object *name = is_int(file) ? incref(file) : path_from_object(file);
    OWNED Object *raw = name ? raw_file_new(name, raw_mode, closefd, opener) : NULL;
    if (!raw || buffering == 0)
        return GIVE(raw);
    OWNED Object *buffer = buffer_over(raw, buffering > 1 ? buffering : BUFFER_BYTES);
    if (!buffer || is_binary)
        return GIVE(buffer);
    OWNED Object *text = text_file_new(buffer, encoding, errors, newline);
    if (!text || !(AS_TEXT_FILE(text)->mode = str_new(mode)))
        return NULL;
    AS_TEXT_FILE(text)->line_buffering =
        buffering == 1 || (AS_STREAM(raw)->writable && isatty(AS_RAW_FILE(raw)->descriptor));
    return GIVE(text);
}

Object *standard_stream_new(int descriptor)
{
    static const char *const names[] = {"<stdin>", "<stdout>", "<stderr>"};
    const char *mode = descriptor == STDIN_FILENO ? "r" : "w";
    OWNED Object *number = int_new(descriptor);
    OWNED Object *raw = number ? raw_file_new(number, mode, false, None) : NULL;
    if (!raw)
        return error_catch(&OSError) ? incref(None) : NULL;
    replace_steal(&AS_RAW_FILE(raw)->name, str_new(names[descriptor]));

    /* With a buffer of one byte, every write goes straight to the descriptor. */
    bool is_unbuffered = runtime.unbuffered && descriptor != STDIN_FILENO;
    OWNED Object *buffer =
        error_pending() ? NULL : buffer_over(raw, is_unbuffered ? 1 : BUFFER_BYTES);
    Object *errors = descriptor == STDERR_FILENO ? NAME(backslashreplace) : NAME(surrogateescape);
    OWNED Object *text =
        buffer ? text_file_new(buffer, None, errors, cached_character_peek('\n')) : NULL;
    if (!text)
        return NULL;
    AS_TEXT_FILE(text)->mode = incref(cached_character_peek(*mode));
    AS_TEXT_FILE(text)->write_through = is_unbuffered;
    AS_TEXT_FILE(text)->line_buffering =
        !is_unbuffered && (descriptor == STDERR_FILENO || isatty(descriptor));
    return GIVE(text);
}

bool wants_colour(int descriptor)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && !strcmp(terminal, "dumb")) && isatty(descriptor);
}

NATIVE_MODULE(io)
{
    Type *concrete[] = {&raw_file_type,        &buffered_reader_type, &buffered_writer_type,
                        &buffered_random_type, &text_file_type,       &bytes_io_type,
                        &string_io_type,       &BlockingIOError};
    for (size_t i = 0; i < COUNT_OF(concrete); i++)
        if (!module_add_type(module, concrete[i]))
            return false;
    return module_add_steal(module, "IOBase", incref(AS_OBJECT(&stream_type))) &&
           module_add_steal(module, "RawIOBase", incref(AS_OBJECT(&raw_stream_type))) &&
           module_add_steal(module, "BufferedIOBase", incref(AS_OBJECT(&buffered_stream_type))) &&
           module_add_steal(module, "TextIOBase", incref(AS_OBJECT(&text_stream_type))) &&
           module_add_steal(module, "UnsupportedOperation",
                            incref_optional(unsupported_operation_peek())) &&
           module_add_steal(module, "open", import_attribute("builtins", "open")) &&
           module_add_steal(module, "DEFAULT_BUFFER_SIZE", int_new(BUFFER_BYTES)) &&
           module_add_steal(module, "SEEK_SET", int_new(SEEK_SET)) &&
           module_add_steal(module, "SEEK_CUR", int_new(SEEK_CUR)) &&
           module_add_steal(module, "SEEK_END", int_new(SEEK_END));
}
