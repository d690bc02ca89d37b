/* interpreter.h: the dispatch loop, and what it calls when a fast path gives up.
 *
 * The slow functions work on a frame whose `step` and `top` are saved. Each returns the frame to go
 * on in, at that frame's `step`; or NULL with an exception, for unwind() to deal with in the
 * current frame. */
#pragma once

#include "vm/frames/frame.h"

/* Runs a frame until it returns or yields. With `throws`, it starts by raising the pending
 * exception. */
Object *interpret(Frame *frame, bool throws);

/* If all that is left is to run a plain body, it sets `*body` and stays at the step. */
Frame *step_slowly(Frame *frame, Body *body);

/* Any of the call instructions. */
Frame *call_slowly(Frame *frame);

/* RETURN_VALUE, from any frame. */
Frame *return_slowly(Frame *frame);

/* For a step with two operands on the stack, of which the first is an instance: a frame for its
 * special method, or NULL if the runtime must choose the method. The second ends such a step. */
Frame *operator_start(Frame *frame);
Frame *operator_finish_steal(Frame *frame, Object *result);

/* The first step of a generator's code: it moves the frame into a new generator, and returns that.
 */
Frame *generator_start(Frame *frame);

/* What the runtime wants done when `runtime.attention` is set. Python code may run. */
MUST_CHECK bool attend(void);

/* Finds the pending exception's handler, ending frames on the way. It cannot fail. */
Frame *unwind(void);

/* For the next unwind: the exception has been through this frame already; or it came from a load
 * that was folded into the step. */
void unwind_without_traceback(void);
void unwind_blaming(int instruction);

/* Pushes an instruction's result and moves on. */
ALWAYS_INLINE Frame *frame_advance_steal(Frame *frame, Object *result)
{
    *frame->top++ = result;
    frame->step++;
    return frame;
}
