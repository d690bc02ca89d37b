/* runtime.h: the state of the one interpreter in this process, and its start and end. */
#pragma once

#include <signal.h>

#include "runtime/core/object.h"

typedef struct {
    Object *builtins; /* the builtins module's dict */
    Object *modules;  /* sys.modules */
    int recursion_limit;
    int depth_left;          /* how many more Python frames the limit allows */
    uintptr_t stack_limit;   /* the lowest address that the C stack may reach */
    bool optimize;           /* -O */
    bool unbuffered;         /* -u */
    bool ignore_environment; /* -E */
    bool lost_output;        /* a file failed to flush where nobody could catch the error */
    char **arguments;        /* what sys.argv starts as, `argument_count` long */
    int argument_count;
    const char *first_path; /* what sys.path starts with, or NULL */
    /* Set by a signal or a grown heap. The VM looks at calls and jumps, where Python code may run.
     */
    volatile sig_atomic_t attention;
    volatile sig_atomic_t interrupted;
    void (*volatile on_interrupt)(void); /* for code that cannot look; it need not return */
} Runtime;

extern Runtime runtime;

/* Call once the model and the options above are chosen. `argv` becomes sys.argv, and `first_path`,
 * unless NULL, the first entry of sys.path. */
MUST_CHECK bool runtime_start(int argc, char **argv, const char *first_path);

/* Finalizes what is alive and flushes files. Returns the exit status, which a failed flush changes.
 */
int runtime_stop(int status);

/* Takes the pending exception, reports it as an uncaught one, and returns the exit status. For
 * KeyboardInterrupt that is STATUS_INTERRUPTED, with which runtime_stop() dies by SIGINT. */
enum { STATUS_INTERRUPTED = -SIGINT };
int runtime_report_uncaught(void);

/* Has a C variable released at shutdown, so that a cached object does not count as a leak. */
void runtime_keep(Object **variable);

/* Lets the C stack grow as far as the system allows, for a program that means to recurse deeply. */
void runtime_deepen_stack(void);

COLD bool runtime_raise_interrupt(void);
COLD bool runtime_raise_too_deep(const char *while_doing);

/* For long loops: false, with KeyboardInterrupt, after Ctrl-C. */
MUST_CHECK ALWAYS_INLINE bool check_interrupt(void)
{
    return LIKELY(!runtime.interrupted) || runtime_raise_interrupt();
}

/* For recursion in C: false, with RecursionError, when the stack is nearly used up. The text, such
 * as " in comparison", ends the message. */
MUST_CHECK ALWAYS_INLINE bool check_stack(const char *while_doing)
{
    return LIKELY((uintptr_t)__builtin_frame_address(0) > runtime.stack_limit) ||
           runtime_raise_too_deep(while_doing);
}
