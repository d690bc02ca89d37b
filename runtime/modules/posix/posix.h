/* posix.h: what the files of the posix module share. os.py builds on that module. */
#pragma once

#include "runtime/core/type.h"

/* A path argument, as the program spelled it and as the system wants it. */
typedef struct {
    Object *spelling; /* a str or bytes, for error messages */
    Object *bytes;
    const char *text;
} Path;

void path_release(Path *path);

/* Declares a path that the scope releases. */
#define PATH(name) __attribute__((cleanup(path_release))) Path name = {0}

/* `place` names the argument in a TypeError, such as "mkdir: path". */
MUST_CHECK bool path_take(Path *path, Object *argument, const char *place);

/* None after a system call that returned 0, or else the OSError. The path may be NULL. */
Object *none_unless_failed(long result, const Path *path);

extern const Method posix_path_functions[], posix_descriptor_functions[];
extern Type stat_result_type, terminal_size_type;
