/* statements.c: the statements that fit on one line. */
#include "src/parser/grammar.h"

static bool at_statement_end(const Parser *parser)
{
    return at(parser, TOKEN_NEWLINE) || at(parser, TOKEN_SEMICOLON);
}

/* return: 'return' [star_expressions] */
static Node *parse_return(Parser *parser)
{
    Node *node = node_open(parser, NODE_RETURN);
    if (!at_statement_end(parser))
        node->operand = parse_star_expressions(parser);
    return node;
}

/* raise: 'raise' [expression ['from' expression]]
 * assert: 'assert' expression [',' expression] */
static Node *parse_two_parts(Parser *parser, NodeKind kind, TokenKind separator)
{
    Node *node = node_open(parser, kind);
    if (kind == NODE_RAISE && at_statement_end(parser))
        return node;
    node->pair.left = parse_expression(parser);
    if (accept(parser, separator))
        node->pair.right = parse_expression(parser);
    return node;
}

/* del: 'del' targets */
static Node *parse_delete(Parser *parser)
{
    Node *node = node_open(parser, NODE_DELETE);
    node->items = make_target(parser, parse_star_expressions(parser), USE_DELETE);
    return node;
}

/* declaration: ('global' | 'nonlocal') NAME (',' NAME)* */
static Node *parse_declaration(Parser *parser, NodeKind kind)
{
    Node *node = node_open(parser, kind);
    NodeList names = {0};
    do
        append(&names, parse_name(parser, USE_LOAD));
    while (accept(parser, TOKEN_COMMA));
    node->items = names.first;
    return node;
}

/* dotted_name: NAME ('.' NAME)*, added to `name` */
static Name *parse_dotted_name(Parser *parser, Name *name)
{
    Vector parts = {0};
    size_t length = name->length;
    while (accept(parser, TOKEN_DOT)) {
        Name *part = expect_name(parser);
        vector_add(parser->work, &parts, part);
        length += 1 + part->length;
    }
    char *text = parts.count ? workspace_allocate(parser->work, length + 1) : NULL;
    if (!text)
        return name;
    char *end = stpcpy(text, name->text);
    for (int i = 0; i < parts.count; i++)
        end = stpcpy(stpcpy(end, "."), ((Name *)parts.items[i])->text);
    return name_from_text(parser->work, text);
}

/* alias: dotted_name ['as' NAME]. Without `as`, it binds the first part of the name. */
static Node *parse_alias(Parser *parser, bool allows_dots)
{
    Position start = parser->token->start;
    Node *target = parse_name(parser, USE_STORE);
    if (parser->work->failed)
        return parser_stop(parser);
    Name *name = allows_dots ? parse_dotted_name(parser, target->name) : target->name;
    bool is_renamed = accept(parser, TOKEN_AS);
    if (is_renamed) {
        target = parse_expression(parser);
        if (target->kind != NODE_NAME || target->is_parenthesized)
            return reject(parser, target->where, "cannot use %s as import target",
                          node_description(target));
        target->variant = USE_STORE;
    }
    Node *alias = node_with_operand(parser, NODE_ALIAS, start, target);
    alias->name = name;
    alias->is_renamed = is_renamed;
    return alias;
}

/* import: 'import' alias (',' alias)* */
static Node *parse_import(Parser *parser)
{
    Position start = parser->token->start;
    Node *node = node_open(parser, NODE_IMPORT);
    if (at(parser, TOKEN_NEWLINE))
        return reject(parser, here(parser), "Expected one or more names after 'import'");
    NodeList aliases = {0};
    do
        append(&aliases, parse_alias(parser, true));
    while (accept(parser, TOKEN_COMMA));
    if (accept(parser, TOKEN_FROM)) {
        parse_dotted_name(parser, expect_name(parser));
        return reject(parser, since(parser, start),
                      "Did you mean to use 'from ... import ...' instead?");
    }
    node->items = aliases.first;
    return node;
}

/* Of the features that `from __future__` names, only `annotations` is not always on. */
static void apply_future(Parser *parser, Node *import)
{
    static const char features[] = " nested_scopes generators division absolute_import "
                                   "with_statement print_function unicode_literals "
                                   "generator_stop annotations ";
    if (!parser->allows_future)
        reject(parser, import->where,
               "from __future__ imports must occur at the beginning of the file");
    FOR_NODES(alias, import->items) {
        if (name_is(alias->name, "braces"))
            reject(parser, alias->where, "not a chance");
        else if (!strstr(features, name_format(parser->work, " %s ", alias->name->text)->text))
            reject(parser, alias->where, "future feature %s is not defined", alias->name->text);
        parser->quotes_annotations |= name_is(alias->name, "annotations");
    }
}

/* module: ('.' | '...')* dotted_name | ('.' | '...')+ */
static Name *parse_module(Parser *parser)
{
    int level = 0;
    for (; at(parser, TOKEN_DOT) || at(parser, TOKEN_ELLIPSIS); advance(parser))
        level += (int)parser->token->length;
    char *dots = workspace_allocate(parser->work, level);
    const char *rest = level && at(parser, TOKEN_IMPORT)
                           ? ""
                           : parse_dotted_name(parser, expect_name(parser))->text;
    return name_format(parser->work, "%.*s%s", dots ? level : 0,
                       dots ? (char *)memset(dots, '.', level) : "", rest);
}

/* from: 'from' module 'import' ('*' | alias (',' alias)* | '(' alias (',' alias)* [','] ')') */
static Node *parse_import_from(Parser *parser)
{
    Node *node = node_open(parser, NODE_IMPORT_FROM);
    node->name = parse_module(parser);
    expect(parser, TOKEN_IMPORT);
    if (at(parser, TOKEN_STAR) && name_is(node->name, "__future__"))
        return reject(parser, here(parser), "future feature * is not defined");
    if (accept(parser, TOKEN_STAR))
        return node;
    if (at(parser, TOKEN_NEWLINE))
        return reject(parser, here(parser), "Expected one or more names after 'import'");
    bool in_parentheses = accept(parser, TOKEN_LEFT_PARENTHESIS);
    NodeList aliases = {0};
    do {
        if (at(parser, TOKEN_NEWLINE))
            return reject(parser, here(parser),
                          "trailing comma not allowed without surrounding parentheses");
        append(&aliases, parse_alias(parser, false));
    } while (accept(parser, TOKEN_COMMA) && !at(parser, TOKEN_RIGHT_PARENTHESIS));
    if (in_parentheses)
        expect(parser, TOKEN_RIGHT_PARENTHESIS);
    node->items = aliases.first;
    if (!parser->work->failed && name_is(node->name, "__future__"))
        apply_future(parser, node_finish(parser, node));
    return node;
}

/* print: 'print' expression (',' expression)* [','], which becomes a call */
static Node *parse_old_print(Parser *parser)
{
    Position start = parser->token->start;
    Node *call = node_new(parser, NODE_CALL, start);
    call->call.callee = parse_name(parser, USE_LOAD);
    NodeList values = {0};
    bool has_comma;
    do
        append(&values, parse_expression(parser));
    while ((has_comma = accept(parser, TOKEN_COMMA)) && !at_statement_end(parser));
    call->call.arguments = values.first;
    if (has_comma) {
        Node *space = node_with_literal(parser, NODE_STRING, start, (Literal){" ", 1});
        Node *keyword = node_with_operand(parser, NODE_KEYWORD, start, space);
        keyword->name = name_from_text(parser->work, "end");
        call->call.keywords = keyword;
    }
    return node_with_operand(parser, NODE_EXPRESSION, start, node_finish(parser, call));
}

/* Python 2's statement is tried only where Python 3's grammar has failed. A mistake in a call to
 * print() is reported as just that. */
static Node *parse_print(Parser *parser)
{
    Attempt attempt = attempt_start(parser);
    Node *node = parse_assignment_or_expression(parser);
    if (at_statement_end(parser) || !attempt_undo(parser, attempt))
        return node;
    return parse_old_print(parser);
}

static Node *parse_simple_statement(Parser *parser)
{
    switch (parser->token->kind) {
    case TOKEN_PASS:
        return node_open(parser, NODE_PASS);
    case TOKEN_BREAK:
        return node_open(parser, NODE_BREAK);
    case TOKEN_CONTINUE:
        return node_open(parser, NODE_CONTINUE);
    case TOKEN_RETURN:
        return parse_return(parser);
    case TOKEN_RAISE:
        return parse_two_parts(parser, NODE_RAISE, TOKEN_FROM);
    case TOKEN_ASSERT:
        return parse_two_parts(parser, NODE_ASSERT, TOKEN_COMMA);
    case TOKEN_DEL:
        return parse_delete(parser);
    case TOKEN_GLOBAL:
        return parse_declaration(parser, NODE_GLOBAL);
    case TOKEN_NONLOCAL:
        return parse_declaration(parser, NODE_NONLOCAL);
    case TOKEN_IMPORT:
        return parse_import(parser);
    case TOKEN_FROM:
        return parse_import_from(parser);
    default:
        if (at_word(parser, "lazy") && (peek(parser) == TOKEN_IMPORT || peek(parser) == TOKEN_FROM))
            return reject(parser, here(parser), "lazy imports are not supported by ispy");
        if (at_word(parser, "type") && peek(parser) == TOKEN_NAME)
            return parse_type_alias(parser);
        if (at_word(parser, "print") && peek(parser) != TOKEN_LEFT_PARENTHESIS &&
            starts_expression(peek(parser)))
            return parse_print(parser);
        return parse_assignment_or_expression(parser);
    }
}

static bool may_precede_future(const Node *statement, bool is_first)
{
    if (statement->kind == NODE_EXPRESSION)
        return is_first && statement->operand->kind == NODE_STRING;
    return statement->kind == NODE_IMPORT_FROM && name_is(statement->name, "__future__");
}

/* simple_statements: simple_statement (';' simple_statement)* [';'] NEWLINE */
void parse_simple_statements(Parser *parser, NodeList *statements)
{
    bool shares_line = false;
    do {
        Node *statement = node_finish(parser, parse_simple_statement(parser));
        statement->shares_line = shares_line;
        shares_line = true;
        if (parser->allows_future && !parser->work->failed)
            parser->allows_future = may_precede_future(statement, !statements->first);
        append(statements, statement);
    } while (accept(parser, TOKEN_SEMICOLON) && !at(parser, TOKEN_NEWLINE));
    expect(parser, TOKEN_NEWLINE);
}

/* statement: compound_statement | simple_statements */
void parse_statement(Parser *parser, NodeList *statements)
{
    Node *compound = parse_compound_statement(parser);
    if (compound)
        append(statements, node_finish(parser, compound));
    else
        parse_simple_statements(parser, statements);
    parser->last_was_compound = compound;
}
