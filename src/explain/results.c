/* results.c: finds out which expression made each object.
 *
 * The VM shows an observer only the moment before each instruction, so a result is found on top of
 * the stack when the next instruction is about to run. No constructor has to report anything. */
#include "src/explain/results.h"

#include <sys/param.h>

#include "runtime/identity/intern.h"
#include "runtime/memory/lifetime.h"
#include "runtime/objects/descriptor.h"
#include "src/explain/reasons.h"
#include "src/explain/words.h"
#include "vm/bytecode.h"

enum { OPERANDS_KEPT = 4, MOST_PARTS_NOTED = 1000 };

/* The last instruction observed. Its operands may have died since, so they are only addresses. */
static struct {
    Frame *frame;
    int index;
    Object *operands[OPERANDS_KEPT];
    enum { CALLS_OTHER, CALLS_ID, CALLS_INTERN } calls;
    uint64_t spared_characters;
} last;

/* For a call of id(): its argument, taken while it is certain to be alive. */
static Subject **measured;

static bool is_load(Instruction instruction)
{
    ArgumentSort sort = opcode_argument_sort(instruction.opcode);
    return !instruction_pops(instruction) &&
           (sort == ARGUMENT_CONSTANT || sort == ARGUMENT_LOCAL || sort == ARGUMENT_NAME);
}

/* A visitor takes no context. */
static const Site *maker;
static int parts_left;

/* An object with one reference and no note is new, and so are such objects inside it. */
static void note_if_new(Object **reference)
{
    Object *object = *reference;
    if (!object || object->refcount > 1 || object->flags & FLAG_IMMORTAL || note_find(object) ||
        --parts_left < 0)
        return;
    note_find_or_add(object)->made = maker;
    if (object->kind != KIND_FUNCTION && object->kind != KIND_GENERATOR)
        object_traverse(object, note_if_new);
}

static bool was_operand(Object *result)
{
    for (int i = 0; i < OPERANDS_KEPT; i++)
        if (last.operands[i] == result)
            return true;
    return false;
}

/* What only shows when no Python code ran in between. */
static void note_direct_result(Position at, Object *result)
{
    if (last.calls == CALLS_INTERN) {
        Note *note = note_find_or_add(result);
        note->interned = site_at(at);
        note->times_given_to_intern += was_operand(result);
    } else if (last.calls == CALLS_ID) {
        note_find_or_add(result)->owner = *measured;
    } else if (spared_characters != last.spared_characters &&
               sharing_of(result) == CACHED_CHARACTER) {
        note_find_or_add(result)->spared = site_at(at);
    } else if (result->refcount > 1 && was_operand(result) && !is_mutable(result) &&
               !result->type->next) {
        note_find_or_add(result)->handed_back = site_at(at);
    }
}

void results_note(Frame *frame, Position at, Object **top)
{
    Instruction instruction = at.code->instructions[at.index];
    bool is_direct = last.frame == frame && last.index == at.index;
    int count = MIN(instruction_pushes(instruction), frame_view(frame).depth);
    /* If this frame last ran some other instruction, it has jumped here. */
    if (!count || is_load(instruction) || (last.frame == frame && !is_direct))
        return;
    maker = site_at(at);
    parts_left = MOST_PARTS_NOTED;
    for (int i = 1; i <= count; i++)
        note_if_new(&top[-i]);
    /* `s += t` may grow a string where it lies, so its variable holds the result already. */
    bool is_operator = instruction.opcode == BINARY_OP || instruction.opcode == INPLACE_OP;
    if (is_operator && top[-1] && top[-1]->kind == KIND_STR && top[-1]->refcount == 2 &&
        !note_find(top[-1]))
        note_find_or_add(top[-1])->made = maker;
    else if (is_direct && count == 1 && top[-1])
        note_direct_result(at, top[-1]);
}

static bool is_native(Object *callable, const char *name)
{
    if (!callable || callable->kind != KIND_NATIVE)
        return false;
    const Native *native = (Native *)callable;
    return native->self && native->self->kind == KIND_MODULE &&
           strcmp(native->method->name, name) == 0;
}

void results_expect(Frame *frame, Position at, Object **top)
{
    Instruction instruction = at.code->instructions[at.index];
    last = (typeof(last)){frame, at.index, .spared_characters = spared_characters};
    for (int i = 0; i < instruction_pops(instruction) && i < OPERANDS_KEPT; i++)
        last.operands[i] = top[-1 - i];
    bool is_call = instruction.opcode == CALL_FUNCTION || instruction.opcode == CALL_METHOD;
    if (!is_call || instruction.argument != 1)
        return;
    if (is_native(top[-2], "intern")) {
        last.calls = CALLS_INTERN;
    } else if (is_native(top[-2], "id")) {
        last.calls = CALLS_ID;
        if (!measured)
            measured = lasting_memory(sizeof(Subject *));
        *measured = traced_memory(sizeof(Subject));
        **measured = subject_of(top[-1]);
        subject_describe(*measured,
                         source_text(at.body, at.code, at.code->locations[at.index - 1]));
    }
}
