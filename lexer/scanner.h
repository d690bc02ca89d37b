/* scanner.h: what the three parts of the lexer share.
 *
 * scanner.re holds the patterns, lexer.c the lines and brackets, and quotes.c the insides of string
 * literals. A scanning function moves the cursor past one token and returns its kind. */
#pragma once

#include "lexer/lexer.h"

TokenKind scan_token(Lexer *lexer);

/* These two start just after the opening quote. */
TokenKind scan_string(Lexer *lexer);
TokenKind scan_fstring_start(Lexer *lexer);
TokenKind scan_fstring_text(Lexer *lexer);

/* Each of these has just passed its bracket, and returns `kind` if all is well. */
TokenKind lexer_open(Lexer *lexer, TokenKind kind, int context);
TokenKind lexer_close(Lexer *lexer, TokenKind kind, char opener);

TokenKind lexer_reach_end(Lexer *lexer);

/* Records a mistake that starts here, and returns TOKEN_ERROR. */
__attribute__((format(printf, 4, 5), cold)) TokenKind
lexer_fail(Lexer *lexer, LexerFault fault, Position start, const char *format, ...);

static inline Position lexer_position(const Lexer *lexer, const char *at)
{
    return (Position){lexer->line, (int32_t)(at - lexer->line_start)};
}

static inline void lexer_begin_token(Lexer *lexer)
{
    lexer->token->text = lexer->cursor;
    lexer->token->start = lexer_position(lexer, lexer->cursor);
}

/* Call with the cursor just past a \n. */
static inline void lexer_count_line(Lexer *lexer)
{
    lexer->line++;
    lexer->line_start = lexer->cursor;
}

static inline Nesting *lexer_innermost(Lexer *lexer)
{
    return &lexer->nestings[lexer->depth];
}
