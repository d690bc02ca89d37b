/* grammar.h: what the parts of the recursive-descent parser share.
 *
 * The parser holds the tokens of one logical line, so it may look ahead or go back within a line
 * for free. Each parse_ function starts at its rule's first token and stops after its last.
 *
 * Invariant: a parse_ function always returns a node. After a mistake the current token is
 * TOKEN_ERROR for good, which no rule accepts, so every loop ends and the tree is thrown away. */
#pragma once

#include <string.h>

#include "lexer/lexer.h"
#include "src/parser/parser.h"

typedef struct {
    Workspace *work;
    const Token *token; /* the next one to be consumed */
    Token *line;
    int line_length, line_capacity;
    Position previous_end; /* of the last token that was not layout */
    const char *previous_text_end;
    Token culprit; /* the token that was next when a rule failed */

    bool allows_future;      /* only a docstring and `from __future__` have come so far */
    bool quotes_annotations; /* from __future__ import annotations */
    bool last_was_compound;
    Token stopped; /* TOKEN_ERROR */
    Node spare;    /* stands in for any node once memory has run out */
    Lexer lexer;
} Parser;

/* Tokens: parser.c. */

void parser_read_line(Parser *parser);

ALWAYS_INLINE bool at(const Parser *parser, TokenKind kind)
{
    return parser->token->kind == kind;
}

/* The kind of the token after the current one, on this line. */
ALWAYS_INLINE TokenKind peek(const Parser *parser)
{
    return parser->token->kind > TOKEN_NEWLINE ? parser->token[1].kind : TOKEN_ERROR;
}

/* For the soft keywords. */
ALWAYS_INLINE bool at_word(const Parser *parser, const char *word)
{
    return at(parser, TOKEN_NAME) && parser->token->length == strlen(word) &&
           memcmp(parser->token->text, word, strlen(word)) == 0;
}

ALWAYS_INLINE void advance(Parser *parser)
{
    const Token *token = parser->token;
    if (UNLIKELY(parser->work->failed)) {
        parser->token = &parser->stopped;
    } else if (LIKELY(token->kind > TOKEN_DEDENT)) {
        parser->previous_end = token->end;
        parser->previous_text_end = token->text + token->length;
        parser->token++;
    } else if (token->kind == TOKEN_NEWLINE) {
        parser_read_line(parser);
    } else if (token->kind > TOKEN_NEWLINE) {
        parser->token++;
    }
}

ALWAYS_INLINE bool accept(Parser *parser, TokenKind kind)
{
    if (!at(parser, kind))
        return false;
    advance(parser);
    return true;
}

void expect(Parser *parser, TokenKind kind);
Name *expect_name(Parser *parser);

ALWAYS_INLINE Location location_of(Position start, Position end)
{
    return (Location){start.line, end.line, start.column < UINT16_MAX ? start.column : UINT16_MAX,
                      end.column < UINT16_MAX ? end.column : UINT16_MAX};
}

/* The current token's place. */
Location here(const Parser *parser);

/* From `start` to the end of the last token consumed. */
ALWAYS_INLINE Location since(const Parser *parser, Position start)
{
    return location_of(start, parser->previous_end);
}

/* Mistakes. These return a node so that a rule can end with `return reject(...)`. */

Node *parser_stop(Parser *parser);
#define reject(parser, where, ...) \
    (fail_at((parser)->work, where, __VA_ARGS__), parser_stop(parser))
/* "invalid syntax", at the current token. */
Node *reject_token(Parser *parser);

/* For the few places where only trying can tell two rules apart. */
typedef struct {
    const Token *token;
    int warning_count;
} Attempt;

Attempt attempt_start(const Parser *parser);
/* Forgets any mistake and goes back. False if the failure was not a mistake in the source. */
bool attempt_undo(Parser *parser, Attempt attempt);

/* Nodes. */

/* A node that runs from `start` to the end of the last token consumed. */
ALWAYS_INLINE Node *node_new(Parser *parser, NodeKind kind, Position start)
{
    size_t size = offsetof(Node, children) +
                  (kind == NODE_NAME ? 1 : node_child_counts[kind]) * sizeof(Node *);
    Node *node = workspace_allocate(parser->work, size);
    if (UNLIKELY(!node))
        return parser_stop(parser);
    node->kind = kind;
    node->where = since(parser, start);
    return node;
}

/* For a node that was made before its children were parsed. */
ALWAYS_INLINE Node *node_finish(Parser *parser, Node *node)
{
    node->where = location_between(node->where, since(parser, parser->previous_end));
    return node;
}

/* A node for the rule that the current token opens. It consumes that token. */
Node *node_open(Parser *parser, NodeKind kind);
Node *node_with_operand(Parser *parser, NodeKind kind, Position start, Node *operand);
Node *node_with_pair(Parser *parser, NodeKind kind, Position start, Node *left, Node *right);

typedef struct {
    Node *first, *last;
} NodeList;

ALWAYS_INLINE void append(NodeList *list, Node *node)
{
    *(list->first ? &list->last->next : &list->first) = node;
    list->last = node;
}

typedef Node *(*Rule)(Parser *parser);

/* names.c */
void check_wide_name(Parser *parser, const Token *token);
Name *name_of_token(Parser *parser, const Token *token);

/* expressions.c */
bool starts_expression(TokenKind kind);
Node *parse_expression(Parser *parser);
Node *parse_named_expression(Parser *parser);
Node *parse_star_expression(Parser *parser);
Node *parse_star_named_expression(Parser *parser);
Node *parse_star_expressions(Parser *parser);
Node *parse_yield_or_values(Parser *parser);
Node *parse_disjunction(Parser *parser);
Node *parse_bitwise_or(Parser *parser);
/* item (',' item)* [','], which is a tuple if it has a comma. */
Node *parse_bare_tuple(Parser *parser, Rule item);

/* primaries.c */
Node *parse_primary(Parser *parser);
Node *parse_atom(Parser *parser);
Node *parse_name(Parser *parser, Use use);
Node *parse_call(Parser *parser, Node *callee, Position start);

/* strings.c */
Node *parse_strings(Parser *parser);
Node *node_with_literal(Parser *parser, NodeKind kind, Position start, Literal literal);

/* targets.c */
Node *make_target(Parser *parser, Node *node, Use use);
Node *parse_target(Parser *parser);
Node *parse_loop_targets(Parser *parser, const char *if_no_in);
void reject_assignment_in_expression(Parser *parser, Node *left);
Node *parse_assignment_or_expression(Parser *parser);

/* statements.c */
void parse_statement(Parser *parser, NodeList *statements);
void parse_simple_statements(Parser *parser, NodeList *statements);

/* blocks.c */
Node *parse_compound_statement(Parser *parser);
/* ':' NEWLINE INDENT, or only ':' if the block is on the same line. `owner` is for the message. */
bool open_block(Parser *parser, const char *owner, int line);
Node *parse_block(Parser *parser, const char *owner, int line);

/* definitions.c */
Node *parse_definition(Parser *parser);
Node *parse_lambda(Parser *parser);
Node *parse_type_alias(Parser *parser);
Node *parse_annotation(Parser *parser, Rule rule);

/* patterns.c */
bool at_match_statement(const Parser *parser);
Node *parse_match(Parser *parser);
