/* error.h: raising, testing and catching exceptions from C.
 *
 * Failure is a return value, and the exception waits in `pending_exception` until somebody takes
 * it. Invariant: Python code never starts to run while one is pending. */
#pragma once

#include "runtime/core/type.h"
#include "runtime/objects/exception.h"

extern Object *pending_exception;

/* What `except` blocks are handling: one link for the program and one for each running generator.
 */
typedef struct Handling {
    Object *exception; /* owned, or NULL */
    struct Handling *outer;
} Handling;

extern Handling *handling;

/* sys.exception(), or NULL. */
Object *handled_exception_peek(void);

/* Each raise_ function returns NULL, which also converts to false: `return raise_error(...)`.
 * The format is str_format()'s. */
COLD void *raise_error(Type *type, const char *format, ...);
/* Raises type(value), or type() for NULL: KeyError(key), StopIteration(result). */
void *raise_with_value(Type *type, Object *value);
/* Raises an instance, making the exception being handled its __context__. NULL passes through. */
void *raise_steal(Object *exception);
COLD void *raise_no_memory(void);
/* The OSError subclass for errno. The file name may be NULL. */
COLD void *raise_from_errno(Object *filename);
COLD void *raise_os_error(int number, Object *filename, Object *other_filename);
/* These two record what "Did you mean" needs. */
void *raise_no_attribute(Object *object, Object *name);
COLD void *raise_name_error(Object *name);
/* Records the same on a pending AttributeError that was worded elsewhere. */
void error_note_missing_attribute(Object *object, Object *name);

ALWAYS_INLINE bool error_pending(void)
{
    return pending_exception != NULL;
}

ALWAYS_INLINE bool error_matches(Type *type)
{
    return pending_exception && has_type(pending_exception, type);
}

/* Hands over the pending exception, or NULL. */
ALWAYS_INLINE Object *error_take(void)
{
    return GIVE(pending_exception);
}

/* Makes what error_take() gave pending again, unchanged. */
ALWAYS_INLINE void error_restore_steal(Object *exception)
{
    replace_steal(&pending_exception, exception);
}

ALWAYS_INLINE void error_clear(void)
{
    CLEAR(pending_exception);
}

/* Clears the pending exception if it is of this type, and says whether it was. */
ALWAYS_INLINE bool error_catch(Type *type)
{
    if (!error_matches(type))
        return false;
    error_clear();
    return true;
}

/* Takes the pending exception and writes its traceback to sys.stderr. */
void error_print(void);
void error_print_headed(const char *heading);

/* The same where nobody can catch it, under the heading "Exception ignored WHILE REPR:". The
 * culprit may be NULL. */
void error_print_ignored(const char *while_doing, Object *culprit);

/* Writes "FILE:LINE: Category: message" to sys.stderr for the running line, once for each place. */
MUST_CHECK bool warn(Type *category, const char *format, ...);
