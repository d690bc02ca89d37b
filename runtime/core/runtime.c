/* runtime.c: how the interpreter starts, and how it ends.
 *
 * At the end nothing needs freeing, since the process is about to go. What a program could notice
 * still happens: each __del__ runs, with every global still in place, and each file is flushed.
 * Only the checking build goes on to release everything, to prove that nothing has leaked.
 *
 * Seen from Python: the exit status is 120 if output was lost and nothing else went wrong. */
#include "runtime/core/runtime.h"

#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/resource.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/text_file.h"
#include "runtime/memory/lifetime.h"
#include "runtime/memory/pile.h"
#include "runtime/memory/references.h"
#include "runtime/modules/sys/sys.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exception/layouts.h"
#include "runtime/objects/int.h"

enum {
    DEFAULT_RECURSION_LIMIT = 1000,
    STATUS_LOST_OUTPUT = 120,
    STATUS_LEAKED = 70,
    /* Linux leaves at least 128 MB free below the stack, whatever its limit was at the start. */
    DEEPEST_STACK = 120 << 20,
    /* For raising the error, and for the libraries that do not check. */
    STACK_MARGIN = 256 << 10,
};

Runtime runtime = {.recursion_limit = DEFAULT_RECURSION_LIMIT,
                   .depth_left = DEFAULT_RECURSION_LIMIT};

static Object *main_globals;
static Pile kept; /* of addresses of variables */

Object *main_globals_peek(void)
{
    return main_globals;
}

void runtime_keep(Object **variable)
{
    if (HEAP_CHECKS && !pile_push(&kept, (Object *)variable))
        abort();
}

static void measure_stack(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    size_t size = limit.rlim_cur < DEEPEST_STACK ? limit.rlim_cur : DEEPEST_STACK;
    /* The program's name is the first thing that the kernel puts on the stack. */
    uintptr_t top = getauxval(AT_EXECFN);
    runtime.stack_limit = top - size + (size > 2 * STACK_MARGIN ? STACK_MARGIN : size / 2);
}

void runtime_deepen_stack(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    if (limit.rlim_cur >= DEEPEST_STACK)
        return;
    limit.rlim_cur = limit.rlim_max < DEEPEST_STACK ? limit.rlim_max : DEEPEST_STACK;
    setrlimit(RLIMIT_STACK, &limit);
    measure_stack();
}

bool runtime_raise_too_deep(const char *while_doing)
{
    return raise_error(&RecursionError, "maximum recursion depth exceeded%s", while_doing);
}

static void note_interrupt(int number)
{
    runtime.interrupted = runtime.attention = true;
    if (runtime.on_interrupt)
        runtime.on_interrupt();
}

bool runtime_raise_interrupt(void)
{
    runtime.interrupted = false;
    return raise_with_value(&KeyboardInterrupt, NULL);
}

/* A closed pipe and an oversized file become errors that a program can catch. A shell starts a
 * background job with SIGINT ignored, and it stays so. */
static void take_signals(void)
{
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_NODEFER},
              &before);
    if (before.sa_handler == SIG_IGN)
        signal(SIGINT, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool runtime_start(int argc, char **argv, const char *first_path)
{
    runtime.arguments = argv;
    runtime.argument_count = argc;
    runtime.first_path = first_path;
    measure_stack();
    take_signals();
    heap_start();

    memory_reserve_take();
    types_start();
    if (!small_ints_start() || !strings_start() || !exception_groups_start() ||
        !(runtime.modules = dict_new()))
        return false;

    OWNED Object *builtins = import_module("builtins");
    OWNED Object *main = builtins && sys_start() ? module_new(NAME(__main__)) : NULL;
    if (!main)
        return false;
    main_globals = incref(module_dict_peek(main));
    return dict_set(main_globals, NAME(__builtins__), builtins) &&
           dict_set(runtime.modules, NAME(__main__), main);
}

static int status_from_exit(Object *exception)
{
    OWNED Object *code = object_get_attribute(exception, NAME(code));
    if (code == None)
        return EXIT_SUCCESS;
    if (code && is_int(code))
        return int_is_big(code) ? 255 : int_value(code) & 255;
    OWNED Object *message = code ? str_format("%S\n", code) : NULL;
    if (!message || !sys_write("stderr", message))
        error_clear();
    return EXIT_FAILURE;
}

int runtime_report_uncaught(void)
{
    OWNED Object *exception = error_take();
    if (!sys_flush())
        error_clear(); /* it is tried again, and reported, at exit */
    if (has_type(exception, &SystemExit))
        return status_from_exit(exception);

    OWNED Object *hook = incref_optional(sys_peek("excepthook"));
    Object *traceback = AS_EXCEPTION(exception)->traceback;
    OWNED Object *trail = incref(traceback ? traceback : None);
    OWNED Object *class = incref(AS_OBJECT(exception->type));
    OWNED Object *result = hook ? object_call(hook, ARGS(class, exception, trail)) : NULL;
    if (error_matches(&SystemExit))
        return runtime_report_uncaught();
    if (error_pending()) {
        error_print_headed("Error in sys.excepthook:\n");
        error_restore_steal(incref(exception));
        error_print_headed("\nOriginal exception was:\n");
    } else if (!result) {
        error_restore_steal(incref(exception));
        error_print();
    }
    return has_type(exception, &KeyboardInterrupt) ? STATUS_INTERRUPTED : EXIT_FAILURE;
}

static void run_exit_functions(void)
{
    OWNED Object *atexit = incref_optional(dict_peek_name(runtime.modules, NAME(atexit)));
    OWNED Object *result =
        atexit ? object_call_method(atexit, NAME(_run_exitfuncs), NO_ARGS) : NULL;
    if (error_pending())
        error_print_ignored("in atexit", NULL);
}

static Pile unfinalized; /* owns one reference to each */

/* Built-in files stay open, so that a __del__ can still write to them. */
static void note_unfinalized(Object *object)
{
    if (object->type->finalize && !(object->flags & FLAG_FINALIZED) &&
        (object->kind == KIND_INSTANCE || !has_type(object, &stream_type)) &&
        pile_push(&unfinalized, object))
        incref(object);
}

/* CPython goes by age, which the order of the globals and then of the heap comes close to. */
static void finalize_survivors(void)
{
    Object *name, *value;
    for (ssize_t position = 0; dict_next(main_globals, &position, &name, &value);)
        note_unfinalized(value);
    each_container(note_unfinalized);
    for (size_t i = 0; i < unfinalized.count; i++)
        object_finalize(unfinalized.items[i]);
}

static void flush_standard_output(void)
{
    OWNED Object *file = incref_optional(sys_peek("stdout"));
    if (sys_flush() || !error_matches(&OSError)) {
        error_clear();
        return;
    }
    runtime.lost_output = true;
    error_print_ignored("while flushing sys.stdout", NULL);
    if (file && file->type == &text_file_type)
        AS_BUFFERED(AS_TEXT_FILE(file)->bytes)->pending = 0; /* once is enough */
}

/* A built-in type's dict is immortal, but what a module has added to it is not. */
static void note_immortal_dict(Object *object)
{
    if (object->kind == KIND_DICT && object->flags & FLAG_IMMORTAL && !pile_push(&kept, object))
        abort();
}

static bool release_everything(void)
{
    while (unfinalized.count)
        decref(pile_pop(&unfinalized));
    CLEAR(handling->exception);
    dict_remove_all(main_globals);
    collect_cycles();
    CLEAR(main_globals);
    CLEAR(runtime.modules);
    OWNED Object *builtins = runtime.builtins;
    do {
        while (kept.count)
            replace_steal((Object **)pile_pop(&kept), NULL);
        dict_remove_all(builtins);
    } while (collect_cycles() > 0 || kept.count);
    CLEAR(builtins);
    each_container(note_immortal_dict);
    while (kept.count)
        dict_remove_all(pile_pop(&kept));
    while (collect_cycles() > 0)
        continue;
    return !heap_report_leaks();
}

int runtime_stop(int status)
{
    if (!main_globals)
        return status;
    run_exit_functions();
    is_shutting_down = true;
    finalize_survivors();
    flush_standard_output();
    buffered_drain_all();
    if (status == STATUS_INTERRUPTED) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
        return 128 + SIGINT;
    }
    if (HEAP_CHECKS && !release_everything())
        return STATUS_LEAKED;
    return status == EXIT_SUCCESS && runtime.lost_output ? STATUS_LOST_OUTPUT : status;
}
