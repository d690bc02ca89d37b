/* layouts.h: the exceptions that carry more than `args`.
 *
 * Invariant: every member after the header is a reference or NULL. A program may store any object
 * in most of them, so readers check the type. */
#pragma once

#include "runtime/objects/exception.h"

typedef struct {
    ExceptionObject base;
    Object *value;
} ValueCarrier; /* StopIteration and SystemExit */

typedef struct {
    ExceptionObject base;
    Object *name;
} NameErrorObject;

typedef struct {
    ExceptionObject base;
    Object *name, *owner;
} AttributeErrorObject;

typedef struct {
    ExceptionObject base;
    Object *message, *name, *path, *name_from;
} ImportErrorObject;

typedef struct {
    ExceptionObject base;
    Object *message, *filename, *line, *offset, *text, *end_line, *end_offset, *print_file_and_line;
} SyntaxErrorObject;

typedef struct {
    ExceptionObject base;
    Object *number, *reason, *filename, *other_filename, *written;
} OSErrorObject;

typedef struct {
    ExceptionObject base;
    Object *encoding, *subject, *start, *end, *reason;
} UnicodeErrorObject;

typedef struct {
    ExceptionObject base;
    Object *message, *exceptions; /* read-only: a str, and a tuple of exceptions */
} GroupObject;

/* Opens an exception class. */
#define EXCEPTION_TYPE(name, parent, Struct, text)                                       \
    BUILTIN_TYPE(#name, Struct),                                                         \
        .base = (parent), .doc = (text), .flags = TYPE_IS_EXCEPTION | TYPE_SUBCLASSABLE, \
        .dict_offset = offsetof(ExceptionObject, dict),                                  \
        .references_start = offsetof(ExceptionObject, dict) / sizeof(Object *),          \
        .references_end = sizeof(Struct) / sizeof(Object *)

#define is_group(candidate) has_type(candidate, &BaseExceptionGroup)

ALWAYS_INLINE bool is_given(Object *field)
{
    return field && field != None;
}

/* type(*args), for any exception class. */
Object *exception_new(Type *type, Args args);

/* The arguments, valid until Python code next runs; and the same as a tuple. */
Args exception_arguments(Object *self);
Object *exception_args(Object *self);

/* BaseException's slots, which the others build on. */
Object *exception_create(Type *type, Args args);
bool exception_init(Object *self, Args args);
Object *exception_str(Object *self);
Object *exception_repr(Object *self);
Object *exception_reduce(Object *self, Args args);

/* The class of OSError that stands for an errno. */
Type *os_error_class(int number);

/* Gives ExceptionGroup its second base. */
MUST_CHECK bool exception_groups_start(void);
