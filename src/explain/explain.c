/* explain.c: decides how closely a run is watched, and is the VM's observer.
 *
 * An ordinary run pays for nothing. There are two steps up from it:
 *
 *     noting      constants are noted as they are compiled: at the prompt, and once `ispy` is named
 *     observing   code runs unfused, and each result is noted: under --explain and --trace, and in
 *                 a script that imports `ispy` to ask why
 *
 * At the prompt, the top level of an input with no loop is observed too. That takes no time to
 * speak of, and lets why() speak of what was typed before it was imported. */
#include "src/explain/explain.h"

#include <stdio.h>
#include <unistd.h>

#include "runtime/core/error.h"
#include "runtime/io/host.h"
#include "runtime/memory/lifetime.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "src/explain/address_map.h"
#include "src/explain/comparisons.h"
#include "src/explain/describe.h"
#include "src/explain/notes.h"
#include "src/explain/results.h"
#include "src/explain/words.h"
#include "vm/bytecode.h"

static bool is_noting, is_on, script_asks_why;
static const char *program_path;
static int input_number;
static Observer other_observer;
static void (*reader)(const char *text);

/* ---- Observing */

static void report(Explanation said)
{
    if (reader)
        reader(words("%s -> %s [%s]%s", said.question, said.answer, said.tag, said.reasons));
    if (is_on)
        fprintf(stderr,
                wants_colour(STDERR_FILENO)
                    ? "\x1b[35m%s\x1b[0m: %s -> \x1b[1m%s \x1b[36m[%s]\x1b[0m%s\n"
                    : "%s: %s -> %s [%s]%s\n",
                said.place, said.question, said.answer, said.tag, said.reasons);
}

static bool observe(Frame *frame, int index, Object **top)
{
    Code *code = frame_view(frame).code;
    const Note *note = note_find(AS_OBJECT(code));
    if (!note || !note->body)
        return true;
    if (index > 0)
        results_note(frame, (Position){code, note->body, index - 1}, top);
    if (other_observer && !other_observer(frame, index, top))
        return false;
    Position at = {code, note->body, index};
    results_expect(frame, at, top);
    Explanation explanation;
    if ((is_on || reader) && comparison_explain(at, top, &explanation))
        report(explanation);
    return true;
}

static bool observes_everything(void)
{
    return is_on || script_asks_why || other_observer;
}

/* ---- Noting */

static Unit *unit_new(const Code *code, bool is_top)
{
    Unit *unit = traced_memory(sizeof *unit);
    *unit = (Unit){.file = describe_path(code->filename), .input = input_number};
    if (is_top)
        unit->sort = input_number ? UNIT_INPUT : UNIT_PROGRAM;
    else
        unit->sort = unit->file[0] == '<' ? UNIT_EVALUATED : UNIT_MODULE;
    if (unit->sort == UNIT_PROGRAM && program_path)
        unit->file = program_path;
    if (unit->sort == UNIT_INPUT)
        unit->first_line = source_text(&(Body){0}, code, (Location){1, 1, 0, UINT16_MAX});
    return unit;
}

static AddressMap *units_by_source;

static void take_earlier_code(Object *object)
{
    Code *code = AS_CODE(object);
    if (object->type != &code_type || code->is_bundled || !code->source)
        return;
    if (!address_map_get(units_by_source, code->source))
        address_map_set(units_by_source, code->source, unit_new(code, false));
    notes_take_unit(code, address_map_get(units_by_source, code->source));
}

void explain_start_noting(void)
{
    if (is_noting)
        return;
    is_noting = true;
    AddressMap units = {0};
    units_by_source = &units;
    each_container(take_earlier_code);
    units_by_source = NULL;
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
    if (code->is_bundled || !str_equals_text(code->name, "<module>"))
        return;
    bool names_ispy = mentions(code, "ispy");
    if (!is_noting && !names_ispy)
        return;
    const Unit *unit = unit_new(code, !vm_current_frame());
    notes_take_unit(code, unit);
    explain_start_noting();

    if (observes_everything())
        return;
    if (unit->sort == UNIT_INPUT) {
        vm_observe_only(has_loop(code) ? NULL : code, observe);
    } else if (names_ispy && (mentions(code, "why") || mentions(code, "explain"))) {
        script_asks_why = true;
        if (!vm_observe(observe))
            error_clear(); /* only the lines in its reasons are lost */
    }
}

void explain_start(const char *path)
{
    program_path = path;
    code_watcher = take_code;
}

int explain_next_input(void)
{
    explain_start_noting();
    return ++input_number;
}

bool explain_switch(bool on)
{
    is_on = on;
    explain_start_noting();
    return vm_observe(observes_everything() ? observe : NULL);
}

bool explain_share(Observer observer, void (*new_reader)(const char *text))
{
    other_observer = observer;
    reader = new_reader;
    return explain_switch(is_on);
}
