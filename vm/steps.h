/* steps.h: every kind of step, the operands that it takes, and the inline function that runs it.
 *
 * A row stands for one handler for each combination of its operands' sources, `a`, `b` and `c`.
 * Those are constants in the handler, so the compiler specialises the function for them. In a
 * COUNTED row, `b` is a count instead, which unrolls the function's loops. The functions are in
 * vm/fast/. */
#pragma once

#include "vm/program.h"

// clang-format off
#define ARITHMETIC_STEPS(X, name) \
    X(name,                TWO_NUMBERS, step_arithmetic(m, OPERATOR_##name, a, b, TO_STACK)) \
    X(name##_TO_LOCAL,     TWO_NUMBERS, step_arithmetic(m, OPERATOR_##name, a, b, TO_LOCAL)) \
    X(name##_TO_TEMPORARY, TWO_NUMBERS, step_arithmetic(m, OPERATOR_##name, a, b, TO_TEMPORARY))

#define BRANCH_STEP(X, name) X(IF_##name, TWO_NUMBERS, step_compare(m, name, a, b, true))

/* A _TO_LOCAL row follows its plain one, and the first two groups follow Operator and Comparison. */
#define EACH_STEP(X) \
    ARITHMETIC_STEPS(X, ADD) \
    ARITHMETIC_STEPS(X, SUBTRACT) \
    ARITHMETIC_STEPS(X, MULTIPLY) \
    ARITHMETIC_STEPS(X, TRUE_DIVIDE) \
    ARITHMETIC_STEPS(X, FLOOR_DIVIDE) \
    ARITHMETIC_STEPS(X, MODULO) \
    ARITHMETIC_STEPS(X, LEFT_SHIFT) \
    ARITHMETIC_STEPS(X, RIGHT_SHIFT) \
    ARITHMETIC_STEPS(X, AND) \
    ARITHMETIC_STEPS(X, OR) \
    ARITHMETIC_STEPS(X, XOR) \
    BRANCH_STEP(X, LESS) \
    BRANCH_STEP(X, LESS_EQUAL) \
    BRANCH_STEP(X, EQUAL) \
    BRANCH_STEP(X, NOT_EQUAL) \
    BRANCH_STEP(X, GREATER) \
    BRANCH_STEP(X, GREATER_EQUAL) \
    /* Operators. GENERIC is where a step goes with operands that it has no fast path for. */ \
    X(COMPARE,                TWO_NUMBERS, step_compare(m, m->step->argument, a, b, false)) \
    X(COMPARE_OTHERS,         TWO_NUMBERS, step_compare_others(m, a, b)) \
    X(NEGATE,                 ONE,         step_negate(m, a)) \
    X(GENERIC,                TWO_NUMBERS, step_generic(m, 2, a, b)) \
    X(GENERIC_UNARY,          ONE,         step_generic(m, 1, a, b)) \
    /* Branches. */ \
    X(IF_IS,                  TWO,         step_if_is(m, a, b)) \
    X(IF_IN,                  TWO,         step_if_in(m, a, b)) \
    X(IF,                     ONE,         step_if(m, a)) \
    X(IF_OR_POP,              NONE,        step_if_or_pop(m)) \
    X(JUMP,                   NONE,        step_jump(m, false)) \
    X(LOOP,                   NONE,        step_jump(m, true)) \
    /* Variables and the stack. */ \
    X(PUSH,                   ONE,         step_push(m, 1, a, b)) \
    X(PUSH_TWO,               TWO,         step_push(m, 2, a, b)) \
    X(PUSH_IF_BOUND,          NONE,        step_push_if_bound(m, false)) \
    X(PUSH_FROM_CELL,         NONE,        step_push_if_bound(m, true)) \
    X(POP,                    NONE,        step_pop(m)) \
    X(COPY,                   NONE,        step_copy(m)) \
    X(SWAP,                   NONE,        step_swap(m)) \
    X(SET_LOCAL,              ONE,         step_set(m, a, local_of(m, m->step))) \
    X(SET_TWO_LOCALS,         NONE,        step_set_two_locals(m)) \
    X(SET_CELL,               ONE,         step_set(m, a, &AS_CELL(*local_of(m, m->step))->value)) \
    X(SET_GLOBAL,             ONE,         step_set_global(m, a)) \
    /* Items. */ \
    X(GET_ITEM,               TWO_NUMBERS, step_get_item(m, a, b, false)) \
    X(GET_ITEM_TO_LOCAL,      TWO_NUMBERS, step_get_item(m, a, b, true)) \
    X(CONCATENATE,            TWO,         step_concatenate(m, a, b)) \
    X(SET_ITEM,               THREE,       step_set_item(m, a, b, c)) \
    X(APPEND,                 ONE,         step_append(m, a)) \
    X(UNPACK,                 ONE_COUNTED, step_unpack(m, a, b)) \
    X(UNPACK_STARRED,         NONE,        step_switch(m, unpack_top)) \
    X(BUILD_TUPLE,            COUNTED,     step_build(m, KIND_TUPLE, b)) \
    X(BUILD_LIST,             COUNTED,     step_build(m, KIND_LIST, b)) \
    /* Attributes. */ \
    X(GET_ATTRIBUTE,          ONE,         step_get_attribute(m, a, false)) \
    X(GET_ATTRIBUTE_TO_LOCAL, ONE,         step_get_attribute(m, a, true)) \
    X(GET_INHERITED,          ONE,         step_get_inherited(m, a)) \
    X(SET_ATTRIBUTE,          TWO,         step_set_attribute(m, a, b)) \
    X(GET_METHOD,             ONE,         step_get_method(m, a)) \
    /* Calls. */ \
    X(CALL,                   COUNTED,     step_call(m, b, false)) \
    X(CALL_METHOD,            COUNTED,     step_call_method(m, b)) \
    X(CALL_ATTRIBUTE,         COUNTED,     step_call(m, b, true)) \
    X(CALL_ANY,               COUNTED,     step_switch(m, call_slowly)) \
    X(COPY_CLOSURE,           NONE,        step_copy_closure(m)) \
    X(RETURN,                 ONE,         step_return(m, a)) \
    X(RETURN_ANY,             NONE,        step_switch(m, return_slowly)) \
    /* Loops and generators. */ \
    X(GET_ITERATOR,           ONE,         step_get_iterator(m, a)) \
    X(NEXT,                   NONE,        step_next(m, false)) \
    X(NEXT_TO_LOCAL,          NONE,        step_next(m, true)) \
    X(NEXT_PAIR,              NONE,        step_next_pair(m)) \
    X(START_GENERATOR,        NONE,        step_switch(m, generator_start)) \
    X(YIELD,                  ONE,         step_yield(m, a)) \
    X(DELEGATE,               NONE,        step_delegate(m)) \
    /* Any other instruction, and the way back to C. */ \
    X(PLAIN,                  COUNTED,     step_plain(m, b, 0)) \
    X(PLAIN_PUSHING_ONE,      COUNTED,     step_plain(m, b, 1)) \
    X(PLAIN_PUSHING_TWO,      COUNTED,     step_plain(m, b, 2)) \
    X(SLOW,                   NONE,        GIVE_UP) \
    X(LEAVE,                  NONE,        LEAVE_VM)
// clang-format on

#define STEP_NAME(name, shape, body) STEP_##name,
typedef enum { EACH_STEP(STEP_NAME) STEP_KIND_COUNT } StepKind;

/* Where a result goes. These are in the order of an operator's rows. */
typedef enum { TO_STACK, TO_LOCAL, TO_TEMPORARY, DESTINATION_COUNT } Destination;

/* In a COUNTED row, this stands for itself and every larger count. */
enum { MANY = 4 };

/* Steps that the slow path runs and that stand for no plain instruction. */
enum { OBSERVE = OPCODE_COUNT, KEEP_ARGUMENTS };

/* The handler for a kind of step with the sources that `step` has. */
const void *handler_for(StepKind kind, const Step *step);
