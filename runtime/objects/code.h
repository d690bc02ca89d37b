/* code.h: what the compiler makes of one body: a module, function, lambda, class or generator
 * expression. vm/bytecode.h says what the instructions mean.
 *
 * Seen from Python: function.__code__, whose co_consts holds one reference to each constant. */
#pragma once

#include "runtime/core/type.h"

typedef struct {
    uint32_t opcode : 8;
    uint32_t argument : 24;
} Instruction;

/* Lines count from 1. Columns count UTF-8 bytes from 0, and stick at UINT16_MAX. */
typedef struct {
    int32_t line, end_line;
    uint16_t column, end_column;
} Location;

/* An exception in instructions [start, end) cuts the stack to `depth`, is pushed, and goes to
 * `target`. A code object's ranges are sorted and do not overlap. */
typedef struct {
    int32_t start, end, target, depth;
} Handler;

/* The values are those of co_flags. */
enum {
    CODE_FUNCTION = 0x3, /* its variables are fast locals, not a namespace */
    CODE_STAR_ARGUMENTS = 0x4,
    CODE_STAR_KEYWORDS = 0x8,
    CODE_GENERATOR = 0x20,
    CODE_COROUTINE = 0x80,
    CODE_ITERABLE_COROUTINE = 0x100, /* a generator that types.coroutine() has marked */
    CODE_ASYNC_GENERATOR = 0x200,
    CODE_SUSPENDS = CODE_GENERATOR | CODE_COROUTINE | CODE_ASYNC_GENERATOR,
};

/* What each local is, one byte each in `local_sorts`. A comprehension runs inline, in locals of its
 * own that are LOCAL_HIDDEN from the enclosing body. */
enum { LOCAL_CELL = 1, LOCAL_FREE = 2, LOCAL_HIDDEN = 4 };

typedef struct {
    Object object;
    Object *constants, *names; /* tuples */
    /* A tuple: positional parameters, keyword-only ones, *args, **kwargs, other locals, and last
     * the free variables. A call fills the parameters and the free variables' cells; MAKE_CELL
     * wraps the rest. */
    Object *local_names;
    Object *local_sorts; /* bytes */
    Object *name, *qualified_name, *filename;
    Object *doc;     /* or NULL */
    Object *source;  /* the whole unit as UTF-8 bytes with \n line ends, for tracebacks */
    Object *origins; /* the compiler's record of where each constant came from, for explanations */
    Object *program; /* the VM's latest form of this code, or NULL */

    /* From buffer_allocate(), and freed with the code. There is one location for each instruction.
     */
    Instruction *instructions;
    Location *locations;
    Handler *handlers;
    int32_t instruction_count, handler_count;

    int32_t positional_count; /* positional-only ones included */
    int32_t positional_only_count, keyword_only_count;
    int32_t local_count, free_count; /* the first includes the second */
    int32_t stack_size;
    int32_t first_line;
    uint32_t flags;
    bool is_bundled;
} Code;

/* The compiler fills in object_new(&code_type). */
extern Type code_type;
#define AS_CODE(pointer) ((Code *)(pointer))

ALWAYS_INLINE int code_parameter_count(const Code *code)
{
    return code->positional_count + code->keyword_only_count +
           !!(code->flags & CODE_STAR_ARGUMENTS) + !!(code->flags & CODE_STAR_KEYWORDS);
}

/* The handler that covers an instruction, or NULL. */
const Handler *code_handler_at(const Code *code, int instruction);

/* The text of a source line, without its end. It is empty if there is no such line. */
View code_source_line(const Code *code, int line);
