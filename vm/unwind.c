/* unwind.c: carries an exception from where it was raised to its handler.
 *
 * Entering a `try` costs nothing: the handler is looked up in the code's table only now. Each frame
 * that the exception passes adds an entry to its traceback. */
#include "runtime/objects/traceback.h"
#include "vm/generator.h"
#include "vm/interpreter.h"

enum { BLAME_STEP = -1, BLAME_NOTHING = -2 };

static int blame = BLAME_STEP;

void unwind_without_traceback(void)
{
    blame = BLAME_NOTHING;
}

void unwind_blaming(int instruction)
{
    blame = instruction;
}

/* If there is no memory for the entry, the exception goes on without it. */
static void add_traceback(Frame *frame, int instruction)
{
    Object *exception = error_take(), **traceback = &AS_EXCEPTION(exception)->traceback;
    Object *frame_object = frame_object_peek(frame);
    Object *entry = frame_object
                        ? traceback_new(*traceback, frame_object, AS_OBJECT(frame->program->code),
                                        frame_globals(frame), instruction)
                        : NULL;
    if (entry)
        replace_steal(traceback, entry);
    error_restore_steal(exception);
}

/* A StopIteration that escaped from a generator would silently end the loop that is reading it. */
static void forbid_stop_iteration(Generator *generator)
{
    Type *type = generator->object.type;
    bool is_async = type == &async_generator_type;
    if (!error_matches(&StopIteration) && !(is_async && error_matches(&StopAsyncIteration)))
        return;
    const char *name = error_matches(&StopIteration) ? "StopIteration" : "StopAsyncIteration";
    OWNED Object *stop = error_take();
    raise_error(&RuntimeError, "%s raised %s", is_async ? "async generator" : type->name, name);
    ExceptionObject *error = AS_EXCEPTION(pending_exception);
    replace_steal(&error->cause, incref(stop));
    replace_steal(&error->context, incref(stop));
    error->suppress_context = true;
}

Frame *unwind(void)
{
    int instruction = blame;
    blame = BLAME_STEP;
    if (!error_pending())
        raise_error(&SystemError, "error return without exception set");

    Frame *frame = current_frame;
    for (; frame->function; frame = current_frame, instruction = BLAME_STEP) {
        int origin = frame->step->origin;
        if (instruction != BLAME_NOTHING)
            add_traceback(frame, instruction == BLAME_STEP ? origin : instruction);
        /* A prologue runs before any `try` has been entered. */
        bool has_started = frame->step - frame->program->steps >= frame->program->facts[0].step;
        const Handler *handler = has_started ? code_handler_at(frame->program->code, origin) : NULL;
        frame_cut_stack(frame, frame_stack_start(frame) + (handler ? handler->depth : 0));
        if (handler) {
            *frame->top++ = error_take();
            frame->step = &frame->program->steps[frame->program->facts[handler->target].step];
            return frame;
        }
        if (frame->flags & FRAME_IN_GENERATOR) {
            generator_finish(generator_of(frame));
            forbid_stop_iteration(generator_of(frame));
        } else {
            current_frame = frame->caller;
            frame_pop(frame);
        }
    }
    frame->step++; /* back to C, with no result */
    return frame;
}
