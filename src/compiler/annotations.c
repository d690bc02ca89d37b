/* annotations.c: annotations, which are evaluated only when somebody asks for them.
 *
 * Those of one function, class or module become a function `__annotate__(format)` that returns
 * them in a dict. For a class or module it can also give their source text, which is how
 * dataclasses copes with a name that does not exist yet. After `from __future__ import annotations`
 * they are only text, which a class or module stores as it goes.
 *
 * Seen from Python: `def f(x: Undefined)` raises nothing until f.__annotations__ is read. */
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "src/compiler/emit.h"

/* The values of annotationlib.Format. */
enum { LAST_VALUE_FORMAT = 2, SOURCE_FORMAT = 4 };

void generate_type(Compiler *compiler, Node *expression)
{
    if (expression->kind != NODE_STARRED)
        return generate(compiler, expression);
    generate(compiler, expression->operand);
    emit(compiler, UNPACK_SEQUENCE, 1);
}

void generate_annotated(Compiler *compiler, Node *node)
{
    Node *target = node->assignment.target;
    if (node->assignment.value) {
        generate(compiler, node->assignment.value);
        generate_store(compiler, target);
    } else {
        /* The parts of `a.b: int` and `a[b]: int` are evaluated, though nothing is assigned. */
        for (int i = 0; i < node_child_counts[target->kind]; i++) {
            generate(compiler, target->children[i]);
            emit(compiler, POP_TOP, 0);
        }
    }
    if (node->is_quoted) {
        generate(compiler, node->assignment.annotation->operand);
        emit_with_name(compiler, LOAD_NAME, name_from_text(compiler->work, "__annotations__"));
        emit_identifier(compiler, target->variable->name);
        emit(compiler, STORE_SUBSCR, 0);
    } else if (node->number) {
        emit_variable(compiler, compiler->scope->conditions, USE_LOAD);
        emit_value_steal(compiler, int_new(node->number));
        emit(compiler, SET_ADD, 1);
        emit(compiler, POP_TOP, 0);
    }
}

static void emit_jump_unless_format(Compiler *compiler, Comparison comparison, int format,
                                    Label *label)
{
    emit(compiler, LOAD_FAST, 0);
    emit_value_steal(compiler, int_new(format));
    emit(compiler, COMPARE_OP, comparison);
    emit_jump(compiler, POP_JUMP_IF_FALSE, label);
}

static void emit_format_check(Compiler *compiler)
{
    Label is_known = {0};
    emit_jump_unless_format(compiler, GREATER, LAST_VALUE_FORMAT, &is_known);
    emit_object(compiler, AS_OBJECT(&NotImplementedError));
    emit(compiler, RAISE_VARARGS, 1);
    place_label(compiler, &is_known);
}

/* Gives the number of pairs loaded. */
static int generate_annotation(Compiler *compiler, Name *name, Node *annotation)
{
    if (!annotation)
        return 0;
    emit_identifier(compiler, name);
    generate_type(compiler, annotation->operand);
    return 1;
}

static void write_signature(Compiler *compiler, Node *function)
{
    emit_format_check(compiler);
    int count = 0;
    FOR_NODES(parameter, function->definition.parameters)
        count += generate_annotation(compiler, parameter->assignment.target->variable->name,
                                     parameter->assignment.annotation);
    count += generate_annotation(compiler, name_from_text(compiler->work, "return"),
                                 function->definition.returns);
    emit(compiler, BUILD_MAP, count);
    emit(compiler, RETURN_VALUE, 0);
}

static void generate_variables(Compiler *compiler, const Scope *owner, bool as_source)
{
    emit(compiler, BUILD_MAP, 0);
    for (int i = 0; i < owner->annotated.count; i++) {
        const Node *node = owner->annotated.items[i];
        Node *annotation = node->assignment.annotation;
        Label skip = {0};
        compiler->where = node->where;
        if (node->number) {
            emit_value_steal(compiler, int_new(node->number));
            emit_implicit(compiler, owner->conditions->name->text, USE_LOAD);
            emit(compiler, CONTAINS_OP, 0);
            emit_jump(compiler, POP_JUMP_IF_FALSE, &skip);
        }
        emit_identifier(compiler, node->assignment.target->variable->name);
        if (as_source)
            emit_object(compiler, keep_steal(compiler, str_from_utf8(annotation->literal->text,
                                                                     annotation->literal->length)));
        else
            generate_type(compiler, annotation->operand);
        emit(compiler, MAP_ADD, 1);
        place_label(compiler, &skip);
    }
    emit(compiler, RETURN_VALUE, 0);
}

static void write_variables(Compiler *compiler, Node *first)
{
    Label as_values = {0};
    emit_jump_unless_format(compiler, EQUAL, SOURCE_FORMAT, &as_values);
    generate_variables(compiler, compiler->scope->parent, true);
    place_label(compiler, &as_values);
    emit_format_check(compiler);
    generate_variables(compiler, compiler->scope->parent, false);
}

void emit_annotate(Compiler *compiler, Scope *owner)
{
    emit_function(compiler, owner->annotations,
                  owner->kind == SCOPE_FUNCTION ? write_signature : write_variables);
}
