/* calls.h: steps that call and return, for calls with only positional arguments.
 *
 * The arguments move from the caller's stack into the callee's locals, so their counts do not
 * change. */
#pragma once

#include "runtime/modules/builtins/iteration.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"
#include "vm/attribute_cache.h"
#include "vm/fast/machine.h"

/* The function's program, if its frame can be set up by moving `count` arguments; else NULL. */
ALWAYS_INLINE Program *program_to_enter(Object *function, int count)
{
    Program *program = AS_PROGRAM(AS_FUNCTION(function)->program);
    return LIKELY(program && program->arity == count && frame_fits(program) && !runtime.attention)
               ? program
               : NULL;
}

/* Starts a function on `first`, unless it is NULL, and the stack's entries from `arguments` up. The
 * caller's stack then ends at `bottom`. */
ALWAYS_INLINE Outcome enter_steal(Machine *m, Object *function, Program *program, Object *first,
                                  Object **arguments, Object **bottom, uint32_t flags)
{
    Frame *callee = frame_push_steal(function, program, flags);
    Object **local = callee->locals;
    if (first)
        *local++ = first;
    while (arguments < m->top)
        *(Object *volatile *)local++ = *arguments++; /* as in clear_words(), no call to memcpy */
    clear_words(local, callee->locals + program->local_count);
    m->top = bottom;
    save(m);
    callee->caller = m->frame;
    return switch_to(m, callee, program->steps, callee->locals + program->stack_start);
}

/* Calls a class whose __init__ the slow path has cached in this step. */
ALWAYS_INLINE Outcome construct(Machine *m, Object **callable, Object **bottom, int count)
{
    Object *class = *callable, *init = m->step->operands[CACHED_VALUE].object;
    Program *program = program_to_enter(init, count + 1);
    if (!program || class->type->call != type_type.call)
        return GIVE_UP;
    Object *instance = object_new(AS_TYPE(class));
    if (UNLIKELY(!instance))
        return RAISE;
    class->refcount--; /* the instance holds it now */
    *bottom = instance;
    return enter_steal(m, incref(init), program, incref(instance), callable + 1, bottom + 1,
                       FRAME_INITIALIZES);
}

/* Replaces a finished call's operands by its result. */
ALWAYS_INLINE Outcome finish_call(Machine *m, Object **bottom, Object *result)
{
    if (UNLIKELY(!result))
        return RAISE;
    frame_release_operands(m->frame, bottom);
    m->top = bottom;
    return deliver_steal(m, result, false);
}

ALWAYS_INLINE Outcome call_method(Machine *m, Object **bottom, int count)
{
    Object *method = bottom[0];
    if (method->kind == KIND_FUNCTION) {
        Program *program = program_to_enter(method, count + 1);
        return program ? enter_steal(m, method, program, NULL, bottom + 1, bottom, 0) : GIVE_UP;
    }
    save(m);
    NativeFunction function = ((NativeMethod *)method)->method->function;
    if (function == list_append && count == 1) {
        m->top--;
        m->frame->top--;
        return finish_call(m, bottom, none_if(list_add_steal(bottom[1], bottom[2])));
    }
    return finish_call(m, bottom, function(bottom[1], (Args){bottom + 2, count, 0}));
}

ALWAYS_INLINE Outcome step_call(Machine *m, bool after_load_method)
{
    int count = m->step->argument;
    Object **slot = m->top - count - 1, **bottom = slot - after_load_method, *callable = *slot;
    if (after_load_method && LIKELY(*bottom))
        return call_method(m, bottom, count);

    Args args = {slot + 1, count, 0};
    if (callable->kind == KIND_FUNCTION) {
        Program *program = program_to_enter(callable, count);
        return program ? enter_steal(m, callable, program, NULL, slot + 1, bottom, 0) : GIVE_UP;
    }
    save(m);
    if (callable->kind == KIND_NATIVE) {
        Native *native = (Native *)callable;
        return finish_call(m, bottom, native->method->function(native->self, args));
    }
    if (is_type(callable) && AS_TYPE(callable)->flags & TYPE_IN_PYTHON)
        return AS_TYPE(callable)->version == m->step->operands[CACHED_VERSION].version
                   ? construct(m, slot, bottom, count)
                   : GIVE_UP;
    return callable->kind == KIND_BOUND_METHOD
               ? GIVE_UP
               : finish_call(m, bottom, object_call(callable, args));
}

ALWAYS_INLINE Outcome step_copy_closure(Machine *m)
{
    Object *closure = AS_FUNCTION(m->frame->function)->closure, **local = local_of(m, m->step);
    for (ssize_t index = 0; index < tuple_length(closure); index++)
        local[index] = incref(tuple_items(closure)[index]);
    return advance(m);
}

ALWAYS_INLINE Outcome step_return(Machine *m, OperandSource a)
{
    Input value;
    Frame *frame = m->frame, *caller = frame->caller;
    bool initializes = frame->flags & FRAME_INITIALIZES;
    if (!look_at_one(m, a, &value) || UNLIKELY(initializes && value.object != None))
        return GIVE_UP;
    Object *result = take(m, value);
    frame->step = m->step;
    switch_to(m, caller, caller->step + 1, caller->top);
    frame_pop(frame);
    if (initializes)
        result->refcount--;
    else
        push(m, result);
    return GO_ON;
}
