/* disassemble.c: the `_dis` module, which decodes plain bytecode for dis.py to lay out.
 *
 * Seen from Python: dis.dis() shows what the compiler wrote, never the fused steps that run. */
#include "runtime/core/args.h"
#include "runtime/core/error.h"
#include "runtime/core/module.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "vm/bytecode.h"

/* What an instruction's argument stands for. */
static Object *argument_value(const Code *code, Instruction instruction)
{
#define SYMBOL_COLUMN(name, symbol, method) symbol,
    static const char *const operators[] = {EACH_OPERATOR(SYMBOL_COLUMN)};
    static const char *const comparisons[] = {"<", "<=", "==", "!=", ">", ">="};
    int n = instruction.argument;
    switch (opcode_argument_sort(instruction.opcode)) {
    case ARGUMENT_NONE:
        return incref(None);
    case ARGUMENT_CONSTANT:
        return incref(tuple_items(code->constants)[n]);
    case ARGUMENT_NAME:
        return incref(tuple_items(code->names)[n]);
    case ARGUMENT_LOCAL:
        return incref(tuple_items(code->local_names)[n]);
    case ARGUMENT_OPERATOR:
        return str_format("%s%s", operators[n], instruction.opcode == INPLACE_OP ? "=" : "");
    case ARGUMENT_COMPARISON:
        return str_new(comparisons[n]);
    default:
        return int_new(n);
    }
}

static Object *describe_instruction(const Code *code, int index)
{
    static const char *const sorts[] = {"none",  "number", "constant", "name",
                                        "local", "jump",   "operator", "comparison"};
    Instruction instruction = code->instructions[index];
    Location where = code->locations[index];
    return TUPLE_STEAL(
        int_new(instruction.opcode), str_new(sorts[opcode_argument_sort(instruction.opcode)]),
        int_new(instruction.argument), argument_value(code, instruction), int_new(where.line),
        int_new(where.end_line), int_new(where.column), int_new(where.end_column));
}

static Object *describe_handler(const Code *code, int index)
{
    const Handler *handler = &code->handlers[index];
    return TUPLE_STEAL(int_new(handler->start), int_new(handler->end), int_new(handler->target),
                       int_new(handler->depth));
}

static Object *describe_opcode(const Code *code, int opcode)
{
    return str_new(opcode_name(opcode));
}

static Object *describe_each(const Code *code, int count, Object *(*describe)(const Code *, int))
{
    OWNED Object *rows = list_new();
    for (int index = 0; rows && index < count; index++) {
        OWNED Object *row = describe(code, index);
        if (!row || !list_add(rows, row))
            return NULL;
    }
    return GIVE(rows);
}

static Object *dis_decode(Object *module, Args args)
{
    Object *object = NULL;
    if (!PARSE(args, REQUIRED(object)))
        return NULL;
    if (object->type != &code_type)
        return raise_error(&TypeError, "don't know how to disassemble %T objects", object);
    const Code *code = AS_CODE(object);
    return TUPLE_STEAL(describe_each(code, code->instruction_count, describe_instruction),
                       describe_each(code, code->handler_count, describe_handler));
}

static const Method functions[] = {
    METHOD(dis, decode, "A code object's instructions and its handlers, as two lists of tuples."),
    {0},
};

NATIVE_MODULE(_dis)
{
    return module_add_functions(module, functions) &&
           module_add_steal(module, "opname", describe_each(NULL, OPCODE_COUNT, describe_opcode));
}
