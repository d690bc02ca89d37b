/* patterns.c: bytecode for `match`.
 *
 * A pattern consumes the value on top of the stack. If it fails, it jumps into a row of POP_TOPs,
 * at the one that will clear away what it had unpacked.
 *
 * Seen from Python: a pattern that fails binds no name. So if a test comes after a capture, the
 * captured values wait in places under the subject until the whole pattern has matched. */
#include "runtime/objects/int.h"
#include "src/compiler/emit.h"

typedef struct {
    int depth;     /* of the stack once it has been cleared */
    Label *labels; /* by the number of values to pop */
    int capacity;
} Failure;

typedef struct {
    Vector waiting; /* the Variables that have places, from the top down */
    Map places;     /* from each to its place, counting from 1 */
    int top_of_places;
    bool must_wait;
    Failure *failure;
} Matching;

static void emit_failing_jump(Compiler *compiler, Opcode opcode, Failure *failure)
{
    if (!compiler->assembly->is_reachable || compiler->work->failed)
        return;
    int extra = compiler->assembly->depth - 1 - failure->depth;
    while (extra >= failure->capacity)
        if (!workspace_grow(compiler->work, &failure->labels, &failure->capacity, sizeof(Label)))
            return;
    emit_jump(compiler, opcode, &failure->labels[extra]);
}

static void place_failure(Compiler *compiler, Failure *failure)
{
    for (int extra = failure->capacity - 1; extra >= 0; extra--) {
        place_label(compiler, &failure->labels[extra]);
        if (extra)
            emit(compiler, POP_TOP, 0);
    }
}

/* answer -- */
static void require(Compiler *compiler, Matching *matching)
{
    emit_failing_jump(compiler, POP_JUMP_IF_FALSE, matching->failure);
}

/* values -- last ... first; it fails if they are None */
static void require_values(Compiler *compiler, Matching *matching, int count)
{
    emit(compiler, COPY, 1);
    emit_object(compiler, None);
    emit(compiler, IS_OP, 1);
    require(compiler, matching);
    emit(compiler, count ? UNPACK_SEQUENCE : POP_TOP, count);
}

static void generate_capture(Compiler *compiler, Matching *matching, Node *target)
{
    if (target && !matching->must_wait)
        return generate_store(compiler, target);
    if (target) {
        int place = (int)(intptr_t)map_get(&matching->places, (uintptr_t)target->variable);
        emit(compiler, SWAP, compiler->assembly->depth - matching->top_of_places + place);
    }
    emit(compiler, POP_TOP, 0);
}

static void generate_pattern(Compiler *compiler, Matching *matching, Node *pattern);

static bool is_wildcard(const Node *pattern)
{
    return (pattern->kind == NODE_CAPTURE_PATTERN || pattern->kind == NODE_STAR_PATTERN) &&
           !pattern->assignment.target;
}

/* With `*_`, the items that matter are fetched by index and the rest are never touched. */
static void generate_indexed_items(Compiler *compiler, Matching *matching, Node *first)
{
    int index = 0, count = node_count(first);
    bool is_from_end = false;
    for (Node *item = first; item; item = item->next, index++) {
        is_from_end |= item->kind == NODE_STAR_PATTERN;
        if (is_wildcard(item))
            continue;
        emit(compiler, COPY, 1);
        if (is_from_end)
            emit(compiler, GET_LEN, 0);
        emit_value_steal(compiler, int_new(is_from_end ? count - index : index));
        if (is_from_end)
            emit(compiler, BINARY_OP, OPERATOR_SUBTRACT);
        emit(compiler, BINARY_SUBSCR, 0);
        generate_pattern(compiler, matching, item);
    }
    emit(compiler, POP_TOP, 0);
}

static void generate_sequence_pattern(Compiler *compiler, Matching *matching, Node *first)
{
    const Node *star = node_find(first, NODE_STAR_PATTERN);
    int count = node_count(first);
    emit(compiler, MATCH_SEQUENCE, star ? 2 * (count - 1) + 1 : 2 * count);
    require(compiler, matching);
    bool wants_any = false;
    FOR_NODES(item, first)
        wants_any |= !is_wildcard(item);
    if (!wants_any || (star && is_wildcard(star)))
        return generate_indexed_items(compiler, matching, first);
    emit_unpack(compiler, first, NODE_STAR_PATTERN);
    FOR_NODES(item, first)
        generate_pattern(compiler, matching, item);
}

static void generate_mapping_pattern(Compiler *compiler, Matching *matching, Node *pattern)
{
    int count = node_count(pattern->pair.left);
    emit(compiler, MATCH_MAPPING, count);
    require(compiler, matching);
    /* A key is in no other list, so the keys can be linked into one. */
    FOR_NODES(pair, pattern->pair.left)
        pair->pair.left->next = pair->next ? pair->next->pair.left : NULL;
    Node *keys = count ? pattern->pair.left->pair.left : NULL;
    if (are_constants(keys))
        emit_constant_items(compiler, keys, false);
    else
        generate_sequence(compiler, NODE_TUPLE, keys, 0);
    emit(compiler, MATCH_KEYS, 0);
    require_values(compiler, matching, count);
    FOR_NODES(pair, pattern->pair.left)
        generate_pattern(compiler, matching, pair->pair.right);
    if (pattern->pair.right)
        emit(compiler, COPY_DICT_WITHOUT_KEYS, 0);
    generate_capture(compiler, matching, pattern->pair.right);
    emit(compiler, POP_TOP, 0);
}

static void generate_class_pattern(Compiler *compiler, Matching *matching, Node *pattern)
{
    int count = node_count(pattern->call.arguments);
    generate(compiler, pattern->call.callee);
    emit_keyword_names(compiler, pattern->call.keywords);
    emit(compiler, MATCH_CLASS, count);
    require_values(compiler, matching, count + node_count(pattern->call.keywords));
    FOR_NODES(item, pattern->call.arguments)
        generate_pattern(compiler, matching, item);
    FOR_NODES(keyword, pattern->call.keywords)
        generate_pattern(compiler, matching, keyword->operand);
}

/* Each but the last works on a copy of the subject. */
static void generate_alternatives(Compiler *compiler, Matching *matching, Node *alternative)
{
    Failure *outer = matching->failure;
    Label matched = {0}, end = {0};
    for (; alternative->next; alternative = alternative->next) {
        Failure failure = {.depth = compiler->assembly->depth};
        matching->failure = &failure;
        emit(compiler, COPY, 1);
        generate_pattern(compiler, matching, alternative);
        emit_jump(compiler, JUMP, &matched);
        place_failure(compiler, &failure);
    }
    matching->failure = outer;
    generate_pattern(compiler, matching, alternative);
    emit_jump(compiler, JUMP, &end);
    place_label(compiler, &matched);
    emit(compiler, POP_TOP, 0);
    place_label(compiler, &end);
}

static void generate_value_pattern(Compiler *compiler, Matching *matching, Node *value)
{
    bool is_singleton =
        value->kind == NODE_CONSTANT && (value->value == None || value->value->kind == KIND_BOOL);
    generate(compiler, value);
    emit(compiler, is_singleton ? IS_OP : COMPARE_OP, is_singleton ? 0 : EQUAL);
    require(compiler, matching);
}

static void generate_pattern(Compiler *compiler, Matching *matching, Node *pattern)
{
    if (!may_descend(compiler->work))
        return;
    compiler->where = pattern->where;
    switch (pattern->kind) {
    case NODE_VALUE_PATTERN:
        return generate_value_pattern(compiler, matching, pattern->operand);
    case NODE_OR_PATTERN:
        return generate_alternatives(compiler, matching, pattern->items);
    case NODE_SEQUENCE_PATTERN:
        return generate_sequence_pattern(compiler, matching, pattern->items);
    case NODE_MAPPING_PATTERN:
        return generate_mapping_pattern(compiler, matching, pattern);
    case NODE_CLASS_PATTERN:
        return generate_class_pattern(compiler, matching, pattern);
    default:
        if (pattern->assignment.value) {
            emit(compiler, COPY, 1);
            generate_pattern(compiler, matching, pattern->assignment.value);
        }
        return generate_capture(compiler, matching, pattern->assignment.target);
    }
}

/* Lists what a pattern captures, and finds whether any test runs after a capture. */
static void plan_captures(Compiler *compiler, Matching *matching, Node *node)
{
    if (!may_descend(compiler->work))
        return;
    if (node->kind == NODE_NAME && node->variant == USE_STORE) {
        void **place = map_place(compiler->work, &matching->places, (uintptr_t)node->variable);
        if (place && !*place) {
            vector_add(compiler->work, &matching->waiting, node->variable);
            *place = (void *)(intptr_t)matching->waiting.count;
        }
    }
    if (node->kind == NODE_VALUE_PATTERN || node->kind >= NODE_SEQUENCE_PATTERN)
        matching->must_wait |= matching->waiting.count > 0;
    for (int i = 0; i < node_child_counts[node->kind]; i++)
        FOR_NODES(child, node->children[i])
            plan_captures(compiler, matching, child);
}

/* subject -- subject */
static void generate_case_test(Compiler *compiler, Node *node, Failure *failure)
{
    Matching matching = {.failure = failure};
    compiler->where = node->clause.target->where;
    if (!is_wildcard(node->clause.target)) {
        plan_captures(compiler, &matching, node->clause.target);
        int places = matching.must_wait ? matching.waiting.count : 0;
        for (int i = 0; i < places; i++)
            emit_object(compiler, None);
        matching.top_of_places = compiler->assembly->depth;
        emit(compiler, COPY, places + 1);
        generate_pattern(compiler, &matching, node->clause.target);
        for (int i = 0; i < places; i++)
            emit_variable(compiler, matching.waiting.items[i], USE_STORE);
    }
    if (node->clause.test &&
        (failure->capacity ||
         workspace_grow(compiler->work, &failure->labels, &failure->capacity, sizeof(Label))))
        generate_jump_if(compiler, node->clause.test, false, &failure->labels[0]);
}

void generate_match(Compiler *compiler, Node *node)
{
    Label end = {0};
    generate(compiler, node->clause.test);
    FOR_NODES(clause, node->clause.body) {
        Failure failure = {.depth = compiler->assembly->depth};
        generate_case_test(compiler, clause, &failure);
        emit(compiler, POP_TOP, 0);
        generate_block(compiler, clause->clause.body);
        emit_jump(compiler, JUMP, &end);
        place_failure(compiler, &failure);
    }
    emit(compiler, POP_TOP, 0);
    place_label(compiler, &end);
}
