/* report.h: putting an exception into words, as CPython does. */
#pragma once

#include "runtime/objects/str.h"
#include "runtime/objects/traceback.h"

/* Escape codes for a terminal, or empty strings. */
typedef struct {
    const char *place, *title, *range, *focus, *plain;
} Palette;

extern const Palette no_colour;

typedef struct {
    const Palette *palette;
    ssize_t limit; /* how many calls to show: the outermost ones, or if negative the innermost */
    bool shows_causes;
} ReportStyle;

/* The whole report, as a list of strings. The traceback may be NULL. */
Object *report_exception(Object *exception, Object *traceback, const ReportStyle *style);

/* Its last line, with a syntax error's place before it and the notes after it; also a list. */
Object *report_summary(Object *exception, const Palette *palette);

typedef struct Calls {
    Object *const *items;
    ssize_t count;
    Truth (*is_repeated)(const struct Calls *calls, ssize_t index); /* by the next item */
    Object *(*format)(const struct Calls *calls, ssize_t index);
    const void *context;
} Calls;

/* A list with the text of each call, in which one line stands for a long run of repeats. */
Object *report_calls(const Calls *calls);

/* Adds convert(object), or the other text if that raises. */
void builder_add_safely(Builder *text, Object *object, UnaryFunction convert,
                        const char *otherwise);

/* The "File ..., line ..." of one traceback entry, its source lines and their carets. */
Object *report_entry(const Traceback *entry, const Palette *palette);

/* Adds the same for where a SyntaxError points. */
void report_syntax_place(Builder *text, Object *error, const Palette *palette);

/* Adds what the program may have meant to a message, if anything comes to mind. */
void report_suggestion(Builder *message, Object *exception);
/* The str in a list that `wrong` is probably a slip for, or NULL. */
Object *suggestion_peek(Object *wrong, Object *candidates);

/* The part of an expression that its carets single out: a binary operator, or the brackets of a
 * call or subscript. In characters. */
typedef struct {
    ssize_t start, end;
    bool is_call;
} Anchor;

/* For the expression text[start, end). If there is no such part, the anchor is empty. */
Anchor anchor_find(Object *text, ssize_t start, ssize_t end);

/* One line of source, or nothing if it is not to be shown. */
View report_source_line(const Code *code, int line);

/* The sys.unraisablehook that a program starts with. */
Object *sys_unraisablehook(Object *module, Args args);

/* The file name of text given to eval() and exec(), whose lines are not shown. */
Object *evaluated_filename_peek(void);
