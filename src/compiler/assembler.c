/* assembler.c: collects one body's instructions, jumps and handlers, and makes its code object. */
#include <string.h>

#include "runtime/memory/heap.h"
#include "runtime/objects/tuple.h"
#include "src/compiler/emit.h"

/* An argument has 24 bits, and a waiting jump needs one number more than its position. */
enum { LARGEST_ARGUMENT = (1 << 24) - 2 };

void (*code_watcher)(Code *code);

/* It runs to the start of the next. */
typedef struct {
    int start;
    Label *handler;
} HandlerRange;

static int next_position(const Compiler *compiler)
{
    return compiler->instruction_count - compiler->assembly->start;
}

static Instruction *instruction_at(const Compiler *compiler, int position)
{
    return &compiler->instructions[compiler->assembly->start + position];
}

static bool make_room(Compiler *compiler)
{
    int capacity = compiler->instruction_capacity;
    return workspace_grow(compiler->work, &compiler->locations, &capacity, sizeof(Location)) &&
           workspace_grow(compiler->work, &compiler->instructions, &compiler->instruction_capacity,
                          sizeof(Instruction));
}

static void start_range(Compiler *compiler)
{
    Assembly *assembly = compiler->assembly;
    HandlerRange *range = WORKSPACE_NEW(compiler->work, HandlerRange);
    if (!range)
        return;
    *range = (HandlerRange){next_position(compiler), assembly->handler};
    vector_add(compiler->work, &assembly->ranges, range);
    assembly->last_handler = assembly->handler;
    if (assembly->handler)
        assembly->handler->is_reached = true;
}

static void set_depth(Assembly *assembly, int depth)
{
    assembly->depth = depth;
    if (depth > assembly->stack_size)
        assembly->stack_size = depth;
}

static bool is_writing(const Compiler *compiler)
{
    return compiler->assembly->is_reachable && !compiler->work->failed;
}

void emit(Compiler *compiler, Opcode opcode, int argument)
{
    Assembly *assembly = compiler->assembly;
    if (!is_writing(compiler) ||
        (compiler->instruction_count == compiler->instruction_capacity && !make_room(compiler)))
        return;
    if (UNLIKELY(argument > LARGEST_ARGUMENT || next_position(compiler) == LARGEST_ARGUMENT))
        return fail_at(compiler->work, compiler->where,
                       "too much code in one function, class or module");
    if (assembly->handler != assembly->last_handler)
        start_range(compiler);
    Instruction instruction = {opcode, argument};
    compiler->instructions[compiler->instruction_count] = instruction;
    compiler->locations[compiler->instruction_count++] = compiler->where;
    set_depth(assembly, assembly->depth + instruction_effect(instruction, false));
    assembly->is_reachable = opcode_falls_through(opcode);
}

void emit_jump(Compiler *compiler, Opcode opcode, Label *label)
{
    if (!is_writing(compiler))
        return;
    label->is_reached = true;
    label->depth = compiler->assembly->depth + instruction_effect((Instruction){opcode, 0}, true);
    emit(compiler, opcode, label->position);
    if (!label->is_placed)
        label->position = next_position(compiler);
}

void place_label(Compiler *compiler, Label *label)
{
    int here = next_position(compiler);
    for (int waiting = label->position; waiting && !compiler->work->failed;) {
        Instruction *jump = instruction_at(compiler, waiting - 1);
        waiting = jump->argument;
        jump->argument = here;
    }
    label->position = here;
    label->is_placed = true;
    if (label->is_reached) {
        compiler->assembly->is_reachable = true;
        set_depth(compiler->assembly, label->depth);
    }
}

Label *handler_new(Compiler *compiler, int depth)
{
    static Label stand_in;
    Label *label = WORKSPACE_NEW(compiler->work, Label);
    label = label ? label : &stand_in;
    label->depth = depth + 1;
    return label;
}

/* Emits an instruction whose argument is an object's place in a table, which gains it if need be.
 */
static void emit_indexed(Compiler *compiler, Opcode opcode, Object *object, Vector *table,
                         Map *numbers)
{
    void **number =
        is_writing(compiler) ? map_place(compiler->work, numbers, (uintptr_t)object) : NULL;
    if (!number)
        return;
    if (!*number) {
        vector_add(compiler->work, table, object);
        *number = (void *)(intptr_t)table->count;
    }
    emit(compiler, opcode, (int)(intptr_t)*number - 1);
}

void emit_with_name(Compiler *compiler, Opcode opcode, Name *name)
{
    Assembly *assembly = compiler->assembly;
    emit_indexed(compiler, opcode, name_object_peek(compiler, name), &assembly->names,
                 &assembly->name_numbers);
}

void emit_object(Compiler *compiler, Object *object)
{
    Assembly *assembly = compiler->assembly;
    emit_indexed(compiler, LOAD_CONST, object, &assembly->constants, &assembly->constant_numbers);
}

void assembly_start(Compiler *compiler, Assembly *assembly, Scope *scope)
{
    *assembly = (Assembly){
        .outer = compiler->assembly,
        .scope = scope,
        .outer_scope = compiler->scope,
        .outer_where = compiler->where,
        .start = compiler->instruction_count,
        .is_reachable = true,
        .pool = &assembly->own_pool,
    };
    compiler->assembly = assembly;
    compiler->scope = scope;
    for (int slot = 0; slot < scope->locals.count; slot++) {
        const Variable *local = scope->locals.items[slot];
        if (local->is_cell && local->scope == scope)
            emit(compiler, MAKE_CELL, slot);
    }
}

/* ---- The code object */

/* A jump to a jump or a return goes straight on. Going from the end makes one look at each enough.
 */
static void shorten_jumps(Instruction *instructions, int count)
{
    for (int position = count - 1; position >= 0; position--) {
        Instruction *jump = &instructions[position];
        if (opcode_argument_sort(jump->opcode) != ARGUMENT_JUMP || jump->argument <= position)
            continue;
        Instruction next = instructions[jump->argument];
        if (next.opcode == JUMP && (jump->opcode == JUMP || next.argument > jump->argument))
            jump->argument = next.argument;
        else if (next.opcode == RETURN_VALUE && jump->opcode == JUMP)
            *jump = next;
    }
}

static bool fill_instructions(Compiler *compiler, Code *code)
{
    int count = code->instruction_count = next_position(compiler);
    if (!(code->instructions = buffer_allocate(count * sizeof(Instruction))) ||
        !(code->locations = buffer_allocate(count * sizeof(Location))))
        return false;
    memcpy(code->instructions, instruction_at(compiler, 0), count * sizeof(Instruction));
    memcpy(code->locations, compiler->locations + compiler->assembly->start,
           count * sizeof(Location));
    shorten_jumps(code->instructions, count);
    return true;
}

static bool fill_handlers(const Vector *ranges, Code *code)
{
    HandlerRange **items = (HandlerRange **)ranges->items;
    for (int i = 0; i < ranges->count; i++)
        code->handler_count += items[i]->handler != NULL;
    if (!code->handler_count)
        return true;
    Handler *handler = code->handlers = buffer_allocate(code->handler_count * sizeof(Handler));
    for (int i = 0; handler && i < ranges->count; i++) {
        const Label *label = items[i]->handler;
        int end = i + 1 < ranges->count ? items[i + 1]->start : code->instruction_count;
        if (label)
            *handler++ = (Handler){items[i]->start, end, label->position, label->depth - 1};
    }
    return handler;
}

static bool fill_locals(Compiler *compiler, const Scope *scope, Code *code)
{
    int own_count = scope->locals.count;
    code->free_count = scope->frees.count;
    code->local_count = own_count + code->free_count;
    uint8_t *sorts = workspace_allocate(compiler->work, code->local_count);
    if (!sorts || !(code->local_names = tuple_new(code->local_count)))
        return false;
    for (int slot = 0; slot < code->local_count; slot++) {
        const Variable *variable =
            slot < own_count ? scope->locals.items[slot] : scope->frees.items[slot - own_count];
        tuple_items(code->local_names)[slot] = incref(name_object_peek(compiler, variable->name));
        sorts[slot] = slot >= own_count ? LOCAL_FREE
                                        : (variable->is_cell ? LOCAL_CELL : 0) |
                                              (variable->scope != scope ? LOCAL_HIDDEN : 0);
    }
    return (code->local_sorts = bytes_new(sorts, code->local_count));
}

static void fill_signature(const Scope *scope, Code *code)
{
    const Node *node = scope->node;
    bool is_definition = node && node->kind >= NODE_FUNCTION && node->kind <= NODE_TYPE_ALIAS;
    if (is_definition && node->definition.decorators)
        node = node->definition.decorators;
    code->first_line = node ? node->where.line : 1;
    code->flags = scope->code_flags;
    if (scope->yields || scope->awaits)
        code->flags |= !scope->awaits  ? CODE_GENERATOR
                       : scope->yields ? CODE_ASYNC_GENERATOR
                                       : CODE_COROUTINE;
    if (scope->kind != SCOPE_FUNCTION) {
        const Variable *first = scope->locals.count ? scope->locals.items[0] : NULL;
        code->positional_count = first && first->marks & IS_PARAMETER;
        return;
    }
    FOR_NODES(parameter, scope->node->definition.parameters) {
        code->positional_only_count += parameter->variant == PASS_POSITION_ONLY;
        code->positional_count += parameter->variant <= PASS_EITHER_WAY;
        code->keyword_only_count += parameter->variant == PASS_KEYWORD_ONLY;
    }
}

static Object *tuple_from_vector(const Vector *objects)
{
    return tuple_from_array((Object **)objects->items, objects->count);
}

static Object *make_code(Compiler *compiler, const Assembly *assembly)
{
    OWNED Object *result = object_new(&code_type);
    Code *code = AS_CODE(result);
    if (!code)
        return NULL;
    const Scope *scope = assembly->scope;
    code->name = incref(name_object_peek(compiler, scope->name));
    code->qualified_name = incref(name_object_peek(compiler, scope->qualified_name));
    code->filename = incref(compiler->source->filename);
    code->source = incref(compiler->text);
    code->doc = incref_optional(assembly->doc);
    code->stack_size = assembly->stack_size;
    code->is_bundled = compiler->source->is_bundled;
    fill_signature(scope, code);
    ssize_t origins_size = assembly->origin_count * (ssize_t)sizeof(Origin);
    if (!fill_instructions(compiler, code) || !fill_handlers(&assembly->ranges, code) ||
        !fill_locals(compiler, scope, code) ||
        !(code->constants = tuple_from_vector(&assembly->constants)) ||
        !(code->names = tuple_from_vector(&assembly->names)) ||
        (origins_size && !(code->origins = bytes_new(assembly->origins, origins_size))) ||
        compiler->work->failed)
        return NULL;
    if (code_watcher)
        code_watcher(code);
    return GIVE(result);
}

Object *assembly_finish_peek(Compiler *compiler)
{
    Assembly *assembly = compiler->assembly;
    if (next_position(compiler))
        compiler->where = compiler->locations[compiler->instruction_count - 1];
    emit_object(compiler, None);
    emit(compiler, RETURN_VALUE, 0);
    Object *code =
        keep_steal(compiler, compiler->work->failed ? NULL : make_code(compiler, assembly));
    compiler->instruction_count = assembly->start;
    compiler->assembly = assembly->outer;
    compiler->scope = assembly->outer_scope;
    compiler->where = assembly->outer_where;
    return code;
}
