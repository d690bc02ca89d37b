/* strings.c: string literals, f-strings, and the joining of neighbours into one. */
#include <ctype.h>

#include "src/parser/escapes.h"
#include "src/parser/grammar.h"

/* The parts of a string so far. Text waits in `pieces` until a field or the end comes, so that any
 * number of neighbours are joined with one copy. */
typedef struct {
    NodeList parts, pieces;
    Position start;
} Joining;

Node *node_with_literal(Parser *parser, NodeKind kind, Position start, Literal literal)
{
    Literal *kept = WORKSPACE_NEW(parser->work, Literal);
    if (!kept)
        return parser_stop(parser);
    *kept = literal;
    Node *node = node_new(parser, kind, start);
    node->literal = kept;
    return node;
}

static void add_text(Parser *parser, Joining *joining, Literal text)
{
    if (text.length)
        append(&joining->pieces, node_with_literal(parser, NODE_STRING, joining->start, text));
}

static Node *take_text(Parser *parser, Joining *joining)
{
    Node *first = joining->pieces.first;
    joining->pieces = (NodeList){0};
    if (parser->work->failed)
        return parser_stop(parser);
    if (first && !first->next)
        return node_finish(parser, first);
    size_t length = 0;
    FOR_NODES(piece, first)
        length += piece->literal->length;
    char *text = workspace_allocate(parser->work, length), *end = text;
    if (!text)
        return parser_stop(parser);
    FOR_NODES(piece, first)
        end = mempcpy(end, piece->literal->text, piece->literal->length);
    return node_with_literal(parser, NODE_STRING, joining->start, (Literal){text, length});
}

static void flush_text(Parser *parser, Joining *joining)
{
    if (joining->pieces.first)
        append(&joining->parts, take_text(parser, joining));
}

static Node *finish_fstring(Parser *parser, Joining *joining)
{
    flush_text(parser, joining);
    return node_with_operand(parser, NODE_FSTRING, joining->start, joining->parts.first);
}

/* conversion: '!' ('s' | 'r' | 'a') */
static char parse_conversion(Parser *parser)
{
    const Token *mark = parser->token, *letter = mark + 1;
    advance(parser);
    if (at(parser, TOKEN_COLON) || at(parser, TOKEN_RIGHT_BRACE))
        reject(parser, here(parser), "f-string: missing conversion character");
    else if (!at(parser, TOKEN_NAME))
        reject(parser, here(parser), "f-string: invalid conversion character");
    else if (letter->text != mark->text + 1)
        reject(parser, location_of(mark->start, letter->end),
               "f-string: conversion type must come right after the exclamation mark");
    else if (letter->length != 1 || !strchr("sra", *letter->text))
        reject(parser, here(parser),
               "f-string: invalid conversion character '%.*s': expected 's', 'r', or 'a'",
               (int)letter->length, letter->text);
    advance(parser);
    return *letter->text;
}

/* The text that `{x = }` shows: everything from the brace to `last`, less any comments. */
static void add_echo(Parser *parser, Joining *joining, const Token *brace, const Token *last)
{
    for (const Token *token = brace; token < last; token++) {
        if (token != brace)
            add_text(parser, joining, (Literal){token->text, token->length});
        for (const char *gap = token->text + token->length; gap < token[1].text;) {
            size_t length = strspn(gap, " \t\f\n\\");
            length =
                length < (size_t)(token[1].text - gap) ? length : (size_t)(token[1].text - gap);
            add_text(parser, joining, (Literal){gap, length});
            gap = gap[length] == '#' ? strchrnul(gap + length, '\n') : token[1].text;
        }
    }
}

static void parse_fstring_parts(Parser *parser, Joining *joining, Quoting quoting);

/* field: '{' yield_or_values ['='] [conversion] [':' fstring_parts] '}' */
static void parse_field(Parser *parser, Joining *joining, Quoting quoting)
{
    const Token *brace = parser->token;
    Node *field = node_open(parser, NODE_FIELD);
    if (at(parser, TOKEN_LAMBDA))
        reject(parser, here(parser),
               "f-string: lambda expressions are not allowed without parentheses");
    else if (parser->token->length == 1 && strchr("}!:=", *parser->token->text))
        reject(parser, here(parser), "f-string: valid expression required before '%c'",
               *parser->token->text);
    else if (!starts_expression(parser->token->kind) && !at(parser, TOKEN_YIELD))
        reject(parser, here(parser), "f-string: expecting a valid expression after '{'");
    field->pair.left = parse_yield_or_values(parser);

    const char *expected = "'=', or '!', or ':', or '}'";
    bool echoes = accept(parser, TOKEN_ASSIGN);
    if (echoes && !parser->work->failed) {
        add_echo(parser, joining, brace, parser->token);
        expected = "'!', or ':', or '}'";
    }
    if (at(parser, TOKEN_EXCLAMATION)) {
        field->variant = parse_conversion(parser);
        expected = "':' or '}'";
    }
    if (accept(parser, TOKEN_COLON)) {
        Joining spec = {.start = parser->token->start};
        parse_fstring_parts(parser, &spec, quoting);
        field->pair.right = finish_fstring(parser, &spec);
    } else if (echoes && !field->variant) {
        field->variant = 'r';
    }
    if (!accept(parser, TOKEN_RIGHT_BRACE))
        reject(parser, here(parser), "f-string: expecting %s", expected);
    flush_text(parser, joining);
    append(&joining->parts, node_finish(parser, field));
}

/* fstring_parts: (FSTRING_MIDDLE | field)* */
static void parse_fstring_parts(Parser *parser, Joining *joining, Quoting quoting)
{
    for (;;) {
        if (at(parser, TOKEN_FSTRING_MIDDLE)) {
            Literal written = {parser->token->text, parser->token->length};
            add_text(parser, joining, read_escapes(parser->work, written, quoting, here(parser)));
            advance(parser);
        } else if (at(parser, TOKEN_LEFT_BRACE)) {
            parse_field(parser, joining, quoting);
        } else {
            return;
        }
    }
}

/* Reads a token's prefix, and returns its first quote. */
static const char *read_prefix(const Token *token, Quoting *quoting)
{
    const char *at = token->text;
    *quoting = (Quoting){.doubles_braces = token->kind == TOKEN_FSTRING_START};
    for (; *at != '"' && *at != '\''; at++) {
        quoting->is_raw |= tolower(*at) == 'r';
        quoting->is_bytes |= tolower(*at) == 'b';
    }
    return at;
}

/* strings: (STRING | FSTRING_START fstring_parts FSTRING_END)+ */
Node *parse_strings(Parser *parser)
{
    Joining joining = {.start = parser->token->start};
    bool has_bytes = false, has_text = false, has_fields = false;
    while (at(parser, TOKEN_STRING) || at(parser, TOKEN_FSTRING_START)) {
        Quoting quoting;
        const char *quote = read_prefix(parser->token, &quoting);
        *(quoting.is_bytes ? &has_bytes : &has_text) = true;
        if (accept(parser, TOKEN_FSTRING_START)) {
            has_fields = true;
            parse_fstring_parts(parser, &joining, quoting);
            expect(parser, TOKEN_FSTRING_END);
            continue;
        }
        size_t length = parser->token->text + parser->token->length - quote;
        size_t width = length >= 6 && quote[1] == quote[0] ? 3 : 1;
        Literal written = {quote + width, length - 2 * width};
        add_text(parser, &joining, read_escapes(parser->work, written, quoting, here(parser)));
        advance(parser);
    }
    if (has_bytes && has_text)
        return reject(parser, since(parser, joining.start),
                      "cannot mix bytes and nonbytes literals");
    if (has_fields)
        return finish_fstring(parser, &joining);
    Node *node = take_text(parser, &joining);
    if (has_bytes)
        node->kind = NODE_BYTES;
    return node;
}
