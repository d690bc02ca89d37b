/* lower.c: makes a program from a code object, by running the three passes. */
#include "runtime/identity/model.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/tuple.h"
#include "vm/lowering/lowering.h"

/* Before 3.11 the caller held each argument until the call returned. Such a model has the callee
 * keep a second reference in extra locals, which costs the other models nothing. */
static int count_kept_arguments(const Code *code)
{
    if (model->call_refs == CALLS_MOVE || code->is_bundled || code->flags & CODE_SUSPENDS)
        return 0;
    return code->positional_count + code->keyword_only_count;
}

Program *lower(Code *code, Object *globals, bool names_are_globals, bool is_observed)
{
    OWNED Object *result = object_new(&program_type);
    Program *program = AS_PROGRAM(result);
    if (!program)
        return NULL;
    program->code = code;
    program->names = tuple_items(code->names);
    program->globals = globals;
    program->names_are_globals = names_are_globals;
    program->is_observed = is_observed;
    program->arity =
        code_parameter_count(code) == code->positional_count ? code->positional_count : -1;
    program->local_count = code->local_count + count_kept_arguments(code);

    /* One entry more than there are instructions, since a handler's range may end past the last. */
    size_t entries = code->instruction_count + 1;
    if (!(program->facts = buffer_allocate(entries * sizeof(Fact))))
        return NULL;
    program->fact_count = (int32_t)entries;
    size_t scratch_size =
        entries * sizeof(Note) + (code->stack_size + 1 + code->local_count) * sizeof(int32_t);
    Note *scratch = buffer_allocate(scratch_size);
    if (!scratch)
        return NULL;

    Lowering lowering = {
        .program = program,
        .code = code,
        .facts = program->facts,
        .notes = scratch,
        .last_stores = (int32_t *)(scratch + entries),
        .producers = (int32_t *)(scratch + entries) + code->local_count,
        .fuses = !plain_mode && !is_observed,
    };
    trace_flow(&lowering);
    plan_folding(&lowering);
    bool succeeded = emit_steps(&lowering);
    buffer_free(scratch, scratch_size);
    return succeeded ? AS_PROGRAM(GIVE(result)) : NULL;
}
