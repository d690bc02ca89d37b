/* parser.h: source text to a syntax tree.
 *
 * The text is what source_text_prepare() made. Mistakes are left in the workspace. */
#pragma once

#include "src/parser/tree.h"

typedef struct {
    Node *body;         /* statements, or the one expression */
    bool is_unfinished; /* it failed only for want of more lines, inside a bracket or a string */
    bool wants_block;   /* it ended in a compound statement, which more lines could extend */
} Parsed;

Parsed parse_program(Workspace *work, const char *text);
/* For eval(). */
Parsed parse_lone_expression(Workspace *work, const char *text);
