/* displays.c: the instructions that build containers and f-strings, and that take sequences apart.
 */
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "vm/instructions/instruction.h"

static bool is_iterable(Object *object)
{
    return object->type->iter || object->type->get_item;
}

INSTRUCTION(BUILD_SET)
{
    OWNED Object *set = set_from_iterable(&set_type, NULL);
    for (int index = 0; set && index < n; index++)
        if (!set_insert(set, in[index]))
            return NULL;
    return GIVE(set);
}

INSTRUCTION(BUILD_MAP)
{
    return dict_from_pairs(in, n);
}

INSTRUCTION(LIST_APPEND)
{
    return done_if(list_add(in[-n], in[0]));
}

INSTRUCTION(LIST_EXTEND)
{
    if (!is_iterable(in[0]))
        return raise_error(&TypeError, "Value after * must be an iterable, not %T", in[0]);
    return done_if(list_add_all(in[-n], in[0]));
}

INSTRUCTION(SET_ADD)
{
    return done_if(set_insert(in[-n], in[0]));
}

INSTRUCTION(SET_UPDATE)
{
    return done_if(set_insert_all(in[-n], in[0]));
}

INSTRUCTION(MAP_ADD)
{
    return done_if(dict_set(in[-n], in[0], in[1]));
}

/* `**` takes anything with keys(), but not the pairs that dict.update() also would. */
static bool has_keys(Object *object)
{
    OWNED Object *keys =
        is_dict(object) ? incref(object) : object_find_attribute(object, NAME(keys));
    return keys;
}

INSTRUCTION(DICT_UPDATE)
{
    if (!has_keys(in[0]))
        return error_pending() ? NULL
                               : raise_error(&TypeError, "'%T' object is not a mapping", in[0]);
    return done_if(dict_add_all(in[-n], in[0]));
}

Object *keywords_from_mapping(Object *mapping)
{
    if (mapping->kind == KIND_DICT)
        return incref(mapping);
    if (!has_keys(mapping))
        return error_pending()
                   ? NULL
                   : raise_error(&TypeError, "Value after ** must be a mapping, not %T", mapping);
    OWNED Object *dict = dict_new();
    return dict && dict_add_all(dict, mapping) ? GIVE(dict) : NULL;
}

INSTRUCTION(DICT_MERGE)
{
    Object *keywords = in[-n];
    OWNED Object *more = keywords_from_mapping(in[0]);
    if (!more || !dict_length(keywords))
        return done_if(more && dict_add_all(keywords, more));
    Object *found_key, *found_value;
    for (ssize_t position = 0; dict_next(more, &position, &found_key, &found_value);) {
        OWNED Object *key = incref(found_key);
        OWNED Object *value = incref(found_value);
        if (dict_peek(keywords, key)) {
            OWNED Object *callee = describe_callable(in[-n - 2]);
            return callee
                       ? raise_error(&TypeError, "%S got multiple values for keyword argument '%S'",
                                     callee, key)
                       : NULL;
        }
        if (error_pending() || !dict_set(keywords, key, value))
            return NULL;
    }
    return DONE;
}

INSTRUCTION(LIST_TO_TUPLE)
{
    return tuple_from_array(list_items(in[0]), list_length(in[0]));
}

INSTRUCTION(CONVERT_VALUE)
{
    return n == 's' ? object_str(in[0]) : n == 'r' ? object_repr(in[0]) : object_ascii(in[0]);
}

INSTRUCTION(FORMAT_VALUE)
{
    return !n && in[0]->kind == KIND_STR ? incref(in[0]) : object_format(in[0], n ? in[1] : NULL);
}

INSTRUCTION(BUILD_STRING)
{
    return str_join_array(NULL, in, n);
}

COLD static bool raise_too_few(int wanted, bool has_star, ssize_t count)
{
    return !error_pending() &&
           raise_error(&ValueError, "not enough values to unpack (expected %s%d, got %zd)",
                       has_star ? "at least " : "", wanted, count);
}

static bool check_exhausted(Object *iterator, Object *iterable, int wanted)
{
    OWNED Object *extra = source_next(iterator);
    if (!extra)
        return !error_pending();
    if (iterable->kind >= KIND_TUPLE && iterable->kind <= KIND_DICT)
        return raise_error(&ValueError, "too many values to unpack (expected %d, got %zd)", wanted,
                           object_length(iterable));
    return raise_error(&ValueError, "too many values to unpack (expected %d)", wanted);
}

/* Pushes the items, first to last. `after` is -1 if there is no star. */
static bool push_items(Frame *frame, Object *iterable, int before, int after)
{
    if (!is_iterable(iterable))
        return raise_error(&TypeError, "cannot unpack non-iterable %T object", iterable);
    OWNED Object *iterator = object_iter(iterable);
    for (int index = 0; index < before; index++) {
        Object *item = iterator ? source_next(iterator) : NULL;
        if (!item)
            return raise_too_few(before + (after < 0 ? 0 : after), after >= 0, index);
        *frame->top++ = item;
    }
    if (!iterator || after < 0)
        return iterator && check_exhausted(iterator, iterable, before);

    Object *rest = is_exact_sequence(iterable) ? list_from_array(sequence_items(iterable) + before,
                                                                 sequence_length(iterable) - before)
                                               : list_from_iterable(iterator);
    if (!rest)
        return false;
    *frame->top++ = rest;
    if (list_length(rest) < after)
        return raise_too_few(before + after, true, before + list_length(rest));
    AS_LIST(rest)->length -= after;
    for (int index = 0; index < after; index++)
        *frame->top++ = list_items(rest)[list_length(rest) + index];
    return true;
}

Frame *unpack_top(Frame *frame)
{
    int n = frame->step->argument;
    bool has_star = frame->step->opcode == UNPACK_EX;
    Object **iterable = frame->top - 1;
    if (!push_items(frame, *iterable, has_star ? n & 0xfff : n, has_star ? n >> 12 : -1))
        return NULL;
    items_reverse(iterable, frame->top - iterable);
    frame_cut_stack(frame, frame->top - 1);
    frame->step++;
    return frame;
}
