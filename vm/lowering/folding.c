/* folding.c: decides which values never need to be pushed, and which never need a box.
 *
 * It runs each basic block on a model of the stack whose entries are the instructions that pushed
 * them. When an instruction pops an entry, the producer may be given that instruction as its
 * consumer:
 *
 *   - a load folds into its consumer if reading later gives the same value. For a local, nothing
 * between them may store to it, as in x + (x := 5). For a global, nothing between them may run any
 * code.
 *   - an arithmetic result goes without a box if its consumer only wants the number. */
#include "vm/lowering/lowering.h"

enum { UNKNOWN = -1 };

typedef struct {
    Lowering *lowering;
    int barrier;     /* entries pushed before this instruction stay as they are */
    int last_effect; /* the last instruction that was more than a load */
} Folder;

Opcode effective_opcode(const Lowering *lowering, int index)
{
    Opcode opcode = lowering->code->instructions[index].opcode;
    if (!lowering->program->names_are_globals)
        return opcode;
    return opcode == LOAD_NAME ? LOAD_GLOBAL : opcode == STORE_NAME ? STORE_GLOBAL : opcode;
}

Opcode following_opcode(const Lowering *lowering, int index)
{
    return index + 1 < lowering->code->instruction_count ? effective_opcode(lowering, index + 1)
                                                         : NOP;
}

int foldable_operands(const Lowering *lowering, int index)
{
    switch (effective_opcode(lowering, index)) {
    case STORE_FAST:
    case STORE_DEREF:
    case STORE_GLOBAL:
    case POP_JUMP_IF_FALSE:
    case POP_JUMP_IF_TRUE:
    case LOAD_ATTR:
    case LOAD_METHOD:
    case LIST_APPEND:
    case UNPACK_SEQUENCE:
    case UNARY_NEGATIVE:
    case GET_ITER:
    case YIELD_VALUE:
        return 1;
    case RETURN_VALUE: /* with more to do than free a frame, it is left to a slow function */
        return lowering->facts[index].depth == 1 && !(lowering->code->flags & CODE_SUSPENDS);
    case IS_OP:
    case CONTAINS_OP:
        return is_pop_jump(following_opcode(lowering, index)) ? 2 : 0;
    case BINARY_OP:
    case INPLACE_OP:
    case COMPARE_OP:
    case BINARY_SUBSCR:
    case STORE_ATTR:
        return 2;
    case STORE_SUBSCR:
        return 3;
    default:
        return 0;
    }
}

/* Whether the entries below an instruction's own operands may stay folded or unboxed across it.
 * Others look further down the stack, leave the block, or suspend the frame. */
static bool keeps_to_its_operands(Opcode opcode)
{
    switch (opcode) {
    case NOP:
    case POP_TOP:
    case LOAD_CONST ... LOAD_NAME:
    case BINARY_OP ... BUILD_MAP:
    case CONVERT_VALUE ... BUILD_STRING:
    case CALL_FUNCTION ... CALL_METHOD_KW:
        return true;
    default:
        return false;
    }
}

static bool only_wants_number(Instruction instruction, int operand)
{
    return is_arithmetic(instruction) || instruction.opcode == COMPARE_OP ||
           is_pop_jump(instruction.opcode) ||
           (instruction.opcode == BINARY_SUBSCR && operand == 1) ||
           (instruction.opcode == STORE_SUBSCR && operand == 2);
}

/* Whether `producer` is a load that would give the same value if it ran now. */
static bool can_read_late(const Folder *folder, int producer)
{
    if (producer < folder->barrier)
        return false;
    Instruction load = folder->lowering->facts[producer].load;
    return load.opcode == LOAD_CONST ||
           (load.opcode == LOAD_GLOBAL && folder->last_effect < producer) ||
           (load.opcode == LOAD_FAST && folder->lowering->last_stores[load.argument] < producer);
}

static void consume(Folder *folder, int index, const int32_t *operands)
{
    Lowering *lowering = folder->lowering;
    const Instruction *instructions = lowering->code->instructions;
    for (int operand = 0, count = foldable_operands(lowering, index); operand < count; operand++) {
        int producer = operands[operand];
        bool is_number = producer >= folder->barrier && is_arithmetic(instructions[producer]);
        if (can_read_late(folder, producer) ||
            (is_number && only_wants_number(instructions[index], operand)))
            lowering->facts[producer].consumer = index;
    }
}

/* The load that an instruction amounts to, or NOP. `top` is the top of the model stack. */
static Instruction as_load(const Folder *folder, int index, int32_t *top)
{
    const Lowering *lowering = folder->lowering;
    Instruction instruction = {effective_opcode(lowering, index),
                               lowering->code->instructions[index].argument};
    int argument = instruction.argument;
    if (instruction.opcode == LOAD_CONST || instruction.opcode == LOAD_GLOBAL ||
        (instruction.opcode == LOAD_FAST && argument < 64 &&
         lowering->notes[index].bound >> argument & 1))
        return instruction;
    if (instruction.opcode == COPY) {
        int32_t *original = top - argument;
        if (can_read_late(folder, *original) &&
            lowering->facts[*original].load.opcode != LOAD_GLOBAL)
            return lowering->facts[*original].load;
        *original = UNKNOWN;
    }
    return (Instruction){NOP, 0};
}

void plan_folding(Lowering *lowering)
{
    const Code *code = lowering->code;
    Folder folder = {lowering, 0, UNKNOWN};
    for (int local = 0; local < code->local_count; local++)
        lowering->last_stores[local] = UNKNOWN;
    for (int entry = 0; entry <= code->stack_size; entry++)
        lowering->producers[entry] = UNKNOWN;

    for (int index = 0; index < code->instruction_count; index++) {
        Instruction instruction = code->instructions[index];
        Fact *fact = &lowering->facts[index];
        if (fact->depth < 0)
            continue;
        if (lowering->notes[index].starts_block || !lowering->fuses)
            folder.barrier = index;

        int32_t *top = lowering->producers + fact->depth,
                *operands = top - instruction_pops(instruction);
        fact->load = as_load(&folder, index, top);
        consume(&folder, index, operands);
        for (int pushed = 0, count = instruction_pushes(instruction); pushed < count; pushed++)
            operands[pushed] = index;

        /* With three entries or fewer, a swap of what is really pushed is still one swap. */
        if (instruction.opcode == SWAP && instruction.argument <= 3) {
            int32_t *deep = top - instruction.argument, shallow = top[-1];
            top[-1] = *deep;
            *deep = shallow;
        } else if (instruction.opcode != COPY && !keeps_to_its_operands(instruction.opcode)) {
            folder.barrier = index + 1;
        }
        if (fact->load.opcode == NOP)
            folder.last_effect = index;
        if (changes_local(instruction.opcode))
            lowering->last_stores[instruction.argument] = index;
    }
}
