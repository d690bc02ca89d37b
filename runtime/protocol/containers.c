/* containers.c: length, items, membership and iteration, for any object.
 *
 * An object with __getitem__ and no __iter__ is iterated by index, until it raises IndexError. */
#include "runtime/core/args.h"
#include "runtime/identity/intern.h"
#include "runtime/objects/quick.h"
#include "runtime/objects/sequence.h"

ssize_t object_length(Object *object)
{
    if (LIKELY(object->type->length))
        return object->type->length(object);
    raise_error(&TypeError, "object of type '%T' has no len()", object);
    return -1;
}

/* list[int] and the like. */
static Object *class_get_item(Object *class, Object *key)
{
    if (class == AS_OBJECT(&type_type))
        return generic_class_getitem(class, ARGS(key));
    OWNED Object *method = object_find_attribute(class, NAME(__class_getitem__));
    if (method && method != None)
        return object_call(method, ARGS(key));
    return error_pending()
               ? NULL
               : raise_error(&TypeError, "type '%s' is not subscriptable", AS_TYPE(class)->name);
}

Object *object_get_item(Object *container, Object *key)
{
    if (LIKELY(container->type->get_item))
        return container->type->get_item(container, key);
    if (is_type(container))
        return class_get_item(container, key);
    return raise_error(&TypeError, "'%T' object is not subscriptable", container);
}

bool object_set_item(Object *container, Object *key, Object *value)
{
    if (LIKELY(container->type->set_item))
        return container->type->set_item(container, key, value);
    if (value)
        return raise_error(&TypeError, "'%T' object does not support item assignment", container);
    bool is_by_index = container->type->length && key->type->to_index;
    return raise_error(&TypeError, "'%T' object %s support item deletion", container,
                       is_by_index ? "doesn't" : "does not");
}

static Truth search_by_iterating(Object *container, Object *wanted)
{
    OWNED Object *iterator = object_iter(container);
    if (!iterator) {
        if (!container->type->iter && error_catch(&TypeError))
            raise_error(&TypeError, "argument of type '%T' is not a container or iterable",
                        container);
        return FAILED;
    }
    FOR_EACH(item, iterator) {
        Truth found = quick_equals(item, wanted);
        if (found != NO)
            return found;
    }
    return error_pending() ? FAILED : NO;
}

Truth object_contains(Object *container, Object *item)
{
    return LIKELY(container->type->contains) ? container->type->contains(container, item)
                                             : search_by_iterating(container, item);
}

bool object_view(Object *object, View *view)
{
    if (LIKELY(object->type->view))
        return object->type->view(object, view);
    return raise_error(&TypeError, "a bytes-like object is required, not '%T'", object);
}

static Object *by_index_next(Object *self)
{
    SequenceIterator *iterator = (SequenceIterator *)self;
    OWNED Object *sequence = incref_optional(iterator->sequence);
    OWNED Object *index = sequence ? int_new(iterator->index) : NULL;
    Object *item = index ? object_get_item(sequence, index) : NULL;
    if (item)
        iterator->index++;
    else if (error_catch(&IndexError) || error_catch(&StopIteration))
        CLEAR(iterator->sequence);
    return item;
}

static Type by_index_type = {
    BUILTIN_TYPE("iterator", SequenceIterator),
    REFERENCES(SequenceIterator, sequence, sequence),
    .iter = iter_self,
    .next = by_index_next,
    .doc = "An iterator that asks for items 0, 1, 2 and so on.",
};

Object *object_iter(Object *iterable)
{
    if (LIKELY(iterable->type->iter)) {
        OWNED Object *iterator = iterable->type->iter(iterable);
        if (iterator && UNLIKELY(!iterator->type->next))
            return raise_error(&TypeError, "%T.__iter__() must return an iterator, not %T",
                               iterable, iterator);
        return GIVE(iterator);
    }
    if (!iterable->type->get_item)
        return raise_error(&TypeError, "'%T' object is not iterable", iterable);
    Object *iterator = object_new(&by_index_type);
    if (iterator)
        ((SequenceIterator *)iterator)->sequence = incref(iterable);
    return iterator;
}

Object *iter_self(Object *self)
{
    return incref(self);
}
