/* displays.c: tuples, lists, sets and dicts written out, and the arguments of calls.
 *
 * Items are pushed and then collected by one instruction. After a star, or when there are many, the
 * container is made first and the rest are added to it one by one. */
#include "runtime/objects/tuple.h"
#include "src/compiler/emit.h"

enum { MOST_PUSHED_ITEMS = 30 };

void generate_item(Compiler *compiler, Node *item, bool is_set, int distance)
{
    bool is_starred = item->kind == NODE_STARRED;
    generate(compiler, is_starred ? item->operand : item);
    if (is_starred)
        emit(compiler, is_set ? SET_UPDATE : LIST_EXTEND, distance);
    else
        emit(compiler, is_set ? SET_ADD : LIST_APPEND, distance);
}

void generate_entry(Compiler *compiler, Node *pair, int distance)
{
    if (pair->pair.left)
        generate(compiler, pair->pair.left);
    generate(compiler, pair->pair.right);
    emit(compiler, pair->pair.left ? MAP_ADD : DICT_UPDATE, distance);
}

/* `pushed` items are on the stack already. */
void generate_sequence(Compiler *compiler, NodeKind kind, Node *first, int pushed)
{
    bool is_set = kind == NODE_SET;
    int count = node_count(first);
    if (kind != NODE_TUPLE && count > (is_set ? 2 : MOST_PUSHED_ITEMS) && are_constants(first)) {
        emit(compiler, is_set ? BUILD_SET : BUILD_LIST, 0);
        emit_constant_items(compiler, first, is_set);
        return emit(compiler, is_set ? SET_UPDATE : LIST_EXTEND, 1);
    }
    Node *item = first;
    for (; item && item->kind != NODE_STARRED && pushed < MOST_PUSHED_ITEMS;
         item = item->next, pushed++)
        generate(compiler, item);
    if (kind == NODE_TUPLE && !item)
        return emit(compiler, BUILD_TUPLE, pushed);
    emit(compiler, is_set ? BUILD_SET : BUILD_LIST, pushed);
    FOR_NODES(rest, item)
        generate_item(compiler, rest, is_set, 1);
    if (kind == NODE_TUPLE)
        emit(compiler, LIST_TO_TUPLE, 0);
}

void generate_dict(Compiler *compiler, Node *node)
{
    Node *pair = node->items;
    int count = 0;
    for (; pair && pair->pair.left && 2 * count < MOST_PUSHED_ITEMS; pair = pair->next, count++) {
        generate(compiler, pair->pair.left);
        generate(compiler, pair->pair.right);
    }
    emit(compiler, BUILD_MAP, count);
    FOR_NODES(rest, pair)
        generate_entry(compiler, rest, 1);
}

/* ---- Calls */

static bool has_stars(const Node *call)
{
    FOR_NODES(keyword, call->call.keywords)
        if (!keyword->name)
            return true;
    return node_find(call->call.arguments, NODE_STARRED);
}

/* Makes a dict of the keywords up to the next `**`, and gives that. */
static Node *generate_named_keywords(Compiler *compiler, Node *keyword)
{
    int count = 0;
    for (; keyword && keyword->name; keyword = keyword->next, count++) {
        emit_identifier(compiler, keyword->name);
        generate(compiler, keyword->operand);
    }
    emit(compiler, BUILD_MAP, count);
    return keyword;
}

static void generate_starred_call(Compiler *compiler, Node *call, int pushed)
{
    Node *first = call->call.arguments;
    if (!pushed && !first)
        emit_object(compiler, EMPTY_TUPLE);
    else if (!pushed && first->kind == NODE_STARRED && !first->next)
        generate(compiler, first->operand);
    else
        generate_sequence(compiler, NODE_TUPLE, first, pushed);

    /* In f(*args, **kwargs) there is nothing to merge, so the mapping need not be copied. */
    Node *keyword = call->call.keywords;
    if (keyword && !keyword->name && !keyword->next) {
        generate(compiler, keyword->operand);
        keyword = NULL;
    } else if (keyword) {
        keyword = generate_named_keywords(compiler, keyword);
    }
    while (keyword) {
        if (keyword->name) {
            keyword = generate_named_keywords(compiler, keyword);
        } else {
            generate(compiler, keyword->operand);
            keyword = keyword->next;
        }
        emit(compiler, DICT_MERGE, 1);
    }
    emit(compiler, CALL_FUNCTION_EX, call->call.keywords != NULL);
}

/* `opcode` is the form without keywords. */
static void generate_plain_call(Compiler *compiler, Node *call, Opcode opcode, int count)
{
    for (Node *argument = call->call.arguments; argument; argument = argument->next, count++)
        generate(compiler, argument);
    for (Node *keyword = call->call.keywords; keyword; keyword = keyword->next, count++)
        generate(compiler, keyword->operand);
    if (call->call.keywords)
        emit_keyword_names(compiler, call->call.keywords);
    emit(compiler, opcode + (call->call.keywords != NULL), count);
}

void generate_arguments(Compiler *compiler, Node *call, int pushed)
{
    if (has_stars(call))
        generate_starred_call(compiler, call, pushed);
    else
        generate_plain_call(compiler, call, CALL_FUNCTION, pushed);
}

/* Whether this is super() with no arguments, in a method. */
static bool is_plain_super(Compiler *compiler, const Node *node)
{
    if (node->kind != NODE_CALL || node->call.arguments || node->call.keywords ||
        node->call.callee->kind != NODE_NAME || !name_is(node->call.callee->spelling, "super") ||
        compiler->scope->kind != SCOPE_FUNCTION)
        return false;
    const Node *first = compiler->scope->node->definition.parameters;
    const Variable *class =
        scope_find(compiler->scope, name_from_text(compiler->work, "__class__"));
    return first && first->variant <= PASS_EITHER_WAY && class && class->owner &&
           class->owner != class;
}

void generate_call(Compiler *compiler, Node *node)
{
    Node *callee = node->call.callee;
    if (callee->kind != NODE_ATTRIBUTE || has_stars(node)) {
        generate(compiler, callee);
        return generate_arguments(compiler, node, 0);
    }
    compiler->where = callee->where;
    bool is_super = is_plain_super(compiler, callee->operand);
    if (is_super) {
        generate(compiler, callee->operand->call.callee);
        emit_implicit(compiler, "__class__", USE_LOAD);
        emit_variable(compiler, compiler->scope->locals.items[0], USE_LOAD);
    } else {
        generate(compiler, callee->operand);
    }
    blame_attribute(compiler, callee);
    emit_with_name(compiler, is_super ? LOAD_SUPER_METHOD : LOAD_METHOD, callee->name);
    compiler->where = node->where;
    blame_attribute(compiler, callee);
    generate_plain_call(compiler, node, CALL_METHOD, 0);
}
