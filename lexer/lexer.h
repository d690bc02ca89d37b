/* lexer.h: source text to tokens, one at a time.
 *
 * The text is UTF-8 with \n line ends, and a zero follows it. The lexer allocates nothing and knows
 * nothing of Python objects. Invariant: after a mistake, every token is TOKEN_ERROR and `error`
 * describes the first one. */
#pragma once

#include <stdbool.h>

#include "lexer/token.h"

enum { MOST_INDENTS = 100, MOST_BRACKETS = 200 };

typedef enum {
    LEXER_FINE,
    LEXER_BAD_TEXT,
    LEXER_BAD_INDENTATION,
    LEXER_MIXED_TABS,
    LEXER_OPEN_BRACKET, /* this and the next could be mended by more lines */
    LEXER_OPEN_LINE,
} LexerFault;

/* Something opened and not yet closed. An f-string's text, fields and format specs nest with the
 * brackets, so the innermost one says how to read what comes next. */
typedef struct {
    enum { IN_BRACKETS, IN_FSTRING, IN_FIELD, IN_FORMAT_SPEC } context;
    char opener;
    char quote; /* these three describe the enclosing f-string */
    bool is_triple, is_raw;
    Position start;
} Nesting;

/* A line's indentation with tabs worth 8 columns and worth 1. The two must tell the same story. */
typedef struct {
    int wide, narrow;
} Indentation;

typedef struct {
    const char *cursor, *line_start;
    int line;
    bool at_line_start;
    Token *token; /* the one being read */

    int depth, indent_count, pending_dedents;
    Nesting nestings[MOST_BRACKETS + 1]; /* the first stands for the top level */
    Indentation indents[MOST_INDENTS];

    struct {
        LexerFault fault;
        Position start, end;
        char message[160];
    } error;
} Lexer;

void lexer_start(Lexer *lexer, const char *text);
void lexer_next(Lexer *lexer, Token *token);
