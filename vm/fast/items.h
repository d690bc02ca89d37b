/* items.h: steps that index, build and unpack the built-in sequences. */
#pragma once

#include "runtime/classes/class.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict/table.h"
#include "runtime/objects/sequence.h"
#include "vm/fast/machine.h"
#include "vm/instructions/instruction.h"

/* Turns a negative index round, and says whether it is in range. */
ALWAYS_INLINE bool index_fits(int64_t *index, ssize_t length)
{
    return LIKELY((uint64_t)*index < (uint64_t)length) || (*index < 0 && (*index += length) >= 0);
}

/* Finds container[index] where that is an existing object and cannot fail. */
ALWAYS_INLINE bool find_evident_item(Object *container, int64_t index, Object **item)
{
    if (LIKELY(container->kind == KIND_LIST) && index_fits(&index, list_length(container)))
        *item = list_items(container)[index];
    else if (container->kind == KIND_TUPLE && index_fits(&index, tuple_length(container)))
        *item = tuple_items(container)[index];
    else if (is_narrow_str(container) && index_fits(&index, str_length(container)))
        *item = cached_character_peek(AS_STR(container)->data[index]);
    else
        return false;
    return true;
}

/* Where a dict keeps the value of a str key, if that is there and finding it runs no Python code;
 * else NULL. A place in the code mostly asks for the same key of dicts that were filled in the same
 * order, so the step first tries the entry that it found last time. */
ALWAYS_INLINE Object **find_named_item(Step *step, Object *container, Object *key)
{
    Dict *dict = AS_DICT(container);
    if (step->entry < dict->end && dict->entries[step->entry].key == key)
        return &dict->entries[step->entry].value;
    Object **place = dict->hashes ? NULL : dict_find_name(container, key);
    if (place)
        step->entry = dict_index_of_place(container, place);
    return place;
}

ALWAYS_INLINE Outcome step_get_item(Machine *m, OperandSource a, OperandSource b, bool to_local)
{
    Input container, key;
    if (!look_at_two(m, a, b, &container, &key))
        return GIVE_UP;
    Object *item;
    if (LIKELY(holds(key, KIND_INT) && find_evident_item(container.object, integer_of(key), &item)))
        return finish_steal(m, container, key, incref(item), to_local);
    BinaryFunction get_item = container.object->type->get_item;
    Object **place = get_item == dict_get_item && holds(key, KIND_STR)
                         ? find_named_item(m->step, container.object, key.object)
                         : NULL;
    if (place)
        return finish_steal(m, container, key, incref(*place), to_local);
    if (UNLIKELY(!get_item || get_item == call_getitem))
        return STEP_GENERIC;
    if (!make_real(m, &key))
        return RAISE;
    unfold_two(m, &container, &key);
    if (UNLIKELY(!(item = get_item(container.object, key.object))))
        return RAISE;
    return finish_steal(m, container, key, item, to_local);
}

ALWAYS_INLINE Outcome step_set_item(Machine *m, OperandSource a, OperandSource b, OperandSource c)
{
    Input key = look(m, 2, c, 0), container = look(m, 1, b, c == FROM_STACK);
    Input value = look(m, 0, a, (b == FROM_STACK) + (c == FROM_STACK));
    if (is_unlinked(key) || is_unlinked(container) || is_unlinked(value))
        return GIVE_UP;
    Object **item = NULL;
    int64_t index;
    if (LIKELY(holds(container, KIND_LIST) && holds(key, KIND_INT)) &&
        (index = integer_of(key), index_fits(&index, list_length(container.object))))
        item = &list_items(container.object)[index];
    else if (holds(key, KIND_STR) && container.object->type->set_item == dict_type.set_item)
        item = find_named_item(m->step, container.object, key.object);
    if (LIKELY(item)) {
        Object *old = *item;
        m->top -= (b == FROM_STACK) + (c == FROM_STACK);
        *item = take(m, value);
        release(m, old);
        if (b == FROM_STACK)
            release(m, container.object);
        if (c == FROM_STACK)
            release(m, key.object);
        return advance(m);
    }
    if (UNLIKELY(!container.object->type->set_item))
        return GIVE_UP;
    if (!make_real(m, &key))
        return RAISE;
    key = (Input){FROM_STACK, take(m, key), 0};
    unfold_two(m, &value, &container);
    push(m, key.object);
    save(m);
    if (UNLIKELY(!container.object->type->set_item(container.object, key.object, value.object)))
        return RAISE;
    m->top--;
    drop_two(m, value, container);
    release(m, key.object);
    return advance(m);
}

/* str + str, with no operand pushed. The plain instruction deals with any other string that could
 * grow in place. */
ALWAYS_INLINE Outcome step_concatenate(Machine *m, OperandSource a, OperandSource b)
{
    Input left, right;
    if (!look_at_two(m, a, b, &left, &right) || !holds(right, KIND_STR))
        return STEP_GENERIC;
    Opcode next = m->step[1].opcode;
    bool is_adjacent = m->step[1].origin == m->step->origin + 1;
    if (a == FROM_LOCAL && next == STORE_FAST && is_adjacent &&
        *local_of(m, m->step + 1) == left.object) {
        if (UNLIKELY(!str_append(local_of(m, m->step + 1), right.object)))
            return RAISE;
        drop(m, right);
        return go_to(m, m->step + 2);
    }
    if (a == FROM_STACK && is_last_reference(left.object)) {
        if (UNLIKELY(!str_append(m->top - 1 - (b == FROM_STACK), right.object)))
            return RAISE;
        drop(m, right);
        return advance(m);
    }
    if (next == STORE_DEREF || next == STORE_GLOBAL || next == STORE_FAST ||
        m->step->opcode == INPLACE_OP)
        return STEP_GENERIC;
    Object *sum = str_concatenate(left.object, right.object);
    return LIKELY(sum) ? finish_steal(m, left, right, sum, false) : RAISE;
}

ALWAYS_INLINE Outcome step_append(Machine *m, OperandSource a)
{
    Input value;
    if (!look_at_one(m, a, &value))
        return GIVE_UP;
    Object *item = take(m, value);
    save(m);
    return list_add_steal(m->top[-m->step->argument], item) ? advance(m) : RAISE;
}

ALWAYS_INLINE Outcome step_unpack(Machine *m, OperandSource a, int few)
{
    Input sequence;
    if (!look_at_one(m, a, &sequence))
        return GIVE_UP;
    Object *object = sequence.object;
    int count = count_of(few, m->step->argument);
    bool is_like_tuple = LIKELY(object->kind == KIND_TUPLE) ||
                         (is_tuple(object) && object->type->iter == sequence_iter);
    if (UNLIKELY((!is_like_tuple && object->kind != KIND_LIST) ||
                 sequence_length(object) != count)) {
        unfold_one(m, &sequence);
        return step_switch(m, unpack_top);
    }
    Object **items = is_like_tuple ? tuple_items(object) : list_items(object);
    m->top -= a == FROM_STACK;
    if (a == FROM_STACK && is_last_reference(object) && object->kind == KIND_TUPLE) {
        /* The tuple is about to die, so its references can simply be handed on. */
        UNROLLED
        for (int index = count; index-- > 0;)
            push(m, items[index]);
        heap_free(object);
        return advance(m);
    }
    UNROLLED
    for (int index = count; index-- > 0;)
        push(m, incref(items[index]));
    if (a == FROM_STACK)
        release(m, object);
    return advance(m);
}

ALWAYS_INLINE Outcome step_build(Machine *m, Kind kind, int few)
{
    int count = count_of(few, m->step->argument);
    Object *sequence = kind == KIND_TUPLE ? tuple_allocate(count) : list_allocate(count);
    if (UNLIKELY(!sequence))
        return RAISE;
    Object **items = kind == KIND_TUPLE ? tuple_items(sequence) : list_items(sequence);
    m->top -= count;
    UNROLLED
    for (int index = 0; index < count; index++)
        items[index] = m->top[index];
    return deliver_steal(m, sequence, false);
}
