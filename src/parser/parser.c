/* parser.c: the parser's supply of tokens, its top rules, and its choice of what to blame. */
#include "src/parser/grammar.h"

void parser_read_line(Parser *parser)
{
    parser->line_length = 0;
    for (;;) {
        if (parser->line_length == parser->line_capacity &&
            !workspace_grow(parser->work, &parser->line, &parser->line_capacity, sizeof(Token)))
            break;
        Token *token = &parser->line[parser->line_length++];
        lexer_next(&parser->lexer, token);
        if (UNLIKELY(token->is_wide))
            check_wide_name(parser, token);
        if (token->kind <= TOKEN_NEWLINE)
            break;
    }
    parser->token = parser->work->failed ? &parser->stopped : parser->line;
}

Location here(const Parser *parser)
{
    Position start = parser->token->start;
    if (at(parser, TOKEN_NEWLINE))
        return location_of(start, (Position){start.line, start.column + 1});
    /* The end of the text may lie on a line of its own, where there is nothing to point at. */
    if (parser->token->kind <= TOKEN_DEDENT && !*parser->token->text && parser->previous_end.line)
        return since(parser, parser->previous_end);
    return location_of(start, parser->token->end);
}

Node *parser_stop(Parser *parser)
{
    if (parser->token != &parser->stopped)
        parser->culprit = *parser->token;
    parser->token = &parser->stopped;
    parser->spare = (Node){.kind = NODE_PASS};
    return &parser->spare;
}

Node *reject_token(Parser *parser)
{
    Location where = here(parser);
    if (at(parser, TOKEN_INDENT) || at(parser, TOKEN_DEDENT)) {
        where.column -= where.column > 0;
        fail_as(parser->work, &IndentationError, where,
                at(parser, TOKEN_INDENT) ? "unexpected indent" : "unexpected unindent");
    }
    return reject(parser, where, "invalid syntax");
}

void expect(Parser *parser, TokenKind kind)
{
    if (!accept(parser, kind))
        reject_token(parser);
}

Name *expect_name(Parser *parser)
{
    Name *name = at(parser, TOKEN_NAME) ? name_of_token(parser, parser->token)
                                        : name_from_text(parser->work, "");
    expect(parser, TOKEN_NAME);
    return name;
}

Attempt attempt_start(const Parser *parser)
{
    return (Attempt){parser->token, parser->work->warnings.count};
}

bool attempt_undo(Parser *parser, Attempt attempt)
{
    if (error_pending() || attempt.token == &parser->stopped)
        return false;
    parser->work->failed = false;
    parser->work->mistake = (Complaint){0};
    parser->work->warnings.count = attempt.warning_count;
    parser->token = attempt.token;
    return true;
}

Node *node_open(Parser *parser, NodeKind kind)
{
    Position start = parser->token->start;
    advance(parser);
    return node_new(parser, kind, start);
}

Node *node_with_operand(Parser *parser, NodeKind kind, Position start, Node *operand)
{
    Node *node = node_new(parser, kind, start);
    node->operand = operand;
    return node;
}

Node *node_with_pair(Parser *parser, NodeKind kind, Position start, Node *left, Node *right)
{
    Node *node = node_new(parser, kind, start);
    node->pair.left = left;
    node->pair.right = right;
    return node;
}

/* A mistake in the tokens, even a later one, is the likelier cause of one in the grammar. An open
 * bracket is blamed only for what goes wrong on the lines after it, or if it is itself out of
 * place. A faulty field confuses the lexer about the rest of its f-string, so there the parser
 * knows best. */
static bool explains_mistake(const Parser *parser)
{
    const Lexer *lexer = &parser->lexer;
    Position culprit = parser->culprit.start;
    Position opener = lexer->error.start;
    if (lexer->error.fault == LEXER_OPEN_BRACKET)
        return culprit.line > opener.line ||
               (culprit.line == opener.line && culprit.column == opener.column);
    return (lexer->error.fault == LEXER_BAD_TEXT || lexer->error.fault == LEXER_OPEN_LINE) &&
           !strstr(parser->work->mistake.message, "f-string:");
}
static void blame_lexer(Parser *parser)
{
    Workspace *work = parser->work;
    Lexer *lexer = &parser->lexer;
    bool was_reached = parser->culprit.kind == TOKEN_ERROR;
    if (!was_reached && work->mistake.type != &SyntaxError)
        return;
    for (Token token = {.kind = TOKEN_NEWLINE}; token.kind > TOKEN_END;)
        lexer_next(lexer, &token);
    LexerFault fault = lexer->error.fault;
    if (!fault || (!was_reached && !explains_mistake(parser)))
        return;
    Type *type = fault == LEXER_MIXED_TABS        ? &TabError
                 : fault == LEXER_BAD_INDENTATION ? &IndentationError
                                                  : &SyntaxError;
    work->mistake = (Complaint){type, name_from_text(work, lexer->error.message)->text,
                                location_of(lexer->error.start, lexer->error.end)};
}

static Parsed parse(Workspace *work, const char *text, Rule top_rule)
{
    Parser parser;
    memset(&parser, 0, offsetof(Parser, lexer));
    parser.work = work;
    parser.stopped.text = "";
    parser.token = &parser.stopped;
    parser.culprit.kind = TOKEN_NAME;
    parser.allows_future = true;
    lexer_start(&parser.lexer, text);
    parser_read_line(&parser);

    Parsed parsed = {.body = top_rule(&parser)};
    expect(&parser, TOKEN_END);
    parsed.wants_block = parser.last_was_compound;
    if (work->mistake.message) {
        TokenKind culprit = parser.culprit.kind;
        parsed.is_unfinished =
            culprit == TOKEN_ERROR && parser.lexer.error.fault >= LEXER_OPEN_BRACKET;
        parsed.wants_block =
            (culprit == TOKEN_END || culprit == TOKEN_DEDENT) && !*parser.culprit.text;
        blame_lexer(&parser);
    }
    return parsed;
}

/* program: statement* END */
static Node *parse_statements(Parser *parser)
{
    NodeList statements = {0};
    while (parser->token->kind > TOKEN_END)
        parse_statement(parser, &statements);
    return statements.first;
}

/* lone_expression: expression (',' expression)* [','] NEWLINE END */
static Node *parse_expression_line(Parser *parser)
{
    Node *expression = parse_bare_tuple(parser, parse_expression);
    expect(parser, TOKEN_NEWLINE);
    return expression;
}

Parsed parse_program(Workspace *work, const char *text)
{
    return parse(work, text, parse_statements);
}

Parsed parse_lone_expression(Workspace *work, const char *text)
{
    return parse(work, text + strspn(text, " \t"), parse_expression_line);
}
