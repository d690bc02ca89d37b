/* branches.h: steps that test and jump.
 *
 * Any of them may close a loop, so each gives up first if the runtime wants attention. */
#pragma once

#include "runtime/classes/class.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/str.h"
#include "vm/fast/arithmetic.h"

#define COMPARE(comparison, left, right)              \
    ((comparison) == LESS         ? (left) < (right)  \
     : (comparison) == LESS_EQUAL ? (left) <= (right) \
     : (comparison) == EQUAL      ? (left) == (right) \
     : (comparison) == NOT_EQUAL  ? (left) != (right) \
     : (comparison) == GREATER    ? (left) > (right)  \
                                  : (left) >= (right))

static __attribute__((noinline)) bool strs_match(Object *left, Object *right)
{
    return str_equals(left, right);
}

/* The first characters nearly always settle it. An empty string has a zero there. */
ALWAYS_INLINE bool compare_strs(Comparison comparison, Object *left, Object *right)
{
    if (comparison == EQUAL || comparison == NOT_EQUAL) {
        bool is_equal = left == right || (AS_STR(left)->data[0] == AS_STR(right)->data[0] &&
                                          strs_match(left, right));
        return is_equal == (comparison == EQUAL);
    }
    int order = (int)(str_at(left, 0) - str_at(right, 0));
    return comparison_holds(comparison, order ? order : str_order(left, right), 0);
}

ALWAYS_INLINE Outcome finish_test(Machine *m, Input left, Input right, bool answer, bool branches)
{
    if (!branches)
        return finish_steal(m, left, right, bool_new(answer), false);
    if (answer) { /* two copies, so that the answer needs no register while the operands die */
        drop_two(m, left, right);
        return branch(m, m->step + 1, true);
    }
    drop_two(m, left, right);
    return branch(m, m->step + 1, false);
}

ALWAYS_INLINE Outcome step_compare(Machine *m, Comparison comparison, OperandSource a,
                                   OperandSource b, bool branches)
{
    Input left, right;
    if (UNLIKELY(branches && runtime.attention) || !look_at_two(m, a, b, &left, &right))
        return GIVE_UP;
    if (LIKELY(holds(left, KIND_INT) && holds(right, KIND_INT)))
        return finish_test(m, left, right,
                           branches
                               ? COMPARE(comparison, integer_of(left), integer_of(right))
                               : comparison_holds(comparison, integer_of(left), integer_of(right)),
                           branches);
    if (holds(left, KIND_STR) && holds(right, KIND_STR))
        return finish_test(m, left, right, compare_strs(comparison, left.object, right.object),
                           branches);
    double x, y;
    if (as_real(left, &x, true) && as_real(right, &y, true))
        return finish_test(m, left, right, COMPARE(comparison, x, y), branches);
    if (is_equality(comparison) && holds(left, KIND_INSTANCE) && holds(right, KIND_INSTANCE) &&
        compare_by_identity(left.object, right.object))
        return finish_test(m, left, right, (left.object == right.object) == (comparison == EQUAL),
                           branches);
    return STEP_COMPARE_OTHERS;
}

/* Tuples, bools and None mostly need no Python code either. */
ALWAYS_INLINE Outcome step_compare_others(Machine *m, OperandSource a, OperandSource b)
{
    Input left = look(m, 0, a, b == FROM_STACK), right = look(m, 1, b, 0);
    Object *other = b == FROM_INTEGER ? *m->step->operands[2].address : right.object;
    if ((a == FROM_STACK && is_temporary(left.object)) ||
        (b == FROM_STACK && is_temporary(other)) || left.object->type->compare == call_compare)
        return STEP_GENERIC;
    int verdict = plain_comparison(left.object, other, m->step->argument);
    return verdict == UNDECIDED ? STEP_GENERIC : finish_test(m, left, right, verdict, false);
}

ALWAYS_INLINE Outcome step_if_is(Machine *m, OperandSource a, OperandSource b)
{
    Input left, right;
    if (UNLIKELY(runtime.attention) || !look_at_two(m, a, b, &left, &right))
        return GIVE_UP;
    return finish_test(m, left, right, (left.object == right.object) != m->step->argument, true);
}

ALWAYS_INLINE Outcome step_if_in(Machine *m, OperandSource a, OperandSource b)
{
    Input item, container;
    if (UNLIKELY(runtime.attention) || !look_at_two(m, a, b, &item, &container))
        return GIVE_UP;
    unfold_two(m, &item, &container);
    Truth (*contains)(Object *, Object *) = container.object->type->contains;
    Truth found = (contains ? contains : object_contains)(container.object, item.object);
    return UNLIKELY(found == FAILED)
               ? RAISE
               : finish_test(m, item, container, found != m->step->argument, true);
}

/* The truth of the commonest values, and of every temporary; FAILED for the rest. */
ALWAYS_INLINE Truth evident_truth(Object *value)
{
    if (LIKELY(value->kind == KIND_BOOL || value->kind == KIND_INT))
        return int_value(value) != 0;
    if (value == None)
        return NO;
    if (value->kind == KIND_DICT)
        return dict_length(value) != 0;
    if (has_length_field(value))
        return sequence_length(value) != 0;
    if (value->kind == KIND_INSTANCE && !value->type->is_true && !value->type->length)
        return YES;
    return value->kind == KIND_FLOAT ? float_value(value) != 0 : FAILED;
}

ALWAYS_INLINE Outcome step_if(Machine *m, OperandSource a)
{
    Input value;
    if (UNLIKELY(runtime.attention) || !look_at_one(m, a, &value))
        return GIVE_UP;
    if (LIKELY(value.object->kind == KIND_BOOL)) {
        m->top -= a == FROM_STACK;
        value.object->refcount -= a == FROM_STACK; /* never the last */
        return branch(m, m->step, value.object == True);
    }
    Truth truth = evident_truth(value.object);
    if (UNLIKELY(truth == FAILED)) {
        unfold_one(m, &value);
        if ((truth = object_is_true(value.object)) == FAILED)
            return RAISE;
        drop(m, value);
        return branch(m, m->step, truth);
    }
    drop(m, value);
    return branch(m, m->step, truth);
}

ALWAYS_INLINE Outcome step_if_or_pop(Machine *m)
{
    if (UNLIKELY(runtime.attention))
        return GIVE_UP;
    Truth truth = evident_truth(m->top[-1]);
    if (UNLIKELY(truth == FAILED)) {
        save(m);
        if ((truth = object_is_true(m->top[-1])) == FAILED)
            return RAISE;
    }
    if (truth != (m->step->opcode == JUMP_IF_TRUE_OR_POP))
        release(m, *--m->top);
    return branch(m, m->step, truth);
}

ALWAYS_INLINE Outcome step_jump(Machine *m, bool is_backward)
{
    return is_backward && UNLIKELY(runtime.attention) ? GIVE_UP
                                                      : go_to(m, m->step->operands[1].target);
}
