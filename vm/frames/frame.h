/* frame.h: the state of one call: its locals, its temporaries and its stack, in one piece.
 *
 * Frames lie one after another in large chunks, so a call is a pointer bump and needs no C stack. A
 * generator's frame lies inside the generator instead. When C calls Python, a frame with no
 * function stands for the C caller, and returning to it leaves the interpreter.
 *
 * Invariant: while anything else runs, a frame's `step` and `top` are up to date. */
#pragma once

#include "runtime/core/runtime.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/function.h"
#include "runtime/objects/tuple.h"
#include "vm/observer.h"
#include "vm/program.h"

enum {
    FRAME_INITIALIZES = 1 << 0, /* an __init__, whose instance is waiting on the caller's stack */
    FRAME_HAS_OBJECT = 1 << 1,
    FRAME_STARTS_CHUNK = 1 << 2,
    FRAME_HAS_NAMESPACE = 1 << 3,
    FRAME_IN_GENERATOR = 1 << 4,
    FRAME_OPERATES = 1 << 5, /* a special method, whose two operands are still on that stack */
};

struct Frame {
    Frame *caller;
    Object *function; /* owned */
    Program *program;
    Step *step;
    Object **top;
    uint32_t flags;
    /* These two are set only with their flags. */
    Object *namespace; /* borrowed from the C caller */
    Object *object;    /* owned: what sys._getframe() and tracebacks show */
    Object *locals[];
};

enum {
    FRAME_HEADER_WORDS = sizeof(Frame) / sizeof(Object *),
    SPARE_WORDS =
        6, /* a chunk has these past its limit, so that a few locals are cleared with no loop */
};

typedef struct {
    char *next, *limit;
} FrameSpace;

extern FrameSpace frame_space;
extern Frame *current_frame;

ALWAYS_INLINE Object **frame_stack_start(Frame *frame)
{
    return frame->locals + frame->program->stack_start;
}

ALWAYS_INLINE Object *frame_globals(Frame *frame)
{
    return frame->program->globals;
}

ALWAYS_INLINE Object *frame_namespace(Frame *frame)
{
    return frame->flags & FRAME_HAS_NAMESPACE ? frame->namespace : NULL;
}

/* The next frame out that runs Python code, or NULL. */
Frame *frame_caller(Frame *frame);

ALWAYS_INLINE bool frame_fits(const Program *program)
{
    return LIKELY((uintptr_t)frame_space.next + program->frame_size <=
                  (uintptr_t)frame_space.limit) &&
           LIKELY(runtime.depth_left > 0);
}

/* Whether a call with this many positional arguments can do without frame_bind(). */
ALWAYS_INLINE bool frame_is_simple(Object *function, int count)
{
    const Program *program = AS_PROGRAM(AS_FUNCTION(function)->program);
    Function *self = AS_FUNCTION(function);
    return LIKELY(program) &&
           (LIKELY(program->arity == count) ||
            (program->arity > count && self->defaults &&
             program->arity - count <= tuple_length(self->defaults))) &&
           frame_fits(program);
}

/* Takes the space for a frame that fits, and the reference to its function. The locals are not set.
 */
ALWAYS_INLINE Frame *frame_push_steal(Object *function, Program *program, uint32_t flags)
{
    Frame *frame = (Frame *)frame_space.next;
    frame_space.next += program->frame_size;
    runtime.depth_left--;
    frame->function = function;
    frame->program = program;
    frame->flags = flags;
    return frame;
}

ALWAYS_INLINE void frame_clear_locals(Frame *frame, const Program *program, int first)
{
    __builtin_memset(frame->locals + first, 0, SPARE_WORDS * sizeof(Object *));
    if (UNLIKELY(program->local_count > first + SPARE_WORDS))
        clear_words(frame->locals + first + SPARE_WORDS, frame->locals + program->local_count);
}

/* Sets the locals after the `given` arguments: first the defaults, and then NULL. */
ALWAYS_INLINE void frame_fill_locals(Frame *frame, const Program *program, Object *function,
                                     int given, int missing)
{
    Object **local = frame->locals + given;
    frame_clear_locals(frame, program, given);
    for (; UNLIKELY(missing > 0); missing--) {
        Object *defaults = AS_FUNCTION(function)->defaults;
        *local++ = incref(tuple_items(defaults)[tuple_length(defaults) - missing]);
    }
}

Frame *frame_open_slowly(Object *function, Object *first, Args args);

/* A frame with its arguments bound, ready to run but not yet the current one. `first` may be NULL.
 */
ALWAYS_INLINE Frame *frame_open(Object *function, Object *first, Args args)
{
    int given = args.count + (first != NULL);
    if (args.keyword_count || !frame_is_simple(function, given))
        return frame_open_slowly(function, first, args);
    Program *program = AS_PROGRAM(AS_FUNCTION(function)->program);
    int missing = program->arity - given;
    Frame *frame = frame_push_steal(incref(function), program, 0);
    frame->step = program->steps;
    frame->top = frame->locals + program->stack_start;
    Object **local = frame->locals;
    if (first)
        *local++ = incref(first);
    for (int index = 0; index < args.count; index++)
        *local++ = incref(args.items[index]);
    frame_fill_locals(frame, program, function, given, missing);
    return frame;
}

/* Fills the parameters of a frame whose locals are all NULL. */
MUST_CHECK bool frame_bind(Frame *frame, Object *first, Args args);

/* Ends the link with the frame's object, which takes the locals over if anybody still holds it. */
void frame_detach_object(Frame *frame);

ALWAYS_INLINE void frame_release_locals(Frame *frame, int count)
{
    for (Object **local = frame->locals, **end = local + count; local < end; local++)
        decref_optional(*local);
}

/* Frees the newest frame. Its stack is empty and it is no longer the current one. */
void frame_pop(Frame *frame);

/* The same for one that has no object and does not start a chunk. */
ALWAYS_INLINE void frame_pop_plain(Frame *frame, int local_count)
{
    frame_release_locals(frame, local_count);
    decref(frame->function);
    runtime.depth_left++;
    frame_space.next = (char *)frame;
}

/* Releases the stack's entries from the top down to `bottom`. */
ALWAYS_INLINE void frame_cut_stack(Frame *frame, Object **bottom)
{
    while (frame->top > bottom)
        decref_optional(*--frame->top);
}

/* The same for an instruction's operands, which go deepest first. */
ALWAYS_INLINE void frame_release_operands(Frame *frame, Object **bottom)
{
    Object **end = frame->top;
    for (frame->top = bottom; bottom < end; bottom++)
        decref_optional(*bottom);
}

/* The frame's object, made on first use. */
Object *frame_object_peek(Frame *frame);

/* What locals() gives for these variables. The namespace may be NULL. */
Object *locals_snapshot(const Code *code, Object *const *locals, Object *namespace);
