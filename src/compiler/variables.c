/* variables.c: reading, assigning and deleting names, and the other targets. */
#include "src/compiler/emit.h"

_Static_assert(LOAD_FAST + USE_STORE == STORE_FAST && LOAD_FAST + USE_DELETE == DELETE_FAST,
               "each sort of variable has its three instructions in the order of Use");

static bool looks_in_namespace(const Variable *variable)
{
    const Scope *scope = variable->scope;
    if (scope->body->kind != SCOPE_MODULE)
        return scope->kind == SCOPE_CLASS && !(variable->marks & IS_GLOBAL);
    const Variable *global =
        scope == scope->body ? variable : scope_find(scope->body, variable->name);
    return !global || !(global->marks & IS_GLOBAL_ELSEWHERE);
}

/* Loads the dict of the class whose names come before this variable, if there is one. */
static bool emit_class_dict(Compiler *compiler, const Variable *variable)
{
    const Scope *scope = variable->scope;
    if (variable->marks & (IS_IMPLICIT | IS_GLOBAL) || variable->owner == variable)
        return false;
    if (scope->visible_class)
        emit_implicit(compiler, "__classdict__", USE_LOAD);
    else if (scope->kind == SCOPE_CLASS && variable->owner)
        emit(compiler, LOAD_LOCALS, 0);
    else
        return false;
    return true;
}

void emit_variable(Compiler *compiler, const Variable *variable, Use use)
{
    const Variable *owner = variable->owner;
    bool has_dict = use == USE_LOAD && emit_class_dict(compiler, variable);
    if (owner) {
        Opcode opcode =
            has_dict ? LOAD_FROM_DICT_OR_DEREF : (owner->is_cell ? LOAD_DEREF : LOAD_FAST) + use;
        emit(compiler, opcode, scope_slot(variable->scope->body, owner));
    } else {
        Opcode opcode = has_dict ? LOAD_FROM_DICT_OR_GLOBALS
                                 : (looks_in_namespace(variable) ? LOAD_NAME : LOAD_GLOBAL) + use;
        emit_with_name(compiler, opcode, variable->name);
    }
}

void emit_implicit(Compiler *compiler, const char *name, Use use)
{
    const Variable *variable = scope_find(compiler->scope, name_from_text(compiler->work, name));
    if (variable)
        emit_variable(compiler, variable, use);
}

bool is_fast_local(const Node *node)
{
    return node->kind == NODE_NAME && node->variable->owner && !node->variable->owner->is_cell;
}

void emit_unpack(Compiler *compiler, Node *first, NodeKind star_kind)
{
    const Node *star = node_find(first, star_kind);
    int count = node_count(first), after = star ? node_count(star->next) : 0;
    if (star)
        emit(compiler, UNPACK_EX, (count - after - 1) | after << 12);
    else
        emit(compiler, UNPACK_SEQUENCE, count);
}

static void generate_target(Compiler *compiler, Node *target, Use use)
{
    if (!may_descend(compiler->work))
        return;
    Location outer = compiler->where;
    compiler->where = target->where;
    if (target->kind == NODE_NAME) {
        emit_variable(compiler, target->variable, use);
    } else if (target->kind == NODE_ATTRIBUTE) {
        generate(compiler, target->operand);
        blame_attribute(compiler, target);
        emit_with_name(compiler, LOAD_ATTR + use, target->name);
    } else if (target->kind == NODE_SUBSCRIPT) {
        generate(compiler, target->pair.left);
        generate(compiler, target->pair.right);
        emit(compiler, BINARY_SUBSCR + use, 0);
    } else {
        if (use == USE_STORE)
            emit_unpack(compiler, target->items, NODE_STARRED);
        FOR_NODES(item, target->items)
            generate_target(compiler, item->kind == NODE_STARRED ? item->operand : item, use);
    }
    compiler->where = outer;
}

void generate_store(Compiler *compiler, Node *target)
{
    generate_target(compiler, target, USE_STORE);
}

void generate_delete(Compiler *compiler, Node *target)
{
    generate_target(compiler, target, USE_DELETE);
}

/* a, b = b, a + b needs no tuple. Gives false if the assignment is not of that shape. */
static bool generate_parallel(Compiler *compiler, Node *targets, Node *values)
{
    enum { MOST = 8 };
    if (targets->next || targets->kind != NODE_TUPLE || values->kind != NODE_TUPLE ||
        node_find(targets->items, NODE_STARRED) || node_find(values->items, NODE_STARRED))
        return false;
    int count = node_count(targets->items);
    if (count > MOST || count != node_count(values->items))
        return false;

    /* Different locals can be stored in any order. Other targets go from left to right. */
    Node *in_order[MOST];
    bool is_any_order = true;
    int stored = 0;
    FOR_NODES(target, targets->items) {
        is_any_order = is_any_order && is_fast_local(target);
        for (int i = 0; is_any_order && i < stored; i++)
            is_any_order = in_order[i]->variable != target->variable;
        in_order[stored++] = target;
    }
    if (!is_any_order && count > 3)
        return false;
    FOR_NODES(value, values->items)
        generate(compiler, value);
    if (!is_any_order && count > 1)
        emit(compiler, SWAP, count);
    for (int i = 0; i < stored; i++)
        generate_store(compiler, in_order[is_any_order ? stored - 1 - i : i]);
    return true;
}

void generate_assignment(Compiler *compiler, Node *node)
{
    if (generate_parallel(compiler, node->assignment.target, node->assignment.value))
        return;
    generate(compiler, node->assignment.value);
    FOR_NODES(target, node->assignment.target) {
        if (target->next)
            emit(compiler, COPY, 1);
        generate_store(compiler, target);
    }
}

/* The target's own operands are evaluated once, and wait under the value. */
void generate_augmented(Compiler *compiler, Node *node)
{
    Node *target = node->assignment.target;
    compiler->where = target->where;
    if (target->kind == NODE_NAME) {
        emit_variable(compiler, target->variable, USE_LOAD);
    } else if (target->kind == NODE_ATTRIBUTE) {
        generate(compiler, target->operand);
        emit(compiler, COPY, 1);
        blame_attribute(compiler, target);
        emit_with_name(compiler, LOAD_ATTR, target->name);
    } else {
        generate(compiler, target->pair.left);
        generate(compiler, target->pair.right);
        emit(compiler, COPY, 2);
        emit(compiler, COPY, 2);
        emit(compiler, BINARY_SUBSCR, 0);
    }
    Location of_target = compiler->where;
    generate(compiler, node->assignment.value);
    compiler->where = node->where;
    emit(compiler, INPLACE_OP, node->variant);

    compiler->where = of_target;
    if (target->kind == NODE_NAME) {
        emit_variable(compiler, target->variable, USE_STORE);
    } else if (target->kind == NODE_ATTRIBUTE) {
        emit(compiler, SWAP, 2);
        emit_with_name(compiler, STORE_ATTR, target->name);
    } else {
        emit(compiler, SWAP, 3);
        emit(compiler, SWAP, 2);
        emit(compiler, STORE_SUBSCR, 0);
    }
}
