/* variables.h: steps that move values between variables and the stack, and the step for any
 * instruction that has only its plain body. */
#pragma once

#include "vm/fast/machine.h"
#include "vm/instructions/instruction.h"

ALWAYS_INLINE Outcome step_push(Machine *m, int count, OperandSource a, OperandSource b)
{
    Input first = look(m, 0, a, 0), second = count == 2 ? look(m, 1, b, 0) : first;
    if (a == FROM_STACK || second.source == FROM_STACK || is_unlinked(first) || is_unlinked(second))
        return GIVE_UP;
    push(m, incref(first.object));
    if (count == 2)
        push(m, incref(second.object));
    return advance(m);
}

ALWAYS_INLINE Outcome step_push_if_bound(Machine *m, bool from_cell)
{
    Object *value = *local_of(m, m->step);
    if (from_cell)
        value = AS_CELL(value)->value;
    if (UNLIKELY(!value))
        return GIVE_UP;
    return deliver_steal(m, incref(value), false);
}

ALWAYS_INLINE Outcome step_pop(Machine *m)
{
    release(m, *--m->top);
    return advance(m);
}

ALWAYS_INLINE Outcome step_copy(Machine *m)
{
    return deliver_steal(m, incref(m->top[-m->step->argument]), false);
}

ALWAYS_INLINE Outcome step_swap(Machine *m)
{
    Object **deep = m->top - m->step->argument, *shallow = m->top[-1];
    m->top[-1] = *deep;
    *deep = shallow;
    return advance(m);
}

ALWAYS_INLINE Outcome step_set(Machine *m, OperandSource a, Object **variable)
{
    Input value;
    if (!look_at_one(m, a, &value))
        return GIVE_UP;
    store_steal(m, variable, take(m, value));
    return advance(m);
}

ALWAYS_INLINE Outcome step_set_two_locals(Machine *m)
{
    store_steal(m, local_of(m, m->step), *--m->top);
    store_steal(m, &m->frame->locals[m->step->operands[1].number], *--m->top);
    return advance(m);
}

ALWAYS_INLINE Outcome step_set_global(Machine *m, OperandSource a)
{
    Object **variable = m->step->operands[1].address;
    return LIKELY(*variable) ? step_set(m, a, variable) : GIVE_UP;
}

/* Runs a body whose inputs are on the stack. */
ALWAYS_INLINE Outcome run_plain(Machine *m, Body body, int pops, int pushes)
{
    save(m);
    Object **in = m->top - pops, *result = body(m->frame, in, m->step->argument);
    if (UNLIKELY(!result))
        return RAISE;
    int kept = pushes == 2;
    m->top = in + kept;
    UNROLLED
    for (int index = kept; index < pops; index++)
        if (in[index])
            release(m, in[index]);
    return pushes ? deliver_steal(m, result, false) : advance(m);
}

ALWAYS_INLINE Outcome step_plain(Machine *m, int few, int pushes)
{
    int pops = count_of(few, (int)m->step->operands[1].number);
    return run_plain(m, m->step->operands[0].body, pops, pushes);
}

/* Where a step with one or two operands goes when they are not of its fast types. */
ALWAYS_INLINE Outcome step_generic(Machine *m, int count, OperandSource a, OperandSource b)
{
    Input left = look(m, 0, a, count == 2 && b == FROM_STACK), right = look(m, 1, b, 0);
    if (is_unlinked(left) || is_unlinked(right))
        return GIVE_UP;
    if (count == 2)
        unfold_two(m, &left, &right);
    else
        unfold_one(m, &left);
    if ((a == FROM_STACK && !box_if_temporary(m->top - count)) ||
        (count == 2 && b == FROM_STACK && !box_if_temporary(m->top - 1)))
        return RAISE;
    Frame *callee;
    if (count == 2 && left.object->kind == KIND_INSTANCE && (callee = operator_start(m->frame)))
        return switch_to(m, callee, callee->step, callee->top);
    return run_plain(m, instruction_bodies[m->step->opcode], count, m->step->pushes);
}
