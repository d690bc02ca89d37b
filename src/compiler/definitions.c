/* definitions.c: the bodies of modules, functions and classes, and the code that defines them.
 *
 * A body is compiled once, to a constant of the body around it. Running `def` makes a new function
 * from that constant, with the defaults and cells of the moment. */
#include <stdlib.h>

#include "runtime/identity/intern.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "src/compiler/emit.h"

typedef void (*Writer)(Compiler *compiler, Node *node);

static Name *qualify(Compiler *compiler, const Scope *scope)
{
    const Scope *outer = scope->parent->body;
    while (outer->kind == SCOPE_ANNOTATION && outer->parent)
        outer = outer->parent->body;
    const Node *target = scope->node->kind == NODE_FUNCTION || scope->node->kind == NODE_CLASS
                             ? scope->node->definition.target
                             : NULL;
    if (target && scope == scope->node->scope->annotations && scope->node->kind == NODE_FUNCTION)
        return name_format(compiler->work, "%s.%s", qualify(compiler, scope->node->scope)->text,
                           scope->name->text);
    if (outer->kind == SCOPE_MODULE || (target && target->variable->marks & IS_GLOBAL))
        return scope->name;
    return name_format(compiler->work, outer->kind == SCOPE_FUNCTION ? "%s.<locals>.%s" : "%s.%s",
                       outer->qualified_name->text, scope->name->text);
}

void emit_function(Compiler *compiler, Scope *scope, Writer write)
{
    if (!compiler->assembly->is_reachable || !may_descend(compiler->work))
        return;
    if (!scope->code) {
        Assembly assembly;
        scope->qualified_name = qualify(compiler, scope);
        assembly_start(compiler, &assembly, scope);
        write(compiler, scope->node);
        scope->code = assembly_finish_peek(compiler);
    }
    for (int i = 0; i < scope->frees.count; i++)
        emit(compiler, LOAD_CLOSURE, scope_slot(compiler->assembly->scope, scope->frees.items[i]));
    if (scope->frees.count)
        emit(compiler, BUILD_TUPLE, scope->frees.count);
    emit_object(compiler, scope->code);
    emit(compiler, MAKE_FUNCTION, 0);
    if (scope->frees.count)
        emit(compiler, SET_FUNCTION_PART, PART_CLOSURE);
}

static void emit_store_name(Compiler *compiler, const char *name)
{
    emit_with_name(compiler, STORE_NAME, name_from_text(compiler->work, name));
}

/* ---- Docstrings */

static ssize_t count_spaces(Object *text, ssize_t at, ssize_t most)
{
    ssize_t count = 0;
    while (count < most && at + count < str_length(text) && str_at(text, at + count) == ' ')
        count++;
    return count;
}

static ssize_t next_line(Object *text, ssize_t at)
{
    ssize_t newline = str_search(text, cached_character_peek('\n'), at, str_length(text));
    return newline < 0 ? str_length(text) : newline + 1;
}

/* A docstring loses its first line's indentation, and what its other lines have in common. */
static Object *dedent(Object *written)
{
    bool has_tabs = str_search(written, cached_character_peek('\t'), 0, str_length(written)) >= 0;
    OWNED Object *text =
        has_tabs ? object_call_method(written, NAME(expandtabs), NO_ARGS) : incref(written);
    if (!text)
        return NULL;
    ssize_t length = str_length(text), margin = length;
    for (ssize_t at = next_line(text, 0); at < length; at = next_line(text, at)) {
        ssize_t spaces = count_spaces(text, at, length);
        if (spaces < margin && at + spaces < length && str_at(text, at + spaces) != '\n')
            margin = spaces;
    }
    margin = margin < length ? margin : 0;
    if (!margin && !count_spaces(text, 0, 1))
        return GIVE(text);
    BUILDER(builder);
    for (ssize_t at = 0, end; at < length; at = end) {
        end = next_line(text, at);
        builder_add_slice(&builder, text, at + count_spaces(text, at, at ? margin : length), end);
    }
    return builder_finish(&builder);
}

/* Gives the statements after the docstring. */
static Node *take_docstring(Compiler *compiler, Node *first)
{
    const Node *text = first && first->kind == NODE_EXPRESSION ? first->operand : NULL;
    if (!text || text->kind != NODE_CONSTANT || text->is_folded || text->value->kind != KIND_STR)
        return first;
    Object *doc = keep_steal(compiler, dedent(text->value));
    if (compiler->scope->kind == SCOPE_FUNCTION) {
        compiler->assembly->doc = doc;
        vector_add(compiler->work, &compiler->assembly->constants, doc);
    } else {
        compiler->where = text->where;
        emit_object(compiler, doc);
        emit_store_name(compiler, "__doc__");
    }
    return first->next;
}

/* ---- Bodies */

static void write_function(Compiler *compiler, Node *node)
{
    generate_block(compiler, take_docstring(compiler, node->definition.body));
}

static void write_lambda(Compiler *compiler, Node *node)
{
    compiler->where = node->definition.body->where;
    generate(compiler, node->definition.body);
    emit(compiler, RETURN_VALUE, 0);
}

static void write_lazy(Compiler *compiler, Node *node)
{
    generate_type(compiler, node->operand);
    emit(compiler, RETURN_VALUE, 0);
}

static void prepare_annotations(Compiler *compiler, const Scope *scope)
{
    if (scope->stores_annotations) {
        emit(compiler, BUILD_MAP, 0);
        emit_store_name(compiler, "__annotations__");
    } else if (scope->conditions) {
        emit(compiler, BUILD_SET, 0);
        emit_variable(compiler, scope->conditions, USE_STORE);
    }
}

/* The names that methods assign as self.name, sorted. */
static void emit_static_attributes(Compiler *compiler, Vector *names)
{
    if (names->count > 1)
        qsort(names->items, names->count, sizeof(Name *), name_order);
    Vector unique = {0};
    for (int i = 0; i < names->count; i++)
        if (i == 0 || names->items[i] != names->items[i - 1])
            vector_add(compiler->work, &unique, name_object_peek(compiler, names->items[i]));
    emit_object(compiler,
                keep_steal(compiler, tuple_from_array((Object **)unique.items, unique.count)));
    emit_store_name(compiler, "__static_attributes__");
}

/* type() fills the two cells once the class exists. */
static void write_class(Compiler *compiler, Node *node)
{
    Scope *scope = node->scope;
    int line = (node->definition.decorators ? node->definition.decorators : node)->where.line;
    compiler->where = (Location){line, line, 0, 0};
    emit_with_name(compiler, LOAD_NAME, name_from_text(compiler->work, "__name__"));
    emit_store_name(compiler, "__module__");
    emit_identifier(compiler, scope->qualified_name);
    emit_store_name(compiler, "__qualname__");
    emit_object(compiler, keep_steal(compiler, int_new(line)));
    emit_store_name(compiler, "__firstlineno__");
    if (node->definition.type_parameters) {
        emit_implicit(compiler, ".type_params", USE_LOAD);
        emit_store_name(compiler, "__type_params__");
    }
    if (scope->dict_cell) {
        emit(compiler, LOAD_LOCALS, 0);
        emit_variable(compiler, scope->dict_cell, USE_STORE);
    }
    prepare_annotations(compiler, scope);

    generate_block(compiler, take_docstring(compiler, node->definition.body));

    if (scope->annotations) {
        emit_annotate(compiler, scope);
        emit_store_name(compiler, "__annotate_func__");
    }
    emit_static_attributes(compiler, &scope->attributes_of_self);
    if (scope->dict_cell) {
        emit(compiler, LOAD_CLOSURE, scope->dict_cell->slot);
        emit_store_name(compiler, "__classdictcell__");
    }
    if (scope->class_cell) {
        emit(compiler, LOAD_CLOSURE, scope->class_cell->slot);
        emit(compiler, COPY, 1);
        emit_store_name(compiler, "__classcell__");
        emit(compiler, RETURN_VALUE, 0);
    }
}

Object *generate_unit_peek(Compiler *compiler, Scope *module, Node *body)
{
    Assembly assembly;
    module->qualified_name = module->name;
    compiler->where = body ? body->where : (Location){1, 1, 0, 0};
    assembly_start(compiler, &assembly, module);
    prepare_annotations(compiler, module);
    if (module->annotations) {
        emit_annotate(compiler, module);
        emit_store_name(compiler, "__annotate__");
    }
    if (compiler->source->mode == MODE_EVAL) {
        generate(compiler, body);
        emit(compiler, RETURN_VALUE, 0);
    } else {
        generate_block(compiler,
                       compiler->source->mode == MODE_EXEC ? take_docstring(compiler, body) : body);
    }
    return assembly_finish_peek(compiler);
}

/* ---- Definitions */

static void emit_lazy(Compiler *compiler, Node *lazy)
{
    if (lazy)
        emit_function(compiler, lazy->scope, write_lazy);
    else
        emit_object(compiler, None);
}

/* Binds each of them, and loads a tuple of them all. */
static void generate_type_parameters(Compiler *compiler, Node *first)
{
    FOR_NODES(parameter, first) {
        emit_identifier(compiler, parameter->assignment.target->spelling);
        emit_lazy(compiler, parameter->assignment.annotation);
        emit_lazy(compiler, parameter->assignment.value);
        emit(compiler, MAKE_TYPE_PARAMETER, parameter->variant);
        emit(compiler, COPY, 1);
        generate_store(compiler, parameter->assignment.target);
    }
    emit(compiler, BUILD_TUPLE, node_count(first));
}

/* Loads the function, class or alias, without its defaults and decorators. */
static void generate_defined(Compiler *compiler, Node *node)
{
    Node *type_parameters = node->definition.type_parameters;
    if (node->kind == NODE_TYPE_ALIAS) {
        emit_identifier(compiler, node->scope->name);
        generate_type_parameters(compiler, type_parameters);
        emit_lazy(compiler, node->definition.body);
        return emit(compiler, MAKE_TYPE_ALIAS, 0);
    }
    if (type_parameters)
        generate_type_parameters(compiler, type_parameters);
    if (node->kind == NODE_CLASS) {
        if (type_parameters)
            emit_implicit(compiler, ".type_params", USE_STORE);
        emit(compiler, LOAD_BUILD_CLASS, 0);
        emit_function(compiler, node->scope, write_class);
        emit_identifier(compiler, node->scope->name);
        return generate_arguments(compiler, node->definition.parameters, 2);
    }
    if (node->scope->annotations)
        emit_annotate(compiler, node->scope);
    emit_function(compiler, node->scope, node->kind == NODE_LAMBDA ? write_lambda : write_function);
    if (node->scope->annotations)
        emit(compiler, SET_FUNCTION_PART, PART_ANNOTATE);
    if (type_parameters)
        emit(compiler, SET_FUNCTION_PART, PART_TYPE_PARAMETERS);
}

static void write_generic(Compiler *compiler, Node *node)
{
    generate_defined(compiler, node);
    emit(compiler, RETURN_VALUE, 0);
}

/* Loads a tuple of the positional defaults, or a dict of the keyword-only ones, if there are any.
 */
static bool generate_defaults(Compiler *compiler, Node *node, bool of_keywords)
{
    int count = 0;
    FOR_NODES(parameter, node->definition.parameters) {
        if (!parameter->assignment.value ||
            (parameter->variant == PASS_KEYWORD_ONLY) != of_keywords)
            continue;
        if (of_keywords)
            emit_identifier(compiler, parameter->assignment.target->variable->name);
        generate(compiler, parameter->assignment.value);
        count++;
    }
    if (count)
        emit(compiler, of_keywords ? BUILD_MAP : BUILD_TUPLE, count);
    return count;
}

static void apply_decorators(Compiler *compiler, const Node *decorator)
{
    if (!decorator || !may_descend(compiler->work))
        return;
    apply_decorators(compiler, decorator->next);
    compiler->where = decorator->where;
    emit(compiler, CALL_FUNCTION, 1);
}

void generate_definition(Compiler *compiler, Node *node)
{
    bool is_function = node->kind == NODE_FUNCTION || node->kind == NODE_LAMBDA;
    FOR_NODES(decorator, node->definition.decorators)
        generate(compiler, decorator);
    bool has_defaults = is_function && generate_defaults(compiler, node, false);
    bool has_keyword_defaults = is_function && generate_defaults(compiler, node, true);
    if (node->definition.type_parameters) {
        emit_function(compiler, node->scope->parent, write_generic);
        emit(compiler, CALL_FUNCTION, 0);
    } else {
        generate_defined(compiler, node);
    }
    if (has_keyword_defaults)
        emit(compiler, SET_FUNCTION_PART, PART_KEYWORD_DEFAULTS);
    if (has_defaults)
        emit(compiler, SET_FUNCTION_PART, PART_DEFAULTS);
    apply_decorators(compiler, node->definition.decorators);
    compiler->where = node->where;
    if (node->definition.target)
        emit_variable(compiler, node->definition.target->variable, USE_STORE);
}
