/* program.h: the form of a code object that the VM runs.
 *
 * Plain bytecode is easy to read but spends most of its time moving values on and off the stack. At
 * a function's first call it is lowered to steps. A step can read its operands straight from a
 * local, a global or a constant, with no push and no count traffic, and can do the store or branch
 * that follows it. So `i += 1` is four instructions and one step.
 *
 * Invariant: any step can give up. The slow path then pushes its operands as the plain instructions
 * would have, and runs the plain instruction. That is why a fused store or branch stays in the
 * program too: the fast path skips it, and the slow path falls into it. */
#pragma once

#include "vm/bytecode.h"

typedef struct Frame Frame;
typedef struct Step Step;

/* The body of a plain instruction; see vm/instructions/instruction.h. */
typedef Object *(*Body)(Frame *frame, Object **in, int n);

/* Where an operand comes from. */
typedef enum {
    FROM_STACK,   /* popped, so the step owns it */
    FROM_LOCAL,   /* borrowed from a local that is certain to be bound */
    FROM_ADDRESS, /* borrowed from a constant, or from a global, which reads NULL until it is linked
                   */
    FROM_INTEGER, /* an int constant whose value is in the step; only ever the second of two */
} OperandSource;

typedef union {
    intptr_t number; /* a local's index, an int's value, or a count */
    Object **address;
    Step *target;
    uint64_t version; /* of the type for which an inline cache was filled */
    Object *object;
    Body body;
} Operand;

enum { MOST_OPERANDS = 3 };

struct Step {
    const void *handler;
    /* The instruction's operands, deepest first. What they leave free holds targets and caches. */
    Operand operands[MOST_OPERANDS];
    int32_t origin; /* the plain instruction, and its two fields: */
    int32_t argument;
    uint8_t opcode;
    uint8_t pushes;
    uint8_t operand_count;
    uint8_t sources[MOST_OPERANDS];
    union {
        uint16_t temporary; /* the frame's word for a result that needs no box, or 0 */
        uint16_t entry;     /* where a dict last had the key */
        struct {
            uint8_t word; /* where instances keep the cached attribute */
            bool is_slot; /* it is one of __slots__ */
        };
    };
};

/* What lowering found out about one plain instruction. */
typedef struct {
    int32_t depth;    /* of the plain stack before it, or -1 if it is never reached */
    int32_t consumer; /* the instruction that takes its result without a push or a box, or 0 */
    int32_t step;     /* the step at which it starts */
    Instruction load; /* the load that gives its result, or NOP; a COPY of a load is a load too */
} Fact;

typedef struct Program {
    Object object;
    Step *steps;
    int32_t arity;       /* the arguments that can simply be moved into the frame, or -1 */
    int32_t local_count; /* the code's, and then any arguments kept for the caller */
    int32_t stack_start; /* in words from the first local; temporaries lie before it */
    int32_t frame_size;  /* in bytes */
    Object **names;

    /* All borrowed. The functions that run a program hold its code and its globals. */
    Code *code;
    Object *globals;
    bool names_are_globals; /* a module's LOAD_NAME is its LOAD_GLOBAL */
    bool is_observed;
    bool has_links;

    Fact *facts;
    int32_t (*operand_origins)[MOST_OPERANDS]; /* for each step, the loads folded into it */
    int32_t step_count, step_capacity, fact_count;
} Program;

extern Type program_type;
#define AS_PROGRAM(pointer) ((Program *)(pointer))

/* The steps and their operands' origins share one buffer. */
static inline size_t program_steps_size(const Program *program)
{
    return program->step_capacity * (sizeof(Step) + sizeof *program->operand_origins);
}

/* Gives a function its program, lowering the code unless the last program made from it will do. */
Program *program_attach(Object *function, bool names_are_globals);

/* The first half of that, which cannot fail. NULL if the code has no program that will do. */
Program *program_reuse(Object *function, bool names_are_globals);

/* A name's value in any mapping. NULL with no exception if it is absent. */
Object *namespace_find(Object *mapping, Object *name);

/* Looks a name up as a global and then as a built-in, and points `operand`, if given, at its value.
 */
Object *program_link_load(Program *program, Object *name, Operand *operand);
/* Points the operand at an existing global. */
void program_link_store(Program *program, Object *name, Operand *operand);

/* What an operand points at while it is not linked. */
extern Object *const unlinked;

/* True until exact mode starts. It is a number, because a count is compared with it. */
extern uint32_t box_skipping;
extern bool plain_mode;
