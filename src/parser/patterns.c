/* patterns.c: the `match` statement and its patterns. */
#include "src/parser/grammar.h"

static Node *parse_pattern(Parser *parser);

/* A name to bind, or NULL for `_`. */
static Node *parse_capture_target(Parser *parser)
{
    if (!at_word(parser, "_"))
        return parse_name(parser, USE_STORE);
    advance(parser);
    return NULL;
}

/* number: NUMBER, which must be imaginary or not as the caller says */
static void check_number(Parser *parser, const Node *number, bool must_be_imaginary)
{
    if (parser->work->failed)
        return;
    char last = number->literal->text[number->literal->length - 1];
    if ((last == 'j' || last == 'J') != must_be_imaginary)
        reject(parser, number->where, "%s number required in complex literal",
               must_be_imaginary ? "imaginary" : "real");
}

static Node *parse_number(Parser *parser)
{
    return at(parser, TOKEN_NUMBER) ? parse_atom(parser) : reject_token(parser);
}

/* signed_number: ['-'] NUMBER [('+' | '-') NUMBER] */
static Node *parse_signed_number(Parser *parser)
{
    Position start = parser->token->start;
    bool is_negative = accept(parser, TOKEN_MINUS);
    Node *real = parse_number(parser), *value = real;
    if (is_negative) {
        value = node_with_operand(parser, NODE_UNARY, start, real);
        value->variant = UNARY_MINUS;
    }
    Operator operation = at(parser, TOKEN_PLUS) ? OPERATOR_ADD : OPERATOR_SUBTRACT;
    if (!accept(parser, TOKEN_PLUS) && !accept(parser, TOKEN_MINUS))
        return value;
    Node *imaginary = parse_number(parser);
    check_number(parser, real, false);
    check_number(parser, imaginary, true);
    value = node_with_pair(parser, NODE_BINARY, start, value, imaginary);
    value->variant = operation;
    return value;
}

/* value: signed_number | strings | 'None' | 'True' | 'False' | NAME ('.' NAME)* */
static Node *parse_value(Parser *parser)
{
    Position start = parser->token->start;
    Node *value;
    switch (parser->token->kind) {
    case TOKEN_NAME:
        value = parse_name(parser, USE_LOAD);
        while (accept(parser, TOKEN_DOT)) {
            Name *name = expect_name(parser);
            value = node_with_operand(parser, NODE_ATTRIBUTE, start, value);
            value->name = name;
        }
        return value;
    case TOKEN_STRING:
    case TOKEN_FSTRING_START:
    case TOKEN_NONE:
    case TOKEN_TRUE:
    case TOKEN_FALSE:
        value = parse_atom(parser);
        if (value->kind == NODE_FSTRING)
            return reject(parser, value->where,
                          "patterns may only match literals and attribute lookups");
        return value;
    default:
        return parse_signed_number(parser);
    }
}

/* star_pattern: '*' NAME | pattern */
static Node *parse_star_pattern(Parser *parser)
{
    if (!at(parser, TOKEN_STAR))
        return parse_pattern(parser);
    Node *node = node_open(parser, NODE_STAR_PATTERN);
    node->assignment.target = parse_capture_target(parser);
    return node_finish(parser, node);
}

/* patterns: star_pattern (',' star_pattern)* [','], a sequence unless it is one plain pattern */
static Node *parse_patterns(Parser *parser)
{
    Node *node = parse_bare_tuple(parser, parse_star_pattern);
    if (node->kind == NODE_STAR_PATTERN)
        return reject_token(parser);
    if (node->kind == NODE_TUPLE)
        node->kind = NODE_SEQUENCE_PATTERN;
    return node;
}

/* sequence_pattern: '[' [patterns] ']' | '(' [patterns] ')' */
static Node *parse_sequence_pattern(Parser *parser, TokenKind closer)
{
    Node *node = node_open(parser, NODE_SEQUENCE_PATTERN);
    if (closer == TOKEN_RIGHT_PARENTHESIS && !at(parser, closer)) {
        node = parse_patterns(parser);
        expect(parser, closer);
        return node;
    }
    NodeList items = {0};
    while (!at(parser, closer)) {
        append(&items, parse_star_pattern(parser));
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, closer);
    node->items = items.first;
    return node_finish(parser, node);
}

/* mapping_pattern: '{' (value ':' pattern ',')* ['**' NAME] '}', the last comma optional */
static Node *parse_mapping_pattern(Parser *parser)
{
    Node *node = node_open(parser, NODE_MAPPING_PATTERN);
    NodeList pairs = {0};
    while (!at(parser, TOKEN_RIGHT_BRACE) && !node->pair.right) {
        Position start = parser->token->start;
        if (accept(parser, TOKEN_DOUBLE_STAR)) {
            node->pair.right =
                at_word(parser, "_") ? reject_token(parser) : parse_name(parser, USE_STORE);
        } else {
            Node *key = parse_value(parser);
            if (key->kind == NODE_NAME)
                return reject_token(parser);
            expect(parser, TOKEN_COLON);
            append(&pairs, node_with_pair(parser, NODE_PAIR, start, key, parse_pattern(parser)));
        }
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    if (node->pair.right && starts_expression(parser->token->kind))
        return reject(
            parser, node->pair.right->where,
            "double star pattern must be the last (right-most) subpattern in the mapping pattern");
    expect(parser, TOKEN_RIGHT_BRACE);
    node->pair.left = pairs.first;
    return node_finish(parser, node);
}

/* class_pattern: value '(' (pattern ',')* (NAME '=' pattern ',')* ')', the last comma optional */
static Node *parse_class_pattern(Parser *parser, Node *class, Position start)
{
    NodeList positional = {0}, keywords = {0};
    advance(parser);
    while (!at(parser, TOKEN_RIGHT_PARENTHESIS)) {
        if (peek(parser) == TOKEN_ASSIGN) {
            Position keyword_start = parser->token->start;
            Name *name = expect_name(parser);
            advance(parser);
            append(&keywords,
                   node_with_operand(parser, NODE_KEYWORD, keyword_start, parse_pattern(parser)));
            keywords.last->name = name;
        } else {
            append(&positional, parse_pattern(parser));
            if (keywords.first)
                return reject(parser, positional.last->where,
                              "positional patterns follow keyword patterns");
        }
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, TOKEN_RIGHT_PARENTHESIS);
    Node *node = node_new(parser, NODE_CLASS_PATTERN, start);
    node->call.callee = class;
    node->call.arguments = positional.first;
    node->call.keywords = keywords.first;
    return node;
}

/* closed_pattern: NAME | value | sequence_pattern | mapping_pattern | class_pattern */
static Node *parse_closed_pattern(Parser *parser)
{
    Position start = parser->token->start;
    if (!may_descend(parser->work))
        return parser_stop(parser);
    if (at(parser, TOKEN_LEFT_PARENTHESIS))
        return parse_sequence_pattern(parser, TOKEN_RIGHT_PARENTHESIS);
    if (at(parser, TOKEN_LEFT_BRACKET))
        return parse_sequence_pattern(parser, TOKEN_RIGHT_BRACKET);
    if (at(parser, TOKEN_LEFT_BRACE))
        return parse_mapping_pattern(parser);
    bool is_named = at(parser, TOKEN_NAME);
    if (is_named && peek(parser) != TOKEN_DOT && peek(parser) != TOKEN_LEFT_PARENTHESIS) {
        Node *node = node_new(parser, NODE_CAPTURE_PATTERN, start);
        node->assignment.target = parse_capture_target(parser);
        return node_finish(parser, node);
    }
    Node *value = parse_value(parser);
    if (is_named && at(parser, TOKEN_LEFT_PARENTHESIS))
        return parse_class_pattern(parser, value, start);
    return node_with_operand(parser, NODE_VALUE_PATTERN, start, value);
}

/* pattern: closed_pattern ('|' closed_pattern)* ['as' NAME] */
static Node *parse_pattern(Parser *parser)
{
    Position start = parser->token->start;
    NodeList alternatives = {0};
    do
        append(&alternatives, parse_closed_pattern(parser));
    while (accept(parser, TOKEN_BAR));
    Node *pattern = alternatives.first;
    if (pattern != alternatives.last)
        pattern = node_with_operand(parser, NODE_OR_PATTERN, start, pattern);
    if (!accept(parser, TOKEN_AS))
        return pattern;
    if (at_word(parser, "_"))
        return reject(parser, here(parser), "cannot use '_' as a target");
    Node *target = at(parser, TOKEN_NAME) ? parse_primary(parser) : parse_expression(parser);
    if (target->kind != NODE_NAME)
        return reject(parser, target->where, "cannot use %s as pattern target",
                      node_description(target));
    Node *node = node_new(parser, NODE_CAPTURE_PATTERN, start);
    node->assignment.value = pattern;
    node->assignment.target = make_target(parser, target, USE_STORE);
    return node;
}

/* case: 'case' patterns ['if' named_expression] block */
static Node *parse_case(Parser *parser)
{
    if (!at_word(parser, "case"))
        return reject_token(parser);
    Node *node = node_open(parser, NODE_CASE);
    node->clause.target = parse_patterns(parser);
    if (accept(parser, TOKEN_IF))
        node->clause.test = parse_named_expression(parser);
    node->clause.body = parse_block(parser, "'case' statement", node->where.line);
    return node;
}

/* No other line that starts with `match` can end in a colon, or go on with a second name. */
bool at_match_statement(const Parser *parser)
{
    return at_word(parser, "match") && (parser->line[parser->line_length - 2].kind == TOKEN_COLON ||
                                        peek(parser) == TOKEN_NAME);
}

/* match: 'match' star_named_expressions ':' NEWLINE INDENT case+ DEDENT */
Node *parse_match(Parser *parser)
{
    Node *node = node_open(parser, NODE_MATCH);
    node->clause.test = parse_bare_tuple(parser, parse_star_named_expression);
    if (!open_block(parser, "'match' statement", node->where.line))
        return reject_token(parser);
    NodeList cases = {0};
    do
        append(&cases, parse_case(parser));
    while (!at(parser, TOKEN_ERROR) && !accept(parser, TOKEN_DEDENT));
    node->clause.body = cases.first;
    return node;
}
