/* blocks.c: the statements that hold other statements. */
#include "src/parser/grammar.h"

bool open_block(Parser *parser, const char *owner, int line)
{
    parser->allows_future = false;
    if (at(parser, TOKEN_NEWLINE))
        reject(parser, here(parser), "expected ':'");
    expect(parser, TOKEN_COLON);
    if (!accept(parser, TOKEN_NEWLINE))
        return false;
    if (!accept(parser, TOKEN_INDENT)) {
        Name *message = name_format(parser->work, "expected an indented block after %s on line %d",
                                    owner, line);
        fail_as(parser->work, &IndentationError, here(parser), message->text);
        parser_stop(parser);
    }
    return true;
}

/* block: ':' (simple_statements | NEWLINE INDENT statement+ DEDENT) */
Node *parse_block(Parser *parser, const char *owner, int line)
{
    NodeList statements = {0};
    if (!open_block(parser, owner, line)) {
        parse_simple_statements(parser, &statements);
        return statements.first;
    }
    do
        parse_statement(parser, &statements);
    while (!at(parser, TOKEN_ERROR) && !at(parser, TOKEN_DEDENT));
    expect(parser, TOKEN_DEDENT);
    return statements.first;
}

/* [keyword block], for `try`, `else` and `finally` */
static Node *parse_keyword_block(Parser *parser, TokenKind keyword, const char *owner)
{
    int line = parser->token->start.line;
    if (!accept(parser, keyword))
        return NULL;
    if (!at(parser, TOKEN_COLON))
        return reject(parser, here(parser), "expected ':'");
    return parse_block(parser, owner, line);
}

static Node *parse_else(Parser *parser)
{
    return parse_keyword_block(parser, TOKEN_ELSE, "'else' statement");
}

/* if: 'if' named_expression block ('elif' named_expression block)* ['else' block] */
static Node *parse_if(Parser *parser)
{
    const char *owner = at(parser, TOKEN_IF) ? "'if' statement" : "'elif' statement";
    Node *node = node_open(parser, NODE_IF);
    node->branch.test = parse_named_expression(parser);
    node->branch.body = parse_block(parser, owner, node->where.line);
    node->branch.otherwise = at(parser, TOKEN_ELIF) ? parse_if(parser) : parse_else(parser);
    if (at(parser, TOKEN_ELIF))
        return reject(parser, here(parser), "'elif' block follows an 'else' block");
    return node_finish(parser, node);
}

/* while: 'while' named_expression block ['else' block] */
static Node *parse_while(Parser *parser)
{
    Node *node = node_open(parser, NODE_WHILE);
    node->branch.test = parse_named_expression(parser);
    node->branch.body = parse_block(parser, "'while' statement", node->where.line);
    node->branch.otherwise = parse_else(parser);
    return node;
}

/* Opens a statement whose keyword may have `async` before it. */
static Node *open_maybe_async(Parser *parser, NodeKind kind)
{
    bool is_async = at(parser, TOKEN_ASYNC);
    Node *node = node_open(parser, kind);
    node->is_async = is_async;
    if (is_async)
        advance(parser);
    return node;
}

/* for: ['async'] 'for' loop_targets star_expressions block ['else' block] */
static Node *parse_for(Parser *parser)
{
    Node *node = open_maybe_async(parser, NODE_FOR);
    node->loop.target = parse_loop_targets(parser, NULL);
    node->loop.iterable = parse_star_expressions(parser);
    node->loop.body = parse_block(parser, "'for' statement", node->where.line);
    node->loop.otherwise = parse_else(parser);
    return node;
}

/* with_items: with_item (',' with_item)*
 * with_item: expression ['as' target]
 * Each item after the first becomes a `with` inside the one before. Returns the innermost. */
static Node *parse_with_items(Parser *parser, Node *node, bool in_parentheses)
{
    for (;;) {
        node->clause.test = parse_expression(parser);
        node->clause.target = accept(parser, TOKEN_AS) ? parse_target(parser) : NULL;
        if (!accept(parser, TOKEN_COMMA) || (in_parentheses && at(parser, TOKEN_RIGHT_PARENTHESIS)))
            return node;
        Node *inner = node_new(parser, NODE_WITH, parser->token->start);
        inner->is_async = node->is_async;
        node = node->clause.body = inner;
    }
}

/* with: ['async'] 'with' ('(' with_items [','] ')' | with_items) block */
static Node *parse_with(Parser *parser)
{
    Node *node = open_maybe_async(parser, NODE_WITH), *innermost = NULL;
    Attempt attempt = attempt_start(parser);
    if (accept(parser, TOKEN_LEFT_PARENTHESIS)) {
        innermost = parse_with_items(parser, node, true);
        expect(parser, TOKEN_RIGHT_PARENTHESIS);
        if (!at(parser, TOKEN_COLON) && !at(parser, TOKEN_NEWLINE) && attempt_undo(parser, attempt))
            innermost = NULL;
    }
    if (!innermost)
        innermost = parse_with_items(parser, node, false);
    innermost->clause.body = parse_block(parser, "'with' statement", node->where.line);
    return node;
}

/* except: 'except' ['*'] [expression ['as' NAME] | expression (',' expression)+] block */
static Node *parse_except(Parser *parser)
{
    Node *node = node_open(parser, NODE_EXCEPT);
    node->is_star = accept(parser, TOKEN_STAR);
    if (starts_expression(parser->token->kind))
        node->clause.test = parse_bare_tuple(parser, parse_expression);
    else if (node->is_star)
        return reject(parser, here(parser), "expected one or more exception types");
    Node *classes = node->clause.test;
    if (classes && accept(parser, TOKEN_AS)) {
        Node *target = parse_expression(parser);
        if (classes->kind == NODE_TUPLE && !classes->is_parenthesized)
            return reject(parser, location_between(classes->where, target->where),
                          "multiple exception types must be parenthesized when using 'as'");
        if (target->kind != NODE_NAME)
            return reject(parser, target->where, "cannot use except%s statement with %s",
                          node->is_star ? "*" : "", node_description(target));
        node->clause.target = make_target(parser, target, USE_STORE);
    }
    node->clause.body = parse_block(
        parser, node->is_star ? "'except*' statement" : "'except' statement", node->where.line);
    return node_finish(parser, node);
}

/* try: 'try' block (except+ ['else' block] ['finally' block] | 'finally' block) */
static Node *parse_try(Parser *parser)
{
    Node *node = node_new(parser, NODE_TRY, parser->token->start);
    node->attempt.body = parse_keyword_block(parser, TOKEN_TRY, "'try' statement");
    NodeList handlers = {0};
    while (at(parser, TOKEN_EXCEPT)) {
        bool is_star = peek(parser) == TOKEN_STAR;
        if (handlers.last && !handlers.last->clause.test)
            return reject(parser, handlers.last->where, "default 'except:' must be last");
        if (handlers.last && is_star != node->is_star)
            return reject(parser, location_of(parser->token->start, parser->token[is_star].end),
                          "cannot have both 'except' and 'except*' on the same 'try'");
        node->is_star = is_star;
        append(&handlers, parse_except(parser));
    }
    node->attempt.handlers = handlers.first;
    if (handlers.first)
        node->attempt.otherwise = parse_else(parser);
    else if (!at(parser, TOKEN_FINALLY))
        return reject(parser, here(parser), "expected 'except' or 'finally' block");
    node->attempt.finally = parse_keyword_block(parser, TOKEN_FINALLY, "'finally' statement");
    return node;
}

/* compound_statement: if | while | for | with | try | match | definition
 * Gives NULL if the line starts none of them. */
Node *parse_compound_statement(Parser *parser)
{
    switch (parser->token->kind) {
    case TOKEN_IF:
        return parse_if(parser);
    case TOKEN_WHILE:
        return parse_while(parser);
    case TOKEN_FOR:
        return parse_for(parser);
    case TOKEN_WITH:
        return parse_with(parser);
    case TOKEN_TRY:
        return parse_try(parser);
    case TOKEN_ASYNC:
        if (peek(parser) == TOKEN_FOR)
            return parse_for(parser);
        return peek(parser) == TOKEN_WITH ? parse_with(parser) : parse_definition(parser);
    case TOKEN_AT:
    case TOKEN_DEF:
    case TOKEN_CLASS:
        return parse_definition(parser);
    default:
        return at_match_statement(parser) ? parse_match(parser) : NULL;
    }
}
