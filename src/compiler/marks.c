/* marks.c: notes on each variable what its scope does with it, and finds the marks that conflict.
 *
 * Seen from Python: `global x` is a SyntaxError once the same function has used or bound x. */
#include "runtime/objects/int.h"
#include "src/compiler/passes.h"

Variable *mark(Compiler *compiler, Scope *scope, Name *name, int marks)
{
    static Variable stand_in;
    Variable *variable = scope_variable(compiler->work, scope, name);
    if (!variable) {
        stand_in = (Variable){.name = name, .scope = scope};
        return &stand_in;
    }
    variable->marks |= marks;
    return variable;
}

void mark_implicit(Compiler *compiler, const char *name, int marks)
{
    mark(compiler, compiler->scope, name_from_text(compiler->work, name), marks | IS_IMPLICIT);
}

Variable *mark_name(Compiler *compiler, Node *node, int marks)
{
    if (marks & IS_BOUND)
        check_binding(compiler, node->name, node->where, node->variant);
    Name *name = scope_mangle(compiler->work, compiler->scope, node->name);
    node->spelling = node->name;
    return node->variable = mark(compiler, compiler->scope, name, marks);
}

void mark_use(Compiler *compiler, Node *node)
{
    Scope *scope = compiler->scope;
    if (node->variant != USE_LOAD) {
        bool is_loop_variable = compiler->context & IN_LOOP_TARGET;
        Variable *variable =
            mark_name(compiler, node, IS_BOUND | (is_loop_variable ? IS_LOOP_VARIABLE : 0));
        if (is_loop_variable && variable->marks & IS_ASSIGNED_INLINE)
            fail_at(compiler->work, node->where,
                    "comprehension inner loop cannot rebind assignment expression target '%s'",
                    node->spelling->text);
    } else if (name_is(node->name, "__debug__")) {
        node->kind = NODE_CONSTANT;
        node->value = runtime.optimize ? False : True;
    } else {
        if (scope->kind >= SCOPE_FUNCTION && name_is(node->name, "super"))
            mark(compiler, scope, name_from_text(compiler->work, "__class__"), 0);
        if (scope->visible_class)
            mark_implicit(compiler, "__classdict__", 0);
        mark_name(compiler, node, IS_USED);
    }
}

static void mark_global(Compiler *compiler, Name *name)
{
    mark(compiler, compiler->scopes.items[0], name, IS_GLOBAL_ELSEWHERE);
}

void mark_declaration(Compiler *compiler, Node *node)
{
    bool is_global = node->kind == NODE_GLOBAL;
    FOR_NODES(item, node->items) {
        Variable *variable = mark_name(compiler, item, is_global ? IS_GLOBAL : IS_NONLOCAL);
        int marks = variable->marks;
        if (!variable->declared_at.line)
            variable->declared_at = node->where;
        if (is_global)
            mark_global(compiler, variable->name);
        if (marks & (IS_USED | IS_BOUND))
            fail_at(compiler->work, node->where,
                    marks & IS_PARAMETER   ? "name '%s' is parameter and %s"
                    : marks & IS_USED      ? "name '%s' is used prior to %s declaration"
                    : marks & IS_ANNOTATED ? "annotated name '%s' can't be %s"
                                           : "name '%s' is assigned to before %s declaration",
                    item->spelling->text, is_global ? "global" : "nonlocal");
    }
}

void mark_inline_target(Compiler *compiler, Node *target)
{
    Workspace *work = compiler->work;
    check_binding(compiler, target->name, target->where, USE_STORE);
    Name *name = mark_name(compiler, target, IS_ASSIGNED_INLINE)->name;
    Scope *scope = compiler->scope;
    for (; scope->kind >= SCOPE_GENERATOR; scope = scope->parent) {
        const Variable *variable = scope_find(scope, name);
        if (variable && variable->marks & IS_LOOP_VARIABLE)
            fail_at(work, target->where,
                    "assignment expression cannot rebind comprehension iteration variable '%s'",
                    target->spelling->text);
    }
    if (scope->kind == SCOPE_CLASS || scope->kind == SCOPE_ANNOTATION)
        fail_at(work, target->where,
                "assignment expression within a comprehension cannot be used %s %s",
                scope->description && scope->node->kind != NODE_LAZY ? "within" : "in",
                scope->description ? scope->description : "a class body");
    if (scope->kind == SCOPE_MODULE)
        mark_global(compiler, name);
    else
        mark(compiler, scope, name, IS_BOUND);
}
