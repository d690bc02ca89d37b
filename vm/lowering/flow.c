/* flow.c: follows every path through the bytecode.
 *
 * It finds the depth of the stack before each instruction, where basic blocks start, and which
 * locals are certain to be bound, so that reading them needs no check. */
#include "vm/lowering/lowering.h"

static uint64_t bit_of_local(int local)
{
    return local < 64 ? (uint64_t)1 << local : 0;
}

/* Merges one way of reaching an instruction into what is known. True if that was news. */
static bool arrive(Lowering *lowering, int index, int depth, uint64_t bound)
{
    Note *note = &lowering->notes[index];
    if (lowering->facts[index].depth < 0) {
        lowering->facts[index].depth = depth;
        note->bound = bound;
        return true;
    }
    bool is_news = note->bound & ~bound;
    note->bound &= bound;
    return is_news;
}

/* One pass in order. True if it carried news backwards, so that another is needed. */
static bool sweep(Lowering *lowering)
{
    const Code *code = lowering->code;
    const Handler *handler = code->handlers,
                  *handlers_end = handler ? handler + code->handler_count : NULL;
    bool again = false;
    for (int index = 0; index < code->instruction_count; index++) {
        Instruction instruction = code->instructions[index];
        int depth = lowering->facts[index].depth, argument = instruction.argument;
        if (depth < 0)
            continue;
        uint64_t before = lowering->notes[index].bound, after = before;
        if (instruction.opcode == STORE_FAST)
            after |= bit_of_local(argument);
        else if (changes_local(instruction.opcode))
            after &= ~bit_of_local(argument);

        while (handler < handlers_end && handler->end <= index)
            handler++;
        if (handler < handlers_end && handler->start <= index)
            again |= arrive(lowering, handler->target, handler->depth + 1, before & after) &&
                     handler->target <= index;
        if (opcode_argument_sort(instruction.opcode) == ARGUMENT_JUMP) {
            lowering->notes[argument].starts_block = true;
            again |=
                arrive(lowering, argument, depth + instruction_effect(instruction, true), after) &&
                argument <= index;
        }
        if (opcode_falls_through(instruction.opcode))
            arrive(lowering, index + 1, depth + instruction_effect(instruction, false), after);
    }
    return again;
}

void trace_flow(Lowering *lowering)
{
    const Code *code = lowering->code;
    for (int index = 0; index <= code->instruction_count; index++) {
        lowering->facts[index] = (Fact){.depth = -1, .load = {NOP, 0}};
        lowering->notes[index] = (Note){0};
    }
    for (int index = 0; index < code->handler_count; index++) {
        const Handler *handler = &code->handlers[index];
        lowering->notes[handler->start].starts_block = true;
        lowering->notes[handler->end].starts_block = true;
        lowering->notes[handler->target].starts_block = true;
    }
    arrive(lowering, 0, 0, bit_of_local(code_parameter_count(code)) - 1);
    while (sweep(lowering))
        continue;
}
