/* report.h: putting an exception into words, as CPython does. */
#pragma once

#include "runtime/objects/str.h"
#include "runtime/objects/traceback.h"

/* Escape codes for a terminal, or empty strings. */
typedef struct {
    const char *place, *title, *range, *focus, *plain;
} Palette;

/* The "File ..., line ..." of one traceback entry, its source lines and their carets. */
void report_entry(Builder *text, const Traceback *entry, const Palette *palette);

/* The same for where a SyntaxError points. */
void report_syntax_place(Builder *text, Object *error, const Palette *palette);

/* Adds what the program may have meant to a message, if anything comes to mind. */
void report_suggestion(Builder *message, Object *exception);

/* The part of an expression that its carets single out: a binary operator, or the brackets of a
 * call or subscript. In characters. */
typedef struct {
    ssize_t start, end;
    bool is_call;
} Anchor;

/* For the expression text[start, end). If there is no such part, the anchor is empty. */
Anchor anchor_find(Object *text, ssize_t start, ssize_t end);

/* The file name of text given to eval() and exec(), whose lines are not shown. */
Object *evaluated_filename_peek(void);
