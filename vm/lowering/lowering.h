/* lowering.h: the three passes from plain bytecode to steps.
 *
 *     flow.c      follows every path, for stack depths, basic blocks and bound locals
 *     folding.c   decides which loads need no push, and which results need no box
 *     emit.c      writes the steps, of the kinds that choose.c picks */
#pragma once

#include "runtime/identity/small_ints.h"
#include "vm/steps.h"

enum { MOST_TEMPORARIES = 16, WORDS_IN_TEMPORARY = sizeof(Int) / sizeof(Object *) };

/* What the passes know about an instruction beyond its Fact. */
typedef struct {
    uint64_t bound;    /* which of the first 64 locals are certain to be bound before it */
    bool starts_block; /* a jump or an exception may arrive here, or its handler changes */
} Note;

typedef struct {
    Program *program;
    const Code *code;
    Fact *facts;
    Note *notes;
    int32_t *producers;   /* a model of the plain stack: the instruction that pushed each entry */
    int32_t *last_stores; /* for each local, the last instruction to have changed it */
    bool fuses;
    int temporary_readers[MOST_TEMPORARIES]; /* the instruction that reads each one last */
    int temporary_count;
} Lowering;

void trace_flow(Lowering *lowering);
void plan_folding(Lowering *lowering);
MUST_CHECK bool emit_steps(Lowering *lowering);

/* It also fills in whatever else that kind of step needs. */
StepKind choose_step(Lowering *lowering, Step *step);

/* How many of its inputs an instruction's step can take from somewhere other than the stack. */
int foldable_operands(const Lowering *lowering, int index);

/* LOAD_NAME and STORE_NAME as their _GLOBAL forms, where that is what they mean. */
Opcode effective_opcode(const Lowering *lowering, int index);

/* The opcode of the instruction after this one. */
Opcode following_opcode(const Lowering *lowering, int index);

static inline bool is_pop_jump(Opcode opcode)
{
    return opcode == POP_JUMP_IF_FALSE || opcode == POP_JUMP_IF_TRUE;
}

static inline bool is_arithmetic(Instruction instruction)
{
    return (instruction.opcode == BINARY_OP || instruction.opcode == INPLACE_OP) &&
           instruction.argument <= OPERATOR_XOR;
}

static inline bool changes_local(Opcode opcode)
{
    return opcode == STORE_FAST || opcode == DELETE_FAST || opcode == CLEAR_FAST ||
           opcode == MAKE_CELL;
}

/* Makes the program for a code object. */
Program *lower(Code *code, Object *globals, bool names_are_globals, bool is_observed);
