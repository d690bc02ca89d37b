/* expressions.c: operators, from the loosest to the tightest.
 *
 * The binary operators from `|` to `*` share one function and a table of precedences. */
#include "src/parser/grammar.h"

typedef enum {
    NOT_BINARY,
    BITWISE_OR,
    BITWISE_XOR,
    BITWISE_AND,
    SHIFT,
    SUM,
    PRODUCT,
} Precedence;

static const uint8_t precedences[TOKEN_KIND_COUNT] = {
    [TOKEN_BAR] = BITWISE_OR,   [TOKEN_CARET] = BITWISE_XOR, [TOKEN_AMPERSAND] = BITWISE_AND,
    [TOKEN_LEFT_SHIFT] = SHIFT, [TOKEN_RIGHT_SHIFT] = SHIFT, [TOKEN_PLUS] = SUM,
    [TOKEN_MINUS] = SUM,        [TOKEN_STAR] = PRODUCT,      [TOKEN_SLASH] = PRODUCT,
    [TOKEN_PERCENT] = PRODUCT,  [TOKEN_AT] = PRODUCT,        [TOKEN_DOUBLE_SLASH] = PRODUCT,
};

_Static_assert(TOKEN_AT - TOKEN_PLUS == OPERATOR_MATRIX_MULTIPLY &&
                   TOKEN_GREATER_EQUAL - TOKEN_LESS == GREATER_EQUAL,
               "operator tokens are in the order of Operator and Comparison");

bool starts_expression(TokenKind kind)
{
    static const bool starters[TOKEN_KIND_COUNT] = {
        [TOKEN_NAME] = true,
        [TOKEN_NUMBER] = true,
        [TOKEN_STRING] = true,
        [TOKEN_FSTRING_START] = true,
        [TOKEN_LEFT_PARENTHESIS] = true,
        [TOKEN_LEFT_BRACKET] = true,
        [TOKEN_LEFT_BRACE] = true,
        [TOKEN_ELLIPSIS] = true,
        [TOKEN_PLUS] = true,
        [TOKEN_MINUS] = true,
        [TOKEN_TILDE] = true,
        [TOKEN_STAR] = true,
        [TOKEN_FALSE] = true,
        [TOKEN_NONE] = true,
        [TOKEN_TRUE] = true,
        [TOKEN_AWAIT] = true,
        [TOKEN_LAMBDA] = true,
        [TOKEN_NOT] = true,
    };
    return starters[kind];
}

static Node *parse_factor(Parser *parser);
static Node *parse_inversion(Parser *parser);

static Node *reject_inversion(Parser *parser)
{
    Location where = parse_inversion(parser)->where;
    return reject(parser, where, "'not' after an operator must be parenthesized");
}

/* power: ['await'] primary ['**' factor] */
static Node *parse_power(Parser *parser)
{
    Position start = parser->token->start;
    bool awaits = accept(parser, TOKEN_AWAIT);
    Node *base = parse_primary(parser);
    if (awaits)
        base = node_with_operand(parser, NODE_AWAIT, start, base);
    if (!accept(parser, TOKEN_DOUBLE_STAR))
        return base;
    Node *power = node_with_pair(parser, NODE_BINARY, start, base, parse_factor(parser));
    power->variant = OPERATOR_POWER;
    return power;
}

/* factor: ('+' | '-' | '~') factor | power */
static Node *parse_factor(Parser *parser)
{
    if (!may_descend(parser->work))
        return parser_stop(parser);
    TokenKind sign = parser->token->kind;
    if (sign != TOKEN_PLUS && sign != TOKEN_MINUS && sign != TOKEN_TILDE)
        return parse_power(parser);
    Node *node = node_open(parser, NODE_UNARY);
    node->variant = sign == TOKEN_PLUS    ? UNARY_PLUS
                    : sign == TOKEN_MINUS ? UNARY_MINUS
                                          : UNARY_TILDE;
    node->operand = at(parser, TOKEN_NOT) ? reject_inversion(parser) : parse_factor(parser);
    return node_finish(parser, node);
}

/* binary: factor (operator factor)*, for the operators that bind at least as tightly as `loosest`
 */
static Node *parse_binary(Parser *parser, int loosest)
{
    Position start = parser->token->start;
    Node *left = parse_factor(parser);
    for (TokenKind kind; precedences[kind = parser->token->kind] >= loosest;) {
        advance(parser);
        if (at(parser, TOKEN_NOT) && precedences[kind] >= SUM)
            return reject_inversion(parser);
        Node *right = parse_binary(parser, precedences[kind] + 1);
        left = node_with_pair(parser, NODE_BINARY, start, left, right);
        left->variant = kind - TOKEN_PLUS;
    }
    return left;
}

Node *parse_bitwise_or(Parser *parser)
{
    return parse_binary(parser, BITWISE_OR);
}

/* relation: '<' | '<=' | '==' | '!=' | '>' | '>=' | 'is' ['not'] | ['not'] 'in'
 * Gives -1 if there is none. */
static int accept_relation(Parser *parser)
{
    TokenKind kind = parser->token->kind;
    if (kind >= TOKEN_LESS && kind <= TOKEN_GREATER_EQUAL) {
        advance(parser);
        return kind - TOKEN_LESS;
    }
    if (accept(parser, TOKEN_IS))
        return accept(parser, TOKEN_NOT) ? RELATION_IS_NOT : RELATION_IS;
    if (kind == TOKEN_NOT && peek(parser) == TOKEN_IN)
        advance(parser);
    if (accept(parser, TOKEN_IN))
        return kind == TOKEN_NOT ? RELATION_NOT_IN : RELATION_IN;
    return -1;
}

/* comparison: bitwise_or (relation bitwise_or)* */
static Node *parse_comparison(Parser *parser)
{
    Position start = parser->token->start;
    Node *left = parse_bitwise_or(parser);
    NodeList relations = {0};
    for (int relation; (relation = accept_relation(parser)) >= 0;) {
        append(&relations,
               node_with_operand(parser, NODE_RELATION, start, parse_bitwise_or(parser)));
        relations.last->variant = relation;
    }
    return relations.first ? node_with_pair(parser, NODE_COMPARISON, start, left, relations.first)
                           : left;
}

/* inversion: 'not' inversion | comparison */
static Node *parse_inversion(Parser *parser)
{
    if (!at(parser, TOKEN_NOT) || !may_descend(parser->work))
        return parse_comparison(parser);
    Node *node = node_open(parser, NODE_NOT);
    node->operand = parse_inversion(parser);
    return node_finish(parser, node);
}

/* operand (joint operand)* */
ALWAYS_INLINE Node *parse_joined(Parser *parser, Rule operand, TokenKind joint, NodeKind kind)
{
    Position start = parser->token->start;
    Node *first = operand(parser);
    if (!at(parser, joint))
        return first;
    NodeList operands = {first, first};
    while (accept(parser, joint))
        append(&operands, operand(parser));
    return node_with_operand(parser, kind, start, first);
}

/* conjunction: inversion ('and' inversion)* */
static Node *parse_conjunction(Parser *parser)
{
    return parse_joined(parser, parse_inversion, TOKEN_AND, NODE_AND);
}

/* disjunction: conjunction ('or' conjunction)* */
Node *parse_disjunction(Parser *parser)
{
    return parse_joined(parser, parse_conjunction, TOKEN_OR, NODE_OR);
}

/* A second expression has come straight after `first`. Say why, where there is a good guess. */
static void reject_neighbour(Parser *parser, const Node *first, Position start)
{
    bool is_name = first->kind == NODE_NAME;
    bool is_old_statement =
        is_name && (name_is(first->name, "print") || name_is(first->name, "exec"));
    bool has_bad_prefix = is_name && at(parser, TOKEN_STRING);
    bool splits_string = first->kind == NODE_STRING || first->kind == NODE_FSTRING;
    bool in_brackets = parser->token->depth && !has_bad_prefix;
    if (!is_old_statement && !splits_string && !in_brackets)
        return;
    Attempt attempt = attempt_start(parser);
    Node *second = at(parser, TOKEN_LAMBDA) ? parse_lambda(parser) : parse_disjunction(parser);
    if (parser->work->failed)
        attempt_undo(parser, attempt);
    else if (is_old_statement)
        reject(parser, since(parser, start),
               "Missing parentheses in call to '%s'. Did you mean %s(...)?", first->name->text,
               first->name->text);
    else if (splits_string && (at(parser, TOKEN_STRING) || at(parser, TOKEN_FSTRING_START)))
        reject(parser, second->where, "invalid syntax. Is this intended to be part of the string?");
    else if (in_brackets)
        reject(parser, since(parser, start), "invalid syntax. Perhaps you forgot a comma?");
    else
        attempt_undo(parser, attempt);
    reject_token(parser);
}

/* expression: lambda | disjunction ['if' disjunction 'else' expression] */
Node *parse_expression(Parser *parser)
{
    if (at(parser, TOKEN_LAMBDA))
        return parse_lambda(parser);
    Position start = parser->token->start;
    Node *value = parse_disjunction(parser);
    if (UNLIKELY(starts_expression(parser->token->kind)) && !parser->work->failed)
        reject_neighbour(parser, value, start);
    if (!accept(parser, TOKEN_IF))
        return value;

    Node *node = node_new(parser, NODE_CONDITIONAL, start);
    node->branch.body = value;
    node->branch.test = parse_disjunction(parser);
    if (!at(parser, TOKEN_ELSE) && !at(parser, TOKEN_COLON))
        return reject(parser, since(parser, start), "expected 'else' after 'if' expression");
    expect(parser, TOKEN_ELSE);
    if (!starts_expression(parser->token->kind))
        return reject(parser, here(parser),
                      "expected expression after 'else', but statement is given");
    node->branch.otherwise = parse_expression(parser);
    return node_finish(parser, node);
}

/* named_expression: [NAME ':='] expression */
Node *parse_named_expression(Parser *parser)
{
    Position start = parser->token->start;
    Node *left = parse_expression(parser);
    if (UNLIKELY(at(parser, TOKEN_ASSIGN)))
        reject_assignment_in_expression(parser, left);
    if (!at(parser, TOKEN_WALRUS))
        return left;
    if (left->kind != NODE_NAME || left->is_parenthesized)
        return reject(parser, left->where, "cannot use assignment expressions with %s",
                      node_description(left));
    advance(parser);
    Node *node = node_new(parser, NODE_WALRUS, start);
    node->assignment.target = make_target(parser, left, USE_STORE);
    node->assignment.value = parse_expression(parser);
    return node_finish(parser, node);
}

/* starred: '*' bitwise_or */
static Node *parse_starred(Parser *parser)
{
    Node *node = node_open(parser, NODE_STARRED);
    node->operand = parse_bitwise_or(parser);
    return node_finish(parser, node);
}

/* star_expression: starred | expression */
Node *parse_star_expression(Parser *parser)
{
    return at(parser, TOKEN_STAR) ? parse_starred(parser) : parse_expression(parser);
}

/* star_named_expression: starred | named_expression */
Node *parse_star_named_expression(Parser *parser)
{
    return at(parser, TOKEN_STAR) ? parse_starred(parser) : parse_named_expression(parser);
}

Node *parse_bare_tuple(Parser *parser, Rule item)
{
    Position start = parser->token->start;
    Node *first = item(parser);
    if (!at(parser, TOKEN_COMMA))
        return first;
    NodeList items = {first, first};
    while (accept(parser, TOKEN_COMMA) && starts_expression(parser->token->kind))
        append(&items, item(parser));
    return node_with_operand(parser, NODE_TUPLE, start, first);
}

/* star_expressions: star_expression (',' star_expression)* [','] */
Node *parse_star_expressions(Parser *parser)
{
    return parse_bare_tuple(parser, parse_star_expression);
}

/* yield_or_values: 'yield' 'from' expression | 'yield' [star_expressions] | star_expressions */
Node *parse_yield_or_values(Parser *parser)
{
    if (!at(parser, TOKEN_YIELD))
        return parse_star_expressions(parser);
    Node *node = node_open(parser, peek(parser) == TOKEN_FROM ? NODE_YIELD_FROM : NODE_YIELD);
    if (accept(parser, TOKEN_FROM))
        node->operand = parse_expression(parser);
    else if (starts_expression(parser->token->kind))
        node->operand = parse_star_expressions(parser);
    return node_finish(parser, node);
}
