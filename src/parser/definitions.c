/* definitions.c: functions, lambdas, classes and type aliases, with their parameters. */
#include "runtime/objects/typing.h"
#include "src/parser/grammar.h"

static bool wants_space(const Token *before, const Token *token)
{
    if (token->kind == TOKEN_COMMA || strchr(")]}", *token->text) || strchr("([{", *before->text))
        return false;
    return before->kind == TOKEN_COMMA || before->kind == TOKEN_BAR || token->kind == TOKEN_BAR ||
           before->text + before->length != token->text;
}

/* The tokens from `first` to the current one, spaced and quoted as CPython spells them. */
static Literal spell(Parser *parser, const Token *first)
{
    char *text = workspace_allocate(parser->work, 2 * (parser->previous_text_end - first->text)),
         *end = text;
    for (const Token *token = first; text && token < parser->token; token++) {
        if (token > first && wants_space(token - 1, token))
            *end++ = ' ';
        char *start = end;
        end = mempcpy(end, token->text, token->length);
        if (token->kind == TOKEN_STRING && *start == '"' &&
            strcspn(start + 1, "\"'\\") == token->length - 2)
            *start = end[-1] = '\'';
    }
    return (Literal){text, end - text};
}

/* After `from __future__ import annotations`, an annotation is its own source text. */
Node *parse_annotation(Parser *parser, Rule rule)
{
    const Token *first = parser->token;
    Node *annotation = rule(parser);
    if (parser->work->failed)
        return annotation;
    Literal text = {first->text, parser->previous_text_end - first->text};
    Node *node = node_with_literal(parser, NODE_ANNOTATION, first->start, text);
    node->is_quoted = parser->quotes_annotations;
    node->operand = node->is_quoted
                        ? node_with_literal(parser, NODE_STRING, first->start, spell(parser, first))
                        : annotation;
    return node;
}

typedef struct {
    NodeList list;
    TokenKind closer;
    Passing passing; /* of the next plain parameter */
    bool has_default, has_slash;
} Parameters;

/* parameter: NAME [':' expression] ['=' expression], with no annotation in a lambda */
static void parse_parameter(Parser *parser, Parameters *parameters, Passing passing)
{
    if (at(parser, TOKEN_LEFT_PARENTHESIS))
        reject(parser, here(parser), "%s parameters cannot be parenthesized",
               parameters->closer == TOKEN_COLON ? "Lambda expression" : "Function");
    Node *node = node_new(parser, NODE_PARAMETER, parser->token->start);
    node->variant = passing;
    node->assignment.target = parse_name(parser, USE_STORE);
    if (parameters->closer != TOKEN_COLON && accept(parser, TOKEN_COLON))
        node->assignment.annotation = parse_annotation(
            parser, passing == PASS_EXTRA_POSITIONS ? parse_star_expression : parse_expression);
    append(&parameters->list, node_finish(parser, node));

    if (!at(parser, TOKEN_ASSIGN)) {
        if (passing == PASS_EITHER_WAY && parameters->has_default)
            reject(parser, node->where,
                   "parameter without a default follows parameter with a default");
        return;
    }
    if (passing > PASS_KEYWORD_ONLY)
        reject(parser, here(parser), "var-%s parameter cannot have default value",
               passing == PASS_EXTRA_POSITIONS ? "positional" : "keyword");
    if (peek(parser) == TOKEN_COMMA || peek(parser) == TOKEN_RIGHT_PARENTHESIS)
        reject(parser, here(parser), "expected default value expression");
    advance(parser);
    node->assignment.value = parse_expression(parser);
    parameters->has_default = true;
}

/* '/', which makes the parameters before it positional-only */
static void parse_slash(Parser *parser, Parameters *parameters)
{
    if (parameters->has_slash)
        reject(parser, here(parser), "/ may appear only once");
    else if (parameters->passing != PASS_EITHER_WAY)
        reject(parser, here(parser), "/ must be ahead of *");
    else if (!parameters->list.first)
        reject(parser, here(parser), "at least one parameter must precede /");
    else if (!parser->work->failed)
        FOR_NODES(parameter, parameters->list.first)
            parameter->variant = PASS_POSITION_ONLY;
    parameters->has_slash = true;
    advance(parser);
    if (at(parser, TOKEN_STAR))
        reject(parser, here(parser), "expected comma between / and *");
}

/* '*' [parameter], which makes the parameters after it keyword-only */
static void parse_star(Parser *parser, Parameters *parameters)
{
    Location star = here(parser);
    if (parameters->passing != PASS_EITHER_WAY)
        reject(parser, star, "* may appear only once");
    parameters->passing = PASS_KEYWORD_ONLY;
    advance(parser);
    if (!at(parser, TOKEN_COMMA) && !at(parser, parameters->closer))
        parse_parameter(parser, parameters, PASS_EXTRA_POSITIONS);
    else if (!at(parser, TOKEN_COMMA) || peek(parser) == TOKEN_DOUBLE_STAR ||
             peek(parser) == parameters->closer)
        reject(parser, star, "named parameters must follow bare *");
}

/* parameters: [item (',' item)* [',']] closer
 * item: parameter | '/' | '*' [parameter] | '**' parameter */
static Node *parse_parameters(Parser *parser, TokenKind closer)
{
    Parameters parameters = {.closer = closer, .passing = PASS_EITHER_WAY};
    while (!at(parser, closer)) {
        if (parameters.list.last && parameters.list.last->variant == PASS_EXTRA_KEYWORDS)
            return reject(parser, here(parser), "parameters cannot follow var-keyword parameter");
        if (at(parser, TOKEN_SLASH))
            parse_slash(parser, &parameters);
        else if (at(parser, TOKEN_STAR))
            parse_star(parser, &parameters);
        else if (accept(parser, TOKEN_DOUBLE_STAR))
            parse_parameter(parser, &parameters, PASS_EXTRA_KEYWORDS);
        else
            parse_parameter(parser, &parameters, parameters.passing);
        if (!accept(parser, TOKEN_COMMA))
            break;
    }
    expect(parser, closer);
    return parameters.list.first;
}

/* lambda: 'lambda' parameters ':' expression */
Node *parse_lambda(Parser *parser)
{
    if (!may_descend(parser->work))
        return parser_stop(parser);
    Node *node = node_open(parser, NODE_LAMBDA);
    node->definition.parameters = parse_parameters(parser, TOKEN_COLON);
    node->definition.body = parse_expression(parser);
    return node_finish(parser, node);
}

static Node *parse_lazily(Parser *parser, Rule rule)
{
    Position start = parser->token->start;
    return node_with_operand(parser, NODE_LAZY, start, rule(parser));
}

/* type_parameter: (NAME [':' expression] | '*' NAME | '**' NAME) ['=' star_expression] */
static Node *parse_type_parameter(Parser *parser)
{
    Node *node = node_new(parser, NODE_TYPE_PARAMETER, parser->token->start);
    TypeParameterSort sort = accept(parser, TOKEN_STAR)          ? PARAMETER_TUPLE
                             : accept(parser, TOKEN_DOUBLE_STAR) ? PARAMETER_SPECIFICATION
                                                                 : PARAMETER_TYPE;
    node->variant = sort;
    node->assignment.target = parse_name(parser, USE_STORE);
    Position colon = parser->token->start;
    if (accept(parser, TOKEN_COLON)) {
        Node *bound = node->assignment.annotation = parse_lazily(parser, parse_expression);
        if (sort != PARAMETER_TYPE && !parser->work->failed)
            return reject(parser, since(parser, colon), "cannot use %s with %s",
                          bound->operand->kind == NODE_TUPLE ? "constraints" : "bound",
                          sort == PARAMETER_TUPLE ? "TypeVarTuple" : "ParamSpec");
    }
    if (accept(parser, TOKEN_ASSIGN))
        node->assignment.value = parse_lazily(
            parser, sort == PARAMETER_TUPLE ? parse_star_expression : parse_expression);
    return node_finish(parser, node);
}

/* heading: NAME ['[' type_parameter (',' type_parameter)* [','] ']'] */
static void parse_heading(Parser *parser, Node *node)
{
    node->definition.target = parse_name(parser, USE_STORE);
    if (!accept(parser, TOKEN_LEFT_BRACKET))
        return;
    if (at(parser, TOKEN_RIGHT_BRACKET))
        reject(parser, here(parser), "Type parameter list cannot be empty");
    NodeList parameters = {0};
    do
        append(&parameters, parse_type_parameter(parser));
    while (accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_RIGHT_BRACKET));
    expect(parser, TOKEN_RIGHT_BRACKET);
    node->definition.type_parameters = parameters.first;
}

/* type_alias: 'type' heading '=' expression */
Node *parse_type_alias(Parser *parser)
{
    Node *node = node_open(parser, NODE_TYPE_ALIAS);
    parse_heading(parser, node);
    expect(parser, TOKEN_ASSIGN);
    node->definition.body = parse_lazily(parser, parse_expression);
    return node;
}

/* function: ['async'] 'def' heading '(' parameters ')' ['->' expression] block */
static Node *parse_function(Parser *parser)
{
    Node *node = node_new(parser, NODE_FUNCTION, parser->token->start);
    node->is_async = accept(parser, TOKEN_ASYNC);
    expect(parser, TOKEN_DEF);
    parse_heading(parser, node);
    if (!accept(parser, TOKEN_LEFT_PARENTHESIS))
        return reject(parser, here(parser), "expected '('");
    node->definition.parameters = parse_parameters(parser, TOKEN_RIGHT_PARENTHESIS);
    if (accept(parser, TOKEN_ARROW))
        node->definition.returns = parse_annotation(parser, parse_expression);
    if (!at(parser, TOKEN_COLON))
        return reject(parser, here(parser), "expected ':'");
    node->definition.body = parse_block(parser, "function definition", node->where.line);
    return node;
}

/* class: 'class' heading [call] block */
static Node *parse_class(Parser *parser)
{
    Position start = parser->token->start;
    Node *node = node_open(parser, NODE_CLASS);
    parse_heading(parser, node);
    Node *bases = at(parser, TOKEN_LEFT_PARENTHESIS) ? parse_call(parser, NULL, start)
                                                     : node_new(parser, NODE_CALL, start);
    if (node->definition.type_parameters && !parser->work->failed) {
        Node **last = &bases->call.arguments;
        while (*last)
            last = &(*last)->next;
        *last = node_new(parser, NODE_GENERIC_BASE, start);
    }
    node->definition.parameters = bases;
    node->definition.body = parse_block(parser, "class definition", node->where.line);
    return node;
}

/* definition: ('@' named_expression NEWLINE)* (function | class) */
Node *parse_definition(Parser *parser)
{
    NodeList decorators = {0};
    while (accept(parser, TOKEN_AT)) {
        append(&decorators, parse_named_expression(parser));
        expect(parser, TOKEN_NEWLINE);
    }
    Node *node = at(parser, TOKEN_CLASS) ? parse_class(parser) : parse_function(parser);
    node->definition.decorators = decorators.first;
    return node;
}
