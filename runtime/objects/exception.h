/* exception.h: exception objects and the built-in hierarchy.
 *
 * Each class is a Type with its Python name, so C raises with `raise_error(&KeyError, ...)`. */
#pragma once

#include "runtime/core/type.h"

typedef struct {
    Object object;
    bool suppress_context;
    bool has_lone_argument; /* `args` is that argument itself, with no tuple round it */
    Object *dict, *args, *traceback, *context, *cause; /* NULL stands for None */
} ExceptionObject;

#define AS_EXCEPTION(pointer) ((ExceptionObject *)(pointer))
#define is_exception(candidate) (((candidate)->type->flags & TYPE_IS_EXCEPTION) != 0)

extern Type BaseException, BaseExceptionGroup, GeneratorExit, KeyboardInterrupt, SystemExit,
    Exception, ArithmeticError, FloatingPointError, OverflowError, ZeroDivisionError,
    AssertionError, AttributeError, BufferError, EOFError, ImportError, ModuleNotFoundError,
    LookupError, IndexError, KeyError, MemoryError, NameError, UnboundLocalError, OSError,
    ReferenceError, RuntimeError, NotImplementedError, RecursionError, StopAsyncIteration,
    StopIteration, SyntaxError, IndentationError, TabError, SystemError, TypeError, ValueError,
    UnicodeError, UnicodeDecodeError, UnicodeEncodeError, Warning, DeprecationWarning,
    RuntimeWarning, SyntaxWarning, UnicodeTranslateError, ExceptionGroup, UserWarning,
    FutureWarning, BlockingIOError, BrokenPipeError, PermissionError;

/* Every built-in exception class, ending with NULL. */
extern Type *const exception_classes[];

bool is_exception_class(Object *candidate);

/* The `value` of a StopIteration. */
Object *stop_iteration_value_peek(Object *exception);

/* For `except*`: the part of `exception` that `classes` matches, as a group, and the rest. Both are
 * owned, and either may be None. */
MUST_CHECK bool exception_group_match(Object *exception, Object *classes, Object **match,
                                      Object **rest);

/* What a `try` with `except*` raises in the end, or None. `outcomes` is a list of what its clauses
 * raised and what none of them matched, with None for nothing. */
Object *exception_group_merge(Object *original, Object *outcomes);
