/* attributes.h: steps that get and set attributes through their inline caches. */
#pragma once

#include "vm/attribute_cache.h"
#include "vm/fast/calls.h"

ALWAYS_INLINE Object *name_of(Machine *m)
{
    return m->frame->program->names[m->step->argument];
}

ALWAYS_INLINE bool cache_fits(Machine *m, Type *type)
{
    return LIKELY(type->version == m->step->operands[CACHED_VERSION].version);
}

ALWAYS_INLINE Outcome step_get_attribute(Machine *m, OperandSource a, bool to_local)
{
    Input input;
    if (!look_at_one(m, a, &input))
        return GIVE_UP;
    Object *object = input.object, *value = NULL;
    if (cache_fits(m, object->type) && LIKELY(m->step->word < object->words))
        value = *instance_word(object, m->step->word);
    if (UNLIKELY(!value))
        return STEP_GET_INHERITED;
    return finish_steal(m, input, NO_INPUT, incref(value), to_local);
}

ALWAYS_INLINE Object *cached_descriptor_peek(Machine *m, Object *object)
{
    bool fits =
        m->step->operands[CACHED_VERSION].version == (object->type->version | BY_DESCRIPTOR);
    return fits ? m->step->operands[CACHED_VALUE].object : NULL;
}

ALWAYS_INLINE Outcome get_by_descriptor(Machine *m, Input input, Object *descriptor)
{
    Object *getter = descriptor->type == &property_type ? ((Property *)descriptor)->getter : NULL;
    if (getter && getter->kind == KIND_FUNCTION && frame_is_simple(getter, 1)) {
        Object *object = take(m, input);
        return enter_steal(m, incref(getter), object, 0, m->top, 0);
    }
    /* One written in Python may change its class, or lose its place in this one, as it runs. */
    if (getter || descriptor->kind == KIND_INSTANCE || !descriptor->type->get)
        return STEP_GENERIC_UNARY;
    unfold_one(m, &input);
    Object *value = descriptor->type->get(descriptor, input.object, input.object->type);
    if (UNLIKELY(!value))
        return RAISE;
    drop_operands(m, 1);
    return deliver_steal(m, value, false);
}

/* Any attribute that is not in the word that the step has cached. */
ALWAYS_INLINE Outcome step_get_inherited(Machine *m, OperandSource a)
{
    Input input = look(m, 0, a, 0);
    Object *object = input.object, *value = cached_shared_peek(m->step, object);
    Object **place = value ? NULL : cached_place_in_dict(m->step, object, name_of(m));
    if (place)
        value = *place;
    else if (!value && !cached_descriptor_peek(m, object))
        value = attribute_peek(m->step, object, name_of(m));
    if (!value) {
        Object *descriptor = cached_descriptor_peek(m, object);
        return descriptor ? get_by_descriptor(m, input, descriptor) : STEP_GENERIC_UNARY;
    }
    return finish_steal(m, input, NO_INPUT, incref(value), false);
}

ALWAYS_INLINE Outcome step_set_attribute(Machine *m, OperandSource a, OperandSource b)
{
    Input value, target;
    if (!look_at_two(m, a, b, &value, &target))
        return GIVE_UP;
    Object *object = target.object;
    if (!cache_fits(m, object->type) && !cache_attribute_word(m->step, object->type, name_of(m)))
        return STEP_GENERIC;
    uint8_t word = m->step->word;
    if (UNLIKELY(word >= object->words))
        return STEP_GENERIC;
    Object **place = instance_word(object, word);
    if (!*place && !m->step->is_slot) {
        if (LIKELY(word >= object->detail))
            object->detail = word;
        else if (!(place = cached_place_in_dict(m->step, object, name_of(m))))
            return STEP_GENERIC; /* it comes out of order; see instance.h */
    }
    m->top -= b == FROM_STACK;
    store_steal(m, place, take(m, value));
    if (b == FROM_STACK)
        release(m, object);
    return advance(m);
}

ALWAYS_INLINE Outcome step_get_method(Machine *m, OperandSource a)
{
    Input input;
    if (!look_at_one(m, a, &input))
        return GIVE_UP;
    Object *object = input.object, *method = m->step->operands[CACHED_VALUE].object, *value = NULL;
    if (LIKELY(cache_fits(m, object->type) && object->detail != ATTRIBUTES_IN_DICT) ||
        (!(value = cached_shared_peek(m->step, object)) &&
         (method = method_peek(m->step, object, name_of(m))))) {
        take(m, input);
        push(m, incref(method));
        return deliver_steal(m, object, false);
    }
    if (!value && !(value = attribute_peek(m->step, object, name_of(m))))
        return STEP_GENERIC_UNARY;
    incref(value);
    drop(m, input);
    push(m, NULL);
    return deliver_steal(m, value, false);
}
