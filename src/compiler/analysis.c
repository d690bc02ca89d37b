/* analysis.c: the first walk over the tree, which opens scopes and notes what each does with names.
 *
 * Children are visited in the order in which they run, each in the scope where it runs: a default
 * value belongs to the scope around its function, and so does a comprehension's first iterable. */
#include "src/compiler/passes.h"

static void visit(Compiler *compiler, Node *node);

static void visit_all(Compiler *compiler, Node *first)
{
    FOR_NODES(node, first)
        visit(compiler, node);
}

static void visit_within(Compiler *compiler, Node *first, int entered, int left)
{
    int context = compiler->context;
    compiler->context = (context | entered) & ~left;
    visit_all(compiler, first);
    compiler->context = context;
}

/* These are the only places where a star may stand. */
static void visit_starrable(Compiler *compiler, Node *node)
{
    visit(compiler, node->kind == NODE_STARRED ? node->operand : node);
}

static void visit_items(Compiler *compiler, Node *first)
{
    FOR_NODES(item, first)
        visit_starrable(compiler, item);
}

static void visit_attribute(Compiler *compiler, Node *node)
{
    Node *object = node->operand;
    if (node->variant == USE_STORE) {
        check_binding(compiler, node->name, node->where, USE_STORE);
        Scope *class = compiler->scope->parent;
        while (class && class->kind != SCOPE_CLASS)
            class = class->parent;
        if (class && object->kind == NODE_NAME && name_is(object->name, "self"))
            vector_add(compiler->work, &class->attributes_of_self, node->name);
    }
    node->name = scope_mangle(compiler->work, compiler->scope, node->name);
    visit(compiler, object);
}

/* ---- Scopes */

typedef struct {
    Scope *scope;
    int context;
} Surroundings;

static Surroundings surroundings(const Compiler *compiler)
{
    return (Surroundings){compiler->scope, compiler->context};
}

static void return_to(Compiler *compiler, Surroundings outer)
{
    compiler->scope = outer.scope;
    compiler->context = outer.context;
}

/* After a failure it stays in the scope where it was, which does no harm. */
static Scope *enter(Compiler *compiler, ScopeKind kind, Node *node, Name *name)
{
    Scope *scope = scope_new(compiler->work, kind, compiler->scope, node, name);
    if (scope) {
        vector_add(compiler->work, &compiler->scopes, scope);
        compiler->scope = scope;
        compiler->context &= IN_ITERABLE;
    }
    return compiler->scope;
}

static Scope *enter_annotations(Compiler *compiler, Node *node)
{
    Scope *scope =
        enter(compiler, SCOPE_ANNOTATION, node, name_from_text(compiler->work, "__annotate__"));
    scope->description = "an annotation";
    mark_implicit(compiler, ".format", IS_BOUND | IS_PARAMETER);
    return scope;
}

static void visit_annotated(Compiler *compiler, Node *node)
{
    Surroundings outer = surroundings(compiler);
    Scope *scope = outer.scope;
    Node *target = node->assignment.target;
    bool is_simple = target->kind == NODE_NAME && !target->is_parenthesized;
    visit(compiler, node->assignment.value);
    if (is_simple) {
        int marks = mark_name(compiler, target, IS_BOUND | IS_ANNOTATED)->marks;
        if (scope->kind != SCOPE_MODULE && marks & (IS_GLOBAL | IS_NONLOCAL))
            fail_at(compiler->work, node->where, "annotated name '%s' can't be %s",
                    target->spelling->text, marks & IS_GLOBAL ? "global" : "nonlocal");
    } else if (target->kind != NODE_NAME || node->assignment.value) {
        visit(compiler, target);
    }

    if (!is_simple || scope->kind > SCOPE_CLASS) {
        enter_annotations(compiler, node)->is_unevaluated = true;
    } else if (node->assignment.annotation->is_quoted) {
        node->is_quoted = scope->stores_annotations = true;
    } else {
        vector_add(compiler->work, &scope->annotated, node);
        if (!scope->annotations)
            scope->annotations = enter_annotations(compiler, node);
        compiler->scope = scope->annotations;
        /* A module's annotations can be asked for while it is half run. */
        if ((outer.context & IN_BLOCK || scope->kind == SCOPE_MODULE) &&
            scope_conditions(compiler->work, scope)) {
            node->number = scope->annotated.count;
            mark_implicit(compiler, scope->conditions->name->text, 0);
        }
    }
    visit(compiler, node->assignment.annotation);
    return_to(compiler, outer);
}

static void visit_lazy(Compiler *compiler, Node *node, Name *name, const char *description)
{
    if (!node)
        return;
    Surroundings outer = surroundings(compiler);
    node->scope = enter(compiler, SCOPE_ANNOTATION, node, name);
    node->scope->description = description;
    visit_starrable(compiler, node->operand);
    return_to(compiler, outer);
}

/* Type parameters have a scope of their own, around the definition. */
static void enter_type_parameters(Compiler *compiler, Node *node, Name *name)
{
    static const char *const defaults[] = {"a TypeVar default", "a ParamSpec default",
                                           "a TypeVarTuple default"};
    if (!node->definition.type_parameters)
        return;
    Scope *scope = enter(compiler, SCOPE_ANNOTATION, node,
                         name_format(compiler->work, "<generic parameters of %s>", name->text));
    scope->description = "the definition of a generic";
    if (node->kind == NODE_CLASS) {
        scope->class_name = name;
        scope->mangles_only = NULL;
        FOR_NODES(parameter, node->definition.type_parameters)
            mark(compiler, scope,
                 scope_mangle(compiler->work, scope, parameter->assignment.target->name), 0);
        scope->mangles_only = scope;
        mark_implicit(compiler, ".type_params", IS_BOUND);
    }
    bool has_default = false;
    FOR_NODES(parameter, node->definition.type_parameters) {
        Node *target = parameter->assignment.target, *bound = parameter->assignment.annotation;
        Variable *variable = mark_name(compiler, target, IS_BOUND);
        if (variable->marks & IS_TYPE_PARAMETER)
            fail_at(compiler->work, parameter->where, "duplicate type parameter '%s'",
                    target->spelling->text);
        if (has_default && !parameter->assignment.value)
            fail_at(compiler->work, parameter->where,
                    "non-default type parameter '%s' follows default type parameter",
                    target->spelling->text);
        variable->marks |= IS_TYPE_PARAMETER;
        has_default = parameter->assignment.value;
        bool is_choice = bound && bound->operand->kind == NODE_TUPLE;
        visit_lazy(compiler, bound, target->spelling,
                   is_choice ? "a TypeVar constraint" : "a TypeVar bound");
        visit_lazy(compiler, parameter->assignment.value, target->spelling,
                   defaults[parameter->variant]);
    }
}

static void visit_parameters(Compiler *compiler, Node *first)
{
    /* *args is written before the keyword-only parameters, but has its slot after them. */
    for (int extras = 0; extras <= 1; extras++) {
        FOR_NODES(parameter, first) {
            if ((parameter->variant > PASS_KEYWORD_ONLY) != extras)
                continue;
            Node *target = parameter->assignment.target;
            Variable *variable = mark_name(compiler, target, IS_BOUND);
            if (variable->marks & IS_PARAMETER)
                fail_at(compiler->work, parameter->where,
                        "duplicate parameter '%s' in function definition", target->spelling->text);
            variable->marks |= IS_PARAMETER;
            if (extras)
                compiler->scope->code_flags |= parameter->variant == PASS_EXTRA_POSITIONS
                                                   ? CODE_STAR_ARGUMENTS
                                                   : CODE_STAR_KEYWORDS;
        }
    }
}

/* Gives NULL if the function has no annotations. */
static Scope *visit_signature(Compiler *compiler, Node *node)
{
    Surroundings outer = surroundings(compiler);
    Scope *scope = node->definition.returns ? enter_annotations(compiler, node) : NULL;
    FOR_NODES(parameter, node->definition.parameters) {
        if (!scope && parameter->assignment.annotation)
            scope = enter_annotations(compiler, node);
        visit(compiler, parameter->assignment.annotation);
    }
    visit(compiler, node->definition.returns);
    return_to(compiler, outer);
    return scope;
}

static void visit_function(Compiler *compiler, Node *node, Name *name)
{
    FOR_NODES(parameter, node->definition.parameters)
        visit(compiler, parameter->assignment.value);
    enter_type_parameters(compiler, node, name);
    Scope *annotations = visit_signature(compiler, node);
    Scope *scope = node->scope = enter(compiler, SCOPE_FUNCTION, node, name);
    scope->annotations = annotations;
    scope->awaits = node->is_async;
    visit_parameters(compiler, node->definition.parameters);
    visit_all(compiler, node->definition.body);
    if (scope->yields && scope->awaits && scope->valued_return)
        fail_at(compiler->work, scope->valued_return->where,
                "'return' with value in async generator");
}

static void visit_definition(Compiler *compiler, Node *node)
{
    Surroundings outer = surroundings(compiler);
    Node *target = node->definition.target;
    Name *name = target ? target->name : name_from_text(compiler->work, "<lambda>");
    visit_all(compiler, node->definition.decorators);
    visit(compiler, target);
    if (node->kind == NODE_TYPE_ALIAS) {
        enter_type_parameters(compiler, node, name);
        visit_lazy(compiler, node->definition.body, name, "a type alias");
        node->scope = node->definition.body->scope;
    } else if (node->kind == NODE_CLASS) {
        enter_type_parameters(compiler, node, name);
        visit(compiler, node->definition.parameters);
        node->scope = enter(compiler, SCOPE_CLASS, node, name);
        if (node->definition.type_parameters)
            mark_implicit(compiler, ".type_params", 0);
        visit_all(compiler, node->definition.body);
    } else {
        visit_function(compiler, node, name);
    }
    return_to(compiler, outer);
}

static void visit_comprehension(Compiler *compiler, Node *node)
{
    Surroundings outer = surroundings(compiler);
    Node *first = node->comprehension.clauses;
    visit_within(compiler, first->loop.iterable, IN_ITERABLE, 0);
    Scope *scope = node->scope =
        node->kind == NODE_GENERATOR
            ? enter(compiler, SCOPE_GENERATOR, node, name_from_text(compiler->work, "<genexpr>"))
            : enter(compiler, SCOPE_COMPREHENSION, node, NULL);
    if (node->kind == NODE_GENERATOR) {
        scope->yields = true;
        mark_implicit(compiler, ".0", IS_BOUND | IS_PARAMETER);
    }
    FOR_NODES(clause, first) {
        scope->awaits |= clause->is_async;
        visit_within(compiler, clause->loop.target, IN_LOOP_TARGET, 0);
        if (clause != first)
            visit_within(compiler, clause->loop.iterable, IN_ITERABLE, 0);
        visit_all(compiler, clause->loop.body);
    }
    visit_starrable(compiler, node->comprehension.element);
    return_to(compiler, outer);
    if (scope->kind != SCOPE_COMPREHENSION || !scope->awaits)
        return;
    if (outer.scope->kind < SCOPE_GENERATOR && !outer.scope->awaits)
        fail_at(compiler->work, node->where,
                "asynchronous comprehension outside of an asynchronous function");
    outer.scope->awaits = true;
}

/* ---- The walk */

static void visit_loop_body(Compiler *compiler, Node *body, Node *otherwise)
{
    visit_within(compiler, body, IN_BLOCK | IN_LOOP,
                 IN_FINALLY_SINCE_LOOP | IN_EXCEPT_STAR_SINCE_LOOP);
    visit_within(compiler, otherwise, IN_BLOCK, 0);
}

static void visit_try(Compiler *compiler, Node *node)
{
    int star = node->is_star ? IN_EXCEPT_STAR | IN_EXCEPT_STAR_SINCE_LOOP : 0;
    visit_within(compiler, node->attempt.body, IN_BLOCK, 0);
    visit_within(compiler, node->attempt.handlers, IN_BLOCK | star, 0);
    visit_within(compiler, node->attempt.otherwise, IN_BLOCK, 0);
    visit_within(compiler, node->attempt.finally, IN_BLOCK | IN_FINALLY | IN_FINALLY_SINCE_LOOP, 0);
}

static void visit_children(Compiler *compiler, Node *node)
{
    for (int i = 0; i < node_child_counts[node->kind]; i++)
        visit_all(compiler, node->children[i]);
}

static void visit(Compiler *compiler, Node *node)
{
    if (!node || !may_descend(compiler->work))
        return;
    check_node(compiler, node);
    int context = compiler->context;
    switch (node->kind) {
    case NODE_NAME:
        return mark_use(compiler, node);
    case NODE_ATTRIBUTE:
        return visit_attribute(compiler, node);
    case NODE_TUPLE:
    case NODE_LIST:
    case NODE_SET:
        visit_items(compiler, node->items);
        break;
    case NODE_CALL:
        visit(compiler, node->call.callee);
        visit_items(compiler, node->call.arguments);
        visit_all(compiler, node->call.keywords);
        break;
    case NODE_ANNOTATION:
        return visit_starrable(compiler, node->operand);
    case NODE_WALRUS:
        visit(compiler, node->assignment.value);
        if (compiler->scope->kind >= SCOPE_GENERATOR)
            return mark_inline_target(compiler, node->assignment.target);
        return visit(compiler, node->assignment.target);
    case NODE_LIST_COMPREHENSION ... NODE_GENERATOR:
        return visit_comprehension(compiler, node);
    case NODE_LAMBDA:
    case NODE_FUNCTION ... NODE_TYPE_ALIAS:
        return visit_definition(compiler, node);
    case NODE_ANNOTATED:
        return visit_annotated(compiler, node);
    case NODE_GLOBAL:
    case NODE_NONLOCAL:
        return mark_declaration(compiler, node);
    case NODE_WHILE:
        visit(compiler, node->branch.test);
        return visit_loop_body(compiler, node->branch.body, node->branch.otherwise);
    case NODE_FOR:
        visit(compiler, node->loop.iterable);
        visit(compiler, node->loop.target);
        return visit_loop_body(compiler, node->loop.body, node->loop.otherwise);
    case NODE_TRY:
        return visit_try(compiler, node);
    case NODE_CASE:
        visit(compiler, node->clause.target);
        check_pattern(compiler, node->clause.target, node->clause.test || !node->next);
        visit(compiler, node->clause.test);
        return visit_all(compiler, node->clause.body);
    case NODE_IF:
    case NODE_WITH:
    case NODE_MATCH:
        compiler->context |= IN_BLOCK;
        visit_children(compiler, node);
        compiler->context = context;
        return;
    default:
        visit_children(compiler, node);
    }
    if (!compiler->work->failed) {
        warn_of_node(compiler, node);
        fold(compiler, node);
    }
}

Scope *analyse_unit(Compiler *compiler, Node *body)
{
    Scope *module = enter(compiler, SCOPE_MODULE, NULL, name_from_text(compiler->work, "<module>"));
    visit_all(compiler, body);
    scopes_resolve(compiler->work, &compiler->scopes);
    return module;
}
