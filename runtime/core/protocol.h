/* protocol.h: Python's operations on objects of any type.
 *
 * Each function here is the whole rule for one operation: it picks the slots, tries the reflected
 * one, and words the error. The VM's fast paths fall back on these. Any of them may run Python
 * code. */
#pragma once

#include "runtime/core/error.h"
#include "runtime/core/runtime.h"

/* Calls. */
Object *object_call(Object *callable, Args args);
/* callable(first, *args), without copying the arguments when the callable is a function. */
Object *object_call_with(Object *callable, Object *first, Args args);
/* callable(*positional, **keywords), from a tuple and a dict or NULL. */
Object *object_call_unpacked(Object *callable, Object *positional, Object *keywords);
/* object.name(*args). */
Object *object_call_method(Object *object, Object *name, Args args);
/* The same for a special method, which is looked up on the type. NULL with no exception if absent.
 */
Object *object_call_special(Object *object, Object *name, Args args);
/* A special method, bound. NULL with no exception if absent. */
Object *object_get_special(Object *object, Object *name);

/* Attributes. A name is an exact, interned str. A NULL value deletes. */
Object *object_get_attribute(Object *object, Object *name);
/* NULL with no exception if absent. */
Object *object_find_attribute(Object *object, Object *name);
MUST_CHECK bool object_set_attribute(Object *object, Object *name, Object *value);
/* object.__getattribute__ and object.__setattr__. */
Object *ordinary_get_attribute(Object *object, Object *name);
MUST_CHECK bool ordinary_set_attribute(Object *object, Object *name, Object *value);
Object *object_dir(Object *object);

/* Text. */
Object *object_repr(Object *object);
Object *object_str(Object *object);
Object *object_ascii(Object *object);
/* format(object, spec); the spec may be NULL. */
Object *object_format(Object *object, Object *spec);
/* Guards a container's repr: YES if it is already being shown; after NO, call repr_leave(). */
MUST_CHECK Truth repr_enter(Object *container);
void repr_leave(Object *container);

/* Comparison. */
Hash object_hash(Object *object);
MUST_CHECK Truth object_is_true(Object *object);
Object *object_compare(Object *left, Object *right, Comparison comparison);
/* The rest of that, once the left operand has said NotImplemented. */
Object *object_compare_declined(Object *left, Object *right, Comparison comparison);
/* bool(left < right) and so on. */
MUST_CHECK Truth object_compare_truth(Object *left, Object *right, Comparison comparison);
/* Equality as containers see it: an object always equals itself. */
MUST_CHECK Truth object_equals(Object *left, Object *right);
MUST_CHECK Truth object_is_instance(Object *object, Object *classes);
MUST_CHECK Truth object_is_subclass(Object *derived, Object *classes);

/* Numbers. */
Object *object_binary(Object *left, Object *right, Operator operation);
Object *object_in_place(Object *left, Object *right, Operator operation);
/* The rest of either, once the left operand has said NotImplemented. */
Object *object_binary_declined(Object *left, Object *right, Operator operation, bool in_place);
Object *object_unary(Object *object, Unary operation);
/* operator.index(object). */
Object *object_to_index(Object *object);
/* The same as a C number. One too large raises `overflow`, or is clamped if that is NULL. */
MUST_CHECK bool object_to_size(Object *object, ssize_t *result, Type *overflow);
/* From a float, or through __float__ or __index__. */
MUST_CHECK bool object_to_double(Object *object, double *result);

/* Containers. A NULL value deletes. */
ssize_t object_length(Object *object);
Object *object_get_item(Object *container, Object *key);
MUST_CHECK bool object_set_item(Object *container, Object *key, Object *value);
MUST_CHECK Truth object_contains(Object *container, Object *item);
MUST_CHECK bool object_view(Object *object, View *view);

/* Iteration. */
Object *object_iter(Object *iterable);

/* The next item; at the end, NULL with no exception. Every loop in C goes through here, so Ctrl-C
 * reaches them all. */
ALWAYS_INLINE Object *iterator_next(Object *iterator)
{
    if (!check_interrupt())
        return NULL;
    Object *item = iterator->type->next(iterator);
    if (UNLIKELY(!item))
        error_catch(&StopIteration);
    return item;
}

/* Runs its body with each item, which the loop owns. Test error_pending() afterwards. */
#define FOR_EACH(item, iterator) \
    for (OWNED Object *item = NULL; CLEAR(item), (item = iterator_next(iterator));)
