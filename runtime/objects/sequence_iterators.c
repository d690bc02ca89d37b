/* sequence_iterators.c: walking a sequence by index, forwards or backwards.
 *
 * Invariant: an iterator holds its sequence until it runs out, and from then on stays exhausted
 * even if the sequence grows. */
#include "runtime/core/args.h"
#include "runtime/core/module.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/text/methods.h"

#define AS_ITERATOR(pointer) ((SequenceIterator *)(pointer))

Object *iterator_recipe_steal(const char *builtin, Object *iterable, Object *state)
{
    OWNED Object *arguments = TUPLE_STEAL(iterable), *position = state;
    OWNED Object *function = arguments ? import_attribute("builtins", builtin) : NULL;
    if (!function)
        return NULL;
    return position ? TUPLE(function, arguments, position) : TUPLE(function, arguments);
}

Object *cloneable___reduce__(Object *iterator, Args args)
{
    OWNED Object *clone = PARSE_NOTHING(args) ? object_new(iterator->type) : NULL;
    if (!clone)
        return NULL;
    memcpy(clone + 1, iterator + 1, iterator->type->size - sizeof(Object));
    for (int i = clone->type->references_start; i < clone->type->references_end; i++)
        incref_optional(((Object **)clone)[i]);
    return iterator_recipe_steal("iter", list_from_iterable(clone), NULL);
}

static Object *iterator_new(Object *iterator, Object *sequence, ssize_t index)
{
    if (iterator) {
        AS_ITERATOR(iterator)->sequence = incref(sequence);
        AS_ITERATOR(iterator)->index = index;
    }
    return iterator;
}

ALWAYS_INLINE Object *step(Object *self, int direction)
{
    SequenceIterator *iterator = AS_ITERATOR(self);
    Object *sequence = iterator->sequence;
    if (sequence && (size_t)iterator->index < (size_t)sequence_length(sequence)) {
        iterator->index += direction;
        return incref(sequence_items(sequence)[iterator->index - direction]);
    }
    CLEAR(iterator->sequence);
    return NULL;
}

static Object *forward_next(Object *self)
{
    return step(self, 1);
}

static Object *backward_next(Object *self)
{
    return step(self, -1);
}

static Object *reversed_next(Object *self)
{
    SequenceIterator *iterator = AS_ITERATOR(self);
    OWNED Object *sequence = incref_optional(iterator->sequence);
    if (sequence && sequence->kind == KIND_TUPLE)
        return backward_next(self);
    if (sequence && sequence->kind == KIND_STR &&
        (size_t)iterator->index < (size_t)str_length(sequence))
        return str_from_character(str_at(sequence, iterator->index--));
    if (sequence && iterator->index >= 0) {
        OWNED Object *index = int_new(iterator->index--);
        Object *item = index ? object_get_item(sequence, index) : NULL;
        if (item)
            return item;
        error_catch(&IndexError);
    }
    CLEAR(iterator->sequence);
    return NULL;
}

static bool goes_forward(Object *self)
{
    return self->type->next != backward_next && !has_type(self, &reversed_type);
}

/* The length of the sequence, which is 0 once it has been let go. */
static ssize_t current_length(Object *self)
{
    OWNED Object *sequence = incref_optional(AS_ITERATOR(self)->sequence);
    if (!sequence)
        return 0;
    if (has_type(self, &reversed_type))
        return object_length(sequence);
    return is_list(sequence) || is_tuple(sequence) ? sequence_length(sequence)
                                                   : text_length(sequence);
}

static Object *iterator___length_hint__(Object *self, Args args)
{
    ssize_t length = PARSE_NOTHING(args) ? current_length(self) : -1;
    if (length < 0)
        return NULL;
    ssize_t index = AS_ITERATOR(self)->index;
    return int_new(index >= length ? 0 : goes_forward(self) ? length - index : index + 1);
}

static Object *iterator___reduce__(Object *self, Args args)
{
    Object *sequence = AS_ITERATOR(self)->sequence;
    const char *builtin = goes_forward(self) ? "iter" : "reversed";
    if (!PARSE_NOTHING(args))
        return NULL;
    if (!sequence)
        return iterator_recipe_steal(builtin, incref(EMPTY_TUPLE), NULL);
    Object *index = int_new(AS_ITERATOR(self)->index);
    return index ? iterator_recipe_steal(builtin, incref(sequence), index) : NULL;
}

static Object *iterator___setstate__(Object *self, Args args)
{
    ssize_t index;
    ssize_t length = PARSE(args, REQUIRED(index)) ? current_length(self) : -1;
    if (length < 0)
        return NULL;
    ssize_t lowest = goes_forward(self) ? 0 : -1, highest = length + lowest;
    AS_ITERATOR(self)->index = index < lowest ? lowest : index > highest ? highest : index;
    return incref(None);
}

const Method sequence_iterator_methods[] = {
    METHOD(iterator, __length_hint__, "Estimate how many items are left."),
    METHOD(iterator, __reduce__, "Say how to make a copy."),
    METHOD(iterator, __setstate__, "Move to an index."),
    {0},
};

#define SEQUENCE_ITERATOR_TYPE(name, next_function)                                         \
    BUILTIN_TYPE(name, SequenceIterator), REFERENCES(SequenceIterator, sequence, sequence), \
        .iter = iter_self, .next = next_function, .methods = sequence_iterator_methods

Type list_iterator_type = {SEQUENCE_ITERATOR_TYPE("list_iterator", forward_next),
                           .kind = KIND_LIST_ITERATOR};
Type tuple_iterator_type = {SEQUENCE_ITERATOR_TYPE("tuple_iterator", forward_next),
                            .kind = KIND_TUPLE_ITERATOR};
static Type list_reverse_iterator_type = {
    SEQUENCE_ITERATOR_TYPE("list_reverseiterator", backward_next)};

Object *sequence_iter(Object *self)
{
    return iterator_new(sequence_iterator_allocate(is_list(self)), self, 0);
}

Object *list___reversed__(Object *self, Args args)
{
    if (!PARSE_NOTHING(args))
        return NULL;
    return iterator_new(object_new(&list_reverse_iterator_type), self, list_length(self) - 1);
}

static Object *reversed_create(Type *type, Args args)
{
    Object *sequence;
    if (!PARSE(args_for_new(type, args), REQUIRED(sequence)))
        return NULL;
    Object *method = type_lookup_peek(sequence->type, NAME(__reversed__));
    if (method && method != None)
        return object_call_special(sequence, NAME(__reversed__), NO_ARGS);
    if (method || !sequence->type->get_item || is_dict(sequence))
        return raise_error(&TypeError, "'%T' object is not reversible", sequence);
    ssize_t length = object_length(sequence);
    return length < 0 ? NULL : iterator_new(object_new(type), sequence, length - 1);
}

Type reversed_type = {
    SEQUENCE_ITERATOR_TYPE("reversed", reversed_next),
    .flags = TYPE_SUBCLASSABLE,
    .create = reversed_create,
    .doc = "An iterator over a sequence, from its last item to its first.",
};
