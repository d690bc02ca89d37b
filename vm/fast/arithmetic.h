/* arithmetic.h: steps that compute with machine ints and floats, skipping the boxes nobody can see.
 *
 * A result that is stored to a local overwrites that local's old number if nobody else holds it. A
 * result that goes straight into more arithmetic, a comparison or an index stays in the frame
 * (temporaries.h). Exact mode turns both off. */
#pragma once

#include "vm/fast/machine.h"

/* Reads a float, or an int that a float holds exactly. */
ALWAYS_INLINE bool as_real(Input input, double *real)
{
    if (LIKELY(holds(input, KIND_FLOAT))) {
        *real = float_value(input.object);
        return true;
    }
    if (!holds(input, KIND_INT) || (uint64_t)integer_of(input) + (1ULL << 53) > 1ULL << 54)
        return false;
    *real = (double)integer_of(input);
    return true;
}

ALWAYS_INLINE bool can_overwrite(Object *old, Kind kind)
{
    return old && old->refcount == box_skipping && old->kind == kind;
}

/* Where a result can be written without a new box, or NULL. A stored small int must be the shared
 * one. */
ALWAYS_INLINE Object *find_free_box(Machine *m, Type *type, Kind kind, bool to_local, bool is_small)
{
    if (to_local) {
        Object *old = *local_of(m, m->step + 1);
        return !is_small && can_overwrite(old, kind) ? old : NULL;
    }
    if (!m->step->temporary || !box_skipping)
        return NULL;
    return temporary_start((Object *)((Object **)m->frame + m->step->temporary), type, kind);
}

/* Drops the operands and passes on a result, which is NULL if boxing it failed. */
ALWAYS_INLINE Outcome finish_number(Machine *m, Input left, Input right, Object *result,
                                    bool to_local, bool is_stored)
{
    if (UNLIKELY(!result))
        return RAISE;
    drop_two(m, left, right);
    return is_stored ? go_to(m, m->step + 2) : deliver_steal(m, result, to_local);
}

ALWAYS_INLINE Outcome step_arithmetic(Machine *m, Operator operation, OperandSource a,
                                      OperandSource b, bool to_local)
{
    Input left, right;
    if (!look_at_two(m, a, b, &left, &right))
        return GIVE_UP;

    if (operation != OPERATOR_TRUE_DIVIDE && holds(left, KIND_INT) && holds(right, KIND_INT)) {
        int64_t integer;
        if (UNLIKELY(!int_arithmetic(operation, integer_of(left), integer_of(right), &integer)))
            return GIVE_UP;
        Object *box = find_free_box(m, &int_type, KIND_INT, to_local, is_small_int_value(integer));
        if (!box)
            return finish_number(m, left, right, int_new(integer), to_local, false);
        ((Int *)box)->value = integer;
        return finish_number(m, left, right, box, to_local, to_local);
    }

    double x, y, real;
    if (operation > OPERATOR_TRUE_DIVIDE || !as_real(left, &x) || !as_real(right, &y) ||
        !float_arithmetic(operation, x, y, &real))
        return GIVE_UP;
    Object *box = find_free_box(m, &float_type, KIND_FLOAT, to_local, false);
    if (!box)
        return finish_number(m, left, right, float_new(real), to_local, false);
    ((Float *)box)->value = real;
    return finish_number(m, left, right, box, to_local, to_local);
}
