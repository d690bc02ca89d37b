/* expressions.c: bytecode that leaves one value on the stack, or that jumps on its truth. */
#include "runtime/identity/intern.h"
#include "runtime/objects/slice.h"
#include "src/compiler/emit.h"

void generate_optional(Compiler *compiler, Node *expression)
{
    if (expression)
        generate(compiler, expression);
    else
        emit_object(compiler, None);
}

void blame_attribute(Compiler *compiler, const Node *attribute)
{
    Location *where = &compiler->where;
    if (where->line == attribute->where.end_line)
        return;
    int column = attribute->where.end_column - (int)attribute->name->length;
    where->line = attribute->where.end_line;
    where->column = column > 0 ? column : 0;
}

static void emit_delegation(Compiler *compiler)
{
    emit_object(compiler, None);
    emit(compiler, YIELD_FROM, 0);
}

void emit_await(Compiler *compiler, int sort)
{
    emit(compiler, GET_AWAITABLE, sort);
    emit_delegation(compiler);
}

/* ---- Comparisons and conditions */

/* left -- result; or, if another relation follows, left -- right result */
static void generate_relation(Compiler *compiler, Node *relation, bool keeps_right)
{
    int sort = relation->variant;
    if (sort >= RELATION_IN && !relation->next)
        generate_container(compiler, relation->operand);
    else
        generate(compiler, relation->operand);
    if (keeps_right) {
        emit(compiler, SWAP, 2);
        emit(compiler, COPY, 2);
    }
    if (sort >= RELATION_IN)
        emit(compiler, CONTAINS_OP, sort == RELATION_NOT_IN);
    else if (sort >= RELATION_IS)
        emit(compiler, IS_OP, sort == RELATION_IS_NOT);
    else
        emit(compiler, COMPARE_OP, sort);
}

static void generate_comparison(Compiler *compiler, Node *node)
{
    Label failed = {0}, end = {0};
    generate(compiler, node->pair.left);
    FOR_NODES(relation, node->pair.right) {
        generate_relation(compiler, relation, relation->next);
        if (relation->next)
            emit_jump(compiler, JUMP_IF_FALSE_OR_POP, &failed);
    }
    if (!failed.is_reached)
        return;
    emit_jump(compiler, JUMP, &end);
    place_label(compiler, &failed);
    emit(compiler, SWAP, 2);
    emit(compiler, POP_TOP, 0);
    place_label(compiler, &end);
}

static void emit_jump_if(Compiler *compiler, bool when, Label *label)
{
    emit_jump(compiler, when ? POP_JUMP_IF_TRUE : POP_JUMP_IF_FALSE, label);
}

/* In 0 <= x < n, loading x again is quicker than keeping it, and no comparison can change it. */
static void generate_comparison_jump(Compiler *compiler, Node *node, bool when, Label *label)
{
    Label failed = {0}, end = {0}, *if_false = when ? &end : label;
    generate(compiler, node->pair.left);
    Node *relation = node->pair.right;
    for (; relation->next; relation = relation->next) {
        bool reloads = is_fast_local(relation->operand) || relation->operand->kind == NODE_CONSTANT;
        generate_relation(compiler, relation, !reloads);
        emit_jump_if(compiler, false, reloads ? if_false : &failed);
        if (reloads)
            generate(compiler, relation->operand);
    }
    generate_relation(compiler, relation, false);
    emit_jump_if(compiler, when, label);
    if (failed.is_reached) {
        emit_jump(compiler, JUMP, &end);
        place_label(compiler, &failed);
        emit(compiler, POP_TOP, 0);
        if (!when)
            emit_jump(compiler, JUMP, label);
    }
    place_label(compiler, &end);
}

void generate_jump_if(Compiler *compiler, Node *test, bool when, Label *label)
{
    if (!may_descend(compiler->work))
        return;
    Location outer = compiler->where;
    compiler->where = test->where;
    if (test->kind == NODE_CONSTANT) {
        if (object_is_true(test->value) == (Truth)when)
            emit_jump(compiler, JUMP, label);
    } else if (test->kind == NODE_NOT) {
        generate_jump_if(compiler, test->operand, !when, label);
    } else if (test->kind == NODE_AND || test->kind == NODE_OR) {
        bool decisive = test->kind == NODE_OR;
        Label end = {0};
        FOR_NODES(item, test->items)
            generate_jump_if(compiler, item, item->next ? decisive : when,
                             item->next && decisive != when ? &end : label);
        place_label(compiler, &end);
    } else if (test->kind == NODE_COMPARISON) {
        generate_comparison_jump(compiler, test, when, label);
    } else {
        generate(compiler, test);
        emit_jump_if(compiler, when, label);
    }
    compiler->where = outer;
}

/* Whether a jump takes the value along. */
enum { KEEPS_IF_TRUE = 1, KEEPS_IF_FALSE = 2 };

/* Falls through with the last operand of `and` or `or`, and jumps on any earlier one that decides.
 * In `a and b or c`, a false `a` goes straight on to `c`, so its truth is asked for only once. */
static void generate_operands(Compiler *compiler, Node *node, Label *if_true, Label *if_false,
                              int keeps)
{
    if (node->kind != NODE_AND && node->kind != NODE_OR)
        return generate(compiler, node);
    bool is_or = node->kind == NODE_OR;
    for (Node *item = node->items; item && may_descend(compiler->work); item = item->next) {
        if (!item->next)
            return generate_operands(compiler, item, if_true, if_false, keeps);
        Label next = {0};
        if (is_or) {
            generate_operands(compiler, item, if_true, &next, keeps & KEEPS_IF_TRUE);
            emit_jump(compiler, keeps & KEEPS_IF_TRUE ? JUMP_IF_TRUE_OR_POP : POP_JUMP_IF_TRUE,
                      if_true);
        } else {
            generate_operands(compiler, item, &next, if_false, keeps & KEEPS_IF_FALSE);
            emit_jump(compiler, keeps & KEEPS_IF_FALSE ? JUMP_IF_FALSE_OR_POP : POP_JUMP_IF_FALSE,
                      if_false);
        }
        place_label(compiler, &next);
    }
}

static void generate_logical(Compiler *compiler, Node *node)
{
    Label end = {0};
    generate_operands(compiler, node, &end, &end, KEEPS_IF_TRUE | KEEPS_IF_FALSE);
    place_label(compiler, &end);
}

static void generate_conditional(Compiler *compiler, Node *node)
{
    Label otherwise = {0}, end = {0};
    generate_jump_if(compiler, node->branch.test, false, &otherwise);
    generate(compiler, node->branch.body);
    emit_jump(compiler, JUMP, &end);
    place_label(compiler, &otherwise);
    generate(compiler, node->branch.otherwise);
    place_label(compiler, &end);
}

/* ---- The rest */

static void generate_fstring(Compiler *compiler, Node *node)
{
    FOR_NODES(part, node->items)
        generate(compiler, part);
    if (!node->items)
        emit_object(compiler, EMPTY_STR);
    else if (node->items->next)
        emit(compiler, BUILD_STRING, node_count(node->items));
}

static void generate_field(Compiler *compiler, Node *node)
{
    generate(compiler, node->pair.left);
    if (node->variant)
        emit(compiler, CONVERT_VALUE, node->variant);
    if (node->pair.right)
        generate(compiler, node->pair.right);
    emit(compiler, FORMAT_VALUE, node->pair.right != NULL);
}

static void generate_subscript(Compiler *compiler, Node *node)
{
    Node *key = node->pair.right;
    generate(compiler, node->pair.left);
    if (key->kind != NODE_SLICE || key->slice.step) {
        generate(compiler, key);
        return emit(compiler, BINARY_SUBSCR, 0);
    }
    generate_optional(compiler, key->slice.start);
    generate_optional(compiler, key->slice.stop);
    emit(compiler, BINARY_SLICE, 0);
}

/* A slice such as [::-1] is made once. Its bounds are shared objects in any case. */
static void generate_slice(Compiler *compiler, Node *node)
{
    Object *bounds[3];
    bool is_fixed = true;
    for (int i = 0; is_fixed && i < 3; i++) {
        const Node *bound = node->children[i];
        bounds[i] = !bound ? None : bound->kind == NODE_CONSTANT ? bound->value : NULL;
        is_fixed = bounds[i] && bounds[i]->flags & FLAG_IMMORTAL;
    }
    if (is_fixed)
        return emit_object(compiler,
                           keep_steal(compiler, slice_new(bounds[0], bounds[1], bounds[2])));
    for (int i = 0; i < 3; i++)
        generate_optional(compiler, node->children[i]);
    emit(compiler, BUILD_SLICE, 0);
}

static void generate_by_kind(Compiler *compiler, Node *node)
{
    switch (node->kind) {
    case NODE_NAME:
        return emit_variable(compiler, node->variable, USE_LOAD);
    case NODE_CONSTANT:
        return emit_constant(compiler, node);
    case NODE_FSTRING:
        return generate_fstring(compiler, node);
    case NODE_FIELD:
        return generate_field(compiler, node);
    case NODE_TUPLE ... NODE_SET:
        return generate_sequence(compiler, node->kind, node->items, 0);
    case NODE_DICT:
        return generate_dict(compiler, node);
    case NODE_LIST_COMPREHENSION ... NODE_GENERATOR:
        return generate_comprehension(compiler, node);
    case NODE_ATTRIBUTE:
        generate(compiler, node->operand);
        blame_attribute(compiler, node);
        return emit_with_name(compiler, LOAD_ATTR, node->name);
    case NODE_SUBSCRIPT:
        return generate_subscript(compiler, node);
    case NODE_BINARY:
        generate(compiler, node->pair.left);
        generate(compiler, node->pair.right);
        if (node->folding_limit)
            note_origin(compiler, (Origin){NULL, node->where, node->folding_limit});
        return emit(compiler, BINARY_OP, node->variant);
    case NODE_SLICE:
        return generate_slice(compiler, node);
    case NODE_CALL:
        return generate_call(compiler, node);
    case NODE_UNARY:
    case NODE_NOT:
        generate(compiler, node->operand);
        return emit(compiler, node->kind == NODE_NOT ? UNARY_NOT : UNARY_NEGATIVE + node->variant,
                    0);
    case NODE_COMPARISON:
        return generate_comparison(compiler, node);
    case NODE_AND:
    case NODE_OR:
        return generate_logical(compiler, node);
    case NODE_CONDITIONAL:
        return generate_conditional(compiler, node);
    case NODE_WALRUS:
        generate(compiler, node->assignment.value);
        emit(compiler, COPY, 1);
        return generate_store(compiler, node->assignment.target);
    case NODE_LAMBDA:
        return generate_definition(compiler, node);
    case NODE_AWAIT:
        generate(compiler, node->operand);
        return emit_await(compiler, 0);
    case NODE_YIELD:
        generate_optional(compiler, node->operand);
        return emit(compiler, YIELD_VALUE, 0);
    case NODE_YIELD_FROM:
        generate(compiler, node->operand);
        emit(compiler, GET_YIELD_FROM_ITER, 0);
        return emit_delegation(compiler);
    default: /* NODE_GENERIC_BASE */
        emit_implicit(compiler, ".type_params", USE_LOAD);
        return emit(compiler, MAKE_GENERIC_BASE, 0);
    }
}

void generate(Compiler *compiler, Node *expression)
{
    if (!compiler->assembly->is_reachable || !may_descend(compiler->work))
        return;
    Location outer = compiler->where;
    compiler->where = expression->where;
    generate_by_kind(compiler, expression);
    compiler->where = outer;
}
