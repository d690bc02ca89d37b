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

Frame *step_slowly(Frame *frame);

/* Any of the call instructions. */
Frame *call_slowly(Frame *frame);

/* Calls `callable`, with `first` unless it is NULL, in place of the stack's entries from `bottom`
 * up. */
Frame *call_from(Frame *frame, Object **bottom, Object *callable, Object *first, Args args);

/* Ends the current frame, and hands its result to the caller. */
Frame *return_steal(Frame *frame, Object *result);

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
