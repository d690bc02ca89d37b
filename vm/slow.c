/* slow.c: what happens when a fast path gives up.
 *
 * The step's operands are put on the stack, linked, boxed and counted, exactly as the plain
 * instructions would have left them. Then the plain instruction runs. */
#include "runtime/memory/lifetime.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/tuple.h"
#include "vm/generator.h"
#include "vm/instructions/instruction.h"
#include "vm/interpreter.h"
#include "vm/modes.h"
#include "vm/steps.h"
#include "vm/temporaries.h"

/* A weak name is NULL unless some file defines it. */
#define DECLARE_BODY(name, ...) __attribute__((weak)) INSTRUCTION(name);
#define BODY_ROW(name, ...) body_##name,
EACH_INSTRUCTION(DECLARE_BODY)
const Body instruction_bodies[OPCODE_COUNT] = {EACH_INSTRUCTION(BODY_ROW)};

/* A safe point: no C function is half-way through changing an object. */
bool attend(void)
{
    runtime.attention = false;
    if (collector.is_due)
        collect_cycles();
    return check_interrupt();
}

static __attribute__((noinline)) Object *link_operand(Frame *frame, int position)
{
    Program *program = frame->program;
    int origin = program->operand_origins[frame->step - program->steps][position];
    Object *name = program->names[program->facts[origin].load.argument];
    Object *value = program_link_load(program, name, &frame->step->operands[position]);
    if (!value)
        unwind_blaming(origin);
    return value;
}

/* Pushes each folded operand, under the later ones that are on the stack already. */
ALWAYS_INLINE bool unfold_operands(Frame *frame, const Step *step)
{
    int count = step->operand_count, above = 0;
    for (int position = 0; position < count; position++)
        above += step->sources[position] == FROM_STACK;
    for (int position = 0; position < count; position++) {
        Operand operand = step->operands[position];
        Object *value;
        switch (step->sources[position]) {
        case FROM_STACK:
            if (!box_if_temporary(frame->top - above--))
                return false;
            continue;
        case FROM_LOCAL:
            value = incref(frame->locals[operand.number]);
            break;
        case FROM_INTEGER:
            value = incref(*step->operands[2].address);
            break;
        default:
            if (!(value =
                      *operand.address ? incref(*operand.address) : link_operand(frame, position)))
                return false;
        }
        Object **place = frame->top++;
        for (int moved = 0; moved < above; moved++, place--)
            *(Object *volatile *)place = place[-1];
        *place = value;
    }
    return true;
}

static Frame *advance_if(Frame *frame, bool succeeded)
{
    frame->step += succeeded;
    return succeeded ? frame : NULL;
}

/* A default was never the caller's to hold. */
static bool is_default(Function *function, int index, Object *value)
{
    const Code *code = AS_CODE(function->code);
    if (index >= code->positional_count)
        return function->keyword_defaults &&
               dict_peek_name(function->keyword_defaults, tuple_items(code->local_names)[index]) ==
                   value;
    ssize_t position = index - code->positional_count +
                       (function->defaults ? tuple_length(function->defaults) : 0);
    return position >= 0 && tuple_items(function->defaults)[position] == value;
}

static void keep_arguments(Frame *frame)
{
    int first_kept = frame->program->code->local_count;
    for (int index = 0; first_kept + index < frame->program->local_count; index++)
        if (!is_default(AS_FUNCTION(frame->function), index, frame->locals[index]))
            frame->locals[first_kept + index] = incref(frame->locals[index]);
}

static Frame *yield_steal(Frame *frame, Step *resume_at, Object *value)
{
    Frame *receiver = current_frame = generator_suspend(frame, resume_at);
    receiver->step = receiver->step->operands[1].target;
    *receiver->top++ = value;
    return receiver;
}

/* One round of `yield from` or `await`, on an iterator that cannot simply be switched to. */
static Frame *delegate(Frame *frame)
{
    Object *sent = *--frame->top, *result;
    Resumption resumption = iterator_send(frame->top[-1], sent, &result);
    decref(sent);
    if (resumption == RAISED)
        return NULL;
    if (resumption == RETURNED) {
        frame_cut_stack(frame, frame->top - 1);
        return frame_advance_steal(frame, result);
    }
    return yield_steal(frame, frame->step, result);
}

static Frame *branch_on_top(Frame *frame)
{
    Truth truth = object_is_true(frame->top[-1]);
    if (truth == FAILED)
        return NULL;
    frame_cut_stack(frame, frame->top - 1);
    frame->step = frame->step->operands[truth ? 1 : 2].target;
    return frame;
}

static Frame *store_top(Frame *frame, Object **variable)
{
    replace_steal(variable, *--frame->top);
    return advance_if(frame, true);
}

/* The instructions that have no body, and the steps that stand for no instruction. */
static Frame *run_structural(Frame *frame, Step *step)
{
    int n = step->argument;
    switch (step->opcode) {
    case STORE_FAST:
        return store_top(frame, &frame->locals[n]);
    case STORE_DEREF:
        return store_top(frame, &AS_CELL(frame->locals[n])->value);
    case POP_JUMP_IF_FALSE:
    case POP_JUMP_IF_TRUE:
        return branch_on_top(frame);
    case UNPACK_SEQUENCE:
        return unpack_top(frame);
    case RETURN_VALUE:
        return return_slowly(frame);
    case YIELD_VALUE:
        return yield_steal(frame, step + 1, *--frame->top);
    case YIELD_FROM:
        return delegate(frame);
    case KEEP_ARGUMENTS:
        keep_arguments(frame);
        return advance_if(frame, true);
    case OBSERVE:
        return advance_if(frame, !observer || observer(frame, step->origin, frame->top));
    default: /* any push: unfolding was all there was to do */
        return advance_if(frame, true);
    }
}

Frame *step_slowly(Frame *frame, Body *body)
{
    if (UNLIKELY(runtime.attention))
        return attend() ? frame : NULL;
    Step *step = frame->step;
    if (!unfold_operands(frame, step))
        return NULL;
    if (step->opcode == STORE_GLOBAL)
        program_link_store(frame->program, name_at(frame, step->argument), &step->operands[1]);
    *body = step->opcode < OPCODE_COUNT ? instruction_bodies[step->opcode] : NULL;
    return *body ? frame : run_structural(frame, step);
}
