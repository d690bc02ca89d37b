/* lexer.c: the part of lexing that needs a memory: indentation and brackets.
 *
 * A line that is indented further than the last opens a block with TOKEN_INDENT, and one that is
 * indented less closes blocks with a TOKEN_DEDENT each. Inside brackets, lines mean nothing. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "lexer/scanner.h"

void lexer_start(Lexer *lexer, const char *text)
{
    lexer->cursor = lexer->line_start = text;
    lexer->line = 1;
    lexer->at_line_start = true;
    lexer->depth = lexer->indent_count = lexer->pending_dedents = 0;
    lexer->nestings[0] = (Nesting){.context = IN_BRACKETS};
    lexer->indents[0] = (Indentation){0, 0};
    lexer->error.fault = LEXER_FINE;
}

TokenKind lexer_fail(Lexer *lexer, LexerFault fault, Position start, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(lexer->error.message, sizeof lexer->error.message, format, arguments);
    va_end(arguments);
    lexer->error.fault = fault;
    lexer->error.start = lexer->error.end = start;
    return TOKEN_ERROR;
}

TokenKind lexer_open(Lexer *lexer, TokenKind kind, int context)
{
    if (lexer->depth == MOST_BRACKETS)
        return lexer_fail(lexer, LEXER_BAD_TEXT, lexer->token->start,
                          "too many nested parentheses");
    Nesting *nesting = &lexer->nestings[++lexer->depth];
    *nesting = nesting[-1];
    nesting->context = context;
    nesting->opener = lexer->cursor[-1];
    nesting->start = lexer->token->start;
    return kind;
}

TokenKind lexer_close(Lexer *lexer, TokenKind kind, char opener)
{
    const Nesting *nesting = lexer_innermost(lexer);
    if (nesting->opener == opener) {
        lexer->depth--;
        return kind;
    }
    char closer = lexer->cursor[-1];
    Position here = lexer->token->start;
    if (!lexer->depth || nesting->context == IN_FIELD)
        return lexer_fail(lexer, LEXER_BAD_TEXT, here, "%sunmatched '%c'",
                          lexer->depth ? "f-string: " : "", closer);
    char place[32] = "";
    if (nesting->start.line != here.line)
        snprintf(place, sizeof place, " on line %d", nesting->start.line);
    return lexer_fail(lexer, LEXER_BAD_TEXT, here,
                      "closing parenthesis '%c' does not match opening parenthesis '%c'%s", closer,
                      nesting->opener, place);
}

/* The last line may lack its \n, and gets a TOKEN_NEWLINE all the same. */
TokenKind lexer_reach_end(Lexer *lexer)
{
    const Nesting *nesting = lexer_innermost(lexer);
    if (lexer->depth)
        return lexer_fail(lexer, LEXER_OPEN_BRACKET, nesting->start, "'%c' was never closed",
                          nesting->opener);
    lexer->at_line_start = true;
    return TOKEN_NEWLINE;
}

/* Moves to the first token of the next line that has one. The end of the text is not indented. */
static Indentation skip_indentation(Lexer *lexer)
{
    Indentation found = {0, 0};
    for (;;) {
        switch (*lexer->cursor++) {
        case ' ':
            found.wide++;
            found.narrow++;
            break;
        case '\t':
            found.wide = (found.wide / 8 + 1) * 8;
            found.narrow++;
            break;
        case '#':
            lexer->cursor = strchrnul(lexer->cursor, '\n');
            break;
        case '\n':
            lexer_count_line(lexer);
            /* fall through */
        case '\f':
            found = (Indentation){0, 0};
            break;
        case '\\':
            /* A backslash that only joins a blank line leaves the line blank. */
            if (lexer->cursor[0] == '\n' && lexer->cursor[1] == '\n')
                break;
            /* fall through */
        default:
            return *--lexer->cursor ? found : (Indentation){0, 0};
        }
    }
}

static TokenKind fail_on_tabs(Lexer *lexer)
{
    return lexer_fail(lexer, LEXER_MIXED_TABS, (Position){lexer->line, 0},
                      "inconsistent use of tabs and spaces in indentation");
}

static TokenKind scan_line_start(Lexer *lexer)
{
    Indentation found = skip_indentation(lexer);
    const Indentation *block = &lexer->indents[lexer->indent_count];
    lexer_begin_token(lexer);
    lexer->at_line_start = !*lexer->cursor;
    if (found.wide > block->wide) {
        if (found.narrow <= block->narrow)
            return fail_on_tabs(lexer);
        if (lexer->indent_count + 1 == MOST_INDENTS)
            return lexer_fail(lexer, LEXER_BAD_INDENTATION, (Position){lexer->line, 0},
                              "too many levels of indentation");
        lexer->indents[++lexer->indent_count] = found;
        return TOKEN_INDENT;
    }
    int closed = 0;
    for (; found.wide < block->wide; block--)
        closed++;
    if (found.wide != block->wide)
        return lexer_fail(lexer, LEXER_BAD_INDENTATION,
                          lexer_position(lexer, strchrnul(lexer->cursor, '\n')),
                          "unindent does not match any outer indentation level");
    if (found.narrow != block->narrow)
        return fail_on_tabs(lexer);
    if (!closed)
        return *lexer->cursor ? scan_token(lexer) : TOKEN_END;
    lexer->indent_count -= closed;
    lexer->pending_dedents = closed - 1;
    return TOKEN_DEDENT;
}

static TokenKind scan(Lexer *lexer)
{
    if (lexer->error.fault || lexer->pending_dedents) {
        lexer_begin_token(lexer);
        if (lexer->error.fault)
            return TOKEN_ERROR;
        lexer->pending_dedents--;
        return TOKEN_DEDENT;
    }
    if (lexer->at_line_start)
        return scan_line_start(lexer);
    int context = lexer_innermost(lexer)->context;
    if (context == IN_FSTRING || context == IN_FORMAT_SPEC)
        return scan_fstring_text(lexer);
    return scan_token(lexer);
}

void lexer_next(Lexer *lexer, Token *token)
{
    lexer->token = token;
    token->is_wide = false;
    token->depth = lexer->depth;
    token->kind = scan(lexer);
    token->length = lexer->cursor - token->text;
    token->end = lexer_position(lexer, lexer->cursor);
}
