/* targets.c: the left of an assignment.
 *
 * A target is parsed as an expression, since nothing says that it is one until the `=` comes, and
 * is checked afterwards. */
#include "src/parser/grammar.h"

static bool is_single_target(const Node *node)
{
    return node->kind == NODE_NAME || node->kind == NODE_ATTRIBUTE || node->kind == NODE_SUBSCRIPT;
}

Node *make_target(Parser *parser, Node *node, Use use)
{
    if (!may_descend(parser->work))
        return parser_stop(parser);
    node->variant = use;
    if (is_single_target(node))
        return node;
    if (node->kind == NODE_STARRED && use == USE_STORE) {
        make_target(parser, node->operand, use);
    } else if (node->kind == NODE_TUPLE || node->kind == NODE_LIST) {
        FOR_NODES(item, node->items)
            make_target(parser, item, use);
    } else {
        return reject(parser, node->where, "cannot %s %s",
                      use == USE_STORE ? "assign to" : "delete", node_description(node));
    }
    return node;
}

/* It stops short of comparisons, so that the `in` of a loop is left alone. */
static Node *parse_unchecked_target(Parser *parser)
{
    return at(parser, TOKEN_STAR) ? parse_star_expression(parser) : parse_bitwise_or(parser);
}

/* target: ['*'] (NAME | attribute | subscript | '(' targets ')' | '[' targets ']') */
Node *parse_target(Parser *parser)
{
    return make_target(parser, parse_unchecked_target(parser), USE_STORE);
}

/* loop_targets: target (',' target)* [','] 'in' */
Node *parse_loop_targets(Parser *parser, const char *if_no_in)
{
    Node *targets = parse_bare_tuple(parser, parse_unchecked_target);
    if (!at(parser, TOKEN_IN) && if_no_in)
        return reject(parser, here(parser), "%s", if_no_in);
    make_target(parser, targets, USE_STORE);
    expect(parser, TOKEN_IN);
    return targets;
}

/* Whether `node == something` would be a plain comparison, and so perhaps what was meant. */
static bool could_be_compared(const Node *node)
{
    switch (node->kind) {
    case NODE_TUPLE:
    case NODE_LIST:
    case NODE_GENERATOR:
    case NODE_STARRED:
        return false;
    case NODE_CONSTANT:
        return node->value == Ellipsis;
    case NODE_COMPARISON:
    case NODE_NOT:
    case NODE_AND:
    case NODE_OR:
    case NODE_CONDITIONAL:
    case NODE_LAMBDA:
    case NODE_YIELD:
    case NODE_YIELD_FROM:
        return node->is_parenthesized;
    default:
        return true;
    }
}

/* At an `=` that cannot be an assignment. It leaves the mistake to the caller if it has no advice.
 */
void reject_assignment_in_expression(Parser *parser, Node *left)
{
    if (parser->work->failed || !could_be_compared(left))
        return;
    Attempt attempt = attempt_start(parser);
    advance(parser);
    Node *right = parse_bitwise_or(parser);
    if (parser->work->failed || at(parser, TOKEN_ASSIGN) || at(parser, TOKEN_WALRUS))
        attempt_undo(parser, attempt);
    else if (left->kind == NODE_NAME && !left->is_parenthesized)
        reject(parser, location_between(left->where, right->where),
               "invalid syntax. Maybe you meant '==' or ':=' instead of '='?");
    else
        reject(parser, left->where,
               "cannot assign to %s here. Maybe you meant '==' instead of '='?",
               node_description(left));
}

/* assignment: (targets '=')+ yield_or_values */
static void finish_assignment(Parser *parser, Node *node, Node *value)
{
    NodeList targets = {0};
    if (!is_single_target(value))
        reject_assignment_in_expression(parser, value);
    while (at(parser, TOKEN_ASSIGN)) {
        if (value->kind == NODE_YIELD && !value->is_parenthesized)
            reject(parser, value->where, "assignment to yield expression not possible");
        append(&targets, make_target(parser, value, USE_STORE));
        advance(parser);
        value = parse_yield_or_values(parser);
    }
    node->assignment.target = targets.first;
    node->assignment.value = value;
}

/* augmented: single_target AUGMENTED yield_or_values */
static void finish_augmented(Parser *parser, Node *node, Node *target)
{
    node->variant = parser->token->operation - TOKEN_PLUS;
    if (!is_single_target(target))
        reject(parser, target->where, "'%s' is an illegal expression for augmented assignment",
               node_description(target));
    node->assignment.target = make_target(parser, target, USE_STORE);
    advance(parser);
    node->assignment.value = parse_yield_or_values(parser);
}

/* annotated: single_target ':' expression ['=' yield_or_values] */
static void finish_annotated(Parser *parser, Node *node, Node *target)
{
    if (!is_single_target(target) && !starts_expression(peek(parser)))
        reject_token(parser);
    advance(parser);
    node->assignment.annotation = parse_annotation(parser, parse_expression);
    if (target->kind == NODE_TUPLE || target->kind == NODE_LIST)
        reject(parser, target->where, "only single target (not %s) can be annotated",
               node_description(target));
    else if (!is_single_target(target))
        reject(parser, target->where, "illegal target for annotation");
    node->assignment.target = make_target(parser, target, USE_STORE);
    if (accept(parser, TOKEN_ASSIGN))
        node->assignment.value = parse_yield_or_values(parser);
}

/* assignment | augmented | annotated | yield_or_values */
Node *parse_assignment_or_expression(Parser *parser)
{
    Position start = parser->token->start;
    Node *first = parse_yield_or_values(parser), *node;
    if (at(parser, TOKEN_ASSIGN))
        finish_assignment(parser, node = node_new(parser, NODE_ASSIGN, start), first);
    else if (at(parser, TOKEN_AUGMENTED))
        finish_augmented(parser, node = node_new(parser, NODE_AUGMENTED, start), first);
    else if (at(parser, TOKEN_COLON))
        finish_annotated(parser, node = node_new(parser, NODE_ANNOTATED, start), first);
    else
        return node_with_operand(parser, NODE_EXPRESSION, start, first);
    return node_finish(parser, node);
}
