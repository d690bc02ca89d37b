/* emit.c: writes the steps that folding.c has planned.
 *
 * It runs the same model of the stack again, to learn where each operand really is. */
#include "runtime/objects/tuple.h"
#include "vm/frames/frame.h"
#include "vm/lowering/lowering.h"

enum { PUSHED = -1 };

typedef struct {
    Lowering *lowering;
    Program *program;
    int index;       /* of the instruction being lowered */
    int block_start; /* the first step of the current basic block */
    int last_kind;
} Emitter;

static Step *last_step(const Emitter *emitter)
{
    return &emitter->program->steps[emitter->program->step_count - 1];
}

static Step *start_step(Emitter *emitter, int opcode)
{
    Instruction instruction = emitter->lowering->code->instructions[emitter->index];
    emitter->program->step_count++;
    *last_step(emitter) =
        (Step){.origin = emitter->index, .argument = instruction.argument, .opcode = opcode};
    return last_step(emitter);
}

static void finish_step(Emitter *emitter, StepKind kind)
{
    last_step(emitter)->handler = handler_for(kind, last_step(emitter));
    emitter->last_kind = kind;
}

static Step *emit(Emitter *emitter, StepKind kind, int opcode)
{
    start_step(emitter, opcode);
    finish_step(emitter, kind);
    return last_step(emitter);
}

/* Adds an operand to the last step: the result of the load `producer`, or else the stack's entry.
 */
static void add_operand(Emitter *emitter, int producer)
{
    Program *program = emitter->program;
    Step *step = last_step(emitter);
    int position = step->operand_count++;
    program->operand_origins[program->step_count - 1][position] = producer;
    if (producer == PUSHED)
        return;
    Instruction load = program->facts[producer].load;
    step->sources[position] = load.opcode == LOAD_FAST ? FROM_LOCAL : FROM_ADDRESS;
    if (load.opcode == LOAD_FAST)
        step->operands[position].number = load.argument;
    else if (load.opcode == LOAD_CONST)
        step->operands[position].address = &tuple_items(program->code->constants)[load.argument];
    else
        step->operands[position].address = (Object **)&unlinked;
}

static bool follows(const Emitter *emitter, StepKind kind)
{
    return emitter->lowering->fuses && emitter->program->step_count > emitter->block_start &&
           emitter->last_kind == (int)kind;
}

static void emit_push(Emitter *emitter)
{
    bool joins = follows(emitter, STEP_PUSH);
    if (!joins)
        start_step(emitter, LOAD_CONST);
    add_operand(emitter, emitter->index);
    finish_step(emitter, joins ? STEP_PUSH_TWO : STEP_PUSH);
}

/* Of the top `count` entries of the plain stack, how many are really there. */
static int count_pushed(const int32_t *top, int count)
{
    int pushed = 0;
    while (count > 0)
        pushed += top[-count--] == PUSHED;
    return pushed;
}

static void emit_swap(Emitter *emitter, int32_t *top, int distance)
{
    int pushed = count_pushed(top, distance);
    int32_t deep = top[-distance], shallow = top[-1];
    top[-distance] = shallow;
    top[-1] = deep;
    if (pushed > 1 && (deep == PUSHED || shallow == PUSHED))
        emit(emitter, STEP_SWAP, SWAP)->argument = pushed;
}

/* Two stores from the stack become one step, unless the step before the first does that one's work.
 */
static bool join_stores(Emitter *emitter, int producer, int local)
{
    if (producer != PUSHED || !follows(emitter, STEP_SET_LOCAL))
        return false;
    Step *first = last_step(emitter);
    Opcode before =
        first->origin ? emitter->lowering->code->instructions[first->origin - 1].opcode : NOP;
    if (first->sources[0] != FROM_STACK ||
        (before != UNPACK_SEQUENCE && before != STORE_FAST && before != SWAP))
        return false;
    first->operands[1].number = local;
    finish_step(emitter, STEP_SET_TWO_LOCALS);
    return true;
}

static void emit_operation(Emitter *emitter, Instruction instruction, const int32_t *operands)
{
    Opcode opcode = effective_opcode(emitter->lowering, emitter->index);
    if (opcode == STORE_FAST && join_stores(emitter, operands[0], instruction.argument))
        return;
    Step *step = start_step(emitter, opcode);
    for (int operand = 0, count = foldable_operands(emitter->lowering, emitter->index);
         operand < count; operand++)
        add_operand(emitter, operands[operand]);

    finish_step(emitter, choose_step(emitter->lowering, step));
}

static void emit_instruction(Emitter *emitter)
{
    Lowering *lowering = emitter->lowering;
    Instruction instruction = lowering->code->instructions[emitter->index];
    const Fact *fact = &lowering->facts[emitter->index];
    int32_t *top = lowering->producers + fact->depth,
            *operands = top - instruction_pops(instruction);
    bool is_load = fact->load.opcode != NOP;

    if (is_load && !fact->consumer)
        emit_push(emitter);
    else if (!is_load && instruction.opcode == COPY)
        emit(emitter, STEP_COPY, COPY)->argument = count_pushed(top, instruction.argument);
    else if (instruction.opcode == SWAP)
        emit_swap(emitter, top, instruction.argument);
    else if (!is_load && instruction.opcode != NOP)
        emit_operation(emitter, instruction, operands);

    for (int32_t *entry = operands; entry < top; entry++)
        *entry = PUSHED;
    if (is_load && fact->consumer)
        *top = emitter->index;
}

static void emit_prologue(Emitter *emitter)
{
    const Code *code = emitter->lowering->code;
    if (code->free_count)
        emit(emitter, STEP_COPY_CLOSURE, NOP)->argument = code->local_count - code->free_count;
    if (emitter->program->local_count > code->local_count)
        emit(emitter, STEP_SLOW, KEEP_ARGUMENTS);
    if (code->flags & CODE_SUSPENDS) {
        emit(emitter, STEP_START_GENERATOR, NOP);
        emit(emitter, STEP_POP, POP_TOP); /* every resume sends a value, the first one too */
    }
}

/* A branch has its target if true in its second operand, and its target if false in its third. */
static void resolve_jumps(Program *program, bool fuses)
{
    Step *end = program->steps + program->step_count;
    for (Step *step = program->steps; step < end; step++) {
        if (step->opcode >= OPCODE_COUNT || opcode_argument_sort(step->opcode) != ARGUMENT_JUMP)
            continue;
        bool if_true = step->opcode == JUMP || step->opcode == POP_JUMP_IF_TRUE ||
                       step->opcode == JUMP_IF_TRUE_OR_POP;
        step->operands[if_true ? 1 : 2].target =
            &program->steps[program->facts[step->argument].step];
        step->operands[if_true ? 2 : 1].target = step + 1;
    }
    /* The jump at the end of a `for` loop can do the next step of the iteration itself. */
    for (Step *step = program->steps; fuses && step < end; step++)
        if (step->opcode == JUMP && step->operands[1].target->opcode == FOR_ITER)
            *step = *step->operands[1].target;
}

/* Folding only removes steps, so this many is enough. */
static int count_steps(const Lowering *lowering)
{
    enum { LONGEST_PROLOGUE = 3 };
    int count = LONGEST_PROLOGUE;
    for (const Fact *fact = lowering->facts;
         fact < lowering->facts + lowering->code->instruction_count; fact++)
        if (fact->depth >= 0 && !(fact->consumer && fact->load.opcode != NOP))
            count += 1 + lowering->program->is_observed;
    return count;
}

bool emit_steps(Lowering *lowering)
{
    Program *program = lowering->program;
    const Code *code = lowering->code;
    program->step_capacity = count_steps(lowering);
    if (!(program->steps = buffer_allocate(program_steps_size(program))))
        return false;
    program->operand_origins = (void *)(program->steps + program->step_capacity);
    for (int entry = 0; entry <= code->stack_size; entry++)
        lowering->producers[entry] = PUSHED;

    Emitter emitter = {.lowering = lowering, .program = program};
    emit_prologue(&emitter);
    for (; emitter.index < code->instruction_count; emitter.index++) {
        Fact *fact = &lowering->facts[emitter.index];
        fact->step = program->step_count;
        if (fact->depth < 0)
            continue;
        if (lowering->notes[emitter.index].starts_block)
            emitter.block_start = program->step_count;
        if (program->is_observed)
            emit(&emitter, STEP_SLOW, OBSERVE);
        emit_instruction(&emitter);
    }
    resolve_jumps(program, lowering->fuses);
    program->stack_start = program->local_count + lowering->temporary_count * WORDS_IN_TEMPORARY;
    /* The spare entry holds what is being unpacked, or what a generator's first resume sends. */
    program->frame_size =
        (int32_t)(sizeof(Frame) + (program->stack_start + code->stack_size + 1) * sizeof(Object *));
    return true;
}
