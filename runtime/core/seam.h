/* seam.h: everything that the runtime needs from the layers above it.
 *
 * Includes point one way, from src to vm to runtime. These few functions are declared here and
 * defined up there. */
#pragma once

#include "runtime/core/type.h"

/* Defined in vm/. */

/* Calls a Python function. `first`, unless NULL, goes before the arguments. */
Object *vm_call(Object *function, Object *first, Args args);

/* Deals with a borrowed item and says so, or declines it. It neither raises nor runs Python code.
 */
typedef bool (*Absorber)(void *state, Object *item);

/* iterator_next() for a generator, which may first give any number of items to `absorb`. */
Object *vm_generator_next(Object *generator, Absorber absorb, void *state);

/* Runs a module's or eval's code. `globals` is a dict and `namespace` any mapping. */
Object *vm_run(Object *code, Object *globals, Object *namespace);

/* The running frame's globals() and locals(); NULL, with no exception, if none is running. */
Object *vm_globals_peek(void);
Object *vm_locals(void);

/* The frame object `depth` calls out, as sys._getframe() gives it. */
Object *vm_frame_object(ssize_t depth);

/* The running code and line. False if there are none. */
bool vm_position(Object **code, int *line);

/* The class and the first argument of the running method, borrowed: what super() means. */
MUST_CHECK bool vm_super_arguments(Type **class, Object **self);

/* builtins.__build_class__ calls this to run a class body in a namespace. */
Object *vm_run_class_body(Object *function, Object *namespace);

/* A FLAG_WATCHED dict is about to gain `new_key`; or, with NULL, to move, reuse or free its
 * entries. Replacing a value or deleting a key needs no notice. */
void vm_namespace_changing(Object *new_key);

/* What sys.getrefcount() says under the current model. */
int64_t vm_reported_count(Object *object);

/* A program is about to see this object's address. If it is a number, box skipping ends. */
void vm_reveal_address(Object *object);

/* Defined in src/compiler/. */

typedef enum { MODE_EXEC, MODE_EVAL, MODE_SINGLE } SourceMode;

typedef struct {
    const char *text;
    size_t length;
    bool is_decoded; /* it came from a str, so it is UTF-8 whatever its coding line says */
    bool is_bundled; /* ispy's own library, which must leave the identity examples unchanged */
    Object *filename;
    SourceMode mode;
} Source;

/* Compiles one unit to a code object. */
Object *source_compile(const Source *source);

/* Compiles and runs one unit. Its syntax tree's references to its literals last until it ends. */
Object *source_run(const Source *source, Object *globals, Object *namespace);
