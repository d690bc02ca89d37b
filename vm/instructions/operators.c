/* operators.c: the instructions for operators, items and attributes, which are the runtime's
 * protocols. */
#include "runtime/identity/intern.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"
#include "vm/instructions/instruction.h"

static bool adds_strings(Object **in, Operator operation)
{
    return operation == OPERATOR_ADD && in[0]->kind == KIND_STR && in[1]->kind == KIND_STR;
}

INSTRUCTION(BINARY_OP)
{
    return adds_strings(in, n) ? add_strings(frame, in) : object_binary(in[0], in[1], n);
}

INSTRUCTION(INPLACE_OP)
{
    return adds_strings(in, n) ? add_strings(frame, in) : object_in_place(in[0], in[1], n);
}

INSTRUCTION(COMPARE_OP)
{
    return object_compare(in[0], in[1], n);
}

INSTRUCTION(IS_OP)
{
    return bool_new((in[0] == in[1]) != n);
}

INSTRUCTION(CONTAINS_OP)
{
    Truth found = object_contains(in[1], in[0]);
    return found == FAILED ? NULL : bool_new(found != n);
}

INSTRUCTION(UNARY_NEGATIVE)
{
    return object_unary(in[0], UNARY_MINUS);
}

INSTRUCTION(UNARY_POSITIVE)
{
    return object_unary(in[0], UNARY_PLUS);
}

INSTRUCTION(UNARY_INVERT)
{
    return object_unary(in[0], UNARY_TILDE);
}

INSTRUCTION(UNARY_NOT)
{
    Truth truth = object_is_true(in[0]);
    return truth == FAILED ? NULL : bool_new(!truth);
}

INSTRUCTION(BINARY_SUBSCR)
{
    return object_get_item(in[0], in[1]);
}

INSTRUCTION(STORE_SUBSCR)
{
    return done_if(object_set_item(in[1], in[2], in[0]));
}

INSTRUCTION(DELETE_SUBSCR)
{
    return done_if(object_set_item(in[0], in[1], NULL));
}

/* False if the bound is no plain int or None. */
static bool clip_bound(Object *bound, ssize_t length, ssize_t *index)
{
    if (bound->kind != KIND_INT)
        return bound == None;
    int64_t value = int_value(bound) < 0 ? int_value(bound) + length : int_value(bound);
    *index = value < 0 ? 0 : value > length ? length : value;
    return true;
}

/* A list, a tuple or a str needs no slice object. */
INSTRUCTION(BINARY_SLICE)
{
    Object *container = in[0];
    if (is_exact_sequence(container) || container->kind == KIND_STR) {
        ssize_t length = sequence_length(container), start = 0, stop = length;
        if (clip_bound(in[1], length, &start) && clip_bound(in[2], length, &stop)) {
            stop = stop < start ? start : stop;
            if (container->kind == KIND_STR)
                return str_substring(container, start, stop);
            if (container->kind == KIND_LIST)
                return list_from_array(list_items(container) + start, stop - start);
            if (stop - start < length) /* a whole tuple is its own slice */
                return tuple_from_array(tuple_items(container) + start, stop - start);
        }
    }
    OWNED Object *slice = slice_new(in[1], in[2], None);
    return slice ? object_get_item(container, slice) : NULL;
}

INSTRUCTION(BUILD_SLICE)
{
    return slice_new(in[0], in[1], in[2]);
}

INSTRUCTION(LOAD_ATTR)
{
    return object_get_attribute(in[0], name_at(frame, n));
}

INSTRUCTION(STORE_ATTR)
{
    return done_if(object_set_attribute(in[1], name_at(frame, n), in[0]));
}

INSTRUCTION(DELETE_ATTR)
{
    return done_if(object_set_attribute(in[0], name_at(frame, n), NULL));
}

/* Takes a bound method apart, so that its instance is held once, as it is on the fast path. */
static Object *as_method_pair_steal(Object **in, Object *attribute)
{
    if (!attribute)
        return NULL;
    BoundMethod *bound = attribute->kind == KIND_BOUND_METHOD ? (BoundMethod *)attribute : NULL;
    if (!bound || bound->function->kind != KIND_FUNCTION) {
        CLEAR(in[0]);
        return attribute;
    }
    OWNED Object *finished = attribute;
    replace_steal(&in[0], incref(bound->function));
    return incref(bound->self);
}

INSTRUCTION(LOAD_METHOD)
{
    return as_method_pair_steal(in, object_get_attribute(in[0], name_at(frame, n)));
}

/* What super() would find is found without making it. */
INSTRUCTION(LOAD_SUPER_METHOD)
{
    Object *class = in[1], *self = in[2], *name = name_at(frame, n);
    bool is_plain = in[0] == AS_OBJECT(&super_type) && is_type(class) && name != NAME(__class__);
    bool is_subclass = is_plain && is_type(self) && is_subtype(AS_TYPE(self), AS_TYPE(class));
    Type *owner = is_subclass ? AS_TYPE(self) : self->type;
    /* Nothing follows a class that is not in the MRO, so that too is left to super(). */
    Object **place = is_plain ? type_find_after(owner, AS_TYPE(class), name) : NULL;
    if (place && !is_subclass && (*place)->kind == KIND_FUNCTION) {
        replace_steal(&in[0], incref(*place));
        return incref(self);
    }
    if (place) {
        OWNED Object *found = incref(*place);
        Object *instance = is_subclass ? NULL : self;
        return as_method_pair_steal(in, found->type->get ? found->type->get(found, instance, owner)
                                                         : GIVE(found));
    }
    OWNED Object *proxy = object_call(in[0], NO_ARGS);
    return proxy ? as_method_pair_steal(in, object_get_attribute(proxy, name)) : NULL;
}
