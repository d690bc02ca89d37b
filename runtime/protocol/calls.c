/* calls.c: calling any object from C. */
#include "runtime/core/args.h"
#include "runtime/core/protocol.h"
#include "runtime/core/seam.h"
#include "runtime/memory/heap.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"

Object *object_call(Object *callable, Args args)
{
    if (callable->kind == KIND_FUNCTION)
        return vm_call(callable, NULL, args);
    NativeFunction call = callable->type->call;
    if (UNLIKELY(!call))
        return raise_error(&TypeError, "'%T' object is not callable", callable);
    return check_stack(" while calling a Python object") ? call(callable, args) : NULL;
}

Object *object_call_with(Object *callable, Object *first, Args args)
{
    if (callable->kind == KIND_FUNCTION)
        return vm_call(callable, first, args);
    size_t count = args.count + (args.keyword_count ? args.keyword_count + 1 : 0);
    size_t size = (count + 1) * sizeof(Object *);
    Object **items = buffer_allocate(size);
    if (!items)
        return NULL;
    items[0] = first;
    for (size_t index = 0; index < count; index++)
        items[index + 1] = args.items[index];
    Object *result = object_call(callable, (Args){items, args.count + 1, args.keyword_count});
    buffer_free(items, size);
    return result;
}

Object *flatten_arguments(Object *const *positional, ssize_t count, Object *keywords)
{
    ssize_t keyword_count = keywords ? dict_length(keywords) : 0;
    if (count + keyword_count > MOST_ARGUMENTS)
        return raise_error(&OverflowError, "too many arguments");
    OWNED Object *flat = tuple_new(count + keyword_count + 1);
    Object *names = flat ? tuple_new(keyword_count) : NULL, *key, *value;
    if (!names)
        return NULL;
    items_copy(tuple_items(flat), positional, count);
    tuple_items(flat)[count + keyword_count] = names;
    for (ssize_t position = 0, index = 0; index < keyword_count; index++) {
        dict_next(keywords, &position, &key, &value);
        if (!is_str(key))
            return raise_error(&TypeError, "keywords must be strings");
        tuple_items(names)[index] = incref(key);
        tuple_items(flat)[count + index] = incref(value);
    }
    return GIVE(flat);
}

Object *object_call_unpacked(Object *callable, Object *positional, Object *keywords)
{
    Args args;
    OWNED Object *holder = args_from_unpacked(positional, keywords, &args);
    return holder ? object_call(callable, args) : NULL;
}

Object *object_call_method(Object *object, Object *name, Args args)
{
    OWNED Object *method = object_get_attribute(object, name);
    return method ? object_call(method, args) : NULL;
}

static Object *bind(Object *found, Object *object)
{
    return found->type->get ? found->type->get(found, object, object->type) : incref(found);
}

Object *object_get_special(Object *object, Object *name)
{
    OWNED Object *found = incref_optional(type_lookup_peek(object->type, name));
    return found ? bind(found, object) : NULL;
}

Object *object_call_special(Object *object, Object *name, Args args)
{
    OWNED Object *found = incref_optional(type_lookup_peek(object->type, name));
    if (!found || found->kind == KIND_FUNCTION)
        return found ? vm_call(found, object, args) : NULL;
    OWNED Object *method = bind(found, object);
    return method ? object_call(method, args) : NULL;
}
