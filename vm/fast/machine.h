/* machine.h: the interpreter's registers, and what all its fast paths share.
 *
 * Everything here is inlined into the dispatch loop with constant sources, so the tests on them
 * cost nothing. A fast path reads its operands in place and changes nothing until it is sure to
 * finish, which is what lets it give up. */
#pragma once

#include "runtime/core/protocol.h"
#include "runtime/memory/lifetime.h"
#include "vm/frames/frame.h"
#include "vm/interpreter.h"
#include "vm/steps.h"
#include "vm/temporaries.h"

typedef struct {
    Frame *frame;
    Step *step;
    Object **top;
} Machine;

/* One of these; or a StepKind, to pass the step on to that kind's handler for the same sources. */
typedef int Outcome;
enum { GO_ON = STEP_KIND_COUNT, GIVE_UP, RAISE, LEAVE_VM };

/* Must come before anything that can run Python code. */
ALWAYS_INLINE void save(Machine *m)
{
    m->frame->step = m->step;
    m->frame->top = m->top;
}

ALWAYS_INLINE Outcome go_to(Machine *m, Step *step)
{
    m->step = step;
    return GO_ON;
}

ALWAYS_INLINE Outcome advance(Machine *m)
{
    return go_to(m, m->step + 1);
}

ALWAYS_INLINE void push(Machine *m, Object *value)
{
    *m->top++ = value;
}

ALWAYS_INLINE void release(Machine *m, Object *object)
{
    if (--object->refcount == 0) {
        save(m);
        object_destroy(object);
    }
}

#define UNROLLED _Pragma("GCC unroll 4")

/* What `b` means in a COUNTED row. */
ALWAYS_INLINE int count_of(int few, int any)
{
    return few < MANY ? few : any;
}

/* Pops and releases the top `count` entries, deepest first. */
ALWAYS_INLINE void drop_operands(Machine *m, int count)
{
    m->top -= count;
    UNROLLED
    for (int index = 0; index < count; index++)
        release(m, m->top[index]);
}

/* The local that a load or store step names. */
ALWAYS_INLINE Object **local_of(Machine *m, const Step *step)
{
    return &m->frame->locals[step->argument];
}

ALWAYS_INLINE void store_steal(Machine *m, Object **variable, Object *value)
{
    Object *old = *variable;
    *variable = value;
    if (old)
        release(m, old);
}

/* Pushes a result; or does the work of the STORE_FAST that follows, and skips it. */
ALWAYS_INLINE Outcome deliver_steal(Machine *m, Object *result, bool to_local)
{
    if (to_local)
        store_steal(m, local_of(m, m->step + 1), result);
    else
        push(m, result);
    return go_to(m, m->step + 1 + to_local);
}

/* An operand that has been looked at, and is still where it was. */
typedef struct {
    OperandSource source;
    Object *object;
    int64_t integer; /* only FROM_INTEGER, which has no object */
} Input;

/* `above` is how many later operands lie over it on the stack. */
ALWAYS_INLINE Input look(Machine *m, int position, OperandSource source, int above)
{
    Operand operand = m->step->operands[position];
    switch (source) {
    case FROM_STACK:
        return (Input){source, m->top[-1 - above], 0};
    case FROM_LOCAL:
        return (Input){source, m->frame->locals[operand.number], 0};
    case FROM_ADDRESS:
        return (Input){source, *operand.address, 0};
    default:
        return (Input){source, NULL, operand.number};
    }
}

ALWAYS_INLINE bool is_unlinked(Input input)
{
    return input.source == FROM_ADDRESS && UNLIKELY(!input.object);
}

/* These two are false if a global has yet to be linked. */
ALWAYS_INLINE bool look_at_one(Machine *m, OperandSource a, Input *only)
{
    *only = look(m, 0, a, 0);
    return !is_unlinked(*only);
}

ALWAYS_INLINE bool look_at_two(Machine *m, OperandSource a, OperandSource b, Input *left,
                               Input *right)
{
    *left = look(m, 0, a, b == FROM_STACK);
    *right = look(m, 1, b, 0);
    return !is_unlinked(*left) && !is_unlinked(*right);
}

ALWAYS_INLINE bool holds(Input input, Kind kind)
{
    return input.source == FROM_INTEGER ? kind == KIND_INT : input.object->kind == kind;
}

ALWAYS_INLINE int64_t integer_of(Input input)
{
    return input.source == FROM_INTEGER ? input.integer : int_value(input.object);
}

/* Pops an operand, if it was on the stack, and returns a reference of the caller's own. */
ALWAYS_INLINE Object *take(Machine *m, Input input)
{
    m->top -= input.source == FROM_STACK;
    if (input.source == FROM_INTEGER)
        return incref(*m->step->operands[2].address);
    return input.source == FROM_STACK ? input.object : incref(input.object);
}

ALWAYS_INLINE void drop(Machine *m, Input input)
{
    if (input.source == FROM_STACK) {
        m->top--;
        release(m, input.object);
    }
}

/* Deepest first, as the plain instructions do; __del__ and id() can tell. */
ALWAYS_INLINE void drop_two(Machine *m, Input left, Input right)
{
    m->top -= right.source == FROM_STACK;
    drop(m, left);
    if (right.source == FROM_STACK)
        release(m, right.object);
}

/* Stands in for the second operand of a step that has only one. */
#define NO_INPUT ((Input){FROM_INTEGER, NULL, 0})

/* Ends a step that has a result. One for the stack is pushed before the operands are released, so
 * that it needs no register while they die. */
ALWAYS_INLINE Outcome finish_steal(Machine *m, Input left, Input right, Object *result,
                                   bool to_local)
{
    if (to_local) {
        drop_two(m, left, right);
        return deliver_steal(m, result, true);
    }
    m->top -= (left.source == FROM_STACK) + (right.source == FROM_STACK);
    push(m, result);
    if (left.source == FROM_STACK)
        release(m, left.object);
    if (right.source == FROM_STACK)
        release(m, right.object);
    return advance(m);
}

/* Boxes the top operand, if need be, before other code sees it. */
MUST_CHECK ALWAYS_INLINE bool make_real(Machine *m, Input *input)
{
    if (input->source != FROM_STACK)
        return true;
    bool succeeded = box_if_temporary(&m->top[-1]);
    input->object = m->top[-1];
    return succeeded;
}

ALWAYS_INLINE void unfold_one(Machine *m, Input *input)
{
    *input = (Input){FROM_STACK, take(m, *input), 0};
    push(m, input->object);
    save(m);
}

/* Leaves both operands on the stack as the plain instructions would, for a call into the runtime.
 */
ALWAYS_INLINE void unfold_two(Machine *m, Input *left, Input *right)
{
    *right = (Input){FROM_STACK, take(m, *right), 0};
    *left = (Input){FROM_STACK, take(m, *left), 0};
    push(m, left->object);
    push(m, right->object);
    save(m);
}

/* Goes on at one of a branch step's two targets. */
ALWAYS_INLINE Outcome branch(Machine *m, const Step *step, bool condition)
{
    if (condition) {
        /* A conditional move here would hold up every later step until the condition is known. */
        __asm__ volatile("");
        return go_to(m, step->operands[1].target);
    }
    return go_to(m, step->operands[2].target);
}

/* Makes another frame the running one. The one being left has been saved or has ended. */
ALWAYS_INLINE Outcome switch_to(Machine *m, Frame *frame, Step *step, Object **top)
{
    current_frame = frame;
    *m = (Machine){frame, step, top};
    return GO_ON;
}

/* Leaves the step to one of the slow functions of interpreter.h. */
ALWAYS_INLINE Outcome step_switch(Machine *m, Frame *(*run)(Frame *))
{
    save(m);
    Frame *frame = run(m->frame);
    if (UNLIKELY(!frame))
        frame = unwind();
    return switch_to(m, frame, frame->step, frame->top);
}
