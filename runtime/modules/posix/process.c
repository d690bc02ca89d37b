/* process.c: the process and its environment, and the posix module itself.
 *
 * Seen from Python: os.system() flushes nothing, so a command's output can overtake print()'s. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/io/stream.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"

#define DEFINE_QUERY(name, answer)                           \
    static Object *posix_##name(Object *module, Args args)   \
    {                                                        \
        return PARSE_NOTHING(args) ? int_new(answer) : NULL; \
    }

DEFINE_QUERY(getpid, getpid())
DEFINE_QUERY(getppid, getppid())
DEFINE_QUERY(getuid, getuid())
DEFINE_QUERY(geteuid, geteuid())
DEFINE_QUERY(getgid, getgid())
DEFINE_QUERY(cpu_count, sysconf(_SC_NPROCESSORS_ONLN))

static Object *posix__environment(Object *module, Args args)
{
    OWNED Object *variables = PARSE_NOTHING(args) ? dict_new() : NULL;
    for (char **entry = environ; variables && *entry; entry++) {
        const char *equals = strchr(*entry, '=');
        if (!equals)
            continue;
        OWNED Object *name = str_decode(*entry, equals - *entry, NULL, "surrogateescape");
        if (!name || !dict_set_steal(variables, name, str_from_system(equals + 1)))
            return NULL;
    }
    return GIVE(variables);
}

static Object *posix_putenv(Object *module, Args args)
{
    Object *name, *value;
    PATH(key);
    PATH(setting);
    if (!PARSE(args, REQUIRED(name), REQUIRED(value)) || !path_take(&key, name, "putenv: name") ||
        !path_take(&setting, value, "putenv: value"))
        return NULL;
    if (strchr(key.text, '='))
        return raise_error(&ValueError, "illegal environment variable name");
    return none_unless_failed(setenv(key.text, setting.text, true), NULL);
}

static Object *posix_unsetenv(Object *module, Args args)
{
    Object *name;
    PATH(key);
    if (!PARSE(args, REQUIRED(name)) || !path_take(&key, name, "unsetenv: name"))
        return NULL;
    return none_unless_failed(unsetenv(key.text), NULL);
}

/* Nothing can tell what a command will do, so it counts as changing files. */
static Object *posix_system(Object *module, Args args)
{
    Object *command;
    PATH(line);
    if (!PARSE(args, NAMED(command)) || !path_take(&line, command, "system: command") ||
        !check_may_change_files())
        return NULL;
    return int_new(system(line.text)); // NOLINT(cert-env33-c)
}

static Object *posix_kill(Object *module, Args args)
{
    int pid, signal;
    if (!PARSE(args, REQUIRED(pid), REQUIRED(signal)))
        return NULL;
    return kill(pid, signal) ? raise_from_errno(NULL) : none_if(check_interrupt());
}

static Object *posix__exit(Object *module, Args args)
{
    int status;
    if (PARSE(args, NAMED(status)))
        _exit(status);
    return NULL;
}

static Object *posix_umask(Object *module, Args args)
{
    int mask;
    return PARSE(args, REQUIRED(mask)) ? int_new(umask(mask)) : NULL;
}

static Object *posix_strerror(Object *module, Args args)
{
    int code;
    return PARSE(args, REQUIRED(code)) ? str_from_system(strerror(code)) : NULL;
}

static Object *posix_urandom(Object *module, Args args)
{
    ssize_t size;
    if (!PARSE(args, REQUIRED(size)))
        return NULL;
    if (size < 0)
        return raise_error(&ValueError, "size cannot be negative");
    OWNED Object *bytes = bytes_allocate(size);
    for (ssize_t done = 0, count; bytes && done < size; done += count)
        if ((count = getrandom(AS_BYTES(bytes)->data + done, size - done, 0)) < 0)
            return raise_from_errno(NULL);
    return GIVE(bytes);
}

static const Method functions[] = {
    METHOD(posix, _environment, "A new dict of the environment variables."),
    METHOD(posix, _exit, "End the process at once, flushing nothing."),
    METHOD(posix, cpu_count, "The number of processors."),
    METHOD(posix, geteuid, "The user whose rights the process has."),
    METHOD(posix, getgid, "The group of the process."),
    METHOD(posix, getpid, "The number of this process."),
    METHOD(posix, getppid, "The number of the process that started this one."),
    METHOD(posix, getuid, "The user who started the process."),
    METHOD(posix, kill, "Send a signal to a process."),
    METHOD(posix, putenv, "Set an environment variable, without telling os.environ."),
    METHOD(posix, strerror, "The message for an errno."),
    METHOD(posix, system, "Run a shell command, and return its wait status."),
    METHOD(posix, umask, "Set the permissions that new files lack, and return the old setting."),
    METHOD(posix, unsetenv, "Remove an environment variable, without telling os.environ."),
    METHOD(posix, urandom, "Random bytes from the system."),
    {0},
};

#define CONSTANT(name) \
    {                  \
#name, name    \
    }

static const struct {
    const char *name;
    int value;
} constants[] = {
    CONSTANT(F_OK),     CONSTANT(R_OK),     CONSTANT(W_OK),     CONSTANT(X_OK),
    CONSTANT(O_RDONLY), CONSTANT(O_WRONLY), CONSTANT(O_RDWR),   CONSTANT(O_APPEND),
    CONSTANT(O_CREAT),  CONSTANT(O_EXCL),   CONSTANT(O_TRUNC),  CONSTANT(O_CLOEXEC),
    CONSTANT(SEEK_SET), CONSTANT(SEEK_CUR), CONSTANT(SEEK_END), CONSTANT(O_NOFOLLOW),
};

NATIVE_MODULE(posix)
{
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        if (!module_add_steal(module, constants[i].name, int_new(constants[i].value)))
            return false;
    return module_add_functions(module, functions) &&
           module_add_functions(module, posix_path_functions) &&
           module_add_functions(module, posix_descriptor_functions) &&
           module_add_type(module, &stat_result_type) &&
           module_add_type(module, &terminal_size_type);
}
