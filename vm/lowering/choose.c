/* choose.c: picks the kind of step for an instruction, once its operands' sources are known. */
#include "runtime/objects/int.h"
#include "vm/frames/frame.h"
#include "vm/instructions/instruction.h"
#include "vm/lowering/lowering.h"

/* Puts the value of a constant second operand in the step, if it is at least `least` and any float
 * can hold it. The slow path finds the object in the third. */
static bool inline_integer(Step *step, int32_t least)
{
    Object *constant = step->sources[1] == FROM_ADDRESS ? *step->operands[1].address : NULL;
    if (!constant || constant->kind != KIND_INT || int_value(constant) < least ||
        int_value(constant) > (int64_t)1 << 53)
        return false;
    step->operands[2] = step->operands[1];
    step->operands[1].number = int_value(constant);
    step->sources[1] = FROM_INTEGER;
    return true;
}

/* Has a COUNTED step use the handler for this count. */
static StepKind counted(StepKind kind, Step *step, int count)
{
    step->sources[1] = count < MANY ? count : MANY;
    return kind;
}

static bool assign_temporary(Lowering *lowering, Step *step, int reader)
{
    for (int number = 0; number < MOST_TEMPORARIES; number++) {
        int word =
            FRAME_HEADER_WORDS + lowering->program->local_count + number * WORDS_IN_TEMPORARY;
        if (lowering->temporary_readers[number] <= step->origin && word <= UINT16_MAX) {
            lowering->temporary_readers[number] = reader;
            step->temporary = word;
            if (number == lowering->temporary_count)
                lowering->temporary_count++;
            return true;
        }
    }
    return false;
}

static StepKind choose_arithmetic(Lowering *lowering, Step *step, bool to_local)
{
    Operator operation = step->argument;
    if (operation > OPERATOR_XOR)
        return STEP_GENERIC;
    bool divides = operation >= OPERATOR_TRUE_DIVIDE && operation <= OPERATOR_MODULO;
    bool is_inline = inline_integer(step, divides ? 1 : INT32_MIN);
    /* Only ints use the step's own operator and number, and for them these are the same thing. */
    intptr_t *number = &step->operands[1].number;
    if (is_inline && divides && operation != OPERATOR_TRUE_DIVIDE && !(*number & (*number - 1))) {
        *number = operation == OPERATOR_MODULO ? *number - 1 : __builtin_ctzl(*number);
        operation = operation == OPERATOR_MODULO ? OPERATOR_AND : OPERATOR_RIGHT_SHIFT;
    }
    int reader = lowering->program->facts[step->origin].consumer;
    Destination destination = to_local                                             ? TO_LOCAL
                              : reader && assign_temporary(lowering, step, reader) ? TO_TEMPORARY
                                                                                   : TO_STACK;
    return STEP_ADD + DESTINATION_COUNT * operation + destination;
}

/* The step for an instruction with a plain body, or STEP_PLAIN if it has no faster one. */
static StepKind choose_fused(Lowering *lowering, Step *step)
{
    Opcode next = following_opcode(lowering, step->origin);
    bool to_local = next == STORE_FAST;
    switch (step->opcode) {
    case BINARY_OP:
    case INPLACE_OP:
        return choose_arithmetic(lowering, step, to_local);
    case GET_ITER:
        return STEP_GET_ITERATOR;
    case UNARY_NEGATIVE:
        return STEP_NEGATE;
    case COMPARE_OP:
        inline_integer(step, INT32_MIN);
        return is_pop_jump(next) ? STEP_IF_LESS + step->argument : STEP_COMPARE;
    case IS_OP:
        return step->operand_count ? STEP_IF_IS : STEP_PLAIN;
    case CONTAINS_OP:
        return step->operand_count ? STEP_IF_IN : STEP_PLAIN;
    case BINARY_SUBSCR:
        inline_integer(step, INT32_MIN);
        return STEP_GET_ITEM + to_local;
    case STORE_SUBSCR:
        return STEP_SET_ITEM;
    case LOAD_ATTR:
        return STEP_GET_ATTRIBUTE + to_local;
    case STORE_ATTR:
        return STEP_SET_ATTRIBUTE;
    case LOAD_METHOD:
        return STEP_GET_METHOD;
    case LIST_APPEND:
        return STEP_APPEND;
    case LOAD_FAST:
        return STEP_PUSH_IF_BOUND;
    case LOAD_DEREF:
        return STEP_PUSH_FROM_CELL;
    case STORE_GLOBAL:
        step->operands[1].address = (Object **)&unlinked;
        return STEP_SET_GLOBAL;
    default:
        return STEP_PLAIN;
    }
}

/* The step for an instruction that moves values or control about, and so has no plain body. */
static StepKind choose_structural(Lowering *lowering, Step *step)
{
    Opcode next = lowering->fuses ? following_opcode(lowering, step->origin) : NOP;
    switch (step->opcode) {
    case POP_TOP:
        return STEP_POP;
    case STORE_FAST:
        return STEP_SET_LOCAL;
    case STORE_DEREF:
        return STEP_SET_CELL;
    case BUILD_TUPLE:
        return counted(STEP_BUILD_TUPLE, step, step->argument);
    case BUILD_LIST:
        return counted(STEP_BUILD_LIST, step, step->argument);
    case UNPACK_SEQUENCE:
        return counted(STEP_UNPACK, step, step->argument);
    case UNPACK_EX:
        return STEP_UNPACK_STARRED;
    case JUMP:
        return step->argument > step->origin ? STEP_JUMP : STEP_LOOP;
    case POP_JUMP_IF_FALSE:
    case POP_JUMP_IF_TRUE:
        return STEP_IF;
    case JUMP_IF_FALSE_OR_POP:
    case JUMP_IF_TRUE_OR_POP:
        return STEP_IF_OR_POP;
    case FOR_ITER:
        if (next == UNPACK_SEQUENCE && lowering->code->instructions[step->origin + 1].argument == 2)
            return STEP_NEXT_PAIR;
        return STEP_NEXT + (next == STORE_FAST);
    case CALL_FUNCTION:
        return counted(STEP_CALL, step, step->argument);
    case CALL_METHOD:
        return counted(STEP_CALL_METHOD, step, step->argument);
    case CALL_FUNCTION_KW:
    case CALL_METHOD_KW:
    case CALL_FUNCTION_EX:
        return STEP_CALL_ANY;
    case RETURN_VALUE:
        step->argument = lowering->program->local_count;
        return step->operand_count ? STEP_RETURN : STEP_RETURN_ANY;
    case YIELD_VALUE:
        return STEP_YIELD;
    case YIELD_FROM:
        return STEP_DELEGATE;
    default:
        return STEP_SLOW;
    }
}

StepKind choose_step(Lowering *lowering, Step *step)
{
    Instruction instruction = lowering->code->instructions[step->origin];
    Body body = instruction_bodies[step->opcode];
    StepKind kind = !body             ? choose_structural(lowering, step)
                    : lowering->fuses ? choose_fused(lowering, step)
                                      : STEP_PLAIN;
    if (body)
        step->pushes = instruction_pushes(instruction);
    if (kind == STEP_PLAIN) {
        step->operands[0].body = body;
        step->operands[1].number = instruction_pops(instruction);
        kind = counted(STEP_PLAIN + step->pushes, step, instruction_pops(instruction));
    }
    return kind;
}
