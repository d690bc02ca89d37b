/* token.h: the words of the language.
 *
 * A token points into the source text and owns nothing. Literals stay as they were written; the
 * parser reads their escapes. `match`, `case`, `type` and `_` are ordinary names here. */
#pragma once

#include <stdint.h>

// clang-format off
typedef enum {
    TOKEN_ERROR, TOKEN_END, TOKEN_NEWLINE, TOKEN_INDENT, TOKEN_DEDENT,
    TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING,
    /* f"a{b}" is START, MIDDLE, LEFT_BRACE, NAME, RIGHT_BRACE, END. */
    TOKEN_FSTRING_START, TOKEN_FSTRING_MIDDLE, TOKEN_FSTRING_END,

    TOKEN_LEFT_PARENTHESIS, TOKEN_RIGHT_PARENTHESIS, TOKEN_LEFT_BRACKET, TOKEN_RIGHT_BRACKET,
    TOKEN_LEFT_BRACE, TOKEN_RIGHT_BRACE,
    TOKEN_COMMA, TOKEN_COLON, TOKEN_SEMICOLON, TOKEN_DOT, TOKEN_ELLIPSIS, TOKEN_ARROW,
    TOKEN_EXCLAMATION, TOKEN_ASSIGN, TOKEN_WALRUS, TOKEN_AUGMENTED,
    TOKEN_STRAY, /* $, ? and `, which no rule accepts */

    TOKEN_PLUS, TOKEN_MINUS, TOKEN_STAR, TOKEN_SLASH, TOKEN_DOUBLE_SLASH, TOKEN_PERCENT,
    TOKEN_LEFT_SHIFT, TOKEN_RIGHT_SHIFT, TOKEN_AMPERSAND, TOKEN_BAR, TOKEN_CARET,
    TOKEN_DOUBLE_STAR, TOKEN_AT, TOKEN_TILDE,
    TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_EQUAL, TOKEN_NOT_EQUAL, TOKEN_GREATER, TOKEN_GREATER_EQUAL,

    TOKEN_FALSE, TOKEN_NONE, TOKEN_TRUE, TOKEN_AND, TOKEN_AS, TOKEN_ASSERT, TOKEN_ASYNC,
    TOKEN_AWAIT, TOKEN_BREAK, TOKEN_CLASS, TOKEN_CONTINUE, TOKEN_DEF, TOKEN_DEL, TOKEN_ELIF,
    TOKEN_ELSE, TOKEN_EXCEPT, TOKEN_FINALLY, TOKEN_FOR, TOKEN_FROM, TOKEN_GLOBAL, TOKEN_IF,
    TOKEN_IMPORT, TOKEN_IN, TOKEN_IS, TOKEN_LAMBDA, TOKEN_NONLOCAL, TOKEN_NOT, TOKEN_OR,
    TOKEN_PASS, TOKEN_RAISE, TOKEN_RETURN, TOKEN_TRY, TOKEN_WHILE, TOKEN_WITH, TOKEN_YIELD,

    TOKEN_KIND_COUNT
} TokenKind;
// clang-format on

/* Lines count from 1, and columns count bytes from 0. */
typedef struct {
    int32_t line, column;
} Position;

typedef struct {
    uint8_t kind;
    uint8_t operation; /* of TOKEN_AUGMENTED: the kind of the token before its `=` */
    uint8_t is_wide;   /* a name with characters outside ASCII, which nobody has vetted yet */
    uint8_t depth;     /* how many brackets are open around it */
    uint32_t length;
    const char *text;
    Position start, end;
} Token;
