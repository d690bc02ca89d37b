/* bytecode.c: the columns of the instruction table, as functions. */
#include "vm/bytecode.h"

const char *opcode_name(Opcode opcode)
{
#define NAME_COLUMN(name, argument, pops, pushes) #name,
    static const char names[][28] = {EACH_INSTRUCTION(NAME_COLUMN)};
    return names[opcode];
}

ArgumentSort opcode_argument_sort(Opcode opcode)
{
#define ARGUMENT_COLUMN(name, argument, pops, pushes) ARGUMENT_##argument,
    static const uint8_t sorts[] = {EACH_INSTRUCTION(ARGUMENT_COLUMN)};
    return sorts[opcode];
}

bool opcode_falls_through(Opcode opcode)
{
    return opcode != JUMP && opcode != RETURN_VALUE && opcode != RAISE_VARARGS && opcode != RERAISE;
}

int instruction_pops(Instruction instruction)
{
#define POPS_COLUMN(name, argument, pops, pushes) \
    case name:                                    \
        return pops;
    int n = instruction.argument;
    switch (instruction.opcode) {
        EACH_INSTRUCTION(POPS_COLUMN)
    }
    return 0;
}

int instruction_pushes(Instruction instruction)
{
#define PUSHES_COLUMN(name, argument, pops, pushes) \
    case name:                                      \
        return pushes;
    int n = instruction.argument;
    switch (instruction.opcode) {
        EACH_INSTRUCTION(PUSHES_COLUMN)
    }
    return 0;
}

int instruction_effect(Instruction instruction, bool jumps)
{
    if (jumps && instruction.opcode == FOR_ITER)
        return -1;
    if (jumps &&
        (instruction.opcode == JUMP_IF_FALSE_OR_POP || instruction.opcode == JUMP_IF_TRUE_OR_POP))
        return 0;
    return instruction_pushes(instruction) - instruction_pops(instruction);
}
