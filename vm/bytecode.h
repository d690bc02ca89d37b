/* bytecode.h: the plain instruction set, which the compiler emits and `dis` shows.
 *
 * Each row gives an instruction's name, what its argument `n` means, and how many values it pops
 * and pushes; the comment above it shows the top of the stack before and after. A value that an
 * instruction only looks at counts in neither. The enum, the disassembler, the stack-depth
 * calculation and the lowering pass all read this one table.
 *
 * Invariant: every path to an instruction arrives with the same depth of stack. */
#pragma once

#include "runtime/objects/code.h"

typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_NUMBER,
    ARGUMENT_CONSTANT,   /* an index into `constants` */
    ARGUMENT_NAME,       /* into `names` */
    ARGUMENT_LOCAL,      /* into `local_names` */
    ARGUMENT_JUMP,       /* into `instructions` */
    ARGUMENT_OPERATOR,   /* an Operator */
    ARGUMENT_COMPARISON, /* a Comparison */
} ArgumentSort;

// clang-format off
#define EACH_INSTRUCTION(X) \
    /* The stack. */ \
    X(NOP,                   NONE,       0, 0) \
    X(POP_TOP,               NONE,       1, 0) \
    /* Pushes the nth value from the top, counting from 1. */ \
    X(COPY,                  NUMBER,     0, 1) \
    /* Exchanges the top and the nth value. */ \
    X(SWAP,                  NUMBER,     0, 0) \
    \
    /* Variables. */ \
    X(LOAD_CONST,            CONSTANT,   0, 1) \
    X(LOAD_FAST,             LOCAL,      0, 1) \
    X(STORE_FAST,            LOCAL,      1, 0) \
    X(DELETE_FAST,           LOCAL,      0, 0) \
    /* Unbinds a local whether or not it is bound, as the end of a comprehension does. */ \
    X(CLEAR_FAST,            LOCAL,      0, 0) \
    /* Replaces a local, bound or not, by a new cell that holds it. */ \
    X(MAKE_CELL,             LOCAL,      0, 0) \
    /* -- the cell itself */ \
    X(LOAD_CLOSURE,          LOCAL,      0, 1) \
    X(LOAD_DEREF,            LOCAL,      0, 1) \
    X(STORE_DEREF,           LOCAL,      1, 0) \
    X(DELETE_DEREF,          LOCAL,      0, 0) \
    X(LOAD_GLOBAL,           NAME,       0, 1) \
    X(STORE_GLOBAL,          NAME,       1, 0) \
    X(DELETE_GLOBAL,         NAME,       0, 0) \
    X(LOAD_NAME,             NAME,       0, 1) \
    X(STORE_NAME,            NAME,       1, 0) \
    X(DELETE_NAME,           NAME,       0, 0) \
    /* -- the namespace of a class body or module */ \
    X(LOAD_LOCALS,           NONE,       0, 1) \
    /* mapping -- mapping[name] if it is there, else the variable */ \
    X(LOAD_FROM_DICT_OR_DEREF,   LOCAL,  1, 1) \
    X(LOAD_FROM_DICT_OR_GLOBALS, NAME,   1, 1) \
    \
    /* Operators. */ \
    /* left right -- result */ \
    X(BINARY_OP,             OPERATOR,   2, 1) \
    X(INPLACE_OP,            OPERATOR,   2, 1) \
    X(COMPARE_OP,            COMPARISON, 2, 1) \
    /* For these two, n is 1 for `is not` and `not in`. */ \
    X(IS_OP,                 NUMBER,     2, 1) \
    X(CONTAINS_OP,           NUMBER,     2, 1) \
    X(UNARY_NEGATIVE,        NONE,       1, 1) \
    X(UNARY_POSITIVE,        NONE,       1, 1) \
    X(UNARY_INVERT,          NONE,       1, 1) \
    X(UNARY_NOT,             NONE,       1, 1) \
    \
    /* Items and attributes. */ \
    /* container key -- item */ \
    X(BINARY_SUBSCR,         NONE,       2, 1) \
    /* value container key -- */ \
    X(STORE_SUBSCR,          NONE,       3, 0) \
    X(DELETE_SUBSCR,         NONE,       2, 0) \
    /* container start stop -- container[start:stop] */ \
    X(BINARY_SLICE,          NONE,       3, 1) \
    /* start stop step -- slice */ \
    X(BUILD_SLICE,           NONE,       3, 1) \
    X(LOAD_ATTR,             NAME,       1, 1) \
    /* value object -- */ \
    X(STORE_ATTR,            NAME,       2, 0) \
    X(DELETE_ATTR,           NAME,       1, 0) \
    \
    /* Displays. */ \
    X(BUILD_TUPLE,           NUMBER,     n, 1) \
    X(BUILD_LIST,            NUMBER,     n, 1) \
    X(BUILD_SET,             NUMBER,     n, 1) \
    /* key value ... -- dict */ \
    X(BUILD_MAP,             NUMBER, 2 * n, 1) \
    /* These seven add to the container that is nth from the top once they have popped. */ \
    X(LIST_APPEND,           NUMBER,     1, 0) \
    X(LIST_EXTEND,           NUMBER,     1, 0) \
    X(SET_ADD,               NUMBER,     1, 0) \
    X(SET_UPDATE,            NUMBER,     1, 0) \
    /* key value -- */ \
    X(MAP_ADD,               NUMBER,     2, 0) \
    X(DICT_UPDATE,           NUMBER,     1, 0) \
    /* For a call's keywords, which must not repeat: callable positional dict mapping, with n = 1. */ \
    X(DICT_MERGE,            NUMBER,     1, 0) \
    X(LIST_TO_TUPLE,         NONE,       1, 1) \
    /* iterable -- last ... first */ \
    X(UNPACK_SEQUENCE,       NUMBER,     1, n) \
    /* The same with a starred target: n is the targets before it, plus those after it << 12. */ \
    X(UNPACK_EX,             NUMBER,     1, (n & 0xfff) + 1 + (n >> 12)) \
    /* value -- str(value), repr(value) or ascii(value), as n is 's', 'r' or 'a' */ \
    X(CONVERT_VALUE,         NUMBER,     1, 1) \
    /* value -- text, or with n = 1: value spec -- text */ \
    X(FORMAT_VALUE,          NUMBER, 1 + n, 1) \
    X(BUILD_STRING,          NUMBER,     n, 1) \
    \
    /* Control. */ \
    X(JUMP,                  JUMP,       0, 0) \
    X(POP_JUMP_IF_FALSE,     JUMP,       1, 0) \
    X(POP_JUMP_IF_TRUE,      JUMP,       1, 0) \
    /* When these two jump, they leave the value. */ \
    X(JUMP_IF_FALSE_OR_POP,  JUMP,       1, 0) \
    X(JUMP_IF_TRUE_OR_POP,   JUMP,       1, 0) \
    X(GET_ITER,              NONE,       1, 1) \
    /* iterator -- iterator item; at the end it pops the iterator and jumps */ \
    X(FOR_ITER,              JUMP,       0, 1) \
    X(RETURN_VALUE,          NONE,       1, 0) \
    /* value -- ; shows it, at the prompt */ \
    X(PRINT_EXPR,            NONE,       1, 0) \
    \
    /* Calls. n counts keyword arguments too; the _KW forms have a tuple of their names on top. */ \
    /* callable arguments... -- result */ \
    X(CALL_FUNCTION,         NUMBER, n + 1, 1) \
    X(CALL_FUNCTION_KW,      NUMBER, n + 2, 1) \
    /* callable iterable -- result, or with n = 1: callable iterable mapping -- result */ \
    X(CALL_FUNCTION_EX,      NUMBER, n + 2, 1) \
    /* object -- function object; or, if the attribute is no plain method, NULL attribute */ \
    X(LOAD_METHOD,           NAME,       1, 2) \
    /* super __class__ self -- as LOAD_METHOD on super(), where `super` is whatever that name means */ \
    X(LOAD_SUPER_METHOD,     NAME,       3, 2) \
    X(CALL_METHOD,           NUMBER, n + 2, 1) \
    X(CALL_METHOD_KW,        NUMBER, n + 3, 1) \
    \
    /* Definitions. */ \
    /* code -- function */ \
    X(MAKE_FUNCTION,         NONE,       1, 1) \
    /* value function -- function; n is a FunctionPart */ \
    X(SET_FUNCTION_PART,     NUMBER,     2, 1) \
    X(LOAD_BUILD_CLASS,      NONE,       0, 1) \
    /* name bound default -- parameter; n is a TypeParameterSort */ \
    X(MAKE_TYPE_PARAMETER,   NUMBER,     3, 1) \
    /* name parameters value -- alias */ \
    X(MAKE_TYPE_ALIAS,       NONE,       3, 1) \
    /* parameters -- Generic[*parameters] */ \
    X(MAKE_GENERIC_BASE,     NONE,       1, 1) \
    /* level from_list -- module */ \
    X(IMPORT_NAME,           NAME,       2, 1) \
    /* module -- module value */ \
    X(IMPORT_FROM,           NAME,       0, 1) \
    X(IMPORT_STAR,           NONE,       1, 0) \
    \
    /* Exceptions. */ \
    /* With n = 0, 1 or 2: `raise`, `raise exception`, `raise exception from cause`. */ \
    X(RAISE_VARARGS,         NUMBER,     n, 0) \
    /* exception -- ; raises it again without adding to its traceback */ \
    X(RERAISE,               NONE,       1, 0) \
    X(LOAD_ASSERTION_ERROR,  NONE,       0, 1) \
    /* exception -- previous exception; it becomes the one being handled */ \
    X(PUSH_EXC_INFO,         NONE,       1, 2) \
    /* previous -- ; that one is being handled again */ \
    X(POP_EXCEPT,            NONE,       1, 0) \
    /* exception classes -- exception bool */ \
    X(CHECK_EXC_MATCH,       NONE,       1, 1) \
    /* exception classes -- rest match; either may be None, and a match becomes the one being handled */ \
    X(CHECK_EG_MATCH,        NONE,       2, 2) \
    /* original outcomes -- exception or None */ \
    X(PREP_RERAISE_STAR,     NONE,       2, 1) \
    /* manager -- as LOAD_METHOD, for the ManagerMethod n */ \
    X(LOAD_MANAGER_METHOD,   NUMBER,     1, 2) \
    /* exit self previous exception -- exit self previous exception result */ \
    X(WITH_EXCEPT_START,     NONE,       0, 1) \
    \
    /* Generators. A call makes the generator, and the first resume starts at instruction 0. */ \
    /* value -- sent */ \
    X(YIELD_VALUE,           NONE,       1, 1) \
    X(GET_YIELD_FROM_ITER,   NONE,       1, 1) \
    /* n is 0 for `await`, 1 after __aenter__ and 2 after __aexit__. */ \
    X(GET_AWAITABLE,         NUMBER,     1, 1) \
    /* iterator None -- result; it yields for as long as the iterator does */ \
    X(YIELD_FROM,            NONE,       2, 1) \
    X(GET_AITER,             NONE,       1, 1) \
    /* iterator -- iterator awaitable, ready for YIELD_FROM */ \
    X(GET_ANEXT,             NONE,       0, 1) \
    /* iterator exception -- ; raises it again unless it is StopAsyncIteration */ \
    X(END_ASYNC_FOR,         NONE,       2, 0) \
    \
    /* Patterns. The first three are: subject -- subject answer */ \
    /* n is twice the length wanted, plus 1 if longer will do. */ \
    X(MATCH_SEQUENCE,        NUMBER,     0, 1) \
    /* n is the least length. */ \
    X(MATCH_MAPPING,         NUMBER,     0, 1) \
    X(GET_LEN,               NONE,       0, 1) \
    /* subject keys -- subject keys values; a tuple, or None if a key is missing */ \
    X(MATCH_KEYS,            NONE,       0, 1) \
    /* subject keys -- subject rest */ \
    X(COPY_DICT_WITHOUT_KEYS, NONE,      1, 1) \
    /* subject class names -- values; a tuple for the n positional patterns and the names, or None */ \
    X(MATCH_CLASS,           NUMBER,     3, 1)
// clang-format on

#define OPCODE_NAME(name, argument, pops, pushes) name,
typedef enum { EACH_INSTRUCTION(OPCODE_NAME) OPCODE_COUNT } Opcode;

typedef enum {
    PART_DEFAULTS,
    PART_KEYWORD_DEFAULTS,
    PART_CLOSURE,
    PART_ANNOTATE,
    PART_TYPE_PARAMETERS
} FunctionPart;

typedef enum { MANAGER_ENTER, MANAGER_EXIT, MANAGER_ASYNC_ENTER, MANAGER_ASYNC_EXIT } ManagerMethod;

const char *opcode_name(Opcode opcode);
ArgumentSort opcode_argument_sort(Opcode opcode);

/* False for those after which the next instruction does not run. */
bool opcode_falls_through(Opcode opcode);

int instruction_pops(Instruction instruction);
int instruction_pushes(Instruction instruction);

/* The change in the stack's depth, along the jump or along the way to the next instruction. */
int instruction_effect(Instruction instruction, bool jumps);
