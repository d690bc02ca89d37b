/* operators.c: runs an instance's __add__, __lt__ or __getitem__ as an ordinary call.
 *
 * The runtime would reach the same function through the type's slot, and a second dispatch loop.
 * The operands stay on the caller's stack meanwhile, in case the method declines them. */
#include "runtime/classes/class.h"
#include "vm/instructions/instruction.h"
#include "vm/interpreter.h"

static Object *first_function_peek(const Step *step, Object *left, Object *right)
{
    switch (step->opcode) {
    case BINARY_SUBSCR:
        return item_function_peek(left);
    case COMPARE_OP:
        return comparison_function_peek(left, right, step->argument);
    case BINARY_OP:
    case INPLACE_OP:
        return operator_function_peek(left, right, step->argument, step->opcode == INPLACE_OP);
    default:
        return NULL;
    }
}

Frame *operator_start(Frame *frame)
{
    Object *left = frame->top[-2], *right = frame->top[-1];
    Object *function = first_function_peek(frame->step, left, right);
    if (!function || !frame_is_simple(function, 2))
        return NULL;
    Frame *callee = frame_open(function, left, ARGS(right));
    callee->flags = FRAME_OPERATES;
    callee->caller = frame;
    return callee;
}

Frame *operator_finish_steal(Frame *frame, Object *result)
{
    Object **in = frame->top - 2;
    Step *step = frame->step;
    if (result == NotImplemented && step->opcode != BINARY_SUBSCR)
        replace_steal(&result, step->opcode == COMPARE_OP
                                   ? object_compare_declined(in[0], in[1], step->argument)
                                   : object_binary_declined(in[0], in[1], step->argument,
                                                            step->opcode == INPLACE_OP));
    if (!result)
        return NULL;
    frame_release_operands(frame, in);
    return frame_advance_steal(frame, result);
}
