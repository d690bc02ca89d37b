/* loops.h: steps that take the next item of an iterator, and that switch to and from generators.
 *
 * A `for` step has two targets, as a branch does: the loop's body and its exit. */
#pragma once

#include "runtime/objects/iterator.h"
#include "runtime/objects/range.h"
#include "runtime/objects/tuple.h"
#include "vm/fast/arithmetic.h"
#include "vm/fast/variables.h"
#include "vm/generator.h"

ALWAYS_INLINE Outcome resume(Machine *m, Generator *generator)
{
    save(m);
    generator_enter(generator);
    generator->frame.caller = m->frame;
    Object **top = generator->frame.top;
    Step *step = generator_receive(generator, &top, None);
    return switch_to(m, &generator->frame, step, top);
}

ALWAYS_INLINE Outcome leave_loop(Machine *m)
{
    if (UNLIKELY(error_pending()) && !error_catch(&StopIteration))
        return RAISE;
    release(m, *--m->top);
    return go_to(m, m->step->operands[2].target);
}

ALWAYS_INLINE Outcome step_get_iterator(Machine *m, OperandSource a)
{
    Input iterable;
    if (!look_at_one(m, a, &iterable))
        return GIVE_UP;
    Object *object = take(m, iterable);
    push(m, object);
    if (!is_exact_sequence(object))
        return run_plain(m, instruction_bodies[GET_ITER], 1, true);
    Object *iterator = sequence_iterator_allocate(object->kind == KIND_LIST);
    if (UNLIKELY(!iterator))
        return RAISE;
    ((SequenceIterator *)iterator)->sequence = object;
    m->top[-1] = iterator;
    return advance(m);
}

ALWAYS_INLINE Outcome step_next(Machine *m, bool to_local)
{
    if (UNLIKELY(runtime.attention))
        return GIVE_UP;
    Object *iterator = m->top[-1], *item;
    Step *body = m->step->operands[1].target;
    SequenceIterator *walker = (SequenceIterator *)iterator;

    if (LIKELY(iterator->kind == KIND_RANGE_ITERATOR)) {
        if (UNLIKELY(!((RangeIterator *)iterator)->remaining))
            return leave_loop(m);
        int64_t value = range_iterator_advance((RangeIterator *)iterator);
        if (to_local && !is_small_int_value(value) && can_overwrite(*local_of(m, body), KIND_INT)) {
            ((Int *)*local_of(m, body))->value = value;
            return go_to(m, body + 1);
        }
        if (UNLIKELY(!(item = int_new(value))))
            return RAISE;
    } else if (iterator->kind == KIND_LIST_ITERATOR &&
               LIKELY(walker->sequence && walker->index < list_length(walker->sequence))) {
        item = incref(list_items(walker->sequence)[walker->index++]);
    } else if (iterator->kind == KIND_TUPLE_ITERATOR &&
               LIKELY(walker->sequence && walker->index < tuple_length(walker->sequence))) {
        item = incref(tuple_items(walker->sequence)[walker->index++]);
    } else if (iterator->kind == KIND_BYTE_ITERATOR &&
               LIKELY(walker->sequence && walker->index < str_length(walker->sequence))) {
        if (UNLIKELY(!(item = byte_iterator_take(walker))))
            return RAISE;
    } else if (is_sequence_iterator(iterator)) {
        store_steal(m, &walker->sequence, NULL);
        return leave_loop(m);
    } else if (iterator->kind == KIND_GENERATOR && generator_can_enter(AS_GENERATOR(iterator))) {
        return resume(m, AS_GENERATOR(iterator));
    } else {
        save(m);
        if (UNLIKELY(!iterator->type->next))
            return raise_error(&TypeError, "'%T' object is not an iterator", iterator), RAISE;
        if (!(item = iterator->type->next(iterator)))
            return leave_loop(m);
    }
    if (to_local)
        store_steal(m, local_of(m, body), item);
    else
        push(m, item);
    return go_to(m, body + to_local);
}

/* `for a, b in ...` does the unpacking too, if the iterator can give both items without a tuple. */
ALWAYS_INLINE Outcome step_next_pair(Machine *m)
{
    Object *iterator = m->top[-1], *pair[2];
    if (!(iterator->flags & FLAG_PAIRS) || iterator->kind == KIND_INSTANCE ||
        UNLIKELY(runtime.attention))
        return step_next(m, false);
    save(m);
    if (!iterator->type->next_pair(iterator, pair))
        return leave_loop(m);
    push(m, pair[1]);
    push(m, pair[0]);
    return go_to(m, m->step->operands[1].target + 1);
}

ALWAYS_INLINE Outcome step_yield(Machine *m, OperandSource a)
{
    Input input;
    if (!look_at_one(m, a, &input))
        return GIVE_UP;
    Generator *generator = generator_of(m->frame);
    if (generator->absorb && m->step[1].opcode == POP_TOP &&
        generator->absorb(generator->absorber_state, input.object)) {
        drop(m, input);
        return go_to(m, m->step + 2);
    }
    Object *value = take(m, input);
    save(m);
    Frame *receiver = generator_suspend(m->frame, m->step + 1);
    switch_to(m, receiver, receiver->step->operands[1].target, receiver->top);
    push(m, value);
    return GO_ON;
}

ALWAYS_INLINE Outcome step_delegate(Machine *m)
{
    Object *iterator = m->top[-2], *sent = m->top[-1];
    Generator *generator = AS_GENERATOR(iterator);
    if (sent != None || !is_generator_or_coroutine(iterator) || !generator_can_enter(generator))
        return GIVE_UP;
    m->top--;
    None->refcount--;
    return resume(m, generator);
}
