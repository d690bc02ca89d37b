/* generator.h: generators, coroutines and async generators: a frame that can be put aside.
 *
 * A `for` loop or a `yield from` resumes one by switching to its frame, without recursing in C. */
#pragma once

#include "runtime/core/error.h"
#include "runtime/core/seam.h"
#include "vm/frames/frame.h"

typedef enum {
    GENERATOR_CREATED,
    GENERATOR_SUSPENDED,
    GENERATOR_RUNNING,
    GENERATOR_FINISHED
} GeneratorState;

typedef struct {
    Object object;
    Object *name, *qualified_name, *code;
    Handling handling;
    Absorber absorb; /* or NULL; see vm_generator_next() */
    void *absorber_state;
    Step *resume_at; /* the step that receives the next value sent */
    GeneratorState state;
    bool is_awaited; /* an async generator's asend() or athrow() is under way */
    Frame frame; /* holds a reference to its program too, which must outlive a collected function */
} Generator;

extern Type generator_type, coroutine_type, async_generator_type;
#define AS_GENERATOR(pointer) ((Generator *)(pointer))

ALWAYS_INLINE Generator *generator_of(Frame *frame)
{
    return (Generator *)((char *)frame - offsetof(Generator, frame));
}

/* What `yield from` and `await` can resume directly. */
ALWAYS_INLINE bool is_generator_or_coroutine(Object *object)
{
    return object->kind == KIND_GENERATOR || object->type == &coroutine_type;
}

ALWAYS_INLINE bool generator_can_enter(const Generator *generator)
{
    return generator->state <= GENERATOR_SUSPENDED && runtime.depth_left > 0;
}

ALWAYS_INLINE void generator_enter(Generator *generator)
{
    generator->state = GENERATOR_RUNNING;
    generator->handling.outer = handling;
    handling = &generator->handling;
    runtime.depth_left--;
}

/* Pushes what `yield` evaluates to, unless that is only to be popped. Returns the step to go on at.
 */
ALWAYS_INLINE Step *generator_receive(Generator *generator, Object ***top, Object *sent)
{
    if (LIKELY(generator->resume_at->opcode == POP_TOP))
        return generator->resume_at + 1;
    *(*top)++ = incref(sent);
    return generator->resume_at;
}

/* Returns the frame that resumed it. */
ALWAYS_INLINE Frame *generator_leave(Generator *generator, GeneratorState state)
{
    Frame *caller = generator->frame.caller;
    generator->frame.caller = NULL;
    generator->state = state;
    handling = generator->handling.outer;
    runtime.depth_left++;
    return caller;
}

/* Suspends a saved frame, and all that delegate to it. Returns the frame that wants the value. */
ALWAYS_INLINE Frame *generator_suspend(Frame *frame, Step *resume_at)
{
    for (;; resume_at = frame->step) {
        generator_of(frame)->resume_at = resume_at;
        frame = generator_leave(generator_of(frame), GENERATOR_SUSPENDED);
        if (LIKELY(frame->step->opcode != YIELD_FROM))
            return frame;
    }
}

/* Moves a frame that has just been called into a new generator. */
Object *generator_new(Frame *frame);

/* Ends the running generator, and makes the frame that resumed it the current one. */
Frame *generator_finish(Generator *generator);

typedef enum { RAISED, YIELDED, RETURNED } Resumption;

/* Each gives what was yielded or returned in `*result`. The first takes any iterator. */
Resumption iterator_send(Object *iterator, Object *value, Object **result);
Resumption generator_send_value(Generator *generator, Object *value, Object **result);
Resumption generator_throw_exception(Generator *generator, Object *exception, Object **result);

/* A yield as a result, and a return as StopIteration. */
Object *resumption_result_steal(Resumption resumption, Object *result);

/* The exception that the arguments of throw() describe. */
Object *exception_to_throw(Args args);

/* What `yield from` or `await` is waiting on, or NULL. */
Object *generator_delegate_peek(Generator *generator);

/* The iterator behind `await object`. */
Object *awaitable_iterator(Object *object);

/* Shared by the three types. */
void generator_traverse(Object *self, Visitor visit);
void generator_destroy(Object *self);
bool generator_finalize(Object *self);
Object *generator_repr(Object *self);
Object *generator_send(Object *self, Args args);
Object *generator_throw(Object *self, Args args);
Object *generator_close(Object *self, Args args);
Object *generator_get_frame(Object *self);
Object *generator_get_running(Object *self);
Object *generator_get_suspended(Object *self);
Object *generator_get_delegate(Object *self);
bool generator_set_name(Object *self, Object *name);
bool generator_set_qualified_name(Object *self, Object *name);
Object *generator_get_name(Object *self);
Object *generator_get_qualified_name(Object *self);

#define GENERATOR_SLOTS(type_name)                                         \
    BUILTIN_TYPE(type_name, Generator), REFERENCES(Generator, name, code), \
        .flags = TYPE_WEAKLY_HOLDABLE, .traverse = generator_traverse,     \
        .destroy = generator_destroy, .finalize = generator_finalize, .repr = generator_repr

// clang-format off
#define GENERATOR_ATTRIBUTES(prefix, delegate)                                                  \
    {"__name__", .get = generator_get_name, .set = generator_set_name},                         \
    {"__qualname__", .get = generator_get_qualified_name, .set = generator_set_qualified_name}, \
    FIELD(prefix "_code", Generator, code),                                                     \
    {prefix "_frame", .get = generator_get_frame},                                              \
    {prefix "_running", .get = generator_get_running},                                          \
    {prefix "_suspended", .get = generator_get_suspended},                                      \
    {prefix delegate, .get = generator_get_delegate}
// clang-format on

extern const Method generator_methods[];
