/* explain.c: the observer that notes what each instruction made, and explains comparisons.
 *
 * Observed code runs several times slower, so an ordinary run only has its constants noted, once,
 * as it is compiled. Everything is observed under --explain and --trace, and in a script that
 * imports `ispy` to ask why. At the prompt, the top level of an input with no loop is observed
 * too: that costs nothing to speak of, and lets why() speak of what was typed before it. */
#include "src/explain/explain.h"

#include <stdio.h>
#include <sys/param.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/identity/intern.h"
#include "runtime/io/host.h"
#include "runtime/memory/lifetime.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"
#include "src/explain/reasons.h"
#include "src/explain/words.h"
#include "vm/bytecode.h"

enum { OPERANDS_KEPT = 4, MOST_PARTS_NOTED = 1000 };

static bool is_on, script_asks_why;
static int input_number;
static Observer other_observer;
static void (*reader)(const char *text);

/* The instruction being observed. */
typedef struct {
    Code *code;
    Body *body;
    int index;
} Position;

static Visit *visit_at(Position at)
{
    if (!at.body->visits)
        at.body->visits = traced_memory(at.code->instruction_count * sizeof(Visit));
    return &at.body->visits[at.index];
}

static const Site *site_at(Position at)
{
    Visit *visit = visit_at(at);
    if (!visit->site)
        visit->site = site_of_instruction(at.body, at.code, at.index);
    return visit->site;
}

/* ---- Results. An instruction's result is on top of the stack when the next one is observed. */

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

static bool computes(Opcode opcode)
{
    switch (opcode) {
    case BINARY_OP ... UNARY_INVERT:
    case BINARY_SUBSCR:
    case BUILD_SLICE:
    case LOAD_ATTR:
    case BUILD_TUPLE ... BUILD_MAP:
    case LIST_TO_TUPLE ... BUILD_STRING:
    case GET_ITER:
    case FOR_ITER:
    case CALL_FUNCTION ... CALL_FUNCTION_EX:
    case CALL_METHOD ... MAKE_FUNCTION:
        return true;
    default:
        return false;
    }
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
    } else if (result->refcount > 1 && was_operand(result) && !is_mutable(result)) {
        note_find_or_add(result)->handed_back = site_at(at);
    }
}

static void note_results(Frame *frame, Position at, Object **top)
{
    Instruction instruction = at.code->instructions[at.index];
    bool is_direct = last.frame == frame && last.index == at.index;
    /* After anything but a call of Python code, another instruction here means a jump. */
    if (!computes(instruction.opcode) || (last.frame == frame && !is_direct))
        return;
    int count = MIN(instruction_pushes(instruction), frame_view(frame).depth);
    maker = site_at(at);
    parts_left = MOST_PARTS_NOTED;
    for (int i = 1; i <= count; i++)
        note_if_new(&top[-i]);
    if (is_direct && count == 1 && top[-1])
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

static void remember_operands(Frame *frame, Position at, Object **top)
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

/* ---- Comparisons */

static bool is_keyword_constant(const char *text)
{
    return strcmp(text, "None") == 0 || strcmp(text, "True") == 0 || strcmp(text, "False") == 0;
}

static bool is_quiet(Position at)
{
    Visit *visit = visit_at(at);
    if (!visit->is_examined) {
        Operands operands = operands_of(at.body, at.code, at.index);
        visit->is_quiet = is_keyword_constant(operands.left) || is_keyword_constant(operands.right);
        visit->is_examined = true;
    }
    return visit->is_quiet;
}

/* The compiler emits some source twice, and its copies count as one place. */
static bool is_first_time(Position at, Rule rule)
{
    if (visit_at(at)->explained & 1U << rule)
        return false;
    const Location *here = &at.code->locations[at.index];
    Visit *visits = at.body->visits;
    for (int index = 0; index < at.code->instruction_count; index++)
        if (at.code->instructions[index].opcode == at.code->instructions[at.index].opcode &&
            memcmp(&at.code->locations[index], here, sizeof *here) == 0 &&
            (index == at.index || strcmp(operands_of(at.body, at.code, index).whole,
                                         operands_of(at.body, at.code, at.index).whole) == 0))
            visits[index].explained |= 1U << rule;
    return true;
}

static void report(Position at, Rule rule, const Subject *left, const Subject *right, bool answer)
{
    const char *place = words("%s:%d:", at.body->unit->file, at.code->locations[at.index].line);
    const char *question = operands_of(at.body, at.code, at.index).whole;
    const char *reasons = reasons_for(rule, left, right), *word = answer ? "True" : "False";
    if (reader)
        reader(words("%s -> %s [%s]%s", question, word, rule_tag(rule), reasons));
    if (!is_on)
        return;
    if (wants_colour(STDERR_FILENO))
        fputs(words("\x1b[35m%s\x1b[0m %s -> \x1b[1m%s \x1b[36m[%s]\x1b[0m%s\n", place, question,
                    word, rule_tag(rule), reasons),
              stderr);
    else
        fputs(words("%s %s -> %s [%s]%s\n", place, question, word, rule_tag(rule), reasons),
              stderr);
}

static void explain_is(Position at, Object *left_object, Object *right_object, bool is_negated)
{
    if (is_quiet(at))
        return;
    Subject left = subject_of(left_object), right = subject_of(right_object);
    Rule rule = rule_for(&left, &right);
    if (!is_first_time(at, rule))
        return;
    Operands operands = operands_of(at.body, at.code, at.index);
    subject_describe(&left, operands.left);
    subject_describe(&right, operands.right);
    report(at, rule, &left, &right, (left_object == right_object) != is_negated);
}

static void explain_if_ids(Position at, Object *left_id, Object *right_id, bool is_negated)
{
    const Note *left = note_find(left_id), *right = note_find(right_id);
    if (!left || !right || !left->owner || !right->owner)
        return;
    Rule rule = rule_for(left->owner, right->owner);
    if (is_first_time(at, rule))
        report(at, rule, left->owner, right->owner,
               (left->owner->address == right->owner->address) != is_negated);
}

static bool observe(Frame *frame, int index, Object **top)
{
    Code *code = frame_view(frame).code;
    const Note *note = note_find(AS_OBJECT(code));
    if (!note || !note->body)
        return true;
    Position at = {code, note->body, index};
    if (index > 0)
        note_results(frame, (Position){code, note->body, index - 1}, top);
    if (other_observer && !other_observer(frame, index, top))
        return false;
    remember_operands(frame, at, top);

    Instruction instruction = code->instructions[index];
    if (!is_on && !reader)
        return true;
    if (instruction.opcode == IS_OP)
        explain_is(at, top[-2], top[-1], instruction.argument);
    else if (instruction.opcode == COMPARE_OP &&
             (instruction.argument == EQUAL || instruction.argument == NOT_EQUAL))
        explain_if_ids(at, top[-2], top[-1], instruction.argument == NOT_EQUAL);
    return true;
}

/* ---- Deciding what to observe */

static bool observes_everything(void)
{
    return is_on || script_asks_why || other_observer;
}

static bool mentions(const Code *code, const char *name)
{
    for (ssize_t i = 0; i < tuple_length(code->names); i++)
        if (str_equals_text(tuple_items(code->names)[i], name))
            return true;
    for (ssize_t i = 0; i < tuple_length(code->constants); i++) {
        Object *constant = tuple_items(code->constants)[i];
        if (constant->type == &code_type && mentions(AS_CODE(constant), name))
            return true;
    }
    return false;
}

static bool has_loop(const Code *code)
{
    for (int index = 0; index < code->instruction_count; index++)
        if (opcode_argument_sort(code->instructions[index].opcode) == ARGUMENT_JUMP &&
            code->instructions[index].argument <= index)
            return true;
    return false;
}

/* A unit's top level comes last, and leads to its other bodies. */
static void take_code(Code *code)
{
    if (code->is_bundled || describe_body(code))
        return;
    Unit *unit = traced_memory(sizeof *unit);
    *unit = (Unit){.file = describe_path(code->filename), .input = input_number};
    if (vm_current_frame())
        unit->sort = unit->file[0] == '<' ? UNIT_EVALUATED : UNIT_MODULE;
    else
        unit->sort = input_number ? UNIT_INPUT : UNIT_PROGRAM;
    if (unit->sort == UNIT_INPUT)
        unit->first_line = source_text(&(Body){0}, code, (Location){1, 1, 0, UINT16_MAX});
    notes_take_unit(code, unit);

    if (observes_everything())
        return;
    if (unit->sort == UNIT_INPUT) {
        vm_observe_only(has_loop(code) ? NULL : code, observe);
    } else if (mentions(code, "ispy") && (mentions(code, "why") || mentions(code, "explain"))) {
        script_asks_why = true;
        if (!vm_observe(observe))
            error_clear(); /* only the lines in its reasons are lost */
    }
}

bool explain_start(bool on)
{
    code_watcher = take_code;
    return explain_switch(on);
}

int explain_next_input(void)
{
    return ++input_number;
}

bool explain_switch(bool on)
{
    is_on = on;
    return vm_observe(observes_everything() ? observe : NULL);
}

bool explain_share(Observer observer, void (*new_reader)(const char *text))
{
    other_observer = observer;
    reader = new_reader;
    return vm_observe(observe);
}
