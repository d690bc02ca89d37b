/* checks.c: mistakes that the grammar lets through, and valid code that is probably a mistake.
 *
 * Seen from Python: these are found in the whole unit before any of it runs, dead code included. */
#include "runtime/identity/model.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/set.h"
#include "runtime/objects/str.h"
#include "src/compiler/passes.h"

/* Adds a name to a set, and says whether it was there already. */
static bool repeats(Compiler *compiler, Map *seen, const void *name)
{
    void **place = map_place(compiler->work, seen, (uintptr_t)name);
    bool was_there = place && *place;
    if (place)
        *place = seen;
    return was_there;
}

void check_binding(Compiler *compiler, const Name *name, Location where, Use use)
{
    if (name_is(name, "__debug__"))
        fail_at(compiler->work, where, "cannot %s __debug__",
                use == USE_DELETE ? "delete" : "assign to");
}

static void check_keywords(Compiler *compiler, Node *first, const char *if_repeated)
{
    Map seen = {0};
    FOR_NODES(keyword, first) {
        if (!keyword->name)
            continue;
        check_binding(compiler, keyword->name, keyword->where, USE_STORE);
        if (first->next && repeats(compiler, &seen, keyword->name))
            fail_at(compiler->work, keyword->where, "%s: %s", if_repeated, keyword->name->text);
    }
}

/* Of a list of targets or of patterns. UNPACK_EX has 12 bits for each side of the star. */
static void check_star(Compiler *compiler, const Node *node, NodeKind kind, const char *if_several)
{
    Node *star = node_find(node->items, kind);
    if (!star)
        return;
    int after = node_count(star->next);
    if (node_find(star->next, kind))
        fail_at(compiler->work, node->where, "%s", if_several);
    else if (after > 0xfff || node_count(node->items) - after - 1 > 0xfff)
        fail_at(compiler->work, node->where, "too many expressions in star-unpacking assignment");
}

static void check_jump(Compiler *compiler, const Node *node)
{
    Scope *scope = compiler->scope;
    bool returns = node->kind == NODE_RETURN;
    const char *word = returns ? "return" : node->kind == NODE_BREAK ? "break" : "continue";
    if (compiler->context & (returns ? IN_FINALLY : IN_FINALLY_SINCE_LOOP))
        warn_at(compiler->work, node->where, "'%s' in a 'finally' block", word);
    if (returns && scope->kind != SCOPE_FUNCTION)
        fail_at(compiler->work, node->where, "'return' outside function");
    else if (compiler->context & (returns ? IN_EXCEPT_STAR : IN_EXCEPT_STAR_SINCE_LOOP))
        fail_at(compiler->work, node->where,
                "'break', 'continue' and 'return' cannot appear in an except* block");
    else if (!returns && !(compiler->context & IN_LOOP))
        fail_at(compiler->work, node->where,
                node->kind == NODE_BREAK ? "'%s' outside loop" : "'%s' not properly in loop", word);
    if (returns && node->operand && !scope->valued_return)
        scope->valued_return = node;
}

static void check_not_in_annotation(Compiler *compiler, const Node *node)
{
    if (compiler->scope->kind == SCOPE_ANNOTATION)
        fail_at(compiler->work, node->where, "%s cannot be used within %s", node_description(node),
                compiler->scope->description);
}

static void check_yield(Compiler *compiler, const Node *node)
{
    Scope *scope = compiler->scope;
    bool delegates = node->kind == NODE_YIELD_FROM;
    check_not_in_annotation(compiler, node);
    if (scope->kind >= SCOPE_GENERATOR)
        fail_at(compiler->work, node->where, "'yield' inside %s", node_description(scope->node));
    else if (scope->kind != SCOPE_FUNCTION)
        fail_at(compiler->work, node->where, "'yield%s' outside function",
                delegates ? " from" : "");
    else if (delegates && scope->awaits)
        fail_at(compiler->work, node->where, "'yield from' inside async function");
    scope->yields = true;
}

static void check_await(Compiler *compiler, const Node *node)
{
    Scope *scope = compiler->scope;
    check_not_in_annotation(compiler, node);
    if (scope->kind >= SCOPE_GENERATOR)
        scope->awaits = true;
    else if (!scope->awaits)
        fail_at(compiler->work, node->where, "'await' outside %sfunction",
                scope->kind == SCOPE_FUNCTION ? "async " : "");
}

void check_node(Compiler *compiler, const Node *node)
{
    Workspace *work = compiler->work;
    switch (node->kind) {
    case NODE_STARRED:
        return fail_at(work, node->where,
                       node->variant == USE_STORE
                           ? "starred assignment target must be in a list or tuple"
                           : "can't use starred expression here");
    case NODE_TUPLE:
    case NODE_LIST:
        if (node->variant == USE_STORE)
            check_star(compiler, node, NODE_STARRED, "multiple starred expressions in assignment");
        return;
    case NODE_CALL:
        return check_keywords(compiler, node->call.keywords, "keyword argument repeated");
    case NODE_WALRUS:
        check_not_in_annotation(compiler, node);
        if (compiler->context & IN_ITERABLE)
            fail_at(work, node->where,
                    "assignment expression cannot be used in a comprehension iterable expression");
        return;
    case NODE_YIELD:
    case NODE_YIELD_FROM:
        return check_yield(compiler, node);
    case NODE_AWAIT:
        return check_await(compiler, node);
    case NODE_BREAK:
    case NODE_CONTINUE:
    case NODE_RETURN:
        return check_jump(compiler, node);
    case NODE_FOR:
    case NODE_WITH:
        if (node->is_async && !compiler->scope->awaits)
            fail_at(work, node->where, "'async %s' outside async function",
                    node->kind == NODE_FOR ? "for" : "with");
        return;
    case NODE_NONLOCAL:
        if (compiler->scope->kind == SCOPE_MODULE)
            fail_at(work, node->where, "nonlocal declaration not allowed at module level");
        return;
    case NODE_IMPORT_FROM:
        if (!node->items && compiler->scope->kind != SCOPE_MODULE) {
            Location star = {node->where.end_line, node->where.end_line, node->where.end_column - 1,
                             node->where.end_column};
            fail_at(work, star, "import * only allowed at module level");
        }
        return;
    default:
        return;
    }
}

/* ---- Patterns */

typedef struct {
    Map seen;
    Vector targets;
} Captures;

static void add_capture(Compiler *compiler, Captures *captures, Node *target, Location where)
{
    if (target && repeats(compiler, &captures->seen, target->variable))
        fail_at(compiler->work, where, "multiple assignments to name '%s' in pattern",
                target->spelling->text);
    else if (target)
        vector_add(compiler->work, &captures->targets, target);
}

static void check_subpattern(Compiler *compiler, Node *pattern, bool may_always_match,
                             Captures *captures);

static void check_alternatives(Compiler *compiler, Node *pattern, bool may_always_match,
                               Captures *captures)
{
    Captures first = {0};
    check_subpattern(compiler, pattern->items, false, &first);
    FOR_NODES(alternative, pattern->items->next) {
        Captures own = {0};
        check_subpattern(compiler, alternative, may_always_match && !alternative->next, &own);
        bool agrees = own.targets.count == first.targets.count;
        for (int i = 0; agrees && i < own.targets.count; i++)
            agrees = map_get(&first.seen, (uintptr_t)((Node *)own.targets.items[i])->variable);
        if (!agrees)
            fail_at(compiler->work, pattern->where, "alternative patterns bind different names");
    }
    for (int i = 0; i < first.targets.count; i++)
        add_capture(compiler, captures, first.targets.items[i], pattern->where);
}

static void check_keys(Compiler *compiler, const Node *pattern)
{
    OWNED Object *seen = set_from_iterable(&set_type, NULL);
    FOR_NODES(pair, pattern->pair.left) {
        const Node *key = pair->pair.left;
        if (error_pending() || key->kind != NODE_CONSTANT)
            continue;
        if (object_contains(seen, key->value) == YES) {
            const char *shown = str_utf8(keep_steal(compiler, object_repr(key->value)), NULL);
            return fail_at(compiler->work, pattern->where,
                           "mapping pattern checks duplicate key (%s)", shown);
        }
        compiler->work->failed |= !set_insert(seen, key->value);
    }
    compiler->work->failed |= !seen;
}

static void check_subpattern(Compiler *compiler, Node *pattern, bool may_always_match,
                             Captures *captures)
{
    if (!may_descend(compiler->work))
        return;
    switch (pattern->kind) {
    case NODE_CAPTURE_PATTERN:
    case NODE_STAR_PATTERN: {
        Node *target = pattern->assignment.target;
        if (pattern->assignment.value)
            check_subpattern(compiler, pattern->assignment.value, may_always_match, captures);
        else if (!may_always_match && target)
            fail_at(compiler->work, pattern->where,
                    "name capture '%s' makes remaining patterns unreachable",
                    target->spelling->text);
        else if (!may_always_match)
            fail_at(compiler->work, pattern->where,
                    "wildcard makes remaining patterns unreachable");
        return add_capture(compiler, captures, target, pattern->where);
    }
    case NODE_OR_PATTERN:
        return check_alternatives(compiler, pattern, may_always_match, captures);
    case NODE_SEQUENCE_PATTERN:
        check_star(compiler, pattern, NODE_STAR_PATTERN,
                   "multiple starred names in sequence pattern");
        FOR_NODES(item, pattern->items)
            check_subpattern(compiler, item, true, captures);
        return;
    case NODE_MAPPING_PATTERN:
        check_keys(compiler, pattern);
        FOR_NODES(pair, pattern->pair.left)
            check_subpattern(compiler, pair->pair.right, true, captures);
        return add_capture(compiler, captures, pattern->pair.right, pattern->where);
    case NODE_CLASS_PATTERN:
        check_keywords(compiler, pattern->call.keywords,
                       "attribute name repeated in class pattern");
        FOR_NODES(item, pattern->call.arguments)
            check_subpattern(compiler, item, true, captures);
        FOR_NODES(keyword, pattern->call.keywords)
            check_subpattern(compiler, keyword->operand, true, captures);
        return;
    default:
        return;
    }
}

void check_pattern(Compiler *compiler, Node *pattern, bool may_always_match)
{
    check_subpattern(compiler, pattern, may_always_match, &(Captures){0});
}

/* ---- Warnings */

/* The name of the type that an expression is bound to have, or NULL. */
static const char *evident_type(const Node *node)
{
    static const char *const names[NODE_LAMBDA + 1] = {
        [NODE_FSTRING] = "str",
        [NODE_TUPLE] = "tuple",
        [NODE_LIST] = "list",
        [NODE_LIST_COMPREHENSION] = "list",
        [NODE_SET] = "set",
        [NODE_SET_COMPREHENSION] = "set",
        [NODE_DICT] = "dict",
        [NODE_DICT_COMPREHENSION] = "dict",
        [NODE_GENERATOR] = "generator",
        [NODE_LAMBDA] = "function",
    };
    if (node->kind == NODE_CONSTANT)
        return node->value->type->name;
    return node->kind <= NODE_LAMBDA ? names[node->kind] : NULL;
}

static bool has_no_fixed_identity(const Node *node)
{
    return node->kind == NODE_CONSTANT && node->value != None && node->value != Ellipsis &&
           node->value->kind != KIND_BOOL;
}

static void warn_of_identity(Compiler *compiler, const Node *node)
{
    const Node *left = node->pair.left;
    FOR_NODES(relation, node->pair.right) {
        const Node *literal = has_no_fixed_identity(left) ? left : relation->operand;
        bool is_negated = relation->variant == RELATION_IS_NOT;
        left = relation->operand;
        if ((relation->variant != RELATION_IS && !is_negated) || !has_no_fixed_identity(literal))
            continue;
        Name *sort = name_format(compiler->work, model->is_warning == WARN_TYPED ? "'%s'" : "a",
                                 evident_type(literal));
        return warn_at(compiler->work, node->where,
                       "\"is%s\" with %s literal. Did you mean \"%s\"?", is_negated ? " not" : "",
                       sort->text, is_negated ? "!=" : "==");
    }
}

static void warn_of_subscript(Compiler *compiler, const Node *container, const Node *key)
{
    const char *type = evident_type(container), *key_type = evident_type(key);
    if (!type || !strcmp(type, "dict"))
        return;
    bool is_sequence = !strcmp(type, "str") || !strcmp(type, "bytes") || !strcmp(type, "tuple") ||
                       !strcmp(type, "list");
    if (!is_sequence)
        warn_at(compiler->work, container->where,
                "'%s' object is not subscriptable; perhaps you missed a comma?", type);
    else if (key_type && !(key->kind == NODE_CONSTANT && is_int(key->value)))
        warn_at(compiler->work, container->where,
                "%s indices must be integers or slices, not %s; perhaps you missed a comma?", type,
                key_type);
}

void warn_of_node(Compiler *compiler, const Node *node)
{
    if (node->kind == NODE_COMPARISON && model->is_warning != WARN_NEVER) {
        warn_of_identity(compiler, node);
    } else if (node->kind == NODE_SUBSCRIPT && node->variant == USE_LOAD) {
        warn_of_subscript(compiler, node->pair.left, node->pair.right);
    } else if (node->kind == NODE_CALL) {
        const Node *callee = node->call.callee;
        if (callee && callee->kind != NODE_LAMBDA && evident_type(callee))
            warn_at(compiler->work, callee->where,
                    "'%s' object is not callable; perhaps you missed a comma?",
                    evident_type(callee));
    } else if (node->kind == NODE_ASSERT) {
        const Node *test = node->pair.left;
        if ((test->kind == NODE_TUPLE || test->is_display) && test->items)
            warn_at(compiler->work, node->where,
                    "assertion is always true, perhaps remove parentheses?");
    }
}
