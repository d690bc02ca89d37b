/* instruction.h: how the plain instructions' bodies are written.
 *
 * A body is the whole meaning of its instruction, with no shortcuts: -X plain runs these, and so
 * does any step that gives up. It gets its inputs, borrowed, as in[0] onwards, and its argument as
 * `n`. It returns what it pushes, or DONE if that is nothing. One that pushes two values leaves the
 * deeper in in[0]. The VM releases the other inputs afterwards. */
#pragma once

#include "runtime/core/protocol.h"
#include "vm/frames/frame.h"

#define INSTRUCTION(name) Object *body_##name(Frame *frame, Object **in, int n)

#define DONE None

ALWAYS_INLINE Object *done_if(bool succeeded)
{
    return succeeded ? DONE : NULL;
}

ALWAYS_INLINE Object *name_at(Frame *frame, int n)
{
    return frame->program->names[n];
}

/* By opcode. It is NULL for the instructions that only move values or control about. */
extern const Body instruction_bodies[OPCODE_COUNT];

/* UNPACK_SEQUENCE and UNPACK_EX, which push any number of values. It moves the frame on, or raises.
 */
Frame *unpack_top(Frame *frame);

/* What follows ** in a call, as a dict. */
Object *keywords_from_mapping(Object *mapping);

/* Calls an exception class, and checks that an exception came of it. */
Object *exception_from_class(Object *class, Args args);

/* How errors name a callable: "f()", "module.f()". */
Object *describe_callable(Object *callable);

/* BINARY_OP or INPLACE_OP on two exact strs. It may take the first off the stack. */
Object *add_strings(Frame *frame, Object **in);
