/* function.h: functions written in Python, the cells they close over, and bound methods.
 *
 * Seen from Python: `def` makes a new function each time from the same code, and `object.method`
 * makes a new bound method each time. */
#pragma once

#include "runtime/core/type.h"

typedef struct {
    Object object;
    Object *code, *globals;
    Object *program; /* the VM's form of the code, from the first call on */
    Object *defaults, *keyword_defaults,
        *closure; /* a tuple, a dict and a tuple of cells, or NULL */
    Object *annotate, *type_parameters;
    Object *name, *qualified_name, *doc, *module, *dict, *annotations;
    Object *retired; /* earlier code and programs, which a frame may still be running */
} Function;

typedef struct {
    Object object;
    Object *value; /* NULL while the variable is unbound */
} Cell;

typedef struct {
    Object object;
    Object *function, *self;
} BoundMethod;

extern Type function_type, cell_type, bound_method_type;
#define AS_FUNCTION(pointer) ((Function *)(pointer))
#define AS_CELL(pointer) ((Cell *)(pointer))

Object *function_new(Object *code, Object *globals);
/* Moves `code` and `program` into `retired`, and leaves `program` NULL for the VM to make anew. */
MUST_CHECK bool function_retire_program(Object *function);
/* For functions, classes and modules alike: the dict that an __annotate__ gives, which is empty if
 * that is NULL or None; and the test of a new __annotate__. */
Object *annotations_from(Object *annotate);
MUST_CHECK bool check_annotate(Object *value);
/* The value may be NULL. */
Object *cell_new(Object *value);
Object *bound_method_new(Object *function, Object *self);
