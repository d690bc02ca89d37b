/* primaries.c: atoms, displays and comprehensions, and the calls, subscripts and dots after them.
 */
#include <ctype.h>

#include "runtime/objects/int.h"
#include "src/parser/grammar.h"

Node *parse_name(Parser *parser, Use use)
{
    Position start = parser->token->start;
    Name *name = expect_name(parser);
    Node *node = node_new(parser, NODE_NAME, start);
    node->name = name;
    node->variant = use;
    return node;
}

static bool at_comprehension(const Parser *parser)
{
    return at(parser, TOKEN_FOR) || (at(parser, TOKEN_ASYNC) && peek(parser) == TOKEN_FOR);
}

/* for_clause: ['async'] 'for' loop_targets disjunction ('if' disjunction)* */
static Node *parse_for_clause(Parser *parser)
{
    bool is_async = accept(parser, TOKEN_ASYNC);
    Node *clause = node_open(parser, NODE_FOR_CLAUSE);
    clause->is_async = is_async;
    clause->loop.target = parse_loop_targets(parser, "'in' expected after for-loop variables");
    clause->loop.iterable = parse_disjunction(parser);
    NodeList conditions = {0};
    while (accept(parser, TOKEN_IF))
        append(&conditions, parse_disjunction(parser));
    clause->loop.body = conditions.first;
    return node_finish(parser, clause);
}

/* comprehension: element for_clause+, where the element has been parsed */
static Node *parse_comprehension(Parser *parser, NodeKind kind, Position start, Node *element)
{
    NodeList clauses = {0};
    while (at_comprehension(parser))
        append(&clauses, parse_for_clause(parser));
    return node_with_pair(parser, kind, start, clauses.first, element);
}

typedef struct {
    NodeKind plain, comprehension;
    Rule item;
    TokenKind closer;
} Display;

/* display: [item (for_clause+ | (',' item)* [','])] closer, where `first` is the first item */
static Node *finish_display(Parser *parser, Display display, Position start, Node *first)
{
    Node *node;
    if (first && at_comprehension(parser)) {
        node = parse_comprehension(parser, display.comprehension, start, first);
    } else {
        NodeList items = {first, first};
        while (accept(parser, TOKEN_COMMA) && !at(parser, display.closer) && !at(parser, TOKEN_FOR))
            append(&items, display.item(parser));
        if (at_comprehension(parser) && (display.plain == NODE_LIST || display.plain == NODE_SET))
            return reject(parser, location_between(first->where, items.last->where),
                          "did you forget parentheses around the comprehension target?");
        node = node_with_operand(parser, display.plain, start, first);
    }
    expect(parser, display.closer);
    return node_finish(parser, node);
}

/* parenthesized: '(' (yield | named_expression) ')' | a tuple or generator display */
static Node *parse_parenthesized(Parser *parser)
{
    static const Display tuple = {NODE_TUPLE, NODE_GENERATOR, parse_star_named_expression,
                                  TOKEN_RIGHT_PARENTHESIS};
    Position start = parser->token->start;
    advance(parser);
    if (at(parser, TOKEN_DOUBLE_STAR))
        return reject(parser, here(parser), "cannot use dict unpacking here");
    bool yields = at(parser, TOKEN_YIELD);
    Node *node = yields                     ? parse_yield_or_values(parser)
                 : at(parser, tuple.closer) ? NULL
                                            : tuple.item(parser);
    if (!node || (!yields && !at(parser, tuple.closer)))
        node = finish_display(parser, tuple, start, node);
    else if (node->kind == NODE_STARRED)
        return reject(parser, node->where, "cannot use starred expression here");
    else
        expect(parser, tuple.closer);
    node->is_parenthesized = true;
    return node;
}

/* list: '[' display ']' */
static Node *parse_list(Parser *parser)
{
    static const Display list = {NODE_LIST, NODE_LIST_COMPREHENSION, parse_star_named_expression,
                                 TOKEN_RIGHT_BRACKET};
    Position start = parser->token->start;
    advance(parser);
    return finish_display(parser, list, start, at(parser, list.closer) ? NULL : list.item(parser));
}

/* ':' expression, after a dict's key */
static Node *finish_pair(Parser *parser, Node *key)
{
    Position start = parser->token->start;
    Location colon = here(parser);
    if (!accept(parser, TOKEN_COLON)) {
        Location end = key->where;
        end.line = end.end_line;
        end.column = end.end_column - 1;
        return reject(parser, end, "':' expected after dictionary key");
    }
    if (at(parser, TOKEN_COMMA) || at(parser, TOKEN_RIGHT_BRACE))
        return reject(parser, colon, "expression expected after dictionary key and ':'");
    Node *value = parse_star_expression(parser);
    if (value->kind == NODE_STARRED)
        return reject(parser, value->where,
                      "cannot use a starred expression in a dictionary value");
    return node_with_pair(parser, NODE_PAIR, start, key, value);
}

/* pair: '**' bitwise_or | expression ':' expression */
static Node *parse_pair(Parser *parser)
{
    Position start = parser->token->start;
    if (accept(parser, TOKEN_DOUBLE_STAR))
        return node_with_pair(parser, NODE_PAIR, start, NULL, parse_bitwise_or(parser));
    return finish_pair(parser, parse_expression(parser));
}

/* braces: '{' display '}', which is a dict if it is empty or starts with a pair */
static Node *parse_braces(Parser *parser)
{
    static const Display dict = {NODE_DICT, NODE_DICT_COMPREHENSION, parse_pair, TOKEN_RIGHT_BRACE};
    static const Display set = {NODE_SET, NODE_SET_COMPREHENSION, parse_star_named_expression,
                                TOKEN_RIGHT_BRACE};
    Position start = parser->token->start;
    advance(parser);
    if (at(parser, TOKEN_RIGHT_BRACE))
        return finish_display(parser, dict, start, NULL);
    if (at(parser, TOKEN_DOUBLE_STAR))
        return finish_display(parser, dict, start, parse_pair(parser));
    Node *first = set.item(parser);
    bool may_be_key =
        first->kind != NODE_STARRED && (first->kind != NODE_WALRUS || first->is_parenthesized);
    if (may_be_key && at(parser, TOKEN_COLON))
        return finish_display(parser, dict, start, finish_pair(parser, first));
    return finish_display(parser, set, start, first);
}

static Node *parse_singleton(Parser *parser, Object *value)
{
    Node *node = node_open(parser, NODE_CONSTANT);
    node->value = value;
    return node;
}

/* atom: NAME | NUMBER | strings | 'None' | 'True' | 'False' | '...' | parenthesized | list | braces
 */
Node *parse_atom(Parser *parser)
{
    const Token *token = parser->token;
    switch (token->kind) {
    case TOKEN_NAME:
        return parse_name(parser, USE_LOAD);
    case TOKEN_NUMBER:
        if (UNLIKELY(isalpha((uint8_t)token->text[token->length])))
            warn_at(parser->work, here(parser), "invalid decimal literal");
        advance(parser);
        return node_with_literal(parser, NODE_NUMBER, token->start,
                                 (Literal){token->text, token->length});
    case TOKEN_STRING:
    case TOKEN_FSTRING_START:
        return parse_strings(parser);
    case TOKEN_NONE:
        return parse_singleton(parser, None);
    case TOKEN_TRUE:
        return parse_singleton(parser, True);
    case TOKEN_FALSE:
        return parse_singleton(parser, False);
    case TOKEN_ELLIPSIS:
        return parse_singleton(parser, Ellipsis);
    case TOKEN_LEFT_PARENTHESIS:
        return parse_parenthesized(parser);
    case TOKEN_LEFT_BRACKET:
        return parse_list(parser);
    case TOKEN_LEFT_BRACE:
        return parse_braces(parser);
    default:
        return reject_token(parser);
    }
}

/* spread: '*' expression */
static Node *parse_spread(Parser *parser)
{
    Node *node = node_open(parser, NODE_STARRED);
    if (!starts_expression(parser->token->kind))
        return reject(parser, here(parser), "Invalid star expression");
    node->operand = parse_expression(parser);
    return node_finish(parser, node);
}

/* keyword: NAME '=' expression | '**' expression */
static Node *parse_keyword(Parser *parser)
{
    Position start = parser->token->start;
    Name *name = at(parser, TOKEN_NAME) ? expect_name(parser) : NULL;
    advance(parser);
    Location head = since(parser, start);
    if (name && (at(parser, TOKEN_COMMA) || at(parser, TOKEN_RIGHT_PARENTHESIS)))
        return reject(parser, head, "expected argument value expression");
    Node *node = node_with_operand(parser, NODE_KEYWORD, start, parse_expression(parser));
    node->name = name;
    if (!name && at(parser, TOKEN_ASSIGN))
        return reject(parser, node->where, "cannot assign to keyword argument unpacking");
    if (name && at_comprehension(parser))
        return reject(parser, head, "invalid syntax. Maybe you meant '==' or ':=' instead of '='?");
    return node;
}

/* positional: NAME ':=' expression | expression */
static Node *parse_positional(Parser *parser)
{
    if (peek(parser) == TOKEN_WALRUS)
        return parse_named_expression(parser);
    Node *value = parse_expression(parser);
    if (!at(parser, TOKEN_ASSIGN))
        return value;
    Location where = location_between(value->where, here(parser));
    if (value->kind == NODE_CONSTANT)
        return reject(parser, where, "cannot assign to %s", node_description(value));
    return reject(parser, where, "expression cannot contain assignment, perhaps you meant \"==\"?");
}

/* call: '(' [argument (',' argument)* [',']] ')' | '(' comprehension ')'
 * argument: keyword | spread | positional */
Node *parse_call(Parser *parser, Node *callee, Position start)
{
    NodeList arguments = {0}, keywords = {0};
    Position opening = parser->token->start;
    bool has_mapping = false;
    const char *misplaced = NULL;
    advance(parser);
    while (!at(parser, TOKEN_RIGHT_PARENTHESIS)) {
        Position argument_start = parser->token->start;
        if (at(parser, TOKEN_DOUBLE_STAR) ||
            (at(parser, TOKEN_NAME) && peek(parser) == TOKEN_ASSIGN)) {
            has_mapping |= at(parser, TOKEN_DOUBLE_STAR);
            append(&keywords, parse_keyword(parser));
        } else {
            bool spreads = at(parser, TOKEN_STAR);
            Node *value = spreads ? parse_spread(parser) : parse_positional(parser);
            if (spreads && at(parser, TOKEN_ASSIGN))
                return reject(parser, value->where, "cannot assign to iterable argument unpacking");
            if (spreads && has_mapping)
                return reject(parser, value->where,
                              "iterable argument unpacking follows keyword argument unpacking");
            if (at_comprehension(parser)) {
                value = parse_comprehension(parser, NODE_GENERATOR, opening, value);
                if (arguments.first || keywords.first || !callee || at(parser, TOKEN_COMMA))
                    return reject(parser, since(parser, argument_start),
                                  "Generator expression must be parenthesized");
                value->where = location_between(value->where, here(parser));
            }
            if (!spreads && keywords.first && !misplaced)
                misplaced = has_mapping ? " unpacking" : "";
            append(&arguments, value);
        }
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    if (misplaced)
        return reject(parser, here(parser), "positional argument follows keyword argument%s",
                      misplaced);
    expect(parser, TOKEN_RIGHT_PARENTHESIS);
    Node *call = node_new(parser, NODE_CALL, start);
    call->call.callee = callee;
    call->call.arguments = arguments.first;
    call->call.keywords = keywords.first;
    return call;
}

static Node *parse_optional_expression(Parser *parser)
{
    return starts_expression(parser->token->kind) ? parse_expression(parser) : NULL;
}

/* slice: [expression] ':' [expression] [':' [expression]] | spread | named_expression */
static Node *parse_slice(Parser *parser)
{
    if (at(parser, TOKEN_STAR))
        return parse_spread(parser);
    Position start = parser->token->start;
    Node *first = at(parser, TOKEN_COLON) ? NULL : parse_named_expression(parser);
    if ((first && first->kind == NODE_WALRUS && !first->is_parenthesized) ||
        !accept(parser, TOKEN_COLON))
        return first;
    Node *node = node_new(parser, NODE_SLICE, start);
    node->slice.start = first;
    node->slice.stop = parse_optional_expression(parser);
    if (accept(parser, TOKEN_COLON))
        node->slice.step = parse_optional_expression(parser);
    return node_finish(parser, node);
}

/* subscript: '[' slice (',' slice)* [','] ']' */
static Node *parse_subscript(Parser *parser)
{
    advance(parser);
    Position start = parser->token->start;
    Node *key = parse_slice(parser);
    if (at(parser, TOKEN_COMMA) || key->kind == NODE_STARRED) {
        NodeList items = {key, key};
        while (accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_RIGHT_BRACKET))
            append(&items, parse_slice(parser));
        key = node_with_operand(parser, NODE_TUPLE, start, key);
    }
    expect(parser, TOKEN_RIGHT_BRACKET);
    return key;
}

/* primary: atom ('.' NAME | call | subscript)* */
Node *parse_primary(Parser *parser)
{
    Position start = parser->token->start;
    Node *node = parse_atom(parser);
    for (;;) {
        if (accept(parser, TOKEN_DOT)) {
            Name *name = expect_name(parser);
            node = node_with_operand(parser, NODE_ATTRIBUTE, start, node);
            node->name = name;
        } else if (at(parser, TOKEN_LEFT_PARENTHESIS)) {
            node = parse_call(parser, node, start);
        } else if (at(parser, TOKEN_LEFT_BRACKET)) {
            node = node_with_pair(parser, NODE_SUBSCRIPT, start, node, parse_subscript(parser));
        } else {
            return node;
        }
    }
}
