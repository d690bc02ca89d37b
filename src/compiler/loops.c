/* loops.c: `while`, `for`, comprehensions and generator expressions. */
#include "runtime/identity/model.h"
#include "src/compiler/emit.h"

/* The test is written twice, so that each round takes one jump and not two. */
void generate_while(Compiler *compiler, Node *node)
{
    Label body = {0}, test = {0}, otherwise = {0}, end = {0};
    generate_jump_if(compiler, node->branch.test, false, &otherwise);
    place_label(compiler, &body);
    block_enter(compiler, &(Block){BLOCK_WHILE, .on_break = &end, .on_continue = &test}, NULL);
    generate_block(compiler, node->branch.body);
    block_leave(compiler);
    place_label(compiler, &test);
    generate_jump_if(compiler, node->branch.test, true, &body);
    place_label(compiler, &otherwise);
    generate_block(compiler, node->branch.otherwise);
    place_label(compiler, &end);
}

/* Nothing can change the container of `x in [1, 2]` or `for x in [1, 2]`, so it is made once. */
void generate_container(Compiler *compiler, Node *node)
{
    if (node->kind != NODE_LIST && node->kind != NODE_SET)
        generate(compiler, node);
    else if (are_constants(node->items))
        emit_constant_items(compiler, node->items, node->kind == NODE_SET);
    else if (node->kind == NODE_LIST && !node_find(node->items, NODE_STARRED))
        generate_sequence(compiler, NODE_TUPLE, node->items, 0);
    else
        generate(compiler, node);
}

/* Of a FOR or a FOR_CLAUSE, as are the next two. */
static void generate_iterator(Compiler *compiler, Node *node)
{
    compiler->where = node->loop.iterable->where;
    /* A set is copied from its constant, which changes its order. */
    (node->loop.iterable->kind == NODE_SET ? generate : generate_container)(compiler,
                                                                            node->loop.iterable);
    emit(compiler, node->is_async ? GET_AITER : GET_ITER, 0);
}

typedef struct {
    Label next, exhausted;
    Label *stopped; /* an async iterator ends by raising */
} Loop;

/* iterator -- iterator, with the target assigned */
static void open_loop(Compiler *compiler, Node *node, Loop *loop)
{
    Assembly *assembly = compiler->assembly;
    compiler->where = node->loop.iterable->where;
    place_label(compiler, &loop->next);
    if (node->is_async) {
        loop->stopped = handler_new(compiler, assembly->depth);
        block_enter(compiler, &(Block){.kind = BLOCK_GUARDED}, loop->stopped);
        emit(compiler, GET_ANEXT, 0);
        emit_object(compiler, None);
        emit(compiler, YIELD_FROM, 0);
        block_leave(compiler);
    } else {
        emit_jump(compiler, FOR_ITER, &loop->exhausted);
    }
    generate_store(compiler, node->loop.target);
}

/* iterator -- */
static void close_loop(Compiler *compiler, Node *node, Loop *loop)
{
    compiler->where = node->loop.iterable->where;
    emit_jump(compiler, JUMP, &loop->next);
    place_label(compiler, node->is_async ? loop->stopped : &loop->exhausted);
    if (node->is_async)
        emit(compiler, END_ASYNC_FOR, 0);
}

void generate_for(Compiler *compiler, Node *node)
{
    Loop loop = {0};
    Label end = {0};
    generate_iterator(compiler, node);
    open_loop(compiler, node, &loop);
    block_enter(compiler, &(Block){BLOCK_FOR, .on_break = &end, .on_continue = &loop.next}, NULL);
    generate_block(compiler, node->loop.body);
    block_leave(compiler);
    close_loop(compiler, node, &loop);
    generate_block(compiler, node->loop.otherwise);
    place_label(compiler, &end);
}

/* ---- Comprehensions */

static void emit_yield(Compiler *compiler, bool of_each_item)
{
    Label next = {0}, end = {0};
    if (of_each_item) {
        emit(compiler, GET_ITER, 0);
        place_label(compiler, &next);
        emit_jump(compiler, FOR_ITER, &end);
    }
    emit(compiler, YIELD_VALUE, 0);
    emit(compiler, POP_TOP, 0);
    if (of_each_item)
        emit_jump(compiler, JUMP, &next);
    place_label(compiler, &end);
}

static void generate_element(Compiler *compiler, Node *node, int iterators)
{
    Node *element = node->comprehension.element;
    compiler->where = element->where;
    if (node->kind == NODE_DICT_COMPREHENSION)
        generate_entry(compiler, element, iterators + 1);
    else if (node->kind != NODE_GENERATOR)
        generate_item(compiler, element, node->kind == NODE_SET_COMPREHENSION, iterators + 1);
    else {
        generate(compiler, element->kind == NODE_STARRED ? element->operand : element);
        emit_yield(compiler, element->kind == NODE_STARRED);
    }
}

/* The clause's own iterator is the last of the `iterators` on the stack. */
static void generate_clause(Compiler *compiler, Node *node, Node *clause, int iterators)
{
    if (!may_descend(compiler->work))
        return;
    Loop loop = {0};
    Label skip = {0};
    open_loop(compiler, clause, &loop);
    FOR_NODES(condition, clause->loop.body)
        generate_jump_if(compiler, condition, false, &skip);
    if (clause->next) {
        generate_iterator(compiler, clause->next);
        generate_clause(compiler, node, clause->next, iterators + 1);
    } else {
        generate_element(compiler, node, iterators);
    }
    place_label(compiler, &skip);
    close_loop(compiler, clause, &loop);
}

static void write_generator(Compiler *compiler, Node *node)
{
    emit(compiler, LOAD_FAST, 0);
    generate_clause(compiler, node, node->comprehension.clauses, 1);
}

static void emit_for_own_variables(Compiler *compiler, const Scope *scope, Opcode opcode)
{
    for (int i = 0; i < scope->variables.count; i++) {
        const Variable *variable = scope->variables.items[i];
        if (variable->owner == variable && (opcode == CLEAR_FAST || variable->is_cell))
            emit(compiler, opcode, variable->slot);
    }
}

/* container iterator -- container */
static void generate_inline(Compiler *compiler, Node *node)
{
    Assembly *assembly = compiler->assembly;
    Map own_pool = {0}, *outer_pool = assembly->pool;
    if (node->kind != NODE_LIST_COMPREHENSION || model->listcomp_body)
        assembly->pool = &own_pool;
    compiler->scope = node->scope;
    /* With no handler around it, an exception ends the frame and its variables anyway. */
    Label end = {0},
          *raised = assembly->handler ? handler_new(compiler, assembly->depth - 2) : NULL;
    block_enter(compiler, &(Block){.kind = BLOCK_GUARDED}, raised);
    emit_for_own_variables(compiler, node->scope, MAKE_CELL);
    generate_clause(compiler, node, node->comprehension.clauses, 1);
    block_leave(compiler);
    compiler->scope = node->scope->parent;
    assembly->pool = outer_pool;

    compiler->where = node->where;
    if (raised) {
        emit_jump(compiler, JUMP, &end);
        place_label(compiler, raised);
        emit_for_own_variables(compiler, node->scope, CLEAR_FAST);
        emit(compiler, RERAISE, 0);
        place_label(compiler, &end);
    }
    emit_for_own_variables(compiler, node->scope, CLEAR_FAST);
}

void generate_comprehension(Compiler *compiler, Node *node)
{
    if (node->kind == NODE_GENERATOR)
        emit_function(compiler, node->scope, write_generator);
    else
        emit(compiler,
             node->kind == NODE_LIST_COMPREHENSION  ? BUILD_LIST
             : node->kind == NODE_SET_COMPREHENSION ? BUILD_SET
                                                    : BUILD_MAP,
             0);
    generate_iterator(compiler, node->comprehension.clauses);
    compiler->where = node->where;
    if (node->kind == NODE_GENERATOR)
        emit(compiler, CALL_FUNCTION, 1);
    else
        generate_inline(compiler, node);
}
