/* program.c: which program a function runs, and the links from its steps to globals.
 *
 * A step reads a global through the address of its value inside the module's dict, with no lookup
 * and no version check. Instead, the dict gives notice before its entries move, or before a new
 * global hides a built-in, and every link is undone. A deleted global leaves NULL behind, which a
 * step treats as no link. Either way the slow path links the operand again. */
#include "vm/program.h"
#include "runtime/core/module.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/identity/intern.h"
#include "runtime/memory/heap.h"
#include "runtime/memory/pile.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "vm/lowering/lowering.h"
#include "vm/modes.h"

Object *const unlinked = NULL;

static Pile links; /* every Operand that points into a dict */

static void unlink_all(void)
{
    while (links.count)
        ((Operand *)pile_pop(&links))->address = (Object **)&unlinked;
}

void vm_namespace_changing(Object *new_key)
{
    if (links.count &&
        (!new_key || new_key->kind != KIND_STR || dict_find_name(runtime.builtins, new_key)))
        unlink_all();
}

static void link_operand(Program *program, Operand *operand, Object **place)
{
    if (!operand || !pile_push(&links, operand))
        return;
    operand->address = place;
    program->has_links = true;
    program->globals->flags |= FLAG_WATCHED;
    runtime.builtins->flags |= FLAG_WATCHED;
}

void program_link_store(Program *program, Object *name, Operand *operand)
{
    Object **place = dict_find_name(program->globals, name);
    if (place)
        link_operand(program, operand, place);
}

Object *namespace_find(Object *mapping, Object *name)
{
    if (mapping->kind == KIND_DICT)
        return incref_optional(dict_peek_name(mapping, name));
    Object *value = object_get_item(mapping, name);
    if (!value)
        error_catch(&KeyError);
    return value;
}

Object *program_link_load(Program *program, Object *name, Operand *operand)
{
    Object *globals = program->globals, *value;
    if (globals->kind != KIND_DICT) {
        operand = NULL;
        if ((value = namespace_find(globals, name)) || error_pending())
            return value;
    }
    Object **place = dict_find_name(globals, name);
    if (!place) {
        Object *builtins = dict_peek_name(globals, NAME(__builtins__));
        if (builtins && builtins->kind == KIND_MODULE)
            builtins = AS_MODULE(builtins)->dict;
        if (builtins && builtins != runtime.builtins) {
            OWNED Object *held = incref(builtins);
            value = namespace_find(held, name);
            return value || error_pending() ? value : raise_name_error(name);
        }
        if (!(place = dict_find_name(runtime.builtins, name)))
            return raise_name_error(name);
    }
    link_operand(program, operand, place);
    return incref(*place);
}

Program *program_reuse(Object *function_object, bool names_are_globals)
{
    Function *function = AS_FUNCTION(function_object);
    Code *code = AS_CODE(function->code);
    Program *program = AS_PROGRAM(code->program);
    if (!program || program->globals != function->globals ||
        program->names_are_globals != names_are_globals ||
        program->is_observed != is_observed_code(code))
        return NULL;
    function->program = incref(code->program);
    return program;
}

Program *program_attach(Object *function, bool names_are_globals)
{
    Program *program = program_reuse(function, names_are_globals);
    Code *code = AS_CODE(AS_FUNCTION(function)->code);
    if (!program && (program = lower(code, AS_FUNCTION(function)->globals, names_are_globals,
                                     is_observed_code(code)))) {
        AS_FUNCTION(function)->program = incref(AS_OBJECT(program));
        replace_steal(&code->program, AS_OBJECT(program));
    }
    return program;
}

static void program_destroy(Object *self)
{
    Program *program = AS_PROGRAM(self);
    if (program->has_links)
        unlink_all();
    if (program->steps)
        buffer_free(program->steps, program_steps_size(program));
    buffer_free(program->facts, program->fact_count * sizeof(Fact));
}

Type program_type = {
    BUILTIN_TYPE("program", Program),
    .destroy = program_destroy,
    .doc = "The form of a code object that the virtual machine runs.",
};
