/* counts.c: the number that sys.getrefcount() reports.
 *
 * It starts from the real count, and corrects it for two things. Fusing skips pushes that the plain
 * bytecode would have counted. And some models borrow references that ispy really holds. Working
 * both out here, from the running frames, means that no model slows a call down. */
#include "runtime/core/seam.h"
#include "runtime/identity/model.h"
#include "runtime/objects/bytes.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "vm/frames/frame.h"

typedef void (*Correct)(Frame *frame, Object **place, int change);

static Object *loaded_peek(Frame *frame, Instruction load)
{
    if (load.opcode == LOAD_FAST)
        return frame->locals[load.argument];
    return load.opcode == LOAD_CONST ? tuple_items(frame->program->code->constants)[load.argument]
                                     : NULL;
}

static bool model_borrows(Instruction load)
{
    return (load.opcode == LOAD_FAST && model->borrow >= BORROW_LOCALS) ||
           (load.opcode == LOAD_CONST && model->borrow >= BORROW_CONSTANTS_TOO);
}

static void correct_skipped_pushes(Frame *frame, Object *object, Correct correct)
{
    const Fact *facts = frame->program->facts;
    int running = frame->step->origin;
    for (int index = running - 1; index >= 0 && facts[index + 1].depth != 0; index--)
        if (facts[index].consumer > running && !model_borrows(facts[index].load) &&
            loaded_peek(frame, facts[index].load) == object)
            correct(frame, NULL, +1);
}

/* The first place in a range that holds the object, after which the range then starts; or NULL. */
static Object **next_holder(Object ***start, Object **end, Object *object)
{
    while (*start < end)
        if (*(*start)++ == object)
            return *start - 1;
    return NULL;
}

/* Walks back from the running instruction to each one whose result is still on the plain stack. If
 * that is an argument of the call in progress, it now lies in a parameter of `callee`. */
static void correct_borrowed_pushes(Frame *frame, Frame *callee, Object *object, Correct correct)
{
    const Program *program = frame->program;
    const Instruction *instructions = program->code->instructions;
    int running = frame->step->origin, depth = program->facts[running].depth;
    int call_bottom = depth - instruction_pops(instructions[running]);
    Object **stack = frame_stack_start(frame), **parameters = callee ? callee->locals : NULL;
    for (int index = running - 1; index >= 0 && depth > 0; index--) {
        const Fact *fact = &program->facts[index];
        int bottom = fact->depth - instruction_pops(instructions[index]);
        if (fact->depth < 0 || bottom >= depth)
            continue;
        /* LOAD_METHOD hands its operand on, as the first argument. */
        depth = bottom + (instructions[index].opcode == LOAD_METHOD);
        bool was_skipped = fact->consumer > running;
        if (was_skipped || !model_borrows(instructions[index]) ||
            loaded_peek(frame, instructions[index]) != object)
            continue;
        bool is_passed = callee && bottom >= call_bottom;
        Object **place =
            is_passed
                ? next_holder(&parameters,
                              callee->locals + code_parameter_count(callee->program->code), object)
                : next_holder(&stack, frame->top, object);
        if (place)
            correct(is_passed ? callee : frame, place, -1);
    }
}

static bool is_assigned_constant(Frame *frame, int local)
{
    const Code *code = frame->program->code;
    for (const Instruction *store = code->instructions + 1;
         store < code->instructions + code->instruction_count; store++)
        if (store->opcode == STORE_FAST && store->argument == local &&
            store[-1].opcode == LOAD_CONST && loaded_peek(frame, store[-1]) == frame->locals[local])
            return true;
    return false;
}

void vm_each_count_correction(Object *object, Correct correct)
{
    for (Frame *frame = current_frame, *callee = NULL; frame; frame = frame->caller) {
        if (frame->function) {
            correct_skipped_pushes(frame, object, correct);
            if (model->borrow)
                correct_borrowed_pushes(frame, callee, object, correct);
            for (int local = 0;
                 model->borrow == BORROW_CONSTANTS_TOO && local < frame->program->code->local_count;
                 local++)
                if (frame->locals[local] == object && is_assigned_constant(frame, local))
                    correct(frame, &frame->locals[local], -1);
        }
        bool took_arguments =
            frame->function && !(frame->flags & (FRAME_IN_GENERATOR | FRAME_OPERATES));
        callee = took_arguments ? frame : NULL;
    }
}

static int64_t correction;

static void add_correction(Frame *frame, Object **place, int change)
{
    correction += change;
}

/* The objects whose counts CPython 3.11 starts at a large number. */
static bool is_preallocated(Object *object)
{
    bool is_text = object->kind == KIND_STR || object->kind == KIND_BYTES;
    return object->flags & FLAG_IMMORTAL && (object->kind == KIND_INT || object == EMPTY_TUPLE ||
                                             (is_text && str_length(object) <= 1));
}

int64_t vm_reported_count(Object *object)
{
    if (object->flags & FLAG_IMMORTAL && model->immortal_count &&
        (object->kind != KIND_INT || model->immortal_ints))
        return model->immortal_count;
    correction = 0;
    vm_each_count_correction(object, add_correction);
    return object->refcount + correction + (is_preallocated(object) ? model->count_offset : 0);
}
