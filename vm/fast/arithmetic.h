/* arithmetic.h: steps that compute with machine ints and floats, skipping the boxes nobody can see.
 *
 * A result that is stored to a local overwrites that local's old number if nobody else holds it. A
 * result that goes straight into more arithmetic, a comparison or an index stays in the frame
 * (temporaries.h). Exact mode turns both off. */
#pragma once

#include "vm/fast/machine.h"

/* Reads a float or an int. Comparing, and dividing two ints, allow no rounding on the way. */
ALWAYS_INLINE bool as_real(Input input, double *real, bool is_exact)
{
    if (LIKELY(holds(input, KIND_FLOAT))) {
        *real = float_value(input.object);
        return true;
    }
    if (!holds(input, KIND_INT))
        return false;
    *real = (double)integer_of(input);
    return !is_exact || input.source == FROM_INTEGER || is_exact_as_double(integer_of(input));
}

ALWAYS_INLINE bool can_overwrite(Object *old, Kind kind)
{
    return LIKELY(old) && LIKELY(old->refcount == box_skipping) && LIKELY(old->kind == kind);
}

/* Where a result can be written without a new box, or NULL. A stored small int must be the shared
 * one. */
ALWAYS_INLINE Object *find_free_box(Machine *m, Kind kind, Destination destination, bool is_small)
{
    if (destination == TO_LOCAL) {
        Object *old = *local_of(m, m->step + 1);
        return !is_small && LIKELY(can_overwrite(old, kind)) ? old : NULL;
    }
    if (destination == TO_STACK || UNLIKELY(!box_skipping))
        return NULL;
    return temporary_start((Object **)m->frame + m->step->temporary, kind);
}

/* Drops the operands and passes on a new box, which is NULL if there was no memory. */
ALWAYS_INLINE Outcome finish_boxed(Machine *m, Input left, Input right, Object *box,
                                   Destination destination)
{
    return LIKELY(box) ? finish_steal(m, left, right, box, destination == TO_LOCAL) : RAISE;
}

ALWAYS_INLINE Outcome finish_unboxed(Machine *m, Input left, Input right, Object *place,
                                     Destination destination)
{
    if (destination != TO_LOCAL)
        return finish_steal(m, left, right, place, false);
    drop_two(m, left, right);
    return go_to(m, m->step + 2);
}

ALWAYS_INLINE Outcome step_arithmetic(Machine *m, Operator operation, OperandSource a,
                                      OperandSource b, Destination destination)
{
    Input left, right;
    if (!look_at_two(m, a, b, &left, &right))
        return GIVE_UP;
    bool divides = operation >= OPERATOR_TRUE_DIVIDE && operation <= OPERATOR_MODULO;
    if (divides && b == FROM_INTEGER && right.integer <= 0)
        __builtin_unreachable(); /* see inline_integer() */

    if (operation != OPERATOR_TRUE_DIVIDE &&
        LIKELY(holds(left, KIND_INT) && holds(right, KIND_INT))) {
        int64_t integer;
        if (UNLIKELY(!int_arithmetic(operation, integer_of(left), integer_of(right), &integer)))
            return STEP_GENERIC;
        Object *place = find_free_box(m, KIND_INT, destination, is_small_int_value(integer));
        if (!place)
            return finish_boxed(m, left, right, int_new(integer), destination);
        ((Int *)place)->value = integer;
        return finish_unboxed(m, left, right, place, destination);
    }

    double x, y, real;
    if (operation == OPERATOR_ADD && b != FROM_INTEGER && UNLIKELY(holds(left, KIND_STR)))
        return STEP_CONCATENATE;
    if (operation > OPERATOR_TRUE_DIVIDE || !as_real(left, &x, divides) ||
        !as_real(right, &y, divides) || !float_arithmetic(operation, x, y, &real))
        return STEP_GENERIC;
    Object *place = find_free_box(m, KIND_FLOAT, destination, false);
    if (!place)
        return finish_boxed(m, left, right, float_new(real), destination);
    ((Float *)place)->value = real;
    return finish_unboxed(m, left, right, place, destination);
}

ALWAYS_INLINE Outcome step_negate(Machine *m, OperandSource a)
{
    Input value;
    if (!look_at_one(m, a, &value))
        return GIVE_UP;
    if (holds(value, KIND_FLOAT))
        return finish_boxed(m, value, NO_INPUT, float_new(-float_value(value.object)), TO_STACK);
    if (holds(value, KIND_INT) && integer_of(value) != INT64_MIN)
        return finish_boxed(m, value, NO_INPUT, int_new(-integer_of(value)), TO_STACK);
    return STEP_GENERIC_UNARY;
}
