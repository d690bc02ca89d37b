/* statements.c: bytecode for statements, each of which leaves the stack as it found it. */
#include <string.h>

#include "runtime/objects/int.h"
#include "runtime/objects/tuple.h"
#include "src/compiler/emit.h"

static void generate_expression_statement(Compiler *compiler, Node *expression)
{
    bool is_echoed = compiler->source->mode == MODE_SINGLE && compiler->scope->kind == SCOPE_MODULE;
    if (!is_echoed && expression->kind == NODE_CONSTANT)
        return emit(compiler, NOP, 0);
    generate(compiler, expression);
    emit(compiler, is_echoed ? PRINT_EXPR : POP_TOP, 0);
}

static void generate_if(Compiler *compiler, Node *node)
{
    Label otherwise = {0}, end = {0};
    generate_jump_if(compiler, node->branch.test, false, &otherwise);
    generate_block(compiler, node->branch.body);
    if (node->branch.otherwise)
        emit_jump(compiler, JUMP, &end);
    place_label(compiler, &otherwise);
    generate_block(compiler, node->branch.otherwise);
    place_label(compiler, &end);
}

static void generate_raise(Compiler *compiler, Node *node)
{
    int count = 0;
    for (; count < 2 && node->children[count]; count++)
        generate(compiler, node->children[count]);
    emit(compiler, RAISE_VARARGS, count);
}

static void generate_assert(Compiler *compiler, Node *node)
{
    if (runtime.optimize)
        return;
    Label holds = {0};
    generate_jump_if(compiler, node->pair.left, true, &holds);
    emit(compiler, LOAD_ASSERTION_ERROR, 0);
    if (node->pair.right) {
        generate(compiler, node->pair.right);
        emit(compiler, CALL_FUNCTION, 1);
    }
    compiler->where = node->pair.left->where;
    emit(compiler, RAISE_VARARGS, 1);
    place_label(compiler, &holds);
}

static void emit_with_private_name(Compiler *compiler, Opcode opcode, Name *name)
{
    emit_with_name(compiler, opcode, scope_mangle(compiler->work, compiler->scope, name));
}

/* IMPORT_NAME gives the outermost package, so `import a.b as c` has to walk down from it. */
static void generate_import(Compiler *compiler, Node *alias)
{
    emit_value_steal(compiler, int_new(0));
    emit_object(compiler, None);
    emit_with_private_name(compiler, IMPORT_NAME, alias->name);
    for (const char *dot = alias->name->text; alias->is_renamed && (dot = strchr(dot, '.'));) {
        dot++;
        emit_with_name(compiler, IMPORT_FROM,
                       name_from_bytes(compiler->work, dot, strcspn(dot, ".")));
        emit(compiler, SWAP, 2);
        emit(compiler, POP_TOP, 0);
    }
    generate_store(compiler, alias->operand);
}

static void generate_import_from(Compiler *compiler, Node *node)
{
    size_t level = strspn(node->name->text, ".");
    emit_value_steal(compiler, int_new((int64_t)level));
    emit_keyword_names(
        compiler, node->items ? node->items : &(Node){.name = name_from_text(compiler->work, "*")});
    emit_with_private_name(compiler, IMPORT_NAME,
                           name_from_text(compiler->work, node->name->text + level));
    FOR_NODES(alias, node->items) {
        emit_with_private_name(compiler, IMPORT_FROM, alias->name);
        generate_store(compiler, alias->operand);
    }
    emit(compiler, node->items ? POP_TOP : IMPORT_STAR, 0);
}

static void generate_statement(Compiler *compiler, Node *node)
{
    switch (node->kind) {
    case NODE_EXPRESSION:
        return generate_expression_statement(compiler, node->operand);
    case NODE_ASSIGN:
        return generate_assignment(compiler, node);
    case NODE_AUGMENTED:
        return generate_augmented(compiler, node);
    case NODE_ANNOTATED:
        return generate_annotated(compiler, node);
    case NODE_DELETE:
        return generate_delete(compiler, node->items);
    case NODE_PASS:
        return emit(compiler, NOP, 0);
    case NODE_BREAK ... NODE_RETURN:
        return generate_exit(compiler, node);
    case NODE_RAISE:
        return generate_raise(compiler, node);
    case NODE_ASSERT:
        return generate_assert(compiler, node);
    case NODE_IMPORT:
        FOR_NODES(alias, node->items)
            generate_import(compiler, alias);
        return;
    case NODE_IMPORT_FROM:
        return generate_import_from(compiler, node);
    case NODE_IF:
        return generate_if(compiler, node);
    case NODE_WHILE:
        return generate_while(compiler, node);
    case NODE_FOR:
        return generate_for(compiler, node);
    case NODE_TRY:
        return generate_try(compiler, node);
    case NODE_WITH:
        return generate_with(compiler, node);
    case NODE_MATCH:
        return generate_match(compiler, node);
    case NODE_FUNCTION ... NODE_TYPE_ALIAS:
        return generate_definition(compiler, node);
    default: /* `global` and `nonlocal` have done their work */
        return;
    }
}

void generate_block(Compiler *compiler, Node *first)
{
    for (Node *node = first;
         node && compiler->assembly->is_reachable && may_descend(compiler->work);
         node = node->next) {
        compiler->where = node->where;
        generate_statement(compiler, node);
    }
}
