/* calls.h: steps that call and return, for calls with only positional arguments.
 *
 * The arguments move from the caller's stack into the callee's locals, so their counts do not
 * change. */
#pragma once

#include "runtime/modules/builtins/iteration.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/range.h"
#include "runtime/objects/sequence.h"
#include "vm/attribute_cache.h"
#include "vm/fast/machine.h"

/* Starts a function on `first`, unless it is NULL, and on the `count` entries at the top of the
 * stack. It takes the references to all of them, and leaves the caller's stack ending at `bottom`.
 */
ALWAYS_INLINE Outcome enter_steal(Machine *m, Object *function, Object *first, int count,
                                  Object **bottom, uint32_t flags)
{
    Program *program = AS_PROGRAM(AS_FUNCTION(function)->program);
    int given = count + (first != NULL), missing = program->arity - given;
    Frame *callee = frame_push_steal(function, program, flags);
    Object **local = callee->locals;
    if (first)
        *local++ = first;
    UNROLLED
    for (int index = 0; index < count; index++)
        *(Object *volatile *)local++ = m->top[index - count]; /* as in clear_words() */
    frame_fill_locals(callee, program, function, given, missing);
    m->top = bottom;
    save(m);
    callee->caller = m->frame;
    return switch_to(m, callee, program->steps, callee->locals + program->stack_start);
}

/* Calls a class whose __init__ the slow path has cached in this step. */
ALWAYS_INLINE Outcome construct(Machine *m, Object *class, int count, Object **bottom)
{
    Object *init = m->step->operands[CACHED_VALUE].object;
    if (AS_TYPE(class)->version != m->step->operands[CACHED_VERSION].version ||
        !frame_is_simple(init, count + 1) || class->type->call != type_type.call)
        return STEP_CALL_ANY;
    Object *instance = object_new(AS_TYPE(class));
    if (UNLIKELY(!instance))
        return RAISE;
    class->refcount--; /* the instance holds it now */
    *bottom = instance;
    return enter_steal(m, incref(init), incref(instance), count, bottom + 1, FRAME_INITIALIZES);
}

/* Replaces a finished call's operands by its result, which a statement does not even push. */
ALWAYS_INLINE Outcome finish_call(Machine *m, int operands, bool has_gap, Object *result)
{
    if (UNLIKELY(!result))
        return RAISE;
    drop_operands(m, operands);
    m->top -= has_gap;
    if (m->step[1].opcode != POP_TOP)
        return deliver_steal(m, result, false);
    release(m, result);
    return go_to(m, m->step + 2);
}

/* LOAD_METHOD leaves a gap under an attribute that is no method. */
ALWAYS_INLINE Outcome step_call(Machine *m, int few, bool has_gap)
{
    int count = count_of(few, m->step->argument);
    Object *callable = m->top[-count - 1], **bottom = m->top - count - 1 - has_gap;
    Args args = {m->top - count, count, 0};
    if (LIKELY(callable->kind == KIND_FUNCTION))
        return frame_is_simple(callable, count) ? enter_steal(m, callable, NULL, count, bottom, 0)
                                                : STEP_CALL_ANY;

    if (LIKELY(callable->kind == KIND_NATIVE)) {
        Native *native = (Native *)callable;
        NativeFunction function = native->method->function;
        if (few == 1 && function == builtin_len && has_length_field(args.items[0]))
            return finish_call(m, 2, has_gap, int_new(sequence_length(args.items[0])));
        save(m);
        return finish_call(m, count + 1, has_gap, function(native->self, args));
    }

    if (callable->kind == KIND_BOUND_METHOD) {
        BoundMethod bound = *(BoundMethod *)callable;
        if (bound.function->kind != KIND_FUNCTION || !frame_is_simple(bound.function, count + 1) ||
            callable->flags & UNUSUAL_FLAGS)
            return STEP_CALL_ANY;
        incref(bound.function);
        incref(bound.self);
        decref(callable); /* runs no Python code, since its parts live on */
        return enter_steal(m, bound.function, bound.self, count, bottom, 0);
    }
    if (is_type(callable) && AS_TYPE(callable)->flags & TYPE_IN_PYTHON)
        return construct(m, callable, count, bottom);

    if (few == 1 && callable == AS_OBJECT(&type_type))
        return finish_call(m, 2, has_gap, incref(AS_OBJECT(args.items[0]->type)));

    /* Nobody can see the range in `for i in range(n)`, only its iterator. */
    Object *iterator;
    bool is_iterated = m->step[1].opcode == GET_ITER && m->step[1].sources[0] == FROM_STACK;
    if (callable == AS_OBJECT(&range_type) && is_iterated && box_skipping &&
        (iterator = range_iterator_for(args))) {
        drop_operands(m, count + 1);
        m->top = bottom;
        push(m, iterator);
        return go_to(m, m->step + 2);
    }
    save(m);
    return finish_call(m, count + 1, has_gap,
                       callable->kind == KIND_TYPE ? type_type.call(callable, args)
                                                   : object_call(callable, args));
}

ALWAYS_INLINE Outcome step_call_method(Machine *m, int few)
{
    int count = count_of(few, m->step->argument);
    Object **bottom = m->top - count - 2, *method = bottom[0];
    if (UNLIKELY(!method))
        return STEP_CALL_ATTRIBUTE;
    if (method->kind == KIND_FUNCTION)
        return frame_is_simple(method, count + 1)
                   ? enter_steal(m, method, NULL, count + 1, bottom, 0)
                   : STEP_CALL_ANY;
    NativeFunction function = ((NativeMethod *)method)->method->function;
    if (few == 1 && function == list_append)
        return finish_call(m, 2, false, none_if(list_add_steal(bottom[1], *--m->top)));
    save(m);
    return finish_call(m, count + 2, false, function(bottom[1], (Args){bottom + 2, count, 0}));
}

ALWAYS_INLINE Outcome step_copy_closure(Machine *m)
{
    Object *closure = AS_FUNCTION(m->frame->function)->closure, **local = local_of(m, m->step);
    items_copy(local, tuple_items(closure), tuple_length(closure));
    return advance(m);
}

/* The step's argument is the number of locals. */
ALWAYS_INLINE Outcome step_return(Machine *m, OperandSource a)
{
    Input value;
    if (!look_at_one(m, a, &value))
        return GIVE_UP;
    Frame *frame = m->frame, *caller = frame->caller;
    Object **top = caller->top;
    int local_count = m->step->argument;
    if (LIKELY(!frame->flags)) {
        *top++ = take(m, value);
    } else if (frame->flags == FRAME_OPERATES && value.object != NotImplemented) {
        Object *result = take(m, value);
        switch_to(m, caller, caller->step, top);
        frame_pop_plain(frame, local_count);
        drop_operands(m, 2);
        return deliver_steal(m, result, false);
    } else if (frame->flags != FRAME_INITIALIZES || a == FROM_STACK || value.object != None) {
        return GIVE_UP;
    }
    switch_to(m, caller, caller->step + 1, top);
    frame_pop_plain(frame, local_count);
    return GO_ON;
}
