/* error.c: the pending exception, and the ways that C code raises one.
 *
 * Invariant: following __context__ from a newly raised exception never leads back to it.
 *
 * Seen from Python: an exception raised inside `except` remembers the one being handled. */
#include "runtime/core/error.h"

#include <errno.h>

#include "runtime/core/protocol.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

Object *pending_exception;

static Handling handled_by_program;
Handling *handling = &handled_by_program;

Object *handled_exception_peek(void)
{
    for (Handling *link = handling; link; link = link->outer)
        if (link->exception && link->exception != None)
            return link->exception;
    return NULL;
}

/* A program can tie contexts into a loop itself, so a second walker at half speed watches for one.
 */
static void remove_from_contexts(Object *chain, Object *exception)
{
    Object *slow = chain;
    for (bool advance = false; AS_EXCEPTION(chain)->context; advance = !advance) {
        if (AS_EXCEPTION(chain)->context == exception) {
            CLEAR(AS_EXCEPTION(chain)->context);
            return;
        }
        chain = AS_EXCEPTION(chain)->context;
        if (chain == slow)
            return;
        if (advance)
            slow = AS_EXCEPTION(slow)->context;
    }
}

void *raise_steal(Object *exception)
{
    if (!exception)
        return NULL;
    Object *handled = handled_exception_peek();
    if (handled && handled != exception) {
        /* With one reference, ours, it cannot be in any chain. */
        if (exception->refcount > 1)
            remove_from_contexts(handled, exception);
        replace_steal(&AS_EXCEPTION(exception)->context, incref(handled));
    }
    error_restore_steal(exception);
    return NULL;
}

void *raise_with_value(Type *type, Object *value)
{
    /* The value may belong to the exception that this one replaces. */
    OWNED Object *replaced = error_take();
    Object *exception = exception_new(type, (Args){&value, value != NULL, 0});
    return raise_steal(exception);
}

void *raise_error(Type *type, const char *format, ...)
{
    OWNED Object *replaced = error_take();
    va_list arguments;
    va_start(arguments, format);
    OWNED Object *message =
        strchr(format, '%') ? str_format_list(format, arguments) : str_new(format);
    va_end(arguments);
    return message ? raise_with_value(type, message) : NULL;
}

void *raise_from_errno(Object *filename)
{
    return raise_os_error(errno, filename, NULL);
}

void *raise_os_error(int number, Object *filename, Object *other_filename)
{
    if (number == EINTR && !check_interrupt())
        return NULL;
    OWNED Object *code = int_new(number);
    OWNED Object *reason = code ? str_from_system(strerror(number)) : NULL;
    if (!reason)
        return NULL;
    Object *arguments[] = {code, reason, filename, None, other_filename};
    int count = other_filename ? 5 : filename ? 3 : 2;
    return raise_steal(exception_new(&OSError, (Args){arguments, count, 0}));
}

void error_note_missing_attribute(Object *object, Object *name)
{
    if (!error_matches(&AttributeError))
        return;
    AttributeErrorObject *error = (AttributeErrorObject *)pending_exception;
    if (!error->name && !error->owner) {
        error->name = incref(name);
        error->owner = incref(object);
    }
}

void *raise_no_attribute(Object *object, Object *name)
{
    if (is_type(object))
        raise_error(&AttributeError, "type object '%s' has no attribute '%S'",
                    AS_TYPE(object)->name, name);
    else
        raise_error(&AttributeError, "'%T' object has no attribute '%S'", object, name);
    error_note_missing_attribute(object, name);
    return NULL;
}

void *raise_name_error(Object *name)
{
    raise_error(&NameError, "name '%S' is not defined", name);
    if (error_matches(&NameError))
        ((NameErrorObject *)pending_exception)->name = incref(name);
    return NULL;
}
