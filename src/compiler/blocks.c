/* blocks.c: `try` and `with`, and the jumps that leave them early.
 *
 * Entering a block runs no instruction: its handler is only an entry in a table. So each way out
 * has its own copy of the cleaning up. While a handler runs, the exception that was being handled
 * before it waits on the stack. */
#include "src/compiler/emit.h"

void block_enter(Compiler *compiler, Block *block, Label *handler)
{
    Assembly *assembly = compiler->assembly;
    block->outer = assembly->block;
    block->outer_handler = assembly->handler;
    assembly->block = block;
    if (handler)
        assembly->handler = handler;
}

void block_leave(Compiler *compiler)
{
    Assembly *assembly = compiler->assembly;
    assembly->handler = assembly->block->outer_handler;
    assembly->block = assembly->block->outer;
}

/* Enters a block whose handler keeps all but the top `dropped` values of the stack. */
static Label *guard(Compiler *compiler, Block *block, int dropped)
{
    Label *handler = handler_new(compiler, compiler->assembly->depth - dropped);
    block_enter(compiler, block, handler);
    return handler;
}

/* ---- Leaving early */

/* exit self -- */
static void emit_normal_exit(Compiler *compiler, const Node *with)
{
    compiler->where = with->clause.test->where;
    for (int i = 0; i < 3; i++)
        emit_object(compiler, None);
    emit(compiler, CALL_METHOD, 3);
    if (with->is_async)
        emit_await(compiler, 2);
    emit(compiler, POP_TOP, 0);
}

/* The name after `as` may have been deleted already. */
static void emit_unbind(Compiler *compiler, Node *name)
{
    if (!name)
        return;
    if (is_fast_local(name))
        return emit(compiler, CLEAR_FAST, name->variable->owner->slot);
    emit_object(compiler, None);
    emit_variable(compiler, name->variable, USE_STORE);
    emit_variable(compiler, name->variable, USE_DELETE);
}

/* Cleans up after a block that has been left. With `has_result`, a value on top must be kept. */
static void emit_cleanup(Compiler *compiler, const Block *block, bool has_result)
{
    if (block->kind == BLOCK_WHILE || block->kind == BLOCK_GUARDED)
        return;
    if (block->kind == BLOCK_NAMING)
        return emit_unbind(compiler, block->node);
    Location where = compiler->where;
    if (block->kind == BLOCK_FINALLY) {
        block_enter(compiler, &(Block){.kind = has_result ? BLOCK_VALUE : BLOCK_GUARDED}, NULL);
        generate_block(compiler, block->node->attempt.finally);
        block_leave(compiler);
    } else {
        if (has_result && block->kind == BLOCK_WITH)
            emit(compiler, SWAP, 3);
        if (has_result)
            emit(compiler, SWAP, 2);
        if (block->kind == BLOCK_WITH)
            emit_normal_exit(compiler, block->node);
        else
            emit(compiler, block->kind == BLOCK_HANDLING ? POP_EXCEPT : POP_TOP, 0);
    }
    compiler->where = where;
}

void generate_exit(Compiler *compiler, Node *node)
{
    Assembly *assembly = compiler->assembly;
    Block *innermost = assembly->block;
    Label *handler = assembly->handler;
    bool returns = node->kind == NODE_RETURN;
    bool has_result = returns && node->operand && node->operand->kind != NODE_CONSTANT;
    if (has_result)
        generate(compiler, node->operand);
    for (const Block *block; (block = assembly->block) && (returns || !block->on_break);) {
        block_leave(compiler);
        emit_cleanup(compiler, block, has_result);
    }
    if (returns) {
        if (!has_result)
            generate_optional(compiler, node->operand);
        emit(compiler, RETURN_VALUE, 0);
    } else if (assembly->block) {
        if (node->kind == NODE_BREAK)
            emit_cleanup(compiler, assembly->block, false);
        emit_jump(compiler, JUMP,
                  node->kind == NODE_BREAK ? assembly->block->on_break
                                           : assembly->block->on_continue);
    }
    assembly->block = innermost;
    assembly->handler = handler;
}

/* ---- Handlers */

/* exception -- previous exception. Gives the label for close_handler(). */
static Label *open_handler(Compiler *compiler, Label *handler, Block *block)
{
    place_label(compiler, handler);
    emit(compiler, PUSH_EXC_INFO, 0);
    *block = (Block){.kind = BLOCK_HANDLING};
    return guard(compiler, block, 1);
}

/* previous exception -- ; it is raised again, as is any that comes out of the handler. */
static void close_handler(Compiler *compiler, Label *escaped)
{
    block_leave(compiler);
    place_label(compiler, escaped);
    emit(compiler, SWAP, 2);
    emit(compiler, POP_EXCEPT, 0);
    emit(compiler, RERAISE, 0);
}

/* previous -- ; ends the handling, on a path that leaves the handler's block before its text ends.
 */
static void emit_handled(Compiler *compiler, const Block *handling, Node *name, Label *end)
{
    Label *handler = compiler->assembly->handler;
    compiler->assembly->handler = handling->outer_handler;
    emit(compiler, POP_EXCEPT, 0);
    emit_unbind(compiler, name);
    emit_jump(compiler, JUMP, end);
    compiler->assembly->handler = handler;
}

static void generate_store_or_drop(Compiler *compiler, Node *target)
{
    if (target)
        generate_store(compiler, target);
    else
        emit(compiler, POP_TOP, 0);
}

/* exception -- . Gives the label for an exception in the body, which `is_guarded` asks for. */
static Label *generate_clause_body(Compiler *compiler, Node *clause, bool is_guarded)
{
    generate_store_or_drop(compiler, clause->clause.target);
    Label *raised = handler_new(compiler, compiler->assembly->depth);
    block_enter(compiler, &(Block){BLOCK_NAMING, .node = clause->clause.target},
                is_guarded ? raised : NULL);
    generate_block(compiler, clause->clause.body);
    block_leave(compiler);
    return raised;
}

/* previous exception -- previous exception, if no clause matches */
static void generate_clauses(Compiler *compiler, Node *first, const Block *handling, Label *end)
{
    FOR_NODES(clause, first) {
        Label next = {0};
        Node *name = clause->clause.target;
        compiler->where = clause->where;
        if (clause->clause.test) {
            generate(compiler, clause->clause.test);
            emit(compiler, CHECK_EXC_MATCH, 0);
            emit_jump(compiler, POP_JUMP_IF_FALSE, &next);
        }
        Label *raised = generate_clause_body(compiler, clause, name);
        emit_handled(compiler, handling, name, end);
        place_label(compiler, raised);
        emit_unbind(compiler, name);
        emit(compiler, RERAISE, 0);
        place_label(compiler, &next);
    }
}

static void emit_jump_if_none(Compiler *compiler, bool when, Label *label)
{
    emit(compiler, COPY, 1);
    emit_object(compiler, None);
    emit(compiler, IS_OP, 0);
    emit_jump(compiler, when ? POP_JUMP_IF_TRUE : POP_JUMP_IF_FALSE, label);
}

/* Each clause takes its share of the group. The stack holds the original, a list of what the
 * clauses have raised, and the part not yet taken; at the end these merge into what is left to
 * raise. */
static void generate_star_clauses(Compiler *compiler, Node *first, const Block *handling,
                                  Label *end)
{
    emit(compiler, BUILD_LIST, 0);
    emit(compiler, COPY, 2);
    FOR_NODES(clause, first) {
        Label unmatched = {0}, next = {0};
        compiler->where = clause->where;
        generate(compiler, clause->clause.test);
        emit(compiler, CHECK_EG_MATCH, 0);
        emit_jump_if_none(compiler, true, &unmatched);
        Label *raised = generate_clause_body(compiler, clause, true);
        emit_unbind(compiler, clause->clause.target);
        emit_jump(compiler, JUMP, &next);
        place_label(compiler, raised);
        emit_unbind(compiler, clause->clause.target);
        emit(compiler, LIST_APPEND, 2);
        emit_jump(compiler, JUMP, &next);
        place_label(compiler, &unmatched);
        emit(compiler, POP_TOP, 0);
        place_label(compiler, &next);
    }
    Label remains = {0};
    emit(compiler, LIST_APPEND, 1);
    emit(compiler, PREP_RERAISE_STAR, 0);
    emit_jump_if_none(compiler, false, &remains);
    emit(compiler, POP_TOP, 0);
    emit_handled(compiler, handling, NULL, end);
    place_label(compiler, &remains);
}

static void generate_try_except(Compiler *compiler, Node *node)
{
    if (!node->attempt.handlers)
        return generate_block(compiler, node->attempt.body);
    Block block = {.kind = BLOCK_GUARDED};
    Label end = {0}, *handler = guard(compiler, &block, 0);
    generate_block(compiler, node->attempt.body);
    block_leave(compiler);
    generate_block(compiler, node->attempt.otherwise);
    emit_jump(compiler, JUMP, &end);

    compiler->where = node->attempt.handlers->where;
    Label *escaped = open_handler(compiler, handler, &block);
    (node->is_star ? generate_star_clauses : generate_clauses)(compiler, node->attempt.handlers,
                                                               &block, &end);
    close_handler(compiler, escaped);
    place_label(compiler, &end);
}

void generate_try(Compiler *compiler, Node *node)
{
    if (!node->attempt.finally)
        return generate_try_except(compiler, node);
    Block block = {BLOCK_FINALLY, .node = node};
    Label end = {0}, *handler = guard(compiler, &block, 0);
    generate_try_except(compiler, node);
    block_leave(compiler);
    generate_block(compiler, node->attempt.finally);
    emit_jump(compiler, JUMP, &end);

    Label *escaped = open_handler(compiler, handler, &block);
    block_enter(compiler, &(Block){.kind = BLOCK_VALUE}, NULL);
    generate_block(compiler, node->attempt.finally);
    block_leave(compiler);
    close_handler(compiler, escaped);
    place_label(compiler, &end);
}

void generate_with(Compiler *compiler, Node *node)
{
    compiler->where = node->clause.test->where;
    generate(compiler, node->clause.test);
    emit(compiler, COPY, 1);
    emit(compiler, LOAD_MANAGER_METHOD, node->is_async ? MANAGER_ASYNC_EXIT : MANAGER_EXIT);
    emit(compiler, SWAP, 2);
    emit(compiler, SWAP, 3);
    emit(compiler, LOAD_MANAGER_METHOD, node->is_async ? MANAGER_ASYNC_ENTER : MANAGER_ENTER);
    emit(compiler, CALL_METHOD, 0);
    if (node->is_async)
        emit_await(compiler, 1);
    Block block = {BLOCK_WITH, .node = node};
    Label suppressed = {0}, end = {0}, *handler = guard(compiler, &block, 1);
    generate_store_or_drop(compiler, node->clause.target);
    generate_block(compiler, node->clause.body);
    block_leave(compiler);
    emit_normal_exit(compiler, node);
    emit_jump(compiler, JUMP, &end);

    Label *escaped = open_handler(compiler, handler, &block);
    emit(compiler, WITH_EXCEPT_START, 0);
    if (node->is_async)
        emit_await(compiler, 2);
    emit_jump(compiler, POP_JUMP_IF_TRUE, &suppressed);
    close_handler(compiler, escaped);
    place_label(compiler, &suppressed);
    emit(compiler, POP_TOP, 0);
    emit(compiler, POP_EXCEPT, 0);
    emit(compiler, POP_TOP, 0);
    emit(compiler, POP_TOP, 0);
    place_label(compiler, &end);
}
