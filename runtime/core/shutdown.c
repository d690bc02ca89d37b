/* shutdown.c: how a program ends.
 *
 * Nothing needs freeing, since the process is about to go. What a program could notice still
 * happens: each __del__ runs, with every global still in place, and each file is flushed. Only the
 * checking build goes on to release everything, to prove that nothing has leaked.
 *
 * Seen from Python: the exit status is 120 if output was lost and nothing else went wrong. */
#include <stdlib.h>

#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/identity/intern.h"
#include "runtime/io/text_file.h"
#include "runtime/memory/lifetime.h"
#include "runtime/memory/pile.h"
#include "runtime/memory/references.h"
#include "runtime/modules/sys/sys.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"

enum { STATUS_LOST_OUTPUT = 120, STATUS_LEAKED = 70 };

static Pile kept; /* of addresses of variables */

void runtime_keep(Object **variable)
{
    if (HEAP_CHECKS && !pile_push(&kept, (Object *)variable))
        abort();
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

/* Built-in files stay open, so that a __del__ can still write to them. */
static bool awaits_finalizing(Object *object)
{
    return object->type->finalize && !(object->flags & FLAG_FINALIZED) &&
           (object->kind == KIND_INSTANCE || !has_type(object, &stream_type));
}

static Pile survivors; /* owns one reference to each */
static size_t instances_waiting;

static void note_survivor(Object *object)
{
    if (awaits_finalizing(object) && pile_push(&survivors, object))
        instances_waiting += incref(object)->kind == KIND_INSTANCE;
}

static void release_survivors(void)
{
    while (survivors.count)
        decref(pile_pop(&survivors));
}

static Pile queue; /* borrows, and marks, what the walk has reached */

static void enqueue(Object **reference)
{
    Object *object = *reference;
    if (object && object->flags & FLAG_TRACKED && !(object->flags & FLAG_MARKED) &&
        pile_push(&queue, object))
        object->flags |= FLAG_MARKED;
}

/* Breadth first, and through a sequence from its end, as CPython's collector goes. */
static void note_survivors_from(Object *root)
{
    enqueue(&root);
    for (size_t next = 0; next < queue.count; next++) {
        Object *object = queue.items[next];
        note_survivor(object);
        if (object->kind == KIND_LIST || object->kind == KIND_TUPLE)
            for (ssize_t i = sequence_length(object); i-- > 0;)
                enqueue(&sequence_items(object)[i]);
        else
            object_traverse(object, enqueue);
    }
    while (queue.count)
        ((Object *)pile_pop(&queue))->flags &= ~FLAG_MARKED;
}

/* Finding CPython's order takes two more walks over the heap, so it is done only if __del__ methods
 * could show it: first the dead cycles, and then outwards from the globals. */
static void finalize_everything(void)
{
    each_container(note_survivor);
    if (instances_waiting) {
        release_survivors();
        collect_cycles();
        note_survivors_from(main_globals_peek());
        each_container(note_survivor);
    }
    for (size_t i = 0; i < survivors.count; i++)
        object_finalize(survivors.items[i]);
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

static void release_mortal_values(Object *dict)
{
    Object *name, *value;
    for (ssize_t position = 0; dict_next(dict, &position, &name, &value);)
        if (!(value->flags & FLAG_IMMORTAL))
            replace_steal(dict_find_name(dict, name), incref(None));
}

static bool release_everything(void)
{
    release_survivors();
    CLEAR(handling->exception);
    dict_remove_all(main_globals_peek());
    collect_cycles();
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
        release_mortal_values(pile_pop(&kept));
    while (collect_cycles() > 0)
        continue;
    return !heap_report_leaks();
}

int runtime_stop(int status)
{
    if (!main_globals_peek())
        return status;
    run_exit_functions();
    is_shutting_down = true;
    finalize_everything();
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
