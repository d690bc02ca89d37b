/* folding.c: makes the objects for literals, and works out operations whose operands are constant.
 *
 * Folding runs the runtime's own operators, so it cannot disagree with them. Whatever raises is
 * left to raise when the program gets there. The model says how large a result may be.
 *
 * Seen from Python: `lambda: 'z' * 4096` returns the same object each time, and with 4097 a new
 * one. */
#include <string.h>

#include "runtime/identity/model.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "src/compiler/passes.h"

/* These two hold whatever the model says, so that compiling stays quick. */
enum { MOST_NESTED_ITEMS = 1024, MOST_BITS_EVER = 1 << 20 };

static Object *read_number(Compiler *compiler, const Node *node)
{
    const char *text = node->literal->text;
    size_t length = node->literal->length;
    bool is_imaginary = (text[length - 1] | 0x20) == 'j';
    bool is_whole = strspn(text, "0123456789_") == length;
    if (is_whole || (text[0] == '0' && strchr("xob", text[1] | 0x20))) {
        Object *integer = int_parse(text, length, 0);
        if (integer || !error_matches(&ValueError))
            return integer;
        OWNED Object *error = error_take();
        OWNED Object *reason = object_str(error);
        if (reason)
            fail_at(compiler->work, node->where,
                    "%s - Consider hexadecimal for huge integer literals to avoid decimal "
                    "conversion limits.",
                    str_utf8(reason, NULL));
        return NULL;
    }
    double value;
    if (!float_parse(text, length - is_imaginary, &value))
        return NULL;
    return is_imaginary ? complex_new(0, value) : float_new(value);
}

static void become_constant_steal(Compiler *compiler, Node *node, Object *value)
{
    node->kind = NODE_CONSTANT;
    node->value = keep_steal(compiler, value);
}

static void become_result_steal(Compiler *compiler, Node *node, Object *result)
{
    if (!result) {
        if (!error_catch(&Exception))
            compiler->work->failed = true;
        return;
    }
    /* A long chain of + would otherwise hold every partial sum. */
    if (node->kind == NODE_BINARY) {
        unkeep(compiler, node->pair.right->value);
        unkeep(compiler, node->pair.left->value);
    }
    become_constant_steal(compiler, node, result);
    node->is_folded = true;
}

static bool is_constant(const Node *node)
{
    return node->kind == NODE_CONSTANT;
}

bool are_constants(const Node *first)
{
    while (first && is_constant(first))
        first = first->next;
    return !first;
}

Object *tuple_of_constants_peek(Compiler *compiler, Node *first)
{
    Object *tuple = tuple_new(node_count(first));
    Object **place = tuple ? tuple_items(tuple) : NULL;
    for (Node *item = first; place && item; item = item->next)
        *place++ = incref(item->value);
    return keep_steal(compiler, tuple);
}

static bool is_sequence(Object *value)
{
    return value->kind == KIND_STR || value->kind == KIND_BYTES || value->kind == KIND_TUPLE;
}

/* What is left of a budget after a tuple's items, and theirs. */
static int64_t spend_on_items(Object *value, int64_t budget)
{
    if (value->kind != KIND_TUPLE)
        return budget;
    budget -= tuple_length(value);
    for (ssize_t i = 0; budget >= 0 && i < tuple_length(value); i++)
        budget = spend_on_items(tuple_items(value)[i], budget);
    return budget;
}

/* The limit that a sequence like this one would pass at a new length, or ORIGIN_FOLDED. */
static OriginSort judge_length(Object *sequence, double length)
{
    if (sequence->kind == KIND_TUPLE)
        return length > model->fold_tuple ? ORIGIN_OVER_TUPLE_LIMIT : ORIGIN_FOLDED;
    return length > model->fold_str ? ORIGIN_OVER_STR_LIMIT : ORIGIN_FOLDED;
}

/* Sizes are doubles here, so that no product overflows. */
static double as_size(Object *integer)
{
    return int_is_big(integer) ? int_sign(integer) * 0x1p64 : (double)int_value(integer);
}

static OriginSort judge_repeat(Object *sequence, Object *times)
{
    OriginSort sort = judge_length(sequence, (double)object_length(sequence) * as_size(times));
    if (sort == ORIGIN_FOLDED && as_size(times) > 1 &&
        spend_on_items(sequence, (int64_t)(MOST_NESTED_ITEMS / as_size(times))) < 0)
        return ORIGIN_OVER_TUPLE_LIMIT;
    return sort;
}

static OriginSort judge(Object *left, Operator operation, Object *right)
{
    if (is_int(left) && is_int(right) && int_sign(left) && int_sign(right)) {
        double size = (double)int_bit_length(left);
        double bits = operation == OPERATOR_MULTIPLY     ? size + (double)int_bit_length(right)
                      : operation == OPERATOR_LEFT_SHIFT ? size + as_size(right)
                      : operation == OPERATOR_POWER      ? size * as_size(right)
                                                         : 0;
        return bits > (model->old_folder ? MOST_BITS_EVER : FOLDED_INT_BITS) ? ORIGIN_OVER_INT_LIMIT
                                                                             : ORIGIN_FOLDED;
    }
    if (operation == OPERATOR_MULTIPLY && is_sequence(left) && is_int(right))
        return judge_repeat(left, right);
    if (operation == OPERATOR_MULTIPLY && is_sequence(right) && is_int(left))
        return judge_repeat(right, left);
    if (operation == OPERATOR_ADD && model->old_folder && is_sequence(left) && is_sequence(right))
        return judge_length(left, (double)(object_length(left) + object_length(right)));
    return ORIGIN_FOLDED;
}

static void fold_binary(Compiler *compiler, Node *node)
{
    Object *left = node->pair.left->value, *right = node->pair.right->value;
    if (node->variant == OPERATOR_MODULO && is_sequence(left))
        return;
    OriginSort sort = judge(left, node->variant, right);
    if (sort == ORIGIN_FOLDED)
        become_result_steal(compiler, node, object_binary(left, right, node->variant));
    else
        node->folding_limit = sort;
}

static void fold_unary(Compiler *compiler, Node *node)
{
    const Node *operand = node->operand;
    /* ~True warns, and that is for the running program to do. */
    if (node->variant == UNARY_TILDE && operand->value->kind == KIND_BOOL)
        return;
    become_result_steal(compiler, node, object_unary(operand->value, node->variant));
    if (model->old_folder && node->variant == UNARY_MINUS && !operand->is_folded &&
        !operand->is_parenthesized)
        node->is_folded = false;
}

static void fold_slice(Compiler *compiler, Node *node)
{
    Object *bounds[3];
    for (int i = 0; i < 3; i++) {
        const Node *bound = node->pair.right->children[i];
        if (bound && (!is_constant(bound) || bound->is_folded))
            return;
        bounds[i] = bound ? bound->value : None;
    }
    OWNED Object *slice = slice_new(bounds[0], bounds[1], bounds[2]);
    become_result_steal(compiler, node,
                        slice ? object_get_item(node->pair.left->value, slice) : NULL);
}

static void fold_subscript(Compiler *compiler, Node *node)
{
    const Node *key = node->pair.right;
    if (is_constant(key))
        become_result_steal(compiler, node, object_get_item(node->pair.left->value, key->value));
    else if (key->kind == NODE_SLICE && model->fold_slices)
        fold_slice(compiler, node);
}

void fold(Compiler *compiler, Node *node)
{
    switch (node->kind) {
    case NODE_NUMBER:
        return become_constant_steal(compiler, node, read_number(compiler, node));
    case NODE_STRING:
        return become_constant_steal(compiler, node,
                                     str_from_utf8(node->literal->text, node->literal->length));
    case NODE_BYTES:
        return become_constant_steal(
            compiler, node, bytes_new(node->literal->text, (ssize_t)node->literal->length));
    case NODE_TUPLE:
        if (node->variant == USE_LOAD && are_constants(node->items)) {
            node->kind = NODE_CONSTANT;
            node->value = tuple_of_constants_peek(compiler, node->items);
            node->is_folded = node->is_display = true;
        }
        return;
    case NODE_UNARY:
        if (is_constant(node->operand))
            fold_unary(compiler, node);
        return;
    case NODE_BINARY:
        if (is_constant(node->pair.left) && is_constant(node->pair.right))
            fold_binary(compiler, node);
        return;
    case NODE_SUBSCRIPT:
        if (node->variant == USE_LOAD && is_constant(node->pair.left))
            fold_subscript(compiler, node);
        return;
    default:
        return;
    }
}
